- why: no status yet
  status: InProgress
  object: {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PostgresCluster, metadata: {name: a, generation: 2}, spec: {instances: [{name: a, replicas: 2}]}}
- why: no pod yet
  status: InProgress
  available: false
  object: {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PostgresCluster, metadata: {name: a, generation: 2}, spec: {instances: [{name: a, replicas: 2}]}, status: {observedGeneration: 2, instances: [{name: a}]}}
- why: healthy without backups
  status: Current
  object: {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PostgresCluster, metadata: {name: a, generation: 2}, spec: {instances: [{name: a, replicas: 2}]}, status: {observedGeneration: 2, instances: [{name: a, replicas: 2, readyReplicas: 2, updatedReplicas: 2}]}}
- why: a set with no name
  status: Current
  object: {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PostgresCluster, metadata: {name: a, generation: 2}, spec: {instances: [{name: ""}]}, status: {instances: [{name: "00", replicas: 1, readyReplicas: 1, updatedReplicas: 1}]}}
- why: edited but not yet seen
  status: InProgress
  available: true
  object: {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PostgresCluster, metadata: {name: a, generation: 2}, spec: {instances: [{name: a, replicas: 2}]}, status: {observedGeneration: 1, instances: [{name: a, replicas: 2, readyReplicas: 2, updatedReplicas: 2}]}}
- why: a rollout
  status: InProgress
  available: true
  message: "1 are up to date"
  object: {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PostgresCluster, metadata: {name: a, generation: 2}, spec: {instances: [{name: a, replicas: 2}]}, status: {observedGeneration: 2, instances: [{name: a, replicas: 2, readyReplicas: 2, updatedReplicas: 1}]}}
- why: a pod has yet to be made
  status: InProgress
  object: {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PostgresCluster, metadata: {name: a, generation: 2}, spec: {instances: [{name: a, replicas: 2}]}, status: {observedGeneration: 2, instances: [{name: a, replicas: 1, readyReplicas: 1, updatedReplicas: 1}]}}
- why: a set has yet to be made
  status: InProgress
  object: {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PostgresCluster, metadata: {name: a, generation: 2}, spec: {instances: [{name: a, replicas: 2}, {name: b}]}, status: {observedGeneration: 2, instances: [{name: a, replicas: 2, readyReplicas: 2, updatedReplicas: 2}]}}
- why: the first backup is not done
  status: InProgress
  message: "no backup"
  object: {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PostgresCluster, metadata: {name: a, generation: 2}, spec: {instances: [{name: a, replicas: 2}]}, status: {observedGeneration: 2, instances: [{name: a, replicas: 2, readyReplicas: 2, updatedReplicas: 2}], conditions: [{type: PGBackRestReplicaRepoReady, status: "False"}, {type: PGBackRestReplicaCreate, status: "False", message: "no backup"}]}}
- why: a standby takes no backup
  status: Current
  object: {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PostgresCluster, metadata: {name: a, generation: 2}, spec: {instances: [{name: a, replicas: 2}], standby: {enabled: true}}, status: {observedGeneration: 2, instances: [{name: a, replicas: 2, readyReplicas: 2, updatedReplicas: 2}], conditions: [{type: PGBackRestReplicaRepoReady, status: "False"}, {type: PGBackRestReplicaCreate, status: "False", message: "no backup"}]}}
- why: a failed manual backup is not the health of the cluster
  status: Current
  object: {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PostgresCluster, metadata: {name: a, generation: 2}, spec: {instances: [{name: a, replicas: 2}]}, status: {observedGeneration: 2, instances: [{name: a, replicas: 2, readyReplicas: 2, updatedReplicas: 2}], conditions: [{type: PGBackRestManualBackupSuccessful, status: "False"}]}}
- why: PgBouncer is down
  status: InProgress
  object: {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PostgresCluster, metadata: {name: a, generation: 2}, spec: {instances: [{name: a, replicas: 2}]}, status: {observedGeneration: 2, instances: [{name: a, replicas: 2, readyReplicas: 2, updatedReplicas: 2}], conditions: [{type: ProxyAvailable, status: "False"}]}}
- why: a volume cannot grow
  status: InProgress
  object: {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PostgresCluster, metadata: {name: a, generation: 2}, spec: {instances: [{name: a, replicas: 2}]}, status: {observedGeneration: 2, instances: [{name: a, replicas: 2, readyReplicas: 2, updatedReplicas: 2}], conditions: [{type: PersistentVolumeResizing, status: "False", reason: Forbidden}]}}
- why: shut down as asked
  status: Current
  suspended: true
  object: {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PostgresCluster, metadata: {name: a, generation: 2}, spec: {instances: [{name: a, replicas: 2}], shutdown: true}, status: {observedGeneration: 2, instances: [{name: a}], conditions: [{type: PGBackRestRepoHostReady, status: "False"}]}}
- why: shutting down
  status: InProgress
  object: {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PostgresCluster, metadata: {name: a, generation: 2}, spec: {instances: [{name: a, replicas: 2}], shutdown: true}, status: {observedGeneration: 2, instances: [{name: a, replicas: 2, readyReplicas: 2, updatedReplicas: 2}]}}
