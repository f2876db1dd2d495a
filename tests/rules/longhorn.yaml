- why: just created
  status: InProgress
  object: {apiVersion: longhorn.io/v1beta2, kind: Volume, metadata: {name: a, generation: 2}}
- why: in use
  status: Current
  object: {apiVersion: longhorn.io/v1beta2, kind: Volume, metadata: {name: a, generation: 2}, status: {state: attached, robustness: healthy, conditions: [{type: TooManySnapshots, status: "True"}]}}
- why: unused
  status: Current
  object: {apiVersion: longhorn.io/v1beta2, kind: Volume, metadata: {name: a, generation: 2}, spec: {nodeID: ""}, status: {state: detached, robustness: unknown}}
- why: asked to attach
  status: InProgress
  object: {apiVersion: longhorn.io/v1beta2, kind: Volume, metadata: {name: a, generation: 2}, spec: {nodeID: n1}, status: {state: detached, robustness: unknown}}
- why: a replica is missing
  status: InProgress
  available: true
  message: degraded
  object: {apiVersion: longhorn.io/v1beta2, kind: Volume, metadata: {name: a, generation: 2}, status: {state: attached, robustness: degraded}}
- why: faulted, and may be salvaged
  status: InProgress
  available: false
  object: {apiVersion: longhorn.io/v1beta2, kind: Volume, metadata: {name: a, generation: 2}, status: {state: detached, robustness: faulted}}
- why: no room for its replicas
  status: InProgress
  message: no disk
  object: {apiVersion: longhorn.io/v1beta2, kind: Volume, metadata: {name: a, generation: 2}, status: {state: detached, robustness: unknown, conditions: [{type: Scheduled, status: "False", reason: ReplicaSchedulingFailure, message: no disk}]}}
- why: lacks only a local replica
  status: Current
  object: {apiVersion: longhorn.io/v1beta2, kind: Volume, metadata: {name: a, generation: 2}, status: {state: attached, robustness: healthy, conditions: [{type: Scheduled, status: "False", reason: LocalReplicaSchedulingFailure}]}}
- why: expanding
  status: InProgress
  available: true
  object: {apiVersion: longhorn.io/v1beta2, kind: Volume, metadata: {name: a, generation: 2}, status: {state: attached, robustness: healthy, expansionRequired: true}}
- why: its engine is being upgraded
  status: InProgress
  object: {apiVersion: longhorn.io/v1beta2, kind: Volume, metadata: {name: a, generation: 2}, spec: {image: b}, status: {state: attached, robustness: healthy, currentImage: a}}
- why: a restore has not begun
  status: InProgress
  object: {apiVersion: longhorn.io/v1beta2, kind: Volume, metadata: {name: a, generation: 2}, spec: {fromBackup: x}, status: {state: detached, robustness: unknown, restoreInitiated: false}}
- why: restoring
  status: InProgress
  available: false
  object: {apiVersion: longhorn.io/v1beta2, kind: Volume, metadata: {name: a, generation: 2}, status: {state: attached, robustness: healthy, restoreRequired: true}}
- why: on standby
  status: Current
  object: {apiVersion: longhorn.io/v1beta2, kind: Volume, metadata: {name: a, generation: 2}, status: {state: attached, robustness: healthy, isStandby: true, restoreRequired: true, conditions: [{type: Restore, status: "True"}]}}
- why: the restore failed
  status: Failed
  object: {apiVersion: longhorn.io/v1beta2, kind: Volume, metadata: {name: a, generation: 2}, status: {state: detached, robustness: faulted, conditions: [{type: Restore, status: "False", reason: RestoreFailure}]}}
- why: a clone has not begun
  status: InProgress
  object: {apiVersion: longhorn.io/v1beta2, kind: Volume, metadata: {name: a, generation: 2}, spec: {dataSource: "vol://b"}, status: {state: detached, robustness: unknown, cloneStatus: {state: ""}}}
- why: a clone is tried again
  status: InProgress
  object: {apiVersion: longhorn.io/v1beta2, kind: Volume, metadata: {name: a, generation: 2}, status: {state: detached, robustness: unknown, cloneStatus: {state: failed, attemptCount: 2}}}
- why: a clone was given up
  status: Failed
  object: {apiVersion: longhorn.io/v1beta2, kind: Volume, metadata: {name: a, generation: 2}, status: {state: detached, robustness: unknown, cloneStatus: {state: failed, attemptCount: 10}}}
- why: unscheduled, with conditions in a map
  status: InProgress
  object: {apiVersion: longhorn.io/v1beta1, kind: Volume, metadata: {name: a, generation: 2}, status: {state: detached, robustness: unknown, conditions: {scheduled: {type: scheduled, status: "False"}}}}
