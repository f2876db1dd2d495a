# The OpenTelemetry operator.
# Checked against the source of open-telemetry/opentelemetry-operator v0.158.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: opentelemetry
spec:
  rules:
    # Readiness is the text "ready/total" in status.scale.statusReplicas. Recent releases add Ready,
    # which says only that the workload was applied. A sidecar has no workload, a DaemonSet may match
    # no node, and an autoscaler works by setting spec.replicas. Nothing says whether the pods are updated.
    - apiVersion: opentelemetry.io/*
      kind: OpenTelemetryCollector
      inProgress: condition('Ready').present && condition('Ready').status != 'True'
      current: >-
        spec.?mode.orValue('') == 'sidecar' ? has(status.version) :
        [status.scale.statusReplicas.split('/')].all(n, size(n) == 2 && n[0] == n[1] && (
        spec.?mode.orValue('') == 'daemonset' ||
        int(n[0]) >= spec.?replicas.orValue(1) && int(n[0]) >= spec.?autoscaler.?minReplicas.orValue(0)))
      message: >-
        condition('Ready').status == 'False' ? condition('Ready').message :
        status.scale.statusReplicas + ' pods ready'
      suspended: spec.?managementState.orValue('') == 'unmanaged'
      available: >-
        spec.?mode.orValue('') == 'sidecar' ? has(status.version) :
        status.scale.statusReplicas.matches('^[1-9]') ||
        (spec.?mode.orValue('') == 'daemonset' ? status.scale.statusReplicas == '0/0' : spec.replicas == 0)
      owns: [deployments.apps, daemonsets.apps, statefulsets.apps]

    # Read by the admission webhook. Its status lists only images that the operator will not upgrade.
    - {apiVersion: opentelemetry.io/*, kind: Instrumentation, use: Exists}
