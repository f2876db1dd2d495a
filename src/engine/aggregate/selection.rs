//! What one entry takes from one kind: its members as they join, get their verdicts and leave.

use std::{mem::take, rc::Rc};

use fieldwork::Fieldwork;
use jiff::{SignedDuration, Timestamp};

use super::{
    causes::Causes,
    changes::Changes,
    context::{Context, Env, doubt},
    departures::{Departures, Fate, forget_helm_release},
    diagnoses::{Diagnoses, Member},
    facts::Facts,
    held::{Held, Own},
    keeper::Keeper,
    members::Members,
    memory::Memory,
    query::Query,
    rechecks::Rechecks,
    record::{JobRecord, Keeping, Record},
    runs::Runs,
    scoping::{is_applier, tells_more_than_health},
    tombstone::{Loss, Missing, Tombstone, deleted, tombstone},
};
use crate::{
    api::{SeenAs, Status, limits},
    engine::{
        evaluator::{Awaited, Question, Reading, Run},
        freshness::Doubt,
        informers::{Arrival, Listed, Progress, ProgressEvent},
        interest::{Role, Wanted},
        keys::{MemberKey, split_key},
        related::{Change, Dependent, StoreId},
        standing::{self, Track},
        sync::SyncState,
        verdict::{Circumstances, Explanation, final_verdict, showing},
    },
    health::{Inventory, JobLife, Sign, Type, Verdict},
    plan::{AggregateKey, Entry, Filter, Namespaces},
    time::after,
};

/// Only the holders of a member between these two counts add to the wait before its news is written.
const FEW_HOLDERS: usize = 10;
const MANY_HOLDERS: usize = 510;
const CALM_PER_HOLDER: SignedDuration = SignedDuration::from_millis(20);

/// There is one for each kind under `'*'`, for each aggregate, so an empty one must be small.
#[derive(Fieldwork)]
pub struct Selection {
    #[field(get)]
    query: Query,
    #[field(get)]
    members: Members,
    facts: Option<Box<Facts>>,
    #[field(get)]
    diagnoses: Diagnoses,
    keeper: Keeper,
    departures: Option<Box<Departures>>,
    rechecks: Rechecks,
    changes: Changes,
}

impl Selection {
    /// It is empty, and has yet to be started.
    pub fn new(
        entry: &Rc<Entry>,
        (role, type_): (Role, Type),
        wanted: Wanted,
        cx: &mut Context<'_>,
    ) -> Self {
        let counts_by_namespace = role != Role::Namespaces
            && wanted.naming().is_some()
            && matches!(entry.namespaces, Namespaces::Matching(_));
        Self {
            query: Query::new(entry, (role, type_), wanted, cx),
            members: Members::new(counts_by_namespace, cx.owner.quota.meter_for(role)),
            facts: None,
            diagnoses: Diagnoses::default(),
            keeper: Keeper::default(),
            departures: None,
            rechecks: Rechecks::default(),
            changes: Changes::default(),
        }
    }

    pub fn inventories(&self) -> impl Iterator<Item = (&MemberKey, &Inventory)> {
        self.facts.iter().flat_map(|facts| facts.inventories())
    }

    pub fn runs(&self) -> Option<&Runs> {
        self.facts.as_ref().map(|facts| facts.runs())
    }

    pub fn list_filter(&self) -> Option<Filter> {
        self.query.list_filter(self.members.gone().next().is_some())
    }

    pub fn weight(&self) -> usize {
        self.members.weight() + self.facts.as_ref().map_or(0, |facts| facts.weight())
    }

    pub fn has_new_verdicts(&self) -> bool {
        self.changes.verdicts
    }

    pub fn take_changes(&mut self) -> Changes {
        take(&mut self.changes)
    }

    /// Whether it has shown all that other selections could follow from.
    pub fn has_answer(&self, env: &Env) -> bool {
        self.query.is_complete(env)
            || (env.informers[self.query.id()].has_been_complete()
                && self.inventories().next().is_none())
            || self.query.states(env).any(|state| state.is_troubled())
    }

    /// When it has work to do even if nothing happens.
    pub fn alarms(&self) -> [Option<Timestamp>; 3] {
        let departure = self.departures.as_ref().and_then(|all| all.next_due());
        [self.rechecks.next(), self.diagnoses.causes().and_then(Causes::next_due), departure]
    }

