//! Verdicts that rest on other objects: a Service's on its endpoints, and an unbound claim's on
//! its StorageClass and on Pods.

use serde::Deserialize;
use serde_json::Value;

use super::{
    convention::Convention,
    type_::Type,
    verdict::{Finding, Serving, Verdict},
};
use crate::{
    api::Status,
    object::{Object, conditions::items},
};

const SERVICE_LABEL: &str = "kubernetes.io/service-name";
/// The scheduler sets this once it has placed a Pod that uses the claim.
const SELECTED_NODE: &str = "volume.kubernetes.io/selected-node";

/// A kind whose objects attest to something about others, by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Witness {
    /// That a Service has a ready endpoint.
    EndpointSlice,
    /// That it binds claims only when they are used.
    StorageClass,
    /// That a claim is used.
    Pod,
}

/// What a verdict rests on besides its own object.
#[derive(Clone, Debug, PartialEq)]
pub enum Reliance {
    Endpoint,
    Consumer { class: Box<str> },
}

/// Whether some witness of this kind attests to this namespace and name.
pub trait Attests: Fn(Witness, &str, &str) -> bool {}
impl<F: Fn(Witness, &str, &str) -> bool> Attests for F {}

impl Witness {
    pub fn type_(self) -> Type {
        match self {
            Self::EndpointSlice => Type::new("discovery.k8s.io/v1", "EndpointSlice"),
            Self::StorageClass => Type::new("storage.k8s.io/v1", "StorageClass"),
            Self::Pod => Type::new("v1", "Pod"),
        }
    }

    /// Whether verdicts do without it where it may not be read.
    pub fn is_optional(self) -> bool {
        self != Self::EndpointSlice
    }

    /// The names that an object attests to, in its own namespace.
    pub fn testimony(self, object: &Object<'_>) -> Vec<String> {
        let field = |name| object.section(name).unwrap_or(&Value::Null);
        match self {
            Self::EndpointSlice => {
                // A Service can have its unready Pods called ready, but not serving.
                let is_ready = |endpoint: &Value| {
                    ["ready", "serving"].iter().all(|state| endpoint["conditions"][state] != false)
                };
                let service = object.label(SERVICE_LABEL);
                let served = service.filter(|_| items(field("endpoints")).iter().any(is_ready));
                Vec::from_iter(served.map(String::from))
            }
            Self::StorageClass => {
                let waits = object.text("volumeBindingMode") == "WaitForFirstConsumer";
                Vec::from_iter(waits.then(|| object.name().into()))
            }
            Self::Pod => claims_of(object),
        }
    }
}

/// Decodes little, since it meets every Pod of a namespace.
fn claims_of(pod: &Object<'_>) -> Vec<String> {
    #[derive(Deserialize)]
    struct Spec {
        volumes: Vec<Value>,
    }
    #[derive(Deserialize)]
    struct State {
        phase: String,
    }
    let has_ended = |state: State| matches!(&*state.phase, "Succeeded" | "Failed");
    let spec = pod.decode::<Spec>("spec").filter(|_| !pod.decode("status").is_some_and(has_ended));
    let claim = |volume: Value| match volume["persistentVolumeClaim"]["claimName"].as_str() {
        Some(name) => Some(name.into()),
        None => volume
            .get("ephemeral")
            .and(volume["name"].as_str())
            .map(|name| format!("{}-{name}", pod.name())),
    };
    spec.into_iter().flat_map(|spec| spec.volumes).filter_map(claim).collect()
}

impl Reliance {
    pub fn of(
        type_: &Type,
        object: &Object<'_>,
        own: &Verdict,
        requires_endpoints: bool,
    ) -> Option<Self> {
        match (type_.group_kind(), own.status) {
            (("", "Service"), _) if requires_endpoints && own.serving == Serving::Yes => {
                let is_alias =
                    object.section("spec").is_ok_and(|spec| spec["type"] == "ExternalName");
                (!is_alias).then_some(Self::Endpoint)
            }
            // A rule's verdict stands.
            (("", "PersistentVolumeClaim"), Status::InProgress)
                if *own.rule == *Convention::KStatus.name() && &*own.reason == "NotBound" =>
            {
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

    pub fn all_witnesses(&self) -> &'static [Witness] {
        match self {
            Self::Endpoint => &[Witness::EndpointSlice],
            Self::Consumer { .. } => &[Witness::StorageClass, Witness::Pod],
        }
    }

    /// The witnesses to hear for an object in this namespace, and where. Pods are many, so they are
    /// asked only once the class is known to wait.
    pub fn witnesses<'a>(
        &self,
        namespace: &'a str,
        attests: impl Attests,
    ) -> Vec<(Witness, &'a str)> {
        match self {
            Self::Endpoint => vec![(Witness::EndpointSlice, namespace)],
            Self::Consumer { class } if attests(Witness::StorageClass, "", class) => {
                vec![(Witness::StorageClass, ""), (Witness::Pod, namespace)]
            }
            Self::Consumer { .. } => vec![(Witness::StorageClass, "")],
        }
    }

    /// The verdict in the light of the witnesses.
    pub fn settle(
        &self,
        own: Verdict,
        (namespace, name): (&str, &str),
        attests: impl Attests,
    ) -> Verdict {
        match self {
            Self::Endpoint if !attests(Witness::EndpointSlice, namespace, name) => {
                let finding = Finding::in_progress("NoEndpoints", "it has no ready endpoint");
                let is_current = own.status == Status::Current;
                let verdict =
                    if is_current { own.overruled(finding, "requireEndpoints") } else { own };
                Verdict { serving: Serving::No, ..verdict }
            }
            Self::Consumer { class }
                if attests(Witness::StorageClass, "", class)
                    && !attests(Witness::Pod, namespace, name) =>
            {
                let finding = Finding::current("it will be bound when a Pod first uses it");
                // What its entry has decided stands.
                match own.is_by_default() {
                    true => own.overruled(finding, Convention::BuiltIn.name()),
                    false => Verdict { serving: Serving::Yes, ..own },
                }
            }
            _ => own,
        }
    }
}
