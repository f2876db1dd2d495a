# A certificate that is created before its issuer.
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: web}
spec:
  secretName: web
  dnsNames: [shop.test]
  issuerRef: {name: ca}
