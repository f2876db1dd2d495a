//! The timers, with time passed in.

use jiff::SignedDuration;
use serde_json::{Value, json};

use super::*;
use crate::{
    api::AggregateKind,
    engine::{Engine, InformerId, ListId, Settings, Shape, SyncState, tests::SHAPE},
    health::{RuleCache, Rulebook},
    object::Object,
    plan::{AggregateKey, Plan},
};

/// One aggregate over one widget, whose every status is stored at once.
struct Bench {
    engine: Engine,
    key: AggregateKey,
    spec: Value,
    stored: Stored,
    /// The widget as the API server has it.
    widget: String,
    version: u64,
}

fn at(second: i64) -> Timestamp {
    Timestamp::from_second(second).unwrap()
}

impl Bench {
    fn new(mut spec: Value, phase: &str) -> Self {
        spec["resources"] =
            json!([{"apiVersion": "example.com/v1", "kind": "Widget", "all": true}]);
        let key = AggregateKey::new(AggregateKind::Cluster, "", "a");
        let [patience, blind_grace] = [500, 30].map(SignedDuration::from_secs);
        let settings = Settings { patience, blind_grace, ..Settings::default() };
        let (engine, (stored, widget)) =
            (Engine::new(settings, Rulebook::default(), at(0)), Default::default());
        let mut bench = Self { engine, key, spec, stored, widget, version: 0 };
        bench.begin_generation(0, 1, phase);
        bench
    }

    fn informer(&self) -> InformerId {
        self.engine.informers().iter().next().unwrap().0
    }

    /// Changes the widget, and gives the event that the watch has yet to deliver.
    fn change(&mut self, phase: &str) -> String {
        self.version += 1;
        let metadata = json!({"name": "w", "resourceVersion": self.version.to_string()});
        self.widget = json!({"metadata": metadata, "status": {"phase": phase}}).to_string();
        self.widget.clone()
    }

    fn begin_generation(&mut self, second: i64, generation: i64, phase: &str) {
        self.engine.set_time(at(second));
        let spec = serde_json::from_value(self.spec.clone()).unwrap();
        let plan = Plan::new((&self.key, Default::default()), &spec, &mut RuleCache::default());
        self.engine.set_aggregate(&self.key, generation, plan);
        self.change(phase);
        let (informer, shape) = (self.informer(), Shape { namespaced: false, ..SHAPE });
        let list = self.engine.begin_relist(informer, shape).unwrap();
        self.list(list);
        self.engine.set_sync(informer, SyncState::Synced);
    }

    fn list(&mut self, list: ListId) {
        self.engine.apply_item(list, &Object::parse(&self.widget).unwrap());
        self.engine.end_list(list, Some(self.version));
    }

    /// Makes the read that a roll-up asks for.
    #[track_caller]
    fn expect_read(&mut self, second: i64) {
        self.expect(second, "ReadAfresh", None);
        self.engine.read_afresh(&self.key);
        self.expect(second, "Hold", Some(second + 500));
        let informer = self.engine.informers().get(self.informer()).unwrap();
        let group = informer.waiting().next().unwrap().clone();
        let request = self.engine.begin_list(self.informer(), &group).unwrap();
        self.list(request.id);
    }

    fn deliver(&mut self, second: i64, event: &str) {
        self.engine.set_time(at(second));
        self.engine.apply_event(self.informer(), &Object::parse(event).unwrap(), false);
    }

    fn set(&mut self, second: i64, phase: &str) {
        let event = self.change(phase);
        self.deliver(second, &event);
    }

    fn set_sync(&mut self, news: SyncState) {
        self.engine.set_sync(self.informer(), news);
    }

    #[track_caller]
    fn expect(&mut self, second: i64, wanted: &str, wake: Option<i64>) {
        self.engine.set_time(at(second));
        let view = self.engine.view(&self.key).unwrap();
        let Decided { decision, wake: next, .. } = decide(&view, &self.stored, false);
        let seen = match decision {
            Decision::Publish(outline) => {
                let status = Wording::default().word(&view, &outline, &self.stored);
                self.stored = Stored::of(&status);
                status.ready().unwrap().reason.clone()
            }
            other => format!("{other:?}"),
        };
        assert_eq!((seen.as_str(), next), (wanted, wake.map(at)));
    }
}

