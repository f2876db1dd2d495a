//! Plain kstatus: the verdict that Flux and Helm reach, false greens and strictness included.

mod core;
mod fields;
mod workloads;

use serde_json::Value;

use self::fields::{Parts, exact_conditions, mistyped, observed_generation};
pub use self::{core::waiting_containers, fields::Checked};
use super::{settled, type_::Type, verdict::Finding};
use crate::{
    api::{READY, RECONCILING, STALLED, Status},
    expression::Clock,
    object::{
        Object,
        conditions::{self, Condition},
    },
};

pub fn judge(type_: &Type, object: &Object<'_>, clock: &Clock) -> Finding {
    let run = || {
        let status = generic(object)?;
        match built_in(type_, object, clock) {
            Some(finding) => Ok(finding),
            None => Ok(ready_condition(status)),
        }
    };
    run().unwrap_or_else(|finding| finding)
}

/// The verdict for a kind that kstatus knows by name, after the generic checks.
pub fn built_in(type_: &Type, object: &Object<'_>, clock: &Clock) -> Option<Finding> {
    let check: fn(&Parts<'_>) -> Checked<Finding> = match (type_.group(), type_.kind()) {
        ("apps" | "extensions", "Deployment") => workloads::deployment,
        ("apps" | "extensions", "ReplicaSet") => workloads::replica_set,
        ("apps" | "extensions", "DaemonSet") => workloads::daemon_set,
        ("apps", "StatefulSet") => workloads::stateful_set,
        ("batch", "Job") => workloads::job,
        ("", "Pod") => core::pod,
        ("", "Service") => core::service,
        ("", "PersistentVolumeClaim") => core::volume_claim,
        ("apiextensions.k8s.io", "CustomResourceDefinition") => core::definition,
        ("", "Secret" | "ConfigMap") | ("batch", "CronJob") | ("policy", "PodDisruptionBudget") => {
            return Some(Finding::current("it exists"));
        }
        _ => return None,
    };
    let run = || {
        let status = object.section("status")?;
        check(&Parts { object, status, clock })
    };
    Some(run().unwrap_or_else(|finding| finding))
}

fn generic<'a>(object: &'a Object<'_>) -> Checked<&'a Value> {
    if object.meta_raw("deletionTimestamp").is_some_and(|raw| !raw.starts_with('"')) {
        return Err(mistyped("metadata.deletionTimestamp", "a string"));
    }
    settled::terminating(object).map_or(Ok(()), Err)?;
    let generation = match object.meta_raw("generation") {
        Some(_) => Some(
            (object.generation()).ok_or_else(|| mistyped("metadata.generation", "an integer"))?,
        ),
        None => None,
    };
    let status = object.section("status")?;
    if let Some(generation) = generation
        && let Some(seen) = observed_generation(status)?
        && seen != generation
    {
        return Err(settled::unobserved(generation, seen));
    }
    check_shape(status)?;
    for condition in exact_conditions(status).filter(Condition::is_true) {
        match condition.type_ {
            RECONCILING => return Err(Finding::quoting(condition, Status::InProgress)),
            STALLED => return Err(Finding::quoting(condition, Status::Failed)),
            _ => {}
        }
    }
    Ok(status)
}

/// Refuses a status whose conditions do not have the standard shape. Null passes everywhere.
pub fn check_shape(status: &Value) -> Checked {
    let require = |value: &Value, fits: bool, field, expected| {
        if fits || value.is_null() { Ok(()) } else { Err(mistyped(field, expected)) }
    };
    require(status, status.is_object(), "status", "an object")?;
    let list = &status["conditions"];
    require(list, list.is_array(), "status.conditions", "a list")?;
    for item in conditions::items(list) {
        require(item, item.is_object(), "an item of status.conditions", "an object")?;
        for key in ["type", "status", "reason", "message"] {
            let field = "the type, status, reason or message of a condition";
            require(&item[key], item[key].is_string(), field, "a string")?;
        }
    }
    Ok(())
}

fn ready_condition(status: &Value) -> Finding {
    exact_conditions(status)
        .filter(|condition| condition.type_ == READY)
        .find_map(|ready| match ready.status {
            "True" => Some(Finding::current("Ready is True")),
            "False" | "Unknown" => Some(Finding::quoting(ready, Status::InProgress)),
            _ => None,
        })
        .unwrap_or_else(|| Finding::current("nothing that kstatus reads says otherwise"))
}
