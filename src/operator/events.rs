//! Sends Events. Flux shows none of our messages, so these matter; but they yield to status writes,
//! and are dropped rather than retried for ever.

use std::{rc::Rc, time::Duration};

use k8s_openapi::api::core::v1::ObjectReference;
use kube::runtime::events::{Event, EventType, Recorder, Reporter};
use tokio::{sync::Notify, time::sleep};
use tracing::warn;

use super::{leader::Leader, settings::Shared};
use crate::{
    api,
    cluster::{Error, WRITE_TIMEOUT},
    plan::AggregateKey,
    text,
};

/// An Event waits this long after its change, so that the API server first tells the status to its
/// watchers. Events are also this far apart while status writes wait.
const PAUSE: Duration = Duration::from_millis(100);
/// The recorder names an Event after its object and the time, and a name has 253 characters at most.
const NAME_BYTES: usize = 236;

pub async fn send(leader: Rc<Leader>, queued: Rc<Notify>) {
    loop {
        let (next, dropped) = leader.outbox().pop();
        leader.shared().stats.events.with_label_values(&["dropped"]).inc_by(dropped);
        let Some(news) = next else {
            queued.notified().await;
            continue;
        };
        let (age, key) = (leader.runtime().now().duration_since(news.at).unsigned_abs(), &news.key);
        let is_busy = leader.statuses().queue_depth() > 0;
        if is_busy || age < PAUSE {
            sleep(if is_busy { PAUSE } else { PAUSE - age }).await;
        }
        let regarding = ObjectReference {
            api_version: Some(api::API_VERSION.into()),
            kind: Some(key.kind.name().into()),
            namespace: (!key.namespace.is_empty()).then(|| key.namespace.to_string()),
            name: Some(key.name.to_string()),
            uid: Some(news.uid.to_string()),
            ..Default::default()
        };
        let event = (news.is_warning, "RollUp", &*news.reason, &*news.note);
        record(leader.shared(), key, regarding, event).await;
    }
}

/// Tries once to record an Event that an aggregate has caused.
pub async fn record(
    Shared { cluster, stats, .. }: &Shared,
    cause: &AggregateKey,
    mut regarding: ObjectReference,
    (is_warning, action, reason, note): (bool, &str, &str, &str),
) {
    if let Some(name) = &mut regarding.name {
        *name = name[..name.floor_char_boundary(NAME_BYTES)].trim_end_matches(['.', '-']).into();
    }
    let type_ = if is_warning { EventType::Warning } else { EventType::Normal };
    let (reason, note, action) = (reason.into(), Some(note.into()), action.into());
    let event = Event { type_, reason, note, action, secondary: None };
    let instance = std::env::var("POD_NAME").ok().map(|name| text::clip(&name, 128).into());
    let reporter = Reporter { controller: "status-aggregator".into(), instance };
    // A recorder that has seen an Event before would keep its old note, and the note is the news.
    let publish = async {
        let recorder = Recorder::new(cluster.kube()?, reporter);
        recorder.publish(&event, &regarding).await.map_err(Error::transport)
    };
    let outcome = cluster.within(WRITE_TIMEOUT, publish).await;
    stats.events.with_label_values(&[if outcome.is_ok() { "written" } else { "error" }]).inc();
    if let Err(error) = outcome {
        warn!(aggregate = %cause, %error, "cannot record an Event");
    }
}
