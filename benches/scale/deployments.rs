//! Deployments with their ReplicaSets and Pods, shaped as the controllers and a kubelet leave them.
//! Names, images, settings and times differ from one to the next.

use std::cell::RefCell;

use fastrand::Rng;
use jiff::Timestamp;
use serde_json::{Value, json};

use crate::harness::Manifest;

pub const PODS: usize = 5;
pub const PER_APPLICATION: usize = 6;
const APPLICATIONS_PER_NAMESPACE: usize = 10;
const ROLES: [&str; PER_APPLICATION] = ["api", "web", "worker", "cache", "gateway", "indexer"];

pub struct Workload {
    pub namespace: String,
    pub application: String,
    /// One in twenty has Pods that crash, or cannot pull their image.
    pub is_broken: bool,
    number: usize,
}

/// Random values, which are the same in every run.
struct Dice(RefCell<Rng>);

impl Dice {
    fn text(&self, length: usize, radix: u32) -> String {
        (0..length).map(|_| self.0.borrow_mut().digit(radix)).collect()
    }

    fn number(&self, below: usize) -> usize {
        self.0.borrow_mut().usize(..below)
    }

    fn uid(&self) -> String {
        [8, 4, 4, 4, 12].map(|length| self.text(length, 16)).join("-")
    }

    fn time(&self) -> Timestamp {
        Timestamp::from_second(1_767_225_600 + self.number(5_000_000) as i64).unwrap()
    }

    fn address(&self) -> String {
        format!("10.{}.{}.{}", self.number(256), self.number(256), self.number(256))
    }
}

impl Workload {
    pub fn new(number: usize) -> Self {
        let application = number / PER_APPLICATION;
        Self {
            namespace: format!("team-{}", application / APPLICATIONS_PER_NAMESPACE),
            application: format!("application-{application}"),
            is_broken: number % 20 == 7,
            number,
        }
    }

    pub fn objects(&self) -> impl Iterator<Item = Value> + use<> {
        let dice = &Dice(Rng::with_seed(self.number as u64).into());
        let name = format!("{}-{}", self.application, ROLES[self.number % PER_APPLICATION]);
        let labels =
            json!({"app.kubernetes.io/name": name, "app.kubernetes.io/part-of": self.application});
        let (spec, hash) = (pod_spec(&name, dice), dice.text(10, 36));
        let hashed = labels.clone().with(json!({"pod-template-hash": hash}));
        let ready = if self.is_broken { 0 } else { PODS };
        let controller = |labels: &Value| {
            json!({
                "apiVersion": "apps/v1",
                "metadata": {"labels": labels, "annotations": {"deployment.kubernetes.io/revision": "3"}},
                "spec": {
                    "replicas": PODS, "selector": {"matchLabels": labels},
                    "template": {"metadata": {"labels": labels}, "spec": spec},
                },
                "status": {"observedGeneration": 1, "replicas": PODS, "readyReplicas": ready, "availableReplicas": ready},
            })
        };
        let (available, reason) = match self.is_broken {
            true => ("False", "MinimumReplicasUnavailable"),
            false => ("True", "MinimumReplicasAvailable"),
        };
        let conditions = json!([
            {"type": "Available", "status": available, "reason": reason, "lastTransitionTime": dice.time()},
            {"type": "Progressing", "status": "True", "reason": "NewReplicaSetAvailable", "lastTransitionTime": dice.time()},
        ]);
        let status = json!({"status": {"updatedReplicas": PODS, "conditions": conditions}});
        let deployment =
            self.stored("Deployment", &name, None, controller(&labels).with(status), dice);
        let name = format!("{name}-{hash}");
        let set = self.stored("ReplicaSet", &name, Some(&deployment), controller(&hashed), dice);
        let pods = Vec::from_iter((0..PODS).map(|n| {
            let pod = json!({
                "apiVersion": "v1", "metadata": {"labels": hashed, "generateName": format!("{name}-")},
                "spec": spec.clone().with(json!({"nodeName": format!("node-{}", dice.number(5000))})),
                "status": self.pod_status(&spec["containers"][0]["image"], dice),
            });
            self.stored("Pod", &format!("{name}-{}{n}", dice.text(4, 36)), Some(&set), pod, dice)
        }));
        [deployment, set].into_iter().chain(pods)
    }

