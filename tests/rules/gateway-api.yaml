- why: the default of the CRD
  status: InProgress
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: GatewayClass, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Accepted, status: Unknown, reason: Pending}]}}
- why: accepted
  status: Current
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: GatewayClass, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Accepted, status: "True", observedGeneration: 2}]}}
- why: refused
  status: Failed
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: GatewayClass, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Accepted, status: "False", reason: Unsupported, observedGeneration: 2}]}}
- why: the defaults of the CRD
  status: InProgress
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: {name: a, generation: 2},
    spec: {listeners: [{name: web}, {name: tls}]},
    status: {conditions: [{type: Accepted, status: Unknown, reason: Pending}, {type: Programmed, status: Unknown, reason: Pending}]}}
- why: all listeners work
  status: Current
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: {name: a, generation: 2},
    spec: {listeners: [{name: web}, {name: tls}]},
    status: {listeners: [{name: web, conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: Programmed, status: "True", observedGeneration: 2}, {type: Conflicted, status: "False"}]}, {name: tls, conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: Programmed, status: "True", observedGeneration: 2}]}], conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: Programmed, status: "True", observedGeneration: 2}]}}
- why: a listener has no status
  status: InProgress
  message: listener tls
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: {name: a, generation: 2},
    spec: {listeners: [{name: web}, {name: tls}]},
    status: {listeners: [{name: web, conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: Programmed, status: "True", observedGeneration: 2}]}], conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: Programmed, status: "True", observedGeneration: 2}]}}
- why: a certificate is still being issued
  status: InProgress
  message: listener tls
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: {name: a, generation: 2},
    spec: {listeners: [{name: web}, {name: tls}]},
    status: {listeners: [{name: web, conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: Programmed, status: "True", observedGeneration: 2}]}, {name: tls, conditions: [{type: Programmed, status: "False", reason: Invalid, observedGeneration: 2}, {type: ResolvedRefs, status: "False", reason: InvalidCertificateRef, observedGeneration: 2}]}], conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: Programmed, status: "True", observedGeneration: 2}]}}
- why: a listener conflicts
  status: Failed
  message: HostnameConflict
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: {name: a, generation: 2},
    spec: {listeners: [{name: web}, {name: tls}]},
    status: {listeners: [{name: web, conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: Programmed, status: "True", observedGeneration: 2}]}, {name: tls, conditions: [{type: Conflicted, status: "True", reason: HostnameConflict, observedGeneration: 2}]}], conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: Programmed, status: "True", observedGeneration: 2}]}}
- why: the conflict is from the previous spec
  status: InProgress
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: {name: a, generation: 2},
    spec: {listeners: [{name: web}, {name: tls}]},
    status: {listeners: [{name: web, conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: Programmed, status: "True", observedGeneration: 2}]}, {name: tls, conditions: [{type: Conflicted, status: "True", reason: HostnameConflict, observedGeneration: 1}]}], conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: Programmed, status: "True", observedGeneration: 2}]}}
- why: a listener is stale
  status: InProgress
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: {name: a, generation: 2},
    status: {listeners: [{name: web, conditions: [{type: Accepted, status: "True", observedGeneration: 1}, {type: Programmed, status: "True", observedGeneration: 1}]}], conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: Programmed, status: "True", observedGeneration: 2}]}}
- why: no address yet
  status: InProgress
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "False", reason: AddressNotAssigned}]}}
- why: address refused
  status: Failed
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Accepted, status: "False", reason: UnsupportedAddress, observedGeneration: 2}]}}
- why: programmed
  status: Current
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: ListenerSet, metadata: {name: a, generation: 2},
    status: {listeners: [{name: web, conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: Programmed, status: "True", observedGeneration: 2}]}], conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: Programmed, status: "True", observedGeneration: 2}]}}
- why: the Gateway does not allow it
  status: Failed
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: ListenerSet, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Accepted, status: "False", reason: NotAllowed}]}}
- why: programmed
  status: Current
  object: {apiVersion: gateway.networking.x-k8s.io/v1alpha1, kind: XListenerSet, metadata: {name: a, generation: 2},
    status: {listeners: [{name: web, conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: Programmed, status: "True", observedGeneration: 2}]}], conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: Programmed, status: "True", observedGeneration: 2}]}}
- why: just created
  status: InProgress
  message: parent edge
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, generation: 2},
    spec: {parentRefs: [{name: edge}]}}
- why: no entries
  status: InProgress
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, generation: 2, namespace: shop},
    spec: {parentRefs: [{name: edge}]},
    status: {parents: []}}
