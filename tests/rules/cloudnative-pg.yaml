- why: healthy
  status: Current
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, spec: {instances: 2, imageName: "pg:17"}, status: {phase: Cluster in healthy state, readyInstances: 2, image: "pg:17", conditions: [{type: Ready, status: "True"}]}}
- why: a scale-up that the operator has not seen
  status: InProgress
  message: 2 of 3 instances ready
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, spec: {instances: 3}, status: {phase: Cluster in healthy state, readyInstances: 2, conditions: [{type: Ready, status: "True"}]}}
- why: an image that the operator has not seen
  status: InProgress
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, spec: {instances: 1, imageName: "pg:18"}, status: {phase: Cluster in healthy state, readyInstances: 1, image: "pg:17", conditions: [{type: Ready, status: "True"}]}}
- why: a switchover ends by itself
  status: InProgress
  message: moving to db-2
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, spec: {instances: 2}, status: {phase: Switchover in progress, phaseReason: moving to db-2, readyInstances: 2, conditions: [{type: Ready, status: "False"}]}}
- why: hibernated with Ready still True
  status: InProgress
  suspended: true
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, metadata: {annotations: {cnpg.io/hibernation: "on"}}, spec: {instances: 2}, status: {phase: Cluster in healthy state, conditions: [{type: Ready, status: "True"}]}}
- why: unrecoverable
  status: Failed
  message: manual intervention
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, spec: {instances: 2}, status: {phase: Cluster is unrecoverable and needs manual intervention}}
- why: no status yet
  status: InProgress
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, spec: {instances: 1}}
- why: a finished backup
  status: Current
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Backup, status: {phase: completed}}
- why: running is not done
  status: InProgress
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Backup, status: {phase: running}}
- why: a backup is not retried
  status: Failed
  message: access denied
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Backup, status: {phase: failed, error: access denied}}
- why: every pod exists
  status: Current
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Pooler, spec: {instances: 2}, status: {instances: 2}}
- why: a pod is missing
  status: InProgress
  suspended: true
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Pooler, spec: {instances: 2, pgbouncer: {paused: true}}, status: {instances: 1}}
- why: applied
  status: Current
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Database, status: {applied: true}}
- why: a missing owner may yet be created
  status: InProgress
  message: role app does not exist
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Database, status: {applied: false, message: role app does not exist}}
- why: applied
  status: Current
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Publication, status: {applied: true}}
- why: not applied yet
  status: InProgress
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Publication, status: {message: waiting for the primary}}
- why: applied
  status: Current
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Subscription, status: {applied: true}}
- why: not applied
  status: InProgress
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Subscription, status: {applied: false}}
- why: a schedule has no health
  status: Current
  suspended: true
  object: {apiVersion: postgresql.cnpg.io/v1, kind: ScheduledBackup, spec: {suspend: true}}
- why: configuration only
  status: Current
  object: {apiVersion: postgresql.cnpg.io/v1, kind: ImageCatalog}
- why: configuration only
  status: Current
  object: {apiVersion: postgresql.cnpg.io/v1, kind: ClusterImageCatalog}
- why: its status comes with the first backup
  status: Current
  object: {apiVersion: barmancloud.cnpg.io/v1, kind: ObjectStore}
- why: a refused spec is not retried
  status: Failed
  message: spec.storage
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, spec: {instances: 1}, status: {phase: Invalid cluster definition, phaseReason: spec.storage}}
- why: a refused spec is not retried
  status: Failed
  message: spec.method
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Backup, status: {phase: invalid backup definition, error: spec.method}}
- why: a refused edit leaves the pods running
  status: Failed
  message: spec.cluster
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Pooler, spec: {instances: 1}, status: {instances: 1, phase: active, error: spec.cluster}}
- why: active
  status: Current
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Pooler, spec: {instances: 1}, status: {instances: 1, phase: active}}
- why: its cluster is missing
  status: InProgress
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Pooler, spec: {instances: 1}, status: {instances: 1, phase: inactive}}
- why: its catalog may yet arrive
  status: InProgress
  message: no catalog
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Pooler, spec: {instances: 1}, status: {instances: 1, phase: failed, phaseReason: no catalog}}
- why: a refused schedule
  status: Failed
  message: spec.schedule
  object: {apiVersion: postgresql.cnpg.io/v1, kind: ScheduledBackup, status: {error: spec.schedule}}
- why: the primary serves while a replica restarts
  status: InProgress
  available: true
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, metadata: {name: a, generation: 2}, spec: {instances: 3},
    status: {phase: Upgrading cluster, currentPrimary: a-1, instancesStatus: {healthy: [a-1, a-2]}}}
- why: only replicas are ready
  status: InProgress
  available: false
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, metadata: {name: a, generation: 2}, spec: {instances: 3},
    status: {phase: Failing over, currentPrimary: a-1, instancesStatus: {healthy: [a-2, a-3]}}}
- why: running is no outage
  status: InProgress
  available: true
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Backup, metadata: {name: a, generation: 2},
    status: {phase: running}}
- why: it ended badly
  status: Failed
  available: false
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Backup, metadata: {name: a, generation: 2},
    status: {phase: failed}}
