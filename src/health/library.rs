//! The built-in rules: the files of rules/, embedded.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use serde_json::Value;

use super::ruleset::RuleSet;
use crate::api::ClusterStatusRuleSpec;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/rules");

/// One project's rules.
pub struct Project {
    pub name: &'static str,
    /// The file as written, a ClusterStatusRule.
    pub yaml: &'static str,
    pub rules: RuleSet,
}

/// Every project, by name. A test checks that each file loads and each rule compiles.
pub fn projects() -> &'static [Project] {
    static PROJECTS: LazyLock<Vec<Project>> = LazyLock::new(|| {
        let mut projects: Vec<_> = FILES.files().filter_map(load).collect();
        projects.sort_by_key(|project| project.name);
        projects
    });
    &PROJECTS
}

fn load(file: &'static include_dir::File<'_>) -> Option<Project> {
    let name = file.path().to_str()?.strip_suffix(".yaml")?;
    let yaml = file.contents_utf8()?;
    // By way of JSON, as the program has that decoder anyway, and one from YAML is large.
    let manifest: Value = serde_saphyr::from_str(yaml).ok()?;
    let spec: ClusterStatusRuleSpec = serde_json::from_str(&manifest["spec"].to_string()).ok()?;
    let rules = RuleSet::lazy(&format!("library/{name}"), spec.rules);
    Some(Project { name, yaml, rules })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::api::ClusterStatusRule;

    #[test]
    fn every_file_loads_and_no_two_rules_conflict() {
        let mut all = Vec::new();
        for file in FILES.files() {
            let manifest: ClusterStatusRule = serde_saphyr::from_slice(file.contents())
                .unwrap_or_else(|e| panic!("{:?}: {e}", file.path()));
            let project = load(file).unwrap_or_else(|| panic!("{:?}", file.path()));
            assert_eq!(manifest.metadata.name.as_deref(), Some(project.name));
            let loaded = project.rules.entries().iter().map(|entry| &entry.source);
            assert!(loaded.eq(&manifest.spec.rules), "{:?}", file.path());
            let alone = RuleSet::compile("", manifest.spec.rules.clone());
            assert_eq!(alone.error(), None, "{:?}", file.path());
            all.extend(manifest.spec.rules);
        }
        assert_eq!(RuleSet::compile("", all).error(), None);
    }
}
