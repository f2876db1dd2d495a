//! One StatefulSet's or Job's Pods through time. Seconds count from the epoch.

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use super::*;
use crate::{health::Type, object::Object};

fn at(second: i64) -> Timestamp {
    Timestamp::from_second(second).unwrap()
}

fn crash(second: i64, restarts: i32) -> Value {
    let end =
        json!({"terminated": {"exitCode": 137, "reason": "OOMKilled", "finishedAt": at(second)}});
    json!({"state": {"waiting": {"reason": "CrashLoopBackOff"}}, "lastState": end, "restartCount": restarts})
}

fn running(second: i64, restarts: i32, is_ready: bool) -> Value {
    let mut container = if restarts > 0 { crash(second, restarts) } else { json!({}) };
    container["state"] = json!({"running": {"startedAt": at(second)}});
    container["ready"] = is_ready.into();
    container
}

fn waiting(reason: &str, message: &str) -> Value {
    json!({"state": {"waiting": {"reason": reason, "message": message}}})
}

fn exited(code: i32, from: i64, to: i64) -> Value {
    json!({"state": {"terminated": {"exitCode": code, "startedAt": at(from), "finishedAt": at(to)}}})
}

struct Bench {
    kind: &'static str,
    pods: Index,
    recalled: Option<Recalled>,
    now: Timestamp,
}

impl Bench {
    fn new(kind: &'static str) -> Self {
        Self {
            kind,
            pods: Index::new(RelatedKind::Pod, &Meter::default()),
            recalled: None,
            now: at(0),
        }
    }

    /// Shows a Pod that was created at second `born`, and has been unready since `unready`.
    fn show_pod(&mut self, second: i64, born: i64, unready: i64, mut container: Value) -> bool {
        (container["name"], container["image"]) = ("app".into(), "web:2".into());
        let phase = match container["state"]["terminated"]["exitCode"].as_i64() {
            Some(0) => "Succeeded",
            Some(_) => "Failed",
            None => "Running",
        };
        let ready = if container["ready"] == true { "True" } else { "False" };
        let pod = json!({
            "metadata": {
                "namespace": "shop", "name": format!("web-{born}"), "creationTimestamp": at(born),
                "labels": {"controller-revision-hash": "new"},
                "ownerReferences": [{"kind": self.kind, "uid": "u", "controller": true}],
            },
            "status": {
                "phase": phase, "containerStatuses": [container],
                "conditions": [{"type": "Ready", "status": ready, "lastTransitionTime": at(unready)}],
            },
        });
        self.now = at(second);
        !self.pods.observe(&Object::parse(&pod.to_string()).unwrap(), false, self.now).is_empty()
    }

    fn show(&mut self, second: i64, container: Value) -> bool {
        self.show_pod(second, 0, second, container)
    }

    fn diagnose(&self, fail_fast: i64) -> Option<Diagnosis> {
        let type_ = Type::new(if self.kind == "Job" { "batch/v1" } else { "apps/v1" }, self.kind);
        let json = r#"{"metadata": {"uid": "u"}, "status": {"updateRevision": "new"}}"#;
        let workload = Workload::of(&type_, &Object::parse(json).unwrap()).unwrap();
        let index_of = |kind| (kind == RelatedKind::Pod).then_some(&self.pods);
        let fail_fast = FailFast {
            duration: SignedDuration::from_secs(fail_fast),
            recalled: &|_| self.recalled,
            now: self.now,
        };
        workload.diagnose((&type_, "web"), &mut LookUp::new("shop", &index_of), Some(&fail_fast))
    }

    fn fails_at(&self, fail_fast: i64) -> Option<i64> {
        self.diagnose(fail_fast)?.fails_at.map(Timestamp::as_second)
    }

    fn summary(&self) -> String {
        self.diagnose(60).unwrap().summary
    }
}

