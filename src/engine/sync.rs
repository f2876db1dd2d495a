//! How well the operator's view of something keeps up with the cluster.

use std::{cmp::Reverse, rc::Rc};

use educe::Educe;
use jiff::{SignedDuration, Timestamp};

use crate::{
    api::{Reason, Status},
    time::after,
};

/// From best to worst. Times are reversed, so that the longest wait is the worst.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Educe)]
#[educe(Default)]
pub enum SyncState {
    Synced,
    /// Listing or reconnecting, and nothing has gone wrong.
    #[educe(Default)]
    Syncing {
        since: Reverse<Timestamp>,
    },
    Stale {
        since: Reverse<Timestamp>,
        cause: Rc<str>,
    },
    KindNotFound {
        message: Rc<str>,
        /// Whether its objects may well be there, as only this version is not served.
        has_other_version: bool,
    },
    Forbidden(Rc<str>),
}

impl SyncState {
    pub fn syncing(since: Timestamp) -> Self {
        Self::Syncing { since: Reverse(since) }
    }

    pub fn stale(since: Timestamp, cause: &str) -> Self {
        Self::Stale { since: Reverse(since), cause: cause.into() }
    }

    pub fn is_syncing(&self) -> bool {
        matches!(self, Self::Syncing { .. })
    }

    pub fn is_troubled(&self) -> bool {
        !matches!(self, Self::Synced | Self::Syncing { .. })
    }

    /// Whether the API server has said that there is nothing to see.
    pub fn is_denied(&self) -> bool {
        matches!(self, Self::KindNotFound { .. } | Self::Forbidden(_))
    }

    /// Counts from when a LIST last brought an item. An outage does so only if that was `sent` within its grace.
    pub fn despite_list(
        self,
        sent: Option<Timestamp>,
        heard_at: Timestamp,
        grace: SignedDuration,
    ) -> Self {
        match self {
            Self::Syncing { since } => Self::syncing(since.0.max(heard_at)),
            Self::Stale { since, cause }
                if sent.is_some_and(|sent| (since.0..after(since.0, grace)).contains(&sent)) =>
            {
                Self::Stale { since: Reverse(heard_at), cause }
            }
            other => other,
        }
    }

    /// What the operator cannot do with a kind in this state.
    pub fn inability(&self) -> &'static str {
        if matches!(self, Self::Forbidden(_)) { "may not list and watch" } else { "cannot watch" }
    }

    /// Takes in news, and tells whether anything changed. Trouble ends only with Synced, and
    /// staleness keeps its start and first cause.
    pub fn update(&mut self, news: Self) -> bool {
        let kept = match (&*self, &news) {
            (Self::Stale { .. }, Self::Stale { .. }) => true,
            (current, Self::Syncing { .. }) => *current != Self::Synced,
            (current, news) => current == news,
        };
        if !kept {
            *self = news;
        }
        !kept
    }
}

/// How long a stale view is still believed, and the time now.
#[derive(Clone, Copy)]
pub struct Grace {
    pub duration: SignedDuration,
    pub now: Timestamp,
}

impl Grace {
    pub fn end(self, sync: &SyncState) -> Option<Timestamp> {
        match sync {
            SyncState::Stale { since, .. } => Some(after(since.0, self.duration)),
            _ => None,
        }
    }

    /// Whether it is too early to say either that all is seen or that it cannot be.
    pub fn is_pending(self, sync: &SyncState) -> bool {
        sync.is_syncing() || self.end(sync).is_some_and(|end| end > self.now)
    }

    /// What keeps members from being counted at all.
    pub fn obstacle(self, sync: &SyncState) -> Option<(Reason, Status, &str)> {
        Some(match sync {
            SyncState::Forbidden(message) => (Reason::Forbidden, Status::Unknown, message),
            SyncState::KindNotFound { message, .. } => {
                (Reason::KindNotFound, Status::NotFound, message)
            }
            SyncState::Stale { cause, .. } if !self.is_pending(sync) => {
                (Reason::WatchUnavailable, Status::Unknown, cause)
            }
            _ => return None,
        })
    }
}
