//! Objects in hand, standing in for a cluster.

use std::collections::HashMap;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::{AggregateReport, InputError, ResourceReport};
use crate::{
    api::{self, AggregateKind, AggregateStatus, ClusterStatusRuleSpec, RuleStatus, limits},
    health::{Explain, Judge, RuleCache, Rulebook, SharedRules, Subject, Type},
    index::{Index, Limits, Shape, SourceId, SyncState},
    judging::Judging,
    object::Object,
    plan::{self, AggregateKey, Durations, Plan},
    rollup::{self, Decision, Grace, Stored},
};

pub struct Input<'a> {
    json: &'a [Box<RawValue>],
    types: Vec<Type>,
    /// What the CRDs in the input say.
    shapes: HashMap<Type, Shape>,
    /// The statuses computed here for our own kinds, by position.
    own_statuses: HashMap<usize, Box<RawValue>>,
    rulebook: Rulebook,
    now: Timestamp,
}

impl<'a> Input<'a> {
    pub fn read(
        json: &'a [Box<RawValue>],
        rulebook: Rulebook,
        now: Timestamp,
    ) -> Result<Self, InputError> {
        let (types, shapes, own_statuses) = Default::default();
        let mut input = Self { json, types, shapes, own_statuses, rulebook, now };
        let mut rules = Vec::new();
        for (at, text) in json.iter().enumerate() {
            let not_an_object =
                |_| InputError::object(at, "an object, and its metadata, must be a map");
            let object = Object::parse(text.get()).map_err(not_an_object)?;
            let type_ = Type::new(&object.text("apiVersion"), &object.text("kind"));
            if type_.api_version().is_empty() || type_.kind().is_empty() {
                return Err(InputError::object(
                    at,
                    "an object needs apiVersion and kind, as strings",
                ));
            }
            match type_.group_kind() {
                ("apiextensions.k8s.io", "CustomResourceDefinition") => {
                    input.shapes.extend(defined_by(&object))
                }
                (api::GROUP, api::RULE_KIND) => {
                    let spec: ClusterStatusRuleSpec =
                        plan::read_spec(&object).map_err(|e| InputError::object(at, e))?;
                    let created = object.meta("creationTimestamp").parse().ok();
                    input.rulebook.insert(SharedRules::compile(
                        &object.name(),
                        created,
                        spec.rules,
                    ));
                    rules.push((at, object.name(), object.generation().unwrap_or(1)));
                }
                _ => {}
            }
            input.types.push(type_);
        }
        for (at, name, generation) in rules {
            input.set_status(
                at,
                &input.rulebook.status_of(&name, generation, &RuleStatus::default(), input.now),
            );
        }
        Ok(input)
    }

    /// Gives one of our own objects a status, and tells whether that changed it.
    fn set_status(&mut self, at: usize, status: &impl Serialize) -> bool {
        let Ok(json) = to_raw_value(status) else { return false };
        let changed = self.own_statuses.get(&at).is_none_or(|old| old.get() != json.get());
        self.own_statuses.insert(at, json);
        changed
    }

