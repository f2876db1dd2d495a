//! Finds an aggregate's reason from its entries' running totals, whatever their size.

use jiff::{SignedDuration, Timestamp};

use crate::{
    api::{Reason, Status, limits},
    health::Type,
    index::{AggregateView, Entries, EntryView, Role, Selected, SyncState, Totals},
    plan::Quorum,
    time::after,
};

/// How long a stale view is still believed, and the time now.
#[derive(Clone, Copy)]
pub struct Grace {
    pub duration: SignedDuration,
    pub now: Timestamp,
}

impl Grace {
    pub(super) fn end(self, sync: &SyncState) -> Option<Timestamp> {
        match sync {
            SyncState::Stale { since, .. } => Some(after(since.0, self.duration)),
            _ => None,
        }
    }

    /// Whether it is too early to say either that all is seen or that it cannot be.
    pub(super) fn is_pending(self, sync: &SyncState) -> bool {
        sync.is_syncing() || self.end(sync).is_some_and(|end| end > self.now)
    }

    /// What keeps members from being counted at all.
    pub(super) fn obstacle(self, sync: &SyncState) -> Option<(Reason, Status, &str)> {
        Some(match sync {
            SyncState::Forbidden(message) => (Reason::Forbidden, Status::Unknown, message),
            SyncState::KindNotFound(message) => (Reason::KindNotFound, Status::NotFound, message),
            SyncState::Stale { cause, .. } if !self.is_pending(sync) => {
                (Reason::WatchUnavailable, Status::Unknown, cause)
            }
            _ => return None,
        })
    }
}

/// The members of an entry that can be counted.
pub(super) struct Sight<'a> {
    pub parts: Vec<(&'a Type, Selected<'a>)>,
    pub totals: Totals,
    /// What they must meet. With others unknown that may be less, or nothing.
    pub quorum: Option<Quorum>,
}

impl<'a> Sight<'a> {
    pub fn of(view: &EntryView<'a>, grace: Grace) -> Self {
        let is_seen = |sync| grace.obstacle(sync).is_none();
        let counted = (view.parts.iter())
            .filter(|p| p.role == Role::Members && is_seen(&p.sync) && is_seen(&p.related_sync));
        let parts = Vec::from_iter(counted.filter_map(|part| Some((part.type_, part.members?))));
        let is_whole = view.is_complete
            && view.gaps.is_empty()
            && !view.is_absent
            && view.sync_states().all(|sync| grace.obstacle(sync).is_none());
        let quorum = if is_whole { Some(view.entry.quorum) } else { view.entry.quorum.of_part() };
        Self { totals: parts.iter().map(|(_, members)| members.totals()).sum(), parts, quorum }
    }
}

/// The reason before any timer is applied, and the depth. Entries that are still pending count
/// with what was last known of them, if anything.
pub fn assess(view: &AggregateView<'_>, grace: Grace) -> (Reason, Option<u8>) {
    let blocked = |sync| grace.obstacle(sync).map(|(reason, ..)| reason);
    let entries = match &view.entries {
        Entries::Unplanned(sync) => return (blocked(sync).unwrap_or(Reason::ResourcesReady), None),
        Entries::Refused(refusal) => return (refusal.reason, None),
        Entries::Planned(entries) => entries,
    };
    let (mut reason, mut deepest) = (Reason::ResourcesReady, None);
    for view in entries {
        let Sight { parts, totals, quorum, .. } = Sight::of(view, grace);
        let reasons =
            view.sync_states().filter_map(blocked).chain(view.gaps.iter().map(|gap| gap.reason));
        reason = reasons
            .chain(quorum.map(|quorum| reason_of(quorum, &totals)))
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
