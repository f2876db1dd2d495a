//! Members, timers and the stored status to the next status. It keeps no state.
//!
//! [`decide`] reads running totals only: [`assess`] finds the reason, [`timers`] applies the three
//! timers, [`availability`] tells whether it serves, and the freshness says whether what is known is enough. [`Wording`] then visits members:
//! [`tally`] counts and names them, [`outages`] names those that are down, and [`wording`] builds the result.

mod assess;
mod availability;
mod headline;
mod history;
mod message;
mod outages;
mod outline;
mod stored;
mod tally;
#[cfg(test)]
mod tests;
mod timers;
mod wording;

use jiff::Timestamp;

use self::{assess::assess, availability::Outlooks, outline::Readiness, timers::Timed};
pub use self::{
    headline::{Culprit, Headline},
    outline::Outline,
    stored::{Stored, digest, first_cause},
    wording::Wording,
};
use crate::{
    api::{AggregateStatus, Availability, Phase, Reason},
    engine::{
        aggregate::{AggregateView, Entries, EntryView, TrackMap},
        freshness::{Claim, Unproven},
    },
    time::earliest,
};

#[derive(Debug, PartialEq)]
pub enum Decision {
    /// The aggregate should have a status that says this.
    Publish(Outline),
    /// Too little is known: leave the stored status as it is.
    Hold,
    /// It would turn Ready, but needs a consistent read first.
    ReadAfresh,
}

pub struct Decided {
    pub decision: Decision,
    /// When to look again even if nothing happens.
    pub wake: Option<Timestamp>,
    /// What is to be remembered of the entries, if the spec has any.
    pub entries: Option<TrackMap>,
}

pub fn decide(view: &AggregateView<'_>, stored: &Stored, may_be_ready: bool) -> Decided {
    let (found, depth) = assess(view);
    let Timed { reason, timers, stable_at, wake } = timers::apply(found, view, stored);
    let grace_ends =
        view.sync_states().map(|sync| view.grace.end(sync).filter(|&end| end > view.grace.now));
    let wake = earliest(grace_ends.chain([wake, view.changes_at]));

    let (before, was_ready) =
        (stored.reason_at(view.generation), stored.is_ready_at(view.generation));
    let outlooks = Outlooks::of(view);
    let availability = outlooks.availability(view, stored, found);
    let is_outage =
        availability == Availability::Lost && stored.availability() != Some(Availability::Lost);
    // A new leader would else drop the causes from a status, only to write them again.
    let is_premature = view.awaits_causes
        && !may_be_ready
        && !is_outage
        && before.is_some_and(|(phase, _)| {
            !reason.phase().is_worse_than(phase) && was_ready == (reason == Reason::ResourcesReady)
        });
    let publish = |readiness| match is_premature {
        true => Decision::Hold,
        false => Decision::Publish(Outline { readiness, availability, timers, depth }),
    };
    let decision = if reason == Reason::ResourcesReady {
        let turns = stable_at.map_or(Claim::Turns, Claim::TurnsAfter);
        match view.freshness.prove(view.coverage, if was_ready { Claim::Stays } else { turns }) {
            Ok(proof) => publish(Readiness::Ready(proof)),
            Err(Unproven::Wait) => Decision::Hold,
            Err(Unproven::NeedsRead) => Decision::ReadAfresh,
        }
    } else if !view.sync_states().any(|sync| view.grace.is_pending(sync))
        || (found != Reason::ResourcesReady
            && (was_ready || may_be_ready || is_outage || is_worth_telling(reason, before, view)))
    {
        publish(Readiness::NotReady(reason))
    } else {
        Decision::Hold
    };
    Decided { decision, wake, entries: outlooks.tracks() }
}

/// The status of a snapshot, which has no past and in which no time passes.
pub fn at_once(view: &AggregateView<'_>) -> Option<AggregateStatus> {
    let stored = Stored::default();
    let Decision::Publish(outline) = decide(view, &stored, false).decision else {
        return None;
    };
    let mut status = Wording::default().word(view, &outline, &stored);
    // These would only say when the command ran.
    status.history.clear();
    status.seen_kinds.clear();
    status.served = None;
    status.not_ready.iter_mut().chain(&mut status.down).for_each(|member| member.since = None);
    Some(status)
}

/// Whether a partial view of an aggregate that is not Ready brings bad news. While LISTs are
/// merely on their way, a half-counted status is not worth a write.
fn is_worth_telling(
    reason: Reason,
    before: Option<(Phase, &str)>,
    view: &AggregateView<'_>,
) -> bool {
    let is_worse = before.is_none_or(|(phase, old)| {
        let is_denial = matches!(reason, Reason::Forbidden | Reason::KindNotFound);
        reason.phase().is_worse_than(phase)
            || (reason.phase() == phase && is_denial && reason.to_string() != old)
    });
    let will_know_soon = matches!(&view.entries, Entries::Planned(entries)
        if entries.iter().any(EntryView::is_filling));
    is_worse && !will_know_soon
}
