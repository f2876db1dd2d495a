//! Keeps an entry's selections in step with what they follow from.

use std::collections::BTreeSet;

use jiff::Timestamp;

use super::{
    derive::Derivation,
    gate::{Gate, GateEvent},
    keys::SelectionId,
    members::{Selected, Totals},
    parts::Parts,
    role::Role,
    selection::Selection,
    state::Index,
    sync::SyncState,
};
use crate::{
    api::limits,
    health::Type,
    plan::{AggregateKey, Entry},
};

impl Index {
    pub(super) fn parts_of(&self, id: SelectionId) -> Option<&Parts> {
        let selection = &self.selections[id];
        self.aggregates.get(&selection.owner)?.entries.get(selection.entry.position)
    }

    pub(super) fn type_of(&self, id: SelectionId) -> &Type {
        &self.sources[&self.selections[id].source].key.type_
    }

    /// Has the entry of this selection derive its selections again before it is next looked at.
    pub(super) fn mark_stale(&mut self, id: SelectionId) {
        let is_gating = self.selections[id].role != Role::Cause;
        self.change_parts(id, |parts| {
            parts.is_stale |= is_gating;
            parts.are_causes_stale |= !is_gating || !parts.informants.is_empty();
        });
    }

    /// Has the entry of this selection search for causes again before it is next looked at.
    pub(super) fn mark_causes_stale(&mut self, id: SelectionId) {
        self.change_parts(id, |parts| parts.are_causes_stale = true);
    }

    fn change_parts(&mut self, id: SelectionId, change: impl FnOnce(&mut Parts)) {
        let Selection { owner, entry, .. } = &self.selections[id];
        let aggregate = self.aggregates.get_mut(owner);
        if let Some(parts) = aggregate.and_then(|found| found.entries.get_mut(entry.position)) {
            change(parts);
            self.dirty.insert(owner.clone());
        }
    }

    /// The states of a selection's watch and of its own reads.
    pub(super) fn states_of(&self, id: SelectionId) -> impl Iterator<Item = SyncState> {
        let selection = &self.selections[id];
        let of_source = self.sources.get(&selection.source).map(|source| source.sync.clone());
        // A kind has just come or gone, and either the watch or the catalog has yet to hear of it.
        let is_passing = move |state: &SyncState| {
            matches!(state, SyncState::KindNotFound(_))
                && selection.entry.needs_catalog()
                && self.discovery.catalog().is_some_and(|catalog| catalog.serves(self.type_of(id)))
        };
        of_source
            .into_iter()
            .chain(selection.progress.states())
            .filter(move |state| !is_passing(state))
    }

    /// Whether a selection may not be read, and its entry goes on without it.
    pub(super) fn is_waived(&self, id: SelectionId) -> bool {
        self.selections[id].is_optional() && self.states_of(id).any(|state| state.is_denied())
    }

