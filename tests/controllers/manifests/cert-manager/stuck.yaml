# As temporary.yaml, but its issuer arrives broken, so the placeholder stays.
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: stuck
  annotations: {cert-manager.io/issue-temporary-certificate: "true"}
spec:
  secretName: stuck
  dnsNames: [stuck.test]
  issuerRef: {name: late}
