//! All that needs a kubeconfig, as one value.

use std::rc::Rc;

use derive_more::Deref;

use super::{client::Client, discovery::Discovery, http2, pacer::Pacer, pool::WatchPools};

/// A client, and what its watches share.
#[derive(Deref)]
pub struct Cluster {
    #[deref]
    client: Client,
    discovery: Discovery,
    pacer: Pacer,
    watch_pools: Option<WatchPools>,
}

impl Cluster {
    pub fn new(client: Client) -> Self {
        Self { client, discovery: Discovery::default(), pacer: Pacer::default(), watch_pools: None }
    }

    /// Has its watches share a few HTTP/2 connections, where that is possible. Other requests keep
    /// connections of their own, so that no LIST can hold up a write or the Lease.
    #[must_use]
    pub fn multiplexing_watches(self) -> Self {
        let config = self.config().clone();
        let watch_pools = http2::is_possible(&config)
            .then(|| WatchPools::new(Rc::new(move || http2::client(&config))));
        Self { watch_pools, ..self }
    }

    pub fn discovery(&self) -> &Discovery {
        &self.discovery
    }

    pub(super) fn pacer(&self) -> &Pacer {
        &self.pacer
    }

    pub(super) fn client_for_watch(&self) -> Client {
        self.watch_pools.as_ref().map_or_else(|| self.client.clone(), |all| self.over(all.join()))
    }
}
