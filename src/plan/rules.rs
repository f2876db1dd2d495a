//! Reads a ClusterStatusRule, for the operator and for every command.

use jiff::Timestamp;
use serde::Deserialize;

use super::{refusal::Refusal, spec::read_spec};
use crate::{
    api::{self, ClusterStatusRuleSpec, Rule},
    health::{RuleSet, SharedRules},
    object::Object,
};

/// A ClusterStatusRule whose rules have yet to be compiled.
pub struct RuleSource {
    name: String,
    created: Option<Timestamp>,
    rules: Vec<Rule>,
    refusal: Option<Refusal>,
}

impl RuleSource {
    /// A spec that cannot be read, as one from a later release, still says which kinds it is for.
    /// Those become Unknown, where to skip it would let them pass by the default.
    pub fn read(object: &Object<'_>) -> Self {
        let (rules, refusal) = match read_spec::<ClusterStatusRuleSpec>(object) {
            Ok(spec) => (spec.rules, None),
            Err(refusal) => (targets(object), Some(refusal)),
        };
        Self { name: object.name().into(), created: object.created(), rules, refusal }
    }

    pub fn refusal(&self) -> Option<&Refusal> {
        self.refusal.as_ref()
    }

    pub fn bytes(&self) -> usize {
        api::rule_bytes(&self.rules)
    }

    pub fn compile(self) -> SharedRules {
        let origin = SharedRules::origin(&self.name);
        let rules = match self.refusal {
            None => RuleSet::compile(&origin, self.rules),
            Some(refusal) => RuleSet::unreadable(&origin, self.rules, &refusal.message),
        };
        SharedRules { name: self.name, created: self.created, rules: rules.into() }
    }
}

fn targets(object: &Object<'_>) -> Vec<Rule> {
    #[derive(Deserialize)]
    struct Spec {
        rules: Vec<Target>,
    }
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Target {
        api_version: String,
        kind: Option<String>,
    }
    let targets = object.decode::<Spec>("spec").into_iter().flat_map(|spec| spec.rules);
    targets
        .map(|Target { api_version, kind }| Rule { api_version, kind, ..Rule::default() })
        .collect()
}
