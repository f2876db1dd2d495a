//! Checks every status against the truth, and how long a stale Ready stands.

#[path = "../../tests/support/invariants.rs"]
mod invariants;

use std::{
    collections::{BTreeMap, VecDeque},
    time::Duration,
};

use jiff::Timestamp;
use serde_json::Value;
use tokio::time::Instant;

use super::{
    store::{Key, Kind, Store},
    timing::{BLIND_GRACE, MARGIN, WATCH_TIMEOUT},
    truth::{Entry, Members, is_ready},
};

/// How old the view behind a Ready may be when faults follow each other as badly as they can: a
/// slow LIST, a watch that lags until it closes, a slow head, and a watch that is silent.
pub const OLDEST_VIEW: Duration =
    WATCH_TIMEOUT.saturating_mul(4).saturating_add(MARGIN).saturating_add(BLIND_GRACE);
/// How long a stale Ready may stand under one fault, with a second for the write.
pub const ONE_FAULT: Duration =
    Duration::from_secs(WATCH_TIMEOUT.as_secs() + MARGIN.as_secs() + BLIND_GRACE.as_secs() + 1);
/// How long a status may be wrong while nothing else is.
const PROMPT: Duration = Duration::from_secs(2);
const REMEMBERED: Duration = Duration::from_secs(120);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Figures {
    pub statuses: u64,
    pub promotions: u64,
    pub timed_promotions: u64,
    pub derived_promotions: u64,
    /// Checks of a stale Ready against its bound, and of any status with no fault about.
    pub stale_checks: u64,
    pub calm_checks: u64,
    pub longest_stale: Duration,
}

/// One generation of one aggregate.
struct Generation {
    identity: [Value; 3],
    entries: Vec<Entry>,
    min_ready: Duration,
    /// Each entry's members from each moment on.
    timeline: VecDeque<(Instant, Vec<Members>)>,
    /// Since when each entry has been met, or has not.
    since: Vec<(bool, Instant)>,
    /// Since when its stored status has said Ready.
    ready_since: Option<Instant>,
}

pub struct Audit {
    generations: BTreeMap<Key, Generation>,
    origin: (Instant, Timestamp),
    /// Until this time a Ready may rest on a history that was undone beneath open watches.
    pub excused_until: Instant,
    /// The aggregates that a write has met at an ambiguous version, and when they were next listed.
    mistaken: BTreeMap<Key, Option<Instant>>,
    /// The versions of all that have an inventory, and when they last changed.
    inventories: Vec<u64>,
    inventories_changed: Instant,
    pub figures: Figures,
    pub violation: Option<String>,
}

/// Whether a status says that `'*'` goes without some kind.
fn admits_blindness(status: &Value) -> bool {
    !invariants::condition(status, "KindsNotRead").is_null()
}

impl Generation {
    /// The states that held at some time from `start` to `end`.
    fn during(&self, start: Instant, end: Instant) -> impl Iterator<Item = &[Members]> {
        let first = self.timeline.partition_point(|(at, _)| *at < start).saturating_sub(1);
        self.timeline
            .range(first..)
            .take_while(move |(at, _)| *at <= end)
            .map(|(_, state)| &state[..])
    }

    /// Whether every entry was met for `minReadySeconds` from `start`. A resource that both came and
    /// went while a watch was behind leaves no trace, so such a one is not held against it.
    fn was_stable(&self, start: Instant, now: Instant) -> bool {
        let end = start + self.min_ready;
        let holds = |(n, entry): (usize, &Entry)| {
            let absent = |from, to| self.during(from, to).fold(0, |bits, s| bits | !s[n].selected);
            let fleeting = absent(start - OLDEST_VIEW, end) & absent(end, now);
            self.during(start + Duration::from_nanos(1), end - Duration::from_nanos(1)).all(
                |state| {
                    let Members { selected, healthy, .. } = state[n];
                    let lasting =
                        Members { selected: selected & (healthy | !fleeting), ..state[n] };
                    entry.is_met(state[n]) || entry.is_met(lasting)
                },
            )
        };
        end <= now && self.entries.iter().enumerate().all(holds)
    }
}

impl Audit {
    pub fn new(origin: (Instant, Timestamp)) -> Self {
        let (generations, mistaken, figures) = Default::default();
        let (excused_until, inventories_changed, inventories) = (origin.0, origin.0, Vec::new());
        Self {
            generations,
            origin,
            excused_until,
            mistaken,
            inventories,
            inventories_changed,
            figures,
            violation: None,
        }
    }

    fn fail(&mut self, key: &Key, what: &str) {
        let (now, generation) = (Instant::now(), &self.generations[key]);
        let recent = generation.timeline.iter().rev().take(12);
        let recent =
            Vec::from_iter(recent.map(|(at, state)| format!("{:?} ago {state:?}", now - *at)));
        let (time, spec, recent) =
            (now - self.origin.0, &generation.identity[2], recent.join("\n"));
        self.violation.get_or_insert(format!("{what}\nat {time:?}, {key:?}\n{spec}\n{recent}"));
    }

    /// The operator may take this aggregate for one from a lost history, until it lists them again.
    pub fn excuse(&mut self, key: &Key) {
        self.mistaken.insert(key.clone(), None);
    }

    pub fn note_relist(&mut self, kind: Kind) {
        for (_, listed) in self.mistaken.iter_mut().filter(|(key, _)| key.kind == kind) {
            listed.get_or_insert_with(Instant::now);
        }
    }

