SHELL := bash
.SHELLFLAGS := -eu -o pipefail -c

SOAK_SECONDS ?= 600
SIMULATION_STEPS ?= 10000000
SCRIPTS := .ci/run $(wildcard hack/*.sh tests/shipping/*.sh tests/shipping/*/*.sh)
SHIPPING_TESTS ?= $(filter-out %/lib.sh,$(wildcard tests/shipping/*.sh))

# Two statements, so that a failed install stops the recipe.
WITH_CONTROL_PLANE := assets=$$(hack/tools.sh); KUBEBUILDER_ASSETS=$$assets

.PHONY: help build demo test test-shipping lint generate soak bench bench-micro

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "%-14s %s\n", $$1, $$2 }' Makefile

build: ## Build the debug binary
	cargo build --locked

demo: build ## Show an aggregate follow its children on a throwaway control plane; KEEP=1 leaves it running
	@KEEP=$(KEEP) hack/demo.sh

test: ## Run the unit tests and the tests on a real API server
	$(WITH_CONTROL_PLANE) cargo test --locked

test-shipping: build ## Test the chart, image, alerts and examples; needs root, buildah and prometheus
	@for test in $(SHIPPING_TESTS); do echo "== $$test"; "$$test"; done

lint: ## Check formatting, and lint the Rust, the scripts and the workflows
	cargo fmt --check
	cargo clippy --locked --all-targets -- -D warnings
	bin=$$(hack/tools.sh shipping); PATH=$$bin:$$PATH; \
	  shellcheck --external-sources $(SCRIPTS); \
	  actionlint .github/workflows/*.yaml

generate: ## Rewrite every generated file
	UPDATE_GENERATED=1 cargo test --locked --test offline generated
	hack/generate.sh

soak: ## Check every Ready under random faults: for SIMULATION_STEPS in a model, then SOAK_SECONDS for real
	SIMULATION_STEPS=$(SIMULATION_STEPS) cargo test --locked --release --lib simulation::no_ready -- --nocapture
	$(WITH_CONTROL_PLANE) SOAK_SECONDS=$(SOAK_SECONDS) cargo test --locked --test cluster soak -- --nocapture

bench: ## Measure the operator at scale, and beside hostile neighbours, on a real API server; takes ARGS
	$(WITH_CONTROL_PLANE) cargo bench --locked --bench scale -- $(ARGS)

bench-micro: ## Measure decoding and each kind of verdict
	cargo bench --locked --bench micro
