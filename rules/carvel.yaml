# Carvel's kapp-controller and secretgen-controller. Each status holds one condition at a time, and
# ReconcileFailed is nearly always retried.
# Checked against the source of carvel-dev/kapp-controller v0.53.1 and carvel-dev/secretgen-controller v0.17.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: carvel
spec:
  rules:
    # Every run sets Reconciling and moves observedGeneration before it does anything, so a routine run looks
    # exactly like the first one after an edit. Both are InProgress.
    - apiVersion: kappctrl.k14s.io/v1alpha1
      kind: App
      current: &succeeded condition('ReconcileSucceeded').status == 'True'
      message: &error >-
        condition('ReconcileFailed').status != 'True' ? '' :
        status.?usefulErrorMessage.orValue(condition('ReconcileFailed').message)
      suspended: &paused self.?spec.?paused.orValue(false) || self.?spec.?canceled.orValue(false)
      # A failed fetch or template leaves the last deployment running. So does the run that follows, which is told from a first
      # deployment by what kapp has recorded, and from the retry of a failed one by the last error.
      available: &deployed >-
        status.?consecutiveReconcileSuccesses.orValue(0) > 0 ||
        (status.deploy.?finished.orValue(false)
          ? status.deploy.?exitCode.orValue(0) == 0 && !has(status.deploy.error)
          : has(status.deploy.kapp) && status.usefulErrorMessage.matches('(vendir|ytt|kbld): Error'))
    - apiVersion: packaging.carvel.dev/v1alpha1
      kind: PackageRepository
      current: *succeeded
      message: *error
      available: *deployed

    # A downgrade is refused until an annotation allows it.
    - apiVersion: packaging.carvel.dev/v1alpha1
      kind: PackageInstall
      failed: >-
        condition('ReconcileFailed').status == 'True' &&
        status.?usefulErrorMessage.orValue('').startsWith('Stopped installing matched version')
      current: *succeeded
      message: *error
      suspended: *paused
      owns: [apps.kappctrl.k14s.io]

    # Packages and their metadata have no status, though the kinds that store them have the subresource.
    - {apiVersion: data.packaging.carvel.dev/*, use: Exists}
    - {apiVersion: internal.packaging.carvel.dev/*, use: Exists}

    # A missing Secret or export is watched for. Only a spec that does not validate is final.
    - apiVersion: secretgen.carvel.dev/*
      failed: condition('ReconcileFailed').message.startsWith('Validation errors')
      current: *succeeded
      message: *error
    - {apiVersion: secretgen.k14s.io/*, current: *succeeded, message: *error}
