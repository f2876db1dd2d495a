# Velero. Its kinds have no status subresource, so only a rule knows that an object with no status is still waiting.
# Checked against the source of vmware-tanzu/velero v1.18.1.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: velero
spec:
  rules:
    # Neither is ever run again. A longer phase that ends in PartiallyFailed is still at work. Warnings are no fault.
    - &run
      apiVersion: velero.io/*
      kind: Backup
      failed: status.phase in ['Failed', 'PartiallyFailed', 'FailedValidation']
      current: status.phase == 'Completed'
      message: &words >-
        [status.phase, ?status.?failureReason, ?status.?message, ?status.?validationErrors.optMap(e, e.join('; '))].join(': ')
    - {<<: *run, kind: Restore}

    - &transfer
      apiVersion: velero.io/*
      kind: PodVolumeBackup
      failed: status.phase in ['Failed', 'Canceled']
      current: status.phase == 'Completed'
      message: *words
    - {<<: *transfer, kind: PodVolumeRestore}
    - {<<: *transfer, kind: DataUpload}
    - {<<: *transfer, kind: DataDownload}

    # A paused schedule is not looked at, so one that was created paused has no status. None tells how its backups went.
    - apiVersion: velero.io/*
      kind: Schedule
      failed: self.?status.?phase.orValue('') == 'FailedValidation'
      current: self.?spec.?paused.orValue(false) || status.phase == 'Enabled'
      message: *words

    # Unavailable and NotReady are checked again.
    - {apiVersion: velero.io/*, kind: BackupStorageLocation, current: status.phase == 'Available', message: *words}
    - {apiVersion: velero.io/*, kind: BackupRepository, current: status.phase == 'Ready', message: *words}

    # It declares a phase that nothing writes.
    - {apiVersion: velero.io/*, kind: VolumeSnapshotLocation, use: Exists}

    # A deletion that went wrong is Processed too.
    - apiVersion: velero.io/*
      kind: DeleteBackupRequest
      failed: status.phase == 'Processed' && size(status.?errors.orValue([])) > 0
      current: &processed status.phase == 'Processed'
      message: status.errors.join('; ')
    - {apiVersion: velero.io/*, kind: DownloadRequest, current: *processed}
    - {apiVersion: velero.io/*, kind: ServerStatusRequest, current: *processed}
