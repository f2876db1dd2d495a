//! One version of a Pod, while it is being read.

use jiff::{SignedDuration, Timestamp};
use k8s_openapi::api::core::v1::{ContainerStatus, PodCondition, PodStatus};

use crate::{
    health::{LONG_RUN, PodSpec, SHORTEST_RUN},
    object::Object,
    time::after,
};

/// How late a busy kubelet may report a start. A later write to the status is about something else.
const LATEST_REPORT: SignedDuration = SignedDuration::from_secs(30);

pub struct Version<'a> {
    pub object: &'a Object<'a>,
    pub spec: &'a PodSpec,
    pub status: &'a PodStatus,
    /// Whether a watch has brought it, after the version before. Else its news may be old.
    pub is_watched: bool,
    pub now: Timestamp,
}

#[derive(Clone, Copy)]
pub struct Container<'a> {
    pub status: &'a ContainerStatus,
    pub is_init: bool,
}

impl Container<'_> {
    pub fn who(self) -> String {
        format!("{}container {}", if self.is_init { "init " } else { "" }, self.status.name)
    }

    /// Nothing unless it is running, and says since when.
    pub fn started(self) -> Option<Timestamp> {
        Some(self.status.state.as_ref()?.running.as_ref()?.started_at.as_ref()?.0)
    }
}

/// In the order in which they start.
pub fn containers(status: &PodStatus) -> impl DoubleEndedIterator<Item = Container<'_>> + Clone {
    let all = [(&status.init_container_statuses, true), (&status.container_statuses, false)];
    all.into_iter().flat_map(|(all, is_init)| {
        all.iter().flatten().map(move |status| Container { status, is_init })
    })
}

pub fn condition<'a>(status: &'a PodStatus, type_: &str) -> Option<&'a PodCondition> {
    status.conditions.iter().flatten().find(|condition| condition.type_ == type_)
}

impl Version<'_> {
    pub fn has_failed(&self) -> bool {
        self.status.phase.as_deref() == Some("Failed")
    }

    pub fn keeps_running(&self, container: Container<'_>) -> bool {
        let is_of_job = self.object.controller().is_some_and(|owner| &*owner.kind == "Job");
        self.spec.keeps_running(&container.status.name, container.is_init)
            && (container.is_init || !is_of_job)
    }

    pub fn changed(&self, type_: &str) -> Option<Timestamp> {
        condition(self.status, type_)?.last_transition_time.as_ref().map(|time| time.0)
    }

    /// Of a Pod that is not ready. One that never was has had that condition since its kubelet took it on.
    pub fn has_been_ready(&self) -> bool {
        let started = self.status.start_time.as_ref().map(|time| time.0);
        let first = started.max(self.changed("PodScheduled")).map(|at| after(at, SHORTEST_RUN));
        let is_unready =
            condition(self.status, "Ready").is_some_and(|ready| ready.status != "True");
        is_unready && first.is_some() && self.changed("Ready") > first
    }

    /// When something happened that this version is the first to show. If that has been watched, it is
    /// now: a busy kubelet reports a start as late as it will report a crash, and its clock may be wrong.
    pub fn seen(&self, reported: Timestamp) -> Timestamp {
        if self.is_watched { self.now } else { reported.min(self.now) }
    }

    /// The same for a container's start, which must never count from too early. Where it has not been
    /// watched, the time of the last write to the status tells when it would have been seen.
    pub fn seen_to_start(&self, reported: Timestamp) -> Timestamp {
        let latest = after(reported, LATEST_REPORT);
        if self.is_watched || after(latest, LONG_RUN) < self.now {
            return self.seen(reported);
        }
        let writes = self.object.writes().into_iter().filter(|one| one.subresource == "status");
        // The API server rounds the time down.
        let written = writes.filter_map(|one| one.time).max();
        let written = written.map(|at| after(at, SignedDuration::from_secs(1)));
        self.seen(written.map_or(reported, |at| at.clamp(reported, latest)))
    }

    /// When what it shows began: now if that has been watched, and else when it last got a step
    /// further or was last ready.
    pub fn began(&self) -> Timestamp {
        let steps = ["PodReadyToStartContainers", "Initialized", "Ready"].map(|t| self.changed(t));
        let init = self.status.init_container_statuses.iter().flatten();
        let done = init.filter_map(|c| c.state.as_ref()?.terminated.as_ref());
        let done =
            done.filter(|end| end.exit_code == 0).map(|end| Some(end.finished_at.as_ref()?.0));
        let started = self.status.start_time.as_ref().map(|time| time.0);
        let last = steps.into_iter().chain(done).chain([started]).flatten().max();
        self.seen(last.or(self.object.created()).unwrap_or(self.now))
    }
}
