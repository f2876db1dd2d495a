//! The tree, as it is drawn and as JSON.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::{
    api::{
        self, AggregateStatus, Availability, Condition, ConditionStatus, Member, PhaseChange,
        ServiceLevel, Status,
    },
    health::{Finding, Type},
};

/// An object that is not Current, down or degraded, or the root, with what lies under it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Node {
    #[serde(flatten)]
    pub member: Member,
    /// An aggregate's Current members over all.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub summary: Option<String>,
    /// Nothing while it is up, or has yet to serve.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub availability: Option<ServiceLevel>,
    /// An aggregate's, newest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub history: Vec<PhaseChange>,
    /// The other aggregates that have the same trouble, and are shown only here.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub alike: Vec<Member>,
    /// An aggregate's abnormal conditions.
    pub conditions: Vec<Remark>,
    /// Its latest warning Events.
    pub events: Vec<Remark>,
    /// The last lines of a container that has crashed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub logs: Vec<String>,
    /// What could not be read.
    pub notes: Vec<String>,
    /// Worst first.
    pub children: Vec<Node>,
    /// Children that are not Current and not shown.
    pub omitted: usize,
    /// Children that are Current.
    pub healthy: usize,
}

#[derive(Clone, Serialize)]
pub struct Remark {
    pub reason: String,
    pub message: String,
}

impl From<Member> for Node {
    fn from(member: Member) -> Self {
        let (conditions, events, logs, notes, children) = Default::default();
        let (summary, availability, history, alike, omitted, healthy) = Default::default();
        Self {
            member,
            summary,
            availability,
            history,
            alike,
            conditions,
            events,
            logs,
            notes,
            children,
            omitted,
            healthy,
        }
    }
}

impl Node {
    /// The kind of a root that stands for several objects.
    pub const LIST: &str = "List";

    pub fn new(finding: Finding, type_: &Type, key: (&str, &str)) -> Self {
        finding.by("".into()).member(type_, key).into()
    }

    pub fn list(finding: Finding) -> Self {
        Self::new(finding, &Type::new("v1", Self::LIST), ("", ""))
    }

    /// Whether it stands for one object that exists, and is no aggregate.
    pub fn is_plain_object(&self) -> bool {
        let Member { api_version, kind, name, status, .. } = &self.member;
        !name.is_empty()
            && *status != Status::NotFound
            && api::AggregateKind::of(api_version, kind).is_none()
    }

    /// Takes a status's members as its children.
    pub fn adopt(&mut self, status: &AggregateStatus) {
        let counts = status.counts.unwrap_or_default();
        self.summary = status.summary.clone();
        self.healthy = counts.current.try_into().unwrap_or(0);
        self.children = status.not_ready.iter().cloned().map(Self::from).collect();
        if status.not_ready.len() == api::limits::NOT_READY {
            let unhealthy = usize::try_from(counts.total - counts.current).unwrap_or(0);
            self.omitted = unhealthy.saturating_sub(status.not_ready.len());
        }
        self.availability = status.service_level().filter(|level| *level <= ServiceLevel::Degraded);
        for (member, level) in status.troubled() {
            self.mark(member, level);
        }
        self.children.sort_by_key(Self::rank);
    }

    /// Marks a child as down or degraded, and adds it if it is Current or in a nested aggregate.
    fn mark(&mut self, member: &Member, level: ServiceLevel) {
        let at = self.children.iter().position(|one| one.member.identity() == member.identity());
        let at = at.unwrap_or_else(|| {
            self.healthy = self.healthy.saturating_sub((member.status == Status::Current).into());
            self.children.push(member.clone().into());
            self.children.len() - 1
        });
        let child = &mut self.children[at];
        child.availability.get_or_insert(level);
        child.member.since = member.since.or(child.member.since);
    }

    /// Drops each child that is also shown under a nested aggregate.
    pub fn drop_repeats(&mut self) {
        fn below(node: &Node) -> Vec<[String; 4]> {
            let own = node.children.iter().map(|child| child.member.identity().map(String::from));
            own.chain(node.children.iter().flat_map(below)).collect()
        }
        let nested = BTreeSet::from_iter(self.children.iter().flat_map(below));
        self.children.retain(|child| {
            child.availability.is_none()
                || !nested.contains(&child.member.identity().map(String::from))
        });
    }

    /// The worst is the least.
    pub fn rank(&self) -> (bool, bool, Status) {
        let is = |level| self.availability == Some(level);
        (!is(ServiceLevel::Down), !is(ServiceLevel::Degraded), self.member.status)
    }

    /// Whether it is Current, and nothing is down.
    pub fn is_good(&self) -> bool {
        self.member.status == Status::Current && self.availability != Some(ServiceLevel::Down)
    }

    /// Takes an aggregate's history and abnormal conditions.
    pub fn note_conditions(&mut self, status: &AggregateStatus) {
        self.history = status.history.clone();
        let is_abnormal = |c: &&Condition| match &*c.type_ {
            api::READY | api::RECONCILING | api::STALLED => false,
            api::AVAILABLE if status.availability().is_some() => {
                status.availability() == Some(Availability::Lost)
            }
            _ => c.status == ConditionStatus::True && c.reason != api::RESOURCES_DEGRADED,
        };
        let remark = |c: &Condition| {
            let reason = if c.status == ConditionStatus::True { &c.type_ } else { &c.reason };
            Remark { reason: reason.clone(), message: c.message.clone() }
        };
        self.conditions = status.conditions.iter().filter(is_abnormal).map(remark).collect();
    }

    /// The plain objects that are nearest to it, itself included.
    pub fn topmost_objects(&mut self) -> Vec<&mut Self> {
        if self.is_plain_object() {
            return vec![self];
        }
        self.children.iter_mut().flat_map(Self::topmost_objects).collect()
    }
}
