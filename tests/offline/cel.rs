//! CEL against cel-go, and within its budget.

use std::fs;

use serde_json::{Value, json};
use status_aggregator::{Evaluator, api::v1alpha1::Status};

use crate::helpers::*;

/// The result, or the words of the refusal or the error.
pub fn evaluate(expression: &str, object: &Value) -> Result<bool, String> {
    let verdict =
        judge_by(json!({"current": expression}), object).map_err(|error| error.to_string())?;
    match &*verdict.reason {
        "FieldMissing" | "EvaluationError" => Err(verdict.message.into()),
        _ => Ok(verdict.status == Status::Current),
    }
}

#[test]
fn it_agrees_with_cel_go_but_for_the_documented_cases() {
    let object =
        serde_json::from_slice(&fs::read(repository("tests/data/cel-object.json")).unwrap())
            .unwrap();
    let documented = fs::read_to_string(repository("docs/cel.md")).unwrap();
    for case in lines(&repository("tests/data/cel.jsonl")) {
        let expression = case["expression"].as_str().unwrap();
        let result = evaluate(expression, &object);
        let agrees = match &result {
            Ok(holds) => case["result"] == *holds,
            Err(error) => case["error"].as_str().is_some_and(|words| error.contains(words)),
        };
        assert!(
            agrees || documented.contains(&format!("| `{expression}` |")),
            "{case}: {result:?}"
        );
    }
}

#[test]
fn fields_times_positions_and_patterns_are_as_in_flux() {
    let mut object = widget(json!({"notAfter": "9999-12-31T23:59:59Z"}));
    assert_eq!(evaluate("type(type) == type && type([]) == list", &object), Ok(true));
    (object["type"], object["list"]) = ("Opaque".into(), json!([1]));
    for expression in [
        "type == 'Opaque' && list[0] == 1 && type(type) == string",
        "now() < timestamp(status.notAfter) && timestamp(status.notAfter) - now() > duration('24h')",
        "string(timestamp(status.notAfter)) == status.notAfter && timestamp(status.notAfter).getFullYear() == 9999",
        "timestamp('2020-01-01T01:00:00.5+01:00') == timestamp(1577836800) + duration('500ms')",
        "'abc'.indexOf('a', 9) == -1 && 'abc'.lastIndexOf('a', 3) == -1 && 'abc'.indexOf('', 9) == 9",
        r"'a-b.c'.matches(r'^[\w-.]+$') && !'a,b'.matches(r'^[\w-.]+$')",
        r"'-'.matches('^[a-c-e]$') && !'d'.matches('^[a-c-e]$') && '-'.matches('[-a]') && '-'.matches('[a-]')",
        r"'[&~]'.matches('^[][&&~~]+$') && !']'.matches('[^]]') && 'b'.matches('[[:alpha:]]')",
        r"'a{x}'.matches('^a{x}$') && 'aa'.matches('^a{1,2}$') && 'A'.matches(r'\x{41}')",
        r"'a.<'.matches(r'^\Qa.\E\<$') && !'ab<'.matches(r'^\Qa.\E\<$')",
    ] {
        assert_eq!(evaluate(expression, &object), Ok(true), "{expression}");
    }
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
        assert_eq!(evaluate(expression, &object), Ok(true), "{expression}");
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
        let evaluator = Evaluator::new().with_shared_rules("test", rules).unwrap();
        let statuses = ["2030-01-01T00:00:09Z", "2030-01-01T00:00:10Z"]
            .map(|time| evaluator.clone().at(time.parse().unwrap()).judge(&object).unwrap().status);
        assert_eq!(statuses, [Status::Current, Status::InProgress], "{current}");
    }
    assert_contains(&evaluate("now() > 1", &object).unwrap_err(), "does not apply");
}
