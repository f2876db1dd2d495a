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
    Available,
    /// Available is True or Unknown.
    NotDown,
}

impl Claim {
    pub const ALL: [Self; 3] = [Self::Ready, Self::Available, Self::NotDown];
}

/// The members for and against one claim.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Tally {
    pub good: Bits,
    pub bad: Bits,
    pub existing: Bits,
    /// Whether the claim is false, or else true, whatever the members.
    pub is_blocked: bool,
    pub is_waived: bool,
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
            is_blocked: self.is_blocked && other.is_blocked,
            is_waived: self.is_waived || other.is_waived,
        }
    }

    pub fn worst(self, other: Self) -> Self {
        Self {
            good: self.good & other.good,
            bad: self.bad | other.bad,
            existing: self.existing & other.existing,
            is_blocked: self.is_blocked || other.is_blocked,
            is_waived: self.is_waived && other.is_waived,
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
        write!(f, "+({}) -({}){blocked}", names(self.good), names(self.bad))
    }
}

/// A tally for each claim.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Members {
    tallies: [Tally; 3],
    /// Whether the entry has the whole aggregate refused.
    is_refused: bool,
}

impl Members {
    /// `holds` has an answer for each claim.
    pub fn add(&mut self, key: &Key, exists: bool, holds: [bool; 3]) {
        for (tally, holds) in self.tallies.iter_mut().zip(holds) {
            *(if holds { &mut tally.good } else { &mut tally.bad }) |= bit(key);
            tally.existing |= if exists { bit(key) } else { 0 };
        }
    }

    pub fn block(&mut self, claims: &[Claim]) {
        claims.iter().for_each(|&claim| self.tallies[claim as usize].is_blocked = true);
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
    /// Why the readings differ, if they do.
    excuses: Excuses,
}

impl Truth {
    pub fn new(exact: Members) -> Self {
        Self {
            readings: [exact.tallies; 3],
            unfiltered: None,
            may_be_refused: exact.is_refused,
            excuses: Excuses::default(),
        }
    }

    /// Allows for an operator that sees these members.
    pub fn allow(&mut self, other: Members, excuses: impl Into<Excuses>) {
        let [exact, best, worst] = &mut self.readings;
        self.may_be_refused |= other.is_refused;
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

    pub fn may_be_refused(&self) -> bool {
        self.may_be_refused
    }

    pub fn excuses(&self) -> Excuses {
        self.excuses
    }
}
