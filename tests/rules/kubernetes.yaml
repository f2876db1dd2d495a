- why: just created
  status: InProgress
  object: {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: a, generation: 2}}
- why: at its maximum
  status: Current
  object: {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: a, generation: 2},
    status: {conditions: [{type: AbleToScale, status: "True"}, {type: ScalingActive, status: "True"}, {type: ScalingLimited, status: "True", reason: TooManyReplicas}]}}
- why: the target is scaled to zero
  status: Current
  object: {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: a, generation: 2},
    status: {conditions: [{type: AbleToScale, status: "True"}, {type: ScalingActive, status: "False", reason: ScalingDisabled}]}}
- why: no metrics
  status: InProgress
  object: {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: a, generation: 2},
    status: {conditions: [{type: AbleToScale, status: "True"}, {type: ScalingActive, status: "False", reason: FailedGetResourceMetric}]}}
- why: no target
  status: InProgress
  object: {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: a, generation: 2},
    status: {conditions: [{type: AbleToScale, status: "False", reason: FailedGetScale}]}}
- why: just created
  status: InProgress
  object: {apiVersion: autoscaling/v1, kind: HorizontalPodAutoscaler, metadata: {name: a, generation: 2}}
- why: at its maximum, in the annotation
  status: Current
  object: {apiVersion: autoscaling/v1, kind: HorizontalPodAutoscaler, metadata: {name: a, generation: 2, annotations: {autoscaling.alpha.kubernetes.io/conditions: '[{"type":"AbleToScale","status":"True"},{"type":"ScalingActive","status":"True"},{"type":"ScalingLimited","status":"True","reason":"TooManyReplicas"}]'}}}
- why: the target is scaled to zero, in the annotation
  status: Current
  object: {apiVersion: autoscaling/v1, kind: HorizontalPodAutoscaler, metadata: {name: a, generation: 2, annotations: {autoscaling.alpha.kubernetes.io/conditions: '[{"type":"AbleToScale","status":"True"},{"type":"ScalingActive","status":"False","reason":"ScalingDisabled"}]'}}}
- why: no metrics, in the annotation
  status: InProgress
  object: {apiVersion: autoscaling/v1, kind: HorizontalPodAutoscaler, metadata: {name: a, generation: 2, annotations: {autoscaling.alpha.kubernetes.io/conditions: '[{"type":"AbleToScale","status":"True"},{"type":"ScalingActive","status":"False","reason":"FailedGetResourceMetric"}]'}}}
- why: no target, in the annotation
  status: InProgress
  object: {apiVersion: autoscaling/v1, kind: HorizontalPodAutoscaler, metadata: {name: a, generation: 2, annotations: {autoscaling.alpha.kubernetes.io/conditions: '[{"type":"AbleToScale","status":"False","reason":"FailedGetScale"}]'}}}
- why: available
  status: Current
  object: {apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Available, status: "True"}]}}
- why: an error that is retried
  status: InProgress
  object: {apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Available, status: "False", reason: MissingEndpoints}]}}
- why: just created
  status: InProgress
  object: {apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: a, generation: 2}}
- why: pending
  status: InProgress
  object: {apiVersion: v1, kind: PersistentVolume, metadata: {name: a, generation: 2},
    status: {phase: Pending}}
- why: unclaimed
  status: Current
  object: {apiVersion: v1, kind: PersistentVolume, metadata: {name: a, generation: 2},
    status: {phase: Available}}
- why: bound
  status: Current
  object: {apiVersion: v1, kind: PersistentVolume, metadata: {name: a, generation: 2},
    status: {phase: Bound}}
- why: released
  status: InProgress
  object: {apiVersion: v1, kind: PersistentVolume, metadata: {name: a, generation: 2},
    status: {phase: Released}}
- why: reclaiming failed
  status: Failed
  object: {apiVersion: v1, kind: PersistentVolume, metadata: {name: a, generation: 2},
    status: {phase: Failed}}
- why: just created
  status: InProgress
  object: {apiVersion: v1, kind: Node, metadata: {name: a, generation: 2}}
- why: ready
  status: Current
  object: {apiVersion: v1, kind: Node, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True"}, {type: MemoryPressure, status: "False"}]}}
- why: lost
  status: InProgress
  object: {apiVersion: v1, kind: Node, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: Unknown, reason: NodeStatusUnknown}]}}
