//! Follows the ClusterStatusRules, and writes their status.

use std::{rc::Rc, time::Duration};

use http::StatusCode;
use jiff::Timestamp;
use tokio::time::timeout;
use tracing::warn;

use super::{
    discovery::Reader,
    leader::Leader,
    planner,
    relist::{Change, Relist},
    state::State,
    tracked::TrackedRule,
    trouble::Reporter,
};
use crate::{
    api::{self, RuleStatus, v1alpha1::ClusterStatusRule},
    cluster::{self, Backoff, LOOK_EVERY, ManagedMetadata, Query, Resource, Signal, Watch},
    health::Type,
    index::SyncState,
    object::Object,
    plan::RuleSource,
    rollup::digest,
};

/// How often to look whether the kinds that rules are for have come or gone.
const KINDS_POLL: Duration = Duration::from_secs(10);

pub async fn watch(leader: Rc<Leader>) {
    let settings = &leader.operator.settings;
    let watch = Watch {
        api_version: api::API_VERSION,
        kind: api::RULE_KIND,
        query: Query::default(),
        reads_schema: false,
        timeout: settings.watch_timeout,
        tenant: api::RULE_KIND,
    };
    let mut reporter = Reporter::new(watch.api_version, watch.kind);
    reporter.is_optional = !settings.namespaces.is_empty();
    let (mut relist, mut is_absent) = (Relist::new(|rule| rule.name().into_owned()), false);
    let known = || {
        let rules = &leader.state.borrow().rules;
        rules.iter().map(|(name, rule)| (name.clone(), rule.version)).collect()
    };
    let sink = async |signal: Signal<'_>| {
        for change in relist.changes(&signal, known) {
            match change {
                Change::Listed { object, .. } | Change::Changed { object, .. } => {
                    observe(&leader, object).await;
                }
                Change::Gone { key, .. } => leader.update(|state, now| forget(state, &key, now)),
            }
        }
        leader.update(|state, now| {
            match reporter.news(&signal, now) {
                Some(SyncState::Syncing { .. }) if is_absent => {}
                Some(news) => {
                    // With Roles only, or without the CRD, there are no shared rules to miss.
                    let is_confined =
                        matches!(news, SyncState::Forbidden(_)) && !settings.namespaces.is_empty();
                    is_absent = is_confined || matches!(news, SyncState::KindNotFound(_));
                    state.set_rules_sync(if is_absent { SyncState::Synced } else { news }, now);
                }
                None => {}
            }
            state.knows_rules |= matches!(signal, Signal::ListEnded(_));
        });
        leader.rules_changed.notify_one();
    };
    match cluster::follow(&leader.operator.client, &watch, sink).await {}
}

async fn observe(leader: &Leader, object: &Object<'_>) {
    let name = object.name();
    let rule = TrackedRule {
        uid: object.meta("uid").into(),
        generation: object.generation().unwrap_or_default(),
        spec_digest: digest(object.raw("spec")),
        version: object.resource_version().unwrap_or_default(),
        metadata: ManagedMetadata::of(object),
        status: object.decode("status").unwrap_or_default(),
    };
    let is_same =
        |known: &TrackedRule| (&known.uid, known.spec_digest) == (&rule.uid, rule.spec_digest);
    let is_known = leader.state.borrow().rules.get(&*name).is_some_and(is_same);
    if !is_known {
        let source = RuleSource::read(object);
        let shared = planner::compile(source.bytes(), || source.compile()).await;
        leader.update(|state, now| state.index.change_rules(|book| book.insert(shared), now));
    }
    leader.state.borrow_mut().rules.insert(name.into(), rule);
}

fn forget(state: &mut State, name: &str, now: Timestamp) {
    state.rules.remove(name);
    state.index.change_rules(|rulebook| rulebook.remove(name), now);
}

/// The rules whose stored status is not the one that they should have.
fn outdated(
    state: &State,
    installed: Option<&[Type]>,
    now: Timestamp,
) -> Vec<(String, u64, ManagedMetadata, RuleStatus)> {
    let rules = state.rules.iter().filter(|_| state.rules_sync == SyncState::Synced);
    let compare = |(name, rule): (&String, &TrackedRule)| {
        let status =
            state.index.rulebook().status_of(name, rule.generation, &rule.status, installed, now);
        (status != rule.status).then(|| (name.clone(), rule.version, rule.metadata.clone(), status))
    };
    rules.filter_map(compare).collect()
}

/// Every shard computes the same status, so it does not matter which writes first.
pub async fn report(leader: Rc<Leader>) {
    let (operator, resource) = (&leader.operator, Resource::of::<ClusterStatusRule>(false));
    let (mut backoff, mut reader, mut installed) = (Backoff::default(), Reader::default(), None);
    loop {
        let _ = timeout(KINDS_POLL, leader.rules_changed.notified()).await;
        if leader.state.borrow().rules.is_empty() {
            continue;
        }
        // Only a warning rests on this, so no status waits long for it.
        if let Ok(Ok(Some(catalog))) = timeout(LOOK_EVERY, reader.read(&operator.client)).await {
            installed = Some(Vec::from_iter(catalog.kinds().map(|kind| kind.preferred().clone())));
        }
        let outdated = outdated(&leader.state.borrow(), installed.as_deref(), operator.now());
        for (name, version, metadata, status) in
            outdated.into_iter().take_while(|_| operator.leadership.is_valid())
        {
            let outcome = operator
                .client
                .put_status(&resource, ("", &name), (version, &metadata), &status)
                .await;
            operator.stats.count_write(&outcome);
            match outcome {
                Ok(written) => {
                    backoff = Backoff::default();
                    if let Some(rule) = leader
                        .state
                        .borrow_mut()
                        .rules
                        .get_mut(&name)
                        .filter(|rule| rule.version == version)
                    {
                        (rule.version, rule.status) = (written, status);
                    }
                }
                // The watch will bring the change that caused this.
                Err(error) if error.is(StatusCode::CONFLICT) => {}
                Err(error) => {
                    warn!(rule = name, %error, "cannot write the status");
                    tokio::time::sleep(backoff.after(&error)).await;
                    leader.rules_changed.notify_one();
                }
            }
        }
    }
}
