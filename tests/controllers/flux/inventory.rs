//! An aggregate over the inventory of the Kustomization that applies it and waits for it.

use serde_json::{Value, json};

use super::*;
use crate::{driving::Driving, harness::*, kubelet::Fate};

fn over_inventory(name: &str) -> Value {
    let entry = json!({"namespace": "flux-system", "inventory": true});
    cluster_aggregate(name, &[naming(&kustomization(name)).with(entry)])
}

/// A Deployment whose image has its name, and which fails soon if that crashes.
fn service(name: &str, namespace: &str) -> Value {
    running(deployment(name), name)
        .with_spec(json!({"progressDeadlineSeconds": 4}))
        .within(namespace)
}

async fn ended(flux: &Flux, kustomization: &Value, revision: &str) -> Option<bool> {
    outcome(&flux.observe(kustomization, |seen| outcome(seen, revision).is_some()).await, revision)
}

/// Commits this as the whole of the shop, besides its aggregate, and waits for the run to pass.
async fn release(flux: &Flux, objects: &[&Value]) {
    let all =
        Vec::from_iter(objects.iter().map(|&one| one.clone()).chain([over_inventory("shop")]));
    flux.git.write("shop/all.yaml", &all);
    let revision = flux.push().await;
    flux.apply(&kustomization("shop")).await;
    assert_eq!(ended(flux, &kustomization("shop"), &revision).await, Some(true));
}

async fn assert_routine_runs_write_nothing(flux: &Flux, owners: &[&Value]) {
    let before = flux.history(&over_inventory("shop")).await.len();
    for owner in owners.repeat(3) {
        flux.reconcile(owner).await;
    }
    seconds(2.0).await;
    assert_eq!(flux.history(&over_inventory("shop")).await.len(), before);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "needs Flux's controllers; run `make test-flux`"]
async fn it_follows_additions_and_prunes_and_no_routine_run() {
    let flux = Flux::start(&[KUSTOMIZE_CONTROLLER]).await;
    let mut operator = flux.install_operator(&[]).await;
    let (shop, gate) = (kustomization("shop"), over_inventory("shop"));
    let (space, web, pay) = (namespace("shop"), service("web", "shop"), service("pay", "shop"));
    ["web", "pay", "db"].into_iter().for_each(|image| flux.kubelet.cue(image, Fate::Works));
    release(&flux, &[&space, &web]).await;
    flux.expect(&gate, "ResourcesReady 2/2").await;
    assert_routine_runs_write_nothing(&flux, &[&shop]).await;

    let data = kustomization("data");
    flux.git.write("data/all.yaml", &[service("db", "shop")]);
    release(&flux, &[&space, &web, &pay, &data]).await;
    flux.expect(&gate, "ResourcesReady 5/5").await;
    operator.stop("TERM");
    let _operator = flux.run_installed_operator().await;
    assert_routine_runs_write_nothing(&flux, &[&shop, &data]).await;

    flux.kubelet.cue("db", Fate::Crashes);
    flux.expect_that(&gate, |status| message(status).starts_with("Deployment shop/db: ")).await;
    assert_eq!(ready(&flux.get(&shop.path()).await)["status"], "True", "Flux has yet to notice");
    release(&flux, &[&space, &pay]).await;
    flux.expect(&gate, "ResourcesReady 2/2").await;

    flux.git.write("shop/all.yaml", &[json!({"kind": "Broken"})]);
    flux.push().await;
    flux.expect_that(&gate, |status| {
        message(status).contains("may be about to change; Ready is False")
    })
    .await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "needs helm-controller; see CONTRIBUTING.md"]
async fn it_reaches_through_a_helm_release() {
    let flux = Flux::start(&[KUSTOMIZE_CONTROLLER, HELM_CONTROLLER]).await;
    let _operator = flux.install_operator(&[]).await;
    let (gate, cache) = (over_inventory("shop"), helm_release("cache", "chart"));
    flux.git.write(
        "chart/Chart.yaml",
        &[json!({"apiVersion": "v2", "name": "cache", "version": "1.0.0"})],
    );
    flux.git
        .write("chart/templates/all.yaml", &[running(deployment("cache"), "{{ .Values.image }}")]);
    let with_image = |image: &str| cache.clone().with_spec(json!({"values": {"image": image}}));
    for image in ["cache:1", "cache:2"] {
        flux.kubelet.cue(image, Fate::Works);
        release(&flux, &[&with_image(image)]).await;
        flux.expect(&gate, "ResourcesReady 2/2").await;
    }
    assert_routine_runs_write_nothing(&flux, &[&kustomization("shop"), &cache]).await;
    flux.kubelet.cue("cache:2", Fate::Crashes);
    assert_contains(
        message(&flux.expect(&gate, "ResourcesInProgress 1/2").await),
        "Deployment default/cache",
    );
    assert_eq!(ready(&flux.get(&cache.path()).await)["status"], "True", "Flux does not notice");
}

/// A Kustomization, with a folder, a namespace and an aggregate of the same name.
struct Gate {
    name: String,
    /// Otherwise Flux checks only the aggregate, so its own verdicts cannot cover for ours.
    waits: bool,
    has_revision: bool,
}

impl Gate {
    fn owner(&self) -> Value {
        let checks = (!self.waits).then(|| [naming(&over_inventory(&self.name))]);
        kustomization(&self.name).with_spec(json!({"wait": self.waits, "healthChecks": checks}))
    }
}

/// Each of the three ways has three gates, which get ten bad releases each.
#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "needs Flux's controllers; run `make test-flux`"]
async fn no_release_whose_new_deployment_is_broken_passes_in_thirty_tries() {
    let flux = Flux::start(&[KUSTOMIZE_CONTROLLER]).await;
    let _operator = flux.install_operator(&[]).await;
    let ways = [(true, false), (true, true), (false, true)].repeat(3).into_iter().enumerate();
    let gates = Vec::from_iter(ways.map(|(n, (waits, has_revision))| Gate {
        name: format!("gate-{n}"),
        waits,
        has_revision,
    }));
    flux.kubelet.cue("web", Fate::Works);
    // A good release before each bad one leaves the aggregate Ready.
    for (number, is_broken) in (0..20).map(|number| (number, number % 2 == 1)) {
        let added = format!("new-{number}");
        flux.kubelet.cue(&added, Fate::Crashes);
        for Gate { name, has_revision, .. } in &gates {
            let revision = has_revision.then(|| number.to_string());
            let aggregate = over_inventory(name).with_spec(json!({"revision": revision}));
            let mut all = vec![namespace(name), aggregate, service("web", name)];
            all.extend(is_broken.then(|| service(&added, name)));
            flux.git.write(&format!("{name}/all.yaml"), &all);
        }
        let revision = flux.push().await;
        for gate in &gates {
            flux.apply(&gate.owner()).await;
        }
        for gate @ Gate { name, has_revision, .. } in &gates {
            let mut passed = ended(&flux, &gate.owner(), &revision).await;
            // With no pin, Flux may still read the last release's failure. Its next run must not.
            if !is_broken && passed == Some(false) {
                passed = outcome(&flux.reconcile(&gate.owner()).await, &revision);
            }
            assert_eq!(passed, Some(!is_broken), "{name}, release {number}");
            if is_broken {
                let status = flux.expect(&over_inventory(name), "ResourcesFailed").await;
                assert_contains(message(&status), &format!("Deployment {name}/{added}"));
                let reasons = flux.reasons(&over_inventory(name)).await;
                assert!(
                    !has_revision || !reasons.contains(&"ResourcesReady".into()),
                    "{name}: {reasons:?}"
                );
            }
        }
    }
}
