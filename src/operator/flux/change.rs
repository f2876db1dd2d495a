//! A change of an aggregate, and what it means for an owner in a given state.

use jiff::SignedDuration;

use super::owner::{Owner, OwnerKey};
use crate::plan::AggregateKey;

/// An owner that is running, or cannot be read, is looked at again soon, this many times.
/// A health check polls every 5 s, so one that outlasts them has seen the change.
const QUICK_LOOKS: u8 = 10;
const SOON: SignedDuration = SignedDuration::from_secs(2);
/// Then now and again, while the Event is not recorded: Helm lists nothing until an install ends.
const ALL_LOOKS: u8 = 50;
const LATER: SignedDuration = SignedDuration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum News {
    Failed,
    /// With no Ready since its last failure.
    FailedAgain,
    /// Ready after a failure.
    Recovered,
    /// Ready after mere waiting, which matters only if Flux gave up meanwhile.
    Ready,
}

impl News {
    pub fn is_failure(self) -> bool {
        matches!(self, Self::Failed | Self::FailedAgain)
    }
}

#[derive(Debug)]
pub struct Change {
    pub key: AggregateKey,
    /// Those that have yet to hear of it.
    pub owners: Vec<OwnerKey>,
    pub news: News,
    /// The Event's text, until it is recorded.
    pub note: Option<String>,
    /// How often it has been put off.
    pub looks: u8,
}

#[derive(Debug, PartialEq)]
pub enum Step {
    Leave,
    LookAgain,
    Wake,
}

impl Change {
    /// A running owner is never woken: that would queue a second run, or cancel its health check.
    pub fn step(&self, owner: &Owner) -> Step {
        if !owner.is_active() {
            return Step::Leave;
        } else if owner.is_running() {
            // It may have polled for the last time just before the change.
            return Step::LookAgain;
        }
        let (passed, may_have_run_since) = (owner.has_passed(), self.looks > 0);
        let is_behind = match self.news {
            News::Failed | News::Recovered if !may_have_run_since => true,
            News::Failed | News::FailedAgain => passed != Some(false),
            News::Recovered => passed.is_none() || owner.blames(&self.key),
            News::Ready => passed == Some(false) && owner.blames(&self.key),
        };
        if is_behind && owner.lists(&self.key) { Step::Wake } else { Step::Leave }
    }

    /// How long until its next look, if it gets one.
    pub fn pause(&self) -> Option<SignedDuration> {
        match self.looks {
            ..QUICK_LOOKS => Some(SOON),
            QUICK_LOOKS..ALL_LOOKS if self.note.is_some() && self.news != News::Ready => {
                Some(LATER)
            }
            _ => None,
        }
    }
}
