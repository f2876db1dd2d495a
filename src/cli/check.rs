//! `check`: the operator's verdicts with no cluster.

use std::path::PathBuf;

use super::{
    Failure, Outcome,
    input::{self, Documents},
    output::{self, Format},
};
use crate::{
    api::{
        self, Status,
        v1alpha1::{ClusterStatusRuleSpec, Rule},
    },
    object::Object,
    offline::{Evaluator, InputError, Report},
    plan, text,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  kubectl get deploy,certificates -o yaml | status-aggregator check -f -
  status-aggregator check -f objects/ --rules my-rules.yaml -o json

Exits with 0 when all is Current, 1 when it is not, and 2 on bad input.")]
pub struct Args {
    /// YAML, JSON or JSON Lines: a file, a folder, or - for standard input
    #[arg(short, long = "filename", value_name = "FILE|DIR|-", required = true, num_args = 1..)]
    files: Vec<PathBuf>,
    /// ClusterStatusRules, or a bare list of rules
    #[arg(long, value_name = "FILE")]
    rules: Vec<PathBuf>,
    /// Judge everything by plain kstatus, as Flux and Helm do
    #[arg(long)]
    kstatus: bool,
    /// Leave the built-in rule library out
    #[arg(long)]
    no_library: bool,
    /// How to print
    #[arg(short, long, value_enum, default_value = "table")]
    output: Format,
}

pub fn run(args: &Args) -> Result<Outcome, Failure> {
    let mut evaluator = with_rules(Evaluator::new(), &input::read(&args.rules)?)?;
    if args.kstatus {
        evaluator = evaluator.kstatus_only();
    }
    if args.no_library {
        evaluator = evaluator.without_library();
    }
    let objects = input::read(&args.files)?;
    if objects.json.is_empty() {
        // An empty pipe is usually a failed command before it, and must not pass a gate.
        let names: Vec<_> = args.files.iter().map(|path| input::name(path)).collect();
        return Err(Failure(format!("{}: there are no objects to check", names.join(", "))));
    }
    let report = evaluator.evaluate_json(&objects.json).map_err(|error| match error {
        InputError::Object { index, problem } => objects.failure(index, &problem),
        other => Failure(other.to_string()),
    })?;
    match args.output {
        Format::Json => output::print(&output::json(&report)?)?,
        Format::Table => output::print(&table(&report))?,
    }
    let rolled_up =
        report.aggregates.iter().all(|a| a.full_status.phase == Some(api::Phase::Current));
    Ok(Outcome::of(
        rolled_up && report.resources.iter().all(|r| r.verdict.status == Status::Current),
    ))
}

/// Adds each ClusterStatusRule, and each file's bare rules as one more.
fn with_rules(mut evaluator: Evaluator, documents: &Documents) -> Result<Evaluator, Failure> {
    let mut sets: Vec<(usize, String, Vec<Rule>)> = Vec::new();
    for (at, json) in documents.json.iter().enumerate() {
        let bad = |problem: &dyn ToString| documents.failure(at, &problem.to_string());
        let mut object = Object::parse(json.get())
            .map_err(|_| bad(&"expected a ClusterStatusRule or a list of rules"))?;
        if object.text("kind") == api::RULE_KIND && object.raw("spec").is_some() {
            let spec: ClusterStatusRuleSpec = plan::read_spec(&object).map_err(|e| bad(&e))?;
            let name = Some(object.name()).filter(|name| !name.is_empty());
            sets.push((at, name.map_or_else(|| documents.place(at), Into::into), spec.rules));
            continue;
        }
        object.set_field("spec", json);
        let rule =
            plan::read_spec(&object).map_err(|e| bad(&e.message.replacen("spec", "rule", 1)))?;
        match sets.last_mut() {
            Some((_, name, rules)) if name == documents.file(at) => rules.push(rule),
            _ => sets.push((at, documents.file(at).into(), vec![rule])),
        }
    }
    for (at, name, rules) in sets {
        evaluator = evaluator
            .with_shared_rules(&name, rules)
            .map_err(|e| Failure(format!("{}: {e}", documents.document(at))))?;
    }
    Ok(evaluator)
}

fn table(report: &Report) -> String {
    let resources = report.resources.iter().map(|resource| {
        let verdict = &resource.verdict;
        let mut notes = vec![verdict.message.to_string()];
        notes.extend(verdict.suspended.then(|| "[suspended]".into()));
        notes.extend(verdict.conditions.iter().map(|c| format!("[{}: {}]", c.type_, c.message)));
        let name = text::object(&resource.kind, &resource.namespace, &resource.name);
        let cells = [verdict.status.to_string(), name, verdict.rule.to_string(), notes.join(" ")];
        (output::status_style(verdict.status), cells)
    });
    let mut out = output::table(["STATUS", "RESOURCE", "DECIDED BY", "MESSAGE"], resources);
    let aggregates = report.aggregates.iter().filter_map(|aggregate| {
        let (phase, ready) =
            (Status::from(aggregate.full_status.phase?), aggregate.full_status.ready()?);
        let name = text::object(aggregate.kind, &aggregate.namespace, &aggregate.name);
        let cells = [
            phase.to_string(),
            name,
            aggregate.full_status.summary.clone()?,
            ready.reason.clone(),
            ready.message.clone(),
        ];
        Some((output::status_style(phase), cells))
    });
    if !report.aggregates.is_empty() {
        out = out
            + "\n"
            + &output::table(["PHASE", "AGGREGATE", "SUMMARY", "REASON", "MESSAGE"], aggregates);
    }
    out
}
