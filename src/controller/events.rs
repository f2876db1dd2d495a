//! Sends Events. Flux shows none of our messages, so these matter; but they yield to status writes,
//! and are dropped rather than retried for ever.

use std::{rc::Rc, time::Duration};

use http::Method;
use jiff::Timestamp;
use k8s_openapi::{
    api::{core::v1::ObjectReference, events::v1::Event},
    apimachinery::pkg::apis::meta::v1::{MicroTime, ObjectMeta},
};
use tokio::time::sleep;
use tracing::warn;

use super::{leader::Leader, operator::Operator, outbox::Change};
use crate::{api, cluster::Resource, plan::AggregateKey, text};

/// An Event waits this long after its change, so that the API server first tells the status to its
/// watchers. Events are also this far apart while status writes wait.
const PAUSE: Duration = Duration::from_millis(100);
const CONTROLLER: &str = "status-aggregator";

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
