//! What a Service can select of a Pod, or of a workload's template for one.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::subject::Subject;
use crate::object::Object;

#[derive(Debug, PartialEq)]
pub struct Template {
    /// Each of `KEY=VALUE`.
    pub labels: Box<[Subject]>,
    port_names: Box<[Subject]>,
    pub is_scaled_to_zero: bool,
    /// Whether it is normal for it to have no ready Pod.
    pub is_idle: bool,
    /// Nothing for a Pod.
    pub name: Option<Box<str>>,
}

/// The spec of a workload, of a CronJob's Job or of a Pod.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
struct Spec {
    replicas: Option<i64>,
    #[serde(alias = "jobTemplate")]
    template: Option<Box<Inner>>,
    containers: Vec<Container>,
    init_containers: Vec<Container>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Inner {
    metadata: Metadata,
    spec: Spec,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Metadata {
    labels: BTreeMap<String, String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Container {
    ports: Vec<Port>,
}

#[derive(Deserialize)]
struct Port {
    name: Option<String>,
}

impl Template {
    pub fn of(kind: &str, object: &Object<'_>) -> Self {
        #[derive(Default, Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Status {
            phase: Option<String>,
            desired_number_scheduled: Option<i64>,
        }
        let label = |(key, value): (&str, &str)| Subject::of(&format!("{key}={value}"));
        let mut spec: Spec = object.decode("spec").unwrap_or_default();
        let (mut labels, is_scaled_to_zero) = (None, spec.replicas == Some(0));
        while let Some(inner) = spec.template {
            (labels, spec) = (Some(inner.metadata.labels), inner.spec);
        }
        let labels = match labels {
            Some(all) => all.iter().map(|(key, value)| label((key, value))).collect(),
            None => object.labels().map(label).collect(),
        };
        let ports = spec.containers.iter().chain(&spec.init_containers).flat_map(|one| &one.ports);
        let port_names = ports.filter_map(|port| port.name.as_deref().map(Subject::of)).collect();
        let status: Status = object.decode("status").unwrap_or_default();
        let is_idle = is_scaled_to_zero
            || kind == "CronJob"
            || status.phase.as_deref() == Some("Succeeded")
            || status.desired_number_scheduled == Some(0);
        let name = (kind != "Pod").then(|| object.name().into());
        Self { labels, port_names, is_scaled_to_zero, is_idle, name }
    }

    pub fn has_labels(&self, wanted: &[Subject]) -> bool {
        wanted.iter().all(|label| self.labels.contains(label))
    }

    pub fn has_port(&self, name: &str) -> bool {
        self.port_names.contains(&Subject::of(name))
    }
}
