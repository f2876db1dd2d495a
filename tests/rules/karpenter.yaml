- why: just created
  status: InProgress
  object: {apiVersion: karpenter.sh/v1, kind: NodePool, metadata: {name: a, generation: 2}}
- why: has launched nothing yet
  status: Current
  object: {apiVersion: karpenter.sh/v1, kind: NodePool, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True"}, {type: NodeRegistrationHealthy, status: Unknown}]}}
- why: nodes do not register
  status: InProgress
  object: {apiVersion: karpenter.sh/v1, kind: NodePool, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True"}, {type: NodeRegistrationHealthy, status: "False", reason: RegistrationFailed}]}}
- why: bad spec
  status: Failed
  object: {apiVersion: karpenter.sh/v1, kind: NodePool, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False"}, {type: ValidationSucceeded, status: "False", reason: NodePoolValidationFailed}]}}
- why: only launched
  status: InProgress
  object: {apiVersion: karpenter.sh/v1, kind: NodeClaim, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Launched, status: "True"}]}}
- why: drifted but working
  status: Current
  object: {apiVersion: karpenter.sh/v1, kind: NodeClaim, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True"}, {type: Drifted, status: "True"}]}}
- why: ready
  status: Current
  object: {apiVersion: karpenter.k8s.aws/v1, kind: EC2NodeClass, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True"}]}}
- why: an error that is retried
  status: InProgress
  object: {apiVersion: karpenter.k8s.aws/v1, kind: EC2NodeClass, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: Error}]}}
- why: ready
  status: Current
  object: {apiVersion: karpenter.azure.com/v1beta1, kind: AKSNodeClass, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True"}]}}
- why: an error that is retried
  status: InProgress
  object: {apiVersion: karpenter.azure.com/v1beta1, kind: AKSNodeClass, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: Error}]}}
- why: it has nodes and cannot launch more
  status: InProgress
  available: true
  object: {apiVersion: karpenter.sh/v1, kind: NodePool, metadata: {name: a, generation: 2},
    status: {resources: {nodes: "3"}, conditions: [{type: Ready, status: "False"}]}}
- why: an edit of an empty pool
  status: InProgress
  available: true
  object: {apiVersion: karpenter.sh/v1, kind: NodePool, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True", observedGeneration: 1}]}}
- why: it has no node and none registers
  status: InProgress
  available: false
  object: {apiVersion: karpenter.sh/v1, kind: NodePool, metadata: {name: a, generation: 2},
    status: {resources: {nodes: "0"}, conditions: [{type: Ready, status: "True"}, {type: NodeRegistrationHealthy, status: "False"}]}}
