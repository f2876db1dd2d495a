//! How a command ends.

use std::io;

/// What a command found.
#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Good,
    NotCurrent,
    /// Some input could not be read, and the command has said which.
    Incomplete,
}

impl Outcome {
    pub(super) fn of(is_current: bool) -> Self {
        if is_current { Self::Good } else { Self::NotCurrent }
    }
}

/// Why a command could not do its job, as one line with the cause and the fix.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Failure(pub String);

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self(error.to_string())
    }
}
