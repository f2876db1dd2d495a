//! Which aggregates to write next.

use std::collections::HashMap;

use jiff::Timestamp;

use crate::{
    fair::{RoundRobin, SlotId, Slots},
    plan::{AggregateKey, Tenant},
    time::earliest,
};

/// Writes in flight at once, slow ones aside; and for one tenant, slow ones included.
const SLOTS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Priority {
    /// Takes back a Ready=True, and goes first.
    Withdrawal,
    Ordinary,
}

/// Holds keys, not statuses. Tenants take turns, and within one it is first in, first out, so a
/// busy aggregate cannot starve a quiet one.
#[derive(Default)]
pub struct WriteQueue {
    /// By priority.
    lanes: [RoundRobin<Tenant, AggregateKey>; 2],
    waiting: HashMap<AggregateKey, Priority>,
    slots: Slots<Tenant, SLOTS>,
    wake: Option<Timestamp>,
}

impl WriteQueue {
    pub fn len(&self) -> usize {
        self.waiting.len()
    }

    pub fn wake(&self) -> Option<Timestamp> {
        self.wake
    }

    pub fn push(&mut self, key: &AggregateKey, priority: Priority) {
        if self.waiting.get(key).is_none_or(|&queued| priority < queued) {
            self.waiting.insert(key.clone(), priority);
            self.lanes[priority as usize].push(key.tenant(), key.clone());
        }
    }

    /// `rests_until` tells whether a tenant has used up its share of the processor.
    pub fn pop(
        &mut self,
        rests_until: impl Fn(&Tenant) -> Option<Timestamp>,
        now: Timestamp,
    ) -> Option<AggregateKey> {
        self.wake = self.slots.full_until(now).filter(|_| !self.waiting.is_empty());
        if self.wake.is_some() {
            return None;
        }
        // Tenants with nothing in flight go before those whose writes may be hanging.
        for (most, lane) in [(0, 0), (SLOTS - 1, 0), (0, 1), (SLOTS - 1, 1)] {
            let mut may_go = |tenant: &Tenant| {
                let rest = rests_until(tenant);
                self.wake = earliest([self.wake, rest]);
                rest.is_none() && self.slots.count(|other| other == tenant) <= most
            };
            // A key that moved to the faster lane has left a copy behind.
            while let Some(key) = self.lanes[lane].pop(&mut may_go) {
                if self.waiting.remove(&key).is_some() {
                    return Some(key);
                }
            }
        }
        None
    }

    pub fn begin(&mut self, key: &AggregateKey, now: Timestamp) -> SlotId {
        self.slots.take(key.tenant().clone(), now)
    }

    pub fn end(&mut self, slot: SlotId) {
        self.slots.release(slot);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::api::AggregateKind;

    fn key(text: &str) -> AggregateKey {
        AggregateKey::new(AggregateKind::Namespaced, &text[..1], text)
    }

    /// Starts every write that may start, and ends none.
    fn start_all(queue: &mut WriteQueue, millisecond: i64) -> String {
        let now = Timestamp::from_millisecond(millisecond).unwrap();
        let start = || {
            let key = queue.pop(|_| None, now)?;
            queue.begin(&key, now);
            Some(key.name.to_string())
        };
        Vec::from_iter(std::iter::from_fn(start)).join(" ")
    }

    #[test]
    fn withdrawals_go_first_repeats_coalesce_and_tenants_take_turns() {
        let mut queue = WriteQueue::default();
        for name in ["a1", "a2", "a1", "a3", "b1"] {
            queue.push(&key(name), Priority::Ordinary);
        }
        queue.push(&key("a3"), Priority::Withdrawal);
        assert_eq!(start_all(&mut queue, 0), "a3 b1 a1 a2");
    }

    #[test]
    fn hung_writes_keep_another_tenant_waiting_half_a_second_at_most() {
        let mut queue = WriteQueue::default();
        (10..50).for_each(|n| queue.push(&key(&format!("a{n}")), Priority::Withdrawal));
        assert_eq!(start_all(&mut queue, 0).split(' ').count(), SLOTS);
        queue.push(&key("b1"), Priority::Ordinary);
        assert_eq!(start_all(&mut queue, 1), "");
        assert_eq!(queue.wake.map(Timestamp::as_millisecond), Some(500));
        assert_eq!(start_all(&mut queue, 500), "b1");
    }
}
