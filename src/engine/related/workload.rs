//! Finds a workload's Pods, and its cause among those of its current revision.

use jiff::{SignedDuration, Timestamp};
use serde_json::Value;

use super::{
    case::Case,
    diagnosis::{Diagnosis, Timed},
    event::Sign,
    facts::{RelatedKind, replica_failure, revision},
    fail_fast::{Attempt, Clock, FailFast},
    look_up::LookUp,
    pod::{Pod, State},
    stability::{self, Terms, Unstable},
    subject::Subject,
};
use crate::{
    api::Cause,
    engine::informers::Digest,
    health::{SHORTEST_RUN, Type},
    object::Object,
    time::after,
};

/// A Pod that has ended this shortly before another was made is taken to be the reason for it.
const REPLACED_WITHIN: SignedDuration = SignedDuration::from_secs(60);

/// The same where several have ended, and none is ready.
const LOOP_WITHIN: SignedDuration = SignedDuration::from_hours(1);

/// What is needed of a workload to find and judge its Pods.
#[derive(Debug, PartialEq)]
pub struct Workload {
    uid: Subject,
    kind: Kind,
    terms: Terms,
    /// Whether its status tells which revision is current.
    is_observed: bool,
}

#[derive(Debug, PartialEq)]
enum Kind {
    Deployment { revision: u32, has_new_pods: bool, has_old_pods: bool },
    ReplicaSet { refusal: Option<Box<str>> },
    StatefulSet { revision: Digest, is_ordered: bool },
    DaemonSet { template_generation: u32 },
    Job { has_finished: bool },
}

type Other = Option<(Cause, String)>;

impl Workload {
    /// Nothing for another kind, or a suspended Job.
    pub fn of(type_: &Type, object: &Object<'_>) -> Option<Self> {
        let section =
            |name| matches!(type_.group(), "apps" | "batch").then(|| object.section(name).ok())?;
        let (spec, status) = (section("spec")?, section("status")?);
        let count = |field: &str| status[field].as_i64().unwrap_or(0);
        let given = |field: &str| spec[field].as_i64();
        let mut is_observed =
            object.generation().is_none_or(|now| now == count("observedGeneration"));
        let mut wanted = given("replicas").unwrap_or(1);
        let kind = match type_.kind() {
            "Job" if spec["suspend"] != true => {
                let mut conditions = status["conditions"].as_array().into_iter().flatten();
                let is_end = |c: &Value| {
                    c["status"] == "True" && (c["type"] == "Failed" || c["type"] == "Complete")
                };
                let left = given("completions")
                    .map_or(i64::MAX, |all| all.saturating_sub(count("succeeded")));
                (wanted, is_observed) = (given("parallelism").unwrap_or(1).min(left), true);
                Kind::Job { has_finished: conditions.any(is_end) }
            }
            "Deployment" => {
                // Under Recreate the revision is still the old one, until the old Pods have gone.
                let has_new_pods = count("updatedReplicas") > 0;
                let has_old_pods = count("replicas") > count("updatedReplicas");
                Kind::Deployment {
                    revision: revision(object).unwrap_or_default(),
                    has_new_pods,
                    has_old_pods,
                }
            }
            "ReplicaSet" => Kind::ReplicaSet { refusal: replica_failure(object) },
            "StatefulSet" => {
                is_observed &= status["updateRevision"].is_string();
                let revision = Digest::of(status["updateRevision"].as_str().unwrap_or_default());
                let is_ordered = spec["podManagementPolicy"] != "Parallel"
                    && spec["updateStrategy"]["rollingUpdate"]["partition"].as_i64().unwrap_or(0)
                        == 0;
                Kind::StatefulSet { revision, is_ordered }
            }
            "DaemonSet" => {
                let generation = object.annotation("deprecated.daemonset.template.generation");
                wanted = count("desiredNumberScheduled");
                let template_generation = generation.and_then(|number| number.parse().ok());
                Kind::DaemonSet { template_generation: template_generation.unwrap_or_default() }
            }
            _ => return None,
        };
        let small = |number: i64| number.clamp(0, u32::MAX.into()) as u32;
        let trial = given("minReadySeconds").filter(|&seconds| seconds > 0);
        let terms =
            Terms { wanted: small(wanted), trial: small(trial.unwrap_or(SHORTEST_RUN.as_secs())) };
        Some(Self { uid: Subject::of(&object.meta("uid")), kind, terms, is_observed })
    }

    pub(super) fn finished_job(uid: Subject) -> Self {
        let (kind, terms) = (Kind::Job { has_finished: true }, Terms { wanted: 0, trial: 0 });
        Self { uid, kind, terms, is_observed: true }
    }

