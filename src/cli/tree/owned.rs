//! Reads objects, what they own and their warning Events, each list at most once per tree.

use std::collections::{BTreeSet, HashMap};

use http::StatusCode;
use jiff::Timestamp;
use k8s_openapi::{
    api::core::v1::{Event, ObjectReference},
    apimachinery::pkg::apis::meta::v1::APIGroupList,
};
use serde_json::Value;

use super::Remark;
use crate::{
    api::{
        self,
        v1alpha1::{ClusterStatusRule, ClusterStatusRuleSpec, Member},
    },
    cluster::{Client, Error, Query, Resource},
    health::{Explain, Rulebook, SharedRules, Subject, Type},
    object::Object,
    plan,
};

const EVENTS_SHOWN: usize = 3;
/// How many kinds of an owner's own project are searched for what it owns.
const RELATED_KINDS: usize = 60;

/// Built-in kinds that own others, and what they own.
const BUILT_IN_OWNERS: [(&str, (&str, &str)); 7] = [
    ("Deployment", ("apps/v1", "ReplicaSet")),
    ("CronJob", ("batch/v1", "Job")),
    ("ReplicaSet", POD),
    ("StatefulSet", POD),
    ("DaemonSet", POD),
    ("Job", POD),
    ("ReplicationController", POD),
];
const POD: (&str, &str) = ("v1", "Pod");

/// What any operator may own.
const WORKLOADS: [(&str, &str); 8] = [
    ("apps/v1", "Deployment"),
    ("apps/v1", "StatefulSet"),
    ("apps/v1", "DaemonSet"),
    ("apps/v1", "ReplicaSet"),
    ("batch/v1", "Job"),
    ("v1", "PersistentVolumeClaim"),
    ("v1", "Service"),
    POD,
];

#[derive(Clone)]
pub struct Found {
    pub member: Member,
    uid: String,
    owners: Vec<String>,
    /// The types that its spec refers to, as a composite's does to its parts.
    references: BTreeSet<Type>,
}

/// A list, or why it could not be read.
type Cached<T> = Result<Vec<T>, String>;

pub struct Reader<'a> {
    pub client: &'a Client,
    rulebook: Rulebook,
    groups: Option<Vec<String>>,
    resources: HashMap<String, Vec<Resource>>,
    lists: HashMap<(Type, String), Cached<Found>>,
    warnings: HashMap<String, Cached<(String, Timestamp, Remark)>>,
}

pub fn unreadable(what: &str, error: &Error) -> String {
    if error.is(StatusCode::FORBIDDEN) {
        format!("you may not read {what}")
    } else {
        format!("cannot read {what}: {error}")
    }
}

