- why: synced
  status: Current
  object: {apiVersion: bitnami.com/v1alpha1, kind: SealedSecret, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Synced, status: "True"}]}}
- why: an error that is retried
  status: InProgress
  object: {apiVersion: bitnami.com/v1alpha1, kind: SealedSecret, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Synced, status: "False", reason: Error}]}}
- why: just created
  status: InProgress
  object: {apiVersion: bitnami.com/v1alpha1, kind: SealedSecret, metadata: {name: a, generation: 2}}
- why: an edit that cannot be unsealed leaves the Secret
  status: InProgress
  available: true
  object: {apiVersion: bitnami.com/v1alpha1, kind: SealedSecret, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Synced, status: "False", message: no key could decrypt secret}]}}
- why: it was never unsealed
  status: InProgress
  available: false
  object: {apiVersion: bitnami.com/v1alpha1, kind: SealedSecret, metadata: {name: a, generation: 1},
    status: {conditions: [{type: Synced, status: "False", message: no key could decrypt secret}]}}
