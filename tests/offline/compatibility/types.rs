//! A program that uses all of the released `api` module. Much of the test is that it compiles:
//! a literal with no `..` breaks on a new field, and a match with no `_` on a new variant.

use std::{
    collections::BTreeMap,
    fmt::{Debug, Display},
    hash::Hash,
};

use jiff::Timestamp;
use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition;
use kube::{
    CustomResourceExt, Resource,
    api::ObjectMeta,
    core::{
        ClusterResourceScope, NamespaceResourceScope,
        object::{HasSpec, HasStatus},
    },
};
use schemars::JsonSchema;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use status_aggregator::api::*;

use super::released::{self, assert_kept, text};

/// Compiles only if each type has the bounds.
macro_rules! implement {
    ($($type_:ty),+ => $($bounds:tt)+) => {{
        fn check<T: $($bounds)+>() {}
        $(check::<$type_>();)+
    }};
}

/// Checks that these are all of an enum's variants and their names in JSON, and gives them back.
macro_rules! variants {
    ($type_:ident: $($variant:ident)+) => {{
        let all = [$($type_::$variant),+];
        for value in all {
            let name = match value {
                $($type_::$variant => stringify!($variant),)+
            };
            assert_eq!(json!(plain(value, "")), name);
        }
        all
    }};
}

/// Checks that a value has these fields in JSON and comes back from it, and gives it back.
#[track_caller]
fn plain<T>(value: T, fields: &str) -> T
where
    T: Clone + Debug + PartialEq + Send + Sync + Serialize + DeserializeOwned + JsonSchema,
{
    let json = json!(value);
    assert!(fields.split_whitespace().all(|field| !json[field].is_null()), "{fields} in {json}");
    assert_eq!(serde_json::from_value::<T>(json).unwrap(), value);
    value
}

fn word() -> String {
    "a".into()
}

fn entry() -> ResourceEntry {
    let requirement =
        LabelRequirement { key: word(), operator: LabelOperator::In, values: vec![word()] };
    let selector = LabelSelector {
        match_labels: BTreeMap::from([(word(), word())]),
        match_expressions: vec![plain(requirement, "key operator values")],
    };
    ResourceEntry {
        api_version: word(),
        kind: word(),
        name: Some(word()),
        selector: Some(selector.clone()),
        all: Some(true),
        namespace: Some(word()),
        namespace_selector: Some(plain(selector, "matchLabels matchExpressions")),
        min_count: Some(1_u32),
        min_ready: Some(MinReady::Count(1_u32)),
        revision_label: Some(word()),
        revision_annotation: Some(word()),
        suspend_policy: Some(SuspendPolicy::Ready),
    }
}

fn rule() -> Rule {
    let json_path = JsonPathRule {
        path: word(),
        current: vec![word()],
        failed: vec![word()],
        message: Some(word()),
    };
    let abnormal = AbnormalCondition {
        type_: word(),
        when: Some(word()),
        reason: Some(word()),
        message: Some(word()),
        json_path: Some(word()),
    };
    Rule {
        api_version: word(),
        kind: Some(word()),
        current: Some(word()),
        failed: Some(word()),
        in_progress: Some(word()),
        message: Some(word()),
        reason: Some(word()),
        json_path: Some(plain(json_path, "path current failed message")),
        preset: Some(Preset::Exists),
        suspended: Some(word()),
        abnormal_conditions: vec![plain(abnormal, "type when reason message jsonPath")],
    }
}

fn ready() -> Condition {
    Condition {
        type_: String::from("Ready"),
        status: ConditionStatus::True,
        reason: word(),
        message: word(),
        observed_generation: 1_i64,
        last_transition_time: Timestamp::UNIX_EPOCH,
    }
}

fn status() -> AggregateStatus {
    let (n, since) = (1_i32, Some(Timestamp::UNIX_EPOCH));
    let counts = Counts {
        total: n,
        current: n,
        in_progress: n,
        failed: n,
        terminating: n,
        not_found: n,
        unknown: n,
        suspended: n,
    };
    let member = Member {
        api_version: word(),
        kind: word(),
        namespace: word(),
        name: word(),
        status: Status::Failed,
        reason: word(),
        message: word(),
        rule: word(),
    };
    let timers = Timers { current_since: since, failing_since: since, not_ready_since: since };
    AggregateStatus {
        observed_generation: 1_i64,
        phase: Some(Phase::Current),
        summary: Some(word()),
        counts: Some(plain(counts, "total current inProgress failed terminating notFound unknown")),
        not_ready: vec![plain(member, "apiVersion kind namespace name status reason message rule")],
        conditions: vec![plain(ready(), "type status reason message lastTransitionTime")],
        depth: Some(1_u8),
        last_ready_generation: Some(1_i64),
        timers: plain(timers, "currentSince failingSince notReadySince"),
    }
}

