//! Spreads out the requests of many watches.

use std::{cell::RefCell, collections::HashMap, pin::pin, rc::Rc, time::Duration};

use tokio::{
    sync::Semaphore,
    time::{Instant, sleep_until, timeout},
};

/// A tenant's reads that keep being refused take turns, this far apart.
const PACE: Duration = Duration::from_secs(1);
/// How many of a tenant's kinds are looked up at once, and when a look-up no longer counts.
const AT_ONCE: usize = 8;
const SLOW: Duration = Duration::from_millis(500);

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
