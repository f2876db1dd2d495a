//! Watches are as narrow as the selections allow, and widen with no gap or flap.

use serde_json::{Value, json};

use crate::{harness::*, process::Process, relay::Relay};

const WIDE_WATCH: &[&str] = &["/v1/widgets?", "watch=true"];
/// Those of the aggregates and the rules.
const OWN_WATCHES: f64 = 3.0;
const NARROW_WATCHES: usize = 8;

fn live_watches(operator: &Process) -> Option<f64> {
    operator.metric("status_aggregator_watches{state=\"Live\"}").map(|all| all - OWN_WATCHES)
}

/// A Ready shop in a namespace of its own.
async fn open_shop(cluster: &Cluster, number: usize) -> Value {
    let name = format!("n{number}");
    cluster.apply(&namespace(&name)).await;
    cluster.apply(&widget("a", "Running").within(&name)).await;
    cluster.apply(&shop().within(&name)).await;
    shop().within(&name)
}

async fn open_narrow_shops(cluster: &Cluster) -> Vec<Value> {
    let mut shops = Vec::new();
    for number in 0..NARROW_WATCHES {
        shops.push(open_shop(cluster, number).await);
        cluster.expect(&shops[number], "ResourcesReady").await;
    }
    shops
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn named_objects_are_read_by_name_and_nothing_else_is() {
    let cluster = Cluster::start(&[]).await;
    let _operator = cluster.operator(&["--watch-timeout", "1s"]);
    let members = [widget("a", "Running"), widget("b", "Running")];
    let pair = aggregate("pair", &members.each_ref().map(naming));
    cluster.apply(&pair).await;
    cluster.expect(&pair, "ResourcesNotFound 0/2").await;
    for member in &members {
        cluster.apply(member).await;
    }
    cluster.expect(&pair, "ResourcesReady 2/2").await;
    cluster.apply(&pair.clone().with_spec(json!({"revision": "next"}))).await;
    cluster.expect(&pair, "ResourcesReady 2/2").await;
    until("the watches are renewed", || cluster.proxy.count(&["/widgets?", "watch=true"]) > 4)
        .await;
    cluster.delete(&members[1]).await;
    cluster.expect(&pair, "ResourcesNotFound 1/2").await;
    let by_name = ["/namespaces/default/widgets?", "fieldSelector=metadata.name"];
    let (all, named) = (cluster.proxy.count(&["/widgets?"]), cluster.proxy.count(&by_name));
    assert!(all <= named, "{named} of {all}");
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_server_that_cannot_watch_by_name_is_watched_by_namespace() {
    let cluster = Cluster::start(&[]).await;
    cluster.proxy.inject(Fault::Refuse(400), &["/widgets?", "metadata.name", "watch=true"]);
    let _operator = cluster.operator(&[]);
    let one = aggregate("one", &[naming(&widget("a", ""))]);
    cluster.apply(&widget("a", "Running")).await;
    cluster.apply(&widget("other", "Failed")).await;
    cluster.apply(&one).await;
    cluster.expect(&one, "ResourcesReady 1/1").await;
    cluster.apply(&widget("a", "Failed")).await;
    cluster.expect(&one, "ResourcesFailed 0/1").await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn one_wide_watch_takes_over_from_many_with_no_write() {
    let cluster = Cluster::start(&[]).await;
    let operator = cluster.operator(&[]);
    let shops = open_narrow_shops(&cluster).await;
    assert_eq!(cluster.proxy.count(&["/v1/widgets?"]), 0);
    assert_eq!(live_watches(&operator), Some(NARROW_WATCHES as f64));

    cluster.expect(&open_shop(&cluster, NARROW_WATCHES).await, "ResourcesReady").await;
    until("one watch is left", || live_watches(&operator) == Some(1.0)).await;
    cluster.apply(&widget("a", "Failed").within("n0")).await;
    cluster.expect(&shops[0], "ResourcesFailed").await;
    for shop in &shops[1..] {
        assert_eq!(cluster.history(shop).await.len(), 2, "created, and Ready");
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_failure_shows_whichever_watch_lags_at_the_change() {
    let cluster = Cluster::start(&[]).await;
    let operator = cluster.operator(&["--watch-timeout", "5m"]);
    let shops = open_narrow_shops(&cluster).await;

    // The wide watch cannot take over, so the narrow ones go on.
    cluster.proxy.inject(Fault::Lag, &["/v1/widgets?"]);
    let last = open_shop(&cluster, NARROW_WATCHES).await;
    until("the wide LIST is sent", || cluster.proxy.count(&["/v1/widgets?"]) > 0).await;
    cluster.apply(&widget("a", "Failed").within("n0")).await;
    cluster.expect(&shops[0], "ResourcesFailed").await;

    // Only the wide watch sees this one, before it serves the aggregate.
    cluster.proxy.add(Fault::Lag, &["/n1/widgets?", "watch=true"]);
    cluster.apply(&widget("a", "Failed").within("n1")).await;
    cluster.proxy.inject(Fault::Lag, &["/n1/widgets?", "watch=true"]);
    cluster.expect(&last, "ResourcesReady").await;
    cluster.expect(&shops[1], "ResourcesFailed").await;
    until("one watch is left", || live_watches(&operator) == Some(1.0)).await;
    assert_eq!(cluster.proxy.count(WIDE_WATCH), 1);
    assert_eq!(cluster.reasons(&shops[0]).await, ["ResourcesReady", "ResourcesFailed"]);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn the_data_of_config_maps_is_fetched_only_once_a_rule_reads_it() {
    const BYTES: usize = 400_000;
    let cluster = Cluster::start(&[]).await;
    let mut rng = fastrand::Rng::with_seed(1);
    let noise = String::from_iter((0..BYTES).map(|_| rng.alphanumeric()));
    let settings = |mode: &str| {
        let data = json!({"data": {"noise": noise, "mode": mode}});
        object("v1", "ConfigMap", "settings").with(data)
    };
    let one = aggregate("one", &[naming(&settings(""))]);
    cluster.apply(&one).await;
    let relay = Relay::start(&cluster, "operator.kubeconfig");
    let operator = cluster.operator_with(&relay.kubeconfig, &[]);
    cluster.expect(&one, "ResourcesNotFound 0/1").await;
    cluster.apply(&settings("on")).await;
    cluster.expect(&one, "ResourcesReady 1/1").await;
    cluster.apply(&one.clone().with_spec(json!({"revision": "next"}))).await;
    cluster.expect(&one, "ResourcesReady 1/1").await;
    assert!(relay.bytes_received() < BYTES / 2, "{}", relay.bytes_received());

    let is_off = "has(data.mode) && data.mode == 'off'";
    let rule =
        json!({"apiVersion": "v1", "kind": "ConfigMap", "failed": is_off, "current": "true"});
    let inline = aggregate("inline", &[naming(&settings(""))]).with_spec(json!({"rules": [rule]}));
    cluster.apply(&settings("off")).await;
    cluster.apply(&inline).await;
    cluster.expect(&inline, "ResourcesFailed").await;
    assert_eq!(cluster.reasons(&inline).await, ["ResourcesFailed"]);
    until("one watch is left", || live_watches(&operator) == Some(1.0)).await;
    cluster.expect(&one, "ResourcesReady 1/1").await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_shared_rule_that_comes_later_is_given_the_data_of_config_maps() {
    let cluster = Cluster::start(&[]).await;
    let operator = cluster.operator(&[]);
    let settings =
        |mode: &str| object("v1", "ConfigMap", "settings").with(json!({"data": {"mode": mode}}));
    let one = aggregate("one", &[naming(&settings(""))]);
    cluster.apply(&settings("off")).await;
    cluster.apply(&one).await;
    cluster.expect(&one, "ResourcesReady 1/1").await;
    let is_off = "has(data.mode) && data.mode == 'off'";
    let rule =
        json!({"apiVersion": "v1", "kind": "ConfigMap", "failed": is_off, "current": "true"});
    let shared = cluster_object(OURS, "ClusterStatusRule", "settings");
    cluster.apply(&shared.with_spec(json!({"rules": [rule]}))).await;
    cluster.expect(&one, "ResourcesFailed 0/1").await;
    cluster.apply(&settings("on")).await;
    cluster.expect(&one, "ResourcesReady 1/1").await;
    assert_eq!(live_watches(&operator), Some(1.0));
}
