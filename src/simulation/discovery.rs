//! What the model cluster says of its kinds.

use serde_json::{Value, json};

use super::store::{Kind, Store};

const VERBS: [&str; 2] = ["list", "watch"];

/// Changes whenever the kinds do.
pub fn etag(store: &Store) -> String {
    format!("\"{}\"", store.serves(Kind::Gizmo))
}

/// Nothing if the path is not one of discovery.
pub fn answer(store: &Store, path: &str, is_aggregated: bool) -> Option<Value> {
    let served = Kind::ALL.into_iter().filter(|&kind| store.serves(kind));
    let describe = |kind: Kind| {
        json!({
            "kind": format!("{kind:?}"), "name": kind.plural(), "singularName": "", "namespaced": kind.is_namespaced(), "verbs": VERBS,
        })
    };
    match path {
        "/api" => Some(json!({"items": []})),
        "/apis" if is_aggregated => Some(json!({"items": Vec::from_iter(served.map(as_group))})),
        "/apis" => Some(
            json!({"groups": [{"name": "example.com", "versions": [{"groupVersion": "example.com/v1", "version": "v1"}]}]}),
        ),
        _ => {
            let own = served.filter(|kind| path.strip_prefix("/apis/") == Some(kind.api_version()));
            let resources = Vec::from_iter(own.map(describe));
            (!resources.is_empty()).then(|| json!({"groupVersion": "", "resources": resources}))
        }
    }
}

fn as_group(kind: Kind) -> Value {
    let (group, version) = kind.api_version().split_once('/').unwrap();
    let resource = json!({
        "resource": kind.plural(), "responseKind": {"kind": format!("{kind:?}")}, "verbs": VERBS,
        "scope": if kind.is_namespaced() { "Namespaced" } else { "Cluster" },
        "categories": Vec::from_iter(kind.is_part().then_some("parts")),
    });
    json!({"metadata": {"name": group}, "versions": [{"version": version, "resources": [resource]}]})
}
