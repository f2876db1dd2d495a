//! Builds the tree. Aggregates and their members are shown as the operator judged them; what the
//! members own is judged here, by the same code.

use futures::{FutureExt, future::LocalBoxFuture};

use super::{
    Node, Remark,
    owned::{Found, Reader},
};
use crate::{
    api::{
        self, AggregateKind, Availability, Condition, ConditionStatus, Status, v1alpha1::Member,
    },
    cli::remote::{self, Live, Remote},
    health::{Finding, Type},
    plan::AggregateKey,
};

/// How many unhealthy objects to show under one owner, and how many owners deep to go.
const OWNED_SHOWN: usize = 10;
const OWNED_DEPTH: usize = 6;

pub async fn explore(remote: &Remote, live: &Live) -> Node {
    let key = &remote.key;
    let finding = match (live.phase(), live.status.ready()) {
        (Some(phase), Some(ready)) => {
            Finding::new(phase.into(), ready.reason.clone(), ready.message.clone())
        }
        _ => Finding::in_progress("LatestGenerationNotObserved", remote.why_unjudged(live)),
    };
    let type_ = Type::new(api::API_VERSION, key.kind.name());
    let mut root = Node::from(finding.by("".into()).member(&type_, (&key.namespace, &key.name)));
    let mut explorer =
        Explorer { reader: Reader::new(&remote.client).await, visited: vec![key.clone()] };
    explorer.aggregate(&mut root, live).await;
    root
}

struct Explorer<'a> {
    reader: Reader<'a>,
    visited: Vec<AggregateKey>,
}

impl Explorer<'_> {
    async fn aggregate(&mut self, node: &mut Node, live: &Live) {
        let status = &live.status;
        if live.phase().is_none() {
            return;
        }
        let is_abnormal = |c: &&Condition| match &*c.type_ {
            api::READY | api::RECONCILING | api::STALLED => false,
            api::AVAILABLE if status.availability().is_some() => {
                status.availability() == Some(Availability::Lost)
            }
            _ => c.status == ConditionStatus::True,
        };
        node.conditions = (status.conditions.iter())
            .filter(is_abnormal)
            .map(|c| {
                let reason = if c.status == ConditionStatus::True { &c.type_ } else { &c.reason };
                Remark { reason: reason.clone(), message: c.message.clone() }
            })
            .collect();
        node.summary = status.summary.clone();
        let counts = status.counts.unwrap_or_default();
        node.healthy = counts.current.try_into().unwrap_or(0);
        if status.not_ready.len() == api::limits::NOT_READY {
            let unhealthy = usize::try_from(counts.total - counts.current).unwrap_or(0);
            node.omitted = unhealthy.saturating_sub(status.not_ready.len());
        }
        for member in &status.not_ready {
            node.children.push(self.member(member.clone()).await);
        }
    }

    fn member(&mut self, member: Member) -> LocalBoxFuture<'_, Node> {
        async move {
            let mut node = Node::from(member);
            let Member { api_version, kind, namespace, name, status, .. } = &node.member;
            if name.is_empty() || *status == Status::NotFound {
                return node;
            }
            if let Some(kind) = AggregateKind::of(api_version, kind) {
                self.nested(AggregateKey::new(kind, namespace, name), &mut node).await;
            } else if let Some(found) = self.reader.find(&node.member, &mut node.notes).await {
                self.descend(&mut node, &found, 0).await;
            }
            node
        }
        .boxed_local()
    }

    async fn nested(&mut self, key: AggregateKey, node: &mut Node) {
        if self.visited.contains(&key) {
            return node.notes.push("its members are shown above".into());
        }
        self.visited.push(key.clone());
        match remote::read(self.reader.client, &key).await {
            Ok(live) => self.aggregate(node, &live).await,
            Err(error) => node.notes.push(super::owned::unreadable("it", &error)),
        }
    }

    /// Adds an object's Events and the unhealthy objects that it owns.
    fn descend<'s>(
        &'s mut self,
        node: &'s mut Node,
        found: &'s Found,
        depth: usize,
    ) -> LocalBoxFuture<'s, ()> {
        async move {
            node.events = self.reader.warnings(found, &mut node.notes).await;
            if depth == OWNED_DEPTH {
                return;
            }
            let mut owned = self.reader.owned_by(found, &mut node.notes).await;
            let total = owned.len();
            owned.retain(|child| child.member.status != Status::Current);
            owned.sort_by_key(|child| child.member.status);
            (node.healthy, node.omitted) =
                (total - owned.len(), owned.len().saturating_sub(OWNED_SHOWN));
            for child in owned.iter().take(OWNED_SHOWN) {
                let mut below = Node::from(child.member.clone());
                self.descend(&mut below, child, depth + 1).await;
                node.children.push(below);
            }
        }
        .boxed_local()
    }
}
