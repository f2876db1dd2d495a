//! `--wake-flux`. Flux does not watch aggregates, so when one fails or recovers this asks the
//! Kustomization or HelmRelease that applied it to run, and records the cause on that object.

mod owner;
#[cfg(test)]
mod tests;
mod waker;

use std::rc::Rc;

use http::{Method, StatusCode};
use jiff::Timestamp;
use kube::api::ObjectMeta;
use serde::Serialize;
use tracing::{info, warn};

pub use self::waker::Waker;
use self::{
    owner::{Owner, OwnerKey, REQUESTED_AT},
    waker::{Change, News, Step},
};
use super::{
    Leader, Operator,
    events::{self, Notice},
};
use crate::cluster::Error;

/// What is left to do about a change.
enum Rest {
    Nothing,
    LookAgain,
    WaitUntil(Timestamp),
}

pub async fn wake(leader: Rc<Leader>) {
    let operator = &leader.operator;
    loop {
        let next = leader.state.borrow_mut().waker.next(operator.now());
        let Some(mut change) = next else {
            leader.wakes_queued.notified().await;
            continue;
        };
        let mut rest = Rest::Nothing;
        for key in change.owners.clone() {
            match tell(&leader, &mut change, &key).await {
                Ok(Rest::Nothing) => {}
                Ok(more) => rest = more,
                // It has changed since it was read.
                Err(error) if error.is(StatusCode::CONFLICT) => rest = Rest::LookAgain,
                Err(error) if error.is(StatusCode::NOT_FOUND) => {}
                Err(error) => {
                    operator.stats.flux_wakes.with_label_values(&["error"]).inc();
                    let fix = error
                        .is_denial()
                        .then_some("grant get and patch on it, as the chart's wakeFlux values do");
                    warn!(aggregate = %change.key, owner = %key, %error, fix, "cannot wake Flux");
                    if !error.is_denial() {
                        rest = Rest::LookAgain;
                    }
                }
            }
        }
        leader.update(|state, now| match rest {
            Rest::Nothing => {}
            Rest::LookAgain => state.waker.look_again(change, now),
            Rest::WaitUntil(time) => state.waker.defer(change, time),
        });
    }
}

async fn tell(leader: &Leader, change: &mut Change, key: &OwnerKey) -> Result<Rest, Error> {
    let operator = &leader.operator;
    let owner: Owner = operator.client.get(&key.path()).await?;
    let step = change.step(&owner);
    let is_worth_telling = change.news != News::Ready || step == Step::Wake;
    if let Some(note) = change.note.take_if(|_| is_worth_telling && owner.lists(&change.key)) {
        let is_warning = change.news == News::Failed;
        let notice = Notice {
            regarding: key.reference(&owner),
            is_warning,
            action: "WakeFlux",
            reason: if is_warning { "AggregateFailed" } else { "AggregateReady" },
            note: &note,
            at: operator.now(),
        };
        events::record(operator, &change.key, notice).await;
    }
    let rests_until = leader.state.borrow().waker.rests_until(key, operator.now());
    Ok(match (step, rests_until) {
        (Step::Leave, _) => Rest::Nothing,
        (Step::LookAgain, _) => Rest::LookAgain,
        (Step::Wake, Some(time)) => Rest::WaitUntil(time),
        (Step::Wake, None) => {
            let outcome = request_run(operator, key, owner).await;
            if outcome.as_ref().map_or_else(Error::leaves_write_in_doubt, |_| true) {
                leader.update(|state, now| state.waker.note_wake(key, now));
            }
            outcome?;
            operator.stats.flux_wakes.with_label_values(&["requested"]).inc();
            info!(aggregate = %change.key, owner = %key, "woke Flux");
            Rest::Nothing
        }
    })
}

/// The precondition makes sure that the owner still lists the aggregate, and is still idle.
async fn request_run(operator: &Operator, key: &OwnerKey, owner: Owner) -> Result<u64, Error> {
    #[derive(Serialize)]
    struct Patch {
        metadata: ObjectMeta,
    }
    let metadata = ObjectMeta {
        resource_version: owner.metadata.resource_version,
        annotations: Some([(REQUESTED_AT.into(), operator.now().to_string())].into()),
        ..Default::default()
    };
    operator.client.write(Method::PATCH, &key.path(), &Patch { metadata }).await
}
