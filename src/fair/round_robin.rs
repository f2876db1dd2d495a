//! A queue for each owner, served in turn.

use std::collections::{BTreeMap, VecDeque};

use educe::Educe;

#[derive(Educe)]
#[educe(Default(bound = false))]
pub struct RoundRobin<K, T> {
    /// The owners that have items, next first.
    turns: VecDeque<K>,
    queues: BTreeMap<K, VecDeque<T>>,
    len: usize,
}

impl<K: Clone + Ord, T> RoundRobin<K, T> {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn push(&mut self, owner: &K, item: T) {
        let queue = self.queues.entry(owner.clone()).or_default();
        if queue.is_empty() {
            self.turns.push_back(owner.clone());
        }
        queue.push_back(item);
        self.len += 1;
    }

    /// The oldest item of the next owner that `may_go`. Those passed over keep their turn.
    pub fn pop(&mut self, may_go: impl FnMut(&K) -> bool) -> Option<T> {
        let owner = self.turns.remove(self.turns.iter().position(may_go)?)?;
        let queue = self.queues.get_mut(&owner)?;
        let item = queue.pop_front();
        if queue.is_empty() {
            self.queues.remove(&owner);
        } else {
            self.turns.push_back(owner);
        }
        self.len -= 1;
        item
    }

    /// The oldest item of the owner that has the most.
    pub fn pop_longest(&mut self) -> Option<T> {
        let longest = self.queues.iter().max_by_key(|(_, queue)| queue.len())?.0.clone();
        self.pop(|owner| *owner == longest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn owners_take_turns_and_the_longest_queue_gives_way() {
        let mut queue = RoundRobin::default();
        for item in ["a1", "a2", "a3", "a4", "b1", "c1"] {
            queue.push(&item.as_bytes()[0], item);
        }
        assert_eq!(queue.pop_longest(), Some("a1"));
        assert_eq!(queue.pop(|owner| *owner != b'b'), Some("c1"));
        let rest = Vec::from_iter(std::iter::from_fn(|| queue.pop(|_| true)));
        assert_eq!((rest, queue.len()), (vec!["b1", "a2", "a3", "a4"], 0));
    }
}
