//! Reads from one object what each selection needs of it.

use jiff::Timestamp;

use crate::{
    api::Status,
    dependents::{CronJob, Workload},
    expression::Budget,
    health::{Explain, Inventory, JobLife, Judge, Reliance, Subject, Type, Verdict, nested_cause},
    index::{Reading, Role, Selection, Source, Trail, split_key},
    object::Object,
    plan::Entry,
};

/// What it counts as to start on one more rule, and to give one more selection a verdict or an
/// abnormal condition, so that many trivial ones add up too.
const STEPS_PER_RULE: usize = 200;
const STEPS_PER_COPY: usize = 5;
const OWNERS_KEPT: usize = 4;

pub struct Reader<'a> {
    type_: &'a Type,
    object: &'a Object<'a>,
    subject: Subject<'a>,
    /// The verdicts so far, each with its judge and `wasCurrent()`, and until when it holds.
    judged: Vec<((&'a Judge, bool), Verdict, Option<Timestamp>)>,
    /// Verdicts, abnormal conditions and inventories that could not be evaluated.
    pub errors: u64,
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a Source, object: &'a Object<'a>, now: Timestamp) -> Self {
        let (type_, expects_status) =
            (&source.key.type_, source.shape.is_some_and(|s| s.expects_status));
        let subject = Subject::new(type_, object, expects_status, now);
        Self { type_, object, subject, judged: Vec::new(), errors: 0 }
    }

    /// Nothing if the budget's allowance ran out.
    pub fn read(
        &mut self,
        selection: &'a Selection,
        key: &str,
        budget: &Budget,
    ) -> Option<Reading> {
        let (type_, object, entry) = (self.type_, self.object, &selection.entry);
        let (mut reading, listing) = (Reading::default(), selection.listing(key));
        if listing.is_some() && entry.leaves_out(type_, split_key(key).1, object) {
            return Some(reading);
        }
        if let Role::Witness(witness) = selection.role {
            pay(budget, STEPS_PER_COPY)?;
            return Some(Reading { testimony: witness.testimony(object), ..reading });
        }
        if listing.is_none_or(|listing| listing.is_judged) {
            let (mut verdict, recheck) = self.verdict(selection, key, budget)?;
            if selection.role == Role::Members {
                reading.reliance = Reliance::of(type_, object, &verdict, entry.requires_endpoints);
                verdict = entry.adjust(verdict, object, listing.is_none_or(|how| how.is_pinned));
                reading.job = JobLife::of(type_, object);
            }
            if matches!(selection.role, Role::Members | Role::Cause) {
                reading.trail = self.trail(selection, &verdict, budget);
                pay(budget, 0)?;
            }
            if selection.role == Role::Cause && listing.is_none() {
                reading.owners = selection.owners_of(object).take(OWNERS_KEPT).collect();
            }
            (reading.verdict, reading.recheck) = (Some(verdict), recheck);
        }
        if let Some(lister) = selection.rules.lister.as_ref().filter(|_| selection.lists_members())
        {
            self.subject.set_was_current(selection.was_settled(key));
            let inventory = lister.list(&self.subject, budget);
            reading.recheck = reading.recheck.into_iter().chain(self.subject.take_recheck()).min();
            pay(budget, STEPS_PER_COPY)?;
            self.errors += u64::from(matches!(inventory, Inventory::Unreadable(_)));
            // A member with no inventory is judged like any other.
            let is_leaf =
                selection.role == Role::Members && matches!(inventory, Inventory::Absent(_));
            reading.inventory = (!is_leaf).then_some(inventory);
        }
        Some(reading)
    }

    /// Where to look for the cause of a verdict.
    fn trail(&self, selection: &Selection, verdict: &Verdict, budget: &Budget) -> Option<Trail> {
        let (type_, object) = (self.type_, self.object);
        let is_unready = matches!(verdict.status, Status::InProgress | Status::Failed)
            && !Entry::has_overruled(verdict);
        // An aggregate may have judged it otherwise, so a tree opens whatever it was asked for by name.
        let is_shown = selection.rules.lister.as_ref().is_some_and(|lister| lister.shows_parts)
            && (verdict.status != Status::Current || selection.is_named());
        if type_.is_cron_job() && !is_shown {
            return CronJob::of(type_, object)
                .filter(|_| selection.role == Role::Members)
                .map(Trail::CronJob);
        }
        if !is_unready && !is_shown {
            return None;
        }
        is_unready.then(|| Workload::of(type_, object)).flatten().map(Trail::Workload).or_else(
            || {
                let lister = selection.rules.lister.as_ref()?;
                // What an inventory entry lists is named as a member already.
                let items = if selection.lists_members() {
                    Vec::new()
                } else {
                    lister.suspects(&self.subject, budget)
                };
                self.subject.take_recheck();
                let leads_on =
                    !items.is_empty() || !lister.owned_kinds().is_empty() || lister.shows_parts;
                leads_on.then(|| Trail::Parts { uid: object.meta("uid").into(), items })
            },
        )
    }

    fn verdict(
        &mut self,
        selection: &'a Selection,
        key: &str,
        budget: &Budget,
    ) -> Option<(Verdict, Option<Timestamp>)> {
        let inputs = (&selection.rules.judge, selection.was_current(key));
        let at = self.judged.iter().position(|(other, ..)| *other == inputs).or_else(|| {
            pay(budget, STEPS_PER_RULE)?;
            self.subject.set_was_current(inputs.1);
            let mut verdict = inputs.0.judge_within(&self.subject, Explain::Unhealthy, budget);
            let recheck = self.subject.take_recheck();
            if budget.is_interrupted() {
                return None;
            }
            verdict.depth = self.type_.aggregate_kind().map(|_| published_depth(self.object));
            if verdict.depth.is_some() && verdict.status != Status::Current {
                verdict.cause = nested_cause(self.object).map(Box::new);
            }
            let is_broken = verdict.conditions.iter().any(|c| &*c.reason == "EvaluationError");
            self.errors += u64::from(is_broken || verdict.status == Status::Unknown);
            self.judged.push((inputs, verdict, recheck));
            Some(self.judged.len() - 1)
        })?;
        let (_, verdict, recheck) = &self.judged[at];
        pay(budget, STEPS_PER_COPY * (1 + verdict.conditions.len()))?;
        Some((verdict.clone(), *recheck))
    }
}

/// Nothing if the allowance has run out, now or before.
fn pay(budget: &Budget, steps: usize) -> Option<()> {
    budget.apart(|| budget.charge(steps)).ok()
}

fn published_depth(aggregate: &Object<'_>) -> u8 {
    let depth = aggregate.section("status").ok().and_then(|status| status["depth"].as_u64());
    depth.map_or(0, |depth| depth.try_into().unwrap_or(u8::MAX))
}
