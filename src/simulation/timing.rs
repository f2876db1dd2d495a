//! The times that the simulated operator runs with, and the bounds that follow from them.

use std::time::Duration;

pub const WATCH_TIMEOUT: Duration = Duration::from_secs(6);
pub const MARGIN: Duration = Duration::from_secs(2);
pub const BLIND_GRACE: Duration = Duration::from_secs(4);

/// How old the view behind a status may be when faults follow each other as badly as they can: a
/// slow LIST, a watch that lags until it closes, a slow head, and a watch that is silent.
pub const OLDEST_VIEW: Duration =
    WATCH_TIMEOUT.saturating_mul(4).saturating_add(MARGIN).saturating_add(BLIND_GRACE);
/// How long a stale status may stand under one fault, with a second for the write.
pub const ONE_FAULT: Duration =
    Duration::from_secs(WATCH_TIMEOUT.as_secs() + MARGIN.as_secs() + BLIND_GRACE.as_secs() + 1);
/// How long a status may be wrong while nothing else is.
pub const PROMPT: Duration = Duration::from_secs(2);
