//! One generation of one aggregate.

use std::{collections::BTreeSet, mem::take, rc::Rc, sync::LazyLock};

use fieldwork::Fieldwork;
use jiff::{SignedDuration, Timestamp};

use super::{
    branches::Branch,
    context::{Context, Env, Owner},
    entry::EntryState,
    memory::{Memory, Past},
    quota::Quota,
    search::branches,
    selection::Selection,
    tracks::Tracks,
    unseen::kinds_with_members,
    view::{AggregateView, Entries, Viewer},
};
use crate::{
    api::{AVAILABLE, Reason, SeenKind, limits},
    engine::{
        freshness::{Doubt, Freshness, Spread},
        interest::Role,
        keys::{AggregateId, InformerId, SubscriptionId},
        sync::SyncState,
    },
    health::flux,
    meter::Charge,
    plan::{AggregateKey, Plan, Refusal},
    time::{after, earliest},
};

/// An aggregate that was over a limit is tried again after this long.
const RETRY: SignedDuration = SignedDuration::from_secs(60);

static FORGOTTEN: LazyLock<Refusal> = LazyLock::new(|| Refusal {
    reason: Reason::EvaluationError,
    message:
        "the aggregate was too large to store the members that it remembers, and they are lost; \
              make its spec or its annotations smaller, and change its spec to start afresh"
            .into(),
});

pub enum Spec {
    /// Its rules have waited to be compiled since this time.
    Compiling(Timestamp),
    Refused(Refusal),
    Planned(Plan),
}

impl Spec {
    fn plan(&self) -> Option<&Plan> {
        if let Self::Planned(plan) = self { Some(plan) } else { None }
    }
}

/// What a generation leaves to the next.
#[derive(Default)]
pub struct Legacy {
    /// They stay open until it is known which of them the next one needs.
    informers: BTreeSet<InformerId>,
    memory: Memory,
}

#[derive(Fieldwork)]
pub struct Aggregate {
    id: AggregateId,
    #[field(get)]
    key: AggregateKey,
    generation: i64,
    spec: Spec,
    entries: Box<[EntryState]>,
    #[field(get)]
    memory: Memory,
    freshness: Freshness,
    inherited: BTreeSet<InformerId>,
    is_dirty: bool,
    calm_at: Option<Timestamp>,

    #[field(get(deref = false))]
    quota: Rc<Quota>,
    kinds: Charge,
    /// Why it holds no members, and when it is tried again.
    overload: Option<Box<(Refusal, Timestamp)>>,
    /// Whether it is being filled again after an overload.
    is_on_trial: bool,
}

impl Aggregate {
    /// It inherits no member from the generation before.
    pub fn new(
        (id, key, generation): (AggregateId, &AggregateKey, i64),
        (spec, legacy): (Spec, Legacy),
        quota: Rc<Quota>,
        env: &mut Env,
    ) -> Self {
        let mut aggregate = Self {
            id,
            key: key.clone(),
            generation,
            spec,
            entries: Box::default(),
            memory: legacy.memory,
            freshness: Freshness::new(env.now()),
            inherited: legacy.informers,
            is_dirty: true,
            calm_at: None,

            kinds: quota.kinds.charge(0),
            quota,
            overload: None,
            is_on_trial: false,
        };
        let (_, mut cx) = aggregate.lend(env);
        let planned = cx.owner.plan.into_iter().flat_map(|plan| &plan.entries);
        aggregate.entries = planned.map(|entry| EntryState::new(entry, &mut cx)).collect();
        aggregate
    }

