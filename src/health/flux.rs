//! What Flux's objects say of a run, beyond what their rules give.

use jiff::{SignedDuration, Timestamp};
use serde_json::Value;

use super::type_::Type;
use crate::{
    api::{READY, RECONCILING},
    object::{Object, conditions::items},
    text,
};

/// Git abbreviates a commit to no fewer digits.
pub const SHORTEST_SHA: usize = 7;
/// How long a deletion is no outage, since Flux saves its list only after it has pruned.
pub const LIST_FOLLOWS: SignedDuration = SignedDuration::from_secs(5);

pub fn is_kustomization(type_: &Type) -> bool {
    type_.group_kind() == ("kustomize.toolkit.fluxcd.io", "Kustomization")
}

pub fn is_helm_release(type_: &Type) -> bool {
    type_.group_kind() == ("helm.toolkit.fluxcd.io", "HelmRelease")
}

/// Whether its inventory may list what it has not applied.
pub fn may_skip(type_: &Type) -> bool {
    is_kustomization(type_) || is_helm_release(type_)
}

/// How an object keeps Flux from changing it.
#[derive(Clone, Copy, PartialEq)]
pub enum Skip {
    /// Flux neither applies it nor checks it.
    Always,
    /// Flux has made it, and leaves it as it is.
    IfPresent,
}

pub fn skip_of(object: &Object<'_>) -> Option<Skip> {
    let has = |key, value: &str| {
        let may_have = object.meta_raw("annotations").is_some_and(|json| json.contains(key));
        let all = [object.label(key), may_have.then(|| object.annotation(key)).flatten()];
        all.into_iter().flatten().any(|found| found.eq_ignore_ascii_case(value))
    };
    let ssa = "kustomize.toolkit.fluxcd.io/ssa";
    if has(ssa, "Ignore") || has("kustomize.toolkit.fluxcd.io/reconcile", "disabled") {
        return Some(Skip::Always);
    }
    has(ssa, "IfNotPresent").then_some(Skip::IfPresent)
}

/// When its run finished applying, if that was its last step or it is checking health now.
pub fn applied_at(owner: &Object<'_>) -> Option<Timestamp> {
    let conditions = items(&owner.section("status").ok()?["conditions"]);
    let shows_it = |c: &&Value| {
        let is_checking =
            c["message"].as_str().is_some_and(|words| words.starts_with("Running health checks"));
        c["status"] == "True" && (c["type"] == READY || (c["type"] == RECONCILING && is_checking))
    };
    conditions.iter().find(shows_it)?["lastTransitionTime"].as_str()?.parse().ok()
}

/// The ConfigMaps whose values a Kustomization substitutes.
pub fn substitutions(kustomization: &Object<'_>) -> Vec<Box<str>> {
    let Ok(spec) = kustomization.section("spec") else { return Vec::new() };
    let all = items(&spec["postBuild"]["substituteFrom"]).iter();
    let config_maps = all.filter(|source| source["kind"] == "ConfigMap");
    config_maps.filter_map(|source| Some(source["name"].as_str()?.into())).collect()
}

/// How far a Kustomization has got with one revision.
pub enum Progress {
    Applied,
    /// Its last run was of that revision, and has not succeeded.
    Attempted,
    /// It has applied this one, if any.
    Elsewhere(String),
}

/// `wanted` is a whole revision, or the start of its commit or digest.
pub fn progress(kustomization: &Object<'_>, wanted: &str) -> Progress {
    let section = |name| kustomization.section(name).unwrap_or(&Value::Null);
    let field = |name: &str| section("status")[name].as_str().unwrap_or_default();
    let is_wanted = |revision: &str| {
        let digest = revision.rsplit_once(':').map_or("", |parts| parts.1);
        revision == wanted || digest.starts_with(wanted)
    };
    let (applied, attempted) = (field("lastAppliedRevision"), field("lastAttemptedRevision"));
    if ["", applied].contains(&attempted)
        && (is_wanted(applied) || is_wanted(field("lastAppliedOriginRevision")))
    {
        Progress::Applied
    } else if is_wanted(attempted) && section("spec")["suspend"] != true {
        Progress::Attempted
    } else {
        Progress::Elsewhere(text::line(if attempted.is_empty() { applied } else { attempted }, 256))
    }
}
