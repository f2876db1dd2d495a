//! An aggregate's phase, and a member's status.

use derive_more::Display;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// An aggregate's state in one word, from worst to best.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
pub enum Phase {
    /// Ready is False and waiting will not help.
    Failed,
    /// Ready is Unknown.
    Unknown,
    /// Ready is False and waiting may help.
    InProgress,
    /// Ready is True.
    Current,
}

/// A resource's health in the words of kstatus, from worst to best.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    JsonSchema,
    Display,
)]
pub enum Status {
    /// Waiting will not help.
    Failed,
    /// It could not be judged.
    Unknown,
    /// It does not exist.
    NotFound,
    /// It has not reached its desired state yet.
    InProgress,
    /// It is being deleted.
    Terminating,
    /// It has reached its desired state.
    Current,
}

impl Status {
    pub(crate) const ALL: [Self; 6] = [
        Self::Failed,
        Self::Unknown,
        Self::NotFound,
        Self::InProgress,
        Self::Terminating,
        Self::Current,
    ];

    pub(crate) fn is_worse_than(self, other: Self) -> bool {
        self < other
    }
}

impl Phase {
    pub(crate) fn is_worse_than(self, other: Self) -> bool {
        self < other
    }
}

impl From<Phase> for Status {
    fn from(phase: Phase) -> Self {
        match phase {
            Phase::Current => Self::Current,
            Phase::InProgress => Self::InProgress,
            Phase::Unknown => Self::Unknown,
            Phase::Failed => Self::Failed,
        }
    }
}
