//! An aggregate in the cluster, as the operator has judged it.

use std::time::Duration;

use anyhow::{Result, anyhow};
use http::StatusCode;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{ObjectMeta, Time};
use serde::Deserialize;

use super::connection;
use crate::{
    api::{self, AggregateKind, AggregateStatus, LeaseReference, Phase},
    cluster::{self, Client, Error, Query, Resource, Retry, Tenure},
    object::Object,
    plan::AggregateKey,
};

/// An aggregate as read from the cluster.
#[derive(Clone, Debug, Deserialize)]
pub struct Live {
    pub metadata: ObjectMeta,
    #[serde(default)]
    pub status: AggregateStatus,
    /// Whether no operator keeps its status up to date.
    #[serde(skip)]
    pub is_abandoned: bool,
}

impl Live {
    /// The phase, unless the status describes an older generation, no operator stands behind it, or the aggregate is going.
    pub fn phase(&self) -> Option<Phase> {
        let is_observed = Some(self.status.observed_generation) == self.metadata.generation;
        self.status.phase.filter(|_| {
            is_observed && !self.is_abandoned && self.metadata.deletion_timestamp.is_none()
        })
    }

    /// Whether it is a command's own, and not one in the cluster.
    pub fn is_ad_hoc(&self) -> bool {
        self.metadata.name.is_none()
    }

    /// Why it has no phase.
    pub fn why_unjudged(&self, key: &AggregateKey) -> String {
        if self.metadata.deletion_timestamp.is_some() {
            return format!("{key} is being deleted");
        }
        if let Some(lease) = self.status.lease.as_ref().filter(|_| self.is_abandoned) {
            return format!("{key}: {}", lease.abandonment());
        }
        format!(
            "no operator has seen this generation of {key}; start one with `status-aggregator run` or the chart, or read its log"
        )
    }
}

/// The aggregates of one kind. Whether their operators run is not looked up.
pub async fn list(
    client: &Client,
    kind: AggregateKind,
    query: &Query,
) -> Result<Vec<(AggregateKey, Live)>, Error> {
    let mut found = Vec::new();
    let each = async |object: &Object<'_>| {
        let deletion_timestamp = object.meta("deletionTimestamp").parse().ok().map(Time);
        let generation = object.generation();
        let metadata = ObjectMeta { generation, deletion_timestamp, ..Default::default() };
        let status = object.decode("status").unwrap_or_default();
        let key = AggregateKey::new(kind, &object.namespace(), &object.name());
        found.push((key, Live { metadata, status, is_abandoned: false }));
    };
    cluster::list(client, &Resource::of_aggregate(kind), query, each).await?;
    Ok(found)
}

/// Finds an aggregate. A bare name that no StatusAggregate has may be the cluster kind's, unless a
/// namespace was given.
pub async fn find(
    client: &Client,
    connection: &connection::Args,
    kind: Option<AggregateKind>,
    name: &str,
) -> Result<(AggregateKey, Live)> {
    let key =
        AggregateKey::new(kind.unwrap_or(AggregateKind::Namespaced), client.namespace(), name);
    let error = match read(client, &key).await {
        Ok(live) => return Ok((key, live)),
        Err(error) => error,
    };
    let other = AggregateKey::new(AggregateKind::Cluster, "", name);
    if kind.is_none()
        && connection.namespace.is_none()
        && error.is(StatusCode::NOT_FOUND)
        && let Ok(live) = read(client, &other).await
    {
        return Ok((other, live));
    }
    Err(explain(client, &key, &error).await)
}

/// Rides out the denials of an API server that is starting.
pub async fn read(client: &Client, key: &AggregateKey) -> Result<Live, Error> {
    let path = Resource::of_aggregate(key.kind).object_path(&key.namespace, &key.name);
    let mut retry = Retry::default();
    loop {
        match client.get(&path).await {
            Err(error) if error.is_denial() => match retry.assess(client, error).await {
                (Some(error), _) if error.is_denial() => return Err(error),
                (_, delay) => tokio::time::sleep(delay).await,
            },
            Err(error) => return Err(error),
            Ok(live) => return vouched_for(client, &path, live).await,
        }
    }
}

/// Checks that an operator stands behind a status.
async fn vouched_for(client: &Client, path: &str, live: Live) -> Result<Live, Error> {
    let Some(lease) = &live.status.lease else { return Ok(live) };
    match is_abandoned(client, lease).await? {
        true => Ok(Live { is_abandoned: true, ..live }),
        // One that has only just caught up may have changed the status since it was read.
        false => client.get(path).await,
    }
}

pub async fn is_abandoned(client: &Client, lease: &LeaseReference) -> Result<bool, Error> {
    Ok(cluster::tenure(client, lease, Duration::ZERO).await? != Tenure::Held)
}

pub async fn explain(client: &Client, key: &AggregateKey, error: &Error) -> anyhow::Error {
    anyhow!(if error.is(StatusCode::NOT_FOUND) {
        match cluster::discover(client, api::API_VERSION, key.kind.name()).await {
            Ok(_) => format!("{key} does not exist; `kubectl get {} -A` lists those that do", key.kind.short_name()),
            Err(_) => "the CRDs are not installed; name objects as TYPE/NAME, use `scan`, or run `status-aggregator crds | kubectl apply --server-side -f -`".into(),
        }
    } else if error.is(StatusCode::FORBIDDEN) {
        let plural = Resource::of_aggregate(key.kind).plural;
        format!("you may not read {key}; ask for get, list and watch on {plural}.{}", api::GROUP)
    } else {
        return connection::unusable(client, error);
    })
}