- why: no routes
  status: InProgress
  object: {apiVersion: v1, kind: Node, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True"}, {type: NetworkUnavailable, status: "True", reason: NoRouteCreated}]}}
- why: cordoned
  status: Current
  suspended: true
  object: {apiVersion: v1, kind: Node, metadata: {name: a, generation: 2},
    spec: {unschedulable: true},
    status: {conditions: [{type: Ready, status: "True"}]}}
- why: active
  status: Current
  object: {apiVersion: v1, kind: Namespace, metadata: {name: a, generation: 2},
    status: {phase: Active}}
- why: going away
  status: InProgress
  object: {apiVersion: v1, kind: Namespace, metadata: {name: a, generation: 2},
    status: {phase: Terminating}}
- why: just created
  status: InProgress
  object: {apiVersion: v1, kind: ReplicationController, metadata: {name: a, generation: 2},
    spec: {replicas: 2}}
- why: available
  status: Current
  object: {apiVersion: v1, kind: ReplicationController, metadata: {name: a, generation: 2},
    spec: {replicas: 2},
    status: {observedGeneration: 2, replicas: 2, readyReplicas: 2, availableReplicas: 2}}
- why: one short
  status: InProgress
  message: "1 of 2"
  object: {apiVersion: v1, kind: ReplicationController, metadata: {name: a, generation: 2},
    spec: {replicas: 2},
    status: {observedGeneration: 2, replicas: 2, readyReplicas: 1, availableReplicas: 1}}
- why: just created
  status: InProgress
  object: {apiVersion: certificates.k8s.io/v1, kind: CertificateSigningRequest, metadata: {name: a, generation: 2}}
- why: approved but not signed
  status: InProgress
  object: {apiVersion: certificates.k8s.io/v1, kind: CertificateSigningRequest, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Approved, status: "True"}]}}
- why: signed
  status: Current
  object: {apiVersion: certificates.k8s.io/v1, kind: CertificateSigningRequest, metadata: {name: a, generation: 2},
    status: {certificate: "Y2VydA==", conditions: [{type: Approved, status: "True"}]}}
- why: denied
  status: Failed
  object: {apiVersion: certificates.k8s.io/v1, kind: CertificateSigningRequest, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Denied, status: "True"}]}}
- why: attached
  status: Current
  object: {apiVersion: storage.k8s.io/v1, kind: VolumeAttachment, metadata: {name: a, generation: 2},
    status: {attached: true}}
- why: retried
  status: InProgress
  message: busy
  object: {apiVersion: storage.k8s.io/v1, kind: VolumeAttachment, metadata: {name: a, generation: 2},
    status: {attached: false, attachError: {message: busy}}}
- why: in force
  status: Current
  object: {apiVersion: flowcontrol.apiserver.k8s.io/v1, kind: FlowSchema, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Dangling, status: "False"}]}}
- why: no priority level
  status: InProgress
  object: {apiVersion: flowcontrol.apiserver.k8s.io/v1, kind: FlowSchema, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Dangling, status: "True", reason: NotFound}]}}
- why: missing metrics are no outage
  status: InProgress
  available: true
  object: {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: a, generation: 2},
    status: {currentReplicas: 2, conditions: [{type: AbleToScale, status: "True"}, {type: ScalingActive, status: "False", reason: FailedGetResourceMetric}]}}
- why: it never found its target
  status: InProgress
  available: false
  object: {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: a, generation: 2},
    status: {conditions: [{type: AbleToScale, status: "False", reason: FailedGetScale}]}}
- why: some pods serve
  status: InProgress
  available: true
  object: {apiVersion: v1, kind: ReplicationController, metadata: {name: a, generation: 2}, spec: {replicas: 3},
    status: {replicas: 3, availableReplicas: 2}}
- why: no pod serves
  status: InProgress
  available: false
  object: {apiVersion: v1, kind: ReplicationController, metadata: {name: a, generation: 2}, spec: {replicas: 3},
    status: {replicas: 3}}
- why: a node under pressure is still Current
  status: Current
  abnormal: [DiskPressure]
  object: {apiVersion: v1, kind: Node, status: {conditions: [{type: Ready, status: "True"}, {type: DiskPressure, status: "True"}, {type: PIDPressure, status: "False"}]}}
- why: a budget that cannot be computed is still Current
  status: Current
  abnormal: [BudgetNotComputed]
  object: {apiVersion: policy/v1, kind: PodDisruptionBudget, status: {conditions: [{type: DisruptionAllowed, status: "False", reason: SyncFailed}]}}
