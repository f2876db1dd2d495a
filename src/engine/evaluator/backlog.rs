//! The objects that wait for costly rules, within a bound on their bytes.

use std::{collections::HashMap, rc::Rc};

use jiff::Timestamp;

use crate::{
    engine::keys::{MemberKey, SubscriptionId},
    meter::{Charge, Meter},
    object::Object,
    plan::Tenant,
};

/// About what a waiting job takes, apart from its object.
const JOB_BYTES: usize = 192;

/// One member of one selection, whose verdict is still to be made.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct QueuedVerdict {
    pub selection: SubscriptionId,
    pub key: MemberKey,
}

/// A copy of an object, which the jobs of one tenant share.
pub struct Saved {
    json: String,
    _charges: [Charge; 2],
}

impl Saved {
    pub fn object(&self) -> Object<'_> {
        Object::parse(&self.json).unwrap_or_default()
    }
}

struct Waiting {
    /// Nothing when there was no room for the latest version.
    saved: Option<Rc<Saved>>,
    since: Timestamp,
    _charges: [Charge; 2],
}

pub struct Backlog {
    limit: usize,
    waiting: HashMap<QueuedVerdict, Waiting>,
    tenants: HashMap<Tenant, Meter>,
    total: Meter,
}

impl Backlog {
    pub fn new(limit: usize) -> Self {
        Self { limit, waiting: HashMap::new(), tenants: HashMap::new(), total: Meter::default() }
    }

    /// Whether a tenant holds more than its part of the limit. One that holds nothing never does.
    fn exceeds(&self, tenant: &Tenant, limit: usize) -> bool {
        let own = self.tenants.get(tenant).map_or(0, Meter::used);
        own > limit || (own > 0 && self.total.used() > 4 * limit)
    }

    pub fn is_congested(&self, tenant: &Tenant) -> bool {
        self.exceeds(tenant, self.limit / 4)
    }

    fn charge(&mut self, tenant: &Tenant, bytes: usize) -> [Charge; 2] {
        [self.tenants.entry(tenant.clone()).or_default().charge(bytes), self.total.charge(bytes)]
    }

    /// Copies an object, if there is room. `copies` holds those that have been made of it so far.
    pub fn save(
        &mut self,
        tenant: &Tenant,
        object: &Object<'_>,
        copies: &mut Vec<(Tenant, Option<Rc<Saved>>)>,
    ) -> Option<Rc<Saved>> {
        if let Some((_, copy)) = copies.iter().find(|(other, _)| other == tenant) {
            return copy.clone();
        }
        let json = (!self.exceeds(tenant, self.limit)).then(|| object.to_json());
        let copy =
            json.map(|json| Rc::new(Saved { _charges: self.charge(tenant, json.len()), json }));
        copies.push((tenant.clone(), copy.clone()));
        copy
    }

    /// Tells whether the job is new. One that waits already keeps its place, and gets the new copy.
    pub fn insert(
        &mut self,
        tenant: &Tenant,
        job: &QueuedVerdict,
        saved: Option<Rc<Saved>>,
        now: Timestamp,
    ) -> bool {
        if let Some(waiting) = self.waiting.get_mut(job) {
            waiting.saved = saved;
            return false;
        }
        let is_new = saved.is_some();
        if is_new {
            let waiting = Waiting { saved, since: now, _charges: self.charge(tenant, JOB_BYTES) };
            self.waiting.insert(job.clone(), waiting);
        }
        is_new
    }

    /// A job's object, and when the job was queued.
    pub fn remove(&mut self, job: &QueuedVerdict) -> Option<(Rc<Saved>, Timestamp)> {
        let waiting = self.waiting.remove(job)?;
        if self.waiting.is_empty() {
            (self.waiting, self.tenants) = Default::default();
        }
        Some((waiting.saved?, waiting.since))
    }
}
