# A certificate for the gateway, asked for before its issuer exists.
apiVersion: kuadrant.io/v1
kind: TLSPolicy
metadata: {name: tls}
spec:
  targetRef: {group: gateway.networking.k8s.io, kind: Gateway, name: public}
  issuerRef: {kind: Issuer, name: self}
