# Vertical Pod Autoscaler. Only the recommender writes a status, whatever the update mode.
# Checked against the source of kubernetes/autoscaler vertical-pod-autoscaler-1.7.1.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: vertical-pod-autoscaler
spec:
  rules:
    # NoPodsMatched beside a recommendation is a workload at rest. ConfigUnsupported is also said of a target
    # that is yet to be created, so it is final only for one that another controller owns.
    - apiVersion: autoscaling.k8s.io/*
      kind: VerticalPodAutoscaler
      failed: condition('ConfigUnsupported').status == 'True' && condition('ConfigUnsupported').message.contains('has a parent')
      current: condition('RecommendationProvided').status == 'True' && condition('ConfigUnsupported').status != 'True'
      message: >-
        condition('ConfigUnsupported').status == 'True' ? condition('ConfigUnsupported').message :
        condition('RecommendationProvided').status == 'True' ? 'it has a recommendation' :
        condition('NoPodsMatched').status == 'True' ? condition('NoPodsMatched').message : 'it has no recommendation yet'