impl<'a> Reader<'a> {
    pub async fn new(client: &'a Client) -> Self {
        let mut rulebook = Rulebook::default();
        let add = async |object: &Object<'_>| {
            if let Ok(ClusterStatusRuleSpec { rules }) = plan::read_spec(object) {
                rulebook.insert(SharedRules::compile(&object.name(), object.created(), rules));
            }
        };
        // Most tenants may not read these. Each node names the rule that was used instead.
        let _ =
            client.list(&Resource::of::<ClusterStatusRule>(false), &Query::default(), add).await;
        let (resources, lists, warnings) = Default::default();
        Self { client, rulebook, groups: None, resources, lists, warnings }
    }

    async fn served(&mut self, api_version: &str) -> &[Resource] {
        if !self.resources.contains_key(api_version) {
            let found = self.client.resources(api_version).await.unwrap_or_default();
            self.resources.insert(api_version.into(), found);
        }
        &self.resources[api_version]
    }

    async fn list(&mut self, type_: &Type, query: &Query) -> Cached<Found> {
        let served =
            self.served(type_.api_version()).await.iter().find(|r| r.kind == type_.kind()).cloned();
        let Some(resource) = served.filter(|resource| !resource.is_metadata_only()) else {
            return Ok(Vec::new());
        };
        let (judge, mut all) = (self.rulebook.judge(type_, None), Vec::new());
        let each = async |object: &Object<'_>| {
            let verdict = judge.judge(
                &Subject::new(type_, object, resource.expects_status, Timestamp::now()),
                Explain::Unhealthy,
            );
            let mut references = BTreeSet::new();
            if !type_.is_built_in() {
                collect_references(object.section("spec").unwrap_or(&Value::Null), &mut references);
            }
            let member = verdict.member(type_, (&object.namespace(), &object.name()));
            all.push(Found {
                member,
                uid: object.meta("uid").into(),
                owners: object.owners().iter().map(|owner| owner.uid.to_string()).collect(),
                references,
            });
        };
        self.client
            .list(&resource, query, each)
            .await
            .map_err(|error| unreadable(&resource.plural, &error))?;
        Ok(all)
    }

    pub async fn find(&mut self, member: &Member, notes: &mut Vec<String>) -> Option<Found> {
        let query = Query::in_namespace(&member.namespace).named(&member.name);
        let found = self.list(&Type::new(&member.api_version, &member.kind), &query).await;
        found.map_err(|note| notes.push(note)).ok()?.pop()
    }

    pub async fn owned_by(&mut self, owner: &Found, notes: &mut Vec<String>) -> Vec<Found> {
        let mut owned: Vec<Found> = Vec::new();
        for type_ in self.candidates(owner).await {
            let key = (type_, owner.member.namespace.clone());
            if !self.lists.contains_key(&key) {
                let list = self.list(&key.0, &Query::in_namespace(&key.1)).await;
                self.lists.insert(key.clone(), list);
            }
            match &self.lists[&key] {
                Ok(all) => owned
                    .extend(all.iter().filter(|found| found.owners.contains(&owner.uid)).cloned()),
                Err(note) => notes.push(note.clone()),
            }
        }
        owned
    }

    /// The types that an object may own. Listing every kind would take minutes where Crossplane
    /// runs, so a custom kind gets the workloads, the kinds it refers to and its own project's.
    async fn candidates(&mut self, owner: &Found) -> Vec<Type> {
        let type_ = Type::new(&owner.member.api_version, &owner.member.kind);
        let typed = |(api_version, kind): (&str, &str)| Type::new(api_version, kind);
        if type_.is_built_in() {
            return BUILT_IN_OWNERS
                .into_iter()
                .filter(|(kind, _)| *kind == type_.kind())
                .map(|(_, owned)| typed(owned))
                .collect();
        }
        if self.groups.is_none() {
            let groups = self.client.get::<APIGroupList>("/apis").await.unwrap_or_default().groups;
            self.groups = Some(
                groups
                    .into_iter()
                    .filter_map(|group| Some(group.preferred_version?.group_version))
                    .collect(),
            );
        }
        let subgroup = format!(".{}", type_.group());
        let mut related = self.groups.clone().unwrap_or_default();
        related
            .retain(|other| format!(".{}", api::split_api_version(other).0).ends_with(&subgroup));
        let mut types: Vec<_> =
            owner.references.iter().cloned().chain(WORKLOADS.map(typed)).collect();
        let most = types.len() + RELATED_KINDS;
        for api_version in related {
            if types.len() < most {
                types.extend(
                    self.served(&api_version)
                        .await
                        .iter()
                        .map(|resource| Type::new(&api_version, &resource.kind)),
                );
            }
        }
        types.truncate(most);
        let mut seen = BTreeSet::new();
        types.retain(|type_| seen.insert((type_.group().to_owned(), type_.kind().to_owned())));
        types
    }

    /// The latest distinct warnings about an object.
    pub async fn warnings(&mut self, about: &Found, notes: &mut Vec<String>) -> Vec<Remark> {
        let namespace = &about.member.namespace;
        if !self.warnings.contains_key(namespace) {
            let query = Query {
                fields: "type=Warning".into(),
                ..Query::in_namespace(if namespace.is_empty() { "default" } else { namespace })
            };
            let mut all = Vec::new();
            let each = async |event: &Object<'_>| all.extend(warning(event));
            let outcome = self.client.list(&Resource::of::<Event>(true), &query, each).await;
            all.sort_by_key(|(_, at, _)| std::cmp::Reverse(*at));
            let list = outcome.map(|_| all).map_err(|error| unreadable("events", &error));
            notes.extend(list.as_ref().err().cloned());
            self.warnings.insert(namespace.clone(), list);
        }
        let mut seen = BTreeSet::new();
        let own = self.warnings[namespace]
            .iter()
            .flatten()
            .filter(|(uid, _, remark)| *uid == about.uid && seen.insert(&remark.message));
        own.take(EVENTS_SHOWN).map(|(.., remark)| remark.clone()).collect()
    }
}

fn warning(event: &Object<'_>) -> Option<(String, Timestamp, Remark)> {
    let times =
        [event.text("lastTimestamp"), event.text("eventTime"), event.meta("creationTimestamp")];
    let at = times.iter().filter_map(|time| time.parse().ok()).max()?;
    let remark =
        Remark { reason: event.text("reason").into(), message: event.text("message").into() };
    Some((event.decode::<ObjectReference>("involvedObject")?.uid?, at, remark))
}

fn collect_references(value: &Value, types: &mut BTreeSet<Type>) {
    if let (Some(api_version), Some(kind)) = (value["apiVersion"].as_str(), value["kind"].as_str())
    {
        types.extend(Some(Type::new(api_version, kind)).filter(Type::is_well_formed));
    }
    let fields = value.as_object().into_iter().flat_map(|map| map.values());
    fields
        .chain(value.as_array().into_iter().flatten())
        .for_each(|inner| collect_references(inner, types));
}
