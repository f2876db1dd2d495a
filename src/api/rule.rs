//! Rules, and the kind that shares them between aggregates.

use kube::CustomResource;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::{
    condition::Condition,
    limits::{self, EXPRESSION_BYTES},
};

/// Rules that every aggregate uses.
#[derive(CustomResource, Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[kube(
    group = "status-aggregator.io",
    version = "v1alpha1",
    kind = "ClusterStatusRule",
    shortname = "csrule",
    status = "RuleStatus",
    attr = "allow(missing_docs)",
    doc = "Tells every aggregate how to judge particular kinds."
)]
#[serde(deny_unknown_fields)]
#[schemars(!deny_unknown_fields)]
#[non_exhaustive]
pub struct ClusterStatusRuleSpec {
    /// How to judge particular kinds. These yield to an aggregate's own rules and outrank the
    /// built-in library. Among equally specific ClusterStatusRules the oldest wins.
    #[schemars(length(min = 1, max = limits::RULES))]
    pub rules: Vec<Rule>,
}

/// How to judge one kind or group. It gives at most one of CEL, jsonPath and use.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schemars(!deny_unknown_fields, extend("x-kubernetes-validations" = [{
    "rule": "(has(self.current) || has(self.failed) || has(self.inProgress) ? 1 : 0) + (has(self.jsonPath) ? 1 : 0) + (has(self.use) ? 1 : 0) <= 1",
    "message": "give at most one of CEL (current, failed, inProgress), jsonPath and use"
}]))]
#[non_exhaustive]
pub struct Rule {
    /// The target's group and version. The group may start with "*." and the version may be "*".
    /// The most specific rule wins, and a rule also serves other versions of its kind. "*/*" is
    /// every custom kind, for a rule that has only available, inventory, inventoryPending and owns.
    #[schemars(length(min = 1, max = 317))]
    pub api_version: String,

    /// The target's kind. Without it the rule serves the whole group.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = 63))]
    pub kind: Option<String>,

    /// A CEL boolean: the resource is Current. It is tried after inProgress and failed; when it
    /// is false the resource is InProgress.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = EXPRESSION_BYTES))]
    pub current: Option<String>,

    /// A CEL boolean: the resource has Failed, and waiting will not help. Needs current.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = EXPRESSION_BYTES))]
    pub failed: Option<String>,

    /// A CEL boolean: the resource is InProgress. It is tried first. Needs current.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = EXPRESSION_BYTES))]
    pub in_progress: Option<String>,

    /// A CEL string that explains the verdict. An error in it never changes the verdict.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = EXPRESSION_BYTES))]
    pub message: Option<String>,

    /// A CEL string that gives the verdict's reason. An error in it never changes the verdict.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = EXPRESSION_BYTES))]
    pub reason: Option<String>,

    /// Judges by the values that a JSONPath finds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub json_path: Option<JsonPathRule>,

    /// A ready-made verdict: KStatus is plain kstatus, and Exists is Current unless the resource
    /// is being deleted.
    #[serde(rename = "use", skip_serializing_if = "Option::is_none")]
    pub preset: Option<Preset>,

    /// Judges the status even if its observedGeneration is not the resource's generation, for
    /// controllers that do not maintain that field. A condition's own generation still counts.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ignore_observed_generation: bool,

    /// A CEL boolean: the resource is suspended or paused. See suspendPolicy.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = EXPRESSION_BYTES))]
    pub suspended: Option<String>,

    /// A CEL boolean: the resource still serves, though it is not Current. It counts for the
    /// Available condition, and never changes the verdict.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = EXPRESSION_BYTES))]
    pub available: Option<String>,

    /// Conditions to raise on the aggregate while any member has them. They do not change the
    /// verdict.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = limits::ABNORMAL_PER_RULE))]
    pub abnormal_conditions: Vec<AbnormalCondition>,

    /// A CEL list of what the resource is made of, for entries with inventory: true. Each item is a
    /// map with apiVersion or group, kind, namespace and name.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = EXPRESSION_BYTES))]
    pub inventory: Option<String>,

    /// A CEL boolean: that list may be about to change, so it is no ground for Ready.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = EXPRESSION_BYTES))]
    pub inventory_pending: Option<String>,

    /// The kinds of object that name the resource as their owner, each spelt as for kubectl get.
    /// While it is not Current, its cause is looked for among them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = limits::OWNED_KINDS), inner(length(min = 1, max = 317)))]
    pub owns: Vec<String>,
}

/// Failed if any result is in failed; Current if there is a result and all are in current; else
/// InProgress.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(!deny_unknown_fields)]
pub struct JsonPathRule {
    /// A JSONPath in kubectl's spelling, such as {.status.state}.
    #[schemars(length(min = 1, max = EXPRESSION_BYTES))]
    pub path: String,

    /// The values that mean Current. Quote booleans and numbers. With none, any result is Current.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 64), inner(length(max = 256)))]
    pub current: Vec<String>,

    /// The values that mean Failed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 64), inner(length(max = 256)))]
    pub failed: Vec<String>,

    /// A JSONPath whose results explain the verdict.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = EXPRESSION_BYTES))]
    pub message: Option<String>,
}

/// A ready-made verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub enum Preset {
    /// Plain kstatus, false greens included.
    KStatus,
    /// Current unless the resource is being deleted.
    Exists,
}

/// A condition that is True while something is wrong. It gives exactly one of when and jsonPath.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schemars(!deny_unknown_fields, extend("x-kubernetes-validations" = [
    {"rule": "has(self.when) != has(self.jsonPath)", "message": "set exactly one of when and jsonPath"},
    {
        "rule": "self.type != 'Ready' && self.type != 'Reconciling' && self.type != 'Stalled'",
        "message": "Ready, Reconciling and Stalled are the operator's own; choose another type"
    }
]))]
pub struct AbnormalCondition {
    /// The condition's type, such as BackupFailing. Not Ready, Reconciling or Stalled.
    #[serde(rename = "type")]
    #[schemars(length(min = 1, max = 316))]
    pub type_: String,

    /// A CEL boolean: the resource has the condition.
    #[schemars(length(max = EXPRESSION_BYTES))]
    pub when: Option<String>,

    /// A CEL string that gives the reason. The default is the type.
    #[schemars(length(max = EXPRESSION_BYTES))]
    pub reason: Option<String>,

    /// A CEL string that gives the message.
    #[schemars(length(max = EXPRESSION_BYTES))]
    pub message: Option<String>,

    /// A JSONPath. The resource has the condition when there are non-empty results, and they are
    /// the message.
    #[schemars(length(max = EXPRESSION_BYTES))]
    pub json_path: Option<String>,
}

/// Whether the rules are valid and in force.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct RuleStatus {
    /// The generation that this status describes; -1 until the operator has seen one.
    #[serde(default = "super::status::unobserved")]
    pub observed_generation: i64,

    /// Accepted (Accepted, Invalid, Conflicted), Enforced (Enforced, PartiallyEnforced,
    /// Overridden), Ready, Stalled while waiting will not help, and LikelyMistake (MisspeltField, KindNotFound).
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 8), extend("x-kubernetes-list-type" = "map", "x-kubernetes-list-map-keys" = ["type"]))]
    pub conditions: Vec<Condition>,
}

/// The size of some rules, as the limits count it.
pub fn rule_bytes(rules: &[Rule]) -> usize {
    serde_json::to_string(rules).map_or(0, |json| json.len())
}
