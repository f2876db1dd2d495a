- why: just created
  status: InProgress
  object: {apiVersion: serving.kserve.io/v1beta1, kind: InferenceService, metadata: {name: a, generation: 2}}
- why: serving
  status: Current
  object: {apiVersion: serving.kserve.io/v1beta1, kind: InferenceService, metadata: {name: a, generation: 2},
    status: {modelStatus: {transitionStatus: UpToDate}, conditions: [{type: Ready, status: "True"}, {type: Stopped, status: "False"}]}}
- why: the old model serves while the new one loads
  status: InProgress
  object: {apiVersion: serving.kserve.io/v1beta1, kind: InferenceService, metadata: {name: a, generation: 2},
    status: {modelStatus: {transitionStatus: InProgress}, conditions: [{type: Ready, status: "True"}]}}
- why: loading is retried
  status: InProgress
  message: why
  object: {apiVersion: serving.kserve.io/v1beta1, kind: InferenceService, metadata: {name: a, generation: 2},
    status: {modelStatus: {transitionStatus: BlockedByFailedLoad, lastFailureInfo: {reason: ModelLoadFailed, message: why}}, conditions: [{type: Ready, status: "True"}]}}
- why: the runtime may still arrive
  status: InProgress
  object: {apiVersion: serving.kserve.io/v1beta1, kind: InferenceService, metadata: {name: a, generation: 2},
    status: {modelStatus: {transitionStatus: InvalidSpec, lastFailureInfo: {reason: NoSupportingRuntime, message: why}}, conditions: [{type: Ready, status: "False"}]}}
- why: bad spec
  status: Failed
  object: {apiVersion: serving.kserve.io/v1beta1, kind: InferenceService, metadata: {name: a, generation: 2},
    status: {modelStatus: {transitionStatus: InvalidSpec, lastFailureInfo: {reason: InvalidPredictorSpec, message: why}}, conditions: [{type: Ready, status: "False"}]}}
- why: stopped
  status: InProgress
  suspended: true
  object: {apiVersion: serving.kserve.io/v1beta1, kind: InferenceService, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: Stopped}, {type: Stopped, status: "True"}]}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: serving.kserve.io/v1alpha1, kind: ServingRuntime, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: serving.kserve.io/v1alpha1, kind: ClusterServingRuntime, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: serving.kserve.io/v1alpha1, kind: ClusterStorageContainer, metadata: {name: a, generation: 2}}
- why: its Deployment has rolled out
  status: Current
  object: {apiVersion: serving.kserve.io/v1beta1, kind: InferenceService, metadata: {name: a, generation: 2},
    spec: {predictor: {}},
    status: {modelStatus: {transitionStatus: UpToDate}, conditions: [{type: Ready, status: "True"}, {type: PredictorReady, status: "True", reason: NewReplicaSetAvailable}]}}
- why: old Pods serve while its Deployment rolls
  status: InProgress
  message: rolling out
  object: {apiVersion: serving.kserve.io/v1beta1, kind: InferenceService, metadata: {name: a, generation: 2},
    spec: {predictor: {}},
    status: {modelStatus: {transitionStatus: UpToDate}, conditions: [{type: Ready, status: "True"}, {type: PredictorReady, status: "True", reason: MinimumReplicasAvailable}]}}
- why: the transformer is down
  status: InProgress
  object: {apiVersion: serving.kserve.io/v1beta1, kind: InferenceService, metadata: {name: a, generation: 2},
    spec: {transformer: {}},
    status: {modelStatus: {transitionStatus: UpToDate}, conditions: [{type: Ready, status: "True"}, {type: TransformerReady, status: "False"}]}}
- why: the explainer is down
  status: InProgress
  object: {apiVersion: serving.kserve.io/v1beta1, kind: InferenceService, metadata: {name: a, generation: 2},
    spec: {explainer: {}},
    status: {modelStatus: {transitionStatus: UpToDate}, conditions: [{type: Ready, status: "True"}, {type: ExplainerReady, status: "False"}]}}
- why: a removed transformer left its condition
  status: Current
  object: {apiVersion: serving.kserve.io/v1beta1, kind: InferenceService, metadata: {name: a, generation: 2},
    spec: {predictor: {}},
    status: {modelStatus: {transitionStatus: UpToDate}, conditions: [{type: Ready, status: "True"}, {type: TransformerReady, status: "False"}]}}
- why: a canary is not ready
  status: InProgress
  object: {apiVersion: serving.kserve.io/v1beta1, kind: InferenceService, metadata: {name: a, generation: 2},
    spec: {predictor: {}},
    status: {modelStatus: {transitionStatus: UpToDate}, conditions: [{type: Ready, status: "True"}, {type: CanaryPredictorReady, status: "False", reason: CanariesNotReady}]}}
- why: the previous model serves
  status: InProgress
  available: true
  object: {apiVersion: serving.kserve.io/v1beta1, kind: InferenceService, metadata: {name: a, generation: 2},
    status: {modelStatus: {transitionStatus: InProgress}, conditions: [{type: Ready, status: "True"}]}}
- why: the previous revision serves
  status: InProgress
  available: true
  object: {apiVersion: serving.kserve.io/v1beta1, kind: InferenceService, metadata: {name: a, generation: 2},
    status: {components: {predictor: {traffic: [{revisionName: a-1, percent: 100}]}}, conditions: [{type: Ready, status: "False"}, {type: PredictorRouteReady, status: "True"}]}}
- why: the routed revision fails
  status: InProgress
  available: false
  object: {apiVersion: serving.kserve.io/v1beta1, kind: InferenceService, metadata: {name: a, generation: 2},
    status: {components: {predictor: {traffic: [{revisionName: a-1, percent: 100}]}}, conditions: [{type: Ready, status: "False"}, {type: PredictorRouteReady, status: "False"}]}}
- why: never came up
  status: InProgress
  available: false
  object: {apiVersion: serving.kserve.io/v1beta1, kind: InferenceService, metadata: {name: a, generation: 2},
    status: {components: {predictor: {}}, conditions: [{type: Ready, status: "Unknown"}]}}
- why: the generation is that of its Deployment
  status: Current
  object: {apiVersion: serving.kserve.io/v1beta1, kind: InferenceService, metadata: {name: a, generation: 2}, status: {observedGeneration: 7, conditions: [{type: Ready, status: "True"}]}}
- why: the generation is that of its Deployment
  status: Current
  object: {apiVersion: serving.kserve.io/v1alpha1, kind: InferenceGraph, metadata: {name: a, generation: 2}, status: {observedGeneration: 7, conditions: [{type: Ready, status: "True"}]}}
- why: just created
  status: InProgress
  object: {apiVersion: serving.kserve.io/v1alpha1, kind: InferenceGraph, metadata: {name: a, generation: 2}}
- why: stopped
  status: InProgress
  suspended: true
  object: {apiVersion: serving.kserve.io/v1alpha1, kind: InferenceGraph, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: "False"}, {type: Stopped, status: "True"}]}}
- why: stopped on purpose
  status: InProgress
  available: true
  object: {apiVersion: serving.kserve.io/v1beta1, kind: InferenceService, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: Stopped}, {type: Stopped, status: "True"}]}}
