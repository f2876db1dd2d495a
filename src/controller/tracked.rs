//! Our own objects, as the API server has them.

use jiff::Timestamp;

use super::{admission::Admitted, labels::Labels, write::Write};
use crate::{
    api::{Phase, RuleStatus},
    cluster::ManagedMetadata,
    object::Object,
    rollup::{Headline, Stored, digest},
};

/// An aggregate as the API server has it, and the write that it awaits.
#[derive(Default)]
pub(super) struct Tracked {
    pub uid: Box<str>,
    pub version: u64,
    pub metadata: ManagedMetadata,
    pub generation: i64,
    /// After a restore of etcd, one generation can stand for two specs.
    pub spec_digest: Option<u64>,
    pub admitted: Option<Admitted>,
    pub stored: Stored,
    pub write: Write,
    /// When its members were last counted and named.
    pub worded_at: Option<Timestamp>,
    /// What that came to.
    pub headline: Option<Headline>,
    /// Since when a write has waited for a shared member to hold still.
    pub damped_since: Option<Timestamp>,
    /// The causes that Events have named in this phase.
    pub told: Vec<u64>,
    pub labels: Labels,
}

impl Tracked {
    /// Whether its stored status says that this generation is Ready.
    pub fn is_ready(&self) -> bool {
        matches!(self.stored.reason_at(self.generation), Some((Phase::Current, _)))
    }

    pub fn has_spec_of(&self, object: &Object<'_>) -> bool {
        *self.uid == object.meta("uid")
            && self.generation == object.generation().unwrap_or_default()
            && self.spec_digest == Some(digest(object.raw("spec")))
    }
}

pub struct TrackedRule {
    pub(super) uid: Box<str>,
    pub(super) generation: i64,
    pub(super) spec_digest: u64,
    pub(super) version: u64,
    pub(super) metadata: ManagedMetadata,
    pub(super) status: RuleStatus,
}
