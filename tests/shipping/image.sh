#!/usr/bin/env bash
# Builds the real Dockerfile and runs the main job in the image, as the chart's Pod would.
#
# Nothing is pulled: both base images are made here. The builder is an empty shell around this
# machine's /usr, Rust toolchain and crates, which are mounted into it. The runtime base holds the C
# libraries of the default one and nothing else. Needs root, buildah and a merged /usr.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "${BASH_SOURCE[0]}")/lib.sh"
source "$ROOT/tests/shipping/release/lib.sh"

type -P buildah >/dev/null || fail "needs buildah (Debian's package: buildah)"
((EUID == 0)) || fail "needs root, to mount the toolchain and to switch to the image's user"

export BUILDAH_ISOLATION=chroot
BUILDAH=(buildah --storage-driver vfs --root "$WORK/storage" --runroot "$WORK/run")

# base_image NAME FOLDER [BUILDAH_CONFIG_ARG...]
base_image() {
  local container
  container=$("${BUILDAH[@]}" from scratch) &&
    "${BUILDAH[@]}" add --quiet "$container" "$2" / &&
    "${BUILDAH[@]}" config "${@:3}" "$container" &&
    "${BUILDAH[@]}" commit --quiet --rm "$container" "$1"
}

make_builder_base() {
  local root=$WORK/builder link
  mkdir -p "$root"/{usr,etc,tmp}
  for link in /bin /lib /lib64; do
    [[ ! -L $link ]] || cp -P "$link" "$root"
  done
  base_image localhost/builder "$root" \
    --env PATH=/rust/bin:/usr/bin --env CARGO_HOME=/cargo --env CARGO_NET_OFFLINE=true
}

make_runtime_base() {
  local root=$WORK/runtime loader libraries library
  loader=$(ldd /bin/sh | awk '$1 ~ /^\// {print $1}')
  libraries=$(ldd /bin/sh | awk '$1 == "libc.so.6" {print $3}' | xargs dirname)
  mkdir -p "$root"
  cp -L --parents "$loader" "$root"
  for library in libc.so.6 libm.so.6 libdl.so.2 libpthread.so.0 librt.so.1 libgcc_s.so.1; do
    cp -L --parents "$libraries/$library" "$root" || return
  done
  base_image localhost/runtime "$root"
}

build_image() {
  # Outside the build's storage, so that vfs does not copy it and the next run is incremental.
  local cache
  cache=$(realpath -m "${CARGO_TARGET_DIR:-$ROOT/target}/image")
  mkdir -p "$cache"
  cargo fetch --locked
  "${BUILDAH[@]}" build --pull-never --tag localhost/status-aggregator \
    --build-arg BUILDER_IMAGE=localhost/builder --build-arg RUNTIME_IMAGE=localhost/runtime \
    --volume /usr:/usr:ro --volume /etc/alternatives:/etc/alternatives:ro \
    --volume "$(rustc --print sysroot):/rust:ro" --volume "${CARGO_HOME:-$HOME/.cargo}:/cargo" \
    --volume "$cache:/src/target" "$ROOT"
}

# descendants PID
descendants() {
  local child
  for child in $(pgrep --parent "$1"); do
    echo "$child"
    descendants "$child"
  done
}

# The operator is the last of buildah's line of helpers, which do not pass signals on.
operator_pid() { descendants "$(<"$WORK/container.pid")" | tail -n 1; }

kill_operator() { [[ ! -f $WORK/container.pid ]] || operator_pid | xargs --no-run-if-empty kill -KILL; }

# No kubeconfig: only the variables and the volume that a kubelet provides.
run_container() {
  local server entrypoint
  server=$(<"$CLUSTER/server")
  entrypoint=$("${BUILDAH[@]}" inspect localhost/status-aggregator | jq -r '.OCIv1.config.Entrypoint[]')
  prepare_pod container status-aggregator
  chmod -R a+rX "$WORK/container"
  on_exit kill_operator
  background container "${BUILDAH[@]}" run --cap-drop ALL \
    --env KUBERNETES_SERVICE_HOST=127.0.0.1 --env "KUBERNETES_SERVICE_PORT=${server##*:}" --env "POD_NAME=$POD_NAME" \
    --volume "$WORK/container:/var/run/secrets/kubernetes.io/serviceaccount:ro" \
    "$CONTAINER" -- "$entrypoint" "${POD_ARGS[@]}"
}

identity() { ps -o uid=,gid=,exe= -p "$(operator_pid)" | awk '{sub(".*/", "", $3); print $1, $2, $3}'; }

mebibytes() { awk '{printf "%.1f MiB", $1 / 1048576}'; }

check "a builder base image" make_builder_base
check "a runtime base image" make_runtime_base
build_image
pass "the Dockerfile builds"

CONTAINER=$("${BUILDAH[@]}" from --pull-never localhost/status-aggregator)
FILES=$("${BUILDAH[@]}" mount "$CONTAINER")
size="image: $(du -sb "$FILES" | mebibytes) unpacked, $(tar -cz -C "$FILES" . | wc -c | mebibytes) gzipped;"
size+=" the binary is $(du -b "$FILES/usr/local/bin/status-aggregator" | mebibytes) of it"

start_control_plane --controllers
check "helm install" install_chart
run_container
eventually 30 "the Pod's probes pass" probes_pass container
check "it runs as the image's non-root user" prints "65532 65532 status-aggregator" identity
kubectl create namespace shop >/dev/null
main_job shop

kill -TERM "$(operator_pid)"
wait "$(<"$WORK/container.pid")" || fail "it exited with $? on SIGTERM"
rm "$WORK/container.pid"
pass "it exits 0 on SIGTERM"
echo "$size"
