//! What happens to applications after their first day, and what each comes to. None sets an option of ours
//! that its name does not give.

use serde_json::{Value, json};

use super::applications::running;
use crate::{harness::*, workloads::cron_job};

pub const EXTENSION: &str = "extension.example.org";
pub const VERSIONED: &str = "versioned.example.org";

pub enum Step {
    Apply(Value),
    Patch(Value, Value),
    Delete(Value),
    /// Has the containers of this workload stop serving, or only those of one of its Pods.
    Hang(&'static str),
    HangOne(&'static str),
    /// Has them exit, at once or also whenever they are started.
    CrashOnce(&'static str),
    CrashAlways(&'static str),
    Drain,
    Wait(f32),
}

pub struct Situation {
    /// Also its namespace.
    pub name: &'static str,
    pub members: Vec<Value>,
    pub entries: Vec<Value>,
    pub steps: Vec<Step>,
    /// Its availability in the end, and the worst on the way there.
    pub level: &'static str,
    pub worst: &'static str,
    /// The kind and name of each member that pages.
    pub pages: &'static [&'static str],
}

impl Situation {
    fn new(name: &'static str, members: Vec<Value>, steps: Vec<Step>) -> Self {
        let entries = vec![json!({"kinds": ["*"], "all": true})];
        Self { name, members, entries, steps, level: "Up", worst: "Up", pages: &[] }
    }

    fn is(self, level: &'static str) -> Self {
        Self { level, worst: level, ..self }
    }

    fn pages(self, pages: &'static [&'static str]) -> Self {
        Self { pages, ..self.is("Down") }
    }

    fn passes(self, worst: &'static str) -> Self {
        Self { worst, ..self }
    }

    fn selects(self, entry: Value) -> Self {
        Self { entries: vec![entry], ..self }
    }

    pub fn aggregate(&self) -> Value {
        aggregate("app", &self.entries).within(self.name)
    }
}

/// It serves until a file in the node's shared folder says otherwise.
pub fn server(kind: &str, name: &str, replicas: u32) -> Value {
    let script = format!(
        "all=/shared/$NS-{name}; test -e $all.loop && exit 1; busybox httpd -f & \
         until test -e $all.hang -o -e /shared/$HOSTNAME.hang; do \
           test -e $all.loop && exit 1; test -e $all.once && {{ busybox rm $all.once; exit 1; }}; sleep 3; \
         done; kill $!; exec sleep 1000000"
    );
    let container = json!({
        "env": [{"name": "NS", "valueFrom": {"fieldRef": {"fieldPath": "metadata.namespace"}}}],
        "readinessProbe": {"tcpSocket": {"port": 80}, "periodSeconds": 3, "timeoutSeconds": 3},
    });
    running(kind, name, &script, container, Value::Null).with_spec(json!({"replicas": replicas}))
}

fn web(replicas: u32) -> Value {
    server("Deployment", "web", replicas)
}

/// Changes its one container.
pub fn changing(mut workload: Value, change: Value) -> Value {
    let container = &mut workload["spec"]["template"]["spec"]["containers"][0];
    *container = container.take().with(change);
    workload
}

fn bad_image(workload: Value) -> Value {
    changing(workload, json!({"image": "localhost/absent"}))
}

pub fn service(name: &str) -> Value {
    object("v1", "Service", name)
        .with_spec(json!({"selector": {"app": name}, "ports": [{"port": 80}]}))
}

fn critical(object: Value, value: &str) -> Value {
    object.with(json!({"metadata": {"annotations": {"status-aggregator.io/critical": value}}}))
}

fn job(script: &str) -> Value {
    let pod = running("Job", "report", script, json!({}), Value::Null)["spec"]["template"].take();
    let template = json!({"spec": pod["spec"]});
    cron_job("report", "").with_spec(json!({"jobTemplate": {"spec": {"template": template}}}))
}

fn custom(api_version: &str, kind: &str, status: Value) -> Value {
    object(api_version, kind, "main").with(json!({"status": status}))
}

fn holds(type_: &str, status: &str, reason: &str) -> Value {
    json!({"type": type_, "status": status, "reason": reason, "message": reason})
}

/// Stand-ins for other projects' CRDs, and kinds of our own to break.
pub fn crds() -> [Value; 6] {
    let in_version = |crd: Value, name: &str| {
        let first = crd["spec"]["versions"][0].clone();
        let other = first.clone().with(json!({"name": name, "storage": false}));
        crd.with_spec(json!({"versions": [first, other]}))
    };
    [
        in_version(crd_in(VERSIONED, "Gizmo"), "v1beta1"),
        crd_in(EXTENSION, "Sprocket"),
        crd_in("platform.example.org", "App"),
        applied_crd(),
        in_version(crd_in("helm.toolkit.fluxcd.io", "HelmRelease"), "v2"),
        in_version(crd_in("cluster.x-k8s.io", "MachinePool"), "v1beta2"),
    ]
}

pub fn all() -> Vec<Situation> {
    [of_workloads(), of_other_kinds()].into_iter().flatten().collect()
}

fn of_workloads() -> Vec<Situation> {
    use Step::*;
    let scaled = |count: u32| Patch(web(0), json!({"spec": {"replicas": count}}));
    let edited = |replicas| Apply(changing(web(replicas), json!({"workingDir": "/own"})));
    let backend = json!({"defaultBackend": {"service": {"name": "web", "port": {"number": 80}}}});
    let ingress = object("networking.k8s.io/v1", "Ingress", "web").with_spec(backend);
    let debug =
        running("Job", "debug", "exit 1", json!({}), Value::Null)["spec"]["template"].take();
    let debug =
        object("v1", "Pod", "debug").labelled("app", "web").with_spec(debug["spec"].clone());
    let unprobed = |workload| changing(workload, json!({"readinessProbe": null}));
    let crasher = running("Deployment", "new", "sleep 4; exit 3", json!({}), Value::Null);
    let recreated = web(1).with_spec(json!({"strategy": {"type": "Recreate"}}));
    let budget = object("policy/v1", "PodDisruptionBudget", "web")
        .with_spec(json!({"minAvailable": 2, "selector": {"matchLabels": {"app": "web"}}}));
    let drained = web(3).with_spec(json!({"template": {"metadata": {"labels": {"drain": "yes"}}}}));
    let at_once = json!({"jobTemplate": {"spec": {"ttlSecondsAfterFinished": 0}}});
    let suspended = |job: Value| job.with_spec(json!({"suspend": true}));
    let new = Situation::new;
    vec![
        new("deleted-behind-a-service", vec![web(1), service("web")], vec![Delete(web(1))])
            .pages(&["Service web"]),
        new(
            "broken-selector",
            vec![web(1), service("web")],
            vec![Apply(service("web").with_spec(json!({"selector": {"app": "wbe"}})))],
        )
        .pages(&["Service web"]),
        new("only-pod-beside-an-ingress", vec![web(1), service("web"), ingress], vec![Hang("web")])
            .pages(&["Deployment web"]),
        new("one-of-three", vec![web(3), service("web")], vec![HangOne("web")]).is("Degraded"),
        new("debug-pod", vec![web(1), service("web")], vec![Apply(debug)]).is("Degraded"),
        new(
            "new-with-a-bad-image",
            vec![web(1)],
            vec![Apply(bad_image(server("Deployment", "new", 1))), Apply(service("new"))],
        )
        .is("Degraded"),
        new("new-and-crashing", vec![web(1)], vec![Apply(crasher), Apply(service("new"))])
            .is("Degraded"),
        new("rolling-update", vec![web(2), service("web")], vec![edited(2)]),
        new("bad-release-beside-the-old", vec![web(1)], vec![Apply(bad_image(web(1)))]),
        new("bad-release-recreated", vec![recreated.clone()], vec![Apply(bad_image(recreated))])
            .pages(&["Deployment web"]),
        new("ten-to-three", vec![web(10), service("web")], vec![scaled(3)]),
        new("one-to-four", vec![web(1), service("web")], vec![scaled(4)]).passes("Degraded"),
        new(
            "to-zero-and-back",
            vec![web(1), service("web")],
            vec![scaled(0), Wait(20.0), scaled(1)],
        ),
        new("drain", vec![drained, service("web"), budget], vec![Wait(30.0), Drain])
            .passes("Degraded"),
        // Its Pod has run since before the others were broken.
        new("one-crash", vec![web(1)], vec![Wait(125.0), CrashOnce("web")]).passes("Down"),
        new("crash-loop", vec![unprobed(web(1)), service("web")], vec![CrashAlways("web")])
            .pages(&["Deployment web"]),
        new(
            "second-outage",
            vec![web(1), server("StatefulSet", "queue", 1)],
            vec![Hang("web"), Wait(25.0), Hang("queue")],
        )
        .pages(&["Deployment web", "StatefulSet queue"]),
        new("named-and-deleted", vec![web(1)], vec![Delete(web(1))])
            .selects(naming(&web(1)))
            .pages(&["Deployment web"]),
        new("selected-and-deleted", vec![web(1)], vec![Delete(web(1))]).is("Degraded"),
        new("critical-to-zero", vec![critical(web(1), "true")], vec![scaled(0)])
            .pages(&["Deployment web"]),
        new("not-critical", vec![critical(web(1), "false"), service("web")], vec![Hang("web")])
            .is("Degraded"),
        new("cron-job-fails", vec![suspended(job("exit 1"))], vec![Apply(job("exit 1"))])
            .is("Degraded"),
        new("cron-job-with-a-ttl", vec![job("true").with_spec(at_once)], vec![]),
    ]
}

fn of_other_kinds() -> Vec<Situation> {
    use Step::*;
    let new = Situation::new;
    let sized = |size: Value| custom(EXAMPLE, "Widget", json!({"size": size}));
    let ruled = |situation: Situation| situation.selects(naming(&sized(json!(1))));
    let running = |api_version: &str, kind| custom(api_version, kind, json!({"phase": "Running"}));
    let listing = |namespace: &str, group: &str, kind: &str, version: &str| {
        let entries = json!([{"id": format!("{namespace}_main_{group}_{kind}"), "v": version}]);
        applied(&[""; 0]).with(json!({"status": {"inventory": {"entries": entries}}}))
    };
    let inventory = naming(&applied(&[""; 0])).with(json!({"inventory": true}));
    let mut retired = crds()[0].clone();
    retired["spec"]["versions"][1]["served"] = false.into();
    let old_gizmo = running(&format!("{VERSIONED}/v1beta1"), "Gizmo");

    let observed =
        |type_, reason| holds(type_, "True", reason).with(json!({"observedGeneration": 1}));
    let conditions = [observed("Synced", "ReconcileSuccess"), observed("Ready", "Available")];
    let composite = custom("platform.example.org/v1", "App", json!({"conditions": conditions}))
        .with_spec(json!({"size": "small", "crossplane": {"compositionRef": {"name": "app"}}}));
    let release = |history: Vec<Value>, ready: &str, reason| {
        let conditions = ["Ready", "Released"].map(|type_| holds(type_, ready, reason));
        custom(
            "helm.toolkit.fluxcd.io/v2",
            "HelmRelease",
            json!({"history": history, "conditions": conditions}),
        )
    };
    let attempt = |version: u32, status: &str| json!({"version": version, "status": status});
    let retried =
        release((2..8).rev().map(|n| attempt(n, "failed")).collect(), "False", "UpgradeFailed");
    let pool = |ready: u32| {
        let status = if ready > 0 { "True" } else { "False" };
        let status = json!({
            "phase": if ready > 0 { "Running" } else { "ScalingUp" },
            "replicas": 3, "readyReplicas": 3, "availableReplicas": 3, "upToDateReplicas": 3,
            "initialization": {"infrastructureProvisioned": true, "bootstrapDataSecretCreated": true},
            "deprecated": {"v1beta1": {
                "readyReplicas": ready, "availableReplicas": ready, "unavailableReplicas": 3 - ready,
                "conditions": [holds("Ready", status, "Replicas"), holds("ReplicasReady", status, "Replicas")],
            }},
        });
        custom("cluster.x-k8s.io/v1beta2", "MachinePool", status).with_spec(json!({"replicas": 3}))
    };
    let named = |name, member: Value, next: Value| {
        new(name, vec![member.clone()], vec![Apply(next)]).selects(naming(&member))
    };
    vec![
        ruled(new("error-in-a-rule", vec![sized(json!(1))], vec![Apply(sized(json!("large")))]))
            .is("Unknown"),
        ruled(new(
            "unknown-in-an-outage",
            vec![sized(json!(1))],
            vec![
                Apply(sized(json!(0))),
                Wait(30.0),
                Apply(sized(json!("large"))),
                Wait(30.0),
                Apply(sized(json!(0))),
            ],
        ))
        .pages(&["Widget main"]),
        new("named-version-retired", vec![old_gizmo.clone()], vec![Wait(10.0), Apply(retired)])
            .selects(naming(&old_gizmo))
            .is("Unknown"),
        new(
            "listed-version-retired",
            vec![old_gizmo, listing("listed-version-retired", VERSIONED, "Gizmo", "v1beta1")],
            vec![],
        )
        .selects(inventory.clone())
        .passes("Unknown"),
        // Its APIService goes down before the operator is restarted.
        new(
            "api-service-down",
            vec![
                running(&format!("{EXTENSION}/v1"), "Sprocket"),
                listing("api-service-down", EXTENSION, "Sprocket", "v1"),
            ],
            vec![],
        )
        .selects(inventory)
        .is("Unknown"),
        named("composite-edited", composite.clone(), composite.with_spec(json!({"size": "large"}))),
        named(
            "upgrade-retried",
            release(vec![attempt(1, "deployed")], "True", "InstallSucceeded"),
            retried,
        ),
        named("pool-with-no-node", pool(3), pool(0)).pages(&["MachinePool main"]),
    ]
}

/// The rule for Widgets, which gives an error for a size that is text.
pub fn rule() -> Value {
    let rules = [widget_rule(json!({"current": "status.size > 0"}))];
    cluster_object(OURS, "ClusterStatusRule", "widgets").with_spec(json!({"rules": rules}))
}
