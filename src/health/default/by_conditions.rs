//! Conventions for conditions, at the top of a status and nested in it.

use serde_json::Value;

use super::{
    reported::Reported,
    vocabulary::{
        SUMMARY_CONDITIONS, TERMINAL_REASONS, Tone, condition_tone, is_bad_news, is_finished,
        is_good_news, phase_tone, sounds_achieved, type_words,
    },
};
use crate::{
    api::{READY, Status},
    health::verdict::Finding,
    object::conditions::{self, Condition, items},
};

/// Conditions that count even beside a True summary: the spec was not applied, or not in full.
const ALWAYS_COUNTED: &[&str] = &[
    "Accepted",
    "Degraded",
    "Enforced",
    "Error",
    "Failed",
    "HasErrors",
    "Installed",
    "InvalidSpec",
    "LastAsyncOperation",
    "Programmed",
    "ReconcileError",
    "ReconcileFailed",
    "Reconciled",
    "ResolvedRefs",
    "Synced",
];

/// So do these endings, which announce a rollout.
const ROLLOUTS: &[&str] = &[
    "RollbackInProgress",
    "RollingOut",
    "RollingRestart",
    "RollingUpdate",
    "RolloutInProgress",
    "UpdateInProgress",
    "Updating",
    "UpgradeInProgress",
    "Upgrading",
];

/// The last words of a type that says that some work has ended, well or not.
const ENDS: &[&str] =
    &["complete", "completed", "done", "finished", "succeeded", "success", "successful"];

pub fn summary_holds(status: &Value) -> bool {
    conditions::list(status).any(|c| SUMMARY_CONDITIONS.contains(&c.type_) && c.is_true())
}

/// Whether conditions that kstatus refuses still have a plain meaning.
pub fn is_readable(status: &Value) -> bool {
    let plain = |item: &Value| item["status"].is_boolean() || item["status"].is_string();
    match &status["conditions"] {
        Value::Array(list) => list.iter().all(|item| item["type"].is_string() && plain(item)),
        Value::Object(by_type) => by_type.values().all(plain),
        _ => false,
    }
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
    let current = fields.iter().filter(|(key, _)| !super::parts::is_historical(key));
    let findings = current.flat_map(|(key, value)| {
        let members = value.as_object().into_iter().flat_map(|map| map.values());
        let holders = [value].into_iter().chain(items(value)).chain(members);
        let found = Vec::from_iter(holders.map(|holder| (holder, read(holder, report.generation))));
        // Where its fellows give an answer, one that gives none is still to be heard.
        let is_answered = found.iter().any(|(_, finding)| finding.is_some());
        found.into_iter().filter_map(move |(holder, finding)| {
            Some((key, finding.or_else(|| unproven(holder).filter(|_| is_answered))?))
        })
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
            || (c.is_severe && c.is_false())
            || (c.is_true() && ENDS.iter().any(|end| c.type_.eq_ignore_ascii_case(end)))
            || ALWAYS_COUNTED.contains(&c.type_)
            || ROLLOUTS.iter().any(|end| c.type_.ends_with(end))
    };
    let has_ended = all.clone().any(|c| c.is_true() && is_an_end(&c));
    let findings = all.clone().filter_map(|c| {
        let finding = match c.type_ {
            _ if has_ended && c.is_false() && c.type_.ends_with("Running") => return None,
            // Some controllers publish a count this way.
            _ if c.status == "Unknown" && c.message.parse::<f64>().is_ok() => return None,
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
        let finding = if is_stale { Finding::stale(c, generation) } else { finding };
        // A fresh complaint may be the very reason why the others are stale.
        Some((finding, (is_stale, c.message.is_empty(), !is_summary(&c))))
    });
    let worst = findings.min_by_key(|(finding, dullness)| (finding.status, *dullness));
    let worst = worst.map(|(finding, ..)| finding);
    let outdated = all.clone().next().filter(|_| all.clone().all(|c| c.is_stale(generation)));
    match (worst, outdated) {
        (Some(worst), _) if worst.status != Status::Current => Some(worst),
        (_, Some(outdated)) => Some(Finding::stale(outdated, generation)),
        (worst, None) => worst.or_else(|| all_undecided(all)),
    }
}

pub fn is_an_end(condition: &Condition<'_>) -> bool {
    type_words(condition.type_).last().is_some_and(|last| ENDS.contains(&&**last))
}

/// Conditions that are True, and of which none sounds good, are no proof of health.
pub fn unproven(holder: &Value) -> Option<Finding> {
    let mut holding = conditions::list(holder)
        .filter(|c| c.is_true() && !matches!(c.type_, "Paused" | "Suspended" | "Progressing"));
    let sounds_good = |c: Condition<'_>| sounds_achieved(c.type_) || is_good_news(c.reason);
    let first = holding.clone().next().filter(|_| !holding.any(sounds_good))?;
    let message = format!("no condition says that it is ready; {}", first.quote());
    Some(Finding::in_progress("NotReady", message))
}

fn by_polarity(condition: &Condition<'_>) -> Option<Finding> {
    let status = match (condition_tone(condition.type_), condition.is_true()) {
        (Some(Tone::Good) | None, true) if is_bad_news(condition.reason, is_an_end(condition)) => {
            let is_final =
                is_an_end(condition) && phase_tone(condition.reason) == Some(Tone::Final);
            let Finding { reason, message, .. } = Finding::quoting(*condition, Status::InProgress);
            let message = if message.contains(&*reason) {
                message
            } else {
                format!("{message} ({reason})").into()
            };
            let status = if is_final { Status::Failed } else { Status::InProgress };
            return Some(Finding::new(status, reason, message));
        }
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
    Some(Finding::quoting(*condition, status))
}

/// `Progressing=True` means unfinished, except where it stays True as on a Deployment.
fn progressing(condition: &Condition<'_>, has_ready: bool) -> Option<Finding> {
    if condition.is_false() && TERMINAL_REASONS.contains(&condition.reason) {
        return Some(Finding::quoting(*condition, Status::Failed));
    }
    let unfinished = match phase_tone(condition.reason) {
        Some(Tone::Bad | Tone::Final) => true,
        _ if is_finished(condition.reason) => false,
        Some(_) => condition.is_true(),
        None => condition.is_true() && !has_ready,
    };
    unfinished.then(|| Finding::quoting(*condition, Status::InProgress))
}

/// Unfamiliar conditions of which none is True are no sign of health.
fn all_undecided<'a>(mut all: impl Iterator<Item = Condition<'a>> + Clone) -> Option<Finding> {
    let undecided = all.clone().all(|c| {
        !c.is_true()
            && condition_tone(c.type_).is_none()
            && !matches!(c.type_, "Paused" | "Suspended" | "Progressing")
    });
    all.next().filter(|_| undecided).map(|c| Finding::quoting(c, Status::InProgress))
}
