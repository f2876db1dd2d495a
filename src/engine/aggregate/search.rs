//! Searches for members' causes among what they list and own, and among what those do.

use std::{cmp::Reverse, collections::BTreeMap, mem::take, rc::Rc};

use super::{
    branches::{Branch, likely_parts},
    context::Env,
    memory::Memory,
    selection::Selection,
    selections::Selections,
};
use crate::{
    api::{AggregateKind, Member, Status, limits},
    catalog::{Catalog, Kind},
    engine::{
        evaluator::CauseSource,
        interest::{Listing, Needs, Role, Wanted},
        keys::{MemberKey, member_key, split_key},
        verdict::Explanation,
    },
    health::{Sign, Type},
    plan::AggregateKey,
};

/// Resources whose parts one entry's search looks into.
const SEARCHED: usize = 5000;

/// What lies under one resource.
#[derive(Clone, Default)]
pub struct Outcome {
    /// The deepest part that explains it, and its depth.
    cause: Option<(Member, usize)>,
    /// Whether some part is a workload that has no ready Pod.
    has_no_pod: bool,
    is_waiting: bool,
    /// Says what could not be read.
    note: Option<String>,
    /// For a [`Branch`].
    parts: Vec<Rc<Branch>>,
    notes: Vec<String>,
}

impl Outcome {
    fn merge(&mut self, other: Self) {
        let rank = |(member, depth): &(Member, usize)| {
            let is_sure = member.status == Status::Failed
                || member.cause.as_ref().is_some_and(|c| c.is_fault());
            (!is_sure, member.status, Reverse(*depth))
        };
        self.cause = self.cause.take().into_iter().chain(other.cause).min_by_key(rank);
        self.has_no_pod |= other.has_no_pod;
        self.is_waiting |= other.is_waiting;
        self.note = self.note.take().or(other.note);
        self.parts.extend(other.parts);
        self.notes.extend(other.notes);
    }

    fn branch(&mut self, member: Member) -> Rc<Branch> {
        Rc::new(Branch { member, parts: take(&mut self.parts), notes: take(&mut self.notes) })
    }

    /// Also tells whether something that it needs has yet to be read.
    pub fn into_explanation(self) -> (Option<Explanation>, bool) {
        let part = self.cause.map(|(part, _)| Explanation::Part(part, self.has_no_pod));
        (part.or(self.note.map(Explanation::Unread)), self.is_waiting)
    }
}

/// The members that a status would show, whose causes are worth a search by now, each with the place of its selection.
pub fn roots<'a>(selections: Selections<'a>, memory: &Memory, env: &Env) -> Vec<(usize, &'a str)> {
    let (shows_parts, mut found) = (env.settings.shows_parts, Vec::new());
    for (at, selection) in selections.derived().iter().enumerate() {
        let Some(causes) = selection.diagnoses().causes() else { continue };
        let members = selections.selected(selection);
        let named =
            members.all().take(usize::from(shows_parts && selections.entry.names_its_member()));
        let current = named.filter(|(_, verdict)| verdict.status == Status::Current);
        for (key, _) in members.unhealthy().take(env.settings.audience.shown()).chain(current) {
            let search = causes.get(key).filter(|search| shows_parts || search.is_among_parts());
            let is_due = search.is_some_and(|search| {
                search.worth_watching_at(memory.is_recalling(), env) <= env.now()
            });
            found.extend(is_due.then_some((at, key)));
        }
    }
    found
}

/// Gives the selections that the search needs, and what it has found for each of the [`roots`].
pub fn search(
    selections: Selections<'_>,
    (aggregate, memory): (&AggregateKey, &Memory),
    env: &Env,
) -> (Needs, Vec<(usize, MemberKey, Outcome)>) {
    let Some(catalog) = env.informers.discovery().catalog() else { return Default::default() };
    let open = selections
        .for_causes()
        .iter()
        .map(|one| ((one.query().role(), one.query().type_(env)), one))
        .collect();
    let (needs, named, visited) = Default::default();
    let mut walk = Walk { env, aggregate, catalog, open, needs, named, visited };
    let outcomes = Vec::from_iter(roots(selections, memory, env).into_iter().map(|(at, key)| {
        (at, key.into(), walk.below(&selections.all[at], key, 0).unwrap_or_default())
    }));
    (walk.needs, outcomes)
}

