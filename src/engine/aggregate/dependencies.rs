//! The members of a selection whose verdicts rest on related objects, and the reads of those that
//! the aggregate waits for.

use std::{collections::BTreeMap, rc::Rc};

use jiff::Timestamp;

use super::{
    context::{Context, Env, doubt},
    held::Own,
    member_map::MemberMap,
};
use crate::engine::{
    freshness::Doubt,
    informers::Digest,
    keys::{MemberKey, SubscriptionId, split_key},
    related::{Dependency, Dependent, LookUp, RelatedKind, StoreId, Support, Workload},
    sync::SyncState,
};

struct Member {
    own: Own,
    dependency: Dependency,
    /// With the time at which it may change by itself.
    support: Option<Box<(Support, Option<Timestamp>)>>,
    proven: Option<Digest>,
    /// Whether some store has yet to be read, or refused.
    is_provisional: bool,
    stores: Box<[StoreId]>,
    _dependent: Rc<Dependent>,
}

/// A selection's use of one store.
struct Read {
    members: u32,
    /// The number of the last LIST that will not do, while it waits for a later one.
    awaits: Option<u32>,
    /// What a store held before a read of this generation may be old, and is not used.
    has_ended_once: bool,
}

/// How a store stands, unless it has been read and keeps up.
pub struct Unsettled {
    pub kind: RelatedKind,
    pub sync: SyncState,
    pub is_known: bool,
    pub is_awaited: bool,
    pub is_ahead_of_watch: bool,
}

#[derive(Default)]
pub struct Dependencies {
    members: MemberMap<Member>,
    reads: BTreeMap<StoreId, Read>,
    /// The stores that may be unsettled, in order, so that a roll-up need not visit them all.
    unsettled: Vec<StoreId>,
}

impl Dependencies {
    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    pub fn get(&self, key: &str) -> Option<(&Own, Option<Support>)> {
        let member = self.members.get(key)?;
        Some((&member.own, member.support.as_deref().map(|(support, _)| support.clone())))
    }

    pub fn is_provisional(&self, key: &str) -> bool {
        self.members.get(key).is_some_and(|member| member.is_provisional)
    }

    /// When a member's support may change even if no object does.
    pub fn holds_until(&self, key: &str) -> Option<Timestamp> {
        self.members.get(key)?.support.as_ref()?.1
    }

    pub fn workload(&self, key: &str) -> Option<&Rc<Workload>> {
        if let Dependency::Pods(workload) = &self.members.get(key)?.dependency {
            Some(workload)
        } else {
            None
        }
    }

    pub fn stores(&self) -> impl Iterator<Item = StoreId> {
        self.reads.keys().copied()
    }

    fn unsettle(&mut self, id: StoreId) {
        if let Err(at) = self.unsettled.binary_search(&id) {
            self.unsettled.insert(at, id);
        }
    }

