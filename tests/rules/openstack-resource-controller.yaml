- why: just created
  status: InProgress
  object: {apiVersion: openstack.k-orc.cloud/v1alpha1, kind: Subnet, metadata: {name: a, generation: 2}}
- why: settled
  status: Current
  object: {apiVersion: openstack.k-orc.cloud/v1alpha1, kind: Subnet, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Available, status: "True", reason: Success, observedGeneration: 2}, {type: Progressing, status: "False", reason: Success, observedGeneration: 2}]}}
- why: an update is retried
  status: InProgress
  object: {apiVersion: openstack.k-orc.cloud/v1alpha1, kind: Subnet, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Available, status: "True", reason: Success, observedGeneration: 2}, {type: Progressing, status: "True", reason: TransientError, observedGeneration: 2}]}}
- why: terminal while available
  status: Failed
  object: {apiVersion: openstack.k-orc.cloud/v1alpha1, kind: Subnet, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Available, status: "True", reason: Success, observedGeneration: 2}, {type: Progressing, status: "False", reason: UnrecoverableError, observedGeneration: 2}]}}
- why: the spec has been edited since
  status: InProgress
  object: {apiVersion: openstack.k-orc.cloud/v1alpha1, kind: Subnet, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Available, status: "False", observedGeneration: 1}, {type: Progressing, status: "False", reason: InvalidConfiguration, observedGeneration: 1}]}}
- why: a refused edit leaves the resource
  status: Failed
  available: true
  object: {apiVersion: openstack.k-orc.cloud/v1alpha1, kind: Network, metadata: {name: a, generation: 2},
    status: {id: x, conditions: [{type: Available, status: "True"}, {type: Progressing, status: "False", reason: InvalidConfiguration}]}}
- why: OpenStack does not answer
  status: InProgress
  available: true
  object: {apiVersion: openstack.k-orc.cloud/v1alpha1, kind: Network, metadata: {name: a, generation: 2},
    status: {id: x, conditions: [{type: Available, status: "Unknown"}, {type: Progressing, status: "True", reason: TransientError}]}}
- why: the resource is not available
  status: InProgress
  available: false
  object: {apiVersion: openstack.k-orc.cloud/v1alpha1, kind: Network, metadata: {name: a, generation: 2},
    status: {id: x, conditions: [{type: Available, status: "False"}, {type: Progressing, status: "True", reason: Progressing}]}}
