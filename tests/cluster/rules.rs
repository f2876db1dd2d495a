//! ClusterStatusRules, and rules that are wrong or costly.

use serde_json::{Value, json};

use crate::harness::*;

fn shared(name: &str, rules: &[Value]) -> Value {
    cluster_object(OURS, "ClusterStatusRule", name).with_spec(json!({"rules": rules}))
}

/// Waits until a ClusterStatusRule has exactly these conditions, and gives Ready's message.
async fn expect_conditions(cluster: &Cluster, rule: &Value, wanted: &str) -> String {
    eventually(async || {
        let object = cluster.get(&rule.path()).await;
        let all = object["status"]["conditions"].as_array().into_iter().flatten();
        let fresh = all.filter(|c| c["observedGeneration"] == object["metadata"]["generation"]);
        let brief: Vec<_> = fresh
            .map(|c| format!("{}={}/{}", c["type"], c["status"], c["reason"]).replace('"', ""))
            .collect();
        (brief.join(" ") == wanted)
            .then(|| message(&object["status"]).to_owned())
            .ok_or(brief.join(" "))
    })
    .await
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn shared_rules_apply_live_without_a_flap() {
    let (cluster, _operator) = Cluster::with_ready_shop(&[]).await;
    let enforced = "Accepted=True/Accepted Enforced=True/Enforced Ready=True/Enforced";
    let rule = |current: &str| widget_rule(json!({"current": current}));
    let first = shared("a-first", &[rule("status.phase == 'Running'")]);
    cluster.apply(&first).await;
    expect_conditions(&cluster, &first, enforced).await;
    seconds(1.0).await;
    assert_eq!(cluster.history(&shop()).await.len(), 2, "an equal verdict is not written again");

    cluster.apply(&shared("a-first", &[rule("false")])).await;
    let status = cluster.expect(&shop(), "ResourcesInProgress").await;
    assert_eq!(status["notReady"][0]["rule"], "ClusterStatusRule/a-first: example.com/v1 Widget");

    let second = shared("b-second", &[widget_rule(json!({"current": "false", "failed": "true"}))]);
    cluster.apply(&second).await;
    let overridden = "Accepted=True/Accepted Enforced=False/Overridden Ready=False/Overridden Stalled=True/Overridden";
    assert_contains(&expect_conditions(&cluster, &second, overridden).await, "a-first");
    let third = shared(
        "c-third",
        &[rule("true"), json!({"apiVersion": "*.example.com/*", "use": "Exists"})],
    );
    cluster.apply(&third).await;
    expect_conditions(
        &cluster,
        &third,
        "Accepted=True/Accepted Enforced=True/PartiallyEnforced Ready=True/PartiallyEnforced",
    )
    .await;

    cluster.delete(&first).await;
    expect_conditions(&cluster, &second, enforced).await;
    cluster.expect(&shop(), "ResourcesFailed").await;
    assert_eq!(
        cluster.reasons(&shop()).await,
        ["ResourcesReady", "ResourcesInProgress", "ResourcesFailed"]
    );
    cluster.apply(&shop().with_spec(json!({"rules": [rule("true")]}))).await;
    cluster.expect(&shop(), "ResourcesReady").await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_wrong_rule_says_where_and_never_falls_back() {
    let (cluster, _operator) = Cluster::with_ready_shop(&[]).await;
    let typo = widget_rule(
        json!({"current": "status.phase == 'Running' &&\n  status.phase.startWith('R')"}),
    );
    let own = aggregate("own", &[selecting("Widget")]).with_spec(json!({"rules": [typo]}));
    cluster.apply(&own).await;
    assert_contains(
        message(&cluster.expect(&own, "InvalidSpec").await),
        "spec.rules[0].current: line 2, column 25: unknown function startWith()",
    );

    let broken = shared("broken", &[typo]);
    cluster.apply(&broken).await;
    expect_conditions(
        &cluster,
        &broken,
        "Accepted=False/Invalid Ready=False/Invalid Stalled=True/Invalid",
    )
    .await;
    assert_contains(
        message(&cluster.expect(&shop(), "EvaluationError").await),
        "its rule is invalid",
    );
    let exists = widget_rule(json!({"use": "Exists"}));
    cluster.apply(&shared("broken", &[exists.clone(), exists])).await;
    expect_conditions(
        &cluster,
        &broken,
        "Accepted=False/Conflicted Ready=False/Conflicted Stalled=True/Conflicted",
    )
    .await;
    cluster.delete(&broken).await;
    cluster.expect(&shop(), "ResourcesReady").await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn an_aggregate_beside_costly_rules_keeps_updating() {
    let (cluster, operator) = Cluster::with_ready_shop(&[]).await;
    let mut costly = Vec::new();
    for (n, line) in include_str!("../data/costly-rules.jsonl").lines().enumerate() {
        let case: Value = serde_json::from_str(line).unwrap();
        let one = aggregate(&format!("costly-{n}"), &[naming(&widget("big", ""))]);
        let one =
            one.with_spec(json!({"rules": [widget_rule(json!({"current": case["expression"]}))]}));
        if cluster.try_apply(&one).await.is_ok() {
            costly.push(one);
        }
    }
    let fields = json!({"big": "a".repeat(500_000), "rnd": "ab".repeat(250_000), "l": Vec::from_iter(0..5000)});
    cluster.apply(&object(EXAMPLE, "Widget", "big").with(fields)).await;
    cluster.apply(&widget("a", "Pending")).await;
    cluster.expect(&shop(), "ResourcesInProgress").await;
    assert!(costly.len() > 30);
    assert_contains(
        message(&cluster.expect(&costly[0], "EvaluationError").await),
        "exhausted its cost budget",
    );
    until("all have run", || operator.metric("status_aggregator_rule_errors_total") > Some(10.0))
        .await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_last_verdict_is_each_aggregates_own_and_can_only_keep_it_ready() {
    let cluster = Cluster::start(&[]).await;
    let operator = cluster.operator(&[]);
    let current = "status.phase == 'Running' || status.phase == 'Checking' && wasCurrent()";
    let [early, late] = ["early", "late"].map(|name| {
        let rules = json!({"rules": [widget_rule(json!({"current": current}))]});
        aggregate(name, &[selecting("Widget")]).with_spec(rules)
    });
    cluster.apply(&widget("a", "Running")).await;
    cluster.apply(&early).await;
    cluster.expect(&early, "ResourcesReady").await;
    cluster.apply(&widget("a", "Checking")).await;
    cluster.apply(&late).await;
    cluster.expect(&late, "ResourcesInProgress").await;

    drop(operator);
    cluster.apply(&widget("b", "Running")).await;
    let _operator = cluster.operator(&[]);
    cluster.expect(&early, "ResourcesReady 2/2").await;
    cluster.expect(&late, "ResourcesInProgress 1/2").await;
    assert_eq!(cluster.reasons(&early).await, ["ResourcesReady"]);
    assert_eq!(cluster.reasons(&late).await, ["ResourcesInProgress"]);
}
