//! What an aggregate shows to the roll-up.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::{
    context::Env,
    entry::EntryState,
    findings::{Gap, Unchecked},
    members::Selected,
    memory::Memory,
    selection::Selection,
    unseen::Unseen,
};
use crate::{
    api::LeaseReference,
    engine::{
        freshness::{Coverage, Freshness},
        interest::{Listing, Role},
        keys::MemberKey,
        related::RelatedKind,
        settings::Audience,
        sync::{Grace, SyncState},
    },
    health::Type,
    plan::{AggregateKey, Durations, Entry, Refusal},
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
    pub lease: Option<&'a LeaseReference>,
    pub grace: Grace,
    /// The reason and message of `LikelyMistake`.
    pub typos: Option<&'a (&'static str, String)>,
    pub freshness: &'a Freshness,
    pub coverage: Coverage,
    /// Until when good news is not worth writing, because a widely shared member may be flapping.
    pub calm_at: Option<Timestamp>,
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
    pub grace: Grace,
    /// The worst of what all its selections depend on.
    pub sync: SyncState,
    pub selections: Vec<SelectionView<'a>>,
    /// The kinds of related object that its verdicts rest on, unless they are in step with the cluster.
    pub related: BTreeMap<RelatedKind, SyncState>,
    /// Whether it is known which selections it has, and whether also what each holds.
    pub is_derived: bool,
    pub is_complete: bool,
    /// Whether it is met because its optional kinds are not installed.
    pub is_absent: bool,
    pub gaps: &'a [Gap],
    pub unseen: Unseen,
    /// Whether it has been complete before, so that what it shows now is no half-counted first reading.
    pub is_filled: bool,
    pub left_out: Unchecked,
    /// How many of its inventories' items have a place and no verdict.
    pub skipped: usize,
    /// Whether the release that it is to judge is being applied, or nothing is known to have applied it.
    pub is_applying: bool,
    pub is_unapplied: bool,
    /// A kind without which its workloads are judged by their own status, and what cannot be done with it.
    pub unchecked: Option<(RelatedKind, &'static str)>,
}

pub struct SelectionView<'a> {
    pub type_: &'a Type,
    pub role: Role,
    /// The worst of all that it depends on.
    pub sync: SyncState,
    /// The worst of the other objects that its verdicts rest on.
    pub related_sync: SyncState,
    /// Whether it has been read, with all that its verdicts rest on.
    pub is_complete: bool,
    /// Nothing until it has been listed. It lacks those that it has yet to read.
    pub members: Option<Selected<'a>>,
    /// The same, however little of it has been read.
    pub held: Selected<'a>,
    /// What it is to hold, if inventories say so.
    pub listed: Option<&'a BTreeMap<MemberKey, Listing>>,
}

impl EntryView<'_> {
    pub fn sync_states(&self) -> impl Iterator<Item = &SyncState> {
        let own = self.selections.iter().map(|selection| &selection.sync);
        own.chain(self.related.values()).chain(self.selections.is_empty().then_some(&self.sync))
    }

    pub fn all_gaps(&self) -> impl Iterator<Item = &Gap> {
        self.gaps.iter().chain(&self.unseen.missed)
    }

    /// Whether something that it lacks is on its way, with nothing wrong.
    pub fn is_filling(&self) -> bool {
        !self.is_complete && !self.is_filled && self.sync_states().any(SyncState::is_syncing)
    }
}

impl AggregateView<'_> {
    /// That of each selection of each entry.
    pub fn sync_states(&self) -> impl Iterator<Item = &SyncState> {
        let (whole, entries) = match &self.entries {
            Entries::Unplanned(sync) => (Some(sync), &[][..]),
            Entries::Refused(_) => (None, &[][..]),
            Entries::Planned(entries) => (None, &entries[..]),
        };
        whole.into_iter().chain(entries.iter().flat_map(EntryView::sync_states))
    }

    /// Whether every member has been read.
    pub fn is_whole(&self) -> bool {
        matches!(&self.entries, Entries::Planned(entries)
            if self.coverage != Coverage::Partial
                && entries.iter().all(|entry| entry.all_gaps().next().is_none()))
    }
}

/// Makes the views of an aggregate's entries. It gives every wait a deadline.
pub struct Viewer<'a> {
    key: &'a AggregateKey,
    memory: &'a Memory,
    env: &'a Env,
    next_deadline: Option<Timestamp>,
    /// Whether a LIST has shown changes that a watch has yet to deliver.
    is_ahead: bool,
}

impl<'a> Viewer<'a> {
    pub fn new((key, memory): (&'a AggregateKey, &'a Memory), env: &'a Env) -> Self {
        Self { key, memory, env, next_deadline: None, is_ahead: false }
    }

    pub fn next_deadline(&self) -> Option<Timestamp> {
        self.next_deadline
    }

