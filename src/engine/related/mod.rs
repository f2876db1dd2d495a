//! The objects that verdicts rest on and that causes are found in: Pods, Events, endpoints and the
//! other kinds in `facts.rs`. All aggregates share them.
//!
//! There is one store for each kind and namespace, which is open while some member depends on it.
//! It keeps a few facts of each object, and gives back the members that a change concerns.

mod backend;
mod case;
mod cron_job;
mod dependency;
mod diagnosis;
mod event;
mod exit;
mod facts;
mod fail_fast;
mod in_hand;
mod index;
mod look_up;
mod newcomer;
mod obstacle;
mod pod;
mod stability;
mod subject;
mod template;
#[cfg(test)]
mod tests;
mod trouble;
mod version;
mod workload;

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    mem::take,
    rc::{Rc, Weak},
};

use jiff::{SignedDuration, Timestamp};

use self::index::{Index, Source};
pub use self::{
    backend::{Backends, Lack},
    cron_job::CronJob,
    dependency::{Dependency, Support},
    diagnosis::{Diagnosis, Eventful},
    facts::{RelatedKind, listing_name},
    fail_fast::{FailFast, Recalled},
    in_hand::InHand,
    look_up::LookUp,
    stability::{Stable, Unstable},
    subject::Subject,
    workload::Workload,
};
use super::{
    informers::{Arrival, Digest, Informers, News, ProgressEvent, Scope, Subscriber},
    keys::{MemberKey, SubscriptionId, given},
    sync::SyncState,
};
use crate::{meter::Meter, object::Object};

/// With this many namespaces watched one by one, one watch of the whole cluster serves the rest.
const NAMESPACES: usize = 64;
/// A store stays open this long after its last use, so that a rollout's dips share a LIST.
const LINGER: SignedDuration = SignedDuration::from_secs(10);

/// A store is known by its subscription.
pub type StoreId = SubscriptionId;

/// A member that is to hear of changes, for as long as it holds this.
pub struct Dependent {
    pub selection: SubscriptionId,
    pub key: MemberKey,
    /// Whether its verdict rests on the objects. Otherwise they only explain it.
    pub is_gating: bool,
}

#[derive(Clone, Copy)]
pub enum Change {
    /// What is known of the member's own related objects has changed.
    Objects,
    /// Something about the whole store has: its LIST, its watch or its room.
    Store { has_skipped: bool, is_doubtful: bool },
}

pub type Notices = Vec<(Rc<Dependent>, StoreId, Change)>;

#[derive(Default)]
struct Lists {
    /// How many have been sent, and the number of the last that has ended.
    sent: u32,
    ended: Option<u32>,
    /// Whether another is wanted once the one under way has ended.
    is_wanted: bool,
}

pub struct Store {
    id: StoreId,
    namespace: Box<str>,
    index: Index,
    dependents: HashMap<Subject, Vec<Weak<Dependent>>>,
    /// The subjects that a LIST under way has changed. They are told later, as half of a LIST can
    /// show a state that never was.
    untold: BTreeSet<Subject>,
    lists: Lists,
    last_used: Timestamp,
}

impl Store {
    pub fn id(&self) -> StoreId {
        self.id
    }

    pub fn kind(&self) -> RelatedKind {
        self.index.kind()
    }

    /// Nothing until it has been listed.
    pub fn index(&self) -> Option<&Index> {
        self.lists.ended.map(|_| &self.index)
    }

    pub fn has_overflowed(&self) -> bool {
        self.index.overflowed_at().is_some()
    }

    /// Whether a LIST that was sent after the one of this number has ended.
    pub fn is_listed_after(&self, number: u32) -> bool {
        self.lists.ended > Some(number)
    }

    /// How well it keeps up. A LIST that others have asked for counts only for one who `waits` for it.
    pub fn sync(&self, informers: &Informers, waits: bool, grace: SignedDuration) -> SyncState {
        let full =
            || format!("the operator cannot hold so many {} objects", self.kind().type_().kind());
        let of_room = self.index.overflowed_at().map(|since| SyncState::stale(since, &full()));
        let states = informers.states(self.id, waits || self.lists.ended.is_none(), grace);
        states.chain(of_room).fold(SyncState::Synced, SyncState::max)
    }

