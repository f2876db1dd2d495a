# KubeRay. It writes a status only when something other than status.observedGeneration has changed, so that
# field can stay behind for good.
# Checked against the source of ray-project/kuberay v1.2.2 and ray-project/kuberay v1.7.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: kuberay
spec:
  rules:
    # The state and RayClusterProvisioned stay good when Pods are lost, and the state failed is retried. A count
    # of 0 is left out. Releases with no conditions may count only the workers that run, ready or not.
    - apiVersion: ray.io/*
      kind: RayCluster
      ignoreObservedGeneration: true
      inProgress: >-
        self.?spec.?suspend.orValue(false) ||
        ['ReplicaFailure', 'RayClusterSuspending', 'RayClusterSuspended'].exists(t, condition(t).status == 'True')
      current: >-
        (has(status.state) ? status.state == 'ready' : condition('RayClusterProvisioned').status == 'True') &&
        (!condition('HeadPodReady').present || condition('HeadPodReady').status == 'True') &&
        status.?readyWorkerReplicas.orValue(has(status.conditions) ? 0 : status.?availableWorkerReplicas.orValue(0)) >=
        status.?desiredWorkerReplicas.orValue(0)
      message: >-
        condition('ReplicaFailure').status == 'True' ? condition('ReplicaFailure').message :
        status.?state.orValue('') in ['failed', 'suspended'] ? status.?reason.orValue('the cluster is ' + status.state) :
        condition('HeadPodReady').status == 'False' ? condition('HeadPodReady').message :
        status.?readyWorkerReplicas.orValue(0) < status.desiredWorkerReplicas ?
        '%d of %d workers are ready'.format([status.?readyWorkerReplicas.orValue(0), status.desiredWorkerReplicas]) : ''
      available: >-
        self.?spec.?suspend.orValue(false) ||
        status.state == 'ready' && condition('HeadPodReady').status != 'False' &&
        (status.?minWorkerReplicas.orValue(0) == 0 || status.readyWorkerReplicas > 0)
      owns: [pods]

    # A job that has FAILED may be run again, so jobDeploymentStatus decides. A stopped job is Complete too.
    - apiVersion: ray.io/*
      kind: RayJob
      ignoreObservedGeneration: true
      failed: >-
        status.jobDeploymentStatus in ['Failed', 'ValidationFailed'] ||
        status.jobDeploymentStatus == 'Complete' && status.?jobStatus.orValue('') in ['FAILED', 'STOPPED']
      current: status.jobDeploymentStatus == 'Complete'
      message: >-
        'the job is ' + (status.jobDeploymentStatus == 'Complete' ? status.jobStatus : status.jobDeploymentStatus) +
        status.?message.optMap(m, ': ' + m).orValue('')
      available: status.jobDeploymentStatus in ['Initializing', 'Waiting', 'Running', 'Retrying', 'Suspending', 'Suspended']
      owns: [rayclusters.ray.io, jobs.batch]

    # Ready means only that an endpoint serves. Releases with conditions do keep up with the generation, except
    # that ValidationFailed names the last valid one. That reason lingers after a correction, until the service is up.
    - apiVersion: ray.io/*
      kind: RayService
      ignoreObservedGeneration: true
      failed: >-
        status.?conditions.orValue([]).exists(c, c.type == 'Ready' && (c.?reason.orValue('') == 'InitializingTimeout' ||
          c.?reason.orValue('') == 'ValidationFailed' &&
          c.?observedGeneration.orValue(1) >= status.?observedGeneration.orValue(0)))
      current: >-
        (condition('Ready').present ?
          condition('Ready').status == 'True' && status.?observedGeneration.optMap(g, g == metadata.generation).orValue(true) :
          status.serviceStatus == 'Running') &&
        ['UpgradeInProgress', 'RollbackInProgress'].all(t, condition(t).status != 'True') &&
        status.?pendingServiceStatus.?rayClusterName.orValue('') == '' &&
        [status.?activeServiceStatus.?applicationStatuses.orValue({})].all(apps, apps.all(a, apps[a].status == 'RUNNING'))
      message: >-
        (status.?conditions.orValue([]).filter(c, c.type == 'Ready' && c.status == 'False' ||
           c.type.endsWith('InProgress') && c.status == 'True').map(c, c.?message.orValue('')) +
         [?status.?activeServiceStatus.?applicationStatuses, ?status.?pendingServiceStatus.?applicationStatuses].map(apps,
           apps.filter(a, apps[a].status != 'RUNNING')
           .map(a, a + ' is ' + apps[a].status + apps[a].?message.optMap(m, ': ' + m).orValue('')).join('; '))
        ).filter(m, m != '').join('; ')
      available: status.?numServeEndpoints.orValue(0) > 0 || condition('Ready').status == 'True' || spec.suspend
      owns: [rayclusters.ray.io]

    # Its status holds only the time of the last run.
    - {apiVersion: ray.io/*, kind: RayCronJob, use: Exists}
