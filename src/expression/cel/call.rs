//! What a function is given, and what it gives.

use super::value::Value;
use crate::expression::{budget::Budget, error::Error, input::Input};

/// What a function may use besides its arguments.
#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub input: &'a dyn Input,
    pub budget: &'a Budget,
}

/// A function's result; nothing when it has no overload for the arguments' types.
pub type Applied<'a> = Result<Option<Value<'a>>, Error>;
