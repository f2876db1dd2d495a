- about: An id may have no namespace or group, and a name may hold underscores or, in RBAC, colons.
  object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {}
    status:
      observedGeneration: 1
      lastAttemptedRevision: 'main@sha1:aa'
      lastAppliedRevision: 'main@sha1:aa'
      inventory:
        entries:
          - {id: shop_web_apps_Deployment, v: v1}
          - {id: shop_web__Service, v: v1}
          - {id: _shop__Namespace, v: v1}
          - {id: _system__x_rbac.authorization.k8s.io_ClusterRole, v: v1}
          - {id: shop_a_b__c_rbac.authorization.k8s.io_Role, v: v1}
          - {id: shop_a__b_example.com_Widget, v: v1}
          - {id: shop_a_b__Thing, v: v1}
      conditions:
        - {type: Ready, status: 'True', reason: ReconciliationSucceeded, observedGeneration: 1, lastTransitionTime: '2020-01-01T00:00:00Z'}
  lists:
    - apps Deployment shop/web
    - ' Service shop/web'
    - ' Namespace /shop'
    - 'rbac.authorization.k8s.io ClusterRole /system:x'
    - 'rbac.authorization.k8s.io Role shop/a_b:c'
    - example.com Widget shop/a__b
    - ' Thing shop/a_b'
- about: Each malformed id is one malformed item.
  object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {}
    status:
      observedGeneration: 1
      lastAttemptedRevision: 'main@sha1:aa'
      lastAppliedRevision: 'main@sha1:aa'
      inventory:
        entries:
          - {id: web, v: v1}
          - {id: shop_web_Service, v: v1}
          - {id: shop_web_apps_, v: v1}
          - {id: shop_web_apps_Deployment, v: v1}
      conditions:
        - {type: Ready, status: 'True', reason: ReconciliationSucceeded, observedGeneration: 1, lastTransitionTime: '2020-01-01T00:00:00Z'}
  lists: [malformed, malformed, malformed, apps Deployment shop/web]
- about: An empty inventory is a real one.
  object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {}
    status:
      observedGeneration: 1
      lastAttemptedRevision: 'main@sha1:aa'
      lastAppliedRevision: 'main@sha1:aa'
      inventory: {entries: []}
      conditions:
        - {type: Ready, status: 'True', reason: ReconciliationSucceeded, observedGeneration: 1, lastTransitionTime: '2020-01-01T00:00:00Z'}
  lists: []
- about: There is no inventory before the first apply.
  object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {}
    status:
      observedGeneration: -1
      conditions:
        - {type: Reconciling, status: 'True', reason: Progressing, message: 'Fetching manifests for revision main@sha1:aa with a timeout of 1m0s', observedGeneration: 1}
        - {type: Ready, status: Unknown, reason: Progressing, observedGeneration: 1}
- about: A Kustomization for another cluster lists nothing here.
  object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {kubeConfig: {secretRef: {name: edge}}}
    status:
      observedGeneration: 1
      lastAttemptedRevision: 'main@sha1:aa'
      lastAppliedRevision: 'main@sha1:aa'
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions:
        - {type: Ready, status: 'True', reason: ReconciliationSucceeded, observedGeneration: 1, lastTransitionTime: '2020-01-01T00:00:00Z'}
- about: A routine run is not pending.
  object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {}
    status:
      observedGeneration: 1
      lastAttemptedRevision: 'main@sha1:aa'
      lastAppliedRevision: 'main@sha1:aa'
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions:
        - {type: Reconciling, status: 'True', reason: Progressing, message: 'Fetching manifests for revision main@sha1:aa with a timeout of 1m0s', observedGeneration: 1}
        - {type: Ready, status: Unknown, reason: Progressing, observedGeneration: 1}
        - {type: Healthy, status: 'True', reason: Succeeded, observedGeneration: 1}
  lists: [apps Deployment shop/web]
- about: A routine run is pending for an aggregate that has not seen a settled list.
  object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {}
    status:
      observedGeneration: 1
      lastAttemptedRevision: 'main@sha1:aa'
      lastAppliedRevision: 'main@sha1:aa'
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions:
        - {type: Reconciling, status: 'True', reason: Progressing, message: 'Fetching manifests for revision main@sha1:aa with a timeout of 1m0s', observedGeneration: 1}
        - {type: Ready, status: Unknown, reason: Progressing, observedGeneration: 1}
        - {type: Healthy, status: 'True', reason: Succeeded, observedGeneration: 1}
  lists: [apps Deployment shop/web]
  pending: true
  wasCurrent: false
