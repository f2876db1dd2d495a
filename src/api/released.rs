//! The structs as 0.1.0 had them. Programs build them with literals, so they can gain no field.
//!
//! Each is read, written and described through its namesake in [`v1alpha1`], and so it reads a newer
//! object too, without the newer fields.

#![allow(missing_docs)]

use std::borrow::Cow;

use kube::CustomResource;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{
    condition::{Condition, READY},
    entry::{MinReady, SuspendPolicy},
    phase::{Phase, Status},
    rule::{AbnormalCondition, JsonPathRule, Preset},
    selector::LabelSelector,
    status::{Counts, Timers},
    v1alpha1,
};

/// Fields in brackets are lists of released structs. What follows `..` fills the newer fields.
macro_rules! released {
    ($(
        $(#[$attribute:meta])*
        $name:ident { $($field:ident: $type_:ty,)* $([$list:ident: $item:ty],)* $(..$rest:expr)? }
    )+) => {$(
        #[doc = concat!("The fields that [`v1alpha1::", stringify!($name), "`] had in 0.1.0.")]
        #[derive(Clone, Debug, PartialEq)]
        $(#[$attribute])*
        pub struct $name {
            $(pub $field: $type_,)*
            $(pub $list: Vec<$item>,)*
        }

        impl From<v1alpha1::$name> for $name {
            fn from(new: v1alpha1::$name) -> Self {
                Self { $($field: new.$field,)* $($list: convert(new.$list),)* }
            }
        }

        impl From<$name> for v1alpha1::$name {
            fn from(old: $name) -> Self {
                Self { $($field: old.$field,)* $($list: convert(old.$list),)* $(..$rest)? }
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                v1alpha1::$name::from(self.clone()).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                v1alpha1::$name::deserialize(deserializer).map(Self::from)
            }
        }

        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(generator: &mut SchemaGenerator) -> Schema {
                v1alpha1::$name::json_schema(generator)
            }
        }
    )+};
}

fn convert<A, B: From<A>>(items: Vec<A>) -> Vec<B> {
    items.into_iter().map(B::from).collect()
}

released! {
    #[derive(CustomResource, Default)]
    #[kube(group = "status-aggregator.io", version = "v1alpha1", kind = "StatusAggregate")]
    #[kube(shortname = "sagg", namespaced, status = "AggregateStatus")]
    StatusAggregateSpec {
        revision: Option<String>,
        min_ready_seconds: Option<u32>,
        failure_grace_seconds: Option<u32>,
        progress_deadline_seconds: Option<u32>,
        [resources: ResourceEntry],
        [rules: Rule],
        ..Default::default()
    }

    #[derive(Default)]
    ResourceEntry {
        api_version: String,
        kind: String,
        name: Option<String>,
        selector: Option<LabelSelector>,
        all: Option<bool>,
        namespace: Option<String>,
        namespace_selector: Option<LabelSelector>,
        min_count: Option<u32>,
        min_ready: Option<MinReady>,
        revision_label: Option<String>,
        revision_annotation: Option<String>,
        suspend_policy: Option<SuspendPolicy>,
        ..Default::default()
    }

    #[derive(CustomResource, Default)]
    #[kube(group = "status-aggregator.io", version = "v1alpha1", kind = "ClusterStatusRule")]
    #[kube(shortname = "csrule", status = "super::rule::RuleStatus")]
    ClusterStatusRuleSpec {
        [rules: Rule],
    }

    #[derive(Default, Eq, Hash)]
    Rule {
        api_version: String,
        kind: Option<String>,
        current: Option<String>,
        failed: Option<String>,
        in_progress: Option<String>,
        message: Option<String>,
        reason: Option<String>,
        json_path: Option<JsonPathRule>,
        preset: Option<Preset>,
        suspended: Option<String>,
        abnormal_conditions: Vec<AbnormalCondition>,
        ..Default::default()
    }

    #[derive(Default, Eq, Hash)]
    AggregateStatus {
        observed_generation: i64,
        phase: Option<Phase>,
        summary: Option<String>,
        counts: Option<Counts>,
        conditions: Vec<Condition>,
        depth: Option<u8>,
        last_ready_generation: Option<i64>,
        timers: Timers,
        [not_ready: Member],
        ..Default::default()
    }

    #[derive(Eq, Hash)]
    Member {
        api_version: String,
        kind: String,
        namespace: String,
        name: String,
        status: Status,
        reason: String,
        message: String,
        rule: String,
        ..blank_member()
    }
}

fn blank_member() -> v1alpha1::Member {
    let (api_version, kind, namespace, name, reason, message, rule) = Default::default();
    let (status, cause, since, tolerated) = (Status::Unknown, None, None, false);
    v1alpha1::Member {
        api_version,
        kind,
        namespace,
        name,
        status,
        reason,
        message,
        rule,
        cause,
        since,
        tolerated,
    }
}

/// The fields that [`v1alpha1::ClusterStatusAggregateSpec`] had in 0.1.0.
#[derive(CustomResource, Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[kube(group = "status-aggregator.io", version = "v1alpha1", kind = "ClusterStatusAggregate")]
#[kube(shortname = "csagg", status = "AggregateStatus")]
pub struct ClusterStatusAggregateSpec(pub StatusAggregateSpec);

impl AggregateStatus {
    /// The Ready condition, once there is one.
    pub fn ready(&self) -> Option<&Condition> {
        self.conditions.iter().find(|c| c.type_ == READY)
    }
}
