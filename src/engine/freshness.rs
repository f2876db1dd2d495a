//! Whether what is known of an aggregate's members is fresh enough for Ready.
//!
//! This is promise 1. Every reason to distrust what the watches have shown is a [`Doubt`], and
//! [`Freshness::doubt`] says what follows from each. Only this file can make a [`Proof`].

use fieldwork::Fieldwork;
use jiff::Timestamp;

#[derive(Clone, Copy, Debug)]
pub enum Doubt {
    /// Someone else has written the status, and may have seen more.
    StatusOverwritten,
    /// The process was frozen, so what waits in its sockets may be old.
    ProcessPaused,
    /// A watch or discovery has failed, and may have missed something.
    WatchFailed,
    /// New rules read more than the watch brought, so a selection has another.
    WatchReplaced,
    /// An inventory has changed. Members must be read after the list that names them.
    InventoryChanged,
    /// An entry has lost members or gaps that may have stood in its way.
    EntryEased,
    /// The aggregate rests on objects that no read has been asked for.
    EntryWidened,
    /// An entry that was unmet has other members now.
    UnmetEntryChanged,
    /// A selection has been listed for the first time.
    FirstList,
    /// Some version of an object was not judged in its turn, so a dip may have gone unseen.
    VersionSkipped,
    /// An entry has gone from unmet to met.
    Recovered,
    /// A member has got better while others were unread, so there is no telling whether that ends a dip.
    ImprovedBesideUnread,
}

/// How many watches and LISTs an aggregate depends on. Each may show a different moment.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Spread {
    One,
    SeveralKinds,
    /// Two of them are of one kind.
    WithinAKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Gate {
    Closed,
    /// A consistent read of every entry is under way.
    Reading {
        asked: Timestamp,
    },
    /// That read has ended, and nothing has put it in doubt since.
    Open {
        read: Timestamp,
    },
}

/// How much of an aggregate has been read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Coverage {
    /// Some entry is not synced. That is enough for bad news only.
    Partial,
    /// Every entry is listed, watched and judged, but a LIST showed changes that its watch has
    /// yet to deliver.
    AheadOfWatch,
    Whole,
}

/// What a Ready would claim.
#[derive(Clone, Copy, Debug)]
pub enum Claim {
    /// The stored status says Ready already.
    Stays,
    Turns,
    /// It turns Ready because nothing dipped until this time.
    TurnsAfter(Timestamp),
}

/// Without one of these no status says Ready.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Proof(());

#[derive(Debug, PartialEq)]
pub enum Unproven {
    /// What is missing is on its way.
    Wait,
    NeedsRead,
}

#[derive(Fieldwork)]
pub struct Freshness {
    gate: Gate,
    spread: Spread,
    /// Since when every version of every member has been seen and judged.
    #[field(get(copy))]
    watched_since: Timestamp,
    /// When an entry last went from unmet to met.
    #[field(get(copy))]
    recovered_at: Option<Timestamp>,
}

impl Freshness {
    pub fn new(now: Timestamp) -> Self {
        Self { gate: Gate::Closed, spread: Spread::One, watched_since: now, recovered_at: None }
    }

    pub fn doubt(&mut self, doubt: Doubt, now: Timestamp) {
        use Doubt::*;
        let needs_read = match doubt {
            StatusOverwritten | ProcessPaused | WatchFailed | WatchReplaced => true,
            InventoryChanged | EntryEased => true,
            // A read that is under way waits for the new objects too.
            EntryWidened => matches!(self.gate, Gate::Open { .. }),
            // Separate LISTs can show members of one kind that were never healthy together. A second
            // round that finds no recovery shows that they were.
            FirstList => self.spread == Spread::WithinAKind,
            // Good news from one watch or LIST may have overtaken bad news on another.
            Recovered | ImprovedBesideUnread => self.spread > Spread::One,
            VersionSkipped | UnmetEntryChanged => false,
        };
        if needs_read {
            self.gate = Gate::Closed;
        }
        match doubt {
            InventoryChanged | VersionSkipped | ImprovedBesideUnread => self.watched_since = now,
            Recovered | UnmetEntryChanged => self.recovered_at = Some(now),
            _ => {}
        }
    }

