- why: just created
  status: InProgress
  object: {apiVersion: kappctrl.k14s.io/v1alpha1, kind: App, metadata: {name: a, generation: 2}}
- why: deployed
  status: Current
  object: {apiVersion: kappctrl.k14s.io/v1alpha1, kind: App, metadata: {name: a, generation: 2}, status: {observedGeneration: 2, conditions: [{type: ReconcileSucceeded, status: "True"}]}}
- why: edited but not yet seen
  status: InProgress
  object: {apiVersion: kappctrl.k14s.io/v1alpha1, kind: App, metadata: {name: a, generation: 2}, status: {observedGeneration: 1, conditions: [{type: ReconcileSucceeded, status: "True"}]}}
- why: a run after one that succeeded
  status: InProgress
  available: true
  object: {apiVersion: kappctrl.k14s.io/v1alpha1, kind: App, metadata: {name: a, generation: 2}, status: {conditions: [{type: Reconciling, status: "True"}], consecutiveReconcileSuccesses: 3}}
- why: the first run
  status: InProgress
  available: false
  object: {apiVersion: kappctrl.k14s.io/v1alpha1, kind: App, metadata: {name: a, generation: 2}, status: {conditions: [{type: Reconciling, status: "True"}]}}
- why: a failed fetch leaves the last deployment
  status: InProgress
  available: true
  message: "no such ref"
  object: {apiVersion: kappctrl.k14s.io/v1alpha1, kind: App, metadata: {name: a, generation: 2}, status: {conditions: [{type: ReconcileFailed, status: "True", message: "Fetching"}], usefulErrorMessage: no such ref, deploy: {finished: true, exitCode: 0}}}
- why: a failed deployment is retried
  status: InProgress
  available: false
  object: {apiVersion: kappctrl.k14s.io/v1alpha1, kind: App, metadata: {name: a, generation: 2}, status: {conditions: [{type: ReconcileFailed, status: "True", message: "Deploying"}], deploy: {finished: true, exitCode: 1}}}
- why: cancelled before its first run
  status: InProgress
  suspended: true
  object: {apiVersion: kappctrl.k14s.io/v1alpha1, kind: App, metadata: {name: a, generation: 2}, spec: {canceled: true}, status: {observedGeneration: 2, friendlyDescription: Canceled/paused}}
- why: just created
  status: InProgress
  object: {apiVersion: packaging.carvel.dev/v1alpha1, kind: PackageRepository, metadata: {name: a, generation: 2}}
- why: fetched
  status: Current
  object: {apiVersion: packaging.carvel.dev/v1alpha1, kind: PackageRepository, metadata: {name: a, generation: 2}, status: {observedGeneration: 2, conditions: [{type: ReconcileSucceeded, status: "True"}]}}
- why: just created
  status: InProgress
  object: {apiVersion: packaging.carvel.dev/v1alpha1, kind: PackageInstall, metadata: {name: a, generation: 2}}
- why: installed
  status: Current
  object: {apiVersion: packaging.carvel.dev/v1alpha1, kind: PackageInstall, metadata: {name: a, generation: 2}, status: {observedGeneration: 2, conditions: [{type: ReconcileSucceeded, status: "True"}]}}
- why: its Package may yet arrive
  status: InProgress
  message: "not found"
  object: {apiVersion: packaging.carvel.dev/v1alpha1, kind: PackageInstall, metadata: {name: a, generation: 2}, status: {conditions: [{type: ReconcileFailed, status: "True", message: "Package a not found"}]}}
- why: a refused downgrade
  status: Failed
  object: {apiVersion: packaging.carvel.dev/v1alpha1, kind: PackageInstall, metadata: {name: a, generation: 2}, status: {conditions: [{type: ReconcileFailed, status: "True"}], usefulErrorMessage: "Stopped installing matched version 1"}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: internal.packaging.carvel.dev/v1alpha1, kind: InternalPackage, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: data.packaging.carvel.dev/v1alpha1, kind: Package, metadata: {name: a, generation: 2}}
- why: just created
  status: InProgress
  object: {apiVersion: secretgen.carvel.dev/v1alpha1, kind: SecretImport, metadata: {name: a, generation: 2}}
- why: copied
  status: Current
  object: {apiVersion: secretgen.carvel.dev/v1alpha1, kind: SecretImport, metadata: {name: a, generation: 2}, status: {observedGeneration: 2, conditions: [{type: ReconcileSucceeded, status: "True"}]}}
- why: its export may yet arrive
  status: InProgress
  object: {apiVersion: secretgen.carvel.dev/v1alpha1, kind: SecretImport, metadata: {name: a, generation: 2}, status: {conditions: [{type: ReconcileFailed, status: "True", message: "No matching export/secret"}]}}
- why: an invalid spec
  status: Failed
  object: {apiVersion: secretgen.carvel.dev/v1alpha1, kind: SecretImport, metadata: {name: a, generation: 2}, status: {conditions: [{type: ReconcileFailed, status: "True", message: "Validation errors: no namespace"}]}}
- why: just created
  status: InProgress
  object: {apiVersion: secretgen.k14s.io/v1alpha1, kind: Certificate, metadata: {name: a, generation: 2}}
- why: generated
  status: Current
  object: {apiVersion: secretgen.k14s.io/v1alpha1, kind: Certificate, metadata: {name: a, generation: 2}, status: {observedGeneration: 2, conditions: [{type: ReconcileSucceeded, status: "True"}]}}
- why: its CA may yet arrive
  status: InProgress
  object: {apiVersion: secretgen.k14s.io/v1alpha1, kind: Certificate, metadata: {name: a, generation: 2}, status: {conditions: [{type: ReconcileFailed, status: "True", message: "not found"}]}}
- why: the deployment after a failed fetch
  status: InProgress
  available: true
  object: {apiVersion: kappctrl.k14s.io/v1alpha1, kind: App, metadata: {name: a, generation: 2},
    status: {usefulErrorMessage: "vendir: Error: Syncing directory", deploy: {kapp: {}}, conditions: [{type: Reconciling, status: "True"}]}}
- why: the retry of a failed deployment
  status: InProgress
  available: false
  object: {apiVersion: kappctrl.k14s.io/v1alpha1, kind: App, metadata: {name: a, generation: 2},
    status: {usefulErrorMessage: "kapp: Error: Timed out waiting", deploy: {kapp: {}}, conditions: [{type: Reconciling, status: "True"}]}}
