//! Answers that many watches would ask for at about the same time.

use std::{cell::RefCell, collections::HashMap, rc::Rc, time::Duration};

use tokio::{sync::OnceCell, time::Instant};

use super::error::Error;

/// Nothing inside if it could not be read.
type Answer<T> = Rc<OnceCell<Option<Rc<T>>>>;

pub struct Recent<T>(RefCell<HashMap<String, (Instant, Answer<T>)>>);

impl<T> Default for Recent<T> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<T> Recent<T> {
    /// A recent answer under this key, or else that of `read`. Nothing if that fails.
    pub async fn get(
        &self,
        key: &str,
        read: impl Future<Output = Result<T, Error>>,
    ) -> Option<Rc<T>> {
        let answer = {
            let mut answers = self.0.borrow_mut();
            answers.retain(|_, (asked, _)| asked.elapsed() < LOOK_EVERY);
            answers
                .entry(key.into())
                .or_insert_with(|| (Instant::now(), Answer::default()))
                .1
                .clone()
        };
        answer.get_or_init(async || read.await.ok().map(Rc::new)).await.clone()
    }
}

/// How often the kinds that are missing look again, and how old an answer they may share.
pub const LOOK_EVERY: Duration = Duration::from_millis(2500);
