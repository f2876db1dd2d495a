//! What helps the author of a rule: messages, `--explain`, warnings and `test`.

use std::fs;

use serde_json::{Value, json};

use crate::helpers::*;

/// Runs a command on `input`, with `--rules` naming a file of this text.
fn with_rules(rules: &str, args: &[&str], input: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("rules.yaml");
    fs::write(&file, rules).unwrap();
    run(&[args, &["--rules", file.to_str().unwrap()]].concat(), input.as_bytes())
}

#[test]
fn a_message_names_the_term_that_decided_and_the_value_found() {
    let object = widget(yaml(
        "{lag: 30, mode: slow, want: 3, have: 2, up: false, last: '2020-01-01T00:00:00Z', none: [],
          zones: [{name: a, lag: 1}, {name: b, lag: 9}], conditions: [{type: Ready, status: 'True'},
          {type: Warm, status: 'False', message: cache is cold}, {type: Old, status: 'True', observedGeneration: 1}]}",
    ));
    for (current, message) in [
        ("status.lag < 5", "status.lag is 30, not < 5"),
        (
            "status.lag > 5 && status.mode == 'fast' && status.up",
            "status.mode is 'slow', not 'fast'",
        ),
        (
            "status.up || status.mode in ['a', 'b']",
            "status.up is false; status.mode is 'slow', not in ['a', 'b']",
        ),
        ("status.have >= status.want", "status.have is 2, not >= status.want (3)"),
        ("self.?status.?gone.orValue(0) > 0", "status.gone is not set"),
        ("has(status.url)", "status.url is not set"),
        ("!(status.lag > 5)", "status.lag is 30, which is > 5"),
        ("status.up ? true : status.have == 3", "status.have is 2, not 3"),
        ("status.zones.all(z, z.lag < 5)", "status.zones[name=b].lag is 9, not < 5"),
        ("status.none.exists(z, z.ok)", "status.none is empty"),
        (
            "status.conditions.exists(c, c.type == 'Warm' && c.status == 'True')",
            "status.conditions[type=Warm].status is 'False', not 'True'",
        ),
        (
            "status.conditions.filter(c, c.type == 'Warm').all(c, c.status == 'True')",
            "status.conditions[type=Warm].status is 'False', not 'True'",
        ),
        ("['Ready', 'Warm'].all(t, condition(t).status == 'True')", "Warm is False: cache is cold"),
        (
            "status.conditions.exists(c, c.type == 'Gone' && c.status == 'True')",
            "no item of status.conditions has c.type == 'Gone'",
        ),
        ("kind.endsWith('Template') || status.up", "status.up is false"),
        ("condition('Ready').status == true", "Ready is True; its status is never true"),
        ("int(status.mode) > 1", "current: a string is not a number; status.mode is 'slow'"),
        ("condition('Old').status == 'True'", "Old describes generation 1, not 2"),
        ("condition('Gone').status == 'True'", "Gone is not reported yet"),
        (
            "status.mode.startsWith('f')",
            "status.mode.startsWith('f') is false: status.mode is 'slow'",
        ),
        (
            "now() - timestamp(status.last) < duration('1h')",
            "now() - timestamp(status.last) < duration('1h') is false: status.last is '2020-01-01T00:00:00Z'",
        ),
        ("stauts.up", "waiting for stauts to be set; did the rule mean status?"),
    ] {
        assert_eq!(&*judge_by(json!({"current": current}), &object).unwrap().message, message);
    }
    let failed = judge_by(
        json!({"failed": "status.up || status.mode == 'slow'", "current": "true"}),
        &object,
    );
    assert_eq!(&*failed.unwrap().message, "status.mode is 'slow'");
}

#[test]
fn ignoring_the_observed_generation_is_asked_for_each_rule_and_spares_no_condition() {
    let status = |generation| json!({"observedGeneration": 1, "conditions": [{"type": "Ready", "status": "True", "observedGeneration": generation}]});
    let ready = "condition('Ready').status == 'True'";
    for (rule, generation, wanted) in [
        (json!({"current": ready}), 2, "InProgress"),
        (json!({"current": ready, "ignoreObservedGeneration": true}), 2, "Current"),
        (json!({"current": ready, "ignoreObservedGeneration": true}), 1, "InProgress"),
        (json!({"ignoreObservedGeneration": true}), 2, "Current"),
    ] {
        assert_eq!(
            judge_by(rule.clone(), &widget(status(generation))).unwrap().status.to_string(),
            wanted,
            "{rule}"
        );
    }
}

#[test]
fn a_jsonpath_with_no_value_takes_any_result() {
    let rule = json!({"jsonPath": {"path": "{.status.ingress[].ip}"}});
    for (ingress, wanted) in [
        (json!([{"ip": "192.0.2.1"}]), "Current"),
        (json!([{}, {"ip": "x"}]), "InProgress"),
        (json!([]), "InProgress"),
    ] {
        let verdict = judge_by(rule.clone(), &widget(json!({"ingress": ingress}))).unwrap();
        assert_eq!(verdict.status.to_string(), wanted);
    }
}

