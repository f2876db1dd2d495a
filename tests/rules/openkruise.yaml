- why: rolled out
  status: Current
  object: {apiVersion: apps.kruise.io/v1alpha1, kind: CloneSet, spec: {replicas: 3}, status: {replicas: 3, availableReplicas: 3, updatedReadyReplicas: 3, expectedUpdatedReplicas: 3}}
- why: available on old pods
  status: InProgress
  message: 1 of those are updated
  object: {apiVersion: apps.kruise.io/v1alpha1, kind: CloneSet, spec: {replicas: 3}, status: {replicas: 3, readyReplicas: 3, availableReplicas: 3, updatedReadyReplicas: 1}}
- why: a surge pod remains
  status: InProgress
  object: {apiVersion: apps.kruise.io/v1alpha1, kind: CloneSet, spec: {replicas: 3}, status: {replicas: 4, availableReplicas: 4, updatedReadyReplicas: 3, expectedUpdatedReplicas: 3}}
- why: the partition is reached
  status: Current
  object: {apiVersion: apps.kruise.io/v1alpha1, kind: CloneSet, spec: {replicas: 4, updateStrategy: {partition: 50%}}, status: {replicas: 4, availableReplicas: 4, updatedReadyReplicas: 2, expectedUpdatedReplicas: 2}}
- why: the partition holds every pod
  status: Current
  object: {apiVersion: apps.kruise.io/v1alpha1, kind: CloneSet, spec: {replicas: 2, updateStrategy: {partition: 100%}}, status: {replicas: 2, availableReplicas: 2, updatedReadyReplicas: 0}}
- why: paused halfway
  status: InProgress
  suspended: true
  object: {apiVersion: apps.kruise.io/v1alpha1, kind: CloneSet, spec: {replicas: 2, updateStrategy: {paused: true}}, status: {replicas: 2, availableReplicas: 2, updatedReadyReplicas: 1, expectedUpdatedReplicas: 2}}
- why: rolled out
  status: Current
  object: {apiVersion: apps.kruise.io/v1beta1, kind: StatefulSet, spec: {replicas: 3}, status: {replicas: 3, availableReplicas: 3, updatedReplicas: 3, updatedAvailableReplicas: 3}}
- why: the partition is reached
  status: Current
  object: {apiVersion: apps.kruise.io/v1beta1, kind: StatefulSet, spec: {replicas: 3, updateStrategy: {rollingUpdate: {partition: 2}}}, status: {replicas: 3, availableReplicas: 3, updatedReplicas: 1, updatedAvailableReplicas: 1}}
- why: available on old pods
  status: InProgress
  object: {apiVersion: apps.kruise.io/v1beta1, kind: StatefulSet, spec: {replicas: 3}, status: {replicas: 3, availableReplicas: 3, updatedReplicas: 1, updatedAvailableReplicas: 1}}
- why: a pod cannot be created yet
  status: InProgress
  object: {apiVersion: apps.kruise.io/v1beta1, kind: StatefulSet, spec: {replicas: 3}, status: {replicas: 2, availableReplicas: 2, updatedReplicas: 2, updatedAvailableReplicas: 2, conditions: [{type: FailedCreatePod, status: "True"}]}}
- why: rolled out
  status: Current
  object: {apiVersion: apps.kruise.io/v1alpha1, kind: DaemonSet, spec: {}, status: {desiredNumberScheduled: 3, numberAvailable: 3, updatedNumberScheduled: 3}}
- why: the partition is reached
  status: Current
  object: {apiVersion: apps.kruise.io/v1alpha1, kind: DaemonSet, spec: {updateStrategy: {rollingUpdate: {partition: 2}}}, status: {desiredNumberScheduled: 3, numberAvailable: 3, updatedNumberScheduled: 1}}
- why: a partition as a percentage
  status: InProgress
  object: {apiVersion: apps.kruise.io/v1alpha1, kind: DaemonSet, spec: {updateStrategy: {rollingUpdate: {partition: 50%}}}, status: {desiredNumberScheduled: 4, numberAvailable: 4, updatedNumberScheduled: 2}}
- why: no pod is available
  status: InProgress
  message: 0 are available
  object: {apiVersion: apps.kruise.io/v1alpha1, kind: DaemonSet, spec: {}, status: {desiredNumberScheduled: 3, updatedNumberScheduled: 3}}
