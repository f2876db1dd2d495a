#!/usr/bin/env bash
# Installs the chart on a real node, with only its image set, runs aggregates through it, and uninstalls it.
# image.sh runs this under `hack/node.sh isolate`, and gives it the image's archive.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "${BASH_SOURCE[0]}")/../shipping/lib.sh"
source "$ROOT/tests/shipping/release/lib.sh"

type -P prometheus >/dev/null || fail "needs prometheus (Debian's package: prometheus)"

OPERATOR=(--namespace status-aggregator)
SHOP=(statusaggregate/shop --namespace shop)
EVERYTHING=(statusaggregate/everything --namespace shop)

leader() { field .spec.holderIdentity lease/status-aggregator "${OPERATOR[@]}" | cut -d_ -f1; }

# The user, the capabilities, the seccomp mode and the root's mount options, as the kernel has them.
confinement() {
  local pid
  pid=$(pgrep --oldest --full '^/usr/local/bin/status-aggregator run')
  awk '/^(Uid|CapBnd|NoNewPrivs|Seccomp):/ {printf "%s ", $2}' "/proc/$pid/status"
  awk '$5 == "/" {print substr($6, 1, 2)}' "/proc/$pid/mountinfo"
}

# define GROUP KIND: a kind with no schema, and no status subresource.
define() {
  kubectl apply --filename - <<END
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: ${2,,}s.$1}
spec:
  group: $1
  scope: Namespaced
  names: {kind: $2, plural: ${2,,}s}
  versions:
    - {name: v1, served: true, storage: true,
       schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
END
  kubectl wait --for condition=Established "crd/${2,,}s.$1"
}

# set_widget PHASE
set_widget() {
  kubectl apply --namespace shop --filename - >/dev/null <<END
{apiVersion: example.com/v1, kind: Widget, metadata: {name: a, labels: {app: widgets}}, status: {phase: $1}}
END
}

# select_every_kind NAME
select_every_kind() {
  kubectl apply --namespace shop --filename - >/dev/null <<END
{apiVersion: status-aggregator.io/v1alpha1, kind: StatusAggregate, metadata: {name: $1},
 spec: {resources: [{kinds: ['*'], selector: {matchLabels: {app: widgets}}}]}}
END
}

# all_say STATUS/REASON: whether that is the Ready condition of every aggregate.
all_say() {
  kubectl get statusaggregates --all-namespaces --output json |
    jq -r '[.items[].status.conditions[] | select(.type == "Ready") | "\(.status)/\(.reason)"] | unique[]' |
    prints "$1" cat
}

# from_stranger URL [with-token]: the status code that a Pod with no rights gets. Its image has no
# curl, so this machine's runs in its network namespace.
from_stranger() {
  local pid token=()
  pid=$(pgrep --full '^sleep 424242$') || return
  [[ -z ${2:-} ]] ||
    token=(--header "Authorization: Bearer $(<"/proc/$pid/root/var/run/secrets/kubernetes.io/serviceaccount/token")")
  nsenter --target "$pid" --net curl --silent --show-error --noproxy '*' --max-time 5 --insecure \
    --output /dev/null --write-out '%{http_code}' "${token[@]}" "$1"
}

# With the right that Prometheus' usual ClusterRole has, and no role of the chart's.
start_prometheus() {
  local alert flags=()
  kubectl create serviceaccount prometheus >/dev/null
  kubectl create clusterrole prometheus --verb get --non-resource-url /metrics >/dev/null
  kubectl create clusterrolebinding prometheus --clusterrole prometheus --serviceaccount default:prometheus >/dev/null
  kubectl create token prometheus >"$WORK/token"
  for alert in StatusAggregate{Stalled,Regressed,Unknown,NotReady,Unavailable,Degraded} StatusAggregatorForbidden; do
    flags+=(--set "prometheusRule.alerts.$alert.for=5s")
  done
  rule_file --set prometheusJob=operator "${flags[@]}" >"$WORK/rules.yaml"
  kubectl get pods "${OPERATOR[@]}" --output json | jq '{
    global: {scrape_interval: "1s", evaluation_interval: "1s"},
    rule_files: ["rules.yaml"],
    scrape_configs: [{
      job_name: "operator",
      honor_labels: true,
      scheme: "https",
      tls_config: {insecure_skip_verify: true},
      authorization: {credentials_file: "token"},
      static_configs: [{targets: [.items[] | select(.status.podIP)
        | "\(.status.podIP):\(.spec.containers[0].ports[] | select(.name == "metrics").containerPort)"]}]
    }]
  }' >"$WORK/prometheus.yaml"
  run_prometheus
}

