SHELL := bash
.SHELLFLAGS := -eu -o pipefail -c

SOAK_SECONDS ?= 600
SIMULATION_STEPS ?= 10000000
SCRIPTS := .ci/run $(wildcard hack/*.sh tests/node/*.sh tests/shipping/*.sh tests/shipping/*/*.sh)
SHIPPING_TESTS ?= $(filter-out %/lib.sh,$(wildcard tests/shipping/*.sh))

# What `make record` drives, and the modules of hack/controllers that each needs.
PROJECT ?= flux cert-manager crossplane cluster-api kuadrant
MODULES_flux := source-controller kustomize-controller
MODULES_cert-manager := cert-manager
MODULES_crossplane := crossplane
MODULES_cluster-api := cluster-api
MODULES_kuadrant := cert-manager

# Two statements, so that a failed install stops the recipe.
WITH_CONTROL_PLANE := assets=$$(hack/tools.sh); KUBEBUILDER_ASSETS=$$assets
ON_A_NODE := hack/node.sh isolate cargo test --locked --offline --test controllers -- --ignored --nocapture

.PHONY: help build demo test test-flux test-node test-node-pods test-node-gate test-node-chart node-programs test-paging test-shipping record lint generate soak bench bench-micro

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "%-14s %s\n", $$1, $$2 }' Makefile

build: ## Build the debug binary
	cargo build --locked

demo: build ## Show an aggregate follow its children on a throwaway control plane; KEEP=1 leaves it running
	@KEEP=$(KEEP) hack/demo.sh

test: ## Run the unit tests and the tests on a real API server
	$(WITH_CONTROL_PLANE) cargo test --locked

test-flux: ## Test gates and --wake-flux under Flux's controllers; needs Go and Git
	@folder=$$(hack/controllers.sh source-controller kustomize-controller); skip=; \
	  if [[ ! -d $$folder/helm-controller ]]; then \
	    echo "WARNING: THE HelmRelease TEST IS LEFT OUT, because $$folder has no helm-controller."; \
	    skip=--skip=helm_release; \
	  fi; \
	  $(WITH_CONTROL_PLANE) cargo test --locked --test controllers flux:: -- --ignored --skip=record:: $$skip

test-node: test-node-pods test-node-gate test-node-chart ## Test Pods, the gate and the chart on a real kubelet; needs root, Go, buildah and what hack/node.sh names

node-programs:
	hack/controllers.sh source-controller kustomize-controller
	cargo test --locked --test controllers --no-run

test-node-pods: node-programs
	export UPDATE_RECORDING=$(RECORD); $(ON_A_NODE) node::what_is_broken

# Each has a node of its own, and mostly waits.
test-node-gate: node-programs
	$(ON_A_NODE) node::gate::with_ & first=$$!; status=0; \
	  $(ON_A_NODE) node::gate::without_ || status=$$?; wait $$first; exit $$status

test-node-chart:
	tests/node/image.sh

test-paging: node-programs ## Test who is paged, on a real kubelet; also needs prometheus and prometheus-alertmanager
	$(ON_A_NODE) node::paging::

test-shipping: build ## Test the archives and the alerts; needs prometheus
	@for test in $(SHIPPING_TESTS); do echo "== $$test"; "$$test"; done

record: ## Rewrite tests/recordings from running controllers; PROJECT=flux does one
	hack/controllers.sh $(foreach project,$(PROJECT),$(MODULES_$(project)))
	cargo test --locked --test controllers --no-run
	$(WITH_CONTROL_PLANE) unshare --net --map-root-user sh -c 'ip link set lo up && exec "$$@"' - \
	  cargo test --locked --test controllers -- --ignored --test-threads=1 $(addprefix record::,$(subst -,_,$(PROJECT)))

lint: ## Check formatting, and lint the Rust, the scripts and the workflows
	cargo fmt --check
	cargo clippy --locked --all-targets -- -D warnings
	bin=$$(hack/tools.sh shipping); PATH=$$bin:$$PATH; \
	  shellcheck --external-sources $(SCRIPTS); \
	  actionlint .github/workflows/*.yaml

generate: ## Rewrite every generated file
	UPDATE_GENERATED=1 cargo test --locked --test offline generated
	UPDATE_GENERATED=1 cargo test --locked --lib simulation::the_statuses
	hack/generate.sh

soak: ## Check every Ready under random faults: for SIMULATION_STEPS in a model, then SOAK_SECONDS for real
	SIMULATION_STEPS=$(SIMULATION_STEPS) cargo test --locked --release --lib simulation::no_status -- --nocapture
	$(WITH_CONTROL_PLANE) SOAK_SECONDS=$(SOAK_SECONDS) cargo test --locked --test cluster soak -- --nocapture

bench: ## Measure the operator at scale, and beside hostile neighbours, on a real API server; takes ARGS
	$(WITH_CONTROL_PLANE) cargo bench --locked --bench scale -- $(ARGS)

bench-micro: ## Measure decoding and each kind of verdict
	cargo bench --locked --bench micro
