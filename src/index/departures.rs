//! Members that go: which are forgotten, and what stands in for the others.

use jiff::Timestamp;

use super::{
    keys::{MemberKey, SelectionId, split_key},
    memory::{JobTrace, Trace},
    selection::{Selection, Wanted},
    state::Index,
};
use crate::{
    api::Status,
    health::{Finding, JobLife, Type, Verdict},
    plan::AggregateKey,
};

const TTL_RULE: &str = "ttlSecondsAfterFinished";

/// How a member came to be missing.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Loss {
    /// It is still there, but no longer selected.
    Unmatched,
    Deleted,
    /// A LIST did not show it, so its last versions went unseen.
    Vanished,
}

impl Index {
    pub(super) fn trace_of(&self, id: SelectionId, key: &str) -> Option<&Trace> {
        let Selection { owner, entry, role, .. } = &self.selections[id];
        let memory = &self.aggregates.get(owner).filter(|found| found.is_planned())?.memory;
        let is_traced = !memory.is_empty() && !role.is_auxiliary();
        is_traced.then(|| memory.get(entry.position, self.type_of(id), key))?
    }

    /// The members of a selection that are remembered, unless an inventory decides what it holds.
    pub(super) fn traced_keys(&self, id: SelectionId) -> Vec<MemberKey> {
        let Selection { owner, entry, wanted, .. } = &self.selections[id];
        let aggregate = self.aggregates.get(owner);
        let aggregate =
            aggregate.filter(|a| a.is_planned() && matches!(**wanted, Wanted::Matching(_)));
        aggregate
            .into_iter()
            .flat_map(|a| a.memory.keys(entry.position, self.type_of(id)))
            .cloned()
            .collect()
    }

    fn set_trace(&mut self, id: SelectionId, key: &MemberKey, trace: Trace) {
        let Selection { owner, entry, source, .. } = &self.selections[id];
        if let Some(aggregate) = self.aggregates.get_mut(owner).filter(|found| found.is_planned()) {
            aggregate.memory.set(entry.position, &self.sources[source].key.type_, key, trace);
            self.dirty.insert(owner.clone());
        }
    }

    /// Remembers what must outlast a member that is there now.
    pub(super) fn trace(&mut self, id: SelectionId, key: &MemberKey) {
        let selection = &self.selections[id];
        let life = selection.facts.as_ref().and_then(|facts| facts.jobs.get(key));
        let is_idle = !selection.keeps_deleted() && !self.type_of(id).is_job();
        // A witness or a suspect is no member, and the same object may also be one.
        if is_idle || selection.floor.is_none() || selection.role.is_auxiliary() {
            return;
        }
        let verdict = self.parts_of(id).and_then(|parts| self.selected(parts, id).get(key));
        // With no verdict it is not judged yet, is outside the selected namespaces, or is left out.
        let is_left_out =
            selection.listing(key).is_some() && !selection.members.awaits_verdict(key);
        if verdict.is_none() && !is_left_out {
            return;
        }
        let job = life.zip(verdict).map(|(&life, verdict)| Box::new(JobTrace::new(life, verdict)));
        let old = self.trace_of(id, key).cloned().unwrap_or_default();
        // A selected owner may be listed too, and then has one trace for both.
        let trace = Trace { is_kept: old.is_kept || selection.keeps_deleted(), job };
        if trace != old {
            self.set_trace(id, key, trace);
        }
    }

    pub(super) fn trace_all(&mut self, id: SelectionId) {
        let selection = &self.selections[id];
        if selection.keeps_deleted() || self.type_of(id).is_job() {
            Vec::from_iter(selection.members.present().cloned())
                .iter()
                .for_each(|key| self.trace(id, key));
        }
    }

    /// Brings an entry's traces in step with its namespace selector and its inventories.
    pub(super) fn retrace(
        &mut self,
        key: &AggregateKey,
        position: usize,
        now: Timestamp,
    ) -> Option<()> {
        let aggregate = self.aggregates.get(key)?;
        let parts = &aggregate.entries[position];
        if parts.entry.is_inventory
            && self.is_complete(parts)
            && self.discovery.catalog().is_some()
            && !parts.has_gaps()
        {
            let jobs = Type::new("batch/v1", "Job");
            let is_held = |key: &str| {
                parts
                    .ids
                    .iter()
                    .any(|&id| self.type_of(id).is_job() && self.selections[id].members.has(key))
            };
            let pruned = aggregate.memory.keys(position, &jobs).filter(|key| !is_held(key));
            for job in Vec::from_iter(pruned.cloned()) {
                self.aggregates.get_mut(key)?.memory.set(position, &jobs, &job, Trace::default());
            }
        }
        let parts = &self.aggregates.get(key)?.entries[position];
        parts.namespaces.filter(|&id| self.selections[id].progress.is_complete())?;
        for id in parts.ids.clone() {
            let selected = self.selected(self.parts_of(id)?, id);
            let mut outside = self.traced_keys(id);
            outside.retain(|key| !selected.includes(split_key(key).0));
            for key in &outside {
                self.set_trace(id, key, Trace::default());
                if !self.selections[id].members.is_present(key) {
                    self.drop_member(id, key, now);
                }
            }
            self.trace_all(id);
        }
        Some(())
    }

