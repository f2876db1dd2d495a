//! What is decided of a status before it is worded.

use super::{headline::Headline, stored::Stored};
use crate::{
    api::{Availability, Reason, Timers},
    engine::freshness::Proof,
};

/// A status in all but its words.
#[derive(Debug, PartialEq)]
pub struct Outline {
    pub(super) readiness: Readiness,
    pub(super) availability: Availability,
    pub(super) timers: Timers,
    pub(super) depth: Option<u8>,
}

#[derive(Debug, PartialEq)]
pub enum Readiness {
    Ready(Proof),
    NotReady(Reason),
}

impl Outline {
    pub(super) fn reason(&self) -> Reason {
        match self.readiness {
            Readiness::Ready(_) => Reason::ResourcesReady,
            Readiness::NotReady(reason) => reason,
        }
    }

    /// Whether it could differ from a status only in counts and words.
    pub fn is_like(&self, generation: i64, status: &Stored, headline: &Headline) -> bool {
        headline.availability == self.availability
            && status.reason_at(generation).map(|(phase, _)| phase) == Some(self.reason().phase())
            && (status.timers(), status.depth()) == (self.timers, self.depth)
    }

    /// Whether it is no worse than a status in phase or availability, and starts or stops no timer.
    pub fn can_wait(&self, generation: i64, status: &Stored) -> bool {
        let is_no_worse = |(phase, _)| !self.reason().phase().is_worse_than(phase);
        [status.availability(), Some(Availability::Available)].contains(&Some(self.availability))
            && status.reason_at(generation).is_some_and(is_no_worse)
            && (status.timers(), status.depth()) == (self.timers, self.depth)
    }
}
