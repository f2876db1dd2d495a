//! Checks every status against the truth, and how long a wrong one stands.

#[path = "../../tests/support/invariants.rs"]
mod invariants;

use std::{collections::BTreeMap, time::Duration};

use jiff::Timestamp;
use serde_json::Value;
use tokio::time::Instant;

use super::{
    excuses::{Excuse, Uses},
    generation::{Doubts, Generation, Moment, Terms},
    kinds::Kind,
    members::{Claim, Reading, bit},
    past::{self, Past},
    store::{Key, Snapshot},
    timing::{OLDEST_VIEW, PROMPT, WATCH_TIMEOUT},
    trace::Trace,
    truth::{Entry, SharedRule, condition, is_in_crash_loop, is_ready, items},
};
use crate::engine::status::digest;

/// How long a Deployment's cause may take: its Pods are watched only after a delay.
const CAUSE_PROMPT: Duration = Duration::from_secs(4);

const UP: &str = "ResourcesAvailable";
const DOWN: &str = "ResourcesUnavailable";
const NOT_YET: &str = "NotYetAvailable";

/// What is counted, so that a run which proves little shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Count {
    Checks,
    Statuses,
    Promotions,
    AfterMinReady,
    WithKindsOrInventory,
    WithUnseenKinds,
    Outages,
    NamedOutages,
    SecondOutages,
    UpBesideANewMember,
    WithDeletedMembers,
    WithRemovedJobs,
    Causes,
    WithCrashLoops,
    StaleClaims,
    CalmChecks,
}

#[derive(Debug, Default, PartialEq)]
pub struct Figures {
    pub counts: BTreeMap<Count, u64>,
    pub excuses: Uses,
    pub longest_stale: Duration,
    /// Every status that was written.
    pub trace: Trace,
}

/// What can be expected of the operator at present.
#[derive(Clone, Copy)]
pub struct Weather {
    /// How long a claim may stand after it has become false.
    pub bound: Duration,
    /// Since when an operator has been able to write.
    pub able: Instant,
}

pub struct Audit {
    generations: BTreeMap<Key, Generation>,
    /// Of the aggregates that have been deleted or changed.
    pasts: BTreeMap<Key, Past>,
    origin: (Instant, Timestamp),
    doubts: Doubts,
    rule: SharedRule,
    has_gizmos: bool,
    /// Whether the next change is a restore of etcd.
    is_restoring: bool,
    /// The aggregates that a write has met at an ambiguous version, and when they were next listed.
    mistaken: BTreeMap<Key, Option<Instant>>,
    /// For some kinds, the versions of their objects and when those last changed.
    changes: BTreeMap<Kind, (Vec<u64>, Instant)>,
    /// Since when nothing has been wrong.
    calm: Instant,
    /// A digest of all that the truth follows from, but for aggregates.
    grounds: u64,
    figures: Figures,
    violation: Option<String>,
}

impl Audit {
    pub fn new(origin: (Instant, Timestamp)) -> Self {
        Self {
            generations: BTreeMap::new(),
            pasts: BTreeMap::new(),
            origin,
            doubts: Doubts::default(),
            rule: SharedRule::Absent,
            has_gizmos: true,
            is_restoring: false,
            mistaken: BTreeMap::new(),
            changes: [Kind::Bundle, Kind::PersistentVolumeClaim, Kind::Namespace]
                .map(|kind| (kind, (Vec::new(), origin.0)))
                .into(),
            calm: origin.0,
            grounds: 0,
            figures: Figures::default(),
            violation: None,
        }
    }

    pub fn elapsed(&self) -> Duration {
        self.origin.0.elapsed()
    }

    pub fn take_violation(&mut self) -> Option<String> {
        self.violation.take()
    }

    pub fn take_figures(&mut self) -> Figures {
        std::mem::take(&mut self.figures)
    }

    /// The operator may take this aggregate for one from a lost history, until it lists them again.
    pub fn note_ambiguous_version(&mut self, key: &Key) {
        self.mistaken.insert(key.clone(), None);
    }

