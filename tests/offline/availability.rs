//! Which members serve, and what that makes of an aggregate.

use serde_json::{Value, json};

use crate::{helpers::*, invariants::condition, snapshots::*};

fn available(status: &Value) -> String {
    let available = condition(status, "Available");
    ["status", "message"].map(|key| available[key].as_str().unwrap()).join(": ")
}

#[test]
fn a_workload_serves_while_its_own_minimum_is_available() {
    let holds = |status| format!("conditions: [{{type: Available, status: '{status}'}}]");
    let spare = |count| format!("updateStrategy: {{rollingUpdate: {{maxUnavailable: {count}}}}}");
    let cases = [
        (
            "Deployment",
            "replicas: 4".into(),
            format!("availableReplicas: 3, {}", holds("True")),
            true,
        ),
        (
            "Deployment",
            "replicas: 4".into(),
            format!("availableReplicas: 2, {}", holds("False")),
            false,
        ),
        ("Deployment", "replicas: 1".into(), holds("True"), false),
        ("Deployment", "replicas: 0".into(), format!("replicas: 1, {}", holds("True")), true),
        ("StatefulSet", "replicas: 3".into(), "availableReplicas: 2".into(), true),
        ("StatefulSet", "replicas: 3".into(), "availableReplicas: 1".into(), false),
        ("StatefulSet", "replicas: 1".into(), String::new(), false),
        (
            "StatefulSet",
            format!("replicas: 5, {}", spare("50%")),
            "availableReplicas: 3".into(),
            true,
        ),
        (
            "DaemonSet",
            spare("10%"),
            "observedGeneration: 1, desiredNumberScheduled: 11, numberAvailable: 9".into(),
            true,
        ),
        (
            "DaemonSet",
            spare("1"),
            "observedGeneration: 1, desiredNumberScheduled: 11, numberAvailable: 9".into(),
            false,
        ),
        ("DaemonSet", spare("1"), String::new(), false),
        ("Job", String::new(), "active: 1".into(), true),
        ("Job", String::new(), "conditions: [{type: Failed, status: 'True'}]".into(), false),
        ("CronJob", String::new(), String::new(), true),
        ("CronJob", String::new(), format!("lastScheduleTime: '{NOW}'"), false),
        ("CronJob", String::new(), format!("lastScheduleTime: '{NOW}', active: [{{}}]"), true),
        (
            "CronJob",
            String::new(),
            format!("lastScheduleTime: '{NOW}', lastSuccessfulTime: '{NOW}'"),
            true,
        ),
    ];
    for (kind, spec, status, serves) in cases {
        let type_ = format!(
            "apiVersion: {}/v1, kind: {kind}",
            if kind.ends_with("Job") { "batch" } else { "apps" }
        );
        let object = yaml(&format!(
            "{{{type_}, metadata: {{name: w, generation: 1}}, spec: {{{spec}}}, status: {{{status}}}}}"
        ));
        // No pin affects it.
        let mut pinned = sagg(&format!("{{{type_}, name: w, revisionLabel: version}}"));
        pinned["spec"]["revision"] = "2".into();
        for aggregate in [sagg(&format!("{{{type_}, name: w}}")), pinned] {
            let found = available(&status_of(aggregate, vec![object.clone()]));
            assert_eq!(found.starts_with("True"), serves, "{object}: {found}");
        }
    }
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