    /// Takes in a watch's news that a member is missing.
    pub(super) fn hear_of_loss(
        &mut self,
        id: SelectionId,
        key: &MemberKey,
        loss: Loss,
        now: Timestamp,
    ) {
        let selection = &self.selections[id];
        #[cfg(test)]
        if crate::planted::has(crate::planted::Fault::DeletedEndpointsCount)
            && selection.role.is_witness()
        {
            return;
        }
        if selection.floor.is_none()
            && (selection.listing(key).is_some() || self.trace_of(id, key).is_some())
        {
            // The news may be from before this generation, so the LIST decides.
            self.clear_facts(id, key, now);
            self.selections[id].members.unread(key);
            return self.note_judged(id, now);
        }
        let has_skipped = loss == Loss::Deleted && selection.members.awaits_verdict(key);
        self.lose_member(id, key, if has_skipped { Loss::Vanished } else { loss }, now);
    }

    pub(super) fn lose_member(
        &mut self,
        id: SelectionId,
        key: &MemberKey,
        loss: Loss,
        now: Timestamp,
    ) {
        if loss != Loss::Unmatched && self.selections[id].members.is_gone(key) {
            return;
        }
        let (verdict, trace) = self.stand_in(id, key, loss, now);
        if self.trace_of(id, key).is_some_and(|old| *old != trace) {
            self.set_trace(id, key, trace);
        }
        let Some(verdict) = verdict else { return self.drop_member(id, key, now) };
        self.clear_facts(id, key, now);
        self.selections[id].members.mark_gone(key);
        self.put_verdict(id, key, Some(verdict), now);
        self.note_judged(id, now);
    }

    /// What stands in for a missing member, and what is still to be remembered of it.
    fn stand_in(
        &self,
        id: SelectionId,
        key: &str,
        loss: Loss,
        now: Timestamp,
    ) -> (Option<Verdict>, Trace) {
        let selection = &self.selections[id];
        let mut trace =
            self.trace_of(id, key).filter(|_| loss != Loss::Unmatched).cloned().unwrap_or_default();
        let is_listed = selection.listing(key).is_some();
        let job = trace.job.as_deref();
        let of_job = job.and_then(|JobTrace { life, outcome }| match outcome {
            Some(outcome) if life.has_expired(now) => {
                let message = format!("its TTL has removed it; {}", outcome.message);
                Some(Finding {
                    message: message.trim_end_matches([';', ' ']).to_owned().into(),
                    ..outcome.clone()
                })
            }
            None if life.finished.is_none() && loss == Loss::Vanished => Some(Finding::new(
                Status::NotFound,
                "NotFound",
                "it was removed before it was seen to finish",
            )),
            _ => None,
        });
        if let Some((finding, job)) = of_job.zip(job) {
            let is_superseded =
                selection.facts.as_ref().is_some_and(|f| f.has_job_after(key, &job.life));
            if is_superseded && !is_listed {
                return (None, Trace::default());
            }
            return (Some(finding.by(TTL_RULE.into())), trace);
        }
        trace.job = None;
        let message = if is_listed { "it does not exist" } else { "it was deleted" };
        let verdict =
            Finding::new(Status::NotFound, "NotFound", message).by(selection.entry.path().into());
        ((is_listed || trace.is_kept).then_some(verdict), trace)
    }

    /// Notes a Job that is there, and forgets the removed ones that it comes after. One that
    /// `has_joined` since their removal does so unless it is older.
    pub(super) fn note_job(
        &mut self,
        id: SelectionId,
        key: &MemberKey,
        life: JobLife,
        has_joined: bool,
        now: Timestamp,
    ) {
        self.selections[id].facts_mut().set_job(key, life);
        let selection = &self.selections[id];
        let is_superseded = |old: &&MemberKey| {
            let job = self.trace_of(id, old).and_then(|trace| trace.job.as_ref());
            split_key(old).0 == split_key(key).0
                && selection.listing(old).is_none()
                && job.is_some_and(|old| {
                    old.life.precedes(life.created)
                        || (has_joined && old.life.created <= life.created)
                })
        };
        for old in Vec::from_iter(selection.members.gone().filter(is_superseded).cloned()) {
            self.lose_member(id, &old, Loss::Unmatched, now);
        }
    }
}
