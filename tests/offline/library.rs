//! The built-in rules against their own cases in tests/rules.

use std::fs;

use serde_json::Value;

use crate::helpers::*;

#[test]
fn every_case_passes_and_every_rule_decides_one() {
    let folder = repository("tests/rules");
    let run_all = |flags: &[&str]| run(&[&["test", folder.to_str().unwrap()], flags].concat(), b"");
    let tried = run_all(&["-o", "json"]);
    assert_eq!(tried.code, 0, "{}{}", tried.errors, run_all(&[]).out);
    let results: Value = serde_json::from_str(&tried.out).unwrap();
    let verdicts =
        Vec::from_iter(results["cases"].as_array().unwrap().iter().map(|case| &case["got"]));
    for verdict in verdicts.iter().filter(|verdict| verdict["status"] != "Current") {
        let message = verdict["message"].as_str().unwrap();
        assert!(!message.is_empty() && !message.contains("its rule tests"), "{verdict}");
    }

    let rules: Vec<Value> = serde_json::from_str(&run(&["rules", "-o", "json"], b"").out).unwrap();
    assert!(rules.len() > 100);
    // Those that give no verdict decide no case.
    let listing = |rule: &Value| {
        let file = fs::read_to_string(repository(&format!(
            "rules/{}.yaml",
            rule["project"].as_str().unwrap()
        )));
        let all = yaml(&file.unwrap())["spec"]["rules"].take();
        let own = all
            .as_array()
            .unwrap()
            .iter()
            .find(|own| ["apiVersion", "kind"].iter().all(|key| own[key] == rule[key]));
        own.unwrap().as_object().unwrap().keys().all(|key| {
            ["apiVersion", "kind", "available", "owns", "abnormalConditions"].contains(&&**key)
                || key.starts_with("inventory")
        })
    };
    for rule in rules.into_iter().filter(|rule| !listing(rule)) {
        let part = |key: &str| rule[key].as_str().unwrap_or_default();
        let name = format!("library/{}: {} {}", part("project"), part("apiVersion"), part("kind"));
        assert!(
            verdicts.iter().any(|verdict| verdict["rule"] == name.trim()),
            "no case is decided by {name}"
        );
    }
}

#[test]
fn a_printed_project_can_be_edited_and_outranks_the_library() {
    let printed = run(&["rules", "cert-manager"], b"").out;
    assert_eq!(printed, fs::read_to_string(repository("rules/cert-manager.yaml")).unwrap());
    let input = printed + "---\n{apiVersion: cert-manager.io/v1, kind: Certificate}";
    assert_contains(
        &run(&["check", "-f", "-"], input.as_bytes()).out,
        "ClusterStatusRule/cert-manager: cert-manager.io/",
    );
    assert_contains(&run(&["rules", "nope"], b"").errors, "`status-aggregator rules` lists them");
}
