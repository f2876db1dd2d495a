//! CEL against cel-go, and within its budget.

use std::fs;

use serde_json::{Value, json};
use status_aggregator::{Evaluator, api::Status};

use crate::helpers::*;

/// `true`, `false` or `"error"`, as cel.jsonl spells a result.
fn evaluate(expression: &str, object: &Value) -> Value {
    match judge_by(json!({"current": expression}), object) {
        Ok(verdict) if verdict.status == Status::Current => true.into(),
        Ok(verdict)
            if verdict.status == Status::InProgress && &*verdict.reason != "FieldMissing" =>
        {
            false.into()
        }
        _ => "error".into(),
    }
}

#[test]
fn it_agrees_with_cel_go_but_for_the_documented_cases() {
    let object =
        serde_json::from_slice(&fs::read(repository("tests/data/cel-object.json")).unwrap())
            .unwrap();
    let documented = fs::read_to_string(repository("docs/cel.md")).unwrap();
    let cases = lines(&repository("tests/data/cel.jsonl"));
    let differing: Vec<_> =
        (cases.iter().map(|case| (case["expression"].as_str().unwrap(), &case["result"])))
            .filter(|(expression, result)| evaluate(expression, &object) != **result)
            .map(|(expression, _)| expression)
            .collect();
    assert!(differing.len() * 20 <= cases.len(), "{differing:#?}");
    assert!(differing.iter().all(|expression| documented.contains(expression)), "{differing:#?}");
}

#[test]
fn self_condition_and_default_status_are_added() {
    let object = widget(yaml(
        "{conditions: [
        {type: Ready, status: 'True', reason: Fine, observedGeneration: 2},
        {type: Old, status: 'True', reason: Fine, observedGeneration: 1},
        {type: Twice, status: 'True'}, {type: Twice, status: 'False'}]}",
    ));
    for expression in [
        "self.status == status && !has(self.spec) && 'metadata' in self",
        "condition('Ready').status == 'True' && condition('Ready').reason == 'Fine'",
        "condition('Old').status == 'Unknown' && condition('Old').reason == '' && condition('Old').present",
        "condition('Absent').status == 'Unknown' && !condition('Absent').present",
        "condition('Twice').status == 'Unknown'",
        "defaultStatus() == 'Current'",
        "'a,b,c'.split(',', 2) == ['a', 'b,c'] && 'abc'.split('', 2) == ['a', 'bc']",
        "duration('-1.5h') == -duration('90m') && timestamp(0).getHours('-03:30') == 20",
    ] {
        assert_eq!(evaluate(expression, &object), true, "{expression}");
    }
}

#[test]
fn every_costly_rule_ends_with_a_result_or_a_refusal() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut object = widget(json!({}));
    object["big"] = "a".repeat(500_000).into();
    object["rnd"] = String::from_iter((0..500_000).map(|_| rng.char('a'..='b'))).into();
    object["l"] = Value::from_iter(0..5000);
    let mut exhausted = Vec::new();
    for case in lines(&repository("tests/data/costly-rules.jsonl")) {
        let Ok(verdict) = judge_by(json!({"current": case["expression"]}), &object) else {
            continue;
        };
        if verdict.message.contains("exhausted its cost budget") {
            assert_eq!(verdict.status, Status::Unknown);
            exhausted.push(case["id"].as_str().unwrap().to_owned());
        }
    }
    let ran_out = |id: &str| exhausted.iter().any(|other| other == id);
    assert!(ran_out("all9||true") && ran_out("replace1") && ran_out("re-search"), "{exhausted:?}");
    assert!(!ran_out("linear") && !ran_out("re-dns"), "{exhausted:?}");

    object["l"] = vec![0; 500_000].into();
    let verdict =
        judge_by(json!({"jsonPath": {"path": "{.l[*]}", "current": ["0"]}}), &object).unwrap();
    assert_contains(&verdict.message, "exhausted its cost budget");
}

#[test]
fn now_is_the_time_of_the_verdict() {
    let object = widget(json!({"until": "2030-01-01T00:00:10Z"}));
    for current in [
        "now() < timestamp(status.until)",
        "timestamp(status.until) > now()",
        "timestamp(status.until) - now() > duration('0s')",
    ] {
        let rule = json!({"apiVersion": "example.com/v1", "current": current});
        let rules = vec![serde_json::from_value(rule).unwrap()];
        let evaluator = Evaluator::new().with_rules("test", rules).unwrap();
        let statuses = ["2030-01-01T00:00:09Z", "2030-01-01T00:00:10Z"]
            .map(|time| evaluator.clone().at(time.parse().unwrap()).judge(&object).unwrap().status);
        assert_eq!(statuses, [Status::Current, Status::InProgress], "{current}");
    }
    assert_eq!(evaluate("now() > 1", &object), "error");
}
