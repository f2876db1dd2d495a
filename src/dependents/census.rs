//! A few facts about each object of one kind, by owner.

use std::{
    collections::{BTreeMap, BTreeSet},
    hash::{BuildHasher, RandomState},
    rc::Rc,
};

use jiff::Timestamp;
use k8s_openapi::api::{apps::v1::ReplicaSetStatus, batch::v1::JobStatus};
use serde::Deserialize;

use super::pod::Pod;
use crate::{api::v1alpha1::Cause, health::Type, object::Object, text};

/// A third more Pods than Kubernetes supports in a cluster.
const CAPACITY: usize = 200_000;
const NAMESPACE_BYTES: usize = 8 << 20;
/// What an object takes beside its texts.
const SLOT_BYTES: usize = 200;
const REFUSAL_BYTES: usize = 512;
pub(super) const REVISION: &str = "deployment.kubernetes.io/revision";

/// A kind whose objects tell of their owner's trouble.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Dependent {
    Pod,
    ReplicaSet,
    Job,
    /// Only a ReplicaSet has a condition for Pods that are refused. Other workloads record an Event.
    Event,
}

impl Dependent {
    pub fn type_(self) -> Type {
        match self {
            Self::Pod => Type::new("v1", "Pod"),
            Self::ReplicaSet => Type::new("apps/v1", "ReplicaSet"),
            Self::Job => Type::new("batch/v1", "Job"),
            Self::Event => Type::new("v1", "Event"),
        }
    }

    /// The field selector of its watch.
    pub fn fields(self) -> String {
        if self == Self::Event { format!("reason={}", Cause::FAILED_CREATE) } else { String::new() }
    }
}

/// `namespace/uid`. With the namespace, nobody can pass an object off as another tenant's.
pub type OwnerKey = Rc<str>;

#[derive(Debug, PartialEq)]
pub(super) enum Facts {
    Pod(Pod),
    ReplicaSet {
        uid: Box<str>,
        revision: u64,
        refusal: Option<Box<str>>,
    },
    /// One that has finished.
    Job {
        uid: Box<str>,
        finished: Timestamp,
        failure: Option<Box<str>>,
    },
    Event {
        at: Timestamp,
        refusal: Box<str>,
    },
}

struct Slot {
    name: Box<str>,
    facts: Facts,
    /// Whether the LIST under way has shown it.
    is_listed: bool,
}

impl Slot {
    fn bytes(&self, owner: &str) -> usize {
        SLOT_BYTES + owner.len() + self.name.len() + self.facts.bytes()
    }
}

pub struct Census {
    kind: Dependent,
    /// In order of name.
    by_owner: BTreeMap<OwnerKey, Vec<Slot>>,
    /// By a hash of each object's namespace and name, since its owner can change.
    owners: BTreeMap<u64, OwnerKey>,
    hasher: RandomState,
    /// By namespace, so that one tenant cannot take another's room.
    bytes: BTreeMap<Box<str>, usize>,
    /// The namespaces in which some object has found no room since the last LIST began.
    overflowed: BTreeSet<Box<str>>,
}

impl Census {
    pub fn new(kind: Dependent) -> Self {
        let (by_owner, owners, hasher, bytes, overflowed) = Default::default();
        Self { kind, by_owner, owners, hasher, bytes, overflowed }
    }

    pub fn has_overflowed(&self, namespace: &str) -> bool {
        self.overflowed.contains(namespace)
    }

    /// Takes in an object, and gives the owners for which that is news.
    pub fn observe(
        &mut self,
        object: &Object<'_>,
        is_deleted: bool,
        now: Timestamp,
    ) -> Vec<OwnerKey> {
        let (namespace, name) = (object.namespace(), object.name());
        let old = self.remove(&namespace, &name);
        let is_going = is_deleted || !object.meta("deletionTimestamp").is_empty();
        let before = old.as_ref().map(|(_, facts)| facts);
        let new = (!is_going).then(|| self.read(object, before, now)).flatten();
        let new = new.map(|(uid, facts)| (OwnerKey::from(format!("{namespace}/{uid}")), facts));
        let concerned = old.iter().chain(&new).filter(|_| old != new);
        let concerned = concerned.map(|(owner, _)| owner.clone()).collect();
        if let Some((owner, facts)) = new {
            self.insert(&namespace, owner, Slot { name: name.into(), facts, is_listed: true });
        }
        concerned
    }

    fn insert(&mut self, namespace: &str, owner: OwnerKey, slot: Slot) {
        let bytes = self.bytes.get(namespace).unwrap_or(&0) + slot.bytes(&owner);
        if self.owners.len() >= CAPACITY || bytes > NAMESPACE_BYTES {
            self.overflowed.insert(namespace.into());
            return;
        }
        self.bytes.insert(namespace.into(), bytes);
        let siblings = self.by_owner.entry(owner);
        self.owners.insert(self.hasher.hash_one((namespace, &*slot.name)), siblings.key().clone());
        let siblings = siblings.or_default();
        // Most owners have a few, and doubling would waste a third of the census.
        if siblings.len() == siblings.capacity() {
            siblings.reserve_exact(1 + siblings.len() / 8);
        }
        siblings.insert(siblings.partition_point(|other| other.name < slot.name), slot);
    }

