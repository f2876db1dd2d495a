//! How long a Job has been failing, if it makes a new Pod for each attempt.

use jiff::{SignedDuration, Timestamp};

use super::pod::Pod;
use crate::time::after;

/// How long the Job controller waits after this many failures, with time for a Pod to start.
/// A longer pause has another cause, such as a suspension, and ends the run of failures.
fn longest_pause(failures: usize) -> SignedDuration {
    SignedDuration::from_secs((5_i64 << failures.min(7)).min(600) + 15)
}

/// From when until when the failures run.
pub fn span<'a>(
    pods: impl Iterator<Item = &'a Pod> + Clone,
    stays_up: SignedDuration,
    now: Timestamp,
) -> Option<(Timestamp, Timestamp)> {
    let has_crashed = |pod: &&Pod| pod.trouble.as_ref().is_some_and(|t| t.stage.is_failure());
    let mut ends =
        Vec::from_iter(pods.clone().filter(has_crashed).filter_map(|pod| pod.end.as_deref()));
    ends.sort_by_key(|end| end.at);
    let (mut since, mut due) = (Timestamp::MIN, Timestamp::MIN);
    for (failures, end) in (1..).zip(ends) {
        if end.ran >= stays_up || end.at > after(due, end.ran) {
            since = end.at;
        }
        due = after(end.at, longest_pause(failures));
    }
    let retried = pods.filter(|pod| pod.end.is_none()).map(|pod| pod.created).max();
    (retried.unwrap_or(now) <= due).then_some((since, retried.unwrap_or(Timestamp::MAX)))
}
