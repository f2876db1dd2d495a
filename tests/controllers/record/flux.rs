//! Flux's sources, Kustomization and HelmRelease.

use serde_json::{Value, json};

use super::recorder::{Recorder, kind_and_name};
use crate::{
    driving::Driving,
    flux::*,
    harness::*,
    http_server::{HttpServer, answer},
    kubelet::Fate,
    recording::Truth::*,
};

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "rewrites a recording; run `make record`"]
async fn record() {
    let flux = Flux::start(&[KUSTOMIZE_CONTROLLER, HELM_CONTROLLER]).await;
    let recorder = Recorder::new(&flux, kind_and_name);
    recorder.watch(SOURCES, &["GitRepository", "HelmRepository", "HelmChart"]).await;
    recorder.watch("kustomize.toolkit.fluxcd.io/v1", &["Kustomization"]).await;
    recorder.watch("helm.toolkit.fluxcd.io/v2", &["HelmRelease"]).await;
    let index =
        HttpServer::start(|_| answer(200, "text/yaml", "apiVersion: v1\nentries: {}")).await;
    let charts = object(SOURCES, "HelmRepository", "charts")
        .with_spec(json!({"url": index.url(), "interval": "1h"}));
    let code = flux.source().with(json!({"metadata": {"name": "code"}}));
    drive_source(&flux, &recorder, &code, &flux.git.server).await;
    drive_source(&flux, &recorder, &charts, &index).await;
    drive_kustomization(&flux, &recorder).await;
    drive_helm_release(&flux, &recorder).await;
    recorder.save(&["flux"], &[SOURCE_CONTROLLER, KUSTOMIZE_CONTROLLER, HELM_CONTROLLER]).await;
}

async fn stalls(flux: &Flux, object: &Value) {
    flux.observe(object, |seen| condition(&seen["status"], "Stalled")["status"] == "True").await;
    flux.rests(object).await;
}

/// Flux writes the conditions and the rest of a status in separate requests.
async fn passes(flux: &Flux, object: &Value, reason: &str) {
    flux.reaches(object, reason).await;
    flux.rests(object).await;
}

async fn drive_source(flux: &Flux, recorder: &Recorder<'_>, source: &Value, server: &HttpServer) {
    let name = kind_and_name(source);
    let note = async |step, truth| recorder.note(step, truth, &[&name]).await;
    let fails = async || flux.observe(source, |seen| ready(seen)["status"] == "False").await;
    let come_up = async |step| {
        note(step, Settling).await;
        server.set_down(false);
        passes(flux, source, "Succeeded").await;
    };

    note("created while its server is down", Pending).await;
    server.set_down(true);
    flux.apply(source).await;
    fails().await;
    come_up("the server comes up").await;
    note("routine run", Ready).await;
    flux.reconcile(source).await;

    note("new content, if it is Git", Changing).await;
    flux.git.commit();
    flux.reconcile(source).await;

    note("the server goes down", Breaking).await;
    server.set_down(true);
    flux.reconcile(source).await;
    note("edited while the server is down", Pending).await;
    flux.patch(source, json!({"spec": {"interval": "2h"}})).await;
    flux.reconcile(source).await;
    come_up("the server comes back").await;

    note("an invalid URL", Terminal).await;
    flux.patch(source, json!({"spec": {"url": "http://127.0.0.1:port"}})).await;
    stalls(flux, source).await;
    note("the URL is mended", Settling).await;
    flux.apply(source).await;
    passes(flux, source, "Succeeded").await;

    note("deleted", Deleting).await;
    flux.remove(source).await;
}

