//! Objects in, statuses out. The engine is synchronous, does no I/O, and is told the time.
//!
//! ```text
//! a Pod ──> informers ──> related objects ──┐
//!               │                           v
//! a member ─────┴──> evaluator ──────> aggregates ──> status
//! ```
//!
//! The informers say whom an object concerns. The evaluator gives a member its own verdict, and its
//! aggregate makes the final one in the light of related objects. Calls run one way, from aggregates to
//! related objects to informers. News runs the other way only through [`Engine`].

mod aggregate;
mod evaluator;
mod freshness;
mod informers;
mod interest;
mod keys;
mod related;
#[cfg(test)]
mod replay;
mod settings;
mod shards;
mod standing;
pub mod status;
mod sync;
#[cfg(test)]
mod tests;
mod verdict;
mod viewers;

use std::{
    collections::{BTreeMap, BTreeSet},
    mem::take,
    rc::Rc,
};

use jiff::Timestamp;

use self::{
    aggregate::{Aggregate, Aggregates, Env, Spec},
    evaluator::{Backlog, Question, evaluate},
    informers::{Arrival, Informer, News},
    keys::{MemberKey, SubscriptionId},
    related::{Notices, Related},
    shards::Shards,
    status::{Decided, Decision, Outline, Stored},
    viewers::Viewers,
};
pub use self::{
    aggregate::{AggregateView, Branch, Entries, Past},
    evaluator::QueuedVerdict,
    freshness::Doubt,
    informers::{Informers, ListGroup, Relist, Scope, Shape},
    keys::{InformerId, ListId},
    related::InHand,
    settings::{Audience, MemoryLimit, Settings},
    sync::SyncState,
    verdict::{Circumstances, Explanation, final_verdict},
};
use crate::{
    api::{AggregateStatus, LeaseReference, SeenKind},
    catalog::{Catalog, Permissions},
    health::{Rulebook, SharedRules},
    object::Object,
    plan::{AggregateKey, Filter, Plan, Refusal, Tenant},
};

/// A consistent LIST to send for some of an informer's subscriptions.
pub struct ListRequest {
    pub id: ListId,
    /// Whom it serves and where it looks. Nothing if it serves everyone, everywhere.
    pub group: Option<ListGroup>,
    /// What the API server may filter by.
    pub filter: Option<Filter>,
}

/// What became of an object.
#[derive(Clone, Copy, PartialEq)]
pub enum Applied {
    /// It is no member.
    Ignored,
    Judged,
    /// Some verdict on it waits in the backlog.
    Queued,
}

pub struct Engine {
    aggregates: Aggregates,
    env: Env,
    /// How well the shared rules are seen, on which every verdict depends.
    rules_sync: SyncState,
    backlog: Backlog,
    /// The new jobs of the backlog, and the count of what could not be evaluated, until someone takes them.
    jobs: Vec<(Tenant, QueuedVerdict)>,
    rule_errors: u64,
}

impl Engine {
    pub fn new(settings: Settings, rulebook: Rulebook, now: Timestamp) -> Self {
        let (shards, shared_rules, recent_verdicts, recent_rules) = Default::default();
        let (mut informers, memory) = (Informers::default(), settings.memory);
        informers.set_now(now);
        let related = Related::new(settings.is_per_namespace, memory.for_related_objects());
        let viewers = Viewers::new(settings.viewable_kinds.clone());
        Self {
            aggregates: Aggregates::new(memory),
            backlog: Backlog::new(settings.backlog_bytes.min(memory.for_details() / 4)),
            env: Env {
                settings,
                informers,
                related,
                viewers,
                shards,
                rulebook,
                shared_rules,
                recent_verdicts,
                recent_rules,
            },
            rules_sync: SyncState::Synced,
            jobs: Vec::new(),
            rule_errors: 0,
        }
    }

    /// All that follows happens at this time.
    pub fn set_time(&mut self, now: Timestamp) {
        self.env.informers.set_now(now);
    }

