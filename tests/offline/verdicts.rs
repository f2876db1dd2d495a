//! kstatus, the default, and how rules are chosen and applied.

use serde_json::{Value, json};
use status_aggregator::{Evaluator, api::v1alpha1::Status};

use crate::helpers::*;

#[test]
fn kstatus_agrees_with_upstream() {
    assert_cases(&check_cases(
        lines(&repository("tests/data/kstatus-generated.jsonl")),
        &["--kstatus"],
    ));
}

#[test]
fn the_conventions_of_the_main_ecosystems_are_read() {
    assert_cases(&check_cases(lines(&repository("tests/data/conventions.jsonl")), &[]));
}

#[test]
fn the_default_names_the_convention_that_decided() {
    for (status, expected) in [
        ("{}", "InProgress status expected"),
        ("{conditions: [], observedGeneration: 2}", "Current no health signal"),
        ("{conditions: [{type: Available, status: 'False'}]}", "InProgress conditions"),
        ("{conditions: [{type: Ready, status: true}]}", "Current conditions"),
        (
            "{conditions: [{type: Ready, status: 'True'}, {type: Degraded, status: 'True'}]}",
            "InProgress conditions",
        ),
        (
            "{conditions: [{type: Ready, status: 'True'}, {type: BackupReady, status: 'False'}]}",
            "Current conditions",
        ),
        (
            "{conditions: [{type: Synced, status: 'True', reason: ReconcileSuccess}]}",
            "InProgress conditions",
        ),
        (
            "{conditions: [{type: Available, status: 'True'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}]}",
            "Current conditions",
        ),
        (
            "{conditions: [{type: Available, status: 'True'}, {type: Progressing, status: 'True', reason: ReplicaSetUpdated}]}",
            "InProgress conditions",
        ),
        (
            "{conditions: [{type: Progressing, status: 'False', reason: TerminalError}]}",
            "Failed conditions",
        ),
        (
            "{conditions: [{type: Stalled, status: 'True', observedGeneration: 1}]}",
            "InProgress kstatus",
        ),
        ("{conditions: [{type: Adopted, status: 'False'}]}", "InProgress conditions"),
        ("{conditions: Ready}", "Unknown kstatus"),
        (
            "{parents: [{conditions: [{type: Accepted, status: 'False'}]}]}",
            "InProgress nested conditions",
        ),
        ("{state: CREATE_FAILED}", "Failed phase"),
        ("{phase: Error}", "InProgress phase"),
        ("{phase: Frobnicated}", "InProgress phase"),
        ("{phase: Running, lastState: Failed}", "Current phase"),
        ("{phase: Running, backupErrors: [full]}", "Current phase"),
        ("{conditions: [{type: Initialized, status: 'True'}]}", "InProgress conditions"),
        ("{replicas: 3, updatedReplicas: 3}", "InProgress replica counts"),
        ("{ready: false}", "InProgress ready flag"),
        ("{phase: Running, error: no quota}", "InProgress error field"),
        ("{replicas: 3, readyReplicas: 2}", "InProgress replica counts"),
    ] {
        let verdict = Evaluator::new().judge(&widget(yaml(status))).unwrap();
        assert_eq!(
            format!("{} {}", verdict.status, verdict.rule.trim_start_matches("default: ")),
            expected,
            "{status}"
        );
    }
}

#[test]
fn the_most_specific_rule_wins_and_each_aspect_is_looked_up_alone() {
    let ranked = [
        "a.example.com/v1 Widget",
        "a.example.com/* Widget",
        "a.example.com/v2 Widget",
        "*.example.com/v1 Widget",
        "a.example.com/v1",
        "*.example.com/*",
        "*.com/*",
    ];
    let object = json!({"apiVersion": "a.example.com/v1", "kind": "Widget"});
    for best in 0..ranked.len() {
        let rule = |target: &&str| json!({"apiVersion": target.split(' ').next(), "kind": target.split(' ').nth(1), "use": "Exists"});
        let mut rules: Vec<_> = ranked[best..].iter().rev().map(rule).collect();
        rules.push(json!({"apiVersion": "a.example.com/v1", "kind": "Widget", "suspended": "true", "abnormalConditions": [{"type": "Odd", "when": "true"}]}));
        let verdict = Evaluator::new()
            .with_shared_rules("r", serde_json::from_value(rules.into()).unwrap())
            .unwrap()
            .judge(&object)
            .unwrap();
        assert_eq!(*verdict.rule, format!("ClusterStatusRule/r: {}", ranked[best]));
        assert!(verdict.suspended && &*verdict.conditions[0].type_ == "Odd");
    }
}

