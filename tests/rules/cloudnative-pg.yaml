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
- why: WAL piles up while the primary serves
  status: InProgress
  message: "WAL archiving fails: exit status 4"
  available: true
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, metadata: {name: a, generation: 2}, spec: {instances: 1}, status: {phase: Cluster in healthy state, readyInstances: 1, currentPrimary: a-1, instancesStatus: {healthy: [a-1]}, conditions: [{type: Ready, status: "True"}, {type: ContinuousArchiving, status: "False", message: "exit status 4"}]}}
- why: archiving was turned off after it failed
  status: Current
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, metadata: {name: a, generation: 2, annotations: {cnpg.io/skipWalArchiving: enabled}}, spec: {instances: 1}, status: {phase: Cluster in healthy state, readyInstances: 1, conditions: [{type: Ready, status: "True"}, {type: ContinuousArchiving, status: "False"}]}}
- why: a backup has started
  status: Current
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, metadata: {name: a, generation: 2}, spec: {instances: 1}, status: {phase: Cluster in healthy state, readyInstances: 1, conditions: [{type: Ready, status: "True"}, {type: ContinuousArchiving, status: "True"}, {type: LastBackupSucceeded, status: "False", reason: BackupStarted}]}}
- why: a role lacks its Secret
  status: InProgress
  message: "role app: no such Secret"
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, metadata: {name: a, generation: 2}, spec: {instances: 1, managed: {roles: [{name: app}]}}, status: {phase: Cluster in healthy state, readyInstances: 1, managedRolesStatus: {cannotReconcile: {app: [no such Secret]}}, conditions: [{type: Ready, status: "True"}]}}
- why: the error of a role that was removed
  status: Current
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, metadata: {name: a, generation: 2}, spec: {instances: 1}, status: {phase: Cluster in healthy state, readyInstances: 1, managedRolesStatus: {cannotReconcile: {app: [no such Secret]}}, conditions: [{type: Ready, status: "True"}]}}
- why: the error of a role that has been reconciled since
  status: Current
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, metadata: {name: a, generation: 2}, spec: {instances: 1, managed: {roles: [{name: app}]}}, status: {phase: Cluster in healthy state, readyInstances: 1, managedRolesStatus: {cannotReconcile: {app: [no such Secret]}, byStatus: {reconciled: [app]}}, conditions: [{type: Ready, status: "True"}]}}
- why: a tablespace lacks its owner
  status: InProgress
  message: "tablespace t: no owner"
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, metadata: {name: a, generation: 2}, spec: {instances: 1}, status: {phase: Cluster in healthy state, readyInstances: 1, tablespacesStatus: [{name: t, state: pending, error: no owner}], conditions: [{type: Ready, status: "True"}]}}
- why: hibernated as asked
  status: Current
  suspended: true
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, metadata: {name: a, generation: 2, annotations: {cnpg.io/hibernation: "on"}}, spec: {instances: 1}, status: {phase: Cluster in healthy state, conditions: [{type: Ready, status: "True"}, {type: cnpg.io/hibernation, status: "True", reason: Hibernated}]}}
- why: going into hibernation
  status: InProgress
  message: "deleting"
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, metadata: {name: a, generation: 2, annotations: {cnpg.io/hibernation: "on"}}, spec: {instances: 1}, status: {phase: Cluster in healthy state, readyInstances: 1, conditions: [{type: Ready, status: "True"}, {type: cnpg.io/hibernation, status: "False", reason: DeletingPods, message: "deleting"}]}}
- why: waking up
  status: InProgress
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, metadata: {name: a, generation: 2}, spec: {instances: 1}, status: {phase: Cluster in healthy state, conditions: [{type: Ready, status: "True"}, {type: cnpg.io/hibernation, status: "True", reason: Hibernated}]}}
- why: it never starts without WAL archiving
  status: Failed
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Backup, metadata: {name: a, generation: 2}, spec: {}, status: {phase: walArchivingFailing}}
- why: paused as asked
  status: Current
  suspended: true
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Pooler, metadata: {name: a, generation: 2}, spec: {pgbouncer: {paused: true}}, status: {instances: 1, phase: paused}}
- why: not resumed yet
  status: InProgress
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Pooler, metadata: {name: a, generation: 2}, spec: {}, status: {instances: 1, phase: paused}}
- why: no status yet
  status: InProgress
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Pooler, metadata: {name: a, generation: 2}, spec: {}}
- why: no status yet
  status: InProgress
  object: {apiVersion: postgresql.cnpg.io/v1, kind: DatabaseRole, metadata: {name: a, generation: 2}, spec: {}}
