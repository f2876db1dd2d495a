//! Which watches should run, who subscribes to each, and which LISTs they wait for.
//!
//! An informer is one watch with its LISTs. It keeps no objects, and calls no subscriber: it says
//! which subscriptions an object or some news concerns, and the engine tells them.
//!
//! A subscription is filled by a consistent LIST. That is the informer's own when it starts or has
//! lost its place, and else one that is sent for the subscriptions that wait. The items are applied
//! while the watch goes on, and for each object the later of the two wins.

mod discovery;
mod lag;
mod matcher;
mod progress;
mod relist;
mod scope;
mod subscription;
mod table;

use std::{
    collections::{BTreeMap, BTreeSet},
    mem::take,
    rc::Rc,
};

use derive_more::{Index, IndexMut};
use fieldwork::Fieldwork;
use jiff::{SignedDuration, Timestamp};
use slab::Slab;

use self::{
    discovery::Discovery,
    matcher::Matcher,
    subscription::{Filing, Recency, Subscription},
    table::Table,
};
pub use self::{
    progress::{Progress, ProgressEvent},
    relist::{Listed, Relist},
    scope::{ListGroup, Scope, Shape},
    subscription::Subscriber,
    table::Digest,
};
use super::{
    keys::{InformerId, ListId, MemberKey, SubscriptionId, member_key, split_key},
    sync::SyncState,
};
use crate::{
    object::Object,
    plan::{Filter, Tenant},
};

/// With more namespaces than this waiting, one LIST of the whole cluster is cheaper.
const NAMESPACES_PER_CLUSTER_LIST: usize = 64;

/// What a subscription is told, besides objects.
#[derive(Clone, Copy)]
pub enum News<'a> {
    /// The watch's state has changed. It is doubtful if the watch may have missed something.
    Sync {
        is_doubtful: bool,
        has_denial_changed: bool,
    },
    /// All that was known of the kind is void.
    Reset,
    /// A wider watch has taken over, and a LIST will show what fell between the two.
    Moved,
    /// The shared rules for its kind have changed.
    NewRules,
    /// A namespace's users have gained or lost the right to read its kind.
    NewViewers,
    /// Its objects must be judged again, though they have not changed.
    Outdated,
    /// With a filter, it lacks what has been relabelled too.
    ListBegan {
        is_filtered: bool,
    },
    ListFailed,
    /// `was_watched` says whether the watch brought the changes that came before the LIST.
    ListEnded {
        listed: &'a Listed,
        was_watched: bool,
    },
}

/// An object from a watch or a LIST, and the subscriptions that may want it or hold it.
pub struct Arrival {
    pub informer: InformerId,
    pub key: String,
    pub is_deleted: bool,
    /// Nothing for a watch event.
    pub list: Option<ListId>,
    pub version: u64,
    /// In order.
    pub subscriptions: Vec<SubscriptionId>,
}

#[derive(Default, Fieldwork)]
pub struct Informer {
    #[field(get)]
    scope: Scope,
    #[field(get)]
    shape: Option<Shape>,
    #[field(get)]
    sync: SyncState,
    /// The resourceVersion that the watch has reached. There is none until its own LIST has
    /// ended, and until then another LIST could start from before the watch does.
    position: Option<u64>,
    /// Whether its kind's versions cannot be compared. Then its events are numbered as they come, and
    /// its own LIST is the only one, as no other could be put in order with them.
    is_unordered: bool,
    /// When its latest own LIST was sent and when that last brought an item, unless something has failed since.
    relisted: Option<(Timestamp, Option<Timestamp>)>,
    /// Whether its kind's server has been down since it last kept up.
    #[field(get)]
    has_been_down: bool,
    /// While it is forbidden, the namespaces in which no Role allows its kind either.
    ungranted: BTreeSet<Rc<str>>,
    subscriptions: BTreeSet<SubscriptionId>,
    /// How many aggregates keep it open for selections that they may yet need.
    keepers: usize,
    matcher: Matcher,
    /// Which subscriptions hold each object, so that a relabelled one can be taken out.
    holders: Table,
    /// The subscriptions that wait for a LIST that has not been sent.
    waiting: BTreeMap<ListGroup, BTreeSet<SubscriptionId>>,
    lists: BTreeMap<ListId, List>,
}

