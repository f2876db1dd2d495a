//! Members as they join, get their verdicts and leave, and what each means for the gate.

use std::rc::Rc;

use jiff::{SignedDuration, Timestamp};

use super::{
    gate::GateEvent,
    keys::{MemberKey, SelectionId},
    leads::Trail,
    members::Members,
    progress::{Progress, ProgressEvent},
    role::Role,
    state::Index,
};
use crate::{
    api::{Status, limits},
    health::{Inventory, JobLife, Reliance, Verdict},
    time::after,
};

/// Only the holders between these two counts add to the wait.
const FEW_HOLDERS: usize = 10;
const MANY_HOLDERS: usize = 510;
const CALM_PER_HOLDER: SignedDuration = SignedDuration::from_millis(20);

/// What the rules have made of one object, for one selection.
#[derive(Default)]
pub struct Reading {
    /// Nothing if it does not count.
    pub verdict: Option<Verdict>,
    /// Until when it holds at most.
    pub recheck: Option<Timestamp>,
    pub inventory: Option<Inventory>,
    pub reliance: Option<Reliance>,
    pub job: Option<JobLife>,
    /// What a witness attests to.
    pub testimony: Vec<String>,
    pub trail: Option<Trail>,
    /// The uids of its owners, if it was selected by them.
    pub owners: Vec<Rc<str>>,
}

impl Index {
    /// Whether a routed member still waits for its verdict.
    pub fn awaits_verdict(&self, id: SelectionId, key: &str) -> bool {
        self.selections.get(id).is_some_and(|selection| selection.members.awaits_verdict(key))
    }

    /// Gives a routed member its verdict, and takes in whatever else was read from it.
    pub fn set_reading(
        &mut self,
        id: SelectionId,
        key: &MemberKey,
        reading: Reading,
        now: Timestamp,
    ) {
        let Reading { mut verdict, recheck, inventory, reliance, job, testimony, trail, owners } =
            reading;
        let selection = &mut self.selections[id];
        let Some(old) = selection.members.end_wait(key) else { return };
        let has_joined = old.is_none() && selection.progress.is_complete();
        if selection.rechecks.set(key, recheck, now) {
            self.dirty.insert(selection.owner.clone());
        }
        if selection.role.is_witness() {
            if testimony.is_empty() {
                return self.drop_member(id, key, now);
            }
            self.set_testimony(id, key, &testimony, now);
        }
        if !owners.is_empty() && !self.set_owners(id, key, owners, verdict.as_ref()) {
            return self.drop_member(id, key, now);
        }
        self.set_inventory(id, key, inventory, now);
        self.set_reliance(id, key, reliance.and_then(|reliance| Some((reliance, verdict.take()?))));
        if !self.set_lead(id, key, trail.zip(verdict.as_ref()), now) {
            self.put_verdict(id, key, verdict.or_else(|| self.settled(id, key)), now);
        }
        job.into_iter().for_each(|life| self.note_job(id, key, life, has_joined, now));
        self.trace(id, key);
        self.note_judged(id, now);
        self.enforce_limits(id, now);
    }

    pub(super) fn put_verdict(
        &mut self,
        id: SelectionId,
        key: &MemberKey,
        verdict: Option<Verdict>,
        now: Timestamp,
    ) {
        let status = |verdict: Option<&Verdict>| verdict.map(|verdict| verdict.status);
        let selection = &self.selections[id];
        if selection.progress.is_complete()
            && !selection.role.is_auxiliary()
            && status(selection.members.get(key)) != status(verdict.as_ref())
        {
            self.note_change_of_status(id, key, now);
        }
        let selection = &self.selections[id];
        if selection.members.get(key) != verdict.as_ref() {
            let may_be_shown = selection.members.is_among_first(key, limits::NOT_READY);
            let held =
                verdict.map(|verdict| self.recent.hold(verdict, &selection.quota, may_be_shown));
            self.change_members(id, now, |members| members.set(key, held, now));
        }
    }

    /// Each flap of a member costs two writes for every aggregate that holds it. So the more do,
    /// the longer it must hold still.
    fn note_change_of_status(&mut self, id: SelectionId, key: &str, now: Timestamp) -> Option<()> {
        let selection = &self.selections[id];
        let holders = self.sources.get(&selection.source)?.holders_of(key);
        let wait = holders.take(MANY_HOLDERS).skip(FEW_HOLDERS).map(|_| CALM_PER_HOLDER);
        let wait = wait.reduce(|sum, more| sum + more)?;
        let calm_at = &mut self.aggregates.get_mut(&selection.owner)?.calm_at;
        *calm_at = (*calm_at).max(Some(after(now, wait)));
        Some(())
    }

    /// Tells whether a suspect is worth keeping, and has room.
    fn set_owners(
        &mut self,
        id: SelectionId,
        key: &MemberKey,
        owners: Vec<Rc<str>>,
        verdict: Option<&Verdict>,
    ) -> bool {
        let selection = &mut self.selections[id];
        let is_kept = verdict
            .is_some_and(|verdict| verdict.status != Status::Current || self.rulebook.shows_parts)
            && selection.quota.causes.used() <= limits::CAUSE_QUOTA;
        if is_kept {
            selection.leads.get_or_insert_default().set_owners(key, owners);
        }
        is_kept
    }

