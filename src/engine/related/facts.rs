//! The kinds of related object, and the few facts that are kept of each.

use jiff::Timestamp;
use k8s_openapi::api::{apps::v1::ReplicaSetStatus, batch::v1::JobStatus};
use serde::Deserialize;
use serde_json::Value;

use super::pod::Pod;
use crate::{
    api::Cause,
    health::Type,
    object::{Object, conditions::items},
    text,
};

const REFUSAL_BYTES: usize = 512;
pub const REVISION: &str = "deployment.kubernetes.io/revision";

/// A kind whose objects say something about others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum RelatedKind {
    EndpointSlice,
    StorageClass,
    Pod,
    ReplicaSet,
    Job,
    /// Only a ReplicaSet has a condition for Pods that are refused. Other workloads record an Event.
    Event,
}

#[derive(Debug, PartialEq)]
pub enum Facts {
    Pod(Pod),
    ReplicaSet {
        uid: Box<str>,
        revision: u64,
        refusal: Option<Box<str>>,
    },
    /// One that has finished.
    Job {
        uid: Box<str>,
        finished: Timestamp,
        failure: Option<Box<str>>,
    },
    Event {
        at: Timestamp,
        refusal: Box<str>,
    },
    /// It is filed under one of its [names](RelatedKind::names).
    Name,
}

impl RelatedKind {
    pub fn type_(self) -> Type {
        let api_version = match self {
            Self::EndpointSlice => "discovery.k8s.io/v1",
            Self::StorageClass => "storage.k8s.io/v1",
            Self::Pod | Self::Event => "v1",
            Self::ReplicaSet => "apps/v1",
            Self::Job => "batch/v1",
        };
        Type::new(api_version, &format!("{self:?}"))
    }

    /// The field selector of its watches.
    pub fn fields(self) -> Option<&'static str> {
        (self == Self::Event).then_some("reason=FailedCreate")
    }

    /// Whether verdicts do without it where it may not be read.
    pub fn is_optional(self) -> bool {
        self != Self::EndpointSlice
    }

    /// The Service that a slice has a ready endpoint for, the name of a class that binds claims only
    /// when they are used, or the claims that a Pod uses.
    pub fn names(self, object: &Object<'_>) -> Vec<String> {
        match self {
            Self::EndpointSlice => {
                // A Service can have its unready Pods called ready, but not serving.
                let is_ready = |endpoint: &Value| {
                    ["ready", "serving"].iter().all(|state| endpoint["conditions"][state] != false)
                };
                let serves =
                    object.section("endpoints").is_ok_and(|all| items(all).iter().any(is_ready));
                let service = object.label("kubernetes.io/service-name").filter(|_| serves);
                Vec::from_iter(service.map(String::from))
            }
            Self::StorageClass if object.text("volumeBindingMode") == "WaitForFirstConsumer" => {
                vec![object.name().into()]
            }
            Self::Pod => claims_of(object),
            _ => Vec::new(),
        }
    }

    /// The uid of the object that this one tells of, and what it tells. `old` is what its last version told.
    pub fn facts(
        self,
        object: &Object<'_>,
        old: Option<&Facts>,
        now: Timestamp,
    ) -> Option<(Box<str>, Facts)> {
        object.meta("deletionTimestamp").is_empty().then_some(())?;
        let owner = || object.controller().map(|owner| owner.uid.clone());
        let uid = || object.meta("uid").into();
        Some(match self {
            Self::Pod => (owner()?, Facts::Pod(Pod::read(object, old.and_then(Facts::pod), now))),
            Self::ReplicaSet => {
                let revision = object.annotation(REVISION)?.parse().ok()?;
                let refusal = replica_failure(object);
                (owner()?, Facts::ReplicaSet { uid: uid(), revision, refusal })
            }
            Self::Job => {
                let mut conditions = object.decode::<JobStatus>("status")?.conditions?.into_iter();
                let end = conditions
                    .find(|c| c.status == "True" && matches!(&*c.type_, "Complete" | "Failed"))?;
                let finished = end.last_transition_time.map(|time| time.0).or(object.created())?;
                let why = end.message.or(end.reason).unwrap_or("it has failed".into());
                let failure =
                    (end.type_ == "Failed").then(|| text::line(&why, REFUSAL_BYTES).into());
                (owner()?, Facts::Job { uid: uid(), finished, failure })
            }
            Self::Event if object.text("reason") == Cause::FAILED_CREATE => {
                let about = object.section("involvedObject").ok()?["uid"].as_str()?;
                let at = object.text("lastTimestamp").parse().ok().or(object.created())?;
                (about.into(), Facts::Event { at, refusal: refusal(&object.text("message")) })
            }
            _ => return None,
        })
    }
}

impl Facts {
    /// About how much it holds on the heap.
    pub fn bytes(&self) -> usize {
        match self {
            Self::Pod(pod) => pod.bytes(),
            Self::ReplicaSet { uid, refusal: words, .. }
            | Self::Job { uid, failure: words, .. } => {
                uid.len() + words.as_deref().map_or(0, str::len)
            }
            Self::Event { refusal, .. } => refusal.len(),
            Self::Name => 0,
        }
    }

    pub fn pod(&self) -> Option<&Pod> {
        match self {
            Self::Pod(pod) => Some(pod),
            _ => None,
        }
    }
}

fn claims_of(pod: &Object<'_>) -> Vec<String> {
    #[derive(Deserialize)]
    struct Spec {
        volumes: Vec<Value>,
    }
    // Most Pods have no claim, and their specs need not be decoded.
    let mentions = |field| pod.raw("spec").is_some_and(|json| json.contains(field));
    if !mentions("\"persistentVolumeClaim\"") && !mentions("\"ephemeral\"") {
        return Vec::new();
    }
    let has_ended = |status: &Value| status["phase"] == "Succeeded" || status["phase"] == "Failed";
    let spec = pod.decode::<Spec>("spec").filter(|_| !pod.section("status").is_ok_and(has_ended));
    let claim = |volume: Value| match volume["persistentVolumeClaim"]["claimName"].as_str() {
        Some(name) => Some(name.into()),
        None => volume
            .get("ephemeral")
            .and(volume["name"].as_str())
            .map(|name| format!("{}-{name}", pod.name())),
    };
    spec.into_iter().flat_map(|spec| spec.volumes).filter_map(claim).collect()
}

pub fn replica_failure(replica_set: &Object<'_>) -> Option<Box<str>> {
    let mut conditions = replica_set.decode::<ReplicaSetStatus>("status")?.conditions?.into_iter();
    let failure = conditions
        .find(|c| c.status == "True" && c.reason.as_deref() == Some(Cause::FAILED_CREATE))?;
    Some(refusal(&failure.message?))
}

/// The API server's words, without the name of the Pod, which differs at each attempt.
fn refusal(message: &str) -> Box<str> {
    let marks = [" is forbidden: ", " is invalid: ", "Error creating: "];
    let why =
        marks.iter().find_map(|mark| message.split_once(mark)).map_or(message, |parts| parts.1);
    text::line(why, REFUSAL_BYTES).into()
}
