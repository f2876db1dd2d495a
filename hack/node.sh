#!/usr/bin/env bash
# A real Kubernetes node that reaches nothing, and ends with the command that uses it. Needs root, and
# Debian's containerd, runc, containernetworking-plugins, busybox-static and iproute2.
set -euo pipefail

usage() {
  cat >&2 <<EOF
usage: $0 isolate COMMAND...   run a command in namespaces and cgroups of its own
       $0 up DIR               in there: add the node to a control plane, as \`control-plane.sh up DIR --node\` does
       $0 import ARCHIVE       in there: give the node an image

The node is named "node", and has the image localhost/busybox.
EOF
  exit 2
}

die() {
  echo "node: $*" >&2
  exit 1
}

self=$(realpath "${BASH_SOURCE[0]}")
# It exists only in the namespaces.
marker=/run/isolated-node

# As HIERARCHY:CONTROLLERS:PATH, where version 2 has no controllers.
own_cgroups() {
  if [[ -f /sys/fs/cgroup/cgroup.controllers ]]; then echo 0::/; else grep -v '^0:' /proc/self/cgroup; fi
}

isolate() {
  local program controllers path
  ((EUID == 0)) || die "needs root"
  for program in containerd runc busybox ip /usr/lib/cni/bridge; do
    command -v "$program" >/dev/null || die "needs $program; the first lines of $0 name the packages"
  done
  # In there, nothing can be downloaded.
  "${self%/*}/tools.sh" >/dev/null
  "${self%/*}/tools.sh" node >/dev/null
  cgroups=()
  trap remove_cgroups EXIT
  while IFS=: read -r _ controllers path; do
    path=$(mktemp -d "/sys/fs/cgroup/${controllers#name=}$path/test-node-XXXXXX")
    chmod a+rx "$path"
    cgroups+=("$path")
    if [[ $controllers == cpuset ]]; then
      cat "$path/../cpuset.cpus" >"$path/cpuset.cpus"
      cat "$path/../cpuset.mems" >"$path/cpuset.mems"
    fi
  done < <(own_cgroups)
  NODE_CGROUPS=${cgroups[*]} unshare --net --mount --pid --uts --ipc --fork --kill-child --mount-proc "$self" enter "$@"
}

# Only the first process of the new PID namespace joins the cgroups, which then become its root.
enter() {
  local cgroup
  (($$ == 1)) || usage
  for cgroup in $NODE_CGROUPS; do echo $$ >"$cgroup/cgroup.procs"; done
  exec unshare --cgroup "$self" inside "$@"
}

# The kernel takes a moment to end the processes of a PID namespace.
remove_cgroups() {
  local cgroup
  for cgroup in "${cgroups[@]}"; do
    for _ in {1..100}; do
      find "$cgroup" -depth -type d -delete 2>/dev/null && break
      sleep 0.1
    done
  done
}

mount_cgroups() {
  local all=$1 controllers folder
  if [[ $all == 0::/ ]]; then
    mount -t cgroup2 cgroup2 /sys/fs/cgroup
    # A cgroup that holds processes cannot hand controllers down.
    mkdir /sys/fs/cgroup/init
    echo $$ >/sys/fs/cgroup/init/cgroup.procs
    sed 's/[^ ]\+/+&/g' /sys/fs/cgroup/cgroup.controllers >/sys/fs/cgroup/cgroup.subtree_control
    return
  fi
  mount -t tmpfs tmpfs /sys/fs/cgroup
  while IFS=: read -r _ controllers _; do
    folder=/sys/fs/cgroup/${controllers#name=}
    mkdir "$folder"
    mount -t cgroup -o "${controllers/#name=/none,name=}" cgroup "$folder"
  done <<<"$all"
}

inside() {
  local cgroups folder setting
  (($$ == 1)) || usage
  cgroups=$(own_cgroups)
  mount -t sysfs sysfs /sys
  mount_cgroups "$cgroups"
  for folder in /run /var/lib /var/log; do mount -t tmpfs tmpfs "$folder"; done
  # The kubelet wants these, and would set them for the whole machine. It is shown copies.
  for setting in vm/overcommit_memory=1 vm/panic_on_oom=0 kernel/panic=10 kernel/panic_on_oops=1 \
    kernel/keys/root_maxkeys=1000000 kernel/keys/root_maxbytes=25000000; do
    echo "${setting#*=}" >"/run/${setting##*/}"
    mount --bind "/run/${setting##*/}" "/proc/sys/${setting%=*}"
  done
  # The API server reads logs from the kubelet by the node's name.
  echo '127.0.0.1 localhost node' >/run/hosts
  mount --bind /run/hosts /etc/hosts
  mount --make-rshared /
  echo node >/proc/sys/kernel/hostname
  ip link set lo up
  # With no kube-proxy, the API server listens on the address of the Service `kubernetes` itself.
  ip link add pods type bridge
  ip address add 10.88.0.1/16 dev pods
  ip address add 10.96.0.1/32 dev pods
  ip link set pods up
  touch "$marker"
  # Not exec: the first process of the namespace must reap the orphans.
  "$@"
}

import() { ctr --namespace k8s.io images import --snapshotter native "$1" >/dev/null; }

import_busybox() {
  local image=$dir/busybox applet
  mkdir -p "$image/root/bin"
  cp "$(command -v busybox)" "$image/root/bin/"
  for applet in sh sleep cat test tail false true touch; do ln -s busybox "$image/root/bin/$applet"; done
  tar -C "$image/root" --mode a+rX -cf "$image/layer.tar" .
  cat >"$image/config.json" <<EOF
{"architecture": "$(dpkg --print-architecture)", "os": "linux",
 "config": {"Env": ["PATH=/bin"], "Cmd": ["sleep", "1000000"]},
 "rootfs": {"type": "layers", "diff_ids": ["sha256:$(sha256sum <"$image/layer.tar" | cut -d' ' -f1)"]}}
EOF
  echo '[{"Config": "config.json", "RepoTags": ["localhost/busybox:latest"], "Layers": ["layer.tar"]}]' \
    >"$image/manifest.json"
  tar -C "$image" -cf "$image.tar" manifest.json config.json layer.tar
  import "$image.tar"
}

write_configuration() {
  mkdir -p "$dir/cni"
  cat >"$dir/cni/pods.conflist" <<EOF
{"cniVersion": "1.0.0", "name": "pods", "plugins": [{"type": "bridge", "bridge": "pods",
  "ipam": {"type": "host-local", "subnet": "10.88.0.0/16", "routes": [{"dst": "0.0.0.0/0", "gw": "10.88.0.1"}]}}]}
EOF
  cat >"$dir/containerd.toml" <<EOF
version = 2
disabled_plugins = ["io.containerd.internal.v1.opt"]
[plugins."io.containerd.grpc.v1.cri"]
sandbox_image = "localhost/busybox:latest"
restrict_oom_score_adj = true
disable_apparmor = true
containerd.snapshotter = "native"
cni = {bin_dir = "/usr/lib/cni", conf_dir = "$dir/cni"}
EOF
  cat >"$dir/kubelet.yaml" <<EOF
apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
address: 127.0.0.1
authentication: {anonymous: {enabled: true}, webhook: {enabled: false}}
authorization: {mode: AlwaysAllow}
cgroupDriver: cgroupfs
clusterDNS: [10.96.0.10]
evictionHard: {memory.available: 100Mi}
failSwapOn: false
imageGCHighThresholdPercent: 100
localStorageCapacityIsolation: false
makeIPTablesUtilChains: false
oomScoreAdj: 0
protectKernelDefaults: true
resolvConf: ""
volumePluginDir: $dir/volume-plugins
EOF
}

# `control-plane.sh down` stops them. The containers end with the namespaces.
spawn() {
  nohup "$@" </dev/null >"$dir/${1##*/}.log" 2>&1 &
  echo $! >"$dir/${1##*/}.pid"
}

# await PROGRAM CHECK...
await() {
  local name=$1 deadline=$((SECONDS + 90))
  shift
  until "$@" &>/dev/null; do
    ((SECONDS < deadline)) || die "$name did not become ready:"$'\n'"$(tail -n 20 "$dir/$name.log")"
    sleep 0.2
  done
}

up() {
  local bin kubeconfig=--kubeconfig=$dir/kubeconfig
  bin=$("${self%/*}/tools.sh" node)
  umask 022
  unset {http,https,all}_proxy {HTTP,HTTPS,ALL}_PROXY
  write_configuration
  spawn containerd --config "$dir/containerd.toml"
  await containerd ctr version
  import_busybox
  spawn "$bin/kube-scheduler" "$kubeconfig" --secure-port=0 --leader-elect=false
  spawn "$bin/kubelet" "$kubeconfig" --config="$dir/kubelet.yaml" --node-ip=10.88.0.1
  await kubelet "$bin/kubectl" "$kubeconfig" --cache-dir="$dir/cache" wait --for=condition=Ready node/node
}

case $#:${1:-} in
  0:* | 1:*) usage ;;
  *:isolate | *:enter | *:inside) "$@" ;;
  2:up | 2:import)
    [[ -f $marker ]] || die "run this under \`$0 isolate\`"
    dir=$2
    "$@"
    ;;
  *) usage ;;
esac
