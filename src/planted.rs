//! Faults that a test can switch on, to show that the simulation finds them. Only tests have this.

use std::cell::Cell;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    TimerEndsWithNoRead,
    SeenIsNotRecalled,
    UnseenKindIsSkipped,
    FailedJobIsForgotten,
    DeletedEndpointsCount,
    UnknownCountsAsDown,
    RestartEndsCrashLoop,
    ServedIsNotRecalled,
    NewMemberCountsAsDown,
}

thread_local!(static PLANTED: Cell<Option<Fault>> = const { Cell::new(None) });

/// For the rest of this thread.
pub fn plant(fault: Fault) {
    PLANTED.set(Some(fault));
}

pub fn has(fault: Fault) -> bool {
    PLANTED.get() == Some(fault)
}
