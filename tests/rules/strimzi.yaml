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
- why: it serves while an edit rolls
  status: InProgress
  available: true
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: Kafka, metadata: {name: a, generation: 2},
    status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}]}}
- why: a refused edit of a running cluster
  status: InProgress
  available: true
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: Kafka, metadata: {name: a, generation: 2},
    status: {operatorLastSuccessfulVersion: 0.45.0, conditions: [{type: NotReady, status: "True", reason: InvalidResourceException}]}}
- why: refused from the start
  status: InProgress
  available: false
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: Kafka, metadata: {name: a, generation: 2},
    status: {conditions: [{type: NotReady, status: "True", reason: InvalidResourceException}]}}
- why: brokers that do not come back
  status: InProgress
  available: false
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: Kafka, metadata: {name: a, generation: 2},
    status: {operatorLastSuccessfulVersion: 0.45.0, conditions: [{type: NotReady, status: "True", reason: FatalProblem}]}}
- why: a refused change leaves the topic
  status: Failed
  available: true
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaTopic, metadata: {name: a, generation: 2},
    status: {topicId: x, conditions: [{type: Ready, status: "False", reason: NotSupported}]}}
- why: never created
  status: InProgress
  available: false
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaTopic, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: KafkaError}]}}
- why: one task still runs
  status: InProgress
  available: true
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaConnector, metadata: {name: a, generation: 2},
    status: {connectorStatus: {connector: {state: RUNNING}, tasks: [{state: RUNNING}, {state: FAILED}]}, conditions: [{type: NotReady, status: "True"}]}}
- why: no task runs
  status: InProgress
  available: false
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaConnector, metadata: {name: a, generation: 2},
    status: {connectorStatus: {connector: {state: RUNNING}, tasks: [{state: FAILED}]}, conditions: [{type: NotReady, status: "True"}]}}
- why: one task still mirrors
  status: InProgress
  available: true
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaMirrorMaker2, metadata: {name: a, generation: 2},
    status: {connectors: [{name: m, connector: {state: RUNNING}, tasks: [{state: RUNNING}, {state: FAILED}]}], conditions: [{type: Ready, status: "True"}]}}
- why: no task mirrors
  status: InProgress
  available: false
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaMirrorMaker2, metadata: {name: a, generation: 2},
    status: {connectors: [{name: m, connector: {state: RUNNING}, tasks: [{state: FAILED}]}], conditions: [{type: Ready, status: "True"}]}}
- why: an edit of a pool that has nodes
  status: InProgress
  available: true
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaNodePool, metadata: {name: a, generation: 2},
    status: {observedGeneration: 1, nodeIds: [0, 1]}}
- why: an edit of a pool that has none
  status: InProgress
  available: true
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaNodePool, metadata: {name: a, generation: 2},
    status: {observedGeneration: 1, nodeIds: []}}
- why: running is no outage
  status: InProgress
  available: true
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaRebalance, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Rebalancing, status: "True"}]}}
- why: it ended badly
  status: Failed
  available: false
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaRebalance, metadata: {name: a, generation: 2},
    status: {conditions: [{type: NotReady, status: "True", reason: CruiseControlRestException}]}}
- why: one pod serves
  status: InProgress
  available: true
  object: {apiVersion: core.strimzi.io/v1beta2, kind: StrimziPodSet, metadata: {name: a, generation: 2}, spec: {pods: [{}, {}]},
    status: {pods: 2, currentPods: 1, readyPods: 1}}
- why: no pod serves
  status: InProgress
  available: false
  object: {apiVersion: core.strimzi.io/v1beta2, kind: StrimziPodSet, metadata: {name: a, generation: 2}, spec: {pods: [{}, {}]},
    status: {pods: 2, currentPods: 2, readyPods: 0}}
- why: a scale-down is held back
  status: InProgress
  message: "Reverting"
  available: true
  object: {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {name: a, generation: 2}, spec: {}, status: {conditions: [{type: Warning, status: "True", reason: ScaleDownPreventionCheck, message: "Reverting scale-down"}, {type: Ready, status: "True"}]}}
- why: partitions move to new brokers
  status: InProgress
  message: "RebalanceOnScaleUp"
  available: true
  object: {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {name: a, generation: 2}, spec: {}, status: {autoRebalance: {state: RebalanceOnScaleUp}, conditions: [{type: Ready, status: "True"}]}}
- why: no rebalance is due
  status: Current
  object: {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {name: a, generation: 2}, spec: {}, status: {autoRebalance: {state: Idle}, conditions: [{type: Warning, status: "True", reason: KafkaStorage}, {type: Ready, status: "True"}]}}
- why: ready
  status: Current
  object: {apiVersion: kafka.strimzi.io/v1, kind: KafkaUser, metadata: {name: a, generation: 2}, spec: {}, status: {conditions: [{type: Ready, status: "True"}]}}
- why: a finished rebalance is to run again
  status: InProgress
  object: {apiVersion: kafka.strimzi.io/v1, kind: KafkaRebalance, metadata: {name: a, generation: 2, annotations: {strimzi.io/rebalance: refresh}}, spec: {}, status: {conditions: [{type: Ready, status: "True"}]}}
