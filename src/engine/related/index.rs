//! The facts of one kind in one namespace, by the object that each tells of.

use std::{collections::BTreeMap, rc::Rc};

use fieldwork::Fieldwork;
use jiff::Timestamp;

use super::facts::{Facts, RelatedKind};
use crate::{
    engine::informers::Digest,
    meter::{Charge, Meter},
    object::Object,
};

/// Of one kind in all namespaces: a third more Pods than Kubernetes supports in a cluster.
const CAPACITY: usize = 200_000;
const NAMESPACE_BYTES: usize = 8 << 20;
/// What a slot takes beside its texts.
const SLOT_BYTES: usize = 200;

/// The uid of an owner, or the name of a Service, a StorageClass or a claim.
pub type Subject = Rc<str>;

struct Slot {
    name: Box<str>,
    facts: Facts,
}

impl Slot {
    fn bytes(&self, subject: &str) -> usize {
        SLOT_BYTES + subject.len() + self.name.len() + self.facts.bytes()
    }
}

#[derive(Fieldwork)]
pub struct Index {
    #[field(get(copy))]
    kind: RelatedKind,
    /// In order of name.
    slots: BTreeMap<Subject, Vec<Slot>>,
    /// What each object is filed under, by a hash of its name.
    subjects: BTreeMap<(Digest, u32), Subject>,
    bytes: usize,
    count: Charge,
    /// When an object found no room, unless a LIST has begun since.
    #[field(get(copy))]
    overflowed_at: Option<Timestamp>,
}

impl Index {
    /// `count` is shared by the indexes of one kind.
    pub fn new(kind: RelatedKind, count: &Meter) -> Self {
        let (slots, subjects, bytes, overflowed_at) = Default::default();
        Self { kind, slots, subjects, bytes, count: count.charge(0), overflowed_at }
    }

    /// The name and the facts of each object that tells of a subject.
    pub fn about(&self, subject: &str) -> impl Iterator<Item = (&str, &Facts)> + use<'_> {
        self.slots.get(subject).into_iter().flatten().map(|slot| (&*slot.name, &slot.facts))
    }

    /// Takes in an object, and gives the subjects for which that is news.
    pub fn observe(
        &mut self,
        object: &Object<'_>,
        is_deleted: bool,
        now: Timestamp,
    ) -> Vec<Subject> {
        let (name, mut new) = (object.name(), Vec::<(Subject, _)>::new());
        let old = self.remove(&name);
        if !is_deleted {
            let facts = self.kind.facts(object, old.first().map(|(_, facts)| facts), now);
            new.extend(facts.map(|(uid, facts)| (uid.into(), facts)));
            new.extend(self.kind.names(object).into_iter().map(|name| (name.into(), Facts::Name)));
        }
        let concerned = old.iter().chain(&new).filter(|_| old != new);
        let concerned = concerned.map(|(subject, _)| subject.clone()).collect();
        for (number, (subject, facts)) in (0..).zip(new) {
            self.insert(subject, number, Slot { name: (*name).into(), facts }, now);
        }
        concerned
    }

    fn insert(&mut self, subject: Subject, number: u32, slot: Slot, now: Timestamp) {
        if self.count.total() >= CAPACITY || self.bytes + slot.bytes(&subject) > NAMESPACE_BYTES {
            self.overflowed_at.get_or_insert(now);
            return;
        }
        self.bytes += slot.bytes(&subject);
        let siblings = self.slots.entry(subject);
        self.subjects.insert((Digest::of(&*slot.name), number), siblings.key().clone());
        self.count.set(self.subjects.len());
        let siblings = siblings.or_default();
        // Most subjects have a few, and doubling would waste a third of the index.
        if siblings.len() == siblings.capacity() {
            siblings.reserve_exact(1 + siblings.len() / 8);
        }
        siblings.insert(siblings.partition_point(|other| other.name <= slot.name), slot);
    }

    fn remove(&mut self, name: &str) -> Vec<(Subject, Facts)> {
        let digest = Digest::of(name);
        let subjects = self.subjects.extract_if((digest, 0)..=(digest, u32::MAX), |_, _| true);
        let removed = Vec::from_iter(subjects.filter_map(|(_, subject)| {
            let siblings = self.slots.get_mut(&subject)?;
            let slot = siblings.remove(siblings.partition_point(|slot| *slot.name < *name));
            if siblings.is_empty() {
                self.slots.remove(&subject);
            } else if siblings.len() < siblings.capacity() / 2 {
                siblings.shrink_to_fit();
            }
            self.bytes -= slot.bytes(&subject);
            Some((subject, slot.facts))
        }));
        self.count.set(self.subjects.len());
        removed
    }

    pub fn begin_list(&mut self) {
        self.overflowed_at = None;
    }

    /// Tells whether there were any to remove.
    pub fn remove_where(&mut self, has_gone: impl Fn(&str) -> bool) -> bool {
        let gone = self.slots.values().flatten().filter(|slot| has_gone(&slot.name));
        let gone = Vec::from_iter(gone.map(|slot| slot.name.clone()));
        gone.iter().for_each(|name| _ = self.remove(name));
        !gone.is_empty()
    }
}
