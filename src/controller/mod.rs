//! The tasks that join the cluster to the index, the judging and the roll-up.
//!
//! All run on one thread and share one [`State`], which none holds across an await. Watches
//! change it and wake the leader's loop, which runs the queued work in fair turns and starts
//! watches, seeds and writes. Losing the Lease drops them all.

mod admission;
mod aggregates;
mod children;
mod discovery;
mod events;
mod flux;
mod inquiry;
mod labels;
mod leader;
mod planning;
mod queue;
mod review;
mod rules;
mod seeds;
mod state;
mod stats;
mod survey;
mod trouble;
mod write;
mod writer;

use std::{
    cell::{Cell, RefCell},
    convert::Infallible,
    rc::{Rc, Weak},
    time::Duration,
};

use jiff::{SignedDuration, Timestamp};

use self::leader::Leader;
pub use self::{
    inquiry::Inquiry,
    state::{Exported, State},
    stats::Stats,
    survey::Survey,
};
use crate::{
    cluster::{Client, Election, Leadership},
    index, judging,
    time::signed,
};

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

pub struct Operator {
    pub settings: Settings,
    pub stats: Stats,
    client: Client,
    leadership: Leadership,
    leader: RefCell<Weak<Leader>>,
    reaches_lease: Cell<bool>,
}

impl Operator {
    pub fn new(client: Client, settings: Settings) -> Result<Rc<Self>, prometheus::Error> {
        let (leadership, leader, reaches_lease) = Default::default();
        Ok(Rc::new(Self {
            settings,
            stats: Stats::new()?,
            client,
            leadership,
            leader,
            reaches_lease,
        }))
    }

    /// Works until `stop` resolves, then hands the Lease over.
    pub async fn run(self: &Rc<Self>, stop: impl Future<Output = ()>) {
        let mut election = (self.settings.lease.as_ref()).map(|(namespace, name)| {
            Election::new(&self.client, &self.leadership, namespace, name)
        });
        let work = async {
            let Some(election) = &mut election else { return self.lead().await };
            loop {
                election.acquire(|reached| self.reaches_lease.set(reached)).await;
                tokio::select! {
                    biased;
                    () = election.hold() => {}
                    never = self.lead() => break never,
                }
            }
        };
        tokio::select! {
            biased;
            () = stop => {}
            never = work => match never {},
        }
        if let Some(election) = &mut election {
            election.release().await;
        }
    }

    /// Looks at the state, if this process leads.
    pub fn inspect<T>(&self, look: impl FnOnce(&State) -> T) -> Option<T> {
        let leader = self.leader.borrow().upgrade().filter(|_| self.leadership.is_valid())?;
        Some(look(&leader.state.borrow()))
    }

    /// A leader is ready when it sees the aggregates, and a standby when it can read the Lease.
    pub fn is_ready(&self) -> bool {
        self.inspect(State::sees_aggregates).unwrap_or(self.reaches_lease.get())
    }

    pub fn now(&self) -> Timestamp {
        (self.settings.clock)()
    }

    async fn lead(self: &Rc<Self>) -> Infallible {
        loop {
            Leader::run(self).await;
        }
    }
}
