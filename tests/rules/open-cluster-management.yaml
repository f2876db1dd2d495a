- why: compliant
  status: Current
  object: {apiVersion: policy.open-cluster-management.io/v1, kind: Policy, spec: {}, status: {compliant: Compliant}}
- why: one cluster violates it
  status: InProgress
  message: west is not compliant
  object: {apiVersion: policy.open-cluster-management.io/v1, kind: Policy, spec: {}, status: {compliant: NonCompliant, status: [{clustername: east, compliant: Compliant}, {clustername: west, compliant: NonCompliant}]}}
- why: a cluster has yet to report
  status: InProgress
  object: {apiVersion: policy.open-cluster-management.io/v1, kind: Policy, spec: {}, status: {placement: [{placement: all}], status: [{clustername: east}]}}
- why: placed on no cluster
  status: Current
  object: {apiVersion: policy.open-cluster-management.io/v1, kind: Policy, spec: {}, status: {placement: [{placement: none}]}}
- why: not bound to a placement
  status: InProgress
  object: {apiVersion: policy.open-cluster-management.io/v1, kind: Policy, spec: {}, status: {}}
- why: disabled
  status: Current
  suspended: true
  object: {apiVersion: policy.open-cluster-management.io/v1, kind: Policy, spec: {disabled: true}}
- why: compliant
  status: Current
  object: {apiVersion: policy.open-cluster-management.io/v1, kind: ConfigurationPolicy, metadata: {generation: 2}, status: {compliant: Compliant, lastEvaluatedGeneration: 2}}
- why: compliant at an older generation
  status: InProgress
  object: {apiVersion: policy.open-cluster-management.io/v1, kind: ConfigurationPolicy, metadata: {generation: 3}, status: {compliant: Compliant, lastEvaluatedGeneration: 2}}
- why: violated
  status: InProgress
  message: quota not found
  object: {apiVersion: policy.open-cluster-management.io/v1, kind: ConfigurationPolicy, status: {compliant: NonCompliant, compliancyDetails: [{Compliant: NonCompliant, conditions: [{message: quota not found}]}]}}
- why: compliant
  status: Current
  object: {apiVersion: policy.open-cluster-management.io/v1beta1, kind: OperatorPolicy, status: {compliant: Compliant, conditions: [{type: Compliant, status: "True"}, {type: CatalogSourcesUnhealthy, status: "False"}]}}
- why: violated
  status: InProgress
  message: no Subscription
  object: {apiVersion: policy.open-cluster-management.io/v1beta1, kind: OperatorPolicy, status: {compliant: NonCompliant, conditions: [{type: Compliant, status: "False", reason: NonCompliant, message: no Subscription}]}}
- why: compliant
  status: Current
  object: {apiVersion: policy.open-cluster-management.io/v1, kind: CertificatePolicy, status: {compliant: Compliant}}
- why: violated
  status: InProgress
  reason: NonCompliant
  object: {apiVersion: policy.open-cluster-management.io/v1, kind: CertificatePolicy, status: {compliant: NonCompliant}}
- why: compliant
  status: Current
  object: {apiVersion: policy.open-cluster-management.io/v1beta1, kind: PolicySet, status: {compliant: Compliant}}
- why: waiting for a dependency
  status: InProgress
  object: {apiVersion: policy.open-cluster-management.io/v1beta1, kind: PolicySet, status: {compliant: Pending}}
- why: configuration only
  status: Current
  object: {apiVersion: policy.open-cluster-management.io/v1, kind: PlacementBinding}
- why: one of its policies does not exist
  status: InProgress
  message: quota
  object: {apiVersion: policy.open-cluster-management.io/v1beta1, kind: PolicySet, status: {compliant: Compliant, statusMessage: "Deleted policies: quota"}}
