//! kstatus for the kinds that run Pods.

use super::fields::{Checked, Parts, observed_generation};
use crate::{api::Status, health::verdict::Finding};

/// Stops unless `have` has reached `want`.
fn reach(have: i64, want: i64, reason: &'static str, state: &str) -> Checked {
    if have >= want {
        return Ok(());
    }
    Err(Finding::in_progress(reason, format!("{have} of {want} replicas {state}")))
}

fn no_surplus(have: i64, want: i64) -> Checked {
    if have <= want {
        return Ok(());
    }
    let message = format!("waiting for {} surplus Pods to end", have.saturating_sub(want));
    Err(Finding::in_progress("ExtraPods", message))
}

fn all_ready(replicas: i64) -> Checked<Finding> {
    Ok(Finding::current(format!("{replicas} of {replicas} replicas are ready")))
}

fn wanted(parts: &Parts<'_>) -> Checked<i64> {
    Ok(parts.spec()?["replicas"].as_i64().unwrap_or(1))
}

pub fn deployment(parts: &Parts<'_>) -> Checked<Finding> {
    let progress = || parts.conditions().filter(|c| c.type_ == "Progressing");
    if let Some(late) = progress().find(|c| c.reason == "ProgressDeadlineExceeded") {
        return Ok(Finding::quoting(late, Status::Failed));
    }
    let want = wanted(parts)?;
    let updated = parts.count("updatedReplicas");
    reach(parts.count("replicas"), want, "LessReplicas", "exist")?;
    reach(updated, want, "LessUpdated", "are updated")?;
    no_surplus(parts.count("replicas"), want)?;
    reach(parts.count("availableReplicas"), updated, "LessAvailable", "are available")?;
    reach(parts.count("readyReplicas"), want, "LessReady", "are ready")?;

    // Without a deadline, which is spelled as the largest int32, Progressing is never written.
    let deadline = parts.spec()?["progressDeadlineSeconds"].as_i64();
    if deadline.is_some_and(|seconds| seconds != i64::from(i32::MAX))
        && !progress().any(|c| c.is_true() && c.reason == "NewReplicaSetAvailable")
    {
        let message = "its new ReplicaSet is not available yet";
        return Ok(Finding::in_progress("ReplicaSetNotAvailable", message));
    }
    if !parts.conditions().any(|c| c.type_ == "Available" && c.is_true()) {
        return Ok(Finding::in_progress("DeploymentNotAvailable", "Available is not True"));
    }
    all_ready(want)
}

pub fn replica_set(parts: &Parts<'_>) -> Checked<Finding> {
    if let Some(failure) = parts.conditions().find(|c| c.type_ == "ReplicaFailure" && c.is_true()) {
        let message = failure.quote();
        return Ok(Finding::in_progress("ReplicaFailure", message));
    }
    let want = wanted(parts)?;
    reach(parts.count("fullyLabeledReplicas"), want, "LessLabelled", "exist with all labels")?;
    reach(parts.count("availableReplicas"), want, "LessAvailable", "are available")?;
    reach(parts.count("readyReplicas"), want, "LessReady", "are ready")?;
    no_surplus(parts.count("replicas"), want)?;
    all_ready(want)
}

pub fn stateful_set(parts: &Parts<'_>) -> Checked<Finding> {
    let strategy = &parts.spec()?["updateStrategy"];
    if strategy["type"] == "OnDelete" {
        return Ok(Finding::current("its Pods are updated only when deleted"));
    }
    let want = wanted(parts)?;
    reach(parts.count("replicas"), want, "LessReplicas", "exist")?;
    reach(parts.count("readyReplicas"), want, "LessReady", "are ready")?;
    no_surplus(parts.count("replicas"), want)?;
    if let Some(kept) = strategy["rollingUpdate"]["partition"].as_i64().filter(|&p| p != -1) {
        let to_update = want.saturating_sub(kept);
        reach(parts.count("updatedReplicas"), to_update, "PartitionRollout", "are updated")?;
        return all_ready(want);
    }
    reach(parts.count("currentReplicas"), want, "LessCurrent", "run the current revision")?;
    let revision = |field| parts.status[field].as_str().unwrap_or_default();
    if revision("currentRevision") != revision("updateRevision") {
        let message = "its update has not become the current revision yet";
        return Ok(Finding::in_progress("RevisionMismatch", message));
    }
    all_ready(want)
}

pub fn daemon_set(parts: &Parts<'_>) -> Checked<Finding> {
    let unseen = |reason, field| Ok(Finding::in_progress(reason, format!("it has no {field} yet")));
    if parts.object.generation().is_none() {
        return unseen("NoGeneration", "metadata.generation");
    }
    if observed_generation(parts.status)?.is_none() {
        return unseen("NoObservedGeneration", "status.observedGeneration");
    }
    let Some(want) = parts.status["desiredNumberScheduled"].as_i64().filter(|&n| n != -1) else {
        return unseen("NoDesiredNumber", "status.desiredNumberScheduled");
    };
    reach(parts.count("currentNumberScheduled"), want, "LessCurrent", "are scheduled")?;
    reach(parts.count("updatedNumberScheduled"), want, "LessUpdated", "are updated")?;
    reach(parts.count("numberAvailable"), want, "LessAvailable", "are available")?;
    reach(parts.count("numberReady"), want, "LessReady", "are ready")?;
    all_ready(want)
}

pub fn job(parts: &Parts<'_>) -> Checked<Finding> {
    for condition in parts.conditions().filter(|c| c.is_true()) {
        match condition.type_ {
            "Complete" => return Ok(Finding::current("it has completed")),
            "Suspended" if parts.spec()?["suspend"] == true => {
                return Ok(Finding::current("it is suspended"));
            }
            "Failed" => {
                let message = condition.quote();
                return Ok(Finding::failed("JobFailed", message));
            }
            _ => {}
        }
    }
    Ok(match parts.status["startTime"].as_str() {
        None | Some("") => Finding::in_progress("JobNotStarted", "it has not started yet"),
        Some(_) => Finding::current("it has started"),
    })
}
