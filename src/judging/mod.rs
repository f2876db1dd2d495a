//! Runs the rules on the objects that the index routes. Synchronous, like the index.
//!
//! Most rules are cheap, and run at once on the object in hand. Each tenant has a small allowance
//! of steps for that on every object. What needs more goes to a backlog, from which the caller
//! runs one verdict at a time, in whatever order is fair.

mod backlog;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use jiff::Timestamp;

pub use self::backlog::QueuedVerdict;
use self::backlog::{Backlog, Saved};
use crate::{
    api::Status,
    health::{Budget, Explain, Judge, Subject, Verdict},
    index::{Index, Route, Source},
    object::Object,
    plan::Tenant,
};

/// What it counts as to start on one more rule, and to give one more selection a verdict or an
/// abnormal condition, so that many trivial ones add up too.
const STEPS_PER_RULE: usize = 200;
const STEPS_PER_COPY: usize = 5;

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
        let subject = subject(source, object, now);
        let mut budgets: Vec<(&Tenant, Budget)> = Vec::new();
        let mut judged: Vec<((&Judge, bool), Verdict, Option<Timestamp>)> = Vec::new();
        let mut verdicts = Vec::with_capacity(route.selections.len());
        for selection in route.selections.iter().map(|&id| index.selection(id)) {
            let Some(selection) = selection else { return Vec::new() };
            let (judge, tenant) = (&selection.judge, selection.owner.tenant());
            if budgets.iter().all(|(other, _)| *other != tenant) {
                budgets.push((tenant, Budget::with_allowance(self.allowance)));
            }
            let budget = budgets.iter().find(|(other, _)| *other == tenant).map(|found| &found.1);
            verdicts.push(budget.filter(|budget| !budget.is_interrupted()).and_then(|budget| {
                let pay = |steps| budget.apart(|| budget.charge(steps)).ok();
                let inputs = (judge, selection.was_current(&route.key));
                let at = judged.iter().position(|(other, ..)| *other == inputs).or_else(|| {
                    pay(STEPS_PER_RULE)?;
                    subject.set_was_current(inputs.1);
                    let verdict = self.verdict(judge, &subject, source, object, budget);
                    let recheck = subject.take_recheck();
                    judged.push((inputs, verdict?, recheck));
                    Some(judged.len() - 1)
                })?;
                let (_, verdict, recheck) = &judged[at];
                pay(STEPS_PER_COPY * (1 + verdict.conditions.len()))?;
                Some((selection.entry.adjust(verdict.clone(), object), *recheck))
            }));
        }

        let (mut saved, mut jobs) = (Vec::new(), Vec::new());
        for (&id, verdict) in route.selections.iter().zip(verdicts) {
            if let Some((verdict, recheck)) = verdict {
                index.set_verdict(id, &route.key, verdict, recheck, now);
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
        let subject = subject(source, &object, now);
        subject.set_was_current(selection.was_current(&job.key));
        let Some(verdict) =
            self.verdict(&selection.judge, &subject, source, &object, &Budget::new())
        else {
            return;
        };
        let (verdict, recheck) = (selection.entry.adjust(verdict, &object), subject.take_recheck());
        index.advance_backlog(job.selection, queued_at);
        index.set_verdict(job.selection, &job.key, verdict, recheck, now);
    }

    /// Whether a LIST that only this tenant waits for should pause, and leave room for events.
    pub fn is_congested(&self, tenant: &Tenant) -> bool {
        self.backlog.is_congested(tenant)
    }

    /// Nothing if the budget's allowance ran out.
    fn verdict(
        &mut self,
        judge: &Judge,
        subject: &Subject<'_>,
        source: &Source,
        object: &Object<'_>,
        budget: &Budget,
    ) -> Option<Verdict> {
        let mut verdict = judge.judge_within(subject, Explain::Unhealthy, budget);
        if budget.is_interrupted() {
            return None;
        }
        verdict.depth = source.key.type_.aggregate_kind().map(|_| published_depth(object));
        let is_broken = verdict.conditions.iter().any(|c| &*c.reason == "EvaluationError");
        self.rule_errors += u64::from(is_broken || verdict.status == Status::Unknown);
        Some(verdict)
    }
}

fn subject<'a>(source: &'a Source, object: &'a Object<'a>, now: Timestamp) -> Subject<'a> {
    Subject::new(&source.key.type_, object, source.shape.is_some_and(|s| s.has_status), now)
}

fn published_depth(aggregate: &Object<'_>) -> u8 {
    let depth = aggregate.section("status").ok().and_then(|status| status["depth"].as_u64());
    depth.map_or(0, |depth| depth.try_into().unwrap_or(u8::MAX))
}
