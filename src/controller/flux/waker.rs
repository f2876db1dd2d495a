//! Which changes of an aggregate Flux must hear of, and when its owner is woken. No I/O.

use std::collections::HashMap;

use jiff::{SignedDuration, Timestamp};

use super::owner::{Owner, OwnerKey};
use crate::{
    api::Phase,
    controller::events::NOTE_BYTES,
    fair::RoundRobin,
    object::Object,
    plan::{AggregateKey, Tenant},
    text,
    time::{Alarms, after},
};

/// An owner that is running, or cannot be read, is looked at again this often and this many times.
/// A health check polls every 5 s, so one that lasts longer than that has seen the change.
const LOOK_EVERY: SignedDuration = SignedDuration::from_secs(2);
const LOOKS: u8 = 10;

/// This many wakes of one owner may follow each other at `LOOK_EVERY`. After them the gap starts
/// at `FIRST_LONG_GAP` and doubles, so that a run that keeps changing its own aggregate dies out.
const QUICK_WAKES: u32 = 6;
const FIRST_LONG_GAP: SignedDuration = SignedDuration::from_secs(30);
const LONGEST_GAP: SignedDuration = SignedDuration::from_hours(1);
/// The count starts again when a wake has been allowed, and not needed, for this long.
const QUIET: SignedDuration = SignedDuration::from_mins(10);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum News {
    Failed,
    /// Ready after a failure.
    Recovered,
    /// Ready after mere waiting, which matters only if Flux gave up meanwhile.
    Ready,
}

/// A change that an aggregate's owner has yet to hear of.
#[derive(Debug)]
pub struct Change {
    pub key: AggregateKey,
    pub owners: Vec<OwnerKey>,
    pub news: News,
    /// The Event's text, until it is recorded.
    pub note: Option<String>,
    looks: u8,
}

#[derive(Debug, PartialEq)]
pub enum Step {
    Leave,
    LookAgain,
    Wake,
}

impl Change {
    /// A running owner is never woken: that would queue a second run, or cancel its health check.
    pub fn step(&self, owner: &Owner) -> Step {
        let passed = owner.has_passed();
        match self.news {
            _ if !owner.is_active() => Step::Leave,
            News::Ready if passed != Some(false) => Step::Leave,
            // It may have polled for the last time just before the change.
            _ if owner.is_running() => Step::LookAgain,
            _ if !owner.lists(&self.key) => Step::Leave,
            news if self.looks > 0 && passed == Some(news != News::Failed) => Step::Leave,
            _ => Step::Wake,
        }
    }
}

/// An aggregate whose labels name an owner.
#[derive(Default)]
struct Followed {
    owners: Vec<OwnerKey>,
    /// Whether it has been Failed since it was last Ready.
    has_failed: bool,
    /// A later change replaces it.
    change: Option<Box<Change>>,
    has_turn: bool,
}

#[derive(Clone, Copy, Default)]
struct Pace {
    wakes: u32,
    allowed_at: Timestamp,
}

#[derive(Default)]
pub struct Waker {
    followed: HashMap<AggregateKey, Followed>,
    turns: RoundRobin<Tenant, AggregateKey>,
    later: Alarms<AggregateKey>,
    paces: HashMap<OwnerKey, Pace>,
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
        followed.has_failed |= phase == Some(Phase::Failed);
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
            (Phase::Current, true) => (News::Recovered, "has recovered"),
            (Phase::Current, false) => (News::Ready, "is ready"),
            _ => return,
        };
        followed.has_failed = news == News::Failed;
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

    pub fn has_work(&self, now: Timestamp) -> bool {
        self.turns.len() > 0 || self.due_at().is_some_and(|at| at <= now)
    }

    pub fn due_at(&self) -> Option<Timestamp> {
        self.later.next()
    }

    /// The next change to act on. Tenants take turns.
    pub fn next(&mut self, now: Timestamp) -> Option<Box<Change>> {
        while let Some(key) = self.later.pop_due(now) {
            self.give_turn(key);
        }
        std::iter::from_fn(|| self.turns.pop(|_| true)).find_map(|key| {
            let followed = self.followed.get_mut(&key)?;
            followed.has_turn = false;
            followed.change.take()
        })
    }

    /// Brings a change up again shortly, unless it has had all its looks.
    pub fn look_again(&mut self, change: Box<Change>, now: Timestamp) {
        if change.looks < LOOKS {
            self.defer(change, after(now, LOOK_EVERY));
        }
    }

    pub fn defer(&mut self, mut change: Box<Change>, until: Timestamp) {
        if let Some(followed) = self.followed.get_mut(&change.key).filter(|f| f.change.is_none()) {
            change.looks = change.looks.saturating_add(1);
            self.later.set(&change.key, Some(until));
            followed.change = Some(change);
        }
    }

    /// Until when an owner may not be woken.
    pub fn rests_until(&self, owner: &OwnerKey, now: Timestamp) -> Option<Timestamp> {
        self.paces.get(owner).map(|pace| pace.allowed_at).filter(|&at| at > now)
    }

    pub fn note_wake(&mut self, owner: &OwnerKey, now: Timestamp) {
        self.paces.retain(|_, pace| after(pace.allowed_at, QUIET) > now);
        let pace = self.paces.entry(owner.clone()).or_default();
        pace.wakes += 1;
        let gap = match pace.wakes.checked_sub(QUICK_WAKES) {
            None => LOOK_EVERY,
            Some(doublings) => LONGEST_GAP.min(FIRST_LONG_GAP * (1 << doublings.min(16))),
        };
        pace.allowed_at = after(now, gap);
    }
}
