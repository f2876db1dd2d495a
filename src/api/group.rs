//! The API group, and the names in it.

pub(crate) const GROUP: &str = "status-aggregator.io";
pub(crate) const API_VERSION: &str = "status-aggregator.io/v1alpha1";
pub(crate) const RULE_KIND: &str = "ClusterStatusRule";
pub(crate) const CRITICAL_ANNOTATION: &str = "status-aggregator.io/critical";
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
