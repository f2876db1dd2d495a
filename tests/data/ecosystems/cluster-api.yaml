# Healthy members for examples/cluster-api, cut down to what decides their health.
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: edge, namespace: clusters}
status:
  observedGeneration: 1
  phase: Provisioned
  conditions:
    - {type: Available, status: "True", reason: Available, observedGeneration: 1}
    - {type: RollingOut, status: "False", reason: NotRollingOut, observedGeneration: 1}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata: {name: edge-control-plane, namespace: clusters}
spec: {replicas: 1}
status:
  observedGeneration: 1
  replicas: 1
  readyReplicas: 1
  availableReplicas: 1
  upToDateReplicas: 1
  conditions:
    - {type: Available, status: "True", reason: Available, observedGeneration: 1}
    - {type: RollingOut, status: "False", reason: NotRollingOut, observedGeneration: 1}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: edge-workers, namespace: clusters, labels: {cluster.x-k8s.io/cluster-name: edge}}
spec: {replicas: 1}
status:
  observedGeneration: 1
  replicas: 1
  readyReplicas: 1
  availableReplicas: 1
  upToDateReplicas: 1
  conditions:
    - {type: Available, status: "True", reason: Available, observedGeneration: 1}
    - {type: RollingOut, status: "False", reason: NotRollingOut, observedGeneration: 1}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: OpenStackCluster
metadata: {name: edge, namespace: clusters}
status:
  ready: true
  conditions:
    - {type: Ready, status: "True", reason: Ready}
    - {type: NetworkReady, status: "True", reason: Ready}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: OpenStackMachine
metadata: {name: edge-control-plane-4vq9d, namespace: clusters, labels: {cluster.x-k8s.io/cluster-name: edge}}
status:
  ready: true
  conditions:
    - {type: Ready, status: "True", reason: Ready}
    - {type: InstanceReady, status: "True", reason: Ready}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: OpenStackMachine
metadata: {name: edge-workers-m2x8c, namespace: clusters, labels: {cluster.x-k8s.io/cluster-name: edge}}
status:
  ready: true
  conditions:
    - {type: Ready, status: "True", reason: Ready}
    - {type: InstanceReady, status: "True", reason: Ready}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: OpenStackServer
metadata: {name: edge-workers-m2x8c, namespace: clusters, labels: {cluster.x-k8s.io/cluster-name: edge}}
status:
  ready: true
  instanceState: ACTIVE
  conditions:
    - {type: Ready, status: "True", reason: Ready}
    - {type: InstanceReady, status: "True", reason: Ready}
---
apiVersion: openstack.k-orc.cloud/v1alpha1
kind: Image
metadata: {name: node, namespace: clusters}
status:
  conditions:
    - {type: Available, status: "True", reason: Success, observedGeneration: 1}
    - {type: Progressing, status: "False", reason: Success, observedGeneration: 1}
