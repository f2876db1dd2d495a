//! One process under measurement, and what it has cost so far.

use std::{fs, path::Path, process::Command, time::Instant};

use crate::{
    control_plane::{BINARY, ControlPlane},
    probes::cpu_seconds,
    process::Process,
    relay::Relay,
};

const MIB: f64 = (1 << 20) as f64;

pub struct Trial {
    pub process: Process,
    pub relay: Relay,
    started: Instant,
    /// The API server's process, and its CPU time at the start.
    server: (u32, f64),
}

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    pub peak_mib: f64,
    pub cpu: f64,
    pub server_cpu: f64,
    pub received_mib: f64,
    pub most_connections: usize,
}

pub fn operator(plane: &ControlPlane, flags: &[&str]) -> Command {
    build(plane, BINARY.as_ref(), flags)
}

pub fn build(plane: &ControlPlane, binary: &Path, flags: &[&str]) -> Command {
    let mut command = plane.command(binary);
    command.args(["run", "--listen", "127.0.0.1:0"]).args(flags);
    command
}

impl Trial {
    /// Runs it as the administrator.
    pub fn start(plane: &ControlPlane, command: Command) -> Self {
        Self::start_as(plane, "kubeconfig", command)
    }

    pub fn start_as(plane: &ControlPlane, kubeconfig: &str, mut command: Command) -> Self {
        let relay = Relay::start(plane, kubeconfig);
        let server = fs::read_to_string(plane.file("kube-apiserver.pid")).unwrap();
        let server = server.trim().parse().unwrap();
        let (started, server) = (Instant::now(), (server, cpu_seconds(server)));
        command.env("KUBECONFIG", &relay.kubeconfig);
        let process = Process::spawn(&mut command, relay.kubeconfig.with_extension("log"));
        Self { process, relay, started, server }
    }

    pub fn cost(&self) -> Cost {
        Cost {
            seconds: self.started.elapsed().as_secs_f64(),
            peak_mib: self.process.mebibytes("VmHWM"),
            cpu: cpu_seconds(self.process.child.id()),
            server_cpu: cpu_seconds(self.server.0) - self.server.1,
            received_mib: self.relay.bytes_received() as f64 / MIB,
            most_connections: self.relay.most_connections(),
        }
    }
}

impl Cost {
    pub fn print_heading(subject: &str) {
        println!(
            "\n| {subject} | Time, s | Peak, MiB | CPU, s | API server's CPU, s | Received, MiB | Most connections | |\n|---|---:|---:|---:|---:|---:|---:|---|"
        );
    }

    pub fn print_row(self, name: &str, remark: &str) {
        let Self { seconds, peak_mib, cpu, server_cpu, received_mib, most_connections } = self;
        println!(
            "| {name} | {seconds:.1} | {peak_mib:.1} | {cpu:.2} | {server_cpu:.1} | {received_mib:.2} | {most_connections} | {remark} |"
        );
    }
}
