//! The custom resources of `status-aggregator.io/v1alpha1`.
//!
//! New programs should use [`v1alpha1`], which has every field. The structs here keep the fields
//! that they had in 0.1.0.

// Field comments in these modules become the CRDs' descriptions and the API reference.
mod aggregate;
mod cause;
mod condition;
mod crds;
mod entry;
mod group;
pub(crate) mod limits;
mod names;
mod phase;
mod released;
mod rule;
mod seen;
mod selector;
mod status;
pub mod v1alpha1;

pub(crate) use self::{
    condition::{
        AVAILABLE, Availability, KINDS_NOT_READ, LIKELY_MISTAKE, READY, RECONCILING, STALLED,
    },
    group::{API_VERSION, AggregateKind, GROUP, IGNORE_ANNOTATION, RULE_KIND, split_api_version},
    names::{is_label_value, is_qualified_name, is_subdomain, is_word},
    rule::rule_bytes,
};
pub use self::{
    condition::{Condition, ConditionStatus, Reason},
    crds::crds,
    entry::{MinReady, SuspendPolicy},
    phase::{Phase, Status},
    released::{
        AggregateStatus, ClusterStatusAggregate, ClusterStatusAggregateSpec, ClusterStatusRule,
        ClusterStatusRuleSpec, Member, ResourceEntry, Rule, StatusAggregate, StatusAggregateSpec,
    },
    rule::{AbnormalCondition, JsonPathRule, Preset, RuleStatus},
    selector::{LabelOperator, LabelRequirement, LabelSelector},
    status::{Counts, Timers},
};
