- why: just created
  status: InProgress
  object: {apiVersion: minio.min.io/v2, kind: Tenant, metadata: {name: a, generation: 2}}
- why: health not checked yet
  status: InProgress
  object: {apiVersion: minio.min.io/v2, kind: Tenant, metadata: {name: a, generation: 2}, status: {currentState: Initialized}}
- why: healthy
  status: Current
  object: {apiVersion: minio.min.io/v2, kind: Tenant, metadata: {name: a, generation: 2}, spec: {pools: [{name: a}]}, status: {currentState: Initialized, healthStatus: green, pools: [{state: PoolInitialized}]}}
- why: a pool was added, not yet seen
  status: InProgress
  object: {apiVersion: minio.min.io/v2, kind: Tenant, metadata: {name: a, generation: 2}, spec: {pools: [{name: a}, {name: b}]}, status: {currentState: Initialized, healthStatus: green, pools: [{state: PoolInitialized}]}}
- why: upgrading
  status: InProgress
  available: true
  object: {apiVersion: minio.min.io/v2, kind: Tenant, metadata: {name: a, generation: 2}, status: {currentState: Updating MinIO Version, healthStatus: green}}
- why: a drive is offline
  status: InProgress
  available: true
  message: Reduced
  object: {apiVersion: minio.min.io/v2, kind: Tenant, metadata: {name: a, generation: 2}, status: {currentState: Initialized, healthStatus: yellow, healthMessage: Reduced Availability}}
- why: no quorum
  status: InProgress
  available: false
  object: {apiVersion: minio.min.io/v2, kind: Tenant, metadata: {name: a, generation: 2}, status: {currentState: Initialized, healthStatus: red}}
- why: its Secret may yet arrive
  status: InProgress
  object: {apiVersion: minio.min.io/v2, kind: Tenant, metadata: {name: a, generation: 2}, status: {currentState: Tenant credentials are not set properly}}
- why: a second tenant in the namespace
  status: Failed
  object: {apiVersion: minio.min.io/v2, kind: Tenant, metadata: {name: a, generation: 2}, status: {currentState: Another MinIO Tenant already exists in the namespace}}
- why: running
  status: InProgress
  object: {apiVersion: job.min.io/v1alpha1, kind: MinIOJob, metadata: {name: a, generation: 2}, status: {phase: Running}}
- why: an error that is retried
  status: InProgress
  object: {apiVersion: job.min.io/v1alpha1, kind: MinIOJob, metadata: {name: a, generation: 2}, status: {phase: Error, message: no tenant}}
- why: done
  status: Current
  object: {apiVersion: job.min.io/v1alpha1, kind: MinIOJob, metadata: {name: a, generation: 2}, status: {phase: Success}}
- why: a command failed
  status: Failed
  object: {apiVersion: job.min.io/v1alpha1, kind: MinIOJob, metadata: {name: a, generation: 2}, status: {phase: Failed}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: sts.min.io/v1beta1, kind: PolicyBinding, metadata: {name: a, generation: 2}}
