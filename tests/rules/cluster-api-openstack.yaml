- why: just created, or its server has failed
  status: InProgress
  message: see the OpenStackServer
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachine, metadata: {name: a, generation: 2}}
- why: active
  status: Current
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachine, metadata: {name: a, generation: 2},
    status: {ready: true, conditions: [{type: Ready, status: "True"}, {type: InstanceReady, status: "True"}]}}
- why: creation is retried
  status: InProgress
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachine, metadata: {name: a, generation: 2},
    status: {ready: false, conditions: [{type: InstanceReady, status: "False", reason: InstanceCreateFailed}]}}
- why: the server is in ERROR
  status: Failed
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachine, metadata: {name: a, generation: 2},
    status: {conditions: [{type: InstanceReady, status: "False", reason: InstanceStateError}]}}
- why: the server was deleted
  status: Failed
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachine, metadata: {name: a, generation: 2},
    status: {ready: true, conditions: [{type: InstanceReady, status: "False", reason: InstanceDeleted}]}}
- why: terminal by convention
  status: Failed
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachine, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Progressing, status: "False", reason: TerminalError}]}}
- why: not behind the load balancer
  status: InProgress
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachine, metadata: {name: a, generation: 2},
    status: {ready: true, conditions: [{type: InstanceReady, status: "True"}, {type: APIServerIngressReadyCondition, status: "False", reason: LoadBalancerMemberError}]}}
- why: v1beta2 has no flag
  status: Current
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: OpenStackMachine, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True", observedGeneration: 2}, {type: InstanceReady, status: "True", observedGeneration: 2}, {type: Paused, status: "False", observedGeneration: 2}]}}
- why: the failure belongs to the previous spec
  status: InProgress
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: OpenStackMachine, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: InvalidMachineSpec, observedGeneration: 1}]}}
- why: active
  status: Current
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: OpenStackServer, metadata: {name: a, generation: 2},
    status: {ready: true, conditions: [{type: InstanceReady, status: "True"}]}}
- why: bad spec
  status: Failed
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: OpenStackServer, metadata: {name: a, generation: 2},
    status: {ready: false, conditions: [{type: InstanceReady, status: "False", reason: InvalidMachineSpec}]}}
- why: ready
  status: Current
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackCluster, metadata: {name: a, generation: 2},
    status: {ready: true}}
- why: transient by convention
  status: InProgress
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackCluster, metadata: {name: a, generation: 2},
    status: {ready: true, conditions: [{type: Progressing, status: "True", reason: TransientError}]}}
- why: credentials expired
  status: InProgress
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackCluster, metadata: {name: a, generation: 2},
    status: {ready: true, conditions: [{type: OpenStackAuthenticationSucceeded, status: "False", reason: OpenStackAuthenticationFailed}]}}
- why: a cluster's failureReason is retried, and cleared when the subnet appears
  status: InProgress
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackCluster, metadata: {name: a, generation: 2},
    status: {ready: false, failureReason: UpdateError}}
- why: an error after provisioning, with no condition
  status: InProgress
  message: no subnet
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackCluster, metadata: {name: a, generation: 2},
    status: {ready: true, failureMessage: no subnet}}
- why: terminal by convention
  status: Failed
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackCluster, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Progressing, status: "False", reason: TerminalError}]}}
- why: Ready does not wait for the bastion
  status: InProgress
  message: the bastion is not active
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackCluster, metadata: {name: a, generation: 2},
    spec: {bastion: {enabled: true}},
    status: {ready: true, conditions: [{type: Ready, status: "True"}]}}
- why: the bastion is up
  status: Current
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackCluster, metadata: {name: a, generation: 2},
    spec: {bastion: {enabled: true}},
    status: {ready: true, bastion: {state: ACTIVE}, conditions: [{type: Ready, status: "True"}]}}
- why: the bastion is turned off
  status: Current
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackCluster, metadata: {name: a, generation: 2},
    spec: {bastion: {enabled: false}},
    status: {ready: true, conditions: [{type: Ready, status: "True"}]}}
- why: v0.14 never repeats a failed creation
  status: Failed
  message: got 503
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: OpenStackServer, metadata: {name: a, generation: 2},
    status: {ready: false, instanceState: ERROR, conditions: [{type: Ready, status: "False", severity: Error, reason: InstanceCreateFailed, message: got 503}]}}
- why: v0.15 repeats it
  status: InProgress
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: OpenStackServer, metadata: {name: a, generation: 2},
    status: {ready: false, instanceState: ERROR, conditions: [{type: Ready, status: "False", reason: InstanceCreateFailed, message: got 503}]}}
- why: v0.15 shows that retry on the machine
  status: InProgress
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: OpenStackMachine, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: InstanceStateError, message: got 503}]}}
- why: v0.15 with a server in ERROR
  status: Failed
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: OpenStackMachine, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: InstanceStateError, message: Instance is in ERROR state}]}}
- why: the server vanished
  status: Failed
  message: it is gone
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: OpenStackServer, metadata: {name: a, generation: 2},
    status: {ready: true, instanceState: ACTIVE, conditions: [{type: Ready, status: "False", severity: Error, reason: InstanceNotFound, message: it is gone}]}}
- why: Nova cannot be reached
  status: InProgress
  message: got 503
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: OpenStackServer, metadata: {name: a, generation: 2},
    status: {ready: true, instanceState: ACTIVE, conditions: [{type: Ready, status: "False", severity: Error, reason: OpenStackError, message: got 503}]}}
- why: building
  status: InProgress
  message: in state BUILD
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: OpenStackServer, metadata: {name: a, generation: 2},
    status: {ready: false, instanceID: a, instanceState: BUILD}}
- why: errors before creation are only logged
  status: InProgress
  message: no server has been created
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: OpenStackServer, metadata: {name: a, generation: 2},
    status: {ready: false}}
- why: only logged in so far
  status: InProgress
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: OpenStackFloatingIPPool, metadata: {name: a, generation: 2}, status: {conditions: [{type: OpenStackAuthenticationSucceeded, status: "True"}]}}
- why: serving claims
  status: Current
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: OpenStackFloatingIPPool, metadata: {name: a, generation: 2}, status: {conditions: [{type: OpenStackAuthenticationSucceeded, status: "True"}, {type: OpenstackFloatingIPPoolReadyCondition, status: "True"}]}}
- why: full
  status: InProgress
  message: MaxIPsReached
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: OpenStackFloatingIPPool, metadata: {name: a, generation: 2}, status: {conditions: [{type: OpenStackAuthenticationSucceeded, status: "True"}, {type: OpenstackFloatingIPPoolReadyCondition, status: "False", reason: MaxIPsReached}]}}
- why: its credentials no longer work
  status: InProgress
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: OpenStackFloatingIPPool, metadata: {name: a, generation: 2}, status: {conditions: [{type: OpenStackAuthenticationSucceeded, status: "False", reason: Failed}, {type: OpenstackFloatingIPPoolReadyCondition, status: "True"}]}}
