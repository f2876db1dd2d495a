//! The custom resources with all of today's fields.
//!
//! A struct that may gain fields is `#[non_exhaustive]`: start from its `Default`, and set fields.

pub use super::{
    AbnormalCondition, Condition, ConditionStatus, Counts, JsonPathRule, LabelOperator,
    LabelRequirement, LabelSelector, MinReady, Phase, Preset, Reason, RuleStatus, Status,
    SuspendPolicy, Timers,
    aggregate::{
        ClusterStatusAggregate, ClusterStatusAggregateSpec, StatusAggregate, StatusAggregateSpec,
    },
    cause::Cause,
    entry::{DeletePolicy, Exclusion, ResourceEntry},
    rule::{ClusterStatusRule, ClusterStatusRuleSpec, Rule},
    seen::{SeenJob, SeenMembers},
    status::{AggregateStatus, Member, PhaseChange},
};
