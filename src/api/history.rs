//! What a status keeps of its past.

use derive_more::Display;
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{limits, phase::Phase};

/// A change of an aggregate's phase or availability.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct PhaseChange {
    /// When it came about.
    pub time: Timestamp,

    /// The phase from then on.
    pub phase: Phase,

    /// The availability from then on: Up, Degraded, Down, NotYet or Unknown.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub availability: Option<ServiceLevel>,

    /// The reason of the Ready condition.
    #[schemars(length(max = limits::REASON_BYTES))]
    pub reason: String,

    /// The start of the message that said most, at that time or when a cause was last named.
    #[serde(default)]
    #[schemars(length(max = limits::HISTORY_MESSAGE_BYTES))]
    pub message: String,

    /// What had just been done to members, newest first, at most 3.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = limits::HISTORY_CHANGES))]
    pub changes: Vec<MemberChange>,
}

/// The conditions Available and Degraded in one word, from worst to best.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    JsonSchema,
    Display,
)]
#[non_exhaustive]
pub enum ServiceLevel {
    /// Something that has served does not.
    Down,
    /// Nothing is down, and something needs attention.
    Degraded,
    /// The operator cannot tell.
    Unknown,
    /// It has yet to serve.
    NotYet,
    /// It serves.
    Up,
}

/// An edit of a member, or its deletion.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct MemberChange {
    /// When it was made, or seen.
    pub time: Timestamp,

    /// The member's kind.
    #[schemars(length(max = 63))]
    pub kind: String,

    /// The member's namespace, if it has one.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    #[schemars(length(max = 63))]
    pub namespace: String,

    /// The member's name.
    #[schemars(length(max = 1024))]
    pub name: String,

    /// What changed, for people.
    #[schemars(length(max = limits::HISTORY_MESSAGE_BYTES))]
    pub message: String,
}
