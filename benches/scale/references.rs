//! The two references in Rust. Each runs as a process of its own, on one thread as the operator does.

use std::{collections::HashMap, pin::pin};

use futures::{AsyncBufReadExt, Stream, StreamExt, stream};
use kube::{
    Api, Client, ResourceExt,
    api::{ApiResource, DynamicObject, GroupVersionKind},
    runtime::{reflector, watcher},
};
use serde::{Deserialize, de::IgnoredAny};
use serde_json::{Value, json};

use crate::{control_plane::request, data};

/// As many as the operator has.
const WRITERS: usize = 8;

/// The JSON lines of a watch.
pub async fn events(
    client: &Client,
    collection: &str,
    from: &str,
) -> impl Stream<Item = Value> + use<> {
    let watch = http::Request::get(format!("{collection}?watch=true&resourceVersion={from}"))
        .body(Vec::new());
    let lines = client.request_stream(watch.unwrap()).await.unwrap().lines();
    lines.map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap()["object"].take())
}

/// A fixed status of the shape that the operator writes: when all is well or one child fails, after
/// this many changes of phase.
pub fn status(ready: bool, changes: usize) -> Value {
    const TIME: &str = "2026-01-01T00:00:00Z";
    const HISTORY: usize = 10;
    let well = ("Current", "ResourcesReady", "20 of 20 resources are ready");
    let ill = (
        "Failed",
        "ResourcesFailed",
        "Widget team-00/widget-000000: the external resource was observed",
    );
    let phases = if ready { [well, ill] } else { [ill, well] };
    let history = phases.iter().cycle().take(changes.min(HISTORY)).map(|(phase, reason, message)| {
        json!({"time": TIME, "phase": phase, "reason": reason, "message": message})
    });
    let condition = |type_, status, reason, message| {
        json!({
            "type": type_, "status": status, "reason": reason, "message": message,
            "observedGeneration": 1, "lastTransitionTime": TIME,
        })
    };
    let ((phase, reason, message), failed) = (phases[0], u8::from(!ready));
    let mut status = json!({
        "observedGeneration": 1, "phase": phase, "summary": format!("{}/20", 20 - failed), "lastReadyGeneration": 1,
        "counts": {"total": 20, "current": 20 - failed, "inProgress": 0, "failed": failed, "terminating": 0, "notFound": 0, "unknown": 0, "suspended": 0},
        "conditions": [
            condition("Ready", "True", reason, message),
            condition("Available", "True", "ResourcesAvailable", "enough resources are serving"),
        ],
        "history": Vec::from_iter(history),
    });
    if !ready {
        status["conditions"] = json!([
            condition("Ready", "False", reason, message),
            condition("Stalled", "True", reason, message),
            condition("Available", "False", "ResourcesUnavailable", message),
        ]);
        status["notReady"] = json!([{
            "apiVersion": "example.com/v1", "kind": "Widget", "namespace": "team-00", "name": "widget-000000", "status": "Failed",
            "reason": "Observed", "message": "the external resource was observed", "rule": "inline: Widget.example.com/v1", "since": TIME,
        }]);
    }
    status
}

/// Writes a status, and gives the aggregate back.
async fn write(client: &Client, aggregate: &Value, ready: bool) -> Value {
    let metadata = &aggregate["metadata"];
    let changes = 1 + aggregate["status"]["history"].as_array().map_or(0, Vec::len);
    let update = json!({
        "apiVersion": "status-aggregator.io/v1alpha1", "kind": "StatusAggregate",
        "metadata": {"name": metadata["name"], "namespace": metadata["namespace"], "resourceVersion": metadata["resourceVersion"]},
        "status": status(ready, changes),
    });
    request(client, "PUT", &(data::path(&update) + "/status"), &update).await.unwrap()
}

async fn write_all(client: &Client, is_ready: impl Fn(&str) -> bool) -> HashMap<String, Value> {
    let name = |aggregate: &Value| aggregate["metadata"]["name"].as_str().unwrap().to_owned();
    let all = request(client, "GET", data::AGGREGATES, &Value::Null).await.unwrap();
    let writes = stream::iter(all["items"].as_array().unwrap())
        .map(|one| write(client, one, is_ready(&name(one))));
    writes.buffer_unordered(WRITERS).map(|written| (name(&written), written)).collect().await
}

/// The floor: the LIST unread, one write per aggregate, then one write per event and no logic.
pub async fn floor(client: Client) {
    #[derive(Deserialize)]
    struct Page {
        metadata: kube::core::ListMeta,
        #[serde(rename = "items")]
        _items: IgnoredAny,
    }
    let mut token = String::new();
    let version = loop {
        let page = http::Request::get(format!("{}?limit=2500&continue={token}", data::WIDGETS))
            .body(Vec::new());
        let Page { metadata, .. } = client.request(page.unwrap()).await.unwrap();
        token = metadata.continue_.unwrap_or_default();
        if token.is_empty() {
            break metadata.resource_version.unwrap();
        }
    };
    let mut events = pin!(events(&client, data::WIDGETS, &version).await);
    let mut aggregates = write_all(&client, |_| true).await;
    while let Some(child) = events.next().await {
        let aggregate =
            aggregates.get_mut(child["metadata"]["labels"]["app"].as_str().unwrap()).unwrap();
        *aggregate = write(&client, aggregate, child["status"]["phase"] == "Running").await;
    }
}

/// The ordinary design, as far as its first statuses: a reflector of whole objects, and the
/// `cel` crate over each one's `status`.
pub async fn ordinary(client: Client) {
    let resource = ApiResource::from_gvk(&GroupVersionKind::gvk("example.com", "v1", "Widget"));
    let api = Api::<DynamicObject>::all_with(client.clone(), &resource);
    let writer = reflector::store::Writer::new(resource);
    let store = writer.as_reader();
    let mut events = pin!(reflector(writer, watcher(api, watcher::Config::default())));
    while !matches!(events.next().await, Some(Ok(watcher::Event::InitDone))) {}

    let [failed, current] =
        [data::FAILED, data::CURRENT].map(|source| cel::Program::compile(source).unwrap());
    let (root, mut ready) = (cel::Context::default(), HashMap::new());
    for child in store.state() {
        let mut context = root.new_inner_scope();
        context.add_variable("status", &child.data["status"]).unwrap();
        let holds = |program: &cel::Program| program.execute(&context) == Ok(true.into());
        *ready.entry(child.labels()["app"].clone()).or_insert(true) &=
            !holds(&failed) && holds(&current);
    }
    write_all(&client, |name| ready[name]).await;
    while events.next().await.is_some() {}
}
