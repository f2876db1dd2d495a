# NVIDIA's GPU operator. An error is retried, and can leave the state at ready. A cluster with no GPU node is ready.
# Checked against the source of NVIDIA/gpu-operator v26.7.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: nvidia-gpu-operator
spec:
  rules:
    # Only the oldest policy is used. The API calls any other ignored, though it may get no status at all.
    - apiVersion: nvidia.com/*
      kind: ClusterPolicy
      failed: status.?state.orValue('') == 'ignored'
      current: &ready >-
        status.state == 'ready' && condition('Ready').status != 'False' && condition('Error').status != 'True'
      message: &error "condition('Error').status == 'True' ? condition('Error').message : ''"
      owns: [daemonsets.apps]

    - {apiVersion: nvidia.com/*, kind: GPUCluster, current: *ready, message: *error, owns: [daemonsets.apps]}

    # It is disabled until the ClusterPolicy hands the driver over, and a conflict ends when another driver or a
    # node's labels change. Only the message marks a spec that asks for GPUDirect Storage on a driver that cannot have it.
    - apiVersion: nvidia.com/*
      kind: NVIDIADriver
      failed: condition('Error').status == 'True' && condition('Error').message.startsWith('GPUDirect Storage driver')
      current: *ready
      message: *error
      owns: [daemonsets.apps]
