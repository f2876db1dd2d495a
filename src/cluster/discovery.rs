//! Finds where a kind is served. One group version is asked at a time, so that a broken
//! APIService harms only its own group.

use k8s_openapi::apimachinery::pkg::apis::meta::v1::{APIGroupList, APIResourceList};
use tokio::time::sleep;

use super::{
    client::Client,
    error::Error,
    recent::LOOK_EVERY,
    resource::{Resource, root},
};
use crate::api::split_api_version;

impl Client {
    /// The kinds of a group version that can be listed.
    pub async fn resources(&self, api_version: &str) -> Result<Vec<Resource>, Error> {
        let all = self.get::<APIResourceList>(&root(api_version)).await?.resources;
        let listable = all
            .iter()
            .filter(|r| !r.name.contains('/') && r.verbs.iter().any(|verb| verb == "list"));
        Ok(listable
            .map(|found| Resource {
                api_version: api_version.into(),
                kind: found.kind.clone(),
                plural: found.name.clone(),
                namespaced: found.namespaced,
                expects_status: all
                    .iter()
                    .any(|other| other.name.strip_suffix("/status") == Some(&found.name)),
            })
            .collect())
    }

    /// The versions of its group that serve a kind, the preferred one first. Nothing if discovery
    /// fails for `api_version`.
    pub(super) async fn served_versions(
        &self,
        api_version: &str,
        kind: &str,
    ) -> Option<Vec<String>> {
        let group_versions = async {
            let groups = self.get::<APIGroupList>("/apis").await?.groups;
            let versions = groups.into_iter().flat_map(|group| group.versions);
            Ok(versions.map(|version| version.group_version).chain(["v1".into()]).collect())
        };
        let kinds = async |version: &str| match self.resources(version).await {
            Err(error) if error.is_denial() => Ok(Vec::new()),
            found => Ok(found?.into_iter().map(|resource| resource.kind).collect()),
        };
        let in_group =
            |other: &&String| split_api_version(other).0 == split_api_version(api_version).0;
        let mut served = Vec::new();
        for version in self.recent_names.get("/apis", group_versions).await?.iter().filter(in_group)
        {
            match self.recent_names.get(version, kinds(version)).await {
                Some(found) if found.iter().any(|other| other == kind) => {
                    served.push(version.clone())
                }
                None if version == api_version => return None,
                _ => {}
            }
        }
        Some(served)
    }

    /// Returns once a missing kind is served in other versions than `known`, or discovery fails.
    pub(super) async fn await_kind(&self, api_version: &str, kind: &str, known: &[String]) {
        while self.served_versions(api_version, kind).await.is_some_and(|served| served == known) {
            sleep(LOOK_EVERY).await;
        }
    }

    /// Discovers a kind for a watch, with its schema if asked. Watches of one kind share the requests.
    pub(super) async fn look_up(
        &self,
        api_version: &str,
        kind: &str,
        reads_schema: bool,
    ) -> Result<Resource, Error> {
        let read = async || {
            let mut resource = self.discover(api_version, kind).await?;
            if reads_schema {
                self.read_schema(&mut resource).await?;
            }
            Ok(resource)
        };
        self.look_ups.get(&format!("{api_version} {kind} {reads_schema}"), read).await
    }

    /// Fails with 404 when the kind is not served.
    pub async fn discover(&self, api_version: &str, kind: &str) -> Result<Resource, Error> {
        let found =
            self.resources(api_version).await?.into_iter().find(|resource| resource.kind == kind);
        found.ok_or_else(|| Error::refused(404, &format!("{api_version} has no kind {kind}")))
    }
}
