//! Aggregates as they come, change and go, and the selections that each files with the sources.

use std::{collections::BTreeMap, rc::Rc};

use jiff::Timestamp;

use super::{
    Index, SelectionId, SourceId,
    gate::{Gate, GateEvent},
    members::Members,
    quota::{self, Overload, Quota},
    selection::{Placement, Progress, Selection},
    source::{SeedGroup, Source, SourceKey},
};
use crate::{
    api::limits,
    health::Judge,
    meter::Charge,
    plan::{AggregateKey, Entry, Namespaces, Plan, Refusal},
};

pub(super) enum Spec {
    /// Its rules have waited to be compiled since this time.
    Compiling(Timestamp),
    Refused(Refusal),
    Planned(Plan),
}

pub(super) struct Aggregate {
    pub generation: i64,
    pub spec: Spec,
    /// For each entry, its selection and that of its namespaces.
    pub selections: Vec<(SelectionId, Option<SelectionId>)>,
    pub gate: Gate,
    /// Whether it depends on several watches, which may lag behind each other.
    pub spans_sources: bool,
    /// When an entry last went from unmet to met.
    pub recovered_at: Option<Timestamp>,
    /// Since when every version of every member has been seen and judged.
    pub watched_since: Timestamp,
    pub quota: Rc<Quota>,
    pub entries_weight: Charge,
    pub overload: Option<Box<Overload>>,
    /// Whether it is being filled again after an overload.
    pub is_on_trial: bool,
}

impl Aggregate {
    pub fn selection_ids(&self) -> impl Iterator<Item = SelectionId> {
        self.selections.iter().flat_map(|&(main, other)| [main].into_iter().chain(other))
    }

    pub fn step_gate(&mut self, event: GateEvent) {
        self.gate = self.gate.step(event);
    }
}

impl Index {
    /// Starts a generation from nothing: it inherits no member from the one before.
    pub fn set_aggregate(
        &mut self,
        key: &AggregateKey,
        generation: i64,
        plan: Result<Plan, Refusal>,
        now: Timestamp,
    ) {
        let quota = self.quota_of(key);
        let mut selections = Vec::new();
        if let Ok(plan) = &plan {
            for entry in &plan.entries {
                let judge = self.rulebook.judge(&entry.type_, Some(&plan.rules));
                let namespaces = match &entry.namespaces {
                    Namespaces::Matching(namespaces) => {
                        Some(self.select(key, namespaces, Judge::Existence, now))
                    }
                    _ => None,
                };
                selections.push((self.select(key, entry, judge, now), namespaces));
            }
        }
        selections.shrink_to_fit();
        let mut aggregate = Aggregate {
            generation,
            spec: plan.map_or_else(Spec::Refused, Spec::Planned),
            selections,
            gate: Gate::Closed,
            spans_sources: false,
            recovered_at: None,
            watched_since: now,
            entries_weight: quota.weight.charge(0),
            quota,
            overload: None,
            is_on_trial: false,
        };
        let sources =
            Vec::from_iter(aggregate.selection_ids().map(|id| self.selections[id].source));
        aggregate.spans_sources = sources.iter().any(|source| *source != sources[0]);
        // The old selections go last, so that the watches that both need stay open.
        self.remove_aggregate(key, now);
        self.aggregates.insert(key.clone(), Box::new(aggregate));
        self.admit(key, now);
    }

    /// Starts a generation whose plan will come later. Until then the one before keeps its watches.
    pub fn await_plan(&mut self, key: &AggregateKey, generation: i64, now: Timestamp) {
        if !self.aggregates.contains_key(key) {
            self.set_aggregate(key, generation, Err(Refusal::invalid("")), now);
        }
        let Some(aggregate) = self.aggregates.get_mut(key) else { return };
        aggregate.generation = generation;
        if !matches!(aggregate.spec, Spec::Compiling(_)) {
            aggregate.spec = Spec::Compiling(now);
        }
        self.dirty.insert(key.clone());
    }

    pub fn remove_aggregate(&mut self, key: &AggregateKey, now: Timestamp) {
        self.dirty.remove(key);
        let Some(aggregate) = self.aggregates.remove(key) else { return };
        for id in aggregate.selection_ids() {
            self.unplace(id, now);
            let source_id = self.selections.remove(id).source;
            let Some(source) = self.sources.get_mut(&source_id) else { continue };
            source.selections.remove(&id);
            if source.selections.is_empty() {
                self.source_ids.remove(&source.key);
                self.sources.remove(&source_id);
                self.have_sources_changed = true;
            }
        }
        // The last two are this aggregate's and the table's.
        if Rc::strong_count(&aggregate.quota) == 2 {
            self.quotas.remove(&quota::account_of(key));
        }
    }

    /// Requires a consistent read before this aggregate next turns Ready.
    pub fn invalidate(&mut self, key: &AggregateKey) {
        if let Some(aggregate) = self.aggregates.get_mut(key) {
            aggregate.step_gate(GateEvent::Invalidated);
        }
    }

    pub fn invalidate_all(&mut self) {
        self.aggregates.values_mut().for_each(|a| a.step_gate(GateEvent::Invalidated));
    }

    /// Asks for that read.
    pub fn resync(&mut self, key: &AggregateKey, now: Timestamp) {
        let Some(aggregate) = self.aggregates.get_mut(key) else { return };
        aggregate.step_gate(GateEvent::ReadAsked(now));
        for id in Vec::from_iter(aggregate.selection_ids()) {
            self.want_seed(id, now);
        }
    }

