- why: just created
  status: InProgress
  object: {apiVersion: velero.io/v1, kind: Backup, metadata: {name: a, generation: 2}}
- why: queued
  status: InProgress
  object: {apiVersion: velero.io/v1, kind: Backup, metadata: {name: a, generation: 2}, status: {phase: Queued}}
- why: still finishing after an error
  status: InProgress
  object: {apiVersion: velero.io/v1, kind: Backup, metadata: {name: a, generation: 2}, status: {phase: FinalizingPartiallyFailed, errors: 1}}
- why: done, with warnings
  status: Current
  object: {apiVersion: velero.io/v1, kind: Backup, metadata: {name: a, generation: 2}, status: {phase: Completed, warnings: 3}}
- why: cut short
  status: Failed
  message: server restarted
  object: {apiVersion: velero.io/v1, kind: Backup, metadata: {name: a, generation: 2}, status: {phase: Failed, failureReason: server restarted}}
- why: done
  status: Current
  object: {apiVersion: velero.io/v1, kind: Restore, metadata: {name: a, generation: 2}, status: {phase: Completed}}
- why: some items were not restored
  status: Failed
  object: {apiVersion: velero.io/v1, kind: Restore, metadata: {name: a, generation: 2}, status: {phase: PartiallyFailed, errors: 2}}
- why: refused
  status: Failed
  message: no such backup
  object: {apiVersion: velero.io/v1, kind: Restore, metadata: {name: a, generation: 2}, status: {phase: FailedValidation, validationErrors: [no such backup]}}
- why: accepted, not started
  status: InProgress
  object: {apiVersion: velero.io/v1, kind: PodVolumeBackup, metadata: {name: a, generation: 2}, status: {phase: Accepted}}
- why: done
  status: Current
  object: {apiVersion: velero.io/v1, kind: PodVolumeRestore, metadata: {name: a, generation: 2}, status: {phase: Completed}}
- why: cancelled
  status: Failed
  object: {apiVersion: velero.io/v2alpha1, kind: DataUpload, metadata: {name: a, generation: 2}, status: {phase: Canceled}}
- why: failed
  status: Failed
  message: disk full
  object: {apiVersion: velero.io/v2alpha1, kind: DataDownload, metadata: {name: a, generation: 2}, status: {phase: Failed, message: disk full}}
- why: just created
  status: InProgress
  object: {apiVersion: velero.io/v1, kind: Schedule, metadata: {name: a, generation: 2}, spec: {}}
- why: created paused
  status: Current
  suspended: true
  object: {apiVersion: velero.io/v1, kind: Schedule, metadata: {name: a, generation: 2}, spec: {paused: true}}
- why: enabled
  status: Current
  object: {apiVersion: velero.io/v1, kind: Schedule, metadata: {name: a, generation: 2}, status: {phase: Enabled}}
- why: a bad cron expression
  status: Failed
  object: {apiVersion: velero.io/v1, kind: Schedule, metadata: {name: a, generation: 2}, status: {phase: FailedValidation, validationErrors: [invalid schedule]}}
- why: not validated yet
  status: InProgress
  object: {apiVersion: velero.io/v1, kind: BackupStorageLocation, metadata: {name: a, generation: 2}}
- why: available
  status: Current
  object: {apiVersion: velero.io/v1, kind: BackupStorageLocation, metadata: {name: a, generation: 2}, status: {phase: Available}}
- why: checked again later
  status: InProgress
  message: no bucket
  object: {apiVersion: velero.io/v1, kind: BackupStorageLocation, metadata: {name: a, generation: 2}, status: {phase: Unavailable, message: no bucket}}
- why: checked again later
  status: InProgress
  object: {apiVersion: velero.io/v1, kind: BackupRepository, metadata: {name: a, generation: 2}, status: {phase: NotReady}}
- why: ready, though maintenance failed
  status: Current
  object: {apiVersion: velero.io/v1, kind: BackupRepository, metadata: {name: a, generation: 2}, status: {phase: Ready, recentMaintenance: [{result: Failed}]}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: velero.io/v1, kind: VolumeSnapshotLocation, metadata: {name: a, generation: 2}}
- why: done
  status: Current
  object: {apiVersion: velero.io/v1, kind: DeleteBackupRequest, metadata: {name: a, generation: 2}, status: {phase: Processed}}
- why: ended with errors
  status: Failed
  message: not found
  object: {apiVersion: velero.io/v1, kind: DeleteBackupRequest, metadata: {name: a, generation: 2}, status: {phase: Processed, errors: [backup not found]}}
- why: answered
  status: Current
  object: {apiVersion: velero.io/v1, kind: DownloadRequest, metadata: {name: a, generation: 2}, status: {phase: Processed}}
- why: just created
  status: InProgress
  object: {apiVersion: velero.io/v1, kind: ServerStatusRequest, metadata: {name: a, generation: 2}}
