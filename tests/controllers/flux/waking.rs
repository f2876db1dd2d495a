//! `--wake-flux`, with the rights that the chart grants for it.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::*;
use crate::{driving::Driving, harness::*, process::Process};

const REQUESTED: &str = r#"status_aggregator_flux_wakes_total{outcome="requested"}"#;

fn watching_the_database(name: &str) -> Value {
    let rule = json!({
        "apiVersion": EXAMPLE, "kind": "Database", "message": "status.?detail.orValue('')",
        "current": "status.phase == 'Running'", "failed": "status.phase == 'Error'",
    });
    aggregate(name, &[naming(&database())]).with_spec(json!({"rules": [rule]}))
}

/// The Kustomization `gate` holds only an aggregate, and has passed.
async fn open_gate(values: &[&str], spec: Value) -> (Flux, Process, Value) {
    let flux = Flux::start(&[KUSTOMIZE_CONTROLLER]).await;
    let operator = flux.install_operator(values).await;
    flux.apply(&database()).await;
    flux.report(&database(), 1, "Running").await;
    flux.git.write("gate/aggregate.yaml", &[watching_the_database("shop")]);
    flux.push().await;
    let gate = flux.apply(&kustomization("gate").with_spec(spec)).await;
    flux.reaches(&gate, "ReconciliationSucceeded").await;
    (flux, operator, gate)
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "needs Flux's controllers; run `make test-flux`"]
async fn an_hourly_kustomization_follows_a_failure_and_a_recovery() {
    let (flux, operator, gate) = open_gate(&["wakeFlux.enabled=true"], json!({})).await;
    for (phase, reason) in [("Error", "HealthCheckFailed"), ("Running", "ReconciliationSucceeded")]
    {
        let started = Instant::now();
        flux.report(&database(), 1, phase).await;
        flux.reaches(&gate, reason).await;
        println!("Flux followed {phase} after {:.1?}", started.elapsed());
        assert!(started.elapsed() < Duration::from_secs(10));
    }
    let events = flux.events(&gate);
    assert_contains(
        &events,
        "default/shop has failed: Database default/orders: the quota is used up",
    );
    assert_contains(&events, "default/shop has recovered");

    // A dip that is no failure wakes nothing, and nor does a failure that a run is waiting for.
    flux.report(&database(), 1, "Provisioning").await;
    flux.expect(&shop(), "ResourcesInProgress").await;
    flux.request_run(&gate).await;
    flux.observe(&gate, |seen| condition(&seen["status"], "Healthy")["status"] == "Unknown").await;
    flux.report(&database(), 1, "Error").await;
    flux.reaches(&gate, "HealthCheckFailed").await;
    seconds(5.0).await;
    assert_eq!(operator.metric(REQUESTED), Some(2.0));
    assert_eq!(flux.events(&gate).matches("AggregateFailed").count(), 2);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "needs Flux's controllers; run `make test-flux`"]
async fn a_label_alone_wakes_nothing_and_an_owner_that_timed_out_is_woken() {
    let values = ["wakeFlux.enabled=true", "wakeFlux.namespaces={flux-system}"];
    let (flux, operator, gate) = open_gate(&values, json!({"timeout": "30s"})).await;
    let impostor = |name, namespace| {
        aggregate(name, &[naming(&database())])
            .with_spec(
                json!({"rules": [{"apiVersion": EXAMPLE, "current": "false", "failed": "true"}]}),
            )
            .labelled("kustomize.toolkit.fluxcd.io/name", "gate")
            .labelled("kustomize.toolkit.fluxcd.io/namespace", namespace)
    };
    for aggregate in [impostor("unlisted", "flux-system"), impostor("out-of-reach", "default")] {
        flux.apply(&aggregate).await;
        flux.expect(&aggregate, "ResourcesFailed").await;
    }
    until("the refusal", || operator.log().contains("grant get and patch")).await;
    assert!(!flux.events(&gate).contains("AggregateFailed"));
    assert_eq!(flux.get(&gate.path()).await["metadata"]["annotations"][REQUESTED_AT], Value::Null);

    flux.report(&database(), 1, "Provisioning").await;
    flux.expect(&shop(), "ResourcesInProgress").await;
    assert_contains(message(&flux.reconcile(&gate).await["status"]), "timeout waiting");
    flux.report(&database(), 1, "Running").await;
    flux.reaches(&gate, "ReconciliationSucceeded").await;
    assert_eq!(operator.metric(REQUESTED), Some(1.0));
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "needs Flux's controllers; run `make test-flux`"]
async fn by_default_the_gate_stays_open_until_its_next_run() {
    let (flux, operator, gate) = open_gate(&[], json!({})).await;
    flux.report(&database(), 1, "Error").await;
    flux.expect(&shop(), "ResourcesFailed").await;
    seconds(3.0).await;
    assert_eq!(ready(&flux.get(&gate.path()).await)["status"], "True");
    assert!(!operator.log().contains("Flux"));
    assert_eq!(ready(&flux.reconcile(&gate).await)["reason"], "HealthCheckFailed");
}