- why: a budget that allows no disruption is no fault
  status: Current
  abnormal: []
  object: {apiVersion: policy/v1, kind: PodDisruptionBudget, status: {conditions: [{type: DisruptionAllowed, status: "False", reason: InsufficientPods}]}}
- why: a budget that its controller has not seen
  status: InProgress
  object: {apiVersion: policy/v1, kind: PodDisruptionBudget}
- why: a paused Deployment that is complete
  status: Current
  suspended: true
  object: {apiVersion: apps/v1, kind: Deployment, spec: {paused: true, replicas: 2, progressDeadlineSeconds: 600}, status: {replicas: 2, updatedReplicas: 2, readyReplicas: 2, availableReplicas: 2, conditions: [{type: Available, status: "True"}, {type: Progressing, status: Unknown, reason: DeploymentPaused}]}}
- why: a paused Deployment with a change held back
  status: InProgress
  suspended: true
  object: {apiVersion: apps/v1, kind: Deployment, spec: {paused: true, replicas: 2, progressDeadlineSeconds: 600}, status: {replicas: 2, updatedReplicas: 0, readyReplicas: 2, availableReplicas: 2, conditions: [{type: Available, status: "True"}, {type: Progressing, status: Unknown, reason: DeploymentPaused}]}}
- why: a load balancer that is reached by its external IPs
  status: Current
  object: {apiVersion: v1, kind: Service, spec: {type: LoadBalancer, clusterIP: 10.0.0.1, externalIPs: [192.0.2.1]}}
- why: a claim that got more than it asked for, in other units
  status: Current
  object: {apiVersion: v1, kind: PersistentVolumeClaim, spec: {resources: {requests: {storage: 1000M}}}, status: {phase: Bound, capacity: {storage: 1Gi}}}
- why: a claim that nothing resizes
  status: InProgress
  available: true
  message: it has 1024Mi of the 1.5Gi
  object: {apiVersion: v1, kind: PersistentVolumeClaim, spec: {resources: {requests: {storage: 1.5Gi}}}, status: {phase: Bound, capacity: {storage: 1024Mi}}}
- why: a resize that is retried
  status: InProgress
  message: no space
  object: {apiVersion: v1, kind: PersistentVolumeClaim, spec: {resources: {requests: {storage: 2Gi}}}, status: {phase: Bound, capacity: {storage: 1Gi}, conditions: [{type: Resizing, status: "True"}, {type: ControllerResizeError, status: "True", message: no space}]}}
- why: a resize that the driver refuses
  status: Failed
  available: true
  object: {apiVersion: v1, kind: PersistentVolumeClaim, spec: {resources: {requests: {storage: 2Gi}}}, status: {phase: Bound, capacity: {storage: 1Gi}, allocatedResourceStatuses: {storage: ControllerResizeInfeasible}}}
- why: a Job that is marked to fail
  status: Failed
  message: DeadlineExceeded
  object: {apiVersion: batch/v1, kind: Job, status: {conditions: [{type: FailureTarget, status: "True", reason: DeadlineExceeded}]}}
- why: an init container in a crash loop
  status: Failed
  object: {apiVersion: v1, kind: Pod, status: {phase: Pending, initContainerStatuses: [{name: a, state: {waiting: {reason: CrashLoopBackOff}}}]}}
- why: a sidecar in a crash loop
  status: Failed
  object: {apiVersion: v1, kind: Pod, status: {phase: Running, initContainerStatuses: [{name: a, state: {waiting: {reason: CrashLoopBackOff}}}]}}
- why: an image name that can never be pulled
  status: Failed
  object: {apiVersion: v1, kind: Pod, status: {phase: Pending, containerStatuses: [{name: a, state: {waiting: {reason: InvalidImageName}}}]}}
- why: an image that may yet be pushed
  status: InProgress
  object: {apiVersion: v1, kind: Pod, status: {phase: Pending, containerStatuses: [{name: a, state: {waiting: {reason: ImagePullBackOff}}}]}}
- why: a hook that is still running
  status: InProgress
  available: true
  object: {apiVersion: v1, kind: Pod, metadata: {annotations: {helm.sh/hook: test}}, spec: {restartPolicy: Never}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- why: a server that its operator restarts
  status: Current
  object: {apiVersion: v1, kind: Pod, metadata: {ownerReferences: [{kind: Cluster, controller: true}]}, spec: {restartPolicy: Never}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
