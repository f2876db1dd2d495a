//! The format of tests/recordings: a [`Header`], then a [`Version`] on each line.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Deserialize, Serialize)]
pub struct Header {
    /// The files of rules/ that it checks.
    pub rules: Vec<String>,
    /// The programs that ran, and their versions.
    pub controllers: BTreeMap<String, String>,
}

#[derive(Deserialize, Serialize)]
pub struct Version {
    pub step: String,
    pub truth: Truth,
    pub at: Timestamp,
    pub object: Value,
}

/// What was so, as the driver knows from having caused it.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum Truth {
    /// Not done, or in an error that will clear with no edit of this object.
    Pending,
    /// The last obstacle is gone.
    Settling,
    /// It is fine, through any routine run.
    Ready,
    /// It has just become Pending, and its controller may not have noticed.
    Breaking,
    /// It ends fine, after changes that the driver cannot hold back or put in order.
    Changing,
    /// It is Pending, but nothing in the object shows that. The project's guide warns of it.
    Unseen,
    /// It is wrong until someone edits something.
    Broken,
    /// It is Broken, and its controller has given up.
    Terminal,
    Deleting,
}
