# The contents of a Configuration package that needs another.
apiVersion: meta.pkg.crossplane.io/v1
kind: Configuration
metadata: {name: platform}
spec:
  dependsOn:
    - {apiVersion: pkg.crossplane.io/v1, kind: Configuration, package: "127.0.0.1:5000/base", version: v1.0.0}
