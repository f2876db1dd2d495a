//! The index itself, and its sources as they change state.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    rc::Rc,
};

use jiff::Timestamp;
use slab::Slab;

use super::{
    aggregate::Aggregate,
    discovery::Discovery,
    held::Recent,
    keys::{SelectionId, SourceId},
    quota::Quota,
    role::Role,
    selection::Selection,
    settings::{Audience, Limits},
    source::{Shape, Source, SourceKey},
    sync::SyncState,
};
use crate::{
    health::Rulebook,
    plan::{AggregateKey, Tenant},
};

#[derive(Default)]
pub struct Index {
    /// Gives each namespace watches of its own.
    pub(super) per_namespace: bool,
    pub audience: Audience,
    pub(super) limits: Limits,
    pub(super) rulebook: Rulebook,
    pub(super) discovery: Discovery,
    pub(super) aggregates: HashMap<AggregateKey, Box<Aggregate>>,
    pub(super) selections: Slab<Selection>,
    pub(super) sources: BTreeMap<SourceId, Source>,
    pub(super) source_ids: BTreeMap<SourceKey, SourceId>,
    pub(super) quotas: HashMap<AggregateKey, Rc<Quota>>,
    pub(super) recent: Recent,
    pub(super) dirty: BTreeSet<AggregateKey>,
    pub(super) have_sources_changed: bool,
    last_id: u64,
}

impl Index {
    pub fn for_caller(rulebook: Rulebook, limits: Limits) -> Self {
        Self { audience: Audience::Caller, ..Self::new(rulebook, false, limits) }
    }

    pub fn new(rulebook: Rulebook, per_namespace: bool, limits: Limits) -> Self {
        Self { per_namespace, limits, rulebook, ..Self::default() }
    }

    pub fn rulebook(&self) -> &Rulebook {
        &self.rulebook
    }

    /// The aggregates whose roll-up may have changed since the last call.
    pub fn take_dirty(&mut self) -> BTreeSet<AggregateKey> {
        std::mem::take(&mut self.dirty)
    }

    /// Whether a source has come or gone, or a denied one has a new user, since the last call.
    pub fn take_sources_changed(&mut self) -> bool {
        std::mem::take(&mut self.have_sources_changed)
    }

    /// Closes the watches that are no longer needed. Call it about once a second.
    pub fn tidy(&mut self, now: Timestamp) {
        self.close_idle_censuses(now);
        self.merge_watches(now);
    }

    /// The watches that should be running.
    pub fn sources(&self) -> impl Iterator<Item = (SourceId, &Source)> {
        self.sources.iter().map(|(id, source)| (*id, source))
    }

    pub fn source(&self, id: SourceId) -> Option<&Source> {
        self.sources.get(&id)
    }

    pub fn selection(&self, id: SelectionId) -> Option<&Selection> {
        self.selections.get(id)
    }

    /// Whose turns a watch takes when it is refused. The kinds that a tenant can go without may be
    /// hundreds, and so they queue apart from those that someone needs.
    pub fn pacing_of(&self, id: SourceId) -> Tenant {
        let ids = self.sources.get(&id).into_iter().flat_map(|source| &source.selections);
        let mut selections = ids.map(|&id| &self.selections[id]);
        match (selections.clone().find(|selection| !selection.is_optional()), selections.next()) {
            (Some(needed), _) => needed.owner.tenant().clone(),
            (None, first) => {
                let namespace = || self.sources.get(&id)?.key.namespace.as_ref();
                let tenant = first.map(|first| first.owner.tenant()).or_else(namespace);
                format!("{}/*", tenant.map_or("", |tenant| tenant)).into()
            }
        }
    }

    pub fn member_count(&self) -> usize {
        self.selections.iter().map(|(_, selection)| selection.members.len()).sum()
    }

    /// Records what discovery found. A new shape voids all that was known of the type.
    pub fn set_shape(&mut self, id: SourceId, shape: Shape, now: Timestamp) {
        let Some(source) = self.sources.get_mut(&id).filter(|s| s.shape != Some(shape)) else {
            return;
        };
        source.shape = Some(shape);
        self.reset(id, now);
    }

    pub fn set_sync(&mut self, id: SourceId, news: SyncState, now: Timestamp) {
        let Some(source) = self.sources.get_mut(&id) else { return };
        let was_denied = source.sync.is_denied();
        if !source.sync.update(news) {
            return;
        }
        let (is_troubled, is_denied) = (source.sync.is_troubled(), source.sync.is_denied());
        if matches!(source.sync, SyncState::KindNotFound(_)) {
            source.shape = None;
            self.discovery.hurry();
        }
        for selection in source.selections.clone() {
            let owner = self.selections[selection].owner.clone();
            // However the trouble ends, the next Ready rests on a fresh read.
            let is_informative = self.selections[selection].role == Role::Cause;
            if (is_troubled || was_denied) && !is_informative {
                self.invalidate(&owner);
            }
            if was_denied != is_denied || is_informative {
                self.mark_stale(selection);
            }
            self.dirty.insert(owner);
        }
        self.tell_subscribers(id, now);
        // The wait for a first LIST starts when the denial ends.
        if is_denied || (was_denied && is_troubled) {
            self.reset(id, now);
        }
    }

    fn reset(&mut self, id: SourceId, now: Timestamp) {
        let Some(source) = self.sources.get_mut(&id) else { return };
        source.position = None;
        source.loads.clear();
        for selection in source.selections.clone() {
            self.unplace(selection, now);
            self.place(selection, now);
        }
    }

    pub(super) fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }
}

#[cfg(test)]
impl Index {
    /// The version of the last LIST for an aggregate's first entry.
    pub fn floor_of(&self, key: &AggregateKey) -> u64 {
        self.selections[self.aggregates[key].entries[0].ids[0]].floor.unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.selections.is_empty() && self.sources.is_empty() && self.quotas.is_empty()
    }
}
