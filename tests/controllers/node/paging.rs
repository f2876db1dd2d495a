//! Who is paged, on a real kubelet and with the chart's own alerts and delays.

use std::{collections::BTreeSet, fs, time::Duration};

use futures::future::join_all;
use jiff::Timestamp;
use serde_json::{Value, json};

use super::{
    applications::SHARED,
    monitors::Monitors,
    situations::{self, EXTENSION, Situation, Step, changing, server, service},
};
use crate::{
    control_plane::BINARY,
    driving::{Driving, text},
    flux::Flux,
    harness::*,
};

const TEAMS: [&str; 3] = ["checkout", "reports", "search"];
const LAST_WORDS: &str = "cannot open the data files";
/// From worst to best.
const LEVELS: [&str; 5] = ["Down", "Degraded", "Unknown", "NotYet", "Up"];

fn level(status: &Value) -> &str {
    status["history"][0]["availability"].as_str().unwrap_or("NotYet")
}

fn database() -> Value {
    server("StatefulSet", "db", 1).within("data")
}

/// For each team, one that names the database, one that selects all around it, and a parent of the first.
fn teams_aggregates() -> Vec<Value> {
    let of_team = |team: &str| {
        let named = aggregate(&format!("{team}-api"), &[naming(&database())]).within("data");
        let around =
            json!({"kinds": ["statefulsets", "services"], "all": true, "namespace": "data"});
        let parent = naming(&named).with(json!({"namespace": "data"}));
        let others = [("all", around), ("parent", parent)]
            .map(|(name, entry)| cluster_aggregate(&format!("{team}-{name}"), &[entry]));
        [named].into_iter().chain(others).map(|one| one.labelled("team", team)).collect::<Vec<_>>()
    };
    TEAMS.into_iter().flat_map(of_team).collect()
}

async fn take(cluster: &Cluster, namespace: &str, step: &Step) {
    let place = |object: &Value| match object["metadata"]["namespace"].is_null() {
        true => object.clone(),
        false => object.clone().within(namespace),
    };
    let touch = |file: String| fs::write(format!("{SHARED}/{file}"), "").unwrap();
    match step {
        Step::Apply(object) => _ = cluster.apply(&place(object)).await,
        Step::Patch(object, patch) => cluster.amend(&place(object), patch.clone()).await,
        Step::Delete(object) => _ = cluster.delete(&place(object)).await,
        Step::Hang(name) => touch(format!("{namespace}-{name}.hang")),
        Step::HangOne(name) => {
            let path = format!("/api/v1/namespaces/{namespace}/pods?labelSelector=app%3D{name}");
            touch(format!(
                "{}.hang",
                text(&cluster.get(&path).await["items"][0]["metadata"]["name"])
            ))
        }
        Step::CrashOnce(name) => touch(format!("{namespace}-{name}.once")),
        Step::CrashAlways(name) => touch(format!("{namespace}-{name}.loop")),
        Step::Drain => {
            let mut drain = cluster.tool("kubectl");
            drain.args(["drain", "node", "--pod-selector=drain", "--delete-emptydir-data"]);
            let drain = tokio::task::spawn_blocking(move || drain.output().unwrap());
            // There is no other node for the Pods to go to.
            seconds(6.0).await;
            cluster.kubectl(&["uncordon", "node"]);
            let said = String::from_utf8(drain.await.unwrap().stdout).unwrap();
            assert_eq!(said.matches(" evicted").count(), 3, "{said}");
        }
        Step::Wait(time) => seconds(*time).await,
    }
}

/// Its members serve, and its aggregate has been Ready if it can be.
async fn set_up(cluster: &Cluster, situation: &Situation) {
    cluster.apply(&namespace(situation.name)).await;
    for object in situation.members.iter().chain([&situation.aggregate()]) {
        cluster.apply(&object.clone().within(situation.name)).await;
    }
    within(Duration::from_mins(4), async || {
        let status = cluster.status(&situation.aggregate()).await;
        let mut waiting = status["notReady"].as_array().into_iter().flatten();
        let is_up = !status["phase"].is_null() && waiting.all(|member| member["kind"] == "Ingress");
        is_up.then_some(()).ok_or_else(|| format!("{}: {status}", situation.name))
    })
    .await
}

fn run(cluster: &Cluster, command: &str) -> String {
    let output = cluster.command(BINARY).args(command.split(' ')).env("COLUMNS", "120").output();
    let output = output.unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    println!("$ status-aggregator {command}\n{said}");
    said
}

