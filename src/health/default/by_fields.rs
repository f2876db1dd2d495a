//! Conventions for plain fields of a status: phases, flags, errors and generations.

use std::cell::LazyCell;

use serde_json::Value;

use super::{
    parts::{Part, is_historical, parts},
    reported::Reported,
    vocabulary::{Tone, is_good_news, is_plainly_unwell, phase_tone, words},
};
use crate::{api::Status, health::verdict::Finding, object::conditions, text};

/// The last word of a field that holds a phase.
pub const PHASE_KEYS: &[&str] =
    &["compliant", "health", "phase", "result", "stage", "state", "status"];
/// The fields of a spec that ask for a state.
const WISH_KEYS: &[&str] =
    &["desiredPhase", "desiredState", "desiredStatus", "powerState", "state"];
const RESTING: &[&str] =
    &["halted", "hibernated", "inactive", "off", "paused", "stopped", "suspended"];
/// States that are bad in a field of any name.
const SICK: &[&str] = &["degraded", "faulted", "unhealthy"];
/// Flags that count only as a whole name, since `backupCreated` may well be false.
const DONE_FLAGS: &[&str] =
    &["accepted", "admitted", "applied", "created", "enforced", "reconciled"];
const FAULT_FLAGS: &[&str] = &["degraded", "failed", "stalled", "unhealthy"];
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

pub fn is_blank(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(fields) => fields.values().all(is_blank),
        _ => false,
    }
}

/// A field of the status, or of one of its parts.
struct Field<'a> {
    holder: &'a Value,
    part: Option<Part<'a>>,
    key: &'a str,
    words: Vec<String>,
    value: &'a Value,
}

impl Field<'_> {
    fn ends_in(&self, table: &[&str]) -> bool {
        self.words.last().is_some_and(|word| table.contains(&word.as_str()))
    }

    fn is_of_item(&self) -> bool {
        self.part.is_some_and(|part| part.is_item)
    }

    fn says(&self, value: &str) -> String {
        let part = self.part.map(|part| part.path() + ".").unwrap_or_default();
        format!("status.{part}{} is {}", self.key, text::clip(value, 1024))
    }
}

/// The fields that describe the present. Beside a True summary condition, the parts count only by
/// the phase of a list's item.
fn fields<'a>(report: &Reported<'a>) -> impl Iterator<Item = Field<'a>> {
    let summary_holds = report.summary_holds;
    let within = move |holder: &'a Value, part: Option<Part<'a>>| {
        let pairs = holder.as_object().into_iter().flatten();
        let counts = move |key: &str| match part {
            Some(_) if summary_holds => matches!(key, "phase" | "state"),
            Some(part) if !part.is_item && !part.holds_states() => matches!(key, "phase" | "ready"),
            _ => !is_historical(key),
        };
        let counted = pairs.filter(move |(key, _)| counts(key));
        counted.map(move |(key, value)| Field { holder, part, key, words: words(key), value })
    };
    let read = parts(report.status).filter(move |part| part.is_item || !summary_holds);
    within(report.status, None).chain(read.flat_map(move |part| within(part.value, Some(part))))
}

/// Whether this is a state of rest that the spec asks for, as for a machine that is to be stopped.
fn is_wished_rest(report: &Reported<'_>, phase: &str) -> bool {
    let is_phase = |word: &str| word.eq_ignore_ascii_case(phase);
    if !RESTING.iter().any(|word| is_phase(word)) {
        return false;
    }
    let spec = report.subject.object().section("spec").unwrap_or(&Value::Null);
    let mut holders =
        [spec].into_iter().chain(spec.as_object().into_iter().flat_map(|map| map.values()));
    let flags = ["hibernate", "paused", "stopped", "suspend", "suspended"];
    flags.iter().any(|flag| spec[flag] == true && phase.to_lowercase().starts_with(flag))
        || holders
            .any(|holder| WISH_KEYS.iter().any(|key| holder[key].as_str().is_some_and(is_phase)))
}

