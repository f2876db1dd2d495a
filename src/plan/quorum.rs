//! How many members an entry needs: `minCount` and `minReady`.

use super::refusal::Checked;
use crate::api::{Counts, MinReady, ResourceEntry, limits};

#[derive(Clone, Copy, Debug)]
pub struct Quorum {
    min_count: i32,
    /// Whether that has been asked for, and is not the default.
    has_min_count: bool,
    need: Need,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Need {
    Count(i32),
    Percent(i32),
}

impl Quorum {
    pub(super) fn new(entry: &ResourceEntry) -> Checked<Self> {
        let min_count = bounded(".minCount", entry.min_count.unwrap_or(1))?;
        let need = match &entry.min_ready {
            None => Need::Percent(100),
            Some(MinReady::Count(count)) => Need::Count(bounded(".minReady", *count)?),
            Some(MinReady::Percent(text)) => (text.strip_suffix('%'))
                .and_then(|digits| digits.parse().ok())
                .filter(|percent| (0..=100).contains(percent))
                .map(Need::Percent)
                .ok_or((".minReady", "write a number, or a percentage from 0% to 100%".into()))?,
        };
        Ok(Self { min_count, has_min_count: entry.min_count.is_some(), need })
    }

    pub fn allows_none(self) -> bool {
        self.min_count == 0
    }

    /// How many members the entry has asked for by number.
    pub fn asked_for(self) -> i32 {
        let ready = if let Need::Count(count) = self.need { count } else { 0 };
        ready.max(if self.has_min_count { self.min_count } else { 0 })
    }

    /// Whether `minReady` may let some members be down.
    pub fn is_tolerant(self) -> bool {
        self.need != Need::Percent(100)
    }

    /// Whether it does so with this many serving, of so many.
    pub fn tolerates(self, serving: i32, selected: i32) -> bool {
        self.is_tolerant() && serving >= Self { min_count: 0, ..self }.needed(selected)
    }

    /// What can be asked of some members while the others are unknown. Nothing, unless any one that
    /// is not Current stands in the way.
    pub fn of_part(self) -> Option<Self> {
        (!self.is_tolerant()).then_some(Self { min_count: 0, ..self })
    }

    /// How many must be Current, given how many are selected.
    fn needed(self, selected: i32) -> i32 {
        let expected = selected.max(self.min_count);
        match self.need {
            _ if expected == 0 => 0,
            Need::Count(count) => count,
            Need::Percent(percent) => (expected * percent + 99) / 100,
        }
    }

    /// How many more members there must be, beyond those that are known to be missing.
    pub fn shortfall(self, members: &Counts) -> i32 {
        (self.min_count.max(self.needed(members.total)) - members.total).max(0)
    }

    pub fn is_met(self, members: &Counts) -> bool {
        members.existing() >= self.min_count && members.current >= self.needed(members.total)
    }

    /// Whether Failed members put it out of reach.
    pub fn has_failed(self, members: &Counts) -> bool {
        let hopeful = members.total.max(self.min_count) - members.failed;
        members.failed > 0 && hopeful < self.needed(members.total)
    }
}

fn bounded(field: &'static str, count: u32) -> Checked<i32> {
    let within = i32::try_from(count).ok().filter(|_| count as usize <= limits::MEMBERS);
    within.ok_or_else(|| (field, format!("the limit is {}", limits::MEMBERS)))
}
