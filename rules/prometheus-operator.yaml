# The Prometheus operator.
# Checked against the source of prometheus-operator/prometheus-operator v0.93.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: prometheus-operator
spec:
  rules:
    # Prometheus, PrometheusAgent, Alertmanager and ThanosRuler. Available has a third status,
    # Degraded, while only some pods are ready, and it can be True in the middle of a rollout.
    # It is also True while a shard's StatefulSet is deleted to be made anew, so the pods are counted.
    # An agent in DaemonSet mode is never Available, because the operator looks for a StatefulSet all the same.
    - apiVersion: monitoring.coreos.com/*
      current: >-
        condition('Reconciled').status == 'True' && (self.?spec.?mode.orValue('') == 'DaemonSet' ||
        condition('Available').status == 'True' && (!has(status.replicas) ||
        status.?updatedReplicas.orValue(status.replicas) == status.replicas && status.replicas >=
        self.?spec.?replicas.orValue(1) * (self.?spec.?shards.orValue(1) > 1 ? spec.shards : 1)))
      reason: >-
        ['Reconciled', 'Available'].map(t, condition(t)).filter(c, c.status != 'True')[0].reason
      message: >-
        ['Reconciled', 'Available'].map(t, condition(t)).filter(c, c.status != 'True')[0].message
      # This covers the configuration below too, which is in force while a workload accepts it.
      available: >-
        status.conditions.exists(c, c.type == 'Available' && c.status in ['True', 'Degraded'] ||
          c.type == 'Reconciled' && self.?spec.?mode.orValue('') == 'DaemonSet') ||
        status.bindings.exists(b, b.conditions.exists(c, c.status == 'True'))

    - {apiVersion: monitoring.coreos.com/*, kind: Prometheus, owns: [statefulsets.apps]}
    - {apiVersion: monitoring.coreos.com/*, kind: PrometheusAgent, owns: [statefulsets.apps, daemonsets.apps]}
    - {apiVersion: monitoring.coreos.com/*, kind: Alertmanager, owns: [statefulsets.apps]}
    - {apiVersion: monitoring.coreos.com/*, kind: ThanosRuler, owns: [statefulsets.apps]}

    # Configuration gets no status unless the operator's StatusForConfigurationResources gate is on.
    # Then each workload that selects it says whether it accepted it. A refusal can be for a Secret
    # that has yet to arrive.
    - apiVersion: monitoring.coreos.com/*
      kind: ServiceMonitor
      current: &accepted >-
        self.?status.?bindings.orValue([]).all(b, b.?conditions.orValue([]).all(c,
        c.status == 'True' && (!has(c.observedGeneration) || c.observedGeneration == metadata.generation)))
      message: &refusals >-
        status.bindings.map(b, b.conditions.filter(c, c.status != 'True').map(c, b.name + ': ' + c.message))
        .filter(m, size(m) > 0).map(m, m[0]).join('; ')
    - {apiVersion: monitoring.coreos.com/*, kind: PodMonitor, current: *accepted, message: *refusals}
    - {apiVersion: monitoring.coreos.com/*, kind: Probe, current: *accepted, message: *refusals}
    - {apiVersion: monitoring.coreos.com/*, kind: ScrapeConfig, current: *accepted, message: *refusals}
    - {apiVersion: monitoring.coreos.com/*, kind: PrometheusRule, current: *accepted, message: *refusals}
    - {apiVersion: monitoring.coreos.com/*, kind: AlertmanagerConfig, current: *accepted, message: *refusals}
