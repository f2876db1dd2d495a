//! Conventions for plain fields of a status: phases, flags, errors and counts.

use serde_json::Value;

use super::{
    Reported,
    vocabulary::{Tone, phase_tone, words},
};
use crate::{
    api::Status,
    health::{Finding, conditions},
    text,
};

/// The last word of a field that holds a phase.
const PHASE_KEYS: &[&str] = &["compliant", "health", "phase", "result", "stage", "state", "status"];
/// A word in the name of a field that describes the past or a wish, not the present.
const HISTORICAL: &[&str] = &["deprecated", "desired", "history", "last", "previous", "target"];
const READY_FLAGS: &[&str] = &[
    "available",
    "healthy",
    "initialized",
    "pass",
    "passed",
    "provisioned",
    "ready",
    "succeeded",
    "success",
    "synced",
    "valid",
];
const ERROR_KEYS: &[&str] = &["err", "error", "errors", "failure", "failures"];
/// Fields that explain a phase.
const DETAIL_KEYS: &[&str] = &["message", "reason", "error", "errorMessage", "description"];

/// Counts that must reach a wanted count, and where that may stand in the status.
const REACHED_COUNTS: &[(&str, &[&str])] = &[
    ("readyReplicas", &["desiredReplicas", "replicas"]),
    ("availableReplicas", &["desiredReplicas", "replicas"]),
    ("updatedReplicas", &["desiredReplicas", "replicas"]),
    ("numberReady", &["desiredNumberScheduled"]),
    ("updatedNumberScheduled", &["desiredNumberScheduled"]),
    ("readyInstances", &["instances"]),
    ("ready", &["desired", "total", "size", "replicas"]),
];

pub fn is_blank(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(fields) => fields.values().all(is_blank),
        _ => false,
    }
}

pub fn is_historical(key: &str) -> bool {
    words(key).iter().any(|word| HISTORICAL.contains(&word.as_str()))
}

/// A field of the status, of an object directly in it, or of an item in a map of statuses.
struct Field<'a> {
    holder: &'a Value,
    parent: Option<&'a str>,
    key: &'a str,
    words: Vec<String>,
    value: &'a Value,
}

impl Field<'_> {
    fn ends_in(&self, table: &[&str]) -> bool {
        self.words.last().is_some_and(|word| table.contains(&word.as_str()))
    }

    fn says(&self, value: &str) -> String {
        let parent = self.parent.map(|parent| format!("{parent}.")).unwrap_or_default();
        format!("status.{parent}{} is {}", self.key, text::clip(value, 1024))
    }
}

/// The fields that describe the present. Nested ones count only where no summary condition is True.
fn fields<'a>(report: &Reported<'a>) -> impl Iterator<Item = Field<'a>> {
    let within = |holder: &'a Value, parent: Option<&'a str>| {
        let pairs = holder.as_object().into_iter().flatten();
        pairs.filter(|(key, _)| !is_historical(key)).map(move |(key, value)| Field {
            holder,
            parent,
            key,
            words: words(key),
            value,
        })
    };
    let holders =
        (!report.summary_holds).then(|| within(report.status, None)).into_iter().flatten();
    let nested = holders.flat_map(move |field| {
        let per_reporter =
            field.value.as_object().filter(|_| field.ends_in(&["states", "statuses"]));
        let holders =
            [field.value].into_iter().chain(per_reporter.into_iter().flat_map(|map| map.values()));
        holders.flat_map(move |holder| within(holder, Some(field.key)))
    });
    within(report.status, None).chain(nested)
}

fn worst(findings: impl Iterator<Item = Finding>) -> Option<Finding> {
    findings.min_by_key(|finding| finding.status)
}

