//! What is kept of a Pod, from one version to the next. Of one that is well, that is a few numbers.

use jiff::{SignedDuration, Timestamp};
use k8s_openapi::api::core::v1::PodStatus;

use super::{
    exit::{Exit, forgotten_at},
    newcomer::{NEW_FOR, Newcomer},
    obstacle::Obstacle,
    subject::Subject,
    version::{Container, Version, condition, containers},
};
use crate::{
    engine::informers::Digest,
    health::{PodSpec, REPEAT_WITHIN},
    object::Object,
    time::Second,
};

/// Whether a container has a readiness probe is read only if it is younger than this.
const YOUNG: SignedDuration = SignedDuration::from_hours(1);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Unready,
    Ready,
    /// It is ready, but some container is so only because it runs, and has yet to be restarted.
    Unprobed,
    /// It is being deleted.
    Terminating,
    Succeeded,
    Failed,
}

#[derive(Debug, PartialEq)]
pub struct Pod {
    pub created: Second,
    pub state: State,
    /// When its last container started or ended, or when its deletion falls due.
    pub at: Second,
    /// Of its template, in a StatefulSet or a DaemonSet.
    pub revision: Digest,
    /// The generation of its DaemonSet's template when it was made.
    pub template_generation: u32,
    pub detail: Option<Box<Detail>>,
}

/// Of a Pod that may be a cause.
#[derive(Debug, PartialEq)]
pub struct Detail {
    pub name: Box<str>,
    pub uid: Subject,
    pub obstacle: Option<Obstacle>,
    pub exits: Box<[Exit]>,
    pub newcomers: Box<[Newcomer]>,
    pub claims: Box<[Box<str>]>,
    pub config_maps: Box<[Subject]>,
    /// In words, if it is being deleted.
    pub finalizers: Box<str>,
    /// Whether it is not ready, and shows that it has been.
    pub was_ready: bool,
}

impl Pod {
    /// `before` is its last version, if that was seen.
    pub fn read(
        object: &Object<'_>,
        before: Option<&Self>,
        is_listed: bool,
        now: Timestamp,
    ) -> Self {
        let status: PodStatus = object.decode("status").unwrap_or_default();
        let created = object.created().unwrap_or_default();
        let before = before.filter(|before| before.created == Second::of(created));
        let (mut state, mut at) = state_of(object, &status, created);
        let is_recent = |time: Timestamp, age| now.duration_since(time) < age;
        let has_restarted = |one: Container<'_>| {
            one.status.restart_count > 0
                && one.started().is_some_and(|at| is_recent(at, REPEAT_WITHIN))
        };
        let is_well = match state {
            State::Ready => !is_recent(at, NEW_FOR) && !containers(&status).any(has_restarted),
            state => state == State::Succeeded,
        };
        let is_young = state == State::Ready && is_recent(at, YOUNG);
        let spec = if is_well && !is_young { PodSpec::default() } else { PodSpec::of(object) };
        let version = Version {
            object,
            spec: &spec,
            status: &status,
            is_watched: before.is_some() && !is_listed,
            now,
        };
        let is_unprobed = |one: &Container<'_>| {
            let own = spec.container(&one.status.name);
            one.status.restart_count == 0 && own.is_some_and(|own| own.readiness_probe.is_none())
        };
        let unprobed = containers(&status).filter(is_unprobed).filter_map(Container::started).max();
        if let Some(started) = unprobed.filter(|_| state == State::Ready) {
            // Beside a container with a probe, it may have been up for long before the Pod is ready.
            let is_alone = spec.containers.iter().all(|one| one.readiness_probe.is_none());
            let up = if is_alone { version.seen_to_start(started) } else { started.min(now) };
            let known = before.filter(|before| before.is_ready()).map(|before| before.at.time());
            (state, at) = (State::Unprobed, known.unwrap_or(up));
        }
        let old = before.and_then(|before| before.detail.as_deref());
        let number = object.label("pod-template-generation").and_then(|n| n.parse().ok());
        Self {
            created: Second::of(created),
            state,
            at: Second::of(at),
            revision: Digest::of(object.label("controller-revision-hash").unwrap_or_default()),
            template_generation: number.unwrap_or_default(),
            detail: (!is_well).then(|| Detail::of(&version, state, old)).flatten().map(Box::new),
        }
    }

    pub fn is_ready(&self) -> bool {
        matches!(self.state, State::Ready | State::Unprobed)
    }

    /// Whether its workload counts it.
    pub fn is_live(&self) -> bool {
        self.is_ready() || self.state == State::Unready
    }

    /// When nothing but the few numbers need be kept, if it stays ready.
    pub fn settles_at(&self) -> Option<Timestamp> {
        let detail = self.detail.as_deref().filter(|_| self.is_ready())?;
        let exits = detail
            .exits
            .iter()
            .filter_map(|exit| Some(forgotten_at(exit.run, exit.streak.retried?)));
        exits.chain(detail.newcomers.iter().map(Newcomer::until)).max()
    }

    /// About how much it holds on the heap.
    pub fn bytes(&self) -> usize {
        let Some(detail) = &self.detail else { return 0 };
        let exits = detail
            .exits
            .iter()
            .map(|exit| size_of::<Exit>() + exit.trouble.bytes() + 2 * exit.who.len());
        let claims = detail.claims.iter().map(|claim| size_of_val(claim) + claim.len());
        size_of::<Detail>()
            + detail.name.len()
            + 2 * size_of_val(&*detail.newcomers)
            + detail.finalizers.len()
            + size_of_val(&*detail.config_maps)
            + detail.obstacle.as_ref().map_or(0, |obstacle| obstacle.trouble.bytes())
            + exits.chain(claims).sum::<usize>()
    }
}

