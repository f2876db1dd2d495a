//! What a selection keeps of its objects besides their verdicts. Most selections keep nothing.

use std::collections::{BTreeMap, HashMap};

use jiff::Timestamp;

use super::keys::{MemberKey, member_key, split_key};
use crate::{
    health::{Inventory, JobLife, Reliance, Verdict},
    meter::{Charge, Meter},
};

pub struct Facts {
    inventories: BTreeMap<MemberKey, Inventory>,
    /// The members whose verdicts rest on witnesses, each with the verdict that is its own.
    pub reliances: BTreeMap<MemberKey, (Reliance, Verdict)>,
    /// What each witness attests to, and how many attest to each.
    testimonies: BTreeMap<MemberKey, Vec<MemberKey>>,
    attested: HashMap<MemberKey, usize>,
    /// The Jobs that have a TTL.
    pub jobs: BTreeMap<MemberKey, JobLife>,
    /// When the newest Job of each namespace was created.
    newest_jobs: BTreeMap<Box<str>, Timestamp>,
    weight: Charge,
}

impl Facts {
    pub fn new(weight: &Meter) -> Self {
        let (inventories, reliances, testimonies, attested, jobs, newest_jobs) = Default::default();
        let weight = weight.charge(0);
        Self { inventories, reliances, testimonies, attested, jobs, newest_jobs, weight }
    }

    pub fn weight(&self) -> usize {
        self.weight.amount()
    }

    pub fn inventory(&self, key: &str) -> Option<&Inventory> {
        self.inventories.get(key)
    }

    pub fn inventories(&self) -> impl Iterator<Item = (&MemberKey, &Inventory)> {
        self.inventories.iter()
    }

    pub fn set_inventory(&mut self, key: &MemberKey, inventory: Option<Inventory>) {
        let added = inventory.as_ref().map_or(0, Inventory::weight);
        let old = replace(&mut self.inventories, key, inventory);
        self.weight.set(self.weight.amount() + added - old.as_ref().map_or(0, Inventory::weight));
    }

    pub fn attests(&self, namespace: &str, name: &str) -> bool {
        self.attested.contains_key(member_key(namespace, name).as_str())
    }

    /// Replaces a witness's testimony, and gives what either the old or the new one attests to.
    pub fn set_testimony(&mut self, key: &MemberKey, names: &[String]) -> Vec<MemberKey> {
        let namespace = split_key(key).0;
        let mut new = Vec::from_iter(names.iter().map(|name| member_key(namespace, name).into()));
        new.iter().for_each(|one| *self.attested.entry(Clone::clone(one)).or_default() += 1);
        let old = replace(&mut self.testimonies, key, (!new.is_empty()).then(|| new.clone()));
        self.weight.set(self.weight.amount() + new.len() - old.as_ref().map_or(0, Vec::len));
        for one in old.into_iter().flatten() {
            let count = self.attested.remove(&one).unwrap_or_default();
            self.attested.extend((count > 1).then(|| (one.clone(), count - 1)));
            new.push(one);
        }
        new
    }

    pub fn note_creation(&mut self, key: &str, life: JobLife) {
        let newest = self.newest_jobs.entry(split_key(key).0.into()).or_insert(life.created);
        *newest = life.created.max(*newest);
    }

    pub fn set_job(&mut self, key: &MemberKey, life: JobLife) {
        self.note_creation(key, life);
        replace(&mut self.jobs, key, life.ttl.map(|_| life));
    }

    /// Whether a Job that comes after this one has been selected in its namespace.
    pub fn has_job_after(&self, key: &str, life: &JobLife) -> bool {
        self.newest_jobs.get(split_key(key).0).is_some_and(|&newest| life.precedes(newest))
    }
}

pub fn replace<T>(map: &mut BTreeMap<MemberKey, T>, key: &MemberKey, new: Option<T>) -> Option<T> {
    match new {
        Some(new) => map.insert(key.clone(), new),
        None => map.remove(key),
    }
}
