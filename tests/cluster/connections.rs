//! Watches share HTTP/2 connections. These tests go through the relay, as the proxy has no TLS.

use serde_json::Value;

use crate::{harness::*, process::Process, relay::Relay};

const NAMESPACES: usize = 50;

/// A Ready shop in each of many namespaces, which takes two watches for each.
async fn with_many_watches(server_flags: &[&str]) -> (Cluster, Relay, Process, Vec<Value>) {
    let cluster = Cluster::start(server_flags).await;
    let names = Vec::from_iter((0..NAMESPACES).map(|n| format!("n{n}")));
    let shops = Vec::from_iter(names.iter().map(|name| shop().within(name)));
    for (name, shop) in names.iter().zip(&shops) {
        cluster.apply(&namespace(name)).await;
        cluster.apply(&widget("a", "Running").within(name)).await;
        cluster.apply(shop).await;
    }
    let relay = Relay::start(&cluster, "operator.kubeconfig");
    let flags = ["--namespaces", &names.join(","), "--watch-timeout", "3s"];
    let operator = cluster.operator_with(&relay.kubeconfig, &flags);
    for shop in &shops {
        cluster.expect(shop, "ResourcesReady").await;
    }
    (cluster, relay, operator, shops)
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_hundred_watches_share_a_few_connections_and_leave_them_when_they_die() {
    let (cluster, relay, _operator, shops) = with_many_watches(&[]).await;
    assert!(relay.connections_made() < NAMESPACES, "{}", relay.connections_made());

    relay.silence_connections();
    for n in [0, NAMESPACES - 1] {
        cluster.apply(&widget("a", "Failed").within(&format!("n{n}"))).await;
    }
    for n in [0, NAMESPACES - 1] {
        cluster.expect(&shops[n], "ResourcesFailed").await;
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_server_that_asks_for_new_connections_causes_no_relist() {
    let (cluster, relay, operator, shops) = with_many_watches(&["--goaway"]).await;
    let lists = || operator.metric("status_aggregator_lists_total{purpose=\"watch\"}");
    let (listed, made) = (lists(), relay.connections_made());
    until("it has moved many times", || relay.connections_made() > made + 20).await;
    assert_eq!(lists(), listed, "{}", operator.log());
    cluster.apply(&widget("a", "Failed").within("n0")).await;
    cluster.expect(&shops[0], "ResourcesFailed").await;
    assert_eq!(cluster.reasons(&shops[1]).await, ["ResourcesReady"]);
}
