- why: just created
  status: InProgress
  object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: ClusterQueue, metadata: {name: a, generation: 2}}
- why: active, with a backlog
  status: Current
  object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: ClusterQueue, metadata: {name: a, generation: 2}, status: {pendingWorkloads: 9, conditions: [{type: Active, status: "True", reason: Ready, observedGeneration: 2}]}}
- why: edited but not yet seen
  status: InProgress
  available: true
  object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: ClusterQueue, metadata: {name: a, generation: 2}, status: {conditions: [{type: Active, status: "True", reason: Ready, observedGeneration: 1}]}}
- why: a check may yet arrive
  status: InProgress
  message: no such check
  object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: ClusterQueue, metadata: {name: a, generation: 2}, status: {conditions: [{type: Active, status: "False", reason: AdmissionCheckNotFound, message: no such check}]}}
- why: checks that cannot be combined
  status: Failed
  object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: ClusterQueue, metadata: {name: a, generation: 2}, status: {conditions: [{type: Active, status: "False", reason: MultipleMultiKueueAdmissionChecks}]}}
- why: held
  status: InProgress
  suspended: true
  object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: ClusterQueue, metadata: {name: a, generation: 2}, spec: {stopPolicy: Hold}, status: {conditions: [{type: Active, status: "False", reason: Stopped}]}}
- why: active
  status: Current
  suspended: false
  object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: LocalQueue, metadata: {name: a, generation: 2}, status: {conditions: [{type: Active, status: "True", reason: Ready}]}}
- why: its ClusterQueue may yet arrive
  status: InProgress
  object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: LocalQueue, metadata: {name: a, generation: 2}, status: {conditions: [{type: Active, status: "False", reason: ClusterQueueDoesNotExist}]}}
- why: just created
  status: InProgress
  object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: AdmissionCheck, metadata: {name: a, generation: 2}}
- why: still active after an edit
  status: Current
  object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: AdmissionCheck, metadata: {name: a, generation: 2}, status: {conditions: [{type: Active, status: "True", reason: Active, observedGeneration: 1}]}}
- why: its parameters may yet arrive
  status: InProgress
  object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: AdmissionCheck, metadata: {name: a, generation: 2}, status: {conditions: [{type: Active, status: "False", reason: BadParametersRef}]}}
- why: connected
  status: Current
  object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: MultiKueueCluster, metadata: {name: a, generation: 2}, status: {conditions: [{type: Active, status: "True"}]}}
- why: connecting is retried
  status: InProgress
  object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: MultiKueueCluster, metadata: {name: a, generation: 2}, status: {conditions: [{type: Active, status: "False", reason: ClientConnectionFailed}]}}
- why: just created
  status: InProgress
  object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: a, generation: 2}}
- why: waits for quota
  status: InProgress
  message: no quota
  object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: a, generation: 2}, status: {conditions: [{type: QuotaReserved, status: "False", reason: Pending, message: no quota}]}}
- why: waits for a check
  status: InProgress
  object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: a, generation: 2}, status: {conditions: [{type: QuotaReserved, status: "True"}]}}
- why: admitted, and edited since
  status: Current
  object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: a, generation: 2}, status: {conditions: [{type: QuotaReserved, status: "True", observedGeneration: 1}, {type: Admitted, status: "True", observedGeneration: 1}, {type: Evicted, status: "False"}]}}
- why: its Pods are starting
  status: InProgress
  object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: a, generation: 2}, status: {conditions: [{type: QuotaReserved, status: "True"}, {type: Admitted, status: "True"}, {type: PodsReady, status: "False"}]}}
- why: preempted
  status: InProgress
  object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: a, generation: 2}, status: {conditions: [{type: QuotaReserved, status: "True"}, {type: Admitted, status: "True"}, {type: Evicted, status: "True", reason: Preempted}]}}
- why: done
  status: Current
  object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: a, generation: 2}, status: {conditions: [{type: QuotaReserved, status: "True"}, {type: Admitted, status: "True"}, {type: PodsReady, status: "False"}, {type: Finished, status: "True", reason: Succeeded}]}}
- why: its job failed
  status: Failed
  message: backoff limit
  object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: a, generation: 2}, status: {conditions: [{type: QuotaReserved, status: "True"}, {type: Admitted, status: "True"}, {type: Finished, status: "True", reason: Failed, message: backoff limit}]}}
- why: its job failed under an old release
  status: Failed
  object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: a, generation: 2}, status: {conditions: [{type: QuotaReserved, status: "True"}, {type: Admitted, status: "True"}, {type: Finished, status: "True", reason: JobFinished, message: Job failed}]}}
- why: requeued too often
  status: Failed
  object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: a, generation: 2}, spec: {active: false}, status: {conditions: [{type: Evicted, status: "True", reason: DeactivatedDueToRequeuingLimitExceeded}]}}
- why: reactivated
  status: InProgress
  object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: a, generation: 2}, spec: {active: true}, status: {conditions: [{type: Evicted, status: "True", reason: DeactivatedDueToRequeuingLimitExceeded}]}}
- why: deactivated by hand
  status: InProgress
  suspended: true
  object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: a, generation: 2}, spec: {active: false}, status: {conditions: [{type: Evicted, status: "True", reason: Deactivated}]}}
- why: no status without fair sharing
  status: Current
  object: {apiVersion: kueue.x-k8s.io/v1beta2, kind: Cohort, metadata: {name: a, generation: 2}}
- why: a queue that is held is no outage
  status: InProgress
  available: true
  object: {apiVersion: kueue.x-k8s.io/v1beta1, kind: ClusterQueue, metadata: {name: a, generation: 2},
    spec: {stopPolicy: Hold}, status: {conditions: [{type: Active, status: "False", reason: Stopped, message: it is stopped}]}}
- why: a queue that lacks a flavor admits nothing
  status: InProgress
  available: false
  object: {apiVersion: kueue.x-k8s.io/v1beta1, kind: ClusterQueue, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Active, status: "False", reason: FlavorNotFound, message: no flavor}]}}
