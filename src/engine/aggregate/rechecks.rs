//! When a selection must be listed again, because some of its verdicts depend on the time.

use jiff::{SignedDuration, Timestamp};

use crate::engine::keys::MemberKey;
use crate::time::{Alarms, after};

/// The least time between a verdict or a LIST and the next LIST.
const INTERVAL: SignedDuration = SignedDuration::from_secs(5);

/// Kept for each member, so that one that changes before it is due costs no LIST. Few selections have any.
#[derive(Default)]
pub struct Rechecks(Option<Box<Due>>);

#[derive(Default)]
struct Due {
    members: Alarms<MemberKey>,
    not_before: Timestamp,
}

impl Rechecks {
    /// Notes until when a member's new verdict holds. Tells whether the next LIST has moved.
    pub fn set(&mut self, key: &MemberKey, until: Option<Timestamp>, now: Timestamp) -> bool {
        if self.0.is_none() && until.is_none() {
            return false;
        }
        let before = self.next();
        let at = until.map(|until| until.max(after(now, INTERVAL)));
        self.0.get_or_insert_default().members.set(key, at);
        self.0.take_if(|due| due.members.next().is_none());
        self.next() != before
    }

    pub fn next(&self) -> Option<Timestamp> {
        let due = self.0.as_ref()?;
        Some(due.members.next()?.max(due.not_before))
    }

    /// Call when a LIST ends. Or after a slow one the next would start at once, and the view
    /// would never be whole.
    pub fn rest(&mut self, now: Timestamp) {
        if let Some(due) = &mut self.0 {
            due.not_before = after(now, INTERVAL);
        }
    }

    pub fn clear(&mut self) {
        self.0 = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(second: i64) -> Timestamp {
        Timestamp::from_second(second).unwrap()
    }

    #[test]
    fn the_earliest_member_that_still_reads_the_clock_decides() {
        let (mut rechecks, a, b) = (Rechecks::default(), "a".into(), "b".into());
        assert!(rechecks.set(&a, Some(at(1)), at(0)));
        assert!(!rechecks.set(&b, Some(at(8)), at(0)));
        assert_eq!(rechecks.next(), Some(at(5)));
        assert!(rechecks.set(&a, None, at(1)));
        assert_eq!(rechecks.next(), Some(at(8)));
        rechecks.rest(at(6));
        assert_eq!(rechecks.next(), Some(at(11)));
        assert!(rechecks.set(&b, None, at(7)));
        assert_eq!(rechecks.next(), None);
    }
}
