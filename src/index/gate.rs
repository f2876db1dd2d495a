//! Whether what is known of an aggregate's members is fresh enough for Ready.

use jiff::Timestamp;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gate {
    /// A watch may have missed something, or be behind another.
    Closed,
    /// A consistent read of every entry is under way.
    Reading { asked: Timestamp },
    /// That read has ended, and nothing has put it in doubt since.
    Open { read: Timestamp },
}

#[derive(Clone, Copy, Debug)]
pub enum GateEvent {
    Invalidated,
    ReadAsked(Timestamp),
    ReadEnded,
}

impl Gate {
    #[must_use]
    pub fn step(self, event: GateEvent) -> Self {
        match (self, event) {
            (_, GateEvent::Invalidated) => Self::Closed,
            (_, GateEvent::ReadAsked(asked)) => Self::Reading { asked },
            (Self::Reading { asked }, GateEvent::ReadEnded) => Self::Open { read: asked },
            (_, GateEvent::ReadEnded) => self,
        }
    }
}

/// What a view can be used for. Only the index makes one.
#[derive(Clone, Copy, Debug)]
pub struct Evidence(pub(super) Basis);

#[derive(Clone, Copy, Debug)]
pub(super) enum Basis {
    /// Some entry is not synced. That is enough for bad news only.
    Partial,
    /// Every entry is listed, watched and judged, but a LIST showed changes that its watch has
    /// yet to deliver.
    Ahead(Gate),
    Synced(Gate),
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

impl Evidence {
    pub fn prove(self, claim: Claim) -> Result<Proof, Unproven> {
        #[cfg(test)]
        let claim = match claim {
            Claim::TurnsAfter(_)
                if crate::planted::has(crate::planted::Fault::TimerEndsWithNoRead) =>
            {
                Claim::Turns
            }
            claim => claim,
        };
        let gate = match (self.0, claim) {
            (Basis::Partial, _) => return Err(Unproven::Wait),
            // The changes still to come may hold a dip.
            (Basis::Ahead(_), Claim::TurnsAfter(_)) => return Err(Unproven::Wait),
            (Basis::Ahead(gate) | Basis::Synced(gate), _) => gate,
        };
        match (gate, claim) {
            (_, Claim::Stays) => Ok(Proof(())),
            (Gate::Reading { .. }, _) => Err(Unproven::Wait),
            (Gate::Closed, _) => Err(Unproven::NeedsRead),
            (Gate::Open { read }, Claim::TurnsAfter(end)) if read < end => Err(Unproven::NeedsRead),
            (Gate::Open { .. }, _) => Ok(Proof(())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{GateEvent::*, *};

    fn at(second: i64) -> Timestamp {
        Timestamp::from_second(second).unwrap()
    }

    #[test]
    fn ready_turns_true_only_after_a_read_that_nothing_has_put_in_doubt() {
        let (asked, timer) = (ReadAsked(at(5)), |end| Claim::TurnsAfter(at(end)));
        for (events, claim, expected) in [
            (&[asked][..], Claim::Turns, Err(Unproven::Wait)),
            (&[asked, ReadEnded], Claim::Turns, Ok(())),
            (&[asked, Invalidated, ReadEnded], Claim::Turns, Err(Unproven::NeedsRead)),
            (&[asked, ReadEnded, Invalidated], Claim::Turns, Err(Unproven::NeedsRead)),
            (&[asked, ReadEnded, Invalidated], Claim::Stays, Ok(())),
            (&[asked, ReadEnded], timer(5), Ok(())),
            (&[asked, ReadEnded], timer(6), Err(Unproven::NeedsRead)),
        ] {
            let gate = events.iter().fold(Gate::Closed, |gate, &event| gate.step(event));
            let prove = |basis| Evidence(basis).prove(claim).map(drop);
            assert_eq!(prove(Basis::Synced(gate)), expected, "{events:?} {claim:?}");
            assert_eq!(prove(Basis::Partial), Err(Unproven::Wait));
        }
        let ahead = Evidence(Basis::Ahead(Gate::Open { read: at(5) }));
        assert_eq!(ahead.prove(Claim::Turns), Ok(Proof(())));
        assert_eq!(ahead.prove(timer(5)), Err(Unproven::Wait));
    }
}
