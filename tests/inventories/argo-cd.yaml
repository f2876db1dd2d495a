- about: The core group and a cluster-scoped namespace are left out of the status.
  object:
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: shop, namespace: argocd, generation: 1}
    spec:
      destination: {server: 'https://kubernetes.default.svc', namespace: shop}
      source: {repoURL: 'https://example.com/shop.git', path: app, targetRevision: main}
    status:
      sync:
        status: Synced
        comparedTo:
          destination: {server: 'https://kubernetes.default.svc', namespace: shop}
          source: {repoURL: 'https://example.com/shop.git', path: app, targetRevision: main}
      resources:
        - {group: apps, kind: Deployment, namespace: shop, name: web, status: Synced}
        - {kind: Service, namespace: shop, name: web, status: Synced}
        - {group: rbac.authorization.k8s.io, kind: ClusterRole, name: 'system:x', status: Synced}
  lists: [apps Deployment shop/web, ' Service shop/web', 'rbac.authorization.k8s.io ClusterRole /system:x']
- about: The destination may be given by name.
  object:
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: shop, namespace: argocd, generation: 1}
    spec:
      destination: {name: in-cluster}
      source: {repoURL: 'https://example.com/shop.git', path: app, targetRevision: main}
    status:
      sync:
        status: Synced
        comparedTo:
          destination: {name: in-cluster}
          source: {repoURL: 'https://example.com/shop.git', path: app, targetRevision: main}
      resources: [{group: apps, kind: Deployment, namespace: shop, name: web, status: Synced}]
  lists: [apps Deployment shop/web]
- about: An Application for another cluster lists nothing here.
  object:
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: shop, namespace: argocd, generation: 1}
    spec:
      destination: {server: 'https://edge.example.com'}
      source: {repoURL: 'https://example.com/shop.git', path: app, targetRevision: main}
    status:
      sync:
        status: Synced
        comparedTo:
          destination: {server: 'https://edge.example.com'}
          source: {repoURL: 'https://example.com/shop.git', path: app, targetRevision: main}
      resources: [{group: apps, kind: Deployment, namespace: shop, name: web, status: Synced}]
- about: A new Application has no inventory.
  object:
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: shop, namespace: argocd, generation: 1}
    spec:
      destination: {server: 'https://kubernetes.default.svc', namespace: shop}
      source: {repoURL: 'https://example.com/shop.git', path: app, targetRevision: main}
- about: A compared Application with no resources has an empty inventory.
  object:
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: shop, namespace: argocd, generation: 1}
    spec:
      destination: {server: 'https://kubernetes.default.svc', namespace: shop}
      source: {repoURL: 'https://example.com/shop.git', path: app, targetRevision: main}
    status:
      sync:
        status: Synced
        comparedTo:
          destination: {server: 'https://kubernetes.default.svc', namespace: shop}
          source: {repoURL: 'https://example.com/shop.git', path: app, targetRevision: main}
  lists: []
- about: An Application that could never be compared has no inventory.
  object:
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: shop, namespace: argocd, generation: 1}
    spec:
      destination: {server: 'https://kubernetes.default.svc', namespace: shop}
      source: {repoURL: 'https://example.com/shop.git', path: app, targetRevision: main}
    status:
      sync:
        status: Unknown
        comparedTo:
          destination: {server: 'https://kubernetes.default.svc', namespace: shop}
          source: {repoURL: 'https://example.com/shop.git', path: app, targetRevision: main}
- about: Hooks, skipped resources and what awaits pruning are left out.
  object:
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: shop, namespace: argocd, generation: 1}
    spec:
      destination: {server: 'https://kubernetes.default.svc', namespace: shop}
      source: {repoURL: 'https://example.com/shop.git', path: app, targetRevision: main}
    status:
      sync:
        status: OutOfSync
        comparedTo:
          destination: {server: 'https://kubernetes.default.svc', namespace: shop}
          source: {repoURL: 'https://example.com/shop.git', path: app, targetRevision: main}
      resources:
        - {group: apps, kind: Deployment, namespace: shop, name: web, status: Synced}
        - {group: batch, kind: Job, namespace: shop, name: migrate, hook: true}
        - {group: apps, kind: Deployment, namespace: shop, name: skipped}
        - {group: apps, kind: Deployment, namespace: shop, name: old, status: OutOfSync, requiresPruning: true}
  lists: [apps Deployment shop/web]
- about: A failed comparison keeps its items and is pending.
  object:
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: shop, namespace: argocd, generation: 1}
    spec:
      destination: {server: 'https://kubernetes.default.svc', namespace: shop}
      source: {repoURL: 'https://example.com/shop.git', path: app, targetRevision: main}
    status:
      sync:
        status: Unknown
        comparedTo:
          destination: {server: 'https://kubernetes.default.svc', namespace: shop}
          source: {repoURL: 'https://example.com/shop.git', path: app, targetRevision: main}
      resources: [{group: apps, kind: Deployment, namespace: shop, name: web, status: Unknown, requiresPruning: true}]
  lists: [apps Deployment shop/web]
  pending: true
