//! Cluster API with CAPO as its provider. The API server is also the workload cluster, where the
//! driver makes the Nodes. The driver also says when the control plane is up.

mod openstack;
mod workers;

use std::fs;

use serde_json::{Value, json};

use self::openstack::{GET_NETWORK, LIST_SUBNETS, OpenStack};
use super::recorder::{Recorder, kind_and_name};
use crate::{
    control_plane::repository,
    driving::Driving,
    harness::*,
    process::Process,
    program::{Program, free_port},
    recording::Truth::*,
};

const CLUSTER_API: Program = Program("cluster-api");
const CAPO: Program = Program("cluster-api-provider-openstack");
const CORE: &str = "cluster.x-k8s.io/v1beta2";
const INFRASTRUCTURE: &str = "infrastructure.cluster.x-k8s.io/v1beta1";
const SERVERS: &str = "infrastructure.cluster.x-k8s.io/v1alpha1";

fn edge() -> Value {
    object(CORE, "Cluster", "edge")
}

fn network() -> Value {
    object(INFRASTRUCTURE, "OpenStackCluster", "edge")
}

type Driver<'a> = super::driver::Driver<'a, OpenStack>;

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "rewrites a recording; run `make record`"]
async fn record() {
    let cluster = Cluster::start(&[]).await;
    let (recorder, openstack) = (Recorder::new(&cluster, kind_and_name), OpenStack::start().await);
    let driver = Driver { recorder, stand_in: openstack };
    driver.set_up().await;
    let mut core = driver.start(CLUSTER_API, &[]);
    // CAPO asks the cloud again only at a resync.
    let _capo = driver.start(CAPO, &["--sync-period=2s"]);
    driver.create_cluster().await;
    let first = driver.create_worker().await;
    driver.restart(&mut core, &first).await;
    driver.outages(&first).await;
    let last = driver.roll_out(&first).await;
    driver.scale_and_lose(&last).await;

    driver.note("deleted", Deleting, &["*"]).await;
    driver.remove(&edge()).await;
    driver.recorder.save(&["cluster-api", "cluster-api-openstack"], &[CLUSTER_API, CAPO]).await;
}

impl Driver<'_> {
    async fn set_up(&self) {
        CAPO.install_crds(self);
        self.kubectl(&["label", "crd", "--all", "cluster.x-k8s.io/v1beta1=v1beta1"]);
        CLUSTER_API.install_crds(self);
        self.install_crds(repository(
            "tests/controllers/manifests/cluster-api/control-plane-crd.yaml",
        ));
        let kubeconfig = fs::read_to_string(self.file("kubeconfig")).unwrap();
        let secret = object("v1", "Secret", "edge-kubeconfig")
            .with(json!({"stringData": {"value": kubeconfig}}));
        self.apply(&secret.labelled("cluster.x-k8s.io/cluster-name", "edge")).await;
        for end in ["crt", "key"] {
            fs::copy(self.file(&format!("serving.{end}")), self.file(&format!("tls.{end}")))
                .unwrap();
        }
        self.watch(CORE, &["Cluster", "MachineDeployment", "MachineSet", "Machine"]).await;
        self.watch(INFRASTRUCTURE, &["OpenStackCluster", "OpenStackMachine"]).await;
        self.watch(SERVERS, &["OpenStackServer"]).await;
        self.note("created", Pending, &["*"]).await;
    }

    /// Its webhooks are served, but not registered.
    fn start(&self, program: Program, flags: &[&str]) -> Process {
        let mut command = program.command(self);
        command.args(["--diagnostics-address=0", "--health-addr=0"]).args(flags);
        command.arg("--skip-crd-migration-phases=StorageVersionMigration");
        command.arg("--skip-crd-migration-phases=CleanupManagedFields");
        command.arg(format!("--webhook-port={}", free_port()));
        program.spawn(self, command.arg("--webhook-cert-dir").arg(self.file("")))
    }

    async fn create_cluster(&self) {
        let (edge, network, cloud) = (&edge(), &network(), &self.stand_in);
        self.note_of("OpenStack answers 503", Pending, &[edge, network]).await;
        cloud.refuse(&[GET_NETWORK], 503);
        self.apply_manifest("cluster-api/cluster");
        self.says(edge, "InfrastructureReady", "503").await;
        self.note_of("OpenStack answers 400", Pending, &[edge, network]).await;
        cloud.refuse(&[GET_NETWORK], 400);
        self.says(edge, "InfrastructureReady", "400").await;
        // CAPO calls this one fatal, and yet goes on asking.
        self.note_of("the network has no subnet yet", Pending, &[edge, network]).await;
        cloud.answer_with(&[LIST_SUBNETS], 200, json!({"subnets": []}));
        self.observe(network, |seen| seen["status"]["failureReason"].is_string()).await;
        cloud.await_retries(LIST_SUBNETS).await;
        self.note_of("the network is up", Settling, &[network]).await;
        cloud.heal();
        self.says(edge, "RemoteConnectionProbe", "True").await;

        let bastion = &object(SERVERS, "OpenStackServer", "edge-bastion");
        self.note_of("edited to add a bastion", Pending, &[network]).await;
        let patch = "--patch-file=tests/controllers/manifests/cluster-api/bastion.yaml";
        self.kubectl(&["patch", "openstackcluster/edge", "--type=merge", patch]);
        until("the bastion", || cloud.cloud().servers.contains_key("edge-bastion")).await;
        self.note_of("the bastion is active", Settling, &[network, bastion]).await;
        cloud.set_server("edge-bastion", "ACTIVE");
        self.observe(network, |seen| seen["status"]["bastion"].is_object()).await;

        self.note_of("routine resyncs", Ready, &[network, bastion]).await;
        self.note_of("the control plane is up", Settling, &[edge]).await;
        let status = json!({"initialization": {"controlPlaneInitialized": true}});
        self.patch(&object(EXAMPLE, "ExternalControlPlane", "edge"), json!({"status": status}))
            .await;
        self.says(edge, "Available", "True").await;
        self.quiet().await;
    }
}
