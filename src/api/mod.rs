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
pub(crate) mod limits;
mod names;
mod released;
mod rule;
mod seen;
mod selector;
mod status;
pub mod v1alpha1;

pub use condition::{Condition, ConditionStatus, Reason};
pub use crds::crds;
pub use entry::{MinReady, SuspendPolicy};
pub use released::{
    AggregateStatus, ClusterStatusAggregate, ClusterStatusAggregateSpec, ClusterStatusRule,
    ClusterStatusRuleSpec, Member, ResourceEntry, Rule, StatusAggregate, StatusAggregateSpec,
};
pub use rule::{AbnormalCondition, JsonPathRule, Preset, RuleStatus};
pub use selector::{LabelOperator, LabelRequirement, LabelSelector};
pub use status::{Counts, Phase, Status, Timers};

pub(crate) use condition::{
    AVAILABLE, Availability, KINDS_NOT_READ, LIKELY_MISTAKE, READY, RECONCILING, STALLED,
};
pub(crate) use names::{is_label_value, is_qualified_name, is_subdomain, is_word};

pub(crate) const GROUP: &str = "status-aggregator.io";
pub(crate) const API_VERSION: &str = "status-aggregator.io/v1alpha1";
pub(crate) const RULE_KIND: &str = "ClusterStatusRule";
pub(crate) const IGNORE_ANNOTATION: &str = "status-aggregator.io/ignore";

/// Which of the two aggregate kinds an aggregate is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum AggregateKind {
    Namespaced,
    Cluster,
}

impl AggregateKind {
    pub fn of(api_version: &str, kind: &str) -> Option<Self> {
        let ours = split_api_version(api_version).0 == GROUP;
        [Self::Namespaced, Self::Cluster]
            .into_iter()
            .find(|candidate| ours && candidate.name() == kind)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Namespaced => "StatusAggregate",
            Self::Cluster => "ClusterStatusAggregate",
        }
    }

    pub fn short_name(self) -> &'static str {
        match self {
            Self::Namespaced => "sagg",
            Self::Cluster => "csagg",
        }
    }
}

/// The group (empty for the core group) and version of an `apiVersion`.
pub(crate) fn split_api_version(api_version: &str) -> (&str, &str) {
    api_version.split_once('/').unwrap_or(("", api_version))
}
