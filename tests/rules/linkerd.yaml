- why: just created
  status: InProgress
  object: {apiVersion: policy.linkerd.io/v1beta3, kind: HTTPRoute, metadata: {name: a, generation: 2}}
- why: attached
  status: Current
  object: {apiVersion: policy.linkerd.io/v1beta3, kind: HTTPRoute, metadata: {name: a, generation: 2}, spec: {parentRefs: [{group: core, kind: Service, name: web, port: 80}]}, status: {parents: [{parentRef: {group: core, kind: Service, name: web, port: 80}, conditions: [{type: Accepted, status: 'True'}, {type: ResolvedRefs, status: 'True'}]}]}}
- why: a second parent has no answer
  status: InProgress
  available: true
  object: {apiVersion: policy.linkerd.io/v1beta3, kind: HTTPRoute, metadata: {name: a, generation: 2}, spec: {parentRefs: [{group: core, kind: Service, name: web, port: 80}, {group: core, kind: Service, name: web, port: 81}]}, status: {parents: [{parentRef: {group: core, kind: Service, name: web, port: 80}, conditions: [{type: Accepted, status: 'True'}]}]}}
- why: its parent may still arrive
  status: InProgress
  object: {apiVersion: policy.linkerd.io/v1beta3, kind: HTTPRoute, metadata: {name: a, generation: 2}, spec: {parentRefs: [{group: core, kind: Service, name: web, port: 80}]}, status: {parents: [{parentRef: {group: core, kind: Service, name: web, port: 80}, conditions: [{type: Accepted, status: 'False', reason: NoMatchingParent}]}]}}
- why: its parent is headless
  status: Failed
  object: {apiVersion: policy.linkerd.io/v1beta3, kind: HTTPRoute, metadata: {name: a, generation: 2}, spec: {parentRefs: [{group: core, kind: Service, name: web, port: 80}]}, status: {parents: [{parentRef: {group: core, kind: Service, name: web, port: 80}, conditions: [{type: Accepted, status: 'False', reason: NoMatchingParent, message: parent service must have a ClusterIP}]}]}}
- why: its backend may still arrive
  status: InProgress
  available: false
  object: {apiVersion: policy.linkerd.io/v1beta3, kind: HTTPRoute, metadata: {name: a, generation: 2}, spec: {parentRefs: [{group: core, kind: Service, name: web, port: 80}]}, status: {parents: [{parentRef: {group: core, kind: Service, name: web, port: 80}, conditions: [{type: Accepted, status: 'True'}, {type: ResolvedRefs, status: 'False', reason: BackendNotFound}]}]}}
- why: a backend of an unknown kind
  status: Failed
  object: {apiVersion: policy.linkerd.io/v1beta3, kind: HTTPRoute, metadata: {name: a, generation: 2}, spec: {parentRefs: [{group: core, kind: Service, name: web, port: 80}]}, status: {parents: [{parentRef: {group: core, kind: Service, name: web, port: 80}, conditions: [{type: Accepted, status: 'True'}, {type: ResolvedRefs, status: 'False', reason: InvalidKind}]}]}}
- why: just created
  status: InProgress
  object: {apiVersion: policy.linkerd.io/v1alpha1, kind: HTTPLocalRateLimitPolicy, metadata: {name: a, generation: 2}}
- why: accepted
  status: Current
  object: {apiVersion: policy.linkerd.io/v1alpha1, kind: HTTPLocalRateLimitPolicy, metadata: {name: a, generation: 2}, spec: {targetRef: {name: gw}}, status: {conditions: [{type: Accepted, status: 'True'}], targetRef: {name: gw}}}
- why: the answer is for its former target
  status: InProgress
  object: {apiVersion: policy.linkerd.io/v1alpha1, kind: HTTPLocalRateLimitPolicy, metadata: {name: a, generation: 2}, spec: {targetRef: {name: b}}, status: {conditions: [{type: Accepted, status: 'True'}], targetRef: {name: gw}}}
- why: its Server may still arrive
  status: InProgress
  object: {apiVersion: policy.linkerd.io/v1alpha1, kind: HTTPLocalRateLimitPolicy, metadata: {name: a, generation: 2}, status: {conditions: [{type: Accepted, status: 'False', reason: NoMatchingTarget}]}}
- why: its Server has a limit already
  status: Failed
  object: {apiVersion: policy.linkerd.io/v1alpha1, kind: HTTPLocalRateLimitPolicy, metadata: {name: a, generation: 2}, status: {conditions: [{type: Accepted, status: 'False', reason: RateLimitReasonAlreadyExists}]}}
- why: just created
  status: InProgress
  object: {apiVersion: policy.linkerd.io/v1alpha1, kind: EgressNetwork, metadata: {name: a, generation: 2}}
- why: accepted
  status: Current
  object: {apiVersion: policy.linkerd.io/v1alpha1, kind: EgressNetwork, metadata: {name: a, generation: 2}, status: {conditions: [{type: Accepted, status: 'True'}]}}
- why: it overlaps the cluster
  status: Failed
  object: {apiVersion: policy.linkerd.io/v1alpha1, kind: EgressNetwork, metadata: {name: a, generation: 2}, status: {conditions: [{type: Accepted, status: 'False', reason: EgressReasonNetworkOverlap}]}}
- why: nothing is exported
  status: Current
  object: {apiVersion: multicluster.linkerd.io/v1alpha3, kind: Link, metadata: {name: a, generation: 2}}
- why: mirrored
  status: Current
  object: {apiVersion: multicluster.linkerd.io/v1alpha3, kind: Link, metadata: {name: a, generation: 2}, status: {mirrorServices: [{conditions: [{type: Mirrored, status: 'True'}]}]}}
- why: a namespace may still arrive
  status: InProgress
  message: 'Service web: MissingNamespace'
  object: {apiVersion: multicluster.linkerd.io/v1alpha3, kind: Link, metadata: {name: a, generation: 2}, status: {federatedServices: [{conditions: [{type: Mirrored, status: 'False', reason: MissingNamespace}], remoteRef: {name: web}}]}}
- why: configuration only
  status: Current
  object: {apiVersion: policy.linkerd.io/v1beta3, kind: Server, metadata: {name: a}}
- why: configuration only
  status: Current
  object: {apiVersion: policy.linkerd.io/v1beta1, kind: ServerAuthorization, metadata: {name: a}}
- why: configuration only
  status: Current
  object: {apiVersion: policy.linkerd.io/v1alpha1, kind: AuthorizationPolicy, metadata: {name: a}}
- why: configuration only
  status: Current
  object: {apiVersion: policy.linkerd.io/v1alpha1, kind: MeshTLSAuthentication, metadata: {name: a}}
- why: configuration only
  status: Current
  object: {apiVersion: policy.linkerd.io/v1alpha1, kind: NetworkAuthentication, metadata: {name: a}}
- why: configuration only
  status: Current
  object: {apiVersion: linkerd.io/v1alpha2, kind: ServiceProfile, metadata: {name: a}}
