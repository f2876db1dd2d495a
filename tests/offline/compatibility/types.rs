//! The library's types read and write all that a release has stored.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use status_aggregator::api::v1alpha1::*;

use super::released::{FIRST, RELEASES, assert_kept, text};

#[test]
fn stored_objects_and_manifests_pass_through_the_types_whole() {
    fn through<T: Serialize + DeserializeOwned>(object: &Value) -> Value {
        let typed = serde_json::from_value::<T>(object.clone());
        json!(typed.unwrap_or_else(|error| panic!("{error}: {object}")))
    }
    for object in RELEASES
        .into_iter()
        .flat_map(|release| release.lines("stored.jsonl"))
        .chain(FIRST.lines("manifests.jsonl"))
    {
        let today = match text(&object["kind"]) {
            "StatusAggregate" => through::<StatusAggregate>(&object),
            "ClusterStatusAggregate" => through::<ClusterStatusAggregate>(&object),
            "ClusterStatusRule" => through::<ClusterStatusRule>(&object),
            _ if object["apiVersion"] != "status-aggregator.io/v1alpha1" => continue,
            other => panic!("no type for {other}"),
        };
        assert_kept(text(&object["metadata"]["name"]), &object, &today);
    }
}
