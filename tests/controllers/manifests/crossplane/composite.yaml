# A composite of one NopResource.
apiVersion: example.com/v1
kind: App
metadata: {name: shop}
spec:
  parts:
    database:
      apiVersion: nop.crossplane.io/v1alpha1
      kind: NopResource
      metadata: {name: database}
      spec:
        forProvider:
          conditionAfter: [{time: 0s, conditionType: Ready, conditionStatus: "True", conditionReason: Available}]
