//! What is measured of a process and of the cluster.

use std::{
    fs,
    pin::pin,
    time::{Duration, Instant},
};

use futures::{Stream, StreamExt};
use serde_json::{Value, json};
use tokio::time::sleep;

use crate::{
    control_plane::ControlPlane,
    data,
    harness::{Manifest, within},
    process::Process,
    references,
};

pub const PATIENCE: Duration = Duration::from_secs(900);
pub const WRITTEN: &str = "writes_total{outcome=\"written\"}";

pub fn cpu_seconds(process: u32) -> f64 {
    let threads = fs::read_dir(format!("/proc/{process}/task")).unwrap();
    let stats =
        threads.filter_map(|thread| fs::read_to_string(thread.ok()?.path().join("schedstat")).ok());
    stats.map(|stat| stat.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e9).sum()
}

pub fn metric(operator: &Process, series: &str) -> f64 {
    operator.metric(&format!("status_aggregator_{series}")).unwrap_or(0.0)
}

pub async fn until(mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < PATIENCE, "gave up waiting");
        sleep(Duration::from_secs(1)).await;
    }
}

/// Waits until the API server's cache has an object that was stored behind its back.
pub async fn await_cached(plane: &ControlPlane, object: &Value) {
    let path = object.path() + "?resourceVersion=0";
    within(PATIENCE, async || plane.request("GET", &path, &Value::Null).await).await;
}

/// The changes to a collection from now on.
pub async fn changes(plane: &ControlPlane, collection: &str) -> impl Stream<Item = Value> + use<> {
    // From the cache, whose revision a watch can start at without waiting.
    let now = format!("{collection}?resourceVersion=0&fieldSelector=metadata.name=none");
    let list = within(PATIENCE, async || plane.request("GET", &now, &Value::Null).await).await;
    references::events(
        &plane.admin,
        collection,
        list["metadata"]["resourceVersion"].as_str().unwrap(),
    )
    .await
}

pub async fn count_ready(changes: impl Stream<Item = Value>, wanted: usize) {
    let ready =
        changes.filter(|aggregate| std::future::ready(aggregate["status"]["phase"] == "Current"));
    assert_eq!(ready.take(wanted).count().await, wanted, "the watch ended");
}

pub async fn set_health(plane: &ControlPlane, widget: usize, healthy: bool) {
    let path = data::path(&data::widget(widget)) + "/status";
    plane.request("PATCH", &path, &json!({"status": data::widget_status(healthy)})).await.unwrap();
}

/// Times in milliseconds.
#[derive(Default)]
pub struct Samples(Vec<f64>);

impl Samples {
    pub fn extend(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    pub fn percentile(&self, percent: usize) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        sorted[(sorted.len() * percent).div_ceil(100) - 1]
    }
}

/// Flips one child, and times each flip from sending it to seeing its aggregate change on a watch.
pub async fn latency(
    plane: &ControlPlane,
    collection: &str,
    name: &str,
    widget: usize,
    flips: usize,
) -> Samples {
    let mut changes = pin!(changes(plane, collection).await);
    let mut samples = Vec::new();
    for flip in 0..flips {
        let (healthy, started) = (flip % 2 == 1, Instant::now());
        let seen = async {
            let is_it = |a: &Value| {
                a["metadata"]["name"] == name && (a["status"]["phase"] == "Current") == healthy
            };
            while !is_it(&changes.next().await.unwrap()) {}
            started.elapsed().as_secs_f64() * 1e3
        };
        samples.push(tokio::join!(set_health(plane, widget, healthy), seen).1);
        sleep(Duration::from_millis(15)).await;
    }
    Samples(samples)
}
