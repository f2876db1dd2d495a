//! Says in each aggregate that its operator has been removed, so that no Ready outlives it.

use std::time::Duration;

use futures::{StreamExt, stream};
use http::StatusCode;
use jiff::Timestamp;

use super::{
    brevity::Brevity,
    leader::{OwnWatch, own_watches},
};
use crate::{
    api::{
        AVAILABLE, AggregateStatus, Condition, ConditionStatus, LeaseReference, Phase, PhaseChange,
        READY, RECONCILING, Reason, ServiceLevel, Timers, limits,
    },
    cluster::{self, Backoff, Client, Error, ManagedMetadata, Query, Resource, put_status},
    object::Object,
    time::whole_second,
};

const MESSAGE: &str = "the operator has been removed; install it again, or delete this aggregate";
/// Between two rounds. An operator that is stopping may still write once more.
const PAUSE: Duration = Duration::from_secs(2);
const ROUNDS: usize = 10;
const WRITES_AT_ONCE: usize = 8;

/// Goes round until it finds nothing to write, and tells how many statuses it wrote. If `leases` are
/// given, a status that was written under another is left to its own operator.
pub async fn sign_off(
    client: &Client,
    namespaces: &[String],
    leases: &[LeaseReference],
) -> Result<usize, Error> {
    let (mut written, mut backoff) = (0, Backoff::default());
    let mut failure = Error::Unusable("an operator is still writing statuses");
    for _ in 0..ROUNDS {
        let mut outcomes = Vec::new();
        for watch in own_watches(namespaces) {
            outcomes.extend(sign_all(client, watch, leases).await);
        }
        if outcomes.is_empty() {
            return Ok(written);
        }
        written += outcomes.iter().flatten().count();
        let error = outcomes.into_iter().find_map(Result::err);
        tokio::time::sleep(error.as_ref().map_or(PAUSE, |error| backoff.after(error))).await;
        failure = error.unwrap_or(failure);
    }
    Err(failure)
}

async fn sign_all(
    client: &Client,
    OwnWatch { kind, namespace }: OwnWatch,
    leases: &[LeaseReference],
) -> Vec<Result<u64, Error>> {
    let (resource, mut due) = (Resource::of_aggregate(kind), Vec::new());
    let each = async |object: &Object<'_>| {
        let status: AggregateStatus = object.decode("status").unwrap_or_default();
        let is_ours =
            leases.is_empty() || status.lease.as_ref().is_none_or(|own| leases.contains(own));
        if is_ours
            && !status.ready().is_some_and(|ready| ready.has_reason(&[Reason::OperatorRemoved]))
        {
            let place = (object.namespace().to_string(), object.name().to_string());
            let version =
                (object.resource_version().unwrap_or_default(), ManagedMetadata::of(object));
            due.push((place, version, removed(status, object.generation().unwrap_or_default())));
        }
    };
    match cluster::list(client, &resource, &Query::in_namespace(&namespace), each).await {
        Err(error) if !error.is(StatusCode::NOT_FOUND) => return vec![Err(error)],
        _ => {}
    }
    let writes =
        stream::iter(due).map(async |((namespace, name), (version, metadata), mut status)| {
            let mut brevity = Brevity::Whole;
            loop {
                let outcome = put_status(
                    client,
                    &resource,
                    (&namespace, &name),
                    (version, &metadata),
                    &status,
                )
                .await;
                match brevity.shorter().filter(|_| outcome.as_ref().is_err_and(Error::is_too_large))
                {
                    Some(shorter) => brevity = shorter,
                    None => return outcome,
                }
                brevity.apply(&mut status);
            }
        });
    writes.buffer_unordered(WRITES_AT_ONCE).collect().await
}

/// It keeps what is remembered, for an operator that is installed later.
fn removed(mut status: AggregateStatus, generation: i64) -> AggregateStatus {
    let (now, reason) = (whole_second(Timestamp::now()), Reason::OperatorRemoved.to_string());
    if status.observed_generation != generation {
        (status.seen, status.seen_jobs, status.seen_omitted) = Default::default();
    }
    let states = [
        (READY, ConditionStatus::Unknown),
        (RECONCILING, ConditionStatus::True),
        (AVAILABLE, ConditionStatus::Unknown),
    ];
    let conditions = {
        let condition = Condition::following(&status.conditions, generation, now);
        states.map(|(type_, holds)| condition(type_, holds, &reason, MESSAGE)).into()
    };
    if status.history.first().is_some_and(|last| last.phase == Phase::Unknown) {
        status.history.remove(0);
    }
    status.history.insert(
        0,
        PhaseChange {
            time: now,
            phase: Phase::Unknown,
            availability: Some(ServiceLevel::Unknown),
            reason,
            message: MESSAGE.into(),
            changes: Vec::new(),
        },
    );
    status.history.truncate(limits::HISTORY);
    AggregateStatus {
        observed_generation: generation,
        phase: Some(Phase::Unknown),
        summary: Some("0/0".into()),
        counts: Some(Default::default()),
        has_served: status.last_ready_generation.is_none() && status.has_ever_served(),
        not_ready: Vec::new(),
        down: Vec::new(),
        degraded: Vec::new(),
        conditions,
        timers: Timers::default(),
        lease: None,
        ..status
    }
}