#[test]
fn gaps_keep_the_clock_unless_the_pod_was_ready_for_as_long_as_it_may_fail() {
    let mut bench = Bench::new("StatefulSet");
    bench.show(0, running(0, 0, false));
    assert_eq!(bench.fails_at(30), None);
    bench.show(100, crash(100, 0));
    assert_eq!(bench.fails_at(30), Some(130));
    bench.show(105, running(105, 1, true));
    assert_eq!(bench.fails_at(30), None);
    bench.show(115, crash(115, 1));
    assert_eq!([30, 10].map(|seconds| bench.fails_at(seconds)), [Some(130), Some(125)]);
    bench.show(120, running(120, 2, true));
    bench.show(180, crash(180, 2));
    assert_eq!(bench.fails_at(600), Some(780));
}

#[test]
fn an_attempt_that_began_in_time_may_succeed_and_a_later_one_changes_nothing() {
    for (retried, fails_at) in [(29, None), (31, Some(30))] {
        let mut bench = Bench::new("StatefulSet");
        bench.show(0, crash(0, 1));
        bench.show(retried, running(retried, 2, false));
        assert_eq!(bench.fails_at(30), fails_at);
    }
}

#[test]
fn a_pod_that_is_failing_when_first_seen_is_timed_by_the_status_or_else_by_itself() {
    for (unready, container, recalled, since) in [
        (500, crash(900, 7), None, 500),
        (500, crash(900, 1), None, 900),
        (500, waiting("ErrImagePull", ""), None, 500),
        (900, crash(900, 7), Some(999), 400),
        // The status was read long ago, and the Pod may have been well since.
        (900, crash(900, 7), Some(500), 900),
    ] {
        let recalled = recalled.map(|read| Recalled { since: at(400), at: at(read) });
        let mut bench = Bench { recalled, ..Bench::new("StatefulSet") };
        bench.show_pod(1000, 0, unready, container);
        assert_eq!(bench.fails_at(60), Some(since + 60));
    }
    let mut bench = Bench::new("StatefulSet");
    bench.show_pod(1000, 0, 990, running(10, 3, false));
    assert_eq!(
        bench.summary(),
        "1 Pod: container app is running but not ready",
        "its crashes are long past"
    );
}

#[test]
fn one_ready_pod_keeps_a_workload_from_failing_and_equal_troubles_are_grouped() {
    let mut bench = Bench::new("StatefulSet");
    for (born, container) in (0..).zip([
        crash(9, 4),
        waiting("InvalidImageName", "bad name"),
        crash(9, 5),
        running(9, 0, false),
    ]) {
        bench.show_pod(10, born, born, container);
    }
    let summary = "2 Pods: container app was OOMKilled (exit 137, 4 restarts); \
                   1 Pod: container app cannot pull image web:2 (InvalidImageName): bad name";
    assert_eq!((bench.summary().as_str(), bench.fails_at(60)), (summary, Some(60)));
    bench.show_pod(11, 3, 11, running(9, 0, true));
    assert_eq!((bench.summary().as_str(), bench.fails_at(60)), (summary, None));
}

#[test]
fn the_words_change_only_as_the_restarts_double_and_keep_why_a_pull_failed() {
    let (mut bench, mut summaries) = (Bench::new("StatefulSet"), Vec::new());
    for restarts in 1..=40 {
        for container in
            [running(restarts.into(), restarts, false), crash(restarts.into(), restarts)]
        {
            bench.show(restarts.into(), container);
            summaries.push(bench.summary());
        }
    }
    summaries.dedup();
    let counts =
        Vec::from_iter(summaries.iter().map(|summary| summary.rsplit(", ").next().unwrap()));
    assert_eq!(
        counts,
        ["1 restart)", "4 restarts)", "8 restarts)", "16 restarts)", "32 restarts)"]
    );

    let mut bench = Bench::new("StatefulSet");
    let (error, back_off) = (
        waiting("ErrImagePull", "denied"),
        waiting("ImagePullBackOff", "Back-off pulling image \"web:2\""),
    );
    assert!(bench.show(0, error.clone()) && bench.show(1, back_off.clone()));
    assert!(!bench.show(2, error) && !bench.show(3, back_off.clone()));
    bench.show(4, waiting("ContainerCreating", ""));
    bench.show(5, back_off);
    assert_eq!(
        bench.summary(),
        "1 Pod: container app cannot pull image web:2 (ImagePullBackOff): denied"
    );
    assert_eq!(bench.fails_at(60), Some(60));
    bench.show(70, running(70, 0, false));
    assert_eq!(bench.fails_at(60), None);
}

