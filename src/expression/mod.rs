//! The two languages of rules: CEL and JSONPath. They give values, and know no verdict.

mod budget;
pub mod cel;
mod clock;
mod error;
mod input;
pub mod jsonpath;
mod term;

pub use self::{budget::Budget, clock::Clock, error::Error, input::Input, term::Term};
