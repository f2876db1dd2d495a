//! The members of one selection, kept so that a roll-up never has to visit them all.

use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use derive_more::{Add, Sub, Sum};
use jiff::Timestamp;

use super::{held::Held, member_map::MemberMap};
use crate::{
    api::{Counts, Status},
    engine::{
        keys::{MemberKey, member_key, split_key},
        standing::{Had, Track},
    },
    health::{Basis, Convention, Serving, Sign, Standing, Verdict},
    meter::{Charge, Meter},
    time::Alarms,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Add, Sub, Sum)]
pub struct Totals {
    pub counts: Counts,
    /// Members of another revision.
    pub mismatched: i32,
    pub standings: Standings,
    /// Members that are on their way, with nothing known to keep them from arriving.
    pub starting: i32,
    /// Members that are Current only because they show no sign of health.
    pub signless: i32,
}

impl Totals {
    const ZERO: Self = Self {
        counts: Counts::ZERO,
        mismatched: 0,
        standings: Standings::ZERO,
        starting: 0,
        signless: 0,
    };

    pub fn of(verdict: &Verdict) -> Self {
        let mut counts = Counts { suspended: verdict.suspended.into(), ..Counts::ZERO };
        counts.count(verdict.status, 1);
        let mismatched = (verdict.basis == Basis::Pin).into();
        let standings = Standings::of(verdict);
        let is_starting =
            verdict.status == Status::InProgress && !verdict.suspended && !is_stuck(verdict);
        let signless = (verdict.basis == Basis::Default(Convention::NoSignal)).into();
        Self { counts, mismatched, standings, starting: is_starting.into(), signless }
    }
}

/// How many members have each [`Standing`] but Up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Add, Sub, Sum)]
pub struct Standings {
    pub down: i32,
    pub degraded: i32,
    pub unknown: i32,
    /// Those that have never served, and how many of them exist, and are stuck.
    pub not_yet: i32,
    pub starting: i32,
    pub stuck: i32,
    /// Those that are up, or degraded and still do some of their work.
    pub serving: i32,
    /// Those that exist and have served, and those that are annotated as not critical.
    pub proven: i32,
    pub exempt: i32,
    /// Pods of a controller's that are degraded or stuck.
    pub broken_replicas: i32,
}

impl Standings {
    const ZERO: Self = Self {
        down: 0,
        degraded: 0,
        unknown: 0,
        not_yet: 0,
        starting: 0,
        stuck: 0,
        serving: 0,
        proven: 0,
        exempt: 0,
        broken_replicas: 0,
    };

    fn of(verdict: &Verdict) -> Self {
        let Serving { standing, sign, has_served, is_critical, .. } = verdict.serving;
        let is = |wanted| i32::from(standing == wanted);
        let (exists, is_exempt) = (verdict.status != Status::NotFound, is_critical == Some(false));
        let is_replica = sign == Sign::Unready { is_replica: true } && !is_exempt;
        let still_works = verdict.serving.serves() || sign == Sign::Failed || is_exempt;
        Self {
            down: is(Standing::Down),
            degraded: is(Standing::Degraded),
            unknown: is(Standing::Unknown),
            not_yet: is(Standing::NotYet) + is(Standing::Stuck),
            starting: (is(Standing::NotYet) + is(Standing::Stuck)) * i32::from(exists),
            stuck: is(Standing::Stuck),
            serving: is(Standing::Up) + is(Standing::Degraded) * i32::from(still_works),
            proven: (exists && has_served).into(),
            exempt: (exists && is_exempt).into(),
            broken_replicas: (is(Standing::Degraded) + is(Standing::Stuck)) * i32::from(is_replica),
        }
    }
}

/// A Pod that is a member has no cause beside its own reason.
fn is_stuck(verdict: &Verdict) -> bool {
    let is_failing_pod = verdict.basis == Basis::Default(Convention::BuiltIn)
        && ["Error", "Crashed", "Pull", "PullBackOff"]
            .iter()
            .any(|word| verdict.reason.ends_with(word));
    verdict.is_stuck || is_failing_pod
}

#[derive(Clone, Copy, PartialEq)]
enum Presence {
    /// It is listed or remembered, and no LIST has told whether it is there.
    Unread,
    Present,
    /// Its verdict is a tombstone.
    Gone,
}

struct Slot {
    /// Nothing until it is first judged, or if it does not count.
    held: Option<Rc<Held>>,
    presence: Presence,
    /// Whether its latest version is still to be judged.
    is_waiting: bool,
    /// The Unix time at which it stopped being Current. It is this small to fit in the padding.
    unhealthy_since: u32,
    had: Had,
}