    pub fn note_relist(&mut self, kind: Kind) {
        for (_, listed) in self.mistaken.iter_mut().filter(|(key, _)| key.kind == kind) {
            listed.get_or_insert_with(Instant::now);
        }
    }

    pub fn expect_calm_at(&mut self, time: Instant) {
        self.calm = time;
    }

    pub fn note_denial(&mut self, kind: Kind, state: &Snapshot) {
        if matches!(kind, Kind::Pod | Kind::ReplicaSet | Kind::StorageClass | Kind::EndpointSlice) {
            self.doubts.denied.insert(kind, Instant::now());
            self.record(state);
        }
    }

    /// Call just before a restore. `still_shown` is the state that open watches will go on showing.
    pub fn note_restore(&mut self, still_shown: Option<Snapshot>) {
        self.is_restoring = true;
        self.doubts.lost_history = still_shown.map(|state| (state, Instant::now()));
    }

    /// Call after every change.
    pub fn record(&mut self, state: &Snapshot) {
        let now = Instant::now();
        for (&kind, known) in &mut self.changes {
            let versions = Vec::from_iter(state.of_kind(kind).map(|(_, stored)| stored.version));
            if versions != known.0 {
                *known = (versions, now);
            }
        }
        if !std::mem::replace(&mut self.has_gizmos, state.serves(Kind::Gizmo)) && self.has_gizmos {
            self.doubts.installed = Some(now);
        }
        let before = std::mem::replace(&mut self.rule, SharedRule::of(state));
        self.doubts.rules.extend((before != self.rule).then_some((before, now)));
        let has_ended =
            |key: &Key, known: &mut Generation| !state.get(key).is_some_and(|now| known.is_of(now));
        for (key, ended) in self.generations.extract_if(.., has_ended) {
            let past = ended.into_past(state.get(&key));
            self.pasts.insert(key, past);
        }
        let serving = past::serving(state);
        self.pasts.values_mut().for_each(|past| past.observe(serving, past.must));
        let time = self.origin.1 + self.elapsed();
        let is_restored = std::mem::take(&mut self.is_restoring);
        let Doubts { rules, lost_history, denied, installed } = &self.doubts;
        let others = state
            .objects
            .iter()
            .filter(|(key, _)| !key.kind.is_aggregate() && key.kind != Kind::Lease);
        let versions = Vec::from_iter(others.map(|(key, stored)| {
            (stored.version, key.kind == Kind::Pod && is_in_crash_loop(&stored.value, time))
        }));
        let doubts = (rules.len(), lost_history.is_some(), denied, installed);
        let grounds = digest((versions, doubts, self.has_gizmos));
        let has_news = std::mem::replace(&mut self.grounds, grounds) != grounds || is_restored;
        for (key, stored) in state.objects.iter().filter(|(key, _)| key.kind.is_aggregate()) {
            let known = self.generations.entry(key.clone());
            let generation = known.or_insert_with(|| {
                Generation::new(key, &stored.value, self.pasts.remove(key).unwrap_or_default())
            });
            generation.record(
                &stored.value,
                state,
                &self.doubts,
                Moment { time, is_restored, has_news, serving },
            );
        }
    }

    fn count(&mut self, what: Count, holds: bool) {
        *self.figures.counts.entry(what).or_default() += u64::from(holds);
    }

    fn fail(&mut self, key: &Key, claim: Claim, what: &str) {
        let (time, story) = (self.elapsed(), self.generations[key].describe(claim));
        self.violation.get_or_insert(format!("{what}\nat {time:?}, {key:?}\n{story}"));
    }

