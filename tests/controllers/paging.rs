//! The chart's alerts under a real Prometheus and Alertmanager.

use std::{
    fs,
    sync::{Arc, Mutex},
    time::Duration,
};

use serde_json::{Value, json};

use crate::{
    control_plane::{repository, stdout_of},
    driving::{Driving, text},
    harness::*,
    http_server::{HttpServer, answer},
    kubelet::{Fate, Kubelet},
    process::Process,
    program::free_port,
    workloads::*,
};

/// Stands for five minutes. Each routine change keeps the aggregate from being Ready for longer.
const FOR_SECONDS: u32 = 6;
const TEAMS: [&str; 3] = ["payments", "reports", "nobody"];

/// The alerts that one team's receiver has been sent.
#[derive(Clone, Default)]
struct Pager(Arc<Mutex<Vec<Value>>>);

impl Pager {
    async fn listen(&self) -> String {
        let pages = self.0.clone();
        let server = HttpServer::start(move |request| {
            let mut page: Value = serde_json::from_slice(request.body()).unwrap();
            pages.lock().unwrap().append(page["alerts"].as_array_mut().unwrap());
            answer(200, "text/plain", "")
        });
        server.await.url()
    }

    fn pages(&self) -> Vec<Value> {
        self.0.lock().unwrap().clone()
    }

    /// Waits for a page about lost availability, and gives its text.
    async fn description(&self) -> String {
        within(Duration::from_secs(90), async || {
            let mut pages = self.pages().into_iter();
            let page =
                pages.find(|page| page["labels"]["alertname"] == "StatusAggregateUnavailable");
            page.map(|page| text(&page["annotations"]["description"]).to_owned()).ok_or("no page")
        })
        .await
    }
}

fn rules(cluster: &Cluster) -> Value {
    let mut helm = cluster.tool("helm");
    helm.args(["template", "--show-only=templates/prometheusrule.yaml"])
        .arg(repository("charts/status-aggregator"));
    helm.arg("--set=prometheusRule.enabled=true,prometheusJob=operator");
    for alert in ["Stalled", "Regressed", "Unknown", "Unavailable"] {
        helm.arg(format!("--set=prometheusRule.alerts.StatusAggregate{alert}.for={FOR_SECONDS}s"));
    }
    serde_saphyr::from_str::<Value>(&stdout_of(helm.output().unwrap())).unwrap()["spec"].take()
}

/// Runs a program of Debian's on loopback.
fn serve(cluster: &Cluster, program: &str, config: Value, flags: &[&str]) -> (Process, String) {
    let (file, address) =
        (cluster.file(&format!("{program}.yaml")), format!("127.0.0.1:{}", free_port()));
    fs::write(&file, config.to_string()).unwrap();
    let mut command = cluster.command(program);
    command.env("PATH", std::env::var_os("PATH").unwrap()).current_dir(cluster.file(""));
    command.arg("--config.file").arg(&file).args(["--web.listen-address", &address]).args(flags);
    (Process::spawn(&mut command, file.with_extension("log")), address)
}

