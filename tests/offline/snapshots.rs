//! Rolling one aggregate up over objects in hand.

use serde_json::{Value, json};
use status_aggregator::Evaluator;

use crate::{helpers::*, invariants};

pub const NOW: &str = "2030-01-01T12:00:00Z";

/// A YAML list.
pub fn objects(text: &str) -> Vec<Value> {
    serde_json::from_value(yaml(text)).unwrap()
}

/// The StatusAggregate `a`, with one entry.
pub fn sagg(entry: &str) -> Value {
    json!({
        "apiVersion": "status-aggregator.io/v1alpha1", "kind": "StatusAggregate",
        "metadata": {"name": "a", "generation": 1}, "spec": {"resources": [yaml(entry)]},
    })
}

pub fn csagg(entry: &str) -> Value {
    let mut aggregate = sagg(entry);
    aggregate["kind"] = "ClusterStatusAggregate".into();
    aggregate
}

pub fn status_of(aggregate: Value, objects: Vec<Value>) -> Value {
    let all = [vec![aggregate], objects].concat();
    let report = Evaluator::new().at(NOW.parse().unwrap()).evaluate(&all).unwrap();
    let status = json!(report)["aggregates"][0]["status"].take();
    invariants::check(&status);
    status
}

/// Each `KIND/NAME` that is not Current, in order.
pub fn not_ready(status: &Value) -> String {
    let members = status["notReady"].as_array().into_iter().flatten();
    let name =
        |member: &Value| Some(format!("{}/{}", member["kind"].as_str()?, member["name"].as_str()?));
    let mut names = Vec::from_iter(members.filter_map(name));
    names.sort();
    names.join(" ")
}

/// All the members. Their deletion has begun, so that the status names each.
pub fn members_of(aggregate: Value, mut objects: Vec<Value>) -> String {
    objects.iter_mut().for_each(|object| object["metadata"]["deletionTimestamp"] = NOW.into());
    let mut status = status_of(aggregate, objects);
    status["notReady"].as_array_mut().unwrap().retain(|member| member["status"] == "Terminating");
    not_ready(&status)
}

/// `outcome` is Ready's reason and the summary, and `words` are in its message.
#[track_caller]
pub fn assert_outcome(status: &Value, outcome: &str, words: &str) {
    let ready = invariants::condition(status, "Ready");
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    assert_eq!(
        format!("{} {}", text(&ready["reason"]), text(&status["summary"])),
        outcome,
        "{status}"
    );
    assert_contains(&text(&ready["message"]), words);
}
