# shellcheck shell=bash
# Shared by the shipping tests. Sourcing it turns on strict mode, moves to the repository's root,
# puts the programs of hack/tools.sh on PATH, and sets:
#
#   ROOT               the repository
#   WORK               a temporary folder, removed on exit
#   STATUS_AGGREGATOR  the binary under test (default: target/debug/status-aggregator)
#   CLUSTER            the folder of start_control_plane; see hack/control-plane.sh for its files
#   KUBECONFIG         that cluster's administrator, never the caller's own
set -euo pipefail

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
STATUS_AGGREGATOR=$(realpath -m "${STATUS_AGGREGATOR:-${CARGO_TARGET_DIR:-$ROOT/target}/debug/status-aggregator}")
PATH=$("$ROOT/hack/tools.sh"):$PATH
WORK=$(mktemp -d)
CLUSTER=$WORK/cluster
export KUBECONFIG=$CLUSTER/kubeconfig KUBECACHEDIR=$WORK/kube-cache
export HELM_CACHE_HOME=$WORK/helm HELM_CONFIG_HOME=$WORK/helm HELM_DATA_HOME=$WORK/helm
unset KUBERNETES_SERVICE_HOST KUBERNETES_SERVICE_PORT "${!HELM_KUBE@}" HELM_NAMESPACE
cd "$ROOT"

pass() { echo "ok    $*"; }

fail() {
  echo "FAIL  $*" >&2
  exit 1
}

# check WHAT COMMAND...: passes if the command succeeds; otherwise shows its output and fails.
check() {
  local what=$1 output
  shift
  output=$("$@" 2>&1) || fail "$what"$'\n'"$output"
  pass "$what"
}

# eventually SECONDS WHAT COMMAND...: as check, but tries again until the time is up.
eventually() {
  local limit=$1 what=$2 deadline=$((SECONDS + $1)) output
  shift 2
  until output=$("$@" 2>&1); do
    ((SECONDS < deadline)) || fail "$what (waited $limit s)"$'\n'"$output"
    sleep 0.2
  done
  pass "$what"
}

# prints TEXT COMMAND...: whether the command succeeds and prints exactly this.
prints() {
  local expected=$1 actual
  shift
  actual=$("$@") || return
  [[ $actual == "$expected" ]] && return
  echo "expected '$expected', got '$actual'"
  return 1
}

# refused TEXT COMMAND...: whether the command fails and says this.
refused() {
  local expected=$1 output
  shift
  ! output=$("$@" 2>&1) && [[ $output == *"$expected"* ]] && return
  echo "expected a failure with '$expected', got: $output"
  return 1
}

# start_control_plane [--controllers]
# shellcheck disable=SC2120 # the argument is optional
start_control_plane() { "$ROOT/hack/control-plane.sh" up "$CLUSTER" "$@"; }

# background NAME COMMAND...: runs a program until `stop NAME` or the end of the test.
# Its output goes to $WORK/NAME.log, whose end is shown if the test fails.
background() {
  local name=$1
  shift
  "$@" </dev/null >>"$WORK/$name.log" 2>&1 &
  echo $! >"$WORK/$name.pid"
}

# stop NAME [SIGNAL]
stop() {
  local pid
  pid=$(<"$WORK/$1.pid")
  rm "$WORK/$1.pid"
  kill "-${2:-TERM}" "$pid" 2>/dev/null || true
  wait "$pid" 2>/dev/null || true
}

# Prints a loopback port that is free now.
free_port() {
  local port
  while port=$((10000 + RANDOM % 10000)) && grep -qs ":$(printf %04X "$port") " /proc/net/tcp{,6}; do :; done
  echo "$port"
}

# run_pods NAMESPACE: there is no kubelet, so this reports the pending Pods as running and ready.
run_pods() {
  local pod
  for pod in $(kubectl -n "$1" get pods --field-selector status.phase=Pending -o name); do
    kubectl -n "$1" patch "$pod" --subresource status --type merge \
      -p '{"status": {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]}}'
  done
}

# report NAMESPACE KIND/NAME JSON: writes a status as the object's controller would, for its generation.
report() {
  local generation
  generation=$(kubectl -n "$1" get "$2" -o jsonpath='{.metadata.generation}')
  kubectl -n "$1" patch "$2" --subresource status --type json -p "[
    {\"op\": \"add\", \"path\": \"/status\", \"value\": $3},
    {\"op\": \"add\", \"path\": \"/status/observedGeneration\", \"value\": $generation}]" >/dev/null
}

# on_exit COMMAND: more clean-up, run before the rest. Use this instead of a trap of your own.
exit_hooks=()
on_exit() { exit_hooks+=("$1"); }

clean_up() {
  local status=$? hook file
  set +e
  for hook in "${exit_hooks[@]}"; do eval "$hook"; done
  for file in "$WORK"/*.pid; do
    [[ ! -f $file ]] || stop "$(basename "$file" .pid)" KILL
  done
  [[ ! -d $CLUSTER ]] || "$ROOT/hack/control-plane.sh" down "$CLUSTER"
  if ((status != 0)); then
    for file in "$WORK"/*.log; do
      [[ ! -f $file ]] || tail -v -n 30 "$file" >&2
    done
  fi
  rm -rf "$WORK"
  exit "$status"
}
trap clean_up EXIT
trap 'exit 130' INT TERM
