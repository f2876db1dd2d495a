//! Helm 4 judges with the kstatus library that Flux uses.

use std::{
    fs,
    process::{Child, Stdio},
};

use serde_json::json;

use crate::{control_plane::stdout_of, harness::*};

fn helm(cluster: &Cluster, verb: &str, revision: &str) -> Child {
    let chart = cluster.file("chart");
    let entry = selecting("Widget").with(json!({"revisionLabel": "version"}));
    let manifest = aggregate("shop", &[entry]).with_spec(json!({"revision": revision}));
    fs::create_dir_all(chart.join("templates")).unwrap();
    fs::write(chart.join("Chart.yaml"), "{apiVersion: v2, name: shop, version: 1.0.0}").unwrap();
    fs::write(chart.join("templates/aggregate.yaml"), serde_saphyr::to_string(&manifest).unwrap())
        .unwrap();
    let mut helm = cluster.tool("helm");
    helm.args([verb, "shop"]).arg(chart).args(["--wait", "--timeout", "2m"]);
    helm.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap()
}

async fn assert_blocks(helm: &mut Child) {
    seconds(3.0).await;
    assert_eq!(helm.try_wait().unwrap(), None);
}

/// Whether it succeeded, and its errors. It must end long before its own timeout.
async fn outcome(mut helm: Child) -> (bool, String) {
    until("helm ends", || helm.try_wait().unwrap().is_some()).await;
    let output = helm.wait_with_output().unwrap();
    (output.status.success(), String::from_utf8(output.stderr).unwrap())
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn install_and_upgrade_wait_for_the_right_revision() {
    let cluster = Cluster::start(&[]).await;
    let member = |phase, revision| widget("a", phase).labelled("version", revision);
    cluster.apply(&member("Pending", "v1")).await;
    let mut install = helm(&cluster, "install", "v1");
    cluster.status(&shop()).await;
    assert_blocks(&mut install).await;
    let _operator = cluster.operator(&[]);
    cluster.expect(&shop(), "ResourcesInProgress").await;
    assert_blocks(&mut install).await;
    cluster.apply(&member("Running", "v1")).await;
    assert!(outcome(install).await.0);

    let mut upgrade = helm(&cluster, "upgrade", "v2");
    cluster.expect(&shop(), "RevisionMismatch").await;
    assert_blocks(&mut upgrade).await;
    cluster.apply(&member("Running", "v2")).await;
    assert!(outcome(upgrade).await.0);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn install_fails_at_once_with_our_message_when_stalled() {
    let cluster = Cluster::start(&[]).await;
    let _operator = cluster.operator(&[]);
    cluster.apply(&widget("a", "Failed").labelled("version", "v1")).await;
    let (succeeded, errors) = outcome(helm(&cluster, "install", "v1")).await;
    assert!(!succeeded);
    assert_contains(&errors, "Widget default/a: status.phase is Failed");
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_release_that_is_not_ours_is_selected_by_its_annotation() {
    let cluster = Cluster::start(&[]).await;
    let _operator = cluster.operator(&[]);
    let chart = cluster.file("chart");
    let (hook, settings) = (
        json!({"metadata": {"annotations": {"helm.sh/hook": "pre-install"}}}),
        object("v1", "ConfigMap", "settings"),
    );
    let objects = [
        widget("a", "Running"),
        settings.clone(),
        object("v1", "Secret", "key"),
        widget("hook", "Failed").with(hook),
    ];
    fs::create_dir_all(chart.join("templates")).unwrap();
    fs::write(chart.join("Chart.yaml"), "{apiVersion: v2, name: cache, version: 1.0.0}").unwrap();
    for (n, object) in objects.iter().enumerate() {
        fs::write(
            chart.join(format!("templates/{n}.yaml")),
            serde_saphyr::to_string(object).unwrap(),
        )
        .unwrap();
    }
    stdout_of(cluster.tool("helm").args(["install", "cache"]).arg(chart).output().unwrap());
    let entry = json!({
        "kinds": ["*"], "all": true, "matchAnnotations": {"meta.helm.sh/release-name": "cache"}, "onDelete": "NotFound",
    });
    let release = aggregate("cache", &[entry]);
    cluster.apply(&widget("other", "Failed")).await;
    cluster.apply(&release).await;
    cluster.expect(&release, "ResourcesReady 2/2").await;
    cluster.delete(&settings).await;
    assert_contains(
        message(&cluster.expect(&release, "ResourcesNotFound 1/2").await),
        "ConfigMap default/settings",
    );
}
