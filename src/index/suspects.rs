//! Keeps the selections that the searches for causes need.

use std::{collections::BTreeMap, rc::Rc};

use jiff::Timestamp;

use super::{
    branches::Branch,
    keys::{MemberKey, SelectionId, split_key},
    leads::Trail,
    parts::Parts,
    role::Role,
    search::{Link, Needs, Outcome, Search},
    state::Index,
};
use crate::{api::Status, plan::AggregateKey};

impl Index {
    pub(super) fn search_parts(&mut self, key: &AggregateKey, now: Timestamp) -> Option<()> {
        let stale = self.aggregates.get(key)?.entries.iter().filter(|parts| parts.are_causes_stale);
        let stale = Vec::from_iter(stale.map(|parts| parts.entry.position));
        stale.first()?;
        stale.into_iter().for_each(|position| _ = self.search_entry(key, position, now));
        let entries = &self.aggregates.get(key)?.entries;
        if entries
            .iter()
            .any(|parts| parts.entry.needs_catalog() || !self.roots(parts, now).is_empty())
        {
            self.discovery.keep_for(key);
        } else {
            self.discovery.forget(key);
        }
        Some(())
    }

    /// The members that a status would show, whose causes are worth a search by now.
    fn roots<'a>(&'a self, parts: &Parts, now: Timestamp) -> Vec<(SelectionId, &'a str)> {
        let has_leads = |id: &SelectionId| self.selections[*id].leads.is_some();
        let shown = parts.ids.iter().copied().filter(has_leads).flat_map(|id| {
            let members = self.selected(parts, id);
            let named = members
                .all()
                .take(usize::from(self.rulebook.shows_parts && self.selections[id].is_named()));
            let current = named.filter(|(_, verdict)| verdict.status == Status::Current);
            members
                .unhealthy()
                .take(self.audience.shown())
                .chain(current)
                .map(move |(key, _)| (id, key))
        });
        let is_due = |&(id, key): &(SelectionId, &str)| {
            let lead = self.lead(id, key).filter(|lead| {
                self.rulebook.shows_parts || matches!(lead.trail, Trail::Parts { .. })
            });
            lead.is_some_and(|lead| self.worth_watching_at(id, lead) <= now)
        };
        shown.filter(is_due).collect()
    }

    fn link_of(&self, id: SelectionId) -> Link {
        if self.selections[id].wanted.listed().is_some() { Link::Listed } else { Link::Owned }
    }

    /// Each member that has been searched, with its parts.
    pub fn branches(&self, key: &AggregateKey, now: Timestamp) -> Vec<Rc<Branch>> {
        let entries = self.aggregates.get(key).into_iter().flat_map(|found| &found.entries);
        let branch = |(id, key, mut outcome): (SelectionId, MemberKey, Outcome)| {
            let verdict = self.selections[id].members.get(&key)?;
            Some(outcome.branch(verdict.member(self.type_of(id), split_key(&key))))
        };
        entries.flat_map(|parts| self.search(key, parts, now).1).filter_map(branch).collect()
    }

    fn search(
        &self,
        key: &AggregateKey,
        parts: &Parts,
        now: Timestamp,
    ) -> (Needs, Vec<(SelectionId, MemberKey, Outcome)>) {
        let (mut needs, mut outcomes) = (Needs::new(), Vec::new());
        if let Some(catalog) = self.discovery.catalog() {
            let informants = parts
                .informants
                .iter()
                .map(|&id| ((self.link_of(id), self.type_of(id)), id))
                .collect();
            let mut search = Search {
                index: self,
                aggregate: key,
                catalog,
                informants,
                needs,
                named: BTreeMap::new(),
                visited: BTreeMap::new(),
            };
            for (id, member) in self.roots(parts, now) {
                outcomes.push((
                    id,
                    MemberKey::from(member),
                    search.below(id, member, 0).unwrap_or_default(),
                ));
            }
            needs = search.needs;
        }
        (needs, outcomes)
    }

    fn search_entry(&mut self, key: &AggregateKey, position: usize, now: Timestamp) -> Option<()> {
        let parts = &self.aggregates.get(key)?.entries[position];
        let (mut needs, outcomes) = self.search(key, parts, now);
        let (entry, old) = (parts.entry.clone(), parts.informants.clone());

        for (id, member, outcome) in outcomes {
            let lead = self.selections[id].leads.as_mut()?.all.get_mut(&member)?;
            let has_cause = matches!(lead.own.verdict.status, Status::InProgress | Status::Failed);
            if !has_cause || !matches!(lead.trail, Trail::Parts { .. }) {
                continue;
            }
            lead.is_waiting = outcome.is_waiting;
            let verdict = outcome.explain(lead.own.verdict.clone());
            self.put_verdict(id, &member, Some(verdict), now);
        }
        let mut informants = Vec::new();
        for id in old {
            match self.take_need(id, &mut needs, &(self.link_of(id), self.type_of(id).clone())) {
                Some(wanted) if wanted != *self.selections[id].wanted => {
                    _ = self.rewant(id, wanted, now)
                }
                Some(_) => {}
                None => {
                    self.deselect(id, now);
                    continue;
                }
            }
            informants.push(id);
        }
        for ((_, type_), wanted) in needs {
            let id = self.select(key, &entry, (Role::Cause, type_), wanted, now);
            self.place(id, now);
            informants.push(id);
        }
        let parts = &mut self.aggregates.get_mut(key)?.entries[position];
        (parts.informants, parts.are_causes_stale) = (informants, false);
        Some(())
    }
}
