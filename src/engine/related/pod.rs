//! What is kept of a Pod, from one version to the next.

use jiff::{SignedDuration, Timestamp};
use k8s_openapi::api::core::v1::PodStatus;

use super::{
    streak::Streak,
    trouble::{PULL_BACK_OFF, Sighting, Stage, Trouble, Unready, finished_at},
};
use crate::object::Object;

#[derive(Debug, PartialEq)]
pub struct Pod {
    pub created: Timestamp,
    /// Only for a Pod of a StatefulSet or a DaemonSet.
    template: Option<Box<Template>>,
    pub is_ready: bool,
    pub end: Option<Box<End>>,
    pub trouble: Option<Box<Trouble>>,
    pub streak: Option<Box<Streak>>,
}

#[derive(Debug, PartialEq)]
struct Template {
    hash: Box<str>,
    /// In a DaemonSet.
    generation: Option<u32>,
}

#[derive(Debug, PartialEq)]
pub struct End {
    pub has_succeeded: bool,
    pub at: Timestamp,
    /// How long its last container ran.
    pub ran: SignedDuration,
}

impl Template {
    fn of(pod: &Object<'_>) -> Option<Self> {
        let hash = pod.label("controller-revision-hash").unwrap_or_default();
        let generation = pod.label("pod-template-generation").and_then(|n| n.parse().ok());
        (!hash.is_empty() || generation.is_some()).then(|| Self { hash: hash.into(), generation })
    }
}

impl Pod {
    /// `before` is its last version, if that was seen.
    pub fn read(object: &Object<'_>, before: Option<&Self>, now: Timestamp) -> Self {
        let status: PodStatus = object.decode("status").unwrap_or_default();
        let created = object.created().unwrap_or_default();
        let is_of_job = object.controller().is_some_and(|owner| &*owner.kind == "Job");
        let end = End::of(&status, created);
        let is_ready = end.is_none()
            && status.conditions.iter().flatten().any(|c| c.type_ == "Ready" && c.status == "True");
        // Only a Job counts its failed Pods. Any other workload just replaces them.
        let matters = !is_ready && end.as_ref().is_none_or(|end| is_of_job && !end.has_succeeded);
        let sighting = matters.then(|| Unready { object, status: &status, is_of_job }.sighting());
        let before = before.filter(|before| before.created == created);
        let (trouble, streak) = match sighting.flatten() {
            Some(sighting) => follow(sighting, before, now),
            None => (None, None),
        };
        let streak = streak.or_else(|| {
            let mut streak = before?.streak.clone()?;
            streak.recover(now);
            Some(streak)
        });
        Self {
            created,
            template: Template::of(object).map(Box::new),
            is_ready,
            streak: streak.filter(|_| end.is_none()),
            end: end.map(Box::new),
            trouble,
        }
    }

    /// The hash of its template, in a StatefulSet or a DaemonSet.
    pub fn revision(&self) -> &str {
        self.template.as_ref().map_or("", |template| &template.hash)
    }

    /// The generation of its DaemonSet's template when it was made.
    pub fn template_generation(&self) -> Option<u32> {
        self.template.as_ref()?.generation
    }

    /// About how much it holds on the heap.
    pub fn bytes(&self) -> usize {
        let trouble = self.trouble.as_deref().map_or(0, |trouble| {
            size_of::<Trouble>() + trouble.reason.len() + trouble.what.len() + trouble.detail.len()
        });
        self.revision().len() + trouble + self.streak.as_ref().map_or(0, |_| size_of::<Streak>())
    }
}

fn follow(
    Sighting { mut trouble, began, mut retried }: Sighting,
    before: Option<&Pod>,
    now: Timestamp,
) -> (Option<Box<Trouble>>, Option<Box<Streak>>) {
    match before.and_then(|pod| pod.trouble.as_deref()) {
        Some(old) if old.stage == Stage::Pull && trouble.stage == Stage::Creating => {
            (trouble, retried) = (old.clone(), Some(Timestamp::MAX));
        }
        Some(old) if old.what == trouble.what => trouble = steady(trouble, old),
        _ => {}
    }
    let streak = trouble.stage.is_failure().then(|| {
        let mut streak = match before {
            Some(pod) => pod.streak.clone().unwrap_or_else(|| Streak::new(now, None).into()),
            None => Streak::new(began.min(now), Some(now)).into(),
        };
        streak.fail(retried, now);
        streak
    });
    (Some(trouble.into()), streak)
}

/// Keeps the words of a trouble that only repeats itself, so that it causes no stream of writes.
fn steady(new: Trouble, old: &Trouble) -> Trouble {
    let has_multiplied =
        new.restarts >= old.restarts.saturating_mul(2).max(old.restarts.saturating_add(3));
    match new.stage {
        Stage::Crash if old.restarts > 0 && !has_multiplied => old.clone(),
        Stage::Pull | Stage::Configure => {
            // Each failed pull is followed by a back-off, which may not say why.
            let reason =
                if &*old.reason == PULL_BACK_OFF { old.reason.clone() } else { new.reason };
            let is_kept = new.stage == Stage::Pull && !old.detail.is_empty();
            Trouble { reason, detail: if is_kept { old.detail.clone() } else { new.detail }, ..new }
        }
        _ => new,
    }
}

impl End {
    fn of(status: &PodStatus, created: Timestamp) -> Option<Self> {
        let phase =
            status.phase.as_deref().filter(|phase| matches!(*phase, "Succeeded" | "Failed"))?;
        let all = status.init_container_statuses.iter().chain(&status.container_statuses).flatten();
        let ends = all.filter_map(|container| container.state.as_ref()?.terminated.as_ref());
        let last = ends.max_by_key(|end| finished_at(end));
        let at = last.and_then(finished_at).unwrap_or(created);
        // A container that could not be started has the zero time.
        let started = last.and_then(|end| end.started_at.as_ref()).map(|time| time.0);
        let ran = at.duration_since(started.filter(|time| time.as_second() > 0).unwrap_or(at));
        Some(Self { has_succeeded: phase == "Succeeded", at, ran })
    }
}
