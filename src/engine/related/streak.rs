//! How long a Pod has been failing, across the gaps between its attempts.

use jiff::{SignedDuration, Timestamp};

use crate::time::after;

/// A Pod that is ready for this long has recovered, whatever `failFastSeconds` is.
pub const STAYS_UP: SignedDuration = SignedDuration::from_secs(60);

/// A Pod that is first seen this soon after a status was read is taken to have failed throughout.
const RECALL_HOLDS: SignedDuration = SignedDuration::from_secs(60);

/// What a stored status said of a Pod.
#[derive(Clone, Copy)]
pub struct Recalled {
    /// Since when it was failing.
    pub since: Timestamp,
    /// When the status was read.
    pub at: Timestamp,
}

/// Aggregates differ in how long a Pod must be ready to have recovered, so this keeps each start
/// that one of them would count from.
#[derive(Clone, Debug, PartialEq)]
pub struct Streak {
    first: Timestamp,
    /// When the Pod was first seen, if it was failing by then, so that `first` is a guess.
    guessed_at: Option<Timestamp>,
    /// Later failures, each after fewer seconds of being up than the one before.
    relapses: Vec<(Timestamp, i64)>,
    state: State,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    Down,
    /// Another attempt began then.
    Retrying(Timestamp),
    /// It has been ready, or at least not failing, since then.
    Up(Timestamp),
}

impl Streak {
    pub fn new(first: Timestamp, guessed_at: Option<Timestamp>) -> Self {
        Self { first, guessed_at, relapses: Vec::new(), state: State::Down }
    }

    /// Notes that it is failing, with another attempt under way since `retried` or with none.
    pub fn fail(&mut self, retried: Option<Timestamp>, now: Timestamp) {
        if let State::Up(since) = self.state {
            let up = now.duration_since(since);
            self.relapses.retain(|(_, seconds)| *seconds > up.as_secs());
            self.relapses.push((now, up.as_secs()));
            if up >= STAYS_UP {
                *self = Self::new(now, None);
            }
        }
        self.state = match (self.state, retried) {
            (_, None) => State::Down,
            (State::Retrying(known), Some(at)) if at > now => State::Retrying(known),
            (State::Retrying(known), Some(at)) => State::Retrying(at.max(known)),
            (_, Some(at)) if self.guessed_at == Some(now) => State::Retrying(at.min(now)),
            // It counted as down until now, and an earlier start must not take back a failure.
            (_, Some(_)) => State::Retrying(now),
        };
    }

    pub fn recover(&mut self, now: Timestamp) {
        if !matches!(self.state, State::Up(_)) {
            self.state = State::Up(now);
        }
    }

    /// Since when it has not been up for `stays_up` at a stretch. `recalled` is what an earlier
    /// leader knew, which beats a guess.
    pub fn since(&self, stays_up: SignedDuration, recalled: Option<Recalled>) -> Timestamp {
        let recalled = recalled.filter(|recalled| {
            self.guessed_at.is_some_and(|seen| seen <= after(recalled.at, RECALL_HOLDS))
        });
        let relapse = self.relapses.iter().rfind(|(_, seconds)| *seconds >= stays_up.as_secs());
        relapse.map(|(at, _)| *at).or(recalled.map(|recalled| recalled.since)).unwrap_or(self.first)
    }

    /// Until when it is known to have failed. An attempt that is under way may yet succeed.
    pub fn until(&self) -> Timestamp {
        match self.state {
            State::Down => Timestamp::MAX,
            State::Retrying(at) | State::Up(at) => at,
        }
    }
}
