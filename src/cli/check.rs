//! `check`: the operator's verdicts with no cluster.

use std::path::PathBuf;

use anyhow::{Result, bail};

use super::{
    input,
    outcome::Outcome,
    output::{self, Format},
    rules,
};
use crate::{
    api::{Phase, Status},
    expression::Term,
    offline::{AggregateReport, InputError, Report, ResourceReport},
    text,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  kubectl get deploy,certificates -o yaml | status-aggregator check -f -
  status-aggregator check -f objects/ --not-current -o json
  status-aggregator check -f db.yaml --rules my-rules.yaml --explain

Exits with 0 when all is Current, 1 when it is not, and 2 on bad input.")]
pub struct Args {
    /// YAML, JSON or JSON Lines: a file, a folder, or - for standard input
    #[arg(short, long = "filename", value_name = "FILE|DIR|-", required = true, num_args = 1..)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    rules: rules::Args,
    /// Judge everything by plain kstatus, as Flux and Helm do
    #[arg(long)]
    kstatus: bool,
    /// Show the value of each term of the rule that decides
    #[arg(long)]
    explain: bool,
    /// Show only what is not Current
    #[arg(long)]
    not_current: bool,
    /// How to print
    #[arg(short, long, value_enum, default_value = "table")]
    output: Format,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let mut evaluator = args.rules.evaluator()?;
    evaluator.explains = args.explain;
    if args.kstatus {
        evaluator = evaluator.kstatus_only();
    }
    let mut objects = input::manifests(&args.files)?;
    let mut report = loop {
        match evaluator.evaluate_json(objects.json()) {
            Ok(report) => break report,
            Err(InputError::Object { index, problem }) if objects.is_from_folder(index) => {
                objects.set_aside(index, &problem)
            }
            Err(InputError::Object { index, problem }) => {
                return Err(objects.failure(index, &problem));
            }
            Err(other) => bail!(other.to_string()),
        }
    };
    objects.passed_over_note().iter().for_each(|note| output::note(note));
    objects.unreadable().iter().for_each(|problem| output::note(&format!("error: {problem}")));
    if objects.json().is_empty() {
        // An empty pipe is usually a failed command before it, and must not pass a gate.
        let files = input::names(&args.files);
        bail!("{files}: there are no objects to check");
    }
    report.warnings.iter().for_each(|warning| output::note(&format!("warning: {warning}")));
    let is_ready =
        |aggregate: &AggregateReport| aggregate.full_status.phase == Some(Phase::Current);
    let is_current = |resource: &ResourceReport| resource.verdict.status == Status::Current;
    let is_good = report.aggregates.iter().all(is_ready) && report.resources.iter().all(is_current);
    if args.output == Format::Table {
        // A dump has thousands, and they have no health.
        let mut is_from_folder = (0..).map(|at| objects.is_from_folder(at));
        report.resources.retain(|resource| {
            let is_event = resource.kind == "Event"
                && matches!(&*resource.api_version, "v1" | "events.k8s.io/v1");
            !(is_from_folder.next() == Some(true) && is_event)
        });
    }
    if args.not_current {
        report.aggregates.retain(|aggregate| !is_ready(aggregate));
        report.resources.retain(|resource| !is_current(resource));
    }
    output::print(&match args.output {
        Format::Json => output::json(&report)?,
        Format::Table if args.not_current && is_good && objects.unreadable().is_empty() => {
            "Everything is Current.\n".into()
        }
        Format::Table if args.explain => explanation(&report) + &aggregate_table(&report),
        Format::Table => resource_table(&report) + &aggregate_table(&report),
    })?;
    Ok(if objects.unreadable().is_empty() { Outcome::of(is_good) } else { Outcome::Incomplete })
}

/// Each verdict, and under it the value of each term that led to it.
fn explanation(report: &Report) -> String {
    let mut lines = Vec::new();
    let safe = |words: &str| text::line(words, 4096);
    for ResourceReport { kind, namespace, name, verdict, terms, .. } in &report.resources {
        let (style, status) = (output::status_style(verdict.status), verdict.status);
        let object = safe(&text::object(kind, namespace, name));
        lines.push(format!("{object} is {style}{status}{style:#}: {}", verdict.message));
        lines.push(format!("  decided by {}", verdict.rule));
        for Term { field, depth, term, value, found } in terms {
            let indent = "  ".repeat(depth + 1);
            let lead = if *depth == 0 { format!("{field}: ") } else { String::new() };
            lines.push(format!("{indent}{lead}{} => {}", safe(term), safe(value)));
            lines.extend((!found.is_empty()).then(|| format!("{indent}    {}", safe(found))));
        }
        lines.push(String::new());
    }
    lines.join("\n")
}

fn resource_table(report: &Report) -> String {
    let resources = report.resources.iter().map(|resource| {
        let verdict = &resource.verdict;
        let mut notes = vec![verdict.message.to_string()];
        notes.extend(verdict.suspended.then(|| "[suspended]".into()));
        notes.extend(verdict.conditions.iter().map(|c| format!("[{}: {}]", c.type_, c.message)));
        let name = text::object(&resource.kind, &resource.namespace, &resource.name);
        let cells = [verdict.status.to_string(), name, verdict.rule.to_string(), notes.join(" ")];
        (output::status_style(verdict.status), cells)
    });
    output::table(["STATUS", "RESOURCE", "DECIDED BY", "MESSAGE"], resources)
}

fn aggregate_table(report: &Report) -> String {
    if report.aggregates.is_empty() {
        return String::new();
    }
    let aggregates = report.aggregates.iter().filter_map(|aggregate| {
        let status = &aggregate.full_status;
        let (phase, ready) = (Status::from(status.phase?), status.ready()?.clone());
        let name = text::object(aggregate.kind, &aggregate.namespace, &aggregate.name);
        let cells = [phase.to_string(), name, status.summary.clone()?, ready.reason, ready.message];
        Some((output::status_style(phase), cells))
    });
    "\n".to_owned()
        + &output::table(["PHASE", "AGGREGATE", "SUMMARY", "REASON", "MESSAGE"], aggregates)
}
