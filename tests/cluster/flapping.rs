//! A member that many aggregates share costs few writes when it flaps.

use serde_json::json;

use crate::harness::*;

/// Enough that their member must hold still for four seconds.
const AGGREGATES: usize = 210;

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_shared_member_that_flaps_withdraws_ready_once_and_restores_it_when_calm() {
    let cluster = Cluster::start(&[]).await;
    cluster.apply(&widget("a", "Running")).await;
    let one = |n| aggregate(&format!("a{n}"), &[naming(&widget("a", ""))]);
    let all = Vec::from_iter((0..AGGREGATES).map(one));
    for aggregate in &all {
        cluster.apply(aggregate).await;
    }
    let _operator = cluster.operator(&[]);
    let expect_all = async |reason| {
        for aggregate in &all {
            cluster.expect(aggregate, reason).await;
        }
    };
    expect_all("ResourcesReady").await;

    cluster.apply(&widget("a", "Pending")).await;
    expect_all("ResourcesInProgress").await;
    // Worse news does not wait for calm.
    let flap = async {
        for (phase, lasts) in [("Failed", 1.0), ("Running", 0.3)].into_iter().cycle() {
            cluster.apply(&widget("a", phase)).await;
            seconds(lasts).await;
        }
    };
    let observe = async {
        expect_all("ResourcesFailed").await;
        seconds(3.0).await;
    };
    tokio::select! { () = observe => {}, () = flap => unreachable!() }
    cluster.apply(&widget("a", "Running")).await;
    expect_all("ResourcesReady").await;
    for aggregate in &all {
        assert_eq!(
            cluster.reasons(aggregate).await,
            ["ResourcesReady", "ResourcesInProgress", "ResourcesFailed", "ResourcesReady"]
        );
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_member_that_must_be_remembered_is_written_during_a_flap() {
    let cluster = Cluster::start(&[]).await;
    cluster.apply(&widget("a", "Failed")).await;
    // Each entry counts as one more holder.
    let mut entries = vec![naming(&widget("a", "")); AGGREGATES];
    entries.push(selecting("Widget").with(json!({"onDelete": "NotFound"})));
    let shop = aggregate("shop", &entries);
    cluster.apply(&shop).await;
    let _operator = cluster.operator(&[]);
    cluster.expect(&shop, "ResourcesFailed").await;
    let flap = async {
        for phase in ["Pending", "Failed"].into_iter().cycle() {
            cluster.apply(&widget("a", phase)).await;
            seconds(0.3).await;
        }
    };
    let observe = async {
        seconds(1.0).await;
        cluster.apply(&widget("b", "Running")).await;
        cluster.expect_that(&shop, |status| status["seen"][0]["names"] == json!(["a", "b"])).await;
    };
    tokio::select! { () = observe => {}, () = flap => unreachable!() }
}
