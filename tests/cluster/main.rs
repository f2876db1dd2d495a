//! The operator on a real kube-apiserver and etcd. Each test has a control plane of its own.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

#[path = "../support/control_plane.rs"]
mod control_plane;
#[path = "../support/etcd.rs"]
mod etcd;
#[path = "../support/fixtures.rs"]
mod fixtures;
#[path = "../support/harness.rs"]
mod harness;
#[path = "../support/invariants.rs"]
mod invariants;
#[path = "../support/kubelet.rs"]
mod kubelet;
#[path = "../support/neighbours.rs"]
mod neighbours;
#[path = "../support/process.rs"]
mod process;
#[path = "../support/proxy.rs"]
mod proxy;
#[path = "../support/workloads.rs"]
mod workloads;

mod applications;
mod availability;
mod blindness;
mod causes;
mod commands;
mod compatibility;
mod derived;
mod election;
mod fairness;
mod freshness;
mod helm;
mod isolation;
mod kinds;
mod lifecycle;
mod manifests;
mod nesting;
mod restarts;
mod rollbacks;
mod rollouts;
mod rules;
mod soak;
mod timers;
mod uninstalled;