    /// Call after every change.
    pub fn record(&mut self, store: &Store) {
        let now = Instant::now();
        self.generations.retain(|key, _| store.get(key).is_some());
        let bundles = store.current.objects.iter().filter(|(key, _)| key.kind == Kind::Bundle);
        let versions = Vec::from_iter(bundles.map(|(_, stored)| stored.version));
        if std::mem::replace(&mut self.inventories, versions) != self.inventories {
            self.inventories_changed = now;
        }
        for (key, stored) in &store.current.objects {
            if !key.kind.is_aggregate() {
                continue;
            }
            let (metadata, spec) = (&stored.value["metadata"], &stored.value["spec"]);
            let identity = [&metadata["uid"], &metadata["generation"], spec];
            if self.generations.get(key).is_none_or(|known| known.identity.each_ref() != identity) {
                let entries = spec["resources"].as_array().unwrap().iter();
                let generation = Generation {
                    identity: identity.map(Value::clone),
                    since: vec![(false, now); entries.len()],
                    entries: entries.map(|entry| Entry::new(key, entry)).collect(),
                    min_ready: Duration::from_secs(spec["minReadySeconds"].as_u64().unwrap_or(0)),
                    timeline: VecDeque::new(),
                    ready_since: None,
                };
                self.generations.insert(key.clone(), generation);
            }
            let Generation { entries, timeline, since, ready_since, .. } =
                self.generations.get_mut(key).unwrap();
            let is_ready = is_ready(&stored.value) && !admits_blindness(&stored.value["status"]);
            *ready_since = is_ready.then(|| ready_since.unwrap_or(now));
            let state = Vec::from_iter(entries.iter().map(|entry| entry.members(store)));
            for ((entry, members), since) in entries.iter().zip(&state).zip(since) {
                if entry.is_met(*members) != since.0 {
                    *since = (!since.0, now);
                }
            }
            if timeline.back().is_none_or(|last| last.1 != state) {
                timeline.push_back((now, state));
            }
            while timeline.get(1).is_some_and(|(at, _)| now - *at > REMEMBERED) {
                timeline.pop_front();
            }
        }
    }

    /// Call just before a status that was sent at `sent` is stored over `old`.
    pub fn check_write(&mut self, key: &Key, old: &Value, status: &Value, sent: Instant) {
        invariants::check(status);
        let mut named = status["notReady"].as_array().into_iter().flatten();
        let is_foreign =
            |member: &Value| member["namespace"].as_str().is_some_and(|own| own != key.namespace);
        if !key.namespace.is_empty() && named.any(is_foreign) {
            return self.fail(key, "a status names a member of another namespace");
        }
        self.figures.statuses += 1;
        if self
            .mistaken
            .get(key)
            .is_some_and(|listed| listed.is_none_or(|at| sent < at + WATCH_TIMEOUT))
        {
            return;
        }
        let (now, generation) = (Instant::now(), &self.generations[key]);
        if status["observedGeneration"] != old["metadata"]["generation"] {
            return self.fail(key, "a status landed on another generation");
        }
        if status["phase"] != "Current" || admits_blindness(status) || now < self.excused_until {
            return;
        }
        let was_met = |(n, entry): (usize, &Entry)| {
            generation.during(sent - OLDEST_VIEW, sent).any(|state| entry.is_met(state[n]))
        };
        if !generation.entries.iter().enumerate().all(was_met) {
            return self.fail(key, "a false Ready: an entry has not been met");
        }
        if is_ready(old) {
            return;
        }
        self.figures.promotions += 1;
        self.figures.derived_promotions +=
            u64::from(generation.entries.iter().any(Entry::is_derived));
        if !generation.min_ready.is_zero() {
            self.figures.timed_promotions += 1;
            let is_own = old["status"]["observedGeneration"] == old["metadata"]["generation"];
            let told = old["status"]["timers"]["currentSince"].as_str().filter(|_| is_own);
            let told = told.map(|time| self.origin.1.duration_until(time.parse().unwrap()));
            let earliest = (told.map(|told| self.origin.0 + told.unsigned_abs()))
                .max(Some(generation.timeline[0].0))
                .unwrap();
            let later = generation.timeline.iter().map(|(at, _)| *at).filter(|at| *at > earliest);
            if ![earliest].into_iter().chain(later).any(|start| generation.was_stable(start, sent))
            {
                self.fail(key, "a false Ready: minReadySeconds has not passed without a dip");
            }
        }
    }

    /// `able` is since when an operator has been able to write; `calm`, since when nothing has been wrong.
    pub fn check_standing(&mut self, bound: Duration, able: Instant, calm: Instant) {
        let now = Instant::now();
        for key in Vec::from_iter(self.generations.keys().cloned()) {
            let generation = &self.generations[&key];
            let unmet =
                generation.since.iter().filter(|(is_met, _)| !is_met).map(|since| since.1).min();
            let mut met = generation.since.iter().map(|since| since.1).max().unwrap();
            // What joins an inventory has not been watched, so `minReadySeconds` starts again.
            if !generation.min_ready.is_zero() && generation.entries.iter().any(Entry::is_inventory)
            {
                met = met.max(self.inventories_changed);
            }
            self.figures.calm_checks += u64::from(calm < now);
            match (generation.ready_since, unmet) {
                (Some(ready), Some(unmet)) => {
                    let stale_for = now - unmet.max(ready).max(able);
                    self.figures.stale_checks += u64::from(able < now);
                    self.figures.longest_stale = self.figures.longest_stale.max(stale_for);
                    if stale_for > bound || now - unmet.max(calm) > PROMPT {
                        self.fail(&key, &format!("a stale Ready has stood for {stale_for:?}"));
                    }
                }
                // A version that is skipped may restart the timer once.
                (None, None) if now - met.max(calm) > 3 * generation.min_ready + PROMPT => {
                    self.fail(&key, "it is not Ready, though nothing has been wrong for long");
                }
                _ => {}
            }
        }
    }
}
