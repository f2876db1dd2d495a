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
- why: a fixed pool lacks nodes
  status: InProgress
  message: "1 of 3"
  object: {apiVersion: karpenter.sh/v1, kind: NodePool, metadata: {name: a, generation: 2}, spec: {replicas: 3}, status: {nodes: 1, conditions: [{type: Ready, status: "True"}]}}
- why: a fixed pool is full
  status: Current
  object: {apiVersion: karpenter.sh/v1, kind: NodePool, metadata: {name: a, generation: 2}, spec: {replicas: 3}, status: {nodes: 3, conditions: [{type: Ready, status: "True"}]}}
- why: a release with no conditions
  status: Current
  object: {apiVersion: karpenter.sh/v1beta1, kind: NodePool, metadata: {name: a, generation: 2}}
- why: several nodes match
  status: Failed
  object: {apiVersion: karpenter.sh/v1, kind: NodeClaim, metadata: {name: a, generation: 2}, status: {conditions: [{type: Registered, status: "False", reason: MultipleNodesFound}, {type: Ready, status: "False"}]}}
- why: just created
  status: InProgress
  object: {apiVersion: karpenter.sh/v1alpha1, kind: NodeOverlay, metadata: {name: a, generation: 2}}
- why: valid
  status: Current
  object: {apiVersion: karpenter.sh/v1alpha1, kind: NodeOverlay, metadata: {name: a, generation: 2}, status: {conditions: [{type: ValidationSucceeded, status: "True"}, {type: Ready, status: "True"}]}}
- why: in conflict
  status: InProgress
  object: {apiVersion: karpenter.sh/v1alpha1, kind: NodeOverlay, metadata: {name: a, generation: 2}, status: {conditions: [{type: ValidationSucceeded, status: "False", reason: Conflict}, {type: Ready, status: "False"}]}}
- why: invalid
  status: Failed
  object: {apiVersion: karpenter.sh/v1alpha1, kind: NodeOverlay, metadata: {name: a, generation: 2}, status: {conditions: [{type: ValidationSucceeded, status: "False", reason: RuntimeValidation}, {type: Ready, status: "False"}]}}
- why: a forbidden tag
  status: Failed
  object: {apiVersion: karpenter.k8s.aws/v1, kind: EC2NodeClass, metadata: {name: a, generation: 2}, status: {conditions: [{type: ValidationSucceeded, status: "False", reason: TagValidationFailed}, {type: Ready, status: "False"}]}}
- why: a permission is missing
  status: InProgress
  object: {apiVersion: karpenter.k8s.aws/v1, kind: EC2NodeClass, metadata: {name: a, generation: 2}, status: {conditions: [{type: ValidationSucceeded, status: "False", reason: RunInstancesAuthCheckFailed}, {type: Ready, status: "False"}]}}
- why: resolved, with no conditions
  status: Current
  object: {apiVersion: karpenter.k8s.aws/v1beta1, kind: EC2NodeClass, metadata: {name: a, generation: 2}, status: {subnets: [{id: b}], securityGroups: [{id: b}], amis: [{id: b}]}}
- why: no image is found
  status: InProgress
  object: {apiVersion: karpenter.k8s.aws/v1beta1, kind: EC2NodeClass, metadata: {name: a, generation: 2}, status: {subnets: [{id: b}], securityGroups: [{id: b}]}}
- why: just created
  status: InProgress
  object: {apiVersion: autoscaling.x-k8s.io/v1beta1, kind: CapacityBuffer, metadata: {name: a, generation: 2}}
- why: the capacity is there
  status: Current
  object: {apiVersion: autoscaling.x-k8s.io/v1beta1, kind: CapacityBuffer, metadata: {name: a, generation: 2}, status: {conditions: [{type: ReadyForProvisioning, status: "True"}, {type: Provisioning, status: "True"}]}}
- why: empty
  status: Current
  object: {apiVersion: autoscaling.x-k8s.io/v1beta1, kind: CapacityBuffer, metadata: {name: a, generation: 2}, status: {conditions: [{type: ReadyForProvisioning, status: "True"}, {type: Provisioning, status: "False", reason: BufferEmpty}]}}
- why: nodes are needed
  status: InProgress
  message: RequiresNewCapacity
  object: {apiVersion: autoscaling.x-k8s.io/v1beta1, kind: CapacityBuffer, metadata: {name: a, generation: 2}, status: {conditions: [{type: ReadyForProvisioning, status: "True"}, {type: Provisioning, status: "False", reason: RequiresNewCapacity}]}}
- why: an edit of an empty pool is being checked
  status: InProgress
  available: true
  object: {apiVersion: karpenter.sh/v1, kind: NodePool, metadata: {name: a, generation: 2},
    status: {resources: {nodes: "0"}, conditions: [{type: Ready, status: "Unknown", reason: ReconcilingDependents}]}}
- why: it wants fixed replicas and has no node
  status: InProgress
  available: false
  object: {apiVersion: karpenter.sh/v1, kind: NodePool, metadata: {name: a, generation: 2},
    spec: {replicas: 2}, status: {nodes: 0, resources: {nodes: "0"}, conditions: [{type: Ready, status: "True"}]}}
- why: an edit is being checked
  status: InProgress
  available: true
  object: {apiVersion: karpenter.k8s.aws/v1, kind: EC2NodeClass, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "Unknown", reason: ReconcilingDependents}]}}
- why: a new class is being checked
  status: InProgress
  available: false
  object: {apiVersion: karpenter.k8s.aws/v1, kind: EC2NodeClass, metadata: {name: a, generation: 1},
    status: {conditions: [{type: Ready, status: "Unknown", reason: ReconcilingDependents}]}}