- why: injected everywhere
  status: Current
  object: {apiVersion: apps.kruise.io/v1alpha1, kind: SidecarSet, spec: {}, status: {matchedPods: 4, readyPods: 4, updatedPods: 4}}
- why: old sidecars remain
  status: InProgress
  message: 1 updated
  object: {apiVersion: apps.kruise.io/v1alpha1, kind: SidecarSet, spec: {}, status: {matchedPods: 4, readyPods: 4, updatedPods: 1}}
- why: old sidecars are left alone
  status: Current
  object: {apiVersion: apps.kruise.io/v1alpha1, kind: SidecarSet, spec: {updateStrategy: {type: NotUpdate}}, status: {matchedPods: 4, readyPods: 4, updatedPods: 1}}
- why: completed
  status: Current
  object: {apiVersion: apps.kruise.io/v1alpha1, kind: BroadcastJob, spec: {}, status: {phase: completed, desired: 2, succeeded: 2, failed: 0}}
- why: running is not done
  status: InProgress
  object: {apiVersion: apps.kruise.io/v1alpha1, kind: BroadcastJob, spec: {}, status: {phase: running, desired: 2, succeeded: 1, failed: 0}}
- why: done on every node and waiting for more
  status: Current
  object: {apiVersion: apps.kruise.io/v1alpha1, kind: BroadcastJob, spec: {completionPolicy: {type: Never}}, status: {phase: running, desired: 2, succeeded: 2, failed: 0}}
- why: completed with a failed pod
  status: Failed
  message: 1 failed
  object: {apiVersion: apps.kruise.io/v1alpha1, kind: BroadcastJob, spec: {}, status: {phase: completed, desired: 2, succeeded: 1, failed: 1}}
- why: failed
  status: Failed
  object: {apiVersion: apps.kruise.io/v1alpha1, kind: BroadcastJob, spec: {}, status: {phase: failed, desired: 2, succeeded: 0, failed: 1}}
- why: paused by a failure
  status: InProgress
  suspended: true
  object: {apiVersion: apps.kruise.io/v1alpha1, kind: BroadcastJob, spec: {}, status: {phase: paused, desired: 2, succeeded: 0, failed: 1}}
- why: a running job does not count
  status: Current
  object: {apiVersion: apps.kruise.io/v1alpha1, kind: AdvancedCronJob, status: {type: Job, active: [{name: nightly-1}]}}
- why: no status yet
  status: InProgress
  object: {apiVersion: apps.kruise.io/v1alpha1, kind: AdvancedCronJob}
- why: rolled out
  status: Current
  object: {apiVersion: game.kruise.io/v1alpha1, kind: GameServerSet, spec: {replicas: 2}, status: {replicas: 2, currentReplicas: 2, readyReplicas: 2, updatedReplicas: 2, updatedReadyReplicas: 2}}
- why: ready on old pods
  status: InProgress
  object: {apiVersion: game.kruise.io/v1alpha1, kind: GameServerSet, spec: {replicas: 2}, status: {replicas: 2, currentReplicas: 2, readyReplicas: 2, updatedReplicas: 0, updatedReadyReplicas: 2}}
- why: ready
  status: Current
  object: {apiVersion: game.kruise.io/v1alpha1, kind: GameServer, status: {currentState: Ready, podStatus: {conditions: [{type: Ready, status: "True"}, {type: DisruptionTarget, status: "False"}]}}}
- why: a crash is restarted
  status: InProgress
  reason: Crash
  object: {apiVersion: game.kruise.io/v1alpha1, kind: GameServer, status: {currentState: Crash}}
- why: an update in place has begun
  status: InProgress
  object: {apiVersion: game.kruise.io/v1alpha1, kind: GameServer, status: {currentState: Ready, podStatus: {conditions: [{type: InPlaceUpdateReady, status: "False"}]}}}
- why: a scale-down waits for a server
  status: InProgress
  message: 3 exist
  object: {apiVersion: game.kruise.io/v1alpha1, kind: GameServerSet, spec: {replicas: 2}, status: {replicas: 2, currentReplicas: 3, readyReplicas: 2, updatedReplicas: 3, updatedReadyReplicas: 2}}
