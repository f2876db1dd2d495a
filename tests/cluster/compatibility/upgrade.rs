//! What the released operator stored, under today's CRDs and today's operator.

use std::collections::HashMap;

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use super::released::{FIRST, Release, SECOND, assert_kept, items, text};
use crate::{
    control_plane::{BINARY, ControlPlane, repository},
    harness::{EXAMPLE, Manifest, OURS, assert_contains, crd, eventually},
    invariants,
    process::Process,
};

const APPLY: &str = "?fieldManager=test&fieldValidation=Strict";
const UNJUDGED: &str = "today's operator has not judged this yet";

/// Retries, since a kind is served a moment after its CRD is made or the API server is started.
async fn send(plane: &ControlPlane, verb: &str, path: &str, body: &Value) -> Value {
    let describe = |error: kube::Error| format!("{verb} {path}: {error}");
    eventually(async || plane.request(verb, path, body).await.map_err(describe)).await
}

async fn get(plane: &ControlPlane, object: &Value) -> Value {
    send(plane, "GET", &object.path(), &Value::Null).await
}

async fn set_status(plane: &ControlPlane, object: &Value, status: &Value) {
    let path = object.path() + "/status?fieldValidation=Strict";
    send(plane, "PATCH", &path, &json!({"status": status})).await;
}

/// Brings a captured object back, with its status and any deletion that was under way.
async fn store(plane: &ControlPlane, object: &Value) -> Value {
    let manifest = object.clone().with(json!({"metadata": {
        "creationTimestamp": null, "generation": null, "uid": null,
        "deletionTimestamp": null, "deletionGracePeriodSeconds": null,
    }}));
    let stored = send(plane, "APPLY", &(object.path() + APPLY), &manifest).await;
    if object["apiVersion"] != EXAMPLE && object["status"].is_object() {
        set_status(plane, object, &object["status"]).await;
    }
    if object["metadata"]["deletionTimestamp"].is_string() {
        send(plane, "DELETE", &object.path(), &Value::Null).await;
    }
    stored
}

/// A cluster as a release left it, with today's CRDs. Gives the objects of our kinds.
async fn upgraded(release: Release) -> (ControlPlane, Vec<Value>) {
    // Not a `Cluster`, which starts with today's CRDs.
    let plane = ControlPlane::start(&[]).await;
    plane.install_crds(release.path("crds.jsonl"));
    let (mut objects, mut uids) = (stored_objects(release), HashMap::new());
    for kind in ["Widget", "Gadget"] {
        store(&plane, &crd(kind, "Namespaced")).await;
    }
    for object in &mut objects {
        let owners = object.pointer_mut("/metadata/ownerReferences").and_then(Value::as_array_mut);
        for owner in owners.into_iter().flatten() {
            owner["uid"] = Value::clone(&uids[&owner["uid"]]);
        }
        let uid = store(&plane, object).await["metadata"]["uid"].take();
        uids.insert(object["metadata"]["uid"].clone(), uid);
    }
    objects.retain(|object| object["apiVersion"] == OURS);

    plane.install_crds(repository("crds"));
    // Nothing tells when a changed schema has taken effect, but after a restart it has.
    plane.control("stop-apiserver");
    plane.control("start-apiserver");
    for object in &objects {
        assert_whole_and_writable(&plane, object).await;
    }
    (plane, objects)
}

/// Starts today's operator, and checks that it keeps each verdict.
async fn judge_again(plane: &ControlPlane, ours: &[Value]) -> Process {
    // An operator that agrees with a status writes nothing, and so does one that ignores it. A
    // message that it must put right tells the two apart.
    for object in ours {
        let mut status = object["status"].clone();
        status["conditions"][0]["message"] = json!(UNJUDGED);
        set_status(plane, object, &status).await;
    }
    let operator = start_operator(plane);
    for object in ours {
        eventually(async || {
            let read = get(plane, object).await;
            if read["status"]["conditions"][0]["message"] == UNJUDGED { Err(read) } else { Ok(()) }
        })
        .await;
    }
    for object in ours {
        let read = get(plane, object).await;
        let mut kept = verdict(&object["status"]);
        // As the changelog says, a Job that has failed is degraded and no longer an outage.
        if object["metadata"]["name"] == "job-failed" {
            kept["conditions"][2] = json!({"type": "Degraded", "status": "True"});
        }
        assert_kept(&object.path(), &kept, &verdict(&read["status"]));
        if object["kind"] != "ClusterStatusRule" {
            invariants::check(&read["status"]);
        }
    }
    operator
}

/// The captured timers last a second or a day. Started an hour ago, each is as it was: over or not.
fn stored_objects(release: Release) -> Vec<Value> {
    let start = json!(Timestamp::now() - SignedDuration::from_hours(1));
    let mut objects = release.lines("stored.jsonl");
    for timers in objects.iter_mut().filter_map(|object| object.pointer_mut("/status/timers")) {
        for timer in timers.as_object_mut().unwrap().values_mut() {
            timer.clone_from(&start);
        }
    }
    objects
}

