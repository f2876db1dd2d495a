//! `check` takes files as people have them.

use std::fs;

use serde_json::Value;

use crate::helpers::*;

const TWO: &str = "\
# Source: chart/templates/a.yaml
---
---
apiVersion: example.com/v1
kind: Widget
metadata: &meta {name: é, generation: 1}
status:
  phase: Running   # a comment
  note: |
    --- not a document
---
# only a comment
--- {apiVersion: example.com/v1, kind: Widget, x: &s {phase: Pending}, status: {<<: *s}}
...
";

fn statuses(args: &[&str], input: &[u8]) -> String {
    let run = run(&[&["check", "-o", "json"], args].concat(), input);
    let report: Value = serde_json::from_str(&run.out).expect(&run.errors);
    let all: Vec<_> = report["resources"]
        .as_array()
        .unwrap()
        .iter()
        .map(|r| r["status"].as_str().unwrap())
        .collect();
    assert_eq!(run.code, i32::from(all.iter().any(|status| *status != "Current")));
    all.join(" ")
}

#[test]
fn every_encoding_and_layout_gives_the_same_verdicts() {
    let crlf = TWO.replace('\n', "\r\n");
    let utf16 = |mark: &str, bytes: fn(u16) -> [u8; 2]| {
        format!("{mark}{crlf}").encode_utf16().flat_map(bytes).collect()
    };
    let (a, b) = (widget(yaml("{phase: Running}")), widget(yaml("{phase: Pending}")));
    let inputs: [Vec<u8>; 15] = [
        TWO.into(),
        format!("\u{feff}{crlf}").into(),
        utf16("\u{feff}", u16::to_le_bytes),
        utf16("\u{feff}", u16::to_be_bytes),
        TWO.replace('\n', "\r").into(),
        format!("\u{feff}{a}\n\u{feff}{b}\n").into(),
        format!("{a}\n\n{b}\n").into(),
        format!("{a:#}{b:#}").into(),
        format!("{a}\n---\n{b}").into(),
        format!("[{a}, {b}]").into(),
        format!("[{a}, {b}]\n# end").into(),
        format!("[]\n{a}\n{b}").into(),
        format!("{{kind: list, items: [{a}, {b}]}}").into(),
        format!("apiVersion: v1\nkind: List\nitems:\n- {a}\n- {b}").into(),
        br#"{"apiVersion":"v1","kind":"PodList","items":[{"status":{"phase":"Succeeded"}},{}]}"#
            .into(),
    ];
    for input in inputs {
        assert_eq!(
            statuses(&["-f", "-"], &input),
            "Current InProgress",
            "{}",
            String::from_utf8_lossy(&input)
        );
    }
}

#[test]
fn folders_rule_files_and_crds_in_the_input_take_effect() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    fs::create_dir_all(path("in/deeper")).unwrap();
    fs::write(path("in/README.md"), "not: [yaml").unwrap();
    fs::write(path("in/kustomization.yaml"), "resources: []").unwrap();
    fs::write(
        path("in/deeper/w.YML"),
        "{apiVersion: example.com/v1, kind: Widget, spec: {mode: 0644}}",
    )
    .unwrap();
    fs::write(
        path("rules.yaml"),
        "- {apiVersion: example.com/v1, kind: Widget, current: spec.mode == 420}",
    )
    .unwrap();
    assert_eq!(statuses(&["-f", &path("in")], b""), "InProgress");
    assert_eq!(statuses(&["-f", &path("in"), "--rules", &path("rules.yaml")], b""), "Current");
    let crd = "{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, spec: {group: example.com, names: {kind: Widget}, versions: [{name: v1}]}}";
    assert_eq!(statuses(&["-f", &path("in"), "-f", "-"], crd.as_bytes()), "Current InProgress");
}

#[test]
fn the_number_of_documents_and_items_is_not_limited() {
    let item = "{apiVersion: v1, kind: ConfigMap}\n";
    for input in [
        format!("---\n{item}").repeat(100_000),
        format!("kind: List\nitems:\n{}", format!("- {item}").repeat(100_000)),
    ] {
        let run = run(&["check", "-f", "-"], input.as_bytes());
        assert_eq!((run.code, run.out.lines().count()), (0, 100_001), "{}", run.errors);
    }
}