/// Each of the [`roots`], with its parts.
pub fn branches(
    selections: Selections<'_>,
    aggregate: (&AggregateKey, &Memory),
    env: &Env,
) -> Vec<Rc<Branch>> {
    let branch = |(at, key, mut outcome): (usize, MemberKey, Outcome)| {
        let selection = &selections.all[at];
        Some(outcome.branch(
            selection.members().get(&key)?.member(selection.query().type_(env), split_key(&key)),
        ))
    };
    search(selections, aggregate, env).1.into_iter().filter_map(branch).collect()
}

struct Walk<'a> {
    env: &'a Env,
    aggregate: &'a AggregateKey,
    catalog: &'a Catalog,
    open: BTreeMap<(Role, &'a Type), &'a Selection>,
    needs: Needs,
    /// What each name in an `owns` stands for.
    named: BTreeMap<&'a str, Option<(&'a Kind, &'a Type)>>,
    /// Nothing while a resource is being searched, which ends a cycle.
    visited: BTreeMap<((&'a str, &'a str), &'a str), Option<Outcome>>,
}

impl<'a> Walk<'a> {
    /// Nothing if the resource is above itself.
    fn below(&mut self, selection: &'a Selection, key: &'a str, depth: usize) -> Option<Outcome> {
        let (type_, own_namespace) = (selection.query().type_(self.env), split_key(key).0);
        let (identity, catalog, mut outcome) =
            ((type_.group_kind(), key), self.catalog, Outcome::default());
        if let Some(known) = self.visited.get(&identity) {
            return known.clone();
        }
        let goes_on = depth < limits::CAUSE_DEPTH && self.visited.len() < SEARCHED;
        let Some(search) =
            selection.diagnoses().causes().and_then(|all| all.get(key)).filter(|_| goes_on)
        else {
            return Some(outcome);
        };
        let CauseSource::Parts { uid, items } = search.source() else {
            if let Some(uid) = search.source().uid() {
                outcome = self.other_parts(type_, (own_namespace, uid), depth);
            }
            return Some(Outcome { is_waiting: search.is_waiting(), ..outcome });
        };
        self.visited.insert(identity, None);
        for item in items {
            let Some(kind) = catalog.get((&item.kind.group, &item.kind.kind)) else { continue };
            let namespace = kind.namespace_of(&item.namespace, own_namespace);
            if self.may_read(kind, namespace) {
                let key = MemberKey::from(member_key(namespace, &item.name));
                outcome.merge(self.listed(kind.in_version(&item.kind.version), key, depth));
            }
        }
        for name in selection.query().rules().lister.iter().flat_map(|lister| lister.owned_kinds())
        {
            let found = *self.named.entry(name).or_insert_with(|| catalog.by_name(name).ok()?);
            if let Some((_, type_)) = found.filter(|(kind, _)| self.may_read(kind, own_namespace)) {
                outcome.merge(self.owned(type_, (own_namespace, uid), depth));
            }
        }
        outcome.merge(self.other_parts(type_, (own_namespace, uid), depth));
        self.visited.insert(identity, Some(outcome.clone()));
        Some(outcome)
    }

    /// What a command shows beyond what the rules name. It gives no cause, so that causes are the operator's.
    fn other_parts(&mut self, of: &Type, (namespace, uid): (&str, &str), depth: usize) -> Outcome {
        let mut all = Outcome::default();
        if self.env.settings.shows_parts {
            for kind in likely_parts(of, self.catalog) {
                if self.may_read(kind, namespace) || (namespace.is_empty() && kind.is_watchable) {
                    all.merge(self.owned(kind.preferred(), (namespace, uid), depth));
                }
            }
        }
        Outcome { parts: all.parts, notes: all.notes, ..Outcome::default() }
    }

    /// An aggregate is never searched, since two could keep each other's causes alive.
    fn may_read(&self, kind: &Kind, namespace: &str) -> bool {
        let (type_, own) = (kind.preferred(), self.aggregate);
        kind.is_watchable
            && kind.namespaced != namespace.is_empty()
            && !type_.is_secret()
            && type_.aggregate_kind().is_none()
            && (own.kind == AggregateKind::Cluster || *namespace == *own.namespace)
    }

    /// The selection of a kind if that `has` what is asked for, and how far it has been read.
    fn selection(
        &self,
        kind: (Role, &'a Type),
        has: impl Fn(&Wanted) -> bool,
    ) -> (Option<&'a Selection>, Outcome) {
        let (env, selection) = (self.env, self.open.get(&kind).copied());
        let trouble =
            selection.and_then(|one| one.query().states(env).find(|state| state.is_troubled()));
        let note = trouble
            .as_ref()
            .map(|state| env.settings.audience.unread_note(state.inability(), kind.1.kind()));
        let unread = trouble.zip(self.catalog.get(kind.1.group_kind())).map(|(state, kind)| {
            let verb = if state.is_denied() { "may not" } else { "cannot" };
            format!("you {verb} read {}", kind.plural)
        });
        let notes = Vec::from_iter(unread.filter(|_| env.settings.shows_parts));
        let selection = selection.filter(|selection| has(selection.query().wanted()));
        let is_waiting =
            note.is_none() && !selection.is_some_and(|one| one.query().is_complete(env));
        (selection, Outcome { is_waiting, note, notes, ..Outcome::default() })
    }

    fn listed(&mut self, type_: &'a Type, key: MemberKey, depth: usize) -> Outcome {
        let (selection, mut outcome) =
            self.selection((Role::ListedParts, type_), |all| all.admits(&key));
        if let Some((selection, key)) =
            selection.and_then(|one| Some((one, one.members().key(&key)?)))
        {
            outcome.merge(self.part(selection, key, depth));
        }
        let need = self.needs.entry((Role::ListedParts, type_.clone()));
        if let Wanted::Listed(keys) = need.or_insert(Wanted::Listed(Box::default())) {
            keys.insert(key, Listing { is_pinned: false, is_judged: true, is_by_flux: false });
        }
        outcome
    }

    fn owned(&mut self, type_: &'a Type, (namespace, uid): (&str, &str), depth: usize) -> Outcome {
        let (selection, mut outcome) =
            self.selection((Role::OwnedParts, type_), |all| all.has_owner(namespace, uid));
        if let Some((selection, causes)) =
            selection.and_then(|one| Some((one, one.diagnoses().causes()?)))
        {
            causes.owned_by(uid).for_each(|key| outcome.merge(self.part(selection, key, depth)));
        }
        let need = self.needs.entry((Role::OwnedParts, type_.clone()));
        if let Wanted::Owned(owners) = need.or_insert(Wanted::Owned(Box::default())) {
            owners.entry(namespace.into()).or_default().insert(uid.into());
        }
        outcome
    }

    /// What is under a resource that is not Current, or else the resource itself.
    fn part(&mut self, selection: &'a Selection, key: &'a str, depth: usize) -> Outcome {
        let (type_, members) = (selection.query().type_(self.env), selection.members());
        // A file need not hold all that is listed, and a TTL may have removed a Job.
        let may_be_absent = self.catalog.is_partial() || type_.is_job();
        let Some(verdict) = members.get(key).filter(|_| !(may_be_absent && members.is_gone(key)))
        else {
            return Outcome::default();
        };
        let (member, mut outcome) = (|| verdict.member(type_, split_key(key)), Outcome::default());
        if verdict.status != Status::Current {
            let Some(below) = self.below(selection, key, depth + 1) else { return outcome };
            outcome = below;
            outcome.has_no_pod |=
                matches!(verdict.serving.sign, Sign::Pods(pods) if pods.ready == 0);
            outcome.cause.get_or_insert_with(|| (member(), depth));
        }
        if self.env.settings.shows_parts {
            outcome.parts = vec![outcome.branch(member())];
        }
        outcome
    }
}
