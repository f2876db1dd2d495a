//! The command line: its flags, their defaults, and what `check` accepts and prints.

use jiff::Timestamp;
use serde_json::{Value, json};

use super::released::{self, FIRST, assert_kept, items, text};
use crate::helpers::{assert_contains, check_cases, run};

/// Arguments before `--help` are still parsed, so this tries them without running the command.
fn accepts(args: &[&str]) -> bool {
    run(&[args, &["--help"]].concat(), b"").code == 0
}

/// What `-h` says of one flag, on one line.
fn help_of(command: &str, long: &str) -> String {
    let help = run(&[command, "-h"], b"").out;
    let starts_a_flag = |line: &str| line.starts_with("  -") || line.starts_with("      --");
    let names_it = |line: &str| {
        line.split([' ', ',', '[']).filter(|word| !word.is_empty()).take(2).any(|word| word == long)
    };
    let mut lines = help.lines().skip_while(|line| !(starts_a_flag(line) && names_it(line)));
    let first = lines.next().unwrap_or_else(|| panic!("no {long} in: {help}"));
    let rest = lines.take_while(|line| !line.is_empty() && !starts_a_flag(line));
    Vec::from_iter([first].into_iter().chain(rest).flat_map(str::split_whitespace)).join(" ")
}

#[test]
fn every_flag_is_accepted_and_keeps_its_default() {
    assert!(!accepts(&["check", "--no-such-flag"]) && !accepts(&["check", "-o", "no-such-format"]));
    for flag in FIRST.lines("flags.jsonl") {
        let (command, long) = (text(&flag["command"]), text(&flag["long"]));
        let values: Vec<_> = items(&flag["values"]).iter().map(text).collect();
        for name in [long].into_iter().chain(flag["short"].as_str()) {
            if flag["switch"] == true {
                assert!(accepts(&[command, name]), "{command} {name}");
            }
            for &value in &values {
                let joined = format!("{name}={value}");
                assert!(accepts(&[command, joined.as_str()]), "{command} {joined}");
                if flag["switch"] != true {
                    assert!(accepts(&[command, name, value]), "{command} {name} {value}");
                }
            }
        }
        if let Some(default) = flag["default"].as_str() {
            assert_contains(&help_of(command, long), &format!("[default: {default}]"));
        }
    }
}

#[test]
fn every_command_takes_the_same_arguments() {
    assert!(!accepts(&["no-such-command"]) && !accepts(&["completions", "no-such-shell"]));
    for line in [
        "tree shop",
        "tree csagg platform",
        "wait shop",
        "wait csagg platform",
        "check -f a b -f c --rules d --rules e",
        "rules flux crossplane",
        "crds",
        "completions bash",
        "completions elvish",
        "completions fish",
        "completions powershell",
        "completions zsh",
    ] {
        assert!(accepts(&Vec::from_iter(line.split(' '))), "{line}");
    }
    for flag in ["--version", "-V"] {
        assert_contains(&run(&[flag], b"").out, "status-aggregator ");
    }
}

/// The times are those of the run, so only their form can be compared.
fn without_times(mut report: Value) -> Value {
    for aggregate in report["aggregates"].as_array_mut().unwrap() {
        for condition in aggregate["status"]["conditions"].as_array_mut().unwrap() {
            let time = condition["lastTransitionTime"].take();
            assert!(text(&time).parse::<Timestamp>().is_ok(), "{time}");
        }
    }
    report
}

#[test]
fn check_prints_all_that_it_printed() {
    let input = FIRST.path("check-input.yaml");
    let today = run(&["check", "-f", input.to_str().unwrap(), "-o", "json"], b"");
    assert_eq!(today.code, 1, "{}", today.errors);
    let old = without_times(FIRST.lines("check-output.json").remove(0));
    assert_kept("report", &old, &without_times(serde_json::from_str(&today.out).unwrap()));
}

#[test]
fn check_finds_every_manifest_valid() {
    // One manifest names an object of this kind, and only the input can tell `check` its scope.
    let cluster_scoped = json!({"object": {
        "apiVersion": "apiextensions.crossplane.io/v2", "kind": "CompositeResourceDefinition",
        "metadata": {"name": "other"},
    }});
    // One at a time, since several have the same name.
    for manifest in FIRST.lines("manifests.jsonl") {
        let is_rule = manifest["kind"] == "ClusterStatusRule";
        let judged = check_cases(vec![json!({"object": manifest}), cluster_scoped.clone()], &[]);
        let (case, verdict) = &judged[0];
        let reason = if is_rule { "Enforced" } else { "ResourcesNotFound" };
        assert_eq!(verdict["reason"], reason, "{case}\n{verdict}");
    }
}

#[test]
fn the_comparison_allows_additions_and_nothing_else() {
    let old = json!({"a": [1, {"b": 2}]});
    assert_kept("", &old, &json!({"a": [0, 1, {"b": 2, "c": 3}], "d": 4}));
    for broken in [
        json!({}),
        json!({"a": [1]}),
        json!({"a": [1, {"b": 3}]}),
        json!({"a": [1, {"c": 2}]}),
        json!({"a": [{"b": 2}, 1]}),
    ] {
        assert!(released::loss("", &old, &broken).is_some(), "{broken}");
    }
}
