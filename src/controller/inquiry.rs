//! An aggregate that exists only in a command's process, and is read with its caller's credentials.

use jiff::Timestamp;

use super::state::{State, Tracked};
use crate::{
    api::{
        AggregateKind,
        v1alpha1::{AggregateStatus, StatusAggregateSpec},
    },
    health::{RuleCache, Rulebook},
    index::{Index, Limits, SyncState},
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

impl State {
    /// Serves this aggregate alone, with no watch on our own kinds.
    pub(super) fn begin_inquiry(&mut self, inquiry: &Inquiry, limits: Limits, now: Timestamp) {
        self.index = inquiry.index(limits, now);
        self.tracked.insert(Inquiry::key(), Tracked { generation: 1, ..Tracked::default() }.into());
        self.set_rules_sync(SyncState::Synced, now);
    }

    /// The latest status of an inquiry.
    pub fn answer(&self) -> Option<&AggregateStatus> {
        self.answer.as_deref()
    }
}
