//! The truth about one generation of one aggregate, from each moment on.

use std::{
    collections::{BTreeMap, VecDeque},
    time::Duration,
};

use jiff::Timestamp;
use serde_json::Value;
use tokio::time::Instant;

use super::{
    departures::Departures,
    excuses::{Excuse, Excuses},
    kinds::Kind,
    members::{Bits, Claim, Reading, Tally, Truth, bit, bits_of},
    past::{self, Past},
    store::{Key, Snapshot},
    timing::OLDEST_VIEW,
    truth::{Entry, SharedRule, Sight, condition, is_ready, items},
};

const REMEMBERED: Duration = Duration::from_secs(120);

/// What an operator may believe for now, though it is not so.
#[derive(Default)]
pub struct Doubts {
    /// Each with when it was replaced.
    pub rules: Vec<(SharedRule, Instant)>,
    /// With when it was undone.
    pub lost_history: Option<(Snapshot, Instant)>,
    /// When a read of Pods, of ReplicaSets or of StorageClasses was last refused.
    pub denied: BTreeMap<Kind, Instant>,
    /// When the CRD of Gizmos was installed.
    pub installed: Option<Instant>,
}

#[derive(Clone, Copy)]
pub struct Moment {
    pub time: Timestamp,
    pub is_restored: bool,
    /// Whether anything but an aggregate has changed since the last.
    pub has_news: bool,
    /// See [`past::serving`].
    pub serving: Bits,
}

/// How leniently a status is checked.
#[derive(Clone, Copy)]
pub struct Terms {
    pub is_exact: bool,
    /// The members of the kinds that it says it cannot see. Available rests on the others; Ready never does.
    pub unseen: Bits,
    /// Whether a member may be as it was before its namespace was selected.
    pub mixes_namespaces: bool,
}

impl Terms {
    pub fn for_status(status: &Value) -> Self {
        let is_named = |kind: &Kind| {
            items(&status["notReady"]).iter().any(|member| {
                (member["reason"] == "Forbidden" || member["reason"] == "WatchUnavailable")
                    && member["name"].is_null()
                    && (member["kind"] == kind.name()
                        || (member["kind"] == "*" && *kind == Kind::Gizmo))
            })
        };
        let unseen = Kind::MEMBERS.into_iter().filter(is_named).map(bits_of).sum();
        Self { is_exact: false, mixes_namespaces: false, unseen }
    }
}

pub struct Generation {
    identity: [Value; 3],
    entries: Vec<(Entry, Vec<Key>, Departures)>,
    past: Past,
    /// How many members each entry is sure to be known to have had.
    has_had: Vec<u32>,
    min_ready: Duration,
    timeline: VecDeque<(Instant, Vec<Truth>)>,
    /// The stored status if it is of this generation, and since when it has said Ready and Available.
    status: Value,
    since: [Option<Instant>; 2],
}

fn identity(aggregate: &Value) -> [&Value; 3] {
    [&aggregate["metadata"]["uid"], &aggregate["metadata"]["generation"], &aggregate["spec"]]
}

impl Generation {
    pub fn new(key: &Key, aggregate: &Value, past: Past) -> Self {
        let spec = &aggregate["spec"];
        let follow = |entry| {
            let entry = Entry::new(key, spec, entry);
            let mut keys = entry.candidates();
            keys.retain(|key| entry.keeps_deleted(key) || key.kind == Kind::Job);
            (entry, keys, Departures::default())
        };
        Self {
            identity: identity(aggregate).map(Value::clone),
            entries: items(&spec["resources"]).iter().map(follow).collect(),
            past,
            has_had: vec![0; items(&spec["resources"]).len()],
            min_ready: Duration::from_secs(spec["minReadySeconds"].as_u64().unwrap_or(0)),
            timeline: VecDeque::new(),
            status: Value::Null,
            since: [None; 2],
        }
    }

    pub fn is_of(&self, aggregate: &Value) -> bool {
        self.identity.each_ref() == identity(aggregate)
    }

    /// What it leaves to the aggregate that follows it.
    pub fn into_past(self, next: Option<&Value>) -> Past {
        let mut past = self.past;
        if next.is_none_or(|next| next["metadata"]["uid"] != self.identity[0]) {
            past.must = 0;
        }
        past
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().map(|(entry, ..)| entry)
    }

