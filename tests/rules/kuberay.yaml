- why: just created
  status: InProgress
  object: {apiVersion: ray.io/v1, kind: RayCluster, metadata: {name: a, generation: 2}}
- why: starting
  status: InProgress
  message: 0 of 2
  object: {apiVersion: ray.io/v1, kind: RayCluster, metadata: {name: a, generation: 2}, status: {desiredWorkerReplicas: 2, conditions: [{type: HeadPodReady, status: "True"}, {type: RayClusterProvisioned, status: "False"}]}}
- why: ready, after an edit that changed no count
  status: Current
  object: {apiVersion: ray.io/v1, kind: RayCluster, metadata: {name: a, generation: 2}, status: {state: ready, observedGeneration: 1, desiredWorkerReplicas: 2, readyWorkerReplicas: 2, conditions: [{type: HeadPodReady, status: "True"}, {type: RayClusterProvisioned, status: "True"}]}}
- why: scaled to no workers
  status: Current
  object: {apiVersion: ray.io/v1, kind: RayCluster, metadata: {name: a, generation: 2}, status: {state: ready, conditions: [{type: HeadPodReady, status: "True"}, {type: RayClusterProvisioned, status: "True"}]}}
- why: scaling up
  status: InProgress
  available: true
  message: 2 of 3
  object: {apiVersion: ray.io/v1, kind: RayCluster, metadata: {name: a, generation: 2}, status: {state: ready, desiredWorkerReplicas: 3, readyWorkerReplicas: 2, minWorkerReplicas: 1, conditions: [{type: HeadPodReady, status: "True"}, {type: RayClusterProvisioned, status: "True"}]}}
- why: workers run, and none is ready
  status: InProgress
  available: false
  object: {apiVersion: ray.io/v1, kind: RayCluster, metadata: {name: a, generation: 2}, status: {state: ready, desiredWorkerReplicas: 2, availableWorkerReplicas: 2, minWorkerReplicas: 2, conditions: [{type: HeadPodReady, status: "True"}, {type: RayClusterProvisioned, status: "True"}]}}
- why: the head is lost
  status: InProgress
  available: false
  message: no head
  object: {apiVersion: ray.io/v1, kind: RayCluster, metadata: {name: a, generation: 2}, status: {state: ready, conditions: [{type: HeadPodReady, status: "False", message: no head}, {type: RayClusterProvisioned, status: "True"}]}}
- why: a Pod cannot be made
  status: InProgress
  message: over quota
  object: {apiVersion: ray.io/v1, kind: RayCluster, metadata: {name: a, generation: 2}, status: {state: ready, conditions: [{type: HeadPodReady, status: "True"}, {type: RayClusterProvisioned, status: "True"}, {type: ReplicaFailure, status: "True", message: over quota}]}}
- why: an old release, ready
  status: Current
  object: {apiVersion: ray.io/v1, kind: RayCluster, metadata: {name: a, generation: 2}, status: {state: ready, desiredWorkerReplicas: 2, availableWorkerReplicas: 2}}
- why: an old release retries
  status: InProgress
  message: over quota
  object: {apiVersion: ray.io/v1, kind: RayCluster, metadata: {name: a, generation: 2}, status: {state: failed, reason: over quota}}
- why: suspended
  status: InProgress
  suspended: true
  object: {apiVersion: ray.io/v1, kind: RayCluster, metadata: {name: a, generation: 2}, spec: {suspend: true}, status: {state: suspended}}
- why: just created
  status: InProgress
  object: {apiVersion: ray.io/v1, kind: RayJob, metadata: {name: a, generation: 2}}
- why: running
  status: InProgress
  object: {apiVersion: ray.io/v1, kind: RayJob, metadata: {name: a, generation: 2}, status: {jobDeploymentStatus: Running, jobStatus: RUNNING}}
- why: to be run again
  status: InProgress
  object: {apiVersion: ray.io/v1, kind: RayJob, metadata: {name: a, generation: 2}, status: {jobDeploymentStatus: Retrying, jobStatus: FAILED}}
- why: done
  status: Current
  object: {apiVersion: ray.io/v1, kind: RayJob, metadata: {name: a, generation: 2}, status: {jobDeploymentStatus: Complete, jobStatus: SUCCEEDED}}
- why: out of retries
  status: Failed
  object: {apiVersion: ray.io/v1, kind: RayJob, metadata: {name: a, generation: 2}, status: {jobDeploymentStatus: Failed, jobStatus: FAILED}}
- why: stopped by hand
  status: Failed
  object: {apiVersion: ray.io/v1, kind: RayJob, metadata: {name: a, generation: 2}, status: {jobDeploymentStatus: Complete, jobStatus: STOPPED}}