/// A consistent LIST under way.
struct List {
    subscriptions: Vec<SubscriptionId>,
    /// Where the watch was when it was sent; nothing for the informer's own LIST.
    position: Option<u64>,
    /// Whether it takes over from a watch that had missed nothing, as an unordered informer's does.
    is_routine: bool,
    /// The latest version among its items, and when the last one came.
    latest: u64,
    heard_at: Option<Timestamp>,
    seen: Relist,
}

impl Informer {
    /// Whether it has yet to be listed, or some subscription waits for a LIST.
    pub fn needs_list(&self) -> bool {
        self.position.is_none() || !self.waiting.is_empty()
    }

    /// The groups that a LIST may be sent for.
    pub fn waiting(&self) -> impl Iterator<Item = &ListGroup> {
        self.waiting.keys().filter(|_| self.position.is_some() && !self.is_unordered)
    }

    /// Whether its watch must start again, for the sake of a subscription that waits for a LIST.
    pub fn needs_restart(&self) -> bool {
        self.is_unordered && self.sync == SyncState::Synced && !self.waiting.is_empty()
    }

    pub fn subscriptions(&self) -> impl Iterator<Item = SubscriptionId> {
        self.subscriptions.iter().copied()
    }

    pub fn is_waiting(&self, group: &ListGroup) -> bool {
        self.waiting.contains_key(group)
    }

    pub fn holders_of(&self, key: &str) -> impl Iterator<Item = SubscriptionId> {
        self.holders.get(Digest::of(key))
    }

    fn reset(&mut self) {
        self.position = None;
        self.lists.clear();
    }
}

#[derive(Default, Fieldwork, Index, IndexMut)]
pub struct Informers {
    all: BTreeMap<InformerId, Informer>,
    ids: BTreeMap<Scope, InformerId>,
    #[index]
    #[index_mut]
    subscriptions: Slab<Subscription>,
    #[field(get, get_mut)]
    discovery: Discovery,
    have_changed: bool,
    /// Whether anyone looks for such Roles, and whether some subscription waits for that.
    #[field(set)]
    looks_for_grants: bool,
    awaits_grants: bool,
    /// As the engine was last told.
    #[field(get(copy), set)]
    now: Timestamp,
    last_id: u64,
}

impl Informers {
    /// The watches that should be running.
    pub fn iter(&self) -> impl Iterator<Item = (InformerId, &Informer)> {
        self.all.iter().map(|(id, informer)| (*id, informer))
    }

    pub fn get(&self, id: InformerId) -> Option<&Informer> {
        self.all.get(&id)
    }

    pub fn of(&self, id: SubscriptionId) -> &Informer {
        &self.all[&self[id].informer()]
    }

    /// Nothing if the subscription has ended.
    pub fn subscriber(&self, id: SubscriptionId) -> Option<&Subscriber> {
        self.subscriptions.get(id).map(Subscription::subscriber)
    }

    /// Whether an informer has come or gone, or a denied one has a new subscriber, since the last call.
    pub fn take_changed(&mut self) -> bool {
        take(&mut self.have_changed)
    }

    /// The state of a subscription's watch, and with `waits` of its own read. A wait counts from the last
    /// item of a LIST that will end it, and so does an outage, if that LIST was sent within the `grace`.
    pub fn states(
        &self,
        id: SubscriptionId,
        waits: bool,
        grace: SignedDuration,
    ) -> impl Iterator<Item = SyncState> {
        let (informer, progress) = (self.of(id), self[id].progress());
        let own = progress.list().and_then(|list| informer.lists.get(&list)?.heard_at);
        let relisted = informer.relisted.and_then(|(sent, heard_at)| Some((sent, heard_at?)));
        let of_watch = relisted.map_or(informer.sync.clone(), |(sent, heard_at)| {
            informer.sync.clone().despite_list(Some(sent), heard_at, grace)
        });
        // Its read stays pending until it is known whether a Role lets it have a watch of its own.
        let may_be_granted =
            self.confinement(id).is_some_and(|own| !informer.ungranted.contains(own));
        let of_watch = (!may_be_granted).then_some(of_watch);
        let heard_at = own.max(relisted.map(|(_, heard_at)| heard_at));
        let of_read = progress.states().filter(move |_| waits).map(move |state| match heard_at {
            Some(heard_at) => state.despite_list(None, heard_at, grace),
            None => state,
        });
        of_watch.into_iter().chain(of_read)
    }

