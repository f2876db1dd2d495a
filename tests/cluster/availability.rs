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
    let crowd = async |serves| {
        for n in 0..60 {
            cluster.apply(&member(&format!("z{n:02}"), serves)).await;
        }
    };
    crowd(false).await;
    let waiting = cluster.expect(&shop, "ResourcesInProgress 0/61").await;
    assert_eq!(condition(&waiting, "Available")["reason"], "ResourcesAvailable");
    crowd(true).await;
    crowd(false).await;
    let words = "Widget default/z00, Widget default/z01, Widget default/z02: status.phase is Pending; and 57 more";
    cluster.expect_that(&shop, |status| condition(status, "Available")["message"] == words).await;
    assert_contains(
        &operator.metrics(),
        &format!(
            r#"statusaggregate_member_down{{{OWN},member_kind="Widget",member_namespace="default",member_name="z00",reason="Pending"}} 1"#
        ),
    );
    assert_eq!(series(), before + 2 * 10);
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
async fn a_cron_job_is_degraded_from_a_failed_run_until_a_good_one_even_across_a_restart() {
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
    let is_explained = |status: &Value| condition(status, "Degraded")["message"] == words;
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
    cluster.expect_that(&parent, |status| condition(status, "Degraded").is_null()).await;
    assert!(cluster.history(&parent).await.iter().all(|one| one["status"]["down"].is_null()));
}

/// The name of each member that is down, with since when.
fn down(status: &Value) -> Vec<(String, Value)> {
    let all = status["down"].as_array().into_iter().flatten();
    all.map(|member| (member["name"].as_str().unwrap_or_default().into(), member["since"].clone()))
        .collect()
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn who_has_served_is_remembered_across_a_restart_a_new_spec_and_a_spell_of_unknown() {
    let (cluster, mut operator) = Cluster::with_ready_shop(&["--blind-grace=1s"]).await;
    cluster.apply(&widget("b", "Running")).await;
    cluster.apply(&widget("never", "Failed")).await;
    let status = cluster.expect(&shop(), "ResourcesFailed 2/3").await;
    assert_eq!((down(&status), &status["degraded"][0]["name"]), (vec![], &json!("never")));

    operator.stop("KILL");
    cluster.apply(&widget("a", "Failed")).await;
    cluster.apply(&shop().with_spec(json!({"revision": "2"}))).await;
    let mut operator = cluster.operator(&["--blind-grace=1s"]);
    let first = down(&expect_available(&cluster, &shop(), "ResourcesUnavailable").await);
    assert_eq!(Vec::from_iter(first.iter().map(|(name, _)| name)), ["a"]);

    cluster.proxy.inject(Fault::Cut, &["/widgets?"]);
    expect_available(&cluster, &shop(), "WatchUnavailable").await;
    operator.stop("KILL");
    cluster.proxy.heal();
    cluster.apply(&widget("b", "Failed")).await;
    let mut operator = cluster.operator(&[]);
    let both = cluster.expect_that(&shop(), |status| down(status).len() == 2).await;
    assert_eq!(down(&both)[..1], first);

    let versions = cluster.history(&shop()).await.len();
    operator.stop("KILL");
    let _operator = cluster.operator(&[]);
    seconds(3.0).await;
    assert_eq!(cluster.history(&shop()).await.len(), versions);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn an_entry_is_down_when_what_it_asks_for_has_gone_and_min_ready_makes_a_loss_degraded() {
    let cluster = Cluster::start(&[]).await;
    let _operator = cluster.operator(&[]);
    let of_widgets = |more| selecting("Widget").with(more).with(json!({"onDelete": "Forget"}));
    let entries = [
        ("named", naming(&widget("a", ""))),
        ("counted", of_widgets(json!({"minCount": 2}))),
        ("tolerant", of_widgets(json!({"minReady": 1}))),
        ("plain", of_widgets(json!({}))),
    ];
    let all = entries.map(|(name, entry)| aggregate(name, &[entry]));
    for object in [widget("a", "Running"), widget("b", "Running")].iter().chain(&all) {
        cluster.apply(object).await;
    }
    let expect = async |levels: [&str; 4]| {
        for (aggregate, level) in all.iter().zip(levels) {
            cluster
                .expect_that(aggregate, |status| status["history"][0]["availability"] == level)
                .await;
        }
    };
    expect(["Up"; 4]).await;
    cluster.apply(&widget("a", "Failed")).await;
    expect(["Down", "Down", "Degraded", "Down"]).await;
    cluster.delete(&widget("a", "")).await;
    expect(["Down", "Down", "Up", "Up"]).await;
    let named = cluster.expect(&all[0], "ResourcesNotFound").await;
    assert_eq!(named["history"][0]["changes"][0]["message"], "it was deleted");
    cluster.apply(&widget("a", "Pending")).await;
    cluster.expect(&all[0], "ResourcesInProgress").await;
    expect(["Down", "Down", "Up", "Up"]).await;
    for name in ["a", "b"] {
        cluster.delete(&widget(name, "")).await;
    }
    cluster.expect(&all[3], "ResourcesNotFound").await;
    expect(["Down", "Down", "Down", "Up"]).await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn what_an_inventory_lists_is_unknown_behind_an_apiservice_and_down_once_its_crd_is_deleted()
{
    const GROUP: &str = "extension.example.org";
    let (cluster, definition) = (Cluster::start(&[]).await, crd_in(GROUP, "Gizmo"));
    cluster.define(&definition).await;
    cluster.define(&applied_crd()).await;
    let gizmo = child("Gizmo", "a", "Running").with(json!({"apiVersion": format!("{GROUP}/v1")}));
    let owner = applied(&[format!("default_a_{GROUP}_Gizmo")]);
    let shop = aggregate("shop", &[naming(&owner).with(json!({"inventory": true}))]);
    for object in [&gizmo, &owner, &shop] {
        cluster.apply(object).await;
    }
    let mut operator = cluster.operator(&[]);
    cluster.expect(&shop, "ResourcesReady").await;
    operator.stop("KILL");

    let service = cluster_object("apiregistration.k8s.io/v1", "APIService", &format!("v1.{GROUP}"));
    let absent = json!({"service": {"namespace": "default", "name": "absent"}, "insecureSkipTLSVerify": true});
    cluster.amend(&service, json!({"metadata": {"labels": null}, "spec": absent})).await;
    cluster.expect_condition(&service, "Available", "False").await;
    let mut operator = cluster.operator(&["--blind-grace=1s"]);
    expect_available(&cluster, &shop, "WatchUnavailable").await;
    operator.stop("KILL");
    assert!(cluster.history(&shop).await.iter().all(|one| one["status"]["down"].is_null()));

    cluster.delete(&service).await;
    cluster.delete(&definition).await;
    let _operator = cluster.operator(&[]);
    let status = expect_available(&cluster, &shop, "ResourcesUnavailable").await;
    assert_eq!(status["down"][0]["name"], "a");
}
