- about: A namespaced composite gives no namespaces, and is not pending while its parts get ready.
  object:
    apiVersion: example.com/v1
    kind: App
    metadata: {name: shop, namespace: shop, generation: 1}
    spec:
      crossplane:
        compositionRef: {name: app}
        resourceRefs:
          - {apiVersion: apps/v1, kind: Deployment, name: web}
          - {apiVersion: s3.example.com/v1, kind: Bucket, name: logs}
    status:
      conditions:
        - {type: Synced, status: 'True', reason: ReconcileSuccess, observedGeneration: 1}
        - {type: Ready, status: 'False', reason: Creating, observedGeneration: 1}
  lists: [apps/v1 Deployment /web, s3.example.com/v1 Bucket /logs]
- about: A cluster-scoped composite gives namespaces.
  object:
    apiVersion: example.com/v1
    kind: App
    metadata: {name: shop, generation: 1}
    spec:
      crossplane:
        compositionRef: {name: app}
        resourceRefs: [{apiVersion: apps/v1, kind: Deployment, name: web, namespace: shop}]
    status:
      conditions:
        - {type: Synced, status: 'True', reason: ReconcileSuccess, observedGeneration: 1}
        - {type: Ready, status: 'False', reason: Creating, observedGeneration: 1}
  lists: [apps/v1 Deployment shop/web]
- about: A v1 or legacy composite has its references directly under spec.
  object:
    apiVersion: example.com/v1
    kind: XApp
    metadata: {name: shop, generation: 1}
    spec: {compositionRef: {name: app}, resourceRefs: [{apiVersion: s3.example.com/v1, kind: Bucket, name: logs}]}
    status:
      conditions:
        - {type: Synced, status: 'True', reason: ReconcileSuccess}
        - {type: Ready, status: 'False', reason: Creating}
  lists: [s3.example.com/v1 Bucket /logs]
- about: A composite may be in one of Crossplane's own groups.
  object:
    apiVersion: platform.crossplane.io/v1
    kind: App
    metadata: {name: shop, namespace: shop, generation: 1}
    spec:
      crossplane:
        compositionRef: {name: app}
        resourceRefs: [{apiVersion: s3.example.com/v1, kind: Bucket, name: logs}]
    status:
      conditions:
        - {type: Synced, status: 'True', reason: ReconcileSuccess, observedGeneration: 1}
        - {type: Ready, status: 'False', reason: Creating, observedGeneration: 1}
  lists: [s3.example.com/v1 Bucket /logs]
- about: A composite may compose nothing.
  object:
    apiVersion: example.com/v1
    kind: App
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {crossplane: {compositionRef: {name: app}, resourceRefs: []}}
    status:
      conditions:
        - {type: Synced, status: 'True', reason: ReconcileSuccess, observedGeneration: 1}
        - {type: Ready, status: 'False', reason: Creating, observedGeneration: 1}
  lists: []
- about: A composite has no inventory before its pipeline has run.
  object:
    apiVersion: example.com/v1
    kind: App
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {crossplane: {compositionRef: {name: app}}}
    status:
      conditions:
        - {type: Synced, status: 'False', reason: ReconcileError, observedGeneration: 1}
        - {type: Ready, status: 'False', reason: Creating, observedGeneration: 1}
- about: A reference with no name is left out and is pending.
  object:
    apiVersion: example.com/v1
    kind: XApp
    metadata: {name: shop, generation: 1}
    spec:
      compositionRef: {name: app}
      resourceRefs:
        - {apiVersion: s3.example.com/v1, kind: Bucket, name: logs}
        - {apiVersion: s3.example.com/v1, kind: Policy}
        - {apiVersion: s3.example.com/v1, kind: Policy, name: ''}
    status:
      conditions:
        - {type: Synced, status: 'True', reason: ReconcileSuccess}
        - {type: Ready, status: 'False', reason: Creating}
  lists: [s3.example.com/v1 Bucket /logs]
  pending: true
- about: An edit that has not been composed is pending.
  object:
    apiVersion: example.com/v1
    kind: App
    metadata: {name: shop, namespace: shop, generation: 2}
    spec:
      crossplane:
        compositionRef: {name: app}
        resourceRefs: [{apiVersion: s3.example.com/v1, kind: Bucket, name: logs}]
    status:
      conditions:
        - {type: Synced, status: 'True', reason: ReconcileSuccess, observedGeneration: 1}
        - {type: Ready, status: 'False', reason: Creating, observedGeneration: 1}
  lists: [s3.example.com/v1 Bucket /logs]
  pending: true