    pub fn now(&self) -> Timestamp {
        self.env.now()
    }

    pub fn audience(&self) -> Audience {
        self.env.settings.audience
    }

    pub fn informers(&self) -> &Informers {
        &self.env.informers
    }

    pub fn rulebook(&self) -> &Rulebook {
        &self.env.rulebook
    }

    pub fn rules_sync(&self) -> &SyncState {
        &self.rules_sync
    }

    pub fn member_count(&self) -> usize {
        let selections = self.aggregates.iter().flat_map(|aggregate| aggregate.selections());
        selections.map(|selection| selection.members().len()).sum()
    }

    // What users have asked for.

    /// Starts a generation from nothing: it inherits no member from the one before.
    pub fn set_aggregate(
        &mut self,
        key: &AggregateKey,
        generation: i64,
        plan: Result<Plan, Refusal>,
    ) {
        let spec = plan.map_or_else(Spec::Refused, Spec::Planned);
        self.aggregates.set(key, generation, spec, &mut self.env);
    }

    /// Starts a generation whose plan will come later. Until then the one before keeps its watches.
    pub fn await_plan(&mut self, key: &AggregateKey, generation: i64) {
        let wait = |known: &mut Aggregate, env: &mut Env| known.await_plan(generation, env.now());
        if self.aggregates.change(key, &mut self.env, wait).is_none() {
            self.aggregates.set(key, generation, Spec::Compiling(self.now()), &mut self.env);
        }
    }

    /// Takes in what a stored status remembers of this generation. Call it when the generation starts.
    pub fn recall(&mut self, key: &AggregateKey, past: Past<'_>) {
        self.aggregates.recall(key, past, &mut self.env);
        self.aggregates
            .change(key, &mut self.env, |one, _| one.presume_current(|_| past.was_ready));
    }

    pub fn remove_aggregate(&mut self, key: &AggregateKey) {
        self.aggregates.remove(key, &mut self.env);
    }

    /// Replaces a ClusterStatusRule, or removes it. The selections that are now judged differently are read again.
    pub fn set_shared_rules(&mut self, name: &str, new: Option<SharedRules>) {
        let old = self.env.rulebook.get(name).cloned();
        let both = [old, new.as_ref().map(|new| new.rules.clone())];
        self.env.rulebook.remove(name);
        new.into_iter().for_each(|new| self.env.rulebook.insert(new));
        self.env.shared_rules.clear();
        let is_concerned = |one: &Informer| {
            both.iter().flatten().any(|rules| rules.has_rule_for(&one.scope().type_))
        };
        self.tell_all(is_concerned, News::NewRules);
    }

    /// Whether the rules of the ClusterRole `view` are needed.
    pub fn needs_view_role(&self) -> bool {
        self.env.viewers.is_role_wanted()
    }

    pub fn set_view_role(&mut self, role: Permissions) {
        let readable = |Env { informers, viewers, .. }: &Env| {
            let can_read =
                |one: &Informer| viewers.can_read(&one.scope().type_, &one.shape()?.plural);
            Vec::from_iter(informers.iter().map(|(id, one)| (id, can_read(one))))
        };
        let before = readable(&self.env);
        self.env.viewers.set_role(role);
        let changed = readable(&self.env).into_iter().zip(before).filter(|(new, old)| new != old);
        let informers = changed.filter_map(|((id, _), _)| self.env.informers.get(id));
        self.tell(&Vec::from_iter(informers.flat_map(Informer::subscriptions)), News::NewViewers);
    }

    /// The other operators whose statuses are members.
    pub fn shards(&self) -> &Shards {
        &self.env.shards
    }

    /// Takes in whether one of those runs. Nothing stands for a change of its leader.
    pub fn set_shard(&mut self, lease: &LeaseReference, is_running: Option<bool>) {
        if self.env.shards.set(lease, is_running) {
            self.tell_all(|one| one.scope().type_.aggregate_kind().is_some(), News::Outdated);
        }
    }

