//! Causes among objects in hand.

use serde_json::{Value, json};
use status_aggregator::Evaluator;

use crate::{helpers::*, snapshots::*};

fn complaining(api_version: &str, kind: &str, name: &str, message: &str) -> Value {
    let ready = json!({"type": "Ready", "status": "False", "reason": "Broken", "message": message});
    json!({
        "apiVersion": api_version, "kind": kind, "status": {"conditions": [ready]},
        "metadata": {"namespace": "default", "name": name, "uid": name},
    })
}

fn reference(object: &Value) -> Value {
    let metadata = &object["metadata"];
    json!({"apiVersion": object["apiVersion"], "kind": object["kind"], "name": metadata["name"], "uid": metadata["uid"]})
}

#[test]
fn a_claim_leads_to_its_managed_resource_but_never_out_of_a_tenants_namespace() {
    let mut claim = complaining("example.org/v1", "Database", "orders", "waiting");
    let mut composite = complaining("example.org/v1", "XDatabase", "orders-x", "unready resources");
    let mut managed =
        complaining("rds.aws.upbound.io/v1beta1", "Instance", "orders-db", "access denied");
    claim["spec"] =
        json!({"compositeDeletePolicy": "Background", "resourceRef": reference(&composite)});
    // The claim is listed too, which makes a cycle.
    let mut back = reference(&claim);
    back["namespace"] = "default".into();
    composite["spec"] = json!({"compositionRef": {}, "resourceRefs": [reference(&managed), back]});
    for object in [&mut composite, &mut managed] {
        object["metadata"].as_object_mut().unwrap().remove("namespace");
    }
    let (all, entry) = (
        vec![claim, composite, managed],
        "{apiVersion: example.org/v1, kind: Database, all: true}",
    );
    let status = status_of(csagg(entry), all.clone());
    assert_outcome(&status, "ResourcesInProgress 0/1", "waiting; Instance orders-db: ");
    assert_contains(status["notReady"][0]["cause"]["message"].as_str().unwrap(), "access denied");

    let mut own = sagg(entry);
    own["metadata"]["namespace"] = "default".into();
    assert!(!status_of(own, all).to_string().contains("orders-"));
}

#[test]
fn a_cluster_leads_through_what_it_owns_to_a_machines_server() {
    const CAPI: &str = "cluster.x-k8s.io/v1beta2";
    let mut all = Vec::from_iter(
        ["Cluster", "MachineDeployment", "MachineSet", "Machine"]
            .map(|kind| complaining(CAPI, kind, kind, "waiting")),
    );
    for below in 1..all.len() {
        all[below]["metadata"]["ownerReferences"] = json!([reference(&all[below - 1])]);
    }
    let server = complaining("infrastructure.example.com/v1", "Server", "s", "no such flavor");
    all[3]["spec"] = json!({"infrastructureRef": {"apiGroup": "infrastructure.example.com", "kind": "Server", "name": "s"}});
    let entry = format!("{{apiVersion: {CAPI}, kind: Cluster, all: true}}");
    assert_eq!(status_of(sagg(&entry), all.clone())["notReady"][0]["cause"]["kind"], "Machine");
    all.push(server);
    assert_outcome(
        &status_of(sagg(&entry), all),
        "ResourcesInProgress 0/1",
        "; Server default/s: Ready is False: no such flavor",
    );
}

#[test]
fn a_deadline_from_before_the_last_change_of_spec_counts_only_once_the_controller_has_had_time() {
    let time = |second: u32| format!("2030-01-01T11:59:{second:02}Z");
    for (generation, failed, changed, observed, wanted) in [
        (3, 55, 55, 55, "InProgress"),
        (3, 10, 20, 55, "InProgress"),
        (3, 10, 20, 21, "Failed"),
        (3, 56, 55, 56, "Failed"),
        (1, 55, 55, 55, "Failed"),
    ] {
        let late = json!({"type": "Progressing", "status": "False", "reason": "ProgressDeadlineExceeded", "lastUpdateTime": time(failed)});
        let writes = json!([
            {"time": time(changed), "fieldsV1": {"f:spec": {"f:template": {}}}},
            {"time": time(observed), "subresource": "status"},
            {"time": time(59), "subresource": "scale", "fieldsV1": {"f:spec": {}}},
            {"time": time(59), "fieldsV1": {"f:metadata": {}}},
        ]);
        let deployment = json!({
            "apiVersion": "apps/v1", "kind": "Deployment", "spec": {"progressDeadlineSeconds": 600},
            "metadata": {"name": "web", "generation": generation, "creationTimestamp": time(0), "managedFields": writes},
            "status": {"observedGeneration": generation, "conditions": [late]},
        });
        let verdict = Evaluator::new().at(NOW.parse().unwrap()).judge(&deployment).unwrap();
        assert_eq!(verdict.status.to_string(), wanted, "{deployment}");
    }
}

#[test]
fn after_a_rollback_that_only_the_replica_sets_show_the_bad_pod_is_no_cause() {
    let cluster = |good_revision: &str| {
        let set = |name: &str, revision: &str| {
            format!(
                "{{apiVersion: apps/v1, kind: ReplicaSet, metadata: {{name: {name}, uid: {name},
                  annotations: {{deployment.kubernetes.io/revision: '{revision}'}},
                  ownerReferences: [{{kind: Deployment, uid: web, controller: true}}]}}}}"
            )
        };
        objects(&format!(
            "[{{apiVersion: apps/v1, kind: Deployment, spec: {{replicas: 1}}, status: {{replicas: 2, updatedReplicas: 1}},
                metadata: {{name: web, uid: web, annotations: {{deployment.kubernetes.io/revision: '9'}}}}}},
              {{apiVersion: v1, kind: Pod, metadata: {{name: p, creationTimestamp: '2020-01-01T00:00:00Z',
                 ownerReferences: [{{kind: ReplicaSet, uid: bad, controller: true}}]}},
                status: {{containerStatuses: [{{name: app, state: {{waiting: {{reason: ErrImagePull}}}}}}]}}}},
              {}, {}]",
            set("bad", "9"),
            set("good", good_revision),
        ))
    };
    let aggregate = sagg("{apiVersion: apps/v1, kind: Deployment, name: web}");
    let causes = ["8", "10"].map(|good| {
        status_of(aggregate.clone(), cluster(good))["notReady"][0]["cause"]["name"].clone()
    });
    assert_eq!(causes, [json!("p"), Value::Null]);
}
