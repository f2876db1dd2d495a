#!/usr/bin/env bash
# Prints a folder that holds other projects' programs, building the named ones first.
#
#   hack/controllers.sh [NAME...]
#
# Each NAME is a Go module in hack/controllers/ that pins one program as a tool. It becomes
# FOLDER/NAME/, which holds the program NAME, its `version`, and its `crds`.
set -euo pipefail

modules=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)/controllers
folder=${CONTROLLERS:-${XDG_CACHE_HOME:-$HOME/.cache}/status-aggregator/controllers}

# Prints the module that a program comes from, and where that keeps its CRDs.
origin() {
  case $1 in
    source-controller | kustomize-controller) echo "github.com/fluxcd/$1 config/crd/bases" ;;
    cert-manager) echo github.com/cert-manager/cert-manager deploy/crds ;;
    crossplane) echo github.com/crossplane/crossplane/v2 cluster/crds ;;
    cluster-api) echo sigs.k8s.io/cluster-api core/config/crd/bases ;;
    etcd) echo go.etcd.io/etcd/server/v3 ;;
    kstatus-watcher) echo sigs.k8s.io/cli-utils ;;
    *)
      echo "$0: $1 is not one of the modules in $modules" >&2
      return 2
      ;;
  esac
}

build() {
  local name=$1 home=$folder/$1 found module crds tool program version
  found=$(origin "$name")
  read -r module crds <<<"$found"
  cd "$modules/$name"
  mkdir -p "$home"
  exec 9>"$home.lock"
  flock 9
  # They run for minutes at most, so the build is what to make quick. Only the watcher is measured.
  local flags=(-gcflags='all=-N -l -dwarf=false')
  if [[ $name == kstatus-watcher ]]; then flags=(); fi
  for tool in $(go list tool); do
    # A module's second tool is a helper of ours, and keeps its own name.
    program=$name
    if [[ $tool == "$(go list -m)"/* ]]; then program=${tool##*/}; fi
    CGO_ENABLED=0 go build "${flags[@]}" -ldflags='-s -w' -o "$home/$program" "$tool"
  done
  version=$(go list -m -f '{{.Version}}' "$module")
  # Another test may be reading them, so they are replaced only for a new version.
  if [[ -n $crds && ! (-d $home/crds && -f $home/version && $(<"$home/version") == "$version") ]]; then
    rm -rf "$home/crds" "$home/version"
    cp -R --no-preserve=mode "$(go list -m -f '{{.Dir}}' "$module")/$crds" "$home/crds"
  fi
  echo "$version" >"$home/version"
}

if (($# > 0)) && ! command -v go >/dev/null; then
  echo "$0: needs Go 1.26 or later" >&2
  exit 1
fi
for name in "$@"; do
  (build "$name") >&2
done
echo "$folder"
