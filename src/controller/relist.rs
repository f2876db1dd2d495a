//! Turns a watch's signals into changes. A LIST also tells what has gone, by leaving it out.

use std::collections::BTreeMap;

use crate::{cluster::Signal, object::Object};

pub enum Change<'a, K> {
    /// With the version that was known of it when the LIST began.
    Listed {
        key: K,
        object: &'a Object<'a>,
        before: Option<u64>,
    },
    Changed {
        key: K,
        object: &'a Object<'a>,
    },
    /// The version is known only if the watch has shown the deletion.
    Gone {
        key: K,
        version: Option<u64>,
    },
}

pub struct Relist<K, F> {
    key_of: F,
    /// What the LIST has yet to show.
    unlisted: BTreeMap<K, u64>,
}

impl<K: Ord, F: Fn(&Object<'_>) -> K> Relist<K, F> {
    pub fn new(key_of: F) -> Self {
        Self { key_of, unlisted: BTreeMap::new() }
    }

    /// `known` gives the version of each object that the caller has from this watch.
    pub fn changes<'a>(
        &mut self,
        signal: &Signal<'a>,
        known: impl FnOnce() -> BTreeMap<K, u64>,
    ) -> Vec<Change<'a, K>> {
        match *signal {
            Signal::Listing(_) => {
                self.unlisted = known();
                Vec::new()
            }
            Signal::Item(object) => {
                let key = (self.key_of)(object);
                vec![Change::Listed { before: self.unlisted.remove(&key), key, object }]
            }
            Signal::ListEnded(_) => {
                let gone = std::mem::take(&mut self.unlisted).into_keys();
                gone.map(|key| Change::Gone { key, version: None }).collect()
            }
            Signal::Event { object, deleted: false } => {
                vec![Change::Changed { key: (self.key_of)(object), object }]
            }
            Signal::Event { object, deleted: true } => {
                let (key, version) = ((self.key_of)(object), object.resource_version());
                vec![Change::Gone { key, version }]
            }
            Signal::Synced | Signal::Interrupted | Signal::Trouble(_) => Vec::new(),
        }
    }
}
