//! Follows the ClusterStatusRules, and writes their status.

use std::{cell::RefCell, collections::BTreeMap, mem::take, rc::Rc, time::Duration};

use http::StatusCode;
use tokio::{sync::Notify, time::timeout};
use tracing::warn;

use super::{leader::Leader, specs::compile};
use crate::{
    api::{self, ClusterStatusRule, RuleStatus},
    cluster::{
        self, Backoff, CatalogReader, LOOK_EVERY, ManagedMetadata, Query, Resource, Signal, Watch,
        put_status,
    },
    engine::{Audience, Relist, SyncState, status::digest},
    health::Type,
    object::Object,
    plan::RuleSource,
    runtime::Reporter,
};

/// How often to look whether the kinds that rules are for have come or gone.
const KINDS_POLL: Duration = Duration::from_secs(10);

/// A ClusterStatusRule as the API server has it.
#[derive(Clone)]
struct Tracked {
    /// Of its uid and its spec.
    digest: u64,
    generation: i64,
    version: u64,
    metadata: ManagedMetadata,
    status: RuleStatus,
}

#[derive(Default)]
pub struct Rules {
    tracked: RefCell<BTreeMap<String, Tracked>>,
    changed: Notify,
}

impl Rules {
    pub async fn watch(self: Rc<Self>, leader: Rc<Leader>) {
        let settings = &leader.shared().settings;
        let watch = Watch::of_own(api::RULE_KIND, Query::default(), settings.runtime.watch_timeout);
        let has_only_roles = !settings.namespaces.is_empty();
        let mut reporter = Reporter::new(&watch, Audience::Operator, has_only_roles);
        let (mut relist, mut is_absent) = (Relist::default(), false);
        let sink = async |signal: Signal<'_>| {
            match signal {
                Signal::Listing(_) => relist = Relist::default(),
                Signal::Item(object) => {
                    relist.note_item(&*object.name(), 0);
                    self.observe(&leader, object).await;
                }
                Signal::ListEnded(version) => {
                    let listed = take(&mut relist).end(version.unwrap_or_default());
                    self.forget(&leader, |name| listed.lacks(name, 0));
                    leader.note_rules(false, true);
                }
                Signal::Event { object, deleted: true } => {
                    self.forget(&leader, |name| object.name() == name)
                }
                Signal::Event { object, .. } => self.observe(&leader, object).await,
                _ => {}
            }
            leader.runtime().update(|engine| {
                let news = reporter.news(&signal, engine.now());
                let Some(news) = news.filter(|news| !(is_absent && news.is_syncing())) else {
                    return;
                };
                // With Roles only, or without the CRD, there are no shared rules to miss.
                is_absent = news.is_denied()
                    && (has_only_roles || matches!(news, SyncState::KindNotFound { .. }));
                let news = if is_absent { SyncState::Synced } else { news };
                leader.note_rules(!news.is_syncing(), news == SyncState::Synced);
                engine.set_rules_sync(news);
            });
            self.changed.notify_one();
        };
        match cluster::follow(&leader.shared().cluster, &watch, sink).await {}
    }

    async fn observe(&self, leader: &Leader, object: &Object<'_>) {
        let rule = Tracked {
            digest: digest((object.meta("uid"), object.raw("spec"))),
            generation: object.generation().unwrap_or_default(),
            version: object.resource_version().unwrap_or_default(),
            metadata: ManagedMetadata::of(object),
            status: object.decode("status").unwrap_or_default(),
        };
        if self.tracked.borrow().get(&*object.name()).map(|old| old.digest) != Some(rule.digest) {
            let source = RuleSource::read(object);
            let compiled = compile(source.bytes(), || source.compile()).await;
            leader
                .runtime()
                .update(|engine| engine.set_shared_rules(&object.name(), Some(compiled)));
        }
        self.tracked.borrow_mut().insert(object.name().into(), rule);
    }

    fn forget(&self, leader: &Leader, has_gone: impl Fn(&str) -> bool) {
        for (name, _) in self.tracked.borrow_mut().extract_if(.., |name, _| has_gone(name)) {
            leader.runtime().update(|engine| engine.set_shared_rules(&name, None));
        }
    }

    /// The rules whose stored status is not the one that they should have, each with that one.
    fn outdated(&self, leader: &Leader, installed: Option<&[Type]>) -> Vec<(String, Tracked)> {
        let (engine, now) = (leader.runtime().engine(), leader.runtime().now());
        let compare = |(name, rule): (&String, &Tracked)| {
            let status =
                engine.rulebook().status_of(name, rule.generation, &rule.status, installed, now);
            (status != rule.status).then(|| (name.clone(), Tracked { status, ..rule.clone() }))
        };
        let is_synced = *engine.rules_sync() == SyncState::Synced;
        self.tracked.borrow().iter().filter(|_| is_synced).filter_map(compare).collect()
    }

    /// Every shard computes the same status, so it does not matter which writes first.
    pub async fn report(self: Rc<Self>, leader: Rc<Leader>) {
        let (shared, resource) = (leader.shared(), Resource::of::<ClusterStatusRule>(false));
        let (mut backoff, mut reader, mut installed) =
            (Backoff::default(), CatalogReader::default(), None);
        loop {
            let _ = timeout(KINDS_POLL, self.changed.notified()).await;
            if self.tracked.borrow().is_empty() {
                continue;
            }
            // Only a warning rests on this, so no status waits long for it.
            if let Ok(Ok(Some(catalog))) = timeout(LOOK_EVERY, reader.read(&shared.cluster)).await {
                installed =
                    Some(Vec::from_iter(catalog.kinds().map(|kind| kind.preferred().clone())));
            }
            let outdated = self.outdated(&leader, installed.as_deref());
            for (name, rule) in outdated.into_iter().take_while(|_| shared.leadership.is_valid()) {
                let precondition = (rule.version, &rule.metadata);
                let outcome =
                    put_status(&shared.cluster, &resource, ("", &name), precondition, &rule.status)
                        .await;
                shared.stats.count_write(&outcome);
                match outcome {
                    Ok(version) => {
                        backoff = Backoff::default();
                        let tracked = &mut self.tracked.borrow_mut();
                        if let Some(known) =
                            tracked.get_mut(&name).filter(|known| known.version == rule.version)
                        {
                            *known = Tracked { version, ..rule };
                        }
                    }
                    // The watch will bring the change that caused this.
                    Err(error) if error.is(StatusCode::CONFLICT) => {}
                    Err(error) => {
                        warn!(rule = name, %error, "cannot write the status");
                        tokio::time::sleep(backoff.after(&error)).await;
                        self.changed.notify_one();
                    }
                }
            }
        }
    }
}