    /// When the informer's own LIST was sent, if that is filling a subscription.
    pub fn relist_began(&self, id: SubscriptionId) -> Option<Timestamp> {
        let informer = self.of(id);
        let is_filling = informer.position.is_none() && self[id].progress().list().is_some();
        informer.relisted.filter(|_| is_filling).map(|(sent, _)| sent)
    }

    /// The one namespace that a subscription needs, if its watch is of the whole cluster and is forbidden.
    pub fn confinement(&self, id: SubscriptionId) -> Option<&Rc<str>> {
        let (informer, subscription) = (self.of(id), &self[id]);
        let is_shut_out = matches!(informer.sync, SyncState::Forbidden(_))
            && informer.scope.namespace.is_none()
            && subscription.subscriber().is_confined
            && self.looks_for_grants;
        subscription.filing().filter(|_| is_shut_out)?.namespace.as_ref()
    }

    /// Whether a subscription may have come to have a [confinement](Self::confinement) since the last call.
    pub fn take_awaits_grants(&mut self) -> bool {
        take(&mut self.awaits_grants)
    }

    /// Tells whether that is news.
    pub fn note_ungranted(&mut self, id: InformerId, namespace: &Rc<str>) -> bool {
        self.all.get_mut(&id).is_some_and(|informer| informer.ungranted.insert(namespace.clone()))
    }

    /// Takes in which groups' servers are down now.
    pub fn note_outages(&mut self) {
        let Some(catalog) = self.discovery.catalog() else { return };
        for informer in self.all.values_mut().filter(|informer| informer.sync.is_troubled()) {
            informer.has_been_down |= catalog.is_silent(informer.scope.type_.group());
        }
    }

    /// Moves a subscription that holds nothing to an informer of one namespace.
    pub fn narrow(&mut self, id: SubscriptionId, namespace: Rc<str>) {
        let (wide, scope) = (self[id].informer(), self.of(id).scope.clone());
        let narrow = self.find_or_open(Scope { namespace: Some(namespace), ..scope }, None);
        self.unfile(id);
        self[id].move_to(narrow);
        self.change(narrow, |informer| _ = informer.subscriptions.insert(id));
        self.change(wide, |informer| _ = informer.subscriptions.remove(&id));
    }

    /// Whether only related objects need it.
    pub fn has_no_selection(&self, id: InformerId) -> bool {
        let mut all = self.get(id).into_iter().flat_map(|informer| &informer.subscriptions);
        all.all(|&id| self[id].subscriber().entry.is_none())
    }

    /// The rate limiter for a watch's retries after a refusal. The kinds that a tenant can go
    /// without may be hundreds, and so they queue apart from those that someone needs.
    pub fn rate_limiter_of(&self, informer: &Informer) -> Tenant {
        let mut all = informer.subscriptions.iter().map(|&id| self[id].subscriber());
        match (all.clone().find(|subscriber| !subscriber.is_optional), all.next()) {
            (Some(needy), _) => needy.tenant.clone(),
            (None, first) => {
                let tenant = first.map(|first| &first.tenant).or(informer.scope.namespace.as_ref());
                format!("{}/*", tenant.map_or("", |tenant| tenant)).into()
            }
        }
    }

    /// Subscribes to an informer that covers this scope, which is opened if there is none. When its
    /// kind has `most` narrow ones already, a wider one is opened. With no `most`, the scope is exact.
    pub fn subscribe(
        &mut self,
        subscriber: Subscriber,
        (scope, most): (Scope, Option<usize>),
    ) -> SubscriptionId {
        let informer = self.find_or_open(scope, most);
        let id = self.subscriptions.insert(Subscription::new(subscriber, informer, self.now));
        self.change(informer, |informer| _ = informer.subscriptions.insert(id));
        id
    }

    pub fn unsubscribe(&mut self, id: SubscriptionId) -> Subscriber {
        self.unfile(id);
        let subscription = self.subscriptions.remove(id);
        self.change(subscription.informer(), |informer| _ = informer.subscriptions.remove(&id));
        subscription.subscriber().clone()
    }