#[test]
fn explain_shows_every_term_even_one_that_was_not_needed() {
    let rules = "[{apiVersion: example.com/v1, failed: status.lag > 99, current: 'status.lag < 5 && (status.up || status.gone)'}]";
    let object = widget(json!({"lag": 30, "up": false})).to_string();
    let out = with_rules(rules, &["check", "-f", "-", "--explain"], &object).out;
    let terms = "  failed: status.lag > 99 => false
      status.lag is 30, not > 99
  current: status.lag < 5 && (status.up || status.gone) => false
    status.lag < 5 => false
        status.lag is 30, not < 5
    status.up || status.gone => error: status.gone is not set
      status.up => false
          status.up is false
      status.gone => error: status.gone is not set
";
    assert!(
        out.starts_with("Widget w is InProgress: status.lag is 30") && out.ends_with(terms),
        "{out}"
    );
    let json = with_rules(rules, &["check", "-f", "-", "--explain", "-o", "json"], &object).out;
    assert_eq!(yaml(&json)["resources"][0]["terms"][2]["term"], "status.lag < 5");
}

#[test]
fn rules_come_from_a_whole_kustomization_among_other_manifests() {
    let source = "{apiVersion: source.toolkit.fluxcd.io/v1, kind: GitRepository, metadata: {name: shop}, spec: {}}";
    let object = widget(json!({"phase": "Sleeping"})).to_string();
    for kind in ["Kustomization", "HelmRelease"] {
        let rules = format!(
            "---\n{source}\n---\n{{kind: {kind}, spec: {{interval: 1m, healthCheckExprs: [{{apiVersion: example.com/v1, kind: Widget, current: status.phase == 'Sleeping'}}]}}}}"
        );
        assert_eq!(with_rules(&rules, &["check", "-f", "-"], &object).code, 0);
    }
    assert_contains(&with_rules(source, &["check", "-f", "-"], &object).errors, "it has no rules");
}

#[test]
fn a_likely_mistake_is_pointed_out_and_the_rule_stays_valid() {
    let good = "{apiVersion: example.com/v1, kind: Widget, current: status.up}";
    for (rules, warning) in [
        (
            "{apiVersion: example.com/v1, current: 'status.up || has(self.Spec)'}".to_owned(),
            "reads Spec; did you mean spec?",
        ),
        (
            "{apiVersion: example.com/v1, message: metdata.name}".into(),
            "reads metdata; did you mean metadata?",
        ),
        (
            "{apiVersion: example.com/v1, kind: Widgte, use: Exists}".into(),
            "did you mean example.com/v1 Widget?",
        ),
        (
            "{apiVersion: other.org/v1, use: Exists}".into(),
            "is for other.org/v1, which was not found",
        ),
        (format!("{good}, {{apiVersion: other.org/v1, current: has(self.specs)}}"), ""),
    ] {
        let checked = with_rules(
            &format!("[{rules}]"),
            &["check", "-f", "-"],
            &widget(json!({"up": true})).to_string(),
        );
        assert_eq!(
            (checked.code, checked.errors.is_empty()),
            (0, warning.is_empty()),
            "{}",
            checked.errors
        );
        assert_contains(&checked.errors, warning);
    }
}

#[test]
fn test_exits_by_whether_the_cases_hold_and_names_what_differs() {
    let rules = "[{apiVersion: example.com/v1, current: 'now() < timestamp(status.until)'}]";
    let object = widget(json!({"until": "2030-01-01T00:00:00Z"}));
    for (mut case, code, words) in [
        (
            json!({"now": "2029-01-01T00:00:00Z", "status": "Current", "note": "mine"}),
            0,
            "1 passed, 0 failed",
        ),
        (
            json!({"now": "2031-01-01T00:00:00Z", "status": "NotCurrent", "message": "status.until"}),
            0,
            "1 passed",
        ),
        (
            json!({"now": "2031-01-01T00:00:00Z", "status": "Current", "why": "late"}),
            1,
            "late\n  status is InProgress, not Current",
        ),
        (
            json!({"now": "2029-01-01T00:00:00Z", "status": "Current", "abnormal": ["Old"]}),
            1,
            "abnormal is [], not [Old]",
        ),
        (json!({"status": "Current", "mesage": "x"}), 2, "did you mean message?"),
        (json!({"status": "Healthy"}), 2, "case.status: unknown variant `Healthy`"),
    ] {
        case["object"] = object.clone();
        let tried = with_rules(rules, &["test", "-"], &Value::from(vec![case]).to_string());
        assert_eq!(tried.code, code, "{}{}", tried.out, tried.errors);
        assert_contains(&(tried.out + &tried.errors), words);
    }
    assert_eq!(run(&["test", "-"], b"").code, 2);
}
