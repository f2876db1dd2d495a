//! The changes that Flux has yet to hear of, and their turns. No I/O happens here.

use std::collections::HashMap;

use jiff::{SignedDuration, Timestamp};

use super::{
    allowance::Allowance,
    change::{Change, News},
    owner::OwnerKey,
};
use crate::{
    api::Phase,
    fair::{RoundRobin, SlotId, Slots},
    object::Object,
    operator::outbox::NOTE_BYTES,
    plan::{AggregateKey, Tenant},
    text,
    time::{Alarms, after, earliest},
};

/// Changes in hand at once, slow ones aside. A tenant has only one.
const SLOTS: usize = 4;
/// The least time between wakes of one owner for one tenant.
const GAP: SignedDuration = SignedDuration::from_secs(2);

/// An aggregate whose labels name an owner.
#[derive(Default)]
struct Followed {
    owners: Vec<OwnerKey>,
    /// Whether it has been Failed since it was last Ready.
    has_failed: bool,
    /// A later change replaces it.
    change: Option<Box<Change>>,
    has_turn: bool,
    events: Allowance,
}

#[derive(Debug, PartialEq)]
pub enum Permit {
    Granted,
    TooSoon,
    UsedUp,
}

#[derive(Default)]
pub struct Waker {
    followed: HashMap<AggregateKey, Followed>,
    turns: RoundRobin<Tenant, AggregateKey>,
    slots: Slots<Tenant, SLOTS>,
    later: Alarms<AggregateKey>,
    /// For each tenant, so that one cannot use up the wakes of an owner that it shares.
    wakes: HashMap<(OwnerKey, Tenant), Allowance>,
}

impl Waker {
    /// Takes in an aggregate, and its stored phase.
    pub fn observe(&mut self, key: &AggregateKey, object: &Object<'_>, phase: Option<Phase>) {
        let owners = OwnerKey::named_by(object);
        if owners.is_empty() {
            return self.forget(key);
        }
        let followed = self.followed.entry(key.clone()).or_default();
        followed.owners = owners;
        if let Some(phase @ (Phase::Failed | Phase::Current)) = phase {
            followed.has_failed = phase == Phase::Failed;
        }
    }

    pub fn forget(&mut self, key: &AggregateKey) {
        self.followed.remove(key);
        self.later.set(key, None);
    }

    /// Takes in a change of phase that has been stored.
    pub fn announce(&mut self, key: &AggregateKey, phase: Phase, message: &str) {
        let Some(followed) = self.followed.get_mut(key) else { return };
        let (news, verb) = match (phase, followed.has_failed) {
            (Phase::Failed, false) => (News::Failed, "has failed"),
            (Phase::Failed, true) => (News::FailedAgain, "has failed again"),
            (Phase::Current, true) => (News::Recovered, "has recovered"),
            (Phase::Current, false) => (News::Ready, "is ready"),
            _ => return,
        };
        followed.has_failed = news.is_failure();
        let note = Some(text::clip(&format!("{key} {verb}: {message}"), NOTE_BYTES).into());
        let owners = followed.owners.clone();
        followed.change = Some(Box::new(Change { key: key.clone(), owners, news, note, looks: 0 }));
        self.later.set(key, None);
        self.give_turn(key.clone());
    }

    fn give_turn(&mut self, key: AggregateKey) {
        if let Some(followed) = self.followed.get_mut(&key).filter(|followed| !followed.has_turn) {
            followed.has_turn = true;
            self.turns.push(&key.tenant().clone(), key);
        }
    }

    /// When [`Self::begin`] may have more, even if no change ends.
    pub fn due_at(&self, now: Timestamp) -> Option<Timestamp> {
        earliest([self.later.next(), self.slots.full_until(now).filter(|_| self.turns.len() > 0)])
    }

    /// The next change to act on.
    pub fn begin(&mut self, now: Timestamp) -> Option<(SlotId, Box<Change>)> {
        while let Some(key) = self.later.pop_due(now) {
            self.give_turn(key);
        }
        while self.slots.full_until(now).is_none() {
            let key = self.turns.pop(|tenant| self.slots.count(|other| other == tenant) == 0)?;
            let Some(followed) = self.followed.get_mut(&key) else { continue };
            followed.has_turn = false;
            if let Some(change) = followed.change.take() {
                return Some((self.slots.take(key.tenant().clone(), now), change));
            }
        }
        None
    }

    /// A change comes up again while it has owners left, unless a later one has replaced it.
    pub fn end(&mut self, slot: SlotId, mut change: Box<Change>, now: Timestamp) {
        self.slots.release(slot);
        let followed = self.followed.get_mut(&change.key).filter(|found| found.change.is_none());
        let pause = change.pause().filter(|_| !change.owners.is_empty());
        if let (Some(followed), Some(pause)) = (followed, pause) {
            change.looks += 1;
            self.later.set(&change.key, Some(after(now, pause)));
            followed.change = Some(change);
        }
    }

    pub fn permit_event(&mut self, key: &AggregateKey, now: Timestamp) -> bool {
        self.followed.get_mut(key).is_some_and(|followed| followed.events.take(now))
    }

    pub fn permit_wake(&mut self, owner: &OwnerKey, tenant: &Tenant, now: Timestamp) -> Permit {
        self.wakes.retain(|_, allowance| !allowance.is_whole(now));
        let allowance = self.wakes.entry((owner.clone(), tenant.clone())).or_default();
        if allowance.was_used_within(GAP, now) {
            Permit::TooSoon
        } else if allowance.take(now) {
            Permit::Granted
        } else {
            Permit::UsedUp
        }
    }
}