    /// Requires something of a status, with the excuses that have applied `since` then.
    fn require(
        &mut self,
        (key, status, since): (&Key, &Value, Instant),
        (claim, complaint): (Claim, &str),
        holds: impl Fn(&Generation, Terms) -> bool,
    ) {
        self.count(Count::Checks, true);
        let generation = &self.generations[key];
        let terms = Terms::for_status(status);
        if holds(generation, Terms { is_exact: true, ..terms }) {
            return;
        }
        if holds(generation, terms) {
            self.figures.excuses.count(generation.excuses_since(since));
        } else if holds(
            generation,
            Terms { mixes_namespaces: self.changes[&Kind::Namespace].1 >= since, ..terms },
        ) {
            self.figures.excuses.count(Excuse::NamespaceJustChanged);
        } else {
            self.fail(key, claim, &format!("{complaint}\n{status}"));
        }
    }

    /// Call just before a status that was sent at `sent` is stored.
    pub fn check_write(&mut self, key: &Key, state: &Snapshot, status: &Value, sent: Instant) {
        let old = &state.objects[key].value;
        invariants::check(status);
        self.figures.trace.add_write(self.origin.0.elapsed(), key, status);
        self.count(Count::Statuses, true);
        self.count(Count::WithUnseenKinds, Terms::for_status(status).unseen != 0);
        let named = items(&status["notReady"]).iter().flat_map(|member| [member, &member["cause"]]);
        let mut namespaces = named.filter_map(|object| object["namespace"].as_str());
        if !key.namespace.is_empty() && namespaces.any(|namespace| namespace != key.namespace) {
            return self.fail(key, Claim::Ready, "a status names an object of another namespace");
        }
        let earlier = self.violation.is_some();
        if status["observedGeneration"] == old["metadata"]["generation"] {
            self.check_ready(key, old, status, sent);
            self.check_available(key, state, status, sent);
        } else {
            self.fail(key, Claim::Ready, "a status landed on another generation");
        }
        let is_mistaken =
            |listed: &Option<Instant>| listed.is_none_or(|at| sent < at + WATCH_TIMEOUT);
        if !earlier
            && self.mistaken.get(key).is_some_and(is_mistaken)
            && self.violation.take().is_some()
        {
            self.figures.excuses.count(Excuse::AmbiguousVersion);
        }
    }

    /// The time of the oldest view on which a status can rest.
    fn oldest_view(&self, sent: Instant) -> Instant {
        sent - if self.calm + PROMPT <= sent { PROMPT } else { OLDEST_VIEW }
    }

    fn check_ready(&mut self, key: &Key, old: &Value, status: &Value, sent: Instant) {
        if status["phase"] != "Current" {
            return;
        }
        let (oldest, complaint) =
            (self.oldest_view(sent), "a false Ready: an entry has not been met");
        self.require((key, status, oldest), (Claim::Ready, complaint), |generation, terms| {
            generation.was_ready(oldest, sent, terms)
        });
        if is_ready(old) {
            return;
        }
        let generation = &self.generations[key];
        let (is_timed, began) = (!generation.min_ready().is_zero(), generation.began());
        let told = generation.status()["timers"]["currentSince"].as_str();
        let told = told.map(|time| self.origin.1.duration_until(time.parse().unwrap()));
        let earliest = told.map_or(began, |told| began.max(self.origin.0 + told.unsigned_abs()));
        let is_stable = |forgives_fleeting| {
            generation.was_stable(earliest, sent, Terms::for_status(status), forgives_fleeting)
        };
        let has_fleeting = is_timed && !is_stable(false) && is_stable(true);
        let is_derived = generation.entries().any(Entry::is_derived);
        self.count(Count::WithKindsOrInventory, is_derived);
        self.count(Count::Promotions, true);
        self.count(Count::AfterMinReady, is_timed);
        if has_fleeting {
            self.figures.excuses.count(Excuse::FleetingMember);
        } else if is_timed {
            let complaint = "a false Ready: minReadySeconds has not passed without a dip";
            self.require(
                (key, status, earliest),
                (Claim::Ready, complaint),
                |generation, terms| generation.was_stable(earliest, sent, terms, false),
            );
        }
    }

