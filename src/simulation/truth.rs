//! What an aggregate's entries really select, worked out with none of the operator's code.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use serde_json::Value;

use super::{
    children::{NAMES, NAMESPACES, PROBATION, SHARED_RULE, STORAGE_CLASS},
    departures::{Fate, Job, State},
    kinds::Kind,
    members::{Claim, Members, Tally},
    store::{Key, Snapshot},
};

/// What the ClusterStatusRule for Gadgets says.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SharedRule {
    Absent,
    Strict,
    Unreadable,
}

impl SharedRule {
    pub fn of(state: &Snapshot) -> Self {
        match state.get(&Key::new(Kind::ClusterStatusRule, "", SHARED_RULE)) {
            None => Self::Absent,
            Some(rule) if rule["spec"]["rules"][0]["fieldOfALaterRelease"] == true => {
                Self::Unreadable
            }
            Some(_) => Self::Strict,
        }
    }
}

/// All that an entry's members follow from.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    pub state: &'a Snapshot,
    /// Where endpoints, classes and Pods are looked up.
    pub related: &'a Snapshot,
    pub selects_every_namespace: bool,
    pub rule: SharedRule,
    /// A kind that the operator may not read.
    pub denied: Option<Kind>,
    pub fates: &'a [(Key, Fate)],
    pub now: Timestamp,
}

pub struct Entry {
    owner: Key,
    spec: Value,
    has_own_rule: bool,
    /// Nothing for all of them.
    namespace: Option<String>,
    is_permitted: bool,
    /// What each name in the entry stands for.
    kinds: Vec<Vec<Kind>>,
}

pub fn is_ready(aggregate: &Value) -> bool {
    let status = &aggregate["status"];
    status["phase"] == "Current"
        && status["observedGeneration"] == aggregate["metadata"]["generation"]
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

pub fn condition<'a>(status: &'a Value, type_: &str) -> &'a Value {
    items(&status["conditions"]).iter().find(|c| c["type"] == type_).unwrap_or(&Value::Null)
}

/// When a Pod that has crashed will have stayed up for long enough. That is a moment early, so that it
/// comes before all that the operator does then.
pub fn probation_ends(pod: &Value) -> Option<Timestamp> {
    let started =
        pod["status"]["containerStatuses"][0]["state"]["running"]["startedAt"].as_str()?;
    Some(started.parse::<Timestamp>().unwrap() + PROBATION - std::time::Duration::from_millis(1))
}

pub fn is_in_crash_loop(pod: &Value, now: Timestamp) -> bool {
    pod["status"]["containerStatuses"][0]["state"]["waiting"]["reason"] == "CrashLoopBackOff"
        || probation_ends(pod) > Some(now)
}

impl Entry {
    pub fn new(owner: &Key, spec: &Value, entry: &Value) -> Self {
        let named = entry["namespace"].as_str().map(String::from);
        let own = Some(owner.namespace.clone()).filter(|own| !own.is_empty());
        let called = |name: &Value| match name.as_str().unwrap() {
            "*" => Kind::MEMBERS.to_vec(),
            "parts" => Kind::all().filter(|kind| kind.is_part()).collect(),
            plural => Kind::all().filter(|kind| kind.plural() == plural).collect(),
        };
        Self {
            owner: owner.clone(),
            spec: entry.clone(),
            has_own_rule: !spec["rules"][0]["current"].is_null(),
            is_permitted: own.is_none() || named.is_none() || named == own,
            namespace: own.or(named),
            kinds: match entry["kinds"].as_array() {
                Some(names) => names.iter().map(called).collect(),
                None => vec![Vec::from_iter(Kind::named(&entry["kind"]))],
            },
        }
    }

    pub fn is_inventory(&self) -> bool {
        self.spec["inventory"] == true
    }

    /// Whether one watch says that an object of this kind is a member, and another how it is.
    pub fn has_two_sources(&self, kind: Kind) -> bool {
        let rests_on_others = matches!(kind, Kind::Deployment | Kind::PersistentVolumeClaim)
            || (kind == Kind::Service && self.spec["requireEndpoints"] != false);
        self.is_inventory() || (rests_on_others && self.may_hold(kind))
    }

    pub fn is_derived(&self) -> bool {
        self.is_inventory() || self.has_kinds()
    }

    pub fn has_kinds(&self) -> bool {
        self.spec["kinds"].is_array()
    }

    pub fn is_wildcard(&self) -> bool {
        self.spec["kinds"][0] == "*"
    }

