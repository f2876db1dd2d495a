- why: just created
  status: InProgress
  object: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, metadata: {name: a, generation: 2}}
- why: idle
  status: Current
  object: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True"}, {type: Active, status: "False"}, {type: Fallback, status: Unknown}, {type: Paused, status: Unknown}]}}
- why: on fallback
  status: InProgress
  object: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True"}, {type: Fallback, status: "True", reason: FallbackExists}]}}
- why: retried
  status: InProgress
  object: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: ScaledObjectCheckFailed}]}}
- why: paused
  status: Current
  suspended: true
  object: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True"}, {type: Paused, status: "True"}]}}
- why: ready
  status: Current
  object: {apiVersion: keda.sh/v1alpha1, kind: ScaledJob, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True"}]}}
- why: an error that is retried
  status: InProgress
  object: {apiVersion: keda.sh/v1alpha1, kind: ScaledJob, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: Error}]}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: keda.sh/v1alpha1, kind: TriggerAuthentication, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: keda.sh/v1alpha1, kind: ClusterTriggerAuthentication, metadata: {name: a, generation: 2}}
- why: its autoscaler gets no metrics
  status: InProgress
  message: no metrics
  object: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True"}, {type: HPAActive, status: "False", reason: FailedGetExternalMetric, message: no metrics}]}}
- why: its autoscaler rests at zero replicas
  status: Current
  object: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True"}, {type: HPAActive, status: "True", reason: ScalingDisabled}]}}
- why: failing triggers are no outage
  status: InProgress
  available: true
  object: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, metadata: {name: a, generation: 2},
    status: {hpaName: keda-hpa-a, conditions: [{type: Ready, status: "False"}, {type: Fallback, status: "True"}]}}
- why: never set up
  status: InProgress
  available: false
  object: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: ScaledObjectCheckFailed}]}}
- why: paused while its triggers failed
  status: Current
  suspended: true
  object: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: "True"}, {type: Fallback, status: "True"}, {type: HPAActive, status: "False"}, {type: Paused, status: "True"}]}}
- why: its triggers fail while only scaling in is paused
  status: InProgress
  message: "fallback"
  object: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, metadata: {name: a, generation: 2, annotations: {autoscaling.keda.sh/paused-scale-in: "true"}}, status: {conditions: [{type: Ready, status: "True"}, {type: Fallback, status: "True"}, {type: Paused, status: "True"}]}}
- why: just initialised
  status: InProgress
  object: {apiVersion: eventing.keda.sh/v1alpha1, kind: CloudEventSource, metadata: {name: a, generation: 2}, status: {conditions: [{type: Active, status: Unknown}]}}
- why: it emits
  status: Current
  object: {apiVersion: eventing.keda.sh/v1alpha1, kind: CloudEventSource, metadata: {name: a, generation: 2}, status: {conditions: [{type: Active, status: "True"}]}}
- why: it cannot reach its sink
  status: InProgress
  object: {apiVersion: eventing.keda.sh/v1alpha1, kind: ClusterCloudEventSource, metadata: {name: a, generation: 2}, status: {conditions: [{type: Active, status: "False"}]}}