    /// Keeps an informer open with no subscriber, or stops doing so.
    pub fn keep(&mut self, id: InformerId, is_kept: bool) {
        let more = if is_kept { 1 } else { -1 };
        self.change(id, |informer| informer.keepers = informer.keepers.saturating_add_signed(more));
    }

    /// Changes what holds an informer, and closes it if nothing does any more.
    fn change(&mut self, id: InformerId, change: impl FnOnce(&mut Informer)) {
        let Some(informer) = self.all.get_mut(&id) else { return };
        change(informer);
        if informer.subscriptions.is_empty() && informer.keepers == 0 {
            self.ids.remove(&informer.scope);
            self.all.remove(&id);
            self.have_changed = true;
        }
    }

    fn find_or_open(&mut self, scope: Scope, most: Option<usize>) -> InformerId {
        let found = match most {
            Some(_) => {
                self.covering(&scope).min_by_key(|id| self.all[id].sync != SyncState::Synced)
            }
            None => self.ids.get(&scope).copied(),
        };
        if let Some(id) = found {
            self.have_changed |= self.all[&id].sync.is_denied();
            return id;
        }
        let others = Vec::from_iter(most.iter().flat_map(|_| self.alike(&scope)));
        let is_near = |id| self.all[id].scope.namespace == scope.namespace;
        let scope = match most.is_none_or(|most| others.len() < most) {
            true => scope,
            false if others.iter().all(is_near) => Scope { name: None, ..scope },
            false => Scope { namespace: None, name: None, ..scope },
        };
        let id = self.open(scope.clone());
        // Those that have yet to read anything need not start, which is the rule after a restart.
        for other in others {
            let Informer { scope: narrow, shape, sync, .. } = &self.all[&other];
            if scope.covers(narrow) && shape.is_none() && !sync.is_troubled() {
                self.hand_over(other, id);
            }
        }
        id
    }

    fn open(&mut self, scope: Scope) -> InformerId {
        self.last_id += 1;
        let (id, sync) = (InformerId(self.last_id), SyncState::syncing(self.now));
        self.ids.insert(scope.clone(), id);
        self.all.insert(id, Informer { scope, sync, ..Informer::default() });
        self.have_changed = true;
        id
    }

    /// The informers of the same type and field selector, the widest first.
    fn alike(&self, scope: &Scope) -> impl Iterator<Item = InformerId> {
        let widest =
            Scope { namespace: None, name: None, is_metadata_only: false, ..scope.clone() };
        let is_alike = |other: &Scope| (&other.type_, other.fields) == (&scope.type_, scope.fields);
        self.ids.range(widest..).take_while(move |(other, _)| is_alike(other)).map(|(_, id)| *id)
    }

    fn covering(&self, scope: &Scope) -> impl Iterator<Item = InformerId> {
        self.alike(scope).filter(move |id| self.all[id].scope.covers(scope))
    }

    /// Closes each watch whose work a wider one can take over. Gives the subscriptions that have moved.
    pub fn merge(&mut self) -> Vec<SubscriptionId> {
        let mut moved = Vec::new();
        for id in Vec::from_iter(self.all.keys().copied()) {
            let narrow = &self.all[&id];
            let can_serve =
                |other: &InformerId| *other != id && self.can_take_over(&self.all[other], narrow);
            let wider = self.covering(&narrow.scope).find(can_serve);
            moved.extend(wider.into_iter().flat_map(|wider| self.hand_over(id, wider)));
        }
        moved
    }

    /// The wide watch must be past all that the narrow one has shown, or it would bring old news.
    fn can_take_over(&self, wide: &Informer, narrow: &Informer) -> bool {
        let is_settled = |subscription: &Subscription| {
            subscription.filing().is_none()
                || (*subscription.progress() == Progress::Synced
                    && subscription.lag().backlog().is_none()
                    && subscription.floor() <= wide.position)
        };
        [wide, narrow]
            .iter()
            .all(|informer| informer.sync == SyncState::Synced && !informer.is_unordered)
            && wide.shape == narrow.shape
            && narrow.position.is_some_and(|position| Some(position) <= wide.position)
            && narrow.subscriptions.iter().all(|&id| is_settled(&self[id]))
    }

