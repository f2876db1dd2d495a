//! Random children and aggregates.

use fastrand::Rng;
use serde_json::{Value, json};

use super::store::{Key, Kind};

const NAMESPACES: [&str; 2] = ["a", "b"];

pub fn child(rng: &mut Rng) -> (Key, Value) {
    let kind =
        rng.choice([Kind::Widget, Kind::Widget, Kind::Gadget, Kind::Gizmo, Kind::Bundle]).unwrap();
    let (namespace, name) = (rng.choice(NAMESPACES).unwrap().into(), rng.u8(..3).to_string());
    let key = Key { kind, namespace, name };
    let mut object = header(&key);
    object["metadata"]["labels"] = json!({
        "app": if rng.u8(..6) == 0 { "other" } else { "shop" },
        "version": if rng.u8(..12) == 0 { "2" } else { "1" },
    });
    let phase = ["Pending", "Failed"].get(rng.usize(..14)).unwrap_or(&"Running");
    object["status"] = json!({"phase": phase, "nonce": rng.u16(..)});
    if rng.u8(..20) == 0 {
        object["metadata"]["annotations"] = json!({"status-aggregator.io/ignore": "true"});
    }
    if kind == Kind::Bundle {
        object["status"]["items"] = (0..rng.u8(1..4)).map(|_| item(rng, &key.namespace)).collect();
        object["status"]["pending"] = (rng.u8(..10) == 0).into();
    }
    (key, object)
}

/// Of an inventory.
fn item(rng: &mut Rng, namespace: &str) -> Value {
    let namespace = if rng.u8(..25) == 0 { rng.choice(NAMESPACES).unwrap() } else { namespace };
    let kind = *Kind::CHILDREN.get(rng.usize(..8)).unwrap_or(&Kind::Widget);
    let key = match rng.u8(..12) {
        0 if namespace == "a" => aggregate_key(3),
        _ => Key { kind, namespace: namespace.into(), name: rng.u8(..3).to_string() },
    };
    json!({"apiVersion": key.kind.api_version(), "kind": format!("{:?}", key.kind), "namespace": key.namespace, "name": key.name})
}

/// An aggregate with no generation or status. It may select those with lower numbers.
pub fn aggregate(rng: &mut Rng, number: u8) -> (Key, Value) {
    let key = aggregate_key(number);
    let mut spec = json!({"revision": "1"});
    spec["resources"] = (0..rng.u8(1..4)).map(|_| entry(rng, &key, number)).collect();
    for (timer, odds) in
        [("minReadySeconds", 2), ("failureGraceSeconds", 4), ("progressDeadlineSeconds", 4)]
    {
        if rng.u8(..odds) == 0 {
            spec[timer] = rng.u8(1..9).into();
        }
    }
    if rng.bool() {
        // It agrees with the default, and is distinct so that it must be compiled.
        spec["rules"] = json!([{
            "apiVersion": "example.com/v1", "current": "status.phase == 'Running'",
            "failed": "status.phase == 'Failed'", "message": format!("'rule {}'", rng.u8(..4)),
            "abnormalConditions": [{"type": "Odd", "when": "status.nonce % 8 == 0"}],
        }]);
    }
    if spec["resources"].as_array().unwrap().iter().any(|entry| entry["inventory"] == true) {
        let bundles = json!({
            "apiVersion": "example.com/v1", "kind": "Bundle", "inventory": "status.items", "inventoryPending": "status.pending",
        });
        spec["rules"] =
            spec["rules"].as_array().into_iter().flatten().cloned().chain([bundles]).collect();
    }
    let mut object = header(&key);
    object["spec"] = spec;
    (key, object)
}

pub fn aggregate_key(number: u8) -> Key {
    let name = number.to_string();
    match NAMESPACES.get(usize::from(number % 3)) {
        Some(namespace) => {
            Key { kind: Kind::StatusAggregate, namespace: (*namespace).into(), name }
        }
        None => Key { kind: Kind::ClusterStatusAggregate, namespace: String::new(), name },
    }
}

fn entry(rng: &mut Rng, owner: &Key, number: u8) -> Value {
    if number >= 3 && rng.u8(..5) == 0 {
        let nested = header(&aggregate_key(number - 3));
        return json!({"apiVersion": nested["apiVersion"], "kind": nested["kind"], "name": nested["metadata"]["name"]});
    }
    let kind = if rng.u8(..40) == 0 { "Absent" } else { rng.choice(["Widget", "Gadget"]).unwrap() };
    let mut entry = json!({"apiVersion": "example.com/v1", "kind": kind});
    match rng.u8(..3) {
        0 => entry["name"] = rng.u8(..3).to_string().into(),
        1 => entry["selector"] = json!({"matchLabels": {"app": "shop"}}),
        _ => entry["all"] = true.into(),
    }
    match rng.u8(..10) {
        // Aggregate 3 may be listed, and it selects aggregate 0.
        0 | 1 if number != 0 => {
            (entry["kind"], entry["inventory"]) = ("Bundle".into(), true.into())
        }
        2 => (entry["kind"], entry["optionalKind"]) = ("Gizmo".into(), rng.bool().into()),
        3..6 if entry["name"].is_null() => {
            let names = rng.choice([&["*"][..], &["parts"], &["widgets", "gizmos"]]).unwrap();
            entry.as_object_mut().unwrap().retain(|field, _| field == "selector" || field == "all");
            (entry["kinds"], entry["optionalKind"]) = (names.into(), rng.bool().into());
        }
        _ => {}
    }
    if rng.u8(..6) == 0 && (entry["name"].is_null() || entry["inventory"] == true) {
        entry["exclude"] = json!([{"name": rng.u8(..3).to_string()}]);
    }
    let may_span = !owner.namespace.is_empty() || (entry["name"].is_null() && rng.bool());
    if !may_span || rng.u8(..60) == 0 {
        entry["namespace"] = rng.choice(NAMESPACES).into();
    }
    match rng.u8(..10) {
        0 => entry["minCount"] = rng.u8(..3).into(),
        1 => entry["minReady"] = rng.u8(..3).into(),
        2 => entry["minReady"] = "60%".into(),
        3 => entry["revisionLabel"] = "version".into(),
        _ => {}
    }
    entry
}

fn header(key: &Key) -> Value {
    let mut metadata = json!({"name": key.name});
    if key.kind.is_namespaced() {
        metadata["namespace"] = key.namespace.clone().into();
    }
    json!({"apiVersion": key.kind.api_version(), "kind": format!("{:?}", key.kind), "metadata": metadata})
}
