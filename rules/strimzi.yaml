# Strimzi. Trouble is a condition of the type NotReady, and Ready is then absent. The operator
# retries everything on a timer, and even InvalidResourceException can mean a Secret that has yet
# to arrive, so few states are Failed.
# Checked against the source of strimzi/strimzi-kafka-operator 1.2.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: strimzi
spec:
  rules:
    - apiVersion: kafka.strimzi.io/*
      current: condition('Ready').status == 'True'
      reason: &reason condition('NotReady').reason
      message: &message >-
        condition('ReconciliationPaused').status == 'True' ? 'its reconciliation is paused' :
        condition('NotReady').message
      suspended: &paused >-
        metadata.?annotations[?'strimzi.io/pause-reconciliation'].orValue('') == 'true'
      # What has run keeps running when an edit is refused, though only a Kafka records that it has. Any other error
      # may be pods that are down. A pause clears the status, and stops nothing.
      available: >-
        condition('Ready').status == 'True' || condition('ReconciliationPaused').status == 'True' ||
        condition('NotReady').reason.startsWith('Invalid') &&
        (kind == 'Kafka' ? has(status.operatorLastSuccessfulVersion) : metadata.generation > 1)

    # A Kafka is Ready while it holds back the removal of brokers that still have partitions, and while it moves them.
    - apiVersion: kafka.strimzi.io/*
      kind: Kafka
      current: >-
        condition('Ready').status == 'True' && status.?autoRebalance.?state.orValue('Idle') == 'Idle' &&
        !status.conditions.exists(c, c.?reason.orValue('') == 'ScaleDownPreventionCheck')
      reason: *reason
      message: >-
        condition('ReconciliationPaused').status == 'True' ? 'its reconciliation is paused' :
        condition('Ready').status != 'True' ? condition('NotReady').message :
        status.?autoRebalance.?state.orValue('Idle') != 'Idle' ? 'it is in ' + status.autoRebalance.state :
        status.conditions.filter(c, c.?reason.orValue('') == 'ScaleDownPreventionCheck')[0].message
      suspended: *paused
      owns: [strimzipodsets.core.strimzi.io, deployments.apps]

    - {apiVersion: kafka.strimzi.io/*, kind: KafkaConnect, owns: [strimzipodsets.core.strimzi.io, deployments.apps]}
    - {apiVersion: kafka.strimzi.io/*, kind: KafkaBridge, owns: [deployments.apps]}
    - {apiVersion: kafka.strimzi.io/*, kind: KafkaMirrorMaker, owns: [deployments.apps]}

    # NotSupported is a change that Kafka cannot make, such as fewer partitions. A topic stays Ready
    # while Cruise Control changes its replicas, and is never Ready while it is unmanaged.
    - apiVersion: kafka.strimzi.io/*
      kind: KafkaTopic
      failed: condition('Ready').status == 'False' && condition('Ready').reason == 'NotSupported'
      current: condition('Ready').status == 'True' && !has(status.replicasChange)
      reason: *reason
      message: >-
        condition('ReconciliationPaused').status == 'True' ? 'its reconciliation is paused' :
        condition('Unmanaged').status == 'True' ? 'it is not managed' :
        condition('Ready').status != 'True' ? condition('NotReady').message :
        status.replicasChange.?message.orValue('the change of replicas is ' + status.replicasChange.state)
      suspended: >-
        metadata.?annotations[?'strimzi.io/pause-reconciliation'].orValue('') == 'true' ||
        metadata.?annotations[?'strimzi.io/managed'].orValue('') == 'false'
      # The ID is cleared while it is paused or unmanaged, and may be after the operator restarts.
      available: >-
        has(status.topicId) || condition('Ready').reason == 'NotSupported' ||
        ['Ready', 'ReconciliationPaused', 'Unmanaged'].exists(t, condition(t).status == 'True')

    # A connector that is paused or stopped as asked is still Ready. So is one that no worker runs yet.
    - apiVersion: kafka.strimzi.io/*
      kind: KafkaConnector
      current: >-
        condition('Ready').status == 'True' && [?status.?connectorStatus].all(c,
        ([c.connector] + c.?tasks.orValue([])).all(t, t.state in ['RUNNING', 'PAUSED', 'STOPPED']))
      reason: *reason
      message: >-
        condition('ReconciliationPaused').status == 'True' ? 'its reconciliation is paused' :
        condition('Ready').status != 'True' ? condition('NotReady').message :
        'the connector or a task is ' + ([status.connectorStatus.connector] + status.connectorStatus.?tasks.orValue([]))
        .filter(t, !(t.state in ['RUNNING', 'PAUSED', 'STOPPED']))[0].state
      suspended: >-
        metadata.?annotations[?'strimzi.io/pause-reconciliation'].orValue('') == 'true' ||
        self.?spec.?state.orValue('') in ['paused', 'stopped'] || self.?spec.?pause.orValue(false)
      available: >-
        condition('ReconciliationPaused').status == 'True' || condition('NotReady').message.endsWith('has 0 replicas.') ||
        [status.connectorStatus].all(c, c.connector.state in ['PAUSED', 'STOPPED'] ||
          (c.?tasks.orValue([]).size() == 0 ? c.connector.state == 'RUNNING' : c.tasks.exists(t, t.state == 'RUNNING')))

    # A mirror stays Ready even when its tasks have failed.
    - apiVersion: kafka.strimzi.io/*
      kind: KafkaMirrorMaker2
      current: >-
        condition('Ready').status == 'True' && status.?connectors.orValue([]).all(c,
        ([c.connector] + c.?tasks.orValue([])).all(t, t.state in ['RUNNING', 'PAUSED', 'STOPPED']))
      reason: *reason
      message: >-
        condition('ReconciliationPaused').status == 'True' ? 'its reconciliation is paused' :
        condition('Ready').status != 'True' ? condition('NotReady').message :
        status.connectors.filter(c, ([c.connector] + c.?tasks.orValue([]))
        .exists(t, !(t.state in ['RUNNING', 'PAUSED', 'STOPPED'])))[0].name + ' or one of its tasks is not running'
      suspended: *paused
      available: >-
        condition('ReconciliationPaused').status == 'True' || spec.replicas == 0 ||
        condition('NotReady').reason.startsWith('Invalid') && metadata.generation > 1 ||
        status.connectors.size() > 0 && status.connectors.all(c, c.connector.state in ['PAUSED', 'STOPPED'] ||
          c.connector.state == 'RUNNING' && (c.?tasks.orValue([]).size() == 0 || c.tasks.exists(t, t.state == 'RUNNING')))
      owns: [strimzipodsets.core.strimzi.io]

    # A pool has no Ready condition and only records its node IDs. Its Kafka reports on the brokers.
    - apiVersion: kafka.strimzi.io/*
      kind: KafkaNodePool
      current: status.observedGeneration == metadata.generation
      available: has(status.observedGeneration)
      owns: [strimzipodsets.core.strimzi.io]

    # The condition's type is the state. Only a person moves it out of Stopped, or out of NotReady
    # unless it waits for its Kafka or for Cruise Control. A template is never run. The operator removes
    # the refresh annotation once it has acted on it, so until then Ready and Stopped tell of the last run.
    - apiVersion: kafka.strimzi.io/*
      kind: KafkaRebalance
      inProgress: >-
        self.?metadata.?annotations[?'strimzi.io/rebalance'].orValue('') == 'refresh' &&
        ['Ready', 'Stopped'].exists(t, condition(t).status == 'True')
      failed: >-
        condition('Stopped').status == 'True' || [condition('NotReady')].all(c, c.status == 'True' &&
        c.reason != 'NoSuchResourceException' && !(c.reason + c.message).contains('RetriableConnectionException') &&
        !(c.message in ['Kafka cluster is not Ready', "Kafka resource lacks 'cruiseControl' declaration"]))
      current: >-
        condition('Ready').status == 'True' ||
        metadata.?annotations[?'strimzi.io/rebalance-template'].orValue('') == 'true'
      reason: status.conditions.filter(c, c.type != 'Warning')[0].type
      message: >-
        condition('ProposalReady').status == 'True' &&
        metadata.?annotations[?'strimzi.io/rebalance-auto-approval'].orValue('') != 'true' ?
        'the proposal waits for the annotation strimzi.io/rebalance=approve' :
        status.conditions.filter(c, c.type != 'Warning').map(c, c.?message.orValue('the rebalance is ' + c.type))[0]
      suspended: *paused
      available: >-
        ['PendingProposal', 'ProposalReady', 'Rebalancing', 'Ready', 'ReconciliationPaused']
          .exists(t, condition(t).status == 'True')

    - apiVersion: core.strimzi.io/*
      kind: StrimziPodSet
      current: >-
        (!has(spec.pods) || status.pods == size(spec.pods)) && status.?currentPods.orValue(0) == status.pods &&
        status.?readyPods.orValue(0) == status.pods
      message: >-
        'of %d pods, %d are up to date and %d ready'.format(
        [size(spec.pods), status.?currentPods.orValue(0), status.?readyPods.orValue(0)])
      available: status.readyPods > 0 || size(spec.pods) == 0
      owns: [pods]
