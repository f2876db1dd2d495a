//! Answers that many may share, but that must be no older than the question.

use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    rc::Rc,
};

use tokio::sync::Mutex;

struct Reads<T> {
    sent: Cell<u64>,
    /// The latest answer and the number of its read. Locked while one is in flight.
    latest: Mutex<Option<(u64, T)>>,
}

pub struct Fresh<T>(RefCell<HashMap<String, Rc<Reads<T>>>>);

impl<T> Default for Fresh<T> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<T: Clone> Fresh<T> {
    /// The answer to a read that is sent after this call: `read`, or another caller's.
    /// Only the one that reads takes memory for it, as thousands may wait.
    pub async fn get(&self, key: &str, read: impl AsyncFnOnce() -> T) -> T {
        let reads = {
            let mut all = self.0.borrow_mut();
            all.retain(|_, reads| Rc::strong_count(reads) > 1);
            let new = || Rc::new(Reads { sent: Cell::new(0), latest: Mutex::new(None) });
            all.entry(key.into()).or_insert_with(new).clone()
        };
        let too_early = reads.sent.get();
        let mut latest = reads.latest.lock().await;
        if let Some((_, answer)) = latest.as_ref().filter(|(number, _)| *number > too_early) {
            return answer.clone();
        }
        reads.sent.update(|sent| sent + 1);
        let answer = Box::pin(read()).await;
        *latest = Some((reads.sent.get(), answer.clone()));
        answer
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn those_that_ask_during_a_read_share_the_next_one() {
        let fresh = Fresh::default();
        let read = async |number: u8| {
            tokio::task::yield_now().await;
            number
        };
        let asked = [("a", 1), ("a", 2), ("b", 3), ("a", 4)];
        let ask = async |(key, n)| fresh.get(key, async || read(n).await).await;
        let answers = futures::future::join_all(asked.map(ask));
        assert_eq!(answers.await, [1, 2, 3, 2]);
        assert_eq!(ask(("a", 5)).await, 5);
    }
}
