//! Thirty releases, each applied twice: behind a pinned aggregate, and with Flux alone.

use serde_json::{Value, json};

use super::*;
use crate::{driving::Driving, harness::*, kubelet::Fate};

const VERSION: &str = "app.kubernetes.io/version";
/// Each is the name of a Kustomization, its folder and its namespace.
const GATED: &str = "gated";
const ALONE: &str = "alone";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Part {
    Deployment,
    Job,
    /// A custom resource that reports a phase, and no conditions.
    Database,
}

const PARTS: [Part; 3] = [Part::Deployment, Part::Job, Part::Database];

fn manifests(release: u64, namespace: &str) -> Vec<Value> {
    let web = running(deployment("web"), &format!("web:{release}"))
        .with_spec(json!({"progressDeadlineSeconds": 12}));
    let container = json!({"name": "main", "image": format!("migrate:{release}")});
    let job = object("batch/v1", "Job", "migrate").with(json!({
        "metadata": {"annotations": {"kustomize.toolkit.fluxcd.io/force": "enabled"}},
        "spec": {"backoffLimit": 0, "template": {"spec": {"restartPolicy": "Never", "containers": [container]}}},
    }));
    let mut all = vec![web, job, database().with_spec(json!({"storage": format!("{release}Gi")}))];
    if namespace == GATED {
        let pinned = |member| naming(member).with(json!({"revisionLabel": VERSION}));
        let rule = json!({
            "apiVersion": EXAMPLE, "kind": "Database",
            "current": "status.phase == 'Running'", "failed": "status.phase == 'Error'",
        });
        let gate = aggregate("shop", &Vec::from_iter(all.iter().map(pinned)));
        all.push(gate.with_spec(json!({"revision": release.to_string(), "rules": [rule]})));
    }
    all.into_iter()
        .map(|one| one.within(namespace).labelled(VERSION, &release.to_string()))
        .collect()
}

async fn finish(flux: &Flux, release: u64, part: Part, works: bool) {
    let fate = if works { Fate::Works } else { Fate::Crashes };
    match part {
        Part::Deployment => flux.kubelet.cue(&format!("web:{release}"), fate),
        Part::Job => flux.kubelet.cue(&format!("migrate:{release}"), fate),
        Part::Database => report(flux, release, if works { "Running" } else { "Error" }).await,
    }
}

async fn report(flux: &Flux, release: u64, phase: &str) {
    for namespace in [GATED, ALONE] {
        flux.report(&database().within(namespace), release, phase).await;
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "needs Flux's controllers; run `make test-flux`"]
async fn thirty_pinned_rollouts_give_no_false_pass_and_no_false_failure() {
    let flux = Flux::start(&[KUSTOMIZE_CONTROLLER]).await;
    let _operator = flux.install_operator(&[]).await;
    // Only the aggregate is checked, so that Flux's own verdicts cannot cover for it.
    let check = naming(&shop()).with(json!({"namespace": GATED}));
    let gated = kustomization(GATED).with_spec(json!({"wait": false, "healthChecks": [check]}));
    let alone = kustomization(ALONE);
    flux.apply(&namespace(GATED)).await;
    flux.apply(&namespace(ALONE)).await;

    // The part that finishes last, and whether it works: each of the six cases five times.
    let mut random = fastrand::Rng::with_seed(1);
    let mut releases = Vec::from_iter((0..30).map(|n| (PARTS[n % 3], n % 2 == 0)));
    random.shuffle(&mut releases);
    let mut passed_by_flux = Vec::new();
    for (release, (last, works)) in (1..).zip(releases) {
        for name in [GATED, ALONE] {
            flux.git.write(&format!("{name}/all.yaml"), &manifests(release, name));
        }
        let revision = flux.push().await;
        flux.apply(&gated).await;
        flux.apply(&alone).await;
        report(&flux, release, "Provisioning").await;
        for part in PARTS.into_iter().filter(|&part| part != last) {
            finish(&flux, release, part, true).await;
        }
        // Long enough, at times, for Flux's second poll.
        seconds(6.0 * random.f32()).await;
        let what = format!("release {release}, whose {last:?} finishes last");
        assert_eq!(outcome(&flux.get(&gated.path()).await, &revision), None, "{what}");
        finish(&flux, release, last, works).await;

        let ended = async |kustomization| {
            flux.observe(kustomization, |seen| outcome(seen, &revision).is_some()).await
        };
        let (with, without) = (ended(&gated).await, ended(&alone).await);
        assert_eq!(outcome(&with, &revision), Some(works), "{what}: {}", ready(&with));
        if !works && outcome(&without, &revision) == Some(true) {
            passed_by_flux.push(last);
        }
    }
    // The README gives this figure.
    assert_eq!(passed_by_flux, [Part::Database; 5], "the bad releases that Flux alone passed");
}
