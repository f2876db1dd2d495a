//! Which resources an entry takes: `kinds`, annotations, exclusions, and the verdicts that rest on
//! other objects.

use serde_json::{Value, json};

use crate::{helpers::*, snapshots::*};

const SHOP: &str = "
- {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, labels: {app: shop}, annotations: {release: shop}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: web, labels: {app: shop, tier: data}, annotations: {release: shop}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: other, annotations: {release: other}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: ignored, annotations: {status-aggregator.io/ignore: 'true'}}}
- {apiVersion: v1, kind: Secret, metadata: {name: key, annotations: {release: shop, status-aggregator.io/ignore: 'true'}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: empty}}
- {apiVersion: v1, kind: ServiceAccount, metadata: {name: default}}
- {apiVersion: v1, kind: Event, metadata: {name: noise}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-1, labels: {app: shop}, ownerReferences: [{controller: true}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: bare, ownerReferences: [{kind: ConfigMap}]}}
- {apiVersion: v1, kind: Namespace, metadata: {name: default}}
- {apiVersion: a.example.com/v1, kind: Bucket, metadata: {name: a}}
- {apiVersion: b.example.com/v1, kind: Bucket, metadata: {name: b, namespace: default}}
- {apiVersion: b.example.com/v1, kind: Service, metadata: {name: lookalike, namespace: default}}
- {apiVersion: b.example.com/v1, kind: Zone, metadata: {name: z}}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: buckets.a.example.com}
  spec: {group: a.example.com, names: {kind: Bucket, plural: buckets, shortNames: [bkt], categories: [managed]}, versions: [{name: v1}]}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: zones.b.example.com}
  spec: {group: b.example.com, scope: Cluster, names: {kind: Zone, categories: [managed, global]}, versions: [{name: v1}]}
";

#[test]
fn each_entry_takes_these_members() {
    let everything =
        "Bucket/a Bucket/b ConfigMap/other ConfigMap/web Deployment/web Pod/bare Service/lookalike";
    for (entry, members) in [
        ("{kinds: ['*'], all: true}", everything),
        ("{kinds: ['*'], selector: {matchLabels: {app: shop}}}", "ConfigMap/web Deployment/web"),
        (
            "{kinds: ['*', po], selector: {matchLabels: {app: shop}}}",
            "ConfigMap/web Deployment/web Pod/web-1",
        ),
        (
            "{kinds: ['*'], all: true, matchAnnotations: {release: shop}}",
            "ConfigMap/web Deployment/web",
        ),
        (
            "{kinds: [Deployment, deploy, DEPLOYMENTS, deployments.apps, deployment.v1.apps], all: true}",
            "Deployment/web",
        ),
        ("{kinds: [all], all: true}", "Deployment/web Pod/bare Pod/web-1"),
        ("{kinds: [managed], all: true}", "Bucket/a"),
        ("{kinds: [bkt, buckets.b], all: true}", "Bucket/a Bucket/b"),
        ("{kinds: [service, cm], all: true}", "ConfigMap/other ConfigMap/web"),
        ("{kinds: [services.b.example.com], all: true}", "Service/lookalike"),
        ("{kinds: [secrets], all: true}", "Secret/key"),
        ("{kinds: [cm, deploy], all: true, exclude: [{name: web}]}", "ConfigMap/other"),
        ("{kinds: [cm, deploy], all: true, exclude: [{kind: ConfigMap}]}", "Deployment/web"),
        (
            "{kinds: [cm, deploy], all: true, exclude: [{kind: ConfigMap, name: web}]}",
            "ConfigMap/other Deployment/web",
        ),
        (
            "{kinds: [cm], all: true, exclude: [{name: other, selector: {matchLabels: {tier: data}}}]}",
            "ConfigMap/other ConfigMap/web",
        ),
        (
            "{kinds: [cm], all: true, exclude: [{name: other}, {selector: {matchLabels: {tier: data}}}]}",
            "",
        ),
        ("{kinds: [nothing, deploy], all: true, optionalKind: true}", "Deployment/web"),
        ("{apiVersion: v1, kind: ConfigMap, name: ignored}", "ConfigMap/ignored"),
        ("{apiVersion: v1, kind: ConfigMap, name: web, matchAnnotations: {release: other}}", ""),
        ("{kind: Deployment, name: web, namespace: ''}", "Deployment/web"),
    ] {
        assert_eq!(members_of(sagg(entry), objects(SHOP)), members, "{entry}");
    }
    for (entry, members) in [
        ("{kinds: [managed], all: true, namespace: default}", "Bucket/a Zone/z"),
        ("{kinds: [managed], all: true, namespaceSelector: {}}", "Bucket/a"),
        ("{kinds: ['*'], all: true, namespace: default}", everything),
    ] {
        assert_eq!(members_of(csagg(entry), objects(SHOP)), members, "{entry}");
    }
    assert_contains(
        &members_of(csagg("{kinds: ['*'], all: true}"), objects(SHOP)),
        "Namespace/default",
    );
}

