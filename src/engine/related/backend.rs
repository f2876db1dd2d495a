//! What a Service selects, and whether an Ingress's Services exist.

use std::{collections::BTreeMap, rc::Rc};

use serde::Deserialize;
use serde_json::Value;

use super::{
    facts::{Facts, RelatedKind},
    look_up::LookUp,
    subject::Subject,
    template::Template,
};
use crate::{
    object::{Object, conditions::items},
    text,
};

/// Where a Service's Pods may show. Each row is read only if those before it have none, as Pods are many.
const PLACES: [&[RelatedKind]; 3] = [
    &[RelatedKind::Deployment],
    &[RelatedKind::StatefulSet, RelatedKind::DaemonSet],
    &[RelatedKind::PodLabels, RelatedKind::ReplicaSetTemplate, RelatedKind::CronJob],
];
const WORDS_BYTES: usize = 256;
const WORKLOADS_KEPT: usize = 8;

/// What a Service asks of Pods.
#[derive(Debug)]
pub struct Service {
    /// Each as `KEY=VALUE`.
    labels: Box<[Box<str>]>,
    port_names: Box<[Box<str>]>,
    has_numbered_port: bool,
    is_headless: bool,
}

/// What is missing behind a Service or an Ingress.
#[derive(Clone, Debug)]
pub enum Lack {
    Pods {
        selector: Rc<str>,
    },
    /// `is_partial` says that something else is there.
    Port {
        name: Rc<str>,
        is_partial: bool,
    },
    Service {
        name: Rc<str>,
        is_partial: bool,
    },
}

/// What a Service selects.
#[derive(Clone, Debug, Default)]
pub struct Backends {
    pub lack: Option<Lack>,
    /// Whether it is normal for them to have no ready Pod.
    pub are_idle: bool,
    /// The kind and name of each workload that wants Pods.
    pub workloads: Vec<(&'static str, Box<str>)>,
}

impl Service {
    /// Nothing for an alias.
    pub fn of(service: &Object<'_>) -> Option<Self> {
        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct Spec {
            selector: Option<BTreeMap<String, String>>,
            #[serde(rename = "clusterIP")]
            cluster_ip: Option<String>,
            r#type: Option<String>,
            ports: Vec<Value>,
        }
        let spec = service.decode::<Spec>("spec").unwrap_or_default();
        let names = spec.ports.iter().filter_map(|port| port["targetPort"].as_str());
        let port_names: Box<[Box<str>]> =
            names.filter(|name| name.parse::<u16>().is_err()).map(Box::from).collect();
        let labels =
            spec.selector.iter().flatten().map(|(key, value)| format!("{key}={value}").into());
        (spec.r#type.as_deref() != Some("ExternalName")).then(|| Self {
            labels: labels.collect(),
            has_numbered_port: port_names.len() < spec.ports.len(),
            port_names,
            is_headless: spec.cluster_ip.as_deref() == Some("None"),
        })
    }

    /// Nothing while some kind that may have them has not been read. One that is headless, or has no
    /// selector, lacks nothing.
    pub fn backends(&self, look_up: &mut LookUp<'_>) -> Option<Backends> {
        let labels = Vec::from_iter(self.labels.iter().map(|label| Subject::of(label)));
        let (mut backends, mut has_any) = (Backends::default(), false);
        let mut unmatched = Vec::from_iter(self.port_names.iter().filter(|_| !self.is_headless));
        let (mut are_all_idle, mut has_cron_job) = (true, false);
        for kinds in PLACES.iter().filter(|_| !labels.is_empty()) {
            let found = Vec::from_iter(kinds.iter().map(|&kind| matching(kind, &labels, look_up)));
            let is_read = found.iter().all(Option::is_some);
            for (&kind, templates) in kinds.iter().zip(found) {
                for template in templates.into_iter().flatten() {
                    (has_any, are_all_idle) = (true, are_all_idle && template.is_idle);
                    has_cron_job |= kind == RelatedKind::CronJob;
                    unmatched
                        .retain(|name| !template.is_scaled_to_zero && !template.has_port(name));
                    let name = template.name.clone().filter(|_| !template.is_idle);
                    backends.workloads.extend(kind.workload().zip(name));
                }
            }
            if has_any && unmatched.is_empty() {
                break;
            }
            is_read.then_some(())?;
        }
        backends.workloads.sort_unstable();
        backends.workloads.truncate(WORKLOADS_KEPT);
        backends.are_idle = has_cron_job || (has_any && are_all_idle);
        backends.lack = match unmatched.first() {
            _ if self.is_headless || labels.is_empty() => None,
            _ if !has_any => Some(Lack::Pods {
                selector: text::line(&self.labels.join(","), WORDS_BYTES).into(),
            }),
            name => name.map(|name| Lack::Port {
                name: text::line(name, WORDS_BYTES).into(),
                is_partial: self.has_numbered_port || unmatched.len() < self.port_names.len(),
            }),
        };
        Some(backends)
    }
}

/// It looks only among those with the rarest label.
fn matching<'a>(
    kind: RelatedKind,
    labels: &[Subject],
    look_up: &mut LookUp<'a>,
) -> Option<Vec<&'a Template>> {
    let rarest = labels.iter().min_by_key(|&&label| look_up.count(kind, label))?;
    let templates = look_up.about(kind, *rarest)?.filter_map(|facts| match facts {
        Facts::Template(template) => Some(&**template),
        _ => None,
    });
    Some(templates.filter(|template| template.has_labels(labels)).collect())
}

/// The Services that an Ingress sends requests to.
pub fn services_of(ingress: &Object<'_>) -> Rc<[Box<str>]> {
    let spec = ingress.section("spec").unwrap_or(&Value::Null);
    let paths = items(&spec["rules"]).iter().flat_map(|rule| items(&rule["http"]["paths"]));
    let backends = paths.map(|path| &path["backend"]).chain([&spec["defaultBackend"]]);
    // AWS's load balancer controller takes such a name for that of an annotation.
    let services = backends.map(|backend| &backend["service"]);
    let services = services.filter(|service| service["port"]["name"] != "use-annotation");
    let mut names = Vec::from_iter(services.filter_map(|service| service["name"].as_str()));
    names.sort_unstable();
    names.dedup();
    names.into_iter().map(Box::from).collect()
}

pub fn missing_service(names: &[Box<str>], look_up: &mut LookUp<'_>) -> Option<Lack> {
    let is_missing = |name: &&str| look_up.is_named(RelatedKind::Service, name) == Some(false);
    let missing = Vec::from_iter(names.iter().map(|name| &**name).filter(is_missing));
    let name = text::line(missing.first()?, WORDS_BYTES).into();
    Some(Lack::Service { name, is_partial: missing.len() < names.len() })
}