- about: A new revision shows first in Reconciling's message.
  object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {}
    status:
      observedGeneration: 1
      lastAttemptedRevision: 'main@sha1:aa'
      lastAppliedRevision: 'main@sha1:aa'
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions:
        - {type: Reconciling, status: 'True', reason: Progressing, message: 'Fetching manifests for revision main@sha1:bb with a timeout of 1m0s', observedGeneration: 1}
        - {type: Ready, status: Unknown, reason: Progressing, observedGeneration: 1}
        - {type: Healthy, status: 'True', reason: Succeeded, observedGeneration: 1}
  lists: [apps Deployment shop/web]
  pending: true
- about: An edit that the controller has not seen is pending.
  object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: shop, generation: 2}
    spec: {}
    status:
      observedGeneration: 1
      lastAttemptedRevision: 'main@sha1:aa'
      lastAppliedRevision: 'main@sha1:aa'
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions:
        - {type: Ready, status: 'True', reason: ReconciliationSucceeded, observedGeneration: 1, lastTransitionTime: '2020-01-01T00:00:00Z'}
        - {type: Healthy, status: 'True', reason: Succeeded, observedGeneration: 1}
  lists: [apps Deployment shop/web]
  pending: true
- about: The run for an edit is pending, even if the run before it gave Healthy the new generation.
  object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: shop, generation: 2}
    spec: {}
    status:
      observedGeneration: 1
      lastAttemptedRevision: 'main@sha1:aa'
      lastAppliedRevision: 'main@sha1:aa'
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions:
        - {type: Reconciling, status: 'True', reason: Progressing, message: 'Detecting drift for revision main@sha1:aa with a timeout of 1m0s', observedGeneration: 2}
        - {type: Ready, status: Unknown, reason: Progressing, observedGeneration: 2}
        - {type: Healthy, status: 'True', reason: Succeeded, observedGeneration: 2}
  lists: [apps Deployment shop/web]
  pending: true
- about: Health checks that have only just begun may stand beside the old list.
  object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {}
    status:
      observedGeneration: 1
      lastAttemptedRevision: 'main@sha1:bb'
      lastAppliedRevision: 'main@sha1:aa'
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions:
        - {type: Reconciling, status: 'True', reason: Progressing, message: 'Running health checks for revision main@sha1:bb with a timeout of 1m0s', observedGeneration: 1, lastTransitionTime: '2999-01-01T00:00:00Z'}
        - {type: Ready, status: Unknown, reason: Progressing, observedGeneration: 1}
        - {type: Healthy, status: Unknown, reason: Progressing, observedGeneration: 1}
  lists: [apps Deployment shop/web]
  pending: true
  wasCurrent: false
- about: The health checks of a routine run are not pending, however new.
  object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {}
    status:
      observedGeneration: 1
      lastAttemptedRevision: 'main@sha1:aa'
      lastAppliedRevision: 'main@sha1:aa'
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions:
        - {type: Reconciling, status: 'True', reason: Progressing, message: 'Running health checks for revision main@sha1:aa with a timeout of 1m0s', observedGeneration: 1, lastTransitionTime: '2999-01-01T00:00:00Z'}
        - {type: Ready, status: Unknown, reason: Progressing, observedGeneration: 1}
        - {type: Healthy, status: Unknown, reason: Progressing, observedGeneration: 1}
  lists: [apps Deployment shop/web]
- about: The health checks of a new revision and spec are not pending.
  object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: shop, generation: 2}
    spec: {}
    status:
      observedGeneration: 1
      lastAttemptedRevision: 'main@sha1:bb'
      lastAppliedRevision: 'main@sha1:aa'
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions:
        - {type: Reconciling, status: 'True', reason: Progressing, message: 'Running health checks for revision main@sha1:bb with a timeout of 1m0s', observedGeneration: 2, lastTransitionTime: '2020-01-01T00:00:00Z'}
        - {type: Ready, status: Unknown, reason: Progressing, observedGeneration: 2}
        - {type: Healthy, status: Unknown, reason: Progressing, observedGeneration: 2}
  lists: [apps Deployment shop/web]
  wasCurrent: false
