//! When to try again, and when to believe a denial.

use std::{cell::RefCell, collections::HashMap, pin::pin, rc::Rc, time::Duration};

use tokio::{
    sync::Semaphore,
    time::{Instant, sleep_until, timeout},
};

use super::client::{Client, Error};

const FIRST_DELAY: Duration = Duration::from_millis(200);
const MAX_DELAY: Duration = Duration::from_secs(5);
const MAX_RETRY_AFTER: Duration = Duration::from_secs(10);
/// A tenant's reads that keep being refused take turns, this far apart.
const PACE: Duration = Duration::from_secs(1);
/// The refusals before that: about six seconds' worth, or a minute's from a server that is unwell,
/// so that a short outage ends for all at once.
const UNPACED: u32 = 6;
const UNPACED_IN_OUTAGE: u32 = 20;
/// How many of a tenant's kinds are looked up at once, and when a look-up no longer counts.
const AT_ONCE: usize = 8;
const SLOW: Duration = Duration::from_millis(500);
/// How long a denial is disbelieved when the API server will not say that it is ready.
pub const DISBELIEF: Duration = Duration::from_secs(10);

/// Exponential backoff with jitter.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Backoff {
    failures: u32,
}

impl Backoff {
    pub fn after(&mut self, error: &Error) -> Duration {
        let delay = FIRST_DELAY.saturating_mul(1 << self.failures.min(8)).min(MAX_DELAY);
        self.failures = self.failures.saturating_add(1);
        let asked = match error {
            Error::Refused { retry_after: Some(delay), .. } => *delay.min(&MAX_RETRY_AFTER),
            _ => Duration::ZERO,
        };
        delay.mul_f64(0.5 + fastrand::f64() / 2.0).max(asked)
    }
}

/// Keeps the watches of one tenant from sending too much at once, or for ever.
#[derive(Default)]
pub struct Pacer {
    /// When each tenant may next repeat a read that keeps being refused.
    turns: RefCell<HashMap<String, Instant>>,
    permits: RefCell<HashMap<String, Rc<Semaphore>>>,
}

impl Pacer {
    pub async fn wait_for_turn(&self, tenant: &str) {
        let turn = {
            let (mut turns, now) = (self.turns.borrow_mut(), Instant::now());
            turns.retain(|_, next| *next > now);
            let next = turns.entry(tenant.into()).or_insert(now);
            std::mem::replace(next, *next + PACE)
        };
        sleep_until(turn).await;
    }

    /// Sends a request once few enough of the tenant's are in flight, slow ones aside.
    pub async fn limit<T>(&self, tenant: &str, request: impl Future<Output = T>) -> T {
        let permits = {
            let mut all = self.permits.borrow_mut();
            all.retain(|_, permits| Rc::strong_count(permits) > 1);
            all.entry(tenant.into()).or_insert_with(|| Rc::new(Semaphore::new(AT_ONCE))).clone()
        };
        let (permit, mut request) = (permits.acquire().await, pin!(request));
        if let Ok(answer) = timeout(SLOW, &mut request).await {
            return answer;
        }
        drop(permit);
        request.await
    }
}

/// The failures of one repeated read.
#[derive(Default)]
pub struct Retry {
    backoff: Backoff,
    first_denial: Option<Instant>,
    believes_denial: bool,
}

impl Retry {
    /// Whether the server has answered like this for so long that retries should take turns.
    pub fn is_persistent(&self, error: &Error) -> bool {
        match error {
            Error::Refused { code: 429 | 500.., .. } => self.backoff.failures >= UNPACED_IN_OUTAGE,
            Error::Refused { .. } | Error::Unusable(_) => self.backoff.failures >= UNPACED,
            _ => false,
        }
    }

    /// What to report, if anything, and how long to wait.
    ///
    /// An API server that is starting answers 403 and 404 until it has loaded RBAC and the CRDs.
    /// So a denial counts only when it is repeated after the server has said that it is ready.
    pub async fn assess(&mut self, client: &Client, error: Error) -> (Option<Error>, Duration) {
        let delay = self.backoff.after(&error);
        if !error.is_denial() {
            (self.first_denial, self.believes_denial) = (None, false);
        } else if !self.believes_denial {
            let denied_for = self.first_denial.get_or_insert_with(Instant::now).elapsed();
            self.believes_denial = denied_for > DISBELIEF || client.is_ready().await;
            if self.believes_denial {
                return (None, Duration::ZERO);
            }
            return (Some(Error::refused(503, "it is not ready")), delay);
        }
        (Some(error), delay)
    }
}
