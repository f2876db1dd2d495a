# Managed resources: "solo" needs a missing namespace, "lost" is as a crash during creation leaves it, "observer" asks for a feature that is off.
apiVersion: nop.crossplane.io/v1alpha1
kind: NopResource
metadata: {name: solo}
spec:
  forProvider:
    conditionAfter: [{time: 0s, conditionType: Ready, conditionStatus: "True", conditionReason: Available}]
  writeConnectionSecretToRef: {namespace: first, name: solo}
---
apiVersion: nop.crossplane.io/v1alpha1
kind: NopResource
metadata:
  name: lost
  annotations: {crossplane.io/external-create-pending: "2026-01-01T00:00:00Z"}
spec:
  forProvider:
    conditionAfter: [{time: 0s, conditionType: Ready, conditionStatus: "True", conditionReason: Available}]
---
apiVersion: nop.crossplane.io/v1alpha1
kind: NopResource
metadata: {name: observer}
spec:
  managementPolicies: [Observe]
  forProvider:
    conditionAfter: [{time: 0s, conditionType: Ready, conditionStatus: "True", conditionReason: Available}]
