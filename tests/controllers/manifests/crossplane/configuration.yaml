# Installs package-platform.yaml from the test's registry. Old revisions are kept.
apiVersion: pkg.crossplane.io/v1
kind: Configuration
metadata: {name: platform}
spec: {package: "127.0.0.1:5000/platform:v1.0.0", revisionHistoryLimit: 0}
