//! Sends a status: one request, with a resourceVersion precondition.

use std::rc::Rc;

use http::StatusCode;
use tracing::warn;

use super::{aggregates, leader::Leader, statuses::StatusWrite};
use crate::cluster::{Resource, put_status};

pub async fn send(leader: Rc<Leader>, write: StatusWrite) {
    let (shared, key) = (leader.shared(), write.key.clone());
    let (resource, place) = (Resource::of_aggregate(key.kind), (&*key.namespace, &*key.name));
    let precondition = (write.version, &write.metadata);
    let outcome = put_status(&shared.cluster, &resource, place, precondition, &write.status).await;
    shared.stats.count_write(&outcome);
    match &outcome {
        Ok(_) => {}
        Err(error) if error.is(StatusCode::CONFLICT) || error.is(StatusCode::NOT_FOUND) => {
            aggregates::refresh(&leader, &key, write.version).await;
        }
        Err(error) => warn!(aggregate = %key, %error, "cannot write the status"),
    }
    leader.runtime().update(|engine| {
        let now = engine.now();
        leader.runtime().schedule().reconcile_soon(key, now);
        let (since, announcement) =
            leader.statuses().end_write(write, &outcome, now).unwrap_or_default();
        since.inspect(|&at| {
            shared.stats.latency.observe(now.duration_since(at).as_secs_f64().max(0.0))
        });
        leader.announce(announcement);
    });
}
