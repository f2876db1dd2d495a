- why: the default of the CRD
  status: InProgress
  object: {apiVersion: source.toolkit.fluxcd.io/v1, kind: GitRepository, metadata: {name: a, generation: 2},
    status: {observedGeneration: -1}}
- why: stored
  status: Current
  object: {apiVersion: source.toolkit.fluxcd.io/v1, kind: GitRepository, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True"}]}}
- why: a routine fetch
  status: Current
  object: {apiVersion: source.toolkit.fluxcd.io/v1, kind: GitRepository, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True"}, {type: Reconciling, status: "True", reason: Progressing}]}}
- why: a new revision
  status: InProgress
  object: {apiVersion: source.toolkit.fluxcd.io/v1, kind: GitRepository, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: Unknown, reason: Progressing}, {type: Reconciling, status: "True", reason: Progressing}, {type: ArtifactOutdated, status: "True", reason: NewRevision}]}}
- why: retrying
  status: InProgress
  object: {apiVersion: source.toolkit.fluxcd.io/v1, kind: GitRepository, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: GitOperationFailed}, {type: Reconciling, status: "True", reason: ProgressingWithRetry}]}}
- why: stalled
  status: Failed
  object: {apiVersion: source.toolkit.fluxcd.io/v1, kind: GitRepository, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: URLInvalid}, {type: Stalled, status: "True", reason: URLInvalid}]}}
- why: OCI is static
  status: Current
  object: {apiVersion: source.toolkit.fluxcd.io/v1, kind: HelmRepository, metadata: {name: a, generation: 2},
    spec: {type: oci},
    status: {}}
- why: an index must be fetched
  status: InProgress
  object: {apiVersion: source.toolkit.fluxcd.io/v1, kind: HelmRepository, metadata: {name: a, generation: 2},
    spec: {type: default},
    status: {}}
- why: fetched
  status: Current
  object: {apiVersion: source.toolkit.fluxcd.io/v1, kind: HelmRepository, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True"}]}}
- why: ready
  status: Current
  object: {apiVersion: image.toolkit.fluxcd.io/v1, kind: ImagePolicy, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True"}]}}
- why: an error that is retried
  status: InProgress
  object: {apiVersion: image.toolkit.fluxcd.io/v1, kind: ImagePolicy, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: Error}]}}
- why: ready
  status: Current
  object: {apiVersion: source.extensions.fluxcd.io/v1beta1, kind: ArtifactGenerator, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True"}]}}
- why: an error that is retried
  status: InProgress
  object: {apiVersion: source.extensions.fluxcd.io/v1beta1, kind: ArtifactGenerator, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: Error}]}}
- why: ready
  status: Current
  object: {apiVersion: notification.toolkit.fluxcd.io/v1, kind: Receiver, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True"}]}}
- why: an error that is retried
  status: InProgress
  object: {apiVersion: notification.toolkit.fluxcd.io/v1, kind: Receiver, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: Error}]}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: notification.toolkit.fluxcd.io/v1beta3, kind: Alert, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: notification.toolkit.fluxcd.io/v1beta3, kind: Provider, metadata: {name: a, generation: 2}}
- why: older versions report
  status: InProgress
  object: {apiVersion: notification.toolkit.fluxcd.io/v1beta2, kind: Alert, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: ValidationFailed}]}}
- why: just created
  status: InProgress
  object: {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: a, generation: 2}}
- why: applied
  status: Current
  object: {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: a, generation: 2},
    status: {observedGeneration: 2, lastAppliedRevision: "main@sha1:aaa", lastAttemptedRevision: "main@sha1:aaa", conditions: [{type: Ready, status: "True"}]}}
- why: a routine run
  status: Current
  object: {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: a, generation: 2},
    status: {observedGeneration: 2, lastAppliedRevision: "main@sha1:aaa", lastAttemptedRevision: "main@sha1:aaa", conditions: [{type: Ready, status: Unknown, reason: Progressing}, {type: Reconciling, status: "True", reason: Progressing, message: "Fetching manifests for revision main@sha1:aaa with a timeout of 5m0s"}]}}
