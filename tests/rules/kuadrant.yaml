- why: just created
  status: InProgress
  object: {apiVersion: kuadrant.io/v1, kind: AuthPolicy, metadata: {name: a, generation: 2}}
- why: enforced
  status: Current
  object: {apiVersion: kuadrant.io/v1, kind: AuthPolicy, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Accepted, status: "True"}, {type: Enforced, status: "True"}]}}
- why: not enforced yet
  status: InProgress
  object: {apiVersion: kuadrant.io/v1, kind: AuthPolicy, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Accepted, status: "True"}]}}
- why: syncing
  status: InProgress
  object: {apiVersion: kuadrant.io/v1, kind: AuthPolicy, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Accepted, status: "True"}, {type: Enforced, status: "False", reason: Unknown}]}}
- why: overridden
  status: Failed
  object: {apiVersion: kuadrant.io/v1, kind: AuthPolicy, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Accepted, status: "True"}, {type: Enforced, status: "False", reason: Overridden}]}}
- why: partial, as shipped
  status: InProgress
  message: partially
  object: {apiVersion: kuadrant.io/v1, kind: AuthPolicy, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Accepted, status: "True"}, {type: Enforced, status: "True", reason: Enforced, message: AuthPolicy has been partially enforced}]}}
- why: an edit not yet seen
  status: InProgress
  object: {apiVersion: kuadrant.io/v1, kind: AuthPolicy, metadata: {name: a, generation: 2},
    status: {observedGeneration: 1, conditions: [{type: Accepted, status: "False", reason: Invalid}]}}
- why: no target
  status: Failed
  object: {apiVersion: kuadrant.io/v1, kind: RateLimitPolicy, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Accepted, status: "False", reason: TargetNotFound}]}}
- why: an internal error is retried
  status: InProgress
  object: {apiVersion: kuadrant.io/v1, kind: RateLimitPolicy, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Accepted, status: "False", reason: Unknown}]}}
- why: bad expression
  status: Failed
  object: {apiVersion: kuadrant.io/v1alpha1, kind: TokenRateLimitPolicy, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Accepted, status: "False", reason: InvalidCelExpression}]}}
- why: healthy
  status: Current
  object: {apiVersion: kuadrant.io/v1, kind: DNSPolicy, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Accepted, status: "True"}, {type: Enforced, status: "True"}, {type: SubResourcesHealthy, status: "True"}]}}
- why: records unhealthy
  status: InProgress
  object: {apiVersion: kuadrant.io/v1, kind: DNSPolicy, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Accepted, status: "True"}, {type: Enforced, status: "True"}, {type: SubResourcesHealthy, status: "False", reason: Unknown}]}}
- why: needs a restart
  status: Failed
  object: {apiVersion: kuadrant.io/v1, kind: TLSPolicy, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Accepted, status: "False", reason: MissingDependency}]}}
- why: enforced
  status: Current
  object: {apiVersion: extensions.kuadrant.io/v1alpha1, kind: PlanPolicy, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Accepted, status: "True"}, {type: Enforced, status: "True"}]}}
- why: ready
  status: Current
  object: {apiVersion: kuadrant.io/v1beta1, kind: Kuadrant, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True"}]}}
- why: an error that is retried
  status: InProgress
  object: {apiVersion: kuadrant.io/v1beta1, kind: Kuadrant, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: LimitadorNotReady}]}}
- why: needs a restart
  status: Failed
  object: {apiVersion: kuadrant.io/v1beta1, kind: Kuadrant, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: MissingDependency}]}}
- why: no target, written again without its reason
  status: Failed
  message: target shop was not found
  object: {apiVersion: kuadrant.io/v1, kind: AuthPolicy, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Accepted, status: "False", reason: Unknown, message: "AuthPolicy has encountered some issues: AuthPolicy target shop was not found"}]}}
- why: needs a restart, written again without its reason
  status: Failed
  object: {apiVersion: kuadrant.io/v1, kind: RateLimitPolicy, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Accepted, status: "False", reason: Unknown, message: "RateLimitPolicy has encountered some issues: [Limitador Operator] is not installed, please restart Kuadrant Operator pod once dependency has been installed"}]}}
- why: the issuer has not arrived
  status: InProgress
  message: unable to find issuer
  object: {apiVersion: kuadrant.io/v1, kind: TLSPolicy, metadata: {name: a, generation: 2}, spec: {issuerRef: {kind: Issuer, name: ca}},
    status: {conditions: [{type: Accepted, status: "False", reason: Invalid, message: "TLSPolicy target is invalid: unable to find issuer"}]}}
- why: an issuer without a kind is never found
  status: Failed
  message: set spec.issuerRef.kind
  object: {apiVersion: kuadrant.io/v1, kind: TLSPolicy, metadata: {name: a, generation: 2}, spec: {issuerRef: {name: ca}},
    status: {conditions: [{type: Accepted, status: "False", reason: Invalid, message: "TLSPolicy target is invalid: unable to find issuer"}]}}
- why: the old limits hold during an edit
  status: InProgress
  available: true
  object: {apiVersion: kuadrant.io/v1, kind: RateLimitPolicy, metadata: {name: a, generation: 2}, status: {conditions: [{type: Accepted, status: 'True'}, {type: Enforced, status: 'True'}], observedGeneration: 1}}
- why: an edit is being synced
  status: InProgress
  available: true
  object: {apiVersion: kuadrant.io/v1, kind: AuthPolicy, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Accepted, status: "True"}, {type: Enforced, status: "False", reason: Unknown, message: "AuthPolicy waiting for the following components to sync: [AuthConfig (x)]"}]}}
- why: a new policy is being synced
  status: InProgress
  available: false
  object: {apiVersion: kuadrant.io/v1, kind: AuthPolicy, metadata: {name: a, generation: 1},
    status: {conditions: [{type: Accepted, status: "True"}, {type: Enforced, status: "False", reason: Unknown, message: "AuthPolicy waiting for the following components to sync: [AuthConfig (x)]"}]}}
- why: Authorino is not ready
  status: InProgress
  available: false
  object: {apiVersion: kuadrant.io/v1, kind: AuthPolicy, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Accepted, status: "True"}, {type: Enforced, status: "False", reason: Unknown, message: "AuthPolicy waiting for the following components to sync: [Authorino]"}]}}