    /// Moves every subscription, with what it holds. Gives those that were filed.
    fn hand_over(&mut self, from: InformerId, to: InformerId) -> Vec<SubscriptionId> {
        let old = self.all.get_mut(&from).filter(|old| !old.subscriptions.is_empty());
        let Some(old) = old else { return Vec::new() };
        let (ids, holders) = (take(&mut old.subscriptions), take(&mut old.holders));
        self.change(to, |informer| {
            informer.subscriptions.extend(&ids);
            informer.holders.extend(holders);
        });
        let moved = ids.into_iter().filter(|&id| {
            let filing = self.unfile(id);
            self[id].move_to(to);
            filing.map(|filing| self.file_at(id, filing)).is_some() && self.request_list(id)
        });
        let moved = moved.collect();
        self.change(from, |_| {});
        moved
    }

    /// Has a subscription shown the objects that may match a filter, in one namespace or in all.
    pub fn file(&mut self, id: SubscriptionId, namespace: Option<&str>, filter: Option<&Filter>) {
        self.unfile(id);
        let (tenant, anchor) =
            (&self[id].subscriber().tenant, self.of(id).matcher.anchor(namespace, filter));
        let shared = |name: &str| if **tenant == *name { tenant.clone() } else { name.into() };
        self.file_at(id, Filing { namespace: namespace.map(shared), anchor });
    }

    fn file_at(&mut self, id: SubscriptionId, filing: Filing) {
        let (anchor, spans) = (filing.anchor, filing.namespace.is_none());
        self.change(self[id].informer(), |informer| informer.matcher.insert(id, anchor, spans));
        self[id].replace_filing(Some(filing));
        self.awaits_grants |= self.confinement(id).is_some();
    }

    pub fn unfile(&mut self, id: SubscriptionId) -> Option<Filing> {
        let (group, filing) = (self.group_of(id)?, self[id].replace_filing(None)?);
        let informer = self.all.get_mut(&self.subscriptions[id].informer())?;
        informer.matcher.remove(id, filing.anchor);
        if informer.waiting.get_mut(&group).is_some_and(|ids| ids.remove(&id) && ids.is_empty()) {
            informer.waiting.remove(&group);
        }
        Some(filing)
    }

    /// Makes a subscription as new.
    pub fn clear(&mut self, id: SubscriptionId) {
        self.unfile(id);
        self[id] = Subscription::new(self[id].subscriber().clone(), self[id].informer(), self.now);
    }

    fn group_of(&self, id: SubscriptionId) -> Option<ListGroup> {
        let namespace = self[id].filing()?.namespace.clone();
        Some(ListGroup { tenant: self[id].subscriber().tenant.clone(), namespace })
    }

    /// Notes that a subscription holds an object, or no longer does.
    pub fn hold(&mut self, id: SubscriptionId, key: &str, is_held: bool) {
        self.change(self[id].informer(), |informer| match is_held {
            true => informer.holders.insert(Digest::of(key), id),
            false => informer.holders.remove(Digest::of(key), id),
        });
    }

    /// Has a subscription read again, by a LIST that has not been sent yet. Tells whether its wait begins now.
    pub fn request_list(&mut self, id: SubscriptionId) -> bool {
        let Some(group) = self.group_of(id) else { return false };
        self.change(self[id].informer(), |all| {
            _ = all.waiting.entry(group).or_default().insert(id)
        });
        self.have_changed |= self.of(id).needs_restart();
        let begins = !self[id].progress().is_reading();
        self.step(id, ProgressEvent::ReadWanted);
        begins
    }

    pub fn step(&mut self, id: SubscriptionId, event: ProgressEvent) {
        self.subscriptions[id].step(event, self.now);
    }

    /// Records what discovery found. Gives the subscriptions to reset, if that is new.
    pub fn set_shape(&mut self, id: InformerId, shape: Shape) -> Vec<SubscriptionId> {
        let informer =
            self.all.get_mut(&id).filter(|informer| informer.shape.as_ref() != Some(&shape));
        let Some(informer) = informer else { return Vec::new() };
        informer.shape = Some(shape);
        informer.reset();
        informer.subscriptions.iter().copied().collect()
    }

