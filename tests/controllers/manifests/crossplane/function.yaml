# Installs package-parts.yaml from the test's registry.
apiVersion: pkg.crossplane.io/v1
kind: Function
metadata: {name: parts}
spec: {package: "127.0.0.1:5000/parts:v1.0.0"}
