//! The cluster's kinds as the index knows them. To read them again is part of a fresh read, since a
//! kind that was installed a moment ago may hold a member.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::sync::SyncState;
use crate::{catalog::Catalog, plan::AggregateKey};

/// The number of a read of the catalog.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct DiscoveryId(pub(super) u64);

#[derive(Default)]
pub(super) struct Discovery {
    pub(super) catalog: Option<Catalog>,
    /// Why the last read failed, if it did.
    pub(super) trouble: Option<SyncState>,
    /// The aggregates that need it. One that waits for a read has the last that will not do, and
    /// since when it has waited.
    pub(super) users: BTreeMap<AggregateKey, Option<(DiscoveryId, Timestamp)>>,
    pub(super) last_sent: DiscoveryId,
    pub(super) is_wanted: bool,
}

impl Discovery {
    pub fn catalog(&self) -> Option<&Catalog> {
        self.catalog.as_ref()
    }

    pub fn ask(&mut self, key: &AggregateKey, now: Timestamp) {
        let since = self.awaited_since(key).unwrap_or(now);
        self.users.insert(key.clone(), Some((self.last_sent, since)));
        self.is_wanted = true;
    }

    /// Keeps the catalog for an aggregate that does not wait for it.
    pub fn keep_for(&mut self, key: &AggregateKey) {
        self.users.entry(key.clone()).or_default();
        self.is_wanted |= self.catalog.is_none();
    }

    /// Asks for a read ahead of the next routine one.
    pub fn hurry(&mut self) {
        self.is_wanted |= !self.users.is_empty();
    }

    pub fn forget(&mut self, key: &AggregateKey) {
        self.users.remove(key);
    }

    pub fn awaited_since(&self, key: &AggregateKey) -> Option<Timestamp> {
        self.users.get(key).copied().flatten().map(|(_, since)| since)
    }

    pub fn states(&self, key: &AggregateKey) -> impl Iterator<Item = SyncState> + use<> {
        self.trouble.clone().into_iter().chain(self.awaited_since(key).map(SyncState::syncing))
    }
}