    pub fn min_ready(&self) -> Duration {
        self.min_ready
    }

    pub fn status(&self) -> &Value {
        &self.status
    }

    /// Or as far back as is remembered.
    pub fn began(&self) -> Instant {
        self.timeline[0].0
    }

    pub fn claimed_since(&self, claim: Claim) -> Option<Instant> {
        self.since[claim as usize]
    }

    /// Call after every change.
    pub fn record(
        &mut self,
        aggregate: &Value,
        state: &Snapshot,
        doubts: &Doubts,
        Moment { time, is_restored, has_news, serving }: Moment,
    ) {
        let now = Instant::now();
        self.take_status(aggregate);
        let mut truths = Vec::new();
        for (entry, keys, departures) in &mut self.entries {
            let may_nest =
                entry.is_inventory() || Kind::OURS.iter().any(|&kind| entry.may_hold(kind));
            if !(departures.take_settled() || has_news || may_nest)
                && let Some((_, last)) = self.timeline.back()
            {
                truths.push(last[truths.len()]);
                continue;
            }
            keys.iter().for_each(|key| {
                let states = (entry.state_of(key, state), entry.own_state_of(key, state));
                departures.observe(key, states, entry.keeps_deleted(key))
            });
            if is_restored {
                departures.note_restore();
            }
            let fates = &departures.fates(Reading::Exact);
            let sight = Sight {
                state,
                related: state,
                selects_every_namespace: false,
                rule: SharedRule::of(state),
                denied: None,
                fates,
                now: time,
            };
            let mut truth = Truth::new(entry.members(sight));
            if let Some(excuses) = departures.excuses() {
                for fates in &[Reading::Best, Reading::Worst].map(|how| departures.fates(how)) {
                    truth.allow(entry.members(Sight { fates, ..sight }), excuses);
                }
            }
            for &(rule, _) in &doubts.rules {
                truth.allow(entry.members(Sight { rule, ..sight }), Excuse::RuleJustChanged);
            }
            if let Some((state, _)) = &doubts.lost_history {
                let lost = Sight { state, rule: SharedRule::of(state), fates: &[], ..sight };
                for mix in
                    [lost, Sight { related: state, ..lost }, Sight { related: state, ..sight }]
                {
                    truth.allow(entry.members(mix), Excuse::HistoryUndone);
                }
            }
            for &kind in doubts.denied.keys() {
                truth.allow(
                    entry.members(Sight { denied: Some(kind), ..sight }),
                    Excuse::RelatedNotRead,
                );
            }
            if doubts.installed.is_some() && (entry.may_hold(Kind::Gizmo) || entry.is_inventory()) {
                truth.allow_blocked(Excuse::KindJustInstalled);
            }
            if entry.selects_namespaces() {
                truth.set_unfiltered(
                    entry.members(Sight { selects_every_namespace: true, ..sight }),
                );
            }
            truths.push(truth);
        }
        if is_restored {
            self.past.note_restore();
            self.has_had.fill(0);
        }
        let kept = truths.iter().fold(0, |bits, truth| bits | truth.sure().0);
        // A member that moves from one entry to another starts afresh.
        let last = self.timeline.back().into_iter().flat_map(|(_, last)| last.iter().zip(&truths));
        let moved = last.fold(0, |bits, (old, new)| bits | (old.sure().0 ^ new.sure().0));
        self.past.observe(serving, kept & !moved);
        if self.timeline.back().is_none_or(|last| last.1 != truths) {
            self.timeline.push_back((now, truths));
        }
        while self.timeline.get(1).is_some_and(|(at, _)| now - *at > REMEMBERED) {
            self.timeline.pop_front();
        }
    }

