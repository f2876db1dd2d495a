# Multus reads a network attachment when a pod starts and writes no status to it.
# Checked against the source of k8snetworkplumbingwg/multus-cni v4.3.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: multus
spec:
  rules:
    - {apiVersion: k8s.cni.cncf.io/*, kind: NetworkAttachmentDefinition, use: Exists}