    pub fn set_spread(&mut self, spread: Spread) {
        self.spread = spread;
    }

    pub fn begin_read(&mut self, now: Timestamp) {
        self.gate = Gate::Reading { asked: now };
    }

    pub fn is_reading(&self) -> bool {
        matches!(self.gate, Gate::Reading { .. })
    }

    pub fn end_read(&mut self) {
        if let Gate::Reading { asked } = self.gate {
            self.gate = Gate::Open { read: asked };
        }
    }

    pub fn prove(&self, coverage: Coverage, claim: Claim) -> Result<Proof, Unproven> {
        #[cfg(test)]
        let claim = match claim {
            Claim::TurnsAfter(_)
                if crate::planted::has(crate::planted::Fault::TimerEndsWithNoRead) =>
            {
                Claim::Turns
            }
            claim => claim,
        };
        match (coverage, self.gate, claim) {
            (Coverage::Partial, ..) => Err(Unproven::Wait),
            // The changes still to come may hold a dip.
            (Coverage::AheadOfWatch, _, Claim::TurnsAfter(_)) => Err(Unproven::Wait),
            (_, _, Claim::Stays) => Ok(Proof(())),
            (_, Gate::Reading { .. }, _) => Err(Unproven::Wait),
            (_, Gate::Closed, _) => Err(Unproven::NeedsRead),
            (_, Gate::Open { read }, Claim::TurnsAfter(end)) if read < end => {
                Err(Unproven::NeedsRead)
            }
            (_, Gate::Open { .. }, _) => Ok(Proof(())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Doubt::*, Unproven::*, *};

    fn at(second: i64) -> Timestamp {
        Timestamp::from_second(second).unwrap()
    }

    /// After a read from second 5, with a doubt during it or after it.
    fn after_read(spread: Spread, during: Option<Doubt>, after: Option<Doubt>) -> Freshness {
        let mut freshness = Freshness::new(at(0));
        freshness.set_spread(spread);
        freshness.begin_read(at(5));
        assert_eq!(freshness.prove(Coverage::Whole, Claim::Turns), Err(Wait));
        during.into_iter().for_each(|doubt| freshness.doubt(doubt, at(6)));
        freshness.end_read();
        after.into_iter().for_each(|doubt| freshness.doubt(doubt, at(7)));
        freshness
    }

    #[test]
    fn ready_turns_true_only_after_a_read_that_nothing_has_put_in_doubt() {
        let timer = |end| Claim::TurnsAfter(at(end));
        for (spread, during, after, claim, expected) in [
            (Spread::One, None, None, Claim::Turns, Ok(())),
            (Spread::One, Some(WatchFailed), None, Claim::Turns, Err(NeedsRead)),
            (Spread::One, None, Some(WatchFailed), Claim::Turns, Err(NeedsRead)),
            (Spread::One, None, Some(WatchFailed), Claim::Stays, Ok(())),
            (Spread::One, None, None, timer(5), Ok(())),
            (Spread::One, None, None, timer(6), Err(NeedsRead)),
            (Spread::One, Some(EntryWidened), None, Claim::Turns, Ok(())),
            (Spread::One, None, Some(EntryWidened), Claim::Turns, Err(NeedsRead)),
            (Spread::One, None, Some(Recovered), Claim::Turns, Ok(())),
            (Spread::SeveralKinds, None, Some(Recovered), Claim::Turns, Err(NeedsRead)),
            (Spread::SeveralKinds, Some(FirstList), None, Claim::Turns, Ok(())),
            (Spread::WithinAKind, Some(FirstList), None, Claim::Turns, Err(NeedsRead)),
        ] {
            let freshness = after_read(spread, during, after);
            let found = freshness.prove(Coverage::Whole, claim).map(drop);
            assert_eq!(found, expected, "{spread:?} {during:?} {after:?} {claim:?}");
            assert_eq!(freshness.prove(Coverage::Partial, claim), Err(Wait));
        }
        let freshness = after_read(Spread::One, None, None);
        assert_eq!(freshness.prove(Coverage::AheadOfWatch, Claim::Turns), Ok(Proof(())));
        assert_eq!(freshness.prove(Coverage::AheadOfWatch, timer(5)), Err(Wait));
    }
}
