//! How well the operator's view of something keeps up with the cluster.

use std::{cmp::Reverse, rc::Rc};

use jiff::Timestamp;

/// From best to worst. Times are reversed, so that the longest wait is the worst.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SyncState {
    Synced,
    /// Listing or reconnecting, and nothing has gone wrong.
    Syncing {
        since: Reverse<Timestamp>,
    },
    Stale {
        since: Reverse<Timestamp>,
        cause: Rc<str>,
    },
    KindNotFound(Rc<str>),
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
        matches!(self, Self::KindNotFound(_) | Self::Forbidden(_))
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
