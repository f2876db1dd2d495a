- why: just created
  status: InProgress
  object: {apiVersion: infra.contrib.fluxcd.io/v1alpha2, kind: Terraform, metadata: {name: a, generation: 2}, status: {observedGeneration: -1}}
- why: nothing to change after a failed apply
  status: Current
  object: {apiVersion: infra.contrib.fluxcd.io/v1alpha2, kind: Terraform, metadata: {name: a, generation: 2}, status: {observedGeneration: 2, conditions: [{type: Ready, status: "True"}, {type: Plan, status: "False", reason: TerraformPlannedNoChanges}, {type: Apply, status: "False"}]}}
- why: edited, not yet seen
  status: InProgress
  object: {apiVersion: infra.contrib.fluxcd.io/v1alpha2, kind: Terraform, metadata: {name: a, generation: 2}, status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}]}}
- why: a run
  status: InProgress
  available: true
  object: {apiVersion: infra.contrib.fluxcd.io/v1alpha2, kind: Terraform, metadata: {name: a, generation: 2}, status: {observedGeneration: 2, lastAppliedRevision: a, conditions: [{type: Ready, status: Unknown, reason: Progressing}, {type: Reconciling, status: "True"}]}}
- why: a plan waits for approval
  status: InProgress
  object: {apiVersion: infra.contrib.fluxcd.io/v1alpha2, kind: Terraform, metadata: {name: a, generation: 2}, status: {observedGeneration: 2, plan: {pending: plan-b}, conditions: [{type: Ready, status: Unknown, reason: TerraformPlannedWithChanges}]}}
- why: outputs written beside a waiting plan
  status: InProgress
  message: plan-b
  object: {apiVersion: infra.contrib.fluxcd.io/v1alpha2, kind: Terraform, metadata: {name: a, generation: 2}, status: {observedGeneration: 2, plan: {pending: plan-b}, conditions: [{type: Ready, status: "True", reason: TerraformOutputsWritten}]}}
- why: only a plan is asked for
  status: Current
  object: {apiVersion: infra.contrib.fluxcd.io/v1alpha2, kind: Terraform, metadata: {name: a, generation: 2}, spec: {planOnly: true}, status: {observedGeneration: 2, plan: {pending: plan-b}, conditions: [{type: Ready, status: Unknown, reason: TerraformPlannedWithChanges}, {type: Reconciling, status: "True"}]}}
- why: a health check fails
  status: InProgress
  message: refused
  available: false
  object: {apiVersion: infra.contrib.fluxcd.io/v1alpha2, kind: Terraform, metadata: {name: a, generation: 2}, status: {observedGeneration: 2, lastAppliedRevision: a, conditions: [{type: Ready, status: "True"}, {type: HealthCheck, status: "False", message: refused}]}}
- why: drift
  status: InProgress
  object: {apiVersion: infra.contrib.fluxcd.io/v1alpha2, kind: Terraform, metadata: {name: a, generation: 2}, status: {observedGeneration: 2, conditions: [{type: Ready, status: "False", reason: DriftDetected}]}}
- why: its source has not arrived
  status: InProgress
  object: {apiVersion: infra.contrib.fluxcd.io/v1alpha2, kind: Terraform, metadata: {name: a, generation: 2}, status: {observedGeneration: -1, conditions: [{type: Stalled, status: "True", reason: ArtifactFailed, observedGeneration: 2}, {type: Ready, status: "False", reason: ArtifactFailed, observedGeneration: 2}]}}
- why: its source is denied
  status: Failed
  object: {apiVersion: infra.contrib.fluxcd.io/v1alpha2, kind: Terraform, metadata: {name: a, generation: 2}, status: {observedGeneration: -1, conditions: [{type: Stalled, status: "True", reason: AccessDenied, observedGeneration: 2}, {type: Ready, status: "False", reason: AccessDenied, observedGeneration: 2}]}}
- why: a dependency is denied
  status: Failed
  object: {apiVersion: infra.contrib.fluxcd.io/v1alpha2, kind: Terraform, metadata: {name: a, generation: 2}, status: {observedGeneration: 2, conditions: [{type: Ready, status: "False", reason: AccessDenied}]}}
- why: out of retries
  status: Failed
  object: {apiVersion: infra.contrib.fluxcd.io/v1alpha2, kind: Terraform, metadata: {name: a, generation: 2}, status: {observedGeneration: 2, conditions: [{type: Stalled, status: "True", reason: RetryLimitReached}, {type: Ready, status: Unknown, reason: Progressing}]}}
- why: suspended
  status: Current
  suspended: true
  object: {apiVersion: infra.contrib.fluxcd.io/v1alpha2, kind: Terraform, metadata: {name: a, generation: 2}, spec: {suspend: true}, status: {observedGeneration: 2, conditions: [{type: Ready, status: "True"}]}}
- why: one that only plans runs again
  status: InProgress
  available: true
  object: {apiVersion: infra.contrib.fluxcd.io/v1alpha2, kind: Terraform, metadata: {name: a, generation: 2},
    spec: {planOnly: true}, status: {lastPlannedRevision: main/1, conditions: [{type: Ready, status: "Unknown", reason: Progressing, message: planning}]}}
