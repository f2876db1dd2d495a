//! Subscriptions, each filed under some values. It keeps only their hashes, so that it can be large.

use std::{
    collections::BTreeSet,
    hash::{BuildHasher, Hash, RandomState},
    sync::LazyLock,
};

use crate::engine::keys::SubscriptionId;

/// Its key is secret, so nobody can make two values collide.
static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::new);

/// Packed, so that an entry of the table takes 12 bytes and not 16.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[repr(Rust, packed(4))]
pub struct Digest(u64);

impl Digest {
    pub const MIN: Self = Self(0);
    pub const MAX: Self = Self(u64::MAX);

    /// For where a rare collision costs little.
    pub fn short(self) -> u32 {
        self.0 as u32
    }

    pub fn of(value: impl Hash) -> Self {
        Self(HASHER.hash_one(value))
    }

    /// That of its value together with a number. It is as unlikely to collide, and needs no second hash.
    pub fn plus(self, number: usize) -> Self {
        Self(self.0.wrapping_add(number as u64))
    }
}

/// Ids are places in a slab, and no machine could hold 2³² subscriptions.
#[derive(Default)]
pub struct Table(BTreeSet<(Digest, u32)>);

impl Table {
    pub fn insert(&mut self, under: Digest, id: SubscriptionId) {
        self.0.insert((under, id as u32));
    }

    pub fn remove(&mut self, under: Digest, id: SubscriptionId) {
        self.0.remove(&(under, id as u32));
    }

    /// In order.
    pub fn get(&self, under: Digest) -> impl Iterator<Item = SubscriptionId> {
        let filed = self.0.range((under, 0)..).take_while(move |(own, _)| *own == under);
        filed.map(|&(_, id)| id as SubscriptionId)
    }

    pub fn extend(&mut self, other: Self) {
        self.0.extend(other.0);
    }
}
