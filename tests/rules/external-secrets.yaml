- why: ready
  status: Current
  object: {apiVersion: external-secrets.io/v1, kind: SecretStore, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True"}]}}
- why: an error that is retried
  status: InProgress
  object: {apiVersion: external-secrets.io/v1, kind: SecretStore, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: InvalidProviderConfig}]}}
- why: just created
  status: InProgress
  object: {apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: a, generation: 2}}
- why: synced
  status: Current
  object: {apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: a, generation: 2},
    status: {syncedResourceVersion: "2-abc", conditions: [{type: Ready, status: "True", reason: SecretSynced}]}}
- why: an edit not yet synced
  status: InProgress
  message: generation 1
  object: {apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: a, generation: 2},
    status: {syncedResourceVersion: "1-abc", conditions: [{type: Ready, status: "True", reason: SecretSynced}]}}
- why: synced once by policy
  status: Current
  object: {apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: a, generation: 2},
    spec: {refreshPolicy: CreatedOnce},
    status: {syncedResourceVersion: "1-abc", conditions: [{type: Ready, status: "True"}]}}
- why: never refreshed
  status: Current
  object: {apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: a, generation: 2},
    spec: {refreshInterval: "0s"},
    status: {syncedResourceVersion: "1-abc", conditions: [{type: Ready, status: "True"}]}}
- why: refreshed on change only
  status: InProgress
  object: {apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: a, generation: 2},
    spec: {refreshPolicy: OnChange, refreshInterval: "0s"},
    status: {syncedResourceVersion: "1-abc", conditions: [{type: Ready, status: "True"}]}}
- why: retried
  status: InProgress
  object: {apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: SecretSyncedError}]}}
- why: nothing to merge into
  status: InProgress
  object: {apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True", reason: SecretMissing}]}}
- why: pushed
  status: Current
  object: {apiVersion: external-secrets.io/v1alpha1, kind: PushSecret, metadata: {name: a, generation: 2},
    status: {syncedResourceVersion: "2-abc", conditions: [{type: Ready, status: "True"}]}}
- why: an edit not yet pushed
  status: InProgress
  object: {apiVersion: external-secrets.io/v1alpha1, kind: PushSecret, metadata: {name: a, generation: 2},
    status: {syncedResourceVersion: "1-abc", conditions: [{type: Ready, status: "True"}]}}
- why: just created
  status: InProgress
  object: {apiVersion: external-secrets.io/v1, kind: ClusterExternalSecret, metadata: {name: a, generation: 2}}
- why: everywhere
  status: Current
  object: {apiVersion: external-secrets.io/v1, kind: ClusterExternalSecret, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True"}]}}
- why: one namespace failed
  status: InProgress
  message: shop
  object: {apiVersion: external-secrets.io/v1, kind: ClusterExternalSecret, metadata: {name: a, generation: 2},
    status: {failedNamespaces: [{namespace: shop, reason: exists}], conditions: [{type: Ready, status: "True"}]}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: generators.external-secrets.io/v1alpha1, kind: Password, metadata: {name: a, generation: 2}}
- why: synced
  status: Current
  object: {apiVersion: kubernetes-client.io/v1, kind: ExternalSecret, metadata: {name: a, generation: 2},
    status: {status: SUCCESS}}
- why: retried
  status: InProgress
  message: denied
  object: {apiVersion: kubernetes-client.io/v1, kind: ExternalSecret, metadata: {name: a, generation: 2},
    status: {status: "ERROR, denied"}}
- why: no other kind of target to merge into
  status: InProgress
  message: not created
  object: {apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: a, generation: 2},
    status: {syncedResourceVersion: "2-abc", conditions: [{type: Ready, status: "True", reason: ResourceMissing, message: "not created"}]}}
- why: the provider has no data, so there is no Secret
  status: InProgress
  message: secret deleted
  object: {apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: a, generation: 2},
    status: {syncedResourceVersion: "2-abc", conditions: [{type: Ready, status: "True", reason: SecretDeleted, message: "secret deleted"}]}}
- why: an immutable Secret is not tried again
  status: Failed
  message: immutable
  object: {apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: a, generation: 2},
    status: {syncedResourceVersion: "2-abc", conditions: [{type: Ready, status: "False", reason: SecretSyncedError, message: "could not update secret, target is immutable"}]}}
- why: a failed refresh leaves the Secret
  status: InProgress
  available: true
  object: {apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: a, generation: 2},
    status: {syncedResourceVersion: 2-a, conditions: [{type: Ready, status: "False", reason: SecretSyncedError}]}}
- why: the Secret was deleted with its source
  status: InProgress
  available: false
  object: {apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: a, generation: 2},
    status: {syncedResourceVersion: 2-a, conditions: [{type: Ready, status: "True", reason: SecretDeleted}]}}
- why: never synced
  status: InProgress
  available: false
  object: {apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: SecretSyncedError}]}}
- why: a target that is not allowed
  status: Failed
  object: {apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: "False", message: invalid generic target}]}}
- why: another owner keeps the target
  status: Failed
  object: {apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: "False", message: target is owned by another ExternalSecret, lastTransitionTime: "2020-01-01T00:00:00Z"}]}}
- why: another owner may still be pruned
  status: InProgress
  object: {apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: "False", message: failed to take ownership of target secret, lastTransitionTime: "2999-01-01T00:00:00Z"}]}}
- why: one namespace of three has failed
  status: InProgress
  available: true
  object: {apiVersion: external-secrets.io/v1, kind: ClusterExternalSecret, metadata: {name: a, generation: 2},
    status: {provisionedNamespaces: [a, b], failedNamespaces: [{namespace: c}], conditions: [{type: Ready, status: "False"}]}}
- why: every namespace has failed
  status: InProgress
  available: false
  object: {apiVersion: external-secrets.io/v1, kind: ClusterExternalSecret, metadata: {name: a, generation: 2},
    status: {failedNamespaces: [{namespace: c}], conditions: [{type: Ready, status: "False"}]}}
