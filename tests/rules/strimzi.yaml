- why: a warning does not count
  status: Current
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: Kafka, status: {conditions: [{type: Warning, status: "True", reason: KafkaStorage}, {type: Ready, status: "True"}]}}
- why: an invalid resource may only lack a Secret
  status: InProgress
  reason: InvalidResourceException
  message: Secret tls not found
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: Kafka, status: {conditions: [{type: NotReady, status: "True", reason: InvalidResourceException, message: Secret tls not found}]}}
- why: pausing replaces Ready
  status: InProgress
  suspended: true
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: Kafka, metadata: {annotations: {strimzi.io/pause-reconciliation: "true"}}, status: {conditions: [{type: ReconciliationPaused, status: "True"}]}}
- why: no status yet
  status: InProgress
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: Kafka}
- why: a ready topic
  status: Current
  suspended: false
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaTopic, status: {conditions: [{type: Ready, status: "True"}]}}
- why: a broker error is retried
  status: InProgress
  message: timed out
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaTopic, status: {conditions: [{type: Ready, status: "False", reason: KafkaError, message: timed out}]}}
- why: partitions cannot be removed
  status: Failed
  message: fewer partitions
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaTopic, status: {conditions: [{type: Ready, status: "False", reason: NotSupported, message: fewer partitions}]}}
- why: a connector stopped on purpose
  status: Current
  suspended: true
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaConnector, metadata: {name: sink}, spec: {state: stopped}, status: {conditions: [{type: Ready, status: "True"}]}}
- why: a task has failed
  status: InProgress
  suspended: false
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaConnector, metadata: {name: sink}, spec: {}, status: {conditions: [{type: NotReady, status: "True", reason: Throwable, message: task 0 failed}]}}
- why: a pool never gets Ready
  status: Current
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaNodePool, metadata: {generation: 2}, status: {observedGeneration: 2, conditions: [], nodeIds: [0, 1], replicas: 2}}
- why: no Kafka has taken the pool up
  status: InProgress
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaNodePool, metadata: {generation: 1}}
- why: a finished rebalance
  status: Current
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaRebalance, status: {conditions: [{type: Ready, status: "True"}]}}
- why: a template gets no status
  status: Current
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaRebalance, metadata: {annotations: {strimzi.io/rebalance-template: "true"}}}
- why: a proposal awaits approval
  status: InProgress
  reason: ProposalReady
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaRebalance, metadata: {name: r}, status: {conditions: [{type: ProposalReady, status: "True"}]}}
- why: a failed rebalance needs a refresh
  status: Failed
  message: goal violated
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaRebalance, status: {conditions: [{type: NotReady, status: "True", reason: CruiseControlRestException, message: goal violated}]}}
- why: every pod is new and ready
  status: Current
  object: {apiVersion: core.strimzi.io/v1beta2, kind: StrimziPodSet, spec: {pods: [{}, {}]}, status: {pods: 2, currentPods: 2, readyPods: 2}}
- why: one pod has yet to roll
  status: InProgress
  message: 1 are up to date
  object: {apiVersion: core.strimzi.io/v1beta2, kind: StrimziPodSet, spec: {pods: [{}, {}]}, status: {pods: 2, currentPods: 1, readyPods: 2}}
- why: Ready while its replicas change
  status: InProgress
  message: is ongoing
  object: {apiVersion: kafka.strimzi.io/v1, kind: KafkaTopic, status: {conditions: [{type: Ready, status: "True"}], replicasChange: {state: ongoing, targetReplicas: 3}}}
- why: Ready though the change of replicas failed
  status: InProgress
  message: too few brokers
  object: {apiVersion: kafka.strimzi.io/v1, kind: KafkaTopic, status: {conditions: [{type: Ready, status: "True"}], replicasChange: {state: pending, targetReplicas: 9, message: too few brokers}}}
- why: an unmanaged topic
  status: InProgress
  message: not managed
  suspended: true
  object: {apiVersion: kafka.strimzi.io/v1, kind: KafkaTopic, metadata: {annotations: {strimzi.io/managed: "false"}}, status: {conditions: [{type: Unmanaged, status: "True"}]}}
- why: a connector and its task run
  status: Current
  object: {apiVersion: kafka.strimzi.io/v1, kind: KafkaConnector, status: {conditions: [{type: Ready, status: "True"}], connectorStatus: {connector: {state: RUNNING}, tasks: [{id: 0, state: RUNNING}]}}}
- why: Ready before a worker has taken it
  status: InProgress
  message: UNASSIGNED
  object: {apiVersion: kafka.strimzi.io/v1, kind: KafkaConnector, status: {conditions: [{type: Ready, status: "True"}], connectorStatus: {connector: {state: UNASSIGNED}, tasks: []}}}
- why: a mirror whose tasks run
  status: Current
  object: {apiVersion: kafka.strimzi.io/v1, kind: KafkaMirrorMaker2, status: {conditions: [{type: Ready, status: "True"}], connectors: [{name: source, connector: {state: RUNNING}, tasks: [{id: 0, state: RUNNING}]}]}}
- why: a mirror is Ready with a failed task
  status: InProgress
  message: source or one of its tasks
  object: {apiVersion: kafka.strimzi.io/v1, kind: KafkaMirrorMaker2, status: {conditions: [{type: Ready, status: "True"}], connectors: [{name: source, connector: {state: RUNNING}, tasks: [{id: 0, state: FAILED}]}]}}
- why: a rebalance waits for its Kafka to exist
  status: InProgress
  object: {apiVersion: kafka.strimzi.io/v1, kind: KafkaRebalance, status: {conditions: [{type: NotReady, status: "True", reason: NoSuchResourceException, message: no such Kafka}]}}
- why: a rebalance waits for its Kafka to be ready
  status: InProgress
  object: {apiVersion: kafka.strimzi.io/v1, kind: KafkaRebalance, status: {conditions: [{type: NotReady, status: "True", reason: RuntimeException, message: Kafka cluster is not Ready}]}}
- why: a rebalance waits for Cruise Control to be enabled
  status: InProgress
  object: {apiVersion: kafka.strimzi.io/v1, kind: KafkaRebalance, status: {conditions: [{type: NotReady, status: "True", reason: InvalidResourceException, message: "Kafka resource lacks 'cruiseControl' declaration"}]}}
- why: a rebalance waits for Cruise Control to answer
  status: InProgress
  object: {apiVersion: kafka.strimzi.io/v1, kind: KafkaRebalance, status: {conditions: [{type: NotReady, status: "True", reason: CruiseControlRetriableConnectionException, message: connection refused}]}}
- why: a stopped rebalance needs a refresh
  status: Failed
  object: {apiVersion: kafka.strimzi.io/v1, kind: KafkaRebalance, status: {conditions: [{type: Stopped, status: "True"}]}}
