//! The kinds of related object, and the few facts that are kept of each.

use std::rc::Rc;

use jiff::Timestamp;
use k8s_openapi::api::{apps::v1::ReplicaSetStatus, batch::v1::JobStatus};
use serde::Deserialize;
use serde_json::Value;

use super::{
    event::{self, Event},
    pod::Pod,
    subject::Subject,
    template::Template,
};
use crate::{
    api::{ApplierKind, Cause},
    health::{PodSpec, Type, release},
    object::{Object, conditions::items},
    text,
    time::Second,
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
    Event,
    /// An edit may mend the Pods that use it.
    ConfigMap,
    /// These six are read for what a Service can select. Two are kinds from above, but are kept apart, as few need them.
    Deployment,
    StatefulSet,
    DaemonSet,
    CronJob,
    ReplicaSetTemplate,
    PodLabels,
    /// An Ingress needs its Services.
    Service,
    /// The slices again, where they only tell whether a Service is down.
    ServiceEndpoints,
    /// These tell whether a deleted member was meant to go.
    Namespace,
    Kustomization,
    Application,
}

#[derive(Debug, PartialEq)]
pub enum Facts {
    Pod(Pod),
    ReplicaSet(ReplicaSet),
    Job(Box<FinishedJob>),
    Event(Box<Event>),
    /// When a ConfigMap was last written.
    Written(Second),
    /// It is filed under each of its labels.
    Template(Rc<Template>),
    /// It is filed under one of its [names](RelatedKind::names).
    Name,
}

#[derive(Debug, PartialEq)]
pub struct ReplicaSet {
    pub uid: Subject,
    pub revision: u32,
    /// Whether it neither has Pods nor wants any.
    pub is_empty: bool,
    /// Its name, and why its Pods are refused.
    pub refusal: Option<Box<(Box<str>, Box<str>)>>,
}

#[derive(Debug, PartialEq)]
pub struct FinishedJob {
    pub name: Box<str>,
    pub uid: Subject,
    pub finished: Timestamp,
    pub failure: Option<Box<str>>,
}

impl RelatedKind {
    pub const COUNT: usize = Self::Application as usize + 1;

    /// Nothing for Helm.
    pub fn of_applier(kind: ApplierKind) -> Option<Self> {
        match kind {
            ApplierKind::Kustomization => Some(Self::Kustomization),
            ApplierKind::Application => Some(Self::Application),
            ApplierKind::Release => None,
        }
    }

    pub fn type_(self) -> Type {
        let api_version = match self {
            Self::EndpointSlice => "discovery.k8s.io/v1",
            Self::StorageClass => "storage.k8s.io/v1",
            Self::Pod | Self::Event | Self::ConfigMap | Self::Service | Self::Namespace => "v1",
            Self::ReplicaSet | Self::Deployment | Self::StatefulSet | Self::DaemonSet => "apps/v1",
            Self::Job | Self::CronJob => "batch/v1",
            Self::Kustomization => "kustomize.toolkit.fluxcd.io/v1",
            Self::Application => "argoproj.io/v1alpha1",
            Self::ReplicaSetTemplate => return Self::ReplicaSet.type_(),
            Self::ServiceEndpoints => return Self::EndpointSlice.type_(),
            Self::PodLabels => return Self::Pod.type_(),
        };
        Type::new(api_version, &format!("{self:?}"))
    }