- why: to be shut down, with no status yet
  status: InProgress
  object: {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PostgresCluster, metadata: {name: a, generation: 2}, spec: {instances: [{name: a, replicas: 2}], shutdown: true}}
- why: paused
  status: InProgress
  suspended: true
  object: {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PostgresCluster, metadata: {name: a, generation: 2}, spec: {instances: [{name: a, replicas: 2}], paused: true}, status: {observedGeneration: 1, instances: [{name: a, replicas: 2, readyReplicas: 2, updatedReplicas: 2}], conditions: [{type: Progressing, status: "False", reason: Paused}]}}
- why: a restore runs
  status: InProgress
  object: {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PostgresCluster, metadata: {name: a, generation: 2}, spec: {instances: [{name: a, replicas: 2}]}, status: {observedGeneration: 2, instances: [{name: a, replicas: 2, readyReplicas: 2, updatedReplicas: 2}], conditions: [{type: PGBackRestoreProgressing, status: "True"}]}}
- why: a restore has failed
  status: Failed
  message: "restore failed"
  object: {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PostgresCluster, metadata: {name: a, generation: 2}, spec: {instances: [{name: a, replicas: 2}]}, status: {observedGeneration: 1, conditions: [{type: PGBackRestoreProgressing, status: "True"}, {type: PostgresDataInitialized, status: "False", reason: PGBackRestRestoreFailed, message: "restore failed", observedGeneration: 2}]}}
- why: no status yet
  status: InProgress
  object: {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PGUpgrade, metadata: {name: a, generation: 2}, spec: {}}
- why: running
  status: InProgress
  available: true
  object: {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PGUpgrade, metadata: {name: a, generation: 2}, spec: {}, status: {conditions: [{type: Progressing, status: "True", reason: PGUpgradeProgressing}]}}
- why: it waits for the shutdown
  status: InProgress
  message: "still running"
  object: {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PGUpgrade, metadata: {name: a, generation: 2}, spec: {}, status: {conditions: [{type: Progressing, status: "False", reason: PGClusterNotShutdown, message: "still running"}]}}
- why: done, and edited since
  status: Current
  object: {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PGUpgrade, metadata: {name: a, generation: 2}, spec: {}, status: {conditions: [{type: Progressing, status: "False", reason: PGUpgradeCompleted, observedGeneration: 1}, {type: Succeeded, status: "True", reason: PGUpgradeSucceeded, observedGeneration: 1}]}}
- why: nothing to do
  status: Current
  object: {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PGUpgrade, metadata: {name: a, generation: 2}, spec: {}, status: {conditions: [{type: Progressing, status: "False", reason: PGUpgradeResolved}]}}
- why: its Job failed
  status: Failed
  message: "jobs failed"
  object: {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PGUpgrade, metadata: {name: a, generation: 2}, spec: {}, status: {conditions: [{type: Progressing, status: "True"}, {type: Succeeded, status: "False", reason: PGUpgradeFailed, message: "jobs failed"}]}}
- why: a downgrade
  status: Failed
  object: {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PGUpgrade, metadata: {name: a, generation: 2}, spec: {}, status: {conditions: [{type: Progressing, status: "False", reason: PGUpgradeInvalid}]}}
- why: ready
  status: Current
  object: {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: CrunchyBridgeCluster, metadata: {name: a, generation: 2}, spec: {}, status: {state: ready, conditions: [{type: Ready, status: "True"}, {type: Upgrading, status: "False", reason: NoUpgradesInProgress}]}}
- why: resizing
  status: InProgress
  available: true
  object: {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: CrunchyBridgeCluster, metadata: {name: a, generation: 2}, spec: {}, status: {conditions: [{type: Ready, status: "True"}, {type: Upgrading, status: "True", reason: resize}]}}
- why: its Secret may yet arrive
  status: InProgress
  object: {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: CrunchyBridgeCluster, metadata: {name: a, generation: 2}, spec: {}, status: {conditions: [{type: Ready, status: "Unknown", reason: SecretInvalid}]}}
- why: a refused change
  status: Failed
  message: "bad plan"
  object: {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: CrunchyBridgeCluster, metadata: {name: a, generation: 2}, spec: {}, status: {conditions: [{type: Ready, status: "True"}, {type: Upgrading, status: "False", reason: UpgradeError, message: "bad plan"}]}}
- why: a refused cluster
  status: Failed
  object: {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: CrunchyBridgeCluster, metadata: {name: a, generation: 2}, spec: {}, status: {conditions: [{type: Ready, status: "False", reason: ClusterInvalid}]}}
- why: reconciled
  status: Current
  object: {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PGAdmin, metadata: {name: a, generation: 2}, spec: {}, status: {observedGeneration: 2}}
- why: edited but not yet seen
  status: InProgress
  object: {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PGAdmin, metadata: {name: a, generation: 2}, spec: {}, status: {observedGeneration: 1}}
- why: shutting down is no outage
  status: InProgress
  available: true
  object: {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PostgresCluster, metadata: {name: a, generation: 2}, spec: {shutdown: true},
    status: {observedGeneration: 2, instances: [{name: a, replicas: 1}]}}
