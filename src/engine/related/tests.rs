//! One StatefulSet's or Job's Pods through time. Seconds count from the epoch.

use std::collections::BTreeMap;

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use super::*;
use crate::{health::Type, object::Object};

fn at(second: i64) -> Timestamp {
    Timestamp::from_second(second).unwrap()
}

fn exit(code: i32, from: i64, to: i64) -> Value {
    let reason = match code {
        0 => "Completed",
        255 => "Unknown",
        _ => "Error",
    };
    json!({"terminated": {"exitCode": code, "reason": reason, "startedAt": at(from), "finishedAt": at(to)}})
}

/// A container whose run has ended.
fn down(last: Value, restarts: i32) -> Value {
    json!({"state": {"waiting": {"reason": "CrashLoopBackOff"}}, "lastState": last, "restartCount": restarts})
}

/// One that is ready.
fn up(since: i64, last: Value, restarts: i32) -> Value {
    json!({"state": {"running": {"startedAt": at(since)}}, "lastState": last, "restartCount": restarts, "ready": true})
}

fn unready(since: i64) -> Value {
    json!({"state": {"running": {"startedAt": at(since)}}})
}

fn waiting(reason: &str, message: &str) -> Value {
    json!({"state": {"waiting": {"reason": reason, "message": message}}})
}

struct Bench {
    kind: &'static str,
    /// Of the workload, and of its one container.
    spec: Value,
    container: Value,
    indexes: BTreeMap<RelatedKind, Index>,
    proven: Option<Digest>,
    recalled: Option<Recalled>,
    source: Source,
    began: i64,
    /// When another member came up. Nothing while it is starting.
    came_up: Option<i64>,
    has_failed: bool,
    now: i64,
}

impl Bench {
    fn new(kind: &'static str) -> Self {
        let kinds = [RelatedKind::Pod, RelatedKind::Event, RelatedKind::ConfigMap];
        Self {
            kind,
            spec: json!({}),
            container: json!({"name": "app", "image": "web:2", "envFrom": [{"configMapRef": {"name": "settings"}}]}),
            indexes: kinds.map(|kind| (kind, Index::new(kind, &Meter::default()))).into(),
            proven: None,
            recalled: None,
            source: Source::Watch,
            began: 0,
            came_up: Some(0),
            has_failed: false,
            now: 0,
        }
    }

    fn server() -> Self {
        Self::new("StatefulSet")
    }

    fn observe(&mut self, kind: RelatedKind, second: i64, object: Value) -> bool {
        let (json, key) = (object.to_string(), Digest::of(object["metadata"]["name"].as_str()));
        self.now = second;
        let index = self.indexes.get_mut(&kind).unwrap();
        !index.observe((key, &Object::parse(&json).unwrap()), self.source, at(second)).is_empty()
    }

    /// A Pod that was created at second `born`, and whose Ready last changed at `changed`.
    fn pod(&self, born: i64, changed: i64, mut container: Value) -> Value {
        (container["name"], container["image"]) = ("app".into(), "web:2".into());
        let phase = match container["state"]["terminated"]["exitCode"].as_i64() {
            Some(0) if self.kind == "Job" => "Succeeded",
            Some(_) if self.kind == "Job" => "Failed",
            _ => "Running",
        };
        let ready = if container["ready"] == true { "True" } else { "False" };
        json!({
            "metadata": {
                "namespace": "shop", "name": format!("web-{born}"), "uid": "pod", "creationTimestamp": at(born),
                "labels": {"controller-revision-hash": "new"},
                "ownerReferences": [{"kind": self.kind, "uid": "u", "controller": true}],
            },
            "spec": {"containers": [self.container]},
            "status": {
                "phase": phase, "containerStatuses": [container],
                "conditions": [{"type": "Ready", "status": ready, "lastTransitionTime": at(changed)}],
            },
        })
    }

    fn show_pod(&mut self, second: i64, born: i64, changed: i64, container: Value) -> bool {
        self.observe(RelatedKind::Pod, second, self.pod(born, changed, container))
    }

    fn show(&mut self, second: i64, container: Value) -> bool {
        self.show_pod(second, 0, second, container)
    }

    fn event(&mut self, (first, last): (i64, i64), reason: &str, message: &str) {
        let event = json!({
            "metadata": {"name": format!("{reason}{message}")}, "involvedObject": {"kind": "Pod", "uid": "pod"},
            "reason": reason, "message": message, "firstTimestamp": at(first), "lastTimestamp": at(last),
        });
        self.observe(RelatedKind::Event, self.now.max(last), event);
    }

