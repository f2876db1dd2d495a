//! Aggregates as they come, change and go.

use std::{collections::BTreeSet, rc::Rc};

use jiff::Timestamp;

use super::{
    aggregate::{Aggregate, Spec},
    gate::{Gate, GateEvent},
    keys::SelectionId,
    memory::Memory,
    parts::Parts,
    quota::{self, Quota},
    role::Role,
    selection::Wanted,
    state::Index,
};
use crate::{
    api::v1alpha1::AggregateStatus,
    catalog::Naming,
    health::Type,
    plan::{AggregateKey, Namespaces, Plan, Refusal},
};

impl Index {
    /// Starts a generation from nothing: it inherits no member from the one before.
    pub fn set_aggregate(
        &mut self,
        key: &AggregateKey,
        generation: i64,
        plan: Result<Plan, Refusal>,
        now: Timestamp,
    ) {
        let (mut inherited, mut memory) = Default::default();
        if let Some(old) = self.aggregates.get_mut(key) {
            let sources = old.selection_ids().map(|id| self.selections[id].source);
            inherited = sources.chain(old.inherited.iter().copied()).collect::<BTreeSet<_>>();
            if matches!(old.spec, Spec::Compiling(_)) {
                memory = std::mem::take(&mut old.memory);
            }
        }
        inherited.iter().for_each(|&id| self.change_source(id, |source| source.keepers += 1));
        self.remove_aggregate(key, now);

        let mut entries =
            Vec::from_iter(plan.iter().flat_map(|plan| &plan.entries).map(Parts::new));
        entries.shrink_to_fit();
        for parts in &mut entries {
            parts.namespaces =
                matches!(parts.entry.namespaces, Namespaces::Matching(_)).then(|| {
                    let part = (Role::Namespaces, Type::new("v1", "Namespace"));
                    self.select(key, &parts.entry, part, Wanted::Matching(Naming::Name), now)
                });
        }
        let quota = self.quota_of(key);
        let aggregate = Aggregate {
            generation,
            spec: plan.map_or_else(Spec::Refused, Spec::Planned),
            entries,
            memory,
            gate: Gate::Closed,
            is_read_in_parts: false,
            splits_a_kind: false,
            inherited,
            recovered_at: None,
            calm_at: None,
            watched_since: now,
            presumes_current: false,
            entries_weight: quota.weight.charge(0),
            quota,
            overload: None,
            is_on_trial: false,
        };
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

    /// Takes in what a stored status remembers of this generation. Call it when the generation starts.
    pub fn recall(&mut self, key: &AggregateKey, status: &AggregateStatus, now: Timestamp) {
        let Some(aggregate) = self.aggregates.get_mut(key) else { return };
        let memory = Memory::of(status, aggregate.generation, now);
        let old = std::mem::replace(&mut aggregate.memory, memory);
        if aggregate.is_planned() && !(old.is_empty() && aggregate.memory.is_empty()) {
            Vec::from_iter(aggregate.selection_ids())
                .into_iter()
                .for_each(|id| self.unplace(id, now));
            self.admit(key, now);
        }
    }

    pub fn remove_aggregate(&mut self, key: &AggregateKey, now: Timestamp) {
        self.release_inherited(key);
        self.discovery.forget(key);
        let Some(aggregate) = self.aggregates.remove(key) else { return };
        aggregate.all_selection_ids().for_each(|id| self.deselect(id, now));
        self.dirty.remove(key);
        // The last two are this aggregate's and the table's.
        if Rc::strong_count(&aggregate.quota) == 2 {
            self.quotas.remove(&quota::account_of(key));
        }
    }

    pub(super) fn release_inherited(&mut self, key: &AggregateKey) {
        let inherited = self.aggregates.get_mut(key).map(|a| std::mem::take(&mut a.inherited));
        for id in inherited.into_iter().flatten() {
            self.change_source(id, |source| source.keepers -= 1);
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
        self.ask_read(key, now).into_iter().for_each(|id| self.want_seed(id, now));
    }

    /// Gives the selections that the read must fill.
    fn ask_read(&mut self, key: &AggregateKey, now: Timestamp) -> Vec<SelectionId> {
        let Some(aggregate) = self.aggregates.get_mut(key) else { return Vec::new() };
        aggregate.step_gate(GateEvent::ReadAsked(now));
        if aggregate.entries.iter().any(|parts| parts.entry.needs_catalog()) {
            self.discovery.ask(key, now);
        }
        aggregate.selection_ids().collect()
    }

    /// Opens the gate if its read has ended, with all that followed from what it showed.
    pub(super) fn end_read(&mut self, key: &AggregateKey) {
        let Some(aggregate) = self.aggregates.get(key) else { return };
        let is_reading = |id| self.selections[id].progress.is_reading() && !self.is_waived(id);
        if matches!(aggregate.gate, Gate::Reading { .. })
            && !aggregate.entries.iter().any(|parts| parts.is_stale)
            && self.discovery.awaited_since(key).is_none()
            && !aggregate.selection_ids().any(is_reading)
            && let Some(aggregate) = self.aggregates.get_mut(key)
        {
            aggregate.step_gate(GateEvent::ReadEnded);
        }
    }

    /// For objects in hand, where no watch can be behind another.
    pub fn assume_consistent(&mut self, key: &AggregateKey, now: Timestamp) {
        if let Some(aggregate) = self.aggregates.get_mut(key) {
            aggregate.gate = Gate::Open { read: now };
        }
    }

    /// Does what has fallen due for an aggregate: another try after an overload, the selections that
    /// follow from what has changed, a read for verdicts that depend on the time, or causes. Call it before
    /// [`Self::view`].
    pub fn catch_up(&mut self, key: &AggregateKey, now: Timestamp) {
        let Some(aggregate) = self.aggregates.get_mut(key) else { return };
        if aggregate.overload.take_if(|overload| overload.retry_at <= now).is_some() {
            aggregate.is_on_trial = true;
            self.admit(key, now);
        }
        let Some(aggregate) = self.aggregates.get(key) else { return };
        let is_due =
            |&id: &SelectionId| self.selections[id].rechecks.next().is_some_and(|at| at <= now);
        for id in Vec::from_iter(aggregate.all_selection_ids().filter(is_due)) {
            // A read that is under way ends first, or a slow one would never end.
            if self.selections[id].progress.load().is_none() {
                self.selections[id].rechecks.clear();
                self.want_seed(id, now);
            }
        }
        self.expand(key, |_| true, now);
        self.end_read(key);
        self.explain(key, now);
    }

    /// Says whether a member that has had no verdict counts as having been Current. If that is so
    /// only while the aggregate is Ready, a guess can keep it Ready but cannot make it so.
    pub fn presume_current(&mut self, key: &AggregateKey, presumes_current: bool) {
        let Some(aggregate) = self.aggregates.get_mut(key) else { return };
        if std::mem::replace(&mut aggregate.presumes_current, presumes_current) != presumes_current
        {
            aggregate
                .selection_ids()
                .for_each(|id| self.selections[id].presumes_current = presumes_current);
        }
    }

    /// Files an aggregate's selections, and charges them to its quota.
    fn admit(&mut self, key: &AggregateKey, now: Timestamp) {
        self.dirty.insert(key.clone());
        self.ask_read(key, now).into_iter().for_each(|id| self.place(id, now));
        for parts in self.aggregates.get_mut(key).into_iter().flat_map(|found| &mut found.entries) {
            (parts.is_stale, parts.is_filled) = (true, false);
        }
        // The others can be costly, so they wait for the aggregate's own turn.
        self.expand(key, |entry| !entry.needs_catalog(), now);
    }

    pub(super) fn quota_of(&mut self, key: &AggregateKey) -> Rc<Quota> {
        self.quotas.entry(quota::account_of(key)).or_default().clone()
    }
}
