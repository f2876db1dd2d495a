//! Bounds the requests in flight, without letting hung ones keep the others out.

use educe::Educe;
use jiff::{SignedDuration, Timestamp};

use crate::time::after;

/// A request this old gives up its slot. It still counts against its owner.
const SLOW: SignedDuration = SignedDuration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SlotId(u64);

#[derive(Educe)]
#[educe(Default(bound = false))]
pub struct Slots<K, const SIZE: usize> {
    /// With the time at which each turns slow.
    in_flight: Vec<(SlotId, K, Timestamp)>,
    last_id: u64,
}

impl<K, const SIZE: usize> Slots<K, SIZE> {
    /// When a slot will be free at the latest; nothing if one is free now.
    pub fn full_until(&self, now: Timestamp) -> Option<Timestamp> {
        let ends = self.in_flight.iter().map(|request| request.2).filter(|&end| end > now);
        ends.clone().min().filter(|_| ends.count() >= SIZE)
    }

    /// How many requests are in flight for such owners, slow ones included.
    pub fn count(&self, is_counted: impl Fn(&K) -> bool) -> usize {
        self.in_flight.iter().filter(|request| is_counted(&request.1)).count()
    }

    pub fn take(&mut self, owner: K, now: Timestamp) -> SlotId {
        self.last_id += 1;
        self.in_flight.push((SlotId(self.last_id), owner, after(now, SLOW)));
        SlotId(self.last_id)
    }

    pub fn release(&mut self, id: SlotId) {
        self.in_flight.retain(|request| request.0 != id);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_request_frees_its_slot_and_still_counts_against_its_owner() {
        let at = |ms| Timestamp::from_millisecond(ms).unwrap();
        let mut slots = Slots::<_, 2>::default();
        let first = slots.take('a', at(0));
        assert_eq!(slots.full_until(at(0)), None);
        slots.take('a', at(100));
        assert_eq!(slots.full_until(at(100)), Some(at(500)));
        assert_eq!((slots.full_until(at(500)), slots.count(|owner| *owner == 'a')), (None, 2));
        slots.release(first);
        assert_eq!(slots.count(|_| true), 1);
    }
}
