# Koperator, Banzai Cloud's Kafka operator.
# Checked against the source of banzaicloud/koperator v0.25.1 and adobe/koperator 0.29.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: koperator
spec:
  rules:
    # The Cruise Control topic is reported only where Cruise Control is in use. The cluster is Running
    # while Cruise Control still fills a new broker or drains an old one.
    - apiVersion: kafka.banzaicloud.io/*
      kind: KafkaCluster
      current: >-
        status.state == 'ClusterRunning' &&
        status.brokersState.all(b, status.brokersState[b].configurationState == 'ConfigInSync' &&
          status.brokersState[b].?gracefulActionState.?cruiseControlState.orValue('') in ['', 'GracefulUpscaleSucceeded']) &&
        (!has(status.cruiseControlTopicStatus) || status.cruiseControlTopicStatus == 'CruiseControlTopicReady')
      message: >-
        ([status.state, status.?cruiseControlTopicStatus.orValue('no Cruise Control')] +
        status.brokersState.filter(b, status.brokersState[b].configurationState != 'ConfigInSync')
        .map(b, 'broker ' + b + ' is out of sync') +
        status.brokersState.map(b, [b, status.brokersState[b].?gracefulActionState.?cruiseControlState.orValue('')])
        .filter(s, !(s[1] in ['', 'GracefulUpscaleSucceeded'])).map(s, 'broker %s: %s'.format(s))).join('; ')
