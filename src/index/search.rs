//! One search for a member's cause among what it lists and owns, and among what those do.

use std::{cmp::Reverse, collections::BTreeMap, mem::take, rc::Rc};

use super::{
    branches::{Branch, likely_parts},
    censuses::inability,
    keys::{MemberKey, SelectionId, member_key, split_key},
    leads::Trail,
    selection::{Listing, Wanted},
    state::Index,
};
use crate::{
    api::{AggregateKind, Status, limits, v1alpha1::Member},
    catalog::{Catalog, Kind},
    health::{Type, Verdict},
    plan::AggregateKey,
    text,
};

/// Resources whose parts one entry's search looks into.
const SEARCHED: usize = 5000;

/// How a suspect is tied to the resource above it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Link {
    Listed,
    Owned,
}

pub type Needs = BTreeMap<(Link, Type), Wanted>;

/// What lies under one resource.
#[derive(Clone, Default)]
pub struct Outcome {
    /// The deepest suspect that explains it, and its depth.
    culprit: Option<(Member, usize)>,
    pub(super) is_waiting: bool,
    /// Says what could not be read.
    note: Option<String>,
    /// For a [`Branch`].
    parts: Vec<Rc<Branch>>,
    notes: Vec<String>,
}

pub struct Search<'a> {
    pub(super) index: &'a Index,
    pub(super) aggregate: &'a AggregateKey,
    pub(super) catalog: &'a Catalog,
    pub(super) informants: BTreeMap<(Link, &'a Type), SelectionId>,
    pub(super) needs: Needs,
    /// What each name in an `owns` stands for.
    pub(super) named: BTreeMap<&'a str, Option<(&'a Kind, &'a Type)>>,
    /// Nothing while a resource is being searched, which ends a cycle.
    pub(super) visited: BTreeMap<((&'a str, &'a str), &'a str), Option<Outcome>>,
}

impl Outcome {
    fn merge(&mut self, other: Self) {
        let rank = |(member, depth): &(Member, usize)| {
            let is_sure = member.status == Status::Failed
                || member.cause.as_ref().is_some_and(|c| c.is_fault());
            (!is_sure, member.status, Reverse(*depth))
        };
        self.culprit = self.culprit.take().into_iter().chain(other.culprit).min_by_key(rank);
        self.is_waiting |= other.is_waiting;
        self.note = self.note.take().or(other.note);
        self.parts.extend(other.parts);
        self.notes.extend(other.notes);
    }

    pub(super) fn branch(&mut self, member: Member) -> Rc<Branch> {
        Rc::new(Branch { member, parts: take(&mut self.parts), notes: take(&mut self.notes) })
    }

    pub(super) fn explain(self, own: Verdict) -> Verdict {
        match (self.culprit, self.note) {
            (Some((member, _)), _) => {
                let name = text::object(&member.kind, &member.namespace, &member.name);
                let verdict = own.adding(&format!("{name}: {}", member.message));
                Verdict { cause: Some(member.into_cause().into()), ..verdict }
            }
            (None, Some(note)) => own.adding(&note),
            (None, None) => own,
        }
    }
}

impl<'a> Search<'a> {
    /// Nothing if the resource is above itself.
    pub(super) fn below(&mut self, id: SelectionId, key: &'a str, depth: usize) -> Option<Outcome> {
        let (index, mut outcome) = (self.index, Outcome::default());
        let identity = (index.type_of(id).group_kind(), key);
        if let Some(known) = self.visited.get(&identity) {
            return known.clone();
        }
        let goes_on = depth < limits::CAUSE_DEPTH && self.visited.len() < SEARCHED;
        let Some(lead) = index.lead(id, key).filter(|_| goes_on) else {
            return Some(outcome);
        };
        let Trail::Parts { uid, items } = &lead.trail else {
            if let Trail::Workload(workload) = &lead.trail {
                outcome = self.other_parts(id, (split_key(key).0, &workload.uid), depth);
            }
            return Some(Outcome { is_waiting: lead.is_waiting, ..outcome });
        };
        self.visited.insert(identity, None);
        let (catalog, own_namespace) = (self.catalog, split_key(key).0);
        for item in items {
            let Some(kind) = catalog.get((&item.kind.group, &item.kind.kind)) else { continue };
            let namespace = kind.namespace_of(&item.namespace, own_namespace);
            if self.may_read(kind, namespace) {
                let key = MemberKey::from(member_key(namespace, &item.name));
                let type_ = kind.in_version(&item.kind.version);
                outcome.merge(self.listed(type_, key, depth));
            }
        }
        for name in index.selections[id].rules.lister.iter().flat_map(|lister| lister.owned_kinds())
        {
            let found = *self.named.entry(name).or_insert_with(|| catalog.by_name(name).ok()?);
            if let Some((_, type_)) = found.filter(|(kind, _)| self.may_read(kind, own_namespace)) {
                outcome.merge(self.owned(type_, (own_namespace, uid), depth));
            }
        }
        outcome.merge(self.other_parts(id, (own_namespace, uid), depth));
        self.visited.insert(identity, Some(outcome.clone()));
        Some(outcome)
    }

    /// What a command shows beyond what the rules name. It gives no cause, so that causes are the operator's.
    fn other_parts(
        &mut self,
        id: SelectionId,
        (namespace, uid): (&str, &str),
        depth: usize,
    ) -> Outcome {
        let mut all = Outcome::default();
        if self.index.rulebook.shows_parts {
            for kind in likely_parts(self.index.type_of(id), self.catalog) {
                if self.may_read(kind, namespace) || (namespace.is_empty() && kind.is_watchable) {
                    all.merge(self.owned(kind.preferred(), (namespace, uid), depth));
                }
            }
        }
        Outcome { parts: all.parts, notes: all.notes, ..Outcome::default() }
    }

    /// An aggregate is no suspect, since two could keep each other's causes alive.
    fn may_read(&self, kind: &Kind, namespace: &str) -> bool {
        let (type_, own) = (kind.preferred(), self.aggregate);
        kind.is_watchable
            && kind.namespaced != namespace.is_empty()
            && !type_.is_secret()
            && type_.aggregate_kind().is_none()
            && (own.kind == AggregateKind::Cluster || *namespace == *own.namespace)
    }

    /// The selection of a kind, and how far it has been read.
    fn informant(&self, link: Link, type_: &'a Type) -> (Option<SelectionId>, Outcome) {
        let id = self.informants.get(&(link, type_)).copied();
        let trouble = id.and_then(|id| self.index.states_of(id).find(|state| state.is_troubled()));
        let note =
            trouble.as_ref().map(|state| self.index.unread_note(inability(state), type_.kind()));
        let unread = trouble.zip(self.catalog.get(type_.group_kind())).map(|(state, kind)| {
            format!(
                "you {} read {}",
                if state.is_denied() { "may not" } else { "cannot" },
                kind.plural
            )
        });
        let notes = Vec::from_iter(unread.filter(|_| self.index.rulebook.shows_parts));
        let is_complete = id.is_some_and(|id| self.index.selections[id].progress.is_complete());
        (
            id,
            Outcome {
                is_waiting: !is_complete && note.is_none(),
                note,
                notes,
                ..Outcome::default()
            },
        )
    }

    fn listed(&mut self, type_: &'a Type, key: MemberKey, depth: usize) -> Outcome {
        let (id, mut outcome) = self.informant(Link::Listed, type_);
        let held = id.and_then(|id| self.index.selections[id].wanted.listed()?.get_key_value(&key));
        match id.zip(held) {
            Some((id, (key, _))) => outcome.merge(self.suspect(id, key, depth)),
            None => outcome.is_waiting = outcome.note.is_none(),
        }
        let need = self.needs.entry((Link::Listed, type_.clone()));
        if let Wanted::Listed(keys) = need.or_insert(Wanted::Listed(BTreeMap::new())) {
            keys.insert(key, Listing { is_pinned: false, is_judged: true });
        }
        outcome
    }

    fn owned(&mut self, type_: &'a Type, (namespace, uid): (&str, &str), depth: usize) -> Outcome {
        let (index, (id, mut outcome)) = (self.index, self.informant(Link::Owned, type_));
        let selection = id.map(|id| (id, &index.selections[id]));
        match selection.filter(|(_, selection)| selection.wanted.has_owner(namespace, uid)) {
            Some((id, selection)) => {
                for key in selection.leads.iter().flat_map(|leads| leads.owned_by(uid)) {
                    outcome.merge(self.suspect(id, key, depth));
                }
            }
            None => outcome.is_waiting = outcome.note.is_none(),
        }
        let need = self.needs.entry((Link::Owned, type_.clone()));
        if let Wanted::Owned(owners) = need.or_insert(Wanted::Owned(BTreeMap::new())) {
            owners.entry(namespace.into()).or_default().insert(uid.into());
        }
        outcome
    }

    /// What is under a resource that is not Current, or else the resource itself.
    fn suspect(&mut self, id: SelectionId, key: &'a str, depth: usize) -> Outcome {
        let (type_, members) = (self.index.type_of(id), &self.index.selections[id].members);
        // A file need not hold all that is listed, and a TTL may have removed a Job.
        let may_be_absent = self.catalog.is_partial || type_.is_job();
        let Some(verdict) = members.get(key).filter(|_| !(may_be_absent && members.is_gone(key)))
        else {
            return Outcome::default();
        };
        let (member, mut outcome) = (|| verdict.member(type_, split_key(key)), Outcome::default());
        if verdict.status != Status::Current {
            let Some(below) = self.below(id, key, depth + 1) else { return outcome };
            outcome = below;
            outcome.culprit.get_or_insert_with(|| (member(), depth));
        }
        if self.index.rulebook.shows_parts {
            outcome.parts = vec![outcome.branch(member())];
        }
        outcome
    }
}