- about: An edit does not hold up the health checks that are already running.
  object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: shop, generation: 2}
    spec: {}
    status:
      observedGeneration: 1
      lastAttemptedRevision: 'main@sha1:aa'
      lastAppliedRevision: 'main@sha1:aa'
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions:
        - {type: Reconciling, status: 'True', reason: Progressing, message: 'Running health checks for revision main@sha1:aa with a timeout of 1m0s', observedGeneration: 1, lastTransitionTime: '2020-01-01T00:00:00Z'}
        - {type: Ready, status: Unknown, reason: Progressing, observedGeneration: 1}
        - {type: Healthy, status: Unknown, reason: Progressing, observedGeneration: 1}
  lists: [apps Deployment shop/web]
- about: Checks that have passed are not pending while lastAppliedRevision lags.
  object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {}
    status:
      observedGeneration: 1
      lastAttemptedRevision: 'main@sha1:bb'
      lastAppliedRevision: 'main@sha1:aa'
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions:
        - {type: Ready, status: 'True', reason: ReconciliationSucceeded, observedGeneration: 1, lastTransitionTime: '2020-01-01T00:00:00Z'}
        - {type: Healthy, status: 'True', reason: Succeeded, observedGeneration: 1}
  lists: [apps Deployment shop/web]
- about: Failed health checks are not pending.
  object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {}
    status:
      observedGeneration: 1
      lastAttemptedRevision: 'main@sha1:bb'
      lastAppliedRevision: 'main@sha1:aa'
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions:
        - {type: Reconciling, status: 'True', reason: ProgressingWithRetry, message: 'Running health checks for revision main@sha1:bb with a timeout of 1m0s', observedGeneration: 1}
        - {type: Ready, status: 'False', reason: HealthCheckFailed, observedGeneration: 1}
        - {type: Healthy, status: 'False', reason: HealthCheckFailed, observedGeneration: 1}
  lists: [apps Deployment shop/web]
  wasCurrent: false
- about: A retry of the same revision and spec after failed health checks is not pending.
  object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: shop, generation: 2}
    spec: {}
    status:
      observedGeneration: 1
      lastAttemptedRevision: 'main@sha1:bb'
      lastAppliedRevision: 'main@sha1:aa'
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      history:
        - {lastReconciledStatus: HealthCheckFailed, metadata: {revision: 'main@sha1:bb'}}
        - {lastReconciledStatus: ReconciliationSucceeded, metadata: {revision: 'main@sha1:aa'}}
      conditions:
        - {type: Reconciling, status: 'True', reason: Progressing, message: 'Fetching manifests for revision main@sha1:bb with a timeout of 1m0s', observedGeneration: 2}
        - {type: Ready, status: Unknown, reason: Progressing, observedGeneration: 2}
        - {type: Healthy, status: 'False', reason: HealthCheckFailed, observedGeneration: 2}
  lists: [apps Deployment shop/web]
- about: A revert after failed health checks is pending.
  object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {}
    status:
      observedGeneration: 1
      lastAttemptedRevision: 'main@sha1:aa'
      lastAppliedRevision: 'main@sha1:aa'
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      history:
        - {lastReconciledStatus: HealthCheckFailed, metadata: {revision: 'main@sha1:bb'}}
        - {lastReconciledStatus: ReconciliationSucceeded, metadata: {revision: 'main@sha1:aa'}}
      conditions:
        - {type: Reconciling, status: 'True', reason: Progressing, message: 'Building manifests for revision main@sha1:aa with a timeout of 1m0s', observedGeneration: 1}
        - {type: Ready, status: Unknown, reason: Progressing, observedGeneration: 1}
        - {type: Healthy, status: 'False', reason: HealthCheckFailed, observedGeneration: 1}
  lists: [apps Deployment shop/web]
  pending: true
- about: Health checks that were cancelled for a new run are pending.
  object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {}
    status:
      observedGeneration: 1
      lastAttemptedRevision: 'main@sha1:aa'
      lastAppliedRevision: 'main@sha1:aa'
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions:
        - {type: Reconciling, status: 'True', reason: ProgressingWithRetry, message: 'Running health checks for revision main@sha1:aa with a timeout of 1m0s', observedGeneration: 1}
        - {type: Ready, status: 'False', reason: HealthCheckCanceled, observedGeneration: 1}
        - {type: Healthy, status: Unknown, reason: Progressing, observedGeneration: 1}
  lists: [apps Deployment shop/web]
  pending: true
