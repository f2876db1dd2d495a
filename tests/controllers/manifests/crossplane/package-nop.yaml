# The start of a Provider package. The test appends provider-nop's CRD.
apiVersion: meta.pkg.crossplane.io/v1
kind: Provider
metadata: {name: nop}
