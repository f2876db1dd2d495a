//! An aggregate that exists only in a command's process, and is read with its caller's credentials.

use jiff::Timestamp;

use crate::{
    api::{AggregateKind, v1alpha1::StatusAggregateSpec},
    health::{RuleCache, Rulebook},
    index::{Index, Limits},
    plan::{AggregateKey, Plan},
};

#[derive(Clone)]
pub struct Inquiry {
    pub spec: StatusAggregateSpec,
    pub rulebook: Rulebook,
}

impl Inquiry {
    pub(super) fn key() -> AggregateKey {
        AggregateKey::new(AggregateKind::Cluster, "", "")
    }

    pub(super) fn index(&self, limits: Limits, now: Timestamp) -> Index {
        let (mut index, key) = (Index::for_caller(self.rulebook.clone(), limits), Self::key());
        index.set_aggregate(
            &key,
            1,
            Plan::of_any_size(&key, &self.spec, &mut RuleCache::default()),
            now,
        );
        index
    }
}
