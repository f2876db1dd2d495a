//! Runs the rules on the objects that the index routes. Synchronous, like the index.
//!
//! Most rules are cheap, and run at once on the object in hand. Each tenant has a small allowance
//! of steps for that on every object. What needs more goes to a backlog, from which the caller
//! runs one verdict at a time, in whatever order is fair.

mod backlog;
mod reader;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use jiff::Timestamp;

pub use self::backlog::QueuedVerdict;
use self::{
    backlog::{Backlog, Saved},
    reader::Reader,
};
use crate::{
    expression::Budget,
    health::JobLife,
    index::{Index, Route, Source},
    object::Object,
    plan::Tenant,
};

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The steps that one tenant's rules may take on an object before the rest are queued.
    pub allowance: usize,
    /// The bytes that one tenant's backlog may hold. All tenants together may hold four times that.
    pub backlog_bytes: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { allowance: 4000, backlog_bytes: 8 << 20 }
    }
}

pub struct Judging {
    allowance: usize,
    backlog: Backlog,
    /// Verdicts and abnormal conditions that could not be evaluated, until someone takes the count.
    pub rule_errors: u64,
}

impl Judging {
    pub fn new(limits: Limits) -> Self {
        let backlog = Backlog::new(limits.backlog_bytes);
        Self { allowance: limits.allowance, backlog, rule_errors: 0 }
    }

    /// Judges everything at once.
    pub fn without_backlog() -> Self {
        Self::new(Limits { allowance: usize::MAX, backlog_bytes: 0 })
    }

    /// Gives a routed object its verdicts, and returns the new jobs for those that must wait.
    pub fn judge(
        &mut self,
        index: &mut Index,
        route: &Route,
        object: &Object<'_>,
        now: Timestamp,
    ) -> Vec<(Tenant, QueuedVerdict)> {
        let Some(source) = index.source(route.source) else { return Vec::new() };
        let expired = is_removed_by_ttl(source, object).then(|| object.to_json());
        let mut undeleted = expired.as_deref().and_then(|json| Object::parse(json).ok());
        undeleted.iter_mut().for_each(Object::forget_deletion);
        let object = undeleted.as_ref().unwrap_or(object);

        let mut reader = Reader::new(source, object, now);
        let mut budgets: Vec<(&Tenant, Budget)> = Vec::new();
        let mut readings = Vec::with_capacity(route.selections.len());
        for selection in route.selections.iter().map(|&id| index.selection(id)) {
            let Some(selection) = selection else { return Vec::new() };
            let tenant = selection.owner.tenant();
            if budgets.iter().all(|(other, _)| *other != tenant) {
                budgets.push((tenant, Budget::with_allowance(self.allowance)));
            }
            let budget = budgets.iter().find(|(other, _)| *other == tenant).map(|found| &found.1);
            readings.push(budget.and_then(|budget| reader.read(selection, &route.key, budget)));
        }
        self.rule_errors += reader.errors;

        let (mut saved, mut jobs) = (Vec::new(), Vec::new());
        for (&id, reading) in route.selections.iter().zip(readings) {
            if let Some(reading) = reading {
                index.set_reading(id, &route.key, reading, now);
            } else if index.awaits_verdict(id, &route.key) {
                let job = QueuedVerdict { selection: id, key: route.key.clone() };
                jobs.extend(self.defer(index, job, object, &mut saved, now));
            }
        }
        jobs
    }

    /// `saved` holds the copies of this object that have been made so far.
    fn defer(
        &mut self,
        index: &mut Index,
        job: QueuedVerdict,
        object: &Object<'_>,
        saved: &mut Vec<(Tenant, Option<Rc<Saved>>)>,
        now: Timestamp,
    ) -> Option<(Tenant, QueuedVerdict)> {
        let id = job.selection;
        let tenant = index.selection(id)?.owner.tenant().clone();
        if saved.iter().all(|(other, _)| *other != tenant) {
            saved.push((tenant.clone(), self.backlog.save(&tenant, object)));
        }
        let copy = saved.iter().find(|(other, _)| *other == tenant)?.1.clone();
        if copy.is_none() {
            // The object is not kept, so it must be read again. That LIST waits for the backlog.
            index.want_seed(id, now);
        }
        let is_new = self.backlog.insert(&tenant, &job, copy, now);
        index.begin_backlog(id, now);
        is_new.then_some((tenant, job))
    }

    /// Makes one verdict from the backlog, on the latest version of the object.
    pub fn run(&mut self, index: &mut Index, job: &QueuedVerdict, now: Timestamp) {
        let Some((saved, queued_at)) = self.backlog.remove(job) else { return };
        let selection = index.selection(job.selection);
        let selection = selection.filter(|_| index.awaits_verdict(job.selection, &job.key));
        let Some((selection, source)) = selection.and_then(|s| Some((s, index.source(s.source)?)))
        else {
            return;
        };
        let object = Object::parse(&saved.json).unwrap_or_default();
        let mut reader = Reader::new(source, &object, now);
        let Some(reading) = reader.read(selection, &job.key, &Budget::new()) else { return };
        self.rule_errors += reader.errors;
        index.advance_backlog(job.selection, queued_at);
        index.set_reading(job.selection, &job.key, reading, now);
    }

    /// Whether a LIST that only this tenant waits for should pause, and leave room for events.
    pub fn is_congested(&self, tenant: &Tenant) -> bool {
        self.backlog.is_congested(tenant)
    }
}

/// Such a Job keeps its outcome, and so it is not Terminating on its way out.
fn is_removed_by_ttl(source: &Source, object: &Object<'_>) -> bool {
    let deleted = source.key.type_.is_job().then(|| object.meta("deletionTimestamp").parse().ok());
    deleted.flatten().is_some_and(|at| {
        JobLife::of(&source.key.type_, object).is_some_and(|life| life.has_expired(at))
    })
}
