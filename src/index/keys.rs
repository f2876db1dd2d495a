//! What things in the index are known by.

use std::rc::Rc;

pub type SelectionId = usize;

/// Never reused, so that news from a watch that has been stopped is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct SourceId(pub(super) u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LoadId(pub(super) SourceId, pub(super) u64);

/// `namespace/name`, with an empty namespace for a cluster-scoped object.
pub type MemberKey = Rc<str>;

pub fn member_key(namespace: &str, name: &str) -> String {
    [namespace, "/", name].concat()
}

pub fn split_key(key: &str) -> (&str, &str) {
    key.split_once('/').unwrap_or(("", key))
}