#[test]
fn a_mistake_is_named_with_its_fix() {
    for (entry, outcome, words) in [
        (
            "{kinds: [deploymnet], all: true}",
            "KindNotFound 0/1",
            "deploymnet: the input has no kind or category of this name; install its CRD, or write deployments.apps",
        ),
        ("{kinds: [manged], all: true}", "KindNotFound 0/1", "or write managed"),
        ("{kinds: [xyzzy, cm], all: true}", "KindNotFound 2/3", "kubectl api-resources"),
        ("{kind: ConfigMap, all: true, optionalKind: true}", "ResourcesNotFound 0/1", ""),
        (
            "{kinds: [deployments.v1beta1.apps], all: true, optionalKind: true}",
            "KindNotFound 0/1",
            "write deployments.apps",
        ),
        ("{kinds: [xyzzy], all: true, optionalKind: true}", "ResourcesReady 0/0", ""),
        (
            "{apiVersion: c.example.com/v1, kind: Bucket, name: c, optionalKind: true}",
            "ResourcesReady 0/0",
            "",
        ),
        (
            "{apiVersion: a.example.com/v1, kind: Bucket, name: c, optionalKind: true}",
            "ResourcesNotFound 0/1",
            "does not exist",
        ),
        (
            "{apiVersion: a.example.com/v1, kind: bucket, name: a, optionalKind: true}",
            "ResourcesNotFound 0/1",
            "does not exist",
        ),
        (
            "{kinds: [bucket], all: true}",
            "InvalidSpec 0/0",
            "bucket is ambiguous; write buckets.a.example.com or buckets.b.example.com",
        ),
        ("{kinds: [global], all: true}", "NotPermitted 0/0", "Zone is cluster-scoped"),
        ("{kinds: [ns], all: true}", "NotPermitted 0/0", "use a ClusterStatusAggregate"),
        ("{kinds: ['deploy,sts'], all: true}", "InvalidSpec 0/0", "is not one kind's name"),
        ("{kinds: [deploy], name: web}", "InvalidSpec 0/0", "without apiVersion or name"),
        (
            "{kinds: [deploy], kind: Deployment, all: true}",
            "InvalidSpec 0/0",
            "exactly one of kind and kinds",
        ),
        ("{all: true}", "InvalidSpec 0/0", "exactly one of kind and kinds"),
        (
            "{kinds: [cm], all: true, exclude: [{}]}",
            "InvalidSpec 0/0",
            ".exclude: item 0: give a kind, a name",
        ),
        ("{kinds: [cm], all: true, exclude: [{selector: {}}]}", "InvalidSpec 0/0", "not empty"),
        (
            "{kinds: [cm], all: true, exclude: [{kind: jobs.batch}]}",
            "InvalidSpec 0/0",
            "without its group",
        ),
        (
            "{kinds: [cm], all: true, matchAnnotations: {'a b': c}}",
            "InvalidSpec 0/0",
            "is not a key",
        ),
        (
            "{kinds: [cm], all: true, matchAnnotations: {release: none}}",
            "ResourcesNotFound 0/1",
            "with annotation release=none",
        ),
        (
            "{kinds: [secret], all: true, matchAnnotations: {release: shop}}",
            "InvalidSpec 0/0",
            "never read",
        ),
        (
            "{apiVersion: v1, kind: Secret, all: true, matchAnnotations: {release: shop}}",
            "InvalidSpec 0/0",
            "never read",
        ),
        (
            "{apiVersion: v1, kind: Secret, name: key, inventory: true}",
            "InvalidSpec 0/0",
            "existence only",
        ),
    ] {
        assert_outcome(&status_of(sagg(entry), objects(SHOP)), outcome, words);
    }
}

#[test]
fn an_empty_namespace_is_no_application() {
    let status = status_of(csagg("{kinds: ['*'], all: true, namespace: empty}"), objects(SHOP));
    assert_outcome(&status, "ResourcesNotFound 0/1", "found 0 of the 1 needed");
}

