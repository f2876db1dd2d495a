//! The operator and two references on a real API server. docs/performance.md gives the method.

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

mod applications;
mod data;
mod hostile;
mod probes;
mod references;
mod run;
mod widget;

use clap::Parser;

#[derive(Parser)]
struct Args {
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
    /// How long each hostile neighbour lasts; 0 leaves them out
    #[arg(long, default_value = "30")]
    hostile_seconds: u64,
    /// Measure only the hostile neighbours
    #[arg(long)]
    hostile_only: bool,
    /// Measure only the entries that stand for whole applications
    #[arg(long, conflicts_with = "hostile_only")]
    applications_only: bool,
    /// Run as this reference instead
    #[arg(long, hide = true)]
    reference: Option<String>,
    /// Passed by cargo
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let args = Args::parse();
    if !args.hostile_only && !args.applications_only {
        let mut one_thread = tokio::runtime::Builder::new_current_thread();
        one_thread.enable_all().build().unwrap().block_on(at_scale(&args));
    }
    if args.reference.is_some() {
        return;
    }
    // The proxy must go on while a probe blocks.
    let threads = tokio::runtime::Runtime::new().unwrap();
    if !args.hostile_only {
        threads.block_on(applications::measure());
    }
    if !args.applications_only && args.hostile_seconds > 0 {
        threads.block_on(hostile::measure(std::time::Duration::from_secs(args.hostile_seconds)));
    }
}

async fn at_scale(args: &Args) {
    if let Some(reference) = &args.reference {
        // The operator's choice of key exchange, which is no part of the designs compared.
        #[allow(deprecated, reason = "it is the provider that the operator uses")]
        let mut crypto = rustls::crypto::ring::default_provider();
        crypto.kx_groups.sort_by_key(|group| group.name() != rustls::NamedGroup::X25519);
        crypto.install_default().unwrap();
        let client = control_plane::client(std::env::var("KUBECONFIG").unwrap().as_ref()).await;
        return if reference == "floor" {
            references::floor(client).await
        } else {
            references::ordinary(client).await
        };
    }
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