    /// Gives the subscriptions and what to tell them, if the state has changed.
    pub fn set_sync(
        &mut self,
        id: InformerId,
        sync: SyncState,
    ) -> Option<(Vec<SubscriptionId>, Vec<News<'static>>)> {
        let informer = self.all.get_mut(&id)?;
        let was_denied = informer.sync.is_denied();
        let ends_reprieve = sync.is_troubled()
            && informer.relisted.take().is_some_and(|(_, heard_at)| heard_at.is_some());
        (informer.sync.update(sync) || ends_reprieve).then_some(())?;
        if informer.sync == SyncState::Synced {
            (informer.has_been_down, informer.ungranted) = Default::default();
        }
        self.have_changed |= informer.needs_restart();
        let (is_troubled, is_denied) = (informer.sync.is_troubled(), informer.sync.is_denied());
        if matches!(informer.sync, SyncState::KindNotFound { .. }) {
            informer.shape = None;
            self.discovery.hurry();
        }
        // However the trouble ends, the next Ready rests on a fresh read.
        let is_doubtful = is_troubled || was_denied;
        let mut news =
            vec![News::Sync { is_doubtful, has_denial_changed: was_denied != is_denied }];
        // The wait for a first LIST starts when the denial ends.
        if is_denied || (was_denied && is_troubled) {
            informer.reset();
            news.push(News::Reset);
        }
        Some((informer.subscriptions.iter().copied().collect(), news))
    }

    /// Call just before an informer's own LIST. It takes over from the others under way, and forgets
    /// every version, since after a restore of etcd they start again.
    pub fn begin_relist(&mut self, id: InformerId) -> Option<(ListId, Vec<SubscriptionId>)> {
        let informer = self.all.get_mut(&id)?;
        let is_routine =
            informer.is_unordered && informer.position.is_some() && !informer.sync.is_troubled();
        informer.reset();
        informer.relisted = Some((self.now, None));
        informer.waiting.clear();
        let all = informer.subscriptions.iter().copied();
        let filed = Vec::from_iter(all.filter(|&id| self.subscriptions[id].filing().is_some()));
        filed.iter().for_each(|&subscription| self[subscription].move_to(id));
        self.begin(id, filed, is_routine)
    }

    /// Call just before a LIST for a group: a subscription may join only one that has not been sent.
    /// Also tells whether the LIST is to serve every group, and so the whole cluster.
    pub fn begin_list(
        &mut self,
        id: InformerId,
        group: &ListGroup,
    ) -> Option<(ListId, Vec<SubscriptionId>, bool)> {
        let informer = self.all.get_mut(&id).filter(|informer| informer.position.is_some())?;
        let mut ids = Vec::from_iter(informer.waiting.remove(group)?);
        let is_for_all = informer.waiting.len() >= NAMESPACES_PER_CLUSTER_LIST;
        if is_for_all {
            ids.extend(take(&mut informer.waiting).into_values().flatten());
        }
        self.begin(id, ids, false).map(|(list, ids)| (list, ids, is_for_all))
    }

    fn begin(
        &mut self,
        informer: InformerId,
        ids: Vec<SubscriptionId>,
        is_routine: bool,
    ) -> Option<(ListId, Vec<SubscriptionId>)> {
        self.last_id += 1;
        let id = ListId(informer, self.last_id);
        ids.iter().for_each(|&one| self.step(one, ProgressEvent::ReadSent(id)));
        let informer = self.all.get_mut(&informer)?;
        let (subscriptions, position) = (ids.clone(), informer.position);
        let (latest, heard_at, seen) = Default::default();
        informer
            .lists
            .insert(id, List { subscriptions, position, is_routine, latest, heard_at, seen });
        Some((id, ids))
    }

    pub fn is_filled_by(&self, id: SubscriptionId, list: ListId) -> bool {
        self.subscriptions.get(id).is_some_and(|found| found.progress().list() == Some(list))
    }

