# A cluster on an existing network of the stand-in for OpenStack, with its credentials and a control plane that is not up.
apiVersion: v1
kind: Secret
metadata: {name: cloud}
stringData:
  clouds.yaml: |
    clouds:
      stand-in:
        auth: {auth_url: "http://127.0.0.1:5000/v3", user_id: user, password: unchecked, project_id: project}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: OpenStackCluster
metadata: {name: edge}
spec:
  identityRef: {name: cloud, cloudName: stand-in}
  network: {id: 00000000-0000-4000-8000-000000000001}
  disableExternalNetwork: true
  disableAPIServerFloatingIP: true
  controlPlaneEndpoint: {host: 127.0.0.1, port: 6443}
---
apiVersion: example.com/v1
kind: ExternalControlPlane
metadata: {name: edge}
spec: {}
status: {externalManagedControlPlane: true}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: edge}
spec:
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: OpenStackCluster, name: edge}
  controlPlaneRef: {apiGroup: example.com, kind: ExternalControlPlane, name: edge}