    fn tell<'a>(
        &'a self,
        all: impl Iterator<Item = &'a Vec<Weak<Dependent>>>,
        change: Change,
    ) -> Notices {
        all.flatten().filter_map(Weak::upgrade).map(|member| (member, self.id, change)).collect()
    }

    fn tell_all(&mut self, has_skipped: bool, is_doubtful: bool) -> Notices {
        self.untold.clear();
        self.tell(self.dependents.values(), Change::Store { has_skipped, is_doubtful })
    }

    /// What it holds is not shown until a LIST has corrected it, but is kept for how long each Pod has been failing.
    fn start(&mut self, informers: &mut Informers) {
        self.lists.ended = None;
        informers.clear(self.id);
        if informers.of(self.id).shape().is_some() {
            informers.file(self.id, given(&self.namespace), None);
            informers.request_list(self.id);
        }
    }
}

#[derive(Default)]
pub struct Related {
    stores: BTreeMap<StoreId, Store>,
    /// For each kind, how many bytes are held, and the store of each namespace.
    kinds: BTreeMap<RelatedKind, (Meter, HashMap<Box<str>, StoreId>)>,
    /// Of all kinds together.
    bytes: Meter,
    is_per_namespace: bool,
}

impl std::ops::Index<StoreId> for Related {
    type Output = Store;

    fn index(&self, id: StoreId) -> &Store {
        &self.stores[&id]
    }
}

impl Related {
    pub fn new(is_per_namespace: bool, bytes: usize) -> Self {
        Self { is_per_namespace, bytes: Meter::with_limit(bytes), ..Self::default() }
    }

    /// The one for the members of a namespace.
    pub fn store(&self, kind: RelatedKind, namespace: &str) -> Option<&Store> {
        self.stores.get(self.kinds.get(&kind)?.1.get(kind.namespace(namespace))?)
    }

    /// Has a member told of the objects that tell of a subject. Their store is opened if need be.
    pub fn subscribe(
        &mut self,
        dependent: &Rc<Dependent>,
        (kind, namespace, subject): (RelatedKind, &str, Subject),
        informers: &mut Informers,
    ) -> StoreId {
        let known = self.store(kind, namespace).map(|store| store.id);
        let id = known.unwrap_or_else(|| self.open(kind, kind.namespace(namespace), informers));
        self.stores.entry(id).and_modify(|store| {
            store.last_used = informers.now();
            let dependents = store.dependents.entry(subject).or_default();
            if dependents.len() == dependents.capacity() {
                dependents.retain(|other| other.strong_count() > 0);
                dependents.reserve_exact(1 + dependents.len());
            }
            dependents.push(Rc::downgrade(dependent));
        });
        id
    }

    fn open(&mut self, kind: RelatedKind, namespace: &str, informers: &mut Informers) -> StoreId {
        let (type_, fields, only) = (kind.type_(), kind.fields(), given(namespace).map(Rc::from));
        let is_metadata_only = kind == RelatedKind::ConfigMap;
        let scope = Scope { type_, fields, namespace: only, name: None, is_metadata_only };
        let (is_optional, is_confined) = (kind.is_optional(), scope.namespace.is_some());
        let subscriber =
            Subscriber { entry: None, tenant: namespace.into(), is_optional, is_confined };
        let most = (!self.is_per_namespace).then_some(NAMESPACES);
        let id = informers.subscribe(subscriber, (scope, most));
        let (count, ids) =
            self.kinds.entry(kind).or_insert_with(|| (self.bytes.part(1), HashMap::new()));
        ids.insert(namespace.into(), id);
        let (dependents, untold, lists) = Default::default();
        let (namespace, index) = (namespace.into(), Index::new(kind, count));
        let store =
            Store { id, namespace, index, dependents, untold, lists, last_used: informers.now() };
        self.stores.entry(id).or_insert(store).start(informers);
        id
    }

