//! Members as they join, get their verdicts and leave, and what each means for the gate.

use jiff::Timestamp;

use super::{
    Index, MemberKey, SelectionId, gate::GateEvent, members::Members, selection::ProgressEvent,
};
use crate::{api::limits, health::Verdict};

impl Index {
    /// Whether a routed member still waits for its verdict.
    pub fn awaits_verdict(&self, id: SelectionId, key: &str) -> bool {
        self.selections.get(id).is_some_and(|selection| selection.members.awaits_verdict(key))
    }

    /// Gives a routed member its verdict, which holds until `recheck` at most.
    pub fn set_verdict(
        &mut self,
        id: SelectionId,
        key: &MemberKey,
        verdict: Verdict,
        recheck: Option<Timestamp>,
        now: Timestamp,
    ) {
        let selection = &mut self.selections[id];
        let Some(old) = selection.members.end_wait(key) else { return };
        if selection.rechecks.set(key, recheck, now) {
            self.dirty.insert(selection.owner.clone());
        }
        if old.is_none_or(|old| old.verdict != verdict) {
            let may_be_shown = selection.members.is_among_first(key, limits::NOT_READY);
            let held = self.recent.hold(verdict, &selection.quota, may_be_shown);
            self.change_members(id, now, |members| members.set(key, held));
        }
        self.note_judged(id, now);
        self.enforce_limits(id, now);
    }

    /// Notes that a routed member's verdict will come later.
    pub fn begin_backlog(&mut self, id: SelectionId, now: Timestamp) {
        let selection = &mut self.selections[id];
        if selection.backlog.is_none() {
            selection.backlog = Some(now);
            self.dirty.insert(selection.owner.clone());
        }
        self.enforce_limits(id, now);
    }

    /// Notes that the verdicts queued before this time have been made.
    pub fn advance_backlog(&mut self, id: SelectionId, reached: Timestamp) {
        let backlog = &mut self.selections[id].backlog;
        *backlog = backlog.map(|since| since.max(reached));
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
                source.holders.entry(key.clone()).or_insert_with(|| Vec::with_capacity(1)).push(id);
            }
            Some(true) => self.skip_version(id, now),
            Some(false) => {}
        }
    }

    pub(super) fn remove_member(&mut self, id: SelectionId, key: &MemberKey, now: Timestamp) {
        self.change_members(id, now, |members| members.remove(key));
        self.selections[id].rechecks.set(key, None, now);
        if let Some(source) = self.sources.get_mut(&self.selections[id].source) {
            source.release(key, id);
        }
        self.note_judged(id, now);
    }

    /// Notes that some version of a member has not been judged in its turn, so a dip may have
    /// gone unseen.
    pub(super) fn skip_version(&mut self, id: SelectionId, now: Timestamp) {
        let owner = &self.selections[id].owner;
        if let Some(aggregate) = self.aggregates.get_mut(owner) {
            aggregate.watched_since = now;
        }
    }

    pub(super) fn note_judged(&mut self, id: SelectionId, now: Timestamp) {
        let selection = &mut self.selections[id];
        if !selection.members.has_waiting() {
            selection.progress.step(ProgressEvent::AllJudged, now);
            if selection.backlog.take().is_some() {
                self.dirty.insert(selection.owner.clone());
            }
        }
    }

    fn change_members(
        &mut self,
        id: SelectionId,
        now: Timestamp,
        change: impl FnOnce(&mut Members),
    ) {
        let selection = &mut self.selections[id];
        if !selection.progress.is_complete() {
            return change(&mut selection.members);
        }
        self.dirty.insert(selection.owner.clone());
        // This change overtakes the verdicts that are still queued.
        if selection.backlog.is_some() && selection.members.has_waiting() {
            self.skip_version(id, now);
        }
        let was_met = self.is_met(id);
        change(&mut self.selections[id].members);
        if was_met == Some(false)
            && self.is_met(id) == Some(true)
            && let Some(aggregate) = self.aggregates.get_mut(&self.selections[id].owner)
        {
            aggregate.recovered_at = Some(now);
            // Good news on one watch may have overtaken bad news on another.
            if aggregate.spans_sources {
                aggregate.step_gate(GateEvent::Invalidated);
            }
        }
    }

    /// Whether the entry that a selection belongs to has what it needs.
    fn is_met(&self, id: SelectionId) -> Option<bool> {
        let selection = &self.selections[id];
        let ids =
            *self.aggregates.get(&selection.owner)?.selections.get(selection.entry.position)?;
        Some(self.selections[ids.0].entry.is_met(&self.selected(ids).totals().counts))
    }
}