- why: no parents and no entries
  status: InProgress
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, generation: 2, namespace: shop},
    spec: {parentRefs: []},
    status: {parents: []}}
- why: attached
  status: Current
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, generation: 2, namespace: shop},
    spec: {parentRefs: [{name: edge}]},
    status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: ResolvedRefs, status: "True", observedGeneration: 2}]}]}}
- why: the status spells out the defaults
  status: Current
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, generation: 2, namespace: shop},
    spec: {parentRefs: [{name: edge}]},
    status: {parents: [{parentRef: {name: edge, namespace: shop, kind: Gateway, group: gateway.networking.k8s.io}, conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: ResolvedRefs, status: "True", observedGeneration: 2}]}]}}
- why: the spec spells out the defaults
  status: Current
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, generation: 2, namespace: shop},
    spec: {parentRefs: [{name: edge, namespace: shop, kind: Gateway, group: gateway.networking.k8s.io}]},
    status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: ResolvedRefs, status: "True", observedGeneration: 2}]}]}}
- why: the entry is for a parent with another namespace
  status: InProgress
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, generation: 2, namespace: shop},
    spec: {parentRefs: [{name: edge, namespace: infra}]},
    status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: ResolvedRefs, status: "True", observedGeneration: 2}]}]}}
- why: the entry is for a parent with another sectionName
  status: InProgress
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, generation: 2, namespace: shop},
    spec: {parentRefs: [{name: edge, sectionName: tls}]},
    status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: ResolvedRefs, status: "True", observedGeneration: 2}]}]}}
- why: the entry is for a parent with another port
  status: InProgress
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, generation: 2, namespace: shop},
    spec: {parentRefs: [{name: edge, port: 443}]},
    status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: ResolvedRefs, status: "True", observedGeneration: 2}]}]}}
- why: the entry is for a parent with another kind
  status: InProgress
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, generation: 2, namespace: shop},
    spec: {parentRefs: [{name: edge, kind: Service}]},
    status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: ResolvedRefs, status: "True", observedGeneration: 2}]}]}}
- why: the entry is for a parent with another group
  status: InProgress
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, generation: 2, namespace: shop},
    spec: {parentRefs: [{name: edge, group: example.com}]},
    status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: ResolvedRefs, status: "True", observedGeneration: 2}]}]}}
- why: one of two parents is silent
  status: InProgress
  message: parent inner
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, generation: 2, namespace: shop},
    spec: {parentRefs: [{name: edge}, {name: inner}]},
    status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: ResolvedRefs, status: "True", observedGeneration: 2}]}]}}
- why: a stale answer
  status: InProgress
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, generation: 2, namespace: shop},
    spec: {parentRefs: [{name: edge}]},
    status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True", observedGeneration: 1}]}]}}
- why: a stale refusal
  status: InProgress
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, generation: 2, namespace: shop},
    spec: {parentRefs: [{name: edge}]},
    status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "False", reason: NotAllowedByListeners, observedGeneration: 1}]}]}}
- why: a former parent refused it
  status: Current
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, generation: 2, namespace: shop},
    spec: {parentRefs: [{name: edge}]},
    status: {parents: [{parentRef: {name: old}, conditions: [{type: Accepted, status: "False", reason: NotAllowedByListeners, observedGeneration: 2}]}, {parentRef: {name: edge}, conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: ResolvedRefs, status: "True", observedGeneration: 2}]}]}}
- why: a policy controller adds an entry
  status: Current
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, generation: 2, namespace: shop},
    spec: {parentRefs: [{name: edge}]},
    status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: ResolvedRefs, status: "True", observedGeneration: 2}]}, {parentRef: {name: edge}, conditions: [{type: kuadrant.io/AuthPolicyAffected, status: "True", observedGeneration: 2}]}]}}
- why: only a policy controller has answered
  status: InProgress
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, generation: 2, namespace: shop},
    spec: {parentRefs: [{name: edge}]},
    status: {parents: [{parentRef: {name: edge}, conditions: [{type: kuadrant.io/AuthPolicyAffected, status: "True", observedGeneration: 2}]}]}}
- why: the backend may still arrive
  status: InProgress
  message: no Service cart
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, generation: 2, namespace: shop},
    spec: {parentRefs: [{name: edge}]},
    status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: ResolvedRefs, status: "False", reason: BackendNotFound, observedGeneration: 2, message: no Service cart}]}]}}
- why: an implementation's own reason
  status: InProgress
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, generation: 2, namespace: shop},
    spec: {parentRefs: [{name: edge}]},
    status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "False", reason: NoReadyListeners, observedGeneration: 2}]}]}}
