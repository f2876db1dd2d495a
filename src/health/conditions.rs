//! Reading conditions and generations as controllers really write them.

use serde_json::Value;

use super::{Finding, Subject};
use crate::{
    api::{READY, STALLED, Status},
    object::Object,
};

/// One item of a list of conditions.
#[derive(Clone, Copy, Debug)]
pub struct Condition<'a> {
    pub type_: &'a str,
    /// `True`, `False`, or anything else for unknown.
    pub status: &'a str,
    pub reason: &'a str,
    pub message: &'a str,
    pub generation: Option<i64>,
    /// Whether its `severity` is `Error`.
    pub is_severe: bool,
}

impl<'a> Condition<'a> {
    /// Reads an item, accepting a boolean or any letter case for its status.
    pub fn read(item: &'a Value) -> Self {
        let text = |key| item[key].as_str().unwrap_or_default();
        let status = match &item["status"] {
            Value::Bool(true) => "True",
            Value::Bool(false) => "False",
            _ if text("status").eq_ignore_ascii_case("true") => "True",
            _ if text("status").eq_ignore_ascii_case("false") => "False",
            _ => text("status"),
        };
        Self {
            type_: text("type"),
            status,
            reason: text("reason"),
            message: text("message"),
            is_severe: text("severity") == "Error",
            // Go writes 0 for a generation that was never set.
            generation: generation(&item["observedGeneration"]).filter(|&g| g != 0),
        }
    }

    pub fn is_true(&self) -> bool {
        self.status == "True"
    }

    pub fn is_false(&self) -> bool {
        self.status == "False"
    }

    pub fn is_stale(&self, generation: Option<i64>) -> bool {
        matches!((self.generation, generation), (Some(seen), Some(now)) if seen != now)
    }

    /// A finding for one that [is stale](Self::is_stale).
    pub fn stale(&self, generation: Option<i64>) -> Finding {
        let (seen, now) = (self.generation.unwrap_or(0), generation.unwrap_or(0));
        let message = format!("{} describes generation {seen}, not {now}", self.type_);
        Finding::in_progress("LatestGenerationNotObserved", message)
    }

    /// A finding that quotes this condition.
    pub fn finding(&self, status: Status) -> Finding {
        let state = if self.status.is_empty() { "Unknown" } else { self.status };
        let mut message = format!("{} is {state}", self.type_);
        let detail = if self.message.is_empty() { self.reason } else { self.message };
        if !detail.is_empty() {
            message = format!("{message}: {}", crate::text::clip(detail, 2048));
        }
        Finding::new(status, self.reason.to_owned(), message)
    }
}

/// The items of `parent.conditions`, which a few controllers keep as a map by type.
pub fn list(parent: &Value) -> impl Iterator<Item = Condition<'_>> + Clone {
    let all = &parent["conditions"];
    let by_type = all.as_object().into_iter().flatten().map(|(key, item)| {
        let condition = Condition::read(item);
        if condition.type_.is_empty() { Condition { type_: key, ..condition } } else { condition }
    });
    items(all).iter().map(Condition::read).chain(by_type)
}

/// The items of a list; none for anything else.
pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// A generation, as a number or in a string. A long string of digits is a hash of the spec,
/// which some controllers store under the same name.
pub fn generation(value: &Value) -> Option<i64> {
    match value {
        Value::String(digits) if digits.len() > 7 => None,
        other => integer(other),
    }
}

/// An integer, even one that a tool has saved as `2.0` or `"2"`.
pub fn integer(value: &Value) -> Option<i64> {
    let number = || value.as_f64().or_else(|| value.as_str()?.parse().ok());
    value.as_i64().or_else(|| number().filter(|n| n.fract() == 0.0).map(|n| n as i64))
}

/// What precedes every rule: a deletion, or a status that describes another generation.
pub fn unsettled(subject: &Subject<'_>) -> Option<Finding> {
    let object = subject.object;
    terminating(object).or_else(|| {
        let status = match object.section("status") {
            Ok(status) => status,
            Err(error) => return Some(error.into()),
        };
        let Some(now) = object.generation() else {
            // Only a file can hold this, and it would switch off every check for staleness.
            let is_given = object.meta_raw("generation").is_some_and(|json| json != "null");
            return is_given.then(|| Finding::unknown("metadata.generation is not an integer"));
        };
        let seen = generation(&status["observedGeneration"])
            .filter(|_| !subject.ignores_generation.get())?;
        let mut finding = (seen != now).then(|| unobserved(now, seen))?;
        // Some controllers advance the generation only on success, so this may be the cause.
        let is_fresh_complaint =
            |c: &Condition<'_>| c.type_ == READY && !c.is_true() && c.generation == Some(now);
        if let Some(ready) = list(status).find(is_fresh_complaint) {
            finding.message =
                format!("{}; {}", finding.message, ready.finding(finding.status).message).into();
        }
        Some(finding)
    })
}

/// A Stalled that names the current generation, on an object that is not being deleted. Some
/// controllers give up on a generation without advancing `status.observedGeneration`.
pub fn fresh_stall<'a>(object: &'a Object<'_>) -> Option<Condition<'a>> {
    let generation = object.generation().filter(|_| terminating(object).is_none())?;
    list(object.section("status").ok()?)
        .find(|c| c.type_ == STALLED && c.is_true() && c.generation == Some(generation))
}

pub fn terminating(object: &Object<'_>) -> Option<Finding> {
    let deleted = !object.meta("deletionTimestamp").is_empty();
    deleted.then(|| Finding::new(Status::Terminating, "", "it is being deleted"))
}

pub fn unobserved(generation: i64, seen: i64) -> Finding {
    let message = if seen < 1 {
        format!("its controller has not seen generation {generation} yet")
    } else {
        format!("its status describes generation {seen}, not {generation}")
    };
    Finding::in_progress("LatestGenerationNotObserved", message)
}
