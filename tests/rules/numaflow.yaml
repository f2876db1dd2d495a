- why: running
  status: Current
  object: {apiVersion: numaflow.numaproj.io/v1alpha1, kind: Pipeline, metadata: {name: p}, status: {phase: Running, conditions: [{type: Configured, status: "True"}, {type: Deployed, status: "True"}, {type: VerticesHealthy, status: "True"}]}}
- why: running with a sick vertex
  status: InProgress
  message: sink is down
  object: {apiVersion: numaflow.numaproj.io/v1alpha1, kind: Pipeline, metadata: {name: p}, status: {phase: Running, conditions: [{type: Configured, status: "True"}, {type: VerticesHealthy, status: "False", reason: Unavailable, message: sink is down}]}}
- why: the buffer service may yet arrive
  status: InProgress
  object: {apiVersion: numaflow.numaproj.io/v1alpha1, kind: Pipeline, metadata: {name: p}, status: {phase: Failed, conditions: [{type: Configured, status: "True"}, {type: Deployed, status: "False", reason: ISBSvcNotFound}]}}
- why: an invalid spec
  status: Failed
  message: no source
  object: {apiVersion: numaflow.numaproj.io/v1alpha1, kind: Pipeline, metadata: {name: p}, status: {phase: Failed, conditions: [{type: Configured, status: "False", reason: InvalidSpec, message: no source}]}}
- why: paused as asked
  status: Current
  suspended: true
  object: {apiVersion: numaflow.numaproj.io/v1alpha1, kind: Pipeline, metadata: {name: p}, spec: {lifecycle: {desiredPhase: Paused}}, status: {phase: Paused, conditions: [{type: Configured, status: "True"}]}}
- why: not resumed yet
  status: InProgress
  suspended: false
  object: {apiVersion: numaflow.numaproj.io/v1alpha1, kind: Pipeline, metadata: {name: p}, spec: {lifecycle: {desiredPhase: Running}}, status: {phase: Paused, conditions: [{type: Configured, status: "True"}]}}
- why: a version that failed its assessment
  status: Failed
  message: Numaplane
  object: {apiVersion: numaflow.numaproj.io/v1alpha1, kind: MonoVertex, metadata: {labels: {numaplane.numaproj.io/progressive-result-state: failed}}, status: {phase: Running, conditions: [{type: Deployed, status: "True"}]}}
- why: rolled out
  status: Current
  object: {apiVersion: numaflow.numaproj.io/v1alpha1, kind: MonoVertex, metadata: {name: v}, status: {phase: Running, desiredReplicas: 2, readyReplicas: 2, updatedReadyReplicas: 2, conditions: [{type: Deployed, status: "True"}, {type: PodsHealthy, status: "True"}]}}
- why: pending pods count as healthy
  status: InProgress
  message: 0 are ready
  object: {apiVersion: numaflow.numaproj.io/v1alpha1, kind: MonoVertex, metadata: {name: v}, status: {phase: Running, desiredReplicas: 2, conditions: [{type: Deployed, status: "True"}, {type: PodsHealthy, status: "True"}]}}
- why: ready on old pods
  status: InProgress
  object: {apiVersion: numaflow.numaproj.io/v1alpha1, kind: Vertex, metadata: {name: v}, status: {phase: Running, desiredReplicas: 2, readyReplicas: 2, updatedReadyReplicas: 1, conditions: [{type: Deployed, status: "True"}, {type: PodsHealthy, status: "True"}]}}
- why: scaled to zero
  status: Current
  object: {apiVersion: numaflow.numaproj.io/v1alpha1, kind: Vertex, metadata: {name: v}, status: {phase: Running, desiredReplicas: 0, conditions: [{type: Deployed, status: "True"}, {type: PodsHealthy, status: "True"}]}}
- why: an invalid spec
  status: Failed
  message: no sink
  object: {apiVersion: numaflow.numaproj.io/v1alpha1, kind: MonoVertex, metadata: {name: v}, status: {phase: Failed, conditions: [{type: Deployed, status: "False", reason: InvalidSpec, message: no sink}]}}
