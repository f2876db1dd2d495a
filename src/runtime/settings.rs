//! What a live runtime is told at its start.

use std::{rc::Rc, time::Duration};

use jiff::{SignedDuration, Timestamp};

use crate::{engine, time::signed};

const MIN_READ_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub struct Settings {
    pub engine: engine::Settings,
    pub watch_timeout: Duration,

    /// What a job is charged if it is quicker than that.
    pub least_job_time: Duration,
    pub clock: Rc<dyn Fn() -> Timestamp>,
}

impl Settings {
    pub fn new(watch_timeout: Duration, blind_grace: Duration) -> Self {
        let engine = engine::Settings {
            patience: signed(watch_timeout.max(MIN_READ_TIMEOUT)),
            blind_grace: signed(blind_grace),
            cause_delay: SignedDuration::from_secs(1),
            // Each costs two small requests for every `--watch-timeout`.
            narrow_watches: 8,
            allowance: 4000,
            backlog_bytes: 8 << 20,
            ..Default::default()
        };
        let least_job_time = Duration::from_micros(1);
        Self { engine, watch_timeout, least_job_time, clock: Rc::new(Timestamp::now) }
    }

    /// How long a read may stay silent.
    pub fn read_timeout(&self) -> Duration {
        self.engine.patience.unsigned_abs()
    }
}
