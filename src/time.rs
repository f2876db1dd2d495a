//! Sums of times that cannot overflow, and alarms.

use std::{
    borrow::Borrow,
    collections::{BTreeMap, BTreeSet},
};

use educe::Educe;
use jiff::{SignedDuration, Timestamp};

pub fn after(start: Timestamp, duration: SignedDuration) -> Timestamp {
    start.saturating_add(duration).unwrap_or(Timestamp::MAX)
}

pub fn signed(duration: std::time::Duration) -> SignedDuration {
    duration.try_into().unwrap_or(SignedDuration::MAX)
}

/// Times in a status are whole seconds, as Go clients write them back.
pub fn whole_second(time: Timestamp) -> Timestamp {
    Timestamp::from_second(time.as_second()).unwrap_or(time)
}

pub fn earliest(times: impl IntoIterator<Item = Option<Timestamp>>) -> Option<Timestamp> {
    times.into_iter().flatten().min()
}

/// A time in a quarter of the room, as Kubernetes gives them: in whole seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Second(u32);

impl Second {
    pub fn of(time: Timestamp) -> Self {
        Self(time.as_second().clamp(0, u32::MAX.into()) as u32)
    }

    /// The first that is not before this time.
    pub fn after(time: Timestamp) -> Self {
        Self::of(after(time, SignedDuration::from_nanos(999_999_999)))
    }

    pub fn time(self) -> Timestamp {
        after(Timestamp::UNIX_EPOCH, SignedDuration::from_secs(self.0.into()))
    }
}

/// At most one time for each key.
#[derive(Educe)]
#[educe(Default(bound = false))]
pub struct Alarms<K> {
    by_time: BTreeSet<(Timestamp, K)>,
    by_key: BTreeMap<K, Timestamp>,
}

impl<K: Clone + Ord> Alarms<K> {
    pub const fn new() -> Self {
        Self { by_time: BTreeSet::new(), by_key: BTreeMap::new() }
    }

    pub fn set(&mut self, key: &K, at: Option<Timestamp>) {
        if let Some(old) = self.by_key.remove(key) {
            self.by_time.remove(&(old, key.clone()));
        }
        if let Some(at) = at {
            self.by_key.insert(key.clone(), at);
            self.by_time.insert((at, key.clone()));
        }
    }

    pub fn get<Q: Ord + ?Sized>(&self, key: &Q) -> Option<Timestamp>
    where
        K: Borrow<Q>,
    {
        self.by_key.get(key).copied()
    }

    /// The earliest first.
    pub fn iter(&self) -> impl Iterator<Item = &(Timestamp, K)> + Clone {
        self.by_time.iter()
    }

    pub fn next(&self) -> Option<Timestamp> {
        self.by_time.first().map(|(at, _)| *at)
    }

    pub fn pop_due(&mut self, now: Timestamp) -> Option<K> {
        let key = self.by_time.first().filter(|(at, _)| *at <= now)?.1.clone();
        self.set(&key, None);
        Some(key)
    }
}
