//! An operator that cannot see holds, never promotes, and then says so.

use std::time::Instant;

use crate::harness::*;

const QUICK: &[&str] = &["--watch-timeout", "2s", "--blind-grace", "2s"];

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_silent_watch_withdraws_ready_within_the_documented_bound() {
    let (cluster, operator) = Cluster::with_ready_shop(QUICK).await;
    for fault in [Fault::Silence, Fault::SilentBody] {
        let started = Instant::now();
        cluster.proxy.inject(fault, &["/widgets?"]);
        cluster.expect(&shop(), "WatchUnavailable").await;
        // The watch timeout, its margin and the grace, and two seconds for a busy machine.
        assert!(
            started.elapsed().as_secs_f32() < 2.0 + 2.0 + 2.0 + 2.0,
            "{fault:?}: {:?}",
            started.elapsed()
        );
        assert_eq!(operator.metric("status_aggregator_watches{state=\"Blind\"}"), Some(1.0));
        cluster.proxy.heal();
        cluster.expect(&shop(), "ResourcesReady").await;
    }
    let expected = [
        "ResourcesReady",
        "WatchUnavailable",
        "ResourcesReady",
        "WatchUnavailable",
        "ResourcesReady",
    ];
    assert_eq!(cluster.reasons(&shop()).await, expected);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn with_the_api_server_out_of_reach_the_metrics_say_unknown() {
    let (cluster, operator) = Cluster::with_ready_shop(QUICK).await;
    cluster.proxy.inject(Fault::Cut, &[]);
    let unknown = r#"statusaggregate_phase{kind="StatusAggregate",namespace="default",name="shop",phase="Unknown"}"#;
    until("Unknown is exported", || operator.metric(unknown) == Some(1.0)).await;
    assert_eq!((operator.get("/healthz").0, operator.get("/readyz").0), (200, 503));
    cluster.apply(&widget("a", "Failed")).await;
    cluster.proxy.heal();
    cluster.expect(&shop(), "ResourcesFailed").await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_restart_410_429_and_a_short_outage_pass_without_a_write() {
    let (cluster, operator) = Cluster::with_ready_shop(&["--blind-grace", "2m"]).await;
    let all_live = || operator.metric("status_aggregator_watches{state=\"Live\"}") == Some(4.0);
    let lists = || cluster.proxy.count(&["/widgets?", "limit=250"]);
    let (writes, lists_before) = (cluster.proxy.writes(), lists());
    cluster.proxy.expire_watches();
    until("it relists", || lists() > lists_before && all_live()).await;
    for fault in [Fault::Refuse(429), Fault::Refuse(503), Fault::Cut] {
        let requests = cluster.proxy.count(&[]);
        cluster.proxy.inject(fault, &[]);
        seconds(2.0).await;
        assert!(!all_live() && cluster.proxy.count(&[]) - requests < 40, "{fault:?} needs backoff");
        cluster.proxy.heal();
        until("it recovers", all_live).await;
    }
    cluster.control("stop-apiserver");
    until("it notices", || !all_live()).await;
    cluster.control("start-apiserver");
    until("it recovers", all_live).await;
    assert_eq!(cluster.proxy.writes(), writes);

    cluster.apply(&widget("a", "Pending")).await;
    cluster.expect(&shop(), "ResourcesInProgress").await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn while_one_kind_is_blind_bad_news_is_written_and_good_news_waits() {
    let (cluster, operator) = Cluster::with_ready_shop(&["--blind-grace", "2m"]).await;
    let both = aggregate("both", &[selecting("Widget"), selecting("Gadget")]);
    cluster.apply(&child("Gadget", "g", "Running")).await;
    cluster.apply(&both).await;
    cluster.expect(&both, "ResourcesReady").await;
    cluster.proxy.inject(Fault::Cut, &["/gadgets?", "watch=true"]);
    until("it is blind", || {
        operator.metric("status_aggregator_watches{state=\"Blind\"}") == Some(1.0)
    })
    .await;

    cluster.apply(&widget("a", "Failed")).await;
    cluster.expect(&both, "ResourcesFailed").await;
    cluster.apply(&widget("a", "Running")).await;
    seconds(2.0).await;
    assert_eq!(cluster.status(&both).await["phase"], "Failed");
    cluster.expect(&shop(), "ResourcesReady").await;
    cluster.proxy.heal();
    cluster.expect(&both, "ResourcesReady").await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn failed_writes_and_seeds_are_retried() {
    let (cluster, _operator) = Cluster::with_ready_shop(&["--blind-grace", "1s"]).await;
    cluster.proxy.inject(Fault::Refuse(500), &["PUT "]);
    cluster.apply(&widget("a", "Pending")).await;
    until("it tries twice", || cluster.proxy.count(&["PUT "]) >= 3).await;
    cluster.proxy.inject(Fault::Refuse(500), &["/widgets?", "limit="]);
    cluster.expect(&shop(), "ResourcesInProgress").await;

    let late = aggregate("late", &[selecting("Widget")]);
    cluster.apply(&late).await;
    cluster.expect(&late, "WatchUnavailable").await;
    cluster.proxy.heal();
    cluster.expect(&late, "ResourcesInProgress").await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_leader_that_cannot_list_the_aggregates_says_so_in_its_metrics_and_log() {
    let cluster = Cluster::start(&[]).await;
    for (fault, cause) in
        [(Fault::Refuse(403), "grant it the RBAC rule"), (Fault::Silence, "did not answer")]
    {
        cluster.proxy.inject(fault, &["/statusaggregates?"]);
        let operator = cluster.operator(QUICK);
        let synced = || operator.metric("status_aggregator_aggregates_synced");
        until("it logs the cause", || operator.log().contains(cause)).await;
        assert_eq!(synced(), Some(0.0));
        cluster.proxy.heal();
        until("it has synced", || synced() == Some(1.0)).await;
    }
}
