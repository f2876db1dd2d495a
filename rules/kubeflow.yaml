# Kubeflow's notebooks, profiles and viewers.
# Checked against the source of kubeflow/kubeflow v1.10.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: kubeflow
spec:
  rules:
    # The conditions are its Pod's. An idle notebook is stopped by the culler, so one with no Pod left is at rest.
    - apiVersion: kubeflow.org/*
      kind: Notebook
      current: >-
        'kubeflow-resource-stopped' in metadata.?annotations.orValue({}) ? status.?readyReplicas.orValue(0) == 0 :
        condition('Ready').present ? condition('Ready').status == 'True' && status.?readyReplicas.orValue(1) > 0 :
        status.readyReplicas > 0
      message: status.containerState.waiting.?message.orValue(status.containerState.waiting.reason)
      suspended: "'kubeflow-resource-stopped' in metadata.?annotations.orValue({})"
      owns: [statefulsets.apps]

    # Success is never reported. A failure is appended as a condition that has no status.
    - apiVersion: kubeflow.org/*
      kind: Profile
      failed: condition('Failed').present
      current: "true"
      message: status.conditions.last().value().message

    # The conditions of these two are a log of their Deployment's, not its present state.
    - {apiVersion: kubeflow.org/*, kind: PVCViewer, current: status.ready, owns: [deployments.apps]}
    - apiVersion: tensorboard.kubeflow.org/*
      kind: Tensorboard
      current: status.readyReplicas > 0
      owns: [deployments.apps]
