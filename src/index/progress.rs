//! How far a selection has been filled.

use jiff::Timestamp;

use super::{keys::LoadId, sync::SyncState};

#[derive(Debug, PartialEq)]
pub(super) enum Progress {
    /// The members are not complete.
    Seeding(Box<Read>),
    /// They are listed for the first time, but not all judged.
    Judging,
    Synced,
    /// They are complete, and being read again.
    Resyncing(Box<Read>),
}

#[derive(Debug, PartialEq)]
pub(super) struct Read {
    /// The LIST, once it is sent.
    load: Option<LoadId>,
    since: Timestamp,
    /// Why an earlier try failed.
    trouble: Option<Box<SyncState>>,
}

pub(super) enum ProgressEvent {
    ReadWanted,
    /// It wants objects that no LIST has been asked for.
    Widened,
    ReadSent(LoadId),
    ReadFailed(SyncState),
    ReadEnded,
    AllJudged,
}

impl Progress {
    pub fn new(now: Timestamp) -> Self {
        Self::Seeding(Read { load: None, since: now, trouble: None }.into())
    }

    pub fn step(&mut self, event: ProgressEvent, now: Timestamp) {
        use ProgressEvent::*;
        let fresh = |load| Box::new(Read { load, since: now, trouble: None });
        match (&mut *self, event) {
            (Self::Seeding(read) | Self::Resyncing(read), Widened) => {
                let again = Read { load: None, trouble: read.trouble.take(), ..**read };
                *self = Self::Seeding(again.into());
            }
            (Self::Judging | Self::Synced, Widened) => *self = Self::new(now),
            (Self::Seeding(_), ReadEnded) => *self = Self::Judging,
            (Self::Resyncing(_), ReadEnded) | (Self::Judging, AllJudged) => *self = Self::Synced,
            (Self::Seeding(read) | Self::Resyncing(read), ReadWanted) => read.load = None,
            (Self::Seeding(read) | Self::Resyncing(read), ReadSent(load)) => read.load = Some(load),
            (Self::Seeding(read) | Self::Resyncing(read), ReadFailed(trouble)) => {
                read.trouble.get_or_insert_with(|| Box::new(SyncState::Synced)).update(trouble);
            }
            (Self::Judging, ReadWanted) => *self = Self::Seeding(fresh(None)),
            (Self::Judging, ReadSent(load)) => *self = Self::Seeding(fresh(Some(load))),
            (Self::Synced, ReadWanted) => *self = Self::Resyncing(fresh(None)),
            (Self::Synced, ReadSent(load)) => *self = Self::Resyncing(fresh(Some(load))),
            (_, ReadFailed(_) | ReadEnded | AllJudged) => {}
        }
    }

    fn read(&self) -> Option<&Read> {
        match self {
            Self::Seeding(read) | Self::Resyncing(read) => Some(read),
            Self::Judging | Self::Synced => None,
        }
    }

    pub fn is_reading(&self) -> bool {
        self.read().is_some()
    }

    pub fn load(&self) -> Option<LoadId> {
        self.read()?.load
    }

    pub fn is_complete(&self) -> bool {
        matches!(self, Self::Synced | Self::Resyncing(_))
    }

    /// How long it has been reading, and what went wrong meanwhile.
    pub fn states(&self) -> impl Iterator<Item = SyncState> {
        let of =
            |read: &Read| [Some(SyncState::syncing(read.since)), read.trouble.as_deref().cloned()];
        self.read().into_iter().flat_map(of).flatten()
    }
}
