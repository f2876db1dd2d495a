//! The aggregates. Each owns its entries, and each entry its selections: one for each kind that it
//! reads. A selection holds the key and the verdict of each member, never the object.
//!
//! They subscribe to informers and to related objects, and neither of those calls back.

mod branches;
mod causes;
mod changes;
mod clocks;
mod context;
mod departures;
mod dependencies;
mod derive;
mod diagnoses;
mod entry;
mod facts;
mod findings;
mod held;
mod inventories;
mod journal;
mod keeper;
mod member_map;
mod members;
mod memory;
mod query;
mod quota;
mod rechecks;
mod record;
mod releases;
mod runs;
mod scoping;
mod search;
mod seen;
mod selection;
mod selections;
mod state;
mod tombstone;
mod tracks;
mod unseen;
mod view;

use std::{
    collections::{BTreeSet, HashMap},
    rc::Rc,
};

use slab::Slab;

pub use self::{
    branches::Branch,
    context::Env,
    findings::{Gap, Unchecked},
    members::{Selected, Standings, Totals},
    memory::{Memory, Past},
    selection::Selection,
    state::{Aggregate, Spec},
    tracks::{Identity, TrackMap},
    view::{AggregateView, Entries, EntryView, SelectionView},
};
use self::{
    context::Context,
    entry::EntryState,
    quota::{Quota, Total},
};
use super::{
    informers::{Arrival, News},
    keys::{AggregateId, MemberKey, SubscriptionId},
    settings::MemoryLimit,
};
use crate::{api::AggregateKind, object::Object, plan::AggregateKey};

pub struct Aggregates {
    all: Slab<Box<Aggregate>>,
    ids: HashMap<AggregateKey, AggregateId>,
    quotas: HashMap<AggregateKey, Rc<Quota>>,
    total: Total,
    dirty: BTreeSet<AggregateId>,
}

