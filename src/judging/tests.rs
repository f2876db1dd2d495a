//! The index and the judging against a model: an API server with a history, a watch that lags
//! behind it, and LISTs and verdicts that are served and delivered at any later time.

use std::collections::{BTreeMap, VecDeque};

use serde_json::json;

use super::*;
use crate::{
    api::{AggregateKind, Status},
    health::{RuleCache, Rulebook},
    index::{self, Entries, LoadId, SeedGroup, Shape, SourceId, SyncState},
    plan::{AggregateKey, Plan},
};

const NOW: Timestamp = Timestamp::UNIX_EPOCH;
const SHAPE: Shape = Shape { namespaced: true, expects_status: true };

/// A namespace and a name.
type Name = (&'static str, u8);

#[derive(Clone, Copy)]
struct Child {
    app: u8,
    healthy: bool,
    version: u64,
}

fn text((namespace, name): Name, child: Child) -> String {
    let metadata = json!({
        "namespace": namespace, "name": name.to_string(), "resourceVersion": child.version.to_string(),
        "labels": {"app": child.app.to_string()},
    });
    json!({"metadata": metadata, "status": {"ready": child.healthy}}).to_string()
}

/// Aggregate `n` selects app `n % 2`; the first two look in namespace `a` and the others anywhere.
fn define(index: &mut Index, n: u8) -> AggregateKey {
    let key = AggregateKey::new(AggregateKind::Cluster, "", &n.to_string());
    let entry = json!({
        "apiVersion": "example.com/v1", "kind": "Widget", "namespace": (n < 2).then_some("a"),
        "selector": {"matchLabels": {"app": (n % 2).to_string()}},
    });
    let spec = serde_json::from_value(json!({"resources": [entry]})).unwrap();
    index.set_aggregate(&key, 1, Plan::new(&key, &spec, &mut RuleCache::default()), NOW);
    key
}

fn new_index(limits: index::Limits) -> (Index, SourceId) {
    let mut rulebook = Rulebook::default();
    rulebook.without_library = true;
    let mut index = Index::new(rulebook, false, limits);
    define(&mut index, 0);
    let source = index.sources().next().unwrap().0;
    index.set_shape(source, SHAPE, NOW);
    (index, source)
}

struct List {
    load: LoadId,
    is_relist: bool,
    namespace: Rc<str>,
    /// Once served: its version and the items not yet delivered.
    answer: Option<(u64, VecDeque<(Name, Child)>)>,
}

struct Model {
    index: Index,
    judging: Judging,
    jobs: VecDeque<QueuedVerdict>,
    source: SourceId,
    /// Every write; its version is its position plus one.
    log: Vec<(Name, Child, bool)>,
    /// How much of the log the watch has delivered; nothing while it relists.
    cursor: Option<u64>,
    lists: Vec<List>,
    /// Each aggregate, and the version at which its generation began.
    aggregates: BTreeMap<u8, (AggregateKey, u64)>,
    comparisons: usize,
}

impl Model {
    fn version(&self) -> u64 {
        self.log.len() as u64
    }

    fn at(&self, version: u64) -> BTreeMap<Name, Child> {
        let mut state = BTreeMap::new();
        for &(name, child, deleted) in &self.log[..version as usize] {
            if deleted {
                state.remove(&name)
            } else {
                state.insert(name, child)
            };
        }
        state
    }

    fn judge(&mut self, json: &str, route: impl FnOnce(&mut Index, &Object<'_>) -> Option<Route>) {
        let object = Object::parse(json).unwrap();
        if let Some(route) = route(&mut self.index, &object) {
            let jobs = self.judging.judge(&mut self.index, &route, &object, NOW);
            self.jobs.extend(jobs.into_iter().map(|(_, job)| job));
        }
    }

    fn relist(&mut self) {
        let load = self.index.begin_relist(self.source, NOW).unwrap();
        self.lists.retain(|list| !list.is_relist);
        self.lists.push(List { load, is_relist: true, namespace: "".into(), answer: None });
        self.cursor = None;
    }

    fn step(&mut self, rng: &mut fastrand::Rng) {
        match rng.u8(..46) {
            0..8 => {
                let child =
                    Child { app: rng.u8(..3), healthy: rng.bool(), version: self.version() + 1 };
                self.log.push(((["a", "b"][rng.usize(..2)], rng.u8(..3)), child, rng.u8(..4) == 0));
            }
            8..16 => {
                if let Some(&(name, child, deleted)) =
                    self.cursor.and_then(|at| self.log.get(at as usize))
                {
                    let source = self.source;
                    self.judge(&text(name, child), |index, object| {
                        index.route_event(source, object, deleted, NOW)
                    });
                    self.cursor = Some(child.version);
                }
            }
            16 => {
                let n = rng.u8(..4);
                let key = define(&mut self.index, n);
                self.aggregates.insert(n, (key, self.version()));
            }
            17 => self
                .aggregates
                .values()
                .take(rng.usize(..3))
                .for_each(|(key, _)| self.index.resync(key, NOW)),
            18 if rng.u8(..3) == 0 => self.relist(),
            19..23 => {
                let group =
                    SeedGroup { tenant: "".into(), namespace: ["", "a"][rng.usize(..2)].into() };
                if let Some(seed) = self.index.begin_seed(self.source, &group, NOW) {
                    self.lists.push(List {
                        load: seed.load,
                        is_relist: false,
                        namespace: seed.namespace,
                        answer: None,
                    });
                }
            }
            23..29 => {
                if let Some(job) = self.jobs.pop_front() {
                    self.judging.run(&mut self.index, &job, NOW);
                }
            }
            29.. if !self.lists.is_empty() => {
                self.advance(rng.usize(..self.lists.len()), rng.u8(..25) == 0)
            }
            _ => {}
        }
    }

    fn advance(&mut self, at: usize, fails: bool) {
        let mut list = self.lists.swap_remove(at);
        match &mut list.answer {
            _ if fails && list.is_relist => return self.relist(),
            _ if fails => return self.index.fail_seed(list.load, None, NOW),
            None => {
                let items = self.at(self.version()).into_iter();
                let items = items
                    .filter(|(name, _)| list.namespace.is_empty() || name.0 == &*list.namespace);
                list.answer = Some((self.version(), items.collect()));
            }
            Some((version, items)) => {
                let Some((name, child)) = items.pop_front() else {
                    self.index.finish_load(list.load, Some(*version), NOW);
                    if list.is_relist {
                        self.cursor = Some(*version);
                        self.index.set_sync(self.source, SyncState::Synced, NOW);
                    }
                    return;
                };
                self.judge(&text(name, child), |index, object| {
                    index.route_item(list.load, object, NOW)
                });
            }
        }
        self.lists.push(list);
    }

    /// A live view must be the truth at one version, no older than the watch or the generation.
    fn compare(&mut self, seed: u64) {
        for (n, (key, began)) in &self.aggregates {
            let view = self.index.view(key, &SyncState::Synced, NOW).unwrap();
            let Entries::Planned(entries) = view.entries else { panic!("seed {seed}") };
            let part = &entries[0].parts[0];
            let (SyncState::Synced, Some(members)) = (&part.sync, part.members) else {
                continue;
            };
            let seen: Vec<_> = members
                .all()
                .map(|(key, v)| (key.to_owned(), v.status == Status::Current))
                .collect();
            let recount = |version| {
                let state = self.at(version).into_iter();
                let selected =
                    state.filter(|(name, child)| child.app == n % 2 && (*n >= 2 || name.0 == "a"));
                selected
                    .map(|(name, child)| (format!("{}/{}", name.0, name.1), child.healthy))
                    .collect::<Vec<_>>()
            };
            let floor = self.index.floor_of(key);
            assert!(floor >= *began, "seed {seed}");
            assert_eq!(seen, recount(floor.max(self.cursor.unwrap())), "seed {seed}");
            let counts = members.totals().counts;
            let unhealthy = seen.iter().filter(|member| !member.1).count();
            assert_eq!(
                (counts.total as usize, counts.in_progress as usize),
                (seen.len(), unhealthy),
                "seed {seed}"
            );
            assert_eq!(members.unhealthy().count(), unhealthy, "seed {seed}");
            self.comparisons += 1;
        }
    }
}

#[test]
fn every_interleaving_of_writes_watch_seeds_and_relists_matches_a_recount() {
    let mut comparisons = 0;
    for seed in 0..600 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (mut index, source) = new_index(Default::default());
        // Verdicts are made at once, are queued, or overflow the queue and are read again.
        let limits = [
            Limits::default(),
            Limits { allowance: 0, ..Limits::default() },
            Limits { allowance: 0, backlog_bytes: 1000 },
        ];
        let aggregates = [(0, (define(&mut index, 0), 0))].into();
        let mut model = Model {
            index,
            judging: Judging::new(limits[seed as usize % 3]),
            jobs: VecDeque::new(),
            source,
            log: Vec::new(),
            cursor: None,
            lists: Vec::new(),
            aggregates,
            comparisons: 0,
        };
        model.relist();
        for _ in 0..250 {
            model.step(&mut rng);
            model.compare(seed);
        }
        comparisons += model.comparisons;
        model.aggregates.values().for_each(|(key, _)| model.index.remove_aggregate(key, NOW));
        assert!(model.index.is_empty());
    }
    assert!(comparisons > 50_000, "only {comparisons} views were live");
}

/// Lists this many widgets of app 0 for whoever waits, and gives each aggregate's refusal.
fn refusals(
    index: &mut Index,
    keys: &[AggregateKey],
    widgets: u8,
    now: Timestamp,
) -> Vec<Option<String>> {
    keys.iter().for_each(|key| index.catch_up(key, now));
    let source = index.sources().next().unwrap().0;
    index.set_shape(source, SHAPE, now);
    let load = index.begin_relist(source, now).unwrap();
    for name in 0..widgets {
        let json = text(("a", name), Child { app: 0, healthy: true, version: 1 });
        let object = Object::parse(&json).unwrap();
        if let Some(route) = index.route_item(load, &object, now) {
            Judging::without_backlog().judge(index, &route, &object, now);
        }
    }
    index.finish_load(load, Some(1), now);
    let refusal = |key| match index.view(key, &SyncState::Synced, now).unwrap().entries {
        Entries::Refused(refusal) => Some(refusal.message.clone()),
        _ => None,
    };
    keys.iter().map(refusal).collect()
}

#[test]
fn an_entry_beyond_the_limit_is_refused_and_tried_again_later() {
    let (mut index, _) = new_index(index::Limits { members: 2, ..Default::default() });
    let keys = [define(&mut index, 0)];
    let refusal = refusals(&mut index, &keys, 3, NOW).remove(0).unwrap();
    assert_eq!(refusal, "spec.resources[0]: the entry selects more than 2 resources; split it");
    assert_eq!(index.member_count(), 0);
    let at = |second| Timestamp::from_second(second).unwrap();
    assert!(refusals(&mut index, &keys, 2, at(59))[0].is_some());
    assert_eq!((refusals(&mut index, &keys, 2, at(60)), index.member_count()), (vec![None], 2));
}

#[test]
fn past_a_namespaces_quota_only_its_largest_aggregate_is_refused() {
    let mut index =
        Index::new(Rulebook::default(), false, index::Limits { quota: 175, ..Default::default() });
    let keys = [("a", "large", 4), ("a", "small", 1), ("b", "other", 7)]
        .map(|(namespace, name, entries)| define_all(&mut index, namespace, name, entries));
    assert_eq!(refusals(&mut index, &keys, 10, NOW), [None, None, None]);
    let refused = refusals(&mut index, &keys, 11, NOW);
    assert!(refused[0].as_ref().unwrap().contains("more than 175 members"), "{refused:?}");
    assert_eq!((&refused[1..], index.member_count()), (&[None, None][..], 11));
}

#[test]
fn a_refused_aggregate_that_is_tried_again_does_not_push_another_out() {
    let mut index =
        Index::new(Rulebook::default(), false, index::Limits { quota: 80, ..Default::default() });
    let keys = ["x", "y"].map(|name| define_all(&mut index, "a", name, 1));
    let first = refusals(&mut index, &keys, 20, NOW);
    assert_eq!(first.iter().flatten().count(), 1);
    for minute in 1..4 {
        assert_eq!(
            refusals(&mut index, &keys, 20, Timestamp::from_second(60 * minute).unwrap()),
            first
        );
    }
}

/// A StatusAggregate whose entries each select every widget.
fn define_all(index: &mut Index, namespace: &str, name: &str, entries: usize) -> AggregateKey {
    let key = AggregateKey::new(AggregateKind::Namespaced, namespace, name);
    let entry = json!({"apiVersion": "example.com/v1", "kind": "Widget", "all": true});
    let spec = serde_json::from_value(json!({"resources": vec![entry; entries]})).unwrap();
    index.set_aggregate(&key, 1, Plan::new(&key, &spec, &mut RuleCache::default()), NOW);
    key
}