# The name of each alert that has fired since Prometheus started.
ever_fired() {
  api query --data-urlencode 'query=count_over_time(ALERTS{alertstate="firing"}[1h])' |
    jq -r '[.data.result[].metric.alertname] | join(" ")'
}

grant_what_is_missing() { "$STATUS_AGGREGATOR" rbac | kubectl apply --filename -; }

leftovers() {
  kubectl get jobs,serviceaccounts,clusterroles,clusterrolebindings "${OPERATOR[@]}" \
    --selector app.kubernetes.io/instance=status-aggregator --output name
}

start_control_plane --node
"$ROOT/hack/node.sh" import "$1"
check "a CRD from before the install" define example.com Widget
check "helm install, until both Pods pass their probes" \
  install_chart --set image.repository=localhost/status-aggregator --set image.tag=latest --wait --timeout 2m
check "it runs confined, as the image's user" prints "65532 0000000000000000 1 2 ro" confinement

kubectl create namespace shop >/dev/null
sed 's|image: web|image: localhost/busybox, imagePullPolicy: Never|' "$FIXTURES/shop.yaml" |
  kubectl apply --namespace shop --filename - >/dev/null
eventually 60 "Ready, with the Pod's own credentials" says ResourcesReady "${SHOP[@]}"
kubectl run stranger --image localhost/busybox --image-pull-policy Never -- sleep 424242 >/dev/null

first=$(leader)
background old kubectl get "pod/$first" "${OPERATOR[@]}" --watch \
  --output 'jsonpath={.status.containerStatuses[0].state.terminated.exitCode}{"\n"}'
eventually 10 "its Pod is watched" test -s "$WORK/old.log"
kubectl delete "pod/$first" "${OPERATOR[@]}" >/dev/null
eventually 10 "it exits 0 on SIGTERM" grep -qx 0 "$WORK/old.log"
set_migration shop failed
eventually 30 "the standby takes over" says ResourcesFailed "${SHOP[@]}"
eventually 30 "Events are recorded" has_event shop shop
check "no container has been restarted" prints "0 0" field '..restartCount' pods "${OPERATOR[@]}"
set_migration shop complete

set_widget Failed
select_every_kind everything
select_every_kind everything-again
eventually 30 "'*' sees a failed resource of that CRD" says ResourcesFailed "${EVERYTHING[@]}"
set_widget Running
eventually 30 "every aggregate is Ready" all_say True/ResourcesReady

address=$(field .status.podIP "pod/$(leader)" "${OPERATOR[@]}")
eventually 30 "a Pod with no rights reaches the probes" prints 200 from_stranger "http://$address:8080/healthz"
check "it finds no metrics there" prints 404 from_stranger "http://$address:8080/metrics" with-token
check "it is refused the metrics without a token" prints 401 from_stranger "https://$address:8443/metrics"
check "and with its own" prints 403 from_stranger "https://$address:8443/metrics" with-token

check "both Pods are ready again" kubectl rollout status deployment/status-aggregator "${OPERATOR[@]}" --timeout 1m
start_prometheus
eventually 30 "Prometheus reads the metrics of both" has_data 'sum(up) == 2 and count(statusaggregate_ready == 1) == 3'

check "a CRD of a new group" define example.org Gadget
eventually 60 "'*' says Forbidden" says Forbidden "${EVERYTHING[@]}"
check "and is Unknown" prints Unknown field .status.phase "${EVERYTHING[@]}"
eventually 30 "an alert counts both aggregates, and gives the command" prints true firing StatusAggregatorForbidden \
  '.annotations.description | startswith("2 aggregates") and contains("status-aggregator rbac | kubectl apply -f -")'
# So that any other alert has had the time to fire.
eventually 30 "it keeps firing" has_data 'ALERTS{alertstate="firing"} offset 5s'
check "that command runs" grant_what_is_missing
eventually 60 "every aggregate is Ready again" all_say True/ResourcesReady
eventually 30 "the alert resolves" prints "" firing StatusAggregatorForbidden .state
check "no other alert has fired" prints StatusAggregatorForbidden ever_fired
stop prometheus

check "helm uninstall" helm uninstall status-aggregator "${OPERATOR[@]}" --timeout 1m
eventually 30 "no Pod is left" prints "" kubectl get pods "${OPERATOR[@]}" --output name
check "the aggregates remain, and are Unknown" all_say Unknown/OperatorRemoved
eventually 10 "the hook leaves nothing behind" prints "" leftovers
