//! The status of the two aggregate kinds.

use derive_more::{Add, Display, Sub, Sum};
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::{
    cause::Cause,
    condition::{
        AVAILABLE, Availability, Condition, ConditionStatus, READY, RESOURCES_DEGRADED, Reason,
    },
    group::split_api_version,
    history::{PhaseChange, ServiceLevel},
    limits,
    phase::{Phase, Status},
    seen::{SeenJob, SeenKind, SeenMembers, Served},
};

/// The roll-up. It is written whole, and only when it changes.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct AggregateStatus {
    /// The generation that this status describes; -1 until the operator has seen one.
    #[serde(default = "unobserved")]
    pub observed_generation: i64,

    /// Current, InProgress, Unknown or Failed. Later ones outrank earlier.
    pub phase: Option<Phase>,

    /// Current members over all members, such as 7/9.
    #[schemars(length(max = 32))]
    pub summary: Option<String>,

    /// The members by status.
    pub counts: Option<Counts>,

    /// The members that are not Current, worst first, at most 50.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = limits::NOT_READY))]
    pub not_ready: Vec<Member>,

    /// The members that are down, those that have been so for longest first, at most 10. A nested
    /// aggregate is replaced by its own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = limits::DOWN))]
    pub down: Vec<Member>,

    /// The same for those that are degraded.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = limits::DOWN))]
    pub degraded: Vec<Member>,

    /// Ready; Reconciling or Stalled while it is not True; Available; Degraded while it is True;
    /// and each abnormal condition that a member has.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 64), extend("x-kubernetes-list-type" = "map", "x-kubernetes-list-map-keys" = ["type"]))]
    pub conditions: Vec<Condition>,

    /// How many levels of aggregates lie below this one, at most 8. Absent when there are none.
    #[schemars(with = "Option<i32>", range(min = 0, max = limits::DEPTH))]
    pub depth: Option<u8>,

    /// The last generation that was Ready. When it is the current one and Ready is not True, a
    /// finished rollout has regressed.
    pub last_ready_generation: Option<i64>,

    /// Whether it has been Available, given only while nothing else here says so.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_served: bool,

    /// Which members have served, in any generation. Only the operator reads it.
    pub served: Option<Served>,

    /// When each running timer started.
    #[serde(default, skip_serializing_if = "Timers::is_idle")]
    pub timers: Timers,

    /// The members that it has had in this generation, and would miss.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = limits::SEEN))]
    pub seen: Vec<SeenMembers>,

    /// The Jobs with a TTL that it has had, at most 200, those that failed first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = limits::SEEN_JOBS))]
    pub seen_jobs: Vec<SeenJob>,

    /// The custom kinds in which kinds or optionalKind has found members. One that is no longer
    /// served is missed until its CRD is deleted.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub seen_kinds: Vec<SeenKind>,

    /// Whether seen, seenJobs and seenKinds were left out, because the object was too large to store.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub seen_omitted: bool,

    /// A digest of the spec without sourceRevision. While that stays the same, seen and seenJobs
    /// outlast a generation.
    #[schemars(length(max = 64))]
    pub spec_digest: Option<String>,

    /// The Lease of the operator that wrote this, if it used one. While nobody holds it, the
    /// status may be out of date.
    pub lease: Option<LeaseReference>,

    /// The last 20 changes of phase or availability, newest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = limits::HISTORY))]
    pub history: Vec<PhaseChange>,
}

/// Where a Lease is.
#[derive(
    Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema, Display,
)]
#[display("{namespace}/{name}")]
pub struct LeaseReference {
    /// Its namespace.
    #[schemars(length(max = 63))]
    pub namespace: String,

    /// Its name.
    #[schemars(length(max = 253))]
    pub name: String,
}

impl LeaseReference {
    /// What to say of a status that was written under it, once nobody holds it.
    pub(crate) fn abandonment(&self) -> String {
        format!(
            "no operator holds the Lease {self}, so its status may be out of date; start that operator"
        )
    }
}

pub(super) fn unobserved() -> i64 {
    -1
}

impl AggregateStatus {
    /// The Ready condition, once there is one.
    pub fn ready(&self) -> Option<&Condition> {
        self.conditions.iter().find(|c| c.type_ == READY)
    }

    /// What the Available condition says, unless it is Unknown.
    pub(crate) fn availability(&self) -> Option<Availability> {
        let condition = self.conditions.iter().find(|c| c.type_ == AVAILABLE)?;
        Availability::of(condition.status, &condition.reason)
    }

    /// The members that are down, and then those that are degraded.
    pub(crate) fn troubled(&self) -> impl Iterator<Item = (&Member, ServiceLevel)> {
        let down = self.down.iter().map(|member| (member, ServiceLevel::Down));
        down.chain(self.degraded.iter().map(|member| (member, ServiceLevel::Degraded)))
    }

    /// What Available and Degraded say together. Nothing while it is only being read.
    pub(crate) fn service_level(&self) -> Option<ServiceLevel> {
        let is_unknown = |c: &Condition| {
            c.type_ == AVAILABLE
                && c.status == ConditionStatus::Unknown
                && !c.has_reason(&[Reason::ResourcesInProgress])
        };
        match self.availability() {
            _ if !self.down.is_empty() => Some(ServiceLevel::Down),
            Some(Availability::Lost) => Some(ServiceLevel::Down),
            _ if self.conditions.iter().any(|c| c.reason == RESOURCES_DEGRADED) => {
                Some(ServiceLevel::Degraded)
            }
            Some(Availability::Available) => Some(ServiceLevel::Up),
            Some(_) => Some(ServiceLevel::NotYet),
            None => self.conditions.iter().any(is_unknown).then_some(ServiceLevel::Unknown),
        }
    }

