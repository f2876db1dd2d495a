//! Reads fields as strictly as kstatus does.

use serde_json::Value;

use crate::{
    expression::Clock,
    health::verdict::Finding,
    object::{
        Object,
        conditions::{self, Condition},
    },
};

/// A check ends early, with `Err`, as soon as it has a finding.
pub type Checked<T = ()> = Result<T, Finding>;

pub struct Parts<'a> {
    pub(super) object: &'a Object<'a>,
    pub(super) status: &'a Value,
    pub(super) clock: &'a Clock,
}

impl Parts<'_> {
    pub(super) fn spec(&self) -> Checked<&Value> {
        Ok(self.object.section("spec")?)
    }

    pub(super) fn count(&self, field: &str) -> i64 {
        self.status[field].as_i64().unwrap_or(0)
    }

    pub(super) fn conditions(&self) -> impl Iterator<Item = Condition<'_>> {
        exact_conditions(self.status)
    }
}

pub fn mistyped(field: &str, expected: &str) -> Finding {
    Finding::unknown(format!("{field} is not {expected}"))
}

pub fn observed_generation(status: &Value) -> Checked<Option<i64>> {
    let read = |seen: &Value| {
        (seen.as_i64()).ok_or_else(|| mistyped("status.observedGeneration", "an integer"))
    };
    status.get("observedGeneration").map(read).transpose()
}

/// kstatus compares a condition's status letter for letter.
pub fn exact_conditions(status: &Value) -> impl Iterator<Item = Condition<'_>> {
    conditions::items(&status["conditions"]).iter().map(|item| Condition {
        status: item["status"].as_str().unwrap_or_default(),
        ..Condition::read(item)
    })
}
