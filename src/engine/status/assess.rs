//! Finds an aggregate's reason from its entries' running totals, whatever their size.

use crate::{
    api::{Reason, limits},
    engine::{
        aggregate::{AggregateView, Entries, EntryView, Selected, Totals},
        interest::Role,
    },
    health::Type,
    plan::Quorum,
};

/// The members of an entry that can be counted.
pub struct Sight<'a> {
    pub parts: Vec<(&'a Type, Selected<'a>)>,
    pub totals: Totals,
    /// What they must meet. With others unknown that may be less, or nothing.
    pub quorum: Option<Quorum>,
}

impl<'a> Sight<'a> {
    pub fn of(view: &EntryView<'a>) -> Self {
        let is_seen = |sync| view.grace.obstacle(sync).is_none();
        let counted = (view.selections.iter())
            .filter(|p| p.role == Role::Members && is_seen(&p.sync) && is_seen(&p.related_sync));
        let parts = Vec::from_iter(counted.filter_map(|part| Some((part.type_, part.members?))));
        let is_whole = view.is_complete
            && view.gaps.is_empty()
            && view.unseen.missed.is_empty()
            && !view.is_absent
            && view.sync_states().all(|sync| view.grace.obstacle(sync).is_none());
        let quorum = if is_whole { Some(view.entry.quorum) } else { view.entry.quorum.of_part() };
        Self { totals: parts.iter().map(|(_, members)| members.totals()).sum(), parts, quorum }
    }
}

/// The reason before any timer is applied, and the depth. Entries that are still pending count
/// with what was last known of them, if anything.
pub fn assess(view: &AggregateView<'_>) -> (Reason, Option<u8>) {
    let blocked = |sync| view.grace.obstacle(sync).map(|(reason, ..)| reason);
    let entries = match &view.entries {
        Entries::Unplanned(sync) => return (blocked(sync).unwrap_or(Reason::ResourcesReady), None),
        Entries::Refused(refusal) => return (refusal.reason, None),
        Entries::Planned(entries) => entries,
    };
    let (mut reason, mut deepest) = (Reason::ResourcesReady, None);
    // What has failed may be about to be replaced, and must not fail the release that does so.
    let is_applying = entries.iter().any(|entry| entry.is_applying);
    let stands = |reason: &Reason| !is_applying || *reason != Reason::ResourcesFailed;
    for view in entries {
        let Sight { parts, totals, quorum, .. } = Sight::of(view);
        let reasons =
            view.sync_states().filter_map(blocked).chain(view.all_gaps().map(|gap| gap.reason));
        reason = reasons
            .chain(quorum.map(|quorum| reason_of(quorum, &totals)).filter(stands))
            .fold(reason, Reason::max);
        for (_, members) in parts.iter().filter(|(type_, _)| type_.aggregate_kind().is_some()) {
            deepest = deepest.max(members.notable().filter_map(|(_, v)| v.depth).max());
        }
    }
    if deepest.is_some_and(|depth| depth >= limits::DEPTH) {
        reason = Reason::NestingTooDeep;
    }
    (reason, deepest.map(|depth| depth.saturating_add(1).min(limits::DEPTH)))
}

fn reason_of(quorum: Quorum, totals: &Totals) -> Reason {
    if quorum.is_met(&totals.counts) {
        Reason::ResourcesReady
    } else if quorum.has_failed(&totals.counts) {
        Reason::ResourcesFailed
    } else if totals.counts.unknown > 0 {
        Reason::EvaluationError
    } else if quorum.shortfall(&totals.counts) > 0 || totals.counts.not_found > 0 {
        Reason::ResourcesNotFound
    } else if totals.mismatched > 0 {
        Reason::RevisionMismatch
    } else {
        Reason::ResourcesInProgress
    }
}
