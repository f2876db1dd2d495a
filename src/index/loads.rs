//! Consistent LISTs: a source's own, and the seeds of new or invalidated selections.
//!
//! Items are applied in place while the watch goes on, and for each object the later of the two
//! wins. Members that neither mentions are swept at the end. Nothing turns Ready meanwhile.

use std::{collections::HashMap, rc::Rc};

use jiff::Timestamp;

use super::{
    departures::Loss,
    keys::{LoadId, SelectionId, SourceId, split_key},
    progress::ProgressEvent,
    role::Role,
    selection::Wanted,
    source::{Load, SeedGroup},
    state::Index,
    sync::SyncState,
};
use crate::plan::{Filter, Tenant};

/// With more namespaces than this waiting, one LIST of the whole cluster is cheaper.
const NAMESPACES_PER_CLUSTER_LIST: usize = 64;

/// A LIST to send.
pub struct Seed {
    pub load: LoadId,
    /// Empty for the whole cluster.
    pub namespace: Rc<str>,
    /// What the API server may filter by.
    pub filter: Option<Filter>,
    /// Whom it serves, unless it serves several.
    pub tenant: Option<Tenant>,
}

impl Index {
    /// Has a selection read again, by a LIST that has not been sent yet.
    pub fn want_seed(&mut self, id: SelectionId, now: Timestamp) {
        let selection = &mut self.selections[id];
        let (Some(namespace), Some(source)) =
            (selection.namespace().cloned(), self.sources.get_mut(&selection.source))
        else {
            return;
        };
        let group = SeedGroup { tenant: selection.owner.tenant().clone(), namespace };
        source.wanted.entry(group).or_default().insert(id);
        // The wait has a deadline, which the roll-up must hear of.
        if !selection.progress.is_reading() {
            self.dirty.insert(selection.owner.clone());
        }
        selection.progress.step(ProgressEvent::ReadWanted, now);
    }

    pub fn wanted_seeds(&self) -> impl Iterator<Item = (SourceId, &SeedGroup)> {
        let listed = self.sources.iter().filter(|(_, source)| source.position.is_some());
        listed.flat_map(|(id, source)| source.wanted.keys().map(|group| (*id, group)))
    }

    pub fn wants_seed(&self, id: SourceId, group: &SeedGroup) -> bool {
        self.sources.get(&id).is_some_and(|source| source.wanted.contains_key(group))
    }

    /// Call just before sending the LIST: a selection may join only one not yet sent.
    pub fn begin_seed(&mut self, id: SourceId, group: &SeedGroup, now: Timestamp) -> Option<Seed> {
        let source = self.sources.get_mut(&id).filter(|source| source.position.is_some())?;
        let mut ids = Vec::from_iter(source.wanted.remove(group)?);
        let (mut namespace, mut tenant) = (group.namespace.clone(), Some(group.tenant.clone()));
        if source.wanted.len() >= NAMESPACES_PER_CLUSTER_LIST {
            ids.extend(std::mem::take(&mut source.wanted).into_values().flatten());
            (namespace, tenant) = ("".into(), None);
        }
        let mut filters = ids.iter().map(|&id| self.seed_filter(id));
        let filter = filters.next().filter(|first| filters.all(|other| other == *first)).flatten();
        Some(Seed { load: self.begin(id, ids, now)?, namespace, filter, tenant })
    }

    fn seed_filter(&self, id: SelectionId) -> Option<Filter> {
        let selection = &self.selections[id];
        match (&*selection.wanted, selection.filter()) {
            (Wanted::Listed(listed), _) if listed.len() == 1 => {
                listed.keys().next().map(|key| Filter::Name(split_key(key).1.into()))
            }
            // Only the whole list tells a member that was relabelled from one that was deleted.
            (_, Some(Filter::Labels(_))) if !self.traced_keys(id).is_empty() => None,
            (_, filter) => filter.cloned(),
        }
    }

