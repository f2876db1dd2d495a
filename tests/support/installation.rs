//! Installs the operator as users do. There is no kubelet, so this runs what a Pod asks for, with
//! that Pod's token.

use std::{fs, process::Command};

use serde_json::{Value, json};

use crate::{
    control_plane::{BINARY, repository},
    harness::*,
    process::Process,
};

pub const CHART: &str = "charts/status-aggregator";
/// The namespace and the name of the release that docs/install.md makes.
pub const RELEASE: &str = "status-aggregator";

/// Runs a program in the repository, with arguments that hold no spaces. Gives its output, or else
/// its output and errors.
pub fn run(mut command: Command, args: &str) -> Result<String, String> {
    let output = command.current_dir(repository("")).args(args.split_whitespace()).output();
    let output = output.unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    if output.status.success() { Ok(out) } else { Err(out + &errors) }
}

pub fn documents(yaml: &str) -> Vec<Value> {
    serde_saphyr::from_multiple(yaml).unwrap()
}

impl Cluster {
    pub fn try_kubectl(&self, args: &str) -> Result<String, String> {
        run(self.tool("kubectl"), args)
    }

    #[track_caller]
    pub fn kubectl(&self, args: &str) -> String {
        self.try_kubectl(args).unwrap()
    }

    pub async fn restrict(&self, name: &str) {
        let level = "pod-security.kubernetes.io/enforce";
        self.apply(&namespace(name).labelled(level, "restricted")).await;
    }

    /// Installs or upgrades the release.
    pub async fn install(&self, chart: &str, flags: &str) {
        self.restrict(RELEASE).await;
        let args = format!("upgrade --install {RELEASE} {chart} --namespace {RELEASE} {flags}");
        run(self.tool("helm"), &args).unwrap();
        eventually(async || self.try_kubectl("wait --for condition=Established -f crds")).await;
    }

    /// Runs the newest Pod of a shard, and waits until its probes pass.
    pub async fn run_pod(&self, namespace: &str, shard: &str) -> Process {
        let selector = format!("labelSelector=status-aggregator.io/shard%3D{shard}");
        let pod = eventually(async || {
            let pods = self.get(&format!("/api/v1/namespaces/{namespace}/pods?{selector}")).await;
            let pods = pods["items"].as_array().unwrap().iter();
            pods.max_by_key(|pod| time(&pod["metadata"]["creationTimestamp"]))
                .cloned()
                .ok_or("no Pod")
        })
        .await;
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let (name, container) = (text(&pod["metadata"]["name"]), &pod["spec"]["containers"][0]);
        let token = self.kubectl(&format!(
            "create token {} --namespace {namespace} --bound-object-kind Pod --bound-object-name {name}",
            text(&pod["spec"]["serviceAccountName"])
        ));
        let server = fs::read_to_string(self.file("server")).unwrap();
        let config = json!({
            "current-context": "pod",
            "clusters": [{"name": "pod", "cluster": {"server": server.trim(), "certificate-authority": self.file("ca.crt")}}],
            "users": [{"name": "pod", "user": {"token": token.trim()}}],
            "contexts": [{"name": "pod", "context": {"cluster": "pod", "user": "pod", "namespace": namespace}}],
        });
        let kubeconfig = self.file(&name);
        fs::write(&kubeconfig, config.to_string()).unwrap();

        // The one change to the chart's arguments: a test listens on loopback.
        let args = container["args"].as_array().unwrap().iter().map(text);
        let mut command = self.command(BINARY);
        command.args(args.filter(|arg| !arg.starts_with("--listen="))).arg("--listen=127.0.0.1:0");
        command.env("KUBECONFIG", &kubeconfig).env("POD_NAME", &name);
        let process = Process::spawn(&mut command, kubeconfig.with_extension("log"));
        for probe in ["livenessProbe", "readinessProbe"] {
            until(probe, || process.get(&text(&container[probe]["httpGet"]["path"])).0 == 200)
                .await;
        }
        process
    }
}
