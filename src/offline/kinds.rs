//! Stands in for discovery: Kubernetes' common kinds, the CRDs in the input, and the kinds of its objects.

use kube::api::{ApiResource, GroupVersionKind};
use serde::Deserialize;

use crate::{
    api,
    catalog::Kind,
    health::Type,
    object::{CrdVersion, Object},
    plan,
};

/// Each with its short name, and whether it is in the category `all`.
const COMMON: &[(&str, &str, &str, bool)] = &[
    ("v1", "ConfigMap", "cm", false),
    ("v1", "Endpoints", "ep", false),
    ("v1", "Event", "ev", false),
    ("v1", "LimitRange", "limits", false),
    ("v1", "Namespace", "ns", false),
    ("v1", "Node", "no", false),
    ("v1", "PersistentVolume", "pv", false),
    ("v1", "PersistentVolumeClaim", "pvc", false),
    ("v1", "Pod", "po", true),
    ("v1", "ReplicationController", "rc", true),
    ("v1", "ResourceQuota", "quota", false),
    ("v1", "Secret", "", false),
    ("v1", "Service", "svc", true),
    ("v1", "ServiceAccount", "sa", false),
    ("apiextensions.k8s.io/v1", "CustomResourceDefinition", "crd", false),
    ("apps/v1", "DaemonSet", "ds", true),
    ("apps/v1", "Deployment", "deploy", true),
    ("apps/v1", "ReplicaSet", "rs", true),
    ("apps/v1", "StatefulSet", "sts", true),
    ("autoscaling/v2", "HorizontalPodAutoscaler", "hpa", true),
    ("batch/v1", "CronJob", "cj", true),
    ("batch/v1", "Job", "", true),
    ("networking.k8s.io/v1", "Ingress", "ing", false),
    ("networking.k8s.io/v1", "NetworkPolicy", "netpol", false),
    ("policy/v1", "PodDisruptionBudget", "pdb", false),
    ("rbac.authorization.k8s.io/v1", "ClusterRole", "", false),
    ("rbac.authorization.k8s.io/v1", "ClusterRoleBinding", "", false),
    ("rbac.authorization.k8s.io/v1", "Role", "", false),
    ("rbac.authorization.k8s.io/v1", "RoleBinding", "", false),
    ("scheduling.k8s.io/v1", "PriorityClass", "pc", false),
    ("storage.k8s.io/v1", "StorageClass", "sc", false),
    (api::API_VERSION, "ClusterStatusAggregate", "csagg", false),
    (api::API_VERSION, "ClusterStatusRule", "csrule", false),
    (api::API_VERSION, "StatusAggregate", "sagg", false),
];

/// One version of a kind that a CRD defines.
pub struct Defined {
    pub kind: Kind,
    pub expects_status: bool,
}

pub fn common() -> impl Iterator<Item = Kind> {
    COMMON.iter().map(|&(api_version, kind, short, is_in_all)| {
        let type_ = Type::new(api_version, kind);
        Kind {
            aliases: Vec::from_iter((!short.is_empty()).then(|| short.into())),
            categories: Vec::from_iter(is_in_all.then(|| "all".into())),
            ..guessed(&type_, type_.known_namespaced() == Some(true))
        }
    })
}

/// A kind of which only objects are known.
pub fn guessed(type_: &Type, namespaced: bool) -> Kind {
    let gvk = GroupVersionKind::gvk(type_.group(), type_.version(), type_.kind());
    let plural = ApiResource::from_gvk(&gvk).plural;
    let versions = vec![type_.clone()];
    Kind { versions, namespaced, is_watchable: true, plural, ..Kind::default() }
}

pub fn defined_by(crd: &Object<'_>) -> Vec<Defined> {
    #[derive(Deserialize)]
    struct Spec {
        group: String,
        names: Names,
        scope: Option<String>,
        versions: Vec<CrdVersion>,
    }
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Names {
        kind: String,
        plural: Option<String>,
        singular: Option<String>,
        short_names: Option<Vec<String>>,
        categories: Option<Vec<String>>,
    }
    let Ok(Spec { group, names, scope, versions }) = plan::read_spec(crd) else {
        return Vec::new();
    };
    let define = |version: &CrdVersion| {
        let type_ = Type::new(&format!("{group}/{}", version.name), &names.kind);
        let guess = guessed(&type_, scope.as_deref() != Some("Cluster"));
        let kind = Kind {
            plural: names.plural.clone().unwrap_or(guess.plural),
            aliases: names.short_names.iter().flatten().chain(&names.singular).cloned().collect(),
            categories: names.categories.clone().unwrap_or_default(),
            ..guess
        };
        Defined { kind, expects_status: version.expects_status() }
    };
    versions.iter().map(define).collect()
}