    /// Replaces what a member rests on, and looks that up. Tells whether other stores are needed now.
    pub fn set(
        &mut self,
        (selection, key): (SubscriptionId, &MemberKey),
        new: Option<(Own, Dependency)>,
        cx: &mut Context<'_>,
    ) -> bool {
        let (old, known) = (self.members.remove(key), self.reads.len());
        let (mut proven, old_stores) = old.map(|old| (old.proven, old.stores)).unwrap_or_default();
        if let Some((own, dependency)) = new {
            let (namespace, name) = split_key(key);
            let index_of = |kind| {
                let store = cx.env.related.store(kind, namespace)?;
                store
                    .index()
                    .filter(|_| self.reads.get(&store.id()).is_some_and(|read| read.has_ended_once))
            };
            let mut look_up = LookUp::new(namespace, &index_of, cx.now);
            let support = dependency.check(name, &mut proven, &mut look_up);
            let (asked, until) = look_up.end();
            let support = support.map(|support| (support, until).into());

            let dependent = Rc::new(Dependent { selection, key: key.clone(), is_gating: true });
            let Env { related, informers, .. } = &mut *cx.env;
            let subscribe = |(kind, subject)| {
                related.subscribe(&dependent, (kind, namespace, subject), informers)
            };
            let mut stores = Vec::from_iter(asked.into_iter().map(subscribe));
            stores.dedup();
            for &id in &stores {
                let new = || Read {
                    members: 0,
                    awaits: Some(related.request_list(id, informers)),
                    has_ended_once: false,
                };
                let read = self.reads.entry(id).or_insert_with(new);
                read.members += 1;
                if read.members == 1 {
                    self.unsettle(id);
                }
            }
            let is_unread = |id: &StoreId| {
                let store = describe(*id, &self.reads[id], cx.env);
                store.is_some_and(|store| !store.is_known && !is_waived(&store))
            };
            let (is_provisional, stores) = (stores.iter().any(is_unread), stores[..].into());
            let member = Member {
                own,
                dependency,
                support,
                proven,
                is_provisional,
                stores,
                _dependent: dependent,
            };
            self.members.insert(key.clone(), member);
        }
        let widest = self.reads.len();
        if widest > known {
            doubt(cx, Doubt::EntryWidened);
        }
        for id in old_stores {
            self.reads.entry(id).and_modify(|read| read.members -= 1);
            if self.reads.get(&id).is_some_and(|read| read.members == 0) {
                // What was never read may have held a dip.
                if self.reads.remove(&id).is_some_and(|read| !read.has_ended_once) {
                    doubt(cx, Doubt::VersionSkipped);
                }
                self.unsettled.retain(|other| *other != id);
            }
        }
        widest > known || self.reads.len() < widest
    }

    /// What a member rests on, to be looked up again.
    pub fn copy(&self, key: &str) -> Option<(Own, Dependency)> {
        self.members.get(key).map(|member| (member.own.clone(), member.dependency.clone()))
    }

    /// Asks for a consistent read of every store.
    pub fn request_lists(&mut self, cx: &mut Context<'_>) {
        for (&id, read) in &mut self.reads {
            read.awaits = Some(cx.env.related.request_list(id, &mut cx.env.informers));
        }
        self.unsettled = self.stores().collect();
    }

    /// Takes in that something about a store has changed.
    pub fn hear(&mut self, id: StoreId, cx: &mut Context<'_>) {
        let Some(read) = self.reads.get_mut(&id) else { return };
        if read.awaits.take_if(|last| cx.env.related[id].is_listed_after(*last)).is_some()
            && !std::mem::replace(&mut read.has_ended_once, true)
        {
            doubt(cx, Doubt::FirstList);
            doubt(cx, Doubt::VersionSkipped);
        }
        self.unsettle(id);
    }

    /// Leaves out the stores that may not be read, if verdicts can do without them.
    pub fn unsettled<'a>(&'a self, env: &'a Env) -> impl Iterator<Item = Unsettled> + 'a {
        self.all_unsettled(env).filter(|store| !is_waived(store))
    }

    /// The stores that its verdicts do without.
    pub fn waived<'a>(&'a self, env: &'a Env) -> impl Iterator<Item = Unsettled> + 'a {
        self.all_unsettled(env).filter(is_waived)
    }

    fn all_unsettled<'a>(&'a self, env: &'a Env) -> impl Iterator<Item = Unsettled> + 'a {
        self.unsettled.iter().filter_map(|&id| describe(id, self.reads.get(&id)?, env))
    }

    pub fn tidy(&mut self, env: &Env) {
        self.unsettled.retain(|id| describe(*id, &self.reads[id], env).is_some());
    }
}

fn is_waived(store: &Unsettled) -> bool {
    store.kind.is_optional() && store.sync.is_denied()
}

fn describe(id: StoreId, read: &Read, env: &Env) -> Option<Unsettled> {
    let (store, is_awaited) = (&env.related[id], read.awaits.is_some());
    let (sync, is_ahead_of_watch) = (
        store.sync(&env.informers, is_awaited, env.settings.blind_grace),
        env.informers[id].lag().has_ahead(),
    );
    let is_known = read.has_ended_once && store.index().is_some();
    let kind = store.kind();
    let is_unsettled = sync != SyncState::Synced || is_awaited || is_ahead_of_watch;
    is_unsettled.then_some(Unsettled { kind, sync, is_known, is_awaited, is_ahead_of_watch })
}