#[test]
fn cel_is_tried_in_the_order_of_flux() {
    let all = || json!({"inProgress": "status.busy", "failed": "status.bad", "current": "status.good", "message": "status.absent"});
    for (status, expected) in [
        ("{busy: true, bad: true, good: true}", Status::InProgress),
        ("{busy: false, bad: true, good: true}", Status::Failed),
        ("{busy: false, bad: false, good: true}", Status::Current),
        ("{busy: false, bad: false, good: false}", Status::InProgress),
        ("{busy: false, bad: true, observedGeneration: 1}", Status::InProgress),
        ("{busy: false, bad: false, good: 1}", Status::Unknown),
    ] {
        assert_eq!(judge_by(all(), &widget(yaml(status))).unwrap().status, expected, "{status}");
    }
    let missing = judge_by(all(), &widget(yaml("{busy: false, good: true}"))).unwrap();
    assert_eq!(
        (missing.status, &*missing.message),
        (Status::InProgress, "waiting for status.bad to be set")
    );
}

#[test]
fn a_number_saved_in_another_form_hides_nothing() {
    for (generation, status, expected) in [
        ("2", "{ready: true, observedGeneration: 1.0}", Status::InProgress),
        (
            "2",
            "{conditions: [{type: Ready, status: 'True', observedGeneration: 1.0}]}",
            Status::InProgress,
        ),
        ("2", "{replicas: 3.0, readyReplicas: 1.0}", Status::InProgress),
        ("2.0", "{ready: true, observedGeneration: 1}", Status::InProgress),
        ("'2'", "{ready: true, observedGeneration: 1}", Status::InProgress),
        ("two", "{ready: true, observedGeneration: 1}", Status::Unknown),
        ("null", "{ready: true}", Status::Current),
    ] {
        let mut object = widget(yaml(status));
        object["metadata"]["generation"] = yaml(generation);
        assert_eq!(Evaluator::new().judge(&object).unwrap().status, expected, "{object}");
    }
}

#[test]
fn a_jsonpath_needs_a_result_and_all_of_them_current() {
    let rule = json!({"jsonPath": {"path": "{.status.parts[*]}", "current": ["Up", "true"], "failed": ["Down"]}});
    for (parts, expected) in [
        ("[Up, true]", Status::Current),
        ("[Up, Down, Soon]", Status::Failed),
        ("[Up, Soon]", Status::InProgress),
        ("[Up, null]", Status::InProgress),
        ("[]", Status::InProgress),
    ] {
        assert_eq!(
            judge_by(rule.clone(), &widget(json!({"parts": yaml(parts)}))).unwrap().status,
            expected,
            "{parts}"
        );
    }
}

#[test]
fn a_wrong_rule_is_refused_with_its_field() {
    for (rule, expected) in [
        ("{current: 'a =='}", "spec.rules[0].current: line 1, column 5"),
        ("{current: 'false && nope(1)'}", "unknown function nope()"),
        ("{current: 'size()'}", "size() is called as"),
        ("{current: \"a.matches('(')\"}", "regular expression"),
        (
            &format!("{{current: '{}1{}'}}", "(".repeat(40), ")".repeat(40)),
            "nests more than 32 deep",
        ),
        ("{failed: 'true'}", "spec.rules[0].current: it is required"),
        ("{current: 'true', use: Exists}", "at most one of"),
        ("{jsonPath: {path: '{..a}', current: [x]}}", "spec.rules[0].jsonPath.path: column 2"),
        ("{abnormalConditions: [{type: Stalled, when: 'true'}]}", "abnormalConditions[0].type"),
        ("{abnormalConditions: [{type: a b, when: 'true'}]}", "abnormalConditions[0].type"),
        ("{}", "the rule says nothing"),
    ] {
        assert_contains(
            &judge_by(yaml(rule), &widget(Value::Null)).unwrap_err().to_string(),
            expected,
        );
    }
}

#[test]
fn a_stall_of_this_generation_shows_through_an_old_observed_generation() {
    let stalled_in = |generation: Option<i64>| {
        let stalled =
            json!({"type": "Stalled", "status": "True", "observedGeneration": generation});
        widget(json!({"observedGeneration": 1, "conditions": [stalled]}))
    };
    let fails = json!({"current": "true", "failed": "condition('Stalled').status == 'True'"});
    for (generation, wanted) in
        [(Some(2), Status::Failed), (Some(1), Status::InProgress), (None, Status::InProgress)]
    {
        let object = stalled_in(generation);
        assert_eq!(Evaluator::new().judge(&object).unwrap().status, wanted);
        assert_eq!(judge_by(fails.clone(), &object).unwrap().status, wanted);
        // The rest of the status is still the last generation's.
        let passed = judge_by(json!({"current": "true"}), &object).unwrap();
        assert_eq!(&*passed.reason, "LatestGenerationNotObserved");
    }
}

#[test]
fn a_fresh_error_explains_a_verdict_better_than_a_stale_ready() {
    let object = widget(yaml(
        "{conditions: [
        {type: Ready, status: 'False', message: waiting, observedGeneration: 1},
        {type: Synced, status: 'False', message: no such size, observedGeneration: 2}]}",
    ));
    assert_eq!(&*Evaluator::new().judge(&object).unwrap().message, "Synced is False: no such size");
}
