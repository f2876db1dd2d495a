//! What is remembered of a stored status.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use fieldwork::Fieldwork;
use jiff::Timestamp;

use crate::{
    api::{
        AggregateStatus, Availability, Condition, ConditionStatus, Member, Phase, split_api_version,
    },
    engine::aggregate::Memory,
};

pub fn digest(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

/// The same for a resource in every version.
pub(super) fn identity(member: &Member) -> [&str; 4] {
    [split_api_version(&member.api_version).0, &member.kind, &member.namespace, &member.name]
}

/// A digest of the first cause that is news: of whose it is, and its reason.
pub fn first_cause(status: &AggregateStatus) -> Option<u64> {
    status.first_cause().map(|(member, cause)| digest((identity(member), &cause.reason)))
}

/// A status with no text but its history, and a digest of the whole. The text of thousands of aggregates
/// would outweigh everything else that the operator holds.
#[derive(Clone, Debug, Default, PartialEq, Fieldwork)]
pub struct Stored {
    #[field(get)]
    outline: AggregateStatus,
    digest: u64,
    /// Of `seen` and `seenJobs`.
    memory_digest: u64,
    /// The `since` of each member, by a digest of its identity.
    since: Box<[(u64, Timestamp)]>,
    #[field(get(copy))]
    first_cause: Option<u64>,
}

impl Stored {
    pub fn of(status: &AggregateStatus) -> Self {
        let without_text = |condition: &Condition| Condition {
            type_: condition.type_.clone(),
            reason: condition.reason.clone(),
            message: String::new(),
            ..*condition
        };
        let since = |member: &Member| Some((digest(identity(member)), member.since?));
        let conditions = status.conditions.iter().map(without_text).collect();
        Self {
            outline: AggregateStatus {
                summary: None,
                not_ready: Vec::new(),
                seen: Vec::new(),
                seen_jobs: Vec::new(),
                conditions,
                history: status.history.clone(),
                ..*status
            },
            digest: digest(status),
            memory_digest: digest((&status.seen, &status.seen_jobs)),
            since: status.not_ready.iter().filter_map(since).collect(),
            first_cause: first_cause(status),
        }
    }

    /// Whether a new leader would learn from it all that this one remembers.
    pub fn holds(&self, memory: &Memory) -> bool {
        self.memory_digest == digest((memory.seen(), memory.seen_jobs()))
    }

    pub(super) fn since(&self, member: &Member) -> Option<Timestamp> {
        let wanted = digest(identity(member));
        self.since.iter().find(|(other, _)| *other == wanted).map(|(_, since)| *since)
    }

    /// Whether it is known to have been Available or Ready, in any generation.
    pub(super) fn has_served(&self) -> bool {
        self.outline.last_ready_generation.is_some()
            || self.outline.availability().is_some_and(|found| found != Availability::NotYet)
    }

    /// Whether Ready is True, for whichever generation.
    pub fn says_ready(&self) -> bool {
        self.outline.ready().is_some_and(|ready| ready.status == ConditionStatus::True)
    }

    pub fn is_ready_at(&self, generation: i64) -> bool {
        matches!(self.reason_at(generation), Some((Phase::Current, _)))
    }

    /// The phase and Ready's reason, if they describe this generation.
    pub fn reason_at(&self, generation: i64) -> Option<(Phase, &str)> {
        let status =
            Some(&self.outline).filter(|status| status.observed_generation == generation)?;
        let phase = status.phase.filter(|&phase| (phase == Phase::Current) == self.says_ready())?;
        Some((phase, &status.ready()?.reason))
    }
}