    fn is_job(&self) -> bool {
        matches!(self.kind, Kind::Job { .. })
    }

    /// Whether it is a Deployment with Pods of two revisions, so that it may just have been rolled back.
    pub fn has_old_pods(&self) -> bool {
        matches!(self.kind, Kind::Deployment { has_old_pods: true, .. })
    }

    /// Nothing if its Pods of every revision are stable, or have not been read.
    pub(super) fn instability(
        &self,
        proven: &mut Option<Digest>,
        look_up: &mut LookUp<'_>,
    ) -> Option<Unstable> {
        let mut owners = Vec::new();
        if let Kind::Deployment { .. } = self.kind {
            let mut sets = look_up.replica_sets(self.uid).unwrap_or_default();
            sets.sort_unstable_by_key(|set| set.revision);
            owners.extend(sets.iter().filter(|set| !set.is_empty).map(|set| set.uid));
        }
        // A Deployment has no Pods of its own, but asking has them read beside its ReplicaSets.
        owners.extend(owners.is_empty().then_some(self.uid));
        let owned =
            owners.into_iter().map(|owner| (owner, look_up.pods(owner).unwrap_or_default()));
        stability::assess(&Vec::from_iter(owned), self.terms, proven, look_up)
    }

    pub fn diagnose(
        &self,
        (type_, name): (&Type, &str),
        look_up: &mut LookUp<'_>,
        fail_fast: Option<&FailFast<'_>>,
    ) -> Option<Diagnosis> {
        self.is_observed.then_some(())?;
        let (pods, other) = self.pods((type_, name), look_up)?;
        let (current, others) = self.by_revision(&pods);
        let mut cases = self.cases(&current, fail_fast, look_up);
        let mut age = if self.has_old_pods() || !others.is_empty() { "new " } else { "" };
        // Pods are replaced in turn, so a broken one of an earlier revision can hold up the rest.
        let is_held_up = other.is_none()
            && cases.is_empty()
            && !others.is_empty()
            && current.iter().all(|pod| pod.state != State::Unready);
        if is_held_up {
            let is_known = matches!(self.kind, Kind::StatefulSet { .. }) || !current.is_empty();
            (cases, age) = (self.cases(&others, None, look_up), if is_known { "old " } else { "" });
        }
        let is_broken = cases.iter().any(|(case, ..)| case.trouble.stage.is_failure());
        if other.is_none() && cases.iter().all(|(case, ..)| case.trouble.stage.is_routine()) {
            let leavers = self.leavers(&pods, look_up);
            if !leavers.is_empty() {
                (cases, age) = (leavers, "");
            }
        }
        let mut diagnosis = Diagnosis::of_pods(cases, age, other, look_up)?;
        if is_held_up
            && is_broken
            && matches!(self.kind, Kind::StatefulSet { is_ordered: true, .. })
        {
            diagnosis.summary += "; a StatefulSet does not replace a broken Pod, so delete it";
        }
        Some(diagnosis)
    }

