# Hands an App to the test's function, which composes whatever is under spec.parts.
apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata: {name: app}
spec:
  compositeTypeRef: {apiVersion: example.com/v1, kind: App}
  mode: Pipeline
  pipeline: [{step: compose, functionRef: {name: parts}}]
