# The Secrets Store CSI driver reads a class when a pod mounts it. Errors show on that pod.
# Checked against the source of kubernetes-sigs/secrets-store-csi-driver v1.6.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: secrets-store-csi
spec:
  rules:
    - {apiVersion: secrets-store.csi.x-k8s.io/*, kind: SecretProviderClass, use: Exists}
