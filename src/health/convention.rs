//! The default verdict, and what decided it.

use super::verdict::Finding;
use crate::api::Status;

/// What decided a default verdict.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Convention {
    KStatus,
    BuiltIn,
    NestedAggregate,
    NoStatus,
    Conditions,
    NestedConditions,
    Phase,
    ReadyFlag,
    ErrorField,
    Replicas,
    NestedGeneration,
    OneShot,
    NoSignal,
}

impl Convention {
    pub fn name(self) -> &'static str {
        match self {
            Self::KStatus => "default: kstatus",
            Self::BuiltIn => "default: built-in kind",
            Self::NestedAggregate => "default: nested aggregate",
            Self::NoStatus => "default: status expected",
            Self::Conditions => "default: conditions",
            Self::NestedConditions => "default: nested conditions",
            Self::Phase => "default: phase",
            Self::ReadyFlag => "default: ready flag",
            Self::ErrorField => "default: error field",
            Self::Replicas => "default: replica counts",
            Self::NestedGeneration => "default: nested generation",
            Self::OneShot => "default: one-shot work",
            Self::NoSignal => "default: no health signal",
        }
    }
}

pub struct DefaultVerdict(pub Finding, pub Convention);

impl DefaultVerdict {
    /// What the object itself reports as wrong.
    pub fn complaint(&self) -> Option<&Finding> {
        let reported = matches!(self.0.status, Status::InProgress | Status::Failed);
        (reported && !self.lacks_status()).then_some(&self.0)
    }

    pub fn lacks_status(&self) -> bool {
        self.1 == Convention::NoStatus
    }
}
