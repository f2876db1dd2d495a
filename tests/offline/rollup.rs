//! What an aggregate makes of its members.

use serde_json::{Value, json};
use status_aggregator::Evaluator;

use crate::{helpers::*, invariants};

/// The status of an aggregate with these entries, over one widget per letter: Running, Pending,
/// Failed, Unknown, Suspended (and Pending), or suspended and healthy (`s`).
fn roll_up(entries: &str, widgets: &str) -> Value {
    let make = |(n, letter)| {
        let mut object = widget(match letter {
            'R' | 's' => json!({"phase": "Running"}),
            'F' => json!({"phase": "Failed"}),
            'U' => json!({"conditions": 1}),
            _ => json!({"phase": "Pending"}),
        });
        object["metadata"] =
            json!({"name": format!("w{n}"), "labels": {"n": format!("{n}"), "version": "old"}});
        object["spec"] = json!({"suspend": "Ss".contains(letter)});
        object
    };
    let mut objects: Vec<_> = widgets.chars().enumerate().map(make).collect();
    let mut resources = yaml(&format!("[{entries}]"));
    for entry in resources.as_array_mut().unwrap() {
        (entry["apiVersion"], entry["kind"]) = ("example.com/v1".into(), "Widget".into());
    }
    objects.push(json!({
        "apiVersion": "status-aggregator.io/v1alpha1", "kind": "StatusAggregate", "metadata": {"name": "a"},
        "spec": {"resources": resources, "revision": "new"},
    }));
    let status = json!(Evaluator::new().evaluate(&objects).unwrap().aggregates[0].full_status);
    invariants::check(&status);
    status
}

#[test]
fn entries_are_met_waited_for_or_failed() {
    for (entries, widgets, expected) in [
        ("{all: true}", "", "ResourcesNotFound 0/1"),
        ("{all: true, minCount: 0}", "", "ResourcesReady 0/0"),
        ("{all: true, minCount: 0}", "P", "ResourcesInProgress 0/1"),
        ("{all: true, minCount: 3}", "RR", "ResourcesNotFound 2/3"),
        ("{all: true}", "RPU", "EvaluationError 1/3"),
        ("{all: true}", "RPUF", "ResourcesFailed 1/4"),
        ("{all: true, minReady: 2}", "RRFU", "ResourcesReady 2/4"),
        ("{all: true, minReady: 2}", "RPF", "ResourcesInProgress 1/3"),
        ("{all: true, minReady: 2}", "RFF", "ResourcesFailed 1/3"),
        ("{all: true, minReady: 3}", "RR", "ResourcesNotFound 2/3"),
        ("{all: true, minReady: 67%}", "RRP", "ResourcesInProgress 2/3"),
        ("{all: true, minReady: 66%}", "RRP", "ResourcesReady 2/3"),
        ("{all: true, revisionLabel: version}", "RF", "RevisionMismatch 0/2"),
        ("{all: true, revisionAnnotation: absent}", "R", "RevisionMismatch 0/1"),
        ("{all: true}", "Ss", "ResourcesInProgress 1/2"),
        ("{all: true, suspendPolicy: Ready}", "Ss", "ResourcesReady 2/2"),
        ("{all: true, suspendPolicy: NotReady}", "Rs", "ResourcesInProgress 1/2"),
        ("{all: true, suspendPolicy: Ready, revisionLabel: version}", "S", "RevisionMismatch 0/1"),
        ("{all: true}, {name: w0}, {name: w0}", "RR", "ResourcesReady 2/2"),
        ("{all: true}, {name: w1, revisionLabel: version}", "RR", "RevisionMismatch 1/2"),
        ("{name: gone}, {name: gone}", "", "ResourcesNotFound 0/1"),
        (
            "{selector: {matchExpressions: [{key: 'n', operator: NotIn, values: ['1']}]}}",
            "RFR",
            "ResourcesReady 2/2",
        ),
        ("{selector: {matchExpressions: [{key: 'n', operator: In}]}}", "R", "InvalidSpec 0/0"),
        ("{selector: {}}", "R", "InvalidSpec 0/0"),
        ("{selector: {matchLabel: {a: b}}}", "R", "InvalidSpec 0/0"),
        ("{name: w0, namespace: default}", "R", "ResourcesReady 1/1"),
        ("{name: w0, namespace: other}", "R", "NotPermitted 0/0"),
    ] {
        let status = roll_up(entries, widgets);
        let seen = format!("{} {}", status["conditions"][0]["reason"], status["summary"]);
        assert_eq!(seen.replace('"', ""), expected, "{entries} over {widgets}");
    }
}

