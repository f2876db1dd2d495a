# On a tag vX.Y.Z: every check, then the binaries, the image and the chart. See docs/install.md.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  checks:
    uses: ./.github/workflows/ci.yaml

  names:
    runs-on: ubuntu-24.04
    outputs:
      version: ${{ steps.names.outputs.version }}
      image: ${{ steps.names.outputs.image }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - id: names
        run: |
          version=${GITHUB_REF_NAME#v}
          if ! grep -qxF "version = \"$version\"" Cargo.toml; then
            echo "::error::The tag $GITHUB_REF_NAME is not the version in Cargo.toml"
            exit 1
          fi
          echo "version=$version" >>"$GITHUB_OUTPUT"
          echo "image=ghcr.io/${GITHUB_REPOSITORY,,}" >>"$GITHUB_OUTPUT"

  binaries:
    needs: [checks, names]
    strategy:
      matrix:
        include:
          - {platform: linux-amd64, target: x86_64-unknown-linux-musl, runner: ubuntu-24.04}
          - {platform: linux-arm64, target: aarch64-unknown-linux-musl, runner: ubuntu-24.04-arm}
          - {platform: darwin-amd64, target: x86_64-apple-darwin, runner: macos-15-intel}
          - {platform: darwin-arm64, target: aarch64-apple-darwin, runner: macos-15}
          - {platform: windows-amd64, target: x86_64-pc-windows-msvc, runner: windows-2025}
    runs-on: ${{ matrix.runner }}
    env:
      RUSTUP_TOOLCHAIN: "1.95"
      TARGET: ${{ matrix.target }}
      BINARY: target/${{ matrix.target }}/release/status-aggregator${{ startsWith(matrix.platform, 'windows') && '.exe' || '' }}
      # For ring, which is partly C.
      CC_x86_64_unknown_linux_musl: musl-gcc
      CC_aarch64_unknown_linux_musl: musl-gcc
      # The CEL parser recurses, so the main thread gets Linux's 8 MiB of stack in place of 1 MiB.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static -C link-arg=-STACK:8388608
    steps:
      - name: Keep the line endings of the embedded rules
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes musl-tools
      - name: Build
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET" --no-self-update
          cargo build --release --locked --bin status-aggregator --target "$TARGET"
      - name: Run the built-in rules' cases
        run: '"$BINARY" test tests/rules/*.yaml'
      - name: Check that it is static
        if: runner.os == 'Linux'
        run: file "$BINARY" | grep -E 'static(ally|-pie) linked'
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: ${{ env.BINARY }}
          if-no-files-found: error

  # Each architecture builds on its own hardware: an emulated Rust build is too slow.
  image:
    needs: [checks, names]
    strategy:
      matrix:
        include:
          - {arch: amd64, runner: ubuntu-24.04}
          - {arch: arm64, runner: ubuntu-24.04-arm}
    runs-on: ${{ matrix.runner }}
    permissions:
      contents: read
      packages: write
    env:
      IMAGE: ${{ needs.names.outputs.image }}:${{ needs.names.outputs.version }}-${{ matrix.arch }}
      SBOM: status-aggregator-${{ needs.names.outputs.version }}-image-${{ matrix.arch }}.spdx.json
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Build the image
        run: |
          docker build --tag "$IMAGE" \
            --label "org.opencontainers.image.source=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" \
            --label "org.opencontainers.image.revision=$GITHUB_SHA" .
          docker run --rm "$IMAGE" --version
      - id: syft
        uses: anchore/sbom-action/download-syft@v0.24.0
        with:
          syft-version: v1.44.0
      - name: List its packages and crates
        env:
          SYFT: ${{ steps.syft.outputs.cmd }}
        run: |
          "$SYFT" scan "docker:$IMAGE" --select-catalogers +rust-cargo-lock-cataloger --output "spdx-json=$SBOM"
          grep -qF pkg:cargo/kube@ "$SBOM"
      - uses: actions/upload-artifact@v4
        with:
          name: sbom-${{ matrix.arch }}
          path: ${{ env.SBOM }}
          if-no-files-found: error
      - name: Push the image
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          docker push "$IMAGE"

  # The only job that can sign. It compiles nothing, so no crate's build script runs in it.
  publish:
    needs: [names, binaries, image]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
      id-token: write
    env:
      IMAGE: ${{ needs.names.outputs.image }}
      VERSION: ${{ needs.names.outputs.version }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: azure/setup-helm@v4
        with:
          version: v4.2.0
      - uses: sigstore/cosign-installer@v4.1.2
      - uses: actions/download-artifact@v5
        with:
          path: artifacts
      - name: Pack the binaries
        run: |
          hack/package.sh "$VERSION" "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" artifacts dist
          cp artifacts/sbom-*/*.spdx.json dist
      - name: Log in to the registry
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          helm registry login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
      - name: Publish and sign the multi-architecture image
        run: |
          docker buildx imagetools create --tag "$IMAGE:$VERSION" "$IMAGE:$VERSION-amd64" "$IMAGE:$VERSION-arm64"
          digest=$(docker buildx imagetools inspect "$IMAGE:$VERSION" --format '{{json .Manifest}}' | jq -er .digest)
          cosign sign --yes --recursive "$IMAGE@$digest"
          for sbom in dist/*.spdx.json; do
            cosign attest --yes --type spdxjson --predicate "$sbom" "$IMAGE@$digest"
          done
      - name: Publish and sign the chart, pointed at that image
        run: |
          sed -i -e '/# No image is published/d' -e "s|^  repository: .*|  repository: $IMAGE|" \
            charts/status-aggregator/values.yaml
          helm package charts/status-aggregator --destination dist
          helm push "dist/status-aggregator-$VERSION.tgz" "oci://${IMAGE%/*}/charts" 2>&1 | tee pushed
          digest=$(grep -oP '^Digest: \Ksha256:\w+' pushed)
          cosign sign --yes "${IMAGE%/*}/charts/status-aggregator@$digest"
      - name: Sign the checksums
        working-directory: dist
        run: |
          sha256sum -- * >../SHA256SUMS
          mv ../SHA256SUMS .
          cosign sign-blob --yes --bundle SHA256SUMS.sigstore.json SHA256SUMS
      - name: Publish the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          flags=(--verify-tag --generate-notes)
          if [[ $VERSION == *-* ]]; then flags+=(--prerelease); fi
          gh release create "$GITHUB_REF_NAME" "${flags[@]}" dist/*
