//! Finds a workload's cause among the Pods of its current revision.

use std::cmp::Reverse;

use jiff::{SignedDuration, Timestamp};
use serde_json::Value;

use super::{
    facts::{Facts, REVISION, RelatedKind, replica_failure},
    look_up::LookUp,
    pod::Pod,
    retries,
    streak::{Recalled, STAYS_UP},
    trouble::Trouble,
};
use crate::{
    api::{Cause, limits},
    health::Type,
    object::Object,
    text,
    time::{after, whole_second},
};

const GROUPS_SHOWN: usize = 3;

/// What is needed of a workload to find its Pods.
#[derive(Debug, PartialEq)]
pub struct Workload {
    uid: Box<str>,
    kind: Kind,
    /// How many Pods it should have at this moment.
    wanted: i64,
}

#[derive(Debug, PartialEq)]
enum Kind {
    Deployment { revision: u64, has_new_pods: bool, has_old_pods: bool },
    ReplicaSet { refusal: Option<Box<str>> },
    StatefulSet { revision: Box<str> },
    DaemonSet { template_generation: Option<u32> },
    Job { has_finished: bool },
}

pub struct FailFast<'a> {
    pub duration: SignedDuration,
    /// What an earlier leader knew of the Pod of this name.
    pub recalled: &'a dyn Fn(&str) -> Option<Recalled>,
    pub now: Timestamp,
}

pub struct Diagnosis {
    pub cause: Cause,
    /// Each kind of trouble, with how many Pods have it.
    pub summary: String,
    /// When `failFastSeconds` ends or ended, unless something changes.
    pub fails_at: Option<Timestamp>,
}

type Named<'a> = (&'a str, &'a Pod);

/// A Pod in trouble.
struct Case<'a> {
    name: &'a str,
    trouble: &'a Trouble,
    failing_since: Option<Timestamp>,
    fails_at: Option<Timestamp>,
}

impl Workload {
    /// Nothing for another kind, or while its status does not tell which revision is current.
    pub fn of(type_: &Type, object: &Object<'_>) -> Option<Self> {
        let section =
            |name| matches!(type_.group(), "apps" | "batch").then(|| object.section(name).ok())?;
        let (spec, status) = (section("spec")?, section("status")?);
        let count = |field: &str| status[field].as_i64().unwrap_or(0);
        let given = |field: &str| spec[field].as_i64();
        let replicas = given("replicas").unwrap_or(1);
        let (kind, wanted) = match type_.kind() {
            "Job" if spec["suspend"] == true => return None,
            "Job" => {
                let conditions = status["conditions"].as_array().into_iter().flatten();
                let is_end = |c: &Value| {
                    c["status"] == "True" && (c["type"] == "Failed" || c["type"] == "Complete")
                };
                let left = given("completions")
                    .map_or(i64::MAX, |all| all.saturating_sub(count("succeeded")));
                let has_finished = conditions.clone().any(is_end);
                (Kind::Job { has_finished }, given("parallelism").unwrap_or(1).min(left))
            }
            _ if object.generation().is_some_and(|now| now != count("observedGeneration")) => {
                return None;
            }
            "Deployment" => {
                // Under Recreate the revision is still the old one, until the old Pods have gone.
                let has_new_pods = count("updatedReplicas") > 0;
                let has_old_pods = count("replicas") > count("updatedReplicas");
                let revision = object.annotation(REVISION)?.parse().ok()?;
                (Kind::Deployment { revision, has_new_pods, has_old_pods }, replicas)
            }
            "ReplicaSet" => (Kind::ReplicaSet { refusal: replica_failure(object) }, replicas),
            "StatefulSet" => (
                Kind::StatefulSet { revision: status["updateRevision"].as_str()?.into() },
                replicas,
            ),
            "DaemonSet" => {
                let generation = object.annotation("deprecated.daemonset.template.generation");
                let template_generation = generation.and_then(|number| number.parse().ok());
                (Kind::DaemonSet { template_generation }, count("desiredNumberScheduled"))
            }
            _ => return None,
        };
        Some(Self { uid: object.meta("uid").into(), kind, wanted })
    }

