- why: just created
  status: InProgress
  object: {apiVersion: volsync.backube/v1alpha1, kind: ReplicationSource, metadata: {name: a, generation: 2}, spec: {}}
- why: the first run
  status: InProgress
  object: {apiVersion: volsync.backube/v1alpha1, kind: ReplicationSource, metadata: {name: a, generation: 2}, status: {conditions: [{type: Synchronizing, status: "True", reason: SyncInProgress}]}}
- why: the first run of an rsync source that has a Service
  status: InProgress
  object: {apiVersion: volsync.backube/v1alpha1, kind: ReplicationSource, metadata: {name: a, generation: 2}, status: {conditions: [{type: Synchronizing, status: "True", reason: SyncInProgress}], rsync: {address: 10.0.0.1}}}
- why: between runs
  status: Current
  object: {apiVersion: volsync.backube/v1alpha1, kind: ReplicationSource, metadata: {name: a, generation: 2}, status: {lastSyncTime: "2026-01-01T00:00:00Z", conditions: [{type: Synchronizing, status: "False", reason: WaitingForSchedule, message: some words}]}}
- why: a routine run
  status: Current
  object: {apiVersion: volsync.backube/v1alpha1, kind: ReplicationSource, metadata: {name: a, generation: 2}, status: {lastSyncTime: "2026-01-01T00:00:00Z", conditions: [{type: Synchronizing, status: "True", reason: SyncInProgress}], latestMoverStatus: {result: Successful}}}
- why: the mover failed after a good run
  status: InProgress
  message: locked
  object: {apiVersion: volsync.backube/v1alpha1, kind: ReplicationSource, metadata: {name: a, generation: 2}, status: {lastSyncTime: "2026-01-01T00:00:00Z", conditions: [{type: Synchronizing, status: "True", reason: SyncInProgress}], latestMoverStatus: {result: Failed, logs: locked}}}
- why: an error that is retried
  status: InProgress
  message: some words
  object: {apiVersion: volsync.backube/v1alpha1, kind: ReplicationSource, metadata: {name: a, generation: 2}, status: {lastSyncTime: "2026-01-01T00:00:00Z", conditions: [{type: Synchronizing, status: "False", reason: Error, message: some words}]}}
- why: an error in an old release
  status: InProgress
  message: no secret
  object: {apiVersion: volsync.backube/v1alpha1, kind: ReplicationSource, metadata: {name: a, generation: 2}, status: {lastSyncTime: "2026-01-01T00:00:00Z", conditions: [{type: Reconciled, status: "False", message: no secret}]}}
- why: Syncthing is up
  status: Current
  object: {apiVersion: volsync.backube/v1alpha1, kind: ReplicationSource, metadata: {name: a, generation: 2}, spec: {syncthing: {}}, status: {conditions: [{type: Synchronizing, status: "True", reason: SyncInProgress}], syncthing: {ID: x, address: "tcp://10.0.0.1:22000"}}}
- why: an external provider is content
  status: Current
  object: {apiVersion: volsync.backube/v1alpha1, kind: ReplicationSource, metadata: {name: a, generation: 2}, spec: {external: {provider: x}}, status: {conditions: [{type: Ready, status: "True"}]}}
- why: restored
  status: Current
  object: {apiVersion: volsync.backube/v1alpha1, kind: ReplicationDestination, metadata: {name: a, generation: 2}, spec: {trigger: {manual: a}}, status: {lastSyncTime: "2026-01-01T00:00:00Z", lastManualSync: a, conditions: [{type: Synchronizing, status: "False", reason: WaitingForManual, message: some words}]}}
- why: triggered again, not yet seen
  status: InProgress
  object: {apiVersion: volsync.backube/v1alpha1, kind: ReplicationDestination, metadata: {name: a, generation: 2}, spec: {trigger: {manual: b}}, status: {lastSyncTime: "2026-01-01T00:00:00Z", lastManualSync: a, conditions: [{type: Synchronizing, status: "False", reason: WaitingForManual, message: some words}]}}
- why: listening for its source
  status: Current
  object: {apiVersion: volsync.backube/v1alpha1, kind: ReplicationDestination, metadata: {name: a, generation: 2}, spec: {rsyncTLS: {}}, status: {conditions: [{type: Synchronizing, status: "True", reason: SyncInProgress}], rsyncTLS: {address: 10.0.0.1}}}
- why: no address yet
  status: InProgress
  object: {apiVersion: volsync.backube/v1alpha1, kind: ReplicationDestination, metadata: {name: a, generation: 2}, spec: {rsyncTLS: {}}, status: {conditions: [{type: Synchronizing, status: "True", reason: SyncInProgress}], rsyncTLS: {keySecret: k}}}
