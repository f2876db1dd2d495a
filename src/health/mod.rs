//! Object to verdict: kstatus, the default, rules and the rule library.
//!
//! A [`Rulebook`] holds the rules that all aggregates share. Asked about a [`Type`], it gives a
//! [`Judge`], which turns each object of that type into a [`Verdict`].

mod convention;
mod default;
mod inventory;
mod job;
mod judge;
mod kstatus;
pub mod library;
mod mistakes;
mod roots;
mod rule;
mod rulebook;
mod ruleset;
mod serving;
mod settled;
mod subject;
mod target;
mod type_;
mod verdict;

pub use self::{
    convention::Convention,
    default::{nested_cause, subject},
    inventory::{Inventory, Item, Lister},
    job::JobLife,
    judge::{Explain, Judge},
    mistakes::Mistake,
    rulebook::{Rulebook, SharedRules},
    ruleset::{RuleCache, RuleSet},
    serving::Runs,
    subject::Subject,
    type_::Type,
    verdict::{Abnormal, Basis, Finding, Serving, Verdict},
};
