- why: just created
  status: InProgress
  object: {apiVersion: kuadrant.io/v1alpha1, kind: DNSRecord, metadata: {name: a, generation: 2}}
- why: published
  status: Current
  object: {apiVersion: kuadrant.io/v1alpha1, kind: DNSRecord, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: 'True', observedGeneration: 2}]}}
- why: edited, not yet seen
  status: InProgress
  available: true
  object: {apiVersion: kuadrant.io/v1alpha1, kind: DNSRecord, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: 'True', observedGeneration: 1}]}}
- why: only its finalizers are set
  status: InProgress
  object: {apiVersion: kuadrant.io/v1alpha1, kind: DNSRecord, metadata: {name: a, generation: 2}, status: {conditions: [{type: ReadyForDelegation, status: 'True', observedGeneration: 2}]}}
- why: the provider is retried
  status: InProgress
  object: {apiVersion: kuadrant.io/v1alpha1, kind: DNSRecord, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: 'False', reason: ProviderError, observedGeneration: 2}]}}
- why: refused
  status: Failed
  object: {apiVersion: kuadrant.io/v1alpha1, kind: DNSRecord, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: 'False', reason: ValidationError, observedGeneration: 2}]}}
- why: a standby
  status: Current
  object: {apiVersion: kuadrant.io/v1alpha1, kind: DNSRecord, metadata: {name: a, generation: 2}, status: {conditions: [{type: Active, status: 'False', observedGeneration: 2}, {type: Ready, status: 'False', reason: MemberOfInactiveGroup, observedGeneration: 2}]}}
- why: one address is unhealthy
  status: InProgress
  available: true
  object: {apiVersion: kuadrant.io/v1alpha1, kind: DNSRecord, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: 'True', observedGeneration: 2}, {type: Healthy, status: 'False', reason: SomeChecksPassed, observedGeneration: 2}]}}
- why: it has never passed
  status: InProgress
  object: {apiVersion: kuadrant.io/v1alpha1, kind: DNSHealthCheckProbe, metadata: {name: a, generation: 2}, status: {observedGeneration: 2, consecutiveFailures: 1}}
- why: it passes
  status: Current
  object: {apiVersion: kuadrant.io/v1alpha1, kind: DNSHealthCheckProbe, metadata: {name: a, generation: 2}, status: {healthy: true}}
- why: it fails
  status: InProgress
  message: timed out
  object: {apiVersion: kuadrant.io/v1alpha1, kind: DNSHealthCheckProbe, metadata: {name: a, generation: 2}, status: {healthy: false, reason: timed out}}
- why: a change awaits validation
  status: InProgress
  available: true
  object: {apiVersion: kuadrant.io/v1alpha1, kind: DNSRecord, metadata: {name: a, generation: 2},
    status: {endpoints: [{dnsName: a.example.com}], conditions: [{type: Ready, status: "False", reason: AwaitingValidation}]}}
- why: the provider fails, and keeps the records
  status: InProgress
  available: true
  object: {apiVersion: kuadrant.io/v1alpha1, kind: DNSRecord, metadata: {name: a, generation: 2},
    status: {endpoints: [{dnsName: a.example.com}], conditions: [{type: Ready, status: "False", reason: ProviderError}]}}
- why: an edit of a standby has not been seen
  status: InProgress
  available: true
  object: {apiVersion: kuadrant.io/v1alpha1, kind: DNSRecord, metadata: {name: a, generation: 2},
    status: {observedGeneration: 1, conditions: [{type: Ready, status: "False", reason: MemberOfInactiveGroup, observedGeneration: 1}]}}
- why: nothing is healthy enough to publish
  status: InProgress
  available: false
  object: {apiVersion: kuadrant.io/v1alpha1, kind: DNSRecord, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: HealthChecksFailed}]}}
