# A self-signed authority, whose key pair the driver copies to the Secret "ca".
apiVersion: cert-manager.io/v1
kind: Issuer
metadata: {name: self}
spec:
  selfSigned: {}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: root}
spec:
  secretName: root
  isCA: true
  commonName: throwaway root
  issuerRef: {name: self}