- why: a stopped rebalance is to run again
  status: InProgress
  object: {apiVersion: kafka.strimzi.io/v1, kind: KafkaRebalance, metadata: {name: a, generation: 2, annotations: {strimzi.io/rebalance: refresh}}, spec: {}, status: {conditions: [{type: Stopped, status: "True"}]}}
- why: a proposal that nobody has approved
  status: InProgress
  message: "strimzi.io/rebalance=approve"
  object: {apiVersion: kafka.strimzi.io/v1, kind: KafkaRebalance, metadata: {name: a, generation: 2}, spec: {}, status: {conditions: [{type: ProposalReady, status: "True"}]}}
- why: no status yet
  status: InProgress
  object: {apiVersion: kafka.strimzi.io/v1, kind: KafkaRebalance, metadata: {name: a, generation: 2}, spec: {}}
- why: a paused Kafka is no outage
  status: InProgress
  available: true
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: Kafka, metadata: {name: a, generation: 2, annotations: {strimzi.io/pause-reconciliation: "true"}},
    status: {conditions: [{type: ReconciliationPaused, status: "True"}]}}
- why: a paused KafkaTopic is no outage
  status: InProgress
  available: true
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaTopic, metadata: {name: a, generation: 2, annotations: {strimzi.io/pause-reconciliation: "true"}},
    status: {conditions: [{type: ReconciliationPaused, status: "True"}]}}
- why: a paused KafkaConnector is no outage
  status: InProgress
  available: true
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaConnector, metadata: {name: a, generation: 2, annotations: {strimzi.io/pause-reconciliation: "true"}},
    status: {conditions: [{type: ReconciliationPaused, status: "True"}]}}
- why: a paused KafkaMirrorMaker2 is no outage
  status: InProgress
  available: true
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaMirrorMaker2, metadata: {name: a, generation: 2, annotations: {strimzi.io/pause-reconciliation: "true"}},
    status: {conditions: [{type: ReconciliationPaused, status: "True"}]}}
- why: a paused KafkaRebalance is no outage
  status: InProgress
  available: true
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaRebalance, metadata: {name: a, generation: 2, annotations: {strimzi.io/pause-reconciliation: "true"}},
    status: {conditions: [{type: ReconciliationPaused, status: "True"}]}}
- why: a refused edit leaves the workers running
  status: InProgress
  available: true
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaConnect, metadata: {name: a, generation: 2},
    status: {conditions: [{type: NotReady, status: "True", reason: InvalidResourceException, message: bad spec}]}}
- why: the workers were refused from the start
  status: InProgress
  available: false
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaConnect, metadata: {name: a, generation: 1},
    status: {conditions: [{type: NotReady, status: "True", reason: InvalidResourceException, message: bad spec}]}}
- why: an unmanaged topic is no outage
  status: InProgress
  available: true
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaTopic, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Unmanaged, status: "True"}]}}
- why: a refused change of a topic whose ID is forgotten
  status: Failed
  available: true
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaTopic, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: NotSupported}]}}
- why: an edit of a stopped connector
  status: InProgress
  available: true
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaConnector, metadata: {name: a, generation: 2},
    spec: {state: stopped}, status: {observedGeneration: 1, connectorStatus: {connector: {state: STOPPED}, tasks: []}, conditions: [{type: Ready, status: "True"}]}}
- why: an edit of a connector that needs no task
  status: InProgress
  available: true
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaConnector, metadata: {name: a, generation: 2},
    status: {observedGeneration: 1, connectorStatus: {connector: {state: RUNNING}, tasks: []}, conditions: [{type: Ready, status: "True"}]}}
- why: its workers are scaled to zero
  status: InProgress
  available: true
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaConnector, metadata: {name: a, generation: 2},
    status: {conditions: [{type: NotReady, status: "True", reason: RuntimeException, message: "Kafka Connect cluster 'c' in namespace n has 0 replicas."}]}}
- why: an edit of a mirror that is scaled to zero
  status: InProgress
  available: true
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaMirrorMaker2, metadata: {name: a, generation: 2},
    spec: {replicas: 0}, status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}]}}
- why: an edit of a mirror whose connector is paused
  status: InProgress
  available: true
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaMirrorMaker2, metadata: {name: a, generation: 2},
    status: {observedGeneration: 1, connectors: [{name: m, connector: {state: PAUSED}}], conditions: [{type: Ready, status: "True"}]}}
- why: a refused edit leaves the mirror running
  status: InProgress
  available: true
  object: {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaMirrorMaker2, metadata: {name: a, generation: 2},
    status: {conditions: [{type: NotReady, status: "True", reason: InvalidResourceException, message: bad spec}]}}
- why: scaling to zero
  status: InProgress
  available: true
  object: {apiVersion: core.strimzi.io/v1beta2, kind: StrimziPodSet, metadata: {name: a, generation: 2},
    spec: {pods: []}, status: {pods: 1, currentPods: 0, readyPods: 0}}
