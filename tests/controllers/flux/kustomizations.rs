//! An aggregate whose members are Kustomizations.

use serde_json::json;

use super::*;
use crate::{driving::Driving, harness::*, kubelet::Fate};

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "needs Flux's controllers; run `make test-flux`"]
async fn a_routine_run_changes_nothing_and_one_that_waits_withdraws_ready() {
    let flux = Flux::start(&[KUSTOMIZE_CONTROLLER]).await;
    let operator = flux.operator(&[]);
    let values = |tag: &str| {
        object("v1", "ConfigMap", "values")
            .within("flux-system")
            .with(json!({"data": {"TAG": tag}}))
    };
    let web = kustomization("web").with_spec(
        json!({"postBuild": {"substituteFrom": [{"kind": "ConfigMap", "name": "values"}]}}),
    );
    let apps = aggregate("apps", &[naming(&web)]).within("flux-system");
    flux.kubelet.cue("web:1", Fate::Works);
    flux.git.write("web/web.yaml", &[running(deployment("web"), "web:${TAG}")]);
    flux.push().await;
    for object in [&values("1"), &web, &apps] {
        flux.apply(object).await;
    }
    flux.expect(&apps, "ResourcesReady").await;

    let seeds = || operator.metric(r#"status_aggregator_lists_total{purpose="seed"}"#);
    let before = (flux.history(&apps).await.len(), seeds());
    for _ in 0..3 {
        flux.reconcile(&web).await;
    }
    seconds(6.0).await;
    assert_eq!((flux.history(&apps).await.len(), seeds()), before, "no write, and no LIST");

    // Neither of these changes the revision or the generation.
    flux.apply(&values("2")).await;
    flux.request_run(&web).await;
    assert_contains(message(&flux.expect(&apps, "ResourcesInProgress").await), "health checks");
    flux.kubelet.cue("web:2", Fate::Works);
    flux.expect(&apps, "ResourcesReady").await;

    // The retry of a failed build looks just like a routine run.
    flux.delete(&values("2")).await;
    flux.reconcile(&web).await;
    flux.expect(&apps, "ResourcesInProgress").await;
    let before = flux.reasons(&apps).await;
    for _ in 0..3 {
        flux.reconcile(&web).await;
    }
    assert_eq!(flux.reasons(&apps).await, before);
    flux.apply(&values("2")).await;
    flux.reconcile(&web).await;
    flux.expect(&apps, "ResourcesReady").await;

    flux.kubelet.cue("web:2", Fate::Crashes);
    flux.observe(&deployment("web"), |seen| seen["status"]["readyReplicas"].is_null()).await;
    flux.request_run(&web).await;
    flux.expect(&apps, "ResourcesInProgress").await;
}