pub fn worst(findings: impl Iterator<Item = Finding>) -> Option<Finding> {
    findings.min_by_key(|finding| finding.status)
}

pub fn phase(report: &Reported<'_>) -> Option<Finding> {
    let is_at_rest = LazyCell::new(|| {
        let mut phases = fields(report).filter(|field| field.ends_in(PHASE_KEYS));
        phases.any(|field| field.value.as_str().is_some_and(|phase| is_wished_rest(report, phase)))
    });
    worst(fields(report).filter_map(|field| {
        let phase = field.value.as_str().filter(|phase| !phase.is_empty())?;
        let is_phase = field.ends_in(PHASE_KEYS);
        if !is_phase && !SICK.iter().any(|word| phase.eq_ignore_ascii_case(word)) {
            return None;
        }
        let is_main = is_phase && field.part.is_none() && field.words.len() == 1;
        let status = match phase_tone(phase) {
            // Members of a list have roles of all sorts, such as `streaming`.
            _ if field.is_of_item() => (field.words.len() == 1 && is_plainly_unwell(phase))
                .then_some(Status::InProgress)?,
            Some(Tone::Good) => Status::Current,
            _ if is_wished_rest(report, phase) => Status::Current,
            // Its parts are then down by design.
            Some(_) if !is_main && *is_at_rest => return None,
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
        let is_fault = FAULT_FLAGS.contains(&field.key);
        let is_flag = is_fault
            || field.ends_in(READY_FLAGS)
            || DONE_FLAGS.contains(&field.key)
            || field.key == "readyToUse";
        if !is_flag || (report.summary_holds && field.key != "ready") {
            return None;
        }
        let spelled = || field.value.as_str()?.to_ascii_lowercase().parse().ok();
        let holds = field.value.as_bool().or_else(spelled)?;
        let message = field.says(&holds.to_string());
        if holds == is_fault {
            return Some(Finding::in_progress("NotReady", message));
        }
        holds.then(|| Finding::current(message))
    }))
}

pub fn error(report: &Reported<'_>) -> Option<Finding> {
    let has_good_phase = PHASE_KEYS
        .iter()
        .any(|key| report.status[key].as_str().and_then(phase_tone) == Some(Tone::Good));
    worst(fields(report).filter_map(|field| {
        // Cluster API's contract, which many others have taken up, reserves these for terminal errors.
        let is_terminal =
            field.part.is_none() && matches!(field.key, "failureReason" | "failureMessage");
        let names_error = field.words.iter().any(|word| ERROR_KEYS.contains(&word.as_str()));
        let holds_one = field.ends_in(ERROR_KEYS) || field.ends_in(&["message", "msg", "reason"]);
        // Beside a good phase, an error of one part (`backupErrors`) is not the whole object's.
        let is_of_a_part =
            field.part.is_some() || !ERROR_KEYS.contains(&field.words.first()?.as_str());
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

/// A `reason` is given when something is wrong. It counts where nothing else can be read.
pub fn bare_reason(status: &Value) -> Option<Finding> {
    let reason =
        status["reason"].as_str().filter(|reason| !reason.is_empty() && !is_good_news(reason))?;
    let message = format!("status.reason is {}", text::clip(reason, 1024));
    Some(Finding::in_progress("ErrorReported", message))
}

/// A generation that a list reports for each Pod or controller.
pub fn generation(report: &Reported<'_>) -> Option<Finding> {
    let now = report.generation.filter(|_| !report.summary_holds)?;
    // An item with a name describes another object, which has generations of its own.
    let mut own = parts(report.status).filter(|part| {
        part.is_item && part.value["name"].is_null() && part.value["kind"].is_null()
    });
    own.find_map(|part| {
        let seen = conditions::generation(&part.value["observedGeneration"])
            .filter(|seen| (1..now).contains(seen))?;
        let message = format!("status.{} describes generation {seen}, not {now}", part.path());
        Some(Finding::in_progress("LatestGenerationNotObserved", message))
    })
}
