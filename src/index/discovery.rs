//! The cluster's kinds as the index knows them. To read them again is part of a fresh read, since a
//! kind that was installed a moment ago may hold a member.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::{Index, sync::SyncState};
use crate::{catalog::Catalog, plan::AggregateKey};

/// The number of a read of the catalog.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct DiscoveryId(u64);

#[derive(Default)]
pub(super) struct Discovery {
    catalog: Option<Catalog>,
    /// Why the last read failed, if it did.
    trouble: Option<SyncState>,
    /// The aggregates that need it. One that waits for a read has the last that will not do, and
    /// since when it has waited.
    users: BTreeMap<AggregateKey, Option<(DiscoveryId, Timestamp)>>,
    last_sent: DiscoveryId,
    is_wanted: bool,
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

impl Index {
    pub fn wants_discovery(&self) -> bool {
        self.discovery.is_wanted
    }

    pub fn discovery_trouble(&self) -> Option<&SyncState> {
        self.discovery.trouble.as_ref()
    }

    /// Call just before a read is sent. If nothing needs one, the catalog is dropped.
    pub fn begin_discovery(&mut self) -> Option<DiscoveryId> {
        let discovery = &mut self.discovery;
        discovery.is_wanted = false;
        if discovery.users.is_empty() {
            (discovery.catalog, discovery.trouble) = (None, None);
            return None;
        }
        discovery.last_sent.0 += 1;
        Some(discovery.last_sent)
    }

    /// Ends a read, with the catalog unless that is known not to have changed.
    pub fn end_discovery(&mut self, id: DiscoveryId, mut catalog: Option<Catalog>) {
        let discovery = &mut self.discovery;
        if let Some((new, last)) = catalog.as_mut().zip(discovery.catalog.as_ref()) {
            new.keep_silent_groups(last);
        }
        let changed = catalog.filter(|new| Some(new) != discovery.catalog.as_ref());
        let has_changed = changed.is_some();
        discovery.catalog = changed.or(discovery.catalog.take());
        let has_recovered = discovery.trouble.take().is_some();
        for (key, awaited) in &mut discovery.users {
            if awaited.take_if(|(too_early, _)| *too_early < id).is_some()
                || has_changed
                || has_recovered
            {
                self.dirty.insert(key.clone());
            }
            for parts in
                self.aggregates.get_mut(key).into_iter().flat_map(|found| &mut found.entries)
            {
                parts.is_stale |= has_changed && parts.entry.needs_catalog();
                parts.are_causes_stale |= has_changed;
            }
        }
    }

    pub fn fail_discovery(&mut self, trouble: SyncState) {
        if self.discovery.trouble.is_none() {
            self.discovery.trouble = Some(trouble);
            for key in Vec::from_iter(self.discovery.users.keys().cloned()) {
                self.invalidate(&key);
                self.dirty.insert(key);
            }
        }
    }
}
