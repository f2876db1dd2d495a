# The workload cluster "edge", from its OpenStack network to its workers.
apiVersion: status-aggregator.io/v1alpha1
kind: StatusAggregate
metadata:
  name: edge
  namespace: clusters
spec:
  progressDeadlineSeconds: 2700
  failureGraceSeconds: 300 # time for a MachineHealthCheck to replace a broken machine
  resources:
    - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: edge}
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      kind: KubeadmControlPlane
      name: edge-control-plane
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: MachineDeployment
      selector:
        matchLabels: {cluster.x-k8s.io/cluster-name: edge}
    - {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackCluster, name: edge}
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: OpenStackMachine
      selector:
        matchLabels: {cluster.x-k8s.io/cluster-name: edge}
      minCount: 2
    - apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: OpenStackServer
      selector:
        matchLabels: {cluster.x-k8s.io/cluster-name: edge}
    - {apiVersion: openstack.k-orc.cloud/v1alpha1, kind: Image, name: node}
