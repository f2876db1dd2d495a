//! What a leader knows, and the work that follows from it. No I/O happens here.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    rc::Rc,
};

use jiff::{SignedDuration, Timestamp};

use super::{
    flux::Waker,
    inquiry::Inquiry,
    labels::MetricLabels,
    outbox::Outbox,
    planning::Planning,
    queue::WriteQueue,
    seeds::Seeds,
    settings::Settings,
    tracked::{Tracked, TrackedRule},
    write::WriteEvent,
};
use crate::{
    api::v1alpha1::AggregateStatus,
    cluster::{ManagedMetadata, Resource},
    fair::WorkQueue,
    health::Rulebook,
    index::{Index, Limits, Route, SourceId, SyncState},
    judging::{self, Judging},
    object::Object,
    plan::{AggregateKey, Tenant},
    rollup::{Headline, Stored, digest},
    time::{Alarms, signed},
};

/// What the metrics say of an aggregate.
pub struct Exported<'a> {
    pub key: &'a AggregateKey,
    pub generation: i64,
    /// The latest, even if it could not be written.
    pub status: &'a AggregateStatus,
    /// Nothing until this leader has rolled it up.
    pub headline: Option<&'a Headline>,
    /// The value of each of `--metric-labels`, once those of the namespaces are known.
    pub labels: Option<Vec<Option<Rc<str>>>>,
}

pub(super) enum Job {
    Judge(judging::QueuedVerdict),
    Review(AggregateKey),
}

/// A tenant's kinds of job share out the time too, so that bad news does not wait for its rules.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Lane {
    Judge,
    Review,
    /// Wording the statuses that are sent.
    Write,
}

pub struct State {
    pub(super) index: Index,
    pub(super) judging: Judging,
    pub(super) planning: Planning,
    pub(super) tracked: BTreeMap<AggregateKey, Box<Tracked>>,
    pub(super) rules: BTreeMap<String, TrackedRule>,
    pub(super) resources: HashMap<SourceId, Resource>,
    pub(super) work: WorkQueue<(Tenant, Lane), Job>,
    pub(super) writes: WriteQueue,
    pub(super) seeds: Seeds,
    pub(super) events: Outbox,
    pub(super) waker: Waker,
    wakes_flux: bool,
    pub(super) metric_labels: MetricLabels,
    pub(super) alarms: Alarms<AggregateKey>,
    pub(super) blind_grace: SignedDuration,
    pub(super) rules_sync: SyncState,
    aggregate_syncs: Vec<SyncState>,
    /// Whether each watch of our own kinds has had its first answer; the rules' is last.
    answered: Vec<bool>,
    /// Whether the shared rules have been listed, or are known to be absent.
    pub(super) knows_rules: bool,
    /// The aggregates that have a review in the work queue.
    awaiting_review: HashSet<AggregateKey>,
    pub(super) answer: Option<Box<AggregateStatus>>,
}

impl State {
    pub(super) fn new(settings: &Settings, aggregate_watches: usize, now: Timestamp) -> Self {
        let per_namespace = !settings.namespaces.is_empty();
        Self {
            index: Index::new(Rulebook::default(), per_namespace, settings.index_limits),
            judging: Judging::new(settings.judging_limits),
            tracked: BTreeMap::new(),
            rules: BTreeMap::new(),
            resources: HashMap::new(),
            work: WorkQueue::default(),
            writes: WriteQueue::default(),
            seeds: Seeds::default(),
            events: Outbox::default(),
            waker: Waker::default(),
            wakes_flux: settings.wake_flux,
            metric_labels: MetricLabels::new(settings.metric_labels.clone()),
            alarms: Alarms::default(),
            blind_grace: signed(settings.blind_grace),
            rules_sync: SyncState::syncing(now),
            aggregate_syncs: vec![SyncState::syncing(now); aggregate_watches],
            knows_rules: false,
            answered: vec![false; aggregate_watches + 1],
            planning: Planning::default(),
            awaiting_review: HashSet::new(),
            answer: None,
        }
    }

    pub(super) fn has_started(&self) -> bool {
        self.answered.iter().all(|&answered| answered)
    }

    pub(super) fn sees_aggregates(&self) -> bool {
        self.has_started() && !self.aggregate_syncs.iter().any(SyncState::is_troubled)
    }

    pub(super) fn set_aggregates_sync(&mut self, slot: usize, news: SyncState) {
        self.answered[slot] |= !news.is_syncing();
        self.aggregate_syncs[slot].update(news);
    }

    pub(super) fn set_rules_sync(&mut self, news: SyncState, now: Timestamp) {
        self.answered[self.aggregate_syncs.len()] |= !news.is_syncing();
        self.knows_rules |= news == SyncState::Synced;
        if self.rules_sync.update(news) {
            for key in Vec::from_iter(self.tracked.keys().cloned()) {
                self.ask_review(key, now);
            }
        }
    }

