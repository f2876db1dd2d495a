//! What the API server accepts and refuses.

use std::{fs, path::Path};

use serde_json::{Value, json};
use status_aggregator::Evaluator;

use crate::{
    control_plane::{repository, stdout_of},
    harness::*,
};

fn files(folder: &Path) -> Vec<String> {
    let read = |entry: std::io::Result<fs::DirEntry>| match entry.unwrap().path() {
        path if path.is_dir() => files(&path),
        path => vec![fs::read_to_string(path).unwrap()],
    };
    fs::read_dir(folder).unwrap().flat_map(read).collect()
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn the_manifests_of_the_docs_and_the_library_are_valid() {
    let cluster = Cluster::start(&[]).await;
    let mut pages = files(&repository("docs"));
    pages.extend(
        ["README.md", "CONTRIBUTING.md"].map(|page| fs::read_to_string(repository(page)).unwrap()),
    );
    let blocks = pages
        .iter()
        .flat_map(|page| page.split("```yaml\n").skip(1))
        .map(|rest| rest.split("```").next().unwrap());
    let library = files(&repository("rules"));
    let is_ours = |text: &&str| {
        text.lines().any(|line| line == format!("apiVersion: {OURS}")) && !text.contains("{{")
    };
    let texts: Vec<_> = blocks.chain(library.iter().map(String::as_str)).filter(is_ours).collect();
    assert!(texts.len() > 60);
    for text in texts {
        let documents: Vec<Value> = serde_saphyr::from_multiple(text).unwrap();
        for manifest in documents.into_iter().filter(|document| document["apiVersion"] == OURS) {
            let report = Evaluator::new().evaluate(&[&manifest]).unwrap();
            let verdict = &report.resources[0].verdict;
            assert!(
                !["InvalidSpec", "NotPermitted", "Invalid", "Conflicted"]
                    .contains(&&*verdict.reason),
                "{verdict:?}\n{text}"
            );
            let placed = if manifest["kind"] == "StatusAggregate" {
                manifest.within("default")
            } else {
                manifest
            };
            cluster.try_apply(&placed).await.unwrap_or_else(|error| panic!("{error}\n{text}"));
        }
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn mistakes_are_refused_with_the_fix() {
    let cluster = Cluster::start(&[]).await;
    let entry =
        |more| aggregate("a", &[json!({"apiVersion": EXAMPLE, "kind": "Widget"}).with(more)]);
    let rule = |rule| shop().with_spec(json!({"rules": [widget_rule(rule)]}));
    for (manifest, fix) in [
        (entry(json!({})), "exactly one of name, selector and all"),
        (entry(json!({"name": "a", "all": true})), "exactly one of name, selector and all"),
        (entry(json!({"all": false})), "exactly one of name, selector and all"),
        (entry(json!({"selector": {"matchLabels": {}}})), "use all: true"),
        (entry(json!({"all": true, "minReady": "101%"})), "minReady"),
        (entry(json!({"all": true, "minReady": -1})), "minReady"),
        (entry(json!({"all": true, "revisionLabel": "v"})), "need spec.revision"),
        (
            entry(json!({"all": true, "namespace": "a", "namespaceSelector": {}})),
            "at most one of namespace",
        ),
        (entry(json!({"all": true, "kinds": ["*"]})), "exactly one of kind and kinds"),
        (entry(json!({"all": true, "kind": null})), "exactly one of kind and kinds"),
        (entry(json!({"all": true, "kind": null, "kinds": ["*"]})), "without apiVersion or name"),
        (entry(json!({"all": true, "exclude": [{}]})), "at least 1 properties"),
        (aggregate("a", &[]), "at least 1"),
        (aggregate("a", &vec![selecting("Widget"); 513]), "at most 512"),
        (rule(json!({"current": "true", "use": "Exists"})), "at most one of CEL"),
        (
            rule(json!({"abnormalConditions": [{"type": "Ready", "when": "true"}]})),
            "choose another type",
        ),
    ] {
        assert_contains(&cluster.try_apply(&manifest).await.unwrap_err().to_string(), fix);
    }

    cluster
        .apply(&aggregate("shop", &[json!({"kind": "Deployment", "name": "web", "namespace": ""})]))
        .await;
    let kubectl = |args: &[&str]| stdout_of(cluster.tool("kubectl").args(args).output().unwrap());
    let table = kubectl(&["get", "sagg"]);
    assert_eq!(
        Vec::from_iter(table.split_whitespace().take(7)),
        ["NAME", "READY", "AVAILABLE", "PHASE", "SUMMARY", "MESSAGE", "SINCE"]
    );
    // The API server publishes a schema a moment after it serves the kind.
    let explain = || {
        cluster.tool("kubectl").args(["explain", "csagg.spec.resources.minCount"]).output().unwrap()
    };
    until("the schema is published", || explain().status.success()).await;
    assert_contains(&stdout_of(explain()), "How many resources must exist");
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn server_side_apply_can_empty_a_spec() {
    let cluster = Cluster::start(&[]).await;
    for mut manifest in [shop(), cluster_aggregate("wide", &[selecting("Widget")])] {
        cluster.apply(&manifest).await;
        manifest["spec"] = json!({});
        assert_eq!(cluster.apply(&manifest).await["spec"], json!({}));
    }
}
