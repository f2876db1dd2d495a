//! An object as the checks see it.

use std::cell::{Cell, OnceCell};

use jiff::Timestamp;

use super::{convention::DefaultVerdict, type_::Type};
use crate::{expression::Clock, object::Object};

/// An object with what the checks need to know about it.
pub struct Subject<'a> {
    pub(super) type_: &'a Type,
    pub(super) object: &'a Object<'a>,
    /// Whether a controller is expected to write a status.
    pub(super) expects_status: bool,
    pub(super) clock: Clock,
    /// What `wasCurrent()` says. It can differ between the selections that hold the object.
    pub(super) was_current: Cell<bool>,
    /// Whether the rule at work has `ignoreObservedGeneration`.
    pub(super) ignores_generation: Cell<bool>,
    /// Without that, and with it.
    pub(super) default: [OnceCell<DefaultVerdict>; 2],
}

impl<'a> Subject<'a> {
    pub fn new(
        type_: &'a Type,
        object: &'a Object<'a>,
        expects_status: bool,
        now: Timestamp,
    ) -> Self {
        let (was_current, default) = (Cell::new(true), Default::default());
        let (clock, ignores_generation) = (Clock::at(now), Cell::new(false));
        Self { type_, object, expects_status, clock, was_current, ignores_generation, default }
    }

    pub fn set_was_current(&self, was_current: bool) {
        self.was_current.set(was_current);
    }

    /// When the verdict just made must be made again, because it depends on the time.
    pub fn take_recheck(&self) -> Option<Timestamp> {
        self.clock.take_recheck()
    }
}