- why: a health check that has not passed at once, as in a rollout of new substituteFrom values
  status: InProgress
  message: Running health checks
  object: {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: a, generation: 2},
    status: {observedGeneration: 2, lastAppliedRevision: "main@sha1:aaa", lastAttemptedRevision: "main@sha1:aaa", history: [{lastReconciledStatus: ReconciliationSucceeded}], conditions: [{type: Ready, status: Unknown, reason: Progressing}, {type: Reconciling, status: "True", reason: Progressing, message: "Running health checks for revision main@sha1:aaa with a timeout of 5m0s"}, {type: Healthy, status: Unknown, reason: Progressing, lastTransitionTime: "2020-01-01T00:00:00Z"}]}}
- why: a new revision, before it is recorded as attempted
  status: InProgress
  object: {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: a, generation: 2},
    status: {observedGeneration: 2, lastAppliedRevision: "main@sha1:aaa", lastAttemptedRevision: "main@sha1:aaa", history: [{lastReconciledStatus: ReconciliationSucceeded}], conditions: [{type: Ready, status: Unknown, reason: Progressing}, {type: Reconciling, status: "True", reason: Progressing, message: "Fetching manifests for revision main@sha1:bbb with a timeout of 5m0s"}]}}
- why: a new revision being applied
  status: InProgress
  object: {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: a, generation: 2},
    status: {observedGeneration: 2, lastAppliedRevision: "main@sha1:aaa", lastAttemptedRevision: "main@sha1:bbb", history: [{lastReconciledStatus: ReconciliationSucceeded}], conditions: [{type: Ready, status: Unknown, reason: Progressing}, {type: Reconciling, status: "True", reason: Progressing, message: "Detecting drift for revision main@sha1:bbb with a timeout of 5m0s"}]}}
- why: a new spec
  status: InProgress
  object: {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: a, generation: 2},
    status: {observedGeneration: 1, lastAppliedRevision: "main@sha1:aaa", lastAttemptedRevision: "main@sha1:aaa", history: [{lastReconciledStatus: ReconciliationSucceeded}], conditions: [{type: Ready, status: Unknown, reason: Progressing}, {type: Reconciling, status: "True", reason: Progressing, message: "Fetching manifests for revision main@sha1:aaa with a timeout of 5m0s"}]}}
- why: the first run
  status: InProgress
  object: {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: Unknown, reason: Progressing}, {type: Reconciling, status: "True", reason: Progressing, message: "Fetching manifests for revision main@sha1:aaa with a timeout of 5m0s"}]}}
- why: the retry of a failed health check
  status: InProgress
  object: {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: a, generation: 2},
    status: {observedGeneration: 2, lastAppliedRevision: "main@sha1:aaa", lastAttemptedRevision: "main@sha1:aaa", history: [{lastReconciledStatus: HealthCheckFailed}], conditions: [{type: Ready, status: Unknown, reason: Progressing}, {type: Reconciling, status: "True", reason: Progressing, message: "Running health checks for revision main@sha1:aaa with a timeout of 5m0s"}, {type: Healthy, status: Unknown, reason: Progressing}]}}
- why: a health check with no history to vouch for it
  status: InProgress
  object: {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: a, generation: 2},
    status: {observedGeneration: 2, lastAppliedRevision: "main@sha1:aaa", lastAttemptedRevision: "main@sha1:aaa", conditions: [{type: Ready, status: Unknown, reason: Progressing}, {type: Reconciling, status: "True", reason: Progressing, message: "Running health checks for revision main@sha1:aaa with a timeout of 5m0s"}, {type: Healthy, status: Unknown, reason: Progressing}]}}
- why: a retry that starts from unhealthy
  status: InProgress
  object: {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: a, generation: 2},
    status: {observedGeneration: 2, lastAppliedRevision: "main@sha1:aaa", lastAttemptedRevision: "main@sha1:aaa", conditions: [{type: Ready, status: Unknown, reason: Progressing}, {type: Reconciling, status: "True", reason: Progressing, message: "Fetching manifests for revision main@sha1:aaa with a timeout of 5m0s"}, {type: Healthy, status: "False", reason: HealthCheckFailed}]}}
- why: failed and waiting to retry
  status: InProgress
  reason: BuildFailed
  message: bad patch
  object: {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: a, generation: 2},
    status: {observedGeneration: 2, lastAppliedRevision: "main@sha1:aaa", lastAttemptedRevision: "main@sha1:aaa", conditions: [{type: Ready, status: "False", reason: BuildFailed, message: bad patch}, {type: Reconciling, status: "True", reason: ProgressingWithRetry}]}}
