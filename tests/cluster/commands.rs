//! `tree` and `wait`.

use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::{
    control_plane::{self, BINARY},
    harness::*,
    process::Process,
    proxy::Proxy,
};

/// The exit code, and all that was printed.
pub fn outcome(command: &mut Command) -> (i32, String) {
    let output = command.output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

fn run(cluster: &Cluster, line: &str) -> (i32, String) {
    outcome(cluster.command(BINARY).args(line.split(' ')))
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn tree_and_wait_name_the_pod_from_two_aggregates_above() {
    let cluster = Cluster::start(&["--controllers"]).await;
    let _operator = cluster.operator(&[]);
    let inner = aggregate("shop", &[naming(&deployment("web")), selecting("Widget")]);
    let top =
        cluster_aggregate("platform", &[naming(&inner).with(json!({"namespace": "default"}))]);
    for object in [&deployment("web"), &widget("a", "Running"), &inner, &top] {
        cluster.apply(object).await;
    }
    let pod = cluster.only_pod().await;
    let waiting = json!({"reason": "ImagePullBackOff", "message": "no such\u{1b}[2J image"});
    cluster
        .set_status(
            &pod,
            json!({"containerStatuses": [{"name": "main", "state": {"waiting": waiting}}]}),
        )
        .await;
    let uid = cluster.get(&pod.path()).await["metadata"]["uid"].take();
    let about =
        json!({"kind": "Pod", "namespace": "default", "name": pod["metadata"]["name"], "uid": uid});
    cluster.apply(&object("v1", "Event", "pull").with(json!({"involvedObject": about, "type": "Warning", "reason": "Failed", "message": "manifest unknown"}))).await;
    cluster.expect_that(&top, |status| message(status).contains("cannot pull image")).await;

    let pod_line =
        format!("Pod {} InProgress ImagePullBackOff", pod["metadata"]["name"].as_str().unwrap());
    for line in [
        "tree csagg/platform",
        "tree platform",
        "wait clusterstatusaggregate platform --timeout 1s",
        "tree shop -n default",
    ] {
        let (code, text) = run(&cluster, line);
        assert_eq!(code, 1, "{text}");
        for part in [
            &pod_line,
            "ReplicaSet web-",
            "event Failed: manifest unknown",
            "[default: kstatus]",
            "1 Current",
        ] {
            assert_contains(&text, part);
        }
        assert!(!text.contains('\u{1b}'), "{text}");
    }
    let tree: Value = serde_json::from_str(&run(&cluster, "tree shop -o json").1).unwrap();
    assert_eq!(tree["children"][0]["children"][0]["children"][0]["reason"], "ImagePullBackOff");

    let readable = json!([{"apiGroups": ["status-aggregator.io", "apps"], "resources": ["*"], "verbs": ["get", "list"]}]);
    cluster.apply(&role("reader", readable)).await;
    cluster.apply(&binding("reader")).await;
    cluster.delete(&binding("cluster-admin")).await;
    let as_reader =
        format!("tree shop --kubeconfig {}", cluster.file("operator.kubeconfig").display());
    until("it says what it may not read", || {
        run(&cluster, &as_reader).1.contains("you may not read pods")
    })
    .await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn wait_accepts_only_the_current_generation_and_fails_at_once_on_stalled() {
    let (cluster, mut operator) = Cluster::with_ready_shop(&[]).await;
    assert_eq!(run(&cluster, "tree shop").0, 0);
    let plugin = cluster.file("plugins");
    std::fs::create_dir(&plugin).unwrap();
    std::os::unix::fs::symlink(BINARY, plugin.join("kubectl-sagg")).unwrap();
    assert_eq!(
        outcome(cluster.tool("kubectl").env("PATH", plugin).args(["sagg", "wait", "shop"])).0,
        0
    );

    operator.stop("TERM");
    cluster.apply(&widget("a", "Pending")).await;
    cluster.apply(&shop().with_spec(json!({"revision": "2"}))).await;
    for line in ["wait shop --timeout 1s", "tree shop"] {
        let (code, text) = run(&cluster, line);
        assert_eq!(code, 1);
        assert_contains(&text, "no operator has seen this generation");
    }
    let _operator = cluster.operator(&[]);
    for (phase, code) in [("Running", 0), ("Failed", 1)] {
        cluster.apply(&widget("a", "Pending")).await;
        cluster.expect(&shop(), "ResourcesInProgress").await;
        let mut wait = cluster
            .command(BINARY)
            .args(["wait", "shop", "--timeout", "10m"])
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        drop(wait.stdout.take());
        seconds(1.0).await;
        assert_eq!(wait.try_wait().unwrap(), None);
        cluster.apply(&widget("a", phase)).await;
        until("wait ends", || wait.try_wait().unwrap().is_some()).await;
        assert_eq!(wait.wait().unwrap().code(), Some(code));
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn each_missing_thing_gets_one_line_with_the_fix() {
    let cluster = Cluster::start(&[]).await;
    let expect = |line: &str, fix: &str| {
        let (code, text) = run(&cluster, line);
        assert_eq!((code, text.lines().count()), (2, 1), "{text}");
        assert_contains(&text, fix);
    };
    expect("tree absent", "kubectl get sagg -A");
    expect("wait absent --context absent", "point KUBECONFIG");
    expect(
        "run --listen 127.0.0.1:0 --watch-label-selector a=(",
        "--watch-label-selector is invalid",
    );
    cluster
        .delete(&cluster_object(
            "apiextensions.k8s.io/v1",
            "CustomResourceDefinition",
            "statusaggregates.status-aggregator.io",
        ))
        .await;
    until("the CRD has gone", || run(&cluster, "tree shop").1.contains("CRDs")).await;
    expect("wait shop", "status-aggregator crds | kubectl apply");
    cluster.control("stop-apiserver");
    expect("tree shop", "check --context");
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn wait_as_a_service_account_rides_out_a_restart_but_not_a_real_denial() {
    let (cluster, _operator) = Cluster::with_ready_shop(&[]).await;
    let account = object("v1", "ServiceAccount", "ci");
    let subjects =
        json!({"subjects": [{"kind": "ServiceAccount", "name": "ci", "namespace": "default"}]});
    let rules = json!([{"apiGroups": ["status-aggregator.io"], "resources": ["*"], "verbs": ["get", "list", "watch"]}]);
    for object in [
        &account,
        &role("reader", rules),
        &binding("reader").with(subjects),
        &widget("a", "Pending"),
    ] {
        cluster.apply(object).await;
    }
    cluster.expect(&shop(), "ResourcesInProgress").await;
    let token =
        cluster.request("POST", &(account.path() + "/token"), &json!({"spec": {}})).await.unwrap();
    let kubeconfig = cluster.file("ci.kubeconfig");
    let mut config: Value =
        serde_saphyr::from_slice(&std::fs::read(cluster.file("kubeconfig")).unwrap()).unwrap();
    config["users"][0]["user"]["token"] = token["status"]["token"].clone();
    std::fs::write(&kubeconfig, config.to_string()).unwrap();
    let proxy = Proxy::start(control_plane::client(&kubeconfig).await).await;
    proxy.write_kubeconfig(&kubeconfig);
    let start = || {
        let mut command = cluster.command(BINARY);
        command.env("KUBECONFIG", &kubeconfig).args(["wait", "shop"]).stdout(Stdio::null());
        Process::spawn(&mut command, cluster.file("wait.log"))
    };

    let mut wait = start();
    until("it watches", || proxy.count(&["watch=true"]) > 0).await;
    cluster.control("stop-apiserver");
    cluster.control("start-apiserver");
    // A starting server's denials last too short a time to be met for sure, so draw them out.
    let reads = || proxy.count(&["/statusaggregates/shop"]);
    let before = reads();
    proxy.inject(Fault::Refuse(500), &["/readyz"]);
    proxy.add(Fault::Refuse(403), &["/statusaggregates"]);
    until("it is denied", || reads() > before || wait.child.try_wait().unwrap().is_some()).await;
    seconds(0.5).await;
    proxy.heal();
    cluster.apply(&widget("a", "Running")).await;
    until("wait ends", || wait.child.try_wait().unwrap().is_some()).await;
    assert_eq!(wait.child.wait().unwrap().code(), Some(0), "{}", wait.log());

    proxy.inject(Fault::Refuse(403), &["/statusaggregates"]);
    let mut wait = start();
    until("wait ends", || wait.child.try_wait().unwrap().is_some()).await;
    assert_eq!(wait.child.wait().unwrap().code(), Some(2));
    assert_contains(&wait.log(), "you may not read");
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn tree_with_no_name_shows_the_aggregates_that_are_not_ready_and_marks_the_tolerated() {
    let (cluster, _operator) = Cluster::with_ready_shop(&[]).await;
    assert_eq!(run(&cluster, "tree -A").0, 0);
    cluster.apply(&child("Gadget", "spare", "Failed")).await;
    let spare = selecting("Gadget").with(json!({"minReady": 0}));
    let absent = naming(&widget("absent", "")).with(json!({"namespace": "default"}));
    let platform = cluster_aggregate("platform", &[spare, absent]);
    cluster.apply(&platform).await;
    cluster.expect(&platform, "ResourcesNotFound").await;
    assert_eq!(run(&cluster, "tree").0, 0);
    let (code, text) = run(&cluster, "-A tree");
    assert_eq!(code, 1);
    for part in [
        "platform InProgress 0/2 ResourcesNotFound since 20",
        "spare Failed Failed (tolerated)",
        "1 Current",
    ] {
        assert_contains(&text, part);
    }
}
