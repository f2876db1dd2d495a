- why: rolled out
  status: Current
  object: {apiVersion: core.spinkube.dev/v1alpha1, kind: SpinApp, spec: {replicas: 2}, status: {readyReplicas: 2, conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True", reason: NewReplicaSetAvailable}]}}
- why: available in a rollout
  status: InProgress
  object: {apiVersion: core.spinkube.dev/v1alpha1, kind: SpinApp, spec: {replicas: 2}, status: {readyReplicas: 2, conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True", reason: ReplicaSetUpdated}]}}
- why: scaling up
  status: InProgress
  object: {apiVersion: core.spinkube.dev/v1alpha1, kind: SpinApp, spec: {replicas: 4}, status: {readyReplicas: 3, conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True", reason: NewReplicaSetAvailable}]}}
- why: the rollout timed out
  status: Failed
  object: {apiVersion: core.spinkube.dev/v1alpha1, kind: SpinApp, spec: {replicas: 2}, status: {readyReplicas: 2, conditions: [{type: Available, status: "True"}, {type: Progressing, status: "False", reason: ProgressDeadlineExceeded}]}}
- why: configuration only
  status: Current
  object: {apiVersion: core.spinkube.dev/v1alpha1, kind: SpinAppExecutor}
- why: the old pods serve after a missed deadline
  status: Failed
  available: true
  object: {apiVersion: core.spinkube.dev/v1alpha1, kind: SpinApp, metadata: {name: a, generation: 2},
    spec: {replicas: 2}, status: {readyReplicas: 2, conditions: [{type: Available, status: "True"}, {type: Progressing, status: "False", reason: ProgressDeadlineExceeded}]}}
- why: no pod serves
  status: InProgress
  available: false
  object: {apiVersion: core.spinkube.dev/v1alpha1, kind: SpinApp, metadata: {name: a, generation: 2},
    spec: {replicas: 2}, status: {readyReplicas: 0, conditions: [{type: Available, status: "False"}, {type: Progressing, status: "True", reason: NewReplicaSetAvailable}]}}
