//! Which seed to send next.

use std::collections::BTreeMap;

use jiff::{SignedDuration, Timestamp};

use crate::{
    cluster::Retry,
    fair::{SlotId, Slots},
    index::{Index, Seed, SeedGroup, SourceId},
    plan::Tenant,
    time::{after, earliest},
};

/// Seeds in flight at once, slow ones aside; and for one kind and tenant, slow ones included.
const SLOTS: usize = 4;
/// Seeds of one group start at least this far apart, so that a burst of new aggregates shares a
/// few LISTs.
const INTERVAL: SignedDuration = SignedDuration::from_millis(100);

type GroupKey = (SourceId, SeedGroup);

enum Turn {
    Waiting { from: Timestamp, retry: Retry },
    InFlight,
}

/// A seed to send now. Give it back when it has ended.
pub struct SeedTask {
    pub source: SourceId,
    pub seed: Seed,
    /// The failures of the seeds before it.
    pub retry: Retry,
    group: SeedGroup,
    slot: SlotId,
    started: Timestamp,
}

pub struct Seeds {
    slots: Slots<(SourceId, Tenant)>,
    turns: BTreeMap<GroupKey, Turn>,
    /// For a seed that served every group of a source: when the next may go, and the failures so far.
    merged: BTreeMap<SourceId, (Timestamp, Retry)>,
    /// When a seed that waits may go, even if none ends.
    pub wake: Option<Timestamp>,
}

impl Default for Seeds {
    fn default() -> Self {
        Self {
            slots: Slots::new(SLOTS),
            turns: BTreeMap::new(),
            merged: BTreeMap::new(),
            wake: None,
        }
    }
}

impl Seeds {
    /// The kind and tenant with the fewest in flight go first, so hung seeds delay only their own.
    pub fn next(&mut self, index: &mut Index, now: Timestamp) -> Option<SeedTask> {
        let (full_until, mut best) = (self.slots.full_until(now), None);
        self.wake = None;
        for (source, group) in index.wanted_seeds() {
            let new = Turn::Waiting { from: now, retry: Retry::default() };
            let Turn::Waiting { from, .. } =
                *self.turns.entry((source, group.clone())).or_insert(new)
            else {
                continue;
            };
            let from = self.merged.get(&source).map_or(from, |merged| merged.0.max(from));
            if let Some(later) = full_until.max(Some(from).filter(|&from| from > now)) {
                self.wake = earliest([self.wake, Some(later)]);
            } else if self.slots.count(|(s, t)| *s == source && *t == group.tenant) < SLOTS {
                let load = self.slots.count(|(s, t)| *s == source || *t == group.tenant);
                best = best.into_iter().chain([(load, from, source, group)]).min();
            }
        }
        let (source, group) = best.map(|(.., source, group)| (source, group.clone()))?;
        let seed = index.begin_seed(source, &group, now)?;
        let retry = match self.turns.insert((source, group.clone()), Turn::InFlight) {
            Some(Turn::Waiting { retry, .. }) => retry,
            _ => Retry::default(),
        };
        let retry = self.merged.remove(&source).map_or(retry, |merged| merged.1);
        let slot = self.slots.take((source, group.tenant.clone()), now);
        Some(SeedTask { source, seed, retry, group, slot, started: now })
    }

    /// The group's next seed goes no sooner than `not_before`.
    pub fn end(&mut self, task: SeedTask, not_before: Timestamp) {
        self.slots.release(task.slot);
        let from = not_before.max(after(task.started, INTERVAL));
        if task.seed.tenant.is_none() {
            self.turns.remove(&(task.source, task.group));
            self.merged.insert(task.source, (from, task.retry));
        } else {
            self.turns.insert((task.source, task.group), Turn::Waiting { from, retry: task.retry });
        }
    }

    /// Forgets the groups that have rested and want nothing.
    pub fn tidy(&mut self, index: &Index, now: Timestamp) {
        self.merged.retain(|source, _| index.source(*source).is_some());
        self.turns.retain(|(source, group), turn| match turn {
            Turn::Waiting { from, .. } => *from > now || index.wants_seed(*source, group),
            Turn::InFlight => true,
        });
    }
}