    /// A claim that is only repeated is checked for how long it stands.
    fn check_available(&mut self, key: &Key, state: &Snapshot, status: &Value, sent: Instant) {
        let (old, earlier) = (&state.objects[key].value, self.violation.is_some());
        let [before, said] = [&old["status"], status].map(|s| &condition(s, "Available")["reason"]);
        let oldest = self.oldest_view(sent);
        if said == UP && before != UP {
            let complaint = "a false Available: something that has served is down";
            self.require(
                (key, status, oldest),
                (Claim::Available, complaint),
                |generation, terms| {
                    generation.holds_within(oldest, sent, (Reading::Best, Claim::Available), terms)
                },
            );
        } else if said == DOWN && before != DOWN {
            self.count(Count::Outages, true);
            let complaint = "a false page: nothing that has served is down";
            self.require(
                (key, status, oldest),
                (Claim::NotDown, complaint),
                |generation, terms| {
                    !generation.holds_within(oldest, sent, (Reading::Worst, Claim::NotDown), terms)
                },
            );
        }
        let generation = &self.generations[key];
        let is_mixed = |member| may_be_mixed(generation, member, (state, oldest));
        // An inventory may be from one history, and what it lists from the other.
        let is_undone =
            self.doubts.lost_history.is_some() && generation.entries().any(Entry::is_inventory);
        let excuse = || {
            items(&status["notReady"])
                .iter()
                .find_map(is_mixed)
                .or(is_undone.then_some(Excuse::HistoryUndone))
                .or((said == UP && generation.has_regrouped(oldest))
                    .then_some(Excuse::MemberJustChanged))
        };
        if let Some(excuse) = (!earlier && self.violation.is_some()).then(excuse).flatten() {
            self.violation = None;
            self.figures.excuses.count(excuse);
        }
    }

    /// Checks the stored statuses. Call it after each step.
    pub fn check_standing(&mut self, state: &Snapshot, weather: Weather) {
        let now = Instant::now();
        self.end_doubts(weather);
        self.record(state);
        for key in Vec::from_iter(self.generations.keys().cloned()) {
            let status = self.generations[&key].status().clone();
            self.check_stale(&key, &status, Claim::Ready, weather);
            self.check_stale(&key, &status, Claim::Available, weather);
            if self.calm + PROMPT < now {
                self.count(Count::CalmChecks, true);
                self.check_calm(&key, &status, state);
                self.check_causes(&key, &status, state);
                self.generations.get_mut(&key).unwrap().settle(now - PROMPT);
            }
        }
    }

    fn end_doubts(&mut self, Weather { able, .. }: Weather) {
        let (now, calm) = (Instant::now(), self.calm);
        let has_ended =
            |began: Instant| now > began.max(calm) + PROMPT || now > began.max(able) + OLDEST_VIEW;
        self.doubts.rules.retain(|(_, replaced)| !has_ended(*replaced));
        self.doubts.lost_history.take_if(|(_, undone)| now > *undone + OLDEST_VIEW);
        self.doubts.denied.retain(|_, denied| !has_ended(*denied));
        self.doubts.installed.take_if(|installed| has_ended(*installed));
    }

    fn check_stale(&mut self, key: &Key, status: &Value, claim: Claim, weather: Weather) {
        let (now, calm, generation) = (Instant::now(), self.calm, &self.generations[key]);
        let Some(claimed) = generation.claimed_since(claim) else { return };
        let stale_for = |since: Instant| now - since.max(claimed).max(weather.able);
        if let Some(since) = generation.false_since(claim, Terms::for_status(status)) {
            self.figures.longest_stale = self.figures.longest_stale.max(stale_for(since));
            self.count(Count::StaleClaims, weather.able < now);
        }
        // Available waits for no read, so it may be false when it is written. That write has its own check.
        let calm = if matches!(claim, Claim::Available) { calm.max(claimed) } else { calm };
        let complaint = format!("a stale {claim:?} has stood for too long");
        self.require((key, status, now - PROMPT), (claim, &complaint), |generation, terms| {
            generation.false_since(claim, terms).is_none_or(|since| {
                stale_for(since) <= weather.bound && now - since.max(calm) <= PROMPT
            })
        });
    }

