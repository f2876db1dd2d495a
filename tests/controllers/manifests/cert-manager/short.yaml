# Renewed after 5 seconds and expired after 25. The webhook would insist on an hour.
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: short}
spec:
  secretName: short
  dnsNames: [short.test]
  duration: 25s
  renewBefore: 20s
  issuerRef: {name: ca}
