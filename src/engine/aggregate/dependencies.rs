//! The members of a selection whose verdicts rest on related objects, and the reads of those that
//! the aggregate waits for.

use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use jiff::SignedDuration;

use super::{
    context::{Context, Env, doubt},
    held::Own,
};
use crate::engine::{
    freshness::Doubt,
    keys::{MemberKey, SubscriptionId, split_key},
    related::{Dependency, Dependent, RelatedKind, StoreId, Support},
    sync::SyncState,
};

struct Member {
    own: Own,
    dependency: Dependency,
    support: Option<Support>,
    stores: Vec<StoreId>,
    _dependent: Rc<Dependent>,
}

/// A selection's use of one store.
struct Read {
    members: usize,
    /// The number of the last LIST that will not do, while it waits for a later one.
    awaits: Option<u64>,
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
    members: BTreeMap<MemberKey, Member>,
    reads: BTreeMap<StoreId, Read>,
    /// The stores that may be unsettled, so that a roll-up need not visit them all.
    unsettled: BTreeSet<StoreId>,
}

impl Dependencies {
    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    pub fn get(&self, key: &str) -> Option<(&Own, Option<Support>)> {
        self.members.get(key).map(|member| (&member.own, member.support))
    }

    pub fn stores(&self) -> impl Iterator<Item = StoreId> {
        self.reads.keys().copied()
    }

    /// Replaces what a member rests on, and looks that up. Tells whether other stores are needed now.
    pub fn set(
        &mut self,
        (selection, key): (SubscriptionId, &MemberKey),
        new: Option<(Own, Dependency)>,
        cx: &mut Context<'_>,
    ) -> bool {
        let (old, known) = (self.members.remove(key), self.reads.len());
        if let Some((own, dependency)) = new {
            let dependent = Rc::new(Dependent { selection, key: key.clone(), is_gating: true });
            let (Env { related, informers, .. }, mut stores) =
                (&mut *cx.env, Vec::with_capacity(1));
            let support = dependency.check(split_key(key), |kind, namespace, name| {
                let (who, what) = ((&dependent, SignedDuration::ZERO), (kind, namespace, name));
                let id = related.subscribe(who, what, informers);
                let read = self.reads.entry(id).or_insert_with(|| {
                    self.unsettled.insert(id);
                    let awaits = Some(related.request_list(id, informers));
                    Read { members: 0, awaits, has_ended_once: false }
                });
                read.members += 1;
                stores.push(id);
                read.has_ended_once && related[id].has_name(name)
            });
            let member = Member { own, dependency, support, stores, _dependent: dependent };
            self.members.insert(key.clone(), member);
        }
        let widest = self.reads.len();
        if widest > known {
            doubt(cx, Doubt::EntryWidened);
        }
        for id in old.into_iter().flat_map(|old| old.stores) {
            self.reads.entry(id).and_modify(|read| read.members -= 1);
            if self.reads.get(&id).is_some_and(|read| read.members == 0) {
                self.reads.remove(&id);
                self.unsettled.remove(&id);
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
            self.unsettled.insert(id);
        }
    }

    /// Takes in that something about a store has changed.
    pub fn hear(&mut self, id: StoreId, cx: &mut Context<'_>) {
        let Some(read) = self.reads.get_mut(&id) else { return };
        self.unsettled.insert(id);
        if read.awaits.take_if(|last| cx.env.related[id].is_listed_after(*last)).is_some()
            && !std::mem::replace(&mut read.has_ended_once, true)
        {
            doubt(cx, Doubt::FirstList);
            doubt(cx, Doubt::VersionSkipped);
        }
    }

    /// Leaves out the stores that may not be read, if verdicts can do without them.
    pub fn unsettled<'a>(&'a self, env: &'a Env) -> impl Iterator<Item = Unsettled> + 'a {
        let all = self.unsettled.iter().filter_map(|&id| describe(id, self.reads.get(&id)?, env));
        all.filter(|store| !(store.kind.is_optional() && store.sync.is_denied()))
    }

    pub fn tidy(&mut self, env: &Env) {
        self.unsettled.retain(|id| describe(*id, &self.reads[id], env).is_some());
    }
}

fn describe(id: StoreId, read: &Read, env: &Env) -> Option<Unsettled> {
    let (store, is_awaited) = (&env.related[id], read.awaits.is_some());
    let (sync, is_ahead_of_watch) =
        (store.sync(&env.informers, is_awaited), env.informers[id].lag().has_ahead());
    let is_known = read.has_ended_once && store.index().is_some();
    let kind = store.kind();
    let is_unsettled = sync != SyncState::Synced || is_awaited || is_ahead_of_watch;
    is_unsettled.then_some(Unsettled { kind, sync, is_known, is_awaited, is_ahead_of_watch })
}
