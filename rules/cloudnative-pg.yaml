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
    # the phase healthy and Ready True with no instance running. So do failing WAL archiving, roles and
    # tablespaces, which are all retried. A role's error can outlive it, so only wanted, unreconciled roles count.
    - apiVersion: postgresql.cnpg.io/*
      kind: Cluster
      failed: status.phase.contains('unrecoverable') || status.phase == 'Invalid cluster definition'
      current: >-
        self.?metadata.?annotations[?'cnpg.io/hibernation'].orValue('') == 'on' ?
        condition('cnpg.io/hibernation').status == 'True' :
        status.phase == 'Cluster in healthy state' && condition('Ready').status == 'True' &&
        status.?readyInstances.orValue(0) == spec.?instances.or(status.?instances).orValue(1) &&
        (!has(spec.imageName) || status.?image.orValue(spec.imageName) == spec.imageName) &&
        (condition('ContinuousArchiving').status != 'False' ||
        metadata.?annotations[?'cnpg.io/skipWalArchiving'].orValue('') == 'enabled') &&
        status.?tablespacesStatus.orValue([]).all(t, t.state == 'reconciled') &&
        spec.?managed.?roles.orValue([]).all(r, !(r.name in status.?managedRolesStatus.?cannotReconcile.orValue({})) ||
        r.name in status.managedRolesStatus.?byStatus.?reconciled.orValue([]))
      message: >-
        (['%s (%d of %d instances ready)'.format([status.phase, status.?readyInstances.orValue(0),
        spec.?instances.or(status.?instances).orValue(1)]) + (has(status.phaseReason) ? ': ' + status.phaseReason : '')] +
        [condition('cnpg.io/hibernation')].filter(c, c.message != '').map(c, c.message) +
        [condition('ContinuousArchiving')].filter(c, c.status == 'False').map(c, 'WAL archiving fails: ' + c.message) +
        status.?tablespacesStatus.orValue([]).filter(t, t.state != 'reconciled')
        .map(t, 'tablespace ' + t.name + ': ' + t.?error.orValue(t.state)) +
        spec.?managed.?roles.orValue([]).filter(r, r.name in status.?managedRolesStatus.?cannotReconcile.orValue({}))
        .map(r, 'role ' + r.name + ': ' + status.managedRolesStatus.cannotReconcile[r.name].join(', '))).join('; ')
      suspended: >-
        metadata.?annotations[?'cnpg.io/hibernation'].orValue('') == 'on' ||
        metadata.?annotations[?'cnpg.io/reconciliationLoop'].orValue('') == 'disabled'
      # Ready is False in every phase but the healthy one, so this asks whether the primary is ready. Hibernation is no outage.
      available: >-
        metadata.?annotations[?'cnpg.io/hibernation'].orValue('') == 'on' ||
        status.currentPrimary in status.instancesStatus.healthy
      owns: [pods, jobs.batch]

    # After walArchivingFailing the operator takes the backup for running, and starts no other unless the instance restarts.
    - apiVersion: postgresql.cnpg.io/*
      kind: Backup
      failed: status.phase in ['failed', 'invalid backup definition', 'walArchivingFailing']
      current: status.phase == 'completed'
      message: status.?error.orValue('the backup is ' + status.phase)
      available: status.phase in ['pending', 'started', 'running', 'finalizing']

    # The status counts pods, ready or not. Select the pooler's Deployment to wait for readiness.
    # status.error is a refused spec. The phase "failed" is an image catalog that may yet be mended.
    - apiVersion: postgresql.cnpg.io/*
      kind: Pooler
      failed: &refused self.?status.?error.orValue('') != ''
      current: >-
        status.?instances.orValue(0) == spec.?instances.orValue(1) &&
        status.?phase.orValue('active') in ['active', spec.?pgbouncer.?paused.orValue(false) ? 'paused' : 'active']
      message: status.?error.or(status.?phaseReason).orValue('')
      suspended: spec.?pgbouncer.?paused.orValue(false)
      # A refused spec leaves the pods running.
      available: status.instances > 0 || spec.instances == 0
      owns: [deployments.apps]

    # A statement that failed is tried again.
    - apiVersion: postgresql.cnpg.io/*
      kind: Database
      current: status.applied
      message: status.message
      # observedGeneration moves only on success, and a failed statement leaves what was applied.
      available: &once-applied status.observedGeneration > 0 || status.applied
    - apiVersion: postgresql.cnpg.io/*
      kind: Publication
      current: status.applied
      message: status.message
      available: *once-applied
    - apiVersion: postgresql.cnpg.io/*
      kind: Subscription
      current: status.applied
      message: status.message
      available: *once-applied

    # The operator issues a role's certificate, and an instance applies the role, each without the other.
    - apiVersion: postgresql.cnpg.io/*
      kind: DatabaseRole
      current: >-
        status.applied && (!has(spec.clientCertificate) || !spec.clientCertificate.?enabled.orValue(true) ||
        has(status.clientCertificate.expiration))
      message: status.?message.or(status.?clientCertificate.?message).orValue('')

    # A schedule reports only a refused spec, not how its backups went.
    - apiVersion: postgresql.cnpg.io/*
      kind: ScheduledBackup
      failed: *refused
      current: "true"
      message: status.error

    - {apiVersion: postgresql.cnpg.io/*, kind: ImageCatalog, use: Exists}
    - {apiVersion: postgresql.cnpg.io/*, kind: ClusterImageCatalog, use: Exists}
    - {apiVersion: barmancloud.cnpg.io/*, kind: ObjectStore, use: Exists}