    /// Its Pods, or a Deployment's newest, and what another object says of those that it lacks.
    fn pods<'a>(
        &self,
        (type_, name): (&Type, &str),
        look_up: &mut LookUp<'a>,
    ) -> Option<(Vec<&'a Pod>, Other)> {
        let refused = |look_up: &LookUp<'_>, type_: &Type, name: &str, why: &str| {
            (
                look_up.cause(type_, name, Cause::FAILED_CREATE, why.into()),
                format!("it cannot create Pods: {why}"),
            )
        };
        let pods = look_up.pods(self.uid);
        match &self.kind {
            Kind::Deployment { revision, has_new_pods, .. } => {
                let sets = look_up.replica_sets(self.uid)?;
                // A rollback renumbers the ReplicaSet a moment before the Deployment.
                let newest = sets.into_iter().max_by_key(|set| set.revision);
                let newest = newest.filter(|newest| newest.revision == *revision)?;
                let mut pods = look_up.pods(newest.uid).unwrap_or_default();
                pods.retain(|pod| *has_new_pods || !pod.is_live());
                let refusal = newest.refusal.as_deref();
                Some((
                    pods,
                    refusal.map(|(name, why)| {
                        refused(look_up, &RelatedKind::ReplicaSet.type_(), name, why)
                    }),
                ))
            }
            Kind::ReplicaSet { refusal } => Some((
                pods.unwrap_or_default(),
                refusal.as_ref().map(|why| refused(look_up, type_, name, why)),
            )),
            // Only a ReplicaSet has a condition for Pods that are refused, and only it and a Job keep those that fail.
            _ => {
                let pods = pods.unwrap_or_default();
                let is_short = match self.kind {
                    Kind::Job { has_finished: true } => pods.is_empty() && self.terms.wanted > 0,
                    _ => self.is_short(&self.by_revision(&pods).0),
                };
                let is_replacing = !self.is_job() && pods.iter().any(|pod| !pod.is_ready());
                let events =
                    if is_short || is_replacing { look_up.events(self.uid) } else { Vec::new() };
                let newest = pods.iter().map(|pod| pod.created.time()).max();
                let holds = events.into_iter().filter(|event| match event.sign {
                    Sign::Refusal => is_short && Some(event.last) >= newest,
                    Sign::Replacement => Some(after(event.last, REPLACED_WITHIN)) >= newest,
                    _ => false,
                });
                let other = holds.max_by_key(|event| (event.last, &event.words)).map(|event| {
                    match event.sign {
                        Sign::Refusal => refused(look_up, type_, name, &event.words),
                        _ => (
                            look_up.cause(type_, name, &event.reason, event.words.to_string()),
                            event.words.to_string(),
                        ),
                    }
                });
                Some((pods, other))
            }
        }
    }

    fn is_short(&self, pods: &[&Pod]) -> bool {
        pods.iter().filter(|pod| pod.is_live()).count() < self.terms.wanted as usize
    }

    /// The Pods of the current revision, and the others. Those that are being deleted are neither.
    fn by_revision<'a>(&self, pods: &[&'a Pod]) -> (Vec<&'a Pod>, Vec<&'a Pod>) {
        let pods = pods.iter().copied().filter(|pod| pod.state != State::Terminating);
        let revision = match self.kind {
            Kind::StatefulSet { revision, .. } => Some(revision),
            // After a rollback, Pods from an earlier generation have the current template too.
            Kind::DaemonSet { template_generation } => pods
                .clone()
                .find(|pod| pod.template_generation == template_generation)
                .map(|pod| pod.revision),
            _ => return (pods.collect(), Vec::new()),
        };
        pods.partition(|pod| Some(pod.revision) == revision)
    }

    fn cases<'a>(
        &self,
        pods: &[&'a Pod],
        fail_fast: Option<&FailFast<'_>>,
        look_up: &mut LookUp<'_>,
    ) -> Vec<Timed<'a>> {
        // Only a Job counts its failed Pods, until one succeeds. Any other workload just replaces them.
        let success =
            pods.iter().filter(|pod| pod.state == State::Succeeded).map(|pod| pod.at).max();
        let counts = |pod: &&&Pod| pod.is_live() || (self.is_job() && Some(pod.at) >= success);
        let cases =
            Vec::from_iter(pods.iter().filter(counts).filter_map(|pod| Case::of(pod, look_up)));
        let is_any_up =
            pods.iter().any(|pod| pod.is_ready() && stability::crash_loop(pod, look_up).is_none());
        let time = |case: Case<'a>| {
            // A Job's controller fails it when its retries are used up.
            let failure = case
                .failure
                .filter(|(_, attempt)| !(self.is_job() && matches!(attempt, Attempt::Run(_))));
            let Some((fail_fast, failure)) = fail_fast.zip(failure) else {
                return (case, None);
            };
            let edited = if let Attempt::Pull = failure.1 {
                Timestamp::MIN
            } else {
                case.last_edit(look_up)
            };
            let clock =
                fail_fast.time((&case.detail.name, case.pod.created.time()), failure, edited);
            (case, Some(Clock { end: clock.end.filter(|_| !is_any_up), ..clock }))
        };
        cases.into_iter().map(time).collect()
    }

    /// The Pods that explain why others are missing or new: those that will not go, and those that were just evicted.
    fn leavers<'a>(&self, pods: &[&'a Pod], look_up: &mut LookUp<'_>) -> Vec<Timed<'a>> {
        let is_short = self.is_short(pods);
        let is_replacing = is_short || pods.iter().any(|pod| pod.state == State::Unready);
        let newest = pods.iter().filter(|pod| pod.is_live()).map(|pod| pod.created.time()).max();
        let is_loop = !pods.iter().any(|pod| pod.is_ready())
            && pods.iter().filter(|pod| pod.state == State::Failed).count() > 1;
        let within = if is_loop { LOOP_WITHIN } else { REPLACED_WITHIN };
        let explains = |pod: &&&Pod| match pod.state {
            State::Terminating => is_short,
            State::Failed => {
                !self.is_job() && is_replacing && Some(after(pod.at.time(), within)) >= newest
            }
            _ => false,
        };
        let cases = pods.iter().filter(explains).filter_map(|pod| Case::of(pod, look_up));
        cases.map(|case| (case, None)).collect()
    }
}
