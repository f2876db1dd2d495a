//! One step of a verdict, as `check --explain` shows it.

use serde::Serialize;

/// A test of a rule, a term of one, or a convention of the default.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Term {
    /// The field of the rule that it is in.
    pub field: &'static str,
    /// How many `&&` and `||` lie above it.
    pub depth: usize,
    pub term: String,
    pub value: String,
    /// What it read in the object.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub found: String,
}
