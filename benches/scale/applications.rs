//! What one entry costs when it stands for many kinds, or for a long inventory.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::{
    etcd,
    harness::*,
    probes::PATIENCE,
    trial::{Trial, operator},
};

const REST: Duration = Duration::from_secs(60);
const ITEMS: usize = 10_000;

pub async fn measure() {
    println!(
        "\n| Entry | First Ready, s | A new generation, s | A failure shows, s | A recovery shows, s | Peak, MiB | At rest: CPU, % | Connections |\n|---|---:|---:|---:|---:|---:|---:|---:|"
    );
    let everything = json!({"kinds": ["*"], "selector": {"matchLabels": {"app": "shop"}}});
    let cluster = Cluster::start(&[]).await;
    row(&cluster, "`'*'`, with Kubernetes' own kinds and three CRDs", &everything).await;
    drop(cluster);

    let cluster = Cluster::start(&[]).await;
    let names = Vec::from_iter((1..ITEMS).map(|n| format!("widget-{n}")));
    etcd::store(&cluster, 100, names.iter().map(|name| widget(name, "Running"))).await;
    let ids = names
        .iter()
        .map(String::as_str)
        .chain(["a"])
        .map(|name| format!("default_{name}_example.com_Widget"));
    let owner = applied(&Vec::from_iter(ids));
    cluster.apply(&applied_crd()).await;
    cluster.apply(&owner).await;
    row(
        &cluster,
        "A Kustomization's inventory of 10,000",
        &naming(&owner).with(json!({"inventory": true})),
    )
    .await;
}

async fn row(cluster: &Cluster, name: &str, entry: &Value) {
    let shop = |revision: &str| {
        aggregate("shop", std::slice::from_ref(entry)).with_spec(json!({"revision": revision}))
    };
    let time = async |change: Value, phase: &str| {
        let started = Instant::now();
        cluster.apply(&change).await;
        within(PATIENCE, async || {
            let seen = cluster.get(&shop("").path()).await;
            let is_observed =
                seen["status"]["observedGeneration"] == seen["metadata"]["generation"];
            (is_observed && seen["status"]["phase"] == phase).then_some(()).ok_or(seen)
        })
        .await;
        format!("{:.2}", started.elapsed().as_secs_f64())
    };
    cluster.apply(&widget("a", "Running")).await;
    let trial = Trial::start_as(cluster, "operator.kubeconfig", operator(cluster, &[]));
    let times = [
        time(shop(name), "Current").await,
        time(shop("next"), "Current").await,
        time(widget("a", "Failed"), "Failed").await,
        time(widget("a", "Running"), "Current").await,
    ];
    let cpu = trial.cost().cpu;
    tokio::time::sleep(REST).await;
    println!(
        "| {name} | {} | {:.0} | {:.2} | {} |",
        times.join(" | "),
        trial.cost().peak_mib,
        100.0 * (trial.cost().cpu - cpu) / REST.as_secs_f64(),
        trial.relay.connections_open(),
    );
}
