- why: reconciled and available
  status: Current
  object: {apiVersion: monitoring.coreos.com/v1, kind: Prometheus, spec: {replicas: 2}, status: {replicas: 2, updatedReplicas: 2, conditions: [{type: Available, status: "True"}, {type: Reconciled, status: "True"}]}}
- why: Degraded is a status here
  status: InProgress
  reason: SomePodsNotReady
  message: pod 1 is pending
  object: {apiVersion: monitoring.coreos.com/v1, kind: Prometheus, spec: {replicas: 2}, status: {replicas: 2, updatedReplicas: 2, conditions: [{type: Available, status: "Degraded", reason: SomePodsNotReady, message: pod 1 is pending}, {type: Reconciled, status: "True"}]}}
- why: available on old pods
  status: InProgress
  object: {apiVersion: monitoring.coreos.com/v1, kind: Prometheus, spec: {replicas: 2}, status: {replicas: 2, updatedReplicas: 1, conditions: [{type: Available, status: "True"}, {type: Reconciled, status: "True"}]}}
- why: the configuration was not applied
  status: InProgress
  message: bad receiver
  object: {apiVersion: monitoring.coreos.com/v1, kind: Alertmanager, status: {replicas: 1, updatedReplicas: 1, conditions: [{type: Available, status: "True"}, {type: Reconciled, status: "False", reason: ReconciliationFailed, message: bad receiver}]}}
- why: conditions of an older generation
  status: InProgress
  object: {apiVersion: monitoring.coreos.com/v1, kind: Alertmanager, metadata: {generation: 3}, status: {replicas: 1, updatedReplicas: 1, conditions: [{type: Available, status: "True", observedGeneration: 2}, {type: Reconciled, status: "True", observedGeneration: 2}]}}
- why: no status by default
  status: Current
  object: {apiVersion: monitoring.coreos.com/v1, kind: ServiceMonitor}
- why: accepted
  status: Current
  object: {apiVersion: monitoring.coreos.com/v1, kind: ServiceMonitor, metadata: {generation: 2}, status: {bindings: [{name: main, conditions: [{type: Accepted, status: "True", observedGeneration: 2}]}]}}
- why: accepted at an older generation
  status: InProgress
  object: {apiVersion: monitoring.coreos.com/v1, kind: ServiceMonitor, metadata: {generation: 3}, status: {bindings: [{name: main, conditions: [{type: Accepted, status: "True", observedGeneration: 2}]}]}}
- why: one of two workloads refused it
  status: InProgress
  message: "edge: no such Secret"
  object: {apiVersion: monitoring.coreos.com/v1, kind: ServiceMonitor, status: {bindings: [{name: main, conditions: [{type: Accepted, status: "True"}]}, {name: edge, conditions: [{type: Accepted, status: "False", reason: InvalidConfiguration, message: no such Secret}]}]}}
- why: no status by default
  status: Current
  object: {apiVersion: monitoring.coreos.com/v1, kind: PodMonitor}
- why: no status by default
  status: Current
  object: {apiVersion: monitoring.coreos.com/v1, kind: Probe}
- why: no status by default
  status: Current
  object: {apiVersion: monitoring.coreos.com/v1alpha1, kind: ScrapeConfig}
- why: no status by default
  status: Current
  object: {apiVersion: monitoring.coreos.com/v1, kind: PrometheusRule}
- why: no status by default
  status: Current
  object: {apiVersion: monitoring.coreos.com/v1alpha1, kind: AlertmanagerConfig}
- why: its StatefulSet is being replaced
  status: InProgress
  object: {apiVersion: monitoring.coreos.com/v1, kind: Prometheus, spec: {}, status: {replicas: 0, updatedReplicas: 0, conditions: [{type: Available, status: "True"}, {type: Reconciled, status: "True"}]}}
- why: one of two shards is being replaced
  status: InProgress
  object: {apiVersion: monitoring.coreos.com/v1, kind: Prometheus, spec: {replicas: 2, shards: 2}, status: {replicas: 2, updatedReplicas: 2, conditions: [{type: Available, status: "True"}, {type: Reconciled, status: "True"}]}}
- why: both shards run
  status: Current
  object: {apiVersion: monitoring.coreos.com/v1, kind: Prometheus, spec: {replicas: 2, shards: 2}, status: {replicas: 4, updatedReplicas: 4, conditions: [{type: Available, status: "True"}, {type: Reconciled, status: "True"}]}}
- why: scaled to zero on purpose
  status: Current
  object: {apiVersion: monitoring.coreos.com/v1, kind: Alertmanager, spec: {replicas: 0}, status: {replicas: 0, updatedReplicas: 0, conditions: [{type: Available, status: "True"}, {type: Reconciled, status: "True"}]}}
- why: some pods serve
  status: InProgress
  available: true
  object: {apiVersion: monitoring.coreos.com/v1, kind: Prometheus, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Available, status: "Degraded", observedGeneration: 1}, {type: Reconciled, status: "True", observedGeneration: 1}]}}
- why: no pod serves
  status: InProgress
  available: false
  object: {apiVersion: monitoring.coreos.com/v1, kind: Prometheus, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Available, status: "False", reason: NoPodReady}, {type: Reconciled, status: "True"}]}}
- why: a DaemonSet is never reported as available
  status: Current
  object: {apiVersion: monitoring.coreos.com/v1alpha1, kind: PrometheusAgent, metadata: {name: a, generation: 2}, spec: {mode: DaemonSet}, status: {replicas: 0, conditions: [{type: Available, status: "False", reason: StatefulSetNotFound}, {type: Reconciled, status: "True"}]}}
- why: a DaemonSet that could not be made
  status: InProgress
  message: "bad"
  object: {apiVersion: monitoring.coreos.com/v1alpha1, kind: PrometheusAgent, metadata: {name: a, generation: 2}, spec: {mode: DaemonSet}, status: {conditions: [{type: Available, status: "False", reason: StatefulSetNotFound}, {type: Reconciled, status: "False", message: "bad"}]}}
- why: its StatefulSet is missing
  status: InProgress
  object: {apiVersion: monitoring.coreos.com/v1alpha1, kind: PrometheusAgent, metadata: {name: a, generation: 2}, spec: {}, status: {replicas: 0, conditions: [{type: Available, status: "False", reason: StatefulSetNotFound}, {type: Reconciled, status: "True"}]}}
- why: an edit of an agent in DaemonSet mode
  status: InProgress
  available: true
  object: {apiVersion: monitoring.coreos.com/v1alpha1, kind: PrometheusAgent, metadata: {name: a, generation: 2},
    spec: {mode: DaemonSet}, status: {conditions: [{type: Available, status: "False", observedGeneration: 1}, {type: Reconciled, status: "True", observedGeneration: 1}]}}
- why: the last version is in force until an edit is seen
  status: InProgress
  available: true
  object: {apiVersion: monitoring.coreos.com/v1, kind: ServiceMonitor, metadata: {name: a, generation: 2},
    status: {bindings: [{name: p, conditions: [{type: Accepted, status: "True", observedGeneration: 1}]}]}}
- why: no workload accepts it
  status: InProgress
  available: false
  object: {apiVersion: monitoring.coreos.com/v1, kind: ServiceMonitor, metadata: {name: a, generation: 2},
    status: {bindings: [{name: p, conditions: [{type: Accepted, status: "False", observedGeneration: 2, message: no Secret}]}]}}
