//! Conditions, and the reasons that an aggregate gives for them.

use std::borrow::Cow;

use derive_more::Display;
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{limits, phase::Phase};
use crate::{text, time::whole_second};

pub const READY: &str = "Ready";
pub const RECONCILING: &str = "Reconciling";
pub const STALLED: &str = "Stalled";
pub const AVAILABLE: &str = "Available";
pub const DEGRADED: &str = "Degraded";
/// Its reason. A rule may raise a condition of the same name.
pub const RESOURCES_DEGRADED: &str = "ResourcesDegraded";
pub const KINDS_NOT_READ: &str = "KindsNotRead";
/// True while a rule is valid, and probably not what was meant.
pub const LIKELY_MISTAKE: &str = "LikelyMistake";

/// A standard Kubernetes condition.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Condition {
    /// What the condition is about.
    #[serde(rename = "type")]
    #[schemars(length(max = 316))]
    pub type_: String,

    /// True, False or Unknown.
    pub status: ConditionStatus,

    /// Why, as one CamelCase word.
    #[schemars(length(min = 1, max = 1024))]
    pub reason: String,

    /// Why, for people.
    #[schemars(length(max = 32_768))]
    pub message: String,

    /// The generation that the condition describes.
    #[serde(default)]
    pub observed_generation: i64,

    /// When the status last changed.
    pub last_transition_time: Timestamp,
}

impl Condition {
    pub(crate) fn has_reason(&self, reasons: &[Reason]) -> bool {
        reasons.iter().any(|reason| reason.to_string() == self.reason)
    }

    /// Makes the conditions of a generation from a type, a status, a reason and a message. Each keeps
    /// its transition time from `previous` if its status is unchanged.
    pub(crate) fn following(
        previous: &[Self],
        observed_generation: i64,
        now: Timestamp,
    ) -> impl Fn(&str, ConditionStatus, &str, &str) -> Self {
        move |type_, status, reason, message| {
            let unchanged = previous.iter().find(|c| c.type_ == type_ && c.status == status);
            let since = unchanged.map_or(now, |c| c.last_transition_time);
            let (type_, reason, last_transition_time) =
                (type_.into(), reason.into(), whole_second(since));
            let message = text::line(message, limits::CONDITION_MESSAGE_BYTES);
            Self { type_, status, reason, message, observed_generation, last_transition_time }
        }
    }
}

/// Whether a condition holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub enum ConditionStatus {
    /// It holds.
    True,
    /// It does not hold.
    False,
    /// The operator cannot tell.
    Unknown,
}

/// What an aggregate's Available condition says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Availability {
    Available,
    /// Something that has served is down.
    Lost,
    NotYet,
    Unknown(Reason),
}

impl Availability {
    /// Nothing for Unknown, or for an abnormal condition of the same name.
    pub fn of(status: ConditionStatus, reason: &str) -> Option<Self> {
        [Self::Available, Self::Lost, Self::NotYet]
            .into_iter()
            .find(|known| known.status() == status && known.reason() == reason)
    }

    pub fn status(self) -> ConditionStatus {
        match self {
            Self::Available => ConditionStatus::True,
            Self::Lost | Self::NotYet => ConditionStatus::False,
            Self::Unknown(_) => ConditionStatus::Unknown,
        }
    }

    pub fn reason(self) -> Cow<'static, str> {
        match self {
            Self::Available => "ResourcesAvailable".into(),
            Self::Lost => "ResourcesUnavailable".into(),
            Self::NotYet => "NotYetAvailable".into(),
            Self::Unknown(reason) => reason.to_string().into(),
        }
    }
}

/// The reason of an aggregate's Ready condition. Within a phase, later reasons outrank earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display)]
#[non_exhaustive]
pub enum Reason {
    /// Every entry is satisfied.
    ResourcesReady,
    /// Everything is Current, but not yet for `minReadySeconds`.
    Stabilizing,
    /// Some members are not Current yet.
    ResourcesInProgress,
    /// Some members belong to another revision.
    RevisionMismatch,
    /// Fewer resources exist than an entry needs.
    ResourcesNotFound,
    /// An inventory is missing, or may be about to change.
    InventoryPending,
    /// A selected kind is not installed.
    KindNotFound,
    /// Members have failed, but not yet for `failureGraceSeconds`.
    FailureGrace,
    /// A member could not be judged.
    EvaluationError,
    /// The operator has been uninstalled.
    OperatorRemoved,
    /// The operator cannot see a selected kind.
    WatchUnavailable,
    /// The operator may not read a selected kind.
    Forbidden,
    /// Not Ready within `progressDeadlineSeconds`.
    ProgressDeadlineExceeded,
    /// Members have failed.
    ResourcesFailed,
    /// Aggregates select each other in a cycle, or they or inventories nest too deeply.
    NestingTooDeep,
    /// A `StatusAggregate` reaches outside its namespace, or for what its users may not read.
    NotPermitted,
    /// The spec or one of its rules is wrong.
    InvalidSpec,
}

impl Reason {
    /// The phase that goes with this reason.
    pub fn phase(self) -> Phase {
        match self {
            Self::ResourcesReady => Phase::Current,
            reason if reason <= Self::FailureGrace => Phase::InProgress,
            reason if reason <= Self::Forbidden => Phase::Unknown,
            _ => Phase::Failed,
        }
    }
}