- about: A pipeline that fails is pending.
  object:
    apiVersion: example.com/v1
    kind: App
    metadata: {name: shop, namespace: shop, generation: 1}
    spec:
      crossplane:
        compositionRef: {name: app}
        resourceRefs: [{apiVersion: s3.example.com/v1, kind: Bucket, name: logs}]
    status:
      conditions:
        - {type: Synced, status: 'False', reason: ReconcileError, observedGeneration: 1}
        - {type: Ready, status: 'False', reason: Creating, observedGeneration: 1}
  lists: [s3.example.com/v1 Bucket /logs]
  pending: true
- about: A paused composite is not pending.
  object:
    apiVersion: example.com/v1
    kind: App
    metadata: {name: shop, namespace: shop, generation: 1}
    spec:
      crossplane:
        compositionRef: {name: app}
        resourceRefs: [{apiVersion: s3.example.com/v1, kind: Bucket, name: logs}]
    status:
      conditions:
        - {type: Synced, status: 'False', reason: ReconcilePaused, observedGeneration: 1}
        - {type: Ready, status: 'False', reason: Creating, observedGeneration: 1}
  lists: [s3.example.com/v1 Bucket /logs]
- about: A claim lists its composite.
  object:
    apiVersion: example.com/v1
    kind: App
    metadata: {name: shop, namespace: shop, generation: 1}
    spec:
      compositionRef: {name: app}
      compositeDeletePolicy: Background
      resourceRef: {apiVersion: example.com/v1, kind: XApp, name: shop-x7k2p}
    status:
      conditions:
        - {type: Synced, status: 'True', reason: ReconcileSuccess, observedGeneration: 1}
        - {type: Ready, status: 'False', reason: Creating, observedGeneration: 1}
  lists: [example.com/v1 XApp /shop-x7k2p]
- about: A claim is also known by its finalizer.
  object:
    apiVersion: example.com/v1
    kind: App
    metadata: {name: shop, namespace: shop, generation: 1, finalizers: [finalizer.apiextensions.crossplane.io]}
    spec: {resourceRef: {apiVersion: example.com/v1, kind: XApp, name: shop-x7k2p}}
    status:
      conditions:
        - {type: Synced, status: 'True', reason: ReconcileSuccess, observedGeneration: 1}
        - {type: Ready, status: 'False', reason: Creating, observedGeneration: 1}
  lists: [example.com/v1 XApp /shop-x7k2p]
- about: A claim that is not bound has no inventory.
  object:
    apiVersion: example.com/v1
    kind: App
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {compositeDeletePolicy: Background}
- about: Another project's resourceRef is no inventory.
  object:
    apiVersion: example.com/v1
    kind: Backup
    metadata: {name: shop, namespace: shop, generation: 1}
    spec: {resourceRef: {apiVersion: example.com/v1, kind: XApp, name: shop-x7k2p}}
    status:
      conditions:
        - {type: Synced, status: 'True', reason: ReconcileSuccess, observedGeneration: 1}
        - {type: Ready, status: 'False', reason: Creating, observedGeneration: 1}
- about: Another project's resourceRefs are no inventory, even if Crossplane composed it.
  object:
    apiVersion: example.com/v1
    kind: Backup
    metadata: {name: shop, namespace: shop, generation: 1, labels: {crossplane.io/composite: shop}}
    spec: {resourceRefs: [{apiVersion: s3.example.com/v1, kind: Bucket, name: logs}]}
    status:
      conditions:
        - {type: Synced, status: 'True', reason: ReconcileSuccess, observedGeneration: 1}
        - {type: Ready, status: 'False', reason: Creating, observedGeneration: 1}
- about: A ProviderConfigUsage has no inventory.
  object:
    apiVersion: aws.upbound.io/v1beta1
    kind: ProviderConfigUsage
    metadata: {name: shop, namespace: shop, generation: 1}
    resourceRef: {apiVersion: s3.example.com/v1, kind: Bucket, name: logs}
