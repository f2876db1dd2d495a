//! Conventions for counts of replicas, in a status and in its parts.

use serde_json::Value;

use super::{by_fields::worst, parts::parts, reported::Reported};
use crate::{
    api::READY,
    health::verdict::Finding,
    object::conditions::{self, integer},
};

/// Counts that must reach a wanted count, and where that may stand beside them.
const REACHED: &[(&str, &[&str])] = &[
    ("readyReplicas", &["desiredReplicas", "replicas"]),
    ("availableReplicas", &["desiredReplicas", "replicas"]),
    ("updatedReplicas", &["desiredReplicas", "replicas"]),
    ("numberReady", &["desiredNumberScheduled"]),
    ("updatedNumberScheduled", &["desiredNumberScheduled"]),
    ("readyInstances", &["instances"]),
    ("readyMembers", &["desiredMembers", "members"]),
    ("readyNodes", &["desiredNodes", "expectedNodes", "nodes"]),
    ("availableNodes", &["desiredNodes", "expectedNodes"]),
    ("readyPods", &["desiredPods", "expectedPods", "pods"]),
    ("ready", &["desired", "total", "size", "replicas"]),
];

pub fn replicas(report: &Reported<'_>) -> Option<Finding> {
    if conditions::list(report.status).any(|c| c.type_ == READY && c.is_true()) {
        return None;
    }
    let in_spec = || integer(&report.subject.object().section("spec").ok()?["replicas"]);
    let own = read(report.status, &String::new, &in_spec, report.summary_holds);
    let of_parts = parts(report.status).filter(|_| !report.summary_holds);
    worst(own.into_iter().chain(
        of_parts.filter_map(|part| read(part.value, &|| part.path() + ".", &|| None, false)),
    ))
}

fn read(
    holder: &Value,
    path: &dyn Fn() -> String,
    in_spec: &dyn Fn() -> Option<i64>,
    summary_holds: bool,
) -> Option<Finding> {
    let pairs = REACHED.iter().filter_map(|&(key, wanted)| {
        // Go leaves a count of 0 out, so a workload with no replica ready shows only the others.
        let is_omitted = key == "readyReplicas"
            && !summary_holds
            && integer(&holder["updatedReplicas"]).is_some()
            && holder["availableReplicas"].is_null();
        let have = integer(&holder[key]).or(is_omitted.then_some(0))?;
        let want = key.ends_with("Replicas").then(in_spec).flatten();
        Some((key, have, want.or_else(|| wanted.iter().find_map(|key| integer(&holder[key])))?))
    });
    // As `kubectl get` shows them: `2/3`.
    let fractions = holder.as_object().into_iter().flatten().filter_map(|(key, value)| {
        let is_count = key.starts_with("ready") || key.ends_with("eplicas");
        let (have, want) = value.as_str().filter(|_| is_count)?.split_once('/')?;
        Some((&**key, have.parse().ok()?, want.parse().ok()?))
    });
    worst(pairs.chain(fractions).map(|(key, have, want)| {
        let message = format!("status.{}{key} is {have} of {want}", path());
        if have < want {
            Finding::in_progress("LessReady", message)
        } else {
            Finding::current(message)
        }
    }))
}
