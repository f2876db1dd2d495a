//! examples/helm/shop, released by helm-controller.

use serde_json::json;

use super::*;
use crate::{driving::Driving, harness::*};

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "needs helm-controller; see CONTRIBUTING.md"]
async fn a_helm_release_waits_for_the_aggregate_in_its_chart() {
    let flux = Flux::start(&[HELM_CONTROLLER]).await;
    let operator = flux.install_operator(&["wakeFlux.enabled=true"]).await;
    let (database, gate) = (database(), aggregate("orders", &[]));
    let release = helm_release("orders", "examples/helm/shop")
        .with_spec(json!({"driftDetection": {"mode": "warn"}}));
    flux.git.copy("examples/helm/shop");
    flux.push().await;
    flux.apply(&release).await;

    flux.report(&database, 1, "Provisioning").await;
    flux.expect(&gate, "ResourcesInProgress").await;
    seconds(6.0).await;
    assert_eq!(ready(&flux.get(&release.path()).await)["status"], "Unknown");
    flux.report(&database, 1, "Running").await;
    flux.reaches(&release, "InstallSucceeded").await;
    let settled = flux.reconcile(&release).await;
    assert_eq!(condition(&settled["status"], "Drifted")["status"], "False", "{settled}");

    // Helm checks health only during a release, so a later failure leaves it Ready.
    flux.report(&database, 1, "Error").await;
    let woken = flux.observe(&release, |seen| {
        let handled = &seen["status"]["lastHandledReconcileAt"];
        *handled != settled["status"]["lastHandledReconcileAt"]
    });
    assert_eq!(ready(&woken.await)["status"], "True");
    assert_contains(&flux.events(&release), "the quota is used up");

    // The last release's failure must not fail this one, and this one's must.
    flux.apply(&release.clone().with_spec(json!({"values": {"storage": "20Gi"}}))).await;
    flux.report(&database, 2, "Provisioning").await;
    seconds(6.0).await;
    assert_eq!(ready(&flux.get(&release.path()).await)["status"], "Unknown");
    flux.report(&database, 2, "Error").await;
    let failed = flux.reaches(&release, "UpgradeFailed").await;
    assert_contains(message(&failed["status"]), "StatusAggregate/default/orders");
    let wakes = operator.metric(r#"status_aggregator_flux_wakes_total{outcome="requested"}"#);
    assert_eq!(wakes, Some(1.0));
}
