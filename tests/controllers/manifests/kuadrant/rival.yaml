# A younger TLSPolicy for the same gateway, which conflicts with the first.
apiVersion: kuadrant.io/v1
kind: TLSPolicy
metadata: {name: rival}
spec:
  targetRef: {group: gateway.networking.k8s.io, kind: Gateway, name: public}
  issuerRef: {kind: Issuer, name: self}
  duration: 48h
