- about: A v1beta2 Cluster refers by group.
  object:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    metadata: {name: edge, namespace: shop, generation: 1}
    spec:
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DockerCluster, name: edge}
      controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: edge}
  lists: [infrastructure.cluster.x-k8s.io DockerCluster /edge, controlplane.cluster.x-k8s.io KubeadmControlPlane /edge]
- about: A v1beta1 Cluster refers by apiVersion.
  object:
    apiVersion: cluster.x-k8s.io/v1beta1
    kind: Cluster
    metadata: {name: edge, namespace: shop, generation: 1}
    spec:
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: DockerCluster
        name: edge
        namespace: shop
      controlPlaneRef:
        apiVersion: controlplane.cluster.x-k8s.io/v1beta1
        kind: KubeadmControlPlane
        name: edge
        namespace: shop
  lists:
    - infrastructure.cluster.x-k8s.io/v1beta1 DockerCluster shop/edge
    - controlplane.cluster.x-k8s.io/v1beta1 KubeadmControlPlane shop/edge
- about: A Cluster needs no control plane object.
  object:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    metadata: {name: edge, namespace: shop, generation: 1}
    spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DockerCluster, name: edge}}
  lists: [infrastructure.cluster.x-k8s.io DockerCluster /edge]
- about: A Cluster needs no infrastructure object.
  object:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    metadata: {name: edge, namespace: shop, generation: 1}
    spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: HostedControlPlane, name: edge}}
  lists: [controlplane.cluster.x-k8s.io HostedControlPlane /edge]
- about: A Cluster with no references is pending.
  object:
    apiVersion: cluster.x-k8s.io/v1beta1
    kind: Cluster
    metadata: {name: edge, namespace: shop, generation: 1}
    spec: {paused: true}
  lists: []
  pending: true
- about: A topology that has made nothing yet is pending.
  object:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    metadata: {name: edge, namespace: shop, generation: 1}
    spec: {topology: {classRef: {name: small}, version: v1.34.0}}
  lists: []
  pending: true
- about: A topology that has made only its infrastructure is pending.
  object:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    metadata: {name: edge, namespace: shop, generation: 1}
    spec:
      topology: {classRef: {name: small}, version: v1.34.0}
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DockerCluster, name: edge}
  lists: [infrastructure.cluster.x-k8s.io DockerCluster /edge]
  pending: true
- about: A topology with both references is not pending.
  object:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    metadata: {name: edge, namespace: shop, generation: 1}
    spec:
      topology: {classRef: {name: small}, version: v1.34.0}
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DockerCluster, name: edge}
      controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: edge}
  lists: [infrastructure.cluster.x-k8s.io DockerCluster /edge, controlplane.cluster.x-k8s.io KubeadmControlPlane /edge]
- about: A v1beta2 Machine lists its infrastructure and its bootstrap configuration.
  object:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata: {name: edge, namespace: shop, generation: 1}
    spec:
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DockerMachine, name: edge}
      bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: edge}}
  lists: [infrastructure.cluster.x-k8s.io DockerMachine /edge, bootstrap.cluster.x-k8s.io KubeadmConfig /edge]
- about: A v1beta1 Machine does too.
  object:
    apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    metadata: {name: edge, namespace: shop, generation: 1}
    spec:
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: DockerMachine
        name: edge
        namespace: shop
      bootstrap:
        configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfig, name: edge, namespace: shop}
  lists:
    - infrastructure.cluster.x-k8s.io/v1beta1 DockerMachine shop/edge
    - bootstrap.cluster.x-k8s.io/v1beta1 KubeadmConfig shop/edge
- about: A Machine lists neither its bootstrap Secret nor its Node.
  object:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata: {name: edge, namespace: shop, generation: 1}
    spec:
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DockerMachine, name: edge}
      bootstrap: {dataSecretName: boot}
    status: {nodeRef: {name: edge}}
  lists: [infrastructure.cluster.x-k8s.io DockerMachine /edge]
- about: A reference with no name is malformed.
  object:
    apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    metadata: {name: edge, namespace: shop, generation: 1}
    spec:
      infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: DockerMachine}
      bootstrap: {}
  lists: [malformed]
