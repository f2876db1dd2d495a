//! Object to verdict: kstatus, the default, CEL, JSONPath and the rule library.
//!
//! A [`Rulebook`] holds the rules that all aggregates share. Asked about a [`Type`], it gives a
//! [`Judge`], which turns each [`Object`] of that type into a [`Verdict`].

mod budget;
mod cel;
mod clock;
mod conditions;
mod default;
mod inventory;
mod job;
mod jsonpath;
mod judge;
mod kstatus;
pub mod library;
mod mistakes;
mod rule;
mod rulebook;
mod ruleset;
mod serving;
mod target;
mod term;
mod type_;
mod verdict;
mod witness;

use std::cell::{Cell, OnceCell};

use jiff::Timestamp;

use self::clock::Clock;
use crate::object::Object;

pub use budget::Budget;
pub use default::nested_cause;
pub use inventory::{Inventory, Item, Lister};
pub use job::JobLife;
pub use judge::{Explain, Judge};
pub use mistakes::Mistake;
pub use rulebook::{Rulebook, SharedRules};
pub use ruleset::{RuleCache, RuleSet};
pub use serving::{Runs, Serving};
pub use term::Term;
pub use type_::Type;
pub use verdict::{Abnormal, Finding, Verdict};
pub use witness::{Attests, Reliance, Witness};

/// An object with what the checks need to know about it.
pub struct Subject<'a> {
    type_: &'a Type,
    object: &'a Object<'a>,
    /// Whether a controller is expected to write a status.
    expects_status: bool,
    clock: Clock,
    /// What `wasCurrent()` says. It can differ between the selections that hold the object.
    was_current: Cell<bool>,
    /// Whether the rule at work has `ignoreObservedGeneration`.
    ignores_generation: Cell<bool>,
    /// Without that, and with it.
    default: [OnceCell<default::DefaultVerdict>; 2],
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

    fn default(&self) -> &default::DefaultVerdict {
        self.default[usize::from(self.ignores_generation.get())]
            .get_or_init(|| default::judge(self))
    }
}
