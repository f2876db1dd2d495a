//! A MachineDeployment and everything under it.

use serde_json::{Value, json};

use super::{
    CLUSTER_API, CORE, Driver, INFRASTRUCTURE, SERVERS, edge, network,
    openstack::{CREATE_SERVER, GET_NETWORK, LIST_FLAVORS},
};
use crate::{
    driving::{Driving, text},
    harness::*,
    process::Process,
    recording::Truth::*,
};

fn workers() -> Value {
    object(CORE, "MachineDeployment", "workers")
}

/// The objects of one machine.
pub struct Worker {
    name: String,
    server: Value,
    infra: Value,
    machine: Value,
    set: Value,
}

impl Driver<'_> {
    /// Waits for the machine that `cause` brings about, which is held back until OpenStack heals.
    async fn next_worker(&self, cause: impl AsyncFnOnce()) -> Worker {
        let names = || self.kubectl(&["get", "openstackservers", "--output=name"]);
        let known = names();
        self.stand_in.refuse(&[LIST_FLAVORS], 503);
        cause().await;
        let name = eventually(async || {
            let new = names().lines().find(|name| !known.contains(name)).map(String::from);
            new.ok_or("no new server")
        })
        .await;
        let name = name.split_once('/').unwrap().1;
        let machine = object(CORE, "Machine", name);
        let owner = self.get(&machine.path()).await["metadata"]["ownerReferences"][0].take();
        Worker {
            name: name.into(),
            server: object(SERVERS, "OpenStackServer", name),
            infra: object(INFRASTRUCTURE, "OpenStackMachine", name),
            set: object(CORE, "MachineSet", text(&owner["name"])),
            machine,
        }
    }

    async fn set_node(&self, name: &str, ready: &str) -> Value {
        let node = cluster_object("v1", "Node", name)
            .with_spec(json!({"providerID": format!("openstack:///{name}")}));
        let conditions = [
            ("Ready", ready),
            ("MemoryPressure", "False"),
            ("DiskPressure", "False"),
            ("PIDPressure", "False"),
        ]
        .map(|(type_, status)| json!({"type": type_, "status": status}));
        self.apply(&node).await;
        self.set_status(&node, json!({"conditions": conditions})).await;
        node
    }

    async fn await_available(&self) {
        self.all_say(&[&workers(), &edge()], "Available", "True").await;
        self.quiet().await;
    }

    pub(super) async fn create_worker(&self) -> Worker {
        self.note_of("workers are added", Breaking, &[&edge()]).await;
        let worker = self.next_worker(async || self.apply_manifest("cluster-api/workers")).await;
        let Worker { name, server, infra, machine, set } = &worker;
        self.stand_in.await_retries(LIST_FLAVORS).await;
        self.stand_in.heal();
        self.observe(server, |seen| seen["status"]["instanceState"] == "BUILD").await;

        self.note_of("the server is active", Settling, &[server, infra]).await;
        self.stand_in.set_server(name, "ACTIVE");
        self.says(machine, "InfrastructureReady", "True").await;
        self.quiet().await;
        self.note_of("routine resyncs", Ready, &[server, infra]).await;
        self.note_of("the Node joins", Settling, &[machine, set, &workers(), &edge()]).await;
        self.set_node(name, "True").await;
        self.await_available().await;
        worker
    }

    pub(super) async fn restart(&self, core: &mut Process, worker: &Worker) {
        const OWNER: &str = "cluster.x-k8s.io/machine";
        let Worker { name, server, infra, machine, set } = worker;
        let own = [machine, set, &workers(), &edge()];
        self.note_of("Cluster API restarts", Ready, &own).await;
        core.stop("KILL");
        *core = self.start(CLUSTER_API, &[]);
        for object in own.into_iter().chain([server, infra, &network()]) {
            self.touch(object).await;
        }
        // The new process puts this back once it has reached the workload cluster.
        let node = cluster_object("v1", "Node", name);
        self.patch(&node, json!({"metadata": {"annotations": {OWNER: null}}})).await;
        self.observe(&node, |seen| seen["metadata"]["annotations"][OWNER].is_string()).await;
        self.quiet().await;
    }

    pub(super) async fn outages(&self, worker: &Worker) {
        let Worker { name, server, infra, machine, set } = worker;
        let (edge, network, workers) = (&edge(), &network(), &workers());
        self.note_of("OpenStack answers 503", Breaking, &[network, edge, server]).await;
        self.stand_in.refuse(&[GET_NETWORK, &format!("GET /compute/servers/{name}")], 503);
        self.all_say(&[network, server], "Ready", "False").await;
        self.says(edge, "Available", "False").await;
        self.quiet().await;
        self.note_of("OpenStack is back", Settling, &[network, edge, server]).await;
        self.stand_in.heal();
        self.all_say(&[network, server], "Ready", "True").await;
        self.await_available().await;

        let all = [server, infra, machine, set, workers, edge];
        self.note_of("routine resyncs", Ready, &[network]).await;
        self.note_of("the server is shut off", Breaking, &all).await;
        self.stand_in.set_server(name, "SHUTOFF");
        self.set_node(name, "False").await;
        self.says(machine, "InfrastructureReady", "Unknown").await;
        // It is never quiet here: CAPO rewrites the OpenStackMachine in a loop.
        self.all_say(&[workers, edge], "Available", "False").await;
        self.note_of("the server is started", Settling, &all).await;
        self.stand_in.set_server(name, "ACTIVE");
        self.set_node(name, "True").await;
        self.await_available().await;
    }

    /// The fourth new machine works.
    pub(super) async fn roll_out(&self, old: &Worker) -> Worker {
        let (edge, workers, cloud) = (&edge(), &workers(), &self.stand_in);
        self.note_of("routine resyncs", Ready, &[&old.server, &old.infra]).await;
        self.note_of("edited to a new version", Pending, &[workers]).await;
        self.note_of("a rollout begins", Breaking, &[&old.machine, &old.set, edge]).await;
        let patch = json!({"spec": {"template": {"spec": {"version": "v1.34.1"}}}});
        let first = self.next_worker(async || _ = self.patch(workers, patch).await).await;
        self.quiet().await;

        self.condemn("its creation is refused", &first).await;
        cloud.refuse(&[CREATE_SERVER], 400);
        self.says(&first.server, "Ready", "InstanceCreateFailed").await;
        let second = self.replace_after_resyncs(&first).await;

        // This CAPO does not try again even after an error that passes.
        self.condemn("its creation meets a 503", &second).await;
        cloud.refuse(&[CREATE_SERVER], 503);
        self.says(&second.server, "Ready", "InstanceCreateFailed").await;
        let third = self.replace_after_resyncs(&second).await;

        self.condemn("its server is in ERROR", &third).await;
        cloud.set_server(&third.name, "ERROR");
        cloud.heal();
        self.says(&third.server, "Ready", "InstanceStateError").await;
        let new = self.replace_after_resyncs(&third).await;

        cloud.heal();
        until("the server", || cloud.cloud().servers.contains_key(&new.name)).await;
        let Worker { name, server, infra, machine, set } = &new;
        self.note_of("replaced", Deleting, &[&old.server, &old.infra, &old.machine, &old.set])
            .await;
        self.note_of("the rollout ends", Settling, &[server, infra, machine, set, workers, edge])
            .await;
        cloud.set_server(name, "ACTIVE");
        self.set_node(name, "True").await;
        self.await_gone(&old.machine).await;
        self.all_say(&[workers, edge], "RollingOut", "False").await;
        self.quiet().await;
        new
    }

    async fn condemn(&self, step: &str, Worker { server, infra, machine, set, .. }: &Worker) {
        self.note_of(step, Terminal, &[server]).await;
        self.note_of(step, Broken, &[infra, machine, set, &workers()]).await;
    }

    /// Shows that CAPO has given up on a machine, and deletes it.
    async fn replace_after_resyncs(&self, worker: &Worker) -> Worker {
        let Worker { name, server, infra, machine, set } = worker;
        self.quiet().await;
        let state = || self.stand_in.cloud().servers.get(name).copied();
        let before = state();
        self.stand_in.heal();
        self.stand_in.await_retries(GET_NETWORK).await;
        assert_eq!(state(), before);

        self.note_of("deleted", Deleting, &[server, infra, machine]).await;
        self.note_of("its Machine is replaced", Pending, &[set, &workers()]).await;
        self.next_worker(async || self.remove(machine).await).await
    }

    pub(super) async fn scale_and_lose(&self, worker: &Worker) {
        let Worker { name, server, infra, machine, set } = worker;
        let step = "scaled up, with a server that is never built";
        self.note_of("routine resyncs", Ready, &[server, infra, machine]).await;
        self.note_of(step, Pending, &[set, &workers()]).await;
        self.note_of(step, Breaking, &[&edge()]).await;
        let rollout = json!({"strategy": {"rollingUpdate": {"maxUnavailable": 1}}});
        self.patch(&workers(), json!({"spec": {"replicas": 2, "rollout": rollout}})).await;
        until("the server", || {
            self.stand_in.cloud().servers.values().any(|&state| state == "BUILD")
        })
        .await;
        self.quiet().await;

        self.note_of("the server vanishes", Terminal, &[server, infra]).await;
        self.note_of("the server vanishes", Breaking, &[machine]).await;
        self.stand_in.cloud().servers.remove(name);
        self.all_say(&[server, infra, machine], "Ready", "False").await;
        self.quiet().await;
    }
}