- why: some pods serve
  status: InProgress
  available: true
  object: {apiVersion: apps.kruise.io/v1beta1, kind: CloneSet, metadata: {name: a, generation: 2}, spec: {replicas: 3},
    status: {replicas: 3, availableReplicas: 2}}
- why: no pod serves
  status: InProgress
  available: false
  object: {apiVersion: apps.kruise.io/v1beta1, kind: CloneSet, metadata: {name: a, generation: 2}, spec: {replicas: 3},
    status: {replicas: 3, availableReplicas: 0}}
- why: some pods serve
  status: InProgress
  available: true
  object: {apiVersion: apps.kruise.io/v1beta1, kind: StatefulSet, metadata: {name: a, generation: 2}, spec: {replicas: 3},
    status: {replicas: 3, availableReplicas: 2}}
- why: no pod serves
  status: InProgress
  available: false
  object: {apiVersion: apps.kruise.io/v1beta1, kind: StatefulSet, metadata: {name: a, generation: 2}, spec: {replicas: 3},
    status: {replicas: 3, availableReplicas: 0}}
- why: some pods serve
  status: InProgress
  available: true
  object: {apiVersion: apps.kruise.io/v1beta1, kind: DaemonSet, metadata: {name: a, generation: 2}, spec: {selector: {}},
    status: {desiredNumberScheduled: 3, numberAvailable: 2}}
- why: no pod serves
  status: InProgress
  available: false
  object: {apiVersion: apps.kruise.io/v1beta1, kind: DaemonSet, metadata: {name: a, generation: 2}, spec: {selector: {}},
    status: {desiredNumberScheduled: 3, numberAvailable: 0}}
- why: some pods serve
  status: InProgress
  available: true
  object: {apiVersion: apps.kruise.io/v1beta1, kind: SidecarSet, metadata: {name: a, generation: 2}, spec: {selector: {}},
    status: {matchedPods: 3, readyPods: 2}}
- why: no pod serves
  status: InProgress
  available: false
  object: {apiVersion: apps.kruise.io/v1beta1, kind: SidecarSet, metadata: {name: a, generation: 2}, spec: {selector: {}},
    status: {matchedPods: 3, readyPods: 0}}
- why: some pods serve
  status: InProgress
  available: true
  object: {apiVersion: game.kruise.io/v1alpha1, kind: GameServerSet, metadata: {name: a, generation: 2}, spec: {replicas: 3},
    status: {replicas: 3, readyReplicas: 2}}
- why: no pod serves
  status: InProgress
  available: false
  object: {apiVersion: game.kruise.io/v1alpha1, kind: GameServerSet, metadata: {name: a, generation: 2}, spec: {replicas: 3},
    status: {replicas: 3, readyReplicas: 0}}
- why: running is no outage
  status: InProgress
  available: true
  object: {apiVersion: apps.kruise.io/v1beta1, kind: BroadcastJob, metadata: {name: a, generation: 2}, spec: {paused: false},
    status: {phase: running}}
- why: it ended badly
  status: Failed
  available: false
  object: {apiVersion: apps.kruise.io/v1beta1, kind: BroadcastJob, metadata: {name: a, generation: 2}, spec: {paused: false},
    status: {phase: failed}}
- why: an edit of one that matches no node
  status: InProgress
  available: true
  object: {apiVersion: apps.kruise.io/v1alpha1, kind: DaemonSet, metadata: {name: a, generation: 2},
    spec: {}, status: {observedGeneration: 1, desiredNumberScheduled: 0}}
- why: an edit of one that matches no pod
  status: InProgress
  available: true
  object: {apiVersion: apps.kruise.io/v1alpha1, kind: SidecarSet, metadata: {name: a, generation: 2},
    spec: {}, status: {observedGeneration: 1, matchedPods: 0, readyPods: 0, updatedPods: 0}}
- why: scaling to zero
  status: InProgress
  available: true
  object: {apiVersion: game.kruise.io/v1alpha1, kind: GameServerSet, metadata: {name: a, generation: 2},
    spec: {replicas: 0}, status: {replicas: 0, currentReplicas: 1, readyReplicas: 0, updatedReplicas: 1}}
