//! Routes one object, from a watch or a LIST, to the selections that want or hold it.

use jiff::Timestamp;

use super::{
    departures::Loss,
    keys::{LoadId, MemberKey, SelectionId, SourceId, member_key, split_key},
    selection::Selection,
    state::Index,
};
use crate::object::Object;

/// The selections that hold an object and now wait for its verdict.
pub struct Route {
    pub source: SourceId,
    pub key: MemberKey,
    pub selections: Vec<SelectionId>,
}

impl Index {
    /// A watch event: the object as it now is, or as it was when `deleted`.
    #[must_use]
    pub fn route_event(
        &mut self,
        id: SourceId,
        object: &Object<'_>,
        deleted: bool,
        now: Timestamp,
    ) -> Option<Route> {
        self.count_dependent(id, object, deleted, now);
        let source = self.sources.get_mut(&id)?;
        let key = member_key(&object.namespace(), &object.name());
        let version = object.resource_version().unwrap_or(u64::MAX);
        source.position = source.position.map(|_| version);
        for load in source.loads.values_mut() {
            load.touched.insert(key.as_str().into(), version);
        }
        let mut leaving = Vec::from_iter(source.holders_of(&key));
        let mut wanting =
            if deleted { Vec::new() } else { self.wanting(id, &key, object, |_| true) };
        leaving.retain(|holder| wanting.binary_search(holder).is_err());
        if leaving.is_empty() && wanting.is_empty() {
            return None;
        }
        let key = self.shared_key(id, &key);
        for holder in leaving {
            if self.is_news(holder, &key, version, now) {
                self.hear_of_loss(
                    holder,
                    &key,
                    if deleted { Loss::Deleted } else { Loss::Unmatched },
                    now,
                );
            }
        }
        wanting.retain(|&selection| self.is_news(selection, &key, version, now));
        wanting.iter().for_each(|&selection| self.await_verdict(selection, &key, false, now));
        Some(Route { source: id, key, selections: wanting })
    }

    /// An item of a LIST.
    #[must_use]
    pub fn route_item(&mut self, id: LoadId, object: &Object<'_>, now: Timestamp) -> Option<Route> {
        self.count_dependent(id.0, object, false, now);
        let source = self.sources.get_mut(&id.0)?;
        let key = member_key(&object.namespace(), &object.name());
        let version = object.resource_version().unwrap_or_default();
        let load = source.loads.get_mut(&id)?;
        load.latest = load.latest.max(version);
        if load.is_superseded(&key, version) {
            return None;
        }
        let is_ahead = source.position.is_some_and(|position| version > position);
        let is_loading = |selection: &Selection| selection.progress.load() == Some(id);
        let wanting = self.wanting(id.0, &key, object, is_loading);
        let holders = self.sources.get(&id.0)?.holders_of(&key);
        let leaving = Vec::from_iter(holders.filter(|&holder| {
            is_loading(&self.selections[holder]) && wanting.binary_search(&holder).is_err()
        }));
        if wanting.is_empty() && leaving.is_empty() {
            return None;
        }
        let key = self.shared_key(id.0, &key);
        for holder in leaving {
            self.skip_version(holder, now);
            self.lose_member(holder, &key, Loss::Unmatched, now);
        }
        for &selection in &wanting {
            if is_ahead {
                self.selections[selection].lag.set_ahead(&key, Some(version));
            }
            self.await_verdict(selection, &key, true, now);
        }
        Some(Route { source: id.0, key, selections: wanting })
    }

    /// Whether an event is later than what a LIST has shown a selection.
    fn is_news(&mut self, id: SelectionId, key: &MemberKey, version: u64, now: Timestamp) -> bool {
        let selection = &mut self.selections[id];
        let listed = selection.lag.ahead(key);
        if listed.is_some_and(|listed| listed <= version) {
            selection.lag.set_ahead(key, None);
            if !selection.lag.has_ahead() {
                self.dirty.insert(selection.owner.clone());
            }
        }
        let is_news = Some(version) > selection.floor && Some(version) > listed;
        if !is_news && Some(version) != listed {
            self.skip_version(id, now);
        }
        is_news
    }

    fn shared_key(&self, source: SourceId, key: &str) -> MemberKey {
        let holder = self.sources.get(&source).and_then(|source| source.holders_of(key).next());
        let held = holder.and_then(|id| self.selections[id].members.key(key));
        held.cloned().unwrap_or_else(|| key.into())
    }

    /// The eligible selections that match an object, in order.
    fn wanting(
        &self,
        source: SourceId,
        key: &str,
        object: &Object<'_>,
        is_eligible: impl Fn(&Selection) -> bool,
    ) -> Vec<SelectionId> {
        let Some(source) = self.sources.get(&source) else { return Vec::new() };
        let (own_kind, (namespace, name)) = (source.key.type_.aggregate_kind(), split_key(key));
        let mut found = source.matcher.candidates(namespace, name, object);
        found.retain(|&id| {
            let selection = &self.selections[id];
            let owner = &selection.owner;
            let is_self = own_kind == Some(owner.kind)
                && (&*owner.namespace, &*owner.name) == (namespace, name);
            !is_self && is_eligible(selection) && selection.wants(&source.key.type_, key, object)
        });
        found.sort_unstable();
        found
    }
}
