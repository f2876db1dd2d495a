//! Follows the aggregates themselves.

use std::rc::Rc;

use jiff::Timestamp;

use super::{
    leader::Leader,
    relist::{Change, Relist},
    state::State,
    trouble::Reporter,
};
use crate::{
    api::{self, AggregateKind},
    cluster::{self, Query, Resource, Signal, WRITE_TIMEOUT, Watch},
    object::Object,
    plan::AggregateKey,
};

fn query(leader: &Leader, namespace: &str) -> Query {
    Query {
        labels: leader.operator.settings.label_selector.clone(),
        ..Query::in_namespace(namespace)
    }
}

pub async fn watch(leader: Rc<Leader>, slot: usize, kind: AggregateKind, namespace: String) {
    let watch = Watch {
        api_version: api::API_VERSION,
        kind: kind.name(),
        query: query(&leader, &namespace),
        reads_schema: false,
        timeout: leader.operator.settings.watch_timeout,
        tenant: &format!("{} in {namespace}", kind.name()),
    };
    let key_of = |object: &Object<'_>| AggregateKey::new(kind, &object.namespace(), &object.name());
    let mut reporter = Reporter::new(watch.api_version, watch.kind);
    let mut relist = Relist::new(key_of);
    let is_in_scope = |key: &AggregateKey| {
        key.kind == kind && (namespace.is_empty() || *key.namespace == namespace)
    };
    let sink = async |signal: Signal<'_>| {
        leader.update(|state, now| {
            if let Some(news) = reporter.news(&signal, now) {
                state.set_aggregates_sync(slot, news);
            }
            let known = || {
                let in_scope = state.tracked.iter().filter(|(key, _)| is_in_scope(key));
                in_scope.map(|(key, known)| (key.clone(), known.version)).collect()
            };
            relist.changes(&signal, known).into_iter().for_each(|change| take(state, change, now));
        });
    };
    match cluster::follow(&leader.operator.client, &watch, sink).await {}
}

/// The answer to a write, or a fresh read, may be ahead of the watch.
fn take(state: &mut State, change: Change<'_, AggregateKey>, now: Timestamp) {
    let known = |key: &AggregateKey| state.tracked.get(key).map(|known| known.version);
    match change {
        Change::Listed { key, object, before } => {
            // Only a version learnt since the LIST began can be later. One from before may
            // belong to a history that a restore of etcd has undone.
            let is_recent = before != known(&key);
            // Even a later one may have come from a write that met the same version by chance.
            let is_same = || state.tracked.get(&key).is_some_and(|known| known.has_spec_of(object));
            if !is_recent || known(&key) < object.resource_version() || !is_same() {
                state.observe(key, object, now);
            }
        }
        Change::Changed { key, object } if known(&key) < object.resource_version() => {
            state.observe(key, object, now);
        }
        Change::Gone { key, version } if version.is_none() || known(&key) < version => {
            state.forget(&key, now);
        }
        Change::Changed { .. } | Change::Gone { .. } => {}
    }
}

/// Reads one aggregate afresh after a write at `version` was turned down, so that a lagging watch
/// cannot hold up a withdrawal. It is a LIST, so that one that has moved to another shard is not
/// found. If it fails, the write is tried again and leads back here.
pub async fn refresh(leader: &Leader, key: &AggregateKey, version: u64) {
    let (client, mut is_found) = (&leader.operator.client, false);
    // Whatever has been learnt meanwhile may be later than this read, and the next write will tell.
    let is_outdated =
        || leader.state.borrow().tracked.get(key).is_some_and(|t| t.version == version);
    if !is_outdated() {
        return;
    }
    let each = async |object: &Object<'_>| {
        is_found = true;
        if is_outdated() {
            leader.update(|state, now| state.observe(key.clone(), object, now));
        }
    };
    let (resource, query) =
        (Resource::of_aggregate(key.kind), query(leader, &key.namespace).named(&key.name));
    let outcome = client.within(WRITE_TIMEOUT, client.list(&resource, &query, each)).await;
    if outcome.is_ok() && !is_found && is_outdated() {
        leader.update(|state, now| state.forget(key, now));
    }
}
