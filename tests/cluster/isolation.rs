//! One tenant's objects can neither harm nor be seen by another.

use serde_json::{Value, json};

use crate::harness::*;

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_hostile_child_affects_only_the_aggregates_that_select_it() {
    let (cluster, mut operator) = Cluster::with_ready_shop(&[]).await;
    let deep = (0..200).fold(json!(1), |inner, _| json!({"a": inner}));
    let loud = format!("\u{1b}[2J\"\n{}", "é".repeat(500_000));
    let cases = [
        ("deep", json!({"nested": deep}), "EvaluationError"),
        (
            "loud",
            json!({"conditions": [{"type": "Stalled", "status": "True", "reason": "no \"word\"", "message": loud}]}),
            "ResourcesFailed",
        ),
        ("mistyped", json!({"conditions": "Ready"}), "EvaluationError"),
        ("scalar", json!(7), "EvaluationError"),
    ];
    let quoting = widget_rule(
        json!({"abnormalConditions": [{"type": "Loud", "when": "true", "reason": "status.conditions[0].message", "message": "status.conditions[0].message"}]}),
    );
    let mut selecting_them = Vec::new();
    for (name, status, reason) in cases {
        let hostile = object(EXAMPLE, "Widget", name).with(json!({"status": status}));
        cluster
            .request("POST", "/apis/example.com/v1/namespaces/default/widgets", &hostile)
            .await
            .unwrap();
        let own = aggregate(name, &[naming(&hostile)]).with_spec(json!({"rules": [quoting]}));
        cluster.apply(&own).await;
        selecting_them.push((own, reason));
    }
    // First through the watch and its LISTs, then through a fresh LIST.
    for (phase, reason) in [("Pending", "ResourcesInProgress"), ("Running", "ResourcesReady")] {
        for (own, reason) in &selecting_them {
            cluster.expect(own, reason).await;
        }
        cluster.apply(&widget("a", phase)).await;
        cluster.expect(&shop(), reason).await;
        assert!(
            operator.log().len() < 10_000 && !operator.log().contains("cannot"),
            "{}",
            operator.log()
        );
        operator.stop("KILL");
        operator = cluster.operator(&[]);
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_tenant_learns_nothing_of_other_namespaces_or_of_a_secret() {
    let (cluster, operator) = Cluster::with_ready_shop(&["--log-level", "trace"]).await;
    let last_applied = json!({"metadata": {"annotations": {"kubectl.kubernetes.io/last-applied-configuration": "hunter2", "note": "hunter2"}}});
    let secret = object("v1", "Secret", "key")
        .with(json!({"stringData": {"password": "hunter2"}}))
        .with(last_applied.clone());
    cluster.apply(&namespace("other")).await;
    cluster.apply(&secret).await;
    cluster.apply(&widget("classified", "Failed").within("other")).await;
    cluster
        .apply(
            &widget("a", "Running")
                .with(last_applied)
                .with(json!({"metadata": {"annotations": {"note": "public"}}})),
        )
        .await;

    let dump = json!({"current": "false", "message": "'%s'.format([self])"});
    let for_core = |kind: Value| json!({"rules": [dump.clone().with(json!({"apiVersion": "v1", "kind": kind}))]});
    let elsewhere = |more| selecting("Widget").with(more);
    let cases = [
        (elsewhere(json!({"namespace": "other"})), json!({}), "NotPermitted"),
        (elsewhere(json!({"namespaceSelector": {}})), json!({}), "NotPermitted"),
        (naming(&namespace("other")), json!({}), "NotPermitted"),
        (naming(&widget("classified-", "")), json!({}), "ResourcesNotFound"),
        (naming(&widget("../../other/widgets/x", "")), json!({}), "InvalidSpec"),
        (naming(&widget("x,metadata.namespace=other&a=b", "")), json!({}), "ResourcesNotFound"),
        (naming(&secret).with(json!({"apiVersion": "../api/v1"})), json!({}), "InvalidSpec"),
        (
            selecting("Widget"),
            json!({"rules": [widget_rule(dump.clone())]}),
            "ResourcesInProgress 0/1",
        ),
        (naming(&secret), json!({}), "ResourcesReady"),
        (naming(&secret), for_core(json!("Secret")), "InvalidSpec"),
        (naming(&secret), for_core(Value::Null), "ResourcesReady"),
        (
            naming(&secret).with(json!({"revisionAnnotation": "note"})),
            json!({"revision": "1"}),
            "InvalidSpec",
        ),
    ];
    for (n, (entry, spec, reason)) in cases.into_iter().enumerate() {
        let attempt = aggregate(&format!("attempt-{n}"), &[entry]).with_spec(spec);
        cluster.apply(&attempt).await;
        let status = cluster.expect(&attempt, reason).await;
        assert!(
            reason != "NotPermitted" || message(&status).contains("use a ClusterStatusAggregate")
        );
        assert!(!message(&status).contains("managedFields"));
    }
    seconds(1.0).await;
    let statuses = cluster
        .get("/apis/status-aggregator.io/v1alpha1/namespaces/default/statusaggregates")
        .await;
    let events = cluster.get("/api/v1/namespaces/default/events").await;
    assert_contains(&statuses.to_string(), "note: public");
    for seen in [statuses.to_string(), events.to_string(), operator.metrics(), operator.log()] {
        let seen = seen.replace("classified-", "");
        assert!(
            ["hunter2", "aHVudGVyMg", "classified"].iter().all(|hidden| !seen.contains(hidden)),
            "{seen}"
        );
    }
    let secret_reads = cluster.proxy.count(&["/secrets"]);
    assert!(
        secret_reads > 1
            && secret_reads == cluster.proxy.count(&["/secrets", "as=PartialObjectMetadata"])
    );
}
