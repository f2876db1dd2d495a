//! Writing a status.

use http::Method;
use kube::api::ObjectMeta;
use serde::Serialize;
use serde_json::{Map, Value};

use super::{client::Client, error::Error, resource::Resource};
use crate::object::Object;

const KEPT_BYTES: usize = 4096;

/// The metadata that a write must repeat. The API server keeps what a write leaves out, but takes it
/// from its field manager, and then a server-side apply can never remove it.
#[derive(Clone, Default)]
pub struct ManagedMetadata(Box<str>);

impl ManagedMetadata {
    pub fn of(object: &Object<'_>) -> Self {
        let metadata = object.section("metadata").unwrap_or(&Value::Null);
        let (mut kept, mut room) = (Map::new(), KEPT_BYTES);
        for key in ["labels", "finalizers", "ownerReferences", "annotations"] {
            let field = metadata.get(key).filter(|field| **field != Value::Object(Map::new()));
            if let Some(field) = field
                && let Some(left) = room.checked_sub(field.to_string().len())
            {
                kept.insert(key.into(), field.clone());
                room = left;
            }
        }
        if kept.is_empty() { Self::default() } else { Self(Value::Object(kept).to_string().into()) }
    }
}

/// Replaces a status in one request, provided that the object is still at `version`.
pub async fn put_status(
    client: &Client,
    resource: &Resource,
    (namespace, name): (&str, &str),
    (version, managed): (u64, &ManagedMetadata),
    status: &impl Serialize,
) -> Result<u64, Error> {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Update<'a, S> {
        api_version: &'a str,
        kind: &'a str,
        metadata: ObjectMeta,
        status: S,
    }
    let metadata = ObjectMeta {
        name: Some(name.into()),
        namespace: (!namespace.is_empty()).then(|| namespace.into()),
        resource_version: Some(version.to_string()),
        ..serde_json::from_str(&managed.0).unwrap_or_default()
    };
    let update =
        Update { api_version: &resource.api_version, kind: &resource.kind, metadata, status };
    client.write(Method::PUT, &(resource.object_path(namespace, name) + "/status"), &update).await
}
