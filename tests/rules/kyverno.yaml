- why: ready
  status: Current
  object: {apiVersion: kyverno.io/v1, kind: ClusterPolicy, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True"}]}}
- why: an error that is retried
  status: InProgress
  object: {apiVersion: kyverno.io/v1, kind: ClusterPolicy, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: Failed}]}}
- why: just created
  status: InProgress
  object: {apiVersion: kyverno.io/v1, kind: ClusterPolicy, metadata: {name: a, generation: 2}}
- why: the old flag
  status: Current
  object: {apiVersion: kyverno.io/v1, kind: Policy, metadata: {name: a, generation: 2},
    status: {ready: true}}
- why: the old flag, not ready
  status: InProgress
  object: {apiVersion: kyverno.io/v1, kind: Policy, metadata: {name: a, generation: 2},
    status: {ready: false}}
- why: just created
  status: InProgress
  object: {apiVersion: policies.kyverno.io/v1, kind: ValidatingPolicy, metadata: {name: a, generation: 2}}
- why: ready
  status: Current
  object: {apiVersion: policies.kyverno.io/v1, kind: ValidatingPolicy, metadata: {name: a, generation: 2},
    status: {conditionStatus: {ready: true, conditions: [{type: WebhookConfigured, status: "True"}]}}}
- why: lacks permissions
  status: InProgress
  message: cannot list pods
  object: {apiVersion: policies.kyverno.io/v1, kind: ValidatingPolicy, metadata: {name: a, generation: 2},
    status: {conditionStatus: {ready: false, conditions: [{type: RBACPermissionsGranted, status: "False", message: cannot list pods}]}}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: kyverno.io/v2, kind: PolicyException, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: kyverno.io/v2, kind: CleanupPolicy, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: kyverno.io/v2, kind: ClusterCleanupPolicy, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: policies.kyverno.io/v1, kind: PolicyException, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: policies.kyverno.io/v1, kind: DeletingPolicy, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: policies.kyverno.io/v1, kind: NamespacedDeletingPolicy, metadata: {name: a, generation: 2}}
- why: the flag is ahead of the webhook
  status: InProgress
  object: {apiVersion: policies.kyverno.io/v1, kind: ValidatingPolicy, status: {conditionStatus: {ready: true, conditions: [{type: RBACPermissionsGranted, status: "True"}]}}}
- why: for background scans only
  status: Current
  object: {apiVersion: policies.kyverno.io/v1, kind: ValidatingPolicy, spec: {evaluation: {admission: {enabled: false}}}, status: {conditionStatus: {ready: true, conditions: [{type: RBACPermissionsGranted, status: "True"}]}}}
- why: enforced by a generated policy
  status: Current
  object: {apiVersion: policies.kyverno.io/v1, kind: ValidatingPolicy, status: {generated: true, conditionStatus: {ready: true, conditions: [{type: RBACPermissionsGranted, status: "True"}]}}}
- why: enforced by a generated policy, and never in the webhook
  status: Current
  object: {apiVersion: kyverno.io/v1, kind: ClusterPolicy, metadata: {name: a, generation: 2}, status: {validatingadmissionpolicy: {generated: true}}}
- why: a watch reports nothing
  status: Current
  object: {apiVersion: kyverno.io/v2, kind: GlobalContextEntry, metadata: {name: a, generation: 2}, spec: {kubernetesResource: {resource: pods}}}
- why: the call has not succeeded yet
  status: InProgress
  object: {apiVersion: kyverno.io/v2, kind: GlobalContextEntry, metadata: {name: a, generation: 2}, spec: {apiCall: {urlPath: /x}}}
- why: the call succeeded
  status: Current
  object: {apiVersion: kyverno.io/v2, kind: GlobalContextEntry, metadata: {name: a, generation: 2}, spec: {apiCall: {urlPath: /x}}, status: {lastRefreshTime: "2026-01-01T00:00:00Z"}}
- why: an old release reports a failure
  status: InProgress
  object: {apiVersion: kyverno.io/v2alpha1, kind: GlobalContextEntry, metadata: {name: a, generation: 2}, spec: {kubernetesResource: {resource: pods}}, status: {conditions: [{type: Ready, status: "False"}]}}
- why: a failure that is retried
  status: InProgress
  message: forbidden
  object: {apiVersion: kyverno.io/v2, kind: UpdateRequest, metadata: {name: a, generation: 2}, status: {state: Failed, message: forbidden}}
- why: nothing to do
  status: Current
  object: {apiVersion: kyverno.io/v2, kind: UpdateRequest, metadata: {name: a, generation: 2}, status: {state: Skip}}