- why: no such listener
  status: Failed
  message: NoMatchingParent
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, generation: 2, namespace: shop},
    spec: {parentRefs: [{name: edge, sectionName: web}]},
    status: {parents: [{parentRef: {name: edge, sectionName: web}, conditions: [{type: Accepted, status: "False", reason: NoMatchingParent, observedGeneration: 2}]}]}}
- why: fell back to the last good rules
  status: Failed
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, generation: 2, namespace: shop},
    spec: {parentRefs: [{name: edge}]},
    status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True", observedGeneration: 1}, {type: PartiallyInvalid, status: "True", reason: UnsupportedValue, observedGeneration: 2}]}]}}
- why: attached to a default Gateway
  status: Current
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, generation: 2, namespace: shop},
    spec: {parentRefs: []},
    status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: ResolvedRefs, status: "True", observedGeneration: 2}]}]}}
- why: attached
  status: Current
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: GRPCRoute, metadata: {name: a, generation: 2, namespace: shop},
    spec: {parentRefs: [{name: edge}]},
    status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: ResolvedRefs, status: "True", observedGeneration: 2}]}]}}
- why: refused
  status: Failed
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: GRPCRoute, metadata: {name: a, generation: 2, namespace: shop},
    spec: {parentRefs: [{name: edge}]},
    status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "False", reason: NotAllowedByListeners, observedGeneration: 2}]}]}}
- why: attached
  status: Current
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: TLSRoute, metadata: {name: a, generation: 2, namespace: shop},
    spec: {parentRefs: [{name: edge}]},
    status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: ResolvedRefs, status: "True", observedGeneration: 2}]}]}}
- why: refused
  status: Failed
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: TLSRoute, metadata: {name: a, generation: 2, namespace: shop},
    spec: {parentRefs: [{name: edge}]},
    status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "False", reason: NotAllowedByListeners, observedGeneration: 2}]}]}}
- why: attached
  status: Current
  object: {apiVersion: gateway.networking.k8s.io/v1alpha2, kind: TCPRoute, metadata: {name: a, generation: 2, namespace: shop},
    spec: {parentRefs: [{name: edge}]},
    status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: ResolvedRefs, status: "True", observedGeneration: 2}]}]}}
- why: refused
  status: Failed
  object: {apiVersion: gateway.networking.k8s.io/v1alpha2, kind: TCPRoute, metadata: {name: a, generation: 2, namespace: shop},
    spec: {parentRefs: [{name: edge}]},
    status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "False", reason: NotAllowedByListeners, observedGeneration: 2}]}]}}
- why: attached
  status: Current
  object: {apiVersion: gateway.networking.k8s.io/v1alpha2, kind: UDPRoute, metadata: {name: a, generation: 2, namespace: shop},
    spec: {parentRefs: [{name: edge}]},
    status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: ResolvedRefs, status: "True", observedGeneration: 2}]}]}}
- why: refused
  status: Failed
  object: {apiVersion: gateway.networking.k8s.io/v1alpha2, kind: UDPRoute, metadata: {name: a, generation: 2, namespace: shop},
    spec: {parentRefs: [{name: edge}]},
    status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "False", reason: NotAllowedByListeners, observedGeneration: 2}]}]}}
- why: just created
  status: InProgress
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: BackendTLSPolicy, metadata: {name: a, generation: 2}}
- why: no route uses it yet
  status: InProgress
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: BackendTLSPolicy, metadata: {name: a, generation: 2},
    spec: {targetRefs: [{kind: Service, name: cart}, {kind: Service, name: pay}]},
    status: {ancestors: []}}
- why: accepted
  status: Current
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: BackendTLSPolicy, metadata: {name: a, generation: 2},
    spec: {targetRefs: [{kind: Service, name: cart}, {kind: Service, name: pay}]},
    status: {ancestors: [{ancestorRef: {name: edge}, conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: ResolvedRefs, status: "True", observedGeneration: 2}]}]}}
- why: one ancestor is stale
  status: InProgress
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: BackendTLSPolicy, metadata: {name: a, generation: 2},
    spec: {targetRefs: [{kind: Service, name: cart}, {kind: Service, name: pay}]},
    status: {ancestors: [{ancestorRef: {name: edge}, conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: ResolvedRefs, status: "True", observedGeneration: 2}]}, {ancestorRef: {name: inner}, conditions: [{type: Accepted, status: "True", observedGeneration: 1}]}]}}
