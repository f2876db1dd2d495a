//! `--rules` and `--no-library`: the rules that a command judges by.

use std::{collections::BTreeSet, path::PathBuf};

use anyhow::{Result, anyhow};
use serde::Deserialize;

use super::{
    connection,
    input::{self, Documents},
    output,
};
use crate::{
    api::{self, ClusterStatusRule, ClusterStatusRuleSpec, Rule},
    cluster::{self, Client, Query, Resource},
    health::{Mistake, Rulebook},
    object::Object,
    offline::Evaluator,
    plan::{self, RuleSource},
};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// ClusterStatusRules, a bare list of rules, or a Kustomization or HelmRelease with healthCheckExprs
    #[arg(long, value_name = "FILE")]
    rules: Vec<PathBuf>,
    /// Leave the built-in rule library out
    #[arg(long)]
    no_library: bool,
}

/// The rules of one manifest, or the bare ones of one file.
struct Set {
    document: usize,
    name: String,
    rules: Vec<Rule>,
}

impl Args {
    pub fn evaluator(&self) -> Result<Evaluator> {
        let documents = input::read(&self.rules)?;
        let sets = sets(&documents)?;
        if sets.is_empty() && !documents.json().is_empty() {
            let problem = "it has no rules; give a ClusterStatusRule, a list of rules, or a manifest with spec.healthCheckExprs";
            return Err(documents.failure(0, problem));
        }
        if sets.is_empty() && !self.rules.is_empty() {
            output::note(&format!("warning: {}: there are no rules", input::names(&self.rules)));
        }
        let mut evaluator = Evaluator::new();
        for Set { document, name, rules } in sets {
            evaluator = (evaluator.with_shared_rules(&name, rules))
                .map_err(|error| anyhow!("{}: {error}", documents.document(document)))?;
        }
        Ok(if self.no_library { evaluator.without_library() } else { evaluator })
    }

    /// With the cluster's ClusterStatusRules too. Most tenants may not read those.
    pub async fn in_cluster(&self, client: &Client) -> Result<Rulebook> {
        let mut rulebook = self.evaluator()?.rulebook;
        let own = BTreeSet::from_iter(rulebook.shared().map(|(name, _)| name.to_owned()));
        for (name, rules) in rulebook.shared() {
            for mistake in Mistake::all_in(rules, None) {
                output::note(&format!("warning: {name}: {mistake}"));
            }
        }
        let add = async |object: &Object<'_>| {
            if !own.contains(&*object.name()) {
                rulebook.insert(RuleSource::read(object).compile());
            }
        };
        let resource = Resource::of::<ClusterStatusRule>(false);
        match cluster::list(client, &resource, &Query::default(), add).await {
            Err(error) if !error.is_denial() => Err(connection::unusable(client, &error)),
            Err(_) if cluster::discover(client, api::API_VERSION, api::RULE_KIND).await.is_ok() => {
                output::note(
                    "you may not read the ClusterStatusRules, so they are not used; --rules can give them",
                );
                Ok(rulebook)
            }
            _ => Ok(rulebook),
        }
    }
}

fn sets(documents: &Documents) -> Result<Vec<Set>> {
    let mut sets: Vec<Set> = Vec::new();
    for (at, json) in documents.json().iter().enumerate() {
        let bad = |problem: &dyn ToString| documents.failure(at, &problem.to_string());
        let object = Object::parse(json.get())
            .map_err(|_| bad(&"expected a ClusterStatusRule or a list of rules"))?;
        if object.raw("spec").is_some() || !object.name().is_empty() {
            let rules = held_by(&object).map_err(|error| bad(&error))?;
            let is_named = object.text("kind") == api::RULE_KIND && !object.name().is_empty();
            let name = if is_named { object.name().into() } else { documents.place(at) };
            sets.extend((!rules.is_empty()).then_some(Set { document: at, name, rules }));
            continue;
        }
        let rule = plan::decode("rule", json.get()).map_err(|error| bad(&error))?;
        match sets.last_mut() {
            Some(set) if set.name == documents.file(at) => set.rules.push(rule),
            _ => {
                sets.push(Set { document: at, name: documents.file(at).into(), rules: vec![rule] })
            }
        }
    }
    Ok(sets)
}

/// The rules in a manifest. One such as the GitRepository beside a Kustomization has none.
fn held_by(manifest: &Object<'_>) -> Result<Vec<Rule>, plan::Refusal> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct FluxSpec {
        health_check_exprs: Option<Vec<Rule>>,
    }
    Ok(match &*manifest.text("kind") {
        api::RULE_KIND => plan::read_spec::<ClusterStatusRuleSpec>(manifest)?.rules,
        "Kustomization" | "HelmRelease" if manifest.raw("spec").is_some() => {
            plan::read_spec::<FluxSpec>(manifest)?.health_check_exprs.unwrap_or_default()
        }
        _ => Vec::new(),
    })
}
