//! What a workload's own status says of its Pods.

use jiff::{SignedDuration, Timestamp};
use serde_json::Value;

use crate::{
    api::AVAILABLE,
    health::{
        sign::{PodCounts, Serving, Sign, few},
        subject::Subject,
    },
    object::conditions::items,
    time::after,
};

/// A new Deployment is marked as unavailable within this time.
const FIRST_STATUS: SignedDuration = SignedDuration::from_secs(60);

pub fn is_scaled_to_zero(subject: &Subject<'_>) -> bool {
    subject.object().section("spec").is_ok_and(|spec| spec["replicas"] == 0)
}

/// Nothing for another kind.
pub fn read(subject: &Subject<'_>) -> Option<Serving> {
    let ("apps", kind) = subject.type_().group_kind() else { return None };
    let section = |name| subject.object().section(name).ok();
    let (spec, status) = (section("spec")?, section("status")?);
    let count = |field: &str| status[field].as_i64().unwrap_or(0);
    let spare = |strategy: &str, whole, rounding| {
        share(&spec[strategy]["rollingUpdate"]["maxUnavailable"], whole, rounding)
    };
    let replicas = spec["replicas"].as_i64().unwrap_or(1);
    let (nodes, mut ready) =
        (count("desiredNumberScheduled"), count("readyReplicas").max(count("availableReplicas")));
    let (wanted, spare) = match kind {
        "Deployment" => {
            // The API server gives every rolling update this default.
            let usual = if spec["strategy"]["type"] == "Recreate" { 0 } else { replicas / 4 };
            (replicas, spare("strategy", replicas, 0).unwrap_or(usual))
        }
        "StatefulSet" | "ReplicaSet" => {
            (replicas, spare("updateStrategy", replicas, 0).unwrap_or(1).max(1))
        }
        "DaemonSet" if count("observedGeneration") == 0 => return Some(Sign::Changing.into()),
        "DaemonSet" => {
            ready = count("numberReady").max(count("numberAvailable"));
            (nodes, spare("updateStrategy", nodes, 99).unwrap_or(1))
        }
        _ => return None,
    };
    // A strategy may allow every Pod to be down, but then nothing serves.
    let needed = wanted.saturating_sub(spare).max(1);
    let pods = PodCounts {
        ready: few(ready),
        wanted: few(wanted),
        needed: few(needed),
        are_new: false,
        lost: 0,
    };
    let sign = if wanted > 0 { Sign::Pods(pods) } else { Sign::Idle };
    let has_served = kind == "Deployment" && ready == 0 && was_available(subject, status);
    Some(Serving { has_served, ..sign.into() })
}

/// Whether a Deployment has finished a rollout, or has turned unavailable long after it was made.
fn was_available(subject: &Subject<'_>, status: &Value) -> bool {
    let first = subject.object().created().map(|created| after(created, FIRST_STATUS));
    items(&status["conditions"]).iter().any(|condition| {
        let changed = condition["lastTransitionTime"].as_str();
        let changed = changed.and_then(|time| time.parse::<Timestamp>().ok());
        let is_lost = condition["type"] == AVAILABLE && condition["status"] == "False";
        condition["reason"] == "NewReplicaSetAvailable"
            || (is_lost && first.is_some() && changed > first)
    })
}

/// A number, or a percentage of `whole`. `rounding` is 0 to round down, and 99 to round up.
fn share(value: &Value, whole: i64, rounding: i64) -> Option<i64> {
    let percent = || value.as_str()?.strip_suffix('%')?.parse::<i64>().ok();
    value.as_i64().or_else(|| Some(percent()?.checked_mul(whole)?.checked_add(rounding)? / 100))
}
