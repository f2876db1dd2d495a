//! Sums of times that cannot overflow.

use jiff::{SignedDuration, Timestamp};

pub fn after(start: Timestamp, duration: SignedDuration) -> Timestamp {
    start.saturating_add(duration).unwrap_or(Timestamp::MAX)
}

pub fn signed(duration: std::time::Duration) -> SignedDuration {
    duration.try_into().unwrap_or(SignedDuration::MAX)
}

pub fn earliest(times: impl IntoIterator<Item = Option<Timestamp>>) -> Option<Timestamp> {
    times.into_iter().flatten().min()
}
