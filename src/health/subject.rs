//! An object as the checks see it.

use std::cell::{Cell, OnceCell};

use fieldwork::Fieldwork;
use jiff::Timestamp;

use super::{type_::Type, verdict::DefaultVerdict};
use crate::{
    api::Status,
    expression::{Clock, Input},
    object::Object,
};

/// An object with what the checks need to know about it.
#[derive(Fieldwork)]
pub struct Subject<'a> {
    #[field(get(copy))]
    type_: &'a Type,
    #[field(get(copy))]
    object: &'a Object<'a>,
    /// Whether a controller is expected to write a status.
    #[field(get)]
    expects_status: bool,
    #[field(get)]
    clock: Clock,
    /// What `wasCurrent()` says. It can differ between the selections that hold the object.
    was_current: Cell<bool>,
    /// Whether the rule at work has `ignoreObservedGeneration`.
    ignores_generation: Cell<bool>,
    /// The default verdict without that and with it, and what makes it.
    defaults: [OnceCell<DefaultVerdict>; 2],
    judge: fn(&Subject<'_>) -> DefaultVerdict,
}

impl<'a> Subject<'a> {
    pub(super) fn new(
        (type_, object): (&'a Type, &'a Object<'a>),
        expects_status: bool,
        now: Timestamp,
        judge: fn(&Subject<'_>) -> DefaultVerdict,
    ) -> Self {
        let (clock, was_current) = (Clock::at(now), Cell::new(true));
        let (ignores_generation, defaults) = Default::default();
        Self {
            type_,
            object,
            expects_status,
            clock,
            was_current,
            ignores_generation,
            defaults,
            judge,
        }
    }

    pub fn set_was_current(&self, was_current: bool) {
        self.was_current.set(was_current);
    }

    pub fn ignores_generation(&self) -> bool {
        self.ignores_generation.get()
    }

    /// Other judges and the inventory share the subject, so the setting lasts only for `work`.
    pub fn ignoring_generation<T>(&self, ignores: bool, work: impl FnOnce() -> T) -> T {
        self.ignores_generation.set(ignores);
        let outcome = work();
        self.ignores_generation.set(false);
        outcome
    }

    pub fn default(&self) -> &DefaultVerdict {
        self.defaults[usize::from(self.ignores_generation())].get_or_init(|| (self.judge)(self))
    }
}

impl Input for Subject<'_> {
    fn object(&self) -> &Object<'_> {
        self.object
    }

    fn clock(&self) -> &Clock {
        &self.clock
    }

    fn default_status(&self) -> Status {
        self.default().0.status
    }

    fn was_current(&self) -> bool {
        self.was_current.get()
    }
}
