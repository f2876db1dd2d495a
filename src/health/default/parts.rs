//! The objects that lie in a status, directly or in a list or map, and describe the present.

use serde_json::Value;

use super::vocabulary::words;
use crate::object::conditions::items;

/// A word in the name of a field that describes the past or a wish, not the present.
const HISTORICAL: &[&str] =
    &["deprecated", "desired", "history", "last", "previous", "recent", "retries", "target"];
/// The last word of a list that is a log.
const LOGS: &[&str] = &[
    "attempts",
    "backups",
    "conditions",
    "events",
    "operations",
    "results",
    "revisions",
    "runs",
    "snapshots",
    "timestamps",
    "transitions",
    "versions",
];
/// An item with one of these is a record of something that is over.
const END_TIMES: &[&str] = &[
    "completedAt",
    "completionTime",
    "completionTimestamp",
    "endTime",
    "finishTime",
    "finishedAt",
];

pub fn is_historical(key: &str) -> bool {
    words(key).iter().any(|word| HISTORICAL.contains(&word.as_str()))
}

fn ends_in(key: &str, table: &[&str]) -> bool {
    words(key).last().is_some_and(|word| table.contains(&word.as_str()))
}

#[derive(Clone, Copy)]
pub struct Part<'a> {
    /// The field of the status that it is, or is in.
    field: &'a str,
    /// Its key in that field, if that is a map.
    key: Option<&'a str>,
    pub is_item: bool,
    pub value: &'a Value,
}

impl Part<'_> {
    pub fn path(&self) -> String {
        let name = ["name", "id"].iter().find_map(|key| self.value[key].as_str());
        match (self.is_item, self.key) {
            (true, _) => format!("{}[{}]", self.field, crate::text::clip(name.unwrap_or("*"), 64)),
            (false, Some(key)) => format!("{}.{}", self.field, crate::text::clip(key, 64)),
            (false, None) => self.field.into(),
        }
    }

    /// Whether its fields are states of the resource. Those of any other map may be data.
    pub fn holds_states(&self) -> bool {
        self.key.is_none() || ends_in(self.field, &["states", "statuses"])
    }
}

pub fn parts(status: &Value) -> impl Iterator<Item = Part<'_>> {
    let fields = status.as_object().into_iter().flatten();
    let holders = fields.filter(|(key, value)| {
        *key != "conditions" && (value.is_object() || value.is_array()) && !is_historical(key)
    });
    let all = holders.flat_map(|(field, value)| {
        let part = move |key, is_item, value| Part { field, key, is_item, value };
        let members = value.as_object().into_iter().flatten();
        let members = members.map(move |(key, member)| part(Some(&**key), false, member));
        let list = if value.is_array() && !ends_in(field, LOGS) { items(value) } else { &[] };
        let present = list.iter().filter(|item| {
            item["enabled"] != false && END_TIMES.iter().all(|key| item[key].is_null())
        });
        let items = present.map(move |item| part(None, true, item));
        [part(None, false, value)].into_iter().chain(members).chain(items)
    });
    all.filter(|part| part.value.is_object())
}
