//! Adds to `status.history` each change of phase or availability, with what had just been done to members.

use jiff::{SignedDuration, Timestamp};

use super::stored::{Stored, first_cause};
use crate::{
    api::{AggregateStatus, Member, MemberChange, PhaseChange, ServiceLevel, limits},
    time::after,
};

/// How long before trouble an edit may be its reason.
const JUST_BEFORE: SignedDuration = SignedDuration::from_mins(15);
/// An edit may be seen this much later than what it has led to, which comes on another watch.
const JUST_AFTER: SignedDuration = SignedDuration::from_secs(2);

/// `change` describes the new status, and `edits` are the latest, newest first.
pub fn record<'a>(
    status: &mut AggregateStatus,
    mut change: PhaseChange,
    edits: impl Iterator<Item = &'a MemberChange>,
    stored: &Stored,
) {
    let before =
        status.history.first().and_then(|last| last.availability).or(stored.service_level());
    change.availability = change.availability.or(before);
    let is_new =
        |member: &Member| stored.down().iter().all(|old| old.identity() != member.identity());
    let is_another_outage = !stored.down().is_empty() && status.down.iter().any(is_new);
    // A cause is often found a moment after its trouble has begun, so it replaces the words of the last change.
    let has_new_cause =
        first_cause(status).is_some_and(|cause| Some(cause) != stored.first_cause());
    let has_served_as_before = before.is_none() || change.availability == before;
    match status.history.first_mut() {
        Some(last) if last.phase == change.phase && has_served_as_before && !is_another_outage => {
            if has_new_cause {
                (last.reason, last.message) = (change.reason, change.message);
            }
            last.availability = change.availability;
        }
        last => {
            // A status from before there was a history is in a phase that began earlier.
            let ready =
                stored.ready().filter(|_| last.is_none() && stored.phase() == Some(change.phase));
            change.time = ready.map_or(change.time, |ready| ready.last_transition_time);
            status.history.insert(0, change);
            status.history.truncate(limits::HISTORY);
        }
    }
    add_edits(&mut status.history, edits);
}

/// The last change gets the edits that no earlier one has. If it is trouble, it repeats the others too.
fn add_edits<'a>(history: &mut [PhaseChange], edits: impl Iterator<Item = &'a MemberChange>) {
    let Some((last, earlier)) = history.split_first_mut() else { return };
    let is_trouble = matches!(last.availability, Some(ServiceLevel::Down | ServiceLevel::Degraded));
    let told = || earlier.iter().flat_map(|change| &change.changes);
    let floor = earlier.first().filter(|_| !is_trouble).map_or(Timestamp::MIN, |one| one.time);
    let span = floor.max(after(last.time, -JUST_BEFORE))..=after(last.time, JUST_AFTER);
    let untold = edits.filter(|edit| told().all(|other| other != *edit)).cloned();
    for edit in untold.chain(told().filter(|_| is_trouble).cloned()) {
        if span.contains(&edit.time) && !last.changes.contains(&edit) {
            last.changes.push(edit);
        }
    }
    last.changes.sort_by_key(|edit| std::cmp::Reverse(edit.time));
    last.changes.truncate(limits::HISTORY_CHANGES);
}
