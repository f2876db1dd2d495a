//! The times in a Job's life, which tell its removal by a TTL from any other.

use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;

use super::type_::Type;
use crate::{
    object::{
        Object,
        conditions::{Condition, items},
    },
    time::after,
};

/// How far our clock may be behind that of the controller that removes Jobs.
const SKEW: SignedDuration = SignedDuration::from_secs(5);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct JobLife {
    pub created: Timestamp,
    pub finished: Option<Timestamp>,
    pub ttl: Option<SignedDuration>,
}

impl JobLife {
    pub fn of(type_: &Type, object: &Object<'_>) -> Option<Self> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Spec {
            ttl_seconds_after_finished: i32,
        }
        if !type_.is_job() {
            return None;
        }
        let created = object.created().unwrap_or_default();
        let conditions = items(&object.section("status").ok()?["conditions"]);
        let end = conditions.iter().find(|item| {
            let condition = Condition::read(item);
            condition.is_true() && matches!(condition.type_, "Complete" | "Failed")
        });
        let time = |end: &serde_json::Value| end["lastTransitionTime"].as_str()?.parse().ok();
        let ttl = object.decode::<Spec>("spec").map(|spec| spec.ttl_seconds_after_finished.into());
        let finished = end.map(|end| time(end).unwrap_or(created));
        Some(Self { created, finished, ttl: ttl.map(SignedDuration::from_secs) })
    }

    pub fn expires(&self) -> Option<Timestamp> {
        Some(after(self.finished?, self.ttl?))
    }

    pub fn has_expired(&self, now: Timestamp) -> bool {
        self.expires().is_some_and(|end| end <= after(now, SKEW))
    }

    /// Whether a Job that was created at this time comes after this one, and not beside it.
    pub fn precedes(&self, created: Timestamp) -> bool {
        created > self.created && self.finished.is_none_or(|finished| created > finished)
    }
}