    /// Adds what the API server would.
    fn stored(
        &self,
        kind: &str,
        name: &str,
        owner: Option<&Value>,
        object: Value,
        dice: &Dice,
    ) -> Value {
        let managed = ["spec", "status"].map(|part| {
            json!({
                "manager": format!("{part}-writer"), "operation": "Update", "apiVersion": object["apiVersion"],
                "time": dice.time(), "fieldsType": "FieldsV1", "fieldsV1": {format!("f:{part}"): fields(&object[part])},
            })
        });
        let owners = owner.map(|owner| {
            json!([{
                "apiVersion": "apps/v1", "kind": owner["kind"], "name": owner["metadata"]["name"],
                "uid": owner["metadata"]["uid"], "controller": true, "blockOwnerDeletion": true,
            }])
        });
        object.with(json!({"kind": kind, "metadata": {
            "name": name, "namespace": self.namespace, "uid": dice.uid(), "generation": 1,
            "creationTimestamp": dice.time(), "ownerReferences": owners, "managedFields": managed,
        }}))
    }

    fn pod_status(&self, image: &Value, dice: &Dice) -> Value {
        let state = match (self.is_broken, self.number % 40 < 20) {
            (false, _) => json!({"state": {"running": {"startedAt": dice.time()}}}),
            (true, true) => json!({
                "restartCount": 3 + dice.number(40),
                "state": {"waiting": {"reason": "CrashLoopBackOff", "message": "back-off 5m0s restarting failed container"}},
                "lastState": {"terminated": {"exitCode": 1 + dice.number(3), "reason": "Error", "finishedAt": dice.time()}},
            }),
            (true, false) => json!({
                "state": {"waiting": {"reason": "ImagePullBackOff", "message": format!("Back-off pulling image {image}")}},
            }),
        };
        let container = json!({
            "name": "main", "ready": !self.is_broken, "started": !self.is_broken, "restartCount": 0, "image": image,
            "imageID": format!("sha256:{}", dice.text(64, 16)), "containerID": format!("containerd://{}", dice.text(64, 16)),
        });
        let conditions = ["Initialized", "Ready", "ContainersReady", "PodScheduled"].map(|type_| {
            let status = if self.is_broken && type_.ends_with("Ready") { "False" } else { "True" };
            json!({"type": type_, "status": status, "lastTransitionTime": dice.time()})
        });
        json!({
            "phase": "Running", "hostIP": dice.address(), "podIP": dice.address(), "startTime": dice.time(),
            "qosClass": "Burstable", "conditions": conditions, "containerStatuses": [container.with(state)],
        })
    }
}

fn pod_spec(name: &str, dice: &Dice) -> Value {
    let setting =
        |n| json!({"name": format!("SETTING_{n}"), "value": dice.text(4 + dice.number(30), 36)});
    json!({"serviceAccountName": name, "containers": [{
        "name": "main", "image": format!("registry.example.com/{name}:{}", dice.text(12, 16)),
        "env": Vec::from_iter((0..2 + dice.number(8)).map(setting)),
        "ports": [{"name": "http", "containerPort": 8000 + dice.number(100)}],
        "resources": {"requests": {"cpu": format!("{}m", 10 + dice.number(900)), "memory": format!("{}Mi", 32 + dice.number(900))}},
        "readinessProbe": {"httpGet": {"path": "/readyz", "port": "http"}},
    }]})
}

/// A value's fields, as `managedFields` lists them.
fn fields(value: &Value) -> Value {
    let item = |item: &Value| {
        let key = ["name", "type"].into_iter().find(|key| item[key].is_string())?;
        Some((format!("k:{}", json!({key: item[key]})), fields(item)))
    };
    Value::Object(match value {
        Value::Object(map) => map.iter().map(|(key, v)| (format!("f:{key}"), fields(v))).collect(),
        Value::Array(items) => items.iter().filter_map(item).collect(),
        _ => Default::default(),
    })
}
