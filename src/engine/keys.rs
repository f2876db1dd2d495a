//! What things in the engine are known by.

use arcstr::ArcStr;

/// Each is a place in a slab, and so is used again once its holder has gone.
pub type SubscriptionId = usize;
pub type AggregateId = usize;

/// Never used again, so that news from a watch that has been stopped is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct InformerId(pub u64);

/// One LIST request of an informer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ListId(pub InformerId, pub u64);

/// `namespace/name`, with an empty namespace for a cluster-scoped object. It is one word, as every
/// member has one.
pub type MemberKey = ArcStr;

pub fn member_key(namespace: &str, name: &str) -> String {
    [namespace, "/", name].concat()
}

pub fn split_key(key: &str) -> (&str, &str) {
    key.split_once('/').unwrap_or(("", key))
}

/// Nothing for the empty name, by which Kubernetes means all namespaces, or none.
pub fn given(name: &str) -> Option<&str> {
    Some(name).filter(|name| !name.is_empty())
}
