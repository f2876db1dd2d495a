# Confluent for Kubernetes. Its condition types carry the prefix platform.confluent.io/.
# Not checked: its source is not public.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: confluent
spec:
  rules:
    - apiVersion: platform.confluent.io/*
      inProgress: >-
        condition('platform.confluent.io/rolling').status == 'True' ||
        condition('platform.confluent.io/resources-ready').status == 'False' ||
        condition('platform.confluent.io/app-ready').status == 'False'
      current: condition('platform.confluent.io/app-ready').status == 'True' || defaultStatus() == 'Current'

    # A connector stays CREATED and RUNNING while its tasks fail. tasksReady reads "ready/total".
    - apiVersion: platform.confluent.io/*
      kind: Connector
      current: >-
        status.state == 'CREATED' && status.connectorState == 'RUNNING' &&
        [status.tasksReady.split('/')].all(n, size(n) == 2 && n[0] == n[1])
      message: >-
        condition('platform.confluent.io/app-ready').status == 'False' ?
        condition('platform.confluent.io/app-ready').message :
        'the connector is %s with %s tasks ready'.format([status.connectorState, status.tasksReady])
      suspended: status.?connectorState.orValue('') == 'PAUSED'
      available: >-
        status.connectorState == 'PAUSED' || status.connectorState == 'RUNNING' && !status.tasksReady.matches('^0/[1-9]')