- why: stalled
  status: Failed
  object: {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: a, generation: 2},
    status: {observedGeneration: 2, lastAppliedRevision: "main@sha1:aaa", lastAttemptedRevision: "main@sha1:aaa", conditions: [{type: Ready, status: "False", reason: AccessDenied}, {type: Stalled, status: "True", reason: AccessDenied}]}}
- why: stalled on a generation that it does not record as observed
  status: Failed
  reason: FeatureGateDisabled
  object: {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: a, generation: 2},
    status: {observedGeneration: 1, conditions: [{type: Ready, status: "False", reason: FeatureGateDisabled, observedGeneration: 2}, {type: Stalled, status: "True", reason: FeatureGateDisabled, observedGeneration: 2}]}}
- why: suspended
  status: Current
  suspended: true
  object: {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: a, generation: 2},
    spec: {suspend: true},
    status: {observedGeneration: 2, lastAppliedRevision: "main@sha1:aaa", lastAttemptedRevision: "main@sha1:aaa", conditions: [{type: Ready, status: "True"}]}}
- why: just created
  status: InProgress
  object: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: a, generation: 2}}
- why: released
  status: Current
  object: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: a, generation: 2},
    status: {lastAttemptedRevision: "1.0.0", history: [{chartVersion: "1.0.0"}], conditions: [{type: Ready, status: "True"}, {type: Released, status: "True"}]}}
- why: a routine run
  status: Current
  object: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: a, generation: 2},
    status: {lastAttemptedRevision: "1.0.0", history: [{chartVersion: "1.0.0"}], conditions: [{type: Ready, status: "True"}, {type: Reconciling, status: "True", reason: Progressing}]}}
- why: a new chart version
  status: InProgress
  object: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: a, generation: 2},
    status: {lastAttemptedRevision: "1.1.0", history: [{chartVersion: "1.0.0"}], conditions: [{type: Ready, status: "True"}, {type: Reconciling, status: "True", reason: Progressing}]}}
- why: upgrading
  status: InProgress
  object: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: a, generation: 2},
    status: {lastAttemptedRevision: "1.0.0", history: [{chartVersion: "1.0.0"}], conditions: [{type: Ready, status: Unknown, reason: Progressing}, {type: Reconciling, status: "True", reason: Progressing}]}}
- why: rolled back and retrying
  status: InProgress
  object: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: RollbackSucceeded}, {type: Reconciling, status: "True", reason: ProgressingWithRetry}]}}
- why: out of retries
  status: Failed
  object: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: UpgradeFailed}, {type: Stalled, status: "True", reason: RetriesExceeded}]}}
- why: applied
  status: Current
  suspended: false
  object: {apiVersion: fluxcd.controlplane.io/v1, kind: ResourceSet, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True", observedGeneration: 2}]}}
- why: a run, which may be for a new spec
  status: InProgress
  object: {apiVersion: fluxcd.controlplane.io/v1, kind: ResourceSet, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: Unknown, reason: Progressing, observedGeneration: 2}, {type: Reconciling, status: "True", reason: Progressing, observedGeneration: 2}]}}
- why: stalled
  status: Failed
  object: {apiVersion: fluxcd.controlplane.io/v1, kind: ResourceSet, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: BuildFailed}, {type: Stalled, status: "True", reason: BuildFailed}]}}
- why: disabled
  status: Current
  suspended: true
  object: {apiVersion: fluxcd.controlplane.io/v1, kind: ResourceSet, metadata: {name: a, generation: 2, annotations: {fluxcd.controlplane.io/reconcile: disabled}},
    status: {conditions: [{type: Ready, status: "True"}]}}
- why: a failed fetch keeps the stored artifact
  status: InProgress
  available: true
  object: {apiVersion: source.toolkit.fluxcd.io/v1, kind: GitRepository, metadata: {name: a, generation: 2},
    status: {artifact: {revision: a}, conditions: [{type: Ready, status: "False", reason: GitOperationFailed}]}}
- why: never fetched
  status: InProgress
  available: false
  object: {apiVersion: source.toolkit.fluxcd.io/v1, kind: GitRepository, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: GitOperationFailed}]}}