    fn take_status(&mut self, aggregate: &Value) {
        let status = &aggregate["status"];
        let is_own = status["observedGeneration"] == aggregate["metadata"]["generation"];
        let status = if is_own { status } else { &Value::Null };
        if *status == self.status {
            return;
        }
        self.status = status.clone();
        let claims = [is_ready(aggregate), condition(status, "Available")["status"] == "True"];
        for (since, is_claimed) in self.since.iter_mut().zip(claims) {
            *since = is_claimed.then(|| since.unwrap_or_else(Instant::now));
        }
        let mut note = |stored: &Value, kind, name: &Value| {
            let namespace = stored["namespace"].as_str().unwrap_or_default();
            let key = Key::new(kind, namespace, name.as_str().unwrap());
            let departures = &mut self.entries[stored["entry"].as_u64().unwrap() as usize].2;
            departures.note_stored(&key, !stored["status"].is_null());
        };
        for seen in items(&status["seen"]) {
            let kind = Kind::named(&seen["kind"]).unwrap();
            items(&seen["names"]).iter().for_each(|name| note(seen, kind, name));
        }
        items(&status["seenJobs"]).iter().for_each(|job| note(job, Kind::Job, &job["name"]));
    }

    /// Call when nothing is wrong, so that the operator has seen and stored all that came before `seen`.
    pub fn settle(&mut self, seen: Instant) {
        self.entries.iter_mut().for_each(|(.., departures)| departures.settle(seen));
        if self.began() > seen || self.accepted_since().is_none_or(|since| since > seen) {
            return;
        }
        let (mut proven, mut held, mut is_whole) = (0, 0, self.status["phase"] != "Unknown");
        for n in 0..self.entries.len() {
            let all = self.during(seen, Instant::now()).map(|truths| truths[n]);
            let own = all.clone().fold(Bits::MAX, |bits, truth| bits & truth.sure().1)
                & !past::of_aggregates();
            is_whole &=
                all.clone().all(|truth| !truth.tally(Reading::Worst, Claim::Ready).is_blocked);
            (proven, held) = (proven | own, all.fold(held, |bits, truth| bits | truth.held()));
            if is_whole {
                self.has_had[n] = self.has_had[n].max(own.count_ones());
            }
        }
        // Each entry has its own idea of whether a Service serves.
        let truths = self.during(seen, Instant::now()).flatten();
        proven &=
            !truths.fold(0, |bits, one| bits | one.tally(Reading::Worst, Claim::Available).bad);
        self.past.settle(seen, proven, is_whole.then_some(held));
    }

    /// The truths that held at some time from `start` to `end`.
    fn during(&self, start: Instant, end: Instant) -> impl Iterator<Item = &[Truth]> + Clone {
        let first = self.timeline.partition_point(|(at, _)| *at < start).saturating_sub(1);
        let moments = self.timeline.range(first..).take_while(move |(at, _)| *at <= end);
        moments.map(|(_, truths)| &truths[..])
    }

    pub fn excuses_since(&self, start: Instant) -> Excuses {
        let mut all = Excuses::default();
        self.during(start, Instant::now()).flatten().for_each(|truth| all |= truth.excuses());
        all
    }

    /// The most that can be said for a claim, or the least.
    fn tally(
        &self,
        n: usize,
        truths: &[Truth],
        (reading, claim): (Reading, Claim),
        terms: Terms,
    ) -> Tally {
        let is_open_ended = self.entries[n].0.has_kinds();
        let unread = if is_open_ended && claim != Claim::Ready { terms.unseen } else { 0 };
        let how = if terms.is_exact { Reading::Exact } else { reading };
        let mut tally = truths[n].tally(how, claim);
        if claim != Claim::Ready {
            if reading == Reading::Worst {
                tally.existing &= !(truths[n].idle() & past::of_aggregates());
            }
            tally = self.in_the_light_of_the_past(
                n,
                (tally, truths[n].tally(how, Claim::NotDown).bad),
                reading,
            );
        }
        match reading {
            Reading::Worst => {
                Tally { good: tally.good & !unread, existing: tally.existing & !unread, ..tally }
            }
            _ => tally.without(unread),
        }
    }

    /// Leaves out those of the `stopped` that have never served.
    fn in_the_light_of_the_past(
        &self,
        n: usize,
        (tally, stopped): (Tally, Bits),
        reading: Reading,
    ) -> Tally {
        let (entry, is_worst) = (&self.entries[n].0, reading == Reading::Worst);
        let served = past::of_aggregates() | if is_worst { self.past.may } else { self.past.must };
        if !is_worst {
            // A claim that has been idle, and a Service that has never had endpoints, count as up.
            let may_be_up = bits_of(Kind::PersistentVolumeClaim) | bits_of(Kind::Service);
            let (bad, good) =
                (tally.bad & (served | !stopped), tally.good | (stopped & !served & may_be_up));
            return Tally { bad, good, has_had: Some(self.has_had[n]), ..tally };
        }
        let kinds =
            Kind::all().take(10).filter(|&kind| entry.may_hold(kind) || entry.is_inventory());
        let has_had = ((self.past.ever | past::of_aggregates()) & kinds.map(bits_of).sum::<Bits>())
            .count_ones();
        // One that takes the place of a missing member ends no outage until it serves.
        let existing = tally.existing & !stopped;
        Tally { bad: tally.bad & (served | !stopped), existing, has_had: Some(has_had), ..tally }
    }

