//! Follows leads, and explains members' verdicts by what it finds.

use std::rc::Rc;

use jiff::{SignedDuration, Timestamp};

use super::{
    aggregate::Spec,
    censuses::Access,
    keys::{MemberKey, SelectionId, split_key},
    leads::{Lead, Trail},
    role::Role,
    state::Index,
    subscribers::Subscriber,
};
use crate::{
    api::{Status, limits},
    dependents::{Diagnosis, FailFast, LookUp, STAYS_UP},
    health::{Finding, Runs, Serving, Verdict},
    plan::AggregateKey,
    time::{after, earliest},
};

/// How long a new leader keeps a stored status while it reads the causes that the status names.
const RECALL: SignedDuration = SignedDuration::from_secs(5);
const FAIL_FAST_RULE: &str = "spec.failFastSeconds";

impl Index {
    pub(super) fn unread_note(&self, inability: &str, kind: &str) -> String {
        format!("its cause could not be read: {} {inability} {kind} objects", self.audience.name())
    }

    pub(super) fn lead(&self, id: SelectionId, key: &str) -> Option<&Lead> {
        self.selections[id].leads.as_ref()?.all.get(key)
    }

    /// Notes where a member's cause may be found. Tells whether that and its verdict are as before.
    pub(super) fn set_lead(
        &mut self,
        id: SelectionId,
        key: &MemberKey,
        mut new: Option<(Trail, &Verdict)>,
        now: Timestamp,
    ) -> bool {
        let selection = &mut self.selections[id];
        let old = selection.leads.as_mut().and_then(|leads| leads.all.remove(key));
        let (meter, was_parts) =
            (&selection.quota.causes, matches!(old, Some(Lead { trail: Trail::Parts { .. }, .. })));
        let room = limits::CAUSE_QUOTA.saturating_sub(meter.used())
            + old.as_ref().map_or(0, |old| old.trail.weight());
        if let Some((Trail::CronJob(cron_job), _)) = &mut new {
            if let Some(Lead { trail: Trail::CronJob(before), .. }) = &old {
                cron_job.follow(before);
            }
            if cron_job.is_at_rest() {
                new = None;
            }
        }
        let Some((trail, own)) = new.filter(|(trail, _)| trail.weight() <= room) else {
            selection.leads.iter_mut().for_each(|leads| leads.due.set(key, None));
            selection.leads.take_if(|leads| leads.all.is_empty() && leads.owners.is_empty());
            if was_parts {
                self.mark_causes_stale(id);
            }
            return false;
        };
        let since = old.as_ref().map_or(now, |old| old.since);
        let same = old.filter(|old| old.trail == trail && old.own.verdict == *own);
        let is_same = same.is_some();
        let lead = same.unwrap_or_else(|| Lead {
            own: self.recent.hold(
                own.clone(),
                &selection.quota,
                selection.members.is_among_first(key, limits::NOT_READY),
            ),
            _charge: meter.charge(trail.weight()),
            trail,
            since,
            is_waiting: true,
            subscription: None,
        });
        let leads = selection.leads.get_or_insert_default();
        leads.all.insert(key.clone(), lead);
        if !is_same {
            leads.due.set(key, Some(now));
            self.dirty.insert(selection.owner.clone());
        }
        is_same
    }

    pub(super) fn reopen_lead(
        &mut self,
        Subscriber { selection, key }: &Subscriber,
        now: Timestamp,
    ) {
        let selection = &mut self.selections[*selection];
        selection.leads.iter_mut().for_each(|leads| leads.due.set(key, Some(now)));
        self.dirty.insert(selection.owner.clone());
    }

    /// Brings the causes of an aggregate's members up to date.
    pub(super) fn explain(&mut self, key: &AggregateKey, now: Timestamp) {
        let Some(aggregate) = self.aggregates.get(key) else { return };
        let has_leads = |id: &SelectionId| self.selections[*id].leads.is_some();
        for id in Vec::from_iter(aggregate.all_selection_ids().filter(has_leads)) {
            while let Some(member) =
                self.selections[id].leads.as_mut().and_then(|leads| leads.due.pop_due(now))
            {
                self.follow_lead(id, &member, now);
            }
        }
        self.search_parts(key, now);
        let Some(aggregate) = self.aggregates.get(key).filter(|a| a.memory.is_recalling) else {
            return;
        };
        let is_filled =
            aggregate.is_planned() && aggregate.entries.iter().all(|parts| parts.is_filled);
        if is_filled
            && !self.awaits_causes(key, now)
            && let Some(aggregate) = self.aggregates.get_mut(key)
        {
            aggregate.memory.is_recalling = false;
        }
    }

    /// Whether causes that the stored status may name are still being read for the first time.
    pub(super) fn awaits_causes(&self, key: &AggregateKey, now: Timestamp) -> bool {
        let aggregate = self.aggregates.get(key).filter(|aggregate| aggregate.memory.is_recalling);
        let ids = aggregate.into_iter().flat_map(|aggregate| aggregate.selection_ids());
        let mut leads = ids
            .filter_map(|id| self.selections[id].leads.as_ref())
            .flat_map(|leads| leads.all.values());
        leads.any(|lead| lead.is_waiting && after(lead.since, RECALL) > now)
    }

    /// When a lead becomes worth a watch. Most members are Current again before that.
    pub(super) fn worth_watching_at(&self, id: SelectionId, lead: &Lead) -> Timestamp {
        let selection = &self.selections[id];
        let is_recalling =
            self.aggregates.get(&selection.owner).is_some_and(|a| a.memory.is_recalling);
        let delay = match lead.trail {
            _ if is_recalling || selection.role == Role::Cause => SignedDuration::ZERO,
            Trail::Parts { .. } => self.limits.cause_delay * 3,
            _ => self.limits.cause_delay,
        };
        after(lead.since, delay)
    }

