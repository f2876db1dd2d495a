//! The custom resources of `status-aggregator.io`, and their CRDs.

// Field comments in these modules become the CRDs' descriptions and the API reference.
mod aggregate;
mod applier;
mod cause;
mod condition;
mod crds;
mod entry;
mod group;
mod history;
pub(crate) mod limits;
mod names;
mod phase;
mod rule;
mod seen;
mod selector;
mod status;
pub mod v1alpha1;

pub use self::crds::crds;
pub(crate) use self::{
    condition::{
        AVAILABLE, Availability, DEGRADED, KINDS_NOT_READ, LIKELY_MISTAKE, READY, RECONCILING,
        RESOURCES_DEGRADED, STALLED,
    },
    group::{
        API_VERSION, AggregateKind, CRITICAL_ANNOTATION, GROUP, IGNORE_ANNOTATION, RULE_KIND,
        split_api_version,
    },
    names::{is_label_value, is_object_name, is_qualified_name, is_subdomain, is_word},
    rule::rule_bytes,
    v1alpha1::*,
};
