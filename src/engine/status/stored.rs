//! What is remembered of a stored status.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash},
    rc::Rc,
};

use fieldwork::Fieldwork;
use jiff::Timestamp;

use crate::{
    api::{
        AggregateStatus, Availability, Condition, ConditionStatus, Counts, Member, Phase,
        PhaseChange, READY, ServiceLevel, Timers,
    },
    engine::aggregate::Memory,
};

pub fn digest(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

/// A digest of the first cause that is news: of whose it is, and its reason.
pub fn first_cause(status: &AggregateStatus) -> Option<u64> {
    status.first_cause().map(|(member, cause)| digest((member.identity(), &cause.reason)))
}

/// A status with no text but its history and its outages, and a digest of the whole. The text of thousands of aggregates
/// would outweigh everything else that the operator holds.
#[derive(Clone, Debug, PartialEq, Fieldwork)]
#[fieldwork(get)]
pub struct Stored {
    observed_generation: i64,
    #[field(copy)]
    phase: Option<Phase>,
    #[field(copy)]
    availability: Option<Availability>,
    #[field(copy)]
    service_level: Option<ServiceLevel>,
    #[field(get(deref = false))]
    down: Rc<[Member]>,
    is_degraded: bool,
    #[field(copy)]
    counts: Counts,
    #[field(copy)]
    timers: Timers,
    depth: Option<u8>,
    last_ready_generation: Option<i64>,
    has_served: bool,
    conditions: Box<[Condition]>,
    history: Box<[PhaseChange]>,
    first_cause: Option<u64>,
    /// Of the whole, and of `seen`, `seenJobs` and `seenKinds`.
    #[field(skip)]
    digests: [u64; 2],
    /// The `since` of each member, by a digest of its identity.
    #[field(skip)]
    since: Box<[(u64, Timestamp)]>,
}

impl Default for Stored {
    fn default() -> Self {
        Self::of(&AggregateStatus::default())
    }
}

impl Stored {
    pub fn of(status: &AggregateStatus) -> Self {
        let without_text = |full: &Condition| {
            let (type_, reason) = (full.type_.clone(), full.reason.clone());
            Condition { type_, reason, message: String::new(), ..*full }
        };
        let since = |member: &Member| Some((digest(member.identity()), member.since?));
        Self {
            observed_generation: status.observed_generation,
            phase: status.phase,
            availability: status.availability(),
            service_level: status.service_level(),
            down: if status.down.is_empty() { Rc::default() } else { status.down[..].into() },
            is_degraded: !status.degraded.is_empty(),
            counts: status.counts.unwrap_or_default(),
            timers: status.timers,
            depth: status.depth,
            last_ready_generation: status.last_ready_generation,
            has_served: status.has_ever_served(),
            conditions: status.conditions.iter().map(without_text).collect(),
            history: status.history[..].into(),
            first_cause: first_cause(status),
            digests: [
                digest(status),
                digest((&status.seen, &status.seen_jobs, &status.seen_kinds)),
            ],
            since: status.not_ready.iter().filter_map(since).collect(),
        }
    }

    pub fn ready(&self) -> Option<&Condition> {
        self.conditions.iter().find(|condition| condition.type_ == READY)
    }

    /// Whether a new leader would learn from it all that this one remembers.
    pub fn holds(&self, memory: &Memory) -> bool {
        let (seen, jobs) = memory.seen();
        self.digests[1] == digest((seen, jobs, memory.seen_kinds()))
    }

    pub(super) fn since(&self, member: &Member) -> Option<Timestamp> {
        let wanted = digest(member.identity());
        self.since.iter().find(|(other, _)| *other == wanted).map(|(_, since)| *since)
    }

    /// Whether Ready is True, for whichever generation.
    pub fn says_ready(&self) -> bool {
        self.ready().is_some_and(|ready| ready.status == ConditionStatus::True)
    }

    pub fn is_ready_at(&self, generation: i64) -> bool {
        matches!(self.reason_at(generation), Some((Phase::Current, _)))
    }

    /// The phase and Ready's reason, if they describe this generation.
    pub fn reason_at(&self, generation: i64) -> Option<(Phase, &str)> {
        let phase = self.phase.filter(|_| self.observed_generation == generation)?;
        let ready = self.ready().filter(|_| (phase == Phase::Current) == self.says_ready())?;
        Some((phase, &ready.reason))
    }
}