fn state_of(object: &Object<'_>, status: &PodStatus, created: Timestamp) -> (State, Timestamp) {
    let ended = || {
        let ends = containers(status)
            .map(|one| one.status.state.as_ref()?.terminated.as_ref()?.finished_at.as_ref());
        let evicted =
            condition(status, "DisruptionTarget").map(|c| c.last_transition_time.as_ref());
        ends.chain(evicted).flatten().map(|time| time.0).max().unwrap_or(created)
    };
    match (object.meta("deletionTimestamp").parse(), status.phase.as_deref()) {
        (Ok(due), _) => (State::Terminating, due),
        (_, Some("Succeeded")) => (State::Succeeded, ended()),
        (_, Some("Failed")) => (State::Failed, ended()),
        _ if condition(status, "Ready").is_some_and(|ready| ready.status == "True") => (
            State::Ready,
            containers(status).filter_map(Container::started).max().unwrap_or_default(),
        ),
        _ => (State::Unready, created),
    }
}

impl Detail {
    fn of(pod: &Version<'_>, state: State, old: Option<&Self>) -> Option<Self> {
        let is_ready = matches!(state, State::Ready | State::Unprobed);
        let exit = |container: Container<'_>| {
            let old = old.and_then(|old| {
                old.exits.iter().find(|exit| *exit.container == container.status.name)
            });
            // The kubelet stops the native sidecars after the other containers have ended.
            let is_stopped = container.is_init && pod.has_failed() && pod.keeps_running(container);
            Exit::of(pod, container, old).filter(|_| !is_stopped)
        };
        let exits = Box::from_iter(containers(pod.status).filter_map(exit));
        let obstacle =
            (!is_ready).then(|| Obstacle::of(pod, old.and_then(|old| old.obstacle.as_ref())));
        let finalizers =
            (state == State::Terminating).then(|| crate::health::finalizers(pod.object));
        let newcomers =
            Box::from_iter(containers(pod.status).filter_map(|one| Newcomer::of(pod, one)));
        (!is_ready || !exits.is_empty() || !newcomers.is_empty()).then(|| Self {
            name: pod.object.name().into(),
            uid: Subject::of(&pod.object.meta("uid")),
            obstacle: obstacle.flatten(),
            exits,
            newcomers,
            claims: pod.spec.claims(&pod.object.name()).into_iter().map(Box::from).collect(),
            config_maps: pod.spec.config_maps().into_iter().map(Subject::of).collect(),
            finalizers: finalizers.flatten().unwrap_or_default().into(),
            was_ready: matches!(state, State::Unready | State::Terminating) && pod.has_been_ready(),
        })
    }
}