    fn ask<T>(
        &self,
        question: impl FnOnce(&Type, Workload, &mut LookUp<'_>) -> T,
    ) -> (T, Option<i64>) {
        let type_ = Type::new(if self.kind == "Job" { "batch/v1" } else { "apps/v1" }, self.kind);
        let json = json!({"metadata": {"uid": "u"}, "spec": self.spec, "status": {"updateRevision": "new"}});
        let workload = Workload::of(&type_, &Object::parse(&json.to_string()).unwrap()).unwrap();
        let index_of = |kind| self.indexes.get(&kind);
        let mut look_up = LookUp::new("shop", &index_of, at(self.now));
        (question(&type_, workload, &mut look_up), look_up.end().1.map(Timestamp::as_second))
    }

    fn instability(&mut self) -> (Option<Unstable>, Option<i64>) {
        let mut proven = self.proven;
        let found = self.ask(|_, workload, look_up| workload.instability(&mut proven, look_up));
        self.proven = proven;
        found
    }

    /// Nothing if it is stable now.
    fn stable_at(&mut self) -> Option<i64> {
        let (unstable, until) = self.instability();
        unstable.and(until)
    }

    fn diagnose(&self, fail_fast: i64) -> Option<Diagnosis> {
        let fail_fast = FailFast {
            duration: SignedDuration::from_secs(fail_fast),
            began: at(self.began),
            is_another_starting: self.came_up.is_none(),
            another_came_up: at(self.came_up.unwrap_or(0)),
            has_failed: self.has_failed,
            recalled: &|_| self.recalled,
        };
        self.ask(|type_, workload, look_up| {
            workload.diagnose((type_, "web"), look_up, Some(&fail_fast))
        })
        .0
    }

    fn fails_at(&self, fail_fast: i64) -> Option<i64> {
        self.diagnose(fail_fast)?.fails_at.map(Timestamp::as_second)
    }

    fn summary(&self) -> String {
        self.diagnose(60).unwrap().summary
    }
}

#[test]
fn after_a_crash_a_container_must_stay_up_for_twice_its_last_run() {
    for (code, length, stable_at) in [
        (1, 0, Some(1010)),
        (1, 4, Some(1010)),
        (1, 18, Some(1036)),
        (137, 119, Some(1120)),
        (0, 9, Some(1018)),
        (1, 120, None),
        (0, 10, None),
        (255, 4, None),
    ] {
        let mut bench = Bench::server();
        bench.show(1000, up(1000, exit(code, 1000 - length, 1000), 1));
        assert_eq!(bench.stable_at(), stable_at, "exit {code} after {length}s");
        bench.now = stable_at.unwrap_or(1000);
        assert_eq!(bench.instability().0, None);
    }
}

#[test]
fn two_crashes_within_ten_minutes_are_a_loop_however_long_the_runs() {
    for (first, second, is_loop) in
        [(1, 1500, true), (1, 1700, false), (255, 1500, false), (0, 1500, false)]
    {
        let mut bench = Bench::server();
        bench.show(0, up(0, json!({}), 0));
        bench.show(1000, up(1000, exit(first, 1, 1000), 1));
        bench.show(second, up(second, exit(1, 1000, second), 2));
        assert_eq!(bench.stable_at(), is_loop.then_some(second + 120), "{first} {second}");
    }
}

#[test]
fn a_crash_that_has_been_forgotten_is_no_news_when_its_pod_is_listed_again() {
    let mut bench = Bench::server();
    for (second, stable_at) in [(400, Some(410)), (500, None), (750, None), (800, None)] {
        bench.show(second, up(400, exit(1, 99, 100), 9));
        assert_eq!(bench.stable_at(), stable_at, "at {second}");
    }
}

#[test]
fn only_the_first_pods_of_a_revision_are_held_and_only_without_a_readiness_probe() {
    let mut bench = Bench::server();
    bench.show_pod(2, 0, 2, up(2, json!({}), 0));
    assert_eq!(bench.instability(), (Some(Unstable::New { seconds: 10 }), Some(12)));
    bench.spec["minReadySeconds"] = 3.into();
    assert_eq!(bench.stable_at(), Some(5));
    bench.show_pod(60, 59, 60, up(60, json!({}), 0));
    assert_eq!(bench.stable_at(), None, "it was scaled up");
    bench.indexes.insert(RelatedKind::Pod, Index::new(RelatedKind::Pod, &Meter::default()));
    bench.show_pod(90, 89, 90, up(90, json!({}), 0));
    assert_eq!(bench.stable_at(), None, "its Pods were replaced");

    let mut bench = Bench::server();
    bench.container["readinessProbe"] = json!({});
    bench.show(2, up(2, json!({}), 0));
    assert_eq!(bench.stable_at(), None);
}

#[test]
fn a_start_that_is_reported_late_or_in_the_future_counts_from_when_it_was_seen() {
    for (container, stable_at) in [(up(2, json!({}), 0), 40), (up(9, exit(1, 1, 9), 1), 46)] {
        let mut bench = Bench::server();
        bench.show(0, waiting("ContainerCreating", ""));
        bench.show(30, container.clone());
        assert_eq!(bench.stable_at(), Some(stable_at));
        // What a LIST shows may have been so for long.
        let mut bench = Bench { source: Source::List, ..Bench::server() };
        bench.show(0, waiting("ContainerCreating", ""));
        bench.show(30, container);
        assert_eq!(bench.stable_at(), None);
    }
    let mut bench = Bench::server();
    for second in [5, 8] {
        bench.show(second, up(3600, json!({}), 0));
        assert_eq!(bench.stable_at(), Some(15));
    }
}

#[test]
fn a_start_that_a_list_shows_counts_from_when_it_was_reported() {
    for (container, written, now, stable_at) in [
        (up(2, json!({}), 0), 8, 13, Some(19)),
        (up(9, exit(137, 5, 9), 2), 14, 20, Some(25)),
        // The status has been written since for another reason.
        (up(9, exit(137, 5, 9), 2), 59, 60, None),
    ] {
        let mut bench = Bench { source: Source::List, ..Bench::server() };
        let mut pod = bench.pod(0, written, container);
        pod["metadata"]["managedFields"] =
            json!([{"time": at(now)}, {"subresource": "status", "time": at(written)}]);
        bench.observe(RelatedKind::Pod, now, pod);
        assert_eq!(bench.stable_at(), stable_at, "written at {written}");
    }
}

#[test]
fn a_second_kill_by_a_probe_does_not_wait_for_its_event() {
    // The first run may be too short to be clean, or may have been ended by force.
    for (code, began) in [(0, 0), (0, 10), (137, 0)] {
        let mut bench = Bench::server();
        bench.container["livenessProbe"] = json!({});
        bench.show(began, up(began, json!({}), 0));
        bench.event((15, 15), "Killing", "Container app failed liveness probe, will be restarted");
        bench.show(16, up(16, exit(code, began, 16), 1));
        bench.show(32, up(32, exit(0, 16, 32), 2));
        assert_eq!(bench.stable_at(), Some(64), "after exit {code} of a run from {began}");
    }
}

#[test]
fn a_pod_that_is_ready_in_a_crash_loop_is_not_counted() {
    let mut bench = Bench { spec: json!({"replicas": 2}), ..Bench::server() };
    bench.show_pod(100, 0, 0, up(0, json!({}), 0));
    bench.show_pod(100, 1, 100, up(100, exit(1, 96, 100), 3));
    let stable = super::Stable { count: 1, are_new: false, lost: 0 };
    assert_eq!(bench.instability().0, Some(Unstable::Crashing { seconds: 10, stable }));
}

#[test]
fn an_exit_0_is_a_crash_only_if_a_probe_had_the_container_killed() {
    let mut bench = Bench::server();
    bench.container["livenessProbe"] = json!({});
    bench.show(30, up(30, exit(0, 1, 30), 1));
    bench.event((20, 20), "Unhealthy", "Liveness probe failed: timeout");
    assert_eq!(bench.stable_at(), None);
    bench.event((30, 30), "Killing", "Container app failed liveness probe, will be restarted");
    assert_eq!(bench.stable_at(), Some(88));
    assert_eq!(
        bench.summary(),
        "1 Pod: container app was killed by its liveness probe (exit 0, 1 restart): timeout"
    );
    bench.show(60, up(60, exit(0, 30, 60), 2));
    assert_eq!(bench.stable_at(), Some(120), "the Event of this kill may be late");
}

#[test]
fn a_new_container_is_in_a_crash_loop_from_its_kill_and_is_forgotten_once_it_has_settled() {
    let mut bench = Bench::server();
    bench.container["livenessProbe"] = json!({});
    bench.show(1, up(1, json!({}), 0));
    bench.event((11, 31), "Unhealthy", "Liveness probe failed: timeout");
    assert_eq!(bench.instability().0, None);
    bench.event((31, 31), "Killing", "Container app failed liveness probe, will be restarted");
    assert_eq!(bench.summary(), "1 Pod: container app was killed by its liveness probe: timeout");
    assert!(bench.instability().0.is_some());
    bench.show(61, up(61, exit(137, 1, 61), 1));
    assert_eq!(bench.stable_at(), Some(181));
    let pods = bench.indexes.get_mut(&RelatedKind::Pod).unwrap();
    assert_eq!([600, 700].map(|second| pods.tidy(at(second)).len()), [0, 1]);
    assert_eq!(pods.about(Subject::of("u")).map(|facts| facts.bytes()).sum::<usize>(), 0);
}

#[test]
fn neither_a_reboot_nor_a_clean_exit_starts_the_clock() {
    for code in [0, 255] {
        let mut bench = Bench::server();
        for container in
            [json!({"state": exit(code, 1, 180), "restartCount": 5}), down(exit(code, 1, 180), 5)]
        {
            bench.show(900, container);
            assert_eq!(bench.fails_at(30), None);
            assert_eq!(
                bench.summary(),
                "1 Pod: container app has ended, and waits to be started again"
            );
        }
    }
}

#[test]
fn one_crash_after_a_long_run_is_named_and_starts_no_clock() {
    let mut bench = Bench::server();
    bench.show(1, up(1, json!({}), 0));
    bench.show(900, json!({"state": exit(1, 1, 900)}));
    assert_eq!(
        (&*bench.summary(), bench.fails_at(30)),
        ("1 Pod: container app has crashed (exit 1)", None)
    );
}

#[test]
fn the_clock_runs_through_a_crash_loop_and_starts_again_once_the_pod_has_been_stable() {
    let mut bench = Bench::server();
    bench.show(0, unready(0));
    assert_eq!(bench.fails_at(30), None);
    bench.show(4, down(exit(1, 0, 4), 0));
    assert_eq!(bench.fails_at(30), Some(34));
    bench.show(20, up(20, exit(1, 0, 4), 1));
    assert_eq!(bench.fails_at(30), None, "this attempt may succeed");
    bench.show(24, down(exit(1, 20, 24), 1));
    assert_eq!(bench.fails_at(30), Some(34));
    bench.show(35, up(33, exit(1, 20, 24), 2));
    assert_eq!(
        bench.fails_at(30),
        Some(34),
        "the failure stands, though the start is reported late"
    );
    bench.now = 45;
    assert!(bench.diagnose(30).is_none());
    bench.show(80, down(exit(1, 33, 80), 2));
    assert_eq!(bench.fails_at(30), Some(110));
}

#[test]
fn each_kind_of_failure_has_a_clock_of_its_own() {
    let mut bench = Bench::server();
    bench.show(0, waiting("ErrImagePull", "pull QPS exceeded"));
    assert_eq!(bench.fails_at(60), None);
    bench.show(10, waiting("ErrImagePull", "503"));
    assert_eq!(bench.fails_at(60), Some(70));
    bench.show(50, waiting("CreateContainerConfigError", "no Secret"));
    assert_eq!(bench.fails_at(60), Some(110));
    bench.show(100, down(exit(1, 99, 100), 0));
    assert_eq!(bench.fails_at(60), Some(160));
}

#[test]
fn crashes_from_before_a_release_fail_it_only_after_one_more_attempt() {
    let edit = json!({"metadata": {"name": "settings", "managedFields": [{"time": at(999)}]}});
    for is_new_generation in [true, false] {
        let mut bench = Bench::server();
        bench.show_pod(900, 0, 1, down(exit(1, 890, 900), 8));
        assert_eq!(bench.fails_at(120), Some(121));
        match is_new_generation {
            true => bench.began = 1000,
            false => _ = bench.observe(RelatedKind::ConfigMap, 1000, edit.clone()),
        }
        assert_eq!(bench.fails_at(120), None);
        bench.show(1005, down(exit(1, 995, 1005), 9));
        assert_eq!(bench.fails_at(120), None, "that attempt began too early");
        bench.show(1025, down(exit(1, 1015, 1025), 10));
        assert_eq!(bench.fails_at(120), Some(1120));
    }
}

#[test]
fn a_pod_is_not_failed_while_another_member_starts_nor_before_an_attempt_after_that() {
    let missing = r#"MountVolume.SetUp failed for volume "v" : secret "db" not found"#;
    for (container, unattempted) in [
        (down(exit(1, 0, 0), 1), None),
        (waiting("CreateContainerConfigError", "no Secret"), Some(520)),
        (waiting("ContainerCreating", ""), Some(630)),
    ] {
        let mut bench = Bench { came_up: None, ..Bench::server() };
        bench.show(0, container.clone());
        if container["lastState"].is_null() {
            bench.event((0, 400), "FailedMount", missing);
        }
        assert_eq!(bench.fails_at(120), None);
        bench.came_up = Some(500);
        assert_eq!(bench.fails_at(120), unattempted);
        assert_eq!(
            bench.diagnose(120).unwrap().is_stuck,
            unattempted.is_some(),
            "others may wait for its next run"
        );
        (bench.came_up, bench.has_failed) = (None, true);
        assert_eq!(bench.fails_at(120), Some(120), "a failure stands");
    }
    let mut bench = Bench { came_up: None, ..Bench::server() };
    bench.show(0, waiting("ErrImagePull", "manifest unknown"));
    assert_eq!(bench.fails_at(120), Some(120), "no member brings an image");
}

#[test]
fn only_a_volume_whose_source_is_missing_fails_and_not_once_the_pull_has_begun() {
    let mut bench = Bench::server();
    bench.show(0, waiting("ContainerCreating", ""));
    bench.event((1, 1), "FailedAttachVolume", "Multi-Attach error");
    assert_eq!(
        (&*bench.summary(), bench.fails_at(60)),
        ("1 Pod: cannot attach a volume: Multi-Attach error", None)
    );
    bench.event(
        (2, 30),
        "FailedMount",
        r#"MountVolume.SetUp failed for volume "v" : configmap "c" not found"#,
    );
    assert_eq!(bench.fails_at(60), Some(62));
    bench.event(
        (3, 30),
        "FailedMount",
        r#"SetUp failed for volume "v" : [secret "a" not found, secret "b" not found]"#,
    );
    assert_eq!(bench.fails_at(60), Some(63));
    bench.event((31, 31), "Pulling", "Pulling image");
    assert_eq!(
        (&*bench.summary(), bench.fails_at(60)),
        ("1 Pod: container app is being created", None)
    );
}

#[test]
fn a_mount_that_failed_before_a_container_ran_is_over_and_a_new_release_gets_an_attempt() {
    let missing = r#"MountVolume.SetUp failed for volume "v" : secret "db" not found"#;
    let mut bench = Bench::server();
    bench.show(0, waiting("PodInitializing", ""));
    bench.event((1, 4), "FailedMount", missing);
    bench.began = 100;
    assert_eq!(bench.fails_at(30), Some(230));
    let mut pod = bench.pod(0, 0, waiting("PodInitializing", ""));
    pod["status"]["initContainerStatuses"] =
        json!([{"name": "migrate", "ready": true, "state": exit(0, 8, 190)}]);
    bench.observe(RelatedKind::Pod, 190, pod);
    assert_eq!(
        (&*bench.summary(), bench.fails_at(30)),
        ("1 Pod: container app is being created", None)
    );

    bench.show(900, json!({"state": exit(255, 200, 800)}));
    bench.event((810, 890), "FailedCreatePodSandBox", "no IP addresses available");
    assert_eq!(bench.summary(), "1 Pod: has no network sandbox: no IP addresses available");
}

#[test]
fn a_pod_that_is_failing_when_first_seen_is_timed_by_the_status_or_else_by_itself() {
    let crash = |restarts| down(exit(1, 899, 900), restarts);
    for (unready, container, recalled, since) in [
        (500, crash(7), None, 500),
        (500, crash(0), None, 900),
        (500, waiting("ErrImagePull", ""), None, 500),
        (900, crash(7), Some(999), 400),
        // The status was read long ago, and the Pod may have been well since.
        (900, crash(7), Some(500), 900),
    ] {
        let recalled =
            recalled.map(|read| Recalled { since: at(400), at: at(read), has_failed: false });
        let mut bench = Bench { recalled, ..Bench::server() };
        bench.show_pod(1000, 0, unready, container);
        assert_eq!(bench.fails_at(60), Some(since + 60));
    }
}

#[test]
fn a_probes_answer_is_quoted_only_if_it_is_about_this_spell() {
    let mut bench = Bench::server();
    bench.event((5, 5), "Unhealthy", "Readiness probe failed: connection refused");
    bench.show_pod(1000, 0, 990, unready(0));
    assert_eq!(bench.summary(), "1 Pod: container app is running but not ready");
    bench.event(
        (970, 990),
        "Unhealthy",
        "(combined from similar events): Readiness probe failed: 503\n",
    );
    assert_eq!(
        bench.summary(),
        "1 Pod: container app is not ready, as its readiness probe fails: 503"
    );
    assert_eq!(bench.fails_at(1), None);
}

#[test]
fn one_stable_pod_keeps_a_workload_from_failing_and_equal_troubles_are_grouped() {
    let mut bench = Bench::server();
    let crash = |restarts| down(exit(1, 8, 9), restarts);
    for (born, container) in
        (0..).zip([crash(4), waiting("InvalidImageName", "bad name"), crash(5), unready(9)])
    {
        bench.show_pod(10, born, born, container);
    }
    let summary = "2 Pods: container app is in CrashLoopBackOff (exit 1, 4 restarts); \
                   1 Pod: container app cannot pull image web:2 (InvalidImageName): bad name";
    assert_eq!((bench.summary().as_str(), bench.fails_at(60)), (summary, Some(60)));
    bench.show_pod(11, 3, 11, up(9, json!({}), 0));
    assert_eq!((bench.summary().as_str(), bench.fails_at(60)), (summary, None));
}

#[test]
fn the_words_change_only_as_the_restarts_double_and_keep_why_a_pull_failed() {
    let (mut bench, mut summaries) = (Bench::server(), Vec::new());
    for restarts in 1..=40 {
        let second = i64::from(restarts) * 5;
        let last = exit(1, second - 1, second);
        for container in [down(last.clone(), restarts), up(second, last, restarts + 1)] {
            bench.show(second, container);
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

    let mut bench = Bench::server();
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
    bench.show(70, unready(70));
    assert_eq!(bench.fails_at(60), None);
}

#[test]
fn a_job_is_failed_only_if_it_cannot_start() {
    let mut bench = Bench::new("Job");
    bench.show_pod(2, 0, 2, json!({"state": exit(1, 1, 2)}));
    bench.show_pod(14, 12, 14, json!({"state": exit(1, 13, 14)}));
    assert_eq!(
        (&*bench.summary(), bench.fails_at(1)),
        ("2 Pods: container app has crashed (exit 1)", None)
    );
    bench.show_pod(20, 20, 20, waiting("ErrImagePull", ""));
    assert_eq!(bench.fails_at(30), Some(50));
    bench.show_pod(40, 20, 40, json!({"state": exit(0, 39, 40)}));
    assert!(bench.diagnose(30).is_none());
}

#[test]
fn a_pod_is_stuck_terminating_only_after_its_grace_period() {
    let mut bench = Bench::server();
    let mut pod = bench.pod(0, 0, up(0, json!({}), 0));
    pod["metadata"]["deletionTimestamp"] = json!(at(130));
    pod["metadata"]["finalizers"] = json!(["example.com/drain"]);
    bench.observe(RelatedKind::Pod, 100, pod);
    assert!(bench.diagnose(60).is_none());
    bench.now = 140;
    assert_eq!(
        bench.summary(),
        "1 Pod: stuck Terminating: it waits for the finalizer example.com/drain"
    );
}

#[test]
fn a_namespace_that_fills_its_room_leaves_the_others_theirs() {
    let bytes = Meter::default();
    let mut indexes = [(); 2].map(|()| Index::new(RelatedKind::Pod, &bytes));
    for (namespace, name) in (0..25).map(|name| (0, name)).chain([(1, 0)]) {
        let pod = json!({"metadata": {"name": "n".repeat(1 << 20), "ownerReferences": [{"controller": true}]}});
        let json = pod.to_string();
        indexes[namespace].observe(
            (Digest::of(name), &Object::parse(&json).unwrap()),
            Source::Watch,
            at(0),
        );
    }
    assert_eq!(indexes.map(|index| index.overflowed_at().is_some()), [true, false]);
}

#[test]
fn a_pod_that_is_well_takes_a_few_words() {
    assert!(size_of::<facts::Facts>() <= 32);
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
fn a_crash_loop_outlasts_a_status_that_lacks_the_last_run() {
    let mut bench = Bench::server();
    bench.show(0, waiting("ContainerCreating", ""));
    bench.show(4, down(exit(137, 1, 4), 1));
    bench.show(20, up(20, json!({}), 2));
    assert_eq!(bench.stable_at(), Some(30));
    bench.show(25, up(25, json!({}), 3));
    assert_eq!(bench.stable_at(), Some(35));
}