#[test]
fn a_dip_that_was_never_written_restarts_min_ready_seconds() {
    let mut bench = Bench::new(json!({"minReadySeconds": 10}), "Running");
    bench.expect(0, "Stabilizing", Some(10));
    bench.set(4, "Pending");
    bench.set(5, "Running");
    bench.expect(10, "Stabilizing", Some(15));
    bench.expect_read(15);
    bench.expect(15, "ResourcesReady", None);
    bench.expect(16, "ResourcesReady", None);
    bench.begin_generation(20, 2, "Running");
    bench.expect(20, "Stabilizing", Some(30));
}

#[test]
fn min_ready_seconds_ends_with_a_read_and_waits_for_the_watch_to_reach_it() {
    for (unseen, after_read, after_events) in [
        (&["Failed"][..], ("ResourcesFailed", None), ("ResourcesFailed", None)),
        (&["Running"], ("Hold", None), ("ResourcesReady", None)),
        (&["Failed", "Running"], ("Hold", None), ("Stabilizing", Some(22))),
    ] {
        let mut bench = Bench::new(json!({"minReadySeconds": 10}), "Running");
        bench.expect(0, "Stabilizing", Some(10));
        let events = Vec::from_iter(unseen.iter().map(|phase| bench.change(phase)));
        bench.expect_read(10);
        bench.expect(11, after_read.0, after_read.1);
        events.iter().for_each(|event| bench.deliver(12, event));
        bench.expect(12, after_events.0, after_events.1);
    }
}

#[test]
fn a_new_leader_restarts_min_ready_seconds_but_leaves_ready_alone() {
    let mut bench = Bench::new(json!({"minReadySeconds": 10}), "Running");
    bench.expect(0, "Stabilizing", Some(10));
    bench.begin_generation(50, 1, "Running");
    bench.expect(50, "Stabilizing", Some(60));
    bench.expect_read(60);
    bench.expect(60, "ResourcesReady", None);
    bench.begin_generation(70, 1, "Running");
    bench.expect(70, "ResourcesReady", None);
}

#[test]
fn a_read_that_is_never_sent_has_a_deadline() {
    let mut bench = Bench::new(json!({}), "Running");
    bench.expect(0, "ResourcesReady", None);
    bench.engine.set_time(at(10));
    bench.engine.read_afresh(&bench.key);
    bench.expect(10, "Hold", Some(510));
    bench.expect(510, "Hold", Some(540));
    bench.expect(540, "WatchUnavailable", None);
}

#[test]
fn a_failure_must_last_the_whole_grace() {
    let mut bench = Bench::new(json!({"failureGraceSeconds": 10}), "Failed");
    bench.expect(0, "FailureGrace", Some(10));
    bench.set(5, "Pending");
    bench.expect(5, "ResourcesInProgress", None);
    bench.set(8, "Failed");
    bench.expect(8, "FailureGrace", Some(18));
    bench.expect(18, "ResourcesFailed", None);
    bench.expect(99, "ResourcesFailed", None);
}

#[test]
fn the_deadline_runs_from_the_last_ready_or_generation_and_spares_the_stabilizing() {
    let mut bench =
        Bench::new(json!({"progressDeadlineSeconds": 10, "minReadySeconds": 20}), "Pending");
    bench.expect(0, "ResourcesInProgress", Some(10));
    bench.expect(10, "ProgressDeadlineExceeded", None);
    bench.begin_generation(11, 2, "Pending");
    bench.expect(11, "ResourcesInProgress", Some(21));
    bench.set(12, "Running");
    bench.expect(12, "Stabilizing", Some(32));
    bench.expect(25, "Stabilizing", Some(32));
    bench.expect_read(32);
    bench.expect(32, "ResourcesReady", None);
    bench.set(100, "Pending");
    bench.expect(100, "ResourcesInProgress", Some(110));
}

#[test]
fn blindness_holds_then_says_unknown_and_ready_needs_a_fresh_read() {
    let mut bench = Bench::new(json!({}), "Running");
    bench.expect(0, "ResourcesReady", None);
    bench.set_sync(SyncState::stale(at(10), "cut"));
    bench.set_sync(SyncState::syncing(at(20)));
    bench.set_sync(SyncState::stale(at(35), "cut again"));
    bench.expect(39, "Hold", Some(40));
    bench.expect(40, "WatchUnavailable", None);
    bench.set_sync(SyncState::Synced);
    bench.expect_read(41);
    bench.expect(41, "ResourcesReady", None);
}