    /// Its name, if it is a kind of the group `apps`.
    pub fn workload(self) -> Option<&'static str> {
        Some(match self {
            Self::Deployment => "Deployment",
            Self::StatefulSet => "StatefulSet",
            Self::DaemonSet => "DaemonSet",
            Self::ReplicaSetTemplate => "ReplicaSet",
            _ => return None,
        })
    }

    pub fn has_templates(self) -> bool {
        (Self::Deployment..=Self::PodLabels).contains(&self)
    }

    /// Whether it is read for the sake of a Service or an Ingress, whose verdict it can only make worse.
    pub fn is_backend(self) -> bool {
        self.has_templates() || matches!(self, Self::Service | Self::ServiceEndpoints)
    }

    /// Nothing for one that is being deleted, or for a Deployment's ReplicaSet, which may have old labels.
    pub fn template(self, object: &Object<'_>) -> Option<Rc<Template>> {
        let is_of_deployment = || object.controller().is_some_and(|one| &*one.kind == "Deployment");
        (self.has_templates() && object.meta("deletionTimestamp").is_empty() && !is_of_deployment())
            .then(|| Template::of(self.type_().kind(), object).into())
    }

    /// Where its objects are, for the members of a namespace.
    pub fn namespace(self, of_member: &str) -> &str {
        if self == Self::StorageClass { "" } else { of_member }
    }

    /// The field selector of its watches.
    pub fn fields(self) -> Option<&'static str> {
        (self == Self::Event).then_some(event::FIELDS)
    }

    /// Whether verdicts do without it where it may not be read.
    pub fn is_optional(self) -> bool {
        self != Self::EndpointSlice
    }

    /// The Service that a slice has a ready endpoint for, the name of a class that binds claims only
    /// when they are used, the claims that a Pod uses, what an applier lists, or its own name while it stays.
    pub fn names(self, object: &Object<'_>) -> Vec<String> {
        match self {
            Self::EndpointSlice | Self::ServiceEndpoints => {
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
            Self::Service | Self::Namespace if object.meta("deletionTimestamp").is_empty() => {
                vec![object.name().into()]
            }
            Self::Kustomization | Self::Application => {
                let (applier, ids) = (object.name(), release::wanted_ids(object));
                ids.iter().map(|id| listing_name(&applier, id)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// What this object tells of, and what it tells. `old` is what its last version told.
    pub fn facts(
        self,
        object: &Object<'_>,
        old: Option<&Facts>,
        is_listed: bool,
        now: Timestamp,
    ) -> Option<(Subject, Facts)> {
        (self == Self::Pod || object.meta("deletionTimestamp").is_empty()).then_some(())?;
        let owner = || object.controller().map(|owner| Subject::of(&owner.uid));
        let uid = || Subject::of(&object.meta("uid"));
        Some(match self {
            Self::Pod => {
                (owner()?, Facts::Pod(Pod::read(object, old.and_then(Facts::pod), is_listed, now)))
            }
            Self::ReplicaSet => {
                #[derive(Deserialize)]
                struct Size {
                    replicas: i64,
                }
                let size = |field| object.decode::<Size>(field).map(|size| size.replicas);
                let set = ReplicaSet {
                    uid: uid(),
                    revision: revision(object).unwrap_or_default(),
                    is_empty: size("status").unwrap_or(0) == 0 && size("spec") == Some(0),
                    refusal: replica_failure(object).map(|why| (object.name().into(), why).into()),
                };
                (owner()?, Facts::ReplicaSet(set))
            }
            Self::Job => {
                let mut conditions = object.decode::<JobStatus>("status")?.conditions?.into_iter();
                let end = conditions
                    .find(|c| c.status == "True" && matches!(&*c.type_, "Complete" | "Failed"))?;
                let finished = end.last_transition_time.map(|time| time.0).or(object.created())?;
                let why = end.message.or(end.reason).unwrap_or("it has failed".into());
                let failure =
                    (end.type_ == "Failed").then(|| text::line(&why, REFUSAL_BYTES).into());
                let job = FinishedJob { name: object.name().into(), uid: uid(), finished, failure };
                (owner()?, Facts::Job(job.into()))
            }
            Self::Event => {
                Event::read(object).map(|(about, event)| (about, Facts::Event(event.into())))?
            }
            Self::ConfigMap => {
                let written = object.writes().iter().map(|write| write.time).max().flatten();
                (
                    Subject::of(&object.name()),
                    Facts::Written(Second::of(written.or(object.created())?)),
                )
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
            Self::ReplicaSet(set) => {
                set.refusal.as_ref().map_or(0, |both| both.0.len() + both.1.len())
            }
            Self::Job(job) => {
                size_of::<FinishedJob>()
                    + job.name.len()
                    + job.failure.as_deref().map_or(0, str::len)
            }
            Self::Event(event) => {
                size_of::<Event>() + event.reason.len() + event.container.len() + event.words.len()
            }
            // Each label has a slot, and a share of the whole.
            Self::Template(_) => 3 * size_of::<Subject>(),
            Self::Written(_) | Self::Name => 0,
        }
    }

    pub fn pod(&self) -> Option<&Pod> {
        if let Self::Pod(pod) = self { Some(pod) } else { None }
    }
}

/// What says that the applier of this name lists a resource.
pub fn listing_name(applier: &str, id: &str) -> String {
    format!("{applier}/{id}")
}

pub fn revision(object: &Object<'_>) -> Option<u32> {
    object.annotation(REVISION)?.parse().ok()
}

fn claims_of(pod: &Object<'_>) -> Vec<String> {
    // Most Pods have no claim, and their specs need not be decoded.
    let mentions = |field| pod.raw("spec").is_some_and(|json| json.contains(field));
    let has_ended = |status: &Value| status["phase"] == "Succeeded" || status["phase"] == "Failed";
    if (!mentions("\"persistentVolumeClaim\"") && !mentions("\"ephemeral\""))
        || pod.section("status").is_ok_and(has_ended)
    {
        return Vec::new();
    }
    PodSpec::of(pod).claims(&pod.name())
}

pub fn replica_failure(replica_set: &Object<'_>) -> Option<Box<str>> {
    let mut conditions = replica_set.decode::<ReplicaSetStatus>("status")?.conditions?.into_iter();
    let failure = conditions
        .find(|c| c.status == "True" && c.reason.as_deref() == Some(Cause::FAILED_CREATE))?;
    Some(text::line(event::refusal(&failure.message?), REFUSAL_BYTES).into())
}