    /// The members that must be named as down, and those that may be, if nothing has changed since then.
    pub fn down_since(&self, since: Instant) -> (Bits, Bits) {
        let (mut must, mut may) = (0, 0);
        for (n, entry) in self.entries().enumerate() {
            let all = self.during(since, Instant::now()).map(|truths| truths[n]);
            let stopped = |how| all.clone().map(move |truth| truth.tally(how, Claim::NotDown).bad);
            may |= stopped(Reading::Worst).fold(0, |all, bits| all | bits);
            if !entry.is_tolerant() {
                must |= stopped(Reading::Best).fold(self.past.must, |all, bits| all & bits);
            }
        }
        (must, may)
    }

    /// Whether it has waited for nothing since then: every member serves, and none is missing.
    pub fn has_all_since(&self, since: Instant) -> bool {
        self.entries().enumerate().all(|(n, entry)| {
            self.during(since, Instant::now()).all(|truths| {
                let [ready, serving] = [Claim::Ready, Claim::Available]
                    .map(|claim| truths[n].tally(Reading::Worst, claim));
                !ready.is_blocked
                    && serving.bad | serving.lapsed == 0
                    && serving.good & past::of_aggregates() == 0
                    && entry.is_met(serving)
            })
        })
    }

    /// Whether each entry was Ready, as a whole, at some time in the span.
    pub fn was_ready(&self, start: Instant, end: Instant, terms: Terms) -> bool {
        self.entries().enumerate().all(|(n, entry)| {
            let tally = |truths| self.tally(n, truths, (Reading::Best, Claim::Ready), terms);
            self.during(start, end).map(tally).any(|tally| entry.is_met(tally))
        })
    }

    /// Whether a claim holds with each member at its best in the span, or at its worst. No fresh
    /// read comes before Available, so its members may be from different moments.
    pub fn holds_within(
        &self,
        start: Instant,
        end: Instant,
        how: (Reading, Claim),
        terms: Terms,
    ) -> bool {
        let merge = if how.0 == Reading::Best { Tally::best } else { Tally::worst };
        self.entries().enumerate().all(|(n, entry)| {
            let tallies = self.during(start, end).map(|truths| self.tally(n, truths, how, terms));
            let unfiltered = self.during(start, end).filter(|_| terms.mixes_namespaces);
            let unfiltered = unfiltered.filter_map(|truths| {
                let both =
                    (truths[n].unfiltered(how.1)?, truths[n].unfiltered(Claim::NotDown)?.bad);
                Some(self.in_the_light_of_the_past(n, both, how.0))
            });
            entry.is_met(tallies.chain(unfiltered).reduce(merge).unwrap())
        })
    }

    /// Since when a claim has been false for one entry without a break.
    pub fn false_since(&self, claim: Claim, terms: Terms) -> Option<Instant> {
        let of_entry = |(n, entry): (usize, &Entry)| {
            self.since(|truths| !entry.is_met(self.tally(n, truths, (Reading::Best, claim), terms)))
        };
        self.entries().enumerate().filter_map(of_entry).min()
    }

    /// Since when it has been true for all of them.
    pub fn true_since(&self, claim: Claim, terms: Terms) -> Option<Instant> {
        self.since(|truths| {
            let mut entries = self.entries().enumerate();
            entries.all(|(n, entry)| {
                entry.is_met(self.tally(n, truths, (Reading::Worst, claim), terms))
            })
        })
    }

