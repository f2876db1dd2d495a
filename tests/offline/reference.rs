//! Other people's data, which is not in this repository. Run these with
//! `REFERENCE_CASES=DIR cargo test --test offline -- --ignored --nocapture`.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::{cel, helpers::*};

fn file(name: &str) -> PathBuf {
    Path::new(&std::env::var("REFERENCE_CASES").expect("set REFERENCE_CASES")).join(name)
}

#[test]
#[ignore = "needs REFERENCE_CASES"]
fn kstatus_and_the_conventions_agree_on_every_line() {
    assert_cases(&check_cases(lines(&file("kstatus-upstream.jsonl")), &["--kstatus"]));
    assert_cases(&check_cases(lines(&file("kstatus-generated.jsonl")), &["--kstatus"]));
    assert_cases(&check_cases(lines(&file("conventions.jsonl")), &[]));
}

#[test]
#[ignore = "needs REFERENCE_CASES"]
fn the_ecosystem_has_few_false_greens_and_keeps_the_healthy() {
    for (case, verdict) in check_cases(lines(&file("ecosystem.jsonl")), &["--kstatus"]) {
        assert_eq!(case["kstatus"], verdict["status"], "{case}");
    }
    // Plain kstatus is what the README compares with, so its figures are pinned from both sides.
    for (flags, false_share, kept_share) in [
        (&[][..], 0.0..=1.5, 95.0..=100.0),
        (&["--no-library"], 0.0..=10.0, 91.0..=100.0),
        (&["--kstatus"], 65.0..=65.5, 91.0..=91.5),
    ] {
        // The objects are unrelated, so a Service must not be compared with the others' Pods.
        let (services, others) = (lines(&file("ecosystem.jsonl")).into_iter())
            .partition(|case| case["object"]["kind"] == "Service");
        let judged = [services, others].map(|cases| check_cases(cases, flags)).concat();
        let current_among = |labels: &[&str]| {
            let among: Vec<_> = judged
                .iter()
                .filter(|(case, _)| labels.iter().any(|label| case["argocd"] == *label))
                .collect();
            let current =
                among.iter().filter(|(_, verdict)| verdict["status"] == "Current").count();
            println!("{flags:?}: {current} of {} {labels:?} objects are Current", among.len());
            100.0 * current as f64 / among.len() as f64
        };
        assert!(false_share.contains(&current_among(&["Progressing", "Degraded"])));
        assert!(kept_share.contains(&current_among(&["Healthy"])));
    }
}

#[test]
#[ignore = "needs REFERENCE_CASES"]
fn the_flux_cheatsheet_loads_unchanged_and_behaves_as_in_flux() {
    let case = |conditions: Value, status| {
        let object = json!({"apiVersion": "keda.sh/v1alpha1", "kind": "ScaledObject", "status": {"conditions": conditions}});
        json!({"object": object, "status": status})
    };
    let ready = |status| json!([{"type": "Ready", "status": status}]);
    // `filter().all()` is true of nothing, and `failed` is tried first.
    let cases = vec![
        case(ready("True"), "Current"),
        case(ready("False"), "Failed"),
        case(ready("Unknown"), "InProgress"),
        case(json!([]), "Failed"),
    ];
    assert_cases(&check_cases(cases, &["--rules", file("flux-cheatsheet.yaml").to_str().unwrap()]));
}

#[test]
#[ignore = "needs REFERENCE_CASES"]
fn the_states_of_operators_and_the_reported_shapes_all_agree() {
    for name in ["operators.jsonl", "reports.jsonl"] {
        let tried = run(&["test", file(name).to_str().unwrap()], b"");
        println!("{name}: {}", tried.out);
        assert_eq!(tried.code, 0, "{}", tried.errors);
    }
}

#[test]
#[ignore = "needs REFERENCE_CASES"]
fn each_situation_serves_or_not_as_expected() {
    let mut cases = lines(&file("situations.jsonl"));
    cases.retain(|case| case["expect"]["available"].is_string());
    assert!(cases.len() > 20);
    for case in cases {
        let row = subject_of(&case);
        let serves = row["available"].as_bool().unwrap_or(row["status"] == "Current");
        assert_eq!(case["expect"]["available"] == "True", serves, "{}: {row}", case["why"]);
    }
}

/// The row that `check` gives the subject of a situation.
fn subject_of(case: &Value) -> Value {
    let input = json!({"apiVersion": "v1", "kind": "List", "items": case["objects"]}).to_string();
    let report: Value =
        serde_json::from_str(&run(&["check", "-f-", "-ojson"], input.as_bytes()).out).unwrap();
    let (kind, name) = case["subject"].as_str().unwrap().split_once('/').unwrap();
    let rows = report["resources"].as_array().unwrap();
    rows.iter().find(|row| row["kind"] == kind && row["name"] == name).unwrap().clone()
}

