//! Finds the few subscriptions that may want an object, among thousands.
//!
//! Each subscription is filed under one anchor that all its matches have: a namespace (or any)
//! together with a name, one label, or nothing. A candidate must still be checked.

use super::table::{Digest, Table};
use crate::{engine::keys::SubscriptionId, object::Object, plan::Filter};

/// A label with this many subscriptions is as bad an anchor as any.
const CROWDED: usize = 64;

pub type Anchor = Digest;

#[derive(Default)]
pub struct Matcher {
    filed: Table,
    /// Saves a second round of look-ups in the usual case.
    has_spanned: bool,
}

fn anchor(namespace: &str, (key, value): (&str, &str)) -> Anchor {
    Digest::of((namespace, key, value))
}

impl Matcher {
    /// Where best to file a subscription.
    pub fn anchor(&self, namespace: Option<&str>, filter: Option<&Filter>) -> Anchor {
        let namespace = namespace.unwrap_or_default();
        match filter {
            None => anchor(namespace, ("", "")),
            Some(Filter::Name(name)) => anchor(namespace, ("", name)),
            Some(Filter::Labels(selector)) => (selector.required_labels())
                .map(|label| anchor(namespace, label))
                .min_by_key(|&anchor| self.filed.get(anchor).take(CROWDED).count())
                .unwrap_or_else(|| anchor(namespace, ("", ""))),
        }
    }

    pub fn insert(&mut self, id: SubscriptionId, anchor: Anchor, spans_namespaces: bool) {
        self.has_spanned |= spans_namespaces;
        self.filed.insert(anchor, id);
    }

    pub fn remove(&mut self, id: SubscriptionId, anchor: Anchor) {
        self.filed.remove(anchor, id);
    }

    pub fn candidates(
        &self,
        namespace: &str,
        name: &str,
        object: &Object<'_>,
    ) -> Vec<SubscriptionId> {
        let spanning = (self.has_spanned && !namespace.is_empty()).then_some("");
        let mut found = Vec::new();
        for namespace in [namespace].into_iter().chain(spanning) {
            for part in [("", name), ("", "")].into_iter().chain(object.labels()) {
                found.extend(self.filed.get(anchor(namespace, part)));
            }
        }
        found
    }
}