#[test]
fn the_message_groups_equal_causes_and_the_list_is_bounded() {
    let status = roll_up("{all: true}", &format!("RF{}", "P".repeat(70)));
    assert_eq!(status["notReady"].as_array().unwrap().len(), 50);
    assert_eq!(
        status["conditions"][0]["message"],
        "Widget default/w1: status.phase is Failed; \
         Widget default/w10, Widget default/w11, Widget default/w12: status.phase is Pending; and 67 more"
    );
}

#[test]
fn nested_aggregates_and_cycles_are_evaluated_offline() {
    let aggregate = |name: &str, child: &str| {
        let (api_version, kind) = ("status-aggregator.io/v1alpha1", "StatusAggregate");
        let entry = json!({"apiVersion": api_version, "kind": kind, "name": child});
        json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": name}, "spec": {"resources": [entry]}})
    };
    let report = Evaluator::new()
        .evaluate(&[
            aggregate("top", "mid"),
            aggregate("mid", "gone"),
            aggregate("x", "y"),
            aggregate("y", "x"),
        ])
        .unwrap();
    let ready = |n: usize| report.aggregates[n].full_status.ready().unwrap();
    assert_eq!(
        ready(0).message,
        "StatusAggregate default/mid: StatusAggregate default/gone: it does not exist"
    );
    assert_eq!([&ready(2).reason, &ready(3).reason], ["NestingTooDeep"; 2]);
}

#[test]
fn a_rule_that_misses_its_entry_by_letter_case_is_refused() {
    let aggregate = yaml(
        "{apiVersion: status-aggregator.io/v1alpha1, kind: StatusAggregate, spec: {
        resources: [{apiVersion: example.com/v1, kind: Widget, all: true}],
        rules: [{apiVersion: example.com/v1, kind: widget, current: 'false'}]}}",
    );
    let report = Evaluator::new().evaluate(&[aggregate]).unwrap();
    assert_contains(
        &report.aggregates[0].full_status.ready().unwrap().message,
        "spec.rules[0].kind: it is widget",
    );
}

/// What `check` makes of a file in tests/data/.
fn check(file: &str) -> Value {
    let file = repository("tests/data").join(file);
    serde_json::from_str(&run(&["check", "-o", "json", "-f", file.to_str().unwrap()], b"").out)
        .unwrap()
}

#[test]
fn a_tolerated_member_never_hides_the_cause() {
    let report = check("tolerated-member.yaml");
    let messages = report["aggregates"].as_array().unwrap().iter().map(|aggregate| {
        invariants::check(&aggregate["status"]);
        aggregate["status"]["conditions"][0]["message"].as_str().unwrap()
    });
    assert_eq!(
        Vec::from_iter(messages),
        [
            "Widget default/w0: waiting for revision \"2\"; its label v is not set",
            "Gadget default/g: status.phase is Pending; and 1 more",
            "StatusAggregate default/child: Gadget default/g: status.phase is Pending",
        ]
    );

    let crowded = roll_up("{all: true, minReady: 0}, {name: w60}", &("F".repeat(60) + "P"));
    assert_eq!(crowded["notReady"][49]["name"], "w60", "the one in the way is listed");
}

#[test]
fn a_rule_with_no_version_is_invalid_for_its_own_group_alone() {
    let report = check("rule-without-version.yaml");
    let verdict = |kind: &str| {
        report["resources"].as_array().unwrap().iter().find(|item| item["kind"] == kind).unwrap()
    };
    assert_eq!([&verdict("ConfigMap")["status"], &verdict("Service")["status"]], ["Current"; 2]);
    assert_eq!(verdict("Database")["status"], "Unknown");
    assert_contains(
        verdict("Database")["message"].as_str().unwrap(),
        "example.com has no version; write example.com/v1",
    );
    assert_eq!(report["aggregates"][0]["status"]["phase"], "Unknown");

    for (spelling, of_widget, of_config_map) in [
        ("Example.com/v1", "Unknown", "Current"),
        ("example.com/", "Unknown", "Current"),
        (" example.com/v1", "Unknown", "Current"),
        ("*.com", "Unknown", "Current"),
        ("apps", "Current", "Current"),
        ("v1.example.com", "Current", "Current"),
        ("V1", "Current", "Unknown"),
        ("v1", "Current", "InProgress"),
        ("*", "Current", "InProgress"),
    ] {
        let objects = [
            widget(json!({"phase": "Running"})),
            json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "c"}}),
            json!({
                "apiVersion": "status-aggregator.io/v1alpha1", "kind": "ClusterStatusRule", "metadata": {"name": "r"},
                "spec": {"rules": [{"apiVersion": spelling, "current": "false"}]},
            }),
        ];
        let judged = Evaluator::new().evaluate(&objects).unwrap().resources;
        assert_eq!(
            [0, 1].map(|n| judged[n].verdict.status.to_string()),
            [of_widget, of_config_map],
            "{spelling}"
        );
    }
}
