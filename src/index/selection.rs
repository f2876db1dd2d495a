//! What one entry of one generation takes from one source.

use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use super::{
    facts::Facts,
    keys::{MemberKey, SourceId, split_key},
    lag::Lag,
    leads::Leads,
    matcher::Anchor,
    members::Members,
    progress::Progress,
    quota::Quota,
    rechecks::Rechecks,
    role::Role,
};
use crate::{
    api::{Status, v1alpha1::DeletePolicy},
    catalog::{Naming, is_top_level},
    health::{Inventory, Judge, Lister, Type},
    object::Object,
    plan::{AggregateKey, Entry, Filter, Namespaces, Refusal},
};

/// There is one for each kind under `'*'`, for each aggregate, so an empty one must be small.
pub struct Selection {
    pub owner: AggregateKey,
    pub entry: Rc<Entry>,
    pub source: SourceId,
    pub role: Role,
    pub wanted: Rc<Wanted>,
    pub rules: Rc<Rules>,
    pub(super) quota: Rc<Quota>,
    pub(super) placement: Placement,
    pub(super) progress: Progress,
    pub(super) members: Members,
    pub(super) facts: Option<Box<Facts>>,
    pub(super) leads: Option<Box<Leads>>,
    /// Events up to this resourceVersion are already reflected. There is none before its first
    /// LIST has ended, and until then an event may be from before this generation.
    pub(super) floor: Option<u64>,
    pub(super) lag: Lag,
    pub(super) rechecks: Rechecks,
    /// What stands for the last verdict of a member that has had none.
    pub(super) presumes_current: bool,
}

#[derive(PartialEq)]
pub struct Rules {
    pub judge: Judge,
    /// Given where inventories are followed, for members or for causes.
    pub lister: Option<Lister>,
}

impl Rules {
    /// A ConfigMap has no status and may be large, so its data is fetched only for a rule.
    pub(super) fn read_only_metadata(&self, type_: &Type) -> bool {
        type_.is_config_map() && self.judge.has_no_rule() && self.lister.is_none()
    }
}

#[derive(Debug, PartialEq)]
pub enum Wanted {
    /// What the entry's own fields select.
    Matching(Naming),
    /// What inventories list.
    Listed(BTreeMap<MemberKey, Listing>),
    /// All that is in these namespaces.
    Within(BTreeSet<Box<str>>),
    /// What has an owner with one of these uids, by namespace.
    Owned(BTreeMap<Box<str>, BTreeSet<Box<str>>>),
}

/// How an inventory's item is treated.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Listing {
    /// Only what a selected resource lists itself carries its revision.
    pub is_pinned: bool,
    /// An owner that leads to the aggregate may be waiting for it.
    pub is_judged: bool,
}

pub(super) enum Placement {
    /// The type's shape is not known yet, or the aggregate is over its quota.
    Unfiled,
    Refused(Box<Refusal>),
    Filed {
        namespace: Rc<str>,
        anchor: Anchor,
    },
}

impl Wanted {
    pub(super) fn listed(&self) -> Option<&BTreeMap<MemberKey, Listing>> {
        match self {
            Self::Listed(listed) => Some(listed),
            _ => None,
        }
    }

    /// Whether its kind is one of those that a category or `'*'` stands for.
    pub(super) fn is_of_many(&self) -> bool {
        matches!(self, Self::Matching(naming) if *naming != Naming::Name)
    }

    /// Whether an object may be wanted, as far as its key can tell.
    pub(super) fn admits(&self, key: &str) -> bool {
        match self {
            Self::Matching(_) => true,
            Self::Listed(listed) => listed.contains_key(key),
            Self::Within(namespaces) => namespaces.contains(split_key(key).0),
            Self::Owned(owners) => {
                [split_key(key).0, ""].iter().any(|scope| owners.contains_key(*scope))
            }
        }
    }

    /// Empty if it looks in several, or in all.
    pub(super) fn only_namespace<'a>(&'a self, entry: &'a Entry) -> &'a str {
        let [first, last] = match self {
            Self::Matching(_) => return entry.target().0,
            Self::Listed(all) => {
                [all.keys().next(), all.keys().next_back()].map(|key| Some(split_key(key?).0))
            }
            Self::Within(all) => [all.first(), all.last()].map(|name| Some(&**name?)),
            Self::Owned(all) => {
                [all.keys().next(), all.keys().next_back()].map(|name| Some(&**name?))
            }
        };
        first.filter(|_| first == last).unwrap_or_default()
    }

    /// An owner with no namespace can own objects in any.
    pub(super) fn has_owner(&self, namespace: &str, uid: &str) -> bool {
        let Self::Owned(owners) = self else { return false };
        [namespace, ""]
            .iter()
            .any(|scope| owners.get(*scope).is_some_and(|uids| uids.contains(uid)))
    }
}

