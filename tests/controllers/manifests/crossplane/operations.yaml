# An Operation that works, one that needs a missing Secret until it runs out of retries, and a schedule that does not parse.
apiVersion: ops.crossplane.io/v1alpha1
kind: Operation
metadata: {name: works}
spec:
  mode: Pipeline
  pipeline: [{step: run, functionRef: {name: parts}}]
---
apiVersion: ops.crossplane.io/v1alpha1
kind: Operation
metadata: {name: fails}
spec:
  mode: Pipeline
  retryLimit: 2
  pipeline:
    - step: run
      functionRef: {name: parts}
      credentials: [{name: login, source: Secret, secretRef: {namespace: default, name: absent}}]
---
apiVersion: ops.crossplane.io/v1alpha1
kind: CronOperation
metadata: {name: yearly}
spec:
  schedule: now and then
  operationTemplate:
    spec:
      mode: Pipeline
      pipeline: [{step: run, functionRef: {name: parts}}]
