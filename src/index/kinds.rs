//! Takes in each read of the cluster's kinds.

use super::{discovery::DiscoveryId, state::Index, sync::SyncState};
use crate::catalog::Catalog;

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
