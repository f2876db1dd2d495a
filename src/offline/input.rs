//! Objects in hand, standing in for a cluster.

use std::{
    borrow::Cow,
    collections::{BTreeSet, HashMap},
};

use fieldwork::Fieldwork;
use jiff::Timestamp;
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::{
    kinds::{self, Defined},
    report::{InputError, ResourceReport},
};
use crate::{
    api::{self, RuleStatus, Status},
    engine::{Circumstances, Explanation, InHand, final_verdict},
    health::{self, Explain, Finding, Judge, Mistake, Rulebook, Type, library},
    object::Object,
    plan::RuleSource,
};

#[derive(Fieldwork)]
pub struct Input<'a> {
    json: &'a [Cow<'a, RawValue>],
    #[field(get)]
    types: Vec<Type>,
    /// What the CRDs in the input say.
    #[field(get)]
    defined: Vec<Defined>,
    /// The statuses computed here for our own kinds, by position.
    own_statuses: HashMap<usize, Box<RawValue>>,
    #[field(get)]
    rulebook: Rulebook,
    now: Timestamp,
}

impl<'a> Input<'a> {
    pub fn read(
        json: &'a [Cow<'a, RawValue>],
        rulebook: Rulebook,
        now: Timestamp,
    ) -> Result<Self, InputError> {
        let (types, defined, own_statuses) = Default::default();
        let mut input = Self { json, types, defined, own_statuses, rulebook, now };
        let mut rules = Vec::new();
        for (at, text) in json.iter().enumerate() {
            let not_an_object =
                |_| InputError::object(at, "an object, and its metadata, must be a map");
            let object = Object::parse(text.get()).map_err(not_an_object)?;
            let type_ = Type::new(&object.text("apiVersion"), &object.text("kind"));
            if type_.api_version().is_empty() || type_.kind().is_empty() {
                let problem = "an object needs apiVersion and kind, as strings";
                return Err(InputError::object(at, problem));
            }
            match type_.group_kind() {
                ("apiextensions.k8s.io", "CustomResourceDefinition") => {
                    input.defined.extend(kinds::defined_by(&object))
                }
                (api::GROUP, api::RULE_KIND) => {
                    let source = RuleSource::read(&object);
                    if let Some(refusal) = source.refusal() {
                        return Err(InputError::object(at, refusal));
                    }
                    input.rulebook.insert(source.compile());
                    rules.push((at, object.name(), object.generation().unwrap_or(1)));
                }
                _ => {}
            }
            input.types.push(type_);
        }
        for (at, name, generation) in rules {
            let status =
                input.rulebook.status_of(&name, generation, &RuleStatus::default(), None, now);
            input.set_status(at, &status);
        }
        Ok(input)
    }

    /// Gives one of our own objects a status, and tells whether that changed it.
    pub fn set_status(&mut self, at: usize, status: &impl Serialize) -> bool {
        let Ok(json) = to_raw_value(status) else { return false };
        let changed = self.own_statuses.get(&at).is_none_or(|old| old.get() != json.get());
        self.own_statuses.insert(at, json);
        changed
    }

    pub fn object(&self, at: usize) -> Object<'_> {
        let mut object = Object::parse(self.json[at].get()).unwrap_or_default();
        self.own_statuses.get(&at).inspect(|status| object.set_field("status", status));
        object
    }

    /// A cluster serves an object in every version of its kind, so the version does not select.
    pub fn objects_of(&self, type_: &Type) -> impl Iterator<Item = Object<'_>> {
        let positions = 0..self.types.len();
        positions
            .filter(|&at| self.types[at].group_kind() == type_.group_kind())
            .map(|at| self.object(at))
    }

    pub fn definition(&self, type_: &Type) -> Option<&Defined> {
        self.defined.iter().rfind(|defined| defined.kind.preferred() == type_)
    }

    pub fn expects_status(&self, type_: &Type) -> bool {
        self.definition(type_).is_none_or(|defined| defined.expects_status)
    }

    /// The default of `requireEndpoints`. Files with no workload and no Pod cannot show what a Service selects.
    pub fn requires_endpoints(&self) -> Option<bool> {
        let runs_pods = |type_: &Type| {
            type_.group_kind() == ("", "Pod") || matches!(type_.group(), "apps" | "batch")
        };
        (!self.types.iter().any(runs_pods)).then_some(false)
    }

    /// Judges each object alone. Call it after the roll-up, which gives aggregates a status.
    pub fn judge(&self, was_current: bool, explains: bool) -> Vec<ResourceReport> {
        let mut judges: HashMap<&Type, (Judge, bool, Option<String>)> = HashMap::new();
        let objects_of = |type_: &Type| self.objects_of(type_).collect();
        let related = InHand::new(&objects_of, self.requires_endpoints(), self.now);
        let describe = |(at, type_)| {
            let object = self.object(at);
            let (judge, expects_status, miscasing) = judges.entry(type_).or_insert_with(|| {
                let judge = self.rulebook.judge(type_, None);
                (judge, self.expects_status(type_), self.miscasing(type_))
            });
            let expects_status = *expects_status || self.own_statuses.contains_key(&at);
            let subject = health::subject((type_, &object), expects_status, self.now);
            subject.set_was_current(was_current);
            let (namespace, name) = (object.namespace(), object.name());
            let own = judge.judge(&subject, Explain::All);
            let (support, diagnosis) = match self.rulebook.kstatus_only() {
                true => (None, None),
                false => related.assess(type_, &object, &own),
            };
            let explanation = diagnosis.map(|found| Explanation::Pods(found, None));
            let mut verdict =
                final_verdict(own, Circumstances { support, explanation, ..Default::default() });
            if let Some(problem) = miscasing {
                verdict = Finding::new(Status::Unknown, "KindNotFound", problem.clone())
                    .by("kind".into());
            }
            ResourceReport {
                api_version: type_.api_version().into(),
                kind: type_.kind().into(),
                namespace: namespace.into(),
                name: name.into(),
                available: Some(verdict.serving.serves())
                    .filter(|&serves| serves != (verdict.status == Status::Current)),
                terms: if explains { judge.terms(&subject) } else { Vec::new() },
                verdict,
            }
        };
        self.types.iter().enumerate().map(describe).collect()
    }

    /// Such an object would else be judged as one of an unknown kind, and might pass.
    fn miscasing(&self, type_: &Type) -> Option<String> {
        let defined = self.defined.iter().map(|defined| defined.kind.preferred().clone());
        let rules = library::projects().iter().flat_map(|project| project.rules.entries());
        let ruled = rules.filter_map(|rule| {
            Some(Type::new(&rule.source.api_version, rule.source.kind.as_ref()?))
        });
        let common = kinds::common().map(|kind| kind.preferred().clone());
        let known = Vec::from_iter(common.chain(defined).chain(ruled));
        type_.miscasing_of(known.iter()).filter(|_| !self.rulebook.kstatus_only())
    }

    /// Objects in hand are only some of a cluster's, so a rule that serves none of them is named
    /// only if it is a near miss, or if no rule beside it serves any.
    pub fn warnings(&self) -> Vec<String> {
        let defined = self.defined.iter().map(|defined| defined.kind.preferred());
        let judged = self.types.iter().filter(|type_| type_.group() != api::GROUP);
        let types = Vec::from_iter(BTreeSet::from_iter(judged.chain(defined)).into_iter().cloned());
        let mut warnings = Vec::new();
        for (name, rules) in self.rulebook.shared() {
            let all = Mistake::all_in(rules, (!types.is_empty()).then_some(&types));
            let unused =
                all.iter().filter(|one| matches!(one, Mistake::KindNotFound { .. })).count();
            let named = all.iter().filter(|one| one.is_typo() || unused == rules.entries().len());
            warnings.extend(named.map(|mistake| format!("{name}: {mistake}")));
        }
        warnings
    }
}
