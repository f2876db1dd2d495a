//! The tree, as it is drawn and as JSON.

use serde::Serialize;

use crate::{
    api::{self, AggregateStatus, Availability, Condition, ConditionStatus, Member},
    health::{Finding, Type},
};

/// An object that is not Current, or the root, with what lies under it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Node {
    #[serde(flatten)]
    pub member: Member,
    /// An aggregate's Current members over all.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub summary: Option<String>,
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
        let (summary, omitted, healthy) = Default::default();
        Self { member, summary, conditions, events, logs, notes, children, omitted, healthy }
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
            && *status != api::Status::NotFound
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
    }

    pub fn note_conditions(&mut self, status: &AggregateStatus) {
        let is_abnormal = |c: &&Condition| match &*c.type_ {
            api::READY | api::RECONCILING | api::STALLED => false,
            api::AVAILABLE if status.availability().is_some() => {
                status.availability() == Some(Availability::Lost)
            }
            _ => c.status == ConditionStatus::True,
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
