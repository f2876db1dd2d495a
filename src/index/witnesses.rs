//! Keeps the verdicts that rest on witnesses in step with them.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;

use super::{
    facts::replace,
    keys::{MemberKey, SelectionId, split_key},
    parts::Parts,
    role::Role,
    selection::Wanted,
    state::Index,
};
use crate::{
    health::{Attests, Reliance, Type, Verdict, Witness},
    plan::AggregateKey,
};

impl Index {
    fn witness(&self, parts: &Parts, witness: Witness) -> Option<SelectionId> {
        // They are sorted by role, so they come last.
        let is_witness = |id: &&SelectionId| self.selections[**id].role.is_witness();
        let mut witnesses = parts.ids.iter().rev().take_while(is_witness);
        witnesses.find(|&&id| self.selections[id].role == Role::Witness(witness)).copied()
    }

    fn hearing<'a>(&'a self, parts: &'a Parts) -> impl Attests + Copy + 'a {
        move |witness, namespace: &str, name: &str| {
            let facts =
                self.witness(parts, witness).and_then(|id| self.selections[id].facts.as_ref());
            facts.is_some_and(|facts| facts.attests(namespace, name))
        }
    }

    /// The selections that an entry's members need heard.
    pub(super) fn witnesses_for(
        &self,
        parts: &Parts,
    ) -> impl Iterator<Item = ((Role, Type), Wanted)> + use<> {
        let mut needed: BTreeMap<Witness, BTreeSet<Box<str>>> = BTreeMap::new();
        for facts in parts.ids.iter().filter_map(|&id| self.selections[id].facts.as_ref()) {
            for (key, (reliance, _)) in &facts.reliances {
                for (witness, namespace) in
                    reliance.witnesses(split_key(key).0, self.hearing(parts))
                {
                    needed.entry(witness).or_default().insert(namespace.into());
                }
            }
        }
        needed.into_iter().map(|(witness, namespaces)| {
            ((Role::Witness(witness), witness.type_()), Wanted::Within(namespaces))
        })
    }

    /// Whether some of a selection's verdicts rest on a witness that has not been heard yet.
    pub(super) fn awaits_witness(&self, parts: &Parts, id: SelectionId) -> bool {
        let is_unheard = |witness| {
            let id = self.witness(parts, witness);
            id.is_some_and(|id| !self.selections[id].progress.is_complete() && !self.is_waived(id))
        };
        let reliance = self.selections[id].facts.as_ref().and_then(|f| f.reliances.values().next());
        reliance
            .is_some_and(|(reliance, _)| reliance.all_witnesses().iter().copied().any(is_unheard))
    }

    pub(super) fn rests_on(&self, id: SelectionId, other: SelectionId) -> bool {
        let reliance = self.selections[id].facts.as_ref().and_then(|f| f.reliances.values().next());
        let is_other = |witness: &Witness| self.selections[other].role == Role::Witness(*witness);
        reliance.is_some_and(|(reliance, _)| reliance.all_witnesses().iter().any(is_other))
    }

    /// Notes what a member's own verdict rests on, if anything.
    pub(super) fn set_reliance(
        &mut self,
        id: SelectionId,
        key: &MemberKey,
        new: Option<(Reliance, Verdict)>,
    ) {
        let selection = &mut self.selections[id];
        if selection.facts.is_some() || new.is_some() {
            let reliance = new.as_ref().map(|(reliance, _)| reliance.clone());
            let old = replace(&mut selection.facts_mut().reliances, key, new);
            if old.map(|(reliance, _)| reliance) != reliance {
                self.mark_stale(id);
            }
        }
    }

    /// A member's verdict in the light of the witnesses, if it rests on any.
    pub(super) fn settled(&self, id: SelectionId, key: &str) -> Option<Verdict> {
        let (reliance, own) = self.selections[id].facts.as_ref()?.reliances.get(key)?;
        Some(reliance.settle(own.clone(), split_key(key), self.hearing(self.parts_of(id)?)))
    }

    /// Replaces a witness's testimony, and the verdicts that rest on it.
    pub(super) fn set_testimony(
        &mut self,
        id: SelectionId,
        key: &MemberKey,
        names: &[String],
        now: Timestamp,
    ) {
        let selection = &mut self.selections[id];
        let concerned = selection.facts_mut().set_testimony(key, names);
        if selection.role == Role::Witness(Witness::StorageClass) && !concerned.is_empty() {
            // Any claim may be of this class, and Pods may have to be heard.
            return self.mark_stale(id);
        }
        let parts = self.parts_of(id).filter(|_| !concerned.is_empty());
        for id in self.relying(parts) {
            concerned.iter().for_each(|key| self.settle(id, key, now));
        }
    }

    pub(super) fn settle_all(&mut self, key: &AggregateKey, position: usize, now: Timestamp) {
        for id in self.relying(self.aggregates.get(key).map(|found| &found.entries[position])) {
            let keys = self.selections[id].facts.iter().flat_map(|facts| facts.reliances.keys());
            Vec::from_iter(keys.cloned()).iter().for_each(|key| self.settle(id, key, now));
        }
    }

    fn relying(&self, parts: Option<&Parts>) -> Vec<SelectionId> {
        let relies = |id: &SelectionId| {
            self.selections[*id].facts.as_ref().is_some_and(|f| !f.reliances.is_empty())
        };
        parts.into_iter().flat_map(|parts| parts.ids.iter().copied()).filter(relies).collect()
    }

    fn settle(&mut self, id: SelectionId, key: &MemberKey, now: Timestamp) {
        if let Some(verdict) = self.settled(id, key) {
            self.put_verdict(id, key, Some(verdict), now);
        }
    }
}
