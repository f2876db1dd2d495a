//! Selections as they are made, filed with their sources, changed and dropped.

use std::{collections::BTreeMap, rc::Rc};

use jiff::Timestamp;

use super::{
    keys::{MemberKey, SelectionId, SourceId, split_key},
    lag::Lag,
    members::Members,
    progress::{Progress, ProgressEvent},
    role::Role,
    selection::{Placement, Selection, Wanted},
    source::{SeedGroup, Source},
    state::Index,
};
use crate::{
    health::Type,
    plan::{AggregateKey, Entry},
};

impl Index {
    /// Makes an empty selection, which is not filed yet.
    pub(super) fn select(
        &mut self,
        owner: &AggregateKey,
        entry: &Rc<Entry>,
        (role, type_): (Role, Type),
        wanted: Wanted,
        now: Timestamp,
    ) -> SelectionId {
        let rules = self.rules_for(owner, entry, role, &type_);
        let scope = self.scope_for(owner, entry, (role, &type_), (&wanted, &rules));
        let source = self.source_for(scope, wanted.is_of_many(), now);
        let quota = self.quota_of(owner);
        // Most selections of a kind want and judge alike.
        let last = self.sources[&source].selections.last().map(|&id| &self.selections[id]);
        let rules = share(rules, last.map(|last| &last.rules));
        let wanted = share(wanted, last.map(|last| &last.wanted));
        let id = self.selections.insert(Selection {
            owner: owner.clone(),
            entry: entry.clone(),
            source,
            role,
            rules,
            placement: Placement::Unfiled,
            progress: Progress::new(now),
            members: Members::new(
                Selection::follows_namespaces(entry, role, &wanted),
                quota.meter_for(role),
            ),
            wanted,
            facts: None,
            leads: None,
            quota,
            floor: None,
            lag: Lag::default(),
            rechecks: Default::default(),
            presumes_current: self.aggregates.get(owner).is_some_and(|a| a.presumes_current),
        });
        self.change_source(source, |source| _ = source.selections.insert(id));
        id
    }

    /// Takes what a selection is to want from now on, unless that needs another watch.
    pub(super) fn take_need<K: Ord>(
        &self,
        id: SelectionId,
        needs: &mut BTreeMap<K, Wanted>,
        part: &K,
    ) -> Option<Wanted> {
        let Selection { owner, entry, source, role, rules, .. } = &self.selections[id];
        let held = &self.sources[source].key;
        let needed = self.scope_for(owner, entry, (*role, &held.type_), (needs.get(part)?, rules));
        // A watch is never narrowed: the need for a wide one may have been read through it.
        held.covers(&needed).then(|| needs.remove(part))?
    }

    pub(super) fn deselect(&mut self, id: SelectionId, now: Timestamp) {
        self.unplace(id, now);
        let source = self.selections.remove(id).source;
        self.change_source(source, |source| _ = source.selections.remove(&id));
    }

    /// Changes what holds a source, and drops it if nothing does any more.
    pub(super) fn change_source(&mut self, id: SourceId, change: impl FnOnce(&mut Source)) {
        let Some(source) = self.sources.get_mut(&id) else { return };
        change(source);
        if source.selections.is_empty() && source.keepers == 0 && source.shared.is_none() {
            self.source_ids.remove(&source.key);
            self.sources.remove(&id);
            self.have_sources_changed = true;
        }
    }

    /// Files an empty selection with its source, if the type's shape is known and allows it.
    pub(super) fn place(&mut self, id: SelectionId, now: Timestamp) {
        let owner = &self.selections[id].owner;
        self.dirty.insert(owner.clone());
        if self.aggregates.get(owner).is_some_and(|owner| owner.overload.is_none()) && self.file(id)
        {
            self.selections[id].progress = Progress::new(now);
            self.expect_members(id);
            self.want_seed(id, now);
        }
    }

    /// Takes a selection and its members out of its source's tables.
    pub(super) fn unplace(&mut self, id: SelectionId, now: Timestamp) {
        self.unfile(id);
        if self.selections[id].facts.take().is_some() {
            self.mark_stale(id);
        }
        if self.selections[id].leads.take().is_some() || self.selections[id].role == Role::Cause {
            self.mark_causes_stale(id);
        }
        let selection = &mut self.selections[id];
        let Some(source) = self.sources.get_mut(&selection.source) else { return };
        for key in selection.members.take_all(selection.quota.meter_for(selection.role)).keys() {
            source.release(key, id);
        }
        (selection.progress, selection.floor) = (Progress::new(now), None);
        selection.lag = Lag::default();
        selection.rechecks.clear();
    }

