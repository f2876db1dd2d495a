//! Several replicas and several shards.

use std::time::{Duration, Instant};

use serde_json::json;

use crate::{harness::*, process::Process};

const ELECT: &[&str] = &["--leader-elect"];

fn leads(operator: &Process) -> bool {
    operator.metric("status_aggregator_leader{lease=\"status-aggregator\"}") == Some(1.0)
}

async fn standby(cluster: &Cluster) -> Process {
    let standby = cluster.operator_through(&Cluster::proxy_for(cluster).await, ELECT);
    until("the standby is ready", || standby.get("/readyz").0 == 200).await;
    assert!(!leads(&standby) && !standby.metrics().contains("statusaggregate_"));
    standby
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn the_standby_takes_over_after_sigterm_and_after_kill() {
    let (cluster, mut leader) = Cluster::with_ready_shop(ELECT).await;
    for (signal, bound, phase, reason) in
        [("TERM", 3, "Pending", "ResourcesInProgress"), ("KILL", 20, "Running", "ResourcesReady")]
    {
        let next = standby(&cluster).await;
        let started = Instant::now();
        assert_eq!(leader.stop(signal).success(), signal == "TERM");
        cluster.apply(&widget("a", phase)).await;
        cluster.expect(&shop(), reason).await;
        println!("the standby wrote {:?} after SIG{signal}", started.elapsed());
        assert!(started.elapsed() < Duration::from_secs(bound) && leads(&next));
        leader = next;
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_paused_and_resumed_leader_writes_no_stale_ready() {
    let (cluster, leader) = Cluster::with_ready_shop(ELECT).await;
    cluster.apply(&widget("a", "Pending")).await;
    cluster.expect(&shop(), "ResourcesInProgress").await;
    let _next = standby(&cluster).await;
    leader.signal("STOP");
    // When it wakes, good news is the first thing in its socket.
    cluster.apply(&widget("a", "Running")).await;
    cluster.apply(&widget("a", "Failed")).await;
    cluster.expect(&shop(), "ResourcesFailed").await;
    let writes = cluster.proxy.count(&["PUT ", "/status?"]);
    leader.signal("CONT");
    seconds(3.0).await;
    assert!(!leads(&leader));
    assert_eq!(cluster.proxy.count(&["PUT ", "/status?"]), writes);
    assert_eq!(
        cluster.reasons(&shop()).await,
        ["ResourcesReady", "ResourcesInProgress", "ResourcesFailed"]
    );
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_partitioned_leader_stops_before_its_lease_ends_and_can_lead_again() {
    let (cluster, leader) = Cluster::with_ready_shop(ELECT).await;
    let mut next = standby(&cluster).await;
    cluster.proxy.inject(Fault::Silence, &["/leases"]);
    until("the leader stops", || !leads(&leader)).await;
    assert!(!leads(&next) && !leader.metrics().contains("statusaggregate_"));
    until("the standby leads", || leads(&next)).await;
    cluster.proxy.heal();
    next.stop("TERM");
    cluster.apply(&widget("a", "Failed")).await;
    cluster.expect(&shop(), "ResourcesFailed").await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn two_shards_never_write_the_same_aggregate() {
    let cluster = Cluster::start(&[]).await;
    let proxies = [Cluster::proxy_for(&cluster).await, Cluster::proxy_for(&cluster).await];
    let shards = [(0, "shard=a"), (1, "shard=b")].map(|(n, selector)| {
        cluster
            .operator_through(&proxies[n], &["--leader-elect", "--watch-label-selector", selector])
    });
    let inner = shop().labelled("shard", "a");
    let outer = aggregate("outer", &[naming(&inner)]).labelled("shard", "b");
    let orphan = aggregate("orphan", &[selecting("Widget")]);
    for object in [&widget("a", "Running"), &orphan, &inner, &outer] {
        cluster.apply(object).await;
    }
    cluster.expect(&outer, "ResourcesReady").await;
    let writes = |n: usize, name: &str| proxies[n].count(&["PUT ", &format!("/{name}/status")]);
    assert_eq!((writes(0, "outer"), writes(1, "shop")), (0, 0));
    assert_eq!(cluster.status(&orphan).await, json!({"observedGeneration": -1}));

    // The old shard has not seen the move, and its write must not land.
    proxies[0].inject(Fault::Lag, &["/statusaggregates?", "watch=true"]);
    let written = || shards[0].metric("status_aggregator_writes_total{outcome=\"written\"}");
    let before = written();
    cluster.apply(&shop().labelled("shard", "b")).await;
    cluster.apply(&widget("a", "Failed")).await;
    cluster.expect(&outer, "ResourcesFailed").await;
    until("the old shard lets go", || !shards[0].metrics().contains("name=\"shop\"")).await;
    assert_eq!(written(), before);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_slow_api_server_does_not_keep_the_holder_of_the_lease_from_leading() {
    let cluster = Cluster::start(&[]).await;
    cluster.apply(&widget("a", "Running")).await;
    cluster.apply(&shop()).await;
    cluster.proxy.inject(Fault::Delay(Duration::from_millis(1600)), &[]);
    let operator = cluster.operator(ELECT);
    cluster.expect(&shop(), "ResourcesReady").await;
    until("it has renewed", || cluster.proxy.count(&["PUT ", "/leases"]) > 3).await;
    assert!(leads(&operator) && !operator.log().contains("no longer leading"));
    assert_eq!(cluster.proxy.count(&["GET ", "/leases"]), 1, "a renewal is one request");
}
