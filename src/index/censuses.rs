//! The watches on workloads' dependents, which are open only while some member needs them.

use std::{
    collections::HashMap,
    rc::{Rc, Weak},
};

use jiff::{SignedDuration, Timestamp};

use super::{
    keys::{SourceId, split_key},
    source::{Source, SourceKey},
    state::Index,
    subscribers::{Shared, Subscriber},
    sync::SyncState,
};
use crate::{
    dependents::{Census, Dependent, OwnerKey},
    object::Object,
    time::after,
};

/// With this many namespaces watched one by one, one watch of the whole cluster serves the rest.
const NAMESPACES: usize = 64;
/// A watch stays open at least this long after its last use, so that a rollout's dips share a LIST.
const LINGER: SignedDuration = SignedDuration::from_secs(10);

/// What can be learnt of one kind in one namespace.
pub(super) enum Access<'a> {
    /// Nobody has asked yet.
    Closed,
    Live(&'a Census),
    /// It is being listed or has lost its watch, and has until `deadline` to catch up.
    Behind {
        census: Option<&'a Census>,
        since: Timestamp,
        deadline: Timestamp,
    },
    /// What the operator cannot do.
    Unreadable(&'static str),
}

impl<'a> Access<'a> {
    pub fn census(&self) -> Option<&'a Census> {
        match *self {
            Self::Live(census) => Some(census),
            Self::Behind { census, .. } => census,
            _ => None,
        }
    }
}

/// What the operator cannot do with a kind in this state.
pub(super) fn inability(sync: &SyncState) -> &'static str {
    if matches!(sync, SyncState::Forbidden(_)) { "may not list and watch" } else { "cannot watch" }
}

fn key_of(kind: Dependent, namespace: Option<&str>) -> SourceKey {
    let namespace = namespace.map(Rc::from);
    SourceKey { dependent: Some(kind), namespace, ..SourceKey::whole(&kind.type_()) }
}

impl Index {
    fn census_source(&self, kind: Dependent, namespace: &str) -> Option<SourceId> {
        [Some(namespace), None]
            .into_iter()
            .find_map(|scope| self.source_ids.get(&key_of(kind, scope)).copied())
    }

    pub(super) fn access(&self, kind: Dependent, namespace: &str, now: Timestamp) -> Access<'_> {
        let source = self.census_source(kind, namespace).map(|id| &self.sources[&id]);
        let Some((sync, shared)) = source.and_then(|s| Some((&s.sync, s.shared.as_deref()?)))
        else {
            return Access::Closed;
        };
        let census = shared.is_listed.then_some(&shared.census);
        match (sync, census) {
            _ if shared.census.has_overflowed(namespace) => {
                Access::Unreadable("cannot hold so many")
            }
            (SyncState::Synced, Some(census)) => Access::Live(census),
            (SyncState::Syncing { since }, _) | (SyncState::Stale { since, .. }, Some(_))
                if after(since.0, self.limits.patience) > now =>
            {
                Access::Behind {
                    census,
                    since: since.0,
                    deadline: after(since.0, self.limits.patience),
                }
            }
            _ => Access::Unreadable(inability(sync)),
        }
    }

    /// Opens the watch if need be, and keeps it open for `linger` after the subscriber has gone.
    pub(super) fn subscribe(
        &mut self,
        subscriber: &Rc<Subscriber>,
        (kind, owner): (Dependent, OwnerKey),
        linger: SignedDuration,
        now: Timestamp,
    ) {
        let namespace = split_key(&owner).0;
        let id =
            self.census_source(kind, namespace).unwrap_or_else(|| self.open(kind, namespace, now));
        let Some(shared) = self.shared_mut(id) else { return };
        (shared.linger, shared.last_used) = (shared.linger.max(linger), now);
        let subscribers = shared.subscribers.entry(owner).or_default();
        subscribers.retain(|other| other.strong_count() > 0);
        subscribers.push(Rc::downgrade(subscriber));
    }

    fn open(&mut self, kind: Dependent, namespace: &str, now: Timestamp) -> SourceId {
        let open = self.source_ids.keys().filter(|key| key.dependent == Some(kind)).count();
        let key = key_of(kind, (self.per_namespace || open < NAMESPACES).then_some(namespace));
        if key.namespace.is_none() {
            self.close_unlisted_censuses(kind, now);
        }
        let shared = Shared {
            census: Census::new(kind),
            subscribers: HashMap::new(),
            is_listed: false,
            linger: LINGER,
            last_used: now,
        };
        self.open_source(Source { shared: Some(shared.into()), ..Source::new(key, now) })
    }

    /// Leaves their members to the watch of the whole cluster, which is the rule after a restart.
    fn close_unlisted_censuses(&mut self, kind: Dependent, now: Timestamp) {
        let is_unlisted = |source: &Source| {
            source.key.dependent == Some(kind) && source.shape.is_none() && source.sync.is_syncing()
        };
        let unlisted = self.sources().filter(|(_, source)| is_unlisted(source));
        for id in Vec::from_iter(unlisted.map(|(id, _)| id)) {
            self.tell_subscribers(id, now);
            self.change_source(id, |source| source.shared = None);
        }
    }

    /// Closes the watches on dependents that nobody has needed for a while.
    pub(super) fn close_idle_censuses(&mut self, now: Timestamp) {
        let mut idle = Vec::new();
        for (id, shared) in
            self.sources.iter_mut().filter_map(|(id, s)| Some((*id, s.shared.as_mut()?)))
        {
            shared.subscribers.retain(|_, all| all.iter().any(|one| one.strong_count() > 0));
            if !shared.subscribers.is_empty() {
                shared.last_used = now;
            } else if after(shared.last_used, shared.linger) <= now {
                idle.push(id);
            }
        }
        idle.into_iter().for_each(|id| self.change_source(id, |source| source.shared = None));
    }

    fn shared_mut(&mut self, id: SourceId) -> Option<&mut Shared> {
        self.sources.get_mut(&id)?.shared.as_deref_mut()
    }

    /// Takes in an object, if its source is one of dependents.
    pub(super) fn count_dependent(
        &mut self,
        id: SourceId,
        object: &Object<'_>,
        is_deleted: bool,
        now: Timestamp,
    ) {
        let Some(shared) = self.shared_mut(id) else { return };
        let owners = shared.census.observe(object, is_deleted, now);
        let concerned = owners
            .iter()
            .filter(|_| shared.is_listed)
            .filter_map(|owner| shared.subscribers.get(owner));
        let concerned = Vec::from_iter(concerned.flatten().filter_map(Weak::upgrade));
        concerned.iter().for_each(|subscriber| self.reopen_lead(subscriber, now));
    }

    pub(super) fn begin_census(&mut self, id: SourceId) {
        self.shared_mut(id).into_iter().for_each(|shared| shared.census.begin_list());
    }

    pub(super) fn end_census(&mut self, id: SourceId, now: Timestamp) {
        let Some(shared) = self.shared_mut(id) else { return };
        shared.census.end_list();
        shared.is_listed = true;
        self.tell_subscribers(id, now);
    }

    pub(super) fn tell_subscribers(&mut self, id: SourceId, now: Timestamp) {
        let all = self.shared_mut(id).into_iter().flat_map(|shared| shared.subscribers.values());
        let all = Vec::from_iter(all.flatten().filter_map(Weak::upgrade));
        all.iter().for_each(|subscriber| self.reopen_lead(subscriber, now));
    }
}
