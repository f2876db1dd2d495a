//! Decides whether an aggregate needs a write, and takes that write from start to end.

use jiff::{SignedDuration, Timestamp};

use super::{
    queue::Priority,
    state::{Lane, State},
    write::{Write, WriteEvent},
};
use crate::{
    api::v1alpha1::AggregateStatus,
    cluster::{Error, ManagedMetadata},
    fair::SlotId,
    plan::AggregateKey,
    rollup::{self, Decision, Grace, Stored},
    time::{after, earliest, whole_second},
};

/// Changes that leave the phase as it is are counted, worded and written at most this often.
const DETAIL_INTERVAL: SignedDuration = SignedDuration::from_secs(1);
/// However long a shared member flaps, the status is brought up to date this often.
const LONGEST_DAMPING: SignedDuration = SignedDuration::from_secs(60);

/// A status to send now.
pub struct StatusWrite {
    pub key: AggregateKey,
    pub version: u64,
    pub metadata: ManagedMetadata,
    pub status: AggregateStatus,
    uid: Box<str>,
    slot: SlotId,
}

#[derive(PartialEq)]
enum Details {
    Throttled,
    Fresh,
}

/// What a roll-up came to.
enum Rolled {
    /// The write state has this status, and it differs from the stored one or may.
    Worded(Box<AggregateStatus>),
    /// The last status worded will do for now.
    Unchanged,
    Held,
}

impl State {
    /// Queues the write that an aggregate needs, if it needs one now.
    pub(super) fn review(&mut self, key: &AggregateKey, now: Timestamp) {
        let Some(Rolled::Worded(_) | Rolled::Unchanged) =
            self.roll_up(key, Details::Throttled, now)
        else {
            return;
        };
        let Some(tracked) = self.tracked.get(key) else { return };
        if tracked.write.due_at().is_some_and(|at| at <= now) {
            let says_ready = tracked.stored.says_ready() || tracked.write.may_have_said_ready();
            let withdraws = says_ready && !tracked.write.wanted().is_some_and(Stored::says_ready);
            self.writes
                .push(key, if withdraws { Priority::Withdrawal } else { Priority::Ordinary });
        }
    }

    fn roll_up(&mut self, key: &AggregateKey, details: Details, now: Timestamp) -> Option<Rolled> {
        // It is reviewed again when the write in flight ends.
        let tracked =
            self.tracked.get_mut(key).filter(|t| !matches!(t.write, Write::InFlight(_)))?;
        self.index.presume_current(key, tracked.is_ready());
        self.index.catch_up(key, now);
        let view = self.index.view(key, &self.rules_sync, now)?;
        let grace = Grace { duration: self.blind_grace, now };
        let review =
            rollup::decide(&view, &tracked.stored, tracked.write.may_have_said_ready(), grace);
        let latest = tracked.write.wanted().unwrap_or(&tracked.stored);
        let throttled_until = (tracked.worded_at.map(|at| after(at, DETAIL_INTERVAL)))
            .filter(|&at| at > now && details == Details::Throttled);
        let longest = after(tracked.damped_since.unwrap_or(now), LONGEST_DAMPING);
        let damped_until = (view.calm_at.min(Some(longest)))
            .filter(|&at| at > now && !tracked.write.is_in_doubt());
        let (rolled, again) = match review.decision {
            Decision::Hold => (Rolled::Held, None),
            Decision::Resync => {
                self.index.resync(key, now);
                (Rolled::Held, None)
            }
            Decision::Publish(outline)
                if damped_until.is_some()
                    && outline.can_wait(view.generation, &tracked.stored)
                    && tracked.stored.holds(view.memory) =>
            {
                tracked.damped_since.get_or_insert(now);
                tracked.write.step(WriteEvent::Unwanted, now);
                (Rolled::Unchanged, damped_until)
            }
            Decision::Publish(outline)
                if throttled_until.is_some()
                    && outline.is_like(view.generation, latest, tracked.headline.as_ref()) =>
            {
                (Rolled::Unchanged, throttled_until)
            }
            Decision::Publish(outline) => {
                let (mut status, headline) = rollup::word(&view, &outline, &tracked.stored, grace);
                let mut wanted = Stored::of(&status);
                if wanted == tracked.stored && tracked.write.is_in_doubt() {
                    mark_transition(&mut status, now);
                    wanted = Stored::of(&status);
                }
                (tracked.worded_at, tracked.headline) = (Some(now), Some(headline));
                if wanted == tracked.stored {
                    tracked.damped_since = None;
                    tracked.write.step(WriteEvent::Unwanted, now);
                    (Rolled::Unchanged, None)
                } else {
                    tracked.write.step(WriteEvent::Wanted(wanted), now);
                    (Rolled::Worded(Box::new(status)), None)
                }
            }
        };
        let retry = tracked.write.due_at().filter(|&at| at > now);
        self.alarms.set(key, earliest([review.wake, again, retry]));
        Some(rolled)
    }

    /// The next aggregate to write, unless all slots are taken or its tenant must rest.
    pub(super) fn next_write(&mut self, now: Timestamp) -> Option<AggregateKey> {
        let rests = |tenant: &_| self.work.rests_until(&(Clone::clone(tenant), Lane::Write), now);
        self.writes.pop(rests, now)
    }

    /// The status is computed now, not when it was queued, so any number of changes make one write.
    pub(super) fn begin_write(&mut self, key: AggregateKey, now: Timestamp) -> Option<StatusWrite> {
        let Rolled::Worded(status) = self.roll_up(&key, Details::Fresh, now)? else { return None };
        let tracked = self.tracked.get_mut(&key)?;
        tracked.write.step(WriteEvent::Sent, now);
        tracked.damped_since = None;
        let (uid, version, slot) =
            (tracked.uid.clone(), tracked.version, self.writes.begin(&key, now));
        Some(StatusWrite {
            key,
            version,
            metadata: tracked.metadata.clone(),
            status: *status,
            uid,
            slot,
        })
    }

    /// `outcome` is the new version. Tells since when a write that landed had been needed.
    pub(super) fn end_write(
        &mut self,
        write: StatusWrite,
        outcome: &Result<u64, Error>,
        now: Timestamp,
    ) -> Option<Timestamp> {
        self.writes.end(write.slot);
        self.ask_review(write.key.clone(), now);
        let tracked =
            self.tracked.get_mut(&write.key).filter(|tracked| tracked.uid == write.uid)?;
        let (since, is_latest) = (tracked.write.since(), tracked.version == write.version);
        let event = match outcome {
            Ok(_) => WriteEvent::Landed,
            Err(error) if is_latest => WriteEvent::Failed(error),
            Err(_) => WriteEvent::Overtaken,
        };
        tracked.write.step(event, now);
        let version = *outcome.as_ref().ok()?;
        // Otherwise the watch has been quicker than the answer.
        if is_latest {
            if let Some((phase, message)) =
                self.events.announce(&write.key, tracked, &write.status, now)
            {
                self.waker.announce(&write.key, phase, message);
            }
            (tracked.version, tracked.stored) = (version, Stored::of(&write.status));
        }
        since
    }
}

/// Makes a status differ from its stored twin. The API server ignores a write that changes
/// nothing, and only a new version keeps a lost write from landing later.
fn mark_transition(status: &mut AggregateStatus, now: Timestamp) {
    if let Some(ready) = status.conditions.first_mut() {
        let next = after(ready.last_transition_time, SignedDuration::from_secs(1));
        ready.last_transition_time = whole_second(now).max(next);
    }
}
