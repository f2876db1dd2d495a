//! How a command ends, unless it could not do its job. That error is one line with the cause and the fix.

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
