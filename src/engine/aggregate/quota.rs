//! Bounds the memory that one namespace's aggregates, or one ClusterStatusAggregate, can take.

use crate::{api::AggregateKind, engine::interest::Role, meter::Meter, plan::AggregateKey};

#[derive(Default)]
pub struct Quota {
    pub weight: Meter,
    /// What is held in search of causes, which must never get an aggregate refused.
    pub causes: Meter,
    pub text: Meter,
}

impl Quota {
    pub fn meter_for(&self, role: Role) -> &Meter {
        if role.is_for_causes() { &self.causes } else { &self.weight }
    }
}

/// Whose quota an aggregate draws on.
pub fn account_of(key: &AggregateKey) -> AggregateKey {
    match key.kind {
        AggregateKind::Namespaced => AggregateKey::new(key.kind, &key.namespace, ""),
        AggregateKind::Cluster => key.clone(),
    }
}