    /// Ends a LIST that had this resourceVersion. Some aggregated servers give a LIST by name none.
    /// Gives its subscriptions, what it showed, and whether the watch brought what came before it.
    pub fn end_list(
        &mut self,
        id: ListId,
        version: Option<u64>,
    ) -> Option<(Vec<SubscriptionId>, Listed, bool)> {
        let informer = self.all.get_mut(&id.0)?;
        let List { subscriptions, position, is_routine, latest, seen, .. } =
            informer.lists.remove(&id)?;
        if position.is_none() {
            informer.is_unordered = version.is_none();
        }
        let version = version.or(position.map(|at| at.max(latest))).unwrap_or_default();
        informer.position.get_or_insert(version);
        // The watch brought no news before its own LIST, and brings none from before a restore.
        Some((
            subscriptions,
            seen.end(version),
            is_routine || position.is_some_and(|at| at <= version),
        ))
    }

    /// Has the subscriptions of a failed LIST wait for another, and gives them.
    pub fn fail_list(&mut self, id: ListId, trouble: Option<&SyncState>) -> Vec<SubscriptionId> {
        let list = self.all.get_mut(&id.0).and_then(|informer| informer.lists.remove(&id));
        let mut ids = list.map_or(Vec::new(), |list| list.subscriptions);
        ids.retain(|&one| self.is_filled_by(one, id));
        for &id in &ids {
            self.request_list(id);
            trouble.inspect(|&why| self.step(id, ProgressEvent::ReadFailed(why.clone())));
        }
        ids
    }

    /// A watch event: the object as it now is, or as it was when it was deleted.
    pub fn route_event(
        &mut self,
        id: InformerId,
        object: &Object<'_>,
        is_deleted: bool,
    ) -> Option<Arrival> {
        let informer = self.all.get_mut(&id)?;
        let own = object.resource_version().filter(|_| !informer.is_unordered);
        let version = own.unwrap_or(informer.position.unwrap_or_default() + 1);
        let key = member_key(&object.namespace(), &object.name());
        informer.position = informer.position.map(|_| version);
        informer.lists.values_mut().for_each(|list| list.seen.note_event(&key, version));
        let subscriptions = concerned(informer, &key, object);
        Some(Arrival { informer: id, key, is_deleted, list: None, version, subscriptions })
    }

    /// An item of a LIST. Nothing if the watch has shown a later version.
    pub fn route_item(&mut self, id: ListId, object: &Object<'_>) -> Option<Arrival> {
        let (informer, version) =
            (self.all.get_mut(&id.0)?, object.resource_version().unwrap_or_default());
        let (key, list) =
            (member_key(&object.namespace(), &object.name()), informer.lists.get_mut(&id)?);
        (list.latest, list.heard_at) = (list.latest.max(version), Some(self.now));
        if let (None, Some((_, heard_at))) = (list.position, &mut informer.relisted) {
            *heard_at = Some(self.now);
        }
        (!list.seen.is_superseded(&*key, version)).then_some(())?;
        let mut subscriptions = concerned(informer, &key, object);
        subscriptions.retain(|&subscription| self.is_filled_by(subscription, id));
        let (informer, list) = (id.0, Some(id));
        Some(Arrival { informer, key, is_deleted: false, list, version, subscriptions })
    }

    /// Call for each subscription that wants an object, or holds it and no longer wants it.
    pub fn accept(
        &mut self,
        id: SubscriptionId,
        arrival: &Arrival,
        key: &MemberKey,
        is_wanted: bool,
    ) -> Recency {
        let (subscription, version) = (&mut self.subscriptions[id], arrival.version);
        let Some(list) = arrival.list else { return subscription.compare_event(key, version) };
        if let Some(informer) = self.all.get_mut(&list.0).filter(|_| is_wanted) {
            informer.lists.entry(list).and_modify(|list| list.seen.note_item(&**key, id));
            if informer.position.is_some_and(|position| version > position) {
                subscription.lag_mut().set_ahead(key, Some(version));
            }
        }
        Recency { is_news: true, is_skipped: !is_wanted, has_caught_up: false }
    }
}

fn concerned(informer: &Informer, key: &str, object: &Object<'_>) -> Vec<SubscriptionId> {
    let (namespace, name) = split_key(key);
    let mut all = informer.matcher.candidates(namespace, name, object);
    all.extend(informer.holders_of(key));
    all.sort_unstable();
    all.dedup();
    all
}
