//! The Events that wait to be sent: one for each change of phase, new cause and loss of availability.

use jiff::Timestamp;
use tracing::info;

use super::tracked::Tracked;
use crate::{
    api::{
        AVAILABLE, Availability, Phase, limits,
        v1alpha1::{AggregateStatus, Cause},
    },
    fair::RoundRobin,
    plan::{AggregateKey, Tenant},
    rollup::{digest, first_cause},
    text,
};

const CAPACITY: usize = 8192;
/// The API server's limit.
pub const NOTE_BYTES: usize = 1024;
/// The Events within one phase, so that causes that take turns make no stream of them.
const NEWS_PER_PHASE: usize = 8;

pub struct Change {
    pub(super) key: AggregateKey,
    pub(super) uid: Box<str>,
    pub(super) is_warning: bool,
    pub(super) reason: Box<str>,
    pub(super) note: Box<str>,
    pub(super) at: Timestamp,
}

/// Tenants take turns, and when it is full the one with the most loses its oldest.
#[derive(Default)]
pub struct Outbox {
    pub(super) changes: RoundRobin<Tenant, Change>,
    pub(super) dropped: u64,
}

impl Outbox {
    pub fn is_empty(&self) -> bool {
        self.changes.len() == 0
    }

    /// Call when a status of ours turns out to be stored, before `tracked` is told. Gives the new
    /// phase and Ready's message, if the phase has changed.
    pub(super) fn announce<'a>(
        &mut self,
        key: &AggregateKey,
        tracked: &mut Tracked,
        status: &'a AggregateStatus,
        at: Timestamp,
    ) -> Option<(Phase, &'a str)> {
        let (phase, ready, before) = (status.phase?, status.ready()?, &tracked.stored);
        let is_new_phase = Some(phase) != before.outline.phase;
        if is_new_phase || status.observed_generation != before.outline.observed_generation {
            tracked.told = Vec::new();
        }
        let cause =
            first_cause(status).filter(|cause| is_new_phase || Some(*cause) != before.first_cause);
        let is_lost = |status: &AggregateStatus| status.availability() == Some(Availability::Lost);
        let loss = (is_lost(status) && !is_lost(&before.outline)).then(|| digest(AVAILABLE));
        if !is_lost(status) {
            tracked.told.retain(|news| *news != digest(AVAILABLE));
        }
        let mut is_news = |news: Option<u64>| {
            let news = news
                .filter(|news| tracked.told.len() < NEWS_PER_PHASE && !tracked.told.contains(news));
            tracked.told.extend(news);
            news.is_some()
        };
        let is_bad = phase.is_worse_than(Phase::InProgress);
        let cause = status.first_cause().filter(|_| is_news(cause)).map(|(_, cause)| cause);
        let (is_warning, reason, note) = if is_new_phase {
            // The log gives no message: it is read by more people than may read the aggregate.
            info!(aggregate = %key, ?phase, reason = ready.reason, summary = status.summary, "phase changed");
            (is_bad || cause.is_some_and(Cause::is_fault), ready.reason.clone(), &ready.message)
        } else if let Some(cause) = cause {
            let reason = Some(text::camel_case(&cause.reason, limits::REASON_BYTES))
                .filter(|word| !word.is_empty());
            (
                is_bad || cause.is_fault(),
                reason.unwrap_or_else(|| ready.reason.clone()),
                &ready.message,
            )
        } else {
            let available = status
                .conditions
                .iter()
                .find(|c| c.type_ == AVAILABLE)
                .filter(|_| is_news(loss))?;
            (true, available.reason.clone(), &available.message)
        };
        if self.changes.len() == CAPACITY {
            self.changes.pop_longest();
            self.dropped += 1;
        }
        let (uid, note) = (tracked.uid.clone(), text::clip(note, NOTE_BYTES).into());
        self.changes.push(
            key.tenant(),
            Change { key: key.clone(), uid, is_warning, reason: reason.into(), note, at },
        );
        is_new_phase.then_some((phase, &ready.message))
    }
}
