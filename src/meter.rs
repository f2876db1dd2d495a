//! Counts how much of something is held, by charges that end when they are dropped.

use std::{cell::Cell, rc::Rc};

/// Clones share one count.
#[derive(Clone, Debug, Default)]
pub struct Meter(Rc<Cell<usize>>);

impl Meter {
    pub fn used(&self) -> usize {
        self.0.get()
    }

    pub fn charge(&self, amount: usize) -> Charge {
        self.0.set(self.0.get() + amount);
        Charge { meter: self.clone(), amount }
    }
}

#[derive(Debug)]
pub struct Charge {
    meter: Meter,
    amount: usize,
}

impl Charge {
    pub fn amount(&self) -> usize {
        self.amount
    }

    /// Of all the charges on its meter.
    pub fn total(&self) -> usize {
        self.meter.used()
    }

    pub fn set(&mut self, amount: usize) {
        self.meter.0.set(self.meter.used() - self.amount + amount);
        self.amount = amount;
    }
}

impl Drop for Charge {
    fn drop(&mut self) {
        self.set(0);
    }
}
