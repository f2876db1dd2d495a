# Healthy members for examples/kuadrant, cut down to what decides their health.
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: public, namespace: gateways}
spec: {gatewayClassName: istio, listeners: [{name: http, port: 80, protocol: HTTP}]}
status:
  addresses: [{type: IPAddress, value: 192.0.2.10}]
  conditions:
    - {type: Accepted, status: "True", reason: Accepted, observedGeneration: 1}
    - {type: Programmed, status: "True", reason: Programmed, observedGeneration: 1}
  listeners:
    - name: http
      attachedRoutes: 1
      conditions:
        - {type: Accepted, status: "True", reason: Accepted, observedGeneration: 1}
        - {type: Programmed, status: "True", reason: Programmed, observedGeneration: 1}
        - {type: ResolvedRefs, status: "True", reason: ResolvedRefs, observedGeneration: 1}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: api, namespace: shop}
spec: {parentRefs: [{name: public, namespace: gateways}]}
status:
  parents:
    - parentRef: {name: public, namespace: gateways}
      controllerName: istio.io/gateway-controller
      conditions:
        - {type: Accepted, status: "True", reason: Accepted, observedGeneration: 1}
        - {type: ResolvedRefs, status: "True", reason: ResolvedRefs, observedGeneration: 1}
    - parentRef: {name: public, namespace: gateways}
      controllerName: kuadrant.io/policy-controller
      conditions:
        - {type: kuadrant.io/AuthPolicyAffected, status: "True", reason: Accepted, observedGeneration: 1}
---
apiVersion: kuadrant.io/v1
kind: AuthPolicy
metadata: {name: api, namespace: shop}
spec: {targetRef: {group: gateway.networking.k8s.io, kind: HTTPRoute, name: api}}
status:
  observedGeneration: 1
  conditions:
    - {type: Accepted, status: "True", reason: Accepted}
    - {type: Enforced, status: "True", reason: Enforced}
---
apiVersion: kuadrant.io/v1
kind: RateLimitPolicy
metadata: {name: api, namespace: shop}
spec: {targetRef: {group: gateway.networking.k8s.io, kind: HTTPRoute, name: api}}
status:
  observedGeneration: 1
  conditions:
    - {type: Accepted, status: "True", reason: Accepted}
    - {type: Enforced, status: "True", reason: Enforced}
