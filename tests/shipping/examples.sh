#!/usr/bin/env bash
# Runs everything in examples/ on a real API server, with the operator under the chart's own roles.
# No controller of Argo CD or the other projects runs: this script writes their statuses.
# Flux's examples are only validated here, and run in tests/controllers.
TOOL_SET=shipping
# shellcheck source=tests/shipping/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

apply() { kubectl apply --server-side --validate=strict --warnings-as-errors "$@"; }

crds_are_served() { eventually 60 "the CRDs are served" kubectl wait crd --all --for condition=Established; }

# is NAMESPACE KIND/NAME REASON: whether Ready has this reason, for the object's current generation.
is() {
  kubectl -n "$1" get "$2" -o json | jq -e --arg reason "$3" '
    .metadata.generation as $generation | .status.conditions[]? | select(.type == "Ready") | debug
    | .reason == $reason and .observedGeneration == $generation'
}

# becomes WHAT NAMESPACE KIND/NAME REASON
becomes() { eventually 40 "$1: $4" is "${@:2}"; }

# says NAMESPACE KIND/NAME TEXT: whether the message of Ready has this in it.
says() {
  kubectl -n "$1" get "$2" -o json |
    jq -e --arg text "$3" '.status.conditions[] | select(.type == "Ready").message | debug | contains($text)'
}

# condition NAMESPACE KIND/NAME TYPE STATUS REASON MESSAGE: replaces one condition, as a controller would.
condition() {
  kubectl -n "$1" get "$2" -o json | jq --arg type "$3" --arg status "$4" --arg reason "$5" --arg message "$6" '
    .metadata.generation as $observedGeneration
    | .status.observedGeneration |= (if . then $observedGeneration else empty end)
    | .status.conditions = [.status.conditions[]? | select(.type != $type)]
      + [{$type, $status, $reason, $message, $observedGeneration, lastTransitionTime: now | todate}]' |
    kubectl replace --subresource status -f - >/dev/null
}

install_operator() {
  local token
  check "the chart installs" \
    helm install status-aggregator charts/status-aggregator -n status-aggregator --create-namespace
  token=$(kubectl -n status-aggregator create token status-aggregator)
  cp "$CLUSTER/operator.kubeconfig" "$WORK/operator.kubeconfig"
  kubectl --kubeconfig "$WORK/operator.kubeconfig" config set-credentials operator --token "$token" >/dev/null
  background operator env KUBECONFIG="$WORK/operator.kubeconfig" \
    "$STATUS_AGGREGATOR" run --listen "127.0.0.1:$(free_port)" --log-format text
}

test_accepted() {
  local file namespace
  for namespace in flux-system argocd clusters gateways; do kubectl create namespace "$namespace" >/dev/null; done
  flux install --export | kubectl create --dry-run=client -o json -f - |
    jq 'select(.kind == "CustomResourceDefinition")' | apply -f - >/dev/null
  apply -f examples/setup.yaml >/dev/null
  crds_are_served
  # The chart and the kustomization are applied below, once built.
  while read -r file; do
    check "$file is accepted" apply --dry-run=server -f "$file"
  done < <(find examples -name '*.yaml' -not -path 'examples/helm/shop/*' -not -path 'examples/flux/shop/*' | sort)
  check "a misspelt field would not be" refused minCuont \
    apply --dry-run=server -f <(sed s/minCount/minCuont/ examples/flux/apps.yaml)
}

test_offline() {
  local command=("$STATUS_AGGREGATOR" check -f examples/offline/snapshot.yaml)
  local verdicts='[.resources[] | select(.apiVersion != "status-aggregator.io/v1alpha1").status] | join(" ")'
  check "offline: the aggregate names the cause" refused "the disk is full" "${command[@]}"
  check "offline: only the Deployment is Current" prints "Current InProgress InProgress Failed" \
    jq -r "$verdicts" <("${command[@]}" -o json)
  check "offline: plain kstatus passes all four" prints "Current Current Current Current" \
    jq -r "$verdicts" <("${command[@]}" -o json --kstatus)
}

