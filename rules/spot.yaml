# Spot's Ocean CD.
# Not checked: no public source or CRD was found.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: spot
spec:
  rules:
    # The phase sums up the rollout. Progressing stays True after it, as on a Deployment.
    - apiVersion: spot.io/*
      kind: SpotDeployment
      failed: condition('InvalidSpec').status == 'True' || condition('Progressing').reason == 'RolloutAborted'
      current: status.phase == 'Healthy'
