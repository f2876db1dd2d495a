//! What a status keeps of resources that may go, so that a restart does not forget them.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::{applier::Applier, group::split_api_version, limits, phase::Status};

/// The resources of one kind and namespace that an entry has selected in this generation.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SeenMembers {
    /// The entry's position in spec.resources, from 0.
    #[schemars(with = "i32")]
    pub entry: usize,

    /// Their group and version.
    #[schemars(length(max = 317))]
    pub api_version: String,

    /// Their kind.
    #[schemars(length(max = 63))]
    pub kind: String,

    /// Their namespace, if they have one.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    #[schemars(length(max = 63))]
    pub namespace: String,

    /// Their names.
    #[schemars(length(max = limits::SEEN))]
    pub names: Vec<String>,

    /// What applied them, and so may prune them.
    pub applied_by: Option<Applier>,

    /// What becomes of one that goes, if that is not NotFound as usual.
    pub seen_as: Option<SeenAs>,
}

/// How a remembered resource differs from the usual.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[non_exhaustive]
pub enum SeenAs {
    /// It comes and goes by design, so it is missed only while its applier lists it.
    Fleeting,
    /// Flux lists it, and it has existed.
    Listed,
    /// Flux lists it, and does not apply it.
    Skipped,
    /// It is a Job with a TTL that has succeeded, and has no room in seenJobs.
    Succeeded,
    /// The same for one that has failed.
    Failed,
}

/// A custom kind in which the aggregate has members.
#[derive(
    Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SeenKind {
    /// Its group and version.
    #[schemars(length(max = 317))]
    pub api_version: String,

    /// The kind.
    #[schemars(length(max = 63))]
    pub kind: String,

    /// Its plural, which begins the name of its CRD.
    #[schemars(length(max = 63))]
    pub resource: String,
}

impl SeenKind {
    pub(crate) fn group_kind(&self) -> (&str, &str) {
        (split_api_version(&self.api_version).0, &self.kind)
    }

    pub(crate) fn crd_name(&self) -> String {
        format!("{}.{}", self.resource, self.group_kind().0)
    }
}

/// A Job with ttlSecondsAfterFinished that an entry has selected in this generation.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SeenJob {
    /// The entry's position in spec.resources, from 0.
    #[schemars(with = "i32")]
    pub entry: usize,

    /// The Job's namespace.
    #[schemars(length(max = 63))]
    pub namespace: String,

    /// The Job's name.
    #[schemars(length(max = 253))]
    pub name: String,

    /// When it was created.
    pub created: Timestamp,

    /// When it finished. Absent until it has been seen to.
    pub finished: Option<Timestamp>,

    /// When its TTL ends, once it has finished.
    pub expires: Option<Timestamp>,

    /// The outcome that it keeps: Current or Failed.
    pub status: Option<Status>,

    /// Why it failed, in a word.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    #[schemars(length(max = limits::REASON_BYTES))]
    pub reason: String,

    /// Why it failed, for people.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    #[schemars(length(max = limits::SEEN_JOB_MESSAGE_BYTES))]
    pub message: String,
}

/// What has served. Each item is a digest of an identity, with how many Pods or members it has had,
/// and since when it is down.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Served {
    /// An item for each member, at most 10,000.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub members: String,

    /// An item for each entry.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub entries: String,
}