async fn assert_whole_and_writable(plane: &ControlPlane, object: &Value) {
    let path = object.path();
    let mut read = get(plane, object).await;
    for part in ["", "/status"] {
        read = send(plane, "PUT", &format!("{path}{part}?fieldValidation=Strict"), &read).await;
    }
    assert_kept(
        &path,
        &object.clone().with(json!({"metadata": {"creationTimestamp": null}})),
        &read,
    );

    // The API server lets an invalid field pass while it is unchanged, so only a new object, as
    // from a backup, meets all of today's validation.
    let copy = object.clone().with(json!({"metadata": {"name": "restored"}}));
    store(plane, &copy).await;
    send(plane, "DELETE", &copy.path(), &Value::Null).await;
}

/// With the arguments that the released chart gave it, but on loopback.
fn start_operator(plane: &ControlPlane) -> Process {
    let rendered = FIRST.lines("chart/values.jsonl");
    let deployment = rendered.iter().find(|object| object["kind"] == "Deployment").unwrap();
    let args = items(&deployment["spec"]["template"]["spec"]["containers"][0]["args"]);
    let mut command = plane.command(BINARY);
    command.args(args.iter().map(text).filter(|arg| !arg.starts_with("--listen")));
    // The changelog's step for rules that read the spec of a kind that `view` cannot.
    command.arg("--viewable-kinds=*.example.com");
    Process::spawn(command.arg("--listen=127.0.0.1:0"), plane.file("operator.log"))
}

/// What an upgrade may not change. A transition time would show a verdict that changed and came
/// back. `currentSince` is left out, since a new process cannot vouch for the time before it.
fn verdict(status: &Value) -> Value {
    let unworded = |condition: &Value| condition.clone().with(json!({"message": null}));
    let conditions: Vec<_> = items(&status["conditions"]).iter().map(unworded).collect();
    json!({
        "phase": status["phase"], "conditions": conditions,
        "counts": status["counts"], "depth": status["depth"],
        "lastReadyGeneration": status["lastReadyGeneration"],
        "failingSince": status["timers"]["failingSince"],
        "notReadySince": status["timers"]["notReadySince"],
    })
}

fn assert_exports(scrape: &str, family: &Value) {
    let (name, type_) = (text(&family["name"]), text(&family["type"]));
    assert_contains(scrape, &format!("# TYPE {name} {type_}\n"));
    let series = if type_ == "histogram" { format!("{name}_bucket") } else { name.to_owned() };
    let samples: Vec<_> = scrape
        .lines()
        .filter_map(|line| line.strip_prefix(series.as_str()))
        .filter(|rest| rest.starts_with(['{', ' ']))
        .map(|rest| rest.replacen('{', ",", 1))
        .collect();
    assert!(!samples.is_empty(), "{name} has no samples");
    for (label, values) in family["labels"].as_object().unwrap() {
        let start = format!(",{label}=\"");
        assert!(samples.iter().all(|sample| sample.contains(&start)), "{name} lacks {label}");
        for value in items(values).iter().map(text) {
            let pair = format!("{start}{value}\"");
            assert!(
                samples.iter().any(|sample| sample.contains(&pair)),
                "{name} lacks {label}={value}"
            );
        }
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn an_upgrade_from_the_first_release_keeps_every_object_verdict_and_metric() {
    let (plane, ours) = upgraded(FIRST).await;
    assert_eq!(ours.len(), 14);
    for mut manifest in FIRST.lines("manifests.jsonl") {
        if manifest["kind"] == "StatusAggregate" {
            manifest = manifest.within("default");
        }
        let path = format!("{}{APPLY}&dryRun=All", manifest.path());
        let applied = send(&plane, "APPLY", &path, &manifest).await;
        assert_kept(&path, &manifest, &applied);
    }

    let operator = judge_again(&plane, &ours).await;
    let scrape = operator.metrics();
    for family in FIRST.lines("metrics.jsonl") {
        assert_exports(&scrape, &family);
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn an_upgrade_from_the_second_release_keeps_what_each_status_remembers() {
    let (plane, mut ours) = upgraded(SECOND).await;
    assert_eq!(ours.len(), 13);
    // A stored time counts only if it is later than its Pod's creation, which was a moment ago.
    let failing_since = json!(Timestamp::from_second(Timestamp::now().as_second()).unwrap());
    let times =
        ours.iter_mut().filter_map(|o| o.pointer_mut("/status/notReady/0/cause/failingSince"));
    assert_eq!(times.map(|time| time.clone_from(&failing_since)).count(), 1);

    let _operator = judge_again(&plane, &ours).await;
    for object in &ours {
        let mut kept = object["status"].clone().with(json!({"conditions": null}));
        // A Job that is still there has been made anew.
        let jobs = kept.get_mut("seenJobs").and_then(Value::as_array_mut).into_iter().flatten();
        for job in jobs.filter(|job| job["finished"].is_null()) {
            job.as_object_mut().unwrap().remove("created");
        }
        // This message has gained its remedy.
        if let Some(message) =
            kept.pointer_mut("/notReady/0/message").filter(|one| *one == "it was deleted")
        {
            *message = "it was deleted; if that was meant, change spec.revision".into();
        }
        assert_kept(&object.path(), &kept, &get(&plane, object).await["status"]);
    }
}