    /// By default, Jobs and the Deployment that has a controller may just go.
    pub fn keeps_deleted(&self, key: &Key) -> bool {
        let is_owned = key.kind == Kind::Deployment && key.name == (NAMES - 1).to_string();
        match self.spec["onDelete"].as_str() {
            Some(policy) => policy == "NotFound",
            None => key.kind != Kind::Job && !is_owned,
        }
    }

    /// Every object that it could select, but for aggregates, which it only names.
    pub fn candidates(&self) -> Vec<Key> {
        let kinds = self.kinds.iter().flatten().filter(|kind| !kind.is_aggregate());
        let places = kinds.flat_map(|&kind| NAMESPACES.map(|namespace| (kind, namespace)));
        let keys = places.flat_map(|(kind, at)| (0..NAMES).map(move |n| Key::new(kind, at, n)));
        keys.filter(|key| self.may_select(key)).collect()
    }

    fn may_select(&self, key: &Key) -> bool {
        self.namespace.as_ref().is_none_or(|namespace| *namespace == key.namespace)
            && self.spec["name"].as_str().is_none_or(|name| name == key.name)
    }

    pub fn may_hold(&self, kind: Kind) -> bool {
        self.kinds.iter().flatten().any(|&own| own == kind)
    }

    pub fn selects_namespaces(&self) -> bool {
        !self.spec["namespaceSelector"].is_null()
    }

    pub fn state_of(&self, key: &Key, state: &Snapshot) -> State {
        let is_in_team = || {
            let namespace = state.get(&Key::new(Kind::Namespace, "", &key.namespace));
            namespace.is_some_and(|namespace| namespace["metadata"]["labels"]["team"] == "shop")
        };
        if self.selects_namespaces() && !is_in_team() {
            return State::Unselected;
        }
        self.own_state_of(key, state)
    }

    pub fn own_state_of(&self, key: &Key, state: &Snapshot) -> State {
        let Some(object) = state.get(key) else { return State::Absent };
        let is_selected = self.may_select(key)
            && (self.spec["selector"].is_null() || object["metadata"]["labels"]["app"] == "shop")
            && (self.spec["name"].is_string() || !self.leaves_out(key, Some(object)))
            && (!self.is_wildcard() || object["metadata"]["ownerReferences"].is_null());
        if is_selected {
            State::Selected { job: Job::of(key, object, self.is_of_revision(object)) }
        } else {
            State::Unselected
        }
    }

    fn is_of_revision(&self, object: &Value) -> bool {
        self.spec["revisionLabel"].is_null() || object["metadata"]["labels"]["version"] == "1"
    }

    fn leaves_out(&self, key: &Key, object: Option<&Value>) -> bool {
        let is_ignored = |object: &Value| {
            object["metadata"]["annotations"]["status-aggregator.io/ignore"] == "true"
        };
        self.spec["exclude"][0]["name"] == key.name.as_str() || object.is_some_and(is_ignored)
    }

    pub fn members(&self, sight: Sight<'_>) -> Members {
        let (state, mut members) = (sight.state, Members::default());
        let is_installed = |kinds: &Vec<Kind>| kinds.iter().any(|&kind| state.serves(kind));
        let is_optional = self.spec["optionalKind"] == true;
        if !self.is_permitted {
            members.refuse();
            return members;
        }
        if (!is_optional && !self.kinds.iter().all(is_installed))
            || sight.fates.iter().any(|(key, _)| !state.serves(key.kind))
        {
            members.block(&[Claim::Ready]);
        } else if !self.kinds.iter().any(is_installed) {
            members.waive();
        }
        let objects = self.kinds.iter().flatten().flat_map(|&kind| state.of_kind(kind));
        let selected = objects.map(|(key, _)| key.clone());
        let state_of =
            if sight.selects_every_namespace { Self::own_state_of } else { Self::state_of };
        let selected =
            selected.filter(|key| matches!(state_of(self, key, state), State::Selected { .. }));
        let found = if self.is_inventory() {
            self.listed_by(selected.collect(), sight, &mut members)
        } else {
            for (key, fate) in sight.fates {
                let is_there = *fate != Fate::NotFound;
                members.add(key, is_there, [*fate == Fate::Succeeded, is_there, is_there]);
                if key.kind == Kind::Job {
                    members.rest(key);
                }
                if !is_there && (key.kind == Kind::Job || !self.requires_its_members()) {
                    members.lapse(key);
                }
            }
            selected.map(|key| (key, true)).collect()
        };
        for (key, is_pinned) in found {
            let object = state.get(&key);
            let mut holds = object.map_or([false; 3], |object| self.judge(&key, object, sight));
            holds[Claim::Ready as usize] &=
                !is_pinned || object.is_some_and(|o| self.is_of_revision(o));
            members.add(&key, object.is_some(), holds);
            let is_unbound = object.is_some_and(|object| object["status"]["phase"] != "Bound");
            let is_new = object
                .is_some_and(|one| condition(&one["status"], "Available")["status"] != "True");
            if key.kind == Kind::Job
                || (key.kind.is_aggregate() && is_new)
                || (key.kind == Kind::PersistentVolumeClaim && is_unbound && holds[1])
            {
                members.rest(&key);
            }
        }
        members
    }

