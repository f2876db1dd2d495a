//! Reads from a resource whether it serves.

mod cron_job;
mod reported;
mod workload;

pub use self::cron_job::Runs;
use super::{
    default::is_one_shot,
    sign::{Serving, Sign},
    subject::Subject,
    verdict::Finding,
};
use crate::{
    api::{
        AVAILABLE, Availability, CRITICAL_ANNOTATION, ConditionStatus, DEGRADED, GROUP, READY,
        RESOURCES_DEGRADED, Status,
    },
    object::conditions,
};

/// What the rules have made of a resource.
pub struct Judged<'a> {
    pub finding: &'a Finding,
    /// Whether a rule has given that, in place of the default.
    pub is_ruled: bool,
    pub is_suspended: bool,
    /// What its rule's `available` says, and whether it would be Current but for its generation.
    pub available: &'a dyn Fn() -> Option<Sign>,
    pub is_only_stale: &'a dyn Fn() -> bool,
}

/// Also gives the words for a Current resource that is not well.
pub fn read(subject: &Subject<'_>, judged: &Judged<'_>) -> (Serving, Option<Finding>) {
    let object = subject.object();
    // Few objects have it, and to decode the annotations of all would cost more than their verdicts.
    let is_critical = (object.meta_raw("annotations"))
        .filter(|json| json.contains(GROUP) && !subject.type_().is_secret())
        .and_then(|_| object.annotation(CRITICAL_ANNOTATION)?.parse().ok());
    let (mut serving, mut words) = match judged.finding.status {
        Status::Current => of_current(subject),
        Status::InProgress | Status::Failed => (of_unready(subject, judged), None),
        Status::Unknown if subject.type_().aggregate_kind().is_some() => {
            (of_unready(subject, judged), None)
        }
        status => (Sign::from(status).into(), None),
    };
    if is_critical == Some(true) && workload::is_scaled_to_zero(subject) {
        serving.sign = Sign::Down;
        words = Some(Finding::new(Status::Current, "ScaledToZero", "it is scaled to zero"));
    }
    let words = words.filter(|_| judged.finding.status == Status::Current);
    (Serving { is_critical, ..serving }, words)
}

fn of_current(subject: &Subject<'_>) -> (Serving, Option<Finding>) {
    let found = match subject.type_().is_cron_job() {
        true => cron_job::trouble(subject),
        false => of_aggregate(subject).filter(|(sign, _)| *sign != Sign::Serves),
    };
    match found {
        Some((sign, words)) => (sign.into(), Some(words)),
        None if is_one_shot(subject.type_(), subject.object()) => (Sign::Idle.into(), None),
        None => {
            // A rule may call a workload Current with no Pod.
            let counted = workload::read(subject).filter(|found| found.serves());
            (counted.unwrap_or(Sign::Serves.into()), None)
        }
    }
}

fn of_unready(subject: &Subject<'_>, judged: &Judged<'_>) -> Serving {
    let (type_, has_failed) = (subject.type_(), judged.finding.status == Status::Failed);
    if type_.aggregate_kind().is_some() {
        return of_aggregate(subject).map_or(Sign::Changing, |(sign, _)| sign).into();
    }
    let runs_once = is_one_shot(type_, subject.object());
    let told = match (judged.available)() {
        Some(Sign::Stopped) | None if runs_once && has_failed => Some(Sign::Failed),
        Some(Sign::Stopped) if runs_once => Some(Sign::Changing),
        Some(Sign::Serves) | None if runs_once => Some(Sign::Idle),
        Some(Sign::Stopped) if (judged.is_only_stale)() => Some(Sign::Serves),
        told => told,
    };
    let of_workload = workload::read(subject);
    let sign = match told {
        Some(sign) => sign,
        None if let Some(counted) = of_workload => return counted,
        None if let Some(sign) = of_built_in(subject, has_failed) => sign,
        None if (judged.is_only_stale)() => Sign::Serves,
        None => reported::sign(subject, judged.finding, (judged.is_ruled, judged.is_suspended)),
    };
    let has_served = match of_workload {
        Some(counted) => counted.has_served,
        None => sign == Sign::Stopped && reported::has_served(subject),
    };
    Serving { has_served, ..sign.into() }
}

fn of_built_in(subject: &Subject<'_>, has_failed: bool) -> Option<Sign> {
    let (object, status) = (subject.object(), subject.object().section("status").ok()?);
    Some(match subject.type_().group_kind() {
        ("", "Pod") => {
            let is_replica = object.controller().is_some_and(|owner| &*owner.kind != "Job");
            let is_ready = conditions::list(status).any(|c| c.type_ == READY && c.is_true());
            match has_failed {
                true if !is_replica => Sign::Failed,
                false if is_ready => Sign::Serves,
                _ => Sign::Unready { is_replica },
            }
        }
        ("", "PersistentVolumeClaim") if status["phase"] == "Bound" => Sign::Serves,
        ("", "PersistentVolumeClaim" | "Service") | ("networking.k8s.io", "Ingress") => {
            Sign::Stopped
        }
        // These only follow workloads, which serve without them.
        ("autoscaling" | "policy", _) => Sign::Serves,
        _ => return None,
    })
}

/// It counts even if it is of the last generation, since a new spec stops no Pod.
fn of_aggregate(subject: &Subject<'_>) -> Option<(Sign, Finding)> {
    subject.type_().aggregate_kind()?;
    let all = conditions::list(subject.object().section("status").ok()?);
    let available = all.clone().find(|c| c.type_ == AVAILABLE)?;
    let degraded = all.clone().find(|c| c.type_ == DEGRADED && c.reason == RESOURCES_DEGRADED);
    let holds = if available.is_true() { ConditionStatus::True } else { ConditionStatus::False };
    let (sign, told) = match Availability::of(holds, available.reason) {
        Some(Availability::Available) => {
            degraded.map_or((Sign::Serves, available), |degraded| (Sign::Impaired, degraded))
        }
        Some(Availability::Lost) => (Sign::Down, available),
        Some(_) => (Sign::NotYet, available),
        // A rule's abnormal condition may have the same name.
        None if available.is_true() => return None,
        None => (Sign::Unknown, available),
    };
    Some((sign, Finding::new(Status::Current, told.reason.to_owned(), told.message.to_owned())))
}