- why: ready, with conditions in a map
  status: Current
  object: {apiVersion: longhorn.io/v1beta1, kind: Node, metadata: {name: a, generation: 2}, status: {conditions: {Ready: {type: Ready, status: "True"}}, diskStatus: {d: {conditions: {Ready: {type: Ready, status: "True"}}}}}}
- why: cordoned, and without an optional module
  status: Current
  object: {apiVersion: longhorn.io/v1beta2, kind: Node, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: "True"}, {type: Schedulable, status: "False"}, {type: KernelModulesLoaded, status: "False"}]}}
- why: down
  status: InProgress
  message: node gone
  object: {apiVersion: longhorn.io/v1beta2, kind: Node, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: "False", message: node gone}]}}
- why: a disk is lost
  status: InProgress
  message: no disk
  available: true
  object: {apiVersion: longhorn.io/v1beta2, kind: Node, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: "True"}], diskStatus: {d: {conditions: [{type: Ready, status: "False", message: no disk}]}}}}
- why: at rest
  status: Current
  object: {apiVersion: longhorn.io/v1beta2, kind: Engine, metadata: {name: a, generation: 2}, spec: {desireState: stopped}, status: {currentState: stopped}}
- why: asked to start
  status: InProgress
  object: {apiVersion: longhorn.io/v1beta2, kind: EngineFrontend, metadata: {name: a, generation: 2}, spec: {desireState: running}, status: {currentState: stopped}}
- why: stopped because it failed
  status: InProgress
  object: {apiVersion: longhorn.io/v1beta2, kind: Replica, metadata: {name: a, generation: 2}, spec: {desireState: stopped, failedAt: "2026-01-01T00:00:00Z"}, status: {currentState: stopped}}
- why: unused
  status: Current
  object: {apiVersion: longhorn.io/v1beta2, kind: ShareManager, metadata: {name: a, generation: 2}, status: {state: stopped}}
- why: its Pod is made again
  status: InProgress
  object: {apiVersion: longhorn.io/v1beta2, kind: InstanceManager, metadata: {name: a, generation: 2}, status: {currentState: error}}
- why: running
  status: Current
  object: {apiVersion: longhorn.io/v1beta2, kind: BackingImageManager, metadata: {name: a, generation: 2}, status: {currentState: running}}
- why: to be replaced
  status: InProgress
  object: {apiVersion: longhorn.io/v1beta2, kind: Shard, metadata: {name: a, generation: 2}, status: {state: failed}}
- why: healthy
  status: Current
  object: {apiVersion: longhorn.io/v1beta2, kind: ShardGroup, metadata: {name: a, generation: 2}, status: {state: healthy}}
- why: no tickets
  status: Current
  object: {apiVersion: longhorn.io/v1beta2, kind: VolumeAttachment, metadata: {name: a, generation: 2}, spec: {volume: a}}
- why: a ticket not yet seen
  status: InProgress
  object: {apiVersion: longhorn.io/v1beta2, kind: VolumeAttachment, metadata: {name: a, generation: 2}, spec: {attachmentTickets: {t: {generation: 0}}}}
- why: a ticket not yet satisfied
  status: InProgress
  object: {apiVersion: longhorn.io/v1beta2, kind: VolumeAttachment, metadata: {name: a, generation: 2}, spec: {attachmentTickets: {t: {}}}, status: {attachmentTicketStatuses: {t: {satisfied: false}}}}
- why: attached
  status: Current
  object: {apiVersion: longhorn.io/v1beta2, kind: VolumeAttachment, metadata: {name: a, generation: 2}, spec: {attachmentTickets: {t: {generation: 1}}}, status: {attachmentTicketStatuses: {t: {generation: 1, satisfied: true}}}}
- why: deployed
  status: Current
  object: {apiVersion: longhorn.io/v1beta2, kind: EngineImage, metadata: {name: a, generation: 2}, status: {state: deployed}}
- why: incompatible
  status: Failed
  object: {apiVersion: longhorn.io/v1beta2, kind: EngineImage, metadata: {name: a, generation: 2}, status: {state: deploying, incompatible: true}}
- why: no copy yet
  status: InProgress
  object: {apiVersion: longhorn.io/v1beta2, kind: BackingImage, metadata: {name: a, generation: 2}, status: {uuid: x, diskFileStatusMap: {}}}
- why: fetched again
  status: InProgress
  message: not found
  object: {apiVersion: longhorn.io/v1beta2, kind: BackingImage, metadata: {name: a, generation: 2}, status: {diskFileStatusMap: {d: {state: failed, message: not found}}}}
- why: one copy of two
  status: InProgress
  available: true
  object: {apiVersion: longhorn.io/v1beta2, kind: BackingImage, metadata: {name: a, generation: 2}, spec: {minNumberOfCopies: 2}, status: {diskFileStatusMap: {d: {state: ready}}}}
- why: ready
  status: Current
  object: {apiVersion: longhorn.io/v1beta2, kind: BackingImage, metadata: {name: a, generation: 2}, status: {diskFileStatusMap: {d: {state: ready}}}}
