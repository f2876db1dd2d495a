//! Words an outline as a status.

use jiff::SignedDuration;

use super::{Grace, Outline, Stored, tally::Tally};
use crate::{
    api::{
        Condition, ConditionStatus, Phase, READY, RECONCILING, Reason, STALLED, limits,
        v1alpha1::AggregateStatus,
    },
    index::AggregateView,
    text,
};

pub fn word(
    view: &AggregateView<'_>,
    outline: &Outline,
    stored: &Stored,
    grace: Grace,
) -> AggregateStatus {
    let (tally, phase, now) = (Tally::of(view, grace), outline.reason().phase(), grace.now);
    let condition = |type_: &str, status, reason: &str, message: &str| {
        let message = text::line(message, limits::CONDITION_MESSAGE_BYTES);
        Condition::following(
            &stored.outline.conditions,
            type_,
            status,
            reason,
            message,
            view.generation,
            now,
        )
    };
    let (reason, message) = (outline.reason().to_string(), message(&tally, outline.reason(), view));
    let (ready, abnormal) = match phase {
        Phase::Current => (ConditionStatus::True, None),
        Phase::InProgress => (ConditionStatus::False, Some(RECONCILING)),
        Phase::Unknown => (ConditionStatus::Unknown, Some(RECONCILING)),
        Phase::Failed => (ConditionStatus::False, Some(STALLED)),
    };
    let mut conditions = vec![condition(READY, ready, &reason, &message)];
    conditions
        .extend(abnormal.map(|type_| condition(type_, ConditionStatus::True, &reason, &message)));
    for (type_, reason, message) in &tally.abnormal {
        conditions.push(condition(type_, ConditionStatus::True, reason, message));
    }
    AggregateStatus {
        observed_generation: view.generation,
        phase: Some(phase),
        summary: Some(format!("{}/{}", tally.counts.current, tally.counts.total)),
        counts: Some(tally.counts),
        not_ready: tally.not_ready,
        conditions,
        depth: outline.depth,
        last_ready_generation: (phase == Phase::Current)
            .then_some(view.generation)
            .or(stored.outline.last_ready_generation),
        timers: outline.timers,
        seen: view.memory.seen(),
        seen_jobs: view.memory.seen_jobs(),
    }
}

/// Messages hold no time that moves, or the status would be rewritten at rest.
fn message(tally: &Tally, reason: Reason, view: &AggregateView<'_>) -> String {
    let seconds = |timer: Option<SignedDuration>| timer.unwrap_or_default().as_secs();
    let ready =
        || format!("{} of {} resources are ready", tally.counts.current, tally.counts.total);
    let (durations, why) = (view.durations, &tally.explanation);
    match reason {
        Reason::ResourcesReady => ready(),
        Reason::Stabilizing => {
            format!("{}, and must stay so for {}s", ready(), seconds(durations.min_ready))
        }
        Reason::FailureGrace => {
            format!("Stalled if this lasts {}s: {why}", seconds(durations.failure_grace))
        }
        Reason::ProgressDeadlineExceeded => {
            format!("not Ready within {}s: {why}", seconds(durations.progress_deadline))
        }
        Reason::NestingTooDeep if !tally.nests_too_deep => format!(
            "aggregates select each other in a cycle, or nest more than {} deep; narrow a selector or add an exclude to break it",
            limits::DEPTH
        ),
        _ => why.clone(),
    }
}
