//! Members whose causes lie in other objects.

use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use jiff::Timestamp;

use super::{held::Held, keys::MemberKey, subscribers::Subscriber};
use crate::{
    api::limits,
    dependents::{CronJob, Workload},
    health::Item,
    meter::Charge,
    time::Alarms,
};

/// Where a member's cause may be found.
#[derive(PartialEq)]
pub enum Trail {
    Workload(Workload),
    CronJob(CronJob),
    /// Among what it lists, and what names it as an owner.
    Parts {
        uid: Box<str>,
        items: Vec<Item>,
    },
}

pub(super) struct Lead {
    /// Its verdict without a cause.
    pub own: Rc<Held>,
    pub trail: Trail,
    pub since: Timestamp,
    /// Whether something that it needs has yet to be read.
    pub is_waiting: bool,
    pub(super) subscription: Option<Rc<Subscriber>>,
    pub(super) _charge: Charge,
}

#[derive(Default)]
pub(super) struct Leads {
    pub all: BTreeMap<MemberKey, Lead>,
    /// When each must be followed again.
    pub due: Alarms<MemberKey>,
    /// The uids of the owners of each member, where members are selected by their owners.
    pub(super) owners: BTreeMap<MemberKey, Vec<Rc<str>>>,
    by_owner: BTreeSet<(Rc<str>, MemberKey)>,
}

impl Leads {
    pub fn set_owners(&mut self, key: &MemberKey, uids: Vec<Rc<str>>) {
        for uid in self.owners.remove(key).into_iter().flatten() {
            self.by_owner.remove(&(uid, key.clone()));
        }
        self.by_owner.extend(uids.iter().map(|uid| (uid.clone(), key.clone())));
        if !uids.is_empty() {
            self.owners.insert(key.clone(), uids);
        }
    }

    pub fn owned_by(&self, uid: &str) -> impl Iterator<Item = &MemberKey> {
        let uid = Rc::from(uid);
        let all = self.by_owner.range((Rc::clone(&uid), "".into())..);
        all.take_while(move |(owner, _)| *owner == uid).map(|(_, key)| key)
    }
}

impl Trail {
    pub(super) fn weight(&self) -> usize {
        let Self::Parts { items, .. } = self else { return 0 };
        let kinds = items.chunk_by(|a, b| a.kind == b.kind).count();
        items.len() + (1 + kinds) * limits::ENTRY_WEIGHT
    }
}
