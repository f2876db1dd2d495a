//! Refuses an aggregate that is over its limits, and tries it again.

use std::rc::Rc;

use jiff::{SignedDuration, Timestamp};

use super::{
    keys::SelectionId,
    quota::{Overload, Quota},
    role::Role,
    state::Index,
};
use crate::{
    api::{AggregateKind, Reason, limits},
    plan::{AggregateKey, Refusal},
    time::after,
};

/// An aggregate that was over its quota is tried again after this long.
const RETRY: SignedDuration = SignedDuration::from_secs(60);

impl Index {
    /// Refuses whichever aggregate has taken a selection, or its quota, past the limit.
    pub(super) fn enforce_limits(&mut self, id: SelectionId, now: Timestamp) {
        let selection = &self.selections[id];
        if selection.role == Role::Cause {
            return;
        }
        if selection.members.len() > self.limits.members {
            let (key, position) = (selection.owner.clone(), selection.entry.position);
            let limit = self.limits.members;
            let message = format!(
                "spec.resources[{position}]: the entry selects more than {limit} resources; split it"
            );
            self.refuse(&key, message, now);
        }
        let key = &self.selections[id].owner;
        if self.selections[id].keeps_deleted()
            && self
                .aggregates
                .get_mut(key)
                .is_some_and(|a| std::mem::take(&mut a.memory.has_overflowed))
        {
            let message = format!(
                "onDelete: NotFound can remember {} members, whose names take {} bytes; select less, or split it",
                limits::SEEN,
                limits::SEEN_BYTES
            );
            self.refuse(&key.clone(), message, now);
        }
        if self.selections[id].quota.weight.used() > self.limits.quota {
            self.enforce_quota(&self.selections[id].owner.clone(), now);
        }
    }

    pub(super) fn enforce_quota(&mut self, sharer: &AggregateKey, now: Timestamp) {
        let Some(quota) = self.aggregates.get(sharer).map(|found| found.quota.clone()) else {
            return;
        };
        while quota.weight.used() > self.limits.quota {
            let Some(key) = self.heaviest_sharer(&quota) else { return };
            let (holder, fix) = match key.kind {
                AggregateKind::Namespaced => ("this namespace's aggregates hold", "select less"),
                AggregateKind::Cluster => ("it holds", "select less, or split it"),
            };
            let message = format!(
                "{holder} more than {} members, counting each once for every entry that selects it \
                 and every abnormal condition that it has; {fix}",
                self.limits.quota
            );
            self.refuse(&key, message, now);
        }
    }

    /// One that is on trial goes first, or two that cannot both fit would take turns.
    fn heaviest_sharer(&self, quota: &Rc<Quota>) -> Option<AggregateKey> {
        let sharers = self.aggregates.iter().filter(|(_, a)| Rc::ptr_eq(&a.quota, quota));
        let weights = sharers.map(|(key, aggregate)| {
            let members =
                aggregate.selection_ids().map(|id| &self.selections[id]).map(|selection| {
                    selection.members.weight()
                        + selection.facts.as_ref().map_or(0, |facts| facts.weight())
                });
            (aggregate.is_on_trial, aggregate.entries_weight.amount() + members.sum::<usize>(), key)
        });
        weights.filter(|(_, weight, _)| *weight > 0).max().map(|(.., key)| key.clone())
    }

    fn refuse(&mut self, key: &AggregateKey, message: String, now: Timestamp) {
        let Some(aggregate) = self.aggregates.get_mut(key) else { return };
        let refusal = Refusal { reason: Reason::EvaluationError, message };
        aggregate.overload = Some(Box::new(Overload { refusal, retry_at: after(now, RETRY) }));
        aggregate.entries_weight.set(0);
        for id in Vec::from_iter(aggregate.selection_ids()) {
            self.unplace(id, now);
        }
        self.dirty.insert(key.clone());
    }
}