impl Aggregates {
    pub fn new(memory: MemoryLimit) -> Self {
        let (all, ids, quotas, dirty) = Default::default();
        Self { all, ids, quotas, total: Total::new(memory), dirty }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Aggregate> {
        self.all.iter().map(|(_, aggregate)| &**aggregate)
    }

    pub fn get(&self, key: &AggregateKey) -> Option<&Aggregate> {
        Some(&self.all[*self.ids.get(key)?])
    }

    /// The selection that has a subscription, and its aggregate.
    pub fn selection(&self, id: SubscriptionId, env: &Env) -> Option<(&Aggregate, &Selection)> {
        let (aggregate, position) = env.informers.subscriber(id)?.entry()?;
        Some((&self.all[aggregate], self.all[aggregate].selection(position, id)?))
    }

    /// Those whose status may have changed since the last call.
    pub fn take_dirty(&mut self) -> BTreeSet<AggregateKey> {
        std::mem::take(&mut self.dirty).into_iter().map(|id| self.all[id].key().clone()).collect()
    }

    pub fn mark_dirty(&mut self, key: &AggregateKey) {
        self.dirty.extend(self.ids.get(key));
    }

    /// Changes an aggregate, if there is one. Whichever then takes its quota past the limit is refused.
    pub fn change<T>(
        &mut self,
        key: &AggregateKey,
        env: &mut Env,
        change: impl FnOnce(&mut Aggregate, &mut Env) -> T,
    ) -> Option<T> {
        Some(self.change_at(*self.ids.get(key)?, env, change))
    }

    fn change_at<T>(
        &mut self,
        id: AggregateId,
        env: &mut Env,
        change: impl FnOnce(&mut Aggregate, &mut Env) -> T,
    ) -> T {
        let outcome = change(&mut self.all[id], env);
        while self.all[id].quota().used() > env.settings.quota {
            let quota = self.all[id].quota().clone();
            let Some(key) = self.heaviest(|one| Rc::ptr_eq(one.quota(), &quota)) else { break };
            let (holder, fix) = match key.kind {
                AggregateKind::Namespaced => ("this namespace's aggregates hold", "select less"),
                AggregateKind::Cluster => ("it holds", "select less, or split it"),
            };
            let message = format!(
                "{holder} more than {} members, counting each once for every entry that selects it \
                 and every abnormal condition that it has; {fix}",
                env.settings.quota
            );
            self.refuse(&key, message, env);
        }
        while self.total.is_exceeded() {
            let Some(key) = self.heaviest(|_| true) else { break };
            let message = "all aggregates together hold more members than fit in the operator's memory \
                           limit; select less, raise that limit, or add a shard";
            self.refuse(&key, message.into(), env);
        }
        if self.all[id].take_dirty() {
            self.dirty.insert(id);
        }
        outcome
    }

    /// The one that gives way: any on trial, and else the heaviest of the namespace that holds the most.
    fn heaviest(&self, is_among: impl Fn(&Aggregate) -> bool) -> Option<AggregateKey> {
        let ranks = self.iter().filter(|one| is_among(one)).filter_map(|one| {
            let (is_on_trial, weight) = one.weight()?;
            Some((is_on_trial, one.quota().used(), weight, one.key()))
        });
        ranks.max().map(|(.., key)| key.clone())
    }

    fn refuse(&mut self, key: &AggregateKey, message: String, env: &mut Env) {
        self.all[self.ids[key]].refuse(message, env);
        self.mark_dirty(key);
    }

    /// Changes the entry that has a subscription. `change` is also given that selection's place in it.
    fn change_entry<T>(
        &mut self,
        id: SubscriptionId,
        env: &mut Env,
        change: impl FnOnce(&mut EntryState, usize, &mut Context<'_>) -> T,
    ) -> Option<T> {
        let (aggregate, position) = env.informers.subscriber(id)?.entry()?;
        self.change_at(aggregate, env, |aggregate, env| {
            aggregate.change_entry(position, env, |entry, cx| {
                Some(change(entry, entry.position(id)?, cx))
            })
        })
    }

    /// Changes one member of the selection that has a subscription.
    pub fn change_member<T>(
        &mut self,
        (id, key): (SubscriptionId, &MemberKey),
        env: &mut Env,
        change: impl FnOnce(&mut Selection, &mut Context<'_>) -> T,
    ) -> Option<T> {
        self.change_entry(id, env, |entry, at, cx| entry.change_member((at, key), cx, change))
    }

    /// Starts a generation.
    pub fn set(&mut self, key: &AggregateKey, generation: i64, spec: Spec, env: &mut Env) {
        let legacy = self.ids.remove(key).map(|id| self.all.remove(id).close(true, env));
        let (id, account) = (self.all.vacant_key(), self.quotas.entry(quota::account_of(key)));
        let quota = account.or_insert_with(|| self.total.new_quota().into());
        let (identity, legacy) = ((id, key, generation), legacy.unwrap_or_default());
        let aggregate = Aggregate::new(identity, (spec, legacy), quota.clone(), env);
        self.ids.insert(key.clone(), self.all.insert(aggregate.into()));
        self.start(id, env);
    }

    /// Takes in what a stored status remembers of this generation.
    pub fn recall(&mut self, key: &AggregateKey, past: Past<'_>, env: &mut Env) {
        if self.change(key, env, |aggregate, env| aggregate.recall(past, env)) == Some(true) {
            self.start(self.ids[key], env);
        }
    }

    pub fn remove(&mut self, key: &AggregateKey, env: &mut Env) {
        let Some(id) = self.ids.remove(key) else { return };
        self.all.remove(id).close(false, env);
        self.dirty.remove(&id);
        let account = quota::account_of(key);
        if self.quotas.get(&account).is_some_and(|quota| Rc::strong_count(quota) == 1) {
            self.quotas.remove(&account);
        }
    }

    fn start(&mut self, id: AggregateId, env: &mut Env) {
        self.all[id].start(env);
        self.derive(id, false, env);
    }

    fn derive(&mut self, id: AggregateId, is_own_turn: bool, env: &mut Env) {
        let mut has_derived = false;
        // An entry may be stale again at once: a member that it drops can be the reason for a selection.
        while self.change_at(id, env, |aggregate, env| aggregate.derive_next(is_own_turn, env)) {
            has_derived = true;
        }
        self.change_at(id, env, |aggregate, env| aggregate.end_deriving(has_derived, env));
    }

    /// Does what has fallen due for an aggregate: another try after an overload, a read for verdicts
    /// that depend on the time, the selections that follow from what has changed, and causes.
    pub fn catch_up(&mut self, key: &AggregateKey, env: &mut Env) {
        let Some(&id) = self.ids.get(key) else { return };
        if self.all[id].begin_trial(env.now()) {
            self.start(id, env);
        }
        self.change_at(id, env, |aggregate, env| aggregate.recheck(env));
        self.derive(id, true, env);
        self.all[id].end_read(env);
        self.all[id].note_kinds(env);
        self.change_at(id, env, |aggregate, env| aggregate.find_causes(env));
    }

    pub fn hear(&mut self, id: SubscriptionId, news: News<'_>, env: &mut Env) {
        self.change_entry(id, env, |entry, at, cx| entry.hear(at, news, cx));
        if let (News::ListEnded { .. }, Some((aggregate, _))) =
            (news, env.informers.subscriber(id).and_then(|subscriber| subscriber.entry()))
        {
            self.all[aggregate].end_read(env);
        }
    }

    /// Shows an object to the selections that want it or hold it. Gives its key, and those in which it
    /// now waits for a verdict.
    pub fn apply(
        &mut self,
        arrival: &Arrival,
        object: &Object<'_>,
        env: &mut Env,
    ) -> Option<(MemberKey, Vec<SubscriptionId>)> {
        let mut concerned = Vec::new();
        for &id in &arrival.subscriptions {
            let Some((aggregate, selection)) = self.selection(id, env) else { continue };
            let is_wanted = !arrival.is_deleted
                && selection.query().wants(aggregate.key(), &arrival.key, object, env);
            if is_wanted || selection.members().has(&arrival.key) {
                concerned.push((is_wanted, id));
            }
        }
        concerned.first()?;
        // Selections that hold one object share its key.
        let holder = env.informers.get(arrival.informer)?.holders_of(&arrival.key).next();
        let held = holder.and_then(|id| self.selection(id, env)?.1.members().key(&arrival.key));
        let key = held.cloned().unwrap_or_else(|| arrival.key.as_str().into());
        concerned.sort_unstable();
        concerned.retain(|&(is_wanted, id)| {
            self.change_member((id, &key), env, |one, cx| one.apply(arrival, &key, is_wanted, cx))
                == Some(true)
        });
        Some((key, concerned.into_iter().map(|(_, id)| id).collect()))
    }
}