async fn monitor(cluster: &Cluster, operator: &Process, pagers: &[Pager; 3]) -> [Process; 2] {
    let mut receivers = Vec::new();
    for (team, pager) in TEAMS.iter().zip(pagers) {
        receivers.push(json!({"name": team, "webhook_configs": [{"url": pager.listen().await}]}));
    }
    let routes =
        TEAMS.map(|team| json!({"receiver": team, "matchers": [format!("label_team={team}")]}));
    let route =
        json!({"receiver": "nobody", "group_by": ["..."], "group_wait": "0s", "routes": routes});
    let flags = ["--storage.path=alertmanager", "--cluster.listen-address="];
    let (alertmanager, address) = serve(
        cluster,
        "prometheus-alertmanager",
        json!({"route": route, "receivers": receivers}),
        &flags,
    );

    fs::write(cluster.file("rules.yaml"), rules(cluster).to_string()).unwrap();
    let targets = |address: String| json!([{"targets": [address]}]);
    let config = json!({
        "global": {"scrape_interval": "1s", "evaluation_interval": "1s"},
        "rule_files": ["rules.yaml"],
        "alerting": {"alertmanagers": [{"static_configs": targets(address)}]},
        "scrape_configs": [{"job_name": "operator", "honor_labels": true, "static_configs": targets(operator.address())}],
    });
    let (prometheus, address) =
        serve(cluster, "prometheus", config, &["--storage.tsdb.path=prometheus"]);
    let query = format!("http://{address}/api/v1/query?query=statusaggregate_available");
    until("the first scrape", || {
        let answer =
            cluster.command("/usr/bin/env").args(["curl", "--silent", &query]).output().unwrap();
        String::from_utf8_lossy(&answer.stdout).contains("__name__")
    })
    .await;
    [alertmanager, prometheus]
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "needs Prometheus and Alertmanager; run `make test-paging`"]
async fn routine_changes_page_nobody_and_an_outage_and_a_failing_cron_job_page_their_teams() {
    let cluster = Cluster::start(&["--controllers"]).await;
    let (operator, kubelet) =
        (cluster.operator(&["--metric-labels=team"]), Kubelet::start(cluster.admin.clone()));
    let web = |image: &str, replicas: u32| {
        workload("Deployment", "web", image)
            .with_spec(json!({"replicas": replicas, "template": {"spec": {"tolerations": null}}}))
    };
    let shop = gate(&web("web:1", 16), 0)
        .with_spec(json!({"minReadySeconds": FOR_SECONDS + 2}))
        .labelled("team", TEAMS[0]);
    let report = cron_job("report", "report").within("reports");
    let reports = gate(&report, 0);
    kubelet.cue("web:1", Fate::StartsIn(1));
    kubelet.cue("web:2", Fate::StartsIn(1));
    kubelet.cue("report", Fate::Crashes);
    cluster.apply(&namespace("reports").labelled("team", TEAMS[1])).await;
    for object in
        [&web("web:1", 16), &shop, &report.clone().with_spec(json!({"suspend": true})), &reports]
    {
        cluster.apply(object).await;
    }
    let pagers: [Pager; 3] = Default::default();
    let _monitors = monitor(&cluster, &operator, &pagers).await;
    cluster.expect(&shop, "ResourcesReady").await;

    let pods = || {
        Vec::from_iter(
            cluster
                .kubectl(&["get", "pods", "-o=name"])
                .lines()
                .map(|line| line["pod/".len()..].to_owned()),
        )
    };
    let settles = async || {
        cluster.expect(&shop, "Stabilizing").await;
        cluster.expect(&shop, "ResourcesReady").await;
    };
    for change in [web("web:1", 20), web("web:2", 20)] {
        cluster.apply(&change).await;
        settles().await;
    }
    cluster.apply(&node("a")).await;
    for pod in &pods()[..4] {
        let binding = object("v1", "Binding", pod).with(json!({"target": naming(&node("a"))}));
        cluster
            .request("POST", &format!("{}/binding", object("v1", "Pod", pod).path()), &binding)
            .await
            .unwrap();
    }
    assert_eq!(cluster.kubectl(&["drain", "a"]).matches("evicting pod").count(), 4);
    settles().await;
    // One Pod in twenty is replaced before minReadySeconds can end, again and again.
    for pod in &pods()[..4] {
        cluster.delete(&object("v1", "Pod", pod)).await;
        seconds(FOR_SECONDS as f32).await;
        assert_eq!(cluster.status(&shop).await["phase"], "InProgress");
    }
    settles().await;
    assert_eq!(pagers.each_ref().map(Pager::pages), [[], [], []] as [[Value; 0]; 3]);

    kubelet.cue("web:2", Fate::RunsOutOfMemory);
    cluster.apply(&report).await;
    assert_contains(&pagers[0].description().await, "OOMKilled (Deployment default/web)");
    assert_contains(&pagers[1].description().await, "ContainerCrashed (CronJob reports/report)");
    for (pager, name) in pagers.iter().zip(["web", "report", "no aggregate's"]) {
        assert!(
            pager.pages().iter().all(|page| page["labels"]["name"] == name),
            "{:?}",
            pager.pages()
        );
    }
}