    pub fn set_rules_sync(&mut self, news: SyncState) {
        if self.rules_sync.update(news) {
            self.keys().iter().for_each(|key| self.aggregates.mark_dirty(key));
        }
    }

    fn keys(&self) -> Vec<AggregateKey> {
        self.aggregates.iter().map(|aggregate| aggregate.key().clone()).collect()
    }

    // What the cluster shows.

    /// Whether an informer has come or gone, or a denied one has a new subscriber, since the last call.
    pub fn take_informers_changed(&mut self) -> bool {
        self.env.informers.take_changed()
    }

    pub fn set_sync(&mut self, id: InformerId, sync: SyncState) {
        let (subscriptions, news) = self.env.informers.set_sync(id, sync).unwrap_or_default();
        news.into_iter().for_each(|news| self.tell(&subscriptions, news));
    }

    /// A new shape voids all that was known of the type.
    pub fn set_shape(&mut self, id: InformerId, shape: Shape) {
        let reshaped = self.env.informers.set_shape(id, shape);
        self.tell(&reshaped, News::Reset);
    }

    /// Has a subscription wait for [`Self::set_grants`] before it takes a cluster-wide watch for forbidden.
    pub fn look_for_grants(&mut self) {
        self.env.informers.set_looks_for_grants(true);
    }

    pub fn take_awaits_grants(&mut self) -> bool {
        self.env.informers.take_awaits_grants()
    }

    /// Takes in whether a Role allows a forbidden informer's kind in some namespaces. Where one does, that
    /// namespace gets a watch of its own.
    pub fn set_grants(&mut self, informer: InformerId, grants: &BTreeMap<Rc<str>, bool>) {
        let informers = &mut self.env.informers;
        let ungranted = grants
            .iter()
            .filter(|(name, is_granted)| !**is_granted && informers.note_ungranted(informer, name));
        let news = BTreeSet::from_iter(ungranted.map(|(name, _)| name));
        for id in
            Vec::from_iter(informers.get(informer).into_iter().flat_map(Informer::subscriptions))
        {
            let Some(namespace) = self.env.informers.confinement(id).cloned() else { continue };
            let is_granted = grants.get(&namespace) == Some(&true);
            if is_granted {
                self.env.informers.narrow(id, namespace);
                self.tell(&[id], News::Reset);
            } else if !news.contains(&namespace) {
                continue;
            }
            self.tell(&[id], News::Sync { is_doubtful: true, has_denial_changed: true });
        }
    }

    /// Call just before an informer's own LIST.
    pub fn begin_relist(&mut self, id: InformerId, shape: Shape) -> Option<ListId> {
        self.set_sync(id, SyncState::syncing(self.now()));
        self.set_shape(id, shape);
        let (list, subscriptions) = self.env.informers.begin_relist(id)?;
        self.tell(&subscriptions, News::ListBegan { is_filtered: false });
        Some(list)
    }

    /// Call just before a LIST for a group that waits.
    pub fn begin_list(&mut self, id: InformerId, group: &ListGroup) -> Option<ListRequest> {
        let (id, subscriptions, is_for_all) = self.env.informers.begin_list(id, group)?;
        let mut filters = subscriptions
            .iter()
            .map(|&id| self.aggregates.selection(id, &self.env)?.1.list_filter());
        let filter = filters.next().filter(|first| filters.all(|other| other == *first)).flatten();
        let is_filtered = matches!(&filter, Some(Filter::Labels(labels)) if !labels.is_empty());
        self.tell(&subscriptions, News::ListBegan { is_filtered });
        Some(ListRequest { id, group: (!is_for_all).then(|| group.clone()), filter })
    }

    pub fn end_list(&mut self, id: ListId, version: Option<u64>) {
        let Some((subscriptions, listed, was_watched)) = self.env.informers.end_list(id, version)
        else {
            return;
        };
        for subscription in subscriptions {
            if self.env.informers.is_filled_by(subscription, id) {
                self.tell(&[subscription], News::ListEnded { listed: &listed, was_watched });
            }
        }
    }

