# Two limits and an API key on the route.
apiVersion: kuadrant.io/v1
kind: RateLimitPolicy
metadata: {name: limit}
spec:
  targetRef: {group: gateway.networking.k8s.io, kind: HTTPRoute, name: shop}
  limits:
    burst: {rates: [{limit: 5, window: 1s}]}
    daily: {rates: [{limit: 900, window: 24h}]}
---
apiVersion: kuadrant.io/v1
kind: AuthPolicy
metadata: {name: auth}
spec:
  targetRef: {group: gateway.networking.k8s.io, kind: HTTPRoute, name: shop}
  rules:
    authentication:
      key: {apiKey: {selector: {matchLabels: {app: shop}}}}
