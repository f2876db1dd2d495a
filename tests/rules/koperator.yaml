- why: running and in sync
  status: Current
  object: {apiVersion: kafka.banzaicloud.io/v1beta1, kind: KafkaCluster, status: {state: ClusterRunning, brokersState: {"0": {configurationState: ConfigInSync}}}}
- why: a broker has yet to restart
  status: InProgress
  message: broker 0 is out of sync
  object: {apiVersion: kafka.banzaicloud.io/v1beta1, kind: KafkaCluster, status: {state: ClusterRunning, brokersState: {"0": {configurationState: ConfigOutOfSync}}}}
- why: a rolling upgrade
  status: InProgress
  object: {apiVersion: kafka.banzaicloud.io/v1beta1, kind: KafkaCluster, status: {state: ClusterRollingUpgrading, brokersState: {"0": {configurationState: ConfigInSync}}}}
- why: Cruise Control is not set up yet
  status: InProgress
  object: {apiVersion: kafka.banzaicloud.io/v1beta1, kind: KafkaCluster, status: {state: ClusterRunning, cruiseControlTopicStatus: CruiseControlTopicNotReady, brokersState: {}}}
- why: a new broker has its partitions
  status: Current
  object: {apiVersion: kafka.banzaicloud.io/v1beta1, kind: KafkaCluster, status: {state: ClusterRunning, brokersState: {"3": {configurationState: ConfigInSync, gracefulActionState: {cruiseControlState: GracefulUpscaleSucceeded}}}}}
- why: a new broker could not be filled
  status: InProgress
  object: {apiVersion: kafka.banzaicloud.io/v1beta1, kind: KafkaCluster, status: {state: ClusterRunning, brokersState: {"3": {configurationState: ConfigInSync, gracefulActionState: {cruiseControlState: GracefulUpscaleCompletedWithError}}}}}
- why: a removed broker is being drained
  status: InProgress
  message: "broker 3: GracefulDownscaleRunning"
  object: {apiVersion: kafka.banzaicloud.io/v1beta1, kind: KafkaCluster, status: {state: ClusterRunning, brokersState: {"3": {configurationState: ConfigInSync, gracefulActionState: {cruiseControlState: GracefulDownscaleRunning}}}}}
