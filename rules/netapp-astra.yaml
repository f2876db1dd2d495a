# NetApp Astra. Hooks are configuration only, and a schedule has no status until it first runs.
# Checked against the published CRDs of NetApp/astra-connector-operator 4d19b81.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: netapp-astra
spec:
  rules:
    - apiVersion: astra.netapp.io/*
      kind: ExecHook
      use: Exists
      suspended: &disabled "!spec.?enabled.orValue(true)"
    - {apiVersion: astra.netapp.io/*, kind: Schedule, use: Exists, suspended: *disabled}
