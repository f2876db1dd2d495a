//! The objects of the benchmark.

use serde_json::{Value, json};

pub use crate::widget::*;

pub const WIDGETS: &str = "/apis/example.com/v1/widgets";
pub const AGGREGATES: &str = "/apis/status-aggregator.io/v1alpha1/statusaggregates";

pub fn path(object: &Value) -> String {
    let text = |value: &Value| value.as_str().unwrap().to_lowercase();
    let (metadata, version, kind) =
        (&object["metadata"], text(&object["apiVersion"]), text(&object["kind"]));
    format!(
        "/apis/{version}/namespaces/{}/{kind}s/{}",
        text(&metadata["namespace"]),
        text(&metadata["name"])
    )
}

pub fn crd(description: &str) -> Value {
    let schema = json!({"type": "object", "description": description, "x-kubernetes-preserve-unknown-fields": true});
    json!({
        "apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition", "metadata": {"name": "widgets.example.com"},
        "spec": {
            "group": "example.com", "scope": "Namespaced", "names": {"kind": "Widget", "plural": "widgets"},
            "versions": [{"name": "v1", "served": true, "storage": true, "subresources": {"status": {}}, "schema": {"openAPIV3Schema": schema}}],
        },
    })
}

pub fn spec(labels: Value) -> Value {
    json!({
        "resources": [{"apiVersion": "example.com/v1", "kind": "Widget", "selector": {"matchLabels": labels}}],
        "rules": [{"apiVersion": "example.com/v1", "kind": "Widget", "current": CURRENT, "failed": FAILED}],
    })
}

pub fn aggregate(n: usize) -> Value {
    let api_version = "status-aggregator.io/v1alpha1";
    let mut metadata =
        metadata(format!("app-{n}"), n, n, json!({"f:spec": {"f:resources": {}, "f:rules": {}}}));
    metadata["managedFields"][0]["apiVersion"] = api_version.into();
    metadata["labels"] = json!({"number": n.to_string()});
    json!({"apiVersion": api_version, "kind": "StatusAggregate", "metadata": metadata, "spec": spec(json!({"app": format!("app-{n}")}))})
}