#[test]
#[ignore = "needs REFERENCE_CASES"]
fn each_situation_names_its_cause() {
    let has_owner = |case: &Value| case["objects"][0]["kind"] == "Pooler";
    let mut cases = lines(&file("situations.jsonl"));
    cases.retain(|case| case["expect"]["mentions"].is_string() && !has_owner(case));
    assert!(cases.len() > 30);
    for case in cases {
        let row = subject_of(&case);
        let (expected, text) =
            (&case["expect"], |value: &Value| value.as_str().unwrap().to_lowercase());
        let has_status = match expected["status"].as_str().unwrap() {
            "NotCurrent" => row["status"] != "Current",
            "NotFailed" => row["status"] != "Failed",
            status => row["status"] == status,
        };
        let is_named = text(&row["message"]).contains(&text(&expected["mentions"]));
        assert!(has_status && is_named, "{}: {row}", case["why"]);
    }
}

#[test]
#[ignore = "needs REFERENCE_CASES"]
fn cel_agrees_with_its_specification() {
    let (cases, object) = (lines(&file("cel-spec.jsonl")), widget(json!({"a": 1})));
    let agrees = |case: &&Value| {
        let expression = case["expression"].as_str().unwrap();
        match case["equals"].as_str() {
            Some(value) => {
                let test =
                    format!("[{expression}\n].all(r, r == {value} && type(r) == type({value}))");
                cel::evaluate(&test, &object) == Ok(true)
            }
            // In a list, any value will do. So only the expression's own error can show.
            None => cel::evaluate(&format!("[{expression}\n].size() == 1"), &object).is_err_and(
                |error| {
                    let is_about_a_call = case["id"]
                        .as_str()
                        .is_some_and(|id| id.contains("/functions/") || id.contains("type_errors"));
                    !error.contains("cost budget")
                        && (is_about_a_call || !error.starts_with("spec.rules"))
                },
            ),
        }
    };
    let differing =
        Vec::from_iter(cases.iter().filter(|case| !agrees(case)).map(|case| &case["id"]));
    println!("{} of {} agree; not {differing:#?}", cases.len() - differing.len(), cases.len());
    assert!(differing.len() * 100 <= cases.len() * 3);
}

#[test]
#[ignore = "needs REFERENCE_CASES"]
fn the_inputs_give_what_their_table_says() {
    let check =
        |name: &str| run(&["check", "-f", file("inputs").join(name).to_str().unwrap()], b"");
    for folder in ["gitops-repo", "must-gather"] {
        let checked = check(folder);
        assert_eq!(
            (checked.code, checked.errors.trim()),
            (0, "passed over 2 files that are not manifests")
        );
        assert_contains(&checked.out, "ConfigMap");
    }
    for name in ["no-apiversion", "empty-namespace", "cluster-scoped-absent"] {
        assert_contains(&check(&format!("healthchecks-{name}.yaml")).out, "ResourcesNotFound");
    }
    let up = json!({"phase": "Up", "loadBalancer": {"ingress": [{"ip": "192.0.2.1"}]}});
    for name in
        ["jsonpath-no-value", "jsonpath-empty-brackets", "whole-kustomization", "misspelt-variable"]
    {
        let rules = file(&format!("inputs/rules-{name}.yaml"));
        let [good, bad] =
            [up.clone(), json!({"phase": "Running", "loadBalancer": {}})].map(|status| {
                run(
                    &["check", "-f", "-", "--rules", rules.to_str().unwrap()],
                    widget(status).to_string().as_bytes(),
                )
            });
        let is_misspelt = name == "misspelt-variable";
        assert_eq!((good.code, bad.code), (is_misspelt.into(), 1), "{name}: {}", good.errors);
        assert_eq!(good.errors.contains("did you mean status?"), is_misspelt);
    }
    let row =
        |out: &str, about: &str| out.lines().rfind(|line| line.contains(about)).unwrap().to_owned();
    let out = check("rule-without-version.yaml").out;
    assert!(
        row(&out, "ConfigMap c").starts_with("Current")
            && row(&out, "Service s").starts_with("Current")
    );
    assert!(
        row(&out, "Database d").starts_with("Unknown")
            && row(&out, "Database d").contains("has no version")
    );
    assert_contains(
        &check("job-pod-with-sidecar.yaml").out,
        "app ended with exit code 137 (OOMKilled)",
    );
    let out = check("flux-skipped.yaml").out;
    assert!(row(&out, "StatusAggregate").starts_with("Current"), "{out}");
    let out = check("tolerated-member.yaml").out;
    assert_contains(&row(&out, "empty-message"), "waiting for revision");
    assert!(
        row(&out, "parent").contains("Gadget") && !row(&out, "parent").contains("Widget"),
        "{out}"
    );
}
