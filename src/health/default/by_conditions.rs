//! Conventions for conditions, at the top of a status and nested in it.

use serde_json::Value;

use super::{
    Reported,
    vocabulary::{SUMMARY_CONDITIONS, TERMINAL_REASONS, Tone, condition_tone, phase_tone},
};
use crate::{
    api::{READY, Status},
    health::{
        Finding,
        conditions::{self, Condition, items},
    },
};

/// Conditions that count even beside a True summary: the spec was not applied, or not in full.
const ALWAYS_COUNTED: &[&str] = &[
    "Accepted",
    "Degraded",
    "Enforced",
    "Error",
    "Failed",
    "Installed",
    "LastAsyncOperation",
    "Programmed",
    "Reconciled",
    "ResolvedRefs",
    "Synced",
];

/// So do these endings, which announce a rollout.
const ROLLOUTS: &[&str] = &["RollingOut", "Updating", "Upgrading"];

/// How the reason of `Progressing=True` ends once the work is done.
const FINISHED_REASONS: &[&str] =
    &["Available", "Complete", "Completed", "Ready", "Succeeded", "Success", "Successful"];

pub fn summary_holds(status: &Value) -> bool {
    conditions::list(status).any(|c| SUMMARY_CONDITIONS.contains(&c.type_) && c.is_true())
}

/// Whether conditions that kstatus refuses still have a plain meaning.
pub fn is_readable(status: &Value) -> bool {
    let plain = |item: &Value| {
        item["type"].is_string() && (item["status"].is_boolean() || item["status"].is_string())
    };
    status["conditions"].as_array().is_some_and(|list| list.iter().all(plain))
}

pub fn stale(condition: &Condition<'_>, generation: Option<i64>) -> Finding {
    let (seen, now) = (condition.generation.unwrap_or(0), generation.unwrap_or(0));
    let message = format!("{} describes generation {seen}, not {now}", condition.type_);
    Finding::in_progress("LatestGenerationNotObserved", message)
}

pub fn top_level(report: &Reported<'_>) -> Option<Finding> {
    let finding = read(report.status, report.generation);
    // These come before Ready. The second is Crossplane's, which composites carry into any group.
    let mut all = conditions::list(report.status);
    let is_early = (all.clone().all(|c| c.type_ == "Initialized")
        && report.status["phase"].is_null())
        || (all.clone().all(|c| c.type_ != READY)
            && all.any(|c| c.type_ == "Synced" && c.reason == "ReconcileSuccess"));
    match finding {
        Some(finding) if is_early && finding.status == Status::Current => {
            Some(Finding::in_progress("NotReady", "Ready is not reported yet"))
        }
        other => other,
    }
}

/// Conditions kept per parent, listener or component, one or two levels down.
pub fn nested(report: &Reported<'_>) -> Option<Finding> {
    let fields = report.status.as_object().filter(|_| !report.summary_holds)?;
    let current = fields.iter().filter(|(key, _)| !super::by_fields::is_historical(key));
    let findings = current.flat_map(|(key, value)| {
        let members = value.as_object().into_iter().flat_map(|map| map.values());
        let holders = [value].into_iter().chain(items(value)).chain(members);
        holders.filter_map(move |holder| Some((key, read(holder, report.generation)?)))
    });
    let (key, finding) = findings.min_by_key(|(_, finding)| finding.status)?;
    let message = format!("status.{key}: {}", finding.message).into();
    Some(Finding { message, ..finding })
}

/// The worst that one list of conditions says.
fn read(holder: &Value, generation: Option<i64>) -> Option<Finding> {
    let all = conditions::list(holder);
    let summary_holds = summary_holds(holder);
    let has_ready = all.clone().any(|c| c.type_ == READY);
    let is_summary = |c: &Condition<'_>| SUMMARY_CONDITIONS.contains(&c.type_);
    let counts = |c: &Condition<'_>| {
        !summary_holds
            || is_summary(c)
            || ALWAYS_COUNTED.contains(&c.type_)
            || ROLLOUTS.iter().any(|end| c.type_.ends_with(end))
    };
    let findings = all.clone().filter_map(|c| {
        let finding = match c.type_ {
            "Progressing" => progressing(&c, has_ready)?,
            _ if counts(&c) => by_polarity(&c)?,
            _ => return None,
        };
        // Some controllers refresh the generation only on the conditions that they touch.
        let must_be_fresh = finding.status == Status::Failed
            || !summary_holds
            || is_summary(&c)
            || c.type_ == "Synced";
        let is_stale = must_be_fresh && c.is_stale(generation);
        let finding = if is_stale { stale(&c, generation) } else { finding };
        // A fresh complaint may be the very reason why the others are stale.
        Some((finding, (is_stale, c.message.is_empty(), !is_summary(&c))))
    });
    let worst = findings.min_by_key(|(finding, dullness)| (finding.status, *dullness));
    worst.map(|(finding, ..)| finding).or_else(|| all_undecided(all))
}

fn by_polarity(condition: &Condition<'_>) -> Option<Finding> {
    let status = match (condition_tone(condition.type_), condition.is_true()) {
        (Some(Tone::Good), true) => Status::Current,
        // Knative's and Tekton's convention: Unknown while it runs, False once it has ended badly.
        (Some(Tone::Good), false) if condition.type_ == "Succeeded" && condition.is_false() => {
            Status::Failed
        }
        (Some(Tone::Good), false) => Status::InProgress,
        (Some(_), true) if condition.type_.contains("Terminal") => Status::Failed,
        (Some(_), true) => Status::InProgress,
        // An unfamiliar type still gives itself away by its reason.
        (None, false) if matches!(phase_tone(condition.reason)?, Tone::Bad | Tone::Final) => {
            Status::InProgress
        }
        _ => return None,
    };
    Some(condition.finding(status))
}

/// `Progressing=True` means unfinished, except where it stays True as on a Deployment.
fn progressing(condition: &Condition<'_>, has_ready: bool) -> Option<Finding> {
    if condition.is_false() && TERMINAL_REASONS.contains(&condition.reason) {
        return Some(condition.finding(Status::Failed));
    }
    let unfinished = match phase_tone(condition.reason) {
        Some(Tone::Bad | Tone::Final) => true,
        _ if FINISHED_REASONS.iter().any(|end| condition.reason.ends_with(end))
            && !condition.reason.contains("Not") =>
        {
            false
        }
        Some(_) => condition.is_true(),
        None => condition.is_true() && !has_ready,
    };
    unfinished.then(|| condition.finding(Status::InProgress))
}

/// Unfamiliar conditions of which none is True are no sign of health.
fn all_undecided<'a>(mut all: impl Iterator<Item = Condition<'a>> + Clone) -> Option<Finding> {
    let undecided = all.clone().all(|c| {
        !c.is_true()
            && condition_tone(c.type_).is_none()
            && !matches!(c.type_, "Paused" | "Suspended" | "Progressing")
    });
    all.next().filter(|_| undecided).map(|c| c.finding(Status::InProgress))
}
