//! Truthful health for Kubernetes resources, and one Ready condition for many of them.
//!
//! This crate is the `status-aggregator` operator and command line. As a library it offers the
//! [`api::v1alpha1`] types, and an [`Evaluator`] that judges objects and rolls aggregates up with the
//! operator's own code.
//!
//! ```
//! use serde_json::json;
//! use status_aggregator::{Evaluator, api::v1alpha1::{Phase, Rule, Status}};
//!
//! let mut rule = Rule::default();
//! rule.api_version = "example.com/v1".into();
//! rule.kind = Some("Database".into());
//! rule.current = Some("status.replicationLag < 5".into());
//! let evaluator = Evaluator::new().with_shared_rules("databases", vec![rule])?;
//!
//! let database = json!({
//!     "apiVersion": "example.com/v1", "kind": "Database",
//!     "metadata": {"name": "orders"}, "status": {"replicationLag": 30},
//! });
//! assert_eq!(evaluator.judge(&database)?.status, Status::InProgress);
//!
//! let aggregate = json!({
//!     "apiVersion": "status-aggregator.io/v1alpha1", "kind": "StatusAggregate",
//!     "metadata": {"name": "shop"},
//!     "spec": {"resources": [{"apiVersion": "example.com/v1", "kind": "Database", "all": true}]},
//! });
//! let report = evaluator.evaluate(&[database, aggregate])?;
//! assert_eq!(report.aggregates[0].full_status.phase, Some(Phase::InProgress));
//! # Ok::<(), status_aggregator::InputError>(())
//! ```

pub mod api;
mod catalog;
mod cli;
mod cluster;
mod engine;
mod expression;
mod fair;
mod health;
mod meter;
mod object;
mod offline;
mod operator;
mod plan;
#[cfg(test)]
mod planted;
mod runtime;
#[cfg(test)]
mod simulation;
mod text;
mod time;

#[doc(hidden)]
pub use cli::main;
pub use health::{Abnormal, Verdict};
pub use offline::{AggregateReport, Evaluator, InputError, Report, ResourceReport};
