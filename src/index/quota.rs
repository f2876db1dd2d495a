//! Bounds the memory that one namespace's aggregates, or one ClusterStatusAggregate, can take.

use jiff::Timestamp;

use super::role::Role;
use crate::{
    api::AggregateKind,
    meter::Meter,
    plan::{AggregateKey, Refusal},
};

#[derive(Default)]
pub struct Quota {
    pub weight: Meter,
    /// What is held in search of causes, which must never get an aggregate refused.
    pub causes: Meter,
    pub(super) text: Meter,
}

impl Quota {
    pub fn meter_for(&self, role: Role) -> &Meter {
        if role == Role::Cause { &self.causes } else { &self.weight }
    }
}

/// Whose quota an aggregate draws on.
pub fn account_of(key: &AggregateKey) -> AggregateKey {
    match key.kind {
        AggregateKind::Namespaced => AggregateKey::new(key.kind, &key.namespace, ""),
        AggregateKind::Cluster => key.clone(),
    }
}

/// An aggregate that asked for too much, and holds no members until it is tried again.
pub struct Overload {
    pub refusal: Refusal,
    pub retry_at: Timestamp,
}
