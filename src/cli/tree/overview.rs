//! The root of many aggregates: it counts what is broken, and shows equal trouble once.

use std::collections::{BTreeMap, BTreeSet};

use super::node::Node;
use crate::{
    api::{AggregateKind, Member, ServiceLevel, Status},
    health::Finding,
};

/// `troubled` are those of `total` aggregates that are not Ready, down or degraded.
pub fn overview(mut troubled: Vec<Node>, total: usize) -> Node {
    troubled.sort_by_key(Node::rank);
    let worst = troubled.iter().map(|one| one.member.status).min().unwrap_or(Status::Current);
    let availability = troubled.first().and_then(|one| one.availability);
    let current =
        total - troubled.iter().filter(|one| one.member.status != Status::Current).count();
    let (healthy, list) =
        (total - troubled.len(), Node::list(Finding::new(worst, "", heading(&troubled, total))));
    let summary = Some(format!("{current}/{total}"));
    Node { children: grouped(troubled), healthy, summary, availability, ..list }
}

/// Each aggregate is counted once, by the worst that can be said of it.
fn heading(troubled: &[Node], total: usize) -> String {
    let word = |node: &Node| match (node.availability, node.member.status) {
        (Some(ServiceLevel::Down), _) => "down",
        (Some(_), _) => "degraded",
        (_, Status::Failed) => "failed",
        (_, Status::Unknown) => "unknown",
        _ => "in progress",
    };
    let runs = troubled.chunk_by(|a, b| word(a) == word(b));
    let counts = Vec::from_iter(runs.map(|run| format!("{} {}", run.len(), word(&run[0]))));
    match total {
        0 => "there are no aggregates here".into(),
        _ if counts.is_empty() => String::new(),
        1 => format!("of 1 aggregate: {}", counts.join(", ")),
        _ => format!("of {total} aggregates: {}", counts.join(", ")),
    }
}

/// Among those that are equally bad, a cause that more of them share comes first.
fn grouped(troubled: Vec<Node>) -> Vec<Node> {
    let (mut groups, mut places) = (Vec::<Node>::new(), BTreeMap::new());
    for node in troubled {
        let mut causes = BTreeSet::new();
        gather(&node, &mut causes);
        let at = *places.entry((node.rank(), causes)).or_insert(groups.len());
        match groups.get_mut(at) {
            Some(first) => first.alike.push(node.member),
            None => groups.push(node),
        }
    }
    groups.sort_by_key(|group| (group.rank(), std::cmp::Reverse(group.alike.len())));
    groups
}

/// What is wrong with the members under an aggregate. The same words of the same kind are one cause,
/// whatever the names, but what is down or degraded is never shown in the place of another.
fn gather(node: &Node, causes: &mut BTreeSet<[String; 5]>) {
    let Member { kind, namespace, name, reason, message, .. } = &node.member;
    // A nested aggregate that is shown elsewhere adds nothing to its members that are shown here.
    let is_nested = |child: &&Node| {
        node.availability.is_some()
            && child.children.is_empty()
            && child.availability.is_none()
            && AggregateKind::of(&child.member.api_version, &child.member.kind).is_some()
    };
    node.children.iter().filter(|child| !is_nested(child)).for_each(|child| gather(child, causes));
    if node.children.is_empty() {
        let is_named = node.availability.is_some();
        let [namespace, name] =
            [namespace, name].map(|part| if is_named { part.clone() } else { String::new() });
        causes.insert([kind.clone(), namespace, name, reason.clone(), message.clone()]);
    }
}