    /// Files it with its informer and has it listed, once the type's shape is known.
    pub fn start(&mut self, cx: &mut Context<'_>) {
        *cx.is_dirty = true;
        let informer = cx.env.informers.of(self.query.id());
        if cx.owner.is_overloaded {
            return;
        }
        if informer.shape().is_some() {
            cx.env.informers.clear(self.query.id());
            self.file(cx);
        } else if matches!(informer.sync(), SyncState::KindNotFound { .. }) {
            // Its members have gone with their kind.
            self.query.remembered(cx.memory, cx.env).iter().for_each(|key| self.inquire(key, cx));
        }
    }

    /// Takes it out of its informer's tables, and forgets its members.
    pub fn stop(&mut self, cx: &mut Context<'_>) {
        self.changes.selections |= self.facts.take().is_some();
        self.changes.causes |= self.query.role().is_for_causes();
        self.diagnoses.clear(&mut self.changes);
        (self.keeper, self.departures) = Default::default();
        self.members.tracks().for_each(|(key, track)| self.query.keep_track(key, track, cx));
        for key in self.members.take_all(cx.owner.quota.meter_for(self.query.role())).keys() {
            cx.env.informers.hold(self.query.id(), key, false);
        }
        self.query.clear(cx);
        self.rechecks.clear();
    }

    pub fn close(mut self, cx: &mut Context<'_>) -> Changes {
        self.stop(cx);
        cx.env.informers.unsubscribe(self.query.id());
        self.changes
    }

    fn file(&mut self, cx: &mut Context<'_>) {
        if !self.query.file(cx) {
            return;
        }
        // What is listed or remembered gets a place now, so that the LIST shows which of it is absent.
        let expected = match self.query.wanted().listed() {
            Some(listed) => listed.keys().cloned().collect(),
            None => self.query.remembered(cx.memory, cx.env),
        };
        self.query.set_needs_whole_list(!expected.is_empty());
        for key in expected {
            if cx.env.informers[self.query.id()].looks_in(split_key(&key).0) {
                let life =
                    self.query.record(&key, cx).and_then(|record| Some(record.job.as_ref()?.life));
                life.inspect(|life| self.facts_mut(cx).note_creation(&key, *life));
                if self.members.expect(&key) {
                    cx.env.informers.hold(self.query.id(), &key, true);
                }
            }
        }
        self.query.request_list(cx);
    }

    /// Takes in that the namespace's users have gained or lost the right to read its kind.
    pub fn review_disclosure(&mut self, cx: &mut Context<'_>) {
        if self.query.role().is_for_causes() {
            self.update_rules(cx);
        } else if tells_more_than_health(
            self.query.entry(),
            (self.query.role(), self.query.type_(cx.env)),
            cx.owner,
        ) {
            self.stop(cx);
            self.start(cx);
            doubt(cx, Doubt::WatchReplaced);
        }
    }

    /// Asks for a consistent read of it, and of the related objects that its verdicts rest on.
    pub fn read_afresh(&mut self, cx: &mut Context<'_>) {
        self.query.request_list(cx);
        self.diagnoses.request_lists(cx);
    }

    /// Has it listed again if a verdict that depends on the time is due.
    pub fn recheck(&mut self, cx: &mut Context<'_>) {
        self.diagnoses.tidy(cx.env);
        // A read that is under way ends first, or a slow one would never end.
        let is_due = self.rechecks.next().is_some_and(|at| at <= cx.now);
        if is_due && cx.env.informers[self.query.id()].progress().list().is_none() {
            self.rechecks.clear();
            self.query.request_list(cx);
        }
    }

    /// What it can want for now. An inventory's new items wait for the LIST under way to end: to give
    /// that up for each of them could put off its news for ever.
    pub fn want_in_turn(&mut self, wanted: Wanted, cx: &mut Context<'_>) -> Wanted {
        let is_being_listed = cx.env.informers[self.query.id()].progress().list().is_some();
        let common = wanted.in_common_with(self.query.wanted()).filter(|_| is_being_listed);
        let Some(common) = common.filter(|common| *common != wanted) else { return wanted };
        self.facts_mut(cx).set_next_wanted(Some(wanted));
        cx.env.informers.step(self.query.id(), ProgressEvent::Outgrown);
        common
    }

