//! A good rollback must not be failed for the rollout that it undoes.

use std::fs;

use serde_json::{Value, json};

use crate::{
    control_plane::{BINARY, stdout_of},
    harness::*,
    kubelet::{Fate, Kubelet},
    workloads::*,
};

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn twenty_rollbacks_in_a_row_pass() {
    let cluster = Cluster::start(&["--controllers"]).await;
    let (_operator, kubelet) = (cluster.operator(&[]), Kubelet::start(cluster.admin.clone()));
    let (chart, helm_path) = (cluster.file("chart"), cluster.tool("helm").get_program().to_owned());
    let helm = |args: &[&str]| stdout_of(cluster.command(&helm_path).args(args).output().unwrap());
    let web = workload("Deployment", "web", "{{ .Values.image }}")
        .with_spec(json!({"replicas": 1, "progressDeadlineSeconds": 2}));
    let gate = gate(&web, 1).with_spec(json!({"revision": "{{ .Values.revision }}"}));
    fs::create_dir_all(chart.join("templates")).unwrap();
    fs::write(chart.join("Chart.yaml"), "{apiVersion: v2, name: shop, version: 1.0.0}").unwrap();
    fs::write(chart.join("templates/all.yaml"), format!("{web}\n---\n{gate}")).unwrap();
    let release = |image: &str, revision: &str| {
        helm(&[
            "upgrade",
            "--install",
            "shop",
            chart.to_str().unwrap(),
            &format!("--set=image={image},revision={revision}"),
        ]);
    };
    kubelet.cue("good", Fate::Works);
    release("good", "first");
    cluster.expect(&gate, "ResourcesReady").await;

    for round in 0..20 {
        // Every other release leaves the aggregate as it is.
        let (image, is_stamped) = (format!("bad-{round}"), round % 2 == 0);
        kubelet.cue(&image, Fate::BadImage);
        release(&image, if is_stamped { &image } else { "first" });
        let is_timed_out = |status: &Value| message(status).contains("timed out progressing");
        assert_eq!(cluster.expect_that(&gate, is_timed_out).await["phase"], "Failed");
        let before = cluster.history(&gate).await.len();
        helm(&["rollback", "shop"]);
        let wait = cluster.command(BINARY).args(["wait", "web", "--timeout=30s"]).output().unwrap();
        assert!(wait.status.success(), "round {round}: {}", String::from_utf8_lossy(&wait.stdout));
        // A client that polls, as Flux does, must not meet a new failure either.
        let history = cluster.history(&gate).await;
        let mut after = history[before..].iter().skip_while(|seen| {
            seen["status"]["observedGeneration"] == history[before - 1]["metadata"]["generation"]
                && seen["status"]["phase"] == "Failed"
        });
        assert!(after.all(|seen| seen["status"]["phase"] != "Failed"), "round {round}");
    }
}
