//! Running the binary and the library on small inputs.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use serde_json::{Value, json};
use status_aggregator::{Evaluator, InputError, Verdict};

pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn lines(file: &Path) -> Vec<Value> {
    let text = fs::read_to_string(file).unwrap_or_else(|error| panic!("{file:?}: {error}"));
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn yaml(text: &str) -> Value {
    serde_saphyr::from_str(text).unwrap()
}

pub struct Run {
    pub code: i32,
    pub out: String,
    pub errors: String,
}

pub fn run(args: &[&str], input: &[u8]) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_status-aggregator"));
    command
        .env_clear()
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        code: output.status.code().unwrap(),
        out: text(output.stdout),
        errors: text(output.stderr),
    }
}

/// Each case with the verdict of `check` on its `object`.
pub fn check_cases(cases: Vec<Value>, flags: &[&str]) -> Vec<(Value, Value)> {
    let input: Vec<_> = cases.iter().map(|case| case["object"].to_string()).collect();
    let run =
        run(&[&["check", "-f", "-", "-o", "json"], flags].concat(), input.join("\n").as_bytes());
    let mut report: Value = serde_json::from_str(&run.out).expect(&run.errors);
    let verdicts: Vec<Value> = serde_json::from_value(report["resources"].take()).unwrap();
    assert!(!cases.is_empty() && cases.len() == verdicts.len());
    cases.into_iter().zip(verdicts).collect()
}

/// Asserts each case's `status`, and its `reason`, `message`, `suspended` and `available` where it gives them.
pub fn assert_cases(judged: &[(Value, Value)]) {
    let is_wrong = |(case, verdict): &&(Value, Value)| {
        let differs =
            |key: &str| !case[key].is_null() && case[key] != "" && case[key] != verdict[key];
        let unsaid = case["message"]
            .as_str()
            .is_some_and(|part| !verdict["message"].as_str().unwrap().contains(part));
        let serves = verdict["available"].as_bool().unwrap_or(verdict["status"] == "Current");
        case["available"].as_bool().is_some_and(|wanted| wanted != serves)
            || case["status"] != verdict["status"]
            || differs("reason")
            || differs("suspended")
            || unsaid
    };
    let wrong: Vec<_> = judged
        .iter()
        .filter(is_wrong)
        .map(|(case, verdict)| format!("{case}\n  got {verdict}"))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// Judges an object by one rule for its kind.
pub fn judge_by(mut rule: Value, object: &Value) -> Result<Verdict, InputError> {
    (rule["apiVersion"], rule["kind"]) = (object["apiVersion"].clone(), object["kind"].clone());
    Evaluator::new()
        .with_shared_rules("test", vec![serde_json::from_value(rule).unwrap()])?
        .judge(object)
}

pub fn widget(status: Value) -> Value {
    json!({"apiVersion": "example.com/v1", "kind": "Widget", "metadata": {"name": "w", "generation": 2}, "status": status})
}

#[track_caller]
pub fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in: {text}");
}