    /// With nothing wrong, good news and bad must both be told.
    fn check_calm(&mut self, key: &Key, status: &Value, state: &Snapshot) {
        let (now, calm, generation) = (Instant::now(), self.calm, &self.generations[key]);
        let is_old =
            |since: Option<Instant>, age| since.is_some_and(|since| now - since.max(calm) > age);
        // A version that is skipped may restart the timer once.
        let patience = 3 * generation.min_ready() + PROMPT;
        let has_changed = |kind| {
            !generation.min_ready().is_zero() && !is_old(Some(self.changes[&kind].1), patience)
        };
        let restart = generation.entries().find_map(|entry| {
            if entry.is_inventory() && has_changed(Kind::Bundle) {
                return Some(Excuse::InventoryChanged);
            }
            let claims = Kind::PersistentVolumeClaim;
            (entry.may_hold(claims) && has_changed(claims)).then_some(Excuse::ClaimChanged)
        });
        let restart = restart
            .or(generation.has_regrouped(now - patience).then_some(Excuse::MemberJustChanged));
        let is_late = |generation: &Generation, terms| {
            is_old(generation.true_since(Claim::Ready, terms), patience)
        };
        let (is_ready, about) = (status["phase"] == "Current", (key, status, now - PROMPT));
        if let Some(excuse) =
            restart.filter(|_| !is_ready && is_late(generation, Terms::for_status(status)))
        {
            self.figures.excuses.count(excuse);
        } else if !is_ready {
            let complaint = "it is not Ready, though nothing has been wrong for long";
            self.require((key, status, now - patience), (Claim::Ready, complaint), |g, terms| {
                !is_late(g, terms)
            });
        }
        let said = &condition(status, "Available")["reason"];
        if said == NOT_YET && self.generations[key].began() < now - PROMPT {
            let complaint = "it is not Available, though everything has served for long";
            self.require(about, (Claim::Available, complaint), |g, _| {
                !g.has_all_since(now - PROMPT)
            });
        }
        for (claim, is_said) in
            [(Claim::Available, said == UP || said == NOT_YET), (Claim::NotDown, said != DOWN)]
        {
            if !is_said {
                let complaint = format!("a false page: it has been {claim:?} for long");
                self.require(about, (claim, &complaint), |generation, terms| {
                    !is_old(generation.true_since(claim, terms), PROMPT)
                });
            }
        }
        let claimed = self.generations[key].claimed_since(Claim::Available);
        let is_new = claimed.is_some_and(|at| now - at <= PROMPT);
        if said != DOWN && !is_new {
            let complaint = "a missed page: an entry has been down for long";
            self.require(about, (Claim::NotDown, complaint), |generation, terms| {
                !is_old(generation.false_since(Claim::NotDown, terms), PROMPT)
                    || !is_old(generation.accepted_since(), PROMPT)
            });
        }
        self.check_names(key, status, state);
        let mut members = items(&status["notReady"]).iter();
        self.count(
            Count::UpBesideANewMember,
            said == UP && members.any(|one| one["reason"] == "Pending"),
        );
        let is_decided_by = |words: &str| {
            let mut members = items(&status["notReady"]).iter();
            members.any(|member| member["message"].as_str().is_some_and(|m| m.starts_with(words)))
        };
        self.count(Count::WithDeletedMembers, is_decided_by("it was deleted"));
        let mut members = items(&status["notReady"]).iter();
        self.count(Count::WithCrashLoops, members.any(|member| member["reason"] == "CrashLoop"));
        self.count(Count::WithRemovedJobs, is_decided_by("its TTL has removed it"));
    }

