//! The times that the simulated operator runs with.

use std::time::Duration;

pub const WATCH_TIMEOUT: Duration = Duration::from_secs(6);
pub const MARGIN: Duration = Duration::from_secs(2);
pub const BLIND_GRACE: Duration = Duration::from_secs(4);
