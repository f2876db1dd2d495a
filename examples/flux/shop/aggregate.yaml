apiVersion: status-aggregator.io/v1alpha1
kind: StatusAggregate
metadata:
  name: shop
spec:
  revision: unstamped # set by kustomization.yaml
  progressDeadlineSeconds: 180
  resources:
    - apiVersion: apps/v1
      kind: Deployment
      selector:
        matchLabels: {app.kubernetes.io/part-of: shop}
      minCount: 2
      revisionLabel: app.kubernetes.io/version
    - apiVersion: batch/v1
      kind: Job
      name: migrate
      revisionLabel: app.kubernetes.io/version
