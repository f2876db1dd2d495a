# A Cluster is never Available without a control plane object. This kind has no controller: the test writes its status.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: externalcontrolplanes.example.com
  labels: {cluster.x-k8s.io/v1beta2: v1}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: ExternalControlPlane, plural: externalcontrolplanes}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