impl Selection {
    /// The uids of the owners for whose sake it selects an object.
    pub fn owners_of(&self, object: &Object<'_>) -> impl Iterator<Item = Rc<str>> {
        let uids = object.owners().iter().map(|owner| &*owner.uid);
        uids.filter(|uid| self.wanted.has_owner(&object.namespace(), uid)).map(Rc::from)
    }

    /// Whether its entry names its one member.
    pub fn is_named(&self) -> bool {
        self.role == Role::Members
            && !self.entry.is_inventory
            && matches!(self.entry.filter, Filter::Name(_))
    }

    /// Whether a member's last verdict was Current.
    pub fn was_current(&self, key: &str) -> bool {
        let last = self.members.get(key);
        last.map_or(self.presumes_current, |verdict| verdict.status == Status::Current)
    }

    /// Whether a member's last inventory was there, and not pending.
    pub fn was_settled(&self, key: &str) -> bool {
        match self.facts.as_ref().and_then(|facts| facts.inventory(key)) {
            None => self.presumes_current && self.members.get(key).is_none(),
            known => known.is_some_and(Inventory::is_settled),
        }
    }

    /// Whether its members' inventories say what its entry's members are.
    pub fn lists_members(&self) -> bool {
        self.entry.is_inventory && matches!(self.role, Role::Members | Role::Owners)
    }

    pub fn listing(&self, key: &str) -> Option<Listing> {
        self.wanted.listed()?.get(key).copied()
    }

    /// Whether its entry goes on without it where it may not be read.
    pub(super) fn is_optional(&self) -> bool {
        match self.role {
            Role::Witness(witness) => witness.is_optional(),
            Role::Cause => true,
            _ => *self.wanted == Wanted::Matching(Naming::Wildcard),
        }
    }

    /// Whether a member that is deleted stays as NotFound, though no inventory lists it.
    pub(super) fn keeps_deleted(&self) -> bool {
        self.entry.on_delete == DeletePolicy::NotFound
            && matches!(*self.wanted, Wanted::Matching(_))
    }

    /// Whether its entry's namespace selector decides which of its members count.
    pub(super) fn follows_namespaces(entry: &Entry, role: Role, wanted: &Wanted) -> bool {
        matches!((&entry.namespaces, wanted), (Namespaces::Matching(_), Wanted::Matching(_)))
            && role != Role::Namespaces
    }

    /// What all that it wants have in common.
    pub(super) fn filter(&self) -> Option<&Filter> {
        match (&*self.wanted, self.role, &self.entry.namespaces) {
            (Wanted::Matching(_), Role::Namespaces, Namespaces::Matching(filter)) => Some(filter),
            (Wanted::Matching(_), ..) => Some(&self.entry.filter),
            _ => None,
        }
    }

    /// The one namespace to look in; empty for all or none.
    pub(super) fn scope(&self, type_: &Type, is_namespaced: bool) -> Result<&str, Refusal> {
        match &*self.wanted {
            Wanted::Matching(_) if self.role == Role::Namespaces => Ok(""),
            Wanted::Matching(_) => self.entry.namespace(type_, is_namespaced),
            wanted => Ok(wanted.only_namespace(&self.entry)),
        }
    }

    pub(super) fn wants(&self, type_: &Type, key: &str, object: &Object<'_>) -> bool {
        let (namespace, name) = split_key(key);
        self.looks_in(namespace)
            && match &*self.wanted {
                Wanted::Matching(_) if self.role == Role::Namespaces => {
                    self.filter().is_some_and(|filter| filter.matches(name, object))
                }
                Wanted::Matching(naming) => {
                    self.entry.selects(type_, name, object)
                        && (*naming != Naming::Wildcard || is_top_level(type_, name, object))
                }
                Wanted::Owned(_) => {
                    object.owners().iter().any(|owner| self.wanted.has_owner(namespace, &owner.uid))
                }
                by_key => by_key.admits(key),
            }
    }

    pub(super) fn looks_in(&self, namespace: &str) -> bool {
        self.namespace().is_some_and(|own| own.is_empty() || **own == *namespace)
    }

    /// Where it looks, once it is filed; empty for everywhere.
    pub(super) fn namespace(&self) -> Option<&Rc<str>> {
        match &self.placement {
            Placement::Filed { namespace, .. } => Some(namespace),
            _ => None,
        }
    }

    pub(super) fn facts_mut(&mut self) -> &mut Facts {
        self.facts.get_or_insert_with(|| Box::new(Facts::new(&self.quota.weight)))
    }
}
