//! A member that many aggregates share costs few writes when it flaps.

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