# argocd_says HEALTH NAMESPACE KIND/NAME
argocd_says() {
  local output
  kubectl -n "$2" get "$3" -o yaml >"$WORK/object.yaml"
  output=$(argocd admin settings resource-overrides health "$WORK/object.yaml" \
    --argocd-cm-path examples/argocd/argocd-cm.yaml --config "$WORK/argocd.config")
  echo "$output"
  [[ $output == "STATUS: $1"$'\n'"MESSAGE: "*"${4:-}"* ]]
}

test_argocd_and_platform() {
  local aggregate=(shop sagg/databases) operator
  operator=$(<"$WORK/operator.pid")
  apply -f examples/platform -f examples/shop.yaml >/dev/null
  kubectl label namespace shop environment=production >/dev/null

  kill -STOP "$operator"
  apply -f examples/argocd/aggregate.yaml >/dev/null
  check "Argo CD: a new aggregate is Progressing" argocd_says Progressing "${aggregate[@]}" "not judged"
  kill -CONT "$operator"

  becomes "without examples/rbac.yaml" "${aggregate[@]}" Forbidden
  check "Argo CD: Unknown is Unknown" argocd_says Unknown "${aggregate[@]}" databases
  apply -f examples/rbac.yaml >/dev/null
  becomes "with it" "${aggregate[@]}" ResourcesInProgress
  check "Argo CD: InProgress is Progressing" argocd_says Progressing "${aggregate[@]}" orders

  report shop database/orders '{"phase": "Error", "detail": "the disk is full"}'
  becomes "platform: the shared rule fails the parent" "" csagg/production ResourcesFailed
  check "Argo CD: Failed is Degraded" argocd_says Degraded "${aggregate[@]}" "the disk is full"
  check "Argo CD: so is the cluster kind" argocd_says Degraded "" csagg/production "the disk is full"

  report shop database/orders '{"phase": "Running"}'
  becomes "platform: the parent recovers" "" csagg/production ResourcesReady
  check "Argo CD: Current is Healthy" argocd_says Healthy "${aggregate[@]}"
  check "Argo CD: an accepted rule is Healthy" argocd_says Healthy "" csrule/databases

  kill -STOP "$operator"
  kubectl -n shop patch sagg databases --type merge -p '{"spec": {"revision": "v1.4.3"}}' >/dev/null
  check "Argo CD: the last generation's Ready is Progressing" argocd_says Progressing "${aggregate[@]}" "not judged"
  kill -CONT "$operator"

  kubectl patch csrule databases --type json >/dev/null \
    -p '[{"op": "replace", "path": "/spec/rules/0/current", "value": "status.phase =="}]'
  eventually 40 "Argo CD: an invalid rule is Degraded" argocd_says Degraded "" csrule/databases
  kubectl delete -f examples/platform -f examples/shop.yaml -f examples/argocd/aggregate.yaml >/dev/null
}

# helm_ends STATUS: waits for the Helm in the background.
helm_ends() {
  local status=0
  wait "$(<"$WORK/helm.pid")" || status=$?
  rm "$WORK/helm.pid"
  check "Helm: it exits $1" prints "$1" echo "$status"
}

# helm_waits REVISION STORAGE
helm_waits() {
  background helm helm upgrade --install orders examples/helm/shop -n shop --set "storage=$2" --wait --timeout 2m
  eventually 40 "Helm: revision $1 is applied" prints "$1 $2" kubectl -n shop get database orders \
    -o jsonpath='{.metadata.annotations.example\.com/release} {.spec.storage}'
  eventually 40 "Helm: its aggregate is in progress" is shop sagg/orders ResourcesInProgress
  sleep 2
  check "Helm: it is still waiting" kill -0 "$(<"$WORK/helm.pid")"
}