#[test]
fn every_struct_is_built_by_a_whole_literal() {
    let spec = StatusAggregateSpec {
        resources: vec![plain(entry(), "selector namespaceSelector minCount minReady")],
        rules: vec![plain(rule(), "inProgress jsonPath use abnormalConditions")],
        revision: Some(word()),
        min_ready_seconds: Some(1_u32),
        failure_grace_seconds: Some(1_u32),
        progress_deadline_seconds: Some(1_u32),
    };
    let metadata = || ObjectMeta { name: Some(word()), ..ObjectMeta::default() };
    let status = plain(status(), "observedGeneration notReady lastReadyGeneration timers");
    assert_eq!(status.ready(), Some(&ready()));

    let new = StatusAggregate::new("a", plain(spec.clone(), "resources rules minReadySeconds"));
    let whole =
        StatusAggregate { metadata: metadata(), spec: spec.clone(), status: Some(status.clone()) };
    assert_kept("StatusAggregate", &json!(new), &json!(whole));

    let spec = plain(ClusterStatusAggregateSpec(spec), "resources rules minReadySeconds");
    let new = ClusterStatusAggregate::new("a", spec.clone());
    let whole = ClusterStatusAggregate { metadata: metadata(), spec, status: Some(status) };
    assert_kept("ClusterStatusAggregate", &json!(new), &json!(whole));

    let spec = plain(ClusterStatusRuleSpec { rules: vec![rule()] }, "rules");
    let status =
        plain(RuleStatus { observed_generation: 1_i64, conditions: vec![ready()] }, "conditions");
    let new = ClusterStatusRule::new("a", spec.clone());
    let whole = ClusterStatusRule { metadata: metadata(), spec, status: Some(status) };
    assert_kept("ClusterStatusRule", &json!(new), &json!(whole));
}

#[test]
fn every_enum_is_matched_whole_and_keeps_its_order() {
    variants!(SuspendPolicy: Evaluate Ready NotReady);
    variants!(ConditionStatus: True False Unknown);
    variants!(Preset: KStatus Exists);
    variants!(LabelOperator: In NotIn Exists DoesNotExist);
    for min_ready in [MinReady::Count(2), MinReady::Percent(String::from("80%"))] {
        let inner = match &min_ready {
            MinReady::Count(count) => json!(count),
            MinReady::Percent(percent) => json!(percent),
        };
        assert_eq!(json!(plain(min_ready, "")), inner);
    }

    // The worst is the greatest Phase, but the least Status.
    let phases = variants!(Phase: Current InProgress Unknown Failed);
    let statuses = variants!(Status: Failed Unknown NotFound InProgress Terminating Current);
    assert!(phases.is_sorted() && statuses.is_sorted());
    assert_eq!(json!(phases.map(Status::from)), json!(phases));
    assert_eq!(json!(statuses.map(|status| status.to_string())), json!(statuses));
}

#[test]
fn every_reason_keeps_its_name_phase_and_rank() {
    macro_rules! reasons {
        ($($phase:ident: $($reason:ident)+;)+) => {
            [$($((Reason::$reason, stringify!($reason), Phase::$phase),)+)+]
        };
    }
    let all = reasons! {
        Current: ResourcesReady;
        InProgress: Stabilizing ResourcesInProgress RevisionMismatch ResourcesNotFound;
        InProgress: KindNotFound FailureGrace;
        Unknown: EvaluationError WatchUnavailable Forbidden;
        Failed: ProgressDeadlineExceeded ResourcesFailed NestingTooDeep NotPermitted InvalidSpec;
    };
    assert!(all.is_sorted());
    for (reason, name, phase) in all {
        assert_eq!((reason.to_string().as_str(), reason.phase()), (name, phase));
    }
}

#[test]
fn every_trait_and_default_is_kept() {
    implement!(StatusAggregateSpec, ClusterStatusAggregateSpec, ClusterStatusRuleSpec => Default);
    implement!(ResourceEntry, LabelSelector, RuleStatus => Default);
    implement!(Rule, JsonPathRule, AbnormalCondition, AggregateStatus => Default + Eq + Hash);
    implement!(Condition, Member => Eq + Hash);
    implement!(Counts, Timers => Default + Copy + Eq + Hash);
    implement!(ConditionStatus, Preset => Copy + Eq + Hash);
    implement!(SuspendPolicy, LabelOperator => Copy + Eq);
    implement!(Phase, Status => Copy + Ord + Hash);
    implement!(Reason => Copy + Ord + Debug + Display + Send + Sync);
    implement!(StatusAggregate, ClusterStatusAggregate, ClusterStatusRule
        => Clone + Debug + Send + Sync + JsonSchema + CustomResourceExt + HasSpec + HasStatus);
    implement!(StatusAggregate => Resource<DynamicType = (), Scope = NamespaceResourceScope>);
    implement!(ClusterStatusAggregate, ClusterStatusRule
        => Resource<DynamicType = (), Scope = ClusterResourceScope>);

    assert_eq!(SuspendPolicy::default(), SuspendPolicy::Evaluate);
    assert_eq!(AggregateStatus::default().ready(), None);
    assert_eq!(serde_json::from_str::<AggregateStatus>("{}").unwrap().observed_generation, -1);
    assert_eq!(serde_json::from_str::<RuleStatus>("{}").unwrap().observed_generation, -1);
    let all: [CustomResourceDefinition; 3] = crds();
    assert_eq!(
        all.map(|crd| crd.spec.names.kind),
        ["StatusAggregate", "ClusterStatusAggregate", "ClusterStatusRule"]
    );
}

#[test]
fn stored_objects_and_manifests_pass_through_the_types_whole() {
    fn through<T: Serialize + DeserializeOwned>(object: &Value) -> Value {
        let typed = serde_json::from_value::<T>(object.clone());
        json!(typed.unwrap_or_else(|error| panic!("{error}: {object}")))
    }
    for object in ["stored.jsonl", "manifests.jsonl"].into_iter().flat_map(released::lines) {
        let today = match text(&object["kind"]) {
            "StatusAggregate" => through::<StatusAggregate>(&object),
            "ClusterStatusAggregate" => through::<ClusterStatusAggregate>(&object),
            "ClusterStatusRule" => through::<ClusterStatusRule>(&object),
            "Widget" | "Gadget" => continue,
            other => panic!("no type for {other}"),
        };
        assert_kept(text(&object["metadata"]["name"]), &object, &today);
    }
}
