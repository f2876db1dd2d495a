//! Reads from one object what each selection needs of it.

use std::{cell::OnceCell, rc::Rc};

use jiff::Timestamp;

use super::{
    circle::Awaited,
    edits::Edits,
    provenance::Provenance,
    run::{self, Run},
};
use crate::{
    api::{AggregateKind, AggregateStatus, DeletePolicy, Status},
    engine::{
        informers::Informer,
        interest::{Role, Rules, Wanted},
        related::{CronJob, Dependency, Eventful, Workload},
        shards::{Shards, lease_of},
    },
    expression::Budget,
    health::{
        self, Behind, Explain, Finding, Inventory, Item, JobLife, Judge, Sign, Subject, Type,
        Verdict,
        flux::{self, LIST_FOLLOWS, Skip},
        nested_cause, release,
    },
    object::Object,
    plan::{Entry, Overruling, Tenant, Tie},
    time::after,
};

/// What it counts as to start on one more rule, and to give one more selection a verdict or an
/// abnormal condition, so that many trivial ones add up too.
const STEPS_PER_RULE: usize = 200;
const STEPS_PER_COPY: usize = 5;
const OWNERS_KEPT: usize = 4;

/// What one selection wants to know of an object.
pub struct Question<'a> {
    pub tenant: &'a Tenant,
    pub aggregate: Awaited<'a>,
    pub entry: &'a Entry,
    pub role: Role,
    pub wanted: &'a Wanted,
    pub rules: &'a Rules,
    pub key: &'a str,
    /// What `wasCurrent()` says in a verdict, and in an inventory.
    pub was_current: bool,
    pub was_settled: bool,
    /// Whether a tree is to show all that the object lists and owns.
    pub shows_parts: bool,
    /// Whether no more than its health may be told.
    pub is_private: bool,
    pub shards: &'a Shards,
}

/// What the rules have made of it.
#[derive(Default)]
pub struct Reading {
    /// Its own. Nothing if it does not count.
    pub verdict: Option<Verdict>,
    /// Until when that holds at most.
    pub recheck: Option<Timestamp>,
    pub overruling: Option<Rc<Overruling>>,
    pub dependency: Option<Dependency>,
    pub cause_source: Option<CauseSource>,
    pub inventory: Option<Inventory>,
    pub run: Run,
    pub job: Option<JobLife>,
    pub edits: Option<Edits>,
    /// Unless its entry forgets what is deleted.
    pub provenance: Option<Provenance>,
    /// The uids of its owners, if it was selected by them.
    pub owners: Vec<Rc<str>>,
}

/// Where a member's cause may be found.
#[derive(PartialEq)]
pub enum CauseSource {
    /// With its uid, if a tree is to show what it owns.
    Workload(Rc<Workload>, Option<Box<str>>),
    Events(Eventful),
    CronJob(CronJob),
    /// Among what it lists, and what names it as an owner.
    Parts {
        uid: Box<str>,
        items: Vec<Item>,
    },
}

impl CauseSource {
    /// Nothing unless what the member owns is looked for.
    pub fn uid(&self) -> Option<&str> {
        match self {
            Self::Workload(_, uid) => uid.as_deref(),
            Self::Parts { uid, .. } => Some(uid),
            Self::Events(_) | Self::CronJob(_) => None,
        }
    }
}

