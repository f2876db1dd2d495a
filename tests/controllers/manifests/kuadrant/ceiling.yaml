# Overrides one of the route's two limits, or both once its strategy is atomic.
apiVersion: kuadrant.io/v1
kind: RateLimitPolicy
metadata: {name: ceiling}
spec:
  targetRef: {group: gateway.networking.k8s.io, kind: Gateway, name: public}
  overrides:
    strategy: merge
    limits:
      burst: {rates: [{limit: 2, window: 1s}]}
