//! Verdicts that rest on other objects: a workload's on its Pods, a Service's on what it selects or on its
//! endpoints, an Ingress's on its Services, and an unbound claim's on its StorageClass and on Pods.

use std::rc::Rc;

use super::{
    backend::{self, Backends, Lack, Service},
    facts::RelatedKind,
    look_up::LookUp,
    stability::Unstable,
    workload::Workload,
};
use crate::{
    api::Status,
    engine::informers::Digest,
    health::{Basis, Convention, Type, Verdict},
    object::Object,
};

/// The scheduler sets this once it has placed a Pod that uses the claim.
const SELECTED_NODE: &str = "volume.kubernetes.io/selected-node";

/// What a verdict rests on besides its own object.
#[derive(Clone, Debug)]
pub enum Dependency {
    Pods(Rc<Workload>),
    /// Under `requireEndpoints: true`, and with that unset.
    Endpoint(Rc<Service>),
    Selected(Rc<Service>),
    Services(Rc<[Box<str>]>),
    Consumer {
        class: Box<str>,
    },
}

/// How that alters the verdict.
#[derive(Clone, Debug)]
pub enum Support {
    Lacks(Lack),
    Pods(Unstable),
    /// With whether the entry requires some.
    NoEndpoints(Backends, bool),
    AwaitsFirstPod,
}

impl Dependency {
    pub fn of(
        type_: &Type,
        object: &Object<'_>,
        own: &Verdict,
        requires_endpoints: Option<bool>,
    ) -> Option<Self> {
        match (type_.group_kind(), own.status, own.basis) {
            (("", "Service"), ..) if requires_endpoints == Some(true) && own.serving.serves() => {
                Service::of(object).map(|service| Self::Endpoint(service.into()))
            }
            // A rule's verdict stands.
            (("", "Service"), Status::Current | Status::InProgress, Basis::Default(_))
                if requires_endpoints.is_none() =>
            {
                Service::of(object).map(|service| Self::Selected(service.into()))
            }
            (
                ("networking.k8s.io", "Ingress"),
                Status::Current | Status::InProgress,
                Basis::Default(_),
            ) if requires_endpoints != Some(false) => {
                Some(backend::services_of(object)).filter(|all| !all.is_empty()).map(Self::Services)
            }
            (
                ("apps", _),
                Status::Current | Status::InProgress | Status::Failed,
                Basis::Default(_),
            ) => Workload::of(type_, object).map(|workload| Self::Pods(workload.into())),
            (
                ("", "PersistentVolumeClaim"),
                Status::InProgress,
                Basis::Default(Convention::KStatus),
            ) => {
                let (spec, status) = (object.section("spec").ok()?, object.section("status").ok()?);
                let is_idle = status["phase"] == "Pending"
                    && spec["volumeName"].as_str().is_none_or(str::is_empty)
                    && object.annotation(SELECTED_NODE).is_none();
                let class = spec["storageClassName"].as_str().filter(|_| is_idle)?;
                (!class.is_empty()).then(|| Self::Consumer { class: class.into() })
            }
            _ => None,
        }
    }

    /// `proven` is what the last check of a workload has left for this one.
    pub fn check(
        &self,
        name: &str,
        proven: &mut Option<Digest>,
        look_up: &mut LookUp<'_>,
    ) -> Option<Support> {
        match self {
            Self::Pods(workload) => workload.instability(proven, look_up).map(Support::Pods),
            Self::Selected(service) => {
                let has_endpoint = look_up.is_named(RelatedKind::ServiceEndpoints, name);
                match service.backends(look_up)? {
                    Backends { lack: Some(lack), .. } => Some(Support::Lacks(lack)),
                    backends => (!has_endpoint?).then_some(Support::NoEndpoints(backends, false)),
                }
            }
            Self::Services(names) => backend::missing_service(names, look_up).map(Support::Lacks),
            // Until the slices are read it is not counted, and to read them is no recovery.
            Self::Endpoint(service) => (!look_up.is_named(RelatedKind::EndpointSlice, name)?)
                .then(|| Support::NoEndpoints(service.backends(look_up).unwrap_or_default(), true)),
            // Pods are many, so they are asked only once the class is known to wait.
            Self::Consumer { class } => (look_up.is_named(RelatedKind::StorageClass, class)?
                && look_up.is_named(RelatedKind::Pod, name) != Some(true))
            .then_some(Support::AwaitsFirstPod),
        }
    }
}
