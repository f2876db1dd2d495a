//! What the operator is told at its start.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};

use super::inquiry::Inquiry;
use crate::{index, judging, time::signed};

const MIN_READ_TIMEOUT: Duration = Duration::from_secs(5);
const CAUSE_DELAY: SignedDuration = SignedDuration::from_secs(1);
/// Each costs two small requests for every `--watch-timeout`.
const NARROW_WATCHES: usize = 8;

pub struct Settings {
    /// Served in place of the cluster's aggregates. Nothing is then written to the cluster.
    pub inquiry: Option<Inquiry>,
    /// Empty for the whole cluster.
    pub namespaces: Vec<String>,
    /// Which aggregates belong to this shard.
    pub label_selector: String,
    pub watch_timeout: Duration,
    pub blind_grace: Duration,
    /// The namespace and name of the Lease, when there is an election.
    pub lease: Option<(String, String)>,
    /// Whether to wake the Flux object that applied an aggregate when that fails or recovers.
    pub wake_flux: bool,
    /// The keys of the labels to export.
    pub metric_labels: Vec<String>,
    pub index_limits: index::Limits,
    pub judging_limits: judging::Limits,
    /// What a job is charged if it is quicker than that.
    pub least_job_time: Duration,
    pub clock: Box<dyn Fn() -> Timestamp>,
}

impl Settings {
    /// For the whole cluster, with no election.
    pub fn new(watch_timeout: Duration, blind_grace: Duration) -> Self {
        let patience = signed(watch_timeout.max(MIN_READ_TIMEOUT));
        Self {
            inquiry: None,
            namespaces: Vec::new(),
            label_selector: String::new(),
            watch_timeout,
            blind_grace,
            lease: None,
            wake_flux: false,
            metric_labels: Vec::new(),
            index_limits: index::Limits {
                patience,
                cause_delay: CAUSE_DELAY,
                narrow_watches: NARROW_WATCHES,
                ..Default::default()
            },
            judging_limits: Default::default(),
            least_job_time: Duration::from_micros(1),
            clock: Box::new(Timestamp::now),
        }
    }

    /// How long a read may stay silent.
    pub fn read_timeout(&self) -> Duration {
        self.index_limits.patience.unsigned_abs()
    }
}
