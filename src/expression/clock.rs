//! The time as a check sees it, which remembers when the answer would change.

use std::cell::Cell;

use jiff::{SignedDuration, Timestamp};

use crate::time::{after, earliest};

/// How long a verdict holds when there is no telling what it did with the time.
const POLL: SignedDuration = SignedDuration::from_secs(10);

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
            self.expire(time);
        }
        time <= self.now
    }

    /// The time, for any use.
    pub fn read(&self) -> Timestamp {
        self.expire(after(self.now, POLL));
        self.now
    }

    /// The time, only to be compared with `other`.
    pub fn read_against(&self, other: Timestamp) -> Timestamp {
        // Just after it, since `>` is still false at that very time.
        self.has_passed(after(other, SignedDuration::from_nanos(1)));
        self.now
    }

    fn expire(&self, at: Timestamp) {
        self.recheck.set(earliest([self.recheck.get(), Some(at)]));
    }

    /// When what has been read since the last call may change, with no change to the object.
    pub fn take_recheck(&self) -> Option<Timestamp> {
        self.recheck.take()
    }
}
