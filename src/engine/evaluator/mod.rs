//! Runs the rules on an object, for each selection that holds it.
//!
//! Most rules are cheap, and run at once on the object in hand. Each tenant has a small allowance
//! of steps for that on every object. What needs more goes to a backlog, from which the caller
//! runs one verdict at a time, in whatever order is fair.

mod backlog;
mod circle;
mod edits;
mod provenance;
mod reader;
mod run;

use jiff::Timestamp;

use self::reader::Reader;
pub use self::{
    backlog::{Backlog, QueuedVerdict},
    circle::Awaited,
    edits::{Edits, Marks},
    provenance::{Provenance, Times},
    reader::{CauseSource, Question, Reading},
    run::Run,
};
use super::informers::Informer;
use crate::{
    expression::Budget,
    health::{JobLife, Type},
    object::Object,
    plan::Tenant,
};

/// Answers each question about an object, unless its tenant has used up the allowance. Also gives
/// how many verdicts, abnormal conditions and inventories could not be evaluated.
pub fn evaluate(
    (informer, object): (&Informer, &Object<'_>),
    questions: &[Question<'_>],
    allowance: usize,
    now: Timestamp,
) -> (Vec<Option<Reading>>, u64) {
    let (mut reader, mut budgets) =
        (Reader::new(informer, object, now), Vec::<(&Tenant, _)>::new());
    let mut readings = Vec::with_capacity(questions.len());
    for question @ &Question { tenant, .. } in questions {
        let at = budgets.iter().position(|(other, _)| *other == tenant).unwrap_or_else(|| {
            budgets.push((tenant, Budget::with_allowance(allowance)));
            budgets.len() - 1
        });
        readings.push(reader.read(question, &budgets[at].1));
    }
    (readings, reader.errors())
}

/// A Job that its TTL removes keeps its outcome, and so it is not Terminating on its way out.
pub fn is_removed_by_ttl(type_: &Type, object: &Object<'_>) -> bool {
    let deleted = type_.is_job().then(|| object.meta("deletionTimestamp").parse().ok());
    deleted
        .flatten()
        .is_some_and(|at| JobLife::of(type_, object).is_some_and(|life| life.has_expired(at)))
}