#[test]
fn a_job_that_makes_a_pod_for_each_attempt_is_timed_across_them() {
    let mut bench = Bench::new("Job");
    bench.show_pod(2, 0, 2, exited(1, 1, 2));
    bench.show_pod(14, 12, 14, exited(1, 13, 14));
    assert_eq!(
        (bench.summary().as_str(), bench.fails_at(30)),
        ("2 Pods: container app has crashed (exit 1)", Some(32))
    );
    bench.show_pod(20, 20, 20, waiting("ContainerCreating", ""));
    assert_eq!(bench.fails_at(30), None);
    bench.show_pod(500, 20, 500, exited(1, 21, 500));
    assert_eq!(bench.fails_at(30), Some(530), "that one stayed up");
    bench.show_pod(520, 510, 520, exited(0, 511, 520));
    assert!(bench.diagnose(30).is_none());
}

#[test]
fn a_pause_longer_than_the_back_off_ends_a_jobs_run_of_failures() {
    let mut bench = Bench::new("Job");
    bench.show_pod(2, 0, 2, exited(1, 1, 2));
    assert_eq!(bench.fails_at(20), Some(22));
    bench.now = at(900);
    assert_eq!(bench.fails_at(20), None);
    bench.show_pod(900, 900, 900, waiting("ContainerCreating", ""));
    assert_eq!(bench.fails_at(20), None);
    bench.show_pod(902, 900, 902, exited(1, 901, 902));
    assert_eq!(bench.fails_at(20), Some(922));
}

#[test]
fn a_moment_without_a_failure_keeps_the_clock_and_a_postponed_pull_starts_none() {
    let mut bench = Bench::new("StatefulSet");
    bench.show(0, waiting("ErrImagePull", "pull QPS exceeded"));
    assert_eq!(bench.fails_at(30), None);
    bench.show(10, crash(10, 1));
    bench.show(20, waiting("PodInitializing", ""));
    bench.show(21, crash(21, 2));
    assert_eq!(bench.fails_at(30), Some(40));
}

#[test]
fn a_namespace_that_fills_its_room_leaves_the_others_theirs() {
    let count = Meter::default();
    let mut indexes = [(); 2].map(|()| Index::new(RelatedKind::Pod, &count));
    let owners = json!([{"uid": "u".repeat(1 << 20), "controller": true}]);
    for (namespace, name) in (0..9).map(|name| (0, name)).chain([(1, 0)]) {
        let pod = json!({"metadata": {"name": name.to_string(), "ownerReferences": owners}});
        indexes[namespace].observe(&Object::parse(&pod.to_string()).unwrap(), false, at(0));
    }
    assert_eq!(indexes.map(|index| index.overflowed_at().is_some()), [true, false]);
}

#[test]
fn a_cron_job_whose_late_run_has_ended_is_at_rest_only_once_it_records_a_success() {
    let version = |active: Value, success| {
        let status = json!({"active": active, "lastScheduleTime": at(60), "lastSuccessfulTime": at(success)});
        let json = json!({"status": status}).to_string();
        CronJob::of(&Type::new("batch/v1", "CronJob"), &Object::parse(&json).unwrap()).unwrap()
    };
    for (success, is_at_rest) in [(70, false), (90, true)] {
        let mut ended = version(json!([]), success);
        assert!(ended.is_at_rest());
        ended.follow(&version(json!([{}]), 70));
        assert_eq!(ended.is_at_rest(), is_at_rest);
    }
}

#[test]
fn an_attempt_that_is_reported_late_does_not_take_back_a_failure() {
    let mut bench = Bench::new("StatefulSet");
    bench.show(0, crash(0, 1));
    bench.show_pod(31, 0, 0, running(29, 2, false));
    assert_eq!(bench.fails_at(30), Some(30));
}
