//! What outlives a spell of leadership.

use std::{
    cell::{Cell, RefCell},
    rc::{Rc, Weak},
};

use jiff::Timestamp;

use super::{settings::Settings, state::State, stats::Stats};
use crate::cluster::{Client, Leadership};

pub struct Operator {
    pub settings: Settings,
    pub stats: Stats,
    pub(super) client: Client,
    pub(super) leadership: Leadership,
    /// Gone while it does not lead.
    pub(super) state: RefCell<Weak<RefCell<State>>>,
    pub(super) reaches_lease: Cell<bool>,
}

impl Operator {
    pub fn new(client: Client, settings: Settings) -> Result<Rc<Self>, prometheus::Error> {
        let (leadership, state, reaches_lease) = Default::default();
        Ok(Rc::new(Self {
            settings,
            stats: Stats::new()?,
            client,
            leadership,
            state,
            reaches_lease,
        }))
    }

    /// Looks at the state, if this process leads.
    pub fn inspect<T>(&self, look: impl FnOnce(&State) -> T) -> Option<T> {
        let state = self.state.borrow().upgrade().filter(|_| self.leadership.is_valid())?;
        Some(look(&state.borrow()))
    }

    /// A leader is ready when it sees the aggregates, and a standby when it can read the Lease.
    pub fn is_ready(&self) -> bool {
        self.inspect(State::sees_aggregates).unwrap_or(self.reaches_lease.get())
    }

    pub fn now(&self) -> Timestamp {
        (self.settings.clock)()
    }
}