    /// Each member that is down has an alert of its own, so each must be named, and no other.
    fn check_names(&mut self, key: &Key, status: &Value, state: &Snapshot) {
        let (generation, since) = (&self.generations[key], Instant::now() - PROMPT);
        let is_plain = |entry: &Entry| {
            !Kind::OURS.iter().any(|&kind| entry.may_hold(kind)) && !entry.is_inventory()
        };
        if generation.began() > since
            || generation.accepted_since().is_none_or(|at| at > since)
            || status.is_null()
        {
            return;
        }
        let named = items(&status["down"]).iter().filter_map(|member| {
            let (kind, name) = (Kind::named(&member["kind"])?, member["name"].as_str()?);
            let exists = member["status"] != "NotFound";
            Some((bit(&Key::new(kind, member["namespace"].as_str()?, name)), exists))
        });
        let (all, existing) = named.fold((0, 0), |(all, there), (bit, exists)| {
            (all | bit, if exists { there | bit } else { there })
        });
        let ((must, may), count) = (generation.down_since(since), items(&status["down"]).len());
        // A nested aggregate is replaced by its members.
        if existing & !may != 0 && generation.entries().all(is_plain) {
            match items(&status["down"])
                .iter()
                .find_map(|one| may_be_mixed(generation, one, (state, since)))
            {
                Some(excuse) => self.figures.excuses.count(excuse),
                None => self.fail(
                    key,
                    Claim::NotDown,
                    "a false page: a member that serves is named as down",
                ),
            }
        } else if must & !all != 0 && count < 10 {
            self.fail(key, Claim::NotDown, "a missed page: a member that is down is not named");
        }
        self.count(Count::NamedOutages, must != 0);
        self.count(Count::SecondOutages, must.count_ones() > 1);
    }

    /// A Deployment that has been short of Pods for a while must name one that is not ready.
    fn check_causes(&mut self, key: &Key, status: &Value, state: &Snapshot) {
        let since = Instant::now() - CAUSE_PROMPT;
        if self.calm > since || self.generations[key].began() > since {
            return;
        }
        for member in items(&status["notReady"]) {
            let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
            let (namespace, name) = (text(&member["namespace"]), text(&member["name"]));
            let deployment = state.objects.get(&Key::new(Kind::Deployment, &namespace, &name));
            let is_short = ["LessAvailable", "ImagePullBackOff", "CrashLoopBackOff", "CrashLoop"]
                .iter()
                .any(|reason| member["kind"] == "Deployment" && member["reason"] == *reason);
            let joined: Option<Timestamp> = text(&member["since"]).parse().ok();
            let is_recent =
                joined.is_none_or(|at| at + CAUSE_PROMPT > self.origin.1 + self.elapsed());
            if !is_short || is_recent || deployment.is_none_or(|stored| stored.written > since) {
                continue;
            }
            self.count(Count::Causes, true);
            let blamed = text(&member["cause"]["name"]);
            let pod = state.get(&Key::new(Kind::Pod, &namespace, &blamed));
            let is_unready = |pod: &Value| {
                condition(&pod["status"], "Ready")["status"] == "False"
                    || is_in_crash_loop(pod, self.origin.1 + self.elapsed() - PROMPT)
            };
            if !blamed.starts_with(&name) || !pod.is_some_and(is_unready) {
                self.fail(
                    key,
                    Claim::Ready,
                    &format!("{namespace}/{name} has a wrong cause, or none"),
                );
            }
        }
    }
}

/// Whether a member that a status names is known by two watches, and has changed since the `oldest` view.
fn may_be_mixed(
    generation: &Generation,
    member: &Value,
    (state, oldest): (&Snapshot, Instant),
) -> Option<Excuse> {
    let (kind, name) = (Kind::named(&member["kind"])?, member["name"].as_str()?);
    let member = Key::new(kind, member["namespace"].as_str()?, name);
    let pods = (0..2).map(|n| Key::new(Kind::Pod, &member.namespace, format!("{name}-{n}")));
    let mut own = pods.filter(|_| kind == Kind::Deployment).chain([member.clone()]);
    let has_changed =
        own.any(|key| state.objects.get(&key).is_some_and(|stored| stored.written >= oldest));
    generation.may_mix(&member, oldest, has_changed).then_some(Excuse::MemberJustChanged)
}
