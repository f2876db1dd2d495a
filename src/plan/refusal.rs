//! Why a spec has no plan.

use crate::api::Reason;

/// A field of an entry, and what is wrong with it.
pub type Checked<T> = Result<T, (&'static str, String)>;

/// Why a spec cannot be served.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    pub reason: Reason,
    pub message: String,
}

impl Refusal {
    pub fn invalid(message: impl Into<String>) -> Self {
        Self { reason: Reason::InvalidSpec, message: message.into() }
    }

    pub(super) fn not_permitted(what: &str) -> Self {
        let message = format!(
            "{what}; a StatusAggregate sees only its own namespace, so use a ClusterStatusAggregate"
        );
        Self { reason: Reason::NotPermitted, message }
    }
}
