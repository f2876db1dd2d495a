//! Whether an aggregate serves, as its status, Events and metrics say it.

use serde_json::{Value, json};

use crate::{
    harness::*,
    kubelet::{Fate, Kubelet},
    workloads::*,
};

const OWN: &str = r#"kind="StatusAggregate",namespace="default",name="shop""#;

async fn expect_available(cluster: &Cluster, aggregate: &Value, reason: &str) -> Value {
    cluster
        .expect_that(aggregate, |status| condition(status, "Available")["reason"] == reason)
        .await
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn availability_is_gained_kept_lost_and_unknown_and_the_series_stay_bounded() {
    let cluster = Cluster::start(&[]).await;
    let operator = cluster.operator(&[
        "--metric-labels",
        "team,example.com/costCentre",
        "--blind-grace",
        "1s",
    ]);
    let rule = widget_rule(json!({"available": "spec.serves"}));
    let shop = shop()
        .with_spec(json!({"rules": [rule], "minReadySeconds": 3600}))
        .labelled("team", "payments");
    let member =
        |name: &str, serves: bool| widget(name, "Pending").with_spec(json!({"serves": serves}));
    cluster
        .apply(
            &namespace("default")
                .labelled("team", "platform")
                .labelled("example.com/costCentre", "7"),
        )
        .await;
    cluster.apply(&member("a", false)).await;
    cluster.apply(&shop).await;
    expect_available(&cluster, &shop, "NotYetAvailable").await;
    cluster.apply(&member("a", true)).await;
    assert_eq!(
        expect_available(&cluster, &shop, "ResourcesAvailable").await["phase"],
        "InProgress"
    );
    assert_eq!(operator.metric(&format!("statusaggregate_available{{{OWN}}}")), Some(1.0));
    let labels = |team| {
        format!(
            r#"statusaggregate_labels{{{OWN},label_example_com_cost_centre="7",label_team="{team}"}}"#
        )
    };
    until("its own label wins", || operator.metric(&labels("payments")) == Some(1.0)).await;
    cluster.apply(&shop.clone().with(json!({"metadata": {"labels": null}}))).await;
    until("its namespace's label stands in", || operator.metric(&labels("platform")) == Some(1.0))
        .await;

    let series =
        || operator.metrics().lines().filter(|line| line.starts_with("statusaggregate_")).count();
    let before = series();
    for n in 0..60 {
        cluster.apply(&member(&format!("z{n:02}"), false)).await;
    }
    let lost = cluster.expect(&shop, "ResourcesInProgress 0/61").await;
    assert_eq!(condition(&lost, "Available")["reason"], "ResourcesUnavailable");
    assert_eq!(
        condition(&lost, "Available")["message"],
        "Widget default/z00, Widget default/z01, Widget default/z02: status.phase is Pending; and 57 more"
    );
    assert_contains(
        &operator.metrics(),
        r#"member_kind="Widget",member_namespace="default",member_name="z00""#,
    );
    assert_eq!(series(), before);
    let is_told =
        |notice: &String| notice.starts_with("Warning ResourcesUnavailable Widget default/z00");
    eventually(async || {
        cluster.notices(&shop).await.iter().any(is_told).then_some(()).ok_or("the Event")
    })
    .await;
    let writes = cluster.proxy.writes();
    seconds(3.0).await;
    assert_eq!(cluster.proxy.writes(), writes);

    cluster.proxy.inject(Fault::Cut, &["/widgets?"]);
    assert_eq!(
        condition(&expect_available(&cluster, &shop, "WatchUnavailable").await, "Available")["status"],
        "Unknown"
    );
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_cron_job_does_not_serve_from_a_failed_run_until_a_good_one_even_across_a_restart() {
    let cluster = Cluster::start(&["--controllers"]).await;
    let (mut operator, kubelet) = (cluster.operator(&[]), Kubelet::start(cluster.admin.clone()));
    let report = cron_job("report", "report").with_spec(json!({"suspend": true}));
    let (shop, parent) =
        (aggregate("shop", &[naming(&report)]), aggregate("parent", &[naming(&shop())]));
    let uid = cluster.apply(&report).await["metadata"]["uid"].take();
    cluster.apply(&shop).await;
    cluster.apply(&parent).await;
    expect_available(&cluster, &parent, "ResourcesAvailable").await;

    // This starts a run as the schedule would, and the real controller ends it.
    let run = async |image: &str| {
        seconds(1.0).await;
        let owner = naming(&report).with(json!({"uid": uid, "controller": true}));
        let job = object("batch/v1", "Job", image)
            .with(json!({"metadata": {"ownerReferences": [owner]}}));
        let job = cluster.apply(&job.with(cron_job("", image)["spec"]["jobTemplate"].take())).await;
        let active =
            naming(&job).with(json!({"namespace": "default", "uid": job["metadata"]["uid"]}));
        cluster.set_status(&report, json!({"active": [active], "lastScheduleTime": job["metadata"]["creationTimestamp"]})).await;
    };
    run("first").await;
    kubelet.cue("first", Fate::Crashes);
    let words = "CronJob default/report: its last run did not succeed; 1 Pod: container main has crashed (exit 1)";
    let is_explained = |status: &Value| {
        condition(status, "Available")["message"].as_str().unwrap().ends_with(words)
    };
    assert_eq!(cluster.expect_that(&shop, is_explained).await["phase"], "Current");
    assert_eq!(cluster.expect_that(&parent, is_explained).await["phase"], "Current");
    assert_contains(&operator.metrics(), r#"member_name="report",reason="ContainerCrashed"} 1"#);

    let versions = cluster.history(&shop).await.len();
    run("second").await;
    seconds(2.0).await;
    operator.stop("KILL");
    let _operator = cluster.operator(&[]);
    seconds(6.0).await;
    assert_eq!(cluster.history(&shop).await.len(), versions);
    kubelet.cue("second", Fate::Works);
    expect_available(&cluster, &parent, "ResourcesAvailable").await;
}
