apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: shop
resources:
  - namespace.yaml
  - aggregate.yaml
  - workloads.yaml
labels:
  - pairs:
      app.kubernetes.io/part-of: shop
      app.kubernetes.io/version: v1.4.2 # change this with every release
# Copies that version into the aggregate's spec.revision, and into the Job's template so that
# every release runs the Job again.
replacements:
  - source:
      kind: StatusAggregate
      fieldPath: metadata.labels.[app.kubernetes.io/version]
    targets:
      - select: {kind: StatusAggregate}
        fieldPaths: [spec.revision]
      - select: {kind: Job}
        fieldPaths: ["spec.template.metadata.labels.[app.kubernetes.io/version]"]
