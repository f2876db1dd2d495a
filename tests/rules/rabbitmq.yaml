- why: a declared queue
  status: Current
  object: {apiVersion: rabbitmq.com/v1beta1, kind: Queue, status: {conditions: [{type: Ready, status: "True", reason: SuccessfulCreateOrUpdate}]}}
- why: a failed declaration is retried
  status: InProgress
  message: no such vhost
  object: {apiVersion: rabbitmq.com/v1beta1, kind: Queue, status: {conditions: [{type: Ready, status: "False", reason: FailedCreateOrUpdate, message: no such vhost}]}}
- why: warnings do not count
  status: Current
  object: {apiVersion: rabbitmq.com/v1beta1, kind: RabbitmqCluster, status: {conditions: [{type: AllReplicasReady, status: "True"}, {type: ClusterAvailable, status: "True"}, {type: NoWarnings, status: "False"}, {type: ReconcileSuccess, status: "True"}]}}
- why: available with a pod missing
  status: InProgress
  reason: NotAllPodsReady
  message: 2/3 Pods ready
  object: {apiVersion: rabbitmq.com/v1beta1, kind: RabbitmqCluster, status: {conditions: [{type: AllReplicasReady, status: "False", reason: NotAllPodsReady, message: 2/3 Pods ready}, {type: ClusterAvailable, status: "True"}, {type: ReconcileSuccess, status: "True"}]}}
- why: the pods run but the spec was not applied
  status: InProgress
  message: cannot update the Service
  object: {apiVersion: rabbitmq.com/v1beta1, kind: RabbitmqCluster, status: {conditions: [{type: AllReplicasReady, status: "True"}, {type: ClusterAvailable, status: "True"}, {type: ReconcileSuccess, status: "False", reason: Error, message: cannot update the Service}]}}
- why: scaled to zero on purpose
  status: Current
  suspended: true
  object: {apiVersion: rabbitmq.com/v1beta1, kind: RabbitmqCluster, metadata: {name: mq}, spec: {replicas: 0}, status: {conditions: [{type: AllReplicasReady, status: "False"}, {type: ClusterAvailable, status: "False"}, {type: ReconcileSuccess, status: "True"}]}}
- why: paused before its first reconcile
  status: InProgress
  suspended: true
  object: {apiVersion: rabbitmq.com/v1beta1, kind: RabbitmqCluster, metadata: {labels: {rabbitmq.com/pauseReconciliation: "true"}}}
- why: it serves while a pod restarts
  status: InProgress
  available: true
  object: {apiVersion: rabbitmq.com/v1beta1, kind: RabbitmqCluster, metadata: {name: a, generation: 2},
    status: {conditions: [{type: ClusterAvailable, status: "True"}, {type: AllReplicasReady, status: "False", reason: NotAllPodsReady, message: "2/3 Pods ready"}]}}
- why: it has endpoints and no ready pod
  status: InProgress
  available: false
  object: {apiVersion: rabbitmq.com/v1beta1, kind: RabbitmqCluster, metadata: {name: a, generation: 2},
    status: {conditions: [{type: ClusterAvailable, status: "True"}, {type: AllReplicasReady, status: "False", reason: NotAllPodsReady, message: "0/3 Pods ready"}]}}
- why: an edit of a cluster that is scaled to zero
  status: InProgress
  available: true
  object: {apiVersion: rabbitmq.com/v1beta1, kind: RabbitmqCluster, metadata: {name: a, generation: 2},
    spec: {replicas: 0}, status: {observedGeneration: 1, conditions: [{type: ReconcileSuccess, status: "True"}, {type: AllReplicasReady, status: "False", reason: ScaledToZero}, {type: ClusterAvailable, status: "False"}]}}
