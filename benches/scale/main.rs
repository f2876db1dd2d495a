//! The operator and its references on a real API server. docs/performance.md gives the method.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

#[allow(dead_code, reason = "shared with the tests, which use more of it")]
#[path = "../../tests/support/control_plane.rs"]
mod control_plane;
#[allow(dead_code, reason = "shared with the tests, which use more of it")]
#[path = "../../tests/support/etcd.rs"]
mod etcd;
#[allow(dead_code, reason = "shared with the tests, which use more of it")]
#[path = "../../tests/support/fixtures.rs"]
mod fixtures;
#[allow(dead_code, reason = "shared with the tests, which use more of it")]
#[path = "../../tests/support/harness.rs"]
mod harness;
#[allow(dead_code, reason = "shared with the tests, which use more of it")]
#[path = "../../tests/support/invariants.rs"]
mod invariants;
#[allow(dead_code, reason = "shared with the tests, which use more of it")]
#[path = "../../tests/support/neighbours.rs"]
mod neighbours;
#[allow(dead_code, reason = "shared with the tests, which use more of it")]
#[path = "../../tests/support/process.rs"]
mod process;
#[allow(dead_code, reason = "shared with the tests, which use more of it")]
#[path = "../../tests/support/proxy.rs"]
mod proxy;
#[allow(dead_code, reason = "shared with the tests, which use more of it")]
#[path = "../../tests/support/relay.rs"]
mod relay;

mod applications;
mod data;
mod deployments;
mod hostile;
mod limits;
mod pods;
mod probes;
mod references;
mod run;
mod trial;
mod widget;

use std::{path::PathBuf, time::Duration};

use clap::{Parser, ValueEnum};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// Custom resources, beside the references
    Children,
    /// Deployments and their Pods under `'*'`
    Pods,
    /// `'*'` with 500 CRDs
    Kinds,
    /// Two named objects of a large kind
    Names,
    /// `--namespaces` with 200
    Namespaces,
    /// A child that flaps under 300 aggregates
    Flap,
    /// Entries that stand for whole applications
    Applications,
    /// Hostile neighbours
    Hostile,
}

#[derive(Parser)]
struct Args {
    /// The parts to measure [default: all]
    #[arg(value_enum)]
    parts: Vec<Part>,
    /// The numbers of Pods to measure at
    #[arg(long, value_delimiter = ',', default_value = "15000,150000")]
    pods: Vec<usize>,
    /// The numbers of children to measure at
    #[arg(long, value_delimiter = ',', default_value = "10000,100000")]
    children: Vec<usize>,
    /// Child changes per latency figure; an even number
    #[arg(long, default_value = "1000")]
    flips: usize,
    /// How long to watch the operator at rest, at the last size
    #[arg(long, default_value = "60")]
    rest_seconds: u64,
    /// How long to churn, at the last size
    #[arg(long, default_value = "600")]
    churn_seconds: u64,
    /// How long each hostile neighbour lasts
    #[arg(long, default_value = "30")]
    hostile_seconds: u64,
    /// Another build of the operator, to measure on the same children and Pods
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    /// Run as this reference instead
    #[arg(long, hide = true)]
    reference: Option<String>,
    /// Passed by cargo
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let args = Args::parse();
    let one_thread = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    if let Some(reference) = &args.reference {
        return one_thread.block_on(act_as(reference));
    }
    let wants = |part| args.parts.is_empty() || args.parts.contains(&part);
    if wants(Part::Children) {
        one_thread.block_on(at_scale(&args));
    }
    // The proxy must go on while a probe blocks.
    tokio::runtime::Runtime::new().unwrap().block_on(async {
        let cases = [Part::Pods, Part::Kinds, Part::Names, Part::Namespaces, Part::Flap];
        if cases.into_iter().any(wants) {
            trial::Cost::print_heading("Case");
        }
        for &part in Part::value_variants().iter().filter(|&&part| wants(part)) {
            match part {
                Part::Children => {}
                Part::Pods => {
                    for &count in &args.pods {
                        pods::measure(count, args.against.as_deref()).await;
                    }
                }
                Part::Kinds => limits::many_kinds().await,
                Part::Names => limits::two_names().await,
                Part::Namespaces => limits::many_namespaces().await,
                Part::Flap => limits::shared_flap().await,
                Part::Applications => applications::measure().await,
                Part::Hostile => hostile::measure(Duration::from_secs(args.hostile_seconds)).await,
            }
        }
    });
}

async fn act_as(reference: &str) {
    // The operator's choice of key exchange, which is no part of the designs compared.
    #[allow(deprecated, reason = "it is the provider that the operator uses")]
    let mut crypto = rustls::crypto::ring::default_provider();
    crypto.kx_groups.sort_by_key(|group| group.name() != rustls::NamedGroup::X25519);
    crypto.install_default().unwrap();
    let client = control_plane::client(std::env::var("KUBECONFIG").unwrap().as_ref()).await;
    if reference == "floor" {
        references::floor(client).await;
    } else {
        references::ordinary(client).await;
    }
}

async fn at_scale(args: &Args) {
    let mut columns = Vec::new();
    for (n, &children) in args.children.iter().enumerate() {
        columns.push(run::Run::measure(args, children, n + 1 == args.children.len()).await);
    }
    let sizes: String =
        args.children.iter().map(|children| format!(" {children} children |")).collect();
    println!("\n| Measure |{sizes}\n|---|{}", "---:|".repeat(columns.len()));
    for (measure, _) in columns.last().unwrap() {
        let cell = |column: &Vec<(&str, String)>| {
            column.iter().find(|row| row.0 == *measure).map_or(String::new(), |row| row.1.clone())
        };
        println!("| {measure} | {} |", columns.iter().map(cell).collect::<Vec<_>>().join(" | "));
    }
}
