//! The time as a check sees it, which remembers when the answer would change.

use std::cell::Cell;

use jiff::Timestamp;

pub struct Clock {
    now: Timestamp,
    recheck: Cell<Option<Timestamp>>,
}

impl Clock {
    pub fn at(now: Timestamp) -> Self {
        Self { now, recheck: Cell::new(None) }
    }

    /// The same time, for a check whose answer is not worth a recheck.
    pub fn detached(&self) -> Self {
        Self::at(self.now)
    }

    pub fn has_passed(&self, time: Timestamp) -> bool {
        if time > self.now {
            self.recheck.set(self.recheck.get().into_iter().chain([time]).min());
        }
        time <= self.now
    }

    /// When a verdict that read this clock may change with no change to its object.
    pub fn recheck(&self) -> Option<Timestamp> {
        self.recheck.get()
    }
}