#[test]
fn too_many_names_or_kinds_are_refused() {
    let repeated = |entry: &str, times| {
        let mut aggregate = sagg(entry);
        aggregate["spec"]["resources"] = json!(vec![yaml(entry); times]);
        aggregate
    };
    let names = status_of(repeated("{kinds: [cm, sa], all: true}", 129), Vec::new());
    assert_outcome(&names, "InvalidSpec 0/0", "the limit is 256 names");
    let kinds = (0..100).map(|n| json!({"apiVersion": "example.com/v1", "kind": format!("Kind{n}"), "metadata": {"name": "a"}}));
    let wide = status_of(repeated("{kinds: ['*'], all: true}", 256), kinds.collect());
    assert_outcome(&wide, "EvaluationError 0/0", "more than 500000 members");
}

#[test]
fn a_service_needs_a_ready_endpoint_only_where_that_is_asked() {
    let service = |type_| json!({"apiVersion": "v1", "kind": "Service", "metadata": {"name": "web"}, "spec": {"type": type_}});
    let slice = |service, namespace, conditions| {
        json!({
            "apiVersion": "discovery.k8s.io/v1", "kind": "EndpointSlice", "endpoints": [{"conditions": yaml(conditions)}],
            "metadata": {"name": format!("{service}-{}", fastrand::u32(..)), "namespace": namespace, "labels": {"kubernetes.io/service-name": service}},
        })
    };
    let (unready, ready) =
        (slice("web", "default", "{ready: false}"), slice("web", "default", "{ready: true}"));
    for (type_, slices, is_ready) in [
        ("ClusterIP", vec![], false),
        ("ClusterIP", vec![unready.clone()], false),
        ("ClusterIP", vec![unready, ready], true),
        ("ClusterIP", vec![slice("web", "default", "{}")], true),
        ("ClusterIP", vec![slice("web", "default", "{ready: true, serving: false}")], false),
        ("ClusterIP", vec![slice("other", "default", "{}"), slice("web", "other", "{}")], false),
        ("ExternalName", vec![], true),
    ] {
        let all = [slices, vec![service(type_)]].concat();
        let status =
            status_of(sagg("{kinds: ['*'], all: true, requireEndpoints: true}"), all.clone());
        match is_ready {
            true => assert_outcome(&status, "ResourcesReady 1/1", ""),
            false => assert_outcome(
                &status,
                "ResourcesInProgress 0/1",
                "Service default/web: it has no ready endpoint",
            ),
        }
        assert_outcome(
            &status_of(sagg("{kinds: ['*'], all: true}"), all),
            "ResourcesReady 1/1",
            "",
        );
    }
}

#[test]
fn a_claim_that_waits_for_its_first_pod_is_current_until_it_has_one() {
    let claim = "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: db-data}, spec: {storageClassName: local}, status: {phase: Pending}}";
    let class = "{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: local}, volumeBindingMode: WaitForFirstConsumer}";
    let pod = "{apiVersion: v1, kind: Pod, metadata: {name: db}, spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: db-data}}]}, status: {phase: Pending}}";
    for (input, expected) in [
        (format!("{claim}, {class}"), "Current"),
        (claim.into(), "InProgress"),
        (format!("{claim}, {}", class.replace("WaitForFirstConsumer", "Immediate")), "InProgress"),
        (format!("{claim}, {}", class.replace("local", "other")), "InProgress"),
        (format!("{claim}, {class}, {pod}"), "InProgress"),
        (
            format!(
                "{claim}, {class}, {}",
                pod.replace("persistentVolumeClaim: {claimName: db-data}", "ephemeral: {}")
            ),
            "InProgress",
        ),
        (format!("{claim}, {class}, {}", pod.replace("Pending", "Failed")), "Current"),
        (format!("{claim}, {class}, {}", pod.replace("db-data", "other")), "Current"),
        (
            format!(
                "{}, {class}",
                claim.replace(
                    "db-data}",
                    "db-data, annotations: {volume.kubernetes.io/selected-node: a}}"
                )
            ),
            "InProgress",
        ),
        (format!("{}, {class}", claim.replace("local}", "local, volumeName: a}")), "InProgress"),
    ] {
        let input = objects(&format!("[{input}]"));
        let alone = json!(status_aggregator::Evaluator::new().evaluate(&input).unwrap());
        let status = status_of(sagg("{kinds: [pvc], all: true}"), input.clone());
        let found: [&Value; 2] = [&alone["resources"][0]["status"], &status["phase"]];
        assert_eq!(found, [expected; 2], "{}", json!(input));
    }
}