- why: an old release calls a failure complete
  status: Failed
  object: {apiVersion: ray.io/v1, kind: RayJob, metadata: {name: a, generation: 2}, status: {jobDeploymentStatus: Complete, jobStatus: FAILED}}
- why: a bad spec
  status: Failed
  message: no entrypoint
  object: {apiVersion: ray.io/v1, kind: RayJob, metadata: {name: a, generation: 2}, status: {jobDeploymentStatus: ValidationFailed, message: no entrypoint}}
- why: suspended
  status: InProgress
  suspended: true
  available: true
  object: {apiVersion: ray.io/v1, kind: RayJob, metadata: {name: a, generation: 2}, spec: {suspend: true}, status: {jobDeploymentStatus: Suspended}}
- why: just created
  status: InProgress
  object: {apiVersion: ray.io/v1, kind: RayService, metadata: {name: a, generation: 2}}
- why: starting
  status: InProgress
  object: {apiVersion: ray.io/v1, kind: RayService, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: "False", reason: Initializing}]}}
- why: serving
  status: Current
  object: {apiVersion: ray.io/v1, kind: RayService, metadata: {name: a, generation: 2}, status: {observedGeneration: 2, activeServiceStatus: {applicationStatuses: {shop: {status: RUNNING}}}, conditions: [{type: Ready, status: "True", observedGeneration: 2}, {type: UpgradeInProgress, status: "False", observedGeneration: 2}]}}
- why: edited but not yet seen
  status: InProgress
  available: true
  object: {apiVersion: ray.io/v1, kind: RayService, metadata: {name: a, generation: 2}, status: {observedGeneration: 1, numServeEndpoints: 1, conditions: [{type: Ready, status: "True", observedGeneration: 1}]}}
- why: the old cluster serves during an upgrade
  status: InProgress
  available: true
  message: two clusters
  object: {apiVersion: ray.io/v1, kind: RayService, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: "True"}, {type: UpgradeInProgress, status: "True", message: two clusters}]}}
- why: an application is unhealthy
  status: InProgress
  message: shop is UNHEALTHY
  object: {apiVersion: ray.io/v1, kind: RayService, metadata: {name: a, generation: 2}, status: {activeServiceStatus: {applicationStatuses: {shop: {status: UNHEALTHY}}}, conditions: [{type: Ready, status: "True"}]}}
- why: it gave up starting
  status: Failed
  object: {apiVersion: ray.io/v1, kind: RayService, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: "False", reason: InitializingTimeout}]}}
- why: an edit is invalid
  status: Failed
  message: bad spec
  object: {apiVersion: ray.io/v1, kind: RayService, metadata: {name: a, generation: 2}, status: {observedGeneration: 1, conditions: [{type: Ready, status: "False", reason: ValidationFailed, message: bad spec, observedGeneration: 1}]}}
- why: corrected, and starting
  status: InProgress
  object: {apiVersion: ray.io/v1, kind: RayService, metadata: {name: a, generation: 2}, status: {observedGeneration: 2, conditions: [{type: Ready, status: "False", reason: ValidationFailed}]}}
- why: an old release, serving
  status: Current
  object: {apiVersion: ray.io/v1, kind: RayService, metadata: {name: a, generation: 2}, status: {serviceStatus: Running, observedGeneration: 1}}
- why: an old release retries
  status: InProgress
  object: {apiVersion: ray.io/v1, kind: RayService, metadata: {name: a, generation: 2}, status: {serviceStatus: FailedToUpdateService}}
- why: an old release prepares a new cluster
  status: InProgress
  object: {apiVersion: ray.io/v1, kind: RayService, metadata: {name: a, generation: 2}, status: {serviceStatus: Running, pendingServiceStatus: {rayClusterName: b}}}
- why: has not run yet
  status: Current
  object: {apiVersion: ray.io/v1, kind: RayCronJob, metadata: {name: a, generation: 2}}
- why: a suspended cluster is no outage
  status: InProgress
  available: true
  object: {apiVersion: ray.io/v1, kind: RayCluster, metadata: {name: a, generation: 2},
    spec: {suspend: true}, status: {state: suspended, conditions: [{type: HeadPodReady, status: "False"}]}}
- why: a suspended service is no outage
  status: InProgress
  available: true
  object: {apiVersion: ray.io/v1, kind: RayService, metadata: {name: a, generation: 2},
    spec: {suspend: true}, status: {conditions: [{type: Ready, status: "False", message: no endpoints}, {type: Suspended, status: "True"}]}}
- why: no endpoint serves
  status: InProgress
  available: false
  object: {apiVersion: ray.io/v1, kind: RayService, metadata: {name: a, generation: 2},
    spec: {}, status: {conditions: [{type: Ready, status: "False", message: no endpoints}]}}
