//! Deleted members, with no option set: what was meant to go is forgotten, and the rest is missed.

use serde_json::{Value, json};

use crate::{
    harness::*,
    kubelet::{Fate, Kubelet},
    workloads::workload,
};

fn labelled_shop() -> Value {
    aggregate("shop", &[wildcard()])
}

async fn assert_never_unavailable(cluster: &Cluster, aggregate: &Value) {
    let history = cluster.history(aggregate).await;
    let served = history.iter().map(|seen| &condition(&seen["status"], "Available")["status"]);
    assert!(served.skip_while(|status| *status != "True").all(|status| status == "True"));
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn what_has_health_is_missed_across_a_restart_and_what_comes_and_goes_is_not() {
    let cluster = Cluster::start(&["--controllers"]).await;
    let (kubelet, mut operator) = (Kubelet::start(cluster.admin.clone()), cluster.operator(&[]));
    kubelet.cue("web", Fate::Works);
    let (shop, web) =
        (labelled_shop(), workload("Deployment", "web", "web").labelled("app", "shop"));
    let settings = object("v1", "ConfigMap", "settings").labelled("app", "shop");
    let pod = object("v1", "Pod", "debug").labelled("app", "shop");
    let pod = pod.with_spec(web["spec"]["template"]["spec"].clone());
    let (database, policy) = (widget("database", "Running"), child("Gadget", "policy", "Running"));
    for object in [&web, &settings, &pod, &database, &policy, &shop] {
        cluster.apply(object).await;
    }
    cluster.expect(&shop, "ResourcesReady 5/5").await;
    cluster.delete(&settings).await;
    cluster.delete(&pod).await;
    cluster.expect(&shop, "ResourcesReady 3/3").await;

    cluster.delete(&web).await;
    let status = cluster.expect(&shop, "ResourcesNotFound 2/3").await;
    let gone = "Deployment default/web: it was deleted; if that was meant, change spec.revision";
    assert_eq!(message(&status), gone);
    cluster.expect_condition(&shop, "Degraded", "True").await;
    operator.stop("KILL");
    cluster.delete(&database).await;
    cluster.apply(&policy.labelled("app", "other")).await;
    let _operator = cluster.operator(&[]);
    cluster.expect(&shop, "ResourcesNotFound 0/2").await;
    cluster.apply(&database).await;
    cluster.expect(&shop, "ResourcesNotFound 1/2").await;
    cluster.apply(&shop.clone().with_spec(json!({"revision": "2"}))).await;
    cluster.expect(&shop, "ResourcesReady 1/1").await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_rolling_restart_under_cilium_loses_no_member() {
    let cluster = Cluster::start(&["--controllers"]).await;
    cluster.define(&crd_in("cilium.io", "CiliumEndpoint")).await;
    let (kubelet, _operator) = (Kubelet::start(cluster.admin.clone()), cluster.operator(&[]));
    let web = |image| workload("Deployment", "shop", image).labelled("app", "shop");
    let strict = aggregate("strict", &[wildcard().with(json!({"onDelete": "NotFound"}))]);
    for image in ["web:1", "web:2"] {
        kubelet.cue(image, Fate::Works);
        cluster.apply(&web(image)).await;
        cluster.kubectl("rollout status deploy/shop");
        let pods = eventually(async || {
            let pods = cluster.get("/api/v1/namespaces/default/pods").await["items"].take();
            let pods: Vec<Value> = serde_json::from_value(pods).unwrap();
            (pods.len() == 2).then_some(pods).ok_or("old Pods remain")
        })
        .await;
        // As Cilium's agent makes them: with the Pod's labels, and an owner that is no controller.
        for pod in pods.iter().map(|pod| &pod["metadata"]) {
            let owner =
                json!({"apiVersion": "v1", "kind": "Pod", "name": pod["name"], "uid": pod["uid"]});
            let metadata =
                json!({"name": pod["name"], "labels": pod["labels"], "ownerReferences": [owner]});
            let endpoint = object("cilium.io/v1", "CiliumEndpoint", "");
            cluster
                .apply(&endpoint.with(json!({"metadata": metadata, "status": {"state": "ready"}})))
                .await;
        }
        for aggregate in [&labelled_shop(), &strict] {
            cluster.apply(aggregate).await;
            cluster.expect(aggregate, "ResourcesReady 1/1").await;
        }
    }
    until("the old endpoints go", || {
        cluster.kubectl("get ciliumendpoints -o name").lines().count() == 2
    })
    .await;
    seconds(1.0).await;
    for aggregate in [&labelled_shop(), &strict] {
        cluster.expect(aggregate, "ResourcesReady 1/1").await;
        assert_never_unavailable(&cluster, aggregate).await;
    }
}

fn job(name: &str, ttl: u32) -> Value {
    let pod = json!({"spec": {"restartPolicy": "Never", "containers": [{"name": "main", "image": "job"}]}});
    let spec = json!({"ttlSecondsAfterFinished": ttl, "backoffLimit": 0, "template": pod});
    object("batch/v1", "Job", name).labelled("app", "shop").with_spec(spec)
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn members_and_failed_jobs_go_with_their_namespace() {
    let cluster = Cluster::start(&["--controllers"]).await;
    let (kubelet, _operator) = (Kubelet::start(cluster.admin.clone()), cluster.operator(&[]));
    let all = [None, Some("NotFound")].map(|policy| {
        let entry = wildcard().with(json!({"onDelete": policy}));
        cluster_aggregate(&policy.unwrap_or("default").to_lowercase(), &[entry])
    });
    let (kept, preview) = (widget("a", "Running"), widget("b", "Running").within("preview"));
    for object in [&namespace("preview"), &kept, &preview, &job("migrate", 0).within("preview")] {
        cluster.apply(object).await;
    }
    for aggregate in &all {
        cluster.apply(aggregate).await;
        cluster.expect(aggregate, "ResourcesInProgress 2/3").await;
    }
    kubelet.cue("job", Fate::Crashes);
    for aggregate in &all {
        cluster
            .expect_that(aggregate, |status| message(status).contains("its TTL has removed it"))
            .await;
    }
    cluster.delete(&namespace("preview")).await;
    for aggregate in &all {
        let mut status = cluster.expect(aggregate, "ResourcesReady 1/1").await;
        let history = status["history"].take().to_string();
        assert!(!history.contains("edited"), "{history}");
        assert!(!status.to_string().contains("\"namespace\":\"preview\""), "{status}");
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn more_finished_jobs_than_the_status_describes_keep_their_outcomes_across_a_restart() {
    const COUNT: usize = 230;
    let cluster = Cluster::start(&[]).await;
    let mut operator = cluster.operator(&[]);
    let jobs = Vec::from_iter((0..COUNT).map(|number| job(&format!("job-{number}"), 0)));
    for job in &jobs {
        cluster.apply(job).await;
    }
    let now = jiff::Timestamp::now().strftime("%FT%TZ").to_string();
    let met = ["SuccessCriteriaMet", "Complete"]
        .map(|type_| json!({"type": type_, "status": "True", "lastTransitionTime": now}));
    for job in &jobs {
        cluster
            .set_status(
                job,
                json!({"startTime": now, "completionTime": now, "succeeded": 1, "conditions": met}),
            )
            .await;
    }
    let ids = Vec::from_iter((0..COUNT).map(|number| format!("default_job-{number}_batch_Job")));
    cluster.define(&applied_crd()).await;
    cluster.apply(&applied(&ids)).await;
    let strict = aggregate("strict", &[wildcard().with(json!({"onDelete": "NotFound"}))]);
    let listed = aggregate("listed", &[naming(&applied(&ids)).with(json!({"inventory": true}))]);
    let (all, ready) =
        ([labelled_shop(), strict, listed], format!("ResourcesReady {COUNT}/{COUNT}"));
    for aggregate in &all {
        cluster.apply(aggregate).await;
        cluster.expect(aggregate, &ready).await;
    }
    // As the controller for TTLs would.
    let path = "/apis/batch/v1/namespaces/default/jobs?propagationPolicy=Background";
    cluster.request("DELETE", path, &Value::Null).await.unwrap();
    seconds(2.0).await;
    operator.stop("TERM");
    let operator = cluster.operator(&[]);
    until("all are judged again", || {
        let metrics = operator.metrics();
        metrics
            .lines()
            .filter(|line| line.starts_with("statusaggregate_ready{") && line.ends_with(" 1"))
            .count()
            == all.len()
    })
    .await;
    seconds(3.0).await;
    for aggregate in &all {
        cluster.expect(aggregate, &ready).await;
        assert_eq!(cluster.reasons(aggregate).await, ["ResourcesReady"]);
    }
}
