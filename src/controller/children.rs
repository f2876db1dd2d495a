//! Feeds the index: one watch per source, and seeds on demand.

use std::{rc::Rc, time::Duration};

use tokio::time::sleep;
use tracing::warn;

use super::{
    leader::Leader,
    seeds::SeedTask,
    trouble::{self, Reporter},
};
use crate::{
    cluster::{self, Query, Retry, Signal, Trouble, Watch},
    index::{Shape, SourceId, SourceKey},
    object::Object,
    plan::{Filter, Tenant},
    time::{after, signed},
};

/// How often a seed that waits for its tenant's backlog looks again.
const BACKLOG_POLL: Duration = Duration::from_millis(20);

pub fn query(key: &SourceKey) -> Query {
    let query = query_within(key, "");
    match (&key.name, key.dependent) {
        (Some(name), _) => query.named(name),
        (None, Some(kind)) => Query { fields: kind.fields(), ..query },
        (None, None) => query,
    }
}

/// `namespace` narrows a source that spans them all.
fn query_within(key: &SourceKey, namespace: &str) -> Query {
    let query = Query::in_namespace(key.namespace.as_deref().unwrap_or(namespace));
    Query { is_metadata_only: key.is_metadata_only, ..query }
}

pub async fn watch(leader: Rc<Leader>, id: SourceId, key: SourceKey, tenant: Tenant) {
    let operator = &leader.operator;
    let watch = Watch {
        api_version: key.type_.api_version(),
        kind: key.type_.kind(),
        reads_schema: !key.type_.is_built_in() && key.type_.aggregate_kind().is_none(),
        query: query(&key),
        timeout: operator.settings.watch_timeout,
        tenant: &tenant,
    };
    let (mut reporter, mut load) = (Reporter::new(watch.api_version, watch.kind), None);
    reporter.audience = leader.state.borrow().index.audience;
    reporter.is_optional = key.dependent.is_some();
    let sink = async |signal: Signal<'_>| {
        leader.update(|state, now| {
            if let Some(news) = reporter.news(&signal, now) {
                state.index.set_sync(id, news, now);
            }
            match (signal, load) {
                (Signal::Listing(resource), _) => {
                    operator.stats.lists.with_label_values(&["watch"]).inc();
                    state.resources.insert(id, resource.clone());
                    let shape = Shape {
                        namespaced: resource.namespaced,
                        expects_status: resource.expects_status,
                    };
                    state.index.set_shape(id, shape, now);
                    load = state.index.begin_relist(id, now);
                }
                (Signal::Item(object), Some(load)) => {
                    let route = state.index.route_item(load, object, now);
                    state.judge(route, object, now);
                }
                (Signal::ListEnded(version), Some(load)) => {
                    state.index.finish_load(load, Some(version), now)
                }
                (Signal::Event { object, deleted }, _) => {
                    let route = state.index.route_event(id, object, deleted, now);
                    state.judge(route, object, now);
                }
                _ => {}
            }
        });
    };
    match cluster::follow(&operator.client, &watch, sink).await {}
}

pub async fn seed(leader: Rc<Leader>, mut task: SeedTask) {
    let (client, seed) = (&leader.operator.client, &task.seed);
    let found = {
        let state = leader.state.borrow();
        let source = state.index.source(task.source);
        let query = source.map(|source| query_within(&source.key, &seed.namespace));
        state.resources.get(&task.source).cloned().zip(query)
    };
    let Some((resource, query)) = found else {
        return leader.update(|state, now| state.seeds.end(task, now));
    };
    let query = match &seed.filter {
        Some(Filter::Name(name)) => query.named(name),
        Some(Filter::Labels(selector)) => Query { labels: selector.to_string(), ..query },
        None => query,
    };
    leader.operator.stats.lists.with_label_values(&["seed"]).inc();
    let is_congested = || {
        let state = leader.state.borrow();
        seed.tenant.as_ref().is_some_and(|tenant| state.judging.is_congested(tenant))
    };
    let each = async |object: &Object<'_>| {
        let is_queued = leader.update(|state, now| {
            let route = state.index.route_item(seed.load, object, now);
            state.judge(route, object, now)
        });
        while is_queued && is_congested() {
            sleep(BACKLOG_POLL).await;
        }
    };
    match client.list(&resource, &query, each).await {
        Ok(version) => leader.update(|state, now| {
            state.index.finish_load(task.seed.load, version, now);
            task.retry = Retry::default();
            state.seeds.end(task, now);
        }),
        Err(error) => {
            let type_ = format!("{} {}", resource.api_version, resource.kind);
            warn!(r#type = type_, %error, "cannot list");
            let (report, delay) = task.retry.assess(client, error).await;
            leader.update(|state, now| {
                let news = report.as_ref().map(|error| {
                    let trouble = Trouble { error, resource: Some(&resource), other_versions: &[] };
                    trouble::describe(&trouble, &type_, state.index.audience, now)
                });
                state.index.fail_seed(task.seed.load, news, now);
                state.seeds.end(task, after(now, signed(delay)));
            });
        }
    }
}