    /// Whether an entry that knows a member by two watches has gained or lost it since then, or holds
    /// it and it `has_changed`.
    pub fn may_mix(&self, key: &Key, since: Instant, has_changed: bool) -> bool {
        self.entries().enumerate().filter(|(_, entry)| entry.has_two_sources(key.kind)).any(
            |(n, _)| {
                let tallies = self
                    .during(since, Instant::now())
                    .map(|all| all[n].tally(Reading::Exact, Claim::NotDown));
                let mut held = tallies.map(|tally| (tally.good | tally.bad) & bit(key) != 0);
                held.clone().any(|is_held| is_held) && (has_changed || !held.all(|is_held| is_held))
            },
        )
    }

    /// Whether such an entry has gained or lost any member since then.
    pub fn has_regrouped(&self, since: Instant) -> bool {
        let held = |(n, entry): (usize, &Entry)| {
            let kinds = Kind::MEMBERS.into_iter().filter(|&kind| entry.has_two_sources(kind));
            let mask: Bits = kinds.map(bits_of).sum();
            let tallies = self
                .during(since, Instant::now())
                .map(|all| all[n].tally(Reading::Exact, Claim::NotDown));
            let mut all = tallies.map(|tally| (tally.good | tally.bad) & mask);
            all.next().is_some_and(|first| all.any(|later| later != first))
        };
        self.entries().enumerate().any(held)
    }

    /// Since when no entry can have had the aggregate refused.
    pub fn accepted_since(&self) -> Option<Instant> {
        self.since(|truths| !truths.iter().any(Truth::may_be_refused))
    }

    fn since(&self, holds: impl Fn(&[Truth]) -> bool) -> Option<Instant> {
        self.timeline.iter().rev().take_while(|(_, truths)| holds(truths)).last().map(|(at, _)| *at)
    }

    /// Whether every entry was Ready for `minReadySeconds`, from some time after `earliest`.
    pub fn was_stable(
        &self,
        earliest: Instant,
        now: Instant,
        terms: Terms,
        forgives_fleeting: bool,
    ) -> bool {
        let holds_from = |start: Instant| {
            let end = start + self.min_ready;
            let holds = |(n, entry): (usize, &Entry)| {
                let tally = |truths| self.tally(n, truths, (Reading::Best, Claim::Ready), terms);
                let absent = |from, to| {
                    self.during(from, to).map(tally).fold(0, |bits, t| bits | !(t.good | t.bad))
                };
                let fleeting = absent(start - OLDEST_VIEW, end) & absent(end, now);
                let fleeting = if forgives_fleeting { fleeting } else { 0 };
                let is_absent =
                    |from, to| self.during(from, to).any(|truths| tally(truths).is_waived);
                let is_kind_fleeting = is_absent(start - OLDEST_VIEW, end) && is_absent(end, now);
                // The truth at the end of each instant, as two watches have no order within one.
                let times =
                    self.timeline.iter().map(|(at, _)| *at).filter(|at| (start..end).contains(at));
                let truths = [start].into_iter().chain(times).map(|at| self.during(at, at).last());
                (forgives_fleeting && is_kind_fleeting)
                    || truths.flatten().all(|truths| entry.is_met(tally(truths).without(fleeting)))
            };
            end <= now && self.entries().enumerate().all(holds)
        };
        let later = self.timeline.iter().map(|(at, _)| *at).filter(|at| *at > earliest);
        [earliest].into_iter().chain(later).any(holds_from)
    }

    /// The spec, the status and the last few truths, to explain a failure.
    pub fn describe(&self, claim: Claim) -> String {
        let moment = |(at, truths): &(Instant, Vec<Truth>)| {
            let entry = |truth: &Truth| {
                let [best, worst] =
                    [Reading::Best, Reading::Worst].map(|how| truth.tally(how, claim));
                match best == worst {
                    true => format!("{best:?}"),
                    false => format!("{best:?} to {worst:?}, by {:?}", truth.excuses()),
                }
            };
            format!(
                "{:?} ago: {}",
                at.elapsed(),
                Vec::from_iter(truths.iter().map(entry)).join(" | ")
            )
        };
        let recent = Vec::from_iter(self.timeline.iter().rev().take(12).map(moment)).join("\n");
        let past = Tally { good: self.past.may, bad: self.past.must, ..Tally::default() };
        format!(
            "{}\n{}\nmay and must have served: {past:?}\n{recent}",
            self.identity[2], self.status
        )
    }
}