    /// For objects in hand, where no watch can be behind another.
    pub fn assume_consistent(&mut self, key: &AggregateKey, now: Timestamp) {
        if let Some(aggregate) = self.aggregates.get_mut(key) {
            aggregate.gate = Gate::Open { read: now };
        }
    }

    /// Starts what has fallen due for an aggregate: another try after an overload, or a read for
    /// verdicts that depend on the time. Call it before [`Self::view`].
    pub fn catch_up(&mut self, key: &AggregateKey, now: Timestamp) {
        let Some(aggregate) = self.aggregates.get_mut(key) else { return };
        if aggregate.overload.take_if(|overload| overload.retry_at <= now).is_some() {
            aggregate.is_on_trial = true;
            return self.admit(key, now);
        }
        aggregate.is_on_trial = aggregate.is_on_trial
            && aggregate.selection_ids().any(|id| !self.selections[id].progress.is_complete());
        let is_due =
            |&id: &SelectionId| self.selections[id].rechecks.next().is_some_and(|at| at <= now);
        for id in Vec::from_iter(aggregate.selection_ids().filter(is_due)) {
            // A read that is under way ends first, or a slow one would never end.
            if self.selections[id].progress.load().is_none() {
                self.selections[id].rechecks.clear();
                self.want_seed(id, now);
            }
        }
    }

    /// Says whether a member that has had no verdict counts as having been Current. If that is so
    /// only while the aggregate is Ready, a guess can keep it Ready but cannot make it so.
    pub fn presume_current(&mut self, key: &AggregateKey, presumes_current: bool) {
        for id in self.aggregates.get(key).into_iter().flat_map(|found| found.selection_ids()) {
            self.selections[id].presumes_current = presumes_current;
        }
    }

    /// Charges an aggregate's entries to its quota, and files them.
    fn admit(&mut self, key: &AggregateKey, now: Timestamp) {
        let Some(aggregate) = self.aggregates.get_mut(key) else { return };
        let ids = Vec::from_iter(aggregate.selection_ids());
        aggregate.entries_weight.set(ids.len() * limits::ENTRY_WEIGHT);
        aggregate.step_gate(GateEvent::ReadAsked(now));
        self.dirty.insert(key.clone());
        ids.iter().for_each(|&id| self.place(id, now));
        ids.first().inspect(|&&id| self.enforce_limits(id, now));
    }

    fn quota_of(&mut self, key: &AggregateKey) -> Rc<Quota> {
        self.quotas.entry(quota::account_of(key)).or_default().clone()
    }

    fn select(
        &mut self,
        owner: &AggregateKey,
        entry: &Rc<Entry>,
        judge: Judge,
        now: Timestamp,
    ) -> SelectionId {
        let namespace = self.per_namespace.then(|| owner.namespace.clone());
        let key = SourceKey { type_: entry.type_.clone(), namespace };
        let (unused, quota) = (SourceId(self.next_id()), self.quota_of(owner));
        let source = *self.source_ids.entry(key.clone()).or_insert(unused);
        self.have_sources_changed |= source == unused;
        let id = self.selections.insert(Selection {
            owner: owner.clone(),
            entry: entry.clone(),
            source,
            judge,
            placement: Placement::Unfiled,
            progress: Progress::new(now),
            members: Members::new(entry, &quota.weight),
            quota,
            floor: 0,
            ahead: BTreeMap::new(),
            backlog: None,
            rechecks: Default::default(),
            presumes_current: false,
        });
        self.sources.entry(source).or_insert_with(|| Source::new(key, now)).selections.insert(id);
        id
    }

    /// Files an empty selection with its source, if the type's shape is known and allows it.
    pub(super) fn place(&mut self, id: SelectionId, now: Timestamp) {
        let selection = &mut self.selections[id];
        let is_admitted =
            self.aggregates.get(&selection.owner).is_some_and(|owner| owner.overload.is_none());
        let Some(source) = self.sources.get_mut(&selection.source) else { return };
        self.dirty.insert(selection.owner.clone());
        let Some(shape) = source.shape.filter(|_| is_admitted) else { return };
        selection.progress = Progress::new(now);
        selection.placement = match selection.entry.namespace(shape.namespaced) {
            Ok(namespace) => Placement::Filed {
                anchor: source.matcher.insert(id, namespace, &selection.entry.filter),
                namespace: namespace.into(),
            },
            Err(refusal) => Placement::Refused(Box::new(refusal)),
        };
        self.want_seed(id, now);
    }

    /// Takes a selection and its members out of its source's tables.
    pub(super) fn unplace(&mut self, id: SelectionId, now: Timestamp) {
        let selection = &mut self.selections[id];
        let Some(source) = self.sources.get_mut(&selection.source) else { return };
        let placement = std::mem::replace(&mut selection.placement, Placement::Unfiled);
        if let Placement::Filed { namespace, anchor } = placement {
            source.matcher.remove(id, anchor);
            let group = SeedGroup { tenant: selection.owner.tenant().clone(), namespace };
            let waiting = source.wanted.entry(group.clone()).or_default();
            waiting.remove(&id);
            if waiting.is_empty() {
                source.wanted.remove(&group);
            }
        }
        let empty = Members::new(&selection.entry, &selection.quota.weight);
        for key in std::mem::replace(&mut selection.members, empty).keys() {
            source.release(key, id);
        }
        selection.ahead.clear();
        (selection.progress, selection.floor) = (Progress::new(now), 0);
        selection.backlog = None;
        selection.rechecks.clear();
    }
}
