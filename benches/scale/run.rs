//! The measurements at one size, in order, on one control plane.

use std::{
    cell::Cell,
    path::Path,
    process::Command,
    time::{Duration, Instant},
};

use futures::{StreamExt, future::join_all, stream};
use serde_json::{Value, json};
use tokio::time::sleep;

use crate::{
    Args,
    control_plane::{BINARY, ControlPlane, repository, stdout_of},
    data::{self, AGGREGATES, PER_AGGREGATE},
    etcd,
    probes::{self, Samples, WRITTEN, metric},
    process::Process,
    references,
    trial::{self, Cost, Trial},
};

const CLUSTER_AGGREGATES: &str = "/apis/status-aggregator.io/v1alpha1/clusterstatusaggregates";
const BURST: usize = 1000;
const CHURNERS: usize = 16;
/// The most that etcd takes in one transaction.
const ETCD_BATCH: usize = 128;
const TURN: usize = 10;

pub struct Run {
    plane: ControlPlane,
    aggregates: usize,
    rows: Vec<(&'static str, String)>,
}

impl Run {
    pub(crate) async fn measure(
        args: &Args,
        children: usize,
        is_last: bool,
    ) -> Vec<(&'static str, String)> {
        let plane = ControlPlane::start(&[]).await;
        let mut run = Self { plane, aggregates: children / PER_AGGREGATE, rows: Vec::new() };
        run.load(children).await;
        run.footprint().await;
        if let Some(other) = &args.against {
            run.take_turns_with(other).await;
        }
        let operator = run.compare(args.flips).await;
        run.relist(&operator.process).await;
        if is_last {
            run.rest(&operator, args.rest_seconds).await;
        }
        run.wide(args.flips).await;
        run.burst(&operator.process).await;
        if is_last {
            run.churn(&operator.process, args.churn_seconds).await;
        }
        run.rows
    }

    fn record(&mut self, measure: &'static str, value: String) {
        eprintln!("{measure}: {value}");
        self.rows.push((measure, value));
    }

    async fn create(&self, collection: &str, object: &Value) {
        self.plane.request("POST", collection, object).await.unwrap();
    }

    async fn define_widgets(&self, description: &str) {
        let path = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/widgets.example.com?fieldManager=bench";
        self.plane.request("APPLY", path, &data::crd(description)).await.unwrap();
    }

    async fn load(&mut self, children: usize) {
        for n in 0..data::NAMESPACES {
            self.create("/api/v1/namespaces", &json!({"metadata": {"name": data::namespace(n)}}))
                .await;
        }
        etcd::store(
            &self.plane,
            ETCD_BATCH,
            (0..children).map(data::widget).chain((0..self.aggregates).map(data::aggregate)),
        )
        .await;
        self.define_widgets("first").await;
        self.plane.install_crds(repository("crds"));
        // These are refused until the API server has filled its own caches.
        for collection in [data::WIDGETS, AGGREGATES] {
            let probe = format!("{collection}?resourceVersion=0&fieldSelector=metadata.name=none");
            while self.plane.request("GET", &probe, &Value::Null).await.is_err() {
                sleep(Duration::from_secs(1)).await;
            }
        }
        self.record("Bytes per child", data::widget(0).to_string().len().to_string());
    }

    fn operator(&self, flags: &[&str]) -> Command {
        // The API server is slow to refill its cache after the forced relist, which is not under test.
        let own = ["--blind-grace", "10m", "--log-level", "info"];
        trial::operator(&self.plane, &[&own, flags].concat())
    }

    fn go_watcher(&self) -> Command {
        const NAME: &str = "kstatus-watcher";
        let built = Command::new(repository("hack/controllers.sh")).arg(NAME).output().unwrap();
        let mut command = self.plane.command(format!("{}/{NAME}/{NAME}", stdout_of(built).trim()));
        command.arg(references::status(true, 1).to_string());
        command
    }

    fn reference(&self, name: &str) -> Command {
        let mut command = self.plane.command(std::env::current_exe().unwrap());
        command.args(["--reference", name]);
        command
    }

    /// Clears every status, starts a contender, and waits for `wanted` aggregates to be Ready.
    async fn converge(&self, command: Command, wanted: usize) -> (Trial, Cost) {
        etcd::store(&self.plane, ETCD_BATCH, (0..self.aggregates).map(data::aggregate)).await;
        sleep(Duration::from_secs(5)).await;
        let changes = probes::changes(&self.plane, AGGREGATES).await;
        let trial = Trial::start(&self.plane, command);
        probes::count_ready(changes, wanted).await;
        let cost = trial.cost();
        (trial, cost)
    }

