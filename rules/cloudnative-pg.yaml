# CloudNativePG and its Barman Cloud plugin.
# Checked against the source of cloudnative-pg/cloudnative-pg v1.30.0 and cloudnative-pg/plugin-barman-cloud v0.14.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: cloudnative-pg
spec:
  rules:
    # The phase is a sentence, and its wording for "unrecoverable" differs between releases. There is
    # no observedGeneration, so the instance count and the image stand in for it. Hibernation leaves
    # the phase healthy and Ready True with no instance running.
    - apiVersion: postgresql.cnpg.io/*
      kind: Cluster
      failed: status.phase.contains('unrecoverable') || status.phase == 'Invalid cluster definition'
      current: >-
        status.phase == 'Cluster in healthy state' && condition('Ready').status == 'True' &&
        status.?readyInstances.orValue(0) == spec.instances &&
        (!has(spec.imageName) || status.?image.orValue(spec.imageName) == spec.imageName)
      message: >-
        '%s (%d of %d instances ready)'.format([status.phase, status.?readyInstances.orValue(0), spec.instances]) +
        (has(status.phaseReason) ? ': ' + status.phaseReason : '')
      suspended: >-
        metadata.?annotations[?'cnpg.io/hibernation'].orValue('') == 'on' ||
        metadata.?annotations[?'cnpg.io/reconciliationLoop'].orValue('') == 'disabled'
      # Ready is False in every phase but the healthy one, so this asks whether the primary is ready.
      available: status.currentPrimary in status.instancesStatus.healthy
      owns: [pods, jobs.batch]

    - apiVersion: postgresql.cnpg.io/*
      kind: Backup
      failed: status.phase in ['failed', 'invalid backup definition']
      current: status.phase == 'completed'
      message: status.?error.orValue('the backup is ' + status.phase)
      available: status.phase in ['pending', 'started', 'running', 'finalizing']

    # The status counts pods, ready or not. Select the pooler's Deployment to wait for readiness.
    # status.error is a refused spec. The phase "failed" is an image catalog that may yet be mended.
    - apiVersion: postgresql.cnpg.io/*
      kind: Pooler
      failed: &refused self.?status.?error.orValue('') != ''
      current: status.?instances.orValue(0) == spec.?instances.orValue(1) && defaultStatus() == 'Current'
      message: status.?error.or(status.?phaseReason).orValue('')
      suspended: spec.?pgbouncer.?paused.orValue(false)

    # A statement that failed is tried again.
    - apiVersion: postgresql.cnpg.io/*
      kind: Database
      current: status.applied
      message: status.message
    - apiVersion: postgresql.cnpg.io/*
      kind: Publication
      current: status.applied
      message: status.message
    - apiVersion: postgresql.cnpg.io/*
      kind: Subscription
      current: status.applied
      message: status.message

    # A schedule reports only a refused spec, not how its backups went.
    - apiVersion: postgresql.cnpg.io/*
      kind: ScheduledBackup
      failed: *refused
      current: "true"
      message: status.error

    - {apiVersion: postgresql.cnpg.io/*, kind: ImageCatalog, use: Exists}
    - {apiVersion: postgresql.cnpg.io/*, kind: ClusterImageCatalog, use: Exists}
    - {apiVersion: barmancloud.cnpg.io/*, kind: ObjectStore, use: Exists}