- about: A new revision that failed to apply is pending.
  object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {}
    status:
      observedGeneration: 1
      lastAttemptedRevision: 'main@sha1:bb'
      lastAppliedRevision: 'main@sha1:aa'
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      history:
        - {lastReconciledStatus: ReconciliationFailed, metadata: {revision: 'main@sha1:bb'}}
        - {lastReconciledStatus: ReconciliationSucceeded, metadata: {revision: 'main@sha1:aa'}}
      conditions:
        - {type: Reconciling, status: 'True', reason: ProgressingWithRetry, message: 'Detecting drift for revision main@sha1:bb with a timeout of 1m0s', observedGeneration: 1}
        - {type: Ready, status: 'False', reason: ReconciliationFailed, observedGeneration: 1}
  lists: [apps Deployment shop/web]
  pending: true
- about: A new revision that could not be fetched is pending.
  object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {}
    status:
      observedGeneration: 1
      lastAttemptedRevision: 'main@sha1:aa'
      lastAppliedRevision: 'main@sha1:aa'
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions:
        - {type: Reconciling, status: 'True', reason: ProgressingWithRetry, message: 'Fetching manifests for revision main@sha1:bb with a timeout of 1m0s', observedGeneration: 1}
        - {type: Ready, status: 'False', reason: ArtifactFailed, observedGeneration: 1}
  lists: [apps Deployment shop/web]
  pending: true
- about: A source that is missing changes nothing.
  object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {}
    status:
      observedGeneration: 1
      lastAttemptedRevision: 'main@sha1:aa'
      lastAppliedRevision: 'main@sha1:aa'
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions: [{type: Ready, status: 'False', reason: ArtifactFailed, observedGeneration: 1}]
  lists: [apps Deployment shop/web]
- about: A dependency that is busy changes nothing.
  object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {}
    status:
      observedGeneration: 1
      lastAttemptedRevision: 'main@sha1:aa'
      lastAppliedRevision: 'main@sha1:aa'
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions:
        - {type: Ready, status: 'False', reason: DependencyNotReady, message: dependency 'shop/base' is not ready, observedGeneration: 1}
  lists: [apps Deployment shop/web]
- about: A dependency that is behind the source shows that a revision is coming.
  object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {}
    status:
      observedGeneration: 1
      lastAttemptedRevision: 'main@sha1:aa'
      lastAppliedRevision: 'main@sha1:aa'
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions:
        - {type: Ready, status: 'False', reason: DependencyNotReady, message: dependency 'shop/base' revision is not up to date, observedGeneration: 1}
  lists: [apps Deployment shop/web]
  pending: true
- about: A spec that stalled was never applied.
  object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: shop, generation: 2}
    spec: {}
    status:
      observedGeneration: 2
      lastAttemptedRevision: 'main@sha1:aa'
      lastAppliedRevision: 'main@sha1:aa'
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions:
        - {type: Stalled, status: 'True', reason: InvalidCELExpression, observedGeneration: 2}
        - {type: Ready, status: 'False', reason: InvalidCELExpression, observedGeneration: 2}
  lists: [apps Deployment shop/web]
  pending: true
- about: With no health checks, Ready turns True one write before the new list.
  object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {}
    status:
      observedGeneration: 1
      lastAttemptedRevision: 'main@sha1:bb'
      lastAppliedRevision: 'main@sha1:aa'
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions:
        - {type: Ready, status: 'True', reason: ReconciliationSucceeded, observedGeneration: 1, lastTransitionTime: '2020-01-01T00:00:00Z'}
  lists: [apps Deployment shop/web]
  pending: true
- about: With no health checks and the same revision, a Ready newer than the history may precede the list.
  object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {}
    status:
      observedGeneration: 1
      lastAttemptedRevision: 'main@sha1:aa'
      lastAppliedRevision: 'main@sha1:aa'
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      history: [{lastReconciled: '2020-01-01T00:00:00Z'}]
      conditions:
        - {type: Ready, status: 'True', reason: ReconciliationSucceeded, observedGeneration: 1, lastTransitionTime: '2999-01-01T00:00:00Z'}
  lists: [apps Deployment shop/web]
  pending: true
  wasCurrent: false