    /// Asks for a consistent LIST, and gives the number of the last one that will not do. One that
    /// is under way ends first, since others wait for it.
    pub fn request_list(&mut self, id: StoreId, informers: &mut Informers) -> u32 {
        let Some(store) = self.stores.get_mut(&id) else { return 0 };
        store.lists.is_wanted = informers[id].progress().list().is_some();
        if !store.lists.is_wanted {
            informers.request_list(id);
        }
        store.lists.sent
    }

    pub fn apply(
        &mut self,
        arrival: &Arrival,
        object: &Object<'_>,
        informers: &mut Informers,
    ) -> Notices {
        #[cfg(test)]
        if arrival.is_deleted && crate::planted::has(crate::planted::Fault::DeletedEndpointsCount) {
            return Vec::new();
        }
        let mut notices = Vec::new();
        for &id in &arrival.subscriptions {
            if informers[id].subscriber().entry.is_none() {
                notices.extend(self.apply_to(id, (arrival, object), informers));
            }
        }
        notices
    }

    fn apply_to(
        &mut self,
        id: StoreId,
        (arrival, object): (&Arrival, &Object<'_>),
        informers: &mut Informers,
    ) -> Notices {
        let Some(store) = self.stores.get_mut(&id) else { return Vec::new() };
        let recency = informers.accept(store.id, arrival, &arrival.key.as_str().into(), true);
        let had_overflowed = store.has_overflowed();
        if recency.is_news {
            let item = (Digest::of(&arrival.key), object);
            let of_watch = if arrival.is_deleted { Source::Deletion } else { Source::Watch };
            let source = arrival.list.map_or(of_watch, |_| Source::List);
            store.untold.extend(store.index.observe(item, source, informers.now()));
        }
        if store.lists.ended.is_none() {
            store.untold.clear();
        }
        if recency.is_skipped || recency.has_caught_up || had_overflowed != store.has_overflowed() {
            return store.tell_all(recency.is_skipped, false);
        }
        let subjects =
            if arrival.list.is_none() { take(&mut store.untold) } else { BTreeSet::new() };
        let concerned = subjects.iter().filter_map(|subject| store.dependents.get(subject));
        store.tell(concerned, Change::Objects)
    }

    pub fn hear(&mut self, id: StoreId, news: News<'_>, informers: &mut Informers) -> Notices {
        let Some(store) = self.stores.get_mut(&id) else { return Vec::new() };
        match news {
            News::Sync { is_doubtful, .. } => store.tell_all(false, is_doubtful),
            News::Reset => {
                store.start(informers);
                store.tell_all(false, false)
            }
            News::NewRules | News::NewViewers | News::Outdated => Vec::new(),
            News::Moved => store.tell_all(true, false),
            News::ListBegan { .. } => {
                (store.lists.sent, store.lists.is_wanted) = (store.lists.sent + 1, false);
                store.index.begin_list();
                Vec::new()
            }
            News::ListFailed => store.tell_all(false, false),
            News::ListEnded { listed, was_watched } => {
                let has_lost = store.index.remove_where(|key| listed.lacks_digest(key, id));
                let now = informers.now();
                informers[id].end_list(listed.version(), now);
                informers.step(id, ProgressEvent::AllJudged);
                store.lists.ended = Some(store.lists.sent);
                if take(&mut store.lists.is_wanted) {
                    informers.request_list(id);
                }
                store.tell_all(has_lost || !was_watched, false)
            }
        }
    }

    /// Drops the facts that no longer matter, and closes the stores that nobody has needed for a while.
    pub fn tidy(&mut self, informers: &mut Informers) -> Notices {
        let (now, mut notices) = (informers.now(), Vec::new());
        self.stores.retain(|&id, store| {
            let settled = store.index.tidy(now);
            notices.extend(store.tell(
                settled.iter().filter_map(|owner| store.dependents.get(owner)),
                Change::Objects,
            ));
            store.dependents.retain(|_, all| all.iter().any(|one| one.strong_count() > 0));
            if !store.dependents.is_empty() {
                store.last_used = now;
            }
            let is_kept = now.duration_since(store.last_used) < LINGER;
            if !is_kept {
                informers.unsubscribe(id);
                self.kinds
                    .entry(store.kind())
                    .and_modify(|(_, ids)| _ = ids.remove(&store.namespace));
            }
            is_kept
        });
        notices
    }
}