- why: a failed scan keeps the last tags
  status: InProgress
  available: true
  object: {apiVersion: image.toolkit.fluxcd.io/v1, kind: ImageRepository, metadata: {name: a, generation: 2},
    status: {lastScanResult: {tagCount: 3}, conditions: [{type: Ready, status: "False"}]}}
- why: never scanned
  status: InProgress
  available: false
  object: {apiVersion: image.toolkit.fluxcd.io/v1, kind: ImageRepository, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False"}]}}
- why: a failed build leaves the last revision running
  status: InProgress
  available: true
  object: {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: a, generation: 2},
    status: {lastAppliedRevision: a, lastAttemptedRevision: b, conditions: [{type: Ready, status: "False", reason: BuildFailed}, {type: Healthy, status: "True"}]}}
- why: a new revision after a health check that passed
  status: InProgress
  available: true
  object: {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: a, generation: 2},
    status: {lastAppliedRevision: a, lastAttemptedRevision: b, history: [{lastReconciledStatus: ReconciliationSucceeded}, {lastReconciledStatus: HealthCheckFailed}], conditions: [{type: Ready, status: "Unknown", reason: Progressing}, {type: Healthy, status: "Unknown"}]}}
- why: a failed health check, edited since
  status: InProgress
  available: false
  object: {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: a, generation: 2},
    status: {lastAppliedRevision: a, lastAttemptedRevision: b, conditions: [{type: Ready, status: "False", observedGeneration: 1}, {type: Healthy, status: "False", observedGeneration: 1}]}}
- why: the retry of a failed health check
  status: InProgress
  available: false
  object: {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: a, generation: 2},
    status: {lastAppliedRevision: a, lastAttemptedRevision: b, history: [{lastReconciledStatus: ReconciliationFailed}, {lastReconciledStatus: HealthCheckFailed}, {lastReconciledStatus: ReconciliationSucceeded}], conditions: [{type: Ready, status: "Unknown", reason: Progressing}, {type: Healthy, status: "Unknown"}]}}
- why: never applied
  status: InProgress
  available: false
  object: {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: BuildFailed}]}}
- why: an upgrade is running
  status: InProgress
  available: true
  object: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: a, generation: 2},
    status: {history: [{status: deployed}], conditions: [{type: Ready, status: "Unknown", reason: Progressing}]}}
- why: a refused upgrade leaves the earlier release
  status: InProgress
  available: true
  object: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: a, generation: 2},
    status: {history: [{status: failed}, {status: deployed}], conditions: [{type: Ready, status: "False", reason: UpgradeFailed}, {type: Released, status: "False", reason: UpgradeFailed, message: "field is immutable"}]}}
- why: a hook timed out before anything was changed
  status: InProgress
  available: true
  object: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: a, generation: 2},
    status: {history: [{status: failed}, {status: deployed}], conditions: [{type: Ready, status: "False", reason: UpgradeFailed}, {type: Released, status: "False", reason: UpgradeFailed, message: "pre-upgrade hooks failed: timed out waiting for the condition"}]}}
- why: upgraded workloads that did not get ready
  status: InProgress
  available: false
  object: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: a, generation: 2},
    status: {history: [{status: failed}, {status: deployed}], conditions: [{type: Ready, status: "False", reason: UpgradeFailed}, {type: Released, status: "False", reason: UpgradeFailed, message: "context deadline exceeded"}]}}
- why: rolled back
  status: InProgress
  available: true
  object: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: a, generation: 2},
    status: {history: [{status: deployed}, {status: failed}, {status: superseded}], conditions: [{type: Ready, status: "False", reason: UpgradeFailed}, {type: Released, status: "False", reason: UpgradeFailed, message: "context deadline exceeded"}]}}
- why: uninstalled after a failed upgrade
  status: InProgress
  available: false
  object: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: a, generation: 2},
    status: {history: [{status: uninstalled}, {status: deployed}], conditions: [{type: Ready, status: "False", reason: UpgradeFailed}, {type: Released, status: "False", reason: UpgradeFailed, message: "field is immutable"}]}}
- why: a failed install
  status: InProgress
  available: false
  object: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: a, generation: 2},
    status: {history: [{status: failed}], conditions: [{type: Ready, status: "False", reason: InstallFailed}]}}