    pub(super) fn finished_job(uid: &str) -> Self {
        Self { uid: uid.into(), kind: Kind::Job { has_finished: true }, wanted: 0 }
    }

    pub fn uid(&self) -> &str {
        &self.uid
    }

    /// Whether it is a Deployment with Pods of two revisions, so that it may just have been rolled back.
    pub fn has_old_pods(&self) -> bool {
        matches!(self.kind, Kind::Deployment { has_old_pods: true, .. })
    }

    pub fn diagnose(
        &self,
        (type_, name): (&Type, &str),
        look_up: &mut LookUp<'_>,
        fail_fast: Option<&FailFast<'_>>,
    ) -> Option<Diagnosis> {
        // A Deployment has no Pods of its own, but asking has them read beside its ReplicaSets.
        let mut pods = pods_of(look_up, &self.uid);
        let refusal;
        match &self.kind {
            Kind::Deployment { revision, has_new_pods, .. } => {
                let sets = look_up.owned(RelatedKind::ReplicaSet, &self.uid)?;
                let sets = sets.into_iter().filter_map(|(name, facts)| match facts {
                    Facts::ReplicaSet { uid, revision, refusal } => {
                        Some((revision, name, uid, refusal))
                    }
                    _ => None,
                });
                // A rollback renumbers the ReplicaSet a moment before the Deployment.
                let (_, name, uid, why) = sets.max().filter(|newest| newest.0 == revision)?;
                refusal = why.as_deref().map(|why| (RelatedKind::ReplicaSet.type_(), name, why));
                pods = has_new_pods.then(|| pods_of(look_up, uid)).flatten();
            }
            Kind::ReplicaSet { refusal: why } => {
                refusal = why.as_deref().map(|why| (type_.clone(), name, why))
            }
            _ => {
                let why = pods.as_ref().and_then(|pods| self.refusal_in_events(pods, look_up));
                refusal = why.map(|why| (type_.clone(), name, why));
            }
        }
        let refusal = refusal.map(|(type_, name, why)| {
            look_up.cause(&type_, name, Cause::FAILED_CREATE, why.into())
        });

        let (current, others) = self.by_revision(pods.unwrap_or_default());
        let (mut cases, mut age) = (self.cases(&current, fail_fast), "");
        if self.has_old_pods() || !others.is_empty() {
            age = "new ";
        }
        // Pods are replaced in turn, so a broken one of an earlier revision can hold up the rest.
        if refusal.is_none()
            && current.iter().all(|(_, pod)| pod.is_ready || pod.end.is_some())
            && !others.is_empty()
        {
            let is_known = matches!(self.kind, Kind::StatefulSet { .. }) || !current.is_empty();
            (cases, age) = (self.cases(&others, None), if is_known { "old " } else { "" });
        }
        summarise(cases, age, refusal, look_up)
    }