pub fn phase(report: &Reported<'_>) -> Option<Finding> {
    worst(fields(report).filter(|field| field.ends_in(PHASE_KEYS)).filter_map(|field| {
        let phase = field.value.as_str().filter(|phase| !phase.is_empty())?;
        let is_main = field.parent.is_none() && field.words.len() == 1;
        let status = match phase_tone(phase) {
            Some(Tone::Good) => Status::Current,
            _ if report.summary_holds && !is_main => return None,
            Some(Tone::Final) if is_main && !report.summary_holds => Status::Failed,
            Some(_) => Status::InProgress,
            // An unfamiliar phase is no proof of health.
            None if is_main && !report.summary_holds => Status::InProgress,
            None => return None,
        };
        let mut message = field.says(phase);
        let detail = |key: &&str| field.holder[key].as_str().filter(|detail| !detail.is_empty());
        if let Some(detail) = DETAIL_KEYS.iter().find_map(detail) {
            message = format!("{message}: {}", text::clip(detail, 1024));
        }
        Some(Finding::new(status, text::camel_case(phase, 64), message))
    }))
}

pub fn flag(report: &Reported<'_>) -> Option<Finding> {
    worst(fields(report).filter_map(|field| {
        let is_flag = field.ends_in(READY_FLAGS) || field.key == "readyToUse";
        if !is_flag || (report.summary_holds && field.key != "ready") {
            return None;
        }
        let spelled = || field.value.as_str()?.to_ascii_lowercase().parse().ok();
        Some(match field.value.as_bool().or_else(spelled)? {
            true => Finding::current(field.says("true")),
            false => Finding::in_progress("NotReady", field.says("false")),
        })
    }))
}

pub fn error(report: &Reported<'_>) -> Option<Finding> {
    let has_good_phase = PHASE_KEYS
        .iter()
        .any(|key| report.status[key].as_str().and_then(phase_tone) == Some(Tone::Good));
    worst(fields(report).filter_map(|field| {
        // Cluster API's contract, which many others have taken up, reserves these for terminal errors.
        let is_terminal =
            field.parent.is_none() && matches!(field.key, "failureReason" | "failureMessage");
        let names_error = field.words.iter().any(|word| ERROR_KEYS.contains(&word.as_str()));
        let holds_one = field.ends_in(ERROR_KEYS) || field.ends_in(&["message", "msg", "reason"]);
        // Beside a good phase, an error of one part (`backupErrors`) is not the whole object's.
        let is_of_a_part =
            field.parent.is_some() || !ERROR_KEYS.contains(&field.words.first()?.as_str());
        let is_outweighed = report.summary_holds || (is_of_a_part && has_good_phase);
        let is_set = !is_blank(field.value) && !field.value.is_number() && field.value != false;
        if !names_error || !holds_one || !is_set || (is_outweighed && !is_terminal) {
            return None;
        }
        let status = if is_terminal { Status::Failed } else { Status::InProgress };
        let shown = field.value.as_str().map_or_else(|| field.value.to_string(), Into::into);
        Some(Finding::new(status, "ErrorReported", field.says(&shown)))
    }))
}

pub fn replicas(report: &Reported<'_>) -> Option<Finding> {
    let status = report.status;
    let is_ready =
        crate::health::conditions::list(status).any(|c| c.type_ == "Ready" && c.is_true());
    if is_ready {
        return None;
    }
    worst(REACHED_COUNTS.iter().filter_map(|(key, wanted)| {
        // Go leaves a count of 0 out, so a workload with no replica ready shows only the others.
        let is_omitted = *key == "readyReplicas"
            && !report.summary_holds
            && status["updatedReplicas"].is_number()
            && status["availableReplicas"].is_null();
        let have = conditions::integer(&status[key]).or(is_omitted.then_some(0))?;
        let in_spec =
            || conditions::integer(&report.subject.object.section("spec").ok()?["replicas"]);
        let want = (key.ends_with("Replicas").then(in_spec).flatten())
            .or_else(|| wanted.iter().find_map(|key| conditions::integer(&status[key])))?;
        let message = format!("status.{key} is {have} of {want}");
        Some(if have < want {
            Finding::in_progress("LessReady", message)
        } else {
            Finding::current(message)
        })
    }))
}
