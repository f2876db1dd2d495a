//! `scan`: every top-level resource that is not Current, down or degraded.

use std::collections::{HashMap, HashSet};

use anyhow::{Result, bail};
use http::StatusCode;
use k8s_openapi::api::core::v1::Namespace;
use serde::Serialize;

use super::{
    connection,
    outcome::Outcome,
    output::{self, Format},
    remote::{self, Live},
    rules, selector, tree,
};
use crate::{
    api::{
        AggregateKind, AggregateStatus, DeletePolicy, GROUP, LabelSelector, Member, ResourceEntry,
        ServiceLevel, Status, StatusAggregateSpec,
    },
    catalog::Catalog,
    cluster::{Client, Query, Resource},
    plan::Selector,
    runtime::{AdHoc, Snapshot},
    text,
};

/// How many of the kinds that could not be read are named outside JSON.
const UNREAD_SHOWN: usize = 8;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  status-aggregator scan -n shop
  status-aggregator scan -A -l team=payments -o json

It reads with your own credentials, and needs nothing in the cluster. Exits with 0 when all that you may read is Current and nothing is down, 1 otherwise, and 2 on an error.")]
pub struct Args {
    /// Only what has these labels, such as app=web
    #[arg(short = 'l', long, value_parser = selector::parse)]
    selector: Option<LabelSelector>,
    /// How to print
    #[arg(short, long, value_enum, default_value = "table")]
    output: Format,
    #[command(flatten)]
    rules: rules::Args,
    #[command(flatten)]
    connection: connection::Args,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Found {
    /// Worst first.
    resources: Vec<Row>,
    current: i32,
    kinds_not_read: Vec<String>,
}

#[derive(Serialize)]
struct Row {
    #[serde(flatten)]
    member: Member,
    /// Down or Degraded.
    #[serde(skip_serializing_if = "Option::is_none")]
    availability: Option<ServiceLevel>,
}

/// What is not Current in its `own` reading, and what that or the `others` have as down or degraded.
fn rows(own: &AggregateStatus, others: &[AggregateStatus]) -> Vec<Row> {
    let mut rows = Vec::from_iter(
        own.not_ready.iter().map(|member| Row { member: member.clone(), availability: None }),
    );
    let mut places =
        HashMap::<_, _>::from_iter(own.not_ready.iter().map(Member::identity).zip(0..));
    // The operator knows more of a member's past.
    let told = HashSet::<_>::from_iter(
        others.iter().flat_map(AggregateStatus::troubled).map(|(member, _)| member.identity()),
    );
    let found = own.troubled().filter(|(member, _)| !told.contains(&member.identity()));
    for (member, level) in found.chain(others.iter().flat_map(AggregateStatus::troubled)) {
        let at = *places.entry(member.identity()).or_insert(rows.len());
        rows.extend((at == rows.len()).then(|| Row { member: member.clone(), availability: None }));
        rows[at].availability = rows[at].availability.into_iter().chain([level]).min();
    }
    rows.sort_by_key(|row| (row.availability != Some(ServiceLevel::Down), row.member.status));
    rows
}

/// Only the operator knows what has been deleted, or has served. Without it there is nothing to add.
async fn judged_by_operator(
    client: &Client,
    catalog: &Catalog,
    query: &Query,
) -> Vec<AggregateStatus> {
    let of_cluster =
        Query { namespace: String::new(), labels: query.labels.clone(), ..Query::default() };
    let mut all = Vec::new();
    for (kind, scope) in [(AggregateKind::Namespaced, query), (AggregateKind::Cluster, &of_cluster)]
    {
        if catalog.get((GROUP, kind.name())).is_some() {
            all.extend(remote::list(client, kind, scope).await.unwrap_or_default());
        }
    }
    let is_here =
        |member: &Member| query.namespace.is_empty() || member.namespace == query.namespace;
    let judged = all.into_iter().filter(|(_, live)| live.phase().is_some());
    let narrowed = judged.map(|(_, Live { mut status, .. })| {
        status.down.retain(is_here);
        status.degraded.retain(is_here);
        status
    });
    narrowed.collect()
}

pub async fn run(args: Args) -> Result<Outcome> {
    let client = args.connection.connect().await?;
    let catalog = connection::catalog(&client).await?;
    let namespace = args.connection.scope(&client);
    let place =
        namespace.as_ref().map_or("the cluster".into(), |name| format!("the namespace {name}"));
    let labels =
        args.selector.as_ref().map(Selector::new).transpose().map_err(anyhow::Error::msg)?;
    let labels = labels.map(|selector| selector.to_string()).unwrap_or_default();
    let query = Query { labels, ..Query::in_namespace(namespace.as_deref().unwrap_or_default()) };
    let everything = ResourceEntry {
        kinds: vec!["*".into()],
        namespace,
        all: args.selector.is_none().then_some(true),
        selector: args.selector,
        min_count: Some(0),
        on_delete: Some(DeletePolicy::Forget),
        ..ResourceEntry::default()
    };
    let spec = StatusAggregateSpec { resources: vec![everything], ..Default::default() };
    let ad_hoc = AdHoc { spec, rulebook: args.rules.in_cluster(&client).await?, revision: None };
    let (snapshot, others) = tokio::join!(
        tree::snapshot(&ad_hoc, &client, &catalog, false),
        judged_by_operator(&client, &catalog, &query)
    );
    let Snapshot { status, unread, .. } = snapshot?;
    let current = status.counts.unwrap_or_default().current;
    let found = Found { resources: rows(&status, &others), current, kinds_not_read: unread };
    let count = |is: &dyn Fn(&Row) -> bool| found.resources.iter().filter(|row| is(row)).count();
    let wrong = count(&|row| row.member.status != Status::Current);
    let [down, degraded] = [ServiceLevel::Down, ServiceLevel::Degraded]
        .map(|level| count(&|row| row.availability == Some(level)));
    let outcome = Outcome::of(wrong + down == 0);
    // With nothing read, silence would pass for health.
    if current == 0 && wrong == 0 && found.kinds_not_read.iter().any(|kind| kind == "pods") {
        bail!("you may not list workloads in {place}; choose another namespace with -n");
    }
    let path = Resource::of::<Namespace>(false).object_path("", client.namespace());
    if current == 0
        && wrong == 0
        && !args.connection.all_namespaces
        && client.get::<Namespace>(&path).await.is_err_and(|error| error.is(StatusCode::NOT_FOUND))
    {
        bail!("{place} does not exist; `kubectl get namespaces` lists those that do");
    }
    if args.output == Format::Json {
        output::print(&output::json(&found)?)?;
        return Ok(outcome);
    }
    let row = |Row { member, availability }: &Row| {
        let name = text::object(&member.kind, &member.namespace, &member.name);
        let (style, message) = match availability {
            Some(level) if *level == ServiceLevel::Down || member.status == Status::Current => {
                (output::level_style(*availability), format!("{level}: {}", member.message))
            }
            _ => (output::status_style(member.status), member.message.clone()),
        };
        (style, [member.status.to_string(), name, message])
    };
    if !found.resources.is_empty() {
        let rows = found.resources.iter().map(row);
        output::print(&output::table(["STATUS", "RESOURCE", "MESSAGE"], rows))?;
    }
    let trouble = if down + degraded > 0 {
        format!("; {down} down, {degraded} degraded")
    } else {
        String::new()
    };
    output::note(&format!("{wrong} not Current and {current} Current in {place}{trouble}"));
    if !found.kinds_not_read.is_empty() {
        let (named, others) =
            found.kinds_not_read.split_at(found.kinds_not_read.len().min(UNREAD_SHOWN));
        let more =
            if others.is_empty() { String::new() } else { format!(" and {} more", others.len()) };
        let named = named.join(", ");
        output::note(&format!("left out, since you may not or cannot read them: {named}{more}"));
    }
    Ok(outcome)
}
