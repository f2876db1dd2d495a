//! Events in, dirty aggregates out. It is synchronous, does no I/O, runs no rule, and is told the time.
//!
//! Each entry of an *aggregate* has *parts*: a changing set of *selections*, which is *derived* from
//! the cluster's kinds, from inventories, and from the witnesses that its members' verdicts rest on.
//! A selection holds the key and verdict of each *member*, never the object. Each
//! hangs off a *source*, a watch that it shares with others. A *load* is a consistent LIST that fills
//! selections: all of a source's when it relists, or some when they are *seeded*. Each object is
//! *routed* to the selections that want it, which then wait for its verdict.
//!
//! A member that is not Current may have a *lead* to its cause: in a *census* of workloads'
//! dependents, or among the *suspects* that it lists and owns.

mod aggregate;
mod branches;
mod censuses;
mod departures;
mod derive;
mod discovery;
mod facts;
mod filing;
mod gate;
mod inventories;
mod leads;
mod loads;
mod matcher;
mod members;
mod memory;
mod parts;
mod progress;
mod quota;
mod rechecks;
mod route;
mod scopes;
mod selection;
mod source;
mod suspects;
mod sync;
mod verdicts;
mod view;
mod witnesses;

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    rc::Rc,
};

use jiff::{SignedDuration, Timestamp};
use slab::Slab;

pub use branches::Branch;
pub use derive::Gap;
#[cfg(test)]
pub use gate::TIMER_NEEDS_READ;
pub use gate::{Claim, Proof, Unproven};
pub use leads::Trail;
pub use loads::Seed;
pub use members::{MemberKey, Selected, Totals, split_key};
pub use route::Route;
pub use selection::{Role, Selection};
pub use source::{SeedGroup, Shape, Source, SourceKey};
pub use sync::SyncState;
pub use verdicts::Reading;
pub use view::{AggregateView, Entries, EntryView, PartView};

use self::{
    aggregate::Aggregate,
    discovery::Discovery,
    quota::{Quota, Recent},
};
use crate::{
    api::limits,
    health::Rulebook,
    plan::{AggregateKey, Tenant},
};

pub type SelectionId = usize;

/// Never reused, so that news from a watch that has been stopped is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct SourceId(u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LoadId(SourceId, u64);

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Members of one entry.
    pub members: usize,
    /// See [`limits::QUOTA`].
    pub quota: usize,
    /// What has been syncing for this long is stale, whatever it waits for.
    pub patience: SignedDuration,
    /// How long a workload is not Current before a watch is opened for its cause. Other kinds
    /// need costlier watches, and wait three times as long.
    pub cause_delay: SignedDuration,
    /// How many watches one kind may have, each for one namespace or name, before a wider one
    /// takes over. With none, every watch is as wide as it can be.
    pub narrow_watches: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            members: limits::MEMBERS,
            quota: limits::QUOTA,
            patience: SignedDuration::MAX,
            cause_delay: SignedDuration::ZERO,
            narrow_watches: 0,
        }
    }
}

#[derive(Default)]
pub struct Index {
    /// Gives each namespace watches of its own.
    per_namespace: bool,
    pub audience: Audience,
    limits: Limits,
    rulebook: Rulebook,
    discovery: Discovery,
    aggregates: HashMap<AggregateKey, Box<Aggregate>>,
    selections: Slab<Selection>,
    sources: BTreeMap<SourceId, Source>,
    source_ids: BTreeMap<SourceKey, SourceId>,
    quotas: HashMap<AggregateKey, Rc<Quota>>,
    recent: Recent,
    dirty: BTreeSet<AggregateKey>,
    have_sources_changed: bool,
    last_id: u64,
}

/// Whose credentials read the cluster, and who reads the result.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Audience {
    #[default]
    Operator,
    /// A command's user, who may have rights in one namespace only, and is shown every member.
    Caller,
}

impl Audience {
    /// As the subject of a sentence.
    pub fn name(self) -> &'static str {
        if self == Self::Caller { "you" } else { "the operator" }
    }

    /// How many members that are not Current are named.
    pub fn shown(self) -> usize {
        if self == Self::Caller { usize::MAX } else { limits::NOT_READY }
    }
}

impl Index {
    pub fn for_caller(rulebook: Rulebook, limits: Limits) -> Self {
        Self { audience: Audience::Caller, ..Self::new(rulebook, false, limits) }
    }

    pub fn new(rulebook: Rulebook, per_namespace: bool, limits: Limits) -> Self {
        Self { per_namespace, limits, rulebook, ..Self::default() }
    }

    /// Changes the shared rules, and reseeds the selections that are now judged differently.
    pub fn change_rules(&mut self, change: impl FnOnce(&mut Rulebook), now: Timestamp) {
        change(&mut self.rulebook);
        let planned = self.aggregates.values().filter(|aggregate| aggregate.is_planned());
        for id in Vec::from_iter(planned.flat_map(|aggregate| aggregate.all_selection_ids())) {
            let Selection { owner, entry, role, judge, lister, .. } = &self.selections[id];
            let new = self.rules_for(owner, entry, *role, self.type_of(id));
            let has_changed = (judge, lister) != (&new.0, &new.1);
            let selection = &mut self.selections[id];
            (selection.judge, selection.lister) = new;
            if has_changed {
                self.want_seed(id, now);
            }
        }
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

    fn next_id(&mut self) -> u64 {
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
