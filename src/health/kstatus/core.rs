//! kstatus for Pods, Services, volume claims and CRDs.

use jiff::{SignedDuration, Timestamp};
use serde_json::Value;

use super::fields::{Checked, Parts, mistyped};
use crate::{api::Status, health::verdict::Finding, object::conditions::items};

/// How long kstatus lets a new Pod be unschedulable.
const SCHEDULING_ALLOWANCE: SignedDuration = SignedDuration::from_secs(15);

/// A container that is not running, and why.
pub struct Waiting<'a> {
    pub container: &'a str,
    pub reason: &'a str,
    pub message: &'a str,
}

pub fn waiting_containers(statuses: &Value) -> impl Iterator<Item = Waiting<'_>> {
    items(statuses).iter().filter_map(|item| {
        let waiting = &item["state"]["waiting"];
        Some(Waiting {
            container: item["name"].as_str()?,
            reason: waiting["reason"].as_str()?,
            message: waiting["message"].as_str().unwrap_or_default(),
        })
    })
}

pub fn pod(parts: &Parts<'_>) -> Checked<Finding> {
    Ok(match parts.status["phase"].as_str().unwrap_or_default() {
        "Succeeded" => Finding::current("it has succeeded"),
        "Failed" => Finding::current("it has ended, with a failure"),
        "Running" => running_pod(parts),
        "Pending" => pending_pod(parts),
        "" => Finding::in_progress("PodNotObserved", "it has no phase yet"),
        other => Finding::unknown(format!("its phase is {other}")),
    })
}

fn running_pod(parts: &Parts<'_>) -> Finding {
    if parts.conditions().any(|c| c.type_ == "Ready" && c.is_true()) {
        return Finding::current("it is running and Ready");
    }
    let statuses = parts.status.get("containerStatuses");
    if statuses.is_some_and(|statuses| !statuses.is_array()) {
        return mistyped("status.containerStatuses", "a list");
    }
    let crashing: Vec<_> = waiting_containers(&parts.status["containerStatuses"])
        .filter(|waiting| waiting.reason == "CrashLoopBackOff")
        .map(|waiting| waiting.container)
        .collect();
    if crashing.is_empty() {
        return Finding::in_progress("PodRunningNotReady", "it is running but not Ready");
    }
    let message = format!("container {}: CrashLoopBackOff", crashing.join(", "));
    Finding::failed("ContainerCrashLooping", message)
}

fn pending_pod(parts: &Parts<'_>) -> Finding {
    let unscheduled = parts.conditions().find(|c| c.type_ == "PodScheduled" && c.is_false());
    let Some(condition) = unscheduled.filter(|c| c.reason == "Unschedulable") else {
        return Finding::in_progress("PodPending", "it is Pending");
    };
    let message = condition.quote();
    let created = parts.object.meta("creationTimestamp").parse::<Timestamp>();
    match created.and_then(|created| created.checked_add(SCHEDULING_ALLOWANCE)) {
        Ok(end) if !parts.clock.has_passed(end) => Finding::in_progress("PodNotScheduled", message),
        _ => Finding::failed("PodUnschedulable", message),
    }
}

pub fn service(parts: &Parts<'_>) -> Checked<Finding> {
    let spec = parts.spec()?;
    let has_ip = spec["clusterIP"].as_str().is_some_and(|ip| !ip.is_empty());
    Ok(if spec["type"] == "LoadBalancer" && !has_ip {
        Finding::in_progress("NoIPAssigned", "it has no cluster IP yet")
    } else {
        Finding::current("it exists")
    })
}

pub fn volume_claim(parts: &Parts<'_>) -> Checked<Finding> {
    Ok(match parts.status["phase"].as_str() {
        Some("Bound") => Finding::current("it is Bound"),
        Some(phase) => Finding::in_progress("NotBound", format!("it is {phase}, not Bound")),
        None => Finding::in_progress("NotBound", "it is not Bound yet"),
    })
}

pub fn definition(parts: &Parts<'_>) -> Checked<Finding> {
    let decided = parts.conditions().find_map(|c| match (c.type_, c.status) {
        ("Established", "True") => Some(Finding::current("it is Established")),
        ("Established", "False") if c.reason == "Installing" => None,
        ("Established" | "NamesAccepted", "False") => Some(Finding::quoting(c, Status::Failed)),
        _ => None,
    });
    Ok(decided.unwrap_or_else(|| Finding::in_progress("Installing", "it is not Established yet")))
}
