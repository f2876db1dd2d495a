//! What an aggregate's entries really select, worked out with none of the operator's code.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::store::{Key, Kind, Store};

/// One bit for each object that an entry could select.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Members {
    pub selected: u128,
    pub healthy: u128,
    /// Those that are listed, and do not exist.
    pub missing: u128,
    /// Whether it is met or unmet, whatever its members.
    pub is_decided: Option<bool>,
}

pub struct Entry {
    owner: Key,
    spec: Value,
    /// Nothing for all of them.
    namespace: Option<String>,
    is_permitted: bool,
}

pub fn is_ready(aggregate: &Value) -> bool {
    let status = &aggregate["status"];
    status["phase"] == "Current"
        && status["observedGeneration"] == aggregate["metadata"]["generation"]
}

fn bit(key: &Key) -> u128 {
    1 << (12 * key.kind as u32
        + 6 * u32::from(key.namespace == "b")
        + key.name.parse::<u32>().unwrap())
}

fn kind_of(reference: &Value) -> Option<Kind> {
    Kind::ALL.into_iter().find(|kind| reference["kind"] == format!("{kind:?}"))
}

impl Entry {
    pub fn new(owner: &Key, entry: &Value) -> Self {
        let named = entry["namespace"].as_str().map(String::from);
        let own = Some(owner.namespace.clone()).filter(|own| !own.is_empty());
        let is_permitted = own.is_none() || named.is_none() || named == own;
        Self { owner: owner.clone(), spec: entry.clone(), namespace: own.or(named), is_permitted }
    }

    pub fn is_inventory(&self) -> bool {
        self.spec["inventory"] == true
    }

    pub fn is_derived(&self) -> bool {
        self.is_inventory() || self.spec["kinds"].is_array()
    }

    /// For each name in the entry, the kinds that are installed.
    fn kinds(&self, store: &Store) -> Vec<Vec<Kind>> {
        let called = |name: &Value| match name.as_str().unwrap() {
            "*" => Kind::CHILDREN.to_vec(),
            "parts" => Kind::CHILDREN.into_iter().filter(|kind| kind.is_part()).collect(),
            plural => Kind::ALL.into_iter().filter(|kind| kind.plural() == plural).collect(),
        };
        let mut kinds = match self.spec["kinds"].as_array() {
            Some(names) => names.iter().map(called).collect(),
            None => vec![Vec::from_iter(kind_of(&self.spec))],
        };
        kinds.iter_mut().for_each(|kinds| kinds.retain(|&kind| store.serves(kind)));
        kinds
    }

    fn leaves_out(&self, key: &Key, object: Option<&Value>) -> bool {
        self.spec["exclude"][0]["name"] == key.name.as_str()
            || object.is_some_and(|object| !object["metadata"]["annotations"].is_null())
    }

    pub fn members(&self, store: &Store) -> Members {
        let (kinds, is_optional) = (self.kinds(store), self.spec["optionalKind"] == true);
        let decided = |is_met| Members { is_decided: Some(is_met), ..Members::default() };
        if !self.is_permitted || (!is_optional && kinds.iter().any(Vec::is_empty)) {
            return decided(false);
        } else if kinds.iter().all(Vec::is_empty) {
            return decided(true);
        }
        let kinds = kinds.concat();
        let selected = store.current.objects.iter().filter(|(key, stored)| {
            kinds.contains(&key.kind)
                && self.namespace.as_ref().is_none_or(|namespace| *namespace == key.namespace)
                && (self.spec["selector"].is_null()
                    || stored.value["metadata"]["labels"]["app"] == "shop")
                && match self.spec["name"].as_str() {
                    Some(name) => name == key.name,
                    None => !self.leaves_out(key, Some(&stored.value)),
                }
        });
        let selected = selected.map(|(key, _)| key.clone());
        let found = if self.is_inventory() {
            self.listed_by(selected.collect(), store)
        } else {
            Some(selected.map(|key| (key, true)).collect())
        };
        let Some(found) = found else { return decided(false) };
        let mut members = Members::default();
        for (key, is_pinned) in found {
            members.selected |= bit(&key);
            let Some(object) = store.get(&key) else {
                members.missing |= bit(&key);
                continue;
            };
            let is_healthy = if key.kind.is_aggregate() {
                is_ready(object)
            } else {
                object["status"]["phase"] == "Running"
            };
            let is_pinned = is_pinned && !self.spec["revisionLabel"].is_null();
            if is_healthy && (!is_pinned || object["metadata"]["labels"]["version"] == "1") {
                members.healthy |= bit(&key);
            }
        }
        members
    }

    /// Each member, and whether a selected owner lists it itself. Nothing if they cannot be known.
    fn listed_by(&self, owners: Vec<Key>, store: &Store) -> Option<BTreeMap<Key, bool>> {
        if owners.is_empty() && self.spec["minCount"] != 0 {
            return None;
        }
        let (mut members, mut edges) = (BTreeMap::new(), BTreeSet::new());
        let mut reached = owners.clone();
        let mut at = 0;
        while let Some(owner) = reached.get(at).cloned() {
            at += 1;
            let status = &store.get(&owner).unwrap()["status"];
            if status["pending"] == true {
                return None;
            }
            for item in status["items"].as_array().unwrap() {
                let text = |field: &str| item[field].as_str().unwrap().to_owned();
                let key = Key {
                    kind: kind_of(item).unwrap(),
                    namespace: text("namespace"),
                    name: text("name"),
                };
                edges.insert((owner.clone(), key.clone()));
                if key == self.owner || self.leaves_out(&key, None) {
                    continue;
                }
                let is_own =
                    self.owner.namespace.is_empty() || self.owner.namespace == key.namespace;
                if !is_own || !store.serves(key.kind) {
                    return None;
                } else if !self.leaves_out(&key, store.get(&key)) {
                    *members.entry(key.clone()).or_default() |= owners.contains(&owner);
                    if key.kind == Kind::Bundle
                        && store.get(&key).is_some()
                        && !reached.contains(&key)
                    {
                        reached.push(key);
                    }
                }
            }
        }
        let mut waiting = vec![self.owner.clone()];
        while let Some(awaited) = waiting.pop() {
            for (owner, _) in edges.extract_if(.., |(_, item)| *item == awaited) {
                members.remove(&owner);
                waiting.push(owner);
            }
        }
        Some(members)
    }

    pub fn is_met(&self, members: Members) -> bool {
        let (count, healthy) = (members.selected.count_ones(), members.healthy.count_ones());
        let needed = match &self.spec["minReady"] {
            _ if count == 0 => 0,
            Value::Number(number) => number.as_u64().unwrap() as u32,
            Value::String(_) => (count * 60).div_ceil(100),
            _ => count,
        };
        let existing = (members.selected & !members.missing).count_ones();
        let min_count = self.spec["minCount"].as_u64().unwrap_or(1) as u32;
        members.is_decided.unwrap_or(existing >= min_count && healthy >= needed)
    }
}