- why: one target is missing
  status: InProgress
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: BackendTLSPolicy, metadata: {name: a, generation: 2},
    spec: {targetRefs: [{kind: Service, name: cart}, {kind: Service, name: pay}]},
    status: {ancestors: [{ancestorRef: {kind: Service, name: cart}, conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: ResolvedRefs, status: "True", observedGeneration: 2}]}]}}
- why: the CA may still arrive
  status: InProgress
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: BackendTLSPolicy, metadata: {name: a, generation: 2},
    spec: {targetRefs: [{kind: Service, name: cart}, {kind: Service, name: pay}]},
    status: {ancestors: [{ancestorRef: {name: edge}, conditions: [{type: Accepted, status: "False", reason: NoValidCACertificate, observedGeneration: 2}]}]}}
- why: conflicts
  status: Failed
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: BackendTLSPolicy, metadata: {name: a, generation: 2},
    spec: {targetRefs: [{kind: Service, name: cart}, {kind: Service, name: pay}]},
    status: {ancestors: [{ancestorRef: {name: edge}, conditions: [{type: Accepted, status: "False", reason: Conflicted, observedGeneration: 2}]}]}}
- why: accepted
  status: Current
  object: {apiVersion: gateway.networking.x-k8s.io/v1alpha1, kind: XBackendTrafficPolicy, metadata: {name: a, generation: 2},
    spec: {targetRefs: [{kind: Service, name: cart}, {kind: Service, name: pay}]},
    status: {ancestors: [{ancestorRef: {name: edge}, conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: ResolvedRefs, status: "True", observedGeneration: 2}]}]}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: gateway.networking.k8s.io/v1beta1, kind: ReferenceGrant, metadata: {name: a, generation: 2}}
- why: its parameters may still arrive
  status: InProgress
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: GatewayClass, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Accepted, status: "False", reason: InvalidParameters, observedGeneration: 2}]}}
- why: its parameters may still arrive
  status: InProgress
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Accepted, status: "False", reason: InvalidParameters, observedGeneration: 2}]}}
- why: a mesh calls the empty group core
  status: Current
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, generation: 2},
    spec: {parentRefs: [{group: "", kind: Service, name: cart}]},
    status: {parents: [{parentRef: {group: core, kind: Service, name: cart}, conditions: [{type: Accepted, status: "True"}]}]}}
- why: it serves while an edit is programmed
  status: InProgress
  available: true
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Accepted, status: "True", observedGeneration: 1}, {type: Programmed, status: "True", observedGeneration: 1}]}}
- why: it has no address
  status: InProgress
  available: false
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "False", reason: AddressNotAssigned}]}}
- why: one of two parents serves it
  status: InProgress
  available: true
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, generation: 2}, spec: {parentRefs: [{name: g}, {name: h}]},
    status: {parents: [{parentRef: {name: g}, conditions: [{type: Accepted, status: "True", observedGeneration: 1}, {type: ResolvedRefs, status: "True", observedGeneration: 1}]}]}}
- why: its backend is missing
  status: InProgress
  available: false
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, generation: 2}, spec: {parentRefs: [{name: g}, {name: h}]},
    status: {parents: [{parentRef: {name: g}, conditions: [{type: Accepted, status: "True"}, {type: ResolvedRefs, status: "False", reason: BackendNotFound}]}]}}
- why: only a former parent accepted it
  status: InProgress
  available: false
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, generation: 2}, spec: {parentRefs: [{name: g}, {name: h}]},
    status: {parents: [{parentRef: {name: f}, conditions: [{type: Accepted, status: "True", observedGeneration: 1}]}]}}
