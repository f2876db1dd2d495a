# SpinKube's operator.
# Checked against the source of spinframework/spin-operator v0.6.1.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: spinkube
spec:
  rules:
    # An app copies its Deployment's conditions, so Progressing stays True after a rollout, and
    # Available stays True during one. The reason tells them apart.
    - apiVersion: core.spinkube.dev/*
      kind: SpinApp
      failed: condition('Progressing').reason == 'ProgressDeadlineExceeded'
      current: >-
        condition('Available').status == 'True' && condition('Progressing').reason == 'NewReplicaSetAvailable' &&
        (spec.?enableAutoscaling.orValue(false) || status.readyReplicas >= spec.?replicas.orValue(0))
      available: condition('Available').status == 'True'

    - {apiVersion: core.spinkube.dev/*, kind: SpinAppExecutor, use: Exists}
