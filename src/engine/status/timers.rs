//! `minReadySeconds`, `failureGraceSeconds` and `progressDeadlineSeconds`.
//!
//! Each timer's start is kept in the status, so the roll-up needs no memory of its own. A new
//! generation starts them all afresh. `minReadySeconds` counts only time that was watched.

use jiff::Timestamp;

use super::stored::Stored;
use crate::{
    api::{Reason, Timers},
    engine::aggregate::AggregateView,
    time::{after, earliest},
};

pub struct Timed {
    pub reason: Reason,
    pub timers: Timers,
    /// When `minReadySeconds` ends or ended.
    pub stable_at: Option<Timestamp>,
    /// When the next timer ends.
    pub wake: Option<Timestamp>,
}

pub fn apply(found: Reason, view: &AggregateView<'_>, stored: &Stored) -> Timed {
    let (before, now) = (stored.reason_at(view.generation), view.grace.now);
    let running = before.map(|_| stored.timers()).unwrap_or_default();
    let mut timed = Timed { reason: found, timers: Timers::default(), stable_at: None, wake: None };
    let mut has_ended = |start, duration| {
        let end = after(start, duration);
        timed.wake = earliest([timed.wake, (end > now).then_some(end)]);
        end <= now
    };

    if let (Reason::ResourcesReady, Some(duration)) = (found, view.durations.min_ready) {
        let was_ready = stored.is_ready_at(view.generation);
        let recorded = (!was_ready)
            .then(|| running.current_since.unwrap_or(now).max(view.freshness.watched_since()));
        // A dip too short to have been written restarts the wait all the same.
        let start = recorded.max(view.freshness.recovered_at());
        timed.stable_at = start.map(|start| after(start, duration));
        if let Some(start) = start
            && !has_ended(start, duration)
        {
            timed.timers.current_since = Some(start);
            timed.reason = Reason::Stabilizing;
        }
    }
    if let (Reason::ResourcesFailed, Some(duration)) = (found, view.durations.failure_grace) {
        let start = *timed.timers.failing_since.insert(running.failing_since.unwrap_or(now));
        if !has_ended(start, duration) {
            timed.reason = Reason::FailureGrace;
        }
    }
    if let Some(duration) =
        view.durations.progress_deadline.filter(|_| timed.reason != Reason::ResourcesReady)
    {
        let start = *timed.timers.not_ready_since.insert(running.not_ready_since.unwrap_or(now));
        if found != Reason::ResourcesReady && has_ended(start, duration) {
            timed.reason = timed.reason.max(Reason::ProgressDeadlineExceeded);
        }
    }
    timed
}
