//! Keeps the index's catalog up to date, while some aggregate needs it.

use std::{rc::Rc, time::Duration};

use tokio::time::{Instant, sleep, timeout};
use tracing::{info, warn};

use super::leader::Leader;
use crate::{
    catalog::Catalog,
    cluster::{Backoff, Client, DISBELIEF, DiscoveryTags, Error, LOOK_EVERY},
    index::SyncState,
};

/// Reads are at least this far apart, so that a burst of aggregates shares a few.
const INTERVAL: Duration = Duration::from_millis(50);
const BLIND: &str =
    "the operator cannot read the cluster's kinds; its log has the API server's answer";

#[derive(Default)]
pub struct Reader {
    tags: DiscoveryTags,
    backoff: Backoff,
    /// Since when the API server has said that it is not ready.
    unready_since: Option<Instant>,
}

pub async fn follow(leader: Rc<Leader>) {
    let mut reader = Reader::default();
    loop {
        if !leader.state.borrow().index.wants_discovery() {
            let _ = timeout(LOOK_EVERY, leader.discovery_wanted.notified()).await;
        }
        let Some(id) = leader.state.borrow_mut().index.begin_discovery() else {
            reader = Reader::default();
            continue;
        };
        let outcome = reader.read(&leader.operator.client).await;
        let was_blind = leader.state.borrow().index.discovery_trouble().is_some();
        let pause = match outcome {
            Ok(catalog) => {
                if was_blind {
                    info!("reading the cluster's kinds again");
                }
                leader.update(|state, _| state.index.end_discovery(id, catalog));
                reader.backoff = Backoff::default();
                INTERVAL
            }
            Err(error) => {
                if !was_blind {
                    warn!(%error, "cannot read the cluster's kinds");
                }
                let cause = match leader.operator.settings.inquiry {
                    Some(_) => &format!("cannot read the cluster's kinds: {error}"),
                    None => BLIND,
                };
                leader
                    .update(|state, now| state.index.fail_discovery(SyncState::stale(now, cause)));
                reader.backoff.after(&error)
            }
        };
        sleep(pause).await;
    }
}

impl Reader {
    /// Nothing if it has not changed.
    pub async fn read(&mut self, client: &Client) -> Result<Option<Catalog>, Error> {
        if !client.have_kinds_changed(&self.tags).await? {
            self.unready_since = None;
            return Ok(None);
        }
        // An API server that is starting has yet to load the CRDs, and would hide their objects.
        if client.is_ready().await {
            self.unready_since = None;
        } else if self.unready_since.get_or_insert_with(Instant::now).elapsed() < DISBELIEF {
            return Err(Error::refused(503, "it is not ready"));
        }
        let (groups, tags) = client.all_kinds().await?;
        self.tags = tags;
        Ok(Some(Catalog::discovered(groups)))
    }
}