fn paged(page: &Value) -> String {
    let label = |key: &str| page["labels"][key].as_str().unwrap_or_default();
    let words = ["namespace", "member_kind", "member_name", "label_team"].map(label).join(" ");
    format!("{} {} {}", text(&page["status"]), label("alertname"), words.trim())
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "needs a real node, Prometheus and Alertmanager; run `make test-paging`"]
async fn every_outage_pages_its_team_once_and_nothing_else_does() {
    let flux = Flux::start_on(&["--node"], &[]).await;
    flux.kubelet.stop();
    for crd in situations::crds() {
        flux.define(&crd).await;
    }
    flux.apply(&situations::rule()).await;
    let mut operator = flux.install_operator(&["replicas=1", "metricLabels={team}"]).await;
    let (all, teams) = (situations::all(), teams_aggregates());
    assert!(all.len() >= 20);
    join_all(all.iter().map(|situation| set_up(&flux, situation))).await;
    let parent = aggregate("parent", &[naming(&aggregate("app", &[]))]).within("rolling-update");
    let headless = service("db").within("data").with_spec(json!({"clusterIP": "None"}));
    for object in [namespace("data"), database(), headless, parent.clone()].iter().chain(&teams) {
        flux.apply(object).await;
    }
    for aggregate in teams.iter().chain([&parent]) {
        flux.expect(aggregate, "ResourcesReady").await;
    }
    let monitors = Monitors::start(&flux, &operator).await;

    let began = Timestamp::now();
    let script = format!("echo {LAST_WORDS}; exit 1");
    let release = json!({"image": "localhost/busybox:latest", "command": ["sh", "-c", script]});
    flux.apply(&changing(database(), release)).await;
    join_all(all.iter().map(async |situation| {
        for step in &situation.steps {
            take(&flux, situation.name, step).await;
        }
    }))
    .await;

    // While every alert is pending, the operator is killed beside an APIService that is down.
    seconds(30.0).await;
    let name = format!("v1.{EXTENSION}");
    let absent = json!({"service": {"namespace": "default", "name": "absent"}, "insecureSkipTLSVerify": true});
    let api_service = cluster_object("apiregistration.k8s.io/v1", "APIService", &name);
    flux.amend(&api_service, json!({"metadata": {"labels": null}, "spec": absent})).await;
    operator.stop("KILL");
    let operator = flux.run_installed_operator().await;
    Monitors::scrape(&flux, &operator);

    let firing = |what: String| format!("firing StatusAggregateUnavailable {what}");
    let of_situations =
        all.iter().flat_map(|one| one.pages.iter().map(|member| format!("{} {member}", one.name)));
    let of_teams = TEAMS.map(|team| format!("data StatefulSet db {team}"));
    let mut expected = Vec::from_iter(of_situations.chain(of_teams).map(firing));
    expected.sort();
    // An alert that had been restarted by the new leader, or by a spell of Unknown, would be late for this.
    let deadline = began + Duration::from_secs(6 * 60 + 15);
    while monitors.pages().len() < expected.len() && Timestamp::now() < deadline {
        seconds(1.0).await;
    }

    let (mut complaints, alerts) = (Vec::new(), monitors.alerts(&flux));
    let is_raised = |name: &str, namespace: &str| {
        let labels = alerts.iter().map(|alert| &alert["labels"]);
        labels.into_iter().any(|all| all["alertname"] == name && all["namespace"] == namespace)
    };
    let parent_row = (parent, "Up", "Up");
    let rows = all.iter().map(|one| (one.aggregate(), one.level, one.worst)).chain([parent_row]);
    for (aggregate, wanted, wanted_worst) in rows {
        let (name, status) =
            (text(&aggregate["metadata"]["namespace"]), flux.status(&aggregate).await);
        let history = status["history"].as_array().unwrap().iter();
        let since =
            history.take_while(|change| time(&change["time"]) >= began - Duration::from_secs(1));
        let seen = BTreeSet::from_iter(since.filter_map(|change| change["availability"].as_str()));
        let rank = |level: &str| LEVELS.iter().position(|other| *other == level);
        let worst = seen.into_iter().min_by_key(|level| rank(level)).unwrap_or("Up");
        println!("{name}: {}, at worst {worst}", level(&status));
        if level(&status) != wanted
            || rank(worst) < rank(wanted_worst)
            || is_raised("StatusAggregateUnavailable", name) != (wanted == "Down")
            || (wanted == "Degraded" && !is_raised("StatusAggregateDegraded", name))
        {
            complaints
                .push(format!("{name} should be {wanted}, and at worst {wanted_worst}: {status}"));
        }
    }
    let (pages, overview, scanned) =
        (monitors.pages(), run(&flux, "tree -A"), run(&flux, "scan -A"));
    assert!(complaints.is_empty(), "{}", complaints.join("\n"));
    let mut sent = Vec::from_iter(pages.iter().map(paged));
    sent.sort();
    assert_eq!(sent, expected);

    for page in &pages {
        let label = |key: &str| text(&page["labels"][key]);
        let member =
            format!("{} {}/{}", label("member_kind"), label("namespace"), label("member_name"));
        assert_contains(
            text(&page["annotations"]["description"]),
            &format!("{member} has been down since 2"),
        );
        assert_contains(&scanned, &member);
    }
    let down = all.iter().filter(|one| one.level == "Down").count() + teams.len();
    assert_contains(&overview, &format!("aggregates: {down} down, "));
    assert_contains(&overview, "the same in 8 more");
    for team in TEAMS {
        let page = pages.iter().find(|page| page["labels"]["label_team"] == team).unwrap();
        let command = text(&page["annotations"]["command"]);
        assert_contains(command, team);
        let shown = run(&flux, command.strip_prefix("status-aggregator ").unwrap());
        for words in ["CrashLoopBackOff", &format!("log: {LAST_WORDS}"), "localhost/busybox:latest"]
        {
            assert_contains(&shown, words);
        }
    }
    assert_contains(&flux.kubectl(&["get", "sagg", "-n", "data"]), "READY   AVAILABLE");

    // Once it is mended the alerts end, and the history still shows what happened.
    flux.apply(&database()).await;
    flux.delete(&object("v1", "Pod", "db-0").within("data")).await;
    within(Duration::from_secs(90), async || {
        let mut alerts = monitors.alerts(&flux).into_iter();
        let is_paging = alerts.any(|alert| alert["labels"]["member_name"] == "db");
        (!is_paging).then_some(()).ok_or("the end of the alerts")
    })
    .await;
    let shown = run(&flux, "tree checkout-api -n data");
    let (_, outage) = shown.rsplit_once(" Down\n").unwrap();
    assert_contains(outage, "its image changed to localhost/busybox:latest");
}
