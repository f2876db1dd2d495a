# A certificate whose Secret holds an untrusted placeholder until its issuer signs.
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: temporary
  annotations: {cert-manager.io/issue-temporary-certificate: "true"}
spec:
  secretName: temporary
  dnsNames: [temporary.test]
  issuerRef: {name: ca}
