- why: running
  status: Current
  object: {apiVersion: platform.confluent.io/v1beta1, kind: Kafka, status: {phase: RUNNING, replicas: 3, readyReplicas: 3, conditions: [{type: platform.confluent.io/resources-ready, status: "True"}, {type: platform.confluent.io/rolling, status: "False"}]}}
- why: rolling
  status: InProgress
  object: {apiVersion: platform.confluent.io/v1beta1, kind: Kafka, status: {phase: RUNNING, replicas: 3, readyReplicas: 3, conditions: [{type: platform.confluent.io/rolling, status: "True"}]}}
- why: provisioning
  status: InProgress
  object: {apiVersion: platform.confluent.io/v1beta1, kind: Kafka, status: {phase: PROVISIONING}}
- why: created
  status: Current
  object: {apiVersion: platform.confluent.io/v1beta1, kind: KafkaTopic, status: {state: CREATED, conditions: [{type: platform.confluent.io/app-ready, status: "True"}]}}
- why: not created
  status: InProgress
  object: {apiVersion: platform.confluent.io/v1beta1, kind: KafkaTopic, status: {state: ERROR, conditions: [{type: platform.confluent.io/app-ready, status: "False"}]}}
- why: every task runs
  status: Current
  object: {apiVersion: platform.confluent.io/v1beta1, kind: Connector, status: {state: CREATED, connectorState: RUNNING, tasksReady: 2/2}}
- why: a task is down
  status: InProgress
  message: 1/2 tasks ready
  object: {apiVersion: platform.confluent.io/v1beta1, kind: Connector, status: {state: CREATED, connectorState: RUNNING, tasksReady: 1/2}}
- why: Connect refused it
  status: InProgress
  message: no such class
  object: {apiVersion: platform.confluent.io/v1beta1, kind: Connector, status: {state: ERROR, conditions: [{type: platform.confluent.io/app-ready, status: "False", reason: CreateFailed, message: no such class}]}}
- why: paused
  status: InProgress
  suspended: true
  object: {apiVersion: platform.confluent.io/v1beta1, kind: Connector, status: {state: CREATED, connectorState: PAUSED, tasksReady: 0/2}}
- why: one task of three has failed
  status: InProgress
  available: true
  object: {apiVersion: platform.confluent.io/v1beta1, kind: Connector, metadata: {name: a, generation: 2},
    status: {state: CREATED, connectorState: RUNNING, tasksReady: 2/3}}
- why: every task has failed
  status: InProgress
  available: false
  object: {apiVersion: platform.confluent.io/v1beta1, kind: Connector, metadata: {name: a, generation: 2},
    status: {state: CREATED, connectorState: RUNNING, tasksReady: 0/3}}
- why: a pause is no outage
  status: InProgress
  available: true
  object: {apiVersion: platform.confluent.io/v1beta1, kind: Connector, metadata: {name: a, generation: 2},
    status: {state: CREATED, connectorState: PAUSED, tasksReady: 0/3}}
