# The RabbitMQ cluster and messaging topology operators. They retry most errors. A refused edit, such as
# fewer replicas, leaves observedGeneration behind, so it is InProgress too.
# Checked against the source of rabbitmq/cluster-operator v2.22.3 and rabbitmq/messaging-topology-operator v1.20.1.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: rabbitmq
spec:
  rules:
    # Queues, exchanges, users and the rest of the topology.
    - apiVersion: rabbitmq.com/*
      current: condition('Ready').status == 'True'

    # A cluster has no Ready. NoWarnings is advice about memory settings and does not count.
    - apiVersion: rabbitmq.com/*
      kind: RabbitmqCluster
      current: >-
        condition('ReconcileSuccess').status == 'True' && (self.?spec.?replicas.orValue(1) == 0 ||
        condition('AllReplicasReady').status == 'True' && condition('ClusterAvailable').status == 'True')
      reason: >-
        ['ReconcileSuccess', 'AllReplicasReady', 'ClusterAvailable']
        .map(t, condition(t)).filter(c, c.status != 'True')[0].reason
      message: >-
        ['ReconcileSuccess', 'AllReplicasReady', 'ClusterAvailable']
        .map(t, condition(t)).filter(c, c.status != 'True')[0].message
      suspended: >-
        metadata.?labels[?'rabbitmq.com/pauseReconciliation'].orValue('') == 'true' ||
        self.?spec.?replicas.orValue(1) == 0
      # ClusterAvailable also counts endpoints that are not ready.
      available: >-
        self.?spec.?replicas.orValue(1) == 0 ||
        condition('ClusterAvailable').status == 'True' && !condition('AllReplicasReady').message.startsWith('0/')
      owns: [statefulsets.apps]
