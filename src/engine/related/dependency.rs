//! Verdicts that rest on other objects: a Service's on its endpoints, and an unbound claim's on
//! its StorageClass and on Pods.

use super::facts::RelatedKind;
use crate::{
    api::Status,
    health::{Basis, Convention, Serving, Type, Verdict},
    object::Object,
};

/// The scheduler sets this once it has placed a Pod that uses the claim.
const SELECTED_NODE: &str = "volume.kubernetes.io/selected-node";

/// What a verdict rests on besides its own object.
#[derive(Clone, Debug)]
pub enum Dependency {
    Endpoint,
    Consumer { class: Box<str> },
}

/// How that alters the verdict.
#[derive(Clone, Copy, Debug)]
pub enum Support {
    NoEndpoints,
    AwaitsFirstPod,
}

impl Dependency {
    pub fn of(
        type_: &Type,
        object: &Object<'_>,
        own: &Verdict,
        requires_endpoints: bool,
    ) -> Option<Self> {
        match (type_.group_kind(), own.status, own.basis) {
            (("", "Service"), ..) if requires_endpoints && own.serving == Serving::Yes => {
                let is_alias =
                    object.section("spec").is_ok_and(|spec| spec["type"] == "ExternalName");
                (!is_alias).then_some(Self::Endpoint)
            }
            // A rule's verdict stands.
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

    /// `is_named` tells whether some object of a kind, in a namespace, has a name among its
    /// [names](RelatedKind::names). Pods are many, so they are asked only once the class is known to wait.
    pub fn check(
        &self,
        (namespace, name): (&str, &str),
        mut is_named: impl FnMut(RelatedKind, &str, &str) -> bool,
    ) -> Option<Support> {
        match self {
            Self::Endpoint => (!is_named(RelatedKind::EndpointSlice, namespace, name))
                .then_some(Support::NoEndpoints),
            Self::Consumer { class } => (is_named(RelatedKind::StorageClass, "", class)
                && !is_named(RelatedKind::Pod, namespace, name))
            .then_some(Support::AwaitsFirstPod),
        }
    }
}
