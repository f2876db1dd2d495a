//! Why an expression has no value.

use std::sync::Arc;

use super::budget::Exhausted;
use crate::object::Undecodable;

/// No variant quotes an operand, which could be huge.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("{0} is not set")]
    Missing(Arc<str>),
    #[error("{operation} does not apply to {types}")]
    Overload { operation: &'static str, types: String },
    #[error("{0}")]
    Invalid(&'static str),
    #[error("the result is {actual}, not {expected}")]
    ResultType { expected: &'static str, actual: &'static str },
    #[error(transparent)]
    Undecodable(#[from] Undecodable),
    #[error(transparent)]
    Exhausted(#[from] Exhausted),
}

pub const OVERFLOW: Error = Error::Invalid("a number or time is out of range");
