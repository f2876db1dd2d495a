//! Object to verdict: kstatus, the default, rules and the rule library.
//!
//! A [`Rulebook`] holds the rules that all aggregates share. Asked about a [`Type`], it gives a
//! [`Judge`], which turns each object of that type into a [`Verdict`].

mod convention;
mod crash;
mod default;
mod edit;
pub mod flux;
mod inventory;
mod job;
mod judge;
mod kstatus;
pub mod library;
mod mistakes;
mod pod_spec;
pub mod release;
mod roots;
mod rule;
mod rulebook;
mod ruleset;
mod serving;
mod settled;
mod sign;
mod subject;
mod target;
mod type_;
mod verdict;

pub use self::{
    convention::Convention,
    crash::{Ending, LONG_RUN, REPEAT_WITHIN, Run, SHORTEST_RUN},
    default::{is_one_shot, nested_cause, subject},
    edit::edited_at,
    inventory::{ABOUT_TO_CHANGE, Inventory, Item, Lister},
    job::JobLife,
    judge::{Explain, Judge},
    mistakes::Mistake,
    pod_spec::PodSpec,
    rulebook::{Rulebook, SharedRules},
    ruleset::{RuleCache, RuleSet},
    serving::Runs,
    settled::finalizers,
    sign::{PodCounts, Serving, Sign, Standing, few},
    subject::Subject,
    type_::{Type, holds_credentials},
    verdict::{Abnormal, Basis, Behind, Finding, Verdict},
};
