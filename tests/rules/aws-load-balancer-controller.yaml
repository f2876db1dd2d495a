- why: just created
  status: InProgress
  object: {apiVersion: gateway.k8s.aws/v1beta1, kind: ListenerRuleConfiguration, metadata: {name: a, generation: 2}}
- why: accepted
  status: Current
  object: {apiVersion: gateway.k8s.aws/v1beta1, kind: ListenerRuleConfiguration, metadata: {name: a, generation: 2}, status: {accepted: true, observedGeneration: 2}}
- why: edited but not yet seen
  status: InProgress
  object: {apiVersion: gateway.k8s.aws/v1beta1, kind: ListenerRuleConfiguration, metadata: {name: a, generation: 2}, status: {accepted: true, observedGeneration: 1}}
- why: its Secret is missing
  status: InProgress
  message: "no Secret"
  object: {apiVersion: gateway.k8s.aws/v1beta1, kind: ListenerRuleConfiguration, metadata: {name: a, generation: 2}, status: {accepted: false, message: no Secret, observedGeneration: 2}}
- why: it gets no status
  status: Current
  object: {apiVersion: gateway.k8s.aws/v1beta1, kind: LoadBalancerConfiguration, metadata: {name: a, generation: 2}}
- why: it gets no status
  status: Current
  object: {apiVersion: gateway.k8s.aws/v1beta1, kind: TargetGroupConfiguration, metadata: {name: a, generation: 2}}
- why: deployed
  status: Current
  object: {apiVersion: aga.k8s.aws/v1beta1, kind: GlobalAccelerator, metadata: {name: a, generation: 2}, status: {status: DEPLOYED, conditions: [{type: Ready, status: "True"}]}}
- why: being provisioned
  status: InProgress
  available: false
  object: {apiVersion: aga.k8s.aws/v1beta1, kind: GlobalAccelerator, metadata: {name: a, generation: 2}, status: {status: IN_PROGRESS, conditions: [{type: Ready, status: Unknown}]}}
- why: a failed edit
  status: InProgress
  available: true
  object: {apiVersion: aga.k8s.aws/v1beta1, kind: GlobalAccelerator, metadata: {name: a, generation: 2}, status: {status: DEPLOYED, conditions: [{type: Ready, status: "False"}]}}
- why: reconciled
  status: Current
  object: {apiVersion: elbv2.k8s.aws/v1beta1, kind: TargetGroupBinding, metadata: {name: a, generation: 2}, status: {observedGeneration: 2}}
- why: an edit has not succeeded yet
  status: InProgress
  object: {apiVersion: elbv2.k8s.aws/v1beta1, kind: TargetGroupBinding, metadata: {name: a, generation: 2}, status: {observedGeneration: 1}}
- why: an edit is being deployed
  status: InProgress
  available: true
  object: {apiVersion: aga.k8s.aws/v1beta1, kind: GlobalAccelerator, metadata: {name: a, generation: 2},
    status: {observedGeneration: 2, status: IN_PROGRESS, conditions: [{type: Ready, status: "Unknown"}]}}
- why: the first spec is being deployed
  status: InProgress
  available: false
  object: {apiVersion: aga.k8s.aws/v1beta1, kind: GlobalAccelerator, metadata: {name: a, generation: 1},
    status: {observedGeneration: 1, status: IN_PROGRESS, conditions: [{type: Ready, status: "Unknown"}]}}