    pub fn unplanned(&mut self, since: Timestamp) -> Entries<'a> {
        Entries::Unplanned(self.limit(SyncState::syncing(since), true))
    }

    pub fn entries(&mut self, entries: &'a [EntryState], rules: &SyncState) -> Entries<'a> {
        let views = entries.iter().map(|entry| self.entry(entry, rules));
        views.collect::<Result<_, _>>().map_or_else(Entries::Refused, Entries::Planned)
    }

    pub fn coverage(&self, entries: &Entries<'_>) -> Coverage {
        let is_synced = |view: &EntryView<'_>| {
            view.is_complete && view.sync_states().all(|sync| *sync == SyncState::Synced)
        };
        match entries {
            Entries::Planned(all) if all.iter().all(is_synced) && self.is_ahead => {
                Coverage::AheadOfWatch
            }
            Entries::Planned(all) if all.iter().all(is_synced) => Coverage::Whole,
            _ => Coverage::Partial,
        }
    }

    /// What has been syncing for too long is stale.
    fn limit(&mut self, state: SyncState, awaits_rules: bool) -> SyncState {
        let SyncState::Syncing { since } = state else { return state };
        let end = after(since.0, self.env.settings.patience);
        if end > self.env.now() {
            self.next_deadline = earliest([self.next_deadline, Some(end)]);
            return state;
        }
        let cause = match self.env.settings.audience {
            _ if awaits_rules => SLOW_RULES,
            Audience::Operator => SLOW_LIST,
            Audience::Caller => SLOW_SERVER,
        };
        SyncState::stale(end, cause)
    }

    fn sync_of(&mut self, selection: &Selection) -> SyncState {
        let lag = self.env.informers[selection.query().id()].lag();
        self.is_ahead |= lag.has_ahead();
        let is_nested = selection.query().type_(self.env).aggregate_kind().is_some();
        let of_shards =
            self.env.shards.unchecked().filter(|_| is_nested).map(|(_, since)| since).min();
        let waits = lag.backlog().into_iter().chain(of_shards).map(SyncState::syncing);
        let states = selection.query().states(self.env).chain(waits);
        states.fold(SyncState::Synced, |worst, state| {
            worst.max(self.limit(state, lag.backlog().is_some()))
        })
    }

    fn entry(
        &mut self,
        state: &'a EntryState,
        rules: &SyncState,
    ) -> Result<EntryView<'a>, &'a Refusal> {
        let (all, env, discovery) = (state.selections(), self.env, self.env.informers.discovery());
        let entry = all.entry;
        // A catalog from before this generation is no ground for bad news.
        let is_derived = !entry.needs_catalog()
            || state.is_filled()
            || discovery.awaited_since(self.key).is_none();
        let findings = state.findings().filter(|_| is_derived);
        let refusal = findings.and_then(|findings| findings.refusal.as_ref());
        refusal
            .or_else(|| all.derived().iter().find_map(|one| one.query().refusal()))
            .map_or(Ok(()), Err)?;

        let of_catalog = discovery.states(self.key).filter(|_| entry.needs_catalog());
        let mut sync = self.limit(rules.clone(), false);
        sync = of_catalog.fold(sync, |worst, state| worst.max(self.limit(state, false)));
        sync = all.namespaces().into_iter().fold(sync, |worst, one| worst.max(self.sync_of(one)));
        // Until all inventories are read, it is not known which owners must be left unjudged.
        let is_shown = (state.is_filled() || !entry.is_inventory) && all.knows_namespaces(env);
        let (mut related, mut unchecked) = (BTreeMap::new(), None);
        let selections = Vec::from_iter(all.gating(env).map(|selection| {
            let mut is_read = selection.query().is_complete(env);
            let (mut is_known, mut related_sync) =
                (is_shown && selection.query().can_tell_bad_news(env), SyncState::Synced);
            // Pods only take away, so a workload's own bad news does not wait for them.
            let are_workloads = selection.query().type_(env).group() == "apps";
            let waived = selection
                .diagnoses()
                .waived_stores(env)
                .filter(|store| are_workloads && store.kind != RelatedKind::Event);
            unchecked =
                waived.map(|store| (store.kind, store.sync.inability())).chain(unchecked).min();
            for store in selection.diagnoses().unsettled_stores(env) {
                self.is_ahead |= store.is_ahead_of_watch;
                if are_workloads || store.kind.is_backend() {
                    is_read &= store.is_known;
                } else {
                    is_known &= store.is_known;
                    related_sync = related_sync.max(self.limit(store.sync.clone(), false));
                }
                let worst = related.entry(store.kind).or_insert_with(|| sync.clone());
                *worst = self.limit(store.sync, false).max(worst.clone());
            }
            SelectionView {
                type_: selection.query().type_(env),
                role: selection.query().role(),
                sync: self.sync_of(selection).max(sync.clone()),
                related_sync,
                is_complete: is_read && is_known,
                members: is_known.then(|| all.selected(selection)),
                held: match all.knows_namespaces(env) {
                    true => all.selected(selection),
                    false => Selected::new(selection.members(), None),
                },
                listed: selection.query().wanted().listed(),
            }
        }));
        Ok(EntryView {
            entry,
            grace: env.grace(),
            sync,
            is_derived: is_derived && !state.is_stale(),
            is_complete: is_derived
                && !state.is_stale()
                && selections.iter().all(|one| one.is_complete),
            selections,
            related,
            is_absent: findings.is_some_and(|findings| findings.is_absent),
            gaps: findings.map_or(&[], |findings| &findings.gaps),
            unseen: if is_derived {
                Unseen::of(all, self.memory.seen_kinds(), env)
            } else {
                Unseen::default()
            },
            is_filled: state.is_filled(),
            left_out: findings.map(|findings| findings.unchecked).unwrap_or_default(),
            skipped: (all.derived().iter().filter(|one| one.query().wanted().listed().is_some()))
                .map(|one| one.members().len() - one.members().totals().counts.total as usize)
                .sum(),
            is_applying: findings.is_some_and(|findings| findings.is_applying),
            is_unapplied: findings.is_some_and(|findings| findings.is_unapplied),
            unchecked,
        })
    }
}
