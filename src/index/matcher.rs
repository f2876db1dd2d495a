//! Finds the few selections that may want an object, among thousands.
//!
//! Each selection is filed under one anchor that all its matches have: a namespace (or any)
//! together with a name, one label, or nothing. Anchors are hashed, so a candidate may be a
//! false one and must still be checked.

use std::{
    collections::HashMap,
    hash::{BuildHasher, RandomState},
};

use super::keys::SelectionId;
use crate::{object::Object, plan::Filter};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Anchor(u64);

#[derive(Default)]
pub struct Matcher {
    hasher: RandomState,
    filed: HashMap<Anchor, Vec<SelectionId>>,
    /// Saves a second round of look-ups in the usual case.
    has_spanned: bool,
}

impl Matcher {
    fn anchor(&self, namespace: &str, (key, value): (&str, &str)) -> Anchor {
        Anchor(self.hasher.hash_one((namespace, key, value)))
    }

    /// An empty `namespace` spans them all.
    pub fn insert(&mut self, id: SelectionId, namespace: &str, filter: Option<&Filter>) -> Anchor {
        let anchor = match filter {
            None => self.anchor(namespace, ("", "")),
            Some(Filter::Name(name)) => self.anchor(namespace, ("", name)),
            Some(Filter::Labels(selector)) => (selector.required_labels())
                .map(|label| self.anchor(namespace, label))
                .min_by_key(|anchor| self.filed.get(anchor).map_or(0, Vec::len))
                .unwrap_or_else(|| self.anchor(namespace, ("", ""))),
        };
        self.has_spanned |= namespace.is_empty();
        self.filed.entry(anchor).or_default().push(id);
        anchor
    }

    pub fn remove(&mut self, id: SelectionId, anchor: Anchor) {
        let ids = self.filed.entry(anchor).or_default();
        ids.retain(|other| *other != id);
        if ids.is_empty() {
            self.filed.remove(&anchor);
        }
    }

    pub fn candidates(&self, namespace: &str, name: &str, object: &Object<'_>) -> Vec<SelectionId> {
        let spanning = (self.has_spanned && !namespace.is_empty()).then_some("");
        let mut found = Vec::new();
        for namespace in [namespace].into_iter().chain(spanning) {
            for part in [("", name), ("", "")].into_iter().chain(object.labels()) {
                found.extend(self.filed.get(&self.anchor(namespace, part)).into_iter().flatten());
            }
        }
        found
    }
}
