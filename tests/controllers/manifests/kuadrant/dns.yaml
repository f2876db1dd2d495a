# A policy whose own operator is not installed.
apiVersion: kuadrant.io/v1
kind: DNSPolicy
metadata: {name: dns}
spec:
  targetRef: {group: gateway.networking.k8s.io, kind: Gateway, name: public}
