//! Keeps one long stretch of work from holding up the other tasks.

use std::time::Duration;

use tokio::time::Instant;

/// Other tasks get to run after this much work.
pub const TIME_SLICE: Duration = Duration::from_millis(5);

pub(super) struct TimeSlice(Instant);

impl TimeSlice {
    pub fn start() -> Self {
        Self(Instant::now())
    }

    pub async fn share(&mut self) {
        if self.0.elapsed() > TIME_SLICE {
            tokio::task::yield_now().await;
            self.0 = Instant::now();
        }
    }
}
