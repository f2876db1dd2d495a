//! Which members serve, and what that makes of an aggregate.

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use crate::{helpers::*, invariants::condition, snapshots::*};

fn available(status: &Value) -> String {
    let available = condition(status, "Available");
    ["status", "message"].map(|key| available[key].as_str().unwrap()).join(": ")
}

/// What an aggregate of one object comes to, with no past.
fn level_of(object: &Value, others: &str) -> String {
    let type_ = format!("apiVersion: {}, kind: {}", object["apiVersion"], object["kind"]);
    // No pin affects it.
    let mut pinned = sagg(&format!("{{{type_}, name: w, revisionLabel: version}}"));
    pinned["spec"]["revision"] = "2".into();
    let [plain, pinned] = [sagg(&format!("{{{type_}, name: w}}")), pinned].map(|aggregate| {
        let status = status_of(aggregate, [vec![object.clone()], objects(others)].concat());
        match condition(&status, "Available")["reason"].as_str().unwrap() {
            "ResourcesUnavailable" => "Down",
            _ if condition(&status, "Degraded")["status"] == "True" => "Degraded",
            "ResourcesAvailable" => "Up",
            "NotYetAvailable" => "NotYet",
            _ => "Unknown",
        }
    });
    assert_eq!(plain, pinned, "{object}");
    plain.into()
}

/// Each case is a kind, its spec, its status, and what it comes to.
fn assert_levels(api_version: &str, metadata: &str, cases: &[(&str, &str, &str, &str)]) {
    for (kind, spec, status, wanted) in cases {
        let object = yaml(&format!(
            "{{apiVersion: {api_version}, kind: {kind}, metadata: {{name: w, {metadata}}}, spec: {{{spec}}}, status: {{{status}}}}}"
        ));
        assert_eq!(level_of(&object, "[]"), *wanted, "{object}");
    }
}

/// A time, as some minutes before the present of these tests.
fn ago(minutes: i64) -> String {
    format!("'{}'", NOW.parse::<Timestamp>().unwrap() - SignedDuration::from_mins(minutes))
}

const ROLLED_OUT: &str =
    "conditions: [{type: Progressing, status: 'True', reason: NewReplicaSetAvailable}]";
const CRITICAL: &str = "generation: 1, annotations: {status-aggregator.io/critical: 'true'}";

#[test]
fn a_workload_is_degraded_below_its_own_minimum_and_down_only_if_it_has_served() {
    let spare = |count| format!("updateStrategy: {{rollingUpdate: {{maxUnavailable: {count}}}}}");
    let nodes = |all, up| {
        format!("observedGeneration: 1, desiredNumberScheduled: {all}, numberAvailable: {up}")
    };
    let zero = "observedGeneration: 1, conditions: [{type: Available, status: 'True'}]";
    assert_levels(
        "apps/v1",
        "generation: 1",
        &[
            ("Deployment", "replicas: 4", "availableReplicas: 3", "Up"),
            ("Deployment", "replicas: 4", "availableReplicas: 2", "Degraded"),
            (
                "Deployment",
                "replicas: 1",
                "conditions: [{type: Available, status: 'True'}]",
                "NotYet",
            ),
            ("Deployment", "replicas: 1", ROLLED_OUT, "Down"),
            ("Deployment", "replicas: 0", zero, "Up"),
            ("StatefulSet", "replicas: 3", "availableReplicas: 2", "Up"),
            ("StatefulSet", "replicas: 3", "availableReplicas: 1", "Degraded"),
            ("StatefulSet", "replicas: 1", "", "NotYet"),
            (
                "StatefulSet",
                &format!("replicas: 5, {}", spare("50%")),
                "availableReplicas: 3",
                "Up",
            ),
            ("DaemonSet", &spare("10%"), &nodes(11, 9), "Up"),
            ("DaemonSet", &spare("1"), &nodes(500, 497), "Degraded"),
            ("DaemonSet", &spare("1"), "", "NotYet"),
        ],
    );
    assert_levels("apps/v1", CRITICAL, &[("Deployment", "replicas: 0", zero, "Down")]);
    let exempt = CRITICAL.replace("true", "false");
    assert_levels("apps/v1", &exempt, &[("Deployment", "replicas: 1", ROLLED_OUT, "Degraded")]);
}