    fn set_inventory(
        &mut self,
        id: SelectionId,
        key: &MemberKey,
        inventory: Option<Inventory>,
        now: Timestamp,
    ) {
        let selection = &mut self.selections[id];
        let old = selection.facts.as_ref().and_then(|facts| facts.inventory(key));
        if old == inventory.as_ref() {
            return;
        }
        // The members must be read after the inventory that lists them.
        if old.is_some()
            && let Some(aggregate) = self.aggregates.get_mut(&selection.owner)
        {
            aggregate.step_gate(GateEvent::Invalidated);
            aggregate.watched_since = now;
        }
        selection.facts_mut().set_inventory(key, inventory);
        self.mark_stale(id);
    }

    /// Notes that a routed member's verdict will come later.
    pub fn begin_backlog(&mut self, id: SelectionId, now: Timestamp) {
        let selection = &mut self.selections[id];
        if selection.lag.backlog().is_none() {
            selection.lag.set_backlog(Some(now));
            self.dirty.insert(selection.owner.clone());
        }
        self.enforce_limits(id, now);
    }

    /// Notes that the verdicts queued before this time have been made.
    pub fn advance_backlog(&mut self, id: SelectionId, reached: Timestamp) {
        let lag = &mut self.selections[id].lag;
        lag.set_backlog(lag.backlog().map(|since| since.max(reached)));
    }

    pub(super) fn await_verdict(
        &mut self,
        id: SelectionId,
        key: &MemberKey,
        is_listed: bool,
        now: Timestamp,
    ) {
        let selection = &mut self.selections[id];
        match selection.members.begin_wait(key, is_listed) {
            None => {
                let Some(source) = self.sources.get_mut(&selection.source) else { return };
                source.hold(key, id);
            }
            Some(true) => self.skip_version(id, now),
            Some(false) => {}
        }
    }

    /// Forgets all that was read from a member, but for its verdict.
    pub(super) fn clear_facts(&mut self, id: SelectionId, key: &MemberKey, now: Timestamp) {
        let selection = &mut self.selections[id];
        selection.rechecks.set(key, None, now);
        selection.leads.iter_mut().for_each(|leads| leads.set_owners(key, Vec::new()));
        self.set_lead(id, key, None, now);
        if let Some(facts) = &mut self.selections[id].facts {
            facts.jobs.remove(key);
            self.set_inventory(id, key, None, now);
            self.set_reliance(id, key, None);
            self.set_testimony(id, key, &[], now);
        }
    }

    pub(super) fn drop_member(&mut self, id: SelectionId, key: &MemberKey, now: Timestamp) {
        self.clear_facts(id, key, now);
        self.change_members(id, now, |members| members.remove(key));
        if let Some(source) = self.sources.get_mut(&self.selections[id].source) {
            source.release(key, id);
        }
        self.note_judged(id, now);
    }

    /// Notes that some version of a member has not been judged in its turn, so a dip may have
    /// gone unseen.
    pub(super) fn skip_version(&mut self, id: SelectionId, now: Timestamp) {
        let selection = &self.selections[id];
        if selection.role != Role::Cause
            && let Some(aggregate) = self.aggregates.get_mut(&selection.owner)
        {
            aggregate.watched_since = now;
        }
    }

    pub(super) fn note_judged(&mut self, id: SelectionId, now: Timestamp) {
        let selection = &mut self.selections[id];
        if selection.members.has_waiting() {
            return;
        }
        let completes = selection.progress == Progress::Judging;
        selection.progress.step(ProgressEvent::AllJudged, now);
        if selection.lag.backlog().is_some() {
            selection.lag.set_backlog(None);
            self.dirty.insert(selection.owner.clone());
        }
        if completes
            && (selection.entry.is_inventory
                || matches!(selection.role, Role::Namespaces | Role::Cause))
        {
            self.mark_stale(id);
        }
    }

    fn change_members(
        &mut self,
        id: SelectionId,
        now: Timestamp,
        change: impl FnOnce(&mut Members),
    ) {
        let selection = &mut self.selections[id];
        let role = selection.role;
        if !selection.progress.is_complete() || role.is_witness() {
            return change(&mut selection.members);
        }
        if role == Role::Cause {
            change(&mut selection.members);
            return self.mark_causes_stale(id);
        }
        self.dirty.insert(selection.owner.clone());
        let before = selection.members.totals().counts;
        let overtakes_queue = selection.lag.backlog().is_some() && selection.members.has_waiting();
        let is_met = |index: &Self| index.is_met(index.parts_of(id)?);
        let was_met = is_met(self);
        change(&mut self.selections[id].members);
        let (is_met, after) = (is_met(self), self.selections[id].members.totals().counts);
        if overtakes_queue && (after != before || role != Role::Members) {
            self.skip_version(id, now);
        }
        if role != Role::Members {
            self.mark_stale(id);
        }
        let Some(aggregate) = self.aggregates.get_mut(&self.selections[id].owner) else { return };
        let is_better = after.current > before.current
            || after.total - after.current < before.total - before.current;
        match (was_met, is_met) {
            (Some(false), Some(true)) => aggregate.recovered_at = Some(now),
            // With a part still unread, there is no telling whether this ends a dip.
            (None, _) if is_better => aggregate.watched_since = now,
            _ => return,
        }
        // Good news from one watch or LIST may have overtaken bad news on another.
        if aggregate.is_read_in_parts {
            aggregate.step_gate(GateEvent::Invalidated);
        }
    }
}
