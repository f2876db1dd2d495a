//! ClusterStatusRules, and rules that are wrong or costly.

use serde_json::{Value, json};

use crate::{
    commands::outcome,
    control_plane::{BINARY, stdout_of},
    harness::*,
};

fn shared(name: &str, rules: &[Value]) -> Value {
    cluster_object(OURS, "ClusterStatusRule", name).with_spec(json!({"rules": rules}))
}

/// Waits until a ClusterStatusRule has exactly these conditions, and gives Ready's message.
async fn expect_conditions(cluster: &Cluster, rule: &Value, wanted: &str) -> String {
    eventually(async || {
        let object = cluster.get(&rule.path()).await;
        let all = object["status"]["conditions"].as_array().into_iter().flatten();
        let fresh = all.filter(|c| c["observedGeneration"] == object["metadata"]["generation"]);
        let brief: Vec<_> = fresh
            .map(|c| format!("{}={}/{}", c["type"], c["status"], c["reason"]).replace('"', ""))
            .collect();
        (brief.join(" ") == wanted)
            .then(|| message(&object["status"]).to_owned())
            .ok_or(brief.join(" "))
    })
    .await
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn shared_rules_apply_live_without_a_flap() {
    let (cluster, _operator) = Cluster::with_ready_shop(&[]).await;
    let enforced = "Accepted=True/Accepted Enforced=True/Enforced Ready=True/Enforced";
    let rule = |current: &str| widget_rule(json!({"current": current}));
    let first = shared("a-first", &[rule("status.phase == 'Running'")]);
    cluster.apply(&first).await;
    expect_conditions(&cluster, &first, enforced).await;
    seconds(1.0).await;
    assert_eq!(cluster.history(&shop()).await.len(), 2, "an equal verdict is not written again");

    cluster.apply(&shared("a-first", &[rule("false")])).await;
    let status = cluster.expect(&shop(), "ResourcesInProgress").await;
    assert_eq!(status["notReady"][0]["rule"], "ClusterStatusRule/a-first: example.com/v1 Widget");

    let second = shared("b-second", &[widget_rule(json!({"current": "false", "failed": "true"}))]);
    cluster.apply(&second).await;
    let overridden = "Accepted=True/Accepted Enforced=False/Overridden Ready=False/Overridden Stalled=True/Overridden";
    assert_contains(&expect_conditions(&cluster, &second, overridden).await, "a-first");
    let third =
        shared("c-third", &[rule("true"), json!({"apiVersion": "example.com/*", "use": "Exists"})]);
    cluster.apply(&third).await;
    expect_conditions(
        &cluster,
        &third,
        "Accepted=True/Accepted Enforced=True/PartiallyEnforced Ready=True/PartiallyEnforced",
    )
    .await;

    cluster.delete(&first).await;
    expect_conditions(&cluster, &second, enforced).await;
    cluster.expect(&shop(), "ResourcesFailed").await;
    assert_eq!(
        cluster.reasons(&shop()).await,
        ["ResourcesReady", "ResourcesInProgress", "ResourcesFailed"]
    );
    cluster.apply(&shop().with_spec(json!({"rules": [rule("true")]}))).await;
    cluster.expect(&shop(), "ResourcesReady").await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_wrong_rule_says_where_and_never_falls_back() {
    let (cluster, _operator) = Cluster::with_ready_shop(&[]).await;
    let typo = widget_rule(
        json!({"current": "status.phase == 'Running' &&\n  status.phase.startWith('R')"}),
    );
    let own = aggregate("own", &[selecting("Widget")]).with_spec(json!({"rules": [typo]}));
    cluster.apply(&own).await;
    assert_contains(
        message(&cluster.expect(&own, "InvalidSpec").await),
        "spec.rules[0].current: line 2, column 25: unknown function startWith()",
    );

    let broken = shared("broken", &[typo]);
    cluster.apply(&broken).await;
    expect_conditions(
        &cluster,
        &broken,
        "Accepted=False/Invalid Ready=False/Invalid Stalled=True/Invalid",
    )
    .await;
    assert_contains(
        message(&cluster.expect(&shop(), "EvaluationError").await),
        "its rule is invalid",
    );
    let exists = widget_rule(json!({"use": "Exists"}));
    cluster.apply(&shared("broken", &[exists.clone(), exists])).await;
    expect_conditions(
        &cluster,
        &broken,
        "Accepted=False/Conflicted Ready=False/Conflicted Stalled=True/Conflicted",
    )
    .await;
    cluster.delete(&broken).await;
    cluster.expect(&shop(), "ResourcesReady").await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn an_aggregate_beside_costly_rules_keeps_updating() {
    let (cluster, operator) = Cluster::with_ready_shop(&[]).await;
    let mut costly = Vec::new();
    for (n, line) in include_str!("../data/costly-rules.jsonl").lines().enumerate() {
        let case: Value = serde_json::from_str(line).unwrap();
        let one = aggregate(&format!("costly-{n}"), &[naming(&widget("big", ""))]);
        let one =
            one.with_spec(json!({"rules": [widget_rule(json!({"current": case["expression"]}))]}));
        if cluster.try_apply(&one).await.is_ok() {
            costly.push(one);
        }
    }
    let fields = json!({"big": "a".repeat(500_000), "rnd": "ab".repeat(250_000), "l": Vec::from_iter(0..5000)});
    cluster.apply(&object(EXAMPLE, "Widget", "big").with(fields)).await;
    cluster.apply(&widget("a", "Pending")).await;
    cluster.expect(&shop(), "ResourcesInProgress").await;
    assert!(costly.len() > 30);
    assert_contains(
        message(&cluster.expect(&costly[0], "EvaluationError").await),
        "exhausted its cost budget",
    );
    until("all have run", || operator.metric("status_aggregator_rule_errors_total") > Some(10.0))
        .await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_last_verdict_is_each_aggregates_own_and_can_only_keep_it_ready() {
    let cluster = Cluster::start(&[]).await;
    let operator = cluster.operator(&[]);
    let current = "status.phase == 'Running' || status.phase == 'Checking' && wasCurrent()";
    let [early, late] = ["early", "late"].map(|name| {
        let rules = json!({"rules": [widget_rule(json!({"current": current}))]});
        aggregate(name, &[selecting("Widget")]).with_spec(rules)
    });
    cluster.apply(&widget("a", "Running")).await;
    cluster.apply(&early).await;
    cluster.expect(&early, "ResourcesReady").await;
    cluster.apply(&widget("a", "Checking")).await;
    cluster.apply(&late).await;
    cluster.expect(&late, "ResourcesInProgress").await;

    drop(operator);
    cluster.apply(&widget("b", "Running")).await;
    let _operator = cluster.operator(&[]);
    cluster.expect(&early, "ResourcesReady 2/2").await;
    cluster.expect(&late, "ResourcesInProgress 1/2").await;
    assert_eq!(cluster.reasons(&early).await, ["ResourcesReady"]);
    assert_eq!(cluster.reasons(&late).await, ["ResourcesInProgress"]);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_likely_mistake_is_pointed_out_until_it_is_none() {
    let (cluster, _operator) = Cluster::with_ready_shop(&[]).await;
    let enforced = "Accepted=True/Accepted Enforced=True/Enforced Ready=True/Enforced";
    let early =
        shared("early", &[json!({"apiVersion": EXAMPLE, "kind": "Midget", "use": "Exists"})]);
    cluster.apply(&early).await;
    expect_conditions(&cluster, &early, &format!("{enforced} LikelyMistake=True/KindNotFound"))
        .await;
    assert_contains(
        &cluster.get(&early.path()).await.to_string(),
        "did you mean example.com/v1 Widget?",
    );
    cluster.define(&crd("Midget", "Namespaced")).await;
    expect_conditions(&cluster, &early, enforced).await;

    let typo = widget_rule(json!({"message": "stauts.detail"}));
    cluster.apply(&shop().with_spec(json!({"rules": [typo]}))).await;
    let status = cluster
        .expect_that(&shop(), |status| status.to_string().contains("did you mean status?"))
        .await;
    assert_eq!(status["phase"], "Current");
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn the_schema_tells_whether_a_status_is_to_come_with_or_without_the_right_to_read_crds() {
    let cluster = Cluster::start(&[]).await;
    let mut entries = Vec::new();
    for (kind, subresources, status) in [
        ("Template", json!({"status": {}}), json!({"type": "object"})),
        ("Dump", json!({}), json!({"type": "object", "properties": {"phase": {"type": "string"}}})),
    ] {
        let mut definition = crd(kind, "Namespaced");
        let version = &mut definition["spec"]["versions"][0];
        version["schema"]["openAPIV3Schema"] =
            json!({"type": "object", "properties": {"status": status}});
        version["subresources"] = subresources;
        cluster.define(&definition).await;
        cluster.apply(&object(EXAMPLE, kind, "a")).await;
        entries.push(naming(&object(EXAMPLE, kind, "a")));
    }
    eventually(async || {
        let published =
            cluster.request("GET", "/openapi/v3/apis/example.com/v1", &Value::Null).await;
        published
            .is_ok_and(|all| all.to_string().contains("v1.Dump"))
            .then_some(())
            .ok_or("no OpenAPI")
    })
    .await;
    for name in ["by-crd", "by-open-api"] {
        let (_operator, both) = (cluster.operator(&[]), aggregate(name, &entries));
        cluster.apply(&both).await;
        let status = cluster.expect(&both, "ResourcesInProgress").await;
        assert_eq!(
            (&status["summary"], &status["notReady"][0]["kind"]),
            (&json!("1/2"), &json!("Dump"))
        );
        assert_eq!(cluster.proxy.count(&["/openapi/"]) > 0, name == "by-open-api");
        cluster.proxy.inject(Fault::Refuse(403), &["/customresourcedefinitions"]);
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_jsonpath_finds_what_kubectl_finds() {
    let cluster = Cluster::start(&[]).await;
    let items = json!([{"name": "a", "n": 1, "ok": true}, {"name": "b", "n": 2, "error": "x"}, {"name": "c", "n": 3}]);
    let probe = widget("a", "Running").with(json!({
        "metadata": {"labels": {"app.kubernetes.io/name": "web"}},
        "status": {"items": items, "zones": {"east": "Up"}},
    }));
    let file = cluster.file("probe.json");
    std::fs::write(&file, cluster.apply(&probe).await.to_string()).unwrap();
    for path in [
        "{.status.phase}",
        "{$.status.zones}",
        r"{.metadata.labels.app\.kubernetes\.io/name}",
        r"{.metadata.labels['app\.kubernetes\.io/name']}",
        "{.status.items[].name}",
        "{.status.items[-1].n}",
        "{.status.items[1:3].name}",
        "{.status.items[*].ok}",
        "{.status.zones.*}",
        r#"{.status.items[?(@.name=="b")].n}"#,
        r#"{.status.items[?(@.error!="y")].name}"#,
        "{.status.items[?(@.n>=2)].name}",
        "{.status.items[?(@.ok==true)].name}",
        "{.status.items[?(@.error)].name}",
    ] {
        let kubectl = cluster
            .tool("kubectl")
            .args(["get", "widget/a", &format!("-ojsonpath={path}")])
            .output();
        let rules = cluster.file("rules.json");
        std::fs::write(&rules, widget_rule(json!({"jsonPath": {"path": path}})).to_string())
            .unwrap();
        let ours = cluster
            .command(BINARY)
            .args(["check", "--explain", "-ojson", "-f"])
            .arg(&file)
            .arg("--rules")
            .arg(&rules)
            .output();
        let report: Value = serde_json::from_str(&stdout_of(ours.unwrap())).unwrap();
        let found =
            report["resources"][0]["terms"][0]["value"].as_str().unwrap().replace(", ", " ");
        assert_eq!(found, stdout_of(kubectl.unwrap()).trim(), "{path}");
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_rule_that_cannot_be_read_makes_its_kind_unknown_for_the_operator_and_every_command() {
    let cluster = Cluster::start(&[]).await;
    let definition = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/clusterstatusrules.status-aggregator.io";
    let mut later = cluster.get(definition).await;
    let fields =
        "/spec/versions/0/schema/openAPIV3Schema/properties/spec/properties/rules/items/properties";
    later.pointer_mut(fields).unwrap()["newField"] = json!({"type": "string"});
    cluster.request("PUT", definition, &later).await.unwrap();
    let rule = shared("later", &[widget_rule(json!({"current": "true", "newField": "a"}))]);
    for object in [&rule, &widget("a", "Running"), &shop()] {
        cluster.apply(object).await;
    }

    let _operator = cluster.operator(&[]);
    let why = "unknown field `newField`";
    assert_contains(message(&cluster.expect(&shop(), "EvaluationError").await), why);
    let conditions = "Accepted=False/Invalid Ready=False/Invalid Stalled=True/Invalid";
    assert_contains(&expect_conditions(&cluster, &rule, conditions).await, why);
    for line in ["scan", "tree widget/a", "wait widget/a --timeout 1s"] {
        let (code, text) = outcome(cluster.command(BINARY).args(line.split(' ')));
        assert_eq!(code, 1, "{line}: {text}");
        ["Unknown", why].iter().for_each(|part| assert_contains(&text, part));
    }
}
