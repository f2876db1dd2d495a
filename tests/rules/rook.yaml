- why: a ready pool
  status: Current
  object: {apiVersion: ceph.rook.io/v1, kind: CephBlockPool, status: {phase: Ready}}
- why: a failure is retried
  status: InProgress
  object: {apiVersion: ceph.rook.io/v1, kind: CephBlockPool, status: {phase: Failure}}
- why: a store in an external cluster
  status: Current
  object: {apiVersion: ceph.rook.io/v1, kind: CephObjectStore, status: {phase: Connected}}
- why: created and healthy
  status: Current
  object: {apiVersion: ceph.rook.io/v1, kind: CephCluster, status: {phase: Ready, ceph: {health: HEALTH_OK}, conditions: [{type: Ready, status: "True", reason: ClusterCreated}]}}
- why: an external cluster
  status: Current
  object: {apiVersion: ceph.rook.io/v1, kind: CephCluster, status: {phase: Connected, ceph: {health: HEALTH_OK}}}
- why: Ceph warns
  status: InProgress
  message: 1 of 3 mons down
  object: {apiVersion: ceph.rook.io/v1, kind: CephCluster, status: {phase: Ready, ceph: {health: HEALTH_WARN, details: {MON_DOWN: {message: 1 of 3 mons down}}}}}
- why: the health check hid the first reconcile
  status: InProgress
  message: Configuring OSDs
  object: {apiVersion: ceph.rook.io/v1, kind: CephCluster, metadata: {generation: 1}, status: {phase: Ready, ceph: {health: HEALTH_OK}, conditions: [{type: Progressing, status: "True", reason: ClusterProgressing, message: Configuring OSDs}, {type: Ready, status: "True"}]}}
- why: the health check hid an error
  status: InProgress
  message: failed to start the mgr
  object: {apiVersion: ceph.rook.io/v1, kind: CephCluster, status: {phase: Ready, ceph: {health: HEALTH_OK}, conditions: [{type: Progressing, status: "False", reason: ClusterProgressing, message: failed to start the mgr}, {type: Ready, status: "True"}]}}
- why: a routine reconcile of an applied generation
  status: Current
  object: {apiVersion: ceph.rook.io/v1, kind: CephCluster, metadata: {generation: 4}, status: {observedGeneration: 4, phase: Ready, ceph: {health: HEALTH_OK}, conditions: [{type: Progressing, status: "True", reason: ClusterProgressing}, {type: Ready, status: "True"}]}}
- why: no status yet
  status: InProgress
  object: {apiVersion: ceph.rook.io/v1, kind: CephCluster}
- why: configuration only
  status: Current
  object: {apiVersion: ceph.rook.io/v1, kind: CephCOSIDriver}
- why: the bucket exists
  status: Current
  object: {apiVersion: objectbucket.io/v1alpha1, kind: ObjectBucketClaim, status: {phase: Bound}}
- why: no bucket yet
  status: InProgress
  object: {apiVersion: objectbucket.io/v1alpha1, kind: ObjectBucketClaim, status: {phase: Pending}}
- why: every member is ready
  status: Current
  object: {apiVersion: cassandra.rook.io/v1alpha1, kind: Cluster, spec: {datacenter: {racks: [{name: a, members: 2}]}}, status: {racks: {a: {members: 2, readyMembers: 2}}}}
- why: members join one at a time
  status: InProgress
  message: rack a has 2 ready members
  object: {apiVersion: cassandra.rook.io/v1alpha1, kind: Cluster, spec: {datacenter: {racks: [{name: a, members: 3}]}}, status: {racks: {a: {members: 2, readyMembers: 2}}}}
- why: a member is not ready
  status: InProgress
  object: {apiVersion: cassandra.rook.io/v1alpha1, kind: Cluster, status: {racks: {a: {members: 2, readyMembers: 1}}}}
- why: the health check is disabled
  status: Current
  object: {apiVersion: ceph.rook.io/v1, kind: CephCluster, spec: {healthCheck: {daemonHealth: {status: {disabled: true}}}}, status: {phase: Ready}}
- why: the health check has yet to run
  status: InProgress
  object: {apiVersion: ceph.rook.io/v1, kind: CephCluster, spec: {}, status: {phase: Ready}}
- why: it serves with a warning
  status: InProgress
  available: true
  object: {apiVersion: ceph.rook.io/v1, kind: CephCluster, metadata: {name: a, generation: 2},
    status: {phase: Progressing, ceph: {health: HEALTH_WARN}}}
- why: an error does not serve
  status: InProgress
  available: false
  object: {apiVersion: ceph.rook.io/v1, kind: CephCluster, metadata: {name: a, generation: 2},
    status: {phase: Ready, ceph: {health: HEALTH_ERR}}}
- why: an edit with the health check disabled
  status: InProgress
  available: true
  object: {apiVersion: ceph.rook.io/v1, kind: CephCluster, metadata: {name: a, generation: 2},
    spec: {healthCheck: {daemonHealth: {status: {disabled: true}}}}, status: {observedGeneration: 1, phase: Progressing, conditions: [{type: Ready, status: "True", reason: ClusterCreated}, {type: Progressing, status: "True", message: configuring}]}}
