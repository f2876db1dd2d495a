//! Selections, each filed under some values. It keeps only their hashes, so that it can be large.

use std::{
    collections::BTreeSet,
    hash::{BuildHasher, Hash, RandomState},
    sync::LazyLock,
};

use super::keys::SelectionId;

/// Its key is secret, so nobody can make two values collide.
static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::new);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Digest(u64);

impl Digest {
    pub fn of(value: impl Hash) -> Self {
        Self(HASHER.hash_one(value))
    }
}

#[derive(Default)]
pub struct Table(BTreeSet<(Digest, SelectionId)>);

impl Table {
    pub fn insert(&mut self, under: Digest, id: SelectionId) {
        self.0.insert((under, id));
    }

    pub fn remove(&mut self, under: Digest, id: SelectionId) {
        self.0.remove(&(under, id));
    }

    /// In order.
    pub fn get(&self, under: Digest) -> impl Iterator<Item = SelectionId> {
        self.0.range((under, 0)..).take_while(move |(own, _)| *own == under).map(|(_, id)| *id)
    }

    pub fn extend(&mut self, other: Self) {
        self.0.extend(other.0);
    }
}