    /// With no trouble, it is only tried again.
    pub fn fail_list(&mut self, id: ListId, trouble: Option<&SyncState>) {
        let subscriptions = self.env.informers.fail_list(id, trouble);
        trouble.inspect(|_| self.tell(&subscriptions, News::ListFailed));
    }

    pub fn apply_item(&mut self, id: ListId, object: &Object<'_>) -> Applied {
        let arrival = self.env.informers.route_item(id, object);
        arrival.and_then(|arrival| self.apply(&arrival, object)).unwrap_or(Applied::Ignored)
    }

    pub fn apply_event(&mut self, id: InformerId, object: &Object<'_>, is_deleted: bool) {
        let arrival = self.env.informers.route_event(id, object, is_deleted);
        arrival.and_then(|arrival| self.apply(&arrival, object));
    }

    fn apply(&mut self, arrival: &Arrival, object: &Object<'_>) -> Option<Applied> {
        let notices = self.env.related.apply(arrival, object, &mut self.env.informers);
        self.notify(notices);
        let env = &mut self.env;
        let scope = env.informers.get(arrival.informer)?.scope();
        let has_expired = evaluator::is_removed_by_ttl(&scope.type_, object);
        let is_aggregate = scope.type_.aggregate_kind().is_some();
        let (key, waiting) = self.aggregates.apply(arrival, object, env)?;
        let lease = is_aggregate.then(|| shards::lease_of(object)).flatten();
        if let Some(lease) = lease.filter(|lease| Some(lease) != env.settings.lease.as_ref()) {
            env.shards.note(lease, env.informers.now());
        }
        let json = has_expired.then(|| object.to_json());
        let mut undeleted = json.as_deref().and_then(|json| Object::parse(json).ok());
        undeleted.iter_mut().for_each(Object::forget_deletion);
        let object = undeleted.as_ref().unwrap_or(object);

        let (mut copies, mut applied) = (Vec::new(), Applied::Judged);
        for id in self.judge(waiting, (&key, object), self.env.settings.allowance) {
            let Some(question) = self.question(id, &key) else { continue };
            let (tenant, job) =
                (question.tenant.clone(), QueuedVerdict { selection: id, key: key.clone() });
            let copy = self.backlog.save(&tenant, object, &mut copies);
            let is_saved = copy.is_some();
            self.aggregates.change_member((id, &key), &mut self.env, |one, cx| {
                one.query().defer(is_saved, cx)
            });
            if self.backlog.insert(&tenant, &job, copy, self.now()) {
                self.jobs.push((tenant, job));
            }
            applied = Applied::Queued;
        }
        Some(applied)
    }