- about: A running sync is not pending, since it may be waiting for the aggregate.
  object:
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: shop, namespace: argocd, generation: 1}
    spec:
      destination: {server: 'https://kubernetes.default.svc', namespace: shop}
      source: {repoURL: 'https://example.com/shop.git', path: app, targetRevision: main}
    status:
      sync:
        status: OutOfSync
        comparedTo:
          destination: {server: 'https://kubernetes.default.svc', namespace: shop}
          source: {repoURL: 'https://example.com/shop.git', path: app, targetRevision: main}
      resources: [{group: apps, kind: Deployment, namespace: shop, name: web, status: OutOfSync}]
      operationState: {phase: Running}
    operation: {sync: {}}
  lists: [apps Deployment shop/web]
- about: A source that has not been compared is pending.
  object:
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: shop, namespace: argocd, generation: 1}
    spec:
      destination: {server: 'https://kubernetes.default.svc', namespace: shop}
      source: {repoURL: 'https://example.com/shop.git', path: app, targetRevision: v2}
    status:
      sync:
        status: Synced
        comparedTo:
          destination: {server: 'https://kubernetes.default.svc', namespace: shop}
          source: {repoURL: 'https://example.com/shop.git', path: app, targetRevision: main}
      resources: [{group: apps, kind: Deployment, namespace: shop, name: web, status: Synced}]
  lists: [apps Deployment shop/web]
  pending: true
- about: Helm values that have not been compared are pending.
  object:
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: shop, namespace: argocd, generation: 1}
    spec:
      destination: {server: 'https://kubernetes.default.svc', namespace: shop}
      source:
        repoURL: 'https://example.com/shop.git'
        path: app
        targetRevision: main
        helm: {valuesObject: {cache: true}}
    status:
      sync:
        status: Synced
        comparedTo:
          destination: {server: 'https://kubernetes.default.svc', namespace: shop}
          source: {repoURL: 'https://example.com/shop.git', path: app, targetRevision: main}
      resources: [{group: apps, kind: Deployment, namespace: shop, name: web, status: Synced}]
  lists: [apps Deployment shop/web]
  pending: true
- about: A second source that has not been compared is pending.
  object:
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: shop, namespace: argocd, generation: 1}
    spec:
      destination: {server: 'https://kubernetes.default.svc', namespace: shop}
      sources:
        - {repoURL: 'https://example.com/shop.git', path: app, targetRevision: main}
        - {repoURL: 'https://example.com/shop.git', path: db, targetRevision: main}
    status:
      sync:
        status: Synced
        comparedTo:
          destination: {server: 'https://kubernetes.default.svc', namespace: shop}
          sources: [{repoURL: 'https://example.com/shop.git', path: app, targetRevision: main}]
      resources: [{group: apps, kind: Deployment, namespace: shop, name: web, status: Synced}]
  lists: [apps Deployment shop/web]
  pending: true
- about: A list that was made for another cluster is pending.
  object:
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: shop, namespace: argocd, generation: 1}
    spec:
      destination: {server: 'https://kubernetes.default.svc', namespace: shop}
      source: {repoURL: 'https://example.com/shop.git', path: app, targetRevision: main}
    status:
      sync:
        status: Synced
        comparedTo:
          destination: {server: 'https://edge.example.com', namespace: shop}
          source: {repoURL: 'https://example.com/shop.git', path: app, targetRevision: main}
      resources: [{group: apps, kind: Deployment, namespace: shop, name: web, status: Synced}]
  lists: [apps Deployment shop/web]
  pending: true
- about: A hydration under way is pending.
  object:
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: shop, namespace: argocd, generation: 1}
    spec:
      destination: {server: 'https://kubernetes.default.svc', namespace: shop}
      sourceHydrator:
        drySource: {repoURL: 'https://example.com/shop.git', path: app, targetRevision: main}
        syncSource: {path: app, targetBranch: main}
    status:
      sync:
        status: Synced
        comparedTo:
          destination: {server: 'https://kubernetes.default.svc', namespace: shop}
          source: {repoURL: 'https://example.com/shop.git', path: app, targetRevision: main}
      resources: [{group: apps, kind: Deployment, namespace: shop, name: web, status: Synced}]
      sourceHydrator:
        currentOperation:
          phase: Hydrating
          sourceHydrator:
            drySource: {repoURL: 'https://example.com/shop.git', path: app, targetRevision: main}
            syncSource: {path: app, targetBranch: main}
  lists: [apps Deployment shop/web]
  pending: true
- about: A finished hydration is not pending.
  object:
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: shop, namespace: argocd, generation: 1}
    spec:
      destination: {server: 'https://kubernetes.default.svc', namespace: shop}
      sourceHydrator:
        drySource: {repoURL: 'https://example.com/shop.git', path: app, targetRevision: main}
        syncSource: {path: app, targetBranch: main}
    status:
      sync:
        status: Synced
        comparedTo:
          destination: {server: 'https://kubernetes.default.svc', namespace: shop}
          source: {repoURL: 'https://example.com/shop.git', path: app, targetRevision: main}
      resources: [{group: apps, kind: Deployment, namespace: shop, name: web, status: Synced}]
      sourceHydrator:
        currentOperation:
          phase: Hydrated
          sourceHydrator:
            drySource: {repoURL: 'https://example.com/shop.git', path: app, targetRevision: main}
            syncSource: {path: app, targetBranch: main}
  lists: [apps Deployment shop/web]
