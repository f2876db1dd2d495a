#!/usr/bin/env bash
# Installs the chart and deploy/ on a real API server, and runs the operator as their Pods would.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "${BASH_SOURCE[0]}")/lib.sh"
source "$ROOT/tests/shipping/release/lib.sh"

OPERATOR=system:serviceaccount:status-aggregator:status-aggregator

# rendered JQ_CONDITION [HELM_ARG...]
rendered() { render "${@:2}" | jq --exit-status "def all_of(\$kind): map(select(.kind == \$kind)); $1"; }

# answers yes|no USER REQUEST...: each request is the arguments of `kubectl auth can-i`, in one string.
answers() {
  local expected=$1 user=$2 request words
  for request in "${@:3}"; do
    read -ra words <<<"$request"
    [[ $(kubectl auth can-i --as "$user" "${words[@]}" 2>/dev/null) == "$expected"* ]] && continue
    echo "expected '$expected' for: $request"
    return 1
  done
}

test_schema() {
  local value
  check "helm lint" helm lint --strict "$CHART"
  for value in replica=3 replicas=two 'shards={a,a}' 'shards={default}' 'shards={a b}' \
    'namespaces={Shop}' monitor.kind=Probe monitor.interval=5m watchTimeout=30 log.format=xml \
    image.repository=operator:1.0 serviceAccount.create=false rbac.read.secret=true \
    'rbac.extraRules[0].apiGroups={*.example.com},rbac.extraRules[0].resources={*},rbac.extraRules[0].verbs={list}' \
    'metricLabels={a b}' 'metricLabels={team,team}' "metricLabels={$(seq -f key%g -s, 17)}" \
    prometheusRule.alerts.Typo.enabled=false prometheusRule.alerts.StatusAggregateStalled.for=soon; do
    check "the schema refuses $value" refused "specifications of the schema" render --set "$value"
  done
}

test_rendering() {
  local value
  check "shards: a Deployment, a Lease and a selector each, and the rest for the default" rendered '
    [all_of("Deployment")[] | [.metadata.name, (.spec.template.spec.containers[0].args[] | select(test("lease|selector")))]] == [
      ["sa", "--lease-name=sa", "--watch-label-selector=status-aggregator.io/shard notin (a,b)"],
      ["sa-a", "--lease-name=sa-a", "--watch-label-selector=status-aggregator.io/shard=a"],
      ["sa-b", "--lease-name=sa-b", "--watch-label-selector=status-aggregator.io/shard=b"]
    ]' --set 'shards={a,b},fullnameOverride=sa'
  check "shards: Deployments and disruption budgets select their own Pods only" rendered '
    [all_of("Deployment")[].spec.selector] == [all_of("PodDisruptionBudget")[].spec.selector] and
    [all_of("Deployment")[].spec.selector.matchLabels["status-aggregator.io/shard"]] == ["default", "a", "b"]' \
    --set 'shards={a,b}'
  check "one replica keeps the Lease and drops the disruption budget" rendered '
    all_of("PodDisruptionBudget") == [] and
    (all_of("Deployment")[0].spec.template.spec.containers[0].args | index("--leader-elect"))' --set replicas=1
  check "a digest wins over the tag, and an IPv6 address gets brackets" rendered '
    all_of("Deployment")[0].spec.template.spec.containers[0] |
    (.image | test("^localhost:5000/sa@sha256:0+$")) and (.args | index("--listen=[::]:8080"))' \
    --set "image.repository=localhost:5000/sa,image.tag=v1,image.digest=sha256:$(printf %064d 0),listen.address=::"
  check "a ServiceMonitor honours labels and names its Service's port" rendered '
    all_of("ServiceMonitor")[0].spec.endpoints[0] + {served: all_of("Service")[0].spec.ports[0].name} |
    .honorLabels and .port == .served' --set monitor.enabled=true
  check "a PodMonitor honours labels and needs no Service" rendered '
    all_of("Service") == [] and all_of("PodMonitor")[0].spec.podMetricsEndpoints[0].honorLabels' \
    --set monitor.enabled=true,monitor.kind=PodMonitor
  check "an alert can be switched off" rendered '
    [all_of("PrometheusRule")[0].spec.groups[0].rules[].alert] |
    index("StatusAggregateStalled") and (index("StatusAggregateNotReady") | not)' \
    --set prometheusRule.enabled=true,prometheusRule.alerts.StatusAggregateNotReady.enabled=false
  for value in metricLabels prometheusRule.alerts.{StatusAggregatorBlind,StatusAggregateUnavailable}; do
    check "values that lack $value, as reused ones may, get its defaults" \
      prints "$(render --set prometheusRule.enabled=true)" render --set "prometheusRule.enabled=true,$value=null"
  done
  check "metricLabels becomes one argument" rendered '
    all_of("Deployment")[0].spec.template.spec.containers[0].args | index("--metric-labels=team,app.kubernetes.io/partOf")' \
    --set 'metricLabels={team,app.kubernetes.io/partOf}'
  check "the CRDs have selectable fields from Kubernetes 1.31" rendered '
    any(all_of("CustomResourceDefinition")[].spec.versions[]; has("selectableFields"))' --kube-version 1.31.0-eks-1
  check "and none before" rendered '
    [all_of("CustomResourceDefinition")[].spec.versions[] | has("selectableFields")] | unique == [false]' \
    --kube-version 1.30.9-gke.1
}