    /// Gives an object its verdict in the selections where it waits for one. Gives back those whose
    /// tenant has used up the allowance.
    fn judge(
        &mut self,
        mut ids: Vec<SubscriptionId>,
        (key, object): (&MemberKey, &Object<'_>),
        allowance: usize,
    ) -> Vec<SubscriptionId> {
        let mut questions = Vec::with_capacity(ids.len());
        ids.retain(|&id| self.question(id, key).map(|one| questions.push(one)).is_some());
        let Some(informer) = ids.first().map(|&id| self.env.informers.of(id)) else { return ids };
        let (readings, errors) = evaluate((informer, object), &questions, allowance, self.now());
        self.rule_errors += errors;
        let mut readings = readings.into_iter();
        ids.retain(|&id| {
            let Some(reading) = readings.next().flatten() else { return true };
            let env = &mut self.env;
            self.aggregates
                .change_member((id, key), env, |one, cx| one.set_reading(key, reading, cx));
            false
        });
        ids
    }

    fn question<'a>(&'a self, id: SubscriptionId, key: &'a MemberKey) -> Option<Question<'a>> {
        let (aggregate, selection) = self.aggregates.selection(id, &self.env)?;
        selection.question(key, (aggregate.key(), aggregate.memory()), &self.env)
    }

    fn tell_all(&mut self, is_concerned: impl Fn(&Informer) -> bool, news: News<'_>) {
        let informers =
            self.env.informers.iter().map(|(_, one)| one).filter(|one| is_concerned(one));
        self.tell(&Vec::from_iter(informers.flat_map(Informer::subscriptions)), news);
    }

    fn tell(&mut self, subscriptions: &[SubscriptionId], news: News<'_>) {
        for &id in subscriptions {
            let env = &mut self.env;
            let Some(subscriber) = env.informers.subscriber(id) else { continue };
            if subscriber.entry.is_some() {
                self.aggregates.hear(id, news, env);
            } else {
                let notices = env.related.hear(id, news, &mut env.informers);
                self.notify(notices);
            }
        }
    }

    fn notify(&mut self, notices: Notices) {
        for (dependent, store, change) in notices {
            let member = (dependent.selection, &dependent.key);
            self.aggregates.change_member(member, &mut self.env, |one, cx| {
                one.hear((&dependent, store, change), cx)
            });
        }
    }

    /// Call just before the cluster's kinds are read. Tells whether anything needs them.
    pub fn begin_discovery(&mut self) -> bool {
        self.env.informers.discovery_mut().begin_read()
    }

    /// The kinds in which aggregates have had members, and which a catalog lacks though their servers answer.
    pub fn vanished_kinds(&self, new: Option<&Catalog>) -> BTreeSet<SeenKind> {
        let Some(catalog) = new.or(self.env.informers.discovery().catalog()) else {
            return BTreeSet::new();
        };
        let seen = self.aggregates.iter().flat_map(|aggregate| aggregate.memory().seen_kinds());
        let has_vanished = |kind: &&SeenKind| {
            catalog.get(kind.group_kind()).is_none() && !catalog.is_silent(kind.group_kind().0)
        };
        seen.filter(has_vanished).cloned().collect()
    }

    /// Ends that read, with the catalog unless it is known not to have changed, and with those of the
    /// vanished kinds whose CRDs have been deleted.
    pub fn end_discovery(
        &mut self,
        outcome: Result<Option<Catalog>, String>,
        deleted: &BTreeSet<SeenKind>,
    ) {
        for key in if deleted.is_empty() { Vec::new() } else { self.keys() } {
            self.aggregates.change(&key, &mut self.env, |one, _| one.forget_kinds(deleted));
        }
        let now = self.now();
        let (discovery, has_failed) = (self.env.informers.discovery_mut(), outcome.is_err());
        let (has_changed, concerned) = match outcome {
            Ok(catalog) => discovery.end_read(catalog, !deleted.is_empty()),
            Err(why) => (false, discovery.fail_read(SyncState::stale(now, &why))),
        };
        self.env.informers.note_outages();
        for key in concerned {
            self.aggregates.change(&key, &mut self.env, |one, env| {
                has_failed.then(|| one.doubt(Doubt::WatchFailed, env.now()));
                has_changed.then(|| one.change_entries(env, |entry, _| entry.note_new_catalog()));
            });
            self.aggregates.mark_dirty(&key);
        }
    }

    /// Closes what is no longer needed. Call it about once a second.
    pub fn tidy(&mut self) {
        let notices = self.env.related.tidy(&mut self.env.informers);
        self.notify(notices);
        self.env.recent_rules.retain(|_, rules| rules.strong_count() > 0);
        self.env.shared_rules.retain(|type_, _| self.env.recent_rules.contains_key(type_));
        if self.env.settings.adapts_scopes() {
            let moved = self.env.informers.merge();
            self.tell(&moved, News::Moved);
        }
    }

    // The backlog of costly verdicts.

    pub fn take_jobs(&mut self) -> Vec<(Tenant, QueuedVerdict)> {
        take(&mut self.jobs)
    }

    pub fn take_rule_errors(&mut self) -> u64 {
        take(&mut self.rule_errors)
    }

    /// Whether a LIST that only this tenant waits for should pause, and leave room for events.
    pub fn is_congested(&self, tenant: &Tenant) -> bool {
        self.backlog.is_congested(tenant)
    }

    /// Makes one verdict from the backlog, on the latest version of the object.
    pub fn run_job(&mut self, job: &QueuedVerdict) -> Option<()> {
        let ((saved, queued_at), id, key) = (self.backlog.remove(job)?, job.selection, &job.key);
        self.question(id, key)?;
        let lag = self.env.informers[id].lag_mut();
        lag.set_backlog(lag.backlog().map(|since| since.max(queued_at)));
        self.judge(vec![id], (key, &saved.object()), usize::MAX);
        Some(())
    }

    // Statuses.

    /// The aggregates whose status may have changed since the last call.
    pub fn take_dirty(&mut self) -> BTreeSet<AggregateKey> {
        self.aggregates.take_dirty()
    }

    /// Does the work that has fallen due for an aggregate. Call it before [`Self::view`].
    pub fn catch_up(&mut self, key: &AggregateKey) {
        self.aggregates.catch_up(key, &mut self.env);
    }

    pub fn view(&self, key: &AggregateKey) -> Option<AggregateView<'_>> {
        Some(self.aggregates.get(key)?.view(&self.rules_sync, &self.env))
    }