    /// Call just before a source's own LIST. It takes over from the seeds under way, and forgets
    /// every version, since after a restore of etcd they start again.
    pub fn begin_relist(&mut self, id: SourceId, now: Timestamp) -> Option<LoadId> {
        self.set_sync(id, SyncState::syncing(now), now);
        self.begin_census(id);
        let source = self.sources.get_mut(&id)?;
        source.position = None;
        source.loads.clear();
        source.wanted.clear();
        let ids = source.selections.iter().copied();
        let ids = Vec::from_iter(ids.filter(|&id| self.selections[id].namespace().is_some()));
        ids.iter().for_each(|&id| self.selections[id].lag.clear_ahead());
        self.begin(id, ids, now)
    }

    fn begin(
        &mut self,
        source: SourceId,
        selections: Vec<SelectionId>,
        now: Timestamp,
    ) -> Option<LoadId> {
        let load = LoadId(source, self.next_id());
        for &id in &selections {
            let selection = &mut self.selections[id];
            selection.progress.step(ProgressEvent::ReadSent(load), now);
            selection.members.unmark_all();
            selection.rechecks.clear();
        }
        let source = self.sources.get_mut(&source)?;
        let state =
            Load { selections, position: source.position, latest: 0, touched: HashMap::new() };
        source.loads.insert(load, state);
        Some(load)
    }

    fn is_loading(&self, selection: SelectionId, load: LoadId) -> bool {
        self.selections.get(selection).is_some_and(|s| s.progress.load() == Some(load))
    }

    /// Ends a load whose LIST had this resourceVersion. Some aggregated servers give a LIST by name none.
    pub fn finish_load(&mut self, id: LoadId, version: Option<u64>, now: Timestamp) {
        let Some(source) = self.sources.get_mut(&id.0) else { return };
        let Some(load) = source.loads.remove(&id) else { return };
        let version = version.unwrap_or(load.latest.max(load.position.unwrap_or_default()));
        source.position.get_or_insert(version);
        // The watch brought no news before its own LIST, and brings none from before a restore.
        let was_watched = load.position.is_some_and(|position| position <= version);
        self.end_census(id.0, now);
        for &selection in &load.selections {
            if !self.is_loading(selection, id) {
                continue;
            }
            let gone =
                self.selections[selection].members.missing(|key| load.is_superseded(key, version));
            if !was_watched
                || !gone.is_empty()
                || !self.selections[selection].progress.is_complete()
            {
                self.skip_version(selection, now);
            }
            gone.iter().for_each(|key| self.lose_member(selection, key, Loss::Vanished, now));
            let owner = self.selections[selection].owner.clone();
            if self.selections[selection].floor.replace(version).is_none() {
                self.trace_all(selection);
                // Separate LISTs can show members of one kind that were never healthy together.
                // A second round that finds no recovery shows that they were.
                if self.selections[selection].role != Role::Cause
                    && self.aggregates.get(&owner).is_some_and(|owner| owner.splits_a_kind)
                {
                    self.invalidate(&owner);
                }
            }
            self.selections[selection].rechecks.rest(now);
            self.selections[selection].progress.step(ProgressEvent::ReadEnded, now);
            self.note_judged(selection, now);
            self.enforce_limits(selection, now);
            self.end_read(&owner);
            self.dirty.insert(owner);
        }
    }

    /// Puts the selections of a failed seed back in the queue.
    pub fn fail_seed(&mut self, id: LoadId, trouble: Option<SyncState>, now: Timestamp) {
        let Some(load) = self.sources.get_mut(&id.0).and_then(|source| source.loads.remove(&id))
        else {
            return;
        };
        for selection in load.selections {
            if !self.is_loading(selection, id) {
                continue;
            }
            self.want_seed(selection, now);
            let selection = &mut self.selections[selection];
            if let Some(trouble) = &trouble {
                selection.progress.step(ProgressEvent::ReadFailed(trouble.clone()), now);
                self.dirty.insert(selection.owner.clone());
            }
        }
    }
}
