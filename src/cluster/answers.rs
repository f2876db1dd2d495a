//! Answers that many watches would ask for at about the same time, and so share.

use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    rc::Rc,
    time::Duration,
};

use educe::Educe;
use tokio::{sync::Mutex, time::Instant};

#[derive(Educe)]
#[educe(Default(bound = false))]
struct Reads<T> {
    /// How many have been sent, and when the last was.
    sent: Cell<(u64, Option<Instant>)>,
    /// The latest answer and the number of its read. Locked while one is in flight.
    latest: Mutex<Option<(u64, T)>>,
}

#[derive(Educe)]
#[educe(Default(bound = false))]
pub struct Answers<T>(RefCell<HashMap<String, Rc<Reads<T>>>>);

impl<T: Clone> Answers<T> {
    /// The answer to a read that was sent less than `age` before this call, or is sent after it: `read`,
    /// or another caller's. Only the one that reads takes memory for it, as thousands may wait.
    pub async fn get(&self, key: &str, age: Duration, read: impl AsyncFnOnce() -> T) -> T {
        let is_recent = |reads: &Reads<T>| reads.sent.get().1.is_some_and(|at| at.elapsed() < age);
        self.0.borrow_mut().retain(|_, reads| Rc::strong_count(reads) > 1 || is_recent(reads));
        let reads = self.0.borrow_mut().entry(key.into()).or_default().clone();
        let too_early = reads.sent.get().0 - u64::from(is_recent(&reads));
        let mut latest = reads.latest.lock().await;
        if let Some((_, answer)) = latest.as_ref().filter(|(number, _)| *number > too_early) {
            return answer.clone();
        }
        reads.sent.update(|(sent, _)| (sent + 1, Some(Instant::now())));
        let answer = Box::pin(read()).await;
        latest.insert((reads.sent.get().0, answer)).1.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn those_that_ask_during_a_read_share_the_next_one() {
        let all = Answers::default();
        let read = async |number: u8| {
            tokio::task::yield_now().await;
            number
        };
        let asked = [("a", 1), ("a", 2), ("b", 3), ("a", 4)];
        let ask = async |(key, n)| all.get(key, Duration::ZERO, async || read(n).await).await;
        let answers = futures::future::join_all(asked.map(ask));
        assert_eq!(answers.await, [1, 2, 3, 2]);
        assert_eq!(ask(("a", 5)).await, 5);
        let recent = async |n| all.get("c", Duration::MAX, async || read(n).await).await;
        assert_eq!([recent(6).await, recent(7).await], [6, 6]);
    }
}
