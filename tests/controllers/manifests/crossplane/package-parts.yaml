# The contents of a Function package. Its program runs outside the cluster.
apiVersion: meta.pkg.crossplane.io/v1
kind: Function
metadata: {name: parts}
spec: {capabilities: [composition, operation]}