#[test]
fn bad_input_names_the_file_the_line_and_the_cause() {
    let good = "apiVersion: v1\nkind: ConfigMap\n---\n";
    let bomb = (1..30).fold("a0: &a0 [x]\n".to_owned(), |text, n| {
        format!("{text}a{n}: &a{n} [*a{0}, *a{0}, *a{0}]\n", n - 1)
    });
    // Each document stays within the limit, and all of them together do not.
    let modest = Vec::from_iter(bomb.lines().take(11)).join("\n");
    let nested = (0..9).fold("{apiVersion: batch/v1, kind: Job}".to_owned(), |item, _| {
        format!("{{apiVersion: v1, kind: List, items: [{item}]}}")
    });
    for (input, expected) in [
        (format!("{good}a: 1\nb: c: d\n").into_bytes(), "standard input:5: invalid YAML"),
        (format!("{good}a: 1\na: 2\n").into(), "standard input:5: invalid YAML: duplicate"),
        (
            format!("{good}# note\nkind: Pod\n").into(),
            "standard input:5: an object needs apiVersion and kind",
        ),
        (
            format!("{good}just words\n").into(),
            "standard input:4: an object, and its metadata, must be a map",
        ),
        (
            format!("{good}kind: List\nitems: [{{kind: Pod}}]").into(),
            "standard input:4: item 1: an object needs",
        ),
        (
            b"{\"apiVersion\":\"v1\",\"kind\":\"Pod\"}\n{\"kind\": }\n".into(),
            "standard input:2: invalid JSON",
        ),
        (b"kind: Pod\nname: caf\xe9\n".into(), "standard input:2: it is not valid UTF-8"),
        (b"# nothing\n".into(), "there are no objects"),
        (b"k\0i\0n\0d\0".into(), "UTF-16 with a byte order mark"),
        (bomb.into(), "its aliases expand to over"),
        (
            format!("---\n{good}").repeat(30).replace("kind: ConfigMap", &modest).into(),
            "its aliases expand to over",
        ),
        (
            format!("a: &a {}\nb: [{}]", "x".repeat(20_000), "*a,".repeat(5000)).into(),
            "its aliases expand to over",
        ),
        (nested.into(), "lists are nested over 8 deep"),
    ] {
        let run = run(&["check", "-f", "-"], &input);
        assert_eq!(
            (run.code, run.out.as_str(), run.errors.lines().count()),
            (2, "", 1),
            "{}",
            run.errors
        );
        assert_contains(&run.errors, expected);
        assert!(
            !run.errors.contains("Options") && !run.errors.contains("Policy"),
            "{}",
            run.errors
        );
    }
    assert_contains(&run(&["check", "-f", "absent.yaml"], b"").errors, "absent.yaml: No such file");
    let typo =
        run(&["check", "-f", "absent.yaml", "--rules", "-"], b"- {apiVersion: v1, curent: 'true'}");
    assert_contains(&typo.errors, "unknown field `curent`");
}

#[test]
fn text_from_objects_cannot_steer_the_terminal() {
    let object = serde_json::json!({"apiVersion": "a/v1", "kind": "K\u{1b}[2J", "metadata": {"name": "\u{9b}31m"}, "status": {"error": "\u{1b}]0;x\u{7}"}});
    for format in ["table", "json"] {
        let out = run(&["check", "-f", "-", "-o", format], object.to_string().as_bytes()).out;
        assert!(out.contains("[2J") && !out.replace('\n', "").contains(char::is_control), "{out}");
    }
}

#[test]
fn every_command_has_examples_and_there_are_completions() {
    for command in ["run", "scan", "test", "tree", "wait", "check", "rules", "crds", "completions"]
    {
        assert_contains(&run(&[command, "--help"], b"").out, "Example");
    }
    assert_contains(&run(&["completions", "bash"], b"").out, "--blind-grace");
    assert_contains(&run(&["--version"], b"").out, env!("CARGO_PKG_VERSION"));
}

