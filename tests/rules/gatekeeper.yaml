- why: just created
  status: InProgress
  object: {apiVersion: templates.gatekeeper.sh/v1, kind: ConstraintTemplate, metadata: {name: a, generation: 2}}
- why: no Pod has reported
  status: InProgress
  object: {apiVersion: templates.gatekeeper.sh/v1, kind: ConstraintTemplate, metadata: {name: a, generation: 2}, status: {created: false, byPod: []}}
- why: compiled
  status: Current
  object: {apiVersion: templates.gatekeeper.sh/v1, kind: ConstraintTemplate, metadata: {name: a, generation: 2}, status: {created: true, byPod: [{observedGeneration: 2}]}}
- why: one Pod is behind
  status: InProgress
  available: true
  message: not every
  object: {apiVersion: templates.gatekeeper.sh/v1, kind: ConstraintTemplate, metadata: {name: a, generation: 2}, status: {created: true, byPod: [{observedGeneration: 2}, {observedGeneration: 1}]}}
- why: does not compile
  status: Failed
  message: bad rego
  object: {apiVersion: templates.gatekeeper.sh/v1, kind: ConstraintTemplate, metadata: {name: a, generation: 2}, status: {created: false, byPod: [{observedGeneration: 2, errors: [{code: ingest_error, message: bad rego}]}]}}
- why: mended, not yet seen
  status: InProgress
  object: {apiVersion: templates.gatekeeper.sh/v1, kind: ConstraintTemplate, metadata: {name: a, generation: 2}, status: {created: false, byPod: [{observedGeneration: 1, errors: [{code: ingest_error, message: bad rego}]}]}}
- why: an API error that is retried
  status: InProgress
  object: {apiVersion: templates.gatekeeper.sh/v1, kind: ConstraintTemplate, metadata: {name: a, generation: 2}, status: {created: true, byPod: [{observedGeneration: 2, errors: [{code: update_error, message: conflict}]}]}}
- why: audited before any Pod reported
  status: InProgress
  object: {apiVersion: constraints.gatekeeper.sh/v1beta1, kind: K8sAllowedRepos, metadata: {name: a, generation: 2}, status: {totalViolations: 0}}
- why: enforced, with violations
  status: Current
  object: {apiVersion: constraints.gatekeeper.sh/v1beta1, kind: K8sAllowedRepos, metadata: {name: a, generation: 2}, status: {totalViolations: 4, byPod: [{observedGeneration: 2, enforced: true}]}}
- why: not enforced
  status: InProgress
  object: {apiVersion: constraints.gatekeeper.sh/v1beta1, kind: K8sAllowedRepos, metadata: {name: a, generation: 2}, status: {byPod: [{observedGeneration: 2}]}}
- why: an edit was refused
  status: InProgress
  available: true
  object: {apiVersion: constraints.gatekeeper.sh/v1beta1, kind: K8sAllowedRepos, metadata: {name: a, generation: 2}, status: {byPod: [{observedGeneration: 2, enforced: true, errors: [{message: could not cache constraint}]}]}}
- why: enforced by the webhook alone
  status: Current
  object: {apiVersion: constraints.gatekeeper.sh/v1beta1, kind: K8sAllowedRepos, metadata: {name: a, generation: 2}, status: {byPod: [{observedGeneration: 2, enforced: true, errors: [{message: "cannot generate ValidatingAdmissionPolicyBinding: no API"}]}]}}
- why: names its enforcement points, and has no binding
  status: InProgress
  object: {apiVersion: constraints.gatekeeper.sh/v1beta1, kind: K8sAllowedRepos, metadata: {name: a, generation: 2}, spec: {enforcementAction: scoped}, status: {byPod: [{observedGeneration: 2, enforced: true, errors: [{message: "cannot generate ValidatingAdmissionPolicyBinding: no API"}]}]}}
- why: enforced
  status: Current
  object: {apiVersion: mutations.gatekeeper.sh/v1, kind: Assign, metadata: {name: a, generation: 2}, status: {byPod: [{observedGeneration: 2, enforced: true}]}}
- why: a bad location
  status: Failed
  object: {apiVersion: mutations.gatekeeper.sh/v1, kind: Assign, metadata: {name: a, generation: 2}, status: {byPod: [{observedGeneration: 2, errors: [{message: bad location}]}]}}
- why: in conflict with another
  status: InProgress
  object: {apiVersion: mutations.gatekeeper.sh/v1, kind: Assign, metadata: {name: a, generation: 2}, status: {byPod: [{observedGeneration: 2, errors: [{type: ErrConflictingSchema, message: conflict}]}]}}
- why: part of a cycle
  status: InProgress
  message: cycle
  object: {apiVersion: expansion.gatekeeper.sh/v1beta1, kind: ExpansionTemplate, metadata: {name: a, generation: 2}, status: {byPod: [{observedGeneration: 2, errors: [{message: cycle}]}]}}
- why: nothing published yet
  status: Current
  object: {apiVersion: connection.gatekeeper.sh/v1alpha1, kind: Connection, metadata: {name: a, generation: 2}, status: {byPod: [{observedGeneration: 2}]}}
- why: loaded
  status: Current
  object: {apiVersion: config.gatekeeper.sh/v1alpha1, kind: Config, metadata: {name: a, generation: 2}, status: {byPod: [{observedGeneration: 2}]}}
- why: edited, not yet seen
  status: InProgress
  object: {apiVersion: config.gatekeeper.sh/v1alpha1, kind: Config, metadata: {name: a, generation: 2}, status: {byPod: [{observedGeneration: 1}]}}
- why: active
  status: Current
  object: {apiVersion: externaldata.gatekeeper.sh/v1beta1, kind: Provider, metadata: {name: a, generation: 2}, status: {byPod: [{observedGeneration: 2, active: true}]}}
- why: an error that is retried
  status: InProgress
  object: {apiVersion: externaldata.gatekeeper.sh/v1beta1, kind: Provider, metadata: {name: a, generation: 2}, status: {byPod: [{observedGeneration: 2, errors: [{message: bad URL, retryable: true}]}]}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: syncset.gatekeeper.sh/v1alpha1, kind: SyncSet, metadata: {name: a, generation: 2}}
