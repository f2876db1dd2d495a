//! Reading conditions and generations as controllers really write them.

use serde_json::Value;

use crate::text;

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

    /// What there is to say of one that [is stale](Self::is_stale).
    pub fn staleness(&self, generation: Option<i64>) -> String {
        let (seen, now) = (self.generation.unwrap_or(0), generation.unwrap_or(0));
        format!("{} describes generation {seen}, not {now}", self.type_)
    }

    /// Its type, its status, and its message or else its reason.
    pub fn quote(&self) -> String {
        let state = if self.status.is_empty() { "Unknown" } else { self.status };
        match if self.message.is_empty() { self.reason } else { self.message } {
            "" => format!("{} is {state}", self.type_),
            detail => format!("{} is {state}: {}", self.type_, text::clip(detail, 2048)),
        }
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
