# Flux and the Flux Operator. Stalled is their only terminal state. Reconciling=True alone is no
# bad sign: it is also set by the run at every interval, which must not make an aggregate flap.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: flux
spec:
  rules:
    # Ready stays True through a routine run and turns Unknown when there is something new.
    - apiVersion: source.toolkit.fluxcd.io/*
      failed: &stalled condition('Stalled').status == 'True'
      current: &ready >-
        condition('Ready').status == 'True' && condition('ArtifactOutdated').status != 'True' &&
        condition('Reconciling').reason != 'ProgressingWithRetry'
      # Ready has the error; Reconciling only says what is being retried.
      reason: &reason "condition('Ready').status == 'False' ? condition('Ready').reason : ''"
      message: &error "condition('Ready').status == 'False' ? condition('Ready').message : ''"
      # An OCI HelmRepository has no artifact.
      available: >-
        has(status.artifact) || kind == 'HelmRepository' && spec.type == 'oci' &&
        !status.conditions.exists(c, c.type == 'Ready' && c.status == 'False')
    - apiVersion: image.toolkit.fluxcd.io/*
      failed: *stalled
      current: *ready
      reason: *reason
      message: *error
      available: >-
        ['lastScanResult', 'latestRef', 'latestImage', 'lastAutomationRunTime'].exists(field, field in status)
    - apiVersion: source.extensions.fluxcd.io/*
      failed: *stalled
      current: *ready
      reason: *reason
      message: *error
    - apiVersion: notification.toolkit.fluxcd.io/v1
      kind: Receiver
      failed: *stalled
      current: *ready
      reason: *reason
      message: *error

    # An OCI HelmRepository only holds an address; its status is left empty.
    - apiVersion: source.toolkit.fluxcd.io/v1
      kind: HelmRepository
      failed: *stalled
      current: >-
        self.?spec.?type.orValue('') == 'oci' && !condition('Ready').present ||
        condition('Ready').status == 'True' && condition('ArtifactOutdated').status != 'True' &&
        condition('Reconciling').reason != 'ProgressingWithRetry'
      reason: *reason
      message: *error

    # These have had no status since v1beta3.
    - apiVersion: notification.toolkit.fluxcd.io/v1beta3
      kind: Alert
      failed: *stalled
      current: &static "!condition('Ready').present || condition('Ready').status == 'True'"
    - {apiVersion: notification.toolkit.fluxcd.io/v1beta3, kind: Provider, failed: *stalled, current: *static}

    # Every run sets Ready=Unknown. It is routine when it works on the revision already applied and the
    # run before it succeeded.
    # - A new revision shows first in Reconciling's message, and only later in lastAttemptedRevision.
    # - A new spec shows in observedGeneration, which moves only on success.
    # - A failed health check shows in status.history. With no history, any health check may be a retry.
    # - A failed fetch or build leaves no trace once its retry begins, so only wasCurrent() knows of it.
    # - New `substituteFrom` values or a broken workload show only in a health check that has to wait.
    - apiVersion: kustomize.toolkit.fluxcd.io/v1
      kind: Kustomization
      failed: *stalled
      current: >-
        (condition('Ready').status == 'True' ||
         (condition('Ready').status == 'Unknown' && condition('Ready').reason == 'Progressing' && wasCurrent() &&
          status.?lastAppliedRevision.orValue('') != '' &&
          (!condition('Reconciling').message.contains(' revision ') ||
           (condition('Reconciling').message + ' ').contains(' ' + status.lastAppliedRevision + ' ')) &&
          (status.?history.orValue([]).size() > 0
            ? status.history[0].lastReconciledStatus == 'ReconciliationSucceeded'
            : !condition('Healthy').present || condition('Healthy').status == 'True'))) &&
        status.?lastAttemptedRevision.orValue('') in ['', status.?lastAppliedRevision.orValue('')] &&
        condition('Healthy').status != 'False' &&
        status.conditions.all(c, c.type != 'Healthy' || c.status != 'Unknown' ||
                                 now() < timestamp(c.lastTransitionTime) + duration('5s')) &&
        condition('Reconciling').reason != 'ProgressingWithRetry'
      reason: *reason
      message: *error
      # An id is NAMESPACE_NAME_GROUP_KIND. Only the name can hold `_`, and RBAC's `:` is written `__`.
      # The usual id has a branch of its own, which costs a third as much.
      inventory: &inventory >-
        self.?spec.?kubeConfig.hasValue() ? null :
        status.inventory.?entries.orValue([]).map(e, [e.id.split('_')].map(p,
          size(p) == 4 ? {'namespace': p[0], 'name': p[1], 'group': p[2], 'kind': p[3]} :
          size(p) < 4 ? {'name': e.id, 'group': '', 'kind': ''} :
          [p[size(p) - 2]].map(group, {
            'namespace': p[0], 'group': group, 'kind': p[size(p) - 1],
            'name': e.id.substring(size(p[0]) + 1, e.id.lastIndexOf('_') - size(group) - 1)
              .replace('__', group == 'rbac.authorization.k8s.io' ? ':' : '__')})[0])[0])
      # The list is saved when the health checks begin or, if there are none, when the run ends.
      # - The checks may be waiting for the aggregate, so not even an edit is pending while they run.
      # - Flux saves conditions one write before the rest, and the two can look alike. Hence the 2 s.
      # - Before the checks, and after any other failure, it is pending if there is something new.
      #   After failed checks, only Healthy has the list's generation, and status.history its revision.
      inventoryPending: >-
        self.?spec.?suspend.orValue(false) ? false :
        status.conditions.exists(c, c.type == 'Reconciling' && c.reason == 'Progressing' &&
                                    c.message.startsWith('Running health checks'))
          ? !wasCurrent() && condition('Healthy').status != 'True' &&
            status.conditions.exists(c, c.type == 'Reconciling' &&
                                        now() < timestamp(c.lastTransitionTime) + duration('2s')) :
        condition('Ready').reason == 'HealthCheckFailed' ? false :
        condition('Ready').status == 'True'
          ? !condition('Healthy').present &&
            (status.observedGeneration != metadata.generation ||
             status.lastAttemptedRevision != status.lastAppliedRevision ||
             !wasCurrent() && status.conditions.exists(c, c.type == 'Ready' &&
               status.?history[?0].?lastReconciled.orValue('') < c.lastTransitionTime &&
               now() < timestamp(c.lastTransitionTime) + duration('2s'))) :
        !wasCurrent() || condition('Stalled').status == 'True' ||
        condition('Ready').reason == 'HealthCheckCanceled' ||
        condition('Ready').message.endsWith('revision is not up to date') ||
        (status.observedGeneration != metadata.generation && condition('Healthy').status != 'False') ||
        [status.?history.orValue([])
           .filter(h, h.lastReconciledStatus in ['ReconciliationSucceeded', 'HealthCheckFailed'])
           [?0].?metadata.?revision.orValue(status.lastAppliedRevision)].exists(listed,
          status.lastAttemptedRevision != listed ||
          (condition('Reconciling').message.contains(' revision ') &&
           !(condition('Reconciling').message + ' ').contains(' ' + listed + ' ')))
      # A failed build or apply leaves the workloads running. A failed health check counts until one passes.
      available: >-
        status.lastAppliedRevision != '' &&
        !status.conditions.exists(c, c.type == 'Healthy' && c.status == 'False') &&
        status.?history.orValue([]).map(h, h.lastReconciledStatus)
          .filter(s, s in ['ReconciliationSucceeded', 'HealthCheckFailed'])[?0].orValue('') != 'HealthCheckFailed'

    # The newest release comes first in status.history. Before Flux 2.2 only a message says that it has given up.
    - apiVersion: helm.toolkit.fluxcd.io/v2
      kind: HelmRelease
      failed: >-
        condition('Stalled').status == 'True' ||
        condition('Ready').message in ['install retries exhausted', 'upgrade retries exhausted']
      current: >-
        condition('Ready').status == 'True' &&
        condition('Reconciling').reason != 'ProgressingWithRetry' &&
        (condition('Reconciling').status != 'True' || status.?history.orValue([]).size() == 0 ||
         status.?lastAttemptedRevision.orValue('') in ['', status.history[0].chartVersion])
      reason: *reason
      message: *error
      inventory: *inventory
      # The list is saved after a Helm action and its wait. Tests and drift correction leave it alone.
      inventoryPending: >-
        !self.?spec.?suspend.orValue(false) && condition('Stalled').status != 'True' &&
        (status.lastAttemptedGeneration != metadata.generation ||
         (condition('Reconciling').status == 'True' &&
          (!wasCurrent() || condition('Reconciling').reason == 'ProgressingWithRetry' ||
           ['install', 'upgrade', 'rollback', 'uninstall'].exists(action,
             condition('Reconciling').message.startsWith("Running '" + action + "'")))))
      # An upgrade that fails in its wait is a failed health check, and counts until it is rolled back.
      # The history can lack the deployed release: retries push it out, adoption clears it, and before Flux 2.2 there is none.
      # An upgrade then implies one, unless it is the retry of a failed install.
      available: >-
        [status.?history.orValue([])].all(history, history[?0].?status.orValue('') == 'deployed' ||
          history[?0].?status.orValue('failed') == 'failed' &&
          (history.exists(h, h.status == 'deployed') || size(history) == 0 && has(status.lastAppliedRevision) ||
           status.?installFailures.orValue(0) == 0 && !history.exists(h, h.?version.orValue(0) == 1) &&
           status.conditions.exists(c, c.reason == 'UpgradeFailed' || c.message.startsWith("Running 'upgrade'"))) &&
          !status.conditions.exists(c, c.type == 'Released' && !c.message.matches('(pre|post)-upgrade') &&
            c.message.matches('deadline exceeded|timed out waiting|timeout waiting|failed early')))

    # The operator also sets Ready=Unknown on every run, but it has no status.observedGeneration, so a
    # routine run looks exactly like the first one after an edit. Both are InProgress.
    - apiVersion: fluxcd.controlplane.io/*
      failed: *stalled
      current: *ready
      reason: *reason
      message: *error
      suspended: metadata.?annotations[?'fluxcd.controlplane.io/reconcile'].orValue('') == 'disabled'
      # An input provider keeps its last inputs while it cannot fetch new ones.
      available: has(status.lastExportedRevision) || status.conditions.exists(c, c.type == 'Ready' && c.status == 'True')

    # The report is its spec, which is saved after Ready. So Ready is a generation behind whenever there was news.
    - apiVersion: fluxcd.controlplane.io/v1
      kind: FluxReport
      current: status.conditions.exists(c, c.type == 'Ready' && c.status == 'True')

    # These two save their list only after their wait, so a run that waits for an aggregate is never
    # pending. An edit shows only until its run begins; from there wasCurrent() carries it.
    # Only the message tells a failed wait, which saves the list, from a failed apply.
    - apiVersion: fluxcd.controlplane.io/v1
      kind: ResourceSet
      inventory: *inventory
      inventoryPending: &operator-pending >-
        metadata.?annotations[?'fluxcd.controlplane.io/reconcile'].orValue('') == 'disabled' ? false :
        status.conditions.exists(c, c.type == 'Ready' && c.status == 'Unknown') &&
        ((spec.?wait.orValue(false) ? [spec] : []) + spec.?steps.orValue([])).exists(part,
          part.?resources.orValue([]).exists(r, r.?kind.orValue('').endsWith('StatusAggregate')) ||
          part.?resourcesTemplate.orValue('').contains('StatusAggregate')) ? false :
        condition('Ready').status == 'True'
          ? !wasCurrent() && status.conditions.exists(c, c.type == 'Ready' &&
              status.?history[?0].?lastReconciled.orValue('') < c.lastTransitionTime &&
              now() < timestamp(c.lastTransitionTime) + duration('2s')) :
        !['timeout waiting for', 'failed early'].exists(m, condition('Ready').message.contains(m)) &&
        (!wasCurrent() || condition('Stalled').status == 'True' ||
         condition('Ready').reason in ['', 'HealthCheckCanceled'])
      # A failed apply leaves the workloads running, and a failed wait is a failed health check. Only Ready's message tells
      # them apart, so where there is a wait, both count while the next run is under way.
      available: &operator-available >-
        status.lastAppliedRevision != '' &&
        !status.conditions.exists(c, c.type == 'Ready' &&
          c.?message.orValue('').matches('timeout waiting for|failed early|health check failed')) &&
        (!self.?spec.?wait.orValue(kind == 'FluxInstance') && !self.?spec.?steps.hasValue() ||
         status.conditions.exists(c, c.type == 'Ready' && c.reason == 'ReconciliationFailed') ||
         status.?history.orValue([]).map(h, h.lastReconciledStatus).filter(s, s != 'BuildFailed')
           [?0].orValue('ReconciliationSucceeded') == 'ReconciliationSucceeded')
    - apiVersion: fluxcd.controlplane.io/v1
      kind: FluxInstance
      inventory: *inventory
      inventoryPending: *operator-pending
      available: *operator-available
