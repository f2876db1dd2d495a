# Crunchy Data's Postgres operator, PGO.
# Checked against the source of CrunchyData/postgres-operator v6.0.3 and CrunchyData/postgres-operator v5.8.9.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: crunchy-postgres
spec:
  rules:
    # No condition sums a cluster up, so the pods of each instance set are counted. A set with no name is
    # reported under its position. A standby or a cluster that is shut down makes no stanza and no first backup.
    # A restore holds observedGeneration back even after its Job has failed, so the generation is checked here.
    - apiVersion: postgres-operator.crunchydata.com/*
      kind: PostgresCluster
      ignoreObservedGeneration: true
      failed: condition('PostgresDataInitialized').reason == 'PGBackRestRestoreFailed'
      inProgress: >-
        condition('PostgresDataInitialized').reason != 'PGBackRestRestoreFailed' &&
        (condition('Progressing').status == 'False' || condition('PGBackRestoreProgressing').status == 'True')
      current: >-
        (!has(status.observedGeneration) || status.observedGeneration == metadata.generation) &&
        (spec.?shutdown.orValue(false) ? status.?instances.orValue([]).all(s, s.?replicas.orValue(0) == 0) :
        status.instances.exists(s, s.?replicas.orValue(0) > 0) &&
        status.instances.all(s, [s.?readyReplicas, s.?updatedReplicas].all(n, n.orValue(0) == s.?replicas.orValue(0))) &&
        spec.?instances.orValue([]).all(want, status.instances.exists(s, s.?replicas.orValue(0) == want.?replicas.orValue(1) &&
        (want.?name.orValue('') == '' ? s.name.matches('^[0-9]{2}$') : s.name == want.name))) &&
        [?status.?proxy.?pgBouncer].all(p, p.?readyReplicas.orValue(0) >= p.?replicas.orValue(0)) &&
        ['PostgresDataInitialized', 'PGBackRestRepoHostReady', 'ProxyAvailable'].all(t, condition(t).status != 'False') &&
        (spec.?standby.?enabled.orValue(has(spec.standby)) ||
        ['PGBackRestReplicaRepoReady', 'PGBackRestReplicaCreate'].all(t, condition(t).status != 'False')) &&
        !condition('PersistentVolumeResizing').present && condition('PersistentVolumeResizeError').status != 'True')
      message: >-
        ((has(status.observedGeneration) && status.observedGeneration != metadata.generation ?
        ['generation %d is not applied yet'.format([metadata.generation])] : []) +
        status.?instances.orValue([]).map(s, 'of %d pods in set %s, %d are up to date and %d ready'.format(
        [s.?replicas.orValue(0), s.name, s.?updatedReplicas.orValue(0), s.?readyReplicas.orValue(0)])) +
        status.?conditions.orValue([]).filter(c, c.status == 'False' || c.type.matches('Resiz|Progressing'))
        .map(c, c.?message.orValue('') != '' ? c.message : c.type + ' is ' + c.status)).join('; ')
      suspended: spec.?paused.orValue(false) || spec.?shutdown.orValue(false)
      available: spec.?shutdown.orValue(false) || status.instances.exists(s, s.?readyReplicas.orValue(0) > 0)
      owns: [statefulsets.apps, deployments.apps, jobs.batch]

    # Progressing=False mostly means that it waits for its cluster to exist, shut down or allow it. PGUpgradeResolved
    # says that the cluster has the version already. Once it has succeeded, an edit is never looked at.
    - apiVersion: postgres-operator.crunchydata.com/*
      kind: PGUpgrade
      failed: >-
        condition('Progressing').reason != 'PGUpgradeResolved' && condition('Succeeded').status == 'False' ||
        condition('Progressing').reason in ['PGUpgradeInvalid', 'PGUpgradeInvalidForCluster']
      current: >-
        condition('Progressing').reason == 'PGUpgradeResolved' ||
        status.conditions.exists(c, c.type == 'Succeeded' && c.status == 'True')
      message: "condition(condition('Succeeded').status == 'False' ? 'Succeeded' : 'Progressing').message"
      available: condition('Succeeded').status != 'False' && condition('Progressing').status == 'True'
      owns: [jobs.batch]

    # A cluster or a change that Crunchy Bridge refused is not sent again until the spec changes.
    - apiVersion: postgres-operator.crunchydata.com/*
      kind: CrunchyBridgeCluster
      failed: condition('Ready').reason == 'ClusterInvalid' || condition('Upgrading').reason == 'UpgradeError'
      current: condition('Ready').status == 'True' && condition('Upgrading').status != 'True'
      message: "condition(condition('Ready').status == 'True' ? 'Upgrading' : 'Ready').message"
      available: status.conditions.exists(c, c.type == 'Ready' && c.status == 'True')

    - {apiVersion: postgres-operator.crunchydata.com/*, kind: PGAdmin, owns: [statefulsets.apps]}
