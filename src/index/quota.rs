//! Bounds the memory that one namespace's aggregates, or one ClusterStatusAggregate, can take.

use std::{
    borrow::Borrow,
    collections::HashSet,
    hash::{Hash, Hasher},
    rc::Rc,
};

use jiff::{SignedDuration, Timestamp};

use super::{Index, SelectionId, selection::Role};
use crate::{
    api::{AggregateKind, Reason, Status, limits},
    health::Verdict,
    meter::{Charge, Meter},
    plan::{AggregateKey, Refusal},
    text,
    time::after,
};

const RECENT_VERDICTS: usize = 512;
/// Only verdicts this short are shared, which bounds what the recent ones keep alive.
const SHARED_BYTES: usize = 1536;
/// An aggregate that was over its quota is tried again after this long.
const RETRY: SignedDuration = SignedDuration::from_secs(60);
const TEXT_DROPPED: &str = "its message is left out, as too many members have long ones";

#[derive(Default)]
pub struct Quota {
    pub weight: Meter,
    /// What is held in search of causes, which must never get an aggregate refused.
    pub causes: Meter,
    text: Meter,
}

impl Quota {
    pub fn meter_for(&self, role: Role) -> &Meter {
        if role == Role::Cause { &self.causes } else { &self.weight }
    }
}

/// Whose quota an aggregate draws on.
pub fn account_of(key: &AggregateKey) -> AggregateKey {
    match key.kind {
        AggregateKind::Namespaced => AggregateKey { name: "".into(), ..key.clone() },
        AggregateKind::Cluster => key.clone(),
    }
}

/// An aggregate that asked for too much, and holds no members until it is tried again.
pub struct Overload {
    pub refusal: Refusal,
    pub retry_at: Timestamp,
}

/// A verdict, with its text charged to the first quota that held it.
pub struct Held {
    pub verdict: Verdict,
    _text: Charge,
}

/// Recent verdicts, so that members with the same cause share one.
#[derive(Default)]
pub struct Recent(HashSet<Shared>);

struct Shared(Rc<Held>);

impl Borrow<Verdict> for Shared {
    fn borrow(&self) -> &Verdict {
        &self.0.verdict
    }
}

impl PartialEq for Shared {
    fn eq(&self, other: &Self) -> bool {
        self.0.verdict == other.0.verdict
    }
}

impl Eq for Shared {}

impl Hash for Shared {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.verdict.hash(state);
    }
}

fn text_bytes(verdict: &Verdict) -> usize {
    let conditions = verdict.conditions.iter().map(|c| c.reason.len() + c.message.len());
    let cause = verdict.cause.as_ref().map_or(0, |cause| cause.name.len() + cause.message.len());
    verdict.reason.len() + verdict.message.len() + cause + conditions.sum::<usize>()
}

/// The same status and conditions, in as few words as will do.
fn without_text(mut verdict: Verdict) -> Verdict {
    if verdict.status != Status::Current && verdict.message.len() > TEXT_DROPPED.len() {
        verdict.message = TEXT_DROPPED.into();
    }
    verdict.cause = None;
    for condition in &mut verdict.conditions {
        condition.reason = text::camel_case(&condition.type_, limits::REASON_BYTES).into();
        condition.message = "".into();
    }
    verdict
}

impl Recent {
    /// Shares or stores a verdict. Past the quota its text is dropped, unless it is likely to be
    /// shown; that has a quota of twice the size.
    pub fn hold(&mut self, verdict: Verdict, quota: &Quota, may_be_shown: bool) -> Rc<Held> {
        let find = |recent: &Self, verdict: &Verdict| {
            let shared = (text_bytes(verdict) <= SHARED_BYTES).then(|| recent.0.get(verdict));
            shared.flatten().map(|shared| shared.0.clone())
        };
        if let Some(held) = find(self, &verdict) {
            return held;
        }
        let is_over = quota.text.used() > limits::QUOTA_TEXT_BYTES << usize::from(may_be_shown);
        let verdict = if is_over { without_text(verdict) } else { verdict };
        if is_over && let Some(held) = find(self, &verdict) {
            return held;
        }
        let bytes = text_bytes(&verdict);
        let held = Rc::new(Held { verdict, _text: quota.text.charge(bytes) });
        if bytes <= SHARED_BYTES {
            if self.0.len() == RECENT_VERDICTS {
                self.0.clear();
            }
            self.0.insert(Shared(held.clone()));
        }
        held
    }
}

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
