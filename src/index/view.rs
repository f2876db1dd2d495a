//! What the index shows of one aggregate to the roll-up.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::{
    aggregate::{Aggregate, Spec},
    gate::{Basis, Evidence},
    keys::{MemberKey, SelectionId},
    members::Selected,
    memory::Memory,
    parts::{Gap, Parts},
    role::Role,
    selection::{Listing, Placement, Wanted},
    settings::Audience,
    state::Index,
    sync::SyncState,
};
use crate::{
    api::AVAILABLE,
    catalog::{Kind, Naming},
    health::Type,
    plan::{AggregateKey, Durations, Entry, Kinds, Refusal},
    time::{after, earliest},
};

const SLOW_LIST: &str = "the operator cannot finish listing these resources; its log has the API server's answer, if any";
const SLOW_SERVER: &str = "the API server has not finished listing these resources";
const SLOW_RULES: &str =
    "the operator is too far behind with this namespace's rules; make them cheaper, or select less";

pub struct AggregateView<'a> {
    pub generation: i64,
    pub entries: Entries<'a>,
    pub memory: &'a Memory,
    pub durations: Durations,
    pub audience: Audience,
    /// The reason and message of `LikelyMistake`.
    pub typos: Option<&'a (&'static str, String)>,
    pub evidence: Evidence,
    /// When an entry last went from unmet to met.
    pub recovered_at: Option<Timestamp>,
    /// Until when good news is not worth writing, because a widely shared member may be flapping.
    pub calm_at: Option<Timestamp>,
    /// Since when no dip can have gone unseen.
    pub watched_since: Timestamp,
    /// Whether causes that the stored status may name are still being read for the first time.
    pub awaits_causes: bool,
    /// Whether its rules give the name Available to an abnormal condition.
    pub redefines_available: bool,
    /// When the view will change even if nothing happens.
    pub changes_at: Option<Timestamp>,
}

pub enum Entries<'a> {
    /// The spec waits to be compiled.
    Unplanned(SyncState),
    Refused(&'a Refusal),
    Planned(Vec<EntryView<'a>>),
}

pub struct EntryView<'a> {
    pub entry: &'a Entry,
    /// The worst of what all its parts depend on.
    pub sync: SyncState,
    pub parts: Vec<PartView<'a>>,
    /// Whether it is known which parts it has, and what each holds.
    pub is_complete: bool,
    /// Whether it is met because its optional kinds are not installed.
    pub is_absent: bool,
    pub gaps: &'a [Gap],
    /// The kinds that it goes without, because they cannot be read.
    pub unread: Vec<String>,
}

/// One selection of an entry.
pub struct PartView<'a> {
    pub type_: &'a Type,
    pub role: Role,
    /// The worst of all that it depends on.
    pub sync: SyncState,
    /// The worst of the other objects that its verdicts rest on.
    pub related_sync: SyncState,
    /// Nothing until it has been seeded.
    pub members: Option<Selected<'a>>,
    /// What it is to hold, if inventories say so.
    pub listed: Option<&'a BTreeMap<MemberKey, Listing>>,
}

impl EntryView<'_> {
    pub fn sync_states(&self) -> impl Iterator<Item = &SyncState> {
        self.parts.iter().map(|part| &part.sync).chain(self.parts.is_empty().then_some(&self.sync))
    }

    /// Whether something that it lacks is on its way, with nothing wrong.
    pub fn is_filling(&self) -> bool {
        !self.is_complete && self.sync_states().any(SyncState::is_syncing)
    }
}

impl AggregateView<'_> {
    /// That of each part of each entry.
    pub fn sync_states(&self) -> impl Iterator<Item = &SyncState> {
        let (whole, entries) = match &self.entries {
            Entries::Unplanned(sync) => (Some(sync), &[][..]),
            Entries::Refused(_) => (None, &[][..]),
            Entries::Planned(entries) => (None, &entries[..]),
        };
        whole.into_iter().chain(entries.iter().flat_map(EntryView::sync_states))
    }
}

