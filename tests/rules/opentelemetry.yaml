- why: every pod is ready
  status: Current
  object: {apiVersion: opentelemetry.io/v1beta1, kind: OpenTelemetryCollector, spec: {replicas: 2}, status: {scale: {statusReplicas: 2/2}}}
- why: Ready does not cover the pods
  status: InProgress
  message: 1/2 pods ready
  object: {apiVersion: opentelemetry.io/v1beta1, kind: OpenTelemetryCollector, spec: {replicas: 2}, status: {scale: {statusReplicas: 1/2}, conditions: [{type: Ready, status: "True"}]}}
- why: the Deployment has no pods yet
  status: InProgress
  object: {apiVersion: opentelemetry.io/v1beta1, kind: OpenTelemetryCollector, spec: {mode: deployment}, status: {scale: {statusReplicas: 0/0}}}
- why: a scale-up has not begun
  status: InProgress
  object: {apiVersion: opentelemetry.io/v1beta1, kind: OpenTelemetryCollector, spec: {replicas: 3}, status: {scale: {statusReplicas: 2/2}}}
- why: the old pods run but the spec was not applied
  status: InProgress
  message: bad port
  object: {apiVersion: opentelemetry.io/v1beta1, kind: OpenTelemetryCollector, spec: {}, status: {scale: {statusReplicas: 1/1}, conditions: [{type: Ready, status: "False", reason: ReconcileError, message: bad port}]}}
- why: an autoscaler sets the count
  status: Current
  object: {apiVersion: opentelemetry.io/v1beta1, kind: OpenTelemetryCollector, spec: {replicas: 2, autoscaler: {minReplicas: 1, maxReplicas: 5}}, status: {scale: {statusReplicas: 2/2}}}
- why: a DaemonSet that matches no node
  status: Current
  object: {apiVersion: opentelemetry.io/v1beta1, kind: OpenTelemetryCollector, spec: {mode: daemonset}, status: {scale: {statusReplicas: 0/0}}}
- why: a sidecar has no pods of its own
  status: Current
  object: {apiVersion: opentelemetry.io/v1beta1, kind: OpenTelemetryCollector, spec: {mode: sidecar}, status: {version: 0.130.0}}
- why: unmanaged and never reconciled
  status: InProgress
  suspended: true
  object: {apiVersion: opentelemetry.io/v1beta1, kind: OpenTelemetryCollector, spec: {managementState: unmanaged}}
- why: no status
  status: Current
  object: {apiVersion: opentelemetry.io/v1alpha1, kind: Instrumentation}
- why: an old image still works
  status: Current
  object: {apiVersion: opentelemetry.io/v1alpha1, kind: Instrumentation, status: {upgradeBlockedVersions: {java: upgrade by hand}}}
- why: below the autoscaler's minimum
  status: InProgress
  object: {apiVersion: opentelemetry.io/v1beta1, kind: OpenTelemetryCollector, spec: {replicas: 1, autoscaler: {minReplicas: 3, maxReplicas: 5}}, status: {scale: {statusReplicas: 1/1}}}
- why: some pods serve
  status: InProgress
  available: true
  object: {apiVersion: opentelemetry.io/v1beta1, kind: OpenTelemetryCollector, metadata: {name: a, generation: 2}, spec: {mode: deployment, replicas: 3},
    status: {scale: {statusReplicas: 2/3}}}
- why: no pod serves
  status: InProgress
  available: false
  object: {apiVersion: opentelemetry.io/v1beta1, kind: OpenTelemetryCollector, metadata: {name: a, generation: 2}, spec: {mode: deployment, replicas: 3},
    status: {scale: {statusReplicas: 0/3}}}
- why: scaling to zero
  status: InProgress
  available: true
  object: {apiVersion: opentelemetry.io/v1beta1, kind: OpenTelemetryCollector, metadata: {name: a, generation: 2},
    spec: {replicas: 0}, status: {scale: {statusReplicas: 0/1}}}
- why: an edit of a DaemonSet that matches no node
  status: InProgress
  available: true
  object: {apiVersion: opentelemetry.io/v1beta1, kind: OpenTelemetryCollector, metadata: {name: a, generation: 2},
    spec: {mode: daemonset}, status: {scale: {statusReplicas: 0/0}, conditions: [{type: Ready, status: "True", observedGeneration: 1}]}}
