//! Sends a status: one request, with a resourceVersion precondition.

use std::rc::Rc;

use http::StatusCode;
use tracing::warn;

use super::{aggregates, leader::Leader, review::StatusWrite};
use crate::cluster::Resource;

pub async fn send(leader: Rc<Leader>, write: StatusWrite) {
    let (operator, key) = (&leader.operator, &write.key);
    if operator.settings.inquiry.is_some() {
        return leader.update(|state, now| {
            state.answer = Some(write.status.clone().into());
            let version = Ok(write.version + 1);
            state.end_write(write, &version, now);
        });
    }
    let resource = Resource::of_aggregate(key.kind);
    let outcome = operator
        .client
        .put_status(
            &resource,
            (&key.namespace, &key.name),
            (write.version, &write.metadata),
            &write.status,
        )
        .await;
    operator.stats.count_write(&outcome);
    match &outcome {
        Ok(_) => {}
        Err(error) if error.is(StatusCode::CONFLICT) || error.is(StatusCode::NOT_FOUND) => {
            aggregates::refresh(&leader, key, write.version).await;
        }
        Err(error) => warn!(aggregate = %key, %error, "cannot write the status"),
    }
    leader.update(|state, now| {
        if let Some(since) = state.end_write(write, &outcome, now) {
            operator.stats.latency.observe(now.duration_since(since).as_secs_f64().max(0.0));
        }
    });
}
