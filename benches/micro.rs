//! Decoding, each kind of verdict, and the costliest rules. It compiles the private modules in.

#![allow(unused, missing_docs, clippy::unwrap_used)]

#[path = "../src/api/mod.rs"]
mod api;
#[path = "../src/operator/telemetry/exposition.rs"]
mod exposition;
#[path = "../src/expression/mod.rs"]
mod expression;
#[path = "../src/health/mod.rs"]
mod health;
#[path = "../src/object/mod.rs"]
mod object;
#[path = "../src/text.rs"]
mod text;
#[path = "../src/time.rs"]
mod time;

#[path = "scale/widget.rs"]
mod widget;

use std::{
    collections::BTreeMap,
    hint::black_box,
    time::{Duration, Instant},
};

use health::{Explain, Judge, RuleSet, Rulebook, Subject, Type};
use jiff::Timestamp;
use object::Object;
use serde_json::{Value, json, value::RawValue};

fn measure<T>(name: &str, work: impl FnMut() -> T) {
    measure_in(2000, name, work);
}

/// Prints the median of nine batches.
fn measure_in<T>(batch: u32, name: &str, mut work: impl FnMut() -> T) {
    let mut times = [Duration::ZERO; 9].map(|_| {
        let started = Instant::now();
        (0..batch).for_each(|_| drop(black_box(work())));
        started.elapsed() / batch
    });
    times.sort();
    println!("| {name} | {:.1} |", times[4].as_secs_f64() * 1e6);
}

fn verdict(judge: &Judge, type_: &Type, json: &str) -> health::Verdict {
    let object = Object::parse(json).unwrap();
    judge.judge(
        &crate::health::subject((type_, &object), true, Timestamp::UNIX_EPOCH),
        Explain::Unhealthy,
    )
}

fn judge_by(type_: &Type, mut rule: Value) -> Judge {
    (rule["apiVersion"], rule["kind"]) = (type_.api_version().into(), type_.kind().into());
    Rulebook::default().judge(
        type_,
        Some(&RuleSet::compile("inline", vec![serde_json::from_value(rule).unwrap()])),
    )
}

/// One gauge of 5,000 aggregates, by our encoder and by the prometheus crate's.
fn compare_encoders() {
    let names = Vec::from_iter((0..5000).map(|n| format!("application-{n}")));
    let labels = |name| [("kind", "StatusAggregate"), ("namespace", "team-7"), ("name", name)];
    println!("\n| 5,000 series | µs |\n|---|---:|");
    measure_in(5, "Write them as text", || {
        let mut out = exposition::Exposition::new(String::new(), "");
        out.gauge("ready", "Help.");
        names.iter().for_each(|name| out.sample(&labels(name), 1));
        out.into_text()
    });
    measure_in(5, "Build and encode them with the prometheus crate", || {
        use prometheus::proto::{Gauge, LabelPair, Metric, MetricFamily, MetricType};
        let pair = |(name, value): (&str, &str)| {
            let mut pair = LabelPair::default();
            pair.set_name(name.into());
            pair.set_value(value.into());
            pair
        };
        let series = |name| {
            let (mut metric, mut gauge) = (Metric::default(), Gauge::default());
            gauge.set_value(1.0);
            metric.set_gauge(gauge);
            metric.set_label(labels(name).map(pair).into());
            metric
        };
        let mut family = MetricFamily::default();
        family.set_name("ready".into());
        family.set_field_type(MetricType::GAUGE);
        family.set_metric(names.iter().map(|name| series(name)).collect());
        prometheus::TextEncoder.encode_to_string(&[family]).unwrap()
    });
}

fn main() {
    let (type_, json) = (Type::new("example.com/v1", "Widget"), widget::widget(0).to_string());
    println!("| On one child of {} bytes | µs |\n|---|---:|", json.len());
    measure("Decode whole, as a DynamicObject", || {
        serde_json::from_str::<kube::api::DynamicObject>(&json).unwrap()
    });
    measure("Scan it with serde_json's RawValue", || {
        let fields = |json| serde_json::from_str::<BTreeMap<&str, &RawValue>>(json).unwrap();
        let object = fields(&json);
        let metadata = fields(object["metadata"].get());
        (fields(metadata["labels"].get()), metadata, object)
    });
    measure("Scan it", || Object::parse(&json).unwrap());
    let path =
        json!({"path": "{.status.conditions[?(@.type==\"Ready\")].status}", "current": ["True"]});
    let managed = Type::new("s3.aws.upbound.io/v1", "Bucket");
    for (name, type_, judge) in [
        ("Decode and judge: Exists", &type_, judge_by(&type_, json!({"use": "Exists"}))),
        ("Decode and judge: kstatus", &type_, judge_by(&type_, json!({"use": "KStatus"}))),
        ("Decode and judge: JSONPath", &type_, judge_by(&type_, json!({"jsonPath": path}))),
        (
            "Decode and judge: CEL",
            &type_,
            judge_by(&type_, json!({"current": widget::CURRENT, "failed": widget::FAILED})),
        ),
        ("Decode and judge: the default", &type_, Rulebook::default().judge(&type_, None)),
        (
            "Decode and judge: the library's Crossplane rule",
            &managed,
            Rulebook::default().judge(&managed, None),
        ),
    ] {
        measure(name, || verdict(&judge, type_, &json));
    }

    compare_encoders();

    let mut rng = fastrand::Rng::with_seed(1);
    let random = String::from_iter((0..500_000).map(|_| rng.char('a'..='b')));
    let big = json!({"metadata": {}, "status": {}, "big": "a".repeat(500_000), "rnd": random, "l": Vec::from_iter(0..5000)}).to_string();
    let time = |line: &str| {
        let (case, started): (Value, _) = (serde_json::from_str(line).unwrap(), Instant::now());
        verdict(&judge_by(&type_, json!({"current": case["expression"]})), &type_, &big);
        (started.elapsed(), case["id"].to_string())
    };
    let (slowest, id) =
        include_str!("../tests/data/costly-rules.jsonl").lines().map(time).max().unwrap();
    println!(
        "\nThe slowest costly rule, compiled and run: {id}, {:.1} ms",
        slowest.as_secs_f64() * 1e3
    );
}
