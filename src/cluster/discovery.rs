//! Finds where a kind is served. One group version is asked at a time, so that a broken
//! APIService harms only its own group.

use std::{cell::RefCell, collections::HashMap, rc::Rc, time::Duration};

use k8s_openapi::apimachinery::pkg::apis::meta::v1::{APIGroupList, APIResourceList};
use tokio::{
    sync::OnceCell,
    time::{Instant, sleep},
};

use super::{Client, Error};
use crate::api::{
    AggregateKind, split_api_version,
    v1alpha1::{ClusterStatusAggregate, StatusAggregate},
};

/// How often the kinds that are missing look again, and how old an answer they may share.
pub const LOOK_EVERY: Duration = Duration::from_millis(2500);

/// The group versions of the cluster, or the kinds of one. Nothing if they could not be read.
type Names = Rc<OnceCell<Option<Vec<String>>>>;

/// Recent answers by path, so that any number of missing kinds cost a few requests.
#[derive(Default)]
pub struct RecentNames(RefCell<HashMap<String, (Instant, Names)>>);

impl RecentNames {
    /// The names that `keep` accepts in a recent answer, or else in that of `read`. Nothing if
    /// there is no answer.
    async fn find(
        &self,
        path: &str,
        keep: impl Fn(&str) -> bool,
        read: impl Future<Output = Result<Vec<String>, Error>>,
    ) -> Option<Vec<String>> {
        let names = {
            let mut answers = self.0.borrow_mut();
            answers.retain(|_, (asked, _)| asked.elapsed() < LOOK_EVERY);
            answers
                .entry(path.into())
                .or_insert_with(|| (Instant::now(), Names::default()))
                .1
                .clone()
        };
        let names = names.get_or_init(async || read.await.ok()).await;
        Some(names.as_ref()?.iter().filter(|name| keep(name)).cloned().collect())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Resource {
    pub api_version: String,
    pub kind: String,
    pub plural: String,
    pub namespaced: bool,
    pub has_status: bool,
}

fn root(api_version: &str) -> String {
    format!("/{}/{api_version}", if api_version.contains('/') { "apis" } else { "api" })
}

/// Escapes a path segment.
fn segment(text: &str) -> String {
    form_urlencoded::byte_serialize(text.as_bytes()).collect::<String>().replace('+', "%20")
}

impl Resource {
    /// A kind that is known at compile time.
    pub fn of<K: kube::Resource<DynamicType = ()>>(namespaced: bool) -> Self {
        let (api_version, kind, plural) =
            (K::api_version(&()).into(), K::kind(&()).into(), K::plural(&()).into());
        Self { api_version, kind, plural, namespaced, has_status: true }
    }

    pub fn of_aggregate(kind: AggregateKind) -> Self {
        match kind {
            AggregateKind::Namespaced => Self::of::<StatusAggregate>(true),
            AggregateKind::Cluster => Self::of::<ClusterStatusAggregate>(false),
        }
    }

    pub fn group(&self) -> &str {
        split_api_version(&self.api_version).0
    }

    /// Secrets are only ever requested as metadata, whatever RBAC allows.
    pub fn is_metadata_only(&self) -> bool {
        self.group().is_empty() && self.plural == "secrets"
    }

    /// The collection in a namespace, or in all when it is empty.
    pub fn path(&self, namespace: &str) -> String {
        let root = root(&self.api_version);
        if self.namespaced && !namespace.is_empty() {
            format!("{root}/namespaces/{}/{}", segment(namespace), self.plural)
        } else {
            format!("{root}/{}", self.plural)
        }
    }

    pub fn object_path(&self, namespace: &str, name: &str) -> String {
        format!("{}/{}", self.path(namespace), segment(name))
    }
}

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
                has_status: all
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
        let in_group = |other: &str| split_api_version(other).0 == split_api_version(api_version).0;
        let mut served = Vec::new();
        for version in self.recent_names.find("/apis", in_group, group_versions).await? {
            match self.recent_names.find(&version, |other| other == kind, kinds(&version)).await {
                Some(found) if !found.is_empty() => served.push(version),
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

    /// Fails with 404 when the kind is not served.
    pub async fn discover(&self, api_version: &str, kind: &str) -> Result<Resource, Error> {
        let found =
            self.resources(api_version).await?.into_iter().find(|resource| resource.kind == kind);
        found.ok_or_else(|| Error::refused(404, &format!("{api_version} has no kind {kind}")))
    }
}