    fn lend<'a>(&'a mut self, env: &'a mut Env) -> (&'a mut [EntryState], Context<'a>) {
        let Self { key, entries, memory, freshness, is_dirty, calm_at, quota, .. } = self;
        let (plan, is_overloaded) = (self.spec.plan(), self.overload.is_some());
        let (owner, now) = (Owner { id: self.id, key, plan, quota, is_overloaded }, env.now());
        (entries, Context { env, owner, memory, freshness, is_dirty, calm_at, now })
    }

    /// Changes each entry.
    pub fn change_entries(
        &mut self,
        env: &mut Env,
        mut change: impl FnMut(&mut EntryState, &mut Context<'_>),
    ) {
        let (entries, mut cx) = self.lend(env);
        entries.iter_mut().for_each(|entry| change(entry, &mut cx));
    }

    /// Changes one entry, and refuses the aggregate if that takes it past a limit of its own.
    pub fn change_entry<T>(
        &mut self,
        position: usize,
        env: &mut Env,
        change: impl FnOnce(&mut EntryState, &mut Context<'_>) -> T,
    ) -> T {
        let (entries, mut cx) = self.lend(env);
        let outcome = change(&mut entries[position], &mut cx);
        if entries[position].take_too_large() {
            let limit = env.settings.members;
            let message = format!(
                "spec.resources[{position}]: the entry selects more than {limit} resources; split it"
            );
            self.refuse(message, env);
        } else if self.memory.take_overflow() {
            let message = format!(
                "onDelete: NotFound can remember {} members, whose names take {} bytes; select less, or split it",
                limits::SEEN,
                limits::SEEN_BYTES
            );
            self.refuse(message, env);
        }
        outcome
    }

    pub fn is_planned(&self) -> bool {
        self.spec.plan().is_some()
    }

    pub fn presume_current(&mut self, presumes: impl FnOnce(i64) -> bool) {
        self.memory.presume_current(presumes(self.generation));
    }

    pub fn tracks_mut(&mut self) -> &mut Tracks {
        self.memory.tracks_mut()
    }

    pub fn take_dirty(&mut self) -> bool {
        take(&mut self.is_dirty)
    }

    pub fn doubt(&mut self, doubt: Doubt, now: Timestamp) {
        self.freshness.doubt(doubt, now);
    }

    pub fn selection(&self, position: usize, id: SubscriptionId) -> Option<&Selection> {
        let entry = &self.entries[position];
        entry.selections().all.get(entry.position(id)?)
    }

    pub fn selections(&self) -> impl Iterator<Item = &Selection> {
        self.entries.iter().flat_map(|entry| entry.selections().all)
    }

    /// Those that its verdict rests on.
    fn needed(&self) -> impl Iterator<Item = &Selection> {
        self.entries.iter().flat_map(|entry| entry.selections().needed())
    }

    /// What it takes of its quota. One that is on trial counts as the heaviest, or two that cannot
    /// both fit would take turns.
    pub fn weight(&self) -> Option<(bool, usize)> {
        let weight = self.kinds.amount() * limits::ENTRY_WEIGHT
            + self.needed().map(Selection::weight).sum::<usize>();
        (weight > 0).then_some((self.is_on_trial, weight))
    }

    /// Starts a generation whose plan will come later. Until then the one before keeps its watches.
    pub fn await_plan(&mut self, generation: i64, now: Timestamp) {
        (self.generation, self.is_dirty) = (generation, true);
        if !matches!(self.spec, Spec::Compiling(_)) {
            self.spec = Spec::Compiling(now);
        }
    }

    /// Takes in what a stored status remembers of this generation. Tells whether it must be started again.
    pub fn recall(&mut self, past: Past<'_>, env: &mut Env) -> bool {
        let new = Memory::of(past, self.generation, env.now());
        let mut old = std::mem::replace(&mut self.memory, new);
        self.memory.inherit(&mut old);
        self.memory.tracks_mut().recall(past.status);
        let is_news = self.is_planned() && !(old.is_empty() && self.memory.is_empty());
        is_news.then(|| self.stop(env)).is_some()
    }

    /// Starts every selection, and has every entry derived.
    pub fn start(&mut self, env: &mut Env) {
        self.is_dirty = true;
        self.begin_read(env);
        self.change_entries(env, EntryState::restart);
    }

    fn stop(&mut self, env: &mut Env) {
        self.change_entries(env, |entry, cx| entry.change_all(false, cx, Selection::stop));
    }

    pub fn refuse(&mut self, message: String, env: &mut Env) {
        let refusal = Refusal { reason: Reason::EvaluationError, message };
        (self.overload, self.is_dirty) = (Some((refusal, after(env.now(), RETRY)).into()), true);
        self.kinds.set(0);
        self.stop(env);
    }

    /// Tells whether an overload has ended, so that it must be started again.
    pub fn begin_trial(&mut self, now: Timestamp) -> bool {
        let is_due = self.overload.take_if(|overload| overload.1 <= now).is_some();
        self.is_on_trial |= is_due;
        is_due
    }

    /// Ends it. If another generation follows, that gets what it leaves.
    pub fn close(mut self, is_followed: bool, env: &mut Env) -> Legacy {
        let mut legacy = Legacy::default();
        if is_followed {
            let own =
                self.needed().map(|selection| env.informers[selection.query().id()].informer());
            legacy.informers = own.chain(self.inherited.iter().copied()).collect();
            legacy.informers.iter().for_each(|&id| env.informers.keep(id, true));
        }
        take(&mut self.inherited).into_iter().for_each(|id| env.informers.keep(id, false));
        env.informers.discovery_mut().forget(&self.key);
        self.change_entries(env, |entry, cx| entry.close(|role| !role.is_for_causes(), cx));
        self.change_entries(env, |entry, cx| entry.close(|_| true, cx));
        if matches!(self.spec, Spec::Compiling(_)) {
            legacy.memory = self.memory;
        } else {
            legacy.memory.inherit(&mut self.memory);
        }
        legacy.memory.journal_mut().begin_generation();
        legacy
    }

    fn begin_read(&mut self, env: &mut Env) {
        self.freshness.begin_read(env.now());
        if self.entries.iter().any(|entry| entry.selections().entry.needs_catalog()) {
            let now = env.now();
            env.informers.discovery_mut().ask(&self.key, now);
        }
    }

    /// Asks for the consistent read that must come before Ready.
    pub fn read_afresh(&mut self, env: &mut Env) {
        self.begin_read(env);
        self.change_entries(env, |entry, cx| entry.change_all(false, cx, Selection::read_afresh));
    }

    /// Does what has fallen due with no news from a watch.
    pub fn recheck(&mut self, env: &mut Env) {
        self.change_entries(env, EntryState::recheck);
        // The members that are behind its applier are then judged otherwise.
        let holds_kustomizations = |one: &Selection| {
            one.query().role() == Role::Members && flux::is_kustomization(one.query().type_(env))
        };
        if self.memory.releases_mut().take_awaited_anew() && self.needed().any(holds_kustomizations)
        {
            self.read_afresh(env);
        }
    }

    /// Ends that read if it has been made, with all that followed from what it showed.
    pub fn end_read(&mut self, env: &Env) {
        let is_reading = |selection: &Selection| {
            (env.informers[selection.query().id()].progress().is_reading()
                && !selection.query().is_waived(env))
                || selection.diagnoses().unsettled_stores(env).any(|store| store.is_awaited)
        };
        if self.freshness.is_reading()
            && !self.entries.iter().any(EntryState::is_stale)
            && env.informers.discovery().awaited_since(&self.key).is_none()
            && !self.needed().any(is_reading)
        {
            self.freshness.end_read();
        }
    }

    /// Brings up to date the custom kinds in which it is known to have members.
    pub fn note_kinds(&mut self, env: &Env) {
        let is_derived = !self.entries.iter().any(EntryState::is_stale)
            && env.informers.discovery().awaited_since(&self.key).is_none();
        if self.is_planned() && self.overload.is_none() && is_derived {
            let entries = self.entries.iter().map(EntryState::selections);
            self.memory.set_seen_kinds(kinds_with_members(entries, self.memory.seen_kinds(), env));
        }
    }

    pub fn forget_kinds(&mut self, deleted: &BTreeSet<SeenKind>) {
        let kept = self.memory.seen_kinds().iter().filter(|kind| !deleted.contains(kind));
        self.memory.set_seen_kinds(kept.cloned().collect());
    }

    /// For objects in hand, where no watch can be behind another.
    pub fn assume_consistent(&mut self, now: Timestamp) {
        self.freshness.begin_read(now);
        self.freshness.end_read();
    }

    /// Derives one stale entry again, and tells whether there was one. Those that need the catalog
    /// can be costly, so they are left for the aggregate's own turn.
    pub fn derive_next(&mut self, is_own_turn: bool, env: &mut Env) -> bool {
        let is_due = |entry: &EntryState| {
            entry.is_stale() && (is_own_turn || !entry.selections().entry.needs_catalog())
        };
        let due = self.entries.iter().position(is_due);
        let Some(position) = due.filter(|_| self.is_planned() && self.overload.is_none()) else {
            return false;
        };
        self.change_entry(position, env, EntryState::derive_again);
        if self.overload.is_none() {
            self.kinds.set(self.entries.iter().map(EntryState::weight).sum());
        }
        true
    }

    /// Call when no more entries are to be derived for now.
    pub fn end_deriving(&mut self, has_derived: bool, env: &mut Env) {
        if has_derived {
            self.freshness.set_spread(self.spread(env));
        }
        if self.overload.is_some() {
            self.change_entries(env, EntryState::shed);
        }
        let awaits_catalog = env.informers.discovery().awaited_since(&self.key).is_some();
        self.entries.iter_mut().for_each(|entry| entry.note_filled(awaits_catalog, env));
        let is_filled = self.entries.iter().all(EntryState::is_filled);
        self.is_on_trial &= !is_filled;
        if is_filled || self.overload.is_some() {
            take(&mut self.inherited).into_iter().for_each(|id| env.informers.keep(id, false));
        }
    }

    fn spread(&self, env: &Env) -> Spread {
        // Selections are sure to share a LIST only if all of this is equal.
        let mut lists = BTreeSet::new();
        for selections in self.entries.iter().map(EntryState::selections) {
            let (entry, informer) = (selections.entry, |id| env.informers[id].informer());
            for one in selections.needed() {
                let namespace = one.query().wanted().only_namespace(entry);
                lists.insert((informer(one.query().id()), namespace, entry.needs_catalog(), None));
                // Of any four stores, two are of one kind.
                lists.extend(
                    one.diagnoses()
                        .stores()
                        .take(4)
                        .map(|id| (informer(id), None, false, Some(id))),
                );
            }
        }
        // The members of a kind and the related objects of that kind are different objects.
        let types = lists.iter().filter_map(|(id, .., store)| {
            Some((&env.informers.get(*id)?.scope().type_, store.is_some()))
        });
        match (lists.len(), BTreeSet::from_iter(types).len()) {
            (..=1, _) => Spread::One,
            (lists, types) if lists == types => Spread::SeveralKinds,
            _ => Spread::WithinAKind,
        }
    }

    /// Brings the causes of its members up to date.
    pub fn find_causes(&mut self, env: &mut Env) {
        self.change_entries(env, EntryState::find_causes);
        let (entries, mut cx) = self.lend(env);
        if entries.iter_mut().fold(false, |any, entry| entry.search_parts(&mut cx) | any) {
            match entries.iter().any(|entry| entry.needs_catalog(&cx)) {
                true => env.informers.discovery_mut().keep_for(&self.key),
                false => env.informers.discovery_mut().forget(&self.key),
            }
        }
        let is_starting = self.entries.iter().any(|entry| entry.selections().has_starting(env));
        if self.memory.clocks_mut().set_starting(is_starting) {
            self.change_entries(env, |entry, cx| {
                entry.change_all(false, cx, Selection::reopen_timed_searches);
                entry.find_causes(cx);
            });
        }
        if self.is_planned()
            && self.entries.iter().all(EntryState::is_filled)
            && !self.awaits_causes(env.now())
        {
            self.memory.end_recall();
        }
    }

    /// Whether causes that the stored status may name are still being read for the first time.
    fn awaits_causes(&self, now: Timestamp) -> bool {
        self.memory.is_recalling()
            && self
                .needed()
                .filter_map(|one| one.diagnoses().causes())
                .any(|all| all.is_being_recalled(now))
    }

    /// Each member that has been searched, with its parts.
    pub fn branches(&self, env: &Env) -> Vec<Rc<Branch>> {
        let of = |entry: &EntryState| branches(entry.selections(), (&self.key, &self.memory), env);
        self.entries.iter().flat_map(of).collect()
    }

    /// `rules` is how well the shared rules are seen, on which every verdict depends.
    pub fn view<'a>(&'a self, rules: &SyncState, env: &'a Env) -> AggregateView<'a> {
        let (mut viewer, plan) = (Viewer::new((&self.key, &self.memory), env), self.spec.plan());
        let entries = match (&self.spec, &self.overload) {
            (Spec::Compiling(since), _) => viewer.unplanned(*since),
            (Spec::Refused(refusal), _) => Entries::Refused(refusal),
            (_, Some(overload)) => Entries::Refused(&overload.0),
            _ if self.memory.is_incomplete() => Entries::Refused(&FORGOTTEN),
            (Spec::Planned(_), None) => viewer.entries(&self.entries, rules),
        };
        let alarms = self.selections().flat_map(Selection::alarms);
        let alarms = alarms.chain(self.entries.iter().map(|entry| entry.findings()?.holds_until));
        let alarms = alarms
            .chain([self.overload.as_ref().map(|overload| overload.1), viewer.next_deadline()]);
        AggregateView {
            generation: self.generation,
            coverage: viewer.coverage(&entries),
            entries,
            freshness: &self.freshness,
            memory: &self.memory,
            durations: plan.and_then(|plan| plan.durations.as_deref().copied()).unwrap_or_default(),
            audience: env.settings.audience,
            lease: env.settings.lease.as_ref(),
            grace: env.grace(),
            typos: plan.and_then(|plan| plan.typos.as_deref()),
            calm_at: self.calm_at,
            awaits_causes: self.awaits_causes(env.now()),
            redefines_available: self
                .needed()
                .any(|one| one.query().rules().judge.may_raise(AVAILABLE)),
            changes_at: earliest(alarms.filter(|at| *at > Some(env.now()))),
        }
    }
}
