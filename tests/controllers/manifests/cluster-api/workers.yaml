# One worker. No webhook is registered, so the labels, the selector and the strategy are spelt out.
apiVersion: v1
kind: Secret
metadata: {name: boot}
stringData: {value: nothing}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: OpenStackMachineTemplate
metadata: {name: workers}
spec:
  template:
    spec:
      flavor: small
      image: {id: 00000000-0000-4000-8000-000000000002}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  name: workers
  labels: {cluster.x-k8s.io/cluster-name: edge}
spec:
  clusterName: edge
  replicas: 1
  rollout:
    strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
  selector:
    matchLabels: {cluster.x-k8s.io/cluster-name: edge}
  template:
    metadata:
      labels: {cluster.x-k8s.io/cluster-name: edge}
    spec:
      clusterName: edge
      version: v1.34.0
      bootstrap: {dataSecretName: boot}
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: OpenStackMachineTemplate, name: workers}