    fn remove(&mut self, namespace: &str, name: &str) -> Option<(OwnerKey, Facts)> {
        let owner = self.owners.remove(&self.hasher.hash_one((namespace, name)))?;
        let siblings = self.by_owner.get_mut(&owner)?;
        let slot = siblings.remove(siblings.binary_search_by(|slot| (*slot.name).cmp(name)).ok()?);
        if siblings.is_empty() {
            self.by_owner.remove(&owner);
        } else if siblings.len() < siblings.capacity() / 2 {
            siblings.shrink_to_fit();
        }
        let bytes = self.bytes.get_mut(namespace)?;
        *bytes -= slot.bytes(&owner);
        if *bytes == 0 {
            self.bytes.remove(namespace);
        }
        Some((owner, slot.facts))
    }

    pub fn begin_list(&mut self) {
        self.overflowed.clear();
        self.by_owner.values_mut().flatten().for_each(|slot| slot.is_listed = false);
    }

    pub fn end_list(&mut self) {
        let mut gone = Vec::new();
        for (owner, slots) in &self.by_owner {
            let unlisted = slots.iter().filter(|slot| !slot.is_listed);
            gone.extend(unlisted.map(|slot| (owner.clone(), slot.name.clone())));
        }
        for (owner, name) in gone {
            self.remove(owner.split('/').next().unwrap_or_default(), &name);
        }
    }

    /// The uid of the object's owner, and what is kept of it.
    fn read(
        &self,
        object: &Object<'_>,
        old: Option<&Facts>,
        now: Timestamp,
    ) -> Option<(Box<str>, Facts)> {
        let owner = || object.controller().map(|owner| owner.uid.clone());
        let uid = object.meta("uid").into();
        Some(match self.kind {
            Dependent::Pod => {
                (owner()?, Facts::Pod(Pod::read(object, old.and_then(Facts::pod), now)))
            }
            Dependent::ReplicaSet => {
                let revision = object.annotation(REVISION)?.parse().ok()?;
                (owner()?, Facts::ReplicaSet { uid, revision, refusal: replica_failure(object) })
            }
            Dependent::Job => {
                let mut conditions = object.decode::<JobStatus>("status")?.conditions?.into_iter();
                let end = conditions
                    .find(|c| c.status == "True" && matches!(&*c.type_, "Complete" | "Failed"))?;
                let finished = end.last_transition_time.map(|time| time.0).or(object.created())?;
                let why = end.message.or(end.reason).unwrap_or("it has failed".into());
                let failure =
                    (end.type_ == "Failed").then(|| text::line(&why, REFUSAL_BYTES).into());
                (owner()?, Facts::Job { uid, finished, failure })
            }
            Dependent::Event => {
                #[derive(Deserialize)]
                struct Involved {
                    uid: Box<str>,
                }
                let about: Involved = object
                    .decode("involvedObject")
                    .filter(|_| object.text("reason") == Cause::FAILED_CREATE)?;
                let at = object.text("lastTimestamp").parse().ok().or(object.created())?;
                (about.uid, Facts::Event { at, refusal: refusal(&object.text("message")) })
            }
        })
    }
}

impl Facts {
    fn bytes(&self) -> usize {
        match self {
            Self::Pod(pod) => pod.bytes(),
            Self::ReplicaSet { uid, refusal: words, .. }
            | Self::Job { uid, failure: words, .. } => {
                uid.len() + words.as_deref().map_or(0, str::len)
            }
            Self::Event { refusal, .. } => refusal.len(),
        }
    }

    pub fn pod(&self) -> Option<&Pod> {
        match self {
            Self::Pod(pod) => Some(pod),
            _ => None,
        }
    }
}

pub(super) fn replica_failure(replica_set: &Object<'_>) -> Option<Box<str>> {
    let mut conditions = replica_set.decode::<ReplicaSetStatus>("status")?.conditions?.into_iter();
    let failure = conditions
        .find(|c| c.status == "True" && c.reason.as_deref() == Some(Cause::FAILED_CREATE))?;
    Some(refusal(&failure.message?))
}

/// The API server's words, without the name of the Pod, which differs at each attempt.
fn refusal(message: &str) -> Box<str> {
    let marks = [" is forbidden: ", " is invalid: ", "Error creating: "];
    let why =
        marks.iter().find_map(|mark| message.split_once(mark)).map_or(message, |parts| parts.1);
    text::line(why, REFUSAL_BYTES).into()
}

/// Questions about the dependents in one namespace.
pub struct LookUp<'a> {
    pub(super) namespace: &'a str,
    /// Gives nothing for a kind that has not been read.
    census_of: &'a dyn Fn(Dependent) -> Option<&'a Census>,
    /// What the answer depends on.
    pub asked: Vec<(Dependent, OwnerKey)>,
}

impl<'a> LookUp<'a> {
    pub fn new(namespace: &'a str, census_of: &'a dyn Fn(Dependent) -> Option<&'a Census>) -> Self {
        Self { namespace, census_of, asked: Vec::new() }
    }

    /// The name and the facts of each dependent that has this owner.
    pub(super) fn owned(
        &mut self,
        kind: Dependent,
        uid: &str,
    ) -> Option<Vec<(&'a str, &'a Facts)>> {
        let owner = OwnerKey::from(format!("{}/{uid}", self.namespace));
        self.asked.push((kind, owner.clone()));
        let census = (self.census_of)(kind)?;
        let slots = census.by_owner.get(&owner).into_iter().flatten();
        Some(slots.map(|slot| (&*slot.name, &slot.facts)).collect())
    }

    pub(super) fn cause(&self, type_: &Type, name: &str, reason: &str, message: String) -> Cause {
        Cause {
            api_version: type_.api_version().into(),
            kind: type_.kind().into(),
            namespace: self.namespace.into(),
            name: name.into(),
            reason: reason.into(),
            message,
            failing_since: None,
        }
    }
}