- why: a run after one that succeeded
  status: InProgress
  available: true
  object: {apiVersion: fluxcd.controlplane.io/v1, kind: ResourceSet, metadata: {name: a, generation: 2},
    status: {lastAppliedRevision: a, history: [{lastReconciledStatus: ReconciliationSucceeded}], conditions: [{type: Ready, status: "Unknown", reason: Progressing}]}}
- why: a run after one that failed
  status: InProgress
  available: false
  object: {apiVersion: fluxcd.controlplane.io/v1, kind: ResourceSet, metadata: {name: a, generation: 2}, spec: {wait: true},
    status: {lastAppliedRevision: a, history: [{lastReconciledStatus: ReconciliationFailed}], conditions: [{type: Ready, status: "Unknown", reason: Progressing}]}}
- why: a run after one that succeeded
  status: InProgress
  available: true
  object: {apiVersion: fluxcd.controlplane.io/v1, kind: FluxInstance, metadata: {name: a, generation: 2},
    status: {lastAppliedRevision: a, history: [{lastReconciledStatus: ReconciliationSucceeded}], conditions: [{type: Ready, status: "Unknown", reason: Progressing}]}}
- why: a run after one that failed
  status: InProgress
  available: false
  object: {apiVersion: fluxcd.controlplane.io/v1, kind: FluxInstance, metadata: {name: a, generation: 2},
    status: {lastAppliedRevision: a, history: [{lastReconciledStatus: ReconciliationFailed}], conditions: [{type: Ready, status: "Unknown", reason: Progressing}]}}
- why: a failed build leaves what was applied
  status: InProgress
  available: true
  object: {apiVersion: fluxcd.controlplane.io/v1, kind: ResourceSet, metadata: {name: a, generation: 2},
    status: {lastAppliedRevision: a, history: [{lastReconciledStatus: BuildFailed}, {lastReconciledStatus: ReconciliationSucceeded}], conditions: [{type: Ready, status: "False", reason: BuildFailed}]}}
- why: out of retries before Flux 2.2
  status: Failed
  object: {apiVersion: helm.toolkit.fluxcd.io/v2beta1, kind: HelmRelease, metadata: {name: a, generation: 2}, status: {observedGeneration: 2, conditions: [{type: Ready, status: "False", reason: UpgradeFailed, message: "upgrade retries exhausted"}]}}
- why: out of retries before Flux 2.2, and edited since
  status: InProgress
  object: {apiVersion: helm.toolkit.fluxcd.io/v2beta1, kind: HelmRelease, metadata: {name: a, generation: 2}, status: {observedGeneration: 1, conditions: [{type: Ready, status: "False", reason: UpgradeFailed, message: "upgrade retries exhausted"}]}}
- why: just created
  status: InProgress
  object: {apiVersion: fluxcd.controlplane.io/v1, kind: FluxReport, metadata: {name: a, generation: 2}}
- why: the report changed its own spec
  status: Current
  object: {apiVersion: fluxcd.controlplane.io/v1, kind: FluxReport, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: "True", observedGeneration: 1}]}}
- why: an OCI repository of an older release, edited
  status: InProgress
  available: true
  object: {apiVersion: source.toolkit.fluxcd.io/v1beta2, kind: HelmRepository, metadata: {name: a, generation: 2}, spec: {type: oci},
    status: {observedGeneration: 1, conditions: [{type: Ready, status: "True", observedGeneration: 1}]}}
- why: retries have pushed the deployed release out of the history
  status: InProgress
  available: true
  object: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: a, generation: 2},
    status: {history: [{version: 9, status: failed}, {version: 8, status: failed}, {version: 7, status: failed}, {version: 6, status: failed}, {version: 5, status: failed}], conditions: [{type: Ready, status: "False", reason: UpgradeFailed}, {type: Released, status: "False", reason: UpgradeFailed, message: "field is immutable"}]}}
- why: the same, while the next retry runs
  status: InProgress
  available: true
  object: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: a, generation: 2},
    status: {history: [{version: 9, status: failed}, {version: 8, status: failed}, {version: 7, status: failed}, {version: 6, status: failed}, {version: 5, status: failed}], conditions: [{type: Ready, status: "Unknown", reason: Progressing}, {type: Released, status: "False", reason: UpgradeFailed, message: "field is immutable"}]}}