    /// Each member that has been searched, with its parts.
    pub fn branches(&self, key: &AggregateKey) -> Vec<Rc<Branch>> {
        self.aggregates.get(key).map_or(Vec::new(), |aggregate| aggregate.branches(&self.env))
    }

    /// Gives one aggregate, or all, a reason to distrust what its watches have shown.
    pub fn doubt(&mut self, key: Option<&AggregateKey>, doubt: Doubt) {
        for key in key.map_or_else(|| self.keys(), |key| vec![key.clone()]) {
            self.aggregates.change(&key, &mut self.env, |one, env| one.doubt(doubt, env.now()));
        }
    }

    /// Does the work that has fallen due for an aggregate, and decides its status. If it should have
    /// one, `publish` is given the outline. Tells when to call this again even if nothing happens.
    ///
    /// `may_be_ready` says that a Ready was sent whose answer was lost, so that `stored` may be wrong.
    pub fn reconcile(
        &mut self,
        key: &AggregateKey,
        (stored, may_be_ready): (&Stored, bool),
        publish: impl FnOnce(&AggregateView<'_>, Outline),
    ) -> Option<Timestamp> {
        let was_ready = |generation| stored.is_ready_at(generation);
        self.aggregates.change(key, &mut self.env, |one, _| one.presume_current(was_ready));
        self.catch_up(key);
        if self.aggregates.get(key)?.memory().tracks().has_members() && self.view(key)?.is_whole() {
            self.aggregates.change(key, &mut self.env, |one, _| one.tracks_mut().forget_members());
        }
        let view = self.view(key)?;
        let Decided { decision, wake, entries } = status::decide(&view, stored, may_be_ready);
        let needs_read = decision == Decision::ReadAfresh;
        if let Decision::Publish(outline) = decision {
            publish(&view, outline);
        }
        if let Some(entries) = entries {
            self.aggregates
                .change(key, &mut self.env, |one, _| one.tracks_mut().set_entries(entries));
        }
        needs_read.then(|| self.read_afresh(key));
        wake
    }

    fn read_afresh(&mut self, key: &AggregateKey) {
        self.aggregates.change(key, &mut self.env, |one, env| one.read_afresh(env));
    }

    /// The status for objects that were read once, where no watch can be behind another and no time passes.
    pub fn status_at_once(&mut self, key: &AggregateKey) -> Option<AggregateStatus> {
        self.aggregates.change(key, &mut self.env, |one, env| one.assume_consistent(env.now()));
        status::at_once(&self.view(key)?)
    }
}
