//! What one entry of one generation selects from a source, and how far it has been filled.

use std::{collections::BTreeMap, rc::Rc};

use jiff::Timestamp;

use super::{
    LoadId, SourceId, SyncState,
    matcher::Anchor,
    members::{MemberKey, Members},
    quota::Quota,
    rechecks::Rechecks,
};
use crate::{
    api::Status,
    health::Judge,
    plan::{AggregateKey, Entry, Refusal},
};

pub struct Selection {
    pub owner: AggregateKey,
    pub entry: Rc<Entry>,
    pub source: SourceId,
    pub judge: Judge,
    pub(super) quota: Rc<Quota>,
    pub(super) placement: Placement,
    pub(super) progress: Progress,
    pub(super) members: Members,
    /// Events up to this resourceVersion are already reflected.
    pub(super) floor: u64,
    /// The members that a LIST showed at a version that the watch has not reached.
    pub(super) ahead: BTreeMap<MemberKey, u64>,
    /// Since when some member has waited for its verdict.
    pub(super) backlog: Option<Timestamp>,
    pub(super) rechecks: Rechecks,
    /// What stands for the last verdict of a member that has had none.
    pub(super) presumes_current: bool,
}

pub(super) enum Placement {
    /// The type's shape is not known yet, or the aggregate is over its quota.
    Unfiled,
    Refused(Box<Refusal>),
    Filed {
        namespace: Rc<str>,
        anchor: Anchor,
    },
}

#[derive(Debug, PartialEq)]
pub(super) enum Progress {
    /// The members have never been complete.
    Seeding(Read),
    /// They are listed for the first time, but not all judged.
    Judging,
    Synced,
    /// They are complete, and being read again.
    Resyncing(Read),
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
    ReadSent(LoadId),
    ReadFailed(SyncState),
    ReadEnded,
    AllJudged,
}

impl Progress {
    pub fn new(now: Timestamp) -> Self {
        Self::Seeding(Read { load: None, since: now, trouble: None })
    }

    pub fn step(&mut self, event: ProgressEvent, now: Timestamp) {
        use ProgressEvent::*;
        let fresh = |load| Read { load, since: now, trouble: None };
        match (&mut *self, event) {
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

impl Selection {
    /// Whether a member's last verdict was Current.
    pub fn was_current(&self, key: &str) -> bool {
        let last = self.members.get(key);
        last.map_or(self.presumes_current, |verdict| verdict.status == Status::Current)
    }

    /// Where it looks, once it is filed; empty for everywhere.
    pub(super) fn namespace(&self) -> Option<&Rc<str>> {
        match &self.placement {
            Placement::Filed { namespace, .. } => Some(namespace),
            _ => None,
        }
    }
}
