# An issuer that cannot sign until the Secret "ca" exists.
apiVersion: cert-manager.io/v1
kind: Issuer
metadata: {name: ca}
spec:
  ca: {secretName: ca}
