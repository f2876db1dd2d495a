//! The operator keeps nothing but what is in the status.

use crate::harness::*;

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_restart_writes_only_what_changed_meanwhile() {
    let (cluster, mut operator) = Cluster::with_ready_shop(&[]).await;
    let others = [("failing", "Gadget", "ResourcesFailed"), ("waiting", "Gizmo", "KindNotFound")];
    cluster.apply(&child("Gadget", "g", "Failed")).await;
    for (name, kind, reason) in others {
        let other = aggregate(name, &[selecting("Widget"), selecting(kind)]);
        cluster.apply(&other).await;
        cluster.expect(&other, reason).await;
    }
    operator.stop("KILL");
    let writes = cluster.proxy.writes();
    let mut operator = cluster.operator(&[]);
    until("it has synced", || {
        operator.metric("status_aggregator_watches{state=\"Live\"}") == Some(5.0)
    })
    .await;
    seconds(2.0).await;
    assert_eq!(cluster.proxy.writes(), writes);

    operator.stop("KILL");
    cluster.delete(&widget("a", "")).await;
    let _operator = cluster.operator(&[]);
    cluster.expect(&shop(), "ResourcesNotFound").await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_recreated_aggregate_never_inherits_the_old_verdict() {
    let (cluster, _operator) = Cluster::with_ready_shop(&["--watch-timeout", "5m"]).await;
    // The operator does not see the swap, and has something to write for the old aggregate.
    cluster.proxy.inject(Fault::Lag, &["/statusaggregates?", "watch=true"]);
    cluster.delete(&shop()).await;
    cluster.apply(&aggregate("shop", &[selecting("Gadget")])).await;
    cluster.apply(&widget("b", "Running")).await;
    cluster.expect(&shop(), "ResourcesNotFound").await;
    cluster.proxy.heal();
    cluster.apply(&child("Gadget", "g", "Pending")).await;
    cluster.expect(&shop(), "ResourcesInProgress").await;
    assert_eq!(cluster.reasons(&shop()).await, ["ResourcesNotFound", "ResourcesInProgress"]);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn nothing_is_judged_before_the_shared_rules_have_been_read() {
    let (cluster, mut operator) = Cluster::with_ready_shop(&[]).await;
    let rule = serde_json::json!({"rules": [widget_rule(serde_json::json!({"use": "Exists"}))]});
    cluster.apply(&widget("a", "Pending")).await;
    cluster.expect(&shop(), "ResourcesInProgress").await;
    cluster.apply(&cluster_object(OURS, "ClusterStatusRule", "lenient").with_spec(rule)).await;
    cluster.expect(&shop(), "ResourcesReady").await;
    operator.stop("KILL");
    let before = cluster.history(&shop()).await.len();
    cluster.proxy.inject(Fault::Refuse(503), &["/clusterstatusrules"]);
    let operator = cluster.operator(&[]);
    seconds(2.0).await;
    cluster.proxy.heal();
    until("it has synced", || {
        operator.metric("status_aggregator_watches{state=\"Live\"}") == Some(4.0)
    })
    .await;
    assert_eq!(cluster.history(&shop()).await.len(), before);
}
