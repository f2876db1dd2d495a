//! Bounds how many peers are served at once. A newcomer is never turned away, or stalled readers
//! could keep the probes out: whoever has been idle longest gives way.

use std::{
    cell::{Cell, RefCell},
    rc::{Rc, Weak},
    time::Instant,
};

use tokio::sync::Notify;

/// It is free again once dropped.
pub struct Seat {
    active: Cell<Instant>,
    close: Rc<Notify>,
}

impl Seat {
    pub fn touch(&self) {
        self.active.set(Instant::now());
    }
}

pub struct Seats {
    size: usize,
    taken: RefCell<Vec<Weak<Seat>>>,
}

impl Seats {
    pub fn new(size: usize) -> Self {
        Self { size, taken: RefCell::default() }
    }

    /// `close` is rung if the seat is lost.
    pub fn take(&self, close: &Rc<Notify>) -> Rc<Seat> {
        let mut taken = self.taken.borrow_mut();
        taken.retain(|seat| seat.strong_count() > 0);
        if taken.len() >= self.size {
            let seats =
                taken.iter().enumerate().filter_map(|(at, seat)| Some((at, seat.upgrade()?)));
            if let Some((at, idlest)) = seats.min_by_key(|(_, seat)| seat.active.get()) {
                idlest.close.notify_one();
                taken.remove(at);
            }
        }
        let seat = Rc::new(Seat { active: Cell::new(Instant::now()), close: close.clone() });
        taken.push(Rc::downgrade(&seat));
        seat
    }
}
