//! Whether an object's status can be taken at its word.

use super::{subject::Subject, verdict::Finding};
use crate::{
    api::{READY, STALLED, Status},
    object::{
        Object,
        conditions::{Condition, generation, list},
    },
};

/// What precedes every rule: a deletion, or a status that describes another generation.
pub fn unsettled(subject: &Subject<'_>) -> Option<Finding> {
    let object = subject.object();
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
        let seen =
            generation(&status["observedGeneration"]).filter(|_| !subject.ignores_generation())?;
        let mut finding = (seen != now).then(|| unobserved(now, seen))?;
        // Some controllers advance the generation only on success, so this may be the cause.
        let is_fresh_complaint =
            |c: &Condition<'_>| c.type_ == READY && !c.is_true() && c.generation == Some(now);
        if let Some(ready) = list(status).find(is_fresh_complaint) {
            finding.message = format!("{}; {}", finding.message, ready.quote()).into();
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
