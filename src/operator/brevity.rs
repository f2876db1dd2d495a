//! Smaller forms of a status, for an aggregate that is too large to store with the whole of it.

use crate::{
    api::{AVAILABLE, AggregateStatus, READY, RECONCILING, STALLED},
    text,
};

const MESSAGE_BYTES: usize = 200;

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Brevity {
    #[default]
    Whole,
    /// It names what is down, one member of the other lists and one change of phase, in few words.
    Short,
    /// It also leaves out what is remembered, and says so, and any abnormal conditions.
    Bare,
}

impl Brevity {
    pub fn shorter(self) -> Option<Self> {
        match self {
            Self::Whole => Some(Self::Short),
            Self::Short => Some(Self::Bare),
            Self::Bare => None,
        }
    }

    pub fn apply(self, status: &mut AggregateStatus) {
        let clip = |message: &mut String| *message = text::clip(message, MESSAGE_BYTES).into();
        if self >= Self::Short {
            status.not_ready.truncate(1);
            status.degraded.truncate(1);
            status.history.truncate(1);
            status.history.iter_mut().for_each(|change| change.changes.clear());
            status.served = None;
            for member in
                status.not_ready.iter_mut().chain(&mut status.down).chain(&mut status.degraded)
            {
                member.cause = None;
                clip(&mut member.message);
            }
            status.conditions.iter_mut().for_each(|condition| clip(&mut condition.message));
        }
        if self >= Self::Bare {
            status.seen_omitted |= !(status.seen.is_empty()
                && status.seen_jobs.is_empty()
                && status.seen_kinds.is_empty());
            (status.seen, status.seen_jobs, status.seen_kinds) = Default::default();
            status
                .conditions
                .retain(|c| [READY, RECONCILING, STALLED, AVAILABLE].contains(&&*c.type_));
        }
    }
}
