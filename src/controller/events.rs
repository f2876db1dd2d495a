//! An Event for each change of phase, new cause and loss of availability. Flux shows none of our
//! messages, so these matter; but they yield to status writes, and are dropped rather than retried for ever.

use std::{rc::Rc, time::Duration};

use http::Method;
use jiff::Timestamp;
use k8s_openapi::{
    api::{core::v1::ObjectReference, events::v1::Event},
    apimachinery::pkg::apis::meta::v1::{MicroTime, ObjectMeta},
};
use tokio::time::sleep;
use tracing::{info, warn};

use super::{Operator, leader::Leader, state::Tracked};
use crate::{
    api::{
        self, AVAILABLE, Availability, Phase, limits,
        v1alpha1::{AggregateStatus, Cause},
    },
    cluster::Resource,
    fair::RoundRobin,
    plan::{AggregateKey, Tenant},
    rollup::{digest, first_cause},
    text,
};

const CAPACITY: usize = 8192;
/// The API server's limit.
pub const NOTE_BYTES: usize = 1024;
/// An Event waits this long after its change, so that the API server first tells the status to its
/// watchers. Events are also this far apart while status writes wait.
const PAUSE: Duration = Duration::from_millis(100);
/// The Events within one phase, so that causes that take turns make no stream of them.
const NEWS_PER_PHASE: usize = 8;
const CONTROLLER: &str = "status-aggregator";

struct Change {
    key: AggregateKey,
    uid: Box<str>,
    is_warning: bool,
    reason: Box<str>,
    note: Box<str>,
    at: Timestamp,
}

/// Tenants take turns, and when it is full the one with the most loses its oldest.
#[derive(Default)]
pub struct Outbox {
    changes: RoundRobin<Tenant, Change>,
    dropped: u64,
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

pub async fn send(leader: Rc<Leader>) {
    let operator = &leader.operator;
    loop {
        let next = {
            let outbox = &mut leader.state.borrow_mut().events;
            let dropped = std::mem::take(&mut outbox.dropped);
            operator.stats.events.with_label_values(&["dropped"]).inc_by(dropped);
            outbox.changes.pop(|_| true)
        };
        let Some(change) = next else {
            leader.events_queued.notified().await;
            continue;
        };
        let age = operator.now().duration_since(change.at).unsigned_abs();
        if leader.state.borrow().queue_depth() > 0 {
            sleep(PAUSE).await;
        } else if age < PAUSE {
            sleep(PAUSE - age).await;
        }
        record(operator, &change.key, change.notice()).await;
    }
}

impl Change {
    fn notice(&self) -> Notice<'_> {
        let key = &self.key;
        Notice {
            regarding: ObjectReference {
                api_version: Some(api::API_VERSION.into()),
                kind: Some(key.kind.name().into()),
                namespace: (!key.namespace.is_empty()).then(|| key.namespace.to_string()),
                name: Some(key.name.to_string()),
                uid: Some(self.uid.to_string()),
                ..Default::default()
            },
            is_warning: self.is_warning,
            action: "RollUp",
            reason: &self.reason,
            note: &self.note,
            at: self.at,
        }
    }
}

/// What an Event says.
pub struct Notice<'a> {
    pub regarding: ObjectReference,
    pub is_warning: bool,
    pub action: &'a str,
    pub reason: &'a str,
    pub note: &'a str,
    pub at: Timestamp,
}

/// Tries once to record an Event that an aggregate has caused.
pub async fn record(operator: &Operator, cause: &AggregateKey, notice: Notice<'_>) {
    let Notice { regarding, is_warning, action, reason, note, at } = notice;
    // Kubernetes keeps the Events of cluster-scoped objects in `default`.
    let path =
        Resource::of::<Event>(true).path(regarding.namespace.as_deref().unwrap_or("default"));
    let name = regarding.name.as_deref().unwrap_or_default();
    let stem = name[..name.floor_char_boundary(200)].trim_end_matches(['.', '-']);
    let instance = std::env::var("POD_NAME").unwrap_or(CONTROLLER.into());
    let event = Event {
        metadata: ObjectMeta {
            name: Some(format!("{stem}.{:x}", at.as_nanosecond())),
            ..Default::default()
        },
        regarding: Some(regarding),
        type_: Some(if is_warning { "Warning" } else { "Normal" }.into()),
        action: Some(action.into()),
        reason: Some(reason.into()),
        note: Some(note.into()),
        event_time: Some(MicroTime(at)),
        reporting_controller: Some(CONTROLLER.into()),
        reporting_instance: Some(text::clip(&instance, 128).into()),
        ..Default::default()
    };
    let outcome = operator.client.write(Method::POST, &path, &event).await;
    let label = if outcome.is_ok() { "written" } else { "error" };
    operator.stats.events.with_label_values(&[label]).inc();
    if let Err(error) = outcome {
        warn!(aggregate = %cause, %error, "cannot record an Event");
    }
}
