- why: just created
  status: InProgress
  object: {apiVersion: nvidia.com/v1, kind: ClusterPolicy, metadata: {name: a, generation: 2}}
- why: ready
  status: Current
  object: {apiVersion: nvidia.com/v1, kind: ClusterPolicy, metadata: {name: a, generation: 2}, status: {state: ready, conditions: [{type: Ready, status: "True"}, {type: Error, status: "False"}]}}
- why: an old release has no conditions
  status: Current
  object: {apiVersion: nvidia.com/v1, kind: ClusterPolicy, metadata: {name: a, generation: 2}, status: {state: ready}}
- why: starting
  status: InProgress
  object: {apiVersion: nvidia.com/v1, kind: ClusterPolicy, metadata: {name: a, generation: 2}, status: {state: notReady, conditions: [{type: Ready, status: "False"}, {type: Error, status: "True", reason: OperandNotReady}]}}
- why: an error leaves the state
  status: InProgress
  message: no access
  object: {apiVersion: nvidia.com/v1, kind: ClusterPolicy, metadata: {name: a, generation: 2}, status: {state: ready, conditions: [{type: Ready, status: "False"}, {type: Error, status: "True", reason: ReconcileFailed, message: no access}]}}
- why: a second policy
  status: Failed
  object: {apiVersion: nvidia.com/v1, kind: ClusterPolicy, metadata: {name: a, generation: 2}, status: {state: ignored}}
- why: ready
  status: Current
  object: {apiVersion: nvidia.com/v1alpha1, kind: NVIDIADriver, metadata: {name: a, generation: 2}, status: {state: ready, conditions: [{type: Ready, status: "True"}]}}
- why: the policy may yet hand over
  status: InProgress
  object: {apiVersion: nvidia.com/v1alpha1, kind: NVIDIADriver, metadata: {name: a, generation: 2}, status: {state: disabled, conditions: [{type: Ready, status: "False"}, {type: Error, status: "True", reason: Reconciled}]}}
- why: an impossible spec
  status: Failed
  object: {apiVersion: nvidia.com/v1alpha1, kind: NVIDIADriver, metadata: {name: a, generation: 2}, status: {state: notReady, conditions: [{type: Error, status: "True", reason: ReconcileFailed, message: GPUDirect Storage driver is not supported}]}}
- why: ready
  status: Current
  object: {apiVersion: nvidia.com/v1alpha1, kind: GPUCluster, metadata: {name: a, generation: 2}, status: {state: ready, conditions: [{type: Ready, status: "True"}]}}
- why: a prerequisite may yet arrive
  status: InProgress
  object: {apiVersion: nvidia.com/v1alpha1, kind: GPUCluster, metadata: {name: a, generation: 2}, status: {state: notReady, conditions: [{type: Error, status: "True", reason: PrerequisiteNotMet}]}}
