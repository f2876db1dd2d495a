//! Stores objects straight into etcd, as the API server would but a hundred times quicker.

use base64::{Engine, engine::general_purpose::STANDARD};
use serde_json::{Value, json};

use crate::control_plane::{ControlPlane, request};

/// Under etcd's limits for one transaction.
const BATCH_ITEMS: usize = 128;
const BATCH_BYTES: usize = 400_000;

/// Each must be a namespaced custom resource whose plural is its kind and an s.
pub async fn store(plane: &ControlPlane, objects: impl Iterator<Item = Value>) {
    let url = std::fs::read_to_string(plane.file("etcd")).unwrap();
    let etcd = kube::Client::try_from(kube::Config::new(url.trim().parse().unwrap())).unwrap();
    let (mut objects, mut batch, mut bytes) = (objects.peekable(), Vec::new(), 0);
    while let Some(object) = objects.next() {
        let text = |value: &Value| value.as_str().unwrap().to_lowercase();
        let (api_version, metadata) = (text(&object["apiVersion"]), &object["metadata"]);
        let key = format!(
            "/registry/{}/{}s/{}/{}",
            api_version.split_once('/').unwrap().0,
            text(&object["kind"]),
            text(&metadata["namespace"]),
            text(&metadata["name"])
        );
        let value = object.to_string();
        bytes += value.len();
        batch.push(
            json!({"requestPut": {"key": STANDARD.encode(key), "value": STANDARD.encode(value)}}),
        );
        if batch.len() == BATCH_ITEMS || bytes > BATCH_BYTES || objects.peek().is_none() {
            request(&etcd, "POST", "/v3/kv/txn", &json!({"success": batch})).await.unwrap();
            (batch, bytes) = (Vec::new(), 0);
        }
    }
}
