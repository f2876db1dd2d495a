//! Other projects' real controllers, as plain processes beside a throwaway control plane.
//! `make test-flux`, `make test-node` and `make record` each run the module of their name.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

#[path = "../support/control_plane.rs"]
#[allow(dead_code, reason = "the cluster tests use the rest")]
mod control_plane;
#[path = "../support/fixtures.rs"]
#[allow(dead_code, reason = "the cluster tests use the rest")]
mod fixtures;
#[path = "../support/harness.rs"]
#[allow(dead_code, unused_imports, reason = "the cluster tests use the rest")]
mod harness;
#[path = "../support/invariants.rs"]
mod invariants;
#[path = "../support/kubelet.rs"]
mod kubelet;
#[path = "../support/process.rs"]
#[allow(dead_code, reason = "the cluster tests use the rest")]
mod process;
#[path = "../support/proxy.rs"]
#[allow(dead_code, reason = "the cluster tests use the rest")]
mod proxy;
#[path = "../support/recording.rs"]
mod recording;
#[path = "../support/timeline.rs"]
mod timeline;
#[path = "../support/workloads.rs"]
mod workloads;

mod driving;
mod flux;
mod git;
mod http_server;
mod node;
mod program;
mod record;
