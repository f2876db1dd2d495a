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
    for (flags, most_false, least_kept) in
        [(&[][..], 1.5, 95.0), (&["--no-library"], 10.0, 91.0), (&["--kstatus"], 100.0, 0.0)]
    {
        let judged = check_cases(lines(&file("ecosystem.jsonl")), flags);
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
        assert!(current_among(&["Progressing", "Degraded"]) <= most_false);
        assert!(current_among(&["Healthy"]) >= least_kept);
        assert!(
            flags != ["--kstatus"]
                || judged.iter().all(|(case, verdict)| case["kstatus"] == verdict["status"])
        );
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