- about: With no health checks, a run that the history records has saved its list.
  object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {}
    status:
      observedGeneration: 1
      lastAttemptedRevision: 'main@sha1:aa'
      lastAppliedRevision: 'main@sha1:aa'
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      history: [{lastReconciled: '2999-01-01T00:00:00Z'}]
      conditions:
        - {type: Ready, status: 'True', reason: ReconciliationSucceeded, observedGeneration: 1, lastTransitionTime: '2999-01-01T00:00:00Z'}
  lists: [apps Deployment shop/web]
  wasCurrent: false
- about: A suspended Kustomization is not pending.
  object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: shop, generation: 2}
    spec: {suspend: true}
    status:
      observedGeneration: 1
      lastAttemptedRevision: 'main@sha1:aa'
      lastAppliedRevision: 'main@sha1:aa'
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions:
        - {type: Ready, status: 'True', reason: ReconciliationSucceeded, observedGeneration: 1, lastTransitionTime: '2020-01-01T00:00:00Z'}
  lists: [apps Deployment shop/web]
  wasCurrent: false
- about: A HelmRelease from before Flux 2.8 has no inventory.
  object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {}
    status:
      lastAttemptedGeneration: 1
      conditions: [{type: Ready, status: 'True', reason: UpgradeSucceeded, observedGeneration: 1}]
- about: A HelmRelease's routine run is not pending.
  object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {}
    status:
      lastAttemptedGeneration: 1
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions:
        - {type: Reconciling, status: 'True', reason: Progressing, message: Fulfilling prerequisites, observedGeneration: 1}
        - {type: Ready, status: 'True', reason: UpgradeSucceeded, observedGeneration: 1}
  lists: [apps Deployment shop/web]
- about: A HelmRelease's run is pending for an aggregate that has not seen a settled list.
  object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {}
    status:
      lastAttemptedGeneration: 1
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions:
        - {type: Reconciling, status: 'True', reason: Progressing, message: Fulfilling prerequisites, observedGeneration: 1}
        - {type: Ready, status: 'True', reason: UpgradeSucceeded, observedGeneration: 1}
  lists: [apps Deployment shop/web]
  pending: true
  wasCurrent: false
- about: An edited HelmRelease is pending.
  object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: shop, namespace: shop, generation: 2}
    spec: {}
    status:
      lastAttemptedGeneration: 1
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions: [{type: Ready, status: 'True', reason: UpgradeSucceeded, observedGeneration: 1}]
  lists: [apps Deployment shop/web]
  pending: true
- about: An upgrade is pending even once Ready is True, since the list comes a write later.
  object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {}
    status:
      lastAttemptedGeneration: 1
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions:
        - {type: Reconciling, status: 'True', reason: Progressing, message: Running 'upgrade' action with timeout of 5m0s, observedGeneration: 1}
        - {type: Ready, status: 'True', reason: UpgradeSucceeded, observedGeneration: 1}
  lists: [apps Deployment shop/web]
  pending: true
- about: Drift correction is not pending.
  object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {}
    status:
      lastAttemptedGeneration: 1
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions:
        - {type: Reconciling, status: 'True', reason: Progressing, message: Running 'correct cluster drift' action with timeout of 5m0s, observedGeneration: 1}
        - {type: Ready, status: 'True', reason: UpgradeSucceeded, observedGeneration: 1}
  lists: [apps Deployment shop/web]
- about: An upgrade that will be retried is pending.
  object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {}
    status:
      lastAttemptedGeneration: 1
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions:
        - {type: Reconciling, status: 'True', reason: ProgressingWithRetry, message: retrying after 5m0s, observedGeneration: 1}
        - {type: Ready, status: 'False', reason: UpgradeFailed, observedGeneration: 1}
  lists: [apps Deployment shop/web]
  pending: true
- about: A Stalled HelmRelease is not pending.
  object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {}
    status:
      lastAttemptedGeneration: 1
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions:
        - {type: Stalled, status: 'True', reason: RetriesExceeded, observedGeneration: 1}
        - {type: Ready, status: 'False', reason: UpgradeFailed, observedGeneration: 1}
  lists: [apps Deployment shop/web]
  wasCurrent: false
- about: A suspended HelmRelease is not pending.
  object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: shop, namespace: shop, generation: 2}
    spec: {suspend: true}
    status:
      lastAttemptedGeneration: 1
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions: [{type: Ready, status: 'True', reason: UpgradeSucceeded, observedGeneration: 1}]
  lists: [apps Deployment shop/web]
  wasCurrent: false