    /// The Pods of the current revision, and the others.
    fn by_revision<'a>(&'a self, pods: Vec<Named<'a>>) -> (Vec<Named<'a>>, Vec<Named<'a>>) {
        let revision = match &self.kind {
            Kind::StatefulSet { revision } => Some(&**revision),
            // After a rollback, Pods from an earlier generation have the current template too.
            Kind::DaemonSet { template_generation } => (pods.iter().map(|(_, pod)| *pod))
                .find(|pod| pod.template_generation() == *template_generation)
                .map(Pod::revision),
            _ => return (pods, Vec::new()),
        };
        pods.into_iter().partition(|(_, pod)| Some(pod.revision()) == revision)
    }

    /// Why Pods are missing, unless one has been made since.
    fn refusal_in_events<'a>(
        &self,
        pods: &[Named<'_>],
        look_up: &mut LookUp<'a>,
    ) -> Option<&'a str> {
        let is_short = match self.kind {
            Kind::Job { has_finished: true } => pods.is_empty() && self.wanted > 0,
            _ => {
                let current = self.by_revision(pods.to_vec()).0;
                (current.iter().filter(|(_, pod)| pod.end.is_none()).count() as i64) < self.wanted
            }
        };
        let events = is_short.then(|| look_up.owned(RelatedKind::Event, &self.uid))??;
        let refusals = events.into_iter().filter_map(|(_, facts)| match facts {
            Facts::Event { at, refusal } => Some((*at, &**refusal)),
            _ => None,
        });
        let (at, why) = refusals.max()?;
        pods.iter().all(|(_, pod)| pod.created <= at).then_some(why)
    }

    fn cases<'a>(&self, pods: &[Named<'a>], fail_fast: Option<&FailFast<'_>>) -> Vec<Case<'a>> {
        let successes =
            pods.iter().filter_map(|(_, pod)| pod.end.as_ref()).filter(|end| end.has_succeeded);
        let last_success = successes.map(|end| end.at).max();
        let is_live = |pod: &Pod| pod.end.as_ref().is_none_or(|end| Some(end.at) >= last_success);
        let pods = Vec::from_iter(pods.iter().copied().filter(|(_, pod)| is_live(pod)));
        let is_any_ready = pods.iter().any(|(_, pod)| pod.is_ready);
        let retries = fail_fast.and_then(|FailFast { duration, now, .. }| {
            retries::span(pods.iter().map(|(_, pod)| *pod), STAYS_UP.min(*duration), *now)
        });
        let case = |&(name, pod): &Named<'a>| {
            let trouble = pod.trouble.as_deref()?;
            let timed = fail_fast.filter(|_| trouble.stage.is_failure()).and_then(|fail_fast| {
                let Some(streak) = &pod.streak else { return Some((retries?, fail_fast.duration)) };
                let recalled =
                    (fail_fast.recalled)(name).filter(|known| known.since >= pod.created);
                let since = streak.since(fail_fast.duration.min(STAYS_UP), recalled);
                Some(((since, streak.until()), fail_fast.duration))
            });
            let fails_at = timed.and_then(|((since, until), duration)| {
                Some(after(since, duration)).filter(|end| *end <= until && !is_any_ready)
            });
            let failing_since = timed.map(|((since, _), _)| since);
            Some(Case { name, trouble, failing_since, fails_at })
        };
        pods.iter().filter_map(case).collect()
    }
}

fn pods_of<'a>(look_up: &mut LookUp<'a>, uid: &str) -> Option<Vec<Named<'a>>> {
    let owned = look_up.owned(RelatedKind::Pod, uid)?.into_iter();
    let mut pods = Vec::from_iter(owned.filter_map(|(name, facts)| Some((name, facts.pod()?))));
    pods.sort_by_key(|(_, pod)| pod.created);
    Some(pods)
}

fn summarise(
    mut cases: Vec<Case<'_>>,
    age: &str,
    refusal: Option<Cause>,
    look_up: &LookUp<'_>,
) -> Option<Diagnosis> {
    if refusal.is_some() || cases.iter().any(|case| !case.trouble.stage.is_routine()) {
        cases.retain(|case| !case.trouble.stage.is_routine());
    }
    // The Pod that has failed longest is the cause, so that the status keeps its clock.
    cases.sort_by_key(|case| (Reverse(case.failing_since.map(Reverse)), case.trouble.stage));
    let mut groups: Vec<(&Trouble, usize)> = Vec::new();
    for Case { trouble, .. } in &cases {
        match groups.iter().position(|(first, _)| first.what == trouble.what) {
            Some(at) => groups[at].1 += 1,
            None if groups.len() < GROUPS_SHOWN => groups.push((trouble, 1)),
            None => {}
        }
    }
    let describe = |(trouble, count): (&Trouble, usize)| {
        format!("{count} {age}Pod{}: {}", if count == 1 { "" } else { "s" }, trouble.words())
    };
    let refused = refusal.iter().map(|cause| format!("it cannot create Pods: {}", cause.message));
    let summary = Vec::from_iter(groups.into_iter().map(describe).chain(refused)).join("; ");
    let of_pod = cases.first().map(|Case { name, trouble, failing_since, .. }| {
        let words = text::line(&trouble.words(), limits::MEMBER_MESSAGE_BYTES);
        let cause = look_up.cause(&RelatedKind::Pod.type_(), name, &trouble.reason, words);
        Cause { failing_since: failing_since.map(whole_second), ..cause }
    });
    let fails_at = cases.iter().filter_map(|case| case.fails_at).min();
    Some(Diagnosis { cause: of_pod.or(refusal)?, summary, fails_at })
}
