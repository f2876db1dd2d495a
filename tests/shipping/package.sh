#!/usr/bin/env bash
# Packs stand-ins for a release's binaries, and follows the krew manifest to each.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

REPOSITORY=https://example.com/repository
VERSION=1.2.3-rc.1
# The workflow's own list, so that a platform cannot be built and then left out.
mapfile -t PLATFORMS < <(sed -n 's/.*{platform: \([a-z0-9-]*\),.*/\1/p' .github/workflows/release.yaml)

binary() { [[ $1 == windows-* ]] && echo status-aggregator.exe || echo status-aggregator; }

# manifest JQ_FILTER
manifest() {
  kubectl patch --local --filename "$WORK/dist/sagg.yaml" --type merge --patch '{}' --output json | jq -r "$1"
}

# installs PLATFORM
installs() {
  local uri sum bin archive folder=$WORK/installed-$1
  read -r uri sum bin < <(manifest ".spec.platforms[]
    | select(.selector.matchLabels | .os + \"-\" + .arch == \"$1\") | [.uri, .sha256, .bin] | @tsv")
  archive=$WORK/dist/${uri#"$REPOSITORY/releases/download/v$VERSION/"}
  sha256sum --check <<<"$sum  $archive" || return
  mkdir "$folder"
  case $1 in
    windows-*) python3 -m zipfile --extract "$archive" "$folder" && chmod +x "$folder"/*.exe ;;
    *) tar -xzf "$archive" -C "$folder" ;;
  esac
  cmp LICENSE "$folder/LICENSE" && prints "$1" "$folder/$bin"
}

for platform in "${PLATFORMS[@]}"; do
  mkdir -p "$WORK/binaries/$platform"
  printf '#!/bin/sh\necho %s\n' "$platform" >"$WORK/binaries/$platform/$(binary "$platform")"
done

check "the binaries are packed" hack/package.sh "$VERSION" "$REPOSITORY" "$WORK/binaries" "$WORK/dist"
check "the manifest names the plugin and its version" \
  prints "sagg v$VERSION" manifest '.metadata.name + " " + .spec.version'
for platform in "${PLATFORMS[@]}"; do
  check "$platform has its checksum, the licence and its own executable" installs "$platform"
done

check "a tag is not a version" refused "not a version" hack/package.sh v1.2.3 "$REPOSITORY" "$WORK/binaries" "$WORK/none"
rm -r "$WORK/binaries/darwin-arm64"
check "a missing binary is refused" \
  refused darwin-arm64 hack/package.sh "$VERSION" "$REPOSITORY" "$WORK/binaries" "$WORK/none"
check "and nothing is written" test ! -e "$WORK/none"