async fn drive_kustomization(flux: &Flux, recorder: &Recorder<'_>) {
    let note = async |step, truth| recorder.note(step, truth, &["Kustomization/web"]).await;
    let values = |tag: &str| {
        object("v1", "ConfigMap", "values")
            .within("flux-system")
            .with(json!({"data": {"TAG": tag}}))
    };
    let web = kustomization("web").with_spec(json!({
        "timeout": "30s", "retryInterval": "3s",
        "postBuild": {"substituteFrom": [{"kind": "ConfigMap", "name": "values"}]},
    }));
    let waits = async || {
        flux.observe(&web, |seen| condition(&seen["status"], "Healthy")["status"] == "Unknown")
            .await
    };
    let start = async |image| {
        note("its Pods start", Settling).await;
        flux.kubelet.cue(image, Fate::Works);
        passes(flux, &web, "ReconciliationSucceeded").await;
    };
    let release = async |image| {
        flux.git.write("web/web.yaml", &[running(deployment("web"), image)]);
        flux.push().await;
    };

    note("created before its source", Pending).await;
    flux.apply(&values("1")).await;
    flux.apply(&web).await;
    flux.reaches(&web, "ArtifactFailed").await;
    release("first:${TAG}").await;
    waits().await;
    start("first:1").await;
    note("routine run", Ready).await;
    flux.reconcile(&web).await;

    note("a new commit", Pending).await;
    release("second:${TAG}").await;
    waits().await;
    start("second:1").await;

    note("a new value to substitute", Breaking).await;
    flux.apply(&values("2")).await;
    flux.request_run(&web).await;
    waits().await;
    seconds(7.0).await;
    start("second:2").await;

    note("a routine run meets a crash loop", Breaking).await;
    flux.kubelet.cue("second:2", Fate::Crashes);
    flux.observe(&deployment("web"), |seen| seen["status"]["readyReplicas"].is_null()).await;
    flux.reconcile(&web).await;
    note("the health check is retried", Pending).await;
    waits().await;
    start("second:2").await;

    note("edited", Pending).await;
    let patch = running(deployment("web"), "third:2").to_string();
    flux.patch(&web, json!({"spec": {"patches": [{"patch": patch}]}})).await;
    waits().await;
    start("third:2").await;

    note("its values are deleted", Breaking).await;
    flux.delete(&values("2")).await;
    flux.reconcile(&web).await;
    note("the build is retried", Pending).await;
    flux.reconcile(&web).await;
    note("its values come back", Settling).await;
    flux.apply(&values("2")).await;
    passes(flux, &web, "ReconciliationSucceeded").await;

    let check = json!([{"apiVersion": EXAMPLE, "kind": "Widget", "current": "("}]);
    let decryption = json!({"provider": "sops", "serviceAccountName": "default"});
    for (step, field, value) in [
        ("an invalid health check", "healthCheckExprs", check),
        ("a feature that is off", "decryption", decryption),
    ] {
        note(step, Terminal).await;
        flux.patch(&web, json!({"spec": {field: value}})).await;
        stalls(flux, &web).await;
        note("the spec is mended", Settling).await;
        flux.patch(&web, json!({"spec": {field: null}})).await;
        passes(flux, &web, "ReconciliationSucceeded").await;
    }

    note("deleted", Deleting).await;
    flux.remove(&web).await;
}

async fn drive_helm_release(flux: &Flux, recorder: &Recorder<'_>) {
    const CHART: &str = "HelmChart/default-api";
    let note = async |step, truth| recorder.note(step, truth, &["HelmRelease/api"]).await;
    let values = |tag: &str| {
        let values = json!({"tag": tag}).to_string();
        object("v1", "ConfigMap", "values").with(json!({"data": {"values.yaml": values}}))
    };
    let api = helm_release("api", "api").with_spec(json!({
        "timeout": "8s", "valuesFrom": [{"kind": "ConfigMap", "name": "values"}],
        "upgrade": {"strategy": {"name": "RetryOnFailure", "retryInterval": "3s"}},
    }));
    let chart = object(SOURCES, "HelmChart", "default-api").within("flux-system");
    let publish = async |version: &str| {
        let metadata = json!({"apiVersion": "v2", "name": "api", "version": version});
        flux.git.write("api/Chart.yaml", &[metadata]);
        let image = "api:{{ .Chart.Version }}-{{ .Values.tag }}";
        flux.git.write("api/templates/api.yaml", &[running(deployment("api"), image)]);
        flux.push().await;
    };
    let applies = async |image: &str| {
        let pointer = "/spec/template/spec/containers/0/image";
        flux.observe(&deployment("api"), |seen| seen.pointer(pointer).unwrap() == image).await;
    };
    let start = async |image, reason| {
        applies(image).await;
        note("its Pods start", Settling).await;
        flux.kubelet.cue(image, Fate::Works);
        passes(flux, &api, reason).await;
    };

    recorder.note("created before its chart", Pending, &["HelmRelease/api"]).await;
    recorder.note("created before its chart", Broken, &[CHART]).await;
    flux.apply(&values("a")).await;
    flux.apply(&api).await;
    flux.observe(&chart, |seen| ready(seen)["status"] == "False").await;
    flux.rests(&chart).await;
    recorder.note("the chart arrives", Changing, &[CHART]).await;
    publish("1.0.0").await;
    start("api:1.0.0-a", "InstallSucceeded").await;
    recorder.note("routine run", Ready, &["HelmRelease/api", CHART]).await;
    flux.reconcile(&chart).await;
    flux.reconcile(&api).await;

    recorder.note("a new chart version", Changing, &[CHART]).await;
    note("a new chart version", Breaking).await;
    publish("1.1.0").await;
    start("api:1.1.0-a", "UpgradeSucceeded").await;

    note("new values, whose upgrade times out", Breaking).await;
    flux.apply(&values("b")).await;
    flux.reconcile(&api).await;
    note("the upgrade is retried", Pending).await;
    flux.reaches(&api, "Progressing").await;
    start("api:1.1.0-b", "UpgradeSucceeded").await;

    note("edited, to fail with no retry and roll back", Terminal).await;
    let upgrade = json!({"strategy": null, "remediation": {"remediateLastFailure": true}});
    flux.patch(&api, json!({"spec": {"values": {"tag": "c"}, "upgrade": upgrade}})).await;
    stalls(flux, &api).await;
    note("edited again", Pending).await;
    flux.patch(&api, json!({"spec": {"values": {"tag": "d"}}})).await;
    start("api:1.1.0-d", "UpgradeSucceeded").await;

    recorder.note("deleted", Deleting, &["HelmRelease/api", CHART]).await;
    flux.remove(&api).await;
}
