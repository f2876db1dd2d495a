//! Decoding, each kind of verdict, and the costliest rules. It compiles the private modules in.

#![allow(unused, missing_docs, clippy::unwrap_used)]

#[path = "../src/api/mod.rs"]
mod api;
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
    hint::black_box,
    time::{Duration, Instant},
};

use health::{Explain, Judge, RuleSet, Rulebook, Subject, Type};
use jiff::Timestamp;
use object::Object;
use serde_json::{Value, json};

/// Prints the median of nine batches.
fn measure<T>(name: &str, mut work: impl FnMut() -> T) {
    const BATCH: u32 = 2000;
    let mut times = [Duration::ZERO; 9].map(|_| {
        let started = Instant::now();
        (0..BATCH).for_each(|_| drop(black_box(work())));
        started.elapsed() / BATCH
    });
    times.sort();
    println!("| {name} | {:.1} |", times[4].as_secs_f64() * 1e6);
}

fn verdict(judge: &Judge, type_: &Type, json: &str) -> health::Verdict {
    let object = Object::parse(json).unwrap();
    judge.judge(&Subject::new(type_, &object, true, Timestamp::UNIX_EPOCH), Explain::Unhealthy)
}

fn judge_by(type_: &Type, mut rule: Value) -> Judge {
    (rule["apiVersion"], rule["kind"]) = (type_.api_version().into(), type_.kind().into());
    Rulebook::default().judge(
        type_,
        Some(&RuleSet::compile("inline", vec![serde_json::from_value(rule).unwrap()])),
    )
}

fn main() {
    let (type_, json) = (Type::new("example.com/v1", "Widget"), widget::widget(0).to_string());
    println!("| On one child of {} bytes | µs |\n|---|---:|", json.len());
    measure("Decode whole, as a DynamicObject", || {
        serde_json::from_str::<kube::api::DynamicObject>(&json).unwrap()
    });
    measure("Decode the header only", || Object::parse(&json).unwrap());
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