pub struct Reader<'a> {
    type_: &'a Type,
    object: &'a Object<'a>,
    subject: Subject<'a>,
    /// The verdicts so far, each with its judge and `wasCurrent()`, and until when it holds.
    judged: Vec<((&'a Judge, bool), Verdict, Option<Timestamp>)>,
    provenance: OnceCell<Provenance>,
    errors: u64,
    now: Timestamp,
}

impl<'a> Reader<'a> {
    pub fn new(informer: &'a Informer, object: &'a Object<'a>, now: Timestamp) -> Self {
        let (type_, shape) = (&informer.scope().type_, informer.shape());
        let subject =
            health::subject((type_, object), shape.is_some_and(|s| s.expects_status), now);
        Self {
            type_,
            object,
            subject,
            judged: Vec::new(),
            provenance: OnceCell::new(),
            errors: 0,
            now,
        }
    }

    pub fn errors(&self) -> u64 {
        self.errors
    }

    /// Nothing if the budget's allowance ran out.
    pub fn read(&mut self, question: &Question<'a>, budget: &Budget) -> Option<Reading> {
        let (type_, object, &Question { entry, role, wanted, .. }) =
            (self.type_, self.object, question);
        let (mut reading, listing) = (Reading::default(), wanted.listing(question.key));
        let skip = listing.filter(|how| how.is_by_flux).and_then(|_| flux::skip_of(object));
        let is_applier = role == Role::Owners && entry.selects_applier();
        if (listing.is_some() && entry.leaves_out(type_, &object.name(), object))
            || skip == Some(Skip::Always)
            || (is_applier && !release::lists(object, &question.aggregate.id()))
        {
            return Some(reading);
        }
        if listing.is_none()
            && role <= Role::Owners
            && !is_applier
            && entry.on_delete != Some(DeletePolicy::Forget)
        {
            let provenance = self.provenance.get_or_init(|| Provenance::of(type_, object));
            reading.provenance = Some(provenance.clone());
        }
        if role == Role::Members && question.aggregate.is_by(type_, object, listing.is_some()) {
            // One that is asked for by name would else be missed.
            let waits = Finding::current("it waits for this aggregate, so it is not judged");
            reading.verdict = entry.names_its_member().then(|| waits.by(entry.path().into()));
        } else if listing.is_none_or(|listing| listing.is_judged) {
            let (mut verdict, mut recheck) = self.verdict(question, budget)?;
            if role == Role::Members {
                if verdict.status == Status::Terminating
                    && (listing.is_some() || entry.requires_its_members())
                {
                    let began = object.meta("deletionTimestamp").parse().unwrap_or(self.now);
                    match after(began, LIST_FOLLOWS) {
                        at if at > self.now && listing.is_some() => recheck = Some(at),
                        _ => verdict.serving.sign = Sign::Deleted { is_required: true },
                    }
                }
                reading.edits = Edits::of(type_, object, &verdict).filter(|_| !question.is_private);
                let is_pinned = listing.is_none_or(|listing| listing.is_pinned) && skip.is_none();
                reading.overruling = entry
                    .overruling(&verdict, object, (is_pinned, !question.is_private))
                    .map(Rc::new);
                reading.dependency =
                    Dependency::of(type_, object, &verdict, entry.requires_endpoints);
                reading.job = JobLife::of(type_, object);
            }
            if role.is_judged() {
                let is_unready = matches!(verdict.status, Status::InProgress | Status::Failed)
                    && reading.overruling.is_none();
                // An aggregate may have judged it otherwise, so a tree opens whatever it was asked for by name.
                // A workload may yet turn out to be unstable.
                let is_shown = question.shows_parts
                    && (verdict.status != Status::Current
                        || matches!(reading.dependency, Some(Dependency::Pods(_)))
                        || (role == Role::Members && entry.names_its_member()));
                reading.cause_source = self.cause_source(question, is_unready, is_shown, budget);
                pay(budget, 0)?;
            }
            if role == Role::OwnedParts {
                let uids = object.owners().iter().map(|owner| &*owner.uid);
                let uids = uids.filter(|uid| wanted.has_owner(&object.namespace(), uid));
                reading.owners = uids.take(OWNERS_KEPT).map(Rc::from).collect();
            }
            (reading.verdict, reading.recheck) = (Some(verdict), recheck);
        }
        if let Some(lister) = question.rules.lister.as_ref().filter(|_| role.lists_members(entry)) {
            self.subject.set_was_current(question.was_settled);
            let mut inventory = match entry.tie {
                Tie::Follows => lister.list_none(&self.subject, budget),
                _ => lister.list(&self.subject, budget),
            };
            reading.recheck =
                reading.recheck.into_iter().chain(self.subject.clock().take_recheck()).min();
            pay(budget, STEPS_PER_COPY)?;
            self.errors += u64::from(matches!(inventory, Inventory::Unreadable(_)));
            if is_applier && inventory == Inventory::Elsewhere {
                return Some(Reading::default());
            }
            reading.run = self.run(question, &mut inventory);
            // A member with no inventory is judged like any other.
            let is_leaf = role == Role::Members && matches!(inventory, Inventory::Absent(_));
            reading.inventory = (!is_leaf).then_some(inventory);
        }
        Some(reading)
    }

    fn run(&self, question: &Question<'_>, inventory: &mut Inventory) -> Run {
        let (run, Question { aggregate, entry, .. }) =
            (Run::of(self.type_, self.object, self.now), question);
        let revision = aggregate.origin.and_then(|origin| origin.awaited_revision.as_deref());
        match revision {
            _ if question.role != Role::Owners => run,
            Some(revision) => run.awaiting(revision, self.object, inventory),
            None if entry.selects_applier() => {
                if aggregate.key.kind == AggregateKind::Namespaced
                    && *aggregate.key.namespace != *self.object.namespace()
                {
                    run::without_quotes(inventory);
                }
                run.of_applier(self.object, inventory, *aggregate)
            }
            None => run,
        }
    }

    fn cause_source(
        &self,
        question: &Question<'_>,
        is_unready: bool,
        is_shown: bool,
        budget: &Budget,
    ) -> Option<CauseSource> {
        let (type_, object) = (self.type_, self.object);
        if type_.is_cron_job() && !is_shown {
            return CronJob::of(type_, object)
                .filter(|_| question.role == Role::Members)
                .map(CauseSource::CronJob);
        }
        if let Some(workload) = is_unready.then(|| Workload::of(type_, object)).flatten() {
            let uid = question.shows_parts.then(|| object.meta("uid").into());
            return Some(CauseSource::Workload(workload.into(), uid));
        }
        if is_unready
            && !question.shows_parts
            && let Some(eventful) = Eventful::of(type_, object, self.now)
        {
            return Some(CauseSource::Events(eventful));
        }
        let lister = question.rules.lister.as_ref().filter(|_| is_unready || is_shown)?;
        // What an inventory entry lists is named as a member already.
        let items = match question.role.lists_members(question.entry) {
            true => Vec::new(),
            false => lister.items_with_health(&self.subject, budget),
        };
        self.subject.clock().take_recheck();
        let has_parts =
            !items.is_empty() || !lister.owned_kinds().is_empty() || question.shows_parts;
        has_parts.then(|| CauseSource::Parts { uid: object.meta("uid").into(), items })
    }

    fn verdict(
        &mut self,
        question: &Question<'a>,
        budget: &Budget,
    ) -> Option<(Verdict, Option<Timestamp>)> {
        let inputs = (&question.rules.judge, question.was_current);
        let at = self.judged.iter().position(|(other, ..)| *other == inputs).or_else(|| {
            pay(budget, STEPS_PER_RULE)?;
            self.subject.set_was_current(inputs.1);
            let mut verdict = inputs.0.judge_within(&self.subject, Explain::Unhealthy, budget);
            let recheck = self.subject.clock().take_recheck();
            if budget.is_interrupted() {
                return None;
            }
            verdict.depth = self.type_.aggregate_kind().map(|_| published_depth(self.object));
            if verdict.depth.is_some() && verdict.status != Status::Current {
                verdict.cause = nested_cause(self.object).map(Box::new);
                verdict.is_stuck =
                    verdict.cause.as_ref().is_some_and(|cause| cause.failing_since.is_some());
            }
            if verdict.depth.is_some()
                && matches!(verdict.serving.sign, Sign::Down | Sign::Impaired)
            {
                let AggregateStatus { down, degraded, .. } =
                    self.object.decode("status").unwrap_or_default();
                verdict.behind = Some(Behind::Members { down, degraded }.into());
            }
            let lease = verdict.depth.and_then(|_| lease_of(self.object));
            if let Some(lease) = lease.filter(|lease| question.shards.has_stopped(lease)) {
                let finding = Finding::new(Status::Unknown, "NoOperator", lease.abandonment());
                verdict = Verdict { depth: verdict.depth, ..finding.by(verdict.rule) };
            }
            let is_broken = verdict.conditions.iter().any(|condition| condition.is_error);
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