#[test]
fn a_pod_that_has_been_ready_shows_that_its_workload_has_served() {
    let set = yaml(
        "{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: w, uid: u}, status: {replicas: 1}}",
    );
    for (unready_for, wanted) in [(5, "Down"), (60, "NotYet")] {
        let pod = format!(
            "[{{apiVersion: v1, kind: Pod, metadata: {{name: w-0, ownerReferences: [{{kind: StatefulSet, name: w, uid: u, controller: true}}]}},
               status: {{phase: Running, startTime: {}, conditions: [{{type: Ready, status: 'False', lastTransitionTime: {}}}]}}}}]",
            ago(60),
            ago(unready_for)
        );
        assert_eq!(level_of(&set, &pod), wanted);
    }
}

#[test]
fn work_that_fails_hangs_or_is_overdue_is_degraded() {
    let failed = "conditions: [{type: Failed, status: 'True'}]";
    let ran = |began, succeeded| {
        format!("lastScheduleTime: {}, lastSuccessfulTime: {}", ago(began), ago(succeeded))
    };
    let running = |began, succeeded| format!("{}, active: [{{}}]", ran(began, succeeded));
    let (often, made) = ("schedule: '* * * * *'", format!("creationTimestamp: {}", ago(600)));
    let with = |more: &str| format!("{often}, {more}");
    assert_levels(
        "batch/v1",
        &made,
        &[
            ("Job", "", "active: 1", "Up"),
            ("Job", "", failed, "Degraded"),
            ("CronJob", often, &ran(1, 1), "Up"),
            ("CronJob", often, &ran(1, 2), "Degraded"),
            (
                "CronJob",
                &with("jobTemplate: {spec: {ttlSecondsAfterFinished: 0}}"),
                &ran(1, 2),
                "Up",
            ),
            ("CronJob", often, &ran(3, 3), "Degraded"),
            ("CronJob", &with("suspend: true"), &ran(3, 3), "Up"),
            ("CronJob", often, &running(0, 1), "Up"),
            ("CronJob", &with("concurrencyPolicy: Forbid"), &running(5, 6), "Degraded"),
            ("CronJob", &with("concurrencyPolicy: Replace"), &running(0, 1), "Up"),
            ("CronJob", &with("concurrencyPolicy: Replace"), &running(0, 5), "Degraded"),
            ("CronJob", often, &format!("{}, active: [{{}}, {{}}]", ran(0, 2)), "Degraded"),
            // With no run yet, only a zone of its own tells when one is due.
            ("CronJob", "schedule: '@hourly'", "", "Up"),
            ("CronJob", "schedule: '@hourly', timeZone: Asia/Kolkata", "", "Degraded"),
            ("CronJob", "schedule: '0 0 31 2 *', timeZone: Etc/UTC", "", "Up"),
            ("CronJob", "schedule: nonsense, timeZone: Etc/UTC", "", "Up"),
        ],
    );
    assert_levels("batch/v1", CRITICAL, &[("Job", "", failed, "Down")]);
}

#[test]
fn a_kind_with_no_rule_is_down_if_it_reports_trouble_and_not_while_it_works_on_a_change() {
    // It has served, since it was made long before Ready turned False.
    let unready = |reason: &str, more: &str| {
        format!(
            "conditions: [{{type: Ready, status: 'False', reason: {reason}, lastTransitionTime: {}}}, {more}]",
            ago(5)
        )
    };
    let holds = |type_: &str| format!("{{type: {type_}, status: 'True'}}");
    let made = format!("generation: 2, creationTimestamp: {}", ago(600));
    let stale = "observedGeneration: 1, conditions: [{type: Ready, status: 'True'}]";
    assert_levels(
        "example.com/v1",
        &made,
        &[
            ("Widget", "", &unready("ConnectionRefused", ""), "Down"),
            ("Widget", "", &unready("WaitingForPods", ""), "Down"),
            ("Widget", "", &unready("UpgradeFailed", &holds("Reconciling")), "Down"),
            ("Widget", "", &unready("Error", &holds("Available")), "Up"),
            ("Widget", "", &format!("readyReplicas: 2, {}", unready("Error", "")), "Up"),
            ("Widget", "", stale, "Up"),
            ("Widget", "", &format!("observedGeneration: 1, {}", unready("Error", "")), "Down"),
            // With no past, one that is only changing has yet to serve.
            ("Widget", "", &unready("Upgrading", ""), "NotYet"),
            ("Widget", "", &unready("NotReady", &holds("Reconciling")), "NotYet"),
            ("Widget", "", "phase: Failed", "NotYet"),
        ],
    );
    let edited = format!(
        "{made}, managedFields: [{{manager: m, time: {}, fieldsV1: {{'f:spec': {{}}}}}}]",
        ago(6)
    );
    assert_levels(
        "example.com/v1",
        &edited,
        &[("Widget", "", &unready("WaitingForPods", ""), "NotYet")],
    );
}

