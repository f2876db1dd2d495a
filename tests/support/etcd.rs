//! Stores objects straight into etcd, as the API server would but much quicker.

use base64::{Engine, engine::general_purpose::STANDARD};
use serde_json::{Value, json};

use crate::control_plane::{ControlPlane, request};

/// Each must be of a namespaced kind whose plural is its name and an s. The objects of a
/// batch share a resourceVersion, which a watch cannot resume within: while one runs, give 1.
pub async fn store(plane: &ControlPlane, batch_size: usize, objects: impl Iterator<Item = Value>) {
    let url = std::fs::read_to_string(plane.file("etcd")).unwrap();
    let etcd = kube::Client::try_from(kube::Config::new(url.trim().parse().unwrap())).unwrap();
    let (mut objects, mut batch) = (objects.peekable(), Vec::new());
    while let Some(object) = objects.next() {
        let text = |value: &Value| value.as_str().unwrap().to_lowercase();
        let (api_version, metadata) = (text(&object["apiVersion"]), &object["metadata"]);
        let custom_group = api_version.split('/').next().filter(|group| group.contains('.'));
        let key = format!(
            "/registry/{}{}s/{}/{}",
            custom_group.map(|group| format!("{group}/")).unwrap_or_default(),
            text(&object["kind"]),
            text(&metadata["namespace"]),
            text(&metadata["name"])
        );
        let value = object.to_string();
        batch.push(
            json!({"requestPut": {"key": STANDARD.encode(key), "value": STANDARD.encode(value)}}),
        );
        if batch.len() == batch_size || objects.peek().is_none() {
            request(&etcd, "POST", "/v3/kv/txn", &json!({"success": batch})).await.unwrap();
            batch.clear();
        }
    }
}
