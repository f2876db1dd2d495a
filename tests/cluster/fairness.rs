//! No neighbour makes a bystander wait, costs the Lease, or takes memory without a bound.
//!
//! These compare orders and counts. `make bench` has the times, and the full sizes.

use serde_json::json;

use crate::{
    harness::*,
    neighbours::{Neighbour::*, *},
};

/// Runs a neighbour until its first aggregate has this reason, and gives that status and by how
/// many MiB the operator's peak grew.
async fn growth(neighbour: Neighbour, reason: &str) -> (serde_json::Value, f64) {
    let street = Street::start(neighbour, &[]).await;
    let before = street.operator.mebibytes("VmHWM");
    street.furnish().await;
    let status = street.beside(street.cluster.expect(&hostile_aggregate(0), reason)).await;
    street.flip_bystander().await;
    assert!(street.has_kept_the_lease());
    (status, street.operator.mebibytes("VmHWM") - before)
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_bystander_and_the_lease_do_not_wait_for_costly_rules() {
    let street = Street::start(CostlyRules { aggregates: 300 }, &[]).await;
    street.furnish().await;
    let observe = async {
        until("the rules run", || street.metric("rule_errors_total") > 0.0).await;
        street.flip_bystander().await;
        street.roll_out_bystander().await;
        assert!(street.metric("rule_errors_total") < 300.0, "it waited for every rule");
        until("one of theirs is written", || street.operator.log().contains("EvaluationError"))
            .await;
        // Longer than a leader lasts without renewing.
        seconds(11.0).await;
    };
    street.beside(observe).await;
    assert!(street.has_kept_the_lease());
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn rules_past_a_namespaces_limit_are_refused_until_there_is_room() {
    let street = Street::start(LongRules { aggregates: 12 }, &[]).await;
    street.furnish().await;
    let cluster = &street.cluster;
    let status = street.beside(cluster.expect(&hostile_aggregate(11), "EvaluationError")).await;
    assert_contains(message(&status), "bytes of distinct rules; move some to a ClusterStatusRule");
    cluster.expect(&hostile_aggregate(0), "ResourcesReady").await;
    for n in 0..5 {
        cluster.delete(&hostile_aggregate(n)).await;
    }
    cluster.expect(&hostile_aggregate(11), "ResourcesReady").await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_bystander_does_not_wait_for_writes_that_hang() {
    let street = Street::start(HungWebhook { aggregates: 40 }, &[]).await;
    street.furnish().await;
    let failed = || street.metric("writes_total{outcome=\"error\"}");
    let observe = async {
        let exported = || street.operator.metrics().matches("phase=\"Failed\"} 1").count();
        until("all forty want a write", || exported() == 40).await;
        street.flip_bystander().await;
        assert_eq!(failed(), 0.0, "it waited for a hung write to end");
        assert_eq!(street.cluster.status(&hostile_aggregate(0)).await["phase"], "Current");
    };
    street.beside(observe).await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_bystander_does_not_wait_for_roll_ups_that_visit_every_member() {
    let (children, changes_a_second) = (5000, 40);
    for neighbour in
        [TwoEntries { children, changes_a_second }, AbnormalEach { children, changes_a_second }]
    {
        let street = Street::start(neighbour, &[]).await;
        street.furnish().await;
        let head = async || {
            let list = street.cluster.get("/api/v1/namespaces?limit=1").await;
            list["metadata"]["resourceVersion"].as_str().unwrap().parse::<u64>().unwrap()
        };
        let observe = async {
            street
                .cluster
                .expect_that(&hostile_aggregate(11), |s| s["counts"]["total"] == children)
                .await;
            seconds(5.0).await;
            let before = head().await;
            street.flip_bystander().await;
            head().await - before
        };
        let writes_meanwhile = street.beside(observe).await;
        assert!(writes_meanwhile < 400, "{neighbour:?}: {writes_meanwhile} writes passed it");
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn thousands_of_pins_on_one_object_do_not_cost_the_lease() {
    growth(OneObject { aggregates: 4, changes_a_second: 1 }, "RevisionMismatch").await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_list_of_large_objects_is_never_held_whole() {
    let (_, grown) = growth(LargeObjects { children: 60 }, "ResourcesReady 60/60").await;
    assert!(grown < 30.0, "60 MB of objects took {grown} MiB");
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn past_the_quota_messages_are_dropped_and_counts_stay_right() {
    let (status, grown) =
        growth(ManyConditions { children: 3000 }, "ResourcesReady 3000/3000").await;
    assert!(grown < 30.0, "48 MB of messages took {grown} MiB");
    let message = condition(&status, "Odd15")["message"].as_str().unwrap();
    assert!(
        message.starts_with("Widget hostile/w00000: 00000") && message.ends_with("and 2997 more")
    );
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn an_aggregate_past_the_quota_is_refused_with_the_limit_and_the_fix() {
    let (status, _) = growth(ManyEntries { children: 1000 }, "EvaluationError").await;
    assert_contains(message(&status), "more than 500000 members");
    assert_contains(message(&status), "select less");
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn stalled_metrics_readers_give_way_to_a_scrape() {
    let street = Street::start(StalledReaders { readers: 200, aggregates: 1500 }, &[]).await;
    street.furnish().await;
    let observe = async {
        let before = street.operator.mebibytes("VmHWM");
        street.await_aggregates(1500).await;
        seconds(10.0).await;
        let is_whole =
            || street.operator.metrics().matches("statusaggregate_regressed{").count() == 1501;
        until("a scrape is whole", is_whole).await;
        assert!(street.metric("process_open_fds") < 160.0, "every reader is still held");
        street.operator.mebibytes("VmHWM") - before
    };
    let grown = street.beside(observe).await;
    assert!(grown < 25.0, "200 readers took {grown} MiB");
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn missing_kinds_share_their_requests_and_are_still_found() {
    let street = Street::start(MissingKinds { kinds: 100 }, &[]).await;
    let cluster = &street.cluster;
    let observe = async {
        until("all are missing", || street.metric("watches{state=\"KindNotFound\"}") == 100.0)
            .await;
        seconds(1.0).await;
        let requests = || cluster.proxy.count(&[]) - cluster.proxy.count(&["/leases"]);
        let before = requests();
        seconds(10.0).await;
        assert!(requests() - before < 30, "{} requests in 10 s", requests() - before);

        let group = json!({"metadata": {"name": "gizmos.g7.example.com"}, "spec": {"group": "g7.example.com"}});
        cluster.apply(&crd("Gizmo", "Namespaced").with(group)).await;
        until("one is found", || street.metric("watches{state=\"KindNotFound\"}") == 99.0).await;
    };
    street.beside(observe).await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn hung_lists_of_one_kind_do_not_hold_up_another() {
    let street = Street::start(HungLists { namespaces: 20 }, &["--watch-timeout", "5m"]).await;
    let observe = async {
        until("they hang", || street.cluster.proxy.count(&[HOSTILE, "/gadgets?"]) >= 4).await;
        street.roll_out_bystander().await;
    };
    street.beside(observe).await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_kind_that_may_be_listed_but_not_watched_is_listed_once() {
    let cluster = Cluster::start(&[]).await;
    let rules = json!([
        {"apiGroups": ["status-aggregator.io", "events.k8s.io"], "resources": ["*"], "verbs": ["*"]},
        {"apiGroups": ["example.com"], "resources": ["*"], "verbs": ["list"]},
    ]);
    for object in [role("lister", rules), binding("lister"), widget("a", "Running"), shop()] {
        cluster.apply(&object).await;
    }
    cluster.delete(&binding("cluster-admin")).await;
    let _operator = cluster.operator(&[]);
    cluster.expect(&shop(), "Forbidden").await;
    until("it has tried again", || cluster.proxy.count(&["/widgets?", "watch=true"]) > 4).await;
    assert_eq!(cluster.proxy.count(&["/widgets?", "limit=250"]), 1);
    cluster.apply(&binding("cluster-admin")).await;
    cluster.expect(&shop(), "ResourcesReady").await;
}