#[test]
fn an_entry_is_available_by_its_own_quorum_and_unknown_if_a_broken_rule_decides() {
    let widgets = objects(
        "[{apiVersion: example.com/v1, kind: Widget, metadata: {name: a}, status: {phase: Running}},
          {apiVersion: example.com/v1, kind: Widget, metadata: {name: b}, status: {phase: Pending, serves: true}},
          {apiVersion: example.com/v1, kind: Widget, metadata: {name: c}, status: {phase: Pending, serves: 'maybe'}},
          {apiVersion: example.com/v1, kind: Widget, metadata: {name: d}, status: {phase: Failed}}]",
    );
    for (quorum, wanted, is_tolerated) in [
        ("minReady: 1", "True", true),
        ("minReady: 50%", "True", false),
        ("minReady: 3", "Unknown: Widget default/d", false),
        ("minReady: 4", "False: Widget default/d: status.phase is Failed; Widget default/c", false),
        (
            "minReady: 1, minCount: 5",
            "False: Widget default/d: status.phase is Failed; Widget in default: found 4 of the 5",
            false,
        ),
    ] {
        let mut aggregate =
            sagg(&format!("{{apiVersion: example.com/v1, kind: Widget, all: true, {quorum}}}"));
        aggregate["spec"]["rules"] =
            json!([{"apiVersion": "example.com/v1", "available": "status.serves"}]);
        let status = status_of(aggregate, widgets.clone());
        assert!(available(&status).starts_with(wanted), "{quorum}: {}", available(&status));
        assert_eq!(status["notReady"][0]["tolerated"] == true, is_tolerated, "{quorum}");
    }
}

#[test]
fn rules_that_raise_an_abnormal_available_keep_the_name() {
    let mut aggregate = sagg("{apiVersion: example.com/v1, kind: Widget, all: true}");
    aggregate["spec"]["rules"] = yaml(
        "[{apiVersion: example.com/v1, abnormalConditions: [{type: Available, when: status.update}]}]",
    );
    for (has_update, reason) in [(true, json!("Available")), (false, Value::Null)] {
        let status = status_of(aggregate.clone(), vec![widget(json!({"update": has_update}))]);
        assert_eq!(condition(&status, "Available")["reason"], reason);
    }
}

#[test]
fn a_parent_is_available_while_its_child_is_rolling_out() {
    let mut child = sagg("{apiVersion: batch/v1, kind: Job, all: true}");
    child["metadata"]["name"] = "child".into();
    let parent =
        sagg("{apiVersion: status-aggregator.io/v1alpha1, kind: StatusAggregate, name: child}");
    let job = yaml("{apiVersion: batch/v1, kind: Job, metadata: {name: a}, status: {active: 1}}");
    let status = status_of(parent, vec![child, job]);
    assert_outcome(&status, "ResourcesInProgress 0/1", "Job default/a");
    assert_eq!(available(&status), "True: enough resources are serving");
}

#[test]
fn a_member_that_cannot_be_judged_is_not_down() {
    let mut aggregate = sagg("{apiVersion: example.com/v1, kind: Widget, all: true}");
    aggregate["spec"]["rules"] = yaml("[{apiVersion: example.com/v1, current: 'status.size > 1'}]");
    let status = status_of(aggregate, vec![widget(json!({"size": "large"}))]);
    assert_outcome(&status, "EvaluationError 0/1", "Widget");
    assert!(available(&status).starts_with("Unknown"), "{status}");
}

#[test]
fn a_claim_that_waits_for_its_first_pod_serves_whatever_its_revision() {
    let mut aggregate =
        sagg("{apiVersion: v1, kind: PersistentVolumeClaim, all: true, revisionLabel: v}");
    aggregate["spec"]["revision"] = "2".into();
    let others = objects(
        "[{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: late}, volumeBindingMode: WaitForFirstConsumer},
          {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: a}, spec: {storageClassName: late}, status: {phase: Pending}}]",
    );
    let status = status_of(aggregate, others);
    assert_outcome(&status, "RevisionMismatch 0/1", "waiting for revision");
    assert_eq!(available(&status), "True: enough resources are serving");
}
