//! What keeps one Pod from being ready, read from one version of it.

use jiff::{SignedDuration, Timestamp};
use k8s_openapi::api::core::v1::{ContainerStateTerminated, ContainerStatus, PodStatus};
use serde::Deserialize;

use crate::{
    api::{Cause, limits},
    object::Object,
    text,
    time::after,
};

const DETAIL_BYTES: usize = 400;
/// The kubelet may restart a container before it reports that the Pod is no longer ready.
const REPORT_LAG: SignedDuration = SignedDuration::from_secs(5);
const CRASH_LOOP: &str = "CrashLoopBackOff";
pub const PULL_BACK_OFF: &str = "ImagePullBackOff";
const PULL_FAILURES: [&str; 7] = [
    "ErrImageNeverPull",
    "ErrImagePull",
    PULL_BACK_OFF,
    "ImageInspectError",
    "InvalidImageName",
    "RegistryUnavailable",
    "SignatureValidationFailed",
];

/// The most telling comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Pull,
    Configure,
    Crash,
    /// It cannot be scheduled, or was evicted.
    Outside,
    /// The kubelet is at work on it, perhaps on another pull.
    Creating,
    Starting,
}

impl Stage {
    /// Whether `failFastSeconds` counts it.
    pub fn is_failure(self) -> bool {
        self <= Self::Crash
    }

    pub fn is_routine(self) -> bool {
        self >= Self::Creating
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Trouble {
    pub stage: Stage,
    pub reason: Box<str>,
    /// What is the same for all Pods with this trouble.
    pub what: Box<str>,
    /// The words of the kubelet, the runtime or the scheduler.
    pub detail: Box<str>,
    pub exit_code: Option<i32>,
    pub restarts: i32,
}

/// A trouble, and the times that go with it.
pub struct Sighting {
    pub trouble: Trouble,
    /// The best guess at when it began.
    pub began: Timestamp,
    /// When the attempt that is now running began.
    pub retried: Option<Timestamp>,
}

impl Trouble {
    fn new(stage: Stage, reason: &str, what: String, detail: &str) -> Self {
        Self {
            stage,
            reason: text::line(reason, limits::REASON_BYTES).into(),
            what: text::line(&what, DETAIL_BYTES).into(),
            detail: text::line(detail, DETAIL_BYTES).into(),
            exit_code: None,
            restarts: 0,
        }
    }

    pub fn words(&self) -> String {
        let restarts =
            format!("{} restart{}", self.restarts, if self.restarts == 1 { "" } else { "s" });
        let facts = [
            matches!(self.stage, Stage::Pull | Stage::Configure).then(|| self.reason.to_string()),
            self.exit_code.map(|code| format!("exit {code}")),
            (self.restarts > 0).then_some(restarts),
        ];
        let facts = Vec::from_iter(facts.into_iter().flatten()).join(", ");
        let facts = if facts.is_empty() { facts } else { format!(" ({facts})") };
        let colon = if self.detail.is_empty() { "" } else { ": " };
        format!("{}{facts}{colon}{}", self.what, self.detail)
    }
}

/// A Pod that is not ready.
pub struct Unready<'a> {
    pub object: &'a Object<'a>,
    pub status: &'a PodStatus,
    pub is_of_job: bool,
}

impl Unready<'_> {
    /// Nothing until the scheduler or a kubelet has said something.
    pub fn sighting(&self) -> Option<Sighting> {
        let status = self.status;
        let whole = |stage, reason: &str, what: &str, detail: &Option<String>| {
            let detail = detail.as_deref().unwrap_or_default();
            self.untimed(Trouble::new(stage, reason, what.into(), detail))
        };
        let is_false = |type_: &str| {
            status.conditions.iter().flatten().find(|c| c.type_ == type_ && c.status == "False")
        };
        if let Some(reason) = status.reason.as_deref().filter(|_| self.has_failed()) {
            let what = format!("ended as {reason}");
            return Some(whole(Stage::Outside, reason, &what, &status.message));
        }
        if let Some(refusal) = is_false("PodScheduled") {
            let reason = refusal.reason.as_deref().unwrap_or("Unschedulable");
            return Some(whole(Stage::Outside, reason, reason, &refusal.message));
        }
        let init = status.init_container_statuses.iter().flatten().map(|c| (c, true));
        let all = init.chain(status.container_statuses.iter().flatten().map(|c| (c, false)));
        let found = all.filter_map(|(container, is_init)| self.of_container(container, is_init));
        found.min_by_key(|sighting| sighting.trouble.stage).or_else(|| {
            let gate = is_false("Ready").filter(|c| c.message.is_some() && !self.has_failed())?;
            Some(whole(Stage::Starting, Cause::STARTING, "not ready", &gate.message))
        })
    }

    fn has_failed(&self) -> bool {
        self.status.phase.as_deref() == Some("Failed")
    }

    fn untimed(&self, trouble: Trouble) -> Sighting {
        Sighting { trouble, began: self.last_progress(), retried: None }
    }

    fn changed(&self, type_: &str) -> Option<Timestamp> {
        let condition = self.status.conditions.iter().flatten().find(|c| c.type_ == type_)?;
        condition.last_transition_time.as_ref().map(|time| time.0)
    }

