//! One shared watch as the index knows it.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    rc::Rc,
};

use jiff::Timestamp;

use super::{
    keys::{LoadId, SelectionId},
    matcher::Matcher,
    subscribers::Shared,
    sync::SyncState,
    table::{Digest, Table},
};
use crate::{dependents::Dependent, health::Type, plan::Tenant};

/// What to watch. Those of one type sort together, each before the ones that it covers.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SourceKey {
    pub type_: Type,
    /// Set when it feeds a census, and no selection.
    pub dependent: Option<Dependent>,
    /// Nothing for the whole cluster.
    pub namespace: Option<Rc<str>>,
    /// Nothing for every name.
    pub name: Option<Rc<str>>,
    pub is_metadata_only: bool,
}

impl SourceKey {
    pub(super) fn whole(type_: &Type) -> Self {
        let type_ = type_.clone();
        Self { type_, dependent: None, namespace: None, name: None, is_metadata_only: false }
    }

    /// Whether it serves selections, and sees only a part of its type.
    pub(super) fn is_narrow(&self) -> bool {
        self.dependent.is_none()
            && (self.namespace.is_some() || self.name.is_some() || self.is_metadata_only)
    }

    /// Whether it sees all that another of its type does.
    pub(super) fn covers(&self, other: &Self) -> bool {
        (self.namespace.is_none() || self.namespace == other.namespace)
            && (self.name.is_none() || self.name == other.name)
            && (!self.is_metadata_only || other.is_metadata_only)
    }
}

/// What discovery says of a type.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub namespaced: bool,
    pub expects_status: bool,
}

/// The selections of a source that can share a seed.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct SeedGroup {
    pub tenant: Tenant,
    /// Empty for the whole cluster.
    pub namespace: Rc<str>,
}

pub struct Source {
    pub key: SourceKey,
    pub shape: Option<Shape>,
    pub sync: SyncState,
    /// The resourceVersion that the watch has reached. There is none until its own LIST has
    /// ended, and until then a seed could start from before the watch does.
    pub(super) position: Option<u64>,
    pub(super) selections: BTreeSet<SelectionId>,
    /// How many aggregates keep it open for selections that they may yet need.
    pub(super) keepers: usize,
    pub(super) matcher: Matcher,
    /// Which selections hold each object, so that a relabelled one can be taken out.
    pub(super) holders: Table,
    /// Selections that wait for a seed.
    pub(super) wanted: BTreeMap<SeedGroup, BTreeSet<SelectionId>>,
    pub(super) loads: BTreeMap<LoadId, Load>,
    pub(super) shared: Option<Box<Shared>>,
}

impl Source {
    pub(super) fn new(key: SourceKey, now: Timestamp) -> Self {
        Self {
            key,
            shape: None,
            sync: SyncState::syncing(now),
            position: None,
            selections: BTreeSet::new(),
            keepers: 0,
            matcher: Matcher::default(),
            holders: Table::default(),
            wanted: BTreeMap::new(),
            loads: BTreeMap::new(),
            shared: None,
        }
    }

    pub(super) fn hold(&mut self, key: &str, id: SelectionId) {
        self.holders.insert(Digest::of(key), id);
    }

    pub(super) fn holders_of(&self, key: &str) -> impl Iterator<Item = SelectionId> {
        self.holders.get(Digest::of(key))
    }

    /// Whether it has yet to be listed, or some selection waits for a seed.
    pub fn needs_list(&self) -> bool {
        self.position.is_none() || !self.wanted.is_empty()
    }

    /// Notes that a selection no longer holds an object.
    pub(super) fn release(&mut self, key: &str, id: SelectionId) {
        self.holders.remove(Digest::of(key), id);
    }
}

/// A consistent LIST under way.
pub(super) struct Load {
    pub selections: Vec<SelectionId>,
    /// Where the watch was when it was sent; nothing for the source's own LIST.
    pub position: Option<u64>,
    /// The latest version among its items.
    pub latest: u64,
    /// The latest event for each object since the LIST was sent.
    pub touched: HashMap<Box<str>, u64>,
}

impl Load {
    /// Whether the watch has shown the object later than this version.
    pub fn is_superseded(&self, key: &str, version: u64) -> bool {
        self.touched.get(key).is_some_and(|&latest| latest > version)
    }
}