- why: retried upgrades whose workloads do not get ready
  status: InProgress
  available: false
  object: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: a, generation: 2},
    status: {history: [{version: 9, status: failed}, {version: 8, status: failed}, {version: 7, status: failed}, {version: 6, status: failed}, {version: 5, status: failed}], conditions: [{type: Ready, status: "False", reason: UpgradeFailed}, {type: Released, status: "False", reason: UpgradeFailed, message: "context deadline exceeded"}]}}
- why: a failed install is retried as an upgrade
  status: InProgress
  available: false
  object: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: a, generation: 2},
    status: {history: [{version: 2, status: failed}, {version: 1, status: failed}], conditions: [{type: Ready, status: "False", reason: UpgradeFailed}, {type: Released, status: "False", reason: UpgradeFailed, message: "field is invalid"}]}}
- why: a failed install that retries have pushed out of the history
  status: InProgress
  available: false
  object: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: a, generation: 2},
    status: {installFailures: 1, history: [{version: 9, status: failed}, {version: 8, status: failed}, {version: 7, status: failed}, {version: 6, status: failed}, {version: 5, status: failed}], conditions: [{type: Ready, status: "False", reason: UpgradeFailed}, {type: Released, status: "False", reason: UpgradeFailed, message: "field is invalid"}]}}
- why: an existing release is being adopted
  status: InProgress
  available: true
  object: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "Unknown", reason: Progressing, message: "Running 'upgrade' action with timeout of 5m0s"}]}}
- why: the first install is running
  status: InProgress
  available: false
  object: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "Unknown", reason: Progressing, message: "Running 'install' action with timeout of 5m0s"}]}}
- why: a hook timed out after the workloads got ready
  status: InProgress
  available: true
  object: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: a, generation: 2},
    status: {history: [{status: failed}, {status: deployed}], conditions: [{type: Ready, status: "False", reason: UpgradeFailed}, {type: Released, status: "False", reason: UpgradeFailed, message: "post-upgrade hooks failed: timed out waiting for the condition"}]}}
- why: edited before Flux 2.2
  status: InProgress
  available: true
  object: {apiVersion: helm.toolkit.fluxcd.io/v2beta1, kind: HelmRelease, metadata: {name: a, generation: 2},
    status: {observedGeneration: 1, lastAppliedRevision: 1.0.0, conditions: [{type: Ready, status: "True"}]}}
- why: a refused apply leaves what was applied
  status: InProgress
  available: true
  object: {apiVersion: fluxcd.controlplane.io/v1, kind: ResourceSet, metadata: {name: a, generation: 2}, spec: {wait: true},
    status: {lastAppliedRevision: a, history: [{lastReconciledStatus: ReconciliationFailed}], conditions: [{type: Ready, status: "False", reason: ReconciliationFailed, message: "dry-run failed"}]}}
- why: with no wait, the run that failed was an apply
  status: InProgress
  available: true
  object: {apiVersion: fluxcd.controlplane.io/v1, kind: ResourceSet, metadata: {name: a, generation: 2},
    status: {lastAppliedRevision: a, history: [{lastReconciledStatus: ReconciliationFailed}], conditions: [{type: Ready, status: "Unknown", reason: Progressing}]}}
- why: a failed wait, edited since
  status: InProgress
  available: false
  object: {apiVersion: fluxcd.controlplane.io/v1, kind: FluxInstance, metadata: {name: a, generation: 2},
    status: {lastAppliedRevision: a, history: [{lastReconciledStatus: ReconciliationFailed}], conditions: [{type: Ready, status: "False", reason: ReconciliationFailed, observedGeneration: 1, message: "timeout waiting for: [Deployment/a/b]"}]}}
- why: a failed fetch leaves the last inputs
  status: InProgress
  available: true
  object: {apiVersion: fluxcd.controlplane.io/v1, kind: ResourceSetInputProvider, metadata: {name: a, generation: 2},
    status: {lastExportedRevision: a, conditions: [{type: Ready, status: "False", reason: ReconciliationFailed}]}}
- why: no inputs were ever fetched
  status: InProgress
  available: false
  object: {apiVersion: fluxcd.controlplane.io/v1, kind: ResourceSetInputProvider, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: ReconciliationFailed}]}}
