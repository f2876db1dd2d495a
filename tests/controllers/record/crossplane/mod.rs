//! Crossplane's packages, definitions, composites and operations, with provider-nop.
//! Nothing runs Pods, so the driver starts the provider and the function, and says so in their stead.

mod packages;
mod registry;
mod resources;

use std::fs;

use serde_json::{Value, json};

use self::registry::Registry;
use super::recorder::Recorder;
use crate::{
    driving::{Driving, text},
    harness::*,
    process::Process,
    program::Program,
    recording::Truth::*,
};

const CROSSPLANE: Program = Program("crossplane");
const PROVIDER_NOP: Program = Program("provider-nop");
const PACKAGES: &str = "pkg.crossplane.io/v1";
const OPERATIONS: &str = "ops.crossplane.io/v1alpha1";

/// A revision has a hashed name, so it goes by its owner's and its number.
fn label(object: &Value) -> String {
    let metadata = &object["metadata"];
    match &object["spec"]["revision"] {
        Value::Null => text(&metadata["name"]).into(),
        number => format!("{}#{number}", text(&metadata["ownerReferences"][0]["name"])),
    }
}

type Driver<'a> = super::driver::Driver<'a, Registry>;

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "rewrites a recording; run `make record`"]
async fn record() {
    let cluster = Cluster::start(&[]).await;
    let (recorder, registry) =
        (Recorder::new(&cluster, label), Registry::start(cluster.file("registry")).await);
    let driver = Driver { recorder, stand_in: registry };
    driver.set_up().await;
    let crossplane = driver.start_crossplane();
    driver.configurations().await;
    let provider = driver.managed_resources().await;
    let _function = driver.composites(&provider).await;
    driver.operations().await;
    drop(crossplane);
    let _crossplane = driver.restart().await;
    driver.delete_all().await;
    driver.recorder.save(&["crossplane"], &[CROSSPLANE, PROVIDER_NOP]).await;
}

impl Driver<'_> {
    async fn set_up(&self) {
        for folder in ["tls", "cache"] {
            fs::create_dir(self.file(folder)).unwrap();
        }
        for (from, to) in
            [("ca.crt", "ca.crt"), ("serving.crt", "tls.crt"), ("serving.key", "tls.key")]
        {
            fs::copy(self.file(from), self.file("tls").join(to)).unwrap();
        }
        CROSSPLANE.install_crds(self);
        self.apply_manifest("crossplane/install");
        for (api_version, kinds) in [
            (
                PACKAGES,
                &["Configuration", "ConfigurationRevision", "Provider", "ProviderRevision"][..],
            ),
            ("pkg.crossplane.io/v1beta1", &["Lock"]),
            ("apiextensions.crossplane.io/v1", &["CompositionRevision"]),
            ("apiextensions.crossplane.io/v2", &["CompositeResourceDefinition"]),
            ("apiextensions.crossplane.io/v1alpha1", &["ManagedResourceDefinition"]),
            (OPERATIONS, &["Operation", "CronOperation"]),
        ] {
            self.watch(api_version, kinds).await;
        }
    }

    fn start_crossplane(&self) -> Process {
        let mut command = CROSSPLANE.command(self);
        command.args(["core", "start", "--enable-webhooks=false", "--enable-operations"]);
        command.args([
            "--package-runtime=Function=External",
            "--metrics-port=0",
            "--health-probe-port=0",
        ]);
        command.arg("--xpkg-cache-dir").arg(self.file("cache"));
        CROSSPLANE.spawn(self, command.arg("--tls-client-certs-dir").arg(self.file("tls")))
    }

    async fn await_event(&self, name: &str, words: &str) {
        let selector = format!("--field-selector=involvedObject.name={name}");
        until(words, || self.kubectl(&["get", "events", &selector]).contains(words)).await;
    }

    async fn operations(&self) {
        let yearly = cluster_object(OPERATIONS, "CronOperation", "yearly");
        self.note("created", Settling, &["works"]).await;
        self.note("out of retries", Terminal, &["fails"]).await;
        self.note("an invalid schedule", Terminal, &["yearly"]).await;
        self.apply_manifest("crossplane/operations");
        self.says(&cluster_object(OPERATIONS, "Operation", "works"), "Succeeded", "True").await;
        self.says(&cluster_object(OPERATIONS, "Operation", "fails"), "Succeeded", "False").await;
        self.says(&yearly, "Scheduling", "False").await;
        self.note("the schedule is mended", Settling, &["yearly"]).await;
        self.patch(&yearly, json!({"spec": {"schedule": "0 0 1 1 *"}})).await;
        self.says(&yearly, "Scheduling", "True").await;
    }

    async fn restart(&self) -> Process {
        let packages = ["platform", "platform#4", "nop", "nop#1", "lock"];
        let others = ["apps.example.com", "app#1", "shop", "database", "solo", "yearly"];
        self.note("Crossplane restarts", Ready, &[&packages[..], &others].concat()).await;
        for object in [
            packages::platform(),
            resources::provider(),
            resources::definition(),
            resources::nop("solo"),
        ] {
            self.touch(&object).await;
        }
        let request = json!({"crossplane.io/reconcile-requested-at": "again"});
        self.patch(&resources::composite(), json!({"metadata": {"annotations": request}})).await;
        let crossplane = self.start_crossplane();
        self.await_event("shop", "Handling reconcile request").await;
        // A run that changes nothing leaves nothing to wait for.
        seconds(3.0).await;
        crossplane
    }

    async fn delete_all(&self) {
        self.note("deleted", Deleting, &["shop", "solo", "apps.example.com", "platform"]).await;
        for object in [resources::composite(), resources::nop("solo"), resources::definition()] {
            self.remove(&object).await;
        }
        self.kubectl(&["delete", "configuration/platform", "--cascade=foreground", "--wait=false"]);
    }
}
