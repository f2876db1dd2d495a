//! Reads all the kinds of a cluster in two requests, which have no body while nothing has changed.

use http::{HeaderValue, Request, StatusCode, header};
use kube::core::discovery::v2::{ACCEPT_AGGREGATED_DISCOVERY_V2, APIGroupDiscovery};
use serde::Deserialize;

use super::{
    client::{Client, refusal},
    error::Error,
};

const ROOTS: [&str; 2] = ["/api", "/apis"];

/// The ETags of the last answers.
#[derive(Clone, Default)]
pub struct DiscoveryTags([Option<HeaderValue>; 2]);

#[derive(Deserialize)]
struct Groups {
    items: Vec<APIGroupDiscovery>,
}

impl Client {
    /// Whether aggregated discovery may now say something else.
    pub async fn have_kinds_changed(&self, tags: &DiscoveryTags) -> Result<bool, Error> {
        for (root, tag) in ROOTS.into_iter().zip(&tags.0) {
            let Some(tag) = tag else { return Ok(true) };
            if self.read_groups(root, Some(tag)).await?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub async fn all_kinds(&self) -> Result<(Vec<APIGroupDiscovery>, DiscoveryTags), Error> {
        let (mut all, mut tags) = (Vec::new(), DiscoveryTags::default());
        for (root, kept) in ROOTS.into_iter().zip(&mut tags.0) {
            let (body, tag) = self.read_groups(root, None).await?.unwrap_or_default();
            let groups: Groups = serde_json::from_slice(&body)
                .map_err(|_| Error::Unusable("it has no aggregated discovery"))?;
            all.extend(groups.items);
            *kept = tag;
        }
        Ok((all, tags))
    }

    /// A body and its ETag; nothing if that is still `known`.
    async fn read_groups(
        &self,
        root: &str,
        known: Option<&HeaderValue>,
    ) -> Result<Option<(bytes::Bytes, Option<HeaderValue>)>, Error> {
        let mut request = Request::get(root).header(header::ACCEPT, ACCEPT_AGGREGATED_DISCOVERY_V2);
        if let Some(tag) = known {
            request = request.header(header::IF_NONE_MATCH, tag);
        }
        let request = request.body(Vec::new().into()).map_err(Error::transport)?;
        self.within(self.timeout, async {
            let response = self.pool.send(request).await.map_err(Error::transport)?;
            match response.status() {
                StatusCode::NOT_MODIFIED => Ok(None),
                status if status.is_success() => {
                    let tag = response.headers().get(header::ETAG).cloned();
                    let body = response.into_body().collect_bytes().await;
                    Ok(Some((body.map_err(Error::transport)?, tag)))
                }
                _ => Err(refusal(response).await),
            }
        })
        .await
    }
}
