//! The members of an entry at one moment, and the bounds on them where the operator cannot be sure.

use super::{excuses::Excuses, kinds::Kind, store::Key};

/// One bit for each object that an entry could select.
pub type Bits = u128;

pub fn bit(key: &Key) -> Bits {
    let namespace = 6 * u32::from(key.namespace == "b");
    1 << (12 * key.kind as u32 + namespace + key.name.parse::<u32>().unwrap())
}

pub fn bits_of(kind: Kind) -> Bits {
    0xfff << (12 * kind as u32)
}

/// What a status can claim of an entry.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claim {
    Ready,
    /// Nothing is down, and nothing that cannot be judged may be.
    Available,
    NotDown,
}

/// The members for and against one claim.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Tally {
    pub good: Bits,
    pub bad: Bits,
    pub existing: Bits,
    /// Those that have been deleted, and are only degraded by that.
    pub lapsed: Bits,
    /// Whether the claim is false, or else true, whatever the members.
    pub is_blocked: bool,
    pub is_waived: bool,
    /// Whether an owner that it cannot do without has gone.
    pub lacks_owner: bool,
    /// How many members its entry has had, where the claim is about availability.
    pub has_had: Option<u32>,
}

impl Tally {
    pub fn without(self, members: Bits) -> Self {
        Self { bad: self.bad & !members, ..self }
    }

    /// Each member as it is at its best in the two.
    pub fn best(self, other: Self) -> Self {
        Self {
            good: self.good | other.good,
            bad: self.bad & other.bad,
            existing: self.existing | other.existing,
            lapsed: self.lapsed & other.lapsed,
            is_blocked: self.is_blocked && other.is_blocked,
            is_waived: self.is_waived || other.is_waived,
            lacks_owner: self.lacks_owner && other.lacks_owner,
            ..self
        }
    }

    pub fn worst(self, other: Self) -> Self {
        Self {
            good: self.good & other.good,
            bad: self.bad | other.bad,
            existing: self.existing & other.existing,
            lapsed: self.lapsed | other.lapsed,
            is_blocked: self.is_blocked || other.is_blocked,
            is_waived: self.is_waived && other.is_waived,
            lacks_owner: self.lacks_owner || other.lacks_owner,
            ..self
        }
    }
}

impl std::fmt::Debug for Tally {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let names = |bits: Bits| {
            let name = |n: usize| {
                let kind = Kind::all().nth(n / 12).unwrap();
                format!("{kind:?}/{}/{}", ["a", "b"][n % 12 / 6], n % 6)
            };
            Vec::from_iter((0..120).filter(|n| bits >> n & 1 == 1).map(name)).join(" ")
        };
        let blocked = if self.is_blocked { " blocked" } else { "" };
        let owner = if self.lacks_owner { " no owner" } else { "" };
        write!(
            f,
            "+({}) -({}) ~({}){blocked}{owner}",
            names(self.good),
            names(self.bad),
            names(self.lapsed)
        )
    }
}

/// A tally for each claim.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Members {
    tallies: [Tally; 3],
    /// Whether the entry has the whole aggregate refused.
    is_refused: bool,
    /// Those of which nothing is asked, which proves no service.
    idle: Bits,
}

impl Members {
    /// `holds` has an answer for each claim.
    pub fn add(&mut self, key: &Key, exists: bool, holds: [bool; 3]) {
        for (tally, holds) in self.tallies.iter_mut().zip(holds) {
            *(if holds { &mut tally.good } else { &mut tally.bad }) |= bit(key);
            tally.existing |= if exists { bit(key) } else { 0 };
        }
    }

    /// Of a member that has been added as not serving.
    pub fn lapse(&mut self, key: &Key) {
        for tally in &mut self.tallies[1..] {
            (tally.bad, tally.lapsed) = (tally.bad & !bit(key), tally.lapsed | bit(key));
        }
    }

    pub fn rest(&mut self, key: &Key) {
        self.idle |= bit(key);
    }

    pub fn block(&mut self, claims: &[Claim]) {
        claims.iter().for_each(|&claim| self.tallies[claim as usize].is_blocked = true);
    }

    pub fn lose_owner(&mut self) {
        self.tallies.iter_mut().for_each(|tally| tally.lacks_owner = true);
    }

    pub fn waive(&mut self) {
        self.tallies.iter_mut().for_each(|tally| tally.is_waived = true);
    }

    pub fn refuse(&mut self) {
        self.block(&[Claim::Ready, Claim::Available]);
        self.is_refused = true;
    }
}

/// How to read what the operator cannot be sure of.
#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    /// As an operator that saw everything at once would.
    Exact,
    Best,
    Worst,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Truth {
    readings: [[Tally; 3]; 3],
    /// What it would hold if its namespace selector took every namespace.
    unfiltered: Option<[Tally; 3]>,
    may_be_refused: bool,
    idle: Bits,
    /// Why the readings differ, if they do.
    excuses: Excuses,
}

impl Truth {
    pub fn new(exact: Members) -> Self {
        Self {
            readings: [exact.tallies; 3],
            unfiltered: None,
            may_be_refused: exact.is_refused,
            idle: exact.idle,
            excuses: Excuses::default(),
        }
    }

    /// Allows for an operator that sees these members.
    pub fn allow(&mut self, other: Members, excuses: impl Into<Excuses>) {
        let [exact, best, worst] = &mut self.readings;
        self.may_be_refused |= other.is_refused;
        self.idle |= other.idle;
        if other.tallies != *exact {
            self.excuses |= excuses.into();
            *best = std::array::from_fn(|n| best[n].best(other.tallies[n]));
            *worst = std::array::from_fn(|n| worst[n].worst(other.tallies[n]));
        }
    }

    /// Allows for an operator to which no claim holds.
    pub fn allow_blocked(&mut self, excuse: impl Into<Excuses>) {
        self.readings[Reading::Worst as usize].iter_mut().for_each(|tally| tally.is_blocked = true);
        self.excuses |= excuse.into();
    }

    pub fn tally(&self, reading: Reading, claim: Claim) -> Tally {
        self.readings[reading as usize][claim as usize]
    }

    pub fn set_unfiltered(&mut self, members: Members) {
        self.unfiltered = Some(members.tallies);
    }

    pub fn unfiltered(&self, claim: Claim) -> Option<Tally> {
        Some(self.unfiltered?[claim as usize])
    }

    /// The members of which it is sure that they are remembered, and those that are sure to serve.
    pub fn sure(&self) -> (Bits, Bits) {
        let all = [Reading::Best, Reading::Worst].map(|how| self.tally(how, Claim::Available));
        let held = all.iter().fold(!self.idle, |bits, one| bits & (one.existing | one.bad));
        let held = if self.may_be_refused { 0 } else { held & (all[1].existing | all[0].bad) };
        (held, held & all[1].good & all[1].existing)
    }

    pub fn idle(&self) -> Bits {
        self.idle
    }

    /// Those that may be members.
    pub fn held(&self) -> Bits {
        let ready =
            self.readings.iter().chain(&self.unfiltered).map(|all| all[Claim::Ready as usize]);
        ready.fold(0, |bits, tally| bits | tally.good | tally.bad)
    }

    pub fn may_be_refused(&self) -> bool {
        self.may_be_refused
    }

    pub fn excuses(&self) -> Excuses {
        self.excuses
    }
}
