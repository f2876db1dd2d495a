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
    - apiVersion: image.toolkit.fluxcd.io/*
      failed: *stalled
      current: *ready
      reason: *reason
      message: *error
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

    # The newest release comes first in status.history.
    - apiVersion: helm.toolkit.fluxcd.io/v2
      kind: HelmRelease
      failed: *stalled
      current: >-
        condition('Ready').status == 'True' &&
        condition('Reconciling').reason != 'ProgressingWithRetry' &&
        (condition('Reconciling').status != 'True' || status.?history.orValue([]).size() == 0 ||
         status.?lastAttemptedRevision.orValue('') in ['', status.history[0].chartVersion])
      reason: *reason
      message: *error

    # The operator also sets Ready=Unknown on every run, but it has no status.observedGeneration, so a
    # routine run looks exactly like the first one after an edit. Both are InProgress.
    - apiVersion: fluxcd.controlplane.io/*
      failed: *stalled
      current: *ready
      reason: *reason
      message: *error
      suspended: metadata.?annotations[?'fluxcd.controlplane.io/reconcile'].orValue('') == 'disabled'
