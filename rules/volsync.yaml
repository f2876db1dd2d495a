# VolSync. Every error is retried, and so is a mover that failed.
# Checked against the source of backube/volsync v0.16.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: volsync
spec:
  rules:
    # Synchronizing=False is the resting state, unless its reason is Error. A failing mover shows only in
    # latestMoverStatus, and old releases report errors in Reconciled. Without an error:
    # - An external provider writes a status of its own.
    # - A manual trigger is done when its value is echoed.
    # - A run that follows a good one is routine.
    # - Syncthing never finishes, and an rsync destination stays in its first run until a source connects.
    #   Both are up once they have an address.
    - &replication
      apiVersion: volsync.backube/*
      kind: ReplicationSource
      current: >-
        condition('Synchronizing').reason != 'Error' && condition('Reconciled').status != 'False' &&
        status.?latestMoverStatus.?result.orValue('') != 'Failed' &&
        (self.?spec.?external.hasValue() ? defaultStatus() == 'Current' :
         self.?spec.?trigger.?manual.orValue('') != '' ? status.?lastManualSync.orValue('') == spec.trigger.manual :
         has(status.lastSyncTime) || condition('Synchronizing').reason in ['WaitingForSchedule', 'WaitingForManual'] ||
         status.?syncthing.?address.orValue('') != '' ||
         (kind == 'ReplicationDestination' && status.?rsyncTLS.?address.or(status.?rsync.?address).orValue('') != ''))
      message: >-
        condition('Reconciled').status == 'False' ? condition('Reconciled').message :
        condition('Synchronizing').reason == 'Error' ? condition('Synchronizing').message :
        status.?latestMoverStatus.?result.orValue('') == 'Failed' ?
        'the mover failed: ' + status.latestMoverStatus.?logs.orValue('it left no log') : condition('Synchronizing').message
      owns: [jobs.batch, deployments.apps, persistentvolumeclaims, volumesnapshots.snapshot.storage.k8s.io]
    - {<<: *replication, kind: ReplicationDestination}
