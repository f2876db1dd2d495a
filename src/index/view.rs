//! What the index shows of one aggregate to the roll-up.

use jiff::Timestamp;

use super::{
    Index, Selected, SelectionId, SyncState,
    aggregate::{Aggregate, Spec},
    gate::{Basis, Evidence},
    selection::Placement,
};
use crate::{
    plan::{AggregateKey, Durations, Entry, Refusal},
    time::{after, earliest},
};

const SLOW_LIST: &str = "the operator cannot finish listing these resources; its log has the API server's answer, if any";
const SLOW_RULES: &str =
    "the operator is too far behind with this namespace's rules; make them cheaper, or select less";

pub struct AggregateView<'a> {
    pub generation: i64,
    pub entries: Entries<'a>,
    pub durations: Durations,
    pub evidence: Evidence,
    /// When an entry last went from unmet to met.
    pub recovered_at: Option<Timestamp>,
    /// Since when no dip can have gone unseen.
    pub watched_since: Timestamp,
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
    /// The worst of all that the entry depends on.
    pub sync: SyncState,
    /// Nothing until the entry has been seeded.
    pub members: Option<Selected<'a>>,
}

impl AggregateView<'_> {
    /// That of each entry.
    pub fn sync_states(&self) -> impl Iterator<Item = &SyncState> {
        let (whole, entries) = match &self.entries {
            Entries::Unplanned(sync) => (Some(sync), &[][..]),
            Entries::Refused(_) => (None, &[][..]),
            Entries::Planned(entries) => (None, &entries[..]),
        };
        whole.into_iter().chain(entries.iter().map(|entry| &entry.sync))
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
            return SyncState::stale(end, cause);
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
            (Spec::Planned(_), None) => (aggregate.selections.iter())
                .map(|&ids| self.entry_view(ids, rules, &mut deadlines))
                .collect::<Result<_, _>>()
                .map_or_else(Entries::Refused, Entries::Planned),
        };
        let rechecks = aggregate.selection_ids().map(|id| self.selections[id].rechecks.next());
        let retry = aggregate.overload.as_ref().map(|overload| overload.retry_at);
        Some(AggregateView {
            generation: aggregate.generation,
            evidence: Evidence(self.basis(aggregate, &entries)),
            entries,
            durations: match &aggregate.spec {
                Spec::Planned(plan) => plan.durations,
                _ => Durations::default(),
            },
            recovered_at: aggregate.recovered_at,
            watched_since: aggregate.watched_since,
            changes_at: earliest(
                rechecks.chain([retry, deadlines.next]).map(|at| at.filter(|&at| at > now)),
            ),
        })
    }

    fn basis(&self, aggregate: &Aggregate, entries: &Entries<'_>) -> Basis {
        let is_synced =
            |view: &EntryView<'_>| view.sync == SyncState::Synced && view.members.is_some();
        if !matches!(entries, Entries::Planned(entries) if entries.iter().all(is_synced)) {
            Basis::Partial
        } else if aggregate.selection_ids().any(|id| !self.selections[id].ahead.is_empty()) {
            Basis::Ahead(aggregate.gate)
        } else {
            Basis::Synced(aggregate.gate)
        }
    }

    fn entry_view(
        &self,
        ids: (SelectionId, Option<SelectionId>),
        rules: &SyncState,
        deadlines: &mut Deadlines<'_>,
    ) -> Result<EntryView<'_>, &Refusal> {
        let main = &self.selections[ids.0];
        if let Placement::Refused(refusal) = &main.placement {
            return Err(refusal);
        }
        let parts = || [main].into_iter().chain(ids.1.map(|id| &self.selections[id]));
        let mut sync = deadlines.apply(rules.clone(), SLOW_LIST);
        for part in parts() {
            let of_source = self.sources.get(&part.source).map(|source| source.sync.clone());
            let cause = if part.backlog.is_some() { SLOW_RULES } else { SLOW_LIST };
            let waits = part.progress.states().chain(part.backlog.map(SyncState::syncing));
            for (state, cause) in
                of_source.map(|s| (s, SLOW_LIST)).into_iter().chain(waits.map(|s| (s, cause)))
            {
                sync = sync.max(deadlines.apply(state, cause));
            }
        }
        let members = parts().all(|part| part.progress.is_complete()).then(|| self.selected(ids));
        Ok(EntryView { entry: &main.entry, sync, members })
    }

    pub(super) fn selected(
        &self,
        (main, namespaces): (SelectionId, Option<SelectionId>),
    ) -> Selected<'_> {
        Selected {
            members: &self.selections[main].members,
            namespaces: namespaces.map(|id| &self.selections[id].members),
        }
    }
}
