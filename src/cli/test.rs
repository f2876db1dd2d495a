//! `test`: whether rules give the verdicts that some cases expect.

use std::{collections::BTreeMap, path::PathBuf};

use anyhow::{Result, bail};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{
    input,
    outcome::Outcome,
    output::{self, Format},
    rules,
};
use crate::{
    api::Status,
    offline::{Evaluator, Report, ResourceReport},
    plan, text,
};

/// Any other key of a case is a note of its author's, unless it is one letter off one of these.
const KEYS: [&str; 10] = [
    "abnormal",
    "available",
    "crd",
    "message",
    "now",
    "object",
    "reason",
    "status",
    "suspended",
    "wasCurrent",
];

#[derive(clap::Args)]
#[command(after_help = "\
A case:
  - why: a full disk is final
    status: Failed
    message: disk is full
    object: {apiVersion: example.com/v1, kind: Database, status: {phase: Error}}

Example:
  status-aggregator test cases.yaml --rules my-rules.yaml

Exits with 0 when every case holds, 1 when one does not, and 2 on bad input.")]
pub struct Args {
    /// Cases as YAML, JSON or JSON Lines: a file, a folder, or - for standard input
    #[arg(value_name = "FILE|DIR|-", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    rules: rules::Args,
    /// How to print
    #[arg(short, long, value_enum, default_value = "table")]
    output: Format,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Case {
    #[serde(default)]
    why: String,
    object: Box<RawValue>,
    crd: Option<Box<RawValue>>,
    now: Option<Timestamp>,
    was_current: Option<bool>,
    status: Expected,
    reason: Option<String>,
    /// A part of it.
    message: Option<String>,
    suspended: Option<bool>,
    available: Option<bool>,
    /// The types of all its abnormal conditions.
    abnormal: Option<Vec<String>>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
enum Expected {
    Current,
    InProgress,
    Failed,
    Terminating,
    Unknown,
    /// InProgress or Failed.
    NotCurrent,
}

#[derive(Serialize)]
struct Tried {
    place: String,
    why: String,
    /// Empty if the case holds.
    differences: Vec<String>,
    got: ResourceReport,
}

#[derive(Serialize)]
struct Results {
    passed: usize,
    failed: usize,
    cases: Vec<Tried>,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let (evaluator, documents) = (args.rules.evaluator()?, input::read(&args.files)?);
    if documents.json().is_empty() {
        bail!("{}: there are no cases", input::names(&args.files));
    }
    let (mut cases, mut objects) = (Vec::new(), Vec::new());
    for (at, json) in documents.json().iter().enumerate() {
        let bad = |problem: String| documents.failure(at, &problem);
        let case = Case::read(json).map_err(bad)?;
        let got = case.judge(&evaluator).map_err(bad)?;
        let differences = case.differences(&got);
        cases.push(Tried { place: documents.place(at), why: case.why, differences, got });
        objects.push(case.object);
    }
    let warnings = evaluator.evaluate_json(&objects).map(|report| report.warnings);
    warnings.iter().flatten().for_each(|warning| output::note(&format!("warning: {warning}")));
    let failed = cases.iter().filter(|case| !case.differences.is_empty()).count();
    let results = Results { passed: cases.len() - failed, failed, cases };
    output::print(&match args.output {
        Format::Json => output::json(&results)?,
        Format::Table => describe(&results),
    })?;
    Ok(Outcome::of(failed == 0))
}

impl Case {
    fn read(json: &RawValue) -> Result<Self, String> {
        let keys: BTreeMap<String, &RawValue> = serde_json::from_str(json.get())
            .map_err(|_| "a case is a map with object and status")?;
        for key in keys.keys().filter(|key| !KEYS.contains(&key.as_str())) {
            let is_near =
                |own: &&&str| strsim::osa_distance(&key.to_lowercase(), &own.to_lowercase()) <= 1;
            if let Some(meant) = KEYS.iter().find(is_near) {
                return Err(format!("a case has no {key}; did you mean {meant}?"));
            }
        }
        if !keys.contains_key("object") {
            return Err("a case needs an object, and the status that it should get".into());
        }
        plan::decode("case", json.get()).map_err(|error| error.message)
    }

    fn judge(&self, evaluator: &Evaluator) -> Result<ResourceReport, String> {
        let evaluator = evaluator.clone().at(self.now.unwrap_or_else(Timestamp::now));
        let input = Vec::from_iter(self.crd.iter().chain([&self.object]).cloned());
        let report = evaluator.report(&input, self.was_current.unwrap_or(true));
        let Report { mut resources, .. } = report.map_err(|error| error.to_string())?;
        resources.pop().ok_or("it gave no verdict".into())
    }

    fn differences(&self, got: &ResourceReport) -> Vec<String> {
        let verdict = &got.verdict;
        let (wanted, status) = (format!("{:?}", self.status), verdict.status.to_string());
        let is_allowed = matches!(
            (self.status, verdict.status),
            (Expected::NotCurrent, Status::InProgress | Status::Failed)
        );
        let list = |mut types: Vec<&str>| {
            types.sort_unstable();
            format!("[{}]", types.join(", "))
        };
        let spelt = |flag: Option<bool>| flag.map(|flag| flag.to_string());
        let reason = self.reason.clone().filter(|reason| !reason.is_empty());
        let serves = got.available.unwrap_or(verdict.status == Status::Current);
        let abnormal =
            self.abnormal.as_ref().map(|all| list(all.iter().map(|one| &**one).collect()));
        let compared = [
            ("status", (!is_allowed).then_some(wanted), status),
            ("reason", reason, verdict.reason.to_string()),
            ("suspended", spelt(self.suspended), verdict.suspended.to_string()),
            ("available", spelt(self.available), serves.to_string()),
            ("abnormal", abnormal, list(verdict.conditions.iter().map(|c| &*c.type_).collect())),
        ];
        let differing = compared.into_iter().filter_map(|(key, wanted, found)| {
            let wanted = wanted.filter(|wanted| *wanted != found)?;
            let found = if found.is_empty() { "empty" } else { &found };
            Some(format!("{key} is {found}, not {wanted}"))
        });
        let unsaid = self.message.iter().filter(|part| !verdict.message.contains(*part));
        differing.chain(unsaid.map(|part| format!("the message lacks {part:?}"))).collect()
    }
}

fn describe(Results { passed, failed, cases }: &Results) -> String {
    let (mut out, style) = (String::new(), output::status_style(Status::Failed));
    let failures = cases.iter().filter(|case| !case.differences.is_empty());
    for Tried { place, why, differences, got } in failures {
        let title = text::line(format!("{place}: {why}").trim_end_matches([':', ' ']), 4096);
        out += &format!("{style}FAIL{style:#} {title}\n");
        let verdict = format!("{}: {}", got.verdict.rule, got.verdict.message);
        let lines = differences.iter().chain([&verdict]);
        out.extend(lines.map(|line| format!("  {}\n", text::line(line, 4096))));
    }
    out + &format!("{passed} passed, {failed} failed\n")
}
