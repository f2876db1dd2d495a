//! Follows inventories down from the resources that an entry selects.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::{
    context::Context,
    findings::{Findings, Gap, is_down, miss_applier},
    query::Query,
    selections::Selections,
};
use crate::{
    api::{self, AggregateKind, Reason, Status, limits},
    catalog::Catalog,
    engine::{
        interest::{Listing, Needs, Role, Wanted},
        keys::{MemberKey, given, member_key, split_key},
    },
    health::{Inventory, Item, Type, flux},
    plan::{AggregateKey, Entry, Refusal, Tie},
    text,
};

/// A resource, whatever its version: its group and kind, and its namespace and name.
type Identity<'a> = ((&'a str, &'a str), (&'a str, &'a str));

struct Walk<'a> {
    aggregate: &'a AggregateKey,
    entry: &'a Entry,
    catalog: &'a Catalog,
    /// Every inventory that has been read.
    inventories: BTreeMap<Identity<'a>, (&'a Type, &'a Inventory)>,
    /// The owners still to visit and their depths, and all that have been queued.
    queue: VecDeque<(Identity<'a>, usize)>,
    queued: BTreeSet<Identity<'a>>,
    /// The version to watch of each kind, and the items found.
    types: BTreeMap<(&'a str, &'a str), &'a Type>,
    listed: BTreeMap<Identity<'a>, Listing>,
    /// The owners that list each owner, and those that list the aggregate.
    listers: BTreeMap<Identity<'a>, Vec<Identity<'a>>>,
    waiting: Vec<Identity<'a>>,
    /// The owners that have just finished applying, and the items of those.
    just_applied: BTreeSet<Identity<'a>>,
    due: BTreeSet<Identity<'a>>,
    findings: &'a mut Findings,
}

