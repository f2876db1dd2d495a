//! Sends the requests of `--wake-flux`.

use std::rc::Rc;

use http::{Method, StatusCode};
use kube::api::ObjectMeta;
use serde::Serialize;
use tracing::{info, warn};

use super::{
    events::{self, Notice},
    flux::{Change, News, Owner, OwnerKey, Permit, REQUESTED_AT, Step},
    leader::Leader,
    operator::Operator,
};
use crate::{cluster::Error, fair::SlotId};

pub async fn tell(leader: Rc<Leader>, (slot, mut change): (SlotId, Box<Change>)) {
    for key in std::mem::take(&mut change.owners) {
        let is_done = match tell_owner(&leader, &mut change, &key).await {
            Ok(is_done) => is_done,
            // It has changed since it was read.
            Err(error) if error.is(StatusCode::CONFLICT) => false,
            Err(error) if error.is(StatusCode::NOT_FOUND) => true,
            Err(error) => {
                leader.operator.stats.flux_wakes.with_label_values(&["error"]).inc();
                let fix = "grant get and patch on it, as the chart's wakeFlux values do";
                let fix = error.is_denial().then_some(fix);
                warn!(aggregate = %change.key, owner = %key, %error, fix, "cannot wake Flux");
                error.is_denial()
            }
        };
        change.owners.extend((!is_done).then_some(key));
    }
    leader.update(|state, now| state.waker.end(slot, change, now));
}

/// Tells whether this owner needs no further look.
async fn tell_owner(leader: &Leader, change: &mut Change, key: &OwnerKey) -> Result<bool, Error> {
    let operator = &leader.operator;
    let owner: Owner = operator.client.get(&key.path()).await?;
    let step = change.step(&owner);
    let is_worth_telling = change.news != News::Ready || step == Step::Wake;
    if let Some(note) = change.note.take_if(|_| is_worth_telling && owner.lists(&change.key))
        && leader.update(|state, now| state.waker.permit_event(&change.key, now))
    {
        let is_warning = change.news.is_failure();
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
    if step != Step::Wake {
        return Ok(step == Step::Leave);
    }
    let outcome = match leader
        .update(|state, now| state.waker.permit_wake(key, change.key.tenant(), now))
    {
        Permit::TooSoon => return Ok(false),
        Permit::UsedUp => {
            warn!(aggregate = %change.key, owner = %key, "Flux has been woken too often; leaving it to its interval");
            "limited"
        }
        Permit::Granted => {
            request_run(operator, key, owner).await?;
            info!(aggregate = %change.key, owner = %key, "woke Flux");
            "requested"
        }
    };
    operator.stats.flux_wakes.with_label_values(&[outcome]).inc();
    Ok(true)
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