struct Tables {
    slots: MemberMap<Slot>,
    waiting: usize,
    unhealthy: BTreeSet<(Status, MemberKey)>,
    /// Members with abnormal conditions or a depth.
    notable: BTreeSet<MemberKey>,
    /// Each [`Track::down_since`].
    down: Alarms<MemberKey>,
    /// Members that are degraded or stuck, or whose standing is unknown.
    ailing: BTreeSet<MemberKey>,
    gone: BTreeSet<MemberKey>,
    totals: Totals,
    by_namespace: BTreeMap<Box<str>, Totals>,
}

impl Tables {
    const EMPTY: Self = Self {
        slots: MemberMap::new(),
        waiting: 0,
        unhealthy: BTreeSet::new(),
        notable: BTreeSet::new(),
        down: Alarms::new(),
        ailing: BTreeSet::new(),
        gone: BTreeSet::new(),
        totals: Totals::ZERO,
        by_namespace: BTreeMap::new(),
    };
}

pub struct Members {
    /// Made for the first member. Under `'*'` most selections never have one.
    tables: Option<Box<Tables>>,
    /// Whether a namespace selector decides which namespaces count.
    counts_by_namespace: bool,
    /// One for each member and each of its abnormal conditions.
    weight: Charge,
}

impl Members {
    pub fn new(counts_by_namespace: bool, weight: &Meter) -> Self {
        Self { tables: None, counts_by_namespace, weight: weight.charge(0) }
    }

    fn tables(&self) -> &Tables {
        self.tables.as_deref().unwrap_or(const { &Tables::EMPTY })
    }

    fn tables_mut(&mut self) -> &mut Tables {
        self.tables.get_or_insert_with(|| Tables::EMPTY.into())
    }

    /// Leaves none.
    pub fn take_all(&mut self, weight: &Meter) -> Self {
        std::mem::replace(self, Self::new(self.counts_by_namespace, weight))
    }

    /// The copy that it holds, to be shared.
    pub fn key(&self, key: &str) -> Option<&MemberKey> {
        self.tables().slots.get_key_value(key).map(|(key, _)| key)
    }

    pub fn len(&self) -> usize {
        self.tables().slots.len()
    }

    pub fn weight(&self) -> usize {
        self.weight.amount()
    }

    pub fn get(&self, key: &str) -> Option<&Verdict> {
        self.tables().slots.get(key)?.held.as_ref().map(|held| held.verdict())
    }

    pub fn keys(&self) -> impl Iterator<Item = &MemberKey> {
        self.tables().slots.iter().map(|(key, _)| key)
    }

    pub fn has(&self, key: &str) -> bool {
        self.tables().slots.get(key).is_some()
    }

    pub fn is_present(&self, key: &str) -> bool {
        self.tables().slots.get(key).is_some_and(|slot| slot.presence == Presence::Present)
    }

    pub fn is_gone(&self, key: &str) -> bool {
        self.tables().gone.contains(key)
    }

    pub fn gone(&self) -> impl Iterator<Item = &MemberKey> {
        self.tables().gone.iter()
    }

    pub fn totals(&self) -> Totals {
        self.tables().totals
    }

    /// Makes room for a member that may be there. Tells whether there was none.
    pub fn expect(&mut self, key: &MemberKey) -> bool {
        if self.has(key) {
            return false;
        }
        let (held, presence, had) = (None, Presence::Unread, Had::default());
        let unread = Slot { held, presence, is_waiting: false, unhealthy_since: 0, had };
        self.tables_mut().slots.insert(key.clone(), unread);
        self.weight.set(self.weight.amount() + 1);
        true
    }

    /// Forgets all about a member but that it may be there.
    pub fn unread(&mut self, key: &MemberKey) {
        self.remove(key);
        self.expect(key);
    }

    pub fn mark_gone(&mut self, key: &MemberKey) {
        self.end_wait(key);
        if let Some(slot) = self.tables_mut().slots.get_mut(key) {
            slot.presence = Presence::Gone;
            self.tables_mut().gone.insert(key.clone());
        }
    }

    pub fn has_waiting(&self) -> bool {
        self.tables().waiting > 0
    }

    pub fn awaits_verdict(&self, key: &str) -> bool {
        self.tables().slots.get(key).is_some_and(|slot| slot.is_waiting)
    }