test_helm() {
  check "Helm: the chart is accepted" apply -n shop --dry-run=server -f <(helm template orders examples/helm/shop)
  helm_waits 1 10Gi
  report shop database/orders '{"phase": "Running"}'
  helm_ends 0
  helm_waits 2 20Gi
  report shop database/orders '{"phase": "Error", "detail": "the quota is used up"}'
  helm_ends 1
  check "Helm: it shows the cause" grep "the quota is used up" "$WORK/helm.log"
  check "Helm: it did not run into its timeout" prints 0 awk '/deadline exceeded/ { n++ } END { print n + 0 }' "$WORK/helm.log"
}

# stand_ins FILE: creates its objects with their statuses, under CRDs without a schema.
stand_ins() {
  "$STATUS_AGGREGATOR" check -f "$1" -o json | jq '
    .resources | unique_by(.kind)[]
    | (.apiVersion | split("/")) as [$group, $version]
    | (.kind | ascii_downcase | sub("cy$"; "cie") + "s") as $plural
    | {
        apiVersion: "apiextensions.k8s.io/v1", kind: "CustomResourceDefinition",
        metadata: {name: "\($plural).\($group)", annotations: {"api-approved.kubernetes.io": "unapproved, a stand-in"}},
        spec: {
          $group, names: {kind, $plural}, scope: (if (.namespace // "") == "" then "Cluster" else "Namespaced" end),
          versions: [{
            name: $version, served: true, storage: true, subresources: {status: {}},
            schema: {openAPIV3Schema: {type: "object", "x-kubernetes-preserve-unknown-fields": true}}
          }]
        }
      }' | apply -f - >/dev/null
  eventually 60 "the members in $1 are created" apply -f "$1"
  apply --subresource status -f "$1" >/dev/null
}

test_crossplane() {
  apply -f examples/crossplane/packages.yaml -f examples/crossplane/storage.yaml >/dev/null
  becomes "Crossplane: before it is installed" "" csagg/crossplane KindNotFound
  stand_ins tests/shipping/ecosystems/crossplane.yaml
  becomes "Crossplane: packages" "" csagg/crossplane ResourcesReady
  becomes "Crossplane: provider groups without rbac.yaml" shop sagg/storage Forbidden
  apply -f examples/crossplane/rbac.yaml >/dev/null
  becomes "Crossplane: with it" shop sagg/storage ResourcesReady
  condition shop buckets.s3.aws.m.upbound.io/media-x7k2p Synced False ReconcileError "access denied"
  becomes "Crossplane: Ready but not Synced" shop sagg/storage ResourcesInProgress
  check "Crossplane: the provider's error is shown" says shop sagg/storage "access denied"
}

test_cluster_api() {
  stand_ins tests/shipping/ecosystems/cluster-api.yaml
  apply -f examples/cluster-api >/dev/null
  becomes "Cluster API: a healthy cluster" clusters sagg/edge ResourcesReady
  condition clusters machinedeployment/edge-workers RollingOut True RollingOut "1 replica is out of date"
  becomes "Cluster API: Available but rolling out" clusters sagg/edge ResourcesInProgress
  condition clusters image/node Progressing False UnrecoverableError "the checksum does not match"
  becomes "Cluster API: a terminal error" clusters sagg/edge FailureGrace
}

test_kuadrant() {
  stand_ins tests/shipping/ecosystems/kuadrant.yaml
  apply -f examples/kuadrant >/dev/null
  becomes "Kuadrant: enforced policies" "" csagg/shop-api ResourcesReady
  condition shop authpolicy/api Enforced False Unknown "waiting for components to sync"
  becomes "Kuadrant: Accepted but not Enforced" "" csagg/shop-api ResourcesInProgress
  condition shop ratelimitpolicy/api Accepted False Invalid "the limit has no rate"
  becomes "Kuadrant: an invalid policy" "" csagg/shop-api ResourcesFailed
}

test_offline
start_control_plane --controllers
install_operator
test_accepted
test_argocd_and_platform
test_helm
test_crossplane
test_cluster_api
test_kuadrant
