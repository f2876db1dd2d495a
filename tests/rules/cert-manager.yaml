- why: just created
  status: InProgress
  object: {apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {name: a, generation: 2}}
- why: renewing a valid certificate
  status: Current
  object: {apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True", observedGeneration: 2}, {type: Issuing, status: "True", reason: Renewing, observedGeneration: 2}]}}
- why: an edit not yet seen
  status: InProgress
  object: {apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True", observedGeneration: 1}]}}
- why: issuance is retried
  status: InProgress
  object: {apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: DoesNotExist, observedGeneration: 2}, {type: Issuing, status: "False", reason: Failed, observedGeneration: 2}]}}
- why: a failed issuance says why
  status: InProgress
  message: the key is wrong
  object: {apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {name: a, generation: 2},
    status: {lastFailureTime: "2026-01-01T00:00:00Z", conditions: [{type: Ready, status: "False", reason: RequestChanged, message: not up to date}, {type: Issuing, status: "False", reason: Failed, message: the key is wrong}]}}
- why: renewed by hand
  status: Current
  object: {apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True"}, {type: Issuing, status: "True", reason: ManuallyTriggered}]}}
- why: a failed renewal of a valid certificate that began as a temporary one
  status: Current
  object: {apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {name: a, generation: 2, annotations: {cert-manager.io/issue-temporary-certificate: "true"}},
    status: {revision: 1, lastFailureTime: "2026-01-01T00:00:00Z", conditions: [{type: Ready, status: "True"}, {type: Issuing, status: "False", reason: Failed}]}}
- why: a temporary certificate, edited since issuance began
  status: InProgress
  message: Secret does not exist
  object: {apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {name: a, generation: 2, annotations: {cert-manager.io/issue-temporary-certificate: "true"}},
    status: {conditions: [{type: Ready, status: "True", observedGeneration: 2}, {type: Issuing, status: "True", reason: DoesNotExist, message: Issuing certificate as Secret does not exist, observedGeneration: 1}]}}
- why: a temporary certificate whose replacement failed
  status: InProgress
  object: {apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {name: a, generation: 2, annotations: {cert-manager.io/issue-temporary-certificate: "true"}},
    status: {lastFailureTime: "2026-01-01T00:00:00Z", conditions: [{type: Ready, status: "True"}, {type: Issuing, status: "False", reason: Failed}]}}
- why: ready
  status: Current
  object: {apiVersion: cert-manager.io/v1, kind: ClusterIssuer, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True"}]}}
- why: an error that is retried
  status: InProgress
  object: {apiVersion: cert-manager.io/v1, kind: ClusterIssuer, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: Error}]}}
- why: not approved
  status: InProgress
  message: waiting for approval
  object: {apiVersion: cert-manager.io/v1, kind: CertificateRequest, metadata: {name: a, generation: 2}}
- why: approved, and no issuer has answered
  status: InProgress
  message: no issuer has answered
  object: {apiVersion: cert-manager.io/v1, kind: CertificateRequest, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Approved, status: "True"}]}}
- why: pending
  status: InProgress
  object: {apiVersion: cert-manager.io/v1, kind: CertificateRequest, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Approved, status: "True"}, {type: Ready, status: "False", reason: Pending}]}}
- why: issued
  status: Current
  object: {apiVersion: cert-manager.io/v1, kind: CertificateRequest, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Approved, status: "True"}, {type: Ready, status: "True", reason: Issued}]}}
- why: denied
  status: Failed
  object: {apiVersion: cert-manager.io/v1, kind: CertificateRequest, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Denied, status: "True"}]}}
- why: failed
  status: Failed
  object: {apiVersion: cert-manager.io/v1, kind: CertificateRequest, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: Failed}]}}
- why: just created
  status: InProgress
  object: {apiVersion: acme.cert-manager.io/v1, kind: Order, metadata: {name: a, generation: 2}}
- why: ready is not done
  status: InProgress
  object: {apiVersion: acme.cert-manager.io/v1, kind: Order, metadata: {name: a, generation: 2},
    status: {state: ready}}
- why: valid
  status: Current
  object: {apiVersion: acme.cert-manager.io/v1, kind: Order, metadata: {name: a, generation: 2},
    status: {state: valid}}
- why: invalid
  status: Failed
  message: CAA
  object: {apiVersion: acme.cert-manager.io/v1, kind: Order, metadata: {name: a, generation: 2},
    status: {state: invalid, reason: CAA forbids it}}
- why: synced
  status: Current
  object: {apiVersion: trust.cert-manager.io/v1alpha1, kind: Bundle, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Synced, status: "True"}]}}
- why: an error that is retried
  status: InProgress
  object: {apiVersion: trust.cert-manager.io/v1alpha1, kind: Bundle, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Synced, status: "False", reason: SourceNotFound}]}}
- why: its renewal waits while it is valid
  status: Current
  object: {apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {name: a, generation: 2},
    status: {notAfter: "2999-01-01T00:00:00Z", conditions: [{type: Ready, status: "True"}, {type: Issuing, status: "True", reason: Renewing}]}}
- why: it has expired while its renewal waits
  status: InProgress
  message: it expired at 2020
  object: {apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {name: a, generation: 2},
    status: {notAfter: "2020-01-01T00:00:00Z", conditions: [{type: Ready, status: "True"}, {type: Issuing, status: "True", reason: Renewing}]}}
- why: the old certificate serves while an edit is issued
  status: InProgress
  available: true
  object: {apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {name: a, generation: 2},
    status: {notAfter: "2999-01-01T00:00:00Z", revision: 1, conditions: [{type: Ready, status: "False", reason: RequestChanged}]}}
- why: expired
  status: InProgress
  available: false
  object: {apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {name: a, generation: 2},
    status: {notAfter: "2020-01-01T00:00:00Z", revision: 1, conditions: [{type: Ready, status: "False", reason: Expired}]}}
- why: the key does not match
  status: InProgress
  available: false
  object: {apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {name: a, generation: 2},
    status: {notAfter: "2999-01-01T00:00:00Z", revision: 1, conditions: [{type: Ready, status: "False", reason: InvalidKeyPair}]}}
- why: a temporary certificate does not serve
  status: InProgress
  available: false
  object: {apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {name: a, generation: 2, annotations: {cert-manager.io/issue-temporary-certificate: "true"}},
    status: {notAfter: "2999-01-01T00:00:00Z", conditions: [{type: Ready, status: "True"}, {type: Issuing, status: "True", reason: DoesNotExist}]}}
- why: never issued
  status: InProgress
  available: false
  object: {apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: DoesNotExist}]}}
- why: the key does not match, and an edit does not mend that
  status: InProgress
  available: false
  object: {apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {name: a, generation: 2},
    status: {revision: 1, notAfter: "2999-01-01T00:00:00Z", conditions: [{type: Ready, status: "False", reason: InvalidKeyPair, observedGeneration: 1}]}}
