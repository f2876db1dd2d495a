- why: just created
  status: InProgress
  message: no Gateway has answered
  object: {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: SecurityPolicy, metadata: {name: a, generation: 2}}
- why: accepted
  status: Current
  object: {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: SecurityPolicy, metadata: {name: a, generation: 2}, status: {ancestors: [{ancestorRef: {name: gw}, conditions: [{type: Accepted, status: 'True', observedGeneration: 2}, {type: Warning, status: 'True', reason: DeprecatedField, observedGeneration: 2}]}]}}
- why: edited, not yet seen
  status: InProgress
  object: {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: SecurityPolicy, metadata: {name: a, generation: 2}, status: {ancestors: [{ancestorRef: {name: gw}, conditions: [{type: Accepted, status: 'True', observedGeneration: 1}]}]}}
- why: its Secret may still arrive
  status: InProgress
  message: secret a/b
  object: {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: SecurityPolicy, metadata: {name: a, generation: 2}, status: {ancestors: [{ancestorRef: {name: gw}, conditions: [{type: Accepted, status: 'False', reason: Invalid, observedGeneration: 2, message: 'OIDC: secret a/b does not exist.'}]}]}}
- why: another policy has the target
  status: Failed
  object: {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: SecurityPolicy, metadata: {name: a, generation: 2}, status: {ancestors: [{ancestorRef: {name: gw}, conditions: [{type: Accepted, status: 'False', reason: Conflicted, observedGeneration: 2}]}]}}
- why: the conflict is from the previous spec
  status: InProgress
  object: {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: SecurityPolicy, metadata: {name: a, generation: 2}, status: {ancestors: [{ancestorRef: {name: gw}, conditions: [{type: Accepted, status: 'False', reason: Conflicted, observedGeneration: 1}]}]}}
- why: one Gateway of two is absent
  status: InProgress
  object: {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: SecurityPolicy, metadata: {name: a, generation: 2}, spec: {targetRefs: [{kind: Gateway, name: gw}, {kind: Gateway, name: other}]}, status: {ancestors: [{ancestorRef: {name: gw}, conditions: [{type: Accepted, status: 'True', observedGeneration: 2}]}]}}
- why: overridden for some routes
  status: Current
  object: {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: BackendTrafficPolicy, metadata: {name: a, generation: 2}, status: {ancestors: [{ancestorRef: {name: gw}, conditions: [{type: Accepted, status: 'True', observedGeneration: 2}, {type: Overridden, status: 'True', observedGeneration: 2}]}]}}
- why: a bad value
  status: Failed
  object: {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: ClientTrafficPolicy, metadata: {name: a, generation: 2}, status: {ancestors: [{ancestorRef: {name: gw}, conditions: [{type: Accepted, status: 'False', reason: Invalid, observedGeneration: 2, message: the limit is out of range}]}]}}
- why: the rule that it names may still arrive
  status: InProgress
  object: {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: EnvoyExtensionPolicy, metadata: {name: a, generation: 2}, status: {ancestors: [{ancestorRef: {name: gw}, conditions: [{type: Accepted, status: 'False', reason: TargetNotFound, observedGeneration: 2}]}]}}
- why: applied
  status: Current
  object: {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: EnvoyPatchPolicy, metadata: {name: a, generation: 2}, status: {ancestors: [{ancestorRef: {name: gw}, conditions: [{type: Accepted, status: 'True', observedGeneration: 2}, {type: Programmed, status: 'True', observedGeneration: 2}]}]}}
- why: not applied yet
  status: InProgress
  object: {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: EnvoyPatchPolicy, metadata: {name: a, generation: 2}, status: {ancestors: [{ancestorRef: {name: gw}, conditions: [{type: Accepted, status: 'True', observedGeneration: 2}]}]}}
- why: nothing to patch yet
  status: InProgress
  object: {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: EnvoyPatchPolicy, metadata: {name: a, generation: 2}, status: {ancestors: [{ancestorRef: {name: gw}, conditions: [{type: Accepted, status: 'True', observedGeneration: 2}, {type: Programmed, status: 'False', reason: ResourceNotFound, observedGeneration: 2}]}]}}
- why: patches are switched off
  status: Failed
  object: {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: EnvoyPatchPolicy, metadata: {name: a, generation: 2}, status: {ancestors: [{ancestorRef: {name: gw}, conditions: [{type: Accepted, status: 'False', reason: Disabled, observedGeneration: 2}]}]}}
- why: just created
  status: InProgress
  object: {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: Backend, metadata: {name: a, generation: 2}}
- why: accepted
  status: Current
  object: {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: Backend, metadata: {name: a, generation: 2}, status: {conditions: [{type: Accepted, status: 'True', observedGeneration: 2}]}}
- why: refused
  status: Failed
  message: loopback
  object: {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: Backend, metadata: {name: a, generation: 2}, status: {conditions: [{type: Invalid, status: 'False', reason: Accepted, observedGeneration: 2, message: a loopback address}]}}
- why: the refusal is from the previous spec
  status: InProgress
  object: {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: Backend, metadata: {name: a, generation: 2}, status: {conditions: [{type: Invalid, status: 'False', reason: Accepted, observedGeneration: 1}]}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: EnvoyProxy, metadata: {name: a, generation: 2}}
- why: accepted
  status: Current
  object: {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: EnvoyProxy, metadata: {name: a, generation: 2}, status: {ancestors: [{ancestorRef: {name: gw}, conditions: [{type: Accepted, status: 'True', observedGeneration: 2}]}]}}
- why: edited, not yet seen
  status: InProgress
  object: {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: EnvoyProxy, metadata: {name: a, generation: 2}, status: {ancestors: [{ancestorRef: {name: gw}, conditions: [{type: Accepted, status: 'True', observedGeneration: 1}]}]}}
- why: refused
  status: Failed
  object: {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: EnvoyProxy, metadata: {name: a, generation: 2}, status: {ancestors: [{ancestorRef: {name: gw}, conditions: [{type: Accepted, status: 'False', reason: InvalidParameters, observedGeneration: 2}]}]}}
- why: configuration only
  status: Current
  object: {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: HTTPRouteFilter, metadata: {name: a}}
- why: merged into the policy of a listener
  status: Current
  object: {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: BackendTrafficPolicy, metadata: {name: a, generation: 2}, status: {ancestors: [{ancestorRef: {name: gw}, conditions: [{type: Accepted, status: 'True'}]}, {ancestorRef: {name: gw, sectionName: web}, conditions: [{type: Merged, status: 'True'}]}]}}
