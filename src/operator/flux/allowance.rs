//! How often Flux may be disturbed.

use jiff::{SignedDuration, Timestamp};

use crate::time::after;

/// A run can itself make its aggregate fail or recover. Any loop of that sort uses these up,
/// unless it is slower than `PAUSE`, and then ends because what is over the limit is dropped.
const USES: u8 = 20;
const PAUSE: SignedDuration = SignedDuration::from_hours(1);

/// A number of uses, which a pause restores.
#[derive(Clone, Copy, Default)]
pub struct Allowance {
    used: u8,
    last_used: Timestamp,
}

impl Allowance {
    pub fn is_whole(&self, now: Timestamp) -> bool {
        self.used == 0 || now >= after(self.last_used, PAUSE)
    }

    pub fn was_used_within(&self, span: SignedDuration, now: Timestamp) -> bool {
        !self.is_whole(now) && now < after(self.last_used, span)
    }

    /// Tells whether there was a use left.
    pub fn take(&mut self, now: Timestamp) -> bool {
        let used = if self.is_whole(now) { 0 } else { self.used };
        if used < USES {
            *self = Self { used: used + 1, last_used: now };
        }
        used < USES
    }
}
