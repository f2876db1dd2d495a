# Sealed Secrets. Synced=False does not say whether the error will pass, so it is InProgress.
# Checked against the source of bitnami-labs/sealed-secrets v0.36.6.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: sealed-secrets
spec:
  rules:
    - apiVersion: bitnami.com/v1alpha1
      kind: SealedSecret
      current: condition('Synced').status == 'True'
      # An edit that cannot be unsealed leaves the last Secret in place. Nothing records whether there is one.
      available: metadata.generation > 1
