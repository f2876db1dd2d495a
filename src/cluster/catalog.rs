//! Reads all the kinds of a cluster in two requests, which have no body while nothing has changed.

use bytes::Bytes;
use http::{HeaderValue, Request, StatusCode, header};
use kube::core::discovery::v2::{ACCEPT_AGGREGATED_DISCOVERY_V2, APIGroupDiscovery};
use serde::Deserialize;
use tokio::time::Instant;

use super::{client::Client, error::Error, retry::DISBELIEF};
use crate::catalog::Catalog;

const ROOTS: [&str; 2] = ["/api", "/apis"];

#[derive(Deserialize)]
struct Groups {
    items: Vec<APIGroupDiscovery>,
}

#[derive(Default)]
pub struct CatalogReader {
    /// The ETags of the last answers.
    tags: [Option<HeaderValue>; 2],
    /// Since when the API server has not said that it is ready.
    unready_since: Option<Instant>,
}

impl CatalogReader {
    /// Nothing if it has not changed since the last read.
    pub async fn read(&mut self, client: &Client) -> Result<Option<Catalog>, Error> {
        if !self.has_changed(client).await? {
            self.unready_since = None;
            return Ok(None);
        }
        // An API server that is starting has yet to load the CRDs, and would hide their objects.
        match client.check_readiness().await {
            Ok(()) => self.unready_since = None,
            Err(_)
                if self.unready_since.get_or_insert_with(Instant::now).elapsed() >= DISBELIEF => {}
            Err(Error::Refused { code: 402.., .. }) => return Err(Error::NotReady),
            Err(error) => return Err(error),
        }
        let (mut all, mut tags) = (Vec::new(), <[_; 2]>::default());
        for (root, kept) in ROOTS.into_iter().zip(&mut tags) {
            let (body, tag) = read_groups(client, root, None).await?;
            let groups: Groups = serde_json::from_slice(&body)
                .map_err(|_| Error::Unusable("it has no aggregated discovery"))?;
            all.extend(groups.items);
            *kept = tag;
        }
        self.tags = tags;
        Ok(Some(Catalog::discovered(all)))
    }

    async fn has_changed(&self, client: &Client) -> Result<bool, Error> {
        for (root, tag) in ROOTS.into_iter().zip(&self.tags) {
            let Some(tag) = tag else { return Ok(true) };
            match read_groups(client, root, Some(tag)).await {
                Err(error) if error.is(StatusCode::NOT_MODIFIED) => {}
                changed => return changed.map(|_| true),
            }
        }
        Ok(false)
    }
}

/// A body and its ETag.
async fn read_groups(
    client: &Client,
    root: &str,
    known: Option<&HeaderValue>,
) -> Result<(Bytes, Option<HeaderValue>), Error> {
    let mut request = Request::get(root).header(header::ACCEPT, ACCEPT_AGGREGATED_DISCOVERY_V2);
    if let Some(tag) = known {
        request = request.header(header::IF_NONE_MATCH, tag);
    }
    let read = async {
        let (mut head, body) = client.send(request, Vec::new()).await?.into_parts();
        let body = body.collect_bytes().await.map_err(Error::transport)?;
        Ok((body, head.headers.remove(header::ETAG)))
    };
    client.within(client.timeout(), read).await
}
