//! The cost budget that keeps one tenant's rule from hanging or bloating the operator.

use std::cell::Cell;

/// A step is one node of an expression, one item visited or 16 bytes read or built.
pub const STEPS: usize = 400_000;
const BYTES_PER_STEP: usize = 16;

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("the rule exhausted its cost budget of {STEPS} steps; make it loop or copy less")]
pub struct Exhausted;

/// Work is paid for before it is done. Once a charge fails every later one does, because `||`
/// and `exists` absorb errors and would otherwise carry on.
pub struct Budget {
    /// What the current part of a verdict may still spend.
    left: Cell<Option<usize>>,
    /// What all parts and verdicts together may still spend before the caller wants to stop.
    allowance: Cell<Option<usize>>,
}

impl Budget {
    pub fn new() -> Self {
        Self::with_allowance(usize::MAX)
    }

    pub fn with_allowance(steps: usize) -> Self {
        Self { left: Cell::new(Some(STEPS)), allowance: Cell::new(Some(steps)) }
    }

    /// Whether the allowance ran out. What was computed since then means nothing.
    pub fn is_interrupted(&self) -> bool {
        self.allowance.get().is_none()
    }

    /// Runs a part of a verdict that has a whole budget of its own.
    pub fn apart<T>(&self, part: impl FnOnce() -> T) -> T {
        self.apart_with(STEPS, part)
    }

    pub fn apart_with<T>(&self, steps: usize, part: impl FnOnce() -> T) -> T {
        let outer = self.left.replace(Some(steps));
        let result = part();
        self.left.set(outer);
        result
    }

    pub fn charge(&self, steps: usize) -> Result<(), Exhausted> {
        let spend = |account: &Cell<Option<usize>>| {
            account.set(account.get().and_then(|left| left.checked_sub(steps)));
            account.get().map(drop).ok_or(Exhausted)
        };
        spend(&self.left).and_then(|()| spend(&self.allowance))
    }

    pub fn charge_bytes(&self, bytes: usize) -> Result<(), Exhausted> {
        self.charge(1 + bytes / BYTES_PER_STEP)
    }
}
