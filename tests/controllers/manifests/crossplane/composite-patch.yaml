# A merge patch that gives the composite a second NopResource.
spec:
  parts:
    cache:
      apiVersion: nop.crossplane.io/v1alpha1
      kind: NopResource
      metadata: {name: cache}
      spec:
        forProvider:
          conditionAfter: [{time: 0s, conditionType: Ready, conditionStatus: "True", conditionReason: Available}]
