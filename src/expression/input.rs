//! What an expression can read.

use super::clock::Clock;
use crate::{api::Status, object::Object};

pub trait Input {
    fn object(&self) -> &Object<'_>;
    fn clock(&self) -> &Clock;
    /// What `defaultStatus()` says.
    fn default_status(&self) -> Status;
    /// What `wasCurrent()` says.
    fn was_current(&self) -> bool;
}
