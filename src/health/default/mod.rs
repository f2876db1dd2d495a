//! The default verdict: kstatus without its false greens, then the conventions that unknown
//! kinds commonly follow. It knows no project by name; projects belong in rules/.

mod built_in;
mod by_conditions;
mod by_counts;
mod by_fields;
mod claim;
mod deployment;
mod nested;
mod one_shot;
mod parts;
mod pod;
mod reported;
mod rollout;
mod suspension;
pub(super) mod vocabulary;

use jiff::Timestamp;
use serde_json::Value;

use self::reported::Reported;
pub use self::{nested::cause as nested_cause, one_shot::is_one_shot, suspension::suspended};
use super::{
    convention::Convention,
    kstatus, settled,
    subject::Subject,
    type_::Type,
    verdict::{DefaultVerdict, Finding},
};
use crate::{
    api::{RECONCILING, STALLED, Status},
    expression::Term,
    object::{
        Object,
        conditions::{self, Condition},
    },
};

type Reader = fn(&Reported<'_>) -> Option<Finding>;

/// Among equally bad findings the first explains the verdict.
const READERS: [(Convention, Reader); 8] = [
    (Convention::Conditions, by_conditions::top_level),
    (Convention::Phase, by_fields::phase),
    (Convention::ErrorField, by_fields::error),
    (Convention::ReadyFlag, by_fields::flag),
    (Convention::NestedConditions, by_conditions::nested),
    (Convention::Replicas, by_counts::replicas),
    (Convention::NestedGeneration, by_fields::generation),
    (Convention::OneShot, one_shot::unfinished),
];

pub fn subject<'a>(
    object: (&'a Type, &'a Object<'a>),
    expects_status: bool,
    now: Timestamp,
) -> Subject<'a> {
    Subject::new(object, expects_status, now, judge)
}

fn judge(subject: &Subject<'_>) -> DefaultVerdict {
    let status = match generic(subject) {
        Ok(status) => status,
        Err(decision) => return decision,
    };
    if let Some(decision) = built_in::judge(subject, status) {
        return decision;
    }
    let worst = findings(subject, status).into_iter().min_by_key(|decision| decision.0.status);
    worst.unwrap_or_else(|| silence(subject, status))
}

/// What each convention finds, where those decide.
pub fn terms(subject: &Subject<'_>) -> Vec<Term> {
    let status = generic(subject).ok().filter(|status| built_in::judge(subject, status).is_none());
    let term = |DefaultVerdict(finding, convention)| Term {
        field: "default",
        term: convention.name().into(),
        value: finding.status.to_string(),
        found: finding.message.into(),
        depth: 0,
    };
    status.into_iter().flat_map(|status| findings(subject, status)).map(term).collect()
}

fn findings(subject: &Subject<'_>, status: &Value) -> Vec<DefaultVerdict> {
    let own = subject.type_().aggregate_kind().and_then(|_| nested::without_availability(status));
    let (status, generation) = (own.as_ref().unwrap_or(status), subject.object().generation());
    let summary_holds = by_conditions::summary_holds(status);
    let report = Reported { subject, status, generation, summary_holds };
    READERS
        .iter()
        .filter_map(|(convention, read)| Some(DefaultVerdict(read(&report)?, *convention)))
        .collect()
}

/// The generic checks of kstatus, whatever the order of the conditions.
fn generic<'a>(subject: &Subject<'a>) -> Result<&'a Value, DefaultVerdict> {
    let decided = |finding| DefaultVerdict(finding, Convention::KStatus);
    if let Some(unsettled) = settled::unsettled(subject) {
        let stalled = settled::fresh_stall(subject.object());
        return Err(decided(
            stalled.map_or(unsettled, |stalled| Finding::quoting(stalled, Status::Failed)),
        ));
    }
    let status = subject.object().section("status").map_err(|e| decided(e.into()))?;
    if let Err(malformed) = kstatus::check_shape(status)
        && !by_conditions::is_readable(status)
    {
        return Err(decided(malformed));
    }
    let generation = subject.object().generation();
    let raised =
        |type_| conditions::list(status).find(|c: &Condition<'_>| c.type_ == type_ && c.is_true());
    let finding = match (raised(STALLED), raised(RECONCILING)) {
        (Some(stalled), _) if stalled.is_stale(generation) => Finding::stale(stalled, generation),
        (Some(stalled), _) => Finding::quoting(stalled, Status::Failed),
        (None, Some(reconciling)) => Finding::quoting(reconciling, Status::InProgress),
        (None, None) => return Ok(status),
    };
    Err(match subject.type_().aggregate_kind() {
        Some(_) => nested::verdict(subject.object(), finding),
        None => decided(finding),
    })
}

/// The verdict when no convention found anything to read.
fn silence(subject: &Subject<'_>, status: &Value) -> DefaultVerdict {
    let arrived = status.as_object().is_some_and(|fields| {
        let unobserved =
            |key: &str, value: &Value| key == "observedGeneration" && value.as_i64() < Some(1);
        fields.iter().any(|(key, value)| !by_fields::is_blank(value) && !unobserved(key, value))
    });
    if subject.expects_status() && !subject.type_().is_built_in() && !arrived {
        let message =
            "it has no status yet; if this kind never gets one, give it a rule with `use: Exists`";
        return DefaultVerdict(Finding::in_progress("NoStatus", message), Convention::NoStatus);
    }
    if let Some(finding) =
        by_conditions::unproven(status).filter(|_| !subject.type_().is_built_in())
    {
        return DefaultVerdict(finding, Convention::Conditions);
    }
    if let Some(finding) = by_fields::bare_reason(status) {
        return DefaultVerdict(finding, Convention::ErrorField);
    }
    DefaultVerdict(Finding::current("it exists and reports nothing wrong"), Convention::NoSignal)
}