    /// Whether it is known to have been Available or Ready, in any generation.
    pub(crate) fn has_ever_served(&self) -> bool {
        self.has_served
            || self.last_ready_generation.is_some()
            || self.availability().is_some_and(|found| found != Availability::NotYet)
    }

    /// The first member in the way whose cause is news.
    pub(crate) fn first_cause(&self) -> Option<(&Member, &Cause)> {
        let blocking = self.not_ready.iter().filter(|member| !member.tolerated);
        blocking
            .filter_map(|member| Some((member, member.cause.as_ref()?)))
            .find(|(_, cause)| !cause.is_routine())
    }
}

/// The members by status.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    JsonSchema,
    Add,
    Sub,
    Sum,
)]
#[serde(rename_all = "camelCase", default)]
pub struct Counts {
    /// All members, the missing ones included.
    pub total: i32,
    /// Members that have reached their desired state.
    pub current: i32,
    /// Members that have not reached it yet.
    pub in_progress: i32,
    /// Members for which waiting will not help.
    pub failed: i32,
    /// Members that are being deleted.
    pub terminating: i32,
    /// Members that should exist and do not.
    pub not_found: i32,
    /// Members that could not be judged or seen.
    pub unknown: i32,
    /// Suspended or paused members. Each is also counted under its status.
    pub suspended: i32,
}

impl Counts {
    pub(crate) const ZERO: Self = Self {
        total: 0,
        current: 0,
        in_progress: 0,
        failed: 0,
        terminating: 0,
        not_found: 0,
        unknown: 0,
        suspended: 0,
    };

    fn slot(&mut self, status: Status) -> &mut i32 {
        match status {
            Status::Failed => &mut self.failed,
            Status::Unknown => &mut self.unknown,
            Status::NotFound => &mut self.not_found,
            Status::InProgress => &mut self.in_progress,
            Status::Terminating => &mut self.terminating,
            Status::Current => &mut self.current,
        }
    }

    pub(crate) fn of(mut self, status: Status) -> i32 {
        *self.slot(status)
    }

    pub(crate) fn existing(self) -> i32 {
        self.total - self.not_found
    }

    pub(crate) fn count(&mut self, status: Status, members: i32) {
        *self.slot(status) += members;
        self.total += members;
    }
}

/// A member and its verdict.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Member {
    /// The member's group and version.
    #[schemars(length(max = 317))]
    pub api_version: String,

    /// The member's kind.
    #[schemars(length(max = 63))]
    pub kind: String,

    /// The member's namespace, if it has one.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    #[schemars(length(max = 63))]
    pub namespace: String,

    /// The member's name. Absent when the item stands for a whole entry.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    #[schemars(length(max = 1024))]
    pub name: String,

    /// Failed, Unknown, NotFound, InProgress or Terminating. One that is down or degraded may be Current.
    pub status: Status,

    /// Why, in a word.
    #[serde(default)]
    #[schemars(length(max = limits::REASON_BYTES))]
    pub reason: String,

    /// Why, for people.
    #[serde(default)]
    #[schemars(length(max = limits::MEMBER_MESSAGE_BYTES))]
    pub message: String,

    /// The rule or convention that decided.
    #[serde(default)]
    #[schemars(length(max = 512))]
    pub rule: String,

    /// The deepest object under it that explains why, if one does.
    pub cause: Option<Cause>,

    /// When it stopped being Current, or when it was first seen if it was not Current then. In down,
    /// when it went down.
    pub since: Option<Timestamp>,

    /// Whether its entry is met regardless.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub tolerated: bool,
}

impl Member {
    /// The same for a resource in every version.
    pub(crate) fn identity(&self) -> [&str; 4] {
        [split_api_version(&self.api_version).0, &self.kind, &self.namespace, &self.name]
    }

    /// Whether its entry decided its status, and no rule for its kind.
    pub(crate) fn is_of_entry(&self) -> bool {
        self.rule.starts_with("spec.resources")
    }

    /// That of its cause, or else its own.
    pub(crate) fn deepest_reason(&self) -> String {
        let reason = self.cause.as_ref().map_or(&self.reason, |cause| &cause.reason);
        if reason.is_empty() { self.status.to_string() } else { reason.clone() }
    }

    /// Its cause, or else itself as the cause of what is above it.
    pub(crate) fn into_cause(self) -> Cause {
        let reason = self.deepest_reason();
        let Self { api_version, kind, namespace, name, message, cause, .. } = self;
        let own =
            Cause { api_version, kind, namespace, name, reason, message, failing_since: None };
        Cause { failing_since: None, ..cause.unwrap_or(own) }
    }
}

/// When each running timer started.
#[skip_serializing_none]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Timers {
    /// Since when everything has been Current, for minReadySeconds.
    pub current_since: Option<Timestamp>,

    /// Since when members have been Failed, for failureGraceSeconds.
    pub failing_since: Option<Timestamp>,

    /// Since when this generation has not been Ready, for progressDeadlineSeconds.
    pub not_ready_since: Option<Timestamp>,
}

impl Timers {
    fn is_idle(&self) -> bool {
        *self == Self::default()
    }
}
