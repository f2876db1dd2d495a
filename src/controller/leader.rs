//! What the tasks of one spell of leadership share.

use std::{cell::RefCell, rc::Rc};

use jiff::Timestamp;
use tokio::sync::Notify;

use super::{operator::Operator, state::State};

/// It starts from nothing, so it trusts only what it reads itself.
pub struct Leader {
    pub operator: Rc<Operator>,
    pub state: Rc<RefCell<State>>,
    pub rules_changed: Notify,
    pub rules_queued: Notify,
    pub events_queued: Notify,
    pub discovery_wanted: Notify,
    pub changed: Notify,
}

impl Leader {
    /// Changes the state, and has the loop look at the result.
    pub fn update<T>(&self, change: impl FnOnce(&mut State, Timestamp) -> T) -> T {
        self.changed.notify_one();
        change(&mut self.state.borrow_mut(), self.operator.now())
    }
}