    /// What it is to want once its LIST has ended.
    pub fn take_next_wanted(&mut self) -> Option<Wanted> {
        self.facts.as_mut()?.set_next_wanted(None)
    }

    /// Has it read again if it now wants more.
    pub fn set_wanted(&mut self, wanted: Wanted, cx: &mut Context<'_>) {
        if self.query.set_wanted(wanted, cx) {
            self.file(cx);
        }
    }

    /// Takes the rules that apply now. If they differ it is read again: through another watch, if they read more.
    pub fn update_rules(&mut self, cx: &mut Context<'_>) {
        if cx.owner.plan.is_none() || !self.query.update_rules(cx) {
            return;
        }
        *cx.is_dirty = true;
        if !self.query.needs_whole_objects(cx.env) {
            return self.query.request_list(cx);
        }
        self.stop(cx);
        self.query.watch_whole_objects(cx);
        self.start(cx);
        self.changes.selections = true;
        doubt(cx, Doubt::WatchReplaced);
    }

    /// Takes in an object that it wants, or holds and no longer wants. Tells whether that now waits for its verdict.
    pub fn apply(
        &mut self,
        arrival: &Arrival,
        key: &MemberKey,
        is_wanted: bool,
        cx: &mut Context<'_>,
    ) -> bool {
        // The same object, in another selection, may have taken the aggregate past a limit.
        if cx.owner.is_overloaded {
            return false;
        }
        let recency = cx.env.informers.accept(self.query.id(), arrival, key, is_wanted);
        *cx.is_dirty |= recency.has_caught_up;
        if recency.is_skipped {
            self.query.distrust(Doubt::VersionSkipped, cx);
        }
        if !recency.is_news {
            return false;
        }
        let is_expected =
            || self.query.wanted().listing(key).is_some() || self.query.record(key, cx).is_some();
        if is_wanted {
            match self.members.begin_wait(key) {
                None => cx.env.informers.hold(self.query.id(), key, true),
                Some(true) => self.query.distrust(Doubt::VersionSkipped, cx),
                Some(false) => {}
            }
        } else if arrival.list.is_none()
            && cx.env.informers[self.query.id()].floor().is_none()
            && is_expected()
        {
            // The news may be from before this generation, so the LIST decides.
            self.clear_facts(key, cx);
            self.query.keep_track(key, self.track(key, cx), cx);
            self.members.unread(key);
            self.query.set_needs_whole_list(true);
            self.note_judged(cx);
        } else if !arrival.is_deleted {
            self.lose(key, Loss::Unmatched, cx);
        } else if self.members.awaits_verdict(key) {
            self.lose(key, Loss::Vanished, cx);
        } else {
            self.lose(key, Loss::Deleted, cx);
        }
        is_wanted
    }

    pub fn begin_list(&mut self, is_filtered: bool) {
        self.query.set_list_filtered(is_filtered);
        self.rechecks.clear();
    }

    /// Has it listed with no filter, to tell whether a member was deleted or only relabelled.
    pub fn list_whole(&mut self, cx: &mut Context<'_>) {
        self.query.set_needs_whole_list(true);
        self.query.request_list(cx);
    }

    /// Call once the members that the LIST lacks have been lost. Tells whether it was the first.
    pub fn end_list(&mut self, listed: &Listed, has_skipped: bool, cx: &mut Context<'_>) -> bool {
        let is_first = self.query.end_list(listed, has_skipped, cx);
        self.rechecks.rest(cx.now);
        self.note_judged(cx);
        *cx.is_dirty = true;
        is_first
    }

