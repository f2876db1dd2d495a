apiVersion: status-aggregator.io/v1alpha1
kind: StatusAggregate
metadata: {name: shop, namespace: shop}
spec:
  resources:
    - {apiVersion: apps/v1, kind: Deployment, name: web}
    - {apiVersion: example.com/v1, kind: Database, all: true}
---
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusAggregate
metadata: {name: platform}
spec:
  resources: [{apiVersion: status-aggregator.io/v1alpha1, kind: StatusAggregate, all: true}]
---
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata: {name: databases}
spec:
  rules:
    - apiVersion: example.com/v1
      kind: Database
      current: status.phase == 'Running'
      failed: status.phase == 'Error'
      message: status.detail
      suspended: spec.paused
      abnormalConditions: [{type: BackupFailing, jsonPath: '{.status.backupErrors[*]}'}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop, generation: 2}
spec: {replicas: 2}
status: {observedGeneration: 1}
---
apiVersion: example.com/v1
kind: Database
metadata: {name: orders, namespace: shop}
spec: {paused: true}
status: {phase: Error, detail: the disk is full, backupErrors: [bucket not found]}
