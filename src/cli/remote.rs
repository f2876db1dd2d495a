//! The aggregate that `tree` and `wait` are about, and the cluster that it is in.

use std::{fmt::Display, path::PathBuf, time::Duration};

use http::StatusCode;
use kube::config::{KubeConfigOptions, Kubeconfig};
use serde::Deserialize;

use super::Failure;
use crate::{
    api::{self, AggregateKind, Phase, v1alpha1::AggregateStatus},
    cluster::{Client, Error, Resource, Retry},
    plan::AggregateKey,
};

const REQUEST_TIMEOUT: Duration = Duration::from_secs(15);

#[derive(clap::Args)]
#[group(id = "remote")]
pub struct Args {
    /// NAME of a StatusAggregate, or csagg/NAME for a ClusterStatusAggregate
    #[arg(value_name = "[KIND/]NAME", num_args = 1..=2, required = true)]
    name: Vec<String>,
    /// The aggregate's namespace [default: the context's]
    #[arg(short, long)]
    namespace: Option<String>,
    /// The kubeconfig context to use
    #[arg(long)]
    context: Option<String>,
    /// The kubeconfig file to use
    #[arg(long, value_name = "FILE")]
    kubeconfig: Option<PathBuf>,
}

/// An aggregate as read from the cluster.
#[derive(Clone, Debug, Deserialize)]
pub struct Live {
    pub metadata: kube::api::ObjectMeta,
    #[serde(default)]
    pub status: AggregateStatus,
}

impl Live {
    /// The phase, unless the status describes an older generation or the aggregate is going.
    pub fn phase(&self) -> Option<Phase> {
        let is_observed = Some(self.status.observed_generation) == self.metadata.generation;
        self.status.phase.filter(|_| is_observed && self.metadata.deletion_timestamp.is_none())
    }
}

pub struct Remote {
    pub client: Client,
    pub key: AggregateKey,
}

pub fn no_configuration(error: impl Display) -> Failure {
    Failure(format!(
        "no cluster is configured; point KUBECONFIG at a kubeconfig file with a current context ({error})"
    ))
}

impl Args {
    /// Finds the aggregate. A bare name that no StatusAggregate has may be the cluster kind's.
    pub async fn find(&self) -> Result<(Remote, Live), Failure> {
        let (kind, name) = parse_name(&self.name.join("/"))?;
        let options = KubeConfigOptions { context: self.context.clone(), ..Default::default() };
        let config = match &self.kubeconfig {
            Some(path) => {
                let file = Kubeconfig::read_from(path).map_err(no_configuration)?;
                kube::Config::from_custom_kubeconfig(file, &options)
                    .await
                    .map_err(no_configuration)?
            }
            None => match kube::Config::from_kubeconfig(&options).await {
                Ok(config) => config,
                Err(error) => {
                    (self.context.is_none().then(kube::Config::incluster).and_then(Result::ok))
                        .ok_or_else(|| no_configuration(error))?
                }
            },
        };
        let client = Client::new(config, REQUEST_TIMEOUT).map_err(no_configuration)?;
        let namespace = self.namespace.as_deref().unwrap_or(client.namespace());
        let mut key =
            AggregateKey::new(kind.unwrap_or(AggregateKind::Namespaced), namespace, &name);
        let mut found = read(&client, &key).await;
        if kind.is_none()
            && self.namespace.is_none()
            && found.as_ref().is_err_and(|e| e.is(StatusCode::NOT_FOUND))
        {
            let other = AggregateKey::new(AggregateKind::Cluster, "", &name);
            if let Ok(live) = read(&client, &other).await {
                (key, found) = (other, Ok(live));
            }
        }
        let remote = Remote { client, key };
        match found {
            Ok(live) => Ok((remote, live)),
            Err(error) => Err(remote.explain(&error).await),
        }
    }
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
            other => return other,
        }
    }
}

impl Remote {
    pub async fn explain(&self, error: &Error) -> Failure {
        let Self { client, key } = self;
        Failure(if error.is(StatusCode::NOT_FOUND) {
            match client.discover(api::API_VERSION, key.kind.name()).await {
                Ok(_) => format!("{key} does not exist; `kubectl get {} -A` lists those that do", key.kind.short_name()),
                Err(_) => "the CRDs are not installed; run `status-aggregator crds | kubectl apply --server-side -f -`".into(),
            }
        } else if error.is(StatusCode::FORBIDDEN) {
            format!(
                "you may not read {key}; ask for get, list and watch on {}.{}",
                Resource::of_aggregate(key.kind).plural,
                api::GROUP
            )
        } else {
            format!(
                "cannot use the cluster at {}: {error}; check --context, KUBECONFIG and your login",
                client.server()
            )
        })
    }

    /// Why an aggregate has no phase.
    pub fn why_unjudged(&self, live: &Live) -> String {
        if live.metadata.deletion_timestamp.is_some() {
            return format!("{} is being deleted", self.key);
        }
        format!(
            "no operator has seen this generation of {}; start one with `status-aggregator run` or the chart, or read its log",
            self.key
        )
    }
}

fn parse_name(text: &str) -> Result<(Option<AggregateKind>, String), Failure> {
    let (word, name) = text.split_once('/').map_or((None, text), |(word, name)| (Some(word), name));
    let named = |word: &str| {
        let word = word.split('.').next().unwrap_or_default();
        let spells = |kind: &AggregateKind| {
            word == kind.short_name()
                || word.strip_suffix('s').unwrap_or(word).eq_ignore_ascii_case(kind.name())
        };
        let unknown = || {
            Failure(format!(
                "{word} is not an aggregate kind; write NAME, sagg/NAME or csagg/NAME, and -n for the namespace"
            ))
        };
        [AggregateKind::Namespaced, AggregateKind::Cluster]
            .into_iter()
            .find(spells)
            .ok_or_else(unknown)
    };
    let kind = word.map(named).transpose()?;
    if !api::is_subdomain(name) {
        return Err(Failure(format!(
            "{name:?} is not an aggregate's name; names have lowercase letters, digits, - and ."
        )));
    }
    Ok((kind, name.into()))
}