    fn follow_lead(&mut self, id: SelectionId, key: &MemberKey, now: Timestamp) -> Option<()> {
        let lead = self.lead(id, key)?;
        let (watch_at, recall_ends) = (self.worth_watching_at(id, lead), after(lead.since, RECALL));
        let selection = &self.selections[id];
        let aggregate = self.aggregates.get(&selection.owner)?;
        let mut wakes = vec![Some(watch_at), aggregate.memory.is_recalling.then_some(recall_ends)];
        let fail_fast = match &aggregate.spec {
            Spec::Planned(plan) if selection.role == Role::Members => {
                plan.durations.as_ref().and_then(|durations| durations.fail_fast)
            }
            _ => None,
        };

        let (namespace, name) = split_key(key);
        let census_of = |kind| self.access(kind, namespace, now).census();
        let mut look_up = LookUp::new(namespace, &census_of);
        let diagnosis = match &lead.trail {
            Trail::Workload(workload) => {
                let recalled = |pod: &str| aggregate.memory.failing_since(namespace, pod);
                let fail_fast =
                    fail_fast.map(|duration| FailFast { duration, recalled: &recalled, now });
                workload.diagnose((self.type_of(id), name), &mut look_up, fail_fast.as_ref())
            }
            Trail::CronJob(cron_job) => cron_job.diagnose(&mut look_up),
            Trail::Parts { .. } => {
                self.mark_causes_stale(id);
                return self.wake_lead(id, key, wakes, now);
            }
        };

        let (mut asked, mut as_of, mut is_waiting, mut note) = (Vec::new(), now, false, None);
        for question in look_up.asked {
            let access = self.access(question.0, namespace, now);
            is_waiting |= matches!(access, Access::Closed | Access::Behind { .. });
            match access {
                Access::Closed if watch_at > now => continue,
                Access::Closed => wakes.push(Some(after(now, self.limits.patience))),
                Access::Behind { since, deadline, .. } => {
                    as_of = as_of.min(since);
                    wakes.push(Some(deadline));
                }
                Access::Unreadable(why) => {
                    _ = note.get_or_insert_with(|| self.unread_note(why, question.0.type_().kind()))
                }
                Access::Live(_) => {}
            }
            asked.push(question);
        }
        let mut fails_at = diagnosis.as_ref().and_then(|found| found.fails_at);
        // The ReplicaSets, which alone tell of a rollback, come on a watch of their own.
        if matches!(&lead.trail, Trail::Workload(workload) if workload.has_old_pods()) {
            let caught_up = after(watch_at, watch_at.duration_since(lead.since));
            fails_at = fails_at.map(|at| at.max(caught_up));
        }
        let failed_after = fail_fast.filter(|_| fails_at.is_some_and(|at| at <= as_of));
        wakes.push(fails_at);

        let mut verdict = lead.own.verdict.clone();
        let has_failed_run =
            matches!(&lead.trail, Trail::CronJob(job) if job.has_failed || diagnosis.is_some());
        if has_failed_run {
            let (rule, failure) = (verdict.rule.clone(), Runs::failure());
            verdict = match verdict.status {
                Status::Current => verdict.overruled(failure, &rule),
                _ => verdict.adding(&failure.message),
            };
            verdict.serving = Serving::No;
        }
        verdict = match (diagnosis, note) {
            (Some(diagnosis), _) => explained(verdict, diagnosis, failed_after),
            (None, Some(note)) if !verdict.message.is_empty() => verdict.adding(&note),
            _ => verdict,
        };

        let subscriber = Rc::new(Subscriber { selection: id, key: key.clone() });
        let lead = self.selections[id].leads.as_mut()?.all.get_mut(key)?;
        (lead.subscription, lead.is_waiting) = (Some(subscriber.clone()), is_waiting);
        if let Trail::CronJob(cron_job) = &mut lead.trail {
            cron_job.has_failed = has_failed_run;
        }
        // A Pod that is ready between two crashes must not be forgotten meanwhile.
        let linger = fail_fast.unwrap_or_default().min(STAYS_UP);
        asked.into_iter().for_each(|question| self.subscribe(&subscriber, question, linger, now));
        self.put_verdict(id, key, Some(verdict), now);
        self.trace(id, key);
        if self.selections[id].role == Role::Cause || self.rulebook.shows_parts {
            self.mark_causes_stale(id);
        }
        self.wake_lead(id, key, wakes, now)
    }

    fn wake_lead(
        &mut self,
        id: SelectionId,
        key: &MemberKey,
        times: Vec<Option<Timestamp>>,
        now: Timestamp,
    ) -> Option<()> {
        let next = earliest(times.into_iter().filter(|at| *at > Some(now)));
        self.selections[id].leads.as_mut()?.due.set(key, next);
        Some(())
    }
}

/// `failed_after` is `failFastSeconds`, if that has ended.
fn explained(
    own: Verdict,
    Diagnosis { cause, summary, .. }: Diagnosis,
    failed_after: Option<SignedDuration>,
) -> Verdict {
    let is_waiting = own.status == Status::InProgress;
    let verdict = if let Some(duration) = failed_after.filter(|_| is_waiting) {
        let note = format!("it has been failing for over {}s", duration.as_secs());
        own.overruled(Finding::failed(cause.reason.clone(), summary), FAIL_FAST_RULE).adding(&note)
    } else if own.message.contains(&cause.message) {
        own
    } else if is_waiting && own.is_by_default() && !cause.is_routine() {
        // Its own counts would only blame the Pods that are well.
        Verdict { message: "".into(), ..own }.adding(&summary)
    } else {
        own.adding(&summary)
    };
    Verdict { cause: Some(cause.into()), ..verdict }
}
