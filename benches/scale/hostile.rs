//! What each hostile neighbour, at full size, does to a bystander and to the operator.

use std::time::{Duration, Instant};

use serde_json::json;

use crate::{
    harness::*,
    neighbours::{Neighbour::*, *},
    probes::cpu_seconds,
};

const NEIGHBOURS: [(&str, Neighbour); 13] = [
    ("600 distinct sets of rules of 60 KB", LongRules { aggregates: 600 }),
    ("600 distinct costly rules on one object", CostlyRules { aggregates: 600 }),
    ("A webhook that hangs the writes of 40 aggregates", HungWebhook { aggregates: 40 }),
    (
        "12 aggregates with two entries over 20,000 children, 100 changes a second",
        TwoEntries { children: 20_000, changes_a_second: 100 },
    ),
    (
        "The same with one entry, and an abnormal condition on each child",
        AbnormalEach { children: 20_000, changes_a_second: 100 },
    ),
    ("150 objects of 1 MB", LargeObjects { children: 150 }),
    (
        "300 stalled readers of the metrics of 5,000 aggregates",
        StalledReaders { readers: 300, aggregates: 5000 },
    ),
    ("15,000 members with 16 abnormal conditions of 1 KB", ManyConditions { children: 15_000 }),
    ("512 `all: true` entries over 5,000 objects", ManyEntries { children: 5000 }),
    (
        "15,360 pins on one object of 20,000 annotations, whose changes swamp the API server",
        OneObject { aggregates: 30, changes_a_second: 20 },
    ),
    ("100 kinds that are not installed", MissingKinds { kinds: 100 }),
    ("10,000 of them", MissingKinds { kinds: 10_000 }),
    ("Hung LISTs of one kind in 60 namespaces", HungLists { namespaces: 60 }),
];

pub async fn measure(duration: Duration) {
    println!(
        "\n| Neighbour | Bystander loses Ready, worst, s | Its new generation is Ready, worst, s | Lease | Peak, MiB | CPU, % | The neighbour's own status |\n|---|---:|---:|---|---:|---:|---|"
    );
    for (name, neighbour) in NEIGHBOURS {
        let street = Street::start(neighbour, &[]).await;
        street.furnish().await;
        let (started, cpu) = (Instant::now(), cpu_seconds(street.operator.child.id()));
        let observe = async {
            let (mut withdrawal, mut rollout) = (Duration::ZERO, Duration::ZERO);
            while started.elapsed() < duration {
                withdrawal = withdrawal.max(street.flip_bystander().await);
                rollout = rollout.max(street.roll_out_bystander().await);
                seconds(0.25).await;
            }
            [withdrawal, rollout].map(|worst| worst.as_secs_f64())
        };
        let [withdrawal, rollout] = street.beside(observe).await;
        let cpu = 100.0 * (cpu_seconds(street.operator.child.id()) - cpu)
            / started.elapsed().as_secs_f64();
        let home = if matches!(neighbour, HungLists { .. }) { "hostile-0" } else { HOSTILE };
        let status = street.cluster.status(&hostile_aggregate(0).within(home)).await;
        println!(
            "| {name} | {withdrawal:.2} | {rollout:.2} | {} | {:.0} | {cpu:.0} | {} |",
            if street.has_kept_the_lease() { "Kept" } else { "Lost" },
            street.operator.mebibytes("VmHWM"),
            condition(&status, "Ready")["reason"].as_str().unwrap_or("None yet"),
        );
    }
    println!(
        "\nBehind a link of 1.5 MB/s with 3.9 MB/s of events, Ready went after {:.0} s.",
        lag().await
    );
}

/// The child fails once the events have piled up for a minute.
async fn lag() -> f64 {
    let (cluster, _operator) = Cluster::with_ready_shop(&[]).await;
    cluster
        .proxy
        .inject(Fault::Throttle { bytes_a_second: 1_500_000 }, &["/widgets?", "watch=true"]);
    let flood = async {
        let mut ticks = tokio::time::interval(Duration::from_millis(100));
        for n in 0.. {
            ticks.tick().await;
            let spec = json!({"n": n, "text": "x".repeat(390_000)});
            cluster.apply(&object(EXAMPLE, "Widget", "busy").with_spec(spec)).await;
        }
    };
    let observe = async {
        seconds(60.0).await;
        let started = Instant::now();
        cluster.apply(&widget("a", "Failed")).await;
        cluster.expect_that(&shop(), |status| status["phase"] != "Current").await;
        started.elapsed().as_secs_f64()
    };
    tokio::select! { took = observe => took, () = flood => unreachable!() }
}