    /// Has a member wait for a verdict. Tells whether it was waiting already; nothing if it is new.
    pub fn begin_wait(&mut self, key: &MemberKey) -> Option<bool> {
        let is_new = self.expect(key);
        let tables = self.tables_mut();
        let slot = tables.slots.get_mut(key)?;
        let was_waiting = std::mem::replace(&mut slot.is_waiting, true);
        if std::mem::replace(&mut slot.presence, Presence::Present) == Presence::Gone {
            tables.gone.remove(key);
        }
        tables.waiting += usize::from(!was_waiting);
        (!is_new).then_some(was_waiting)
    }

    /// Tells whether the member has a verdict, if it was waiting for the next.
    pub fn end_wait(&mut self, key: &str) -> Option<bool> {
        let tables = self.tables.as_mut()?;
        let slot = tables.slots.get_mut(key).filter(|slot| slot.is_waiting)?;
        slot.is_waiting = false;
        tables.waiting -= 1;
        Some(slot.held.is_some())
    }

    /// Whether few enough members with words of their own come before this one for it to be shown.
    pub fn is_among_first(&self, key: &MemberKey, shown: usize) -> bool {
        let is_late = |last: Option<&MemberKey>| last.is_some_and(|last| last < key);
        if self.tables().unhealthy.len() < shown && self.tables().notable.len() < shown {
            return true;
        }
        !is_late(self.tables().unhealthy.iter().nth(shown - 1).map(|(_, key)| key))
            && !is_late(self.tables().notable.iter().nth(shown - 1))
    }

    pub fn set(&mut self, key: &MemberKey, held: Option<Rc<Held>>, now: Timestamp) {
        let Some(slot) = self.tables_mut().slots.get_mut(key) else { return };
        if slot.held.as_ref().is_none_or(|old| old.verdict().status == Status::Current) {
            slot.unhealthy_since = now.as_second().try_into().unwrap_or_default();
        }
        if let Some(old) = std::mem::replace(&mut slot.held, held.clone()) {
            self.unfile(key, old.verdict());
        }
        let Some(verdict) = held.as_ref().map(|held| held.verdict()) else { return };
        self.count(key, Totals::of(verdict));
        self.weight.set(self.weight.amount() + verdict.conditions.len());
        if verdict.status != Status::Current {
            self.tables_mut().unhealthy.insert((verdict.status, key.clone()));
        }
        if let Standing::Degraded | Standing::Stuck | Standing::Unknown = verdict.serving.standing {
            self.tables_mut().ailing.insert(key.clone());
        }
        if !verdict.conditions.is_empty() || verdict.depth.is_some() {
            self.tables_mut().notable.insert(key.clone());
        }
    }

    /// The default for one that has had no verdict.
    pub fn track(&self, key: &str) -> Track {
        self.tables().slots.get(key).map(|slot| self.track_of(key, slot)).unwrap_or_default()
    }

    fn track_of(&self, key: &str, slot: &Slot) -> Track {
        let is_critical = slot.held.as_ref().and_then(|held| held.verdict().serving.is_critical);
        Track { had: slot.had, down_since: self.tables().down.get(key), is_critical }
    }

    pub fn tracks(&self) -> impl Iterator<Item = (&MemberKey, Track)> {
        let known = self.tables().slots.iter().filter(|(_, slot)| slot.had != Had::default());
        known.map(|(key, slot)| (key, self.track_of(key, slot)))
    }

    pub fn set_track(&mut self, key: &MemberKey, track: Track) {
        let tables = self.tables_mut();
        if let Some(slot) = tables.slots.get_mut(key) {
            slot.had = track.had;
            tables.down.set(key, track.down_since);
        }
    }

    pub fn remove(&mut self, key: &MemberKey) {
        let Some(slot) = self.tables_mut().slots.remove(key) else { return };
        self.tables_mut().waiting -= usize::from(slot.is_waiting);
        self.tables_mut().gone.remove(key);
        self.tables_mut().down.set(key, None);
        self.weight.set(self.weight.amount() - 1);
        if let Some(old) = slot.held {
            self.unfile(key, old.verdict());
        }
    }

    fn unfile(&mut self, key: &MemberKey, verdict: &Verdict) {
        self.count(key, Totals::ZERO - Totals::of(verdict));
        self.weight.set(self.weight.amount() - verdict.conditions.len());
        self.tables_mut().unhealthy.remove(&(verdict.status, key.clone()));
        self.tables_mut().notable.remove(key);
        self.tables_mut().ailing.remove(key);
    }