/// Gives every wait a deadline, and remembers the first one still to come.
struct Deadlines<'a> {
    index: &'a Index,
    now: Timestamp,
    next: Option<Timestamp>,
}

impl Deadlines<'_> {
    fn apply(&mut self, state: SyncState, cause: &str) -> SyncState {
        let SyncState::Syncing { since } = state else { return state };
        let end = after(since.0, self.index.limits.patience);
        if end <= self.now {
            let is_for_caller = self.index.audience == Audience::Caller;
            return SyncState::stale(
                end,
                if is_for_caller && cause == SLOW_LIST { SLOW_SERVER } else { cause },
            );
        }
        self.next = earliest([self.next, Some(end)]);
        state
    }
}

impl Index {
    /// `rules` is how well the shared rules are seen, on which every verdict depends.
    pub fn view(
        &self,
        key: &AggregateKey,
        rules: &SyncState,
        now: Timestamp,
    ) -> Option<AggregateView<'_>> {
        let aggregate = self.aggregates.get(key)?;
        let mut deadlines = Deadlines { index: self, now, next: None };
        let entries = match (&aggregate.spec, &aggregate.overload) {
            (Spec::Compiling(since), _) => {
                Entries::Unplanned(deadlines.apply(SyncState::syncing(*since), SLOW_RULES))
            }
            (Spec::Refused(refusal), _) => Entries::Refused(refusal),
            (_, Some(overload)) => Entries::Refused(&overload.refusal),
            (Spec::Planned(_), None) => (aggregate.entries.iter())
                .map(|parts| self.entry_view(key, parts, rules, &mut deadlines))
                .collect::<Result<_, _>>()
                .map_or_else(Entries::Refused, Entries::Planned),
        };
        let rechecks =
            aggregate.all_selection_ids().map(|id| &self.selections[id]).flat_map(|selection| {
                [
                    selection.rechecks.next(),
                    selection.leads.as_ref().and_then(|leads| leads.due.next()),
                ]
            });
        let retry = aggregate.overload.as_ref().map(|overload| overload.retry_at);
        let plan = if let Spec::Planned(plan) = &aggregate.spec { Some(plan) } else { None };
        Some(AggregateView {
            generation: aggregate.generation,
            evidence: Evidence(self.basis(aggregate, &entries)),
            entries,
            memory: &aggregate.memory,
            durations: plan.and_then(|plan| plan.durations.as_deref().copied()).unwrap_or_default(),
            audience: self.audience,
            typos: plan.and_then(|plan| plan.typos.as_deref()),
            recovered_at: aggregate.recovered_at,
            calm_at: aggregate.calm_at,
            watched_since: aggregate.watched_since,
            awaits_causes: self.awaits_causes(key, now),
            redefines_available: aggregate
                .selection_ids()
                .any(|id| self.selections[id].rules.judge.may_raise(AVAILABLE)),
            changes_at: earliest(
                rechecks.chain([retry, deadlines.next]).map(|at| at.filter(|&at| at > now)),
            ),
        })
    }

    fn basis(&self, aggregate: &Aggregate, entries: &Entries<'_>) -> Basis {
        let is_synced = |view: &EntryView<'_>| {
            view.is_complete && view.sync_states().all(|sync| *sync == SyncState::Synced)
        };
        if !matches!(entries, Entries::Planned(entries) if entries.iter().all(is_synced)) {
            Basis::Partial
        } else if aggregate.selection_ids().any(|id| self.selections[id].lag.has_ahead()) {
            Basis::Ahead(aggregate.gate)
        } else {
            Basis::Synced(aggregate.gate)
        }
    }

    fn entry_view<'a>(
        &'a self,
        key: &AggregateKey,
        parts: &'a Parts,
        rules: &SyncState,
        deadlines: &mut Deadlines<'_>,
    ) -> Result<EntryView<'a>, &'a Refusal> {
        let (entry, verdicts) = (&*parts.entry, parts.verdicts.as_deref());
        let mut refusals =
            parts.ids.iter().filter_map(|&id| match &self.selections[id].placement {
                Placement::Refused(refusal) => Some(&**refusal),
                _ => None,
            });
        // A catalog from before this generation is no ground for bad news.
        let is_derived = !entry.needs_catalog()
            || parts.is_filled
            || self.discovery.awaited_since(key).is_none();
        let verdicts = verdicts.filter(|_| is_derived);
        if let Some(refusal) = verdicts.and_then(|v| v.refusal.as_ref()).or_else(|| refusals.next())
        {
            return Err(refusal);
        }

        let of_catalog = self.discovery.states(key).filter(|_| entry.needs_catalog());
        let mut sync = deadlines.apply(rules.clone(), SLOW_LIST);
        sync = of_catalog.fold(sync, |worst, state| worst.max(deadlines.apply(state, SLOW_LIST)));
        sync = parts
            .namespaces
            .into_iter()
            .fold(sync, |worst, id| worst.max(self.sync_of(id, deadlines)));
        // Until all inventories are read, it is not known which owners must be left unjudged.
        let is_shown = (parts.is_filled || !entry.is_inventory)
            && parts.namespaces.is_none_or(|id| self.selections[id].progress.is_complete());
        let views = Vec::from_iter(self.gating(parts).map(|id| {
            let selection = &self.selections[id];
            let is_known =
                is_shown && selection.progress.is_complete() && !self.awaits_witness(parts, id);
            let related = self.gating(parts).filter(|&other| self.rests_on(id, other));
            let related = Vec::from_iter(related).into_iter().map(|id| self.sync_of(id, deadlines));
            PartView {
                related_sync: related.max().unwrap_or(SyncState::Synced),
                type_: self.type_of(id),
                role: selection.role,
                sync: self.sync_of(id, deadlines).max(sync.clone()),
                members: is_known.then(|| self.selected(parts, id)),
                listed: selection.wanted.listed(),
            }
        }));
        Ok(EntryView {
            entry,
            sync,
            is_complete: is_derived
                && !parts.is_stale
                && views.iter().all(|part| part.members.is_some()),
            parts: views,
            is_absent: verdicts.is_some_and(|verdicts| verdicts.is_absent),
            gaps: verdicts.map_or(&[], |verdicts| &verdicts.gaps),
            unread: self.unread(parts),
        })
    }

    fn sync_of(&self, id: SelectionId, deadlines: &mut Deadlines<'_>) -> SyncState {
        let backlog = self.selections[id].lag.backlog();
        let cause = if backlog.is_some() { SLOW_RULES } else { SLOW_LIST };
        let states = self.states_of(id).chain(backlog.map(SyncState::syncing));
        states.fold(SyncState::Synced, |worst, state| worst.max(deadlines.apply(state, cause)))
    }

    fn unread(&self, parts: &Parts) -> Vec<String> {
        let (Kinds::Named(_), Some(catalog)) = (&parts.entry.kinds, self.discovery.catalog())
        else {
            return Vec::new();
        };
        let naming = |id: SelectionId| match *self.selections[id].wanted {
            Wanted::Matching(naming) => naming,
            _ => Naming::Name,
        };
        let ids = parts.ids.iter().copied();
        let waived = ids.clone().filter(|&id| naming(id) == Naming::Wildcard && self.is_waived(id));
        let kinds = waived.filter_map(|id| catalog.get(self.type_of(id).group_kind()));
        let is_open_ended =
            parts.entry.is_kind_optional || ids.clone().any(|id| naming(id) != Naming::Name);
        let groups = catalog.unknown_groups().filter(|_| is_open_ended);
        let groups = groups.map(|group| format!("those of {group}, whose APIService is down"));
        kinds.map(Kind::full_name).chain(groups).collect()
    }
}