    /// Changes what a selection wants, and keeps the members that it still does. Tells whether it
    /// has lost any, and whether it must be read again.
    pub(super) fn rewant(
        &mut self,
        id: SelectionId,
        wanted: Wanted,
        now: Timestamp,
    ) -> (bool, bool) {
        let selection = &mut self.selections[id];
        let old = std::mem::replace(&mut selection.wanted, wanted.into());
        let is_wider = match (&*old, &*selection.wanted) {
            (Wanted::Listed(old), Wanted::Listed(new)) => {
                new.iter().any(|(key, how)| old.get(key) != Some(how))
            }
            (Wanted::Within(old), Wanted::Within(new)) => !new.is_subset(old),
            (old @ Wanted::Owned(_), Wanted::Owned(new)) => new
                .iter()
                .any(|(namespace, uids)| uids.iter().any(|uid| !old.has_owner(namespace, uid))),
            _ => true,
        };
        let is_unjudged =
            |key: &&MemberKey| selection.listing(key).is_some_and(|how| !how.is_judged);
        let unjudged = Vec::from_iter(selection.members.keys().filter(is_unjudged).cloned());
        let lost = selection.members.keys().filter(|key| !selection.wanted.admits(key));
        let lost = Vec::from_iter(lost.cloned());
        selection.lag.retain_ahead(|key| selection.wanted.admits(key));
        if is_wider && selection.namespace().is_some() {
            selection.progress.step(ProgressEvent::Widened, now);
            self.unfile(id);
            self.file(id);
            self.expect_members(id);
            self.want_seed(id, now);
        }
        unjudged.iter().for_each(|key| self.put_verdict(id, key, None, now));
        lost.iter().for_each(|key| self.drop_member(id, key, now));
        (!lost.is_empty(), is_wider)
    }

    /// Tells whether the type's shape is known.
    pub(super) fn file(&mut self, id: SelectionId) -> bool {
        let selection = &mut self.selections[id];
        let Some(source) = self.sources.get_mut(&selection.source) else { return false };
        let Some(shape) = source.shape else { return false };
        selection.placement = match selection.scope(&source.key.type_, shape.namespaced) {
            Ok(namespace) => Placement::Filed {
                anchor: source.matcher.insert(id, namespace, selection.filter()),
                namespace: match &selection.owner.namespace {
                    own if **own == *namespace => own.clone(),
                    _ => namespace.into(),
                },
            },
            Err(refusal) => Placement::Refused(Box::new(refusal)),
        };
        true
    }

    pub(super) fn unfile(&mut self, id: SelectionId) {
        let selection = &mut self.selections[id];
        let placement = std::mem::replace(&mut selection.placement, Placement::Unfiled);
        let (Placement::Filed { namespace, anchor }, Some(source)) =
            (placement, self.sources.get_mut(&selection.source))
        else {
            return;
        };
        source.matcher.remove(id, anchor);
        let group = SeedGroup { tenant: selection.owner.tenant().clone(), namespace };
        let waiting = source.wanted.entry(group.clone()).or_default();
        waiting.remove(&id);
        if waiting.is_empty() {
            source.wanted.remove(&group);
        }
    }

    /// Makes room for what is listed or remembered, so that a LIST shows which of it is absent.
    fn expect_members(&mut self, id: SelectionId) {
        let mut expected = match &*self.selections[id].wanted {
            Wanted::Listed(listed) => Vec::from_iter(listed.keys().cloned()),
            _ => self.traced_keys(id),
        };
        expected.retain(|key| self.selections[id].looks_in(split_key(key).0));
        let lives = expected
            .iter()
            .filter_map(|key| Some((key, self.trace_of(id, key)?.job.as_ref()?.life)));
        let lives = Vec::from_iter(lives);
        let selection = &mut self.selections[id];
        lives.into_iter().for_each(|(key, life)| selection.facts_mut().note_creation(key, life));
        let Some(source) = self.sources.get_mut(&selection.source) else { return };
        for key in expected.into_iter().filter(|key| selection.members.expect(key)) {
            source.hold(&key, id);
        }
    }
}

fn share<T: PartialEq>(value: T, other: Option<&Rc<T>>) -> Rc<T> {
    other.filter(|other| ***other == value).cloned().unwrap_or_else(|| value.into())
}
