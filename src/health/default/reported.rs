//! What the conventions read.

use serde_json::Value;

use crate::health::subject::Subject;

/// A status and what the conventions need to read it.
pub struct Reported<'a> {
    pub subject: &'a Subject<'a>,
    pub status: &'a Value,
    pub generation: Option<i64>,
    /// Whether a condition such as Ready sums the object up and is True. Weaker signs, which
    /// controllers often leave behind, then count for less.
    pub summary_holds: bool,
}
