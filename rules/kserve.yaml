# KServe. status.observedGeneration is copied from a Deployment or a Knative Service, so it says nothing
# about the object's own generation.
# Checked against the source of kserve/kserve v0.20.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: kserve
spec:
  rules:
    # Ready stays True while the previous model serves; transitionStatus follows the new one. A model
    # that fails to load and a runtime that is missing are retried. Ready leaves out the transformer,
    # the explainer and canaries. While a Deployment rolls, its part is True as MinimumReplicasAvailable.
    - apiVersion: serving.kserve.io/v1beta1
      kind: InferenceService
      ignoreObservedGeneration: true
      failed: >-
        status.?modelStatus.?transitionStatus.orValue('') == 'InvalidSpec' &&
        !(status.modelStatus.?lastFailureInfo.?reason.orValue('') in
          ['NoSupportingRuntime', 'RuntimeNotRecognized', 'RuntimeDisabled'])
      current: >-
        condition('Ready').status == 'True' &&
        (['LatestDeploymentReady', 'PredictorReady', 'CanaryPredictorReady'] +
         (self.?spec.?transformer.hasValue() ? ['TransformerReady'] : []) +
         (self.?spec.?explainer.hasValue() ? ['ExplainerReady'] : []))
        .map(t, condition(t)).all(c, !c.present || c.status == 'True' && c.reason != 'MinimumReplicasAvailable') &&
        status.?modelStatus.?transitionStatus.orValue('') in ['', 'UpToDate']
      message: >-
        status.modelStatus.transitionStatus in ['', 'UpToDate'] ?
        (condition('PredictorReady').reason == 'MinimumReplicasAvailable' ? 'the predictor is rolling out' : '') :
        'model is ' + status.modelStatus.transitionStatus +
        status.modelStatus.?lastFailureInfo.?message.optMap(m, ': ' + m).orValue('')
      suspended: condition('Stopped').status == 'True'
      # On Knative, Ready follows the newest revision, while traffic stays on the last ready one.
      available: >-
        condition('Stopped').status == 'True' ||
        condition('Ready').status == 'True' && condition('TransformerReady').status != 'False' ||
        has(status.components.predictor) && status.components.all(part, has(status.components[part].traffic)) &&
        ['PredictorRouteReady', 'TransformerRouteReady'].all(t, condition(t).status != 'False')
      owns: [deployments.apps, services.serving.knative.dev]

    - apiVersion: serving.kserve.io/v1alpha1
      kind: InferenceGraph
      ignoreObservedGeneration: true
      current: condition('Ready').status == 'True'
      message: condition('Ready').message
      suspended: condition('Stopped').status == 'True'
      owns: [deployments.apps, services.serving.knative.dev]

    - {apiVersion: serving.kserve.io/v1alpha1, kind: ServingRuntime, use: Exists}
    - {apiVersion: serving.kserve.io/v1alpha1, kind: ClusterServingRuntime, use: Exists}
    - {apiVersion: serving.kserve.io/v1alpha1, kind: ClusterStorageContainer, use: Exists}
