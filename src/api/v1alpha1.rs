//! The custom resources of `status-aggregator.io/v1alpha1`.
//!
//! A struct that may gain fields is `#[non_exhaustive]`: start from its `Default`, and set fields.

pub use super::{
    aggregate::{
        ClusterStatusAggregate, ClusterStatusAggregateSpec, StatusAggregate, StatusAggregateSpec,
    },
    applier::{Applier, ApplierKind},
    cause::Cause,
    condition::{Condition, ConditionStatus, Reason},
    entry::{DeletePolicy, Exclusion, MinReady, ResourceEntry, SuspendPolicy},
    history::{MemberChange, PhaseChange, ServiceLevel},
    phase::{Phase, Status},
    rule::{
        AbnormalCondition, ClusterStatusRule, ClusterStatusRuleSpec, JsonPathRule, Preset, Rule,
        RuleStatus,
    },
    seen::{SeenAs, SeenJob, SeenKind, SeenMembers, Served},
    selector::{LabelOperator, LabelRequirement, LabelSelector},
    status::{AggregateStatus, Counts, LeaseReference, Member, Timers},
};