    fn count(&mut self, key: &str, gain: Totals) {
        self.tables_mut().totals = self.totals() + gain;
        if self.counts_by_namespace {
            let by_namespace = &mut self.tables_mut().by_namespace;
            let namespace = split_key(key).0;
            let totals = by_namespace.entry(namespace.into()).or_default();
            *totals = *totals + gain;
            if totals.counts.total == 0 {
                by_namespace.remove(namespace);
            }
        }
    }

    /// Those that a LIST has shown not to be there.
    pub fn missing(&self, has_gone: impl Fn(&str) -> bool) -> Vec<MemberKey> {
        let is_missing = |(key, slot): &(&MemberKey, &Slot)| match slot.presence {
            Presence::Unread => true,
            Presence::Present => has_gone(key),
            Presence::Gone => false,
        };
        self.tables().slots.iter().filter(is_missing).map(|(key, _)| key.clone()).collect()
    }
}

/// The members of an entry that count: those in the namespaces that it selects.
#[derive(Clone, Copy)]
pub struct Selected<'a> {
    members: &'a Members,
    namespaces: Option<&'a Members>,
}

impl<'a> Selected<'a> {
    pub(super) fn new(members: &'a Members, namespaces: Option<&'a Members>) -> Self {
        Self { members, namespaces: namespaces.filter(|_| members.counts_by_namespace) }
    }

    pub(super) fn includes(self, namespace: &str) -> bool {
        self.namespaces.is_none_or(|selected| selected.get(&member_key("", namespace)).is_some())
    }

    pub fn get(self, key: &str) -> Option<&'a Verdict> {
        self.members.get(key).filter(|_| self.includes(split_key(key).0))
    }

    pub fn totals(self) -> Totals {
        if !self.members.counts_by_namespace {
            return self.members.totals();
        }
        let all = self.members.tables().by_namespace.iter();
        all.filter(|(namespace, _)| self.includes(namespace)).map(|(_, totals)| *totals).sum()
    }

    fn with_verdicts(
        self,
        keys: impl Iterator<Item = &'a MemberKey>,
    ) -> impl Iterator<Item = (&'a str, &'a Verdict)> {
        keys.filter_map(move |key| Some((&**key, self.get(key)?)))
    }

    pub fn all(self) -> impl Iterator<Item = (&'a str, &'a Verdict)> {
        let slots = self.members.tables().slots.iter();
        let slots = slots.filter(move |(key, _)| self.includes(split_key(key).0));
        slots.filter_map(|(key, slot)| Some((&**key, slot.held.as_ref()?.verdict())))
    }

    /// Worst first.
    pub fn unhealthy(self) -> impl Iterator<Item = (&'a str, &'a Verdict)> {
        self.with_verdicts(self.members.tables().unhealthy.iter().map(|(_, key)| key))
    }

    /// When a member that is not Current stopped being so, or was first seen.
    pub fn unhealthy_since(self, key: &str) -> Option<Timestamp> {
        Timestamp::from_second(self.members.tables().slots.get(key)?.unhealthy_since.into()).ok()
    }

    /// Those that are down, and since when. The longest outage comes first.
    pub fn down(self) -> impl Iterator<Item = (&'a str, &'a Verdict, Timestamp)> {
        let all = self.members.tables().down.iter();
        let all = all.filter_map(move |(since, key)| Some((&**key, self.get(key)?, *since)));
        all.filter(|(_, verdict, _)| verdict.serving.standing == Standing::Down)
    }

    /// Those that are degraded or stuck, or whose standing is unknown.
    pub fn ailing(self) -> impl Iterator<Item = (&'a str, &'a Verdict)> {
        self.with_verdicts(self.members.tables().ailing.iter())
    }

    /// Of every member, or only of those that are down.
    pub fn tracks(self, is_of_all: bool) -> impl Iterator<Item = (&'a str, Track)> {
        let down =
            self.members.tables().down.iter().map(move |(_, key)| (key, self.members.track(key)));
        let all = is_of_all.then(|| self.members.tracks()).into_iter().flatten();
        let both = all.chain((!is_of_all).then_some(down).into_iter().flatten());
        both.filter(move |(key, _)| self.includes(split_key(key).0))
            .map(|(key, track)| (&**key, track))
    }

    pub fn notable(self) -> impl Iterator<Item = (&'a str, &'a Verdict)> {
        self.with_verdicts(self.members.tables().notable.iter())
    }
}