- why: the parent Service may still arrive
  status: InProgress
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, generation: 2}, spec: {parentRefs: [{group: core, kind: Service, name: web, port: 80}]}, status: {parents: [{parentRef: {group: core, kind: Service, name: web, port: 80}, conditions: [{type: Accepted, status: 'False', reason: NoMatchingParent}]}]}}
- why: the Gateway has no working listener yet
  status: InProgress
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, generation: 2}, spec: {parentRefs: [{name: gw}]}, status: {parents: [{parentRef: {name: gw}, conditions: [{type: Accepted, status: 'False', reason: NoMatchingParent, observedGeneration: 2}]}]}}
- why: Kong has not programmed the listener yet
  status: InProgress
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, generation: 2}, spec: {parentRefs: [{name: gw}]}, status: {parents: [{parentRef: {name: gw}, controllerName: konghq.com/kic-gateway-controller, conditions: [{type: Accepted, status: 'False', reason: NotAllowedByListeners, observedGeneration: 2}]}]}}
- why: the Secret of a filter may still arrive
  status: InProgress
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, generation: 2}, spec: {parentRefs: [{name: gw}]}, status: {parents: [{parentRef: {name: gw}, conditions: [{type: Accepted, status: 'False', reason: UnsupportedValue, observedGeneration: 2, message: secret a/b does not exist}]}]}}
- why: a route of another kind has the Service
  status: Failed
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, generation: 2}, spec: {parentRefs: [{group: core, kind: Service, name: web, port: 80}]}, status: {parents: [{parentRef: {group: core, kind: Service, name: web, port: 80}, conditions: [{type: Accepted, status: 'False', reason: RouteReasonConflicted}]}]}}
- why: its backend has no ready endpoint
  status: InProgress
  message: EndpointsNotFound
  available: false
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, generation: 2}, spec: {parentRefs: [{name: gw}]}, status: {parents: [{parentRef: {name: gw}, conditions: [{type: Accepted, status: 'True', observedGeneration: 2}, {type: BackendsAvailable, status: 'False', reason: EndpointsNotFound, observedGeneration: 2}]}]}}
- why: its target may still arrive
  status: InProgress
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: BackendTLSPolicy, metadata: {name: a, generation: 2}, status: {ancestors: [{ancestorRef: {name: gw}, conditions: [{type: Accepted, status: 'False', reason: TargetNotFound, observedGeneration: 2}]}]}}
- why: invalid only while its CA is absent
  status: InProgress
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: BackendTLSPolicy, metadata: {name: a, generation: 2}, status: {ancestors: [{ancestorRef: {name: gw}, conditions: [{type: Accepted, status: 'False', reason: Invalid, observedGeneration: 2, message: configmap ca not found}]}]}}
- why: accepted
  status: Current
  object: {apiVersion: gateway.networking.k8s.io/v1alpha2, kind: BackendLBPolicy, metadata: {name: a, generation: 2}, status: {ancestors: [{ancestorRef: {name: gw}, conditions: [{type: Accepted, status: 'True', observedGeneration: 2}]}]}}
- why: just created
  status: InProgress
  object: {apiVersion: gateway.networking.x-k8s.io/v1alpha1, kind: XBackend, metadata: {name: a, generation: 2}}
- why: accepted
  status: Current
  object: {apiVersion: gateway.networking.x-k8s.io/v1alpha1, kind: XBackend, metadata: {name: a, generation: 2}, status: {parents: [{parentRef: {name: gw}, conditions: [{type: Accepted, status: 'True', observedGeneration: 2}]}]}}
- why: edited, not yet seen
  status: InProgress
  object: {apiVersion: gateway.networking.x-k8s.io/v1alpha1, kind: XBackend, metadata: {name: a, generation: 2}, status: {parents: [{parentRef: {name: gw}, conditions: [{type: Accepted, status: 'True', observedGeneration: 1}]}]}}
- why: the default of the CRD
  status: InProgress
  object: {apiVersion: gateway.networking.x-k8s.io/v1alpha1, kind: XMesh, metadata: {name: a, generation: 2}, status: {conditions: [{type: Accepted, status: Unknown, reason: Pending}]}}
- why: accepted
  status: Current
  object: {apiVersion: gateway.networking.x-k8s.io/v1alpha1, kind: XMesh, metadata: {name: a, generation: 2}, status: {conditions: [{type: Accepted, status: 'True', observedGeneration: 2}, {type: Programmed, status: Unknown, reason: Pending}]}}
- why: Traefik's listener waits for its certificate
  status: InProgress
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, generation: 2}, spec: {parentRefs: [{name: gw, sectionName: web}]}, status: {parents: [{parentRef: {name: gw, sectionName: web}, controllerName: traefik.io/gateway-controller, conditions: [{type: Accepted, status: 'False', reason: NoMatchingParent}]}]}}
- why: only its mirror has no endpoint
  status: Current
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, generation: 2}, status: {parents: [{parentRef: {name: gw}, conditions: [{type: Accepted, status: 'True'}, {type: BackendsAvailable, status: 'False', message: 'the RequestMirror filter has no endpoints'}]}]}}
- why: only a mirror has no endpoint, and the route was edited
  status: InProgress
  available: true
  object: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a, generation: 2}, spec: {parentRefs: [{name: g}]},
    status: {parents: [{parentRef: {name: g}, conditions: [{type: Accepted, status: "True", observedGeneration: 1}, {type: BackendsAvailable, status: "False", reason: EndpointsNotFound, observedGeneration: 1, message: "Failed to validate the RequestMirror filter"}]}]}}
