//! Sends the requests of `--wake-flux`.

use std::rc::Rc;

use http::{Method, StatusCode};
use kube::api::ObjectMeta;
use serde::Serialize;
use tracing::{info, warn};

use super::{
    events,
    flux::{Change, News, Owner, OwnerKey, Permit, REQUESTED_AT, Step},
    leader::Leader,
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
                leader.shared().stats.flux_wakes.with_label_values(&["error"]).inc();
                let fix = "grant get and patch on it, as the chart's wakeFlux values do";
                let fix = error.is_denial().then_some(fix);
                warn!(aggregate = %change.key, owner = %key, %error, fix, "cannot wake Flux");
                error.is_denial()
            }
        };
        change.owners.extend((!is_done).then_some(key));
    }
    leader.runtime().update(|engine| leader.waker().end(slot, change, engine.now()));
}

/// Tells whether this owner needs no further look.
async fn tell_owner(leader: &Leader, change: &mut Change, key: &OwnerKey) -> Result<bool, Error> {
    let (shared, now) = (leader.shared(), || leader.runtime().now());
    let owner: Owner = shared.cluster.get(&key.path()).await?;
    let step = change.step(&owner);
    let is_worth_telling = change.news != News::Ready || step == Step::Wake;
    if let Some(note) = change.note.take_if(|_| is_worth_telling && owner.lists(&change.key))
        && leader.waker().permit_event(&change.key, now())
    {
        let is_warning = change.news.is_failure();
        let reason = if is_warning { "AggregateFailed" } else { "AggregateReady" };
        let event = (is_warning, "WakeFlux", reason, &*note);
        events::record(shared, &change.key, key.reference(&owner), event).await;
    }
    if step != Step::Wake {
        return Ok(step == Step::Leave);
    }
    let permit = leader.waker().permit_wake(key, change.key.tenant(), now());
    let outcome = match permit {
        Permit::TooSoon => return Ok(false),
        Permit::UsedUp => {
            warn!(aggregate = %change.key, owner = %key, "Flux has been woken too often; leaving it to its interval");
            "limited"
        }
        Permit::Granted => {
            request_run(leader, key, owner).await?;
            info!(aggregate = %change.key, owner = %key, "woke Flux");
            "requested"
        }
    };
    shared.stats.flux_wakes.with_label_values(&[outcome]).inc();
    Ok(true)
}

/// The precondition makes sure that the owner still lists the aggregate, and is still idle.
async fn request_run(leader: &Leader, key: &OwnerKey, owner: Owner) -> Result<u64, Error> {
    #[derive(Serialize)]
    struct Patch {
        metadata: ObjectMeta,
    }
    let metadata = ObjectMeta {
        resource_version: owner.metadata.resource_version,
        annotations: Some([(REQUESTED_AT.into(), leader.runtime().now().to_string())].into()),
        ..Default::default()
    };
    leader.shared().cluster.write(Method::PATCH, &key.path(), &Patch { metadata }).await
}
