//! A real Prometheus and Alertmanager with the chart's rules, and the pages that they send.

use std::{
    fs,
    sync::{Arc, Mutex},
};

use serde_json::{Value, json};

use crate::{
    control_plane::{repository, stdout_of},
    harness::*,
    http_server::{HttpServer, answer},
    process::Process,
    program::free_port,
};

pub struct Monitors {
    _processes: [Process; 2],
    prometheus: String,
    pages: Arc<Mutex<Vec<Value>>>,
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

/// Those that the chart installs by itself where the Prometheus Operator's CRDs exist.
fn rules(cluster: &Cluster) -> Value {
    let mut helm = cluster.tool("helm");
    helm.args(["template", "status-aggregator", "--show-only=templates/prometheusrule.yaml"]);
    helm.arg(repository("charts/status-aggregator"));
    helm.args(["--api-versions=monitoring.coreos.com/v1", "--set=prometheusJob=operator"]);
    serde_saphyr::from_str::<Value>(&stdout_of(helm.output().unwrap())).unwrap()["spec"].take()
}

impl Monitors {
    /// Critical alerts go to the pager, grouped as the manual advises. The rest go nowhere.
    pub async fn start(cluster: &Cluster, operator: &Process) -> Self {
        let pages = Arc::<Mutex<Vec<Value>>>::default();
        let sent = pages.clone();
        let pager = HttpServer::start(move |request| {
            let mut page: Value = serde_json::from_slice(request.body()).unwrap();
            sent.lock().unwrap().append(page["alerts"].as_array_mut().unwrap());
            answer(200, "text/plain", "")
        });
        let config = json!({
            "route": {
                "receiver": "nobody", "group_wait": "0s",
                "group_by": ["alertname", "kind", "namespace", "name", "member_kind", "member_name", "label_team"],
                "routes": [{"receiver": "pager", "matchers": ["severity=critical"]}],
            },
            "receivers": [{"name": "nobody"}, {"name": "pager", "webhook_configs": [{"url": pager.await.url()}]}],
        });
        let flags = ["--storage.path=alertmanager", "--cluster.listen-address="];
        let (alertmanager, address) = serve(cluster, "prometheus-alertmanager", config, &flags);

        fs::write(cluster.file("rules.yaml"), rules(cluster).to_string()).unwrap();
        Self::scrape(cluster, operator);
        let config = json!({
            "global": {"scrape_interval": "5s", "evaluation_interval": "5s"},
            "rule_files": ["rules.yaml"],
            "alerting": {"alertmanagers": [{"static_configs": [{"targets": [address]}]}]},
            "scrape_configs": [{"job_name": "operator", "honor_labels": true, "file_sd_configs": [{"files": ["targets.json"]}]}],
        });
        let (process, prometheus) =
            serve(cluster, "prometheus", config, &["--storage.tsdb.path=prometheus"]);
        Self { _processes: [alertmanager, process], prometheus, pages }
    }

    /// Has this operator scraped in place of the last.
    pub fn scrape(cluster: &Cluster, operator: &Process) {
        let targets = json!([{"targets": [operator.address()]}]);
        fs::write(cluster.file("targets.json"), targets.to_string()).unwrap();
    }

    /// Each alert that the pager has been sent.
    pub fn pages(&self) -> Vec<Value> {
        self.pages.lock().unwrap().clone()
    }

    /// Those that are pending or firing.
    pub fn alerts(&self, cluster: &Cluster) -> Vec<Value> {
        let url = format!("http://{}/api/v1/alerts", self.prometheus);
        let curl = cluster.command("/usr/bin/env").args(["curl", "--silent", &url]).output();
        let answer: Value = serde_json::from_str(&stdout_of(curl.unwrap())).unwrap();
        answer["data"]["alerts"].as_array().unwrap().clone()
    }
}
