//! An aggregate as the member of another.

use serde_json::Value;

use crate::{
    api::{
        AVAILABLE, AggregateKind, AggregateStatus, Cause, Member, RESOURCES_DEGRADED, Reason,
        Status,
    },
    health::{
        convention::Convention,
        verdict::{DefaultVerdict, Finding},
    },
    object::{Object, conditions},
    text,
};

fn name_of(member: &Member) -> String {
    text::object(&member.kind, &member.namespace, &member.name)
}

/// The worst member in its way, unless the trouble is its own.
fn blocker(status: &AggregateStatus) -> Option<&Member> {
    status
        .ready()
        .filter(|ready| !ready.has_reason(&[Reason::NestingTooDeep, Reason::Stabilizing]))?;
    status.not_ready.iter().find(|member| !member.tolerated)
}

/// Quotes the deepest cause. It is passed up unchanged, so it cannot grow in a cycle.
pub fn verdict(object: &Object<'_>, own: Finding) -> DefaultVerdict {
    let status: AggregateStatus = object.decode("status").unwrap_or_default();
    let Some(ready) = status.ready() else { return DefaultVerdict(own, Convention::KStatus) };
    let is_passed_up = |member: &Member| {
        AggregateKind::of(&member.api_version, &member.kind).is_some()
            && member.status != Status::NotFound
    };
    let message = match blocker(&status) {
        None => ready.message.clone(),
        Some(member) if is_passed_up(member) => member.message.clone(),
        Some(member) => format!("{}: {}", name_of(member), member.message),
    };
    let finding = Finding::new(own.status, ready.reason.clone(), message);
    DefaultVerdict(finding, Convention::NestedAggregate)
}

/// Its status less what says that it is down or degraded, which must not keep its parent from being Ready.
pub fn without_availability(status: &Value) -> Option<Value> {
    let is_bad_news = |c: &Value| {
        (c["type"] == AVAILABLE && c["status"] != "True") || c["reason"] == RESOURCES_DEGRADED
    };
    let is_well = !conditions::items(&status["conditions"]).iter().any(is_bad_news);
    (!is_well || !status["history"].is_null()).then_some(())?;
    let mut status = status.clone();
    status["conditions"].as_array_mut()?.retain(|c| !is_bad_news(c));
    let told = ["down", "degraded", "history"];
    status.as_object_mut()?.retain(|key, _| !told.contains(&&**key));
    Some(status)
}

pub fn cause(aggregate: &Object<'_>) -> Option<Cause> {
    let status: AggregateStatus = aggregate.decode("status")?;
    let is_fresh = aggregate.generation().is_none_or(|now| now == status.observed_generation);
    blocker(&status).filter(|_| is_fresh).cloned().map(Member::into_cause)
}
