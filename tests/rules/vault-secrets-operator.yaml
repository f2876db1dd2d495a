- why: just created
  status: InProgress
  object: {apiVersion: secrets.hashicorp.com/v1beta1, kind: VaultStaticSecret, metadata: {name: a, generation: 2}}
- why: synced
  status: Current
  object: {apiVersion: secrets.hashicorp.com/v1beta1, kind: VaultStaticSecret, metadata: {name: a, generation: 2}, status: {lastGeneration: 2, conditions: [{type: SecretSynced, status: "True", observedGeneration: 2}, {type: Ready, status: "True", observedGeneration: 2}]}}
- why: synced by an older release
  status: Current
  object: {apiVersion: secrets.hashicorp.com/v1beta1, kind: VaultStaticSecret, metadata: {name: a, generation: 2}, status: {lastGeneration: 2}}
- why: edited but not yet seen by an older release
  status: InProgress
  message: "generation 1"
  object: {apiVersion: secrets.hashicorp.com/v1beta1, kind: VaultStaticSecret, metadata: {name: a, generation: 2}, status: {lastGeneration: 1}}
- why: a refresh fails
  status: InProgress
  available: true
  message: "denied"
  object: {apiVersion: secrets.hashicorp.com/v1beta1, kind: VaultStaticSecret, metadata: {name: a, generation: 2}, status: {lastGeneration: 2, secretMAC: x, conditions: [{type: SecretSynced, status: "False", observedGeneration: 2, message: denied}, {type: Ready, status: "False", observedGeneration: 2}]}}
- why: recovered with the same data
  status: Current
  object: {apiVersion: secrets.hashicorp.com/v1beta1, kind: VaultStaticSecret, metadata: {name: a, generation: 2}, status: {lastGeneration: 2, conditions: [{type: SecretSynced, status: "False", observedGeneration: 2, message: denied}, {type: Healthy, status: "True", observedGeneration: 2}, {type: Ready, status: "True", observedGeneration: 2}]}}
- why: no renewal is due
  status: Current
  object: {apiVersion: secrets.hashicorp.com/v1beta1, kind: VaultDynamicSecret, metadata: {name: a, generation: 2}, status: {lastGeneration: 2, conditions: [{type: SecretSynced, status: "True", observedGeneration: 2}, {type: LeaseRenewal, status: "False", observedGeneration: 2}, {type: Ready, status: "True", observedGeneration: 2}]}}
- why: a new leader calls it Ready after a failed sync
  status: InProgress
  object: {apiVersion: secrets.hashicorp.com/v1beta1, kind: VaultDynamicSecret, metadata: {name: a, generation: 2}, status: {lastGeneration: 2, conditions: [{type: SecretSynced, status: "False", observedGeneration: 2}, {type: Ready, status: "True", observedGeneration: 2}]}}
- why: issued
  status: Current
  object: {apiVersion: secrets.hashicorp.com/v1beta1, kind: VaultPKISecret, metadata: {name: a, generation: 2}, status: {valid: true, error: "", lastGeneration: 2}}
- why: a renewal fails
  status: InProgress
  available: true
  object: {apiVersion: secrets.hashicorp.com/v1beta1, kind: VaultPKISecret, metadata: {name: a, generation: 2}, status: {valid: false, error: VaultClientError, lastGeneration: 2, expiration: 32000000000}}
- why: it has expired
  status: InProgress
  available: false
  object: {apiVersion: secrets.hashicorp.com/v1beta1, kind: VaultPKISecret, metadata: {name: a, generation: 2}, status: {valid: false, lastGeneration: 2, expiration: 1600000000}}
- why: valid
  status: Current
  object: {apiVersion: secrets.hashicorp.com/v1beta1, kind: VaultAuth, metadata: {name: a, generation: 2}, status: {valid: true, conditions: [{type: Ready, status: "True", observedGeneration: 2}]}}
- why: edited but not yet seen
  status: InProgress
  object: {apiVersion: secrets.hashicorp.com/v1beta1, kind: VaultAuth, metadata: {name: a, generation: 2}, status: {valid: true, conditions: [{type: Ready, status: "True", observedGeneration: 1}]}}
- why: its connection is missing
  status: InProgress
  message: "not found"
  object: {apiVersion: secrets.hashicorp.com/v1beta1, kind: VaultAuth, metadata: {name: a, generation: 2}, status: {valid: false, error: not found}}
- why: Vault is unreachable
  status: InProgress
  message: "refused"
  object: {apiVersion: secrets.hashicorp.com/v1beta1, kind: VaultConnection, metadata: {name: a, generation: 2}, status: {valid: false, conditions: [{type: ResourceValidation, status: "False", observedGeneration: 2, message: refused}, {type: Ready, status: "False", observedGeneration: 2}]}}
- why: valid beside an error
  status: InProgress
  object: {apiVersion: secrets.hashicorp.com/v1beta1, kind: HCPAuth, metadata: {name: a, generation: 2}, status: {valid: true, error: timeout}}
- why: just created
  status: InProgress
  object: {apiVersion: secrets.hashicorp.com/v1beta1, kind: SecretTransformation, metadata: {name: a, generation: 2}}
- why: valid
  status: Current
  object: {apiVersion: secrets.hashicorp.com/v1beta1, kind: SecretTransformation, metadata: {name: a, generation: 2}, status: {valid: true}}
- why: a template does not parse
  status: Failed
  message: "bad template"
  object: {apiVersion: secrets.hashicorp.com/v1beta1, kind: SecretTransformation, metadata: {name: a, generation: 2}, status: {valid: false, error: bad template, conditions: [{type: Ready, status: "False", observedGeneration: 2}]}}
- why: corrected but not yet seen
  status: InProgress
  object: {apiVersion: secrets.hashicorp.com/v1beta1, kind: SecretTransformation, metadata: {name: a, generation: 2}, status: {valid: false, conditions: [{type: Ready, status: "False", observedGeneration: 1}]}}
- why: it gets no status
  status: Current
  object: {apiVersion: secrets.hashicorp.com/v1beta1, kind: VaultAuthGlobal, metadata: {name: a, generation: 2}}
- why: it gets no status
  status: Current
  object: {apiVersion: secrets.hashicorp.com/v1beta1, kind: CSISecrets, metadata: {name: a, generation: 2}}
- why: an edit of a secret that keeps no MAC
  status: InProgress
  available: true
  object: {apiVersion: secrets.hashicorp.com/v1beta1, kind: VaultStaticSecret, metadata: {name: a, generation: 2},
    spec: {hmacSecretData: false}, status: {lastGeneration: 1}}
- why: a renewal fails while the lease lasts
  status: InProgress
  available: true
  now: "2026-01-01T00:50:00Z"
  object: {apiVersion: secrets.hashicorp.com/v1beta1, kind: VaultDynamicSecret, metadata: {name: a, generation: 2},
    status: {lastGeneration: 2, lastRenewalTime: 1767225600, secretLease: {duration: 3600}, conditions: [{type: Ready, status: "False"}, {type: SecretSynced, status: "False", message: Vault is sealed}]}}
- why: the lease has run out
  status: InProgress
  available: false
  now: "2026-01-01T01:10:00Z"
  object: {apiVersion: secrets.hashicorp.com/v1beta1, kind: VaultDynamicSecret, metadata: {name: a, generation: 2},
    status: {lastGeneration: 2, lastRenewalTime: 1767225600, secretLease: {duration: 3600}, conditions: [{type: Ready, status: "False"}, {type: SecretSynced, status: "False", message: Vault is sealed}]}}
