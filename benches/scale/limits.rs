//! Cases in which a careless operator would be costly for the cluster.

use std::time::{Duration, Instant};

use futures::{StreamExt, stream};
use serde_json::{Value, json};

use crate::{
    data::{self, AGGREGATES},
    etcd,
    harness::*,
    probes::{self, PATIENCE, WRITTEN, metric},
    trial::{Trial, operator},
};

/// Starts the operator, with a user of its own, and waits until this many aggregates are Ready.
async fn converge(cluster: &Cluster, flags: &[&str], aggregates: usize) -> Trial {
    let changes = probes::changes(cluster, AGGREGATES).await;
    let trial = Trial::start_as(cluster, "operator.kubeconfig", operator(cluster, flags));
    probes::count_ready(changes, aggregates).await;
    trial
}

fn numbered_crd(n: usize) -> Value {
    let (group, kind) = (format!("group{}.example.com", n / 10), format!("Kind{n}x"));
    let name = format!("{}s.{group}", kind.to_lowercase());
    let definition = crd(&kind, "Namespaced").with_spec(json!({"group": group}));
    definition.with(json!({"metadata": {"name": name}}))
}

/// Ten to a group, with no objects.
async fn define_many(cluster: &Cluster, count: usize) {
    for n in 0..count {
        cluster.apply(&numbered_crd(n)).await;
    }
    let last = format!("/apis/group{}.example.com/v1/kind{}xs", (count - 1) / 10, count - 1);
    within(PATIENCE, async || cluster.request("GET", &last, &Value::Null).await).await;
}

pub async fn many_kinds() {
    const CRDS: usize = 500;
    let cluster = Cluster::start(&[]).await;
    define_many(&cluster, CRDS).await;
    let everything = json!({"kinds": ["*"], "selector": {"matchLabels": {"app": "shop"}}});
    cluster.apply(&widget("a", "Running")).await;
    cluster.apply(&aggregate("shop", &[everything])).await;
    let trial = converge(&cluster, &[], 1).await;
    let count = |series: &str| metric(&trial.process, series);
    let lists = || count("lists_total{purpose=\"watch\"}") + count("lists_total{purpose=\"seed\"}");
    let watches = || count("watches{state=\"Live\"}");
    let (listed, watched) = (lists(), watches());
    cluster.apply(&numbered_crd(CRDS)).await;
    probes::until(|| watches() > watched).await;
    seconds(3.0).await;
    let listed_since = lists();
    cluster.delete(&numbered_crd(CRDS)).await;
    probes::until(|| watches() == watched).await;
    seconds(15.0).await;
    let remark = format!(
        "LISTs when a CRD comes: {}, and goes: {}",
        listed_since - listed,
        lists() - listed_since
    );
    trial.cost().print_row("`'*'` with 500 CRDs", &remark);
}

pub async fn two_names() {
    let cluster = Cluster::start(&[]).await;
    let child = |n| data::widget(n).within("default");
    etcd::store(&cluster, 100, (0..6000).map(child)).await;
    let pair = aggregate("pair", &[naming(&child(0)), naming(&child(1))]);
    cluster.apply(&pair).await;
    let trial = converge(&cluster, &[], 1).await;
    let change = async |n| {
        let patch = json!({"status": data::widget_status(false)});
        cluster.request("PATCH", &child(n).path(), &patch).await.unwrap();
    };
    for (generation, others) in [(2, 100..600), (3, 600..1100)] {
        stream::iter(others).for_each_concurrent(4, change).await;
        cluster.apply(&pair.clone().with_spec(json!({"revision": generation.to_string()}))).await;
        cluster.expect(&pair, "ResourcesReady 2/2").await;
    }
    let remark = format!("{} KiB", trial.relay.bytes_received() >> 10);
    trial.cost().print_row("Two names in a kind of 6,000", &remark);
}

pub async fn many_namespaces() {
    let cluster = Cluster::start(&[]).await;
    let kinds = ["Widget", "Gadget", "Bolt", "Nut", "Gear", "Lever", "Spring"];
    for kind in kinds {
        cluster.define(&crd(kind, "Namespaced")).await;
    }
    let names = Vec::from_iter((0..200).map(|n| format!("team-{n}")));
    for name in &names {
        cluster.apply(&namespace(name)).await;
        for kind in kinds {
            cluster.apply(&child(kind, "a", "Running").within(name)).await;
        }
        cluster.apply(&aggregate("shop", &kinds.map(selecting)).within(name)).await;
    }
    let flags = ["--namespaces", &names.join(","), "--leader-elect", "--lease-namespace=default"];
    let trial = converge(&cluster, &flags, names.len()).await;
    // Long enough for every watch to be renewed twice.
    seconds(130.0).await;
    let descriptors = std::fs::read_dir(format!("/proc/{}/fd", trial.process.child.id())).unwrap();
    let lease = if trial.process.log().contains("no longer leading") { "lost" } else { "kept" };
    let remark = format!("Lease {lease}, {} descriptors", descriptors.count());
    trial.cost().print_row("`--namespaces` with 200 of 7 kinds", &remark);
}

pub async fn shared_flap() {
    const HOLDERS: usize = 300;
    let cluster = Cluster::start(&[]).await;
    cluster.apply(&widget("a", "Running")).await;
    for n in 0..HOLDERS {
        cluster.apply(&aggregate(&format!("app-{n}"), &[selecting("Widget")])).await;
    }
    let trial = converge(&cluster, &[], HOLDERS).await;
    seconds(10.0).await;
    let written = metric(&trial.process, WRITTEN);
    let (changes, started) = (probes::changes(&cluster, AGGREGATES).await, Instant::now());
    let flap = async {
        let mut ticks = tokio::time::interval(Duration::from_secs(1));
        for phase in ["Failed", "Running"].into_iter().cycle().take(20) {
            ticks.tick().await;
            cluster.apply(&widget("a", phase)).await;
        }
        ticks.tick().await;
    };
    let withdrawn = async {
        let failed = changes.filter(|seen| std::future::ready(seen["status"]["phase"] == "Failed"));
        failed.take(HOLDERS).count().await;
        started.elapsed().as_secs_f64()
    };
    let ((), withdrawn) = tokio::join!(flap, withdrawn);
    let writes = metric(&trial.process, WRITTEN) - written;
    let remark = format!("{writes} writes in 20 s; the 300th withdrawal after {withdrawn:.1} s");
    trial.cost().print_row("One child flaps under 300 aggregates", &remark);
}
