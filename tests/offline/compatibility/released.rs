//! What was captured from each release, and a comparison that allows only additions.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde_json::Value;

/// Its folder in tests/data.
#[derive(Clone, Copy)]
pub struct Release(&'static str);

pub const FIRST: Release = Release("release-0.1.0");
pub const SECOND: Release = Release("release-2e99951");
pub const RELEASES: [Release; 2] = [FIRST, SECOND];

impl Release {
    pub fn path(self, name: &str) -> PathBuf {
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(self.0).join(name)
    }

    /// Never empty, so that no loop over them passes by doing nothing.
    pub fn lines(self, name: &str) -> Vec<Value> {
        let file =
            fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"));
        let all: Vec<Value> =
            file.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        assert!(!all.is_empty(), "{name} is empty");
        all
    }
}

#[track_caller]
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

/// The items of a list that may be absent.
pub fn items(value: &Value) -> &[Value] {
    value.as_array().map(Vec::as_slice).unwrap_or_default()
}

/// The first thing in `released` that `today` lacks or has changed. Maps may gain keys, and lists
/// may gain items anywhere, but scripts rely on the order of the old ones.
pub fn loss(at: &str, released: &Value, today: &Value) -> Option<String> {
    match (released, today) {
        (Value::Object(old), Value::Object(new)) => {
            old.iter().find_map(|(key, value)| match new.get(key) {
                Some(now) => loss(&format!("{at}.{key}"), value, now),
                None => Some(format!("{at}.{key} is gone")),
            })
        }
        (Value::Array(old), Value::Array(new)) => {
            let mut rest = new.iter();
            let lost = old.iter().find(|item| !rest.any(|now| loss(at, item, now).is_none()))?;
            Some(format!("{at} has lost, changed or moved {lost}\nand is now {today}"))
        }
        _ => (released != today).then(|| format!("{at} was {released} and is now {today}")),
    }
}

#[track_caller]
pub fn assert_kept(what: &str, released: &Value, today: &Value) {
    if let Some(lost) = loss(what, released, today) {
        panic!("{lost}");
    }
}
