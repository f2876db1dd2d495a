//! The work that waits for the processor, which tenants share fairly.

use std::collections::HashSet;

use jiff::{SignedDuration, Timestamp};

use crate::{
    engine::{Engine, QueuedVerdict},
    fair::WorkQueue,
    plan::{AggregateKey, Tenant},
    time::{Alarms, earliest},
};

pub enum Job {
    Judge(QueuedVerdict),
    Reconcile(AggregateKey),
}

/// A tenant's kinds of job share out the time too, so that bad news does not wait for its rules.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lane {
    Judge,
    Reconcile,
    /// Wording the statuses that are sent.
    Write,
}

#[derive(Default)]
pub struct Schedule {
    work: WorkQueue<(Tenant, Lane), Job>,
    /// The aggregates that have a job in the queue, and when each is to get one.
    queued: HashSet<AggregateKey>,
    alarms: Alarms<AggregateKey>,
}

impl Schedule {
    pub fn take_jobs(&mut self, engine: &mut Engine) {
        for (tenant, job) in engine.take_jobs() {
            self.work.push((tenant, Lane::Judge), Job::Judge(job), engine.now());
        }
    }

    pub fn reconcile_soon(&mut self, key: AggregateKey, now: Timestamp) {
        if self.queued.insert(key.clone()) {
            self.work.push((key.tenant().clone(), Lane::Reconcile), Job::Reconcile(key), now);
        }
    }

    pub fn reconcile_at(&mut self, key: &AggregateKey, at: Option<Timestamp>) {
        self.alarms.set(key, at);
    }

    /// Queues each aggregate that a change or a timer may have affected.
    pub fn take_due(&mut self, engine: &mut Engine) {
        let now = engine.now();
        engine.take_dirty().into_iter().for_each(|key| self.reconcile_soon(key, now));
        while let Some(key) = self.alarms.pop_due(now) {
            self.reconcile_soon(key, now);
        }
    }

    pub fn pop(&mut self, now: Timestamp) -> Option<((Tenant, Lane), Job)> {
        let (owner, job) = self.work.pop(now)?;
        if let Job::Reconcile(key) = &job {
            self.queued.remove(key);
        }
        Some((owner, job))
    }

    pub fn charge(&mut self, owner: (Tenant, Lane), took: SignedDuration, now: Timestamp) {
        self.work.charge(owner, took, now);
    }

    /// Until when a tenant has used up its share for writes.
    pub fn writes_rest_until(&self, tenant: &Tenant, now: Timestamp) -> Option<Timestamp> {
        self.work.rests_until(&(tenant.clone(), Lane::Write), now)
    }

    pub fn next(&self) -> Option<Timestamp> {
        earliest([self.work.next(), self.alarms.next()])
    }

    pub fn tidy(&mut self, now: Timestamp) {
        self.work.tidy(now);
    }
}