    /// Whether a member supports each claim.
    fn judge(&self, key: &Key, object: &Value, sight: Sight<'_>) -> [bool; 3] {
        let status = &object["status"];
        let neighbours = |kind| {
            let all = sight
                .related
                .of_kind(kind)
                .filter(move |_| sight.denied != Some(kind))
                .filter(|(other, _)| other.namespace == key.namespace);
            all.map(|(_, stored)| &stored.value)
        };
        let (is_current, serves) = match key.kind {
            Kind::StatusAggregate | Kind::ClusterStatusAggregate => {
                let (is_ready, available) = (is_ready(object), condition(status, "Available"));
                let is_down = available["reason"] == "ResourcesUnavailable";
                return [is_ready, !is_down && available["status"] != "Unknown", !is_down];
            }
            Kind::Deployment => {
                let is_own = |pod: &&Value| {
                    pod["metadata"]["ownerReferences"][0]["name"] == key.name.as_str()
                };
                let is_read = sight.denied != Some(Kind::ReplicaSet);
                let pods = Vec::from_iter(neighbours(Kind::Pod).filter(is_own).filter(|_| is_read));
                let is_looping = |pod: &&Value| is_in_crash_loop(pod, sight.now);
                let is_stable = |pod: &&Value| {
                    condition(&pod["status"], "Ready")["status"] == "True" && !is_looping(pod)
                };
                let has_enough = pods.iter().any(is_stable) || pods.is_empty();
                (
                    status["readyReplicas"] == 2 && pods.iter().all(is_stable),
                    status["readyReplicas"] != 0 && has_enough,
                )
            }
            Kind::Service => {
                let is_ready = |slice: &Value| {
                    slice["metadata"]["labels"]["kubernetes.io/service-name"] == key.name.as_str()
                        && slice["endpoints"][0]["conditions"]["ready"] == true
                };
                let (asked, has_any) =
                    (&self.spec["requireEndpoints"], neighbours(Kind::EndpointSlice).any(is_ready));
                let is_unchecked = *asked == false
                    || (asked.is_null() && sight.denied == Some(Kind::EndpointSlice));
                return [
                    *asked != true || has_any,
                    has_any || is_unchecked,
                    has_any || is_unchecked,
                ];
            }
            Kind::Job => (status["conditions"][0]["type"] == "Complete", true),
            Kind::PersistentVolumeClaim => {
                let class = sight.related.get(&Key::new(Kind::StorageClass, "", STORAGE_CLASS));
                let class = class.filter(|_| sight.denied != Some(Kind::StorageClass));
                let waits = class.is_some_and(|class| class["volumeBindingMode"] != "Immediate");
                let uses_it = |pod: &Value| {
                    pod["spec"]["volumes"][0]["persistentVolumeClaim"]["claimName"]
                        == key.name.as_str()
                };
                let is_used = neighbours(Kind::Pod).any(uses_it);
                (status["phase"] == "Bound" || (waits && !is_used), false)
            }
            Kind::Gadget if sight.rule == SharedRule::Unreadable && !self.has_own_rule => {
                return [false, false, true];
            }
            Kind::Gadget if sight.rule == SharedRule::Strict => {
                let passes =
                    self.has_own_rule || !status["nonce"].as_u64().unwrap().is_multiple_of(4);
                (status["phase"] == "Running" && passes, status["phase"] != "Failed")
            }
            _ => (status["phase"] == "Running", false),
        };
        [is_current, is_current || serves, is_current || serves]
    }

