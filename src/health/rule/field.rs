//! Compiles one field of a rule, and names the field if that fails.

use crate::expression::{cel::Program, jsonpath::JsonPath};

/// A field of a rule, and what is wrong with it.
#[derive(Debug)]
pub struct FieldError {
    /// The path below the rule, with its leading dot.
    pub field: String,
    pub problem: String,
}

pub fn invalid<T>(field: &str, problem: impl ToString) -> Result<T, FieldError> {
    let (field, problem) = (field.into(), problem.to_string());
    Err(FieldError { field, problem })
}

pub fn program(field: &str, source: &Option<String>) -> Result<Option<Program>, FieldError> {
    let compile = |source: &String| Program::compile(source).or_else(|e| invalid(field, e));
    source.as_ref().map(compile).transpose()
}

pub fn path(field: &str, source: &str) -> Result<JsonPath, FieldError> {
    JsonPath::parse(source).or_else(|e| invalid(field, e))
}
