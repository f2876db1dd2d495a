# Kubernetes kinds beyond the workloads, Services and claims that the default knows.
# Checked against the source of kubernetes/api v0.36.4 and kubernetes/kube-aggregator v0.36.2.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: kubernetes
spec:
  rules:
    # Missing metrics and targets are retried. ScalingDisabled is a target scaled to zero on purpose,
    # and ScalingLimited is no fault.
    - apiVersion: autoscaling/*
      kind: HorizontalPodAutoscaler
      current: >-
        condition('AbleToScale').status == 'True' &&
        (condition('ScalingActive').status != 'False' || condition('ScalingActive').reason == 'ScalingDisabled')
      # Without metrics, the target keeps the replicas that it has.
      available: status.?currentReplicas.orValue(0) > 0 || condition('AbleToScale').status == 'True'
    # v1 has the same conditions as JSON in an annotation.
    - apiVersion: autoscaling/v1
      kind: HorizontalPodAutoscaler
      current: >-
        [metadata.annotations['autoscaling.alpha.kubernetes.io/conditions'].split('"type":')].all(conditions,
          conditions.exists(c, c.startsWith('"AbleToScale","status":"True"')) &&
          !conditions.exists(c, c.startsWith('"ScalingActive","status":"False"') &&
            !c.contains('"reason":"ScalingDisabled"')))
      message: >-
        metadata.annotations['autoscaling.alpha.kubernetes.io/conditions'].split('"type":')
          .filter(c, c.matches('^"(AbleToScale|ScalingActive)","status":"False"'))
          .map(c, c.split('"')[1] + ' is False: ' + c.split('"reason":"')[1].split('"')[0])[0]

    - apiVersion: apiregistration.k8s.io/v1
      kind: APIService
      current: condition('Available').status == 'True'

    # Released waits to be reclaimed; Failed means that reclaiming failed.
    - apiVersion: v1
      kind: PersistentVolume
      jsonPath: {path: "{.status.phase}", current: [Available, Bound], failed: [Failed], message: "{.status.message}"}

    - apiVersion: v1
      kind: Node
      current: condition('Ready').status == 'True' && condition('NetworkUnavailable').status != 'True'
      message: "condition('NetworkUnavailable').status == 'True' ? 'its network is unavailable' : ''"
      suspended: self.?spec.?unschedulable.orValue(false)
      # A node under pressure still runs its Pods.
      abnormalConditions:
        - {type: MemoryPressure, when: "condition('MemoryPressure').status == 'True'", message: condition('MemoryPressure').message}
        - {type: DiskPressure, when: "condition('DiskPressure').status == 'True'", message: condition('DiskPressure').message}
        - {type: PIDPressure, when: "condition('PIDPressure').status == 'True'", message: condition('PIDPressure').message}

    # A budget that cannot be computed blocks every drain, but harms no rollout.
    - apiVersion: policy/v1
      kind: PodDisruptionBudget
      abnormalConditions:
        - type: BudgetNotComputed
          when: condition('DisruptionAllowed').reason == 'SyncFailed'
          reason: "'SyncFailed'"
          message: condition('DisruptionAllowed').message

    # A Namespace is Active from the moment it is stored.
    - apiVersion: v1
      kind: Namespace
      current: self.?status.?phase.orValue('Active') == 'Active'

    - apiVersion: v1
      kind: ReplicationController
      current: >-
        has(status.observedGeneration) && condition('ReplicaFailure').status != 'True' &&
        ['replicas', 'readyReplicas', 'availableReplicas'].all(count,
          status[?count].orValue(0) == spec.?replicas.orValue(1))
      message: >-
        condition('ReplicaFailure').status == 'True' ? condition('ReplicaFailure').message :
        string(status.?availableReplicas.orValue(0)) + ' of ' + string(spec.?replicas.orValue(1)) +
        ' replicas are available'
      available: status.?availableReplicas.orValue(0) > 0 || spec.replicas == 0
      owns: [pods]

    # Approved is not yet signed.
    - apiVersion: certificates.k8s.io/v1
      kind: CertificateSigningRequest
      failed: "['Denied', 'Failed'].exists(t, condition(t).status == 'True')"
      current: status.?certificate.orValue('') != ''
      message: >-
        has(status.certificate) || ['Denied', 'Failed'].exists(t, condition(t).present) ? '' :
        condition('Approved').status == 'True' ? 'approved, but not signed yet' : 'waiting for approval'

    - apiVersion: storage.k8s.io/v1
      kind: VolumeAttachment
      current: status.attached
      message: status.attachError.message

    # Dangling: its priority level does not exist.
    - apiVersion: flowcontrol.apiserver.k8s.io/v1
      kind: FlowSchema
      current: condition('Dangling').status == 'False'
      message: condition('Dangling').message
