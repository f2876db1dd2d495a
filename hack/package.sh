#!/usr/bin/env bash
# Packs a release's binaries, and writes the krew manifest that names the archives.
#
#   hack/package.sh VERSION REPOSITORY_URL FROM TO
#
# FROM holds a folder for each platform, such as linux-amd64, with the binary in it. Needs Python.
set -euo pipefail

die() {
  echo "$0: $*" >&2
  exit 2
}

(($# == 4)) || die "expected VERSION REPOSITORY_URL FROM TO"
version=$1 repository=$2 from=$3 to=$(realpath -m "$4")
[[ $version =~ ^[0-9]+\.[0-9]+\.[0-9]+(-[0-9A-Za-z.-]+)?$ ]] || die "$version is not a version such as 1.2.3"

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/out"
cp "$root"/{LICENSE,README.md} "$work"

cat >"$work/out/sagg.yaml" <<END
apiVersion: krew.googlecontainertools.github.com/v1alpha2
kind: Plugin
metadata:
  name: sagg
spec:
  version: v$version
  homepage: $repository
  shortDescription: Show and wait for the health of resources
  description: |
    Tells whether a group of Kubernetes resources is ready and, if it is not,
    which of them is the cause. It is the command line of status-aggregator.
  platforms:
END

for platform in linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64; do
  name=status-aggregator-$version-$platform
  case $platform in
    windows-*) binary=status-aggregator.exe archive=$name.zip pack=(python3 -m zipfile --create) ;;
    *) binary=status-aggregator archive=$name.tar.gz pack=(tar --owner=0 --group=0 -czf) ;;
  esac
  [[ -s $from/$platform/$binary ]] || die "$from/$platform/$binary is missing or empty"
  # A workflow's artifacts lose their mode.
  install -m 755 "$from/$platform/$binary" "$work"
  (cd "$work" && "${pack[@]}" "out/$archive" "$binary" LICENSE README.md)
  sum=$(sha256sum <"$work/out/$archive")
  cat >>"$work/out/sagg.yaml" <<END
    - selector:
        matchLabels: {os: ${platform%-*}, arch: ${platform#*-}}
      uri: $repository/releases/download/v$version/$archive
      sha256: "${sum%% *}"
      bin: $binary
END
done

mkdir -p "$to"
mv "$work"/out/* "$to"
