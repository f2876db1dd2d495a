//! The common ways of saying that an object is suspended or paused.

use std::sync::LazyLock;

use memchr::memmem::Finder;
use serde_json::Value;

use crate::object::{Object, conditions};

pub fn suspended(object: &Object<'_>) -> bool {
    // Looking for the word first saves decoding the spec of nearly every object.
    let section = |name| {
        let decoded = mentions_pause(object.raw(name)).then(|| object.section(name).ok());
        decoded.flatten().unwrap_or(&Value::Null)
    };
    let spec = section("spec");
    ["suspend", "suspended", "paused"].iter().any(|key| spec[key] == true)
        || conditions::list(section("status"))
            .any(|c| matches!(c.type_, "Paused" | "Suspended") && c.is_true())
        || (mentions_pause(object.meta_raw("annotations"))
            && object
                .annotations()
                .iter()
                .any(|(key, value)| key.ends_with("/paused") && value != "false"))
}

fn mentions_pause(json: Option<&str>) -> bool {
    static WORDS: LazyLock<[Finder<'_>; 2]> =
        LazyLock::new(|| ["uspend", "aused\""].map(Finder::new));
    json.is_some_and(|json| WORDS.iter().any(|word| word.find(json.as_bytes()).is_some()))
}
