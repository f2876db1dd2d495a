//! The lower part of a tree: what the engine finds under each object.

use std::collections::{BTreeMap, BTreeSet};

use super::node::Node;
use crate::{
    api::{Member, Status},
    engine::Branch,
    runtime::Snapshot,
};

/// How many unhealthy objects to show under one owner.
const SHOWN: usize = 10;

type Identity<'a> = (&'a str, &'a str, &'a str, &'a str);

/// The same object may be read in two versions.
fn identity(member: &Member) -> Identity<'_> {
    let group = crate::api::split_api_version(&member.api_version).0;
    (group, &member.kind, &member.namespace, &member.name)
}

/// Hangs what a snapshot found under the tree's objects.
pub fn graft(root: &mut Node, snapshot: &Snapshot) {
    let branches = BTreeMap::from_iter(
        snapshot.branches.iter().map(|branch| (identity(&branch.member), branch)),
    );
    let members = BTreeMap::from_iter(
        snapshot.status.not_ready.iter().map(|member| (identity(member), member)),
    );
    let mut shown = BTreeSet::new();
    for node in root.topmost_objects() {
        let own = node.member.clone();
        if let Some(branch) = branches.get(&identity(&own)) {
            grow(node, branch, &mut shown);
        } else if let Some(unread) = members
            .get(&identity(&own))
            .filter(|found| found.status == Status::Unknown && found.message != own.message)
        {
            node.notes.push(unread.message.clone());
        }
    }
}

fn grow<'a>(node: &mut Node, branch: &'a Branch, shown: &mut BTreeSet<Identity<'a>>) {
    node.notes.extend(BTreeSet::from_iter(&branch.notes).into_iter().cloned());
    if !branch.parts.is_empty() && !shown.insert(identity(&branch.member)) {
        return node.notes.push("its parts are shown above".into());
    }
    let distinct =
        BTreeMap::from_iter(branch.parts.iter().map(|part| (identity(&part.member), part)));
    let mut unhealthy =
        Vec::from_iter(distinct.values().filter(|part| part.member.status != Status::Current));
    unhealthy.sort_by_key(|part| part.member.status);
    (node.healthy, node.omitted) =
        (distinct.len() - unhealthy.len(), unhealthy.len().saturating_sub(SHOWN));
    for part in unhealthy.into_iter().take(SHOWN) {
        let mut child = Node::from(part.member.clone());
        grow(&mut child, part, shown);
        node.children.push(child);
    }
}
