//! `rules` and `crds`: printing what is built in.

use anstyle::Style;
use anyhow::{Result, anyhow};
use serde::Serialize;

use super::{
    outcome::Outcome,
    output::{self, Format},
};
use crate::{api, health::library};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  status-aggregator rules
  status-aggregator rules crossplane > crossplane.yaml   # edit, then kubectl apply -f")]
pub struct RulesArgs {
    /// Projects to print, each as a ClusterStatusRule
    #[arg(conflicts_with = "output")]
    projects: Vec<String>,
    /// How to list
    #[arg(short, long, value_enum, default_value = "table")]
    output: Format,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct RuleRow {
    project: &'static str,
    api_version: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<&'static str>,
}

pub fn rules(args: &RulesArgs) -> Result<Outcome> {
    let listed = library::projects().iter().flat_map(|project| {
        project.rules.entries().iter().map(|entry| RuleRow {
            project: project.name,
            api_version: &entry.source.api_version,
            kind: entry.source.kind.as_deref(),
        })
    });
    if !args.projects.is_empty() {
        let file = |name: &String| {
            let project = library::projects().iter().find(|project| project.name == name);
            let fix = "`status-aggregator rules` lists them";
            let unknown = || anyhow!("no built-in rules are named {name}; {fix}");
            project.map(|project| project.yaml).ok_or_else(unknown)
        };
        let files = args.projects.iter().map(file).collect::<Result<Vec<_>, _>>()?;
        output::print(&files.join("---\n"))?;
    } else if args.output == Format::Json {
        output::print(&output::json(&listed.collect::<Vec<_>>())?)?;
    } else {
        let cells = |rule: RuleRow| [rule.project, rule.api_version, rule.kind.unwrap_or("*")];
        let row = |rule| (Style::new(), cells(rule).map(String::from));
        output::print(&output::table(["PROJECT", "APIVERSION", "KIND"], listed.map(row)))?;
    }
    Ok(Outcome::Good)
}

pub fn crds() -> Result<Outcome> {
    let to_yaml = |crd| serde_saphyr::to_string(&serde_json::json!(crd));
    let documents: Result<Vec<_>, _> = api::crds().iter().map(to_yaml).collect();
    output::print(&documents?.join("---\n"))?;
    Ok(Outcome::Good)
}