- why: not handed over yet
  status: InProgress
  object: {apiVersion: longhorn.io/v1beta2, kind: BackingImageDataSource, metadata: {name: a, generation: 2}, status: {currentState: ready-for-transfer}}
- why: reachable
  status: Current
  object: {apiVersion: longhorn.io/v1beta2, kind: BackupTarget, metadata: {name: a, generation: 2}, status: {available: true}}
- why: not in use
  status: Current
  object: {apiVersion: longhorn.io/v1beta2, kind: BackupTarget, metadata: {name: a, generation: 2}, spec: {backupTargetURL: ""}, status: {available: false, conditions: [{type: Unavailable, status: "True", message: backup target URL is empty}]}}
- why: given a URL, not yet seen
  status: InProgress
  object: {apiVersion: longhorn.io/v1beta2, kind: BackupTarget, metadata: {name: a, generation: 2}, spec: {backupTargetURL: "s3://b"}, status: {available: false, conditions: [{type: Unavailable, status: "True", message: backup target URL is empty}]}}
- why: owned, not begun
  status: InProgress
  object: {apiVersion: longhorn.io/v1beta2, kind: Backup, metadata: {name: a, generation: 2}, status: {ownerID: n1, state: ""}}
- why: failed
  status: Failed
  message: no space
  object: {apiVersion: longhorn.io/v1beta2, kind: Backup, metadata: {name: a, generation: 2}, status: {state: Error, error: no space}}
- why: done
  status: Current
  object: {apiVersion: longhorn.io/v1beta2, kind: BackupBackingImage, metadata: {name: a, generation: 2}, status: {state: Completed}}
- why: waits for its volume
  status: InProgress
  object: {apiVersion: longhorn.io/v1beta2, kind: Snapshot, metadata: {name: a, generation: 2}, status: {readyToUse: false, error: engine is not running}}
- why: failed
  status: Failed
  object: {apiVersion: longhorn.io/v1beta2, kind: SystemBackup, metadata: {name: a, generation: 2}, status: {state: Error}}
- why: done
  status: Current
  object: {apiVersion: longhorn.io/v1beta2, kind: SystemRestore, metadata: {name: a, generation: 2}, status: {state: Completed}}
- why: done
  status: Current
  object: {apiVersion: longhorn.io/v1beta2, kind: SupportBundle, metadata: {name: a, generation: 2}, status: {state: ReadyForDownload}}
- why: not applied
  status: InProgress
  object: {apiVersion: longhorn.io/v1beta2, kind: Setting, metadata: {name: a, generation: 2}, status: {applied: false}}
- why: a release with no status
  status: Current
  object: {apiVersion: longhorn.io/v1beta2, kind: Setting, metadata: {name: a, generation: 2}, value: "1"}
- why: conditions still null
  status: InProgress
  object: {apiVersion: longhorn.io/v1beta2, kind: Volume, metadata: {name: a, generation: 2}, status: {state: creating, robustness: "", conditions: null}}
- why: conditions still null
  status: InProgress
  object: {apiVersion: longhorn.io/v1beta2, kind: Node, metadata: {name: a, generation: 2}, status: {conditions: null, diskStatus: null}}
- why: a new disk
  status: InProgress
  object: {apiVersion: longhorn.io/v1beta2, kind: Node, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: "True"}], diskStatus: {d: {conditions: null}}}}
- why: copies still null
  status: InProgress
  object: {apiVersion: longhorn.io/v1beta2, kind: BackingImage, metadata: {name: a, generation: 2}, status: {diskFileStatusMap: null}}
- why: not read from the store yet
  status: InProgress
  object: {apiVersion: longhorn.io/v1beta2, kind: BackupVolume, metadata: {name: a, generation: 2}, status: {ownerID: n1, lastSyncedAt: null}}
- why: read from the store
  status: Current
  object: {apiVersion: longhorn.io/v1beta2, kind: BackupVolume, metadata: {name: a, generation: 2}, status: {lastSyncedAt: "2026-01-01T00:00:00Z", messages: null}}
- why: its Pod has gone, so it detaches
  status: InProgress
  available: true
  object: {apiVersion: longhorn.io/v1beta2, kind: Volume, metadata: {name: a, generation: 2},
    status: {state: detaching, robustness: unknown}}
- why: it is expanded while unused
  status: InProgress
  available: true
  object: {apiVersion: longhorn.io/v1beta2, kind: Volume, metadata: {name: a, generation: 2},
    status: {state: detached, robustness: unknown, expansionRequired: true}}
- why: a standby has lost a replica
  status: InProgress
  available: true
  object: {apiVersion: longhorn.io/v1beta2, kind: Volume, metadata: {name: a, generation: 2},
    status: {state: attached, robustness: degraded, isStandby: true, restoreRequired: true}}
