# The contents of an empty Configuration package.
apiVersion: meta.pkg.crossplane.io/v1
kind: Configuration
metadata: {name: platform}