    async fn footprint(&mut self) {
        let (idle, _) = self.converge(self.operator(&["--watch-label-selector=number=x"]), 0).await;
        probes::until(|| idle.process.get("/readyz").0 == 200).await;
        self.record("Operator RSS with no aggregate, MiB", format!("{:.1}", idle.cost().peak_mib));
        drop(idle);
        let (_, one) = self.converge(self.operator(&["--watch-label-selector=number=0"]), 1).await;
        self.record(
            "Operator peak RSS with all but 20 children unselected, MiB",
            format!("{:.1}", one.peak_mib),
        );
    }

    async fn take_turns_with(&self, other: &Path) {
        Cost::print_heading(&format!("{} children", self.aggregates * PER_AGGREGATE));
        for (name, binary) in
            [("The other build", other), ("This build", BINARY.as_ref())].repeat(3)
        {
            let command = trial::build(&self.plane, binary, &["--blind-grace", "10m"]);
            self.converge(command, self.aggregates).await.1.print_row(name, "");
        }
    }

    async fn compare(&mut self, flips: usize) -> Trial {
        Cost::print_heading(&format!("{} children", self.aggregates * PER_AGGREGATE));
        let go = self.converge(self.go_watcher(), self.aggregates).await.1;
        go.print_row("Go's kstatus watcher", "");
        let ordinary = self.converge(self.reference("ordinary"), self.aggregates).await.1;
        ordinary.print_row("Reflector", "");
        let (floor, cost) = self.converge(self.reference("floor"), self.aggregates).await;
        cost.print_row("Floor", "");
        let least = self.latency(flips).await;
        drop(floor);
        let (ours, cost) = self.converge(self.operator(&[]), self.aggregates).await;
        let (memory, cpu) = (go.peak_mib / cost.peak_mib, go.cpu / cost.cpu);
        cost.print_row("Operator", &format!("1/{memory:.1} of Go's memory, 1/{cpu:.1} of its CPU"));
        self.await_events(&ours.process, self.aggregates).await;
        self.record(
            "Operator CPU once its Events are written too, s",
            format!("{:.2}", ours.cost().cpu),
        );
        let (p50, p99) = self.latency(flips).await;
        self.record("Floor latency p50 / p99, ms", format!("{:.1} / {:.1}", least.0, least.1));
        self.record(
            "Operator latency p50 / p99, ms (of the floor's)",
            format!("{p50:.1} / {p99:.1} ({:.2} / {:.2})", p50 / least.0, p99 / least.1),
        );
        ours
    }

    /// The 50th and 99th percentiles.
    async fn latency(&self, flips: usize) -> (f64, f64) {
        let samples = probes::latency(&self.plane, AGGREGATES, "app-0", 0, flips).await;
        (samples.percentile(50), samples.percentile(99))
    }

    async fn await_events(&self, operator: &Process, wanted: usize) {
        while metric(operator, "events_total{outcome=\"written\"}") < wanted as f64 {
            sleep(Duration::from_secs(5)).await;
        }
    }

    /// Editing the CRD drops the API server's history, so the watch gets 410.
    async fn relist(&mut self, operator: &Process) {
        let (lists, writes) =
            (metric(operator, "lists_total{purpose=\"watch\"}"), metric(operator, WRITTEN));
        self.define_widgets("edited").await;
        probes::until(|| metric(operator, "lists_total{purpose=\"watch\"}") > lists).await;
        probes::until(|| metric(operator, "watches{state=\"Live\"}") == 4.0).await;
        self.record(
            "Operator peak RSS after a forced relist and scrapes, MiB",
            format!("{:.1}", operator.mebibytes("VmHWM")),
        );
        self.record(
            "Writes caused by the relist",
            (metric(operator, WRITTEN) - writes).to_string(),
        );
    }

    async fn rest(&mut self, trial: &Trial, seconds: u64) {
        let operator = &trial.process;
        let (writes, cpu) = (metric(operator, WRITTEN), trial.cost().cpu);
        sleep(Duration::from_secs(seconds)).await;
        self.record(
            "At rest: CPU, % of a core",
            format!("{:.3}", 100.0 * (trial.cost().cpu - cpu) / seconds as f64),
        );
        self.record("At rest: writes", (metric(operator, WRITTEN) - writes).to_string());
        self.record("At rest: connections", trial.relay.connections_open().to_string());
    }

