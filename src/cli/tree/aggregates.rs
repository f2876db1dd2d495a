//! The upper part of a tree: aggregates and their members, as the operator judged them.

use std::collections::BTreeSet;

use anyhow::{Result, bail};
use futures::{FutureExt, future::LocalBoxFuture};

use super::{evidence::unreadable, node::Node, overview::overview};
use crate::{
    api::{self, AggregateKind, Member, Phase, Status},
    cli::{
        connection,
        remote::{self, Live},
    },
    cluster::{Client, Query},
    health::{Finding, Type},
    plan::AggregateKey,
};

pub struct Aggregates<'a> {
    client: &'a Client,
    visited: Vec<AggregateKey>,
}

impl<'a> Aggregates<'a> {
    pub fn new(client: &'a Client) -> Self {
        Self { client, visited: Vec::new() }
    }

    pub async fn one(&mut self, key: &AggregateKey, live: &Live) -> Node {
        let finding = match (live.phase(), live.status.ready()) {
            (Some(phase), Some(ready)) => {
                Finding::new(phase.into(), ready.reason.clone(), ready.message.clone())
            }
            _ if live.is_abandoned => {
                Finding::new(Status::Unknown, "NoOperator", live.why_unjudged(key))
            }
            _ => Finding::in_progress("LatestGenerationNotObserved", live.why_unjudged(key)),
        };
        let type_ = Type::new(api::API_VERSION, key.kind.name());
        let mut node = Node::new(finding, &type_, (&key.namespace, &key.name));
        self.fill(key, live, &mut node).await;
        node
    }

    /// Every aggregate that is not Ready, down or degraded. A query of all namespaces takes the cluster kind too.
    pub async fn all(&mut self, query: &Query) -> Result<Node> {
        let (mut found, mut notes) = (Vec::new(), Vec::new());
        let cluster_kind = query.namespace.is_empty().then_some(AggregateKind::Cluster);
        for kind in [AggregateKind::Namespaced].into_iter().chain(cluster_kind) {
            match remote::list(self.client, kind, query).await {
                Ok(all) => found.extend(all),
                Err(error) if kind == AggregateKind::Cluster && error.is_denial() => {
                    notes.push(unreadable("clusterstatusaggregates", &error))
                }
                Err(error) => {
                    let key = AggregateKey::new(kind, &query.namespace, "");
                    return Err(remote::explain(self.client, &key, &error).await);
                }
            }
        }
        let total = found.len();
        if total == 0 && !query.labels.is_empty() {
            bail!(
                "no aggregate has those labels; for other objects give their types, as in deploy,sts -l app=web"
            );
        }
        let leases =
            BTreeSet::from_iter(found.iter().filter_map(|(_, live)| live.status.lease.clone()));
        for lease in leases {
            let is_abandoned = remote::is_abandoned(self.client, &lease).await;
            let is_abandoned =
                is_abandoned.map_err(|error| connection::unusable(self.client, &error))?;
            let under_it =
                found.iter_mut().filter(|(_, live)| live.status.lease.as_ref() == Some(&lease));
            under_it.for_each(|(_, live)| live.is_abandoned = is_abandoned);
        }
        found.retain(|(_, live)| {
            live.phase() != Some(Phase::Current) || live.status.troubled().next().is_some()
        });
        let mut children = Vec::new();
        for (key, live) in &found {
            let mut child = self.one(key, live).await;
            let began = live.status.down.first().and_then(|member| member.since);
            let changed =
                live.status.history.first().filter(|_| child.member.status == Status::Current);
            let ready = live.status.ready().map(|ready| ready.last_transition_time);
            child.member.since = live.phase().and(began.or(changed.map(|one| one.time)).or(ready));
            children.push(child);
        }
        Ok(Node { notes, ..overview(children, total) })
    }

    async fn fill(&mut self, key: &AggregateKey, live: &Live, node: &mut Node) {
        self.visited.push(key.clone());
        if live.phase().is_some() {
            node.adopt(&live.status);
            node.note_conditions(&live.status);
            self.open_nested(node).await;
        }
    }

    /// Fills in the aggregates among a node's children.
    pub fn open_nested<'s>(&'s mut self, parent: &'s mut Node) -> LocalBoxFuture<'s, ()> {
        async move {
            for node in &mut parent.children {
                let Member { api_version, kind, namespace, name, status, .. } = &node.member;
                let exists = !name.is_empty() && *status != Status::NotFound;
                let Some(kind) = AggregateKind::of(api_version, kind).filter(|_| exists) else {
                    continue;
                };
                let key = AggregateKey::new(kind, namespace, name);
                if self.visited.contains(&key) {
                    node.notes.push("its members are shown above".into());
                    continue;
                }
                match remote::read(self.client, &key).await {
                    Ok(live) => self.fill(&key, &live, node).await,
                    Err(error) => node.notes.push(unreadable("it", &error)),
                }
            }
            parent.drop_repeats();
        }
        .boxed_local()
    }
}
