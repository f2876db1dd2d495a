# OpenKruise and OpenKruiseGame. As with a Kubernetes StatefulSet, a rollout is complete when it
# reaches its partition. FailedScale, FailedUpdate and FailedCreatePod are retried.
# Checked against the source of openkruise/kruise v1.9.0 and openkruise/kruise-game v1.0.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: openkruise
spec:
  rules:
    # expectedUpdatedReplicas is the replicas less the partition, and is left out when it is 0.
    - apiVersion: apps.kruise.io/*
      kind: CloneSet
      current: >-
        status.replicas == spec.?replicas.orValue(1) && status.availableReplicas == status.replicas &&
        status.updatedReadyReplicas >= status.?expectedUpdatedReplicas.orValue(
        spec.?updateStrategy.?partition.orValue(spec.?updateStrategy.?rollingUpdate.?partition.orValue(0))
        in [0, '0%'] ? status.replicas : 0)
      message: &counts >-
        'of %d replicas, %d exist, %d are ready, and %d of those are updated'.format([spec.?replicas.orValue(1),
        status.replicas, status.?readyReplicas.orValue(0), status.?updatedReadyReplicas.orValue(0)])
      suspended: &paused >-
        spec.?updateStrategy.?paused.orValue(false) || spec.?updateStrategy.?rollingUpdate.?paused.orValue(false)
      available: &serving status.?availableReplicas.orValue(0) > 0 || spec.replicas == 0
      owns: [pods]

    - apiVersion: apps.kruise.io/*
      kind: StatefulSet
      current: >-
        status.replicas == spec.?replicas.orValue(1) && (
        status.?updatedAvailableReplicas.orValue(0) == status.replicas ||
        status.availableReplicas == status.replicas && (spec.?updateStrategy.?type.orValue('') == 'OnDelete' ||
        status.updatedReplicas >= status.replicas - spec.?updateStrategy.?rollingUpdate.?partition.orValue(0)))
      message: *counts
      suspended: *paused
      available: *serving
      owns: [pods]

    # A partition given as a percentage is not worked out, so every pod must then be updated.
    - apiVersion: apps.kruise.io/*
      kind: DaemonSet
      current: >-
        status.?numberAvailable.orValue(0) >= status.desiredNumberScheduled &&
        (spec.?updateStrategy.?type.orValue('') == 'OnDelete' ||
        [spec.?updateStrategy.?rollingUpdate.?partition.orValue(0)].all(p,
        status.?updatedNumberScheduled.orValue(0) >= status.desiredNumberScheduled - (type(p) == int ? p : 0)))
      message: >-
        'of %d pods, %d are available and %d updated'.format([status.desiredNumberScheduled,
        status.?numberAvailable.orValue(0), status.?updatedNumberScheduled.orValue(0)])
      suspended: *paused
      available: status.?numberAvailable.orValue(0) > 0 || status.desiredNumberScheduled == 0 && status.observedGeneration > 0
      owns: [pods]

    # A partition or a selector leaves some pods on the old sidecar on purpose. A percentage is not
    # worked out here either.
    - apiVersion: apps.kruise.io/*
      kind: SidecarSet
      current: >-
        status.readyPods == status.matchedPods && (status.updatedPods == status.matchedPods ||
        spec.?updateStrategy.?type.orValue('') == 'NotUpdate' || spec.?updateStrategy.?selector.hasValue() ||
        [spec.?updateStrategy.?partition.orValue(0)].all(p,
        type(p) == int && status.updatedPods >= status.matchedPods - p))
      message: >-
        'of %d pods, %d are ready and %d updated'.format([status.matchedPods, status.readyPods, status.updatedPods])
      suspended: *paused
      available: status.readyPods > 0 || status.matchedPods == 0

    # The phase is "completed" even if pods failed under the failure policy Continue. With the
    # completion policy Never it stays "running", to serve new nodes.
    - apiVersion: apps.kruise.io/*
      kind: BroadcastJob
      failed: status.phase == 'failed' || status.phase == 'completed' && status.?failed.orValue(0) > 0
      current: >-
        status.phase == 'completed' || status.phase == 'running' &&
        spec.?completionPolicy.?type.orValue('') == 'Never' && status.succeeded == status.desired
      message: >-
        'of %d pods, %d succeeded and %d failed'.format([status.desired, status.succeeded, status.failed])
      suspended: status.?phase.orValue('') == 'paused' || spec.?paused.orValue(false)
      available: status.phase in ['running', 'paused']
      owns: [pods]

    # A schedule has no health, whether or not a job is running. The controller sets the type.
    - apiVersion: apps.kruise.io/*
      kind: AdvancedCronJob
      current: status.type != ''

    # status.replicas only repeats the spec, and currentReplicas counts the pods. updatedReadyReplicas
    # keeps its old value when it should fall to 0, as at the start of a rollout.
    - apiVersion: game.kruise.io/*
      kind: GameServerSet
      current: >-
        status.?currentReplicas.orValue(status.replicas) == spec.replicas && status.readyReplicas == spec.replicas &&
        (spec.?updateStrategy.?type.orValue('') == 'OnDelete' ||
        status.?updatedReplicas.orValue(status.?updatedReadyReplicas.orValue(0)) >=
        spec.replicas - spec.?updateStrategy.?rollingUpdate.?partition.orValue(0))
      message: >-
        'of %d replicas, %d exist, %d are ready and %d updated'.format([spec.replicas,
        status.currentReplicas, status.readyReplicas, status.updatedReplicas])
      suspended: *paused
      available: status.readyReplicas > 0 || spec.replicas == 0

    # The state follows the pod's readiness gates with a lag. A crashed server is restarted.
    - apiVersion: game.kruise.io/*
      kind: GameServer
      current: >-
        status.currentState == 'Ready' &&
        !status.?podStatus.?conditions.orValue([]).exists(c, c.type.endsWith('Ready') && c.status == 'False')
      reason: "status.currentState == 'Ready' ? '' : status.currentState"