    /// When it last got a step further, or was last ready.
    fn last_progress(&self) -> Timestamp {
        let steps = ["PodReadyToStartContainers", "Initialized", "Ready"].map(|t| self.changed(t));
        let init = self.status.init_container_statuses.iter().flatten();
        let done = init.filter_map(|c| c.state.as_ref()?.terminated.as_ref());
        let done = done.filter(|end| end.exit_code == 0).map(finished_at);
        let started = self.status.start_time.as_ref().map(|time| time.0);
        let last = steps.into_iter().chain(done).chain([started]).flatten().max();
        last.or(self.object.created()).unwrap_or(Timestamp::MAX)
    }

    fn of_container(&self, container: &ContainerStatus, is_init: bool) -> Option<Sighting> {
        let state = container.state.as_ref().filter(|_| !container.ready)?;
        let who = format!("{}container {}", if is_init { "init " } else { "" }, container.name);
        let last = container.last_state.as_ref().and_then(|state| state.terminated.as_ref());
        let is_crash =
            |end: &&ContainerStateTerminated| end.exit_code != 0 || !(is_init || self.is_of_job);
        let routine = |stage, what: &str| {
            self.untimed(Trouble::new(stage, Cause::STARTING, format!("{who} {what}"), ""))
        };
        if let Some(end) = &state.terminated {
            return Some(end)
                .filter(is_crash)
                .map(|end| self.crash(&who, container, Some(end), false));
        }
        let Some(waiting) = &state.waiting else {
            let started = state.running.as_ref()?.started_at.as_ref().map(|time| time.0);
            let was_ready = started
                .zip(self.changed("Ready"))
                .is_some_and(|(started, unready)| unready > after(started, REPORT_LAG));
            return Some(match last.filter(is_crash).filter(|_| !was_ready) {
                Some(end) => {
                    let retried = started.or(Some(Timestamp::MAX));
                    Sighting { retried, ..self.crash(&who, container, Some(end), false) }
                }
                None if is_init => routine(Stage::Starting, "is running"),
                None => routine(Stage::Starting, "is running but not ready"),
            });
        };
        let reason = waiting.reason.as_deref().unwrap_or_default();
        let message = waiting.message.as_deref().unwrap_or_default();
        let stuck = |stage, what, detail| self.untimed(Trouble::new(stage, reason, what, detail));
        Some(match (reason, last.filter(is_crash)) {
            (CRASH_LOOP, _) => self.crash(&who, container, last, true),
            // The kubelet has only put the pull off, to spare the registry.
            _ if message.contains("pull QPS exceeded") => {
                routine(Stage::Creating, "is being created")
            }
            _ if PULL_FAILURES.contains(&reason) => {
                let image = self.image_of(container);
                let back_off = format!("Back-off pulling image \"{image}\"");
                let detail = message.trim_start_matches(&back_off).trim_start_matches([':', ' ']);
                let detail = detail.trim_start_matches("ErrImagePull: ");
                stuck(Stage::Pull, format!("{who} cannot pull image {image}"), detail)
            }
            ("RunContainerError" | "PostStartHookError" | "ContainerCreating" | "", Some(end)) => {
                self.crash(&who, container, Some(end), false)
            }
            _ if reason.ends_with("Error") => {
                stuck(Stage::Configure, format!("{who} cannot start"), message)
            }
            // A main container says this too, while it waits for the init containers.
            ("PodInitializing", _) if self.is_init_running() => return None,
            _ => routine(Stage::Creating, "is being created"),
        })
    }

    fn is_init_running(&self) -> bool {
        let mut init = self.status.init_container_statuses.iter().flatten();
        init.any(|c| !c.ready && c.state.as_ref().is_some_and(|state| state.running.is_some()))
    }

    fn crash(
        &self,
        who: &str,
        container: &ContainerStatus,
        end: Option<&ContainerStateTerminated>,
        is_backing_off: bool,
    ) -> Sighting {
        let restarts = container.restart_count;
        let (reason, what) = match end.and_then(|end| end.reason.as_deref()) {
            Some("OOMKilled") => ("OOMKilled", "was OOMKilled"),
            _ if is_backing_off || restarts > 1 => (CRASH_LOOP, "is in CrashLoopBackOff"),
            _ => ("ContainerCrashed", "has crashed"),
        };
        // Any other message is the application's own output.
        let is_unstarted = |end: &&ContainerStateTerminated| {
            matches!(end.reason.as_deref(), Some("StartError" | "ContainerCannotRun"))
        };
        let detail = end.filter(is_unstarted).and_then(|end| end.message.as_deref());
        let trouble =
            Trouble::new(Stage::Crash, reason, format!("{who} {what}"), detail.unwrap_or_default());
        let began = match end.and_then(finished_at) {
            Some(ended) if restarts <= 1 => ended,
            ended => self.last_progress().min(ended.unwrap_or(Timestamp::MAX)),
        };
        let exit_code = end.map(|end| end.exit_code);
        Sighting { trouble: Trouble { exit_code, restarts, ..trouble }, began, retried: None }
    }

    /// The status of a container that has run before names the image that it ran.
    fn image_of(&self, container: &ContainerStatus) -> String {
        #[derive(Default, Deserialize)]
        #[serde(rename_all = "camelCase", default)]
        struct Spec {
            containers: Vec<Container>,
            init_containers: Vec<Container>,
        }
        #[derive(Deserialize)]
        struct Container {
            name: String,
            image: String,
        }
        let Spec { containers, init_containers } = self.object.decode("spec").unwrap_or_default();
        let own = containers.into_iter().chain(init_containers).find(|c| c.name == container.name);
        own.map_or_else(|| container.image.clone(), |own| own.image)
    }
}

pub fn finished_at(end: &ContainerStateTerminated) -> Option<Timestamp> {
    end.finished_at.as_ref().map(|time| time.0)
}
