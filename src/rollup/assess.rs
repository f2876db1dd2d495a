//! Finds an aggregate's reason from its entries' running totals, whatever their size.

use jiff::{SignedDuration, Timestamp};

use crate::{
    api::{Reason, Status, limits},
    index::{AggregateView, Entries, EntryView, SyncState, Totals},
    plan::Entry,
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
    for EntryView { entry, sync, members } in entries {
        if let Some(why) = blocked(sync) {
            reason = reason.max(why);
        } else if let Some(members) = members {
            reason = reason.max(reason_of(entry, &members.totals()));
            if entry.type_.aggregate_kind().is_some() {
                deepest = deepest.max(members.notable().filter_map(|(_, v)| v.depth).max());
            }
        }
    }
    if deepest.is_some_and(|depth| depth >= limits::DEPTH) {
        reason = Reason::NestingTooDeep;
    }
    (reason, deepest.map(|depth| depth.saturating_add(1).min(limits::DEPTH)))
}

fn reason_of(entry: &Entry, totals: &Totals) -> Reason {
    if entry.is_met(&totals.counts) {
        Reason::ResourcesReady
    } else if entry.has_failed(&totals.counts) {
        Reason::ResourcesFailed
    } else if totals.counts.unknown > 0 {
        Reason::EvaluationError
    } else if entry.shortfall(&totals.counts) > 0 {
        Reason::ResourcesNotFound
    } else if totals.mismatched > 0 {
        Reason::RevisionMismatch
    } else {
        Reason::ResourcesInProgress
    }
}