    /// Each member, and whether a selected owner lists it itself. What cannot be known blocks claims.
    fn listed_by(
        &self,
        owners: Vec<Key>,
        Sight { state, fates, .. }: Sight<'_>,
        outcome: &mut Members,
    ) -> BTreeMap<Key, bool> {
        if !fates.is_empty() || (owners.is_empty() && self.spec["minCount"] != 0) {
            outcome.block(&[Claim::Ready]);
        }
        if owners.is_empty() && self.spec["name"].is_string()
            || (!fates.is_empty() && self.requires_its_members())
        {
            outcome.lose_owner();
        }
        let (mut members, mut edges) = (BTreeMap::new(), BTreeSet::new());
        let mut reached = owners.clone();
        let mut at = 0;
        while let Some(owner) = reached.get(at).cloned() {
            at += 1;
            let status = &state.get(&owner).unwrap()["status"];
            if status["pending"] == true {
                outcome.block(&[Claim::Ready]);
            }
            for item in items(&status["items"]) {
                let text = |field: &str| item[field].as_str().unwrap();
                let key =
                    Key::new(Kind::named(&item["kind"]).unwrap(), text("namespace"), text("name"));
                if key != self.owner && self.leaves_out(&key, None) {
                    continue;
                }
                edges.insert((owner.clone(), key.clone()));
                if key == self.owner {
                    continue;
                }
                if !self.owner.namespace.is_empty() && self.owner.namespace != key.namespace {
                    outcome.refuse();
                } else if !state.serves(key.kind) {
                    outcome.block(&[Claim::Ready]);
                    members.entry(key).or_default();
                } else if !self.leaves_out(&key, state.get(&key)) {
                    *members.entry(key.clone()).or_default() |= owners.contains(&owner);
                    if key.kind == Kind::Bundle
                        && state.get(&key).is_some()
                        && !reached.contains(&key)
                    {
                        reached.push(key);
                    }
                }
            }
        }
        let mut waiting = vec![self.owner.clone()];
        while let Some(awaited) = waiting.pop() {
            for (owner, _) in edges.extract_if(.., |(_, item)| *item == awaited) {
                members.remove(&owner);
                waiting.push(owner);
            }
        }
        members
    }

    fn requires_its_members(&self) -> bool {
        self.spec["name"].is_string() || self.spec["onDelete"] == "NotFound"
    }

    /// How many members it asks for by name or by number.
    pub fn asks_for(&self) -> u32 {
        let is_sure =
            !self.is_inventory() && !self.selects_namespaces() && self.spec["optionalKind"] != true;
        let named = self.spec["name"].is_string() && is_sure && self.spec["minCount"] != 0;
        let numbers = ["minCount", "minReady"].map(|field| self.spec[field].as_u64().unwrap_or(0));
        numbers.into_iter().fold(named.into(), u64::max) as u32
    }

    pub fn is_tolerant(&self) -> bool {
        !self.spec["minReady"].is_null()
    }

    /// Whether nothing is down. The tally has only those against it that have served, and the entry
    /// `has_had` this many members.
    fn is_up(&self, tally: Tally, has_had: u32) -> bool {
        let count = (tally.good | tally.bad | tally.lapsed).count_ones();
        let is_tolerated = match &self.spec["minReady"] {
            Value::Number(number) => u64::from(tally.good.count_ones()) >= number.as_u64().unwrap(),
            Value::String(_) => tally.good.count_ones() >= (count * 60).div_ceil(100),
            _ => false,
        };
        let has_enough =
            tally.is_waived || tally.existing.count_ones() >= self.asks_for().min(has_had);
        let has_lost_owner = tally.lacks_owner && has_had > 0;
        !tally.is_blocked && !has_lost_owner && has_enough && (tally.bad == 0 || is_tolerated)
    }

    pub fn is_met(&self, tally: Tally) -> bool {
        if let Some(has_had) = tally.has_had {
            return self.is_up(tally, has_had);
        }
        let min_count = self.spec["minCount"].as_u64().unwrap_or(1) as u32;
        let count = (tally.good | tally.bad).count_ones().max(min_count);
        let needed = match &self.spec["minReady"] {
            _ if count == 0 => 0,
            Value::Number(number) => number.as_u64().unwrap() as u32,
            Value::String(_) => (count * 60).div_ceil(100),
            _ => count,
        };
        let has_enough =
            tally.existing.count_ones() >= min_count && tally.good.count_ones() >= needed;
        !tally.is_blocked && (tally.is_waived || has_enough)
    }
}
