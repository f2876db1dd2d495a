//! What an evaluation gives back.

use serde::Serialize;

use crate::{api::AggregateStatus, expression::Term, health::Verdict};

/// Input that cannot be evaluated.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum InputError {
    /// An object lacks `apiVersion` or `kind`, or is a ClusterStatusRule that is invalid.
    #[error("{problem}")]
    Object {
        /// Its position in the input.
        index: usize,
        /// What is wrong.
        problem: String,
    },
    /// A rule does not compile. The text names the field and the position.
    #[error("{0}")]
    Rule(String),
}

impl InputError {
    pub(super) fn object(index: usize, problem: impl ToString) -> Self {
        Self::Object { index, problem: problem.to_string() }
    }
}

/// The verdicts on some objects.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// One item per object, in order.
    pub resources: Vec<ResourceReport>,
    /// One item per aggregate among them, evaluated against the others.
    pub aggregates: Vec<AggregateReport>,
    /// What is probably wrong with the rules, though they are valid.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
}

/// An object and its verdict.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ResourceReport {
    /// Its group and version.
    pub api_version: String,
    /// Its kind.
    pub kind: String,
    /// Its namespace; empty if it names none.
    pub namespace: String,
    /// Its name; empty if it has none.
    pub name: String,
    /// Its health.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// Whether it serves, where that differs from whether it is Current.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub available: Option<bool>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) terms: Vec<Term>,
}

/// An aggregate and the status that the operator would give it.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct AggregateReport {
    /// `StatusAggregate` or `ClusterStatusAggregate`.
    pub kind: &'static str,
    /// Its namespace; empty if it names none.
    pub namespace: String,
    /// Its name.
    pub name: String,
    /// Its status, with the timers off since no time passes.
    #[serde(rename = "status")]
    pub full_status: AggregateStatus,
}