    /// The selections that an entry depends on.
    pub(super) fn gating<'a>(
        &'a self,
        parts: &'a Parts,
    ) -> impl Iterator<Item = SelectionId> + Clone + 'a {
        parts.ids.iter().copied().filter(|&id| !self.is_waived(id))
    }

    pub(super) fn selected(&self, parts: &Parts, id: SelectionId) -> Selected<'_> {
        let Selection { entry, role, wanted, members, .. } = &self.selections[id];
        let namespaces =
            parts.namespaces.filter(|_| Selection::follows_namespaces(entry, *role, wanted));
        Selected { members, namespaces: namespaces.map(|id| &self.selections[id].members) }
    }

    pub(super) fn is_complete(&self, parts: &Parts) -> bool {
        self.gating(parts)
            .chain(parts.namespaces)
            .all(|id| self.selections[id].progress.is_complete())
    }

    /// Whether an entry has what it needs, if all of its selections are complete.
    pub(super) fn is_met(&self, parts: &Parts) -> Option<bool> {
        self.is_complete(parts).then(|| {
            let counted =
                self.gating(parts).filter(|&id| self.selections[id].role == Role::Members);
            let totals: Totals = counted.map(|id| self.selected(parts, id).totals()).sum();
            parts.is_absent() || (!parts.has_gaps() && parts.entry.quorum.is_met(&totals.counts))
        })
    }

    /// Derives the selections of each stale entry again, of those that `is_due` accepts.
    pub(super) fn expand(
        &mut self,
        key: &AggregateKey,
        is_due: fn(&Entry) -> bool,
        now: Timestamp,
    ) {
        let mut has_changed = false;
        // An entry may be stale again at once: a member that it drops can be the reason for a selection.
        while let Some(aggregate) =
            self.aggregates.get(key).filter(|a| a.is_planned() && a.overload.is_none())
            && let Some(parts) = aggregate.entries.iter().find(|p| p.is_stale && is_due(&p.entry))
        {
            let position = parts.entry.position;
            self.expand_entry(key, position, now);
            self.weigh(key, position, now);
            has_changed = true;
        }
        if let Some(aggregate) = self.aggregates.get_mut(key).filter(|_| has_changed) {
            // Selections are sure to share a LIST only if all of this is equal.
            let list_of = |id: SelectionId| {
                let Selection { source, wanted, entry, .. } = &self.selections[id];
                (*source, wanted.only_namespace(entry), entry.needs_catalog())
            };
            let lists = BTreeSet::from_iter(aggregate.selection_ids().map(list_of));
            let types = lists.iter().map(|(source, ..)| &self.sources[source].key.type_);
            aggregate.is_read_in_parts = lists.len() > 1;
            aggregate.splits_a_kind = lists.len() > BTreeSet::from_iter(types).len();
        }
        self.shed(key, now);
        self.note_filled(key);
    }

    fn expand_entry(&mut self, key: &AggregateKey, position: usize, now: Timestamp) -> Option<()> {
        let aggregate = self.aggregates.get(key)?;
        let parts = &aggregate.entries[position];
        let Derivation { mut needs, verdicts } = self.derive(key, parts, &aggregate.memory);
        let (entry, old, was_unmet) = (
            parts.entry.clone(),
            parts.ids.clone(),
            parts.is_filled && self.is_met(parts) == Some(false),
        );
        let mut is_eased = parts.has_gaps() && verdicts.gaps.is_empty();

        // The entry's own list must hold no dropped selection while members come and go.
        let (kept, dropped): (Vec<_>, Vec<_>) = (old.into_iter())
            .map(|id| {
                (
                    id,
                    self.take_need(
                        id,
                        &mut needs,
                        &(self.selections[id].role, self.type_of(id).clone()),
                    ),
                )
            })
            .partition(|(_, wanted)| wanted.is_some());
        let added = Vec::from_iter(
            needs.into_iter().map(|(part, wanted)| self.select(key, &entry, part, wanted, now)),
        );
        let mut ids = Vec::from_iter(kept.iter().map(|(id, _)| *id).chain(added.iter().copied()));
        ids.sort_by_key(|&id| (self.selections[id].role, self.type_of(id)));
        ids.shrink_to_fit();
        let parts = &mut self.aggregates.get_mut(key)?.entries[position];
        (parts.ids, parts.is_stale) = (ids, false);
        parts.verdicts = (!verdicts.is_empty()).then(|| verdicts.into());

        let mut is_wider = !added.is_empty();
        added.into_iter().for_each(|id| self.place(id, now));
        for (id, _) in dropped {
            is_eased |= !self.selections[id].role.is_witness();
            self.deselect(id, now);
        }
        for (id, wanted) in kept {
            if let Some(wanted) = wanted.filter(|wanted| *wanted != *self.selections[id].wanted) {
                let (has_lost, must_read) = self.rewant(id, wanted, now);
                is_eased |= has_lost && !self.selections[id].role.is_witness();
                is_wider |= must_read;
            }
        }
        self.settle_all(key, position, now);
        self.retrace(key, position, now);

        // Good news may have overtaken bad news, and a new selection is no part of a read that has ended.
        let aggregate = self.aggregates.get_mut(key)?;
        if is_eased || (is_wider && matches!(aggregate.gate, Gate::Open { .. })) {
            aggregate.step_gate(GateEvent::Invalidated);
        }
        if was_unmet && (is_eased || is_wider) {
            aggregate.recovered_at = Some(now);
        }
        Some(())
    }

    /// Charges an aggregate's selections and gaps to its quota, after one entry has changed.
    fn weigh(&mut self, key: &AggregateKey, position: usize, now: Timestamp) {
        let Some(aggregate) = self.aggregates.get_mut(key) else { return };
        let size = |parts: &Parts| {
            let gaps = parts.verdicts.as_ref().map_or(0, |verdicts| verdicts.gaps.len());
            (parts.ids.len() + gaps).max(1) + usize::from(parts.namespaces.is_some())
        };
        aggregate
            .entries_weight
            .set(aggregate.entries.iter().map(size).sum::<usize>() * limits::ENTRY_WEIGHT);
        aggregate.entries[position]
            .ids
            .clone()
            .into_iter()
            .for_each(|id| self.enforce_limits(id, now));
        self.enforce_quota(key, now);
    }

    /// Drops what an aggregate that is over its quota has derived, since that is charged to nobody.
    fn shed(&mut self, key: &AggregateKey, now: Timestamp) {
        let Some(aggregate) = self.aggregates.get_mut(key).filter(|a| a.overload.is_some()) else {
            return;
        };
        let mut ids = Vec::new();
        for parts in aggregate.entries.iter_mut().filter(|parts| parts.entry.needs_catalog()) {
            parts.verdicts = None;
            ids.extend(std::mem::take(&mut parts.ids));
        }
        ids.into_iter().for_each(|id| self.deselect(id, now));
    }

    fn note_filled(&mut self, key: &AggregateKey) {
        let Some(aggregate) = self.aggregates.get(key) else { return };
        let has_answer = |id: SelectionId| {
            self.selections[id].progress.is_complete()
                || self.states_of(id).any(|state| state.is_troubled())
        };
        let is_filled = |parts: &&Parts| {
            !parts.is_stale
                && (!parts.entry.needs_catalog() || self.discovery.awaited_since(key).is_none())
                && parts.all_ids().all(has_answer)
        };
        let unfilled = aggregate.entries.iter().filter(|parts| !parts.is_filled);
        let filled = Vec::from_iter(unfilled.filter(is_filled).map(|parts| parts.entry.position));
        let Some(aggregate) = self.aggregates.get_mut(key) else { return };
        filled.into_iter().for_each(|position| aggregate.entries[position].is_filled = true);
        let is_full = aggregate.entries.iter().all(|parts| parts.is_filled);
        aggregate.is_on_trial &= !is_full;
        if is_full || aggregate.overload.is_some() {
            self.release_inherited(key);
        }
    }
}