- about: A ResourceSet's routine run is not pending.
  object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: ResourceSet
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {}
    status:
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions: [{type: Ready, status: Unknown, reason: Progressing, observedGeneration: 1}]
  lists: [apps Deployment shop/web]
- about: An edited ResourceSet is pending.
  object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: ResourceSet
    metadata: {name: shop, namespace: shop, generation: 2}
    spec: {}
    status:
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions:
        - {type: Ready, status: 'True', reason: ReconciliationSucceeded, observedGeneration: 1, lastTransitionTime: '2020-01-01T00:00:00Z'}
  lists: [apps Deployment shop/web]
  pending: true
- about: A ResourceSet's run stays pending after an edit.
  object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: ResourceSet
    metadata: {name: shop, namespace: shop, generation: 2}
    spec: {wait: true, resources: [{kind: Deployment}]}
    status:
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions: [{type: Ready, status: Unknown, reason: Progressing, observedGeneration: 2}]
  lists: [apps Deployment shop/web]
  pending: true
  wasCurrent: false
- about: A ResourceSet's run that waits for an aggregate is not pending.
  object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: ResourceSet
    metadata: {name: shop, namespace: shop, generation: 2}
    spec: {wait: true, resources: [{kind: StatusAggregate}]}
    status:
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions: [{type: Ready, status: Unknown, reason: Progressing, observedGeneration: 2}]
  lists: [apps Deployment shop/web]
  wasCurrent: false
- about: A ResourceSet that holds an aggregate but does not wait for it stays pending.
  object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: ResourceSet
    metadata: {name: shop, namespace: shop, generation: 2}
    spec: {resources: [{kind: StatusAggregate}]}
    status:
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions: [{type: Ready, status: Unknown, reason: Progressing, observedGeneration: 2}]
  lists: [apps Deployment shop/web]
  pending: true
  wasCurrent: false
- about: A step waits for its aggregate without spec.wait.
  object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: ResourceSet
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {steps: [{name: app, resourcesTemplate: 'kind: ClusterStatusAggregate'}, {name: smoke}]}
    status:
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions: [{type: Ready, status: Unknown, reason: Progressing, observedGeneration: 1}]
  lists: [apps Deployment shop/web]
  wasCurrent: false
- about: A ResourceSet whose wait failed has saved its list.
  object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: ResourceSet
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {}
    status:
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions:
        - {type: Ready, status: 'False', reason: ReconciliationFailed, message: 'reconciliation failed: timeout waiting for: [Deployment/shop/web]', observedGeneration: 1}
  lists: [apps Deployment shop/web]
  wasCurrent: false
- about: A ResourceSet whose edit failed to apply stays pending.
  object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: ResourceSet
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {}
    status:
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions:
        - {type: Ready, status: 'False', reason: ReconciliationFailed, message: 'reconciliation failed: denied', observedGeneration: 1}
  lists: [apps Deployment shop/web]
  pending: true
  wasCurrent: false
- about: A ResourceSet that cannot be built is pending.
  object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: ResourceSet
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {}
    status:
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions:
        - {type: Stalled, status: 'True', reason: BuildFailed, observedGeneration: 1}
        - {type: Ready, status: 'False', reason: BuildFailed, observedGeneration: 1}
  lists: [apps Deployment shop/web]
  pending: true
- about: A ResourceSet turns Ready one write before its new list.
  object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: ResourceSet
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {}
    status:
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions:
        - {type: Ready, status: 'True', reason: ReconciliationSucceeded, observedGeneration: 1, lastTransitionTime: '2999-01-01T00:00:00Z'}
  lists: [apps Deployment shop/web]
  pending: true
  wasCurrent: false
- about: A disabled ResourceSet is not pending.
  object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: ResourceSet
    metadata: {name: shop, namespace: shop, generation: 2, annotations: {fluxcd.controlplane.io/reconcile: disabled}}
    spec: {}
    status:
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions:
        - {type: Ready, status: 'True', reason: ReconciliationSucceeded, observedGeneration: 1, lastTransitionTime: '2020-01-01T00:00:00Z'}
  lists: [apps Deployment shop/web]
  wasCurrent: false
- about: A FluxInstance has the same inventory.
  object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: FluxInstance
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {}
    status:
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      conditions:
        - {type: Ready, status: 'True', reason: ReconciliationSucceeded, observedGeneration: 1, lastTransitionTime: '2020-01-01T00:00:00Z'}
  lists: [apps Deployment shop/web]
  wasCurrent: false