- why: applied
  status: Current
  object: {apiVersion: postgresql.cnpg.io/v1, kind: DatabaseRole, metadata: {name: a, generation: 2}, spec: {}, status: {applied: true, observedGeneration: 2, conditions: [{type: PasswordSecretChange, status: "True", message: "41"}]}}
- why: edited but not yet seen
  status: InProgress
  object: {apiVersion: postgresql.cnpg.io/v1, kind: DatabaseRole, metadata: {name: a, generation: 2}, spec: {}, status: {applied: true, observedGeneration: 1}}
- why: its Secret may yet arrive
  status: InProgress
  message: "no such Secret"
  object: {apiVersion: postgresql.cnpg.io/v1, kind: DatabaseRole, metadata: {name: a, generation: 2}, spec: {}, status: {applied: false, message: no such Secret}}
- why: only the operator has written
  status: InProgress
  object: {apiVersion: postgresql.cnpg.io/v1, kind: DatabaseRole, metadata: {name: a, generation: 2}, spec: {}, status: {conditions: [{type: PasswordSecretChange, status: "True", message: "41"}]}}
- why: its certificate cannot be issued
  status: InProgress
  message: "no private key"
  object: {apiVersion: postgresql.cnpg.io/v1, kind: DatabaseRole, metadata: {name: a, generation: 2}, spec: {clientCertificate: {}}, status: {applied: true, clientCertificate: {message: no private key}}}
- why: its certificate is issued
  status: Current
  object: {apiVersion: postgresql.cnpg.io/v1, kind: DatabaseRole, metadata: {name: a, generation: 2}, spec: {clientCertificate: {}}, status: {applied: true, clientCertificate: {expiration: "2030-01-01T00:00:00Z"}}}
- why: a quorum is recorded
  status: Current
  object: {apiVersion: postgresql.cnpg.io/v1, kind: FailoverQuorum, metadata: {name: a, generation: 2}, spec: {}, status: {method: ANY, standbyNumber: 1, primary: a-1}}
- why: going into hibernation
  status: InProgress
  available: true
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, metadata: {name: a, generation: 2, annotations: {cnpg.io/hibernation: "on"}}, spec: {instances: 3},
    status: {phase: Cluster in healthy state, currentPrimary: a-1, conditions: [{type: cnpg.io/hibernation, status: "False", reason: WaitingPodsDeletion}]}}
- why: a refused spec leaves the pods
  status: Failed
  available: true
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Pooler, metadata: {name: a, generation: 2}, spec: {instances: 2},
    status: {instances: 2, error: bad}}
- why: a pooler with no pod
  status: InProgress
  available: false
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Pooler, metadata: {name: a, generation: 2}, spec: {instances: 2},
    status: {instances: 0}}
- why: a failed edit leaves what was applied
  status: InProgress
  available: true
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Database, metadata: {name: a, generation: 2},
    status: {observedGeneration: 1, applied: false}}
- why: a failed edit leaves what was applied
  status: InProgress
  available: true
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Publication, metadata: {name: a, generation: 2},
    status: {observedGeneration: 1, applied: false}}
- why: a failed edit leaves what was applied
  status: InProgress
  available: true
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Subscription, metadata: {name: a, generation: 2},
    status: {observedGeneration: 1, applied: false}}
- why: never applied
  status: InProgress
  available: false
  object: {apiVersion: postgresql.cnpg.io/v1, kind: Database, metadata: {name: a, generation: 2},
    status: {applied: false}}
