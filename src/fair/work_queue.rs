//! Jobs for the processor, shared out by the time that they take.
//!
//! Each owner has a clock that its jobs push forward, by enough that all busy owners together get
//! half of the processor. The rest is left for watches, writes, the Lease and the probes. The
//! owner whose clock is furthest behind goes next, so one that has been idle goes first.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use educe::Educe;
use jiff::{SignedDuration, Timestamp};

use crate::time::after;

/// How far behind an idle owner's clock may fall, which is how much it may do at once.
const BURST: SignedDuration = SignedDuration::from_millis(200);
const LONGEST_REST: SignedDuration = SignedDuration::from_secs(2);

struct Owner<T> {
    clock: Timestamp,
    jobs: VecDeque<T>,
}

#[derive(Educe)]
#[educe(Default(bound = false))]
pub struct WorkQueue<K, T> {
    owners: BTreeMap<K, Owner<T>>,
    /// The owners that have jobs, by their clocks.
    busy: BTreeSet<(Timestamp, K)>,
}

impl<K: Clone + Ord, T> WorkQueue<K, T> {
    pub fn push(&mut self, owner: K, job: T, now: Timestamp) {
        self.change(owner, now, |owner| owner.jobs.push_back(job));
    }

    /// The next job, unless every owner that has one must rest. [`Self::charge`] it afterwards.
    pub fn pop(&mut self, now: Timestamp) -> Option<(K, T)> {
        let key = self.busy.first().filter(|(clock, _)| *clock <= now)?.1.clone();
        let job = self.change(key.clone(), now, |owner| owner.jobs.pop_front())?;
        Some((key, job))
    }

    pub fn charge(&mut self, owner: K, took: SignedDuration, now: Timestamp) {
        let is_busy = self.owners.get(&owner).is_some_and(|owner| !owner.jobs.is_empty());
        let sharers = i32::try_from(self.busy.len() + usize::from(!is_busy)).unwrap_or(i32::MAX);
        let cost = took.saturating_mul(sharers.saturating_mul(2));
        // Among very many owners one slow job would otherwise mean a rest that outlasts the crowd.
        let cost = cost.min(took.saturating_mul(2).max(LONGEST_REST));
        self.change(owner, now, |owner| owner.clock = after(owner.clock, cost));
    }

    /// When the next job may run.
    pub fn next(&self) -> Option<Timestamp> {
        self.busy.first().map(|(clock, _)| *clock)
    }

    /// Until when an owner must rest, if it must.
    pub fn rests_until(&self, owner: &K, now: Timestamp) -> Option<Timestamp> {
        self.owners.get(owner).map(|owner| owner.clock).filter(|&clock| clock > now)
    }

    /// Forgets the owners that have no job and no debt.
    pub fn tidy(&mut self, now: Timestamp) {
        self.owners.retain(|_, owner| !owner.jobs.is_empty() || after(owner.clock, BURST) > now);
    }

    fn change<R>(&mut self, key: K, now: Timestamp, change: impl FnOnce(&mut Owner<T>) -> R) -> R {
        let earliest = after(now, -BURST);
        let idle = Owner { clock: earliest, jobs: VecDeque::new() };
        let owner = self.owners.entry(key.clone()).or_insert(idle);
        let mut place = (owner.clock, key);
        self.busy.remove(&place);
        owner.clock = owner.clock.max(earliest);
        let result = change(owner);
        if !owner.jobs.is_empty() {
            place.0 = owner.clock;
            self.busy.insert(place);
        }
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Runs jobs, each of which is its cost in milliseconds, and gives the time spent working.
    fn run(queue: &mut WorkQueue<u8, i64>, now: &mut Timestamp, jobs: usize) -> i64 {
        let mut run_one = || {
            *now = queue.next().unwrap().max(*now);
            let (owner, cost) = queue.pop(*now).unwrap();
            *now += SignedDuration::from_millis(cost);
            queue.charge(owner, SignedDuration::from_millis(cost), *now);
            cost
        };
        (0..jobs).map(|_| run_one()).sum()
    }

    #[test]
    fn busy_owners_share_half_the_time_and_an_idle_one_goes_first() {
        for owners in [1, 5, 50] {
            let (mut queue, mut now) = (WorkQueue::default(), Timestamp::UNIX_EPOCH);
            for owner in (0..owners).cycle().take(2000) {
                queue.push(owner, 20, now);
            }
            let share = run(&mut queue, &mut now, 1000) as f64 / now.as_millisecond() as f64;
            assert!((0.45..0.55).contains(&share), "{owners} owners worked {share} of the time");
            queue.push(99, 1, now);
            assert_eq!(queue.pop(now), Some((99, 1)));
        }
    }
}
