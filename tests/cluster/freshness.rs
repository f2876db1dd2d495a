//! Bad days on which a watch, or an answer, looks sound and is not.

use std::time::Duration;

use serde_json::json;

use crate::{etcd, harness::*};

const WIDGET_WATCH: &[&str] = &["/widgets?", "watch=true"];

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn after_a_restore_of_etcd_everything_is_read_again() {
    let (cluster, _operator) = Cluster::with_ready_shop(&["--blind-grace", "5m"]).await;
    let raise_version = async |by: u32| {
        etcd::store(&cluster, 1, (0..by).map(|n| child("Gadget", "g", &n.to_string()))).await;
    };
    cluster.control("snapshot");
    // The versions of the new history stay below the operator's, or pass them before it looks.
    for (name, versions_made_up) in [("behind", 0), ("overtaken", 600)] {
        raise_version(300).await;
        for (phase, reason) in [("Pending", "ResourcesInProgress"), ("Running", "ResourcesReady")] {
            cluster.apply(&widget("a", phase)).await;
            cluster.expect(&shop(), reason).await;
        }
        cluster.proxy.inject(Fault::Cut, &[]);
        cluster.control("restore");
        let new = aggregate(name, &[selecting("Widget")]);
        cluster.apply(&widget("a", "Failed")).await;
        cluster.apply(&new).await;
        raise_version(versions_made_up).await;
        assert_eq!(cluster.status(&shop()).await["phase"], "Current");
        cluster.proxy.heal();
        cluster.expect(&shop(), "ResourcesFailed").await;
        cluster.expect(&new, "ResourcesFailed").await;
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn min_ready_seconds_does_not_end_on_a_silent_watch_or_across_a_pause() {
    let (cluster, operator) = Cluster::with_ready_shop(&["--watch-timeout", "5m"]).await;
    for (name, pauses) in [("paused", true), ("silent", false)] {
        let member = widget(name, "Running");
        let timed = aggregate(name, &[naming(&member)]).with_spec(json!({"minReadySeconds": 3}));
        cluster.apply(&member).await;
        cluster.apply(&timed).await;
        cluster.expect(&timed, "Stabilizing").await;
        cluster.proxy.inject(if pauses { Fault::Lag } else { Fault::Silence }, WIDGET_WATCH);
        if pauses {
            operator.signal("STOP");
        }
        cluster.apply(&widget(name, "Failed")).await;
        if pauses {
            seconds(3.0).await;
            operator.signal("CONT");
            // The timer and the event are both due. The timer is let win.
            seconds(0.5).await;
            cluster.proxy.heal();
        }
        cluster.expect_that(&timed, |status| status["phase"] != "InProgress").await;
        assert_eq!(cluster.reasons(&timed).await, ["Stabilizing", "ResourcesFailed"], "{name}");
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_watch_that_lags_and_closes_on_time_is_noticed() {
    let (cluster, operator) = Cluster::with_ready_shop(&["--watch-timeout", "3s"]).await;
    cluster.proxy.inject(Fault::Throttle { bytes_a_second: 10_000 }, WIDGET_WATCH);
    // Eighty seconds' worth, and few enough for the API server to remember them all.
    for n in 0..80 {
        let busy = object(EXAMPLE, "Widget", "busy")
            .with_spec(json!({"n": n, "text": "x".repeat(10_000)}));
        cluster.apply(&busy).await;
    }
    cluster.apply(&widget("a", "Failed")).await;
    cluster.expect(&shop(), "ResourcesFailed").await;
    assert_contains(&operator.log(), "delivers its events too late");
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_seed_that_waits_its_turn_has_a_deadline_too() {
    let (cluster, _operator) =
        Cluster::with_ready_shop(&["--watch-timeout", "2s", "--blind-grace", "1s"]).await;
    let wide = cluster_aggregate("wide", &[selecting("Widget")]);
    cluster.apply(&wide).await;
    cluster.expect(&wide, "ResourcesReady").await;
    cluster.proxy.inject(Fault::Silence, &["/namespaces/", "/widgets?"]);
    // At four at a time, and five seconds each, the last would be sent after a minute.
    let one = |n| {
        cluster_aggregate(
            &format!("a{n}"),
            &[selecting("Widget").with(json!({"namespace": format!("n{n}")}))],
        )
    };
    let all = Vec::from_iter((0..60).map(one));
    for aggregate in &all {
        cluster.apply(aggregate).await;
    }
    cluster.expect(&all[59], "WatchUnavailable").await;
    assert_eq!(cluster.proxy.count(&["/namespaces/n59/"]), 0);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_ready_whose_answer_was_lost_is_taken_back() {
    let (cluster, operator) = Cluster::with_ready_shop(&["--watch-timeout", "5m"]).await;
    cluster.apply(&widget("a", "Pending")).await;
    cluster.expect(&shop(), "ResourcesInProgress").await;
    until("the write has ended", || operator.log().contains("ResourcesInProgress")).await;

    let own_watch = &["/statusaggregates?", "watch=true"];
    cluster.proxy.inject(Fault::Lag, own_watch);
    cluster.proxy.add(Fault::LoseAnswer, &["PUT ", "/status?"]);
    cluster.apply(&widget("a", "Running")).await;
    cluster.expect(&shop(), "ResourcesReady").await;
    cluster.apply(&widget("a", "Pending")).await;
    seconds(1.0).await;
    cluster.proxy.inject(Fault::Lag, own_watch);
    cluster.expect(&shop(), "ResourcesInProgress").await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_verdict_that_depends_on_the_time_is_made_again() {
    let cluster = Cluster::start(&[]).await;
    let _operator = cluster.operator(&[]);
    let pod =
        object("v1", "Pod", "web").with_spec(deployment("web")["spec"]["template"]["spec"].take());
    let rule = json!({"apiVersion": "v1", "kind": "Pod", "use": "KStatus"});
    let pods = aggregate("pods", &[naming(&pod)]).with_spec(json!({"rules": [rule]}));
    cluster.apply(&pods).await;
    cluster.expect(&pods, "ResourcesNotFound").await;
    cluster.apply(&pod).await;
    let unschedulable =
        json!({"type": "PodScheduled", "status": "False", "reason": "Unschedulable"});
    cluster.set_status(&pod, json!({"conditions": [unschedulable]})).await;
    cluster.expect_that(&pods, |status| status["notReady"][0]["reason"] == "PodNotScheduled").await;
    let status = cluster.expect(&pods, "ResourcesFailed").await;
    assert_eq!(status["notReady"][0]["reason"], "PodUnschedulable");
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn members_that_separate_lists_show_healthy_in_turn_are_not_ready() {
    let cluster = Cluster::start(&[]).await;
    let _operator = cluster.operator(&["--watch-timeout", "5m"]);
    for (name, phase) in [("early", "Running"), ("late", "Failed")] {
        cluster.apply(&namespace(name)).await;
        cluster.apply(&widget("a", phase).within(name)).await;
    }
    // Its one watch will serve both entries of the next.
    let wide = cluster_aggregate("wide", &[selecting("Widget")]);
    cluster.apply(&wide).await;
    cluster.expect(&wide, "ResourcesFailed").await;
    cluster.proxy.inject(Fault::Lag, WIDGET_WATCH);
    cluster.proxy.add(Fault::Delay(Duration::from_secs(3)), &["/late/widgets?"]);
    let entry = |name| selecting("Widget").with(json!({"namespace": name}));
    let both = cluster_aggregate("both", &["early", "late"].map(entry));
    cluster.apply(&both).await;
    until("the first LIST is sent", || cluster.proxy.count(&["/early/widgets?"]) > 0).await;
    seconds(0.5).await;
    cluster.apply(&widget("a", "Failed").within("early")).await;
    cluster.apply(&widget("a", "Running").within("late")).await;
    cluster.expect_that(&both, |status| status["phase"].is_string()).await;
    assert_eq!(cluster.reasons(&both).await, ["ResourcesFailed"]);
}
