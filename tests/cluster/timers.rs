//! The timers fire with no event to wake them, and `minReadySeconds` counts only what was seen.

use jiff::Timestamp;
use serde_json::json;

use crate::harness::*;

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn each_timer_fires_by_itself_and_only_min_ready_seconds_restarts_with_the_operator() {
    let cluster = Cluster::start(&[]).await;
    let mut operator = cluster.operator(&[]);
    let cases = [
        ("minReadySeconds", "Running", "currentSince", ["Stabilizing", "ResourcesReady"]),
        ("failureGraceSeconds", "Failed", "failingSince", ["FailureGrace", "ResourcesFailed"]),
        (
            "progressDeadlineSeconds",
            "Pending",
            "notReadySince",
            ["ResourcesInProgress", "ProgressDeadlineExceeded"],
        ),
    ];
    let mut running = Vec::new();
    for (field, phase, timer, reasons) in cases {
        let member = widget(&phase.to_lowercase(), phase);
        let timed =
            aggregate(&phase.to_lowercase(), &[naming(&member)]).with_spec(json!({field: 6}));
        cluster.apply(&member).await;
        cluster.apply(&timed).await;
        let start: Timestamp = cluster.expect(&timed, reasons[0]).await["timers"][timer]
            .as_str()
            .unwrap()
            .parse()
            .unwrap();
        running.push((timed, start, reasons));
    }
    operator.stop("KILL");
    seconds(2.0).await;
    running[0].1 = Timestamp::now();
    let _operator = cluster.operator(&[]);

    for (timed, start, reasons) in &running {
        cluster.expect(timed, reasons[1]).await;
        assert!(Timestamp::now().duration_since(*start).as_secs() >= 6);
        assert_eq!(cluster.reasons(timed).await, reasons);
        // Created, started, fired; a timer that restarts is written once more.
        let restarts = usize::from(reasons[0] == "Stabilizing");
        assert_eq!(cluster.history(timed).await.len(), 3 + restarts);
    }
    cluster.apply(&widget("pending", "Running")).await;
    assert!(
        cluster.expect(&running[2].0, "ResourcesReady").await["timers"].is_null(),
        "Stalled is not sticky"
    );
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_rule_about_the_age_of_a_backup_turns_with_no_event() {
    let cluster = Cluster::start(&[]).await;
    let _operator = cluster.operator(&[]);
    let until = Timestamp::now() + jiff::SignedDuration::from_secs(12);
    let backed_up = until - jiff::SignedDuration::from_hours(24);
    cluster.apply(&widget("a", "Running").with(json!({"status": {"lastBackup": backed_up}}))).await;
    let aggregates = [
        ("compared", "now() < timestamp(status.lastBackup) + duration('24h')"),
        ("subtracted", "now() - timestamp(status.lastBackup) < duration('24h')"),
    ]
    .map(|(name, current)| {
        let rules = json!({"rules": [widget_rule(json!({"current": current}))]});
        aggregate(name, &[selecting("Widget")]).with_spec(rules)
    });
    let bystander = cluster_aggregate("bystander", &[selecting("Widget")]);
    cluster.apply(&bystander).await;
    cluster.expect(&bystander, "ResourcesReady").await;
    for aggregate in &aggregates {
        cluster.apply(aggregate).await;
        cluster.expect(aggregate, "ResourcesReady").await;
    }
    let wide_lists = || cluster.proxy.count(&["/v1/widgets?", "labelSelector"]);
    let before = wide_lists();
    cluster
        .apply(
            &widget("a", "Running")
                .with(json!({"status": {"lastBackup": backed_up, "touched": true}})),
        )
        .await;
    for aggregate in &aggregates {
        let status = cluster.expect(aggregate, "ResourcesInProgress").await;
        assert_contains(message(&status), &format!("status.lastBackup is '{backed_up}'"));
        assert!(Timestamp::now() >= until);
    }
    assert_eq!(wide_lists(), before, "others who hold the object are not listed again");
}