    /// One aggregate of half the children against one of 20, in turns, as the API server's own
    /// speed drifts. Both are of the cluster kind, and each child flipped has no other aggregate.
    async fn wide(&mut self, flips: usize) {
        let contenders = [
            ("narrow", json!({"app": "app-0"}), 1),
            ("wide", json!({"half": "0"}), 9 * PER_AGGREGATE),
        ];
        for (name, labels, child) in &contenders {
            let other = data::path(&data::aggregate(child / PER_AGGREGATE));
            self.plane.request("DELETE", &other, &Value::Null).await.unwrap();
            let changes = probes::changes(&self.plane, CLUSTER_AGGREGATES).await;
            let manifest = json!({"apiVersion": "status-aggregator.io/v1alpha1", "kind": "ClusterStatusAggregate", "metadata": {"name": name}, "spec": data::spec(labels.clone())});
            self.create(CLUSTER_AGGREGATES, &manifest).await;
            probes::count_ready(changes, 1).await;
        }
        let mut samples = [Samples::default(), Samples::default()];
        for _ in 0..flips.div_ceil(TURN) {
            for ((name, _, child), samples) in contenders.iter().zip(&mut samples) {
                samples.extend(
                    probes::latency(&self.plane, CLUSTER_AGGREGATES, name, *child, TURN).await,
                );
            }
        }
        for (name, ..) in contenders {
            let path = format!("{CLUSTER_AGGREGATES}/{name}");
            self.plane.request("DELETE", &path, &Value::Null).await.unwrap();
        }
        self.record(
            "Latency p50 with 20 members / half of all children, ms",
            format!("{:.1} / {:.1}", samples[0].percentile(50), samples[1].percentile(50)),
        );
    }

    async fn burst(&mut self, operator: &Process) {
        let lists = || metric(operator, "lists_total{purpose=\"seed\"}");
        let (before, changes) = (lists(), probes::changes(&self.plane, AGGREGATES).await);
        let collection = format!(
            "/apis/status-aggregator.io/v1alpha1/namespaces/{}/statusaggregates",
            data::namespace(2)
        );
        let create = async |n: usize| {
            let app = 2 + data::NAMESPACES * (n % (self.aggregates / data::NAMESPACES));
            let mut manifest = data::aggregate(app);
            manifest["metadata"] = json!({"name": format!("burst-{n}")});
            self.create(&collection, &manifest).await;
        };
        tokio::join!(
            stream::iter(0..BURST).for_each_concurrent(CHURNERS, create),
            probes::count_ready(changes, BURST)
        );
        self.record(
            "LISTs for 1,000 new aggregates in one namespace",
            (lists() - before).to_string(),
        );
    }

    /// Flips the children of four aggregates as fast as the API server takes it.
    async fn churn(&mut self, operator: &Process, seconds: u64) {
        let (writes, changes, done) = (metric(operator, WRITTEN), Cell::new(0), Cell::new(false));
        let churner = async |n: usize| {
            let widget = (3 + n % 4) * PER_AGGREGATE + n / 4;
            for healthy in [false, true].into_iter().cycle().take_while(|_| !done.get()) {
                probes::set_health(&self.plane, widget, healthy).await;
                changes.set(changes.get() + 1);
            }
        };
        let observer = async {
            let (started, mut memory, mut quiet) = (Instant::now(), Vec::new(), Samples::default());
            for tenth in 1..=10 {
                quiet.extend(
                    probes::latency(&self.plane, AGGREGATES, "app-1", PER_AGGREGATE, 10).await,
                );
                sleep(
                    (Duration::from_secs(seconds) * tenth / 10).saturating_sub(started.elapsed()),
                )
                .await;
                memory.push(format!("{:.1}", operator.mebibytes("VmRSS")));
            }
            done.set(true);
            (memory, quiet, started.elapsed().as_secs_f64())
        };
        let (_, (memory, quiet, elapsed)) =
            tokio::join!(join_all((0..CHURNERS).map(churner)), observer);
        let rates = [f64::from(changes.get()), metric(operator, WRITTEN) - writes]
            .map(|count| count / elapsed);
        self.record(
            "Churn: child changes / status writes per second",
            format!("{:.0} / {:.0}", rates[0], rates[1]),
        );
        self.record(
            "Churn: latency of a quiet aggregate p50 / worst, ms",
            format!("{:.0} / {:.0}", quiet.percentile(50), quiet.percentile(100)),
        );
        self.record(
            "Churn: mean time of a child's own write, ms",
            format!("{:.0}", 1e3 * CHURNERS as f64 / rates[0]),
        );
        self.record("Churn: RSS at each tenth of the time, MiB", memory.join(" "));
    }
}
