//! The parsed form of a JSONPath.

use std::cmp::Ordering;

use serde_json::Value;

#[derive(Debug)]
pub struct JsonPath {
    /// The top-level field, which is all that gets decoded.
    pub root: String,
    pub(super) steps: Vec<Step>,
}

#[derive(Debug)]
pub enum Step {
    Field(String),
    Index(i64),
    Slice(Option<i64>, Option<i64>),
    Wildcard,
    /// The items where `path` exists, or where it compares as given.
    Filter {
        path: Vec<Step>,
        test: Option<(Comparison, Value)>,
    },
}

pub type Comparison = fn(Option<Ordering>) -> bool;
