#!/usr/bin/env bash
# Takes the shop in examples/ through InProgress, Ready, Stalled and Ready on a throwaway control plane.
#
#   hack/demo.sh            run it and clean up
#   KEEP=1 hack/demo.sh     run it and leave it running
#   hack/demo.sh stop DIR   end one that was left running

# shellcheck source=tests/shipping/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/../tests/shipping/lib.sh"

if (($# > 0)); then
  [[ $1 == stop && -f ${2:-}/operator.pid ]] || fail "usage: $0 [stop DIR], with the DIR that the demo printed"
  pid=$(<"$2/operator.pid")
  # The number may have gone to another process since.
  if grep -qsF "KUBECONFIG=$2/" "/proc/$pid/environ"; then kill "$pid"; fi
  hack/control-plane.sh down "$2/cluster"
  rm -r "$2"
  exit
fi
[[ -x $STATUS_AGGREGATOR ]] || fail "$STATUS_AGGREGATOR is not built; run make demo"

say() { printf '\n==> %s\n' "$*"; }

# reaches PHASE SUMMARY TRUE_CONDITION REASON
reaches() {
  local holds=".status.conditions[?(@.type==\"$3\")]"
  eventually 60 "the aggregate reaches $*" prints "$* True" kubectl -n shop get sagg shop \
    -o jsonpath="{.status.phase} {.status.summary} {$holds.type} {$holds.reason} {$holds.status}" >/dev/null
  kubectl -n shop get sagg shop -o jsonpath='
phase:       {.status.phase}, {.status.summary} ready
conditions: {range .status.conditions[*]} {.type}={.status} ({.reason}){end}
message:     {.status.conditions[?(@.type=="Ready")].message}
'
}

web_is_available() {
  run_pods shop
  prints 2 kubectl -n shop get deployment web -o jsonpath='{.status.availableReplicas}'
}

say "Starting etcd, kube-apiserver and kube-controller-manager on loopback"
start_control_plane --controllers

say "Installing the CRDs and starting the operator"
"$STATUS_AGGREGATOR" crds | kubectl apply --server-side -f -
kubectl apply -f examples/setup.yaml
eventually 60 "the CRDs are served" kubectl wait crd --all --for condition=Established >/dev/null
listen=127.0.0.1:$(free_port)
background operator nohup "$STATUS_AGGREGATOR" run --listen "$listen" --log-format text

say "InProgress: the shop is applied, and nothing runs yet"
kubectl apply -f examples/ | grep -v unchanged
reaches InProgress 0/3 Reconciling ResourcesInProgress

say "Ready: the Pods start, the database runs and the queue opens"
eventually 60 "the Deployment is available" web_is_available >/dev/null
report shop database/orders '{"phase": "Running"}'
report shop queue/emails '{"state": "Open"}'
reaches Current 3/3 Ready ResourcesReady

say "Stalled: the database fails"
report shop database/orders '{"phase": "Error", "detail": "the disk is full"}'
reaches Failed 2/3 Stalled ResourcesFailed

say "status-aggregator tree shop -n shop"
status=0
"$STATUS_AGGREGATOR" tree shop -n shop || status=$?
((status == 1)) || fail "tree exits 1 for an aggregate that is not ready, not $status"

say "Ready again: the database recovers"
report shop database/orders '{"phase": "Running"}'
reaches Current 3/3 Ready ResourcesReady

if [[ ${KEEP:-0} == 0 ]]; then
  say "Done. To look around, run: make demo KEEP=1"
  exit
fi
trap - EXIT
say "Still running"
cat <<EOF
export KUBECONFIG=$KUBECONFIG
export PATH=$(dirname "$STATUS_AGGREGATOR"):$(hack/tools.sh):\$PATH

Look:     kubectl -n shop describe sagg shop
Metrics:  curl http://$listen/metrics
Log:      $WORK/operator.log
Stop:     $ROOT/hack/demo.sh stop $WORK
EOF