    fn object(&self, at: usize) -> Object<'_> {
        let mut object = Object::parse(self.json[at].get()).unwrap_or_default();
        self.own_statuses.get(&at).inspect(|status| object.set_field("status", status));
        object
    }

    fn expects_status(&self, type_: &Type) -> bool {
        self.shapes.get(type_).is_none_or(|shape| shape.has_status)
    }

    /// Judges each object alone. Call it after [`Self::roll_up`], which gives aggregates a status.
    pub fn judge(&self, was_current: bool) -> Vec<ResourceReport> {
        let mut judges: HashMap<&Type, Judge> = HashMap::new();
        let describe = |(at, type_)| {
            let object = self.object(at);
            let judge = judges.entry(type_).or_insert_with(|| self.rulebook.judge(type_, None));
            let expects_status = self.own_statuses.contains_key(&at) || self.expects_status(type_);
            let subject = Subject::new(type_, &object, expects_status, self.now);
            subject.set_was_current(was_current);
            ResourceReport {
                api_version: type_.api_version().into(),
                kind: type_.kind().into(),
                namespace: object.namespace().into(),
                name: object.name().into(),
                verdict: judge.judge(&subject, Explain::All),
            }
        };
        self.types.iter().enumerate().map(describe).collect()
    }

    pub fn roll_up(&mut self) -> Vec<AggregateReport> {
        let mut index = Index::new(self.rulebook.clone(), false, Limits::default());
        let mut found = self.plan(&mut index);
        let has_tenants = found.iter().any(|(_, key, _)| key.kind == AggregateKind::Namespaced);
        let sources: Vec<_> =
            index.sources().map(|(id, source)| (id, source.key.type_.clone())).collect();

        // Each round carries verdicts one level up, or a depth one step round a cycle.
        for round in 0..3 * limits::DEPTH {
            for (id, type_) in &sources {
                if round == 0 || type_.aggregate_kind().is_some() {
                    self.load(&mut index, *id, type_, has_tenants);
                }
            }
            let mut changed = false;
            let (stored, grace) =
                (Stored::default(), Grace { duration: SignedDuration::ZERO, now: self.now });
            for (at, key, report) in &mut found {
                index.assume_consistent(key, self.now);
                let Some(view) = index.view(key, &SyncState::Synced, self.now) else { continue };
                if let Decision::Publish(outline) =
                    rollup::decide(&view, &stored, false, grace).decision
                {
                    report.status = rollup::word(&view, &outline, &stored, grace);
                    changed |= self.set_status(*at, &report.status);
                }
            }
            if !changed {
                break;
            }
        }
        found.into_iter().map(|(.., report)| report).collect()
    }

    /// Puts the aggregates in the index, and gives each with its position and an empty report.
    fn plan(&self, index: &mut Index) -> Vec<(usize, AggregateKey, AggregateReport)> {
        let (mut cache, mut found) = (RuleCache::default(), Vec::new());
        for (at, type_) in self.types.iter().enumerate() {
            let Some(kind) = type_.aggregate_kind() else { continue };
            let object = self.object(at);
            let (namespace, name) = (object.namespace().into_owned(), object.name().into_owned());
            let settled = if namespace.is_empty() { "default" } else { &namespace };
            let key = AggregateKey::new(kind, settled, &name);
            let plan = plan::read_spec(&object).and_then(|spec| Plan::new(&key, &spec, &mut cache));
            let plan = plan.map(|plan| Plan { durations: Durations::default(), ..plan });
            index.set_aggregate(&key, object.generation().unwrap_or(1), plan, self.now);
            // A snapshot has no past, and its roll-ups must agree with its verdicts.
            index.presume_current(&key, true);
            let status = AggregateStatus::default();
            found.push((at, key, AggregateReport { kind: kind.name(), namespace, name, status }));
        }
        found
    }

    /// Shows the index the objects of one type, as a LIST would.
    fn load(&self, index: &mut Index, id: SourceId, type_: &Type, has_tenants: bool) {
        // A cluster serves an object in every version of its kind, so the version does not select.
        let positions =
            (0..self.types.len()).filter(|&at| self.types[at].group_kind() == type_.group_kind());
        let objects = positions.map(|at| self.object(at));
        let guess = || {
            let mut objects = objects.clone().peekable();
            has_tenants || objects.peek().is_none() || objects.any(|o| !o.namespace().is_empty())
        };
        let known = self.shapes.get(type_).map(|shape| shape.namespaced);
        let namespaced = known.or(type_.known_namespaced()).unwrap_or_else(guess);
        index.set_shape(id, Shape { namespaced, has_status: self.expects_status(type_) }, self.now);
        let Some(load) = index.begin_relist(id, self.now) else { return };
        let mut judging = Judging::without_backlog();
        for mut object in objects {
            object.settle_namespace(namespaced);
            if let Some(route) = index.route_item(load, &object, self.now) {
                judging.judge(index, &route, &object, self.now);
            }
        }
        index.finish_load(load, None, self.now);
        index.set_sync(id, SyncState::Synced, self.now);
    }
}

/// The types that a CRD defines.
fn defined_by(crd: &Object<'_>) -> Vec<(Type, Shape)> {
    #[derive(Deserialize)]
    struct Spec {
        group: String,
        names: Names,
        scope: Option<String>,
        versions: Vec<Version>,
    }
    #[derive(Deserialize)]
    struct Names {
        kind: String,
    }
    #[derive(Deserialize)]
    struct Version {
        name: String,
        subresources: Option<HashMap<String, serde::de::IgnoredAny>>,
    }
    let Ok(spec) = plan::read_spec::<Spec>(crd) else { return Vec::new() };
    let define = |version: &Version| {
        let has_status = version.subresources.as_ref().is_some_and(|s| s.contains_key("status"));
        let type_ = Type::new(&format!("{}/{}", spec.group, version.name), &spec.names.kind);
        (type_, Shape { namespaced: spec.scope.as_deref() != Some("Cluster"), has_status })
    };
    spec.versions.iter().map(define).collect()
}