#[test]
fn a_folder_is_judged_whatever_else_it_holds_and_a_named_file_is_strict() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    for (name, text) in [
        (
            "a.yaml",
            "{apiVersion: v1, kind: ConfigMap, metadata: {name: web}}\n---\n{apiVersion: v1, kind: Event}",
        ),
        ("Chart.yaml", "{apiVersion: v2, name: web}"),
        ("values.yaml", "{kind: Deployment, replicas: 2}"),
        ("health.json", r#"[{"health": true}, 3]"#),
        ("empty.yml", ""),
        ("notes.txt", "a: b: c"),
    ] {
        fs::write(path(name), text).unwrap();
    }
    let clean = run(&["check", "-f", &path("")], b"");
    assert_eq!((clean.code, clean.out.lines().count()), (0, 2), "{}{}", clean.out, clean.errors);
    assert_contains(&clean.errors, "passed over 5 files");
    assert_eq!(run(&["check", "-f", &path("values.yaml")], b"").code, 2);

    for (text, problem) in [
        ("a: b: c", "0.yaml:1: invalid YAML"),
        ("{kind: Job, metadata: {name: a}}", "0.yaml:1: an object needs apiVersion"),
        ("{apiVersion: v1, Kind: Pod}", "an object needs apiVersion"),
        ("{items: [{apiVersion: v1, kind: Pod}]}", "an object needs apiVersion"),
        ("{apiVersion: v1, kind: List, items: {a: 1}}", "must be a list"),
        (
            "{apiVersion: status-aggregator.io/v1alpha1, kind: ClusterStatusRule, spec: {rules: 3}}",
            "spec.rules",
        ),
    ] {
        fs::write(path("0.yaml"), text).unwrap();
        let partial = run(&["check", "-f", &path("")], b"");
        assert_eq!((partial.code, &partial.out), (2, &clean.out));
        assert_contains(&partial.errors, problem);
    }
}

#[test]
fn a_count_in_another_form_gives_the_clean_verdict_or_is_named() {
    let check = |text: String, flags: &[&str]| {
        run(&[&["check", "-f", "-"], flags].concat(), text.as_bytes()).out
    };
    for object in [
        "{apiVersion: apps/v1, kind: Deployment, spec: {replicas: N}, status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}}",
        "{apiVersion: apps/v1, kind: StatefulSet, spec: {replicas: 3}, status: {replicas: N, readyReplicas: N, currentReplicas: N}}",
        "{apiVersion: apps/v1, kind: DaemonSet, metadata: {generation: N}, status: {observedGeneration: 2}}",
        "{apiVersion: example.com/v1, kind: Widget, spec: {replicas: N}, status: {readyReplicas: 1}}",
        "{apiVersion: example.com/v1, kind: Widget, metadata: {generation: 4}, status: {observedGeneration: N, ready: true}}",
    ] {
        let [clean, float, quoted] =
            ["3", "3.0", "'3'"].map(|form| check(object.replace('N', form), &[]));
        assert_eq!((&float, &quoted), (&clean, &clean), "{object}");
    }
    let templated = "{apiVersion: apps/v1, kind: Deployment, spec: {replicas: '${N}'}}";
    assert_contains(&check(templated.into(), &[]), "spec.replicas is not an integer");
    let verdict = judge_by(
        yaml("{current: 'status.up && status.lag < 5'}"),
        &widget(yaml("{up: true, lag: '3'}")),
    );
    assert_contains(&verdict.unwrap().message, "status.lag is '3'");
}

#[test]
fn a_kind_in_the_wrong_case_is_pointed_out() {
    for (object, fix) in [
        ("{apiVersion: apps/v1, kind: deployment}", "write Deployment"),
        ("{apiVersion: batch/v1, kind: Cronjob}", "write CronJob"),
        (
            "{apiVersion: cert-manager.io/v1, kind: certificate, status: {ready: true}}",
            "write Certificate",
        ),
    ] {
        let checked = run(&["check", "-f", "-"], object.as_bytes());
        assert_eq!(checked.code, 1);
        assert_contains(&checked.out, fix);
    }
}

#[test]
fn flags_may_come_before_the_command_and_columns_line_up_by_display_width() {
    let input = "[{apiVersion: v1, kind: ConfigMap, metadata: {name: 設定}}, {apiVersion: v1, kind: ConfigMap, metadata: {name: abcd}}]";
    let out = run(&["--no-library", "-o", "table", "check", "-f", "-"], input.as_bytes()).out;
    let rows = Vec::from_iter(out.lines().skip(1));
    assert_eq!(rows[0].replace("設定", "abcd"), rows[1]);
}