/// Adds the selections of all that an entry's owners list, and the gaps in it.
pub fn walk_inventories(
    selections: Selections<'_>,
    (catalog, cx): (&Catalog, &Context<'_>),
    needs: &mut Needs,
    findings: &mut Findings,
) {
    let (entry, aggregate, env) = (selections.entry, cx.owner.key, &*cx.env);
    let (inventories, queue, queued, types, listed, listers, waiting, just_applied, due) =
        Default::default();
    let mut walk = Walk {
        aggregate,
        entry,
        catalog,
        inventories,
        queue,
        queued,
        types,
        listed,
        listers,
        waiting,
        just_applied,
        due,
        findings,
    };
    let is_selected =
        |type_: &Type| selections.derived().iter().any(|one| one.query().type_(env) == type_);
    let mut are_known =
        selections.knows_namespaces(env) && needs.keys().all(|(_, type_)| is_selected(type_));
    for selection in selections.gating(env) {
        let type_ = selection.query().type_(env);
        for (key, inventory) in selection.inventories() {
            walk.inventories.insert((type_.group_kind(), split_key(key)), (type_, inventory));
            if inventory.is_settled()
                && selection.runs().is_some_and(|all| all.has_just_applied(key, cx.now))
            {
                walk.just_applied.insert((type_.group_kind(), split_key(key)));
            }
        }
        walk.findings.is_applying |= selection.runs().is_some_and(|all| all.is_applying());
        if selection.query().role() == Role::Owners {
            are_known &= selection.query().is_complete(env);
            for (key, verdict) in selections.selected(selection).all() {
                if verdict.status == Status::NotFound {
                    let message = verdict.message.to_string();
                    walk.gap(Reason::ResourcesNotFound, type_, split_key(key), message);
                }
                walk.enqueue((type_.group_kind(), split_key(key)), 0);
            }
        }
    }
    let has_none = are_known && walk.queue.is_empty() && walk.findings.gaps.is_empty();
    if has_none && entry.tie == Tie::Listed {
        miss_applier(walk.findings, entry);
    } else if has_none && !entry.quorum.allows_none() {
        let message =
            if entry.target().1.is_empty() { "none is selected" } else { "it does not exist" };
        walk.gap(Reason::ResourcesNotFound, &entry.kinds.as_type(), entry.target(), message.into());
    }
    while let Some((owner, depth)) = walk.queue.pop_front() {
        walk.visit(owner, depth);
    }
    // An absent Job may have failed at once, and been removed by its TTL.
    let may_skip = |query: &Query| query.is_complete(env) && !query.type_(env).is_job();
    for selection in selections.derived().iter().filter(|one| may_skip(one.query())) {
        let kind = selection.query().type_(env).group_kind();
        let is_skipped = |key: &&MemberKey| {
            walk.due.contains(&(kind, split_key(key)))
                && selection.query().record(key, cx).is_none()
        };
        let skipped = Vec::from_iter(selection.members().gone().filter(is_skipped).cloned());
        walk.findings.skipped.extend(skipped.into_iter().map(|key| (selection.query().id(), key)));
    }
    needs.extend(walk.finish());
}

impl<'a> Walk<'a> {
    fn gap(&mut self, reason: Reason, type_: &Type, key: (&str, &str), message: String) {
        self.findings.gaps.push(Gap::new(self.entry, reason, type_, key, message));
    }

    fn enqueue(&mut self, owner: Identity<'a>, depth: usize) {
        if self.queued.insert(owner) {
            self.queue.push_back((owner, depth));
        }
    }

    fn visit(&mut self, owner: Identity<'a>, depth: usize) {
        let Some(&(type_, inventory)) = self.inventories.get(&owner) else { return };
        let mut gap = |reason, message: &str| self.gap(reason, type_, owner.1, message.into());
        match inventory {
            Inventory::Absent(why) => gap(Reason::InventoryPending, why),
            Inventory::Elsewhere => {
                self.findings.unchecked.remote_owners += 1;
                self.types.entry(owner.0).or_insert(type_);
                self.listed.entry(owner).or_insert(Listing {
                    is_pinned: true,
                    is_judged: true,
                    is_by_flux: false,
                });
            }
            Inventory::Unreadable(why) => gap(Reason::EvaluationError, why),
            Inventory::Listed { .. } if depth > limits::INVENTORY_DEPTH => {
                let limit = limits::INVENTORY_DEPTH;
                let message = format!(
                    "inventories nest more than {limit} deep here; exclude it, or select it itself"
                );
                gap(Reason::NestingTooDeep, &message);
            }
            Inventory::Listed { items, malformed, pending } => {
                malformed.iter().for_each(|why| gap(Reason::EvaluationError, why));
                pending.iter().for_each(|why| gap(Reason::InventoryPending, why));
                items.iter().for_each(|item| self.take(owner, depth, item));
            }
        }
    }

    fn take(&mut self, owner: Identity<'a>, depth: usize, item: &'a Item) {
        let group_kind = (&*item.kind.group, &*item.kind.kind);
        let kind = self.catalog.get(group_kind);
        let namespace = match kind {
            Some(kind) => kind.namespace_of(&item.namespace, owner.1.0),
            // Flux and Argo CD give the namespace of all that has one.
            None if item.namespace.is_empty() && self.entry.tie != Tie::Listed => owner.1.0,
            None => &item.namespace,
        };
        let (key, aggregate) = ((namespace, &*item.name), self.aggregate);
        if (group_kind, key)
            == ((api::GROUP, aggregate.kind.name()), (&aggregate.namespace, &aggregate.name))
        {
            return self.waiting.push(owner);
        }
        if self.entry.exclusions.covers(group_kind.1, Some(key.1)) {
            return;
        }
        let is_outside =
            aggregate.kind == AggregateKind::Namespaced && *namespace != *aggregate.namespace;
        if is_outside && self.entry.tie == Tie::Listed {
            return self.findings.unchecked.in_other_namespaces += 1;
        }
        if group_kind == ("", "Secret") {
            return self.findings.unchecked.secrets += 1;
        }
        if is_outside {
            // The walk goes on, or the owner that lists this would be dropped and the refusal with it.
            if self.findings.refusal.is_none() {
                self.findings.refusal = Some(self.not_permitted(owner, (group_kind, key)));
            }
            return;
        }
        let Some(kind) = kind else { return self.miss_kind(item) };
        let type_ = *self.types.entry(group_kind).or_insert(kind.in_version(&item.kind.version));
        if kind.namespaced && namespace.is_empty() {
            let lister = text::object(owner.0.1, owner.1.0, owner.1.1);
            let message = format!("{lister} lists it with no namespace");
            return self.gap(Reason::EvaluationError, type_, key, message);
        }
        // The shallowest owner comes first.
        let identity = (group_kind, key);
        let is_by_flux = flux::may_skip(self.inventories[&owner].0);
        self.listed.entry(identity).or_insert(Listing {
            is_pinned: depth == 0,
            is_judged: true,
            is_by_flux,
        });
        self.due.extend(self.just_applied.contains(&owner).then_some(identity));
        if self.inventories.contains_key(&identity) {
            self.listers.entry(identity).or_default().push(owner);
            self.enqueue(identity, depth + 1);
        }
    }

    fn miss_kind(&mut self, item: &Item) {
        // Flux's rule gives no version.
        let version = given(&item.kind.version).unwrap_or("*");
        let type_ =
            Type::new([&item.kind.group, version].join("/").trim_matches('/'), &item.kind.kind);
        let (reason, message) = if self.catalog.is_partial() {
            (Reason::ResourcesNotFound, "it does not exist".into())
        } else if self.catalog.is_silent(type_.group()) {
            (Reason::WatchUnavailable, is_down(type_.group()))
        } else {
            let name = type_.to_string().replace("/* ", " ");
            (Reason::KindNotFound, format!("the cluster does not serve {name}; install its CRD"))
        };
        self.gap(reason, &type_, (&item.namespace, &item.name), message);
    }

    /// It quotes only the inventory, which is in the aggregate's own namespace.
    fn not_permitted(&self, owner: Identity<'_>, item: Identity<'_>) -> Refusal {
        let name =
            |((_, kind), (namespace, name)): Identity<'_>| text::object(kind, namespace, name);
        let (path, lister, listed, ((_, kind), (_, own))) =
            (self.entry.path(), name(owner), name(item), item);
        let message = format!(
            "{path}: {lister} lists {listed}, and a StatusAggregate sees only its own namespace; use a \
             ClusterStatusAggregate, or add exclude: [{{kind: {kind}, name: {own:?}}}]"
        );
        Refusal { reason: Reason::NotPermitted, message }
    }

    fn finish(mut self) -> impl Iterator<Item = ((Role, Type), Wanted)> + use<> {
        // An owner of an owner that waits for the aggregate may be waiting for it too.
        while let Some(owner) = self.waiting.pop() {
            self.listed.entry(owner).and_modify(|listing| listing.is_judged = false);
            self.waiting.extend(self.listers.remove(&owner).unwrap_or_default());
        }
        let mut by_type: BTreeMap<&Type, BTreeMap<_, _>> = BTreeMap::new();
        for ((group_kind, (namespace, name)), listing) in self.listed {
            let keys = by_type.entry(self.types[&group_kind]).or_default();
            keys.insert(member_key(namespace, name).into(), listing);
        }
        let need = |(type_, keys): (&Type, _)| {
            ((Role::Members, type_.clone()), Wanted::Listed(Box::new(keys)))
        };
        Vec::from_iter(by_type.into_iter().map(need)).into_iter()
    }
}
