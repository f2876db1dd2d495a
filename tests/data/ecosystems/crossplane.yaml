# Healthy members for examples/crossplane, cut down to what decides their health.
apiVersion: pkg.crossplane.io/v1
kind: Provider
metadata: {name: aws-s3}
status:
  conditions:
    - {type: Installed, status: "True", reason: ActivePackageRevision, observedGeneration: 1}
    - {type: Healthy, status: "True", reason: HealthyPackageRevision, observedGeneration: 1}
---
apiVersion: pkg.crossplane.io/v1
kind: Function
metadata: {name: patch-and-transform}
status:
  conditions:
    - {type: Installed, status: "True", reason: ActivePackageRevision, observedGeneration: 1}
    - {type: Healthy, status: "True", reason: HealthyPackageRevision, observedGeneration: 1}
---
apiVersion: pkg.crossplane.io/v1
kind: Configuration
metadata: {name: platform}
status:
  conditions:
    - {type: Installed, status: "True", reason: ActivePackageRevision, observedGeneration: 1}
    - {type: Healthy, status: "True", reason: HealthyPackageRevision, observedGeneration: 1}
---
apiVersion: apiextensions.crossplane.io/v2
kind: CompositeResourceDefinition
metadata: {name: storages.platform.example.com}
status:
  conditions:
    - {type: Established, status: "True", reason: WatchingCompositeResource, observedGeneration: 1}
---
apiVersion: platform.example.com/v1
kind: Storage
metadata: {name: media, namespace: shop}
status:
  conditions:
    - {type: Ready, status: "True", reason: Available, observedGeneration: 1}
    - {type: Synced, status: "True", reason: ReconcileSuccess, observedGeneration: 1}
---
apiVersion: s3.aws.m.upbound.io/v1beta1
kind: Bucket
metadata: {name: media-x7k2p, namespace: shop, labels: {crossplane.io/composite: media}}
status:
  conditions:
    - {type: Ready, status: "True", reason: Available, observedGeneration: 1}
    - {type: Synced, status: "True", reason: ReconcileSuccess, observedGeneration: 1}
