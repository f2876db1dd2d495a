# Installs package-nop.yaml from the test's registry.
apiVersion: pkg.crossplane.io/v1
kind: Provider
metadata: {name: nop}
spec: {package: "127.0.0.1:5000/nop:v1.0.0"}
