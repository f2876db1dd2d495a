//! Which LIST to send next, for the subscriptions that wait for one.

use std::collections::BTreeMap;

use jiff::{SignedDuration, Timestamp};

use crate::{
    cluster::Retry,
    engine::{Engine, InformerId, Informers, ListGroup, ListRequest},
    fair::{SlotId, Slots},
    plan::Tenant,
    time::{after, earliest},
};

/// LISTs in flight at once, slow ones aside; and for one kind and tenant, slow ones included.
const SLOTS: usize = 4;
/// The LISTs of one group start at least this far apart, so that a burst of new aggregates shares a few.
const INTERVAL: SignedDuration = SignedDuration::from_millis(100);

enum Turn {
    Waiting { from: Timestamp, retry: Retry },
    InFlight,
}

/// Give it back when its LIST has ended.
pub struct Ticket {
    group: (InformerId, ListGroup),
    is_for_all: bool,
    slot: SlotId,
    started: Timestamp,
}

#[derive(Default)]
pub struct ListQueue {
    slots: Slots<(InformerId, Tenant), SLOTS>,
    turns: BTreeMap<(InformerId, ListGroup), Turn>,
    /// For a LIST that served every group of an informer: when the next may go, and the failures so far.
    merged: BTreeMap<InformerId, (Timestamp, Retry)>,
    wake: Option<Timestamp>,
}

impl ListQueue {
    /// When a LIST that waits may go, even if none ends.
    pub fn wake(&self) -> Option<Timestamp> {
        self.wake
    }

    /// A LIST to send now, with the failures of those before it. The kind and tenant with the fewest in
    /// flight go first, so hung LISTs delay only their own.
    pub fn next(&mut self, engine: &mut Engine) -> Option<(ListRequest, Ticket, Retry)> {
        let now = engine.now();
        let (full_until, mut best) = (self.slots.full_until(now), None);
        self.wake = None;
        let informers = engine.informers().iter();
        for (id, group) in
            informers.flat_map(|(id, one)| one.waiting().map(move |group| (id, group)))
        {
            let new = Turn::Waiting { from: now, retry: Retry::default() };
            let Turn::Waiting { from, .. } = *self.turns.entry((id, group.clone())).or_insert(new)
            else {
                continue;
            };
            let from = self.merged.get(&id).map_or(from, |merged| merged.0.max(from));
            if let Some(later) = full_until.max(Some(from).filter(|&from| from > now)) {
                self.wake = earliest([self.wake, Some(later)]);
            } else if self.slots.count(|(i, t)| *i == id && *t == group.tenant) < SLOTS {
                let load = self.slots.count(|(i, t)| *i == id || *t == group.tenant);
                best = best.into_iter().chain([(load, from, id, group)]).min();
            }
        }
        let (id, group) = best.map(|(.., id, group)| (id, group.clone()))?;
        let request = engine.begin_list(id, &group)?;
        let retry = match self.turns.insert((id, group.clone()), Turn::InFlight) {
            Some(Turn::Waiting { retry, .. }) => retry,
            _ => Retry::default(),
        };
        let retry = self.merged.remove(&id).map_or(retry, |merged| merged.1);
        let (slot, is_for_all) =
            (self.slots.take((id, group.tenant.clone()), now), request.group.is_none());
        Some((request, Ticket { group: (id, group), is_for_all, slot, started: now }, retry))
    }

    /// The group's next LIST goes no sooner than `not_before`.
    pub fn end(&mut self, ticket: Ticket, retry: Retry, not_before: Timestamp) {
        self.slots.release(ticket.slot);
        let from = not_before.max(after(ticket.started, INTERVAL));
        if ticket.is_for_all {
            self.turns.remove(&ticket.group);
            self.merged.insert(ticket.group.0, (from, retry));
        } else {
            self.turns.insert(ticket.group, Turn::Waiting { from, retry });
        }
    }

    /// Forgets the groups that have rested and want nothing.
    pub fn tidy(&mut self, informers: &Informers, now: Timestamp) {
        self.merged.retain(|id, _| informers.get(*id).is_some());
        self.turns.retain(|(id, group), turn| match turn {
            Turn::Waiting { from, .. } => {
                *from > now || informers.get(*id).is_some_and(|one| one.is_waiting(group))
            }
            Turn::InFlight => true,
        });
    }
}