    /// Takes in an aggregate as the API server has it.
    pub(super) fn observe(&mut self, key: AggregateKey, object: &Object<'_>, now: Timestamp) {
        let (uid, version) = (object.meta("uid"), object.resource_version().unwrap_or_default());
        let spec = (object.generation().unwrap_or_default(), Some(digest(object.raw("spec"))));
        let status: AggregateStatus = object.decode("status").unwrap_or_default();
        let stored = Stored::of(&status);
        let tracked = self.tracked.entry(key.clone()).or_default();
        if *tracked.uid != uid {
            **tracked = Tracked { uid: uid.into(), generation: -1, ..Tracked::default() };
            self.waker.forget(&key);
        }
        if tracked.write.has_sent(&stored) {
            if let Some((phase, message)) = self.events.announce(&key, tracked, &status, now) {
                self.waker.announce(&key, phase, message);
            }
        } else if stored != tracked.stored {
            // Whoever wrote this may have seen something that our watches have not.
            self.index.invalidate(&key);
        }
        tracked.metadata = ManagedMetadata::of(object);
        tracked.labels = self.metric_labels.read(object);
        if self.wakes_flux {
            self.waker.observe(&key, object, status.phase);
        }
        if version != tracked.version {
            tracked.write.step(WriteEvent::Observed, now);
        }
        let is_new_spec = spec != (tracked.generation, tracked.spec_digest);
        (tracked.generation, tracked.spec_digest) = spec;
        (tracked.version, tracked.stored) = (version, stored);
        if is_new_spec {
            self.plan(&key, object, now);
            self.index.recall(&key, &status, now);
        }
        self.ask_review(key, now);
    }

    pub(super) fn forget(&mut self, key: &AggregateKey, now: Timestamp) {
        self.tracked.remove(key);
        self.planning.forget(key);
        self.waker.forget(key);
        self.index.remove_aggregate(key, now);
        self.alarms.set(key, None);
    }

    /// Judges an object that the index has routed, or queues that. Tells whether a verdict waits.
    pub(super) fn judge(
        &mut self,
        route: Option<Route>,
        object: &Object<'_>,
        now: Timestamp,
    ) -> bool {
        let Some(route) = route else { return false };
        for (tenant, job) in self.judging.judge(&mut self.index, &route, object, now) {
            self.work.push((tenant, Lane::Judge), Job::Judge(job), now);
        }
        route.selections.iter().any(|&id| self.index.awaits_verdict(id, &route.key))
    }

    pub(super) fn ask_review(&mut self, key: AggregateKey, now: Timestamp) {
        if self.awaiting_review.insert(key.clone()) {
            self.work.push((key.tenant().clone(), Lane::Review), Job::Review(key), now);
        }
    }

    /// Queues a review of each aggregate that a change or a timer may have affected.
    pub(super) fn queue_reviews(&mut self, now: Timestamp) {
        self.index.take_dirty().into_iter().for_each(|key| self.ask_review(key, now));
        while let Some(key) = self.alarms.pop_due(now) {
            self.ask_review(key, now);
        }
    }

    pub(super) fn run(&mut self, job: Job, now: Timestamp) {
        match job {
            Job::Judge(job) => self.judging.run(&mut self.index, &job, now),
            Job::Review(key) => {
                self.awaiting_review.remove(&key);
                self.review(&key, now);
            }
        }
    }

    pub fn aggregates(&self) -> impl ExactSizeIterator<Item = Exported<'_>> {
        self.tracked.iter().map(|(key, tracked)| Exported {
            key,
            generation: tracked.generation,
            status: &tracked.write.wanted().unwrap_or(&tracked.stored).outline,
            headline: tracked.headline.as_ref(),
            labels: self.metric_labels.merged(&tracked.labels, &key.namespace),
        })
    }

    /// That of every watch, and of discovery while it fails.
    pub fn sync_states(&self) -> impl Iterator<Item = &SyncState> {
        let children = self.index.sources().map(|(_, source)| &source.sync);
        children
            .chain(&self.aggregate_syncs)
            .chain([&self.rules_sync])
            .chain(self.index.discovery_trouble())
    }

    pub fn has_synced_aggregates(&self) -> bool {
        self.aggregate_syncs.iter().all(|sync| *sync == SyncState::Synced)
    }

    pub fn queue_depth(&self) -> usize {
        self.writes.len()
    }

    pub fn member_count(&self) -> usize {
        self.index.member_count()
    }

    /// Serves this aggregate alone, with no watch on our own kinds.
    pub(super) fn begin_inquiry(&mut self, inquiry: &Inquiry, limits: Limits, now: Timestamp) {
        self.index = inquiry.index(limits, now);
        self.tracked.insert(Inquiry::key(), Tracked { generation: 1, ..Tracked::default() }.into());
        self.set_rules_sync(SyncState::Synced, now);
    }

    /// The latest status of an inquiry.
    pub fn answer(&self) -> Option<&AggregateStatus> {
        self.answer.as_deref()
    }
}