crds_match_the_source() {
  local file
  for file in crds/*.yaml; do
    diff <(kubectl get --filename "$file" --output json | jq .spec) \
      <(kubectl replace --filename "$file" --dry-run=server --output json | jq .spec) || return
  done
}

two_pods_admitted() { prints 2 field .status.replicas deployment/status-aggregator --namespace status-aggregator; }

test_default_install() {
  check "helm install" install_chart
  check "the installed CRDs are those of crds/" crds_match_the_source
  eventually 30 "two Pods pass restricted admission" two_pods_admitted
  check "that namespace does refuse a lax Pod" refused 'violates PodSecurity "restricted' \
    kubectl run lax --image lax --namespace status-aggregator
  eventually 30 "the disruption budget covers both" prints 2 \
    field .status.expectedPods poddisruptionbudget/status-aggregator --namespace status-aggregator

  run_pod operator status-aggregator
  kubectl create namespace shop >/dev/null
  main_job shop
  kubectl apply --filename "$FIXTURES/platform.yaml" >/dev/null
  eventually 30 "a ClusterStatusAggregate turns Ready" says ResourcesReady csagg/platform
  eventually 30 "its Events are recorded" has_event default platform
  check "a ClusterStatusRule is accepted" kubectl wait csrule/widgets --for condition=Accepted
  check "the operator was refused nothing" prints "" sed -n /forbidden/Ip "$WORK/operator.log"
}

test_operator_permissions() {
  local kinds group
  kinds=$(kubectl api-resources --verbs list,watch --output name | grep -vx secrets | paste -sd,)
  check "the operator lists every served kind but Secrets" kubectl get "$kinds" --all-namespaces --as "$OPERATOR"
  # `can-i` drops a group that the server does not serve, so ask for the rules.
  kubectl auth can-i --list --as "$OPERATOR" >"$WORK/rules"
  for group in cert-manager.io gateway.networking.k8s.io kustomize.toolkit.fluxcd.io; do
    check "it may read $group" grep -E "^\*\.$group .*\[list watch\]" "$WORK/rules"
  done
  check "it may not read Secrets, change a child or a spec, or take another's Lease" answers no "$OPERATOR" \
    {get,list,watch}" secrets -n "{shop,status-aggregator} "get nodes --subresource proxy" \
    {create,update,patch,delete}" "{deployments,statusaggregates}" -n shop" \
    "update deployments --subresource status -n shop" \
    "update leases/other -n status-aggregator" "create leases -n kube-system"

  kubectl apply --filename "$FIXTURES/widget-crd.yaml" >/dev/null
  eventually 30 "a Widget and a Secret are selected" kubectl apply -n shop --filename "$FIXTURES/unreadable.yaml"
  eventually 30 "the Widget is Forbidden" says Forbidden sagg/widget -n shop
  kubectl create clusterrole widgets --verb list,watch --resource widgets.example.com >/dev/null
  kubectl label clusterrole widgets status-aggregator.io/aggregate-to-operator=true >/dev/null
  eventually 30 "a labelled ClusterRole makes it Ready" says ResourcesReady sagg/widget -n shop
  eventually 30 "the Secret is Forbidden" says Forbidden sagg/secret -n shop
  check "rbac.extraRules grants Secrets" install_chart \
    --set-json 'rbac.extraRules=[{"apiGroups": [""], "resources": ["secrets"], "verbs": ["list", "watch"]}]'
  eventually 30 "which makes it Ready" says ResourcesReady sagg/secret -n shop
  check "the upgrade kept the aggregated rules" answers yes "$OPERATOR" "watch widgets.example.com -A"

  check "rbac.read.everything" install_chart --set rbac.read.everything=true
  eventually 30 "reads everything" answers yes "$OPERATOR" "list * -A" "watch secrets -A"
  check "and still writes no child" answers no "$OPERATOR" "update configmaps -n shop"
}

test_user_roles() {
  local role
  # Bound across the cluster, so that a cluster kind would show if a role covered it.
  for role in view edit admin; do
    kubectl create clusterrolebinding "test-$role" --clusterrole "$role" --user "$role" >/dev/null
    eventually 30 "$role reads StatusAggregates" answers yes "$role" {get,list,watch}" statusaggregates -n shop"
    check "$role covers neither the status nor the cluster kinds" answers no "$role" \
      {update,patch}" statusaggregates --subresource status -n shop" \
      {list,create}" "{clusterstatusaggregates,clusterstatusrules}
  done
  check "view changes none" answers no view {create,patch,delete}" statusaggregates -n shop"
  for role in edit admin; do
    eventually 30 "$role changes them" answers yes "$role" {create,update,patch,delete}" statusaggregates -n shop"
  done
}

# Helm 4's own --wait now and then reports a deletion as unfinished: helm/helm#31766.
uninstall_chart() {
  check "helm uninstall" helm uninstall status-aggregator --namespace status-aggregator --cascade foreground
  eventually 60 "its Pods, roles and the rest are gone" prints "" kubectl get --namespace status-aggregator \
    all,serviceaccounts,poddisruptionbudgets,roles,rolebindings,clusterroles,clusterrolebindings \
    --selector app.kubernetes.io/name=status-aggregator --ignore-not-found --output name
}

our_objects() { kubectl get sagg,csagg,csrule --all-namespaces --output json | jq -c '.items[] | [.metadata.uid, .spec, .status]'; }

test_upgrade_and_uninstall() {
  local before next=$WORK/next-chart crd=files/crds/statusaggregates.yaml
  stop operator
  before=$(our_objects)
  check "there are five objects to lose" prints 5 wc -l <<<"$before"

  cp -R "$CHART" "$next"
  kubectl patch --local --filename "$CHART/$crd" --output yaml --type json \
    --patch '[{"op": "add", "path": "/spec/names/shortNames/-", "value": "next"}]' >"$next/$crd"
  CHART=$next check "helm upgrade, to a chart with a changed CRD and the optional objects" \
    install_chart --set image.tag=next,networkPolicy.enabled=true,dashboard.enabled=true
  check "the CRD was upgraded" prints next field '.spec.names.shortNames[-1]' --filename "$CHART/$crd"
  check "no aggregate or status was lost" prints "$before" our_objects

  check "helm upgrade, with crds.install=false" install_chart --set crds.install=false
  check "no aggregate or status was lost" prints "$before" our_objects
  check "helm upgrade, back to the defaults" install_chart --reset-values

  uninstall_chart
  check "the CRDs are not being deleted" prints "" field '.items[*].metadata.deletionTimestamp' crds
  check "no aggregate or status was lost" prints "$before" our_objects
}

# serves NAME AGGREGATE...: whether that operator exports exactly these of the namespace sharded.
serves() { prints "${*:2}" served_by "$1"; }
served_by() {
  scrape "$1" /metrics | sed -n '/namespace="sharded"/s/^statusaggregate_ready{.*\bname="\([^"]*\)".*} 1$/\1/p' | sort | xargs
}

test_shards() {
  local name
  check "a new install takes the CRDs over, with one more shard" install_chart --set 'shards={a}'
  kubectl create namespace sharded >/dev/null
  for name in labelled mistyped plain; do
    kubectl create --namespace sharded --filename - >/dev/null <<END
apiVersion: status-aggregator.io/v1alpha1
kind: StatusAggregate
metadata: {name: $name}
spec: {resources: [{apiVersion: v1, kind: ServiceAccount, name: default}]}
END
  done
  kubectl label sagg/labelled --namespace sharded status-aggregator.io/shard=a >/dev/null
  kubectl label sagg/mistyped --namespace sharded status-aggregator.io/shard=z >/dev/null
  run_pod shard-default status-aggregator
  run_pod shard-a status-aggregator a
  eventually 30 "shard a serves its label" serves shard-a labelled
  eventually 30 "the default shard serves the rest" serves shard-default mistyped plain
  kubectl label sagg/plain --namespace sharded status-aggregator.io/shard=a >/dev/null
  eventually 30 "a relabelled aggregate moves to shard a" serves shard-a labelled plain
  eventually 30 "and leaves the default shard" serves shard-default mistyped
  stop shard-default
  stop shard-a
  uninstall_chart
}

test_roles_only() {
  local namespace operator=system:serviceaccount:team-ops:team-status-aggregator
  local install=(helm upgrade --install team "$CHART" --namespace team-ops
    --set 'namespaces={team-a,team-b},crds.install=false,rbac.userRoles=false')
  restricted_namespace team-ops
  for namespace in team-a team-b outside; do kubectl create namespace "$namespace" >/dev/null; done
  for namespace in team-ops team-a team-b; do
    kubectl create rolebinding owner --namespace "$namespace" --clusterrole cluster-admin --user owner >/dev/null
  done
  kubectl apply --namespace outside --filename "$FIXTURES/shop.yaml" >/dev/null

  check "Roles only: installed by a user with no cluster-wide rights" "${install[@]}" --kube-as-user owner
  run_pod team team-ops
  main_job team-a
  main_job team-b
  check "an aggregate elsewhere is left alone" prints -1 field .status.observedGeneration sagg/shop -n outside
  check "the operator may read nothing elsewhere" answers no "$operator" \
    "list "{pods,statusaggregates}" -n outside" "list "{namespaces,clusterstatusrules} "list secrets -n team-a"
  stop team

  check "rbac.clusterStatusRules" "${install[@]}" --set rbac.clusterStatusRules=true \
    --set-json 'rbac.extraRules=[{"apiGroups": ["example.com"], "resources": ["*"], "verbs": ["list", "watch"]}]'
  kubectl patch csrule/widgets --type json --patch '[{"op": "replace", "path": "/spec/rules/0",
    "value": {"apiVersion": "example.com/v1", "kind": "Widget", "current": "false", "failed": "true"}}]' >/dev/null
  kubectl apply --namespace team-a --filename "$FIXTURES/unreadable.yaml" >/dev/null
  run_pod team team-ops
  eventually 30 "lets a shared rule decide" says ResourcesFailed sagg/widget -n team-a
  stop team
}

test_kustomize_base() {
  check "kubectl apply -k deploy" kubectl apply --kustomize deploy
  eventually 30 "two Pods pass restricted admission" two_pods_admitted
  run_pod kustomized status-aggregator
  kubectl create namespace kustomized >/dev/null
  main_job kustomized
}

test_schema
test_rendering
start_control_plane --controllers
test_default_install
test_operator_permissions
test_user_roles
test_upgrade_and_uninstall
test_shards
test_roles_only
test_kustomize_base