    /// Nothing unless the member waits for its verdict.
    pub fn question<'a>(
        &'a self,
        key: &'a str,
        (aggregate, memory): (&'a AggregateKey, &Memory),
        env: &'a Env,
    ) -> Option<Question<'a>> {
        self.members.awaits_verdict(key).then_some(())?;
        let (last, inventory) = (self.members.get(key), self.inventory(key));
        let (presumed, is_by_applier) = (memory.presumes_current(), memory.releases().is_awaited());
        let origin = self.query.entry().origin.as_deref();
        Some(Question {
            aggregate: Awaited { key: aggregate, origin, is_by_applier },
            tenant: &env.informers[self.query.id()].subscriber().tenant,
            entry: self.query.entry(),
            role: self.query.role(),
            wanted: self.query.wanted(),
            rules: self.query.rules(),
            key,
            was_current: last.map_or(presumed, |verdict| verdict.status == Status::Current),
            was_settled: inventory.map_or(presumed && last.is_none(), Inventory::is_settled)
                && !self.runs().is_some_and(Runs::has_new_values),
            shows_parts: env.settings.shows_parts,
            is_private: self.query.is_private(),
            shards: &env.shards,
        })
    }

    /// Gives a waiting member its verdict, and takes in whatever else was read from it.
    pub fn set_reading(&mut self, key: &MemberKey, reading: Reading, cx: &mut Context<'_>) {
        let Reading { verdict, overruling, dependency, cause_source, owners, .. } = reading;
        let Some(had_verdict) = self.members.end_wait(key) else { return };
        let has_joined = !had_verdict && self.query.is_complete(cx.env);
        *cx.is_dirty |= self.rechecks.set(key, reading.recheck, cx.now);
        if !owners.is_empty() {
            let is_shown =
                |own: &Verdict| own.status != Status::Current || cx.env.settings.shows_parts;
            if !verdict.as_ref().is_some_and(is_shown) || cx.owner.quota.room_for_causes() == 0 {
                return self.remove(key, cx);
            }
            self.diagnoses.set_owners(key, owners);
        }
        self.end_departure(key);
        if self.query.role() <= Role::Owners {
            self.keeper.note((key, &self.query), (reading.provenance, verdict.is_some()), cx);
        }
        if let Some(edits) = reading.edits {
            let member = (self.query.type_(cx.env), &**key);
            *cx.is_dirty |= cx.memory.journal_mut().note(member, edits, cx.now);
        }
        self.set_inventory(key, reading.inventory, cx);
        self.set_run(key, reading.run, cx);
        let kept = verdict.as_ref().filter(|_| dependency.is_some() || cause_source.is_some());
        let held = kept.map(|own| self.hold(key, own.clone(), cx));
        let own = held.map(|held| Own { held, overruling: overruling.clone() });
        let rests_on_others = dependency.is_some();
        let (diagnoses, mut member) = self.diagnosing(key);
        diagnoses.set_dependency(&mut member, own.clone().zip(dependency), cx);
        let is_same = diagnoses.set_search(&mut member, own.zip(cause_source), cx);
        if rests_on_others {
            let verdict = diagnoses.refresh(&mut member, cx);
            self.revise(key, verdict, cx);
        } else if !is_same {
            let circumstances =
                Circumstances { overruling: overruling.as_deref(), ..Default::default() };
            self.put(key, verdict.map(|own| final_verdict(own, circumstances)), cx);
        }
        reading.job.inspect(|life| self.note_job(key, *life, has_joined, cx));
        self.note_judged(cx);
    }

    /// Takes in a change among a member's related objects.
    pub fn hear(&mut self, notice: (&Dependent, StoreId, Change), cx: &mut Context<'_>) {
        let key = &notice.0.key;
        if is_applier(self.query.entry(), self.query.role()) {
            let runs = self.facts.as_mut().filter(|_| matches!(notice.2, Change::Objects));
            return runs.into_iter().for_each(|facts| facts.runs_mut().note_new_values());
        }
        if !self.members.is_present(key) {
            return self.review_departure(key, cx);
        }
        let (diagnoses, mut member) = self.diagnosing(key);
        let verdict = diagnoses.hear(&mut member, notice, cx);
        self.revise(key, verdict, cx);
    }

    pub fn reopen_timed_searches(&mut self, cx: &mut Context<'_>) {
        self.diagnoses.reopen_timed_searches(cx.now);
    }

    pub fn pop_due_search(&mut self, now: Timestamp) -> Option<MemberKey> {
        self.diagnoses.pop_due_search(now)
    }

    pub fn find_cause(&mut self, key: &MemberKey, cx: &mut Context<'_>) {
        let (diagnoses, mut member) = self.diagnosing(key);
        let verdict = diagnoses.find_cause(&mut member, cx);
        self.revise(key, verdict, cx);
    }

    pub fn set_cause(
        &mut self,
        key: &MemberKey,
        explanation: Option<Explanation>,
        is_waiting: bool,
        cx: &mut Context<'_>,
    ) {
        let verdict = self.diagnoses.set_cause(key, explanation, is_waiting);
        self.revise(key, verdict, cx);
    }

    fn diagnosing<'a>(&'a mut self, key: &'a MemberKey) -> (&'a mut Diagnoses, Member<'a>) {
        (&mut self.diagnoses, Member { key, query: &self.query, changes: &mut self.changes })
    }

    /// With no verdict, the member keeps the one that it has.
    fn revise(&mut self, key: &MemberKey, verdict: Option<Verdict>, cx: &mut Context<'_>) {
        if verdict.is_some() {
            self.put(key, verdict, cx);
        }
    }

    /// What is remembered of how a member has served.
    fn track(&self, key: &str, cx: &Context<'_>) -> Track {
        let own = Some(self.members.track(key)).filter(|own| own.had != Default::default());
        own.unwrap_or_else(|| cx.memory.tracks().member(self.query.type_(cx.env).group_kind(), key))
    }

    pub fn put(&mut self, key: &MemberKey, mut verdict: Option<Verdict>, cx: &mut Context<'_>) {
        if let Some(verdict) = verdict.as_mut().filter(|_| self.query.role() == Role::Members) {
            let (serving, track) = standing::assess(verdict, self.track(key, cx), cx.now);
            verdict.serving = serving;
            self.members.set_track(key, track);
        }
        let old = self.members.get(key);
        if old == verdict.as_ref() {
            return;
        }
        let (before, status) = (old.map(|old| old.status), verdict.as_ref().map(|new| new.status));
        if before != status && !self.query.role().is_for_causes() && self.query.is_complete(cx.env)
        {
            // Most kinds join as Current all the time, but a Secret may be what a Pod lacks.
            let has_come = before.is_some() || self.query.type_(cx.env).is_secret();
            if status == Some(Status::Current) && has_come && self.query.may_be_needed(cx.env) {
                cx.memory.clocks_mut().note_come_up(cx.now);
            }
            // Each flap of a member costs two writes for every aggregate that holds it. So the more
            // do, the longer it must hold still.
            let holders = cx
                .env
                .informers
                .of(self.query.id())
                .holders_of(key)
                .take(MANY_HOLDERS)
                .skip(FEW_HOLDERS);
            let wait = holders.map(|_| CALM_PER_HOLDER).reduce(|sum, more| sum + more);
            *cx.calm_at = (*cx.calm_at).max(wait.map(|wait| after(cx.now, wait)));
        }
        let (held, now) = (verdict.map(|verdict| self.hold(key, verdict, cx)), cx.now);
        self.change_members(cx, |members| members.set(key, held, now));
    }

    fn hold(&self, key: &MemberKey, verdict: Verdict, cx: &mut Context<'_>) -> Rc<Held> {
        let may_be_shown = self.members.is_among_first(key, limits::NOT_READY);
        cx.env.recent_verdicts.hold(verdict, cx.owner.quota, may_be_shown)
    }

    /// Leaves a tombstone for a missing member, or else forgets it.
    pub fn lose(&mut self, key: &MemberKey, loss: Loss, cx: &mut Context<'_>) {
        if loss != Loss::Unmatched && self.members.is_gone(key) {
            return;
        }
        let is_superseded =
            |life: &JobLife| self.facts.as_ref().is_some_and(|f| f.has_job_after(key, life));
        let (query, old) = (&self.query, self.query.record(key, cx));
        let missing = Missing {
            entry: query.entry(),
            listing: query.wanted().listing(key),
            has_health: query.may_have_health(cx.env),
            record: old,
            loss,
            audience: cx.env.settings.audience,
        };
        let (tombstone, record) = tombstone(missing, is_superseded, cx.now);
        let is_missed =
            matches!(&tombstone, Tombstone::Judged(one) if one.status == Status::NotFound);
        let is_named = matches!(tombstone, Tombstone::None)
            && query.entry().names_its_member()
            && loss != Loss::Unmatched;
        if old.is_some_and(|old| *old != record) {
            self.query.set_record(key, record, cx);
        }
        let was_seen = self.members.is_present(key) && self.query.role() == Role::Members;
        if (is_missed || is_named) && was_seen && loss != Loss::Unmatched {
            cx.memory.journal_mut().note_deletion((self.query.type_(cx.env), key), cx.now);
        }
        let verdict = match tombstone {
            Tombstone::None => return self.remove(key, cx),
            Tombstone::Skipped => {
                self.members.set_track(key, Track::default());
                None
            }
            Tombstone::Judged(verdict) => Some(verdict),
        };
        self.clear_facts(key, cx);
        self.members.mark_gone(key);
        match verdict.as_ref().and_then(|_| self.begin_departure(key, cx)) {
            Some(Fate::MeantToGo) => return self.forget(key, cx),
            // It is as before, so that a prune is no outage.
            Some(Fate::Undecided) if is_missed => {
                self.put(key, verdict.map(|verdict| showing(Sign::Changing, verdict)), cx)
            }
            _ => self.put(key, verdict, cx),
        }
        self.note_judged(cx);
    }

    /// Takes in that Flux has listed a member without making it.
    pub fn skip(&mut self, key: &MemberKey, cx: &mut Context<'_>) {
        let keeping = Keeping { is_gone: true, ..Keeping::seen_as(SeenAs::Skipped) };
        self.query.set_record(key, Record { keeping: Some(keeping.into()), job: None }, cx);
        self.members.set_track(key, Track::default());
        self.put(key, None, cx);
    }

    fn begin_departure(&mut self, key: &MemberKey, cx: &mut Context<'_>) -> Option<Fate> {
        let departures = self.departures.get_or_insert_default();
        departures.begin(key, &self.query, cx);
        let fate = departures.judge(key, &self.query, cx);
        self.departures.take_if(|all| all.is_empty());
        fate
    }

    fn inquire(&mut self, key: &MemberKey, cx: &mut Context<'_>) {
        if self.begin_departure(key, cx) == Some(Fate::MeantToGo) {
            self.forget(key, cx);
        }
    }

    pub fn pop_due_departure(&mut self, now: Timestamp) -> Option<MemberKey> {
        self.departures.as_mut()?.pop_due(now)
    }

    pub fn review_departure(&mut self, key: &MemberKey, cx: &mut Context<'_>) {
        match self.departures.as_ref().and_then(|all| all.judge(key, &self.query, cx)) {
            Some(Fate::MeantToGo) => self.forget(key, cx),
            Some(Fate::Missed) => {
                forget_helm_release(key, &self.query, cx);
                let missed = self.members.get(key).filter(|one| one.serving.sign == Sign::Changing);
                let listing = self.query.wanted().listing(key);
                let sign = deleted(self.query.entry(), listing);
                self.revise(key, missed.map(|old| showing(sign, old.clone())), cx);
            }
            Some(Fate::Undecided) | None => {}
        }
    }

    fn end_departure(&mut self, key: &MemberKey) {
        self.departures.iter_mut().for_each(|all| all.remove(key));
        self.departures.take_if(|all| all.is_empty());
    }

    fn forget(&mut self, key: &MemberKey, cx: &mut Context<'_>) {
        self.query.set_record(key, Record::default(), cx);
        // It may have been the last reason to look for its kind.
        self.changes.selections |= !self.members.has(key);
        self.remove(key, cx);
    }

    pub fn remove(&mut self, key: &MemberKey, cx: &mut Context<'_>) {
        self.clear_facts(key, cx);
        self.query.release_track(key, self.track(key, cx), cx);
        self.change_members(cx, |members| members.remove(key));
        cx.env.informers.hold(self.query.id(), key, false);
        self.note_judged(cx);
    }

    fn change_members(&mut self, cx: &mut Context<'_>, change: impl FnOnce(&mut Members)) {
        let (subscription, before) =
            (&cx.env.informers[self.query.id()], self.members.totals().counts);
        let overtakes_queue = subscription.lag().backlog().is_some() && self.members.has_waiting();
        change(&mut self.members);
        if !subscription.progress().is_complete() {
            *cx.is_dirty |=
                self.members.totals().counts != before && self.query.can_tell_bad_news(cx.env);
            return;
        }
        (self.changes.verdicts, *cx.is_dirty) = (true, true);
        self.changes.selections |= self.query.role() != Role::Members;
        if overtakes_queue
            && (self.members.totals().counts != before || self.query.role() != Role::Members)
        {
            self.query.distrust(Doubt::VersionSkipped, cx);
        }
    }

    fn note_judged(&mut self, cx: &mut Context<'_>) {
        if self.members.has_waiting() {
            return;
        }
        let subscription = &mut cx.env.informers[self.query.id()];
        self.changes.selections |= *subscription.progress() == Progress::Judging
            && (self.query.entry().is_inventory || self.query.role() != Role::Members);
        subscription.step(ProgressEvent::AllJudged, cx.now);
        *cx.is_dirty |= subscription.lag().backlog().is_some();
        subscription.lag_mut().set_backlog(None);
    }

    /// Forgets all that was read from a member, but for its verdict.
    fn clear_facts(&mut self, key: &MemberKey, cx: &mut Context<'_>) {
        self.rechecks.set(key, None, cx.now);
        self.facts.iter_mut().for_each(|facts| facts.set_job(key, None));
        self.set_inventory(key, None, cx);
        self.set_run(key, Run::default(), cx);
        self.end_departure(key);
        self.keeper.take(key);
        let (diagnoses, mut member) = self.diagnosing(key);
        diagnoses.forget(&mut member, cx);
    }

    fn facts_mut(&mut self, cx: &Context<'_>) -> &mut Facts {
        self.facts.get_or_insert_with(|| Facts::new(&cx.owner.quota.weight).into())
    }

    fn inventory(&self, key: &str) -> Option<&Inventory> {
        self.facts.as_ref()?.inventories().get(key)
    }

    fn set_inventory(&mut self, key: &MemberKey, new: Option<Inventory>, cx: &mut Context<'_>) {
        let old = self.inventory(key);
        if old != new.as_ref() {
            old.inspect(|_| doubt(cx, Doubt::InventoryChanged));
            self.facts_mut(cx).set_inventory(key, new);
            self.changes.selections = true;
        }
    }

    fn set_run(&mut self, key: &MemberKey, run: Run, cx: &mut Context<'_>) {
        let id = self.query.id();
        if is_applier(self.query.entry(), self.query.role()) {
            cx.memory.releases_mut().set_awaited(run.waits);
        }
        if self.facts.is_some() || run != Run::default() {
            self.changes.selections |= self.facts_mut(cx).runs_mut().set((id, key), run, cx);
        }
    }

    /// Notes a Job that is there, and forgets the removed ones that it comes after. One that
    /// `has_joined` since their removal does so unless it is older.
    fn note_job(&mut self, key: &MemberKey, life: JobLife, has_joined: bool, cx: &mut Context<'_>) {
        self.facts_mut(cx).set_job(key, Some(life));
        let is_superseded = |old: &&MemberKey| {
            let job = self.query.record(old, cx).and_then(|record| record.job.as_ref());
            split_key(old).0 == split_key(key).0
                && self.query.wanted().listing(old).is_none()
                && job.is_some_and(|old| {
                    old.life.precedes(life.created)
                        || (has_joined && old.life.created <= life.created)
                })
        };
        for old in Vec::from_iter(self.members.gone().filter(is_superseded).cloned()) {
            self.lose(&old, Loss::Unmatched, cx);
        }
    }

    /// Whether there may be something to remember of its members.
    pub fn remembers(&self, env: &Env) -> bool {
        (self.keeper.has_unrecorded() || (self.facts.is_some() && self.query.type_(env).is_job()))
            && env.informers[self.query.id()].floor().is_some()
            && !self.query.role().is_for_causes()
    }

    /// Remembers what must outlast a member that is there now, in a namespace that its entry selects.
    pub fn remember(&mut self, key: &MemberKey, cx: &mut Context<'_>) {
        let verdict = self.members.get(key);
        if self.members.is_present(key) && (verdict.is_some() || !self.members.awaits_verdict(key))
        {
            let life = self.facts.as_ref().and_then(|facts| facts.job(key));
            let job = life.zip(verdict).map(|(life, verdict)| JobRecord::new(life, verdict));
            self.keeper.record((key, &self.query), job, cx);
        }
    }

    /// Stops remembering a member whose namespace is no longer selected.
    pub fn disregard(&mut self, key: &MemberKey, cx: &mut Context<'_>) {
        if !self.members.is_present(key) {
            return self.forget(key, cx);
        }
        let kept = self.query.record(key, cx).and_then(|record| record.keeping.clone());
        let latest = self.keeper.take(key).unwrap_or(kept);
        self.keeper.hold(key, latest);
        self.query.set_record(key, Record::default(), cx);
    }
}
