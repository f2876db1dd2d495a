- why: just created
  status: InProgress
  object: {apiVersion: kro.run/v1alpha1, kind: ResourceGraphDefinition, metadata: {name: a, generation: 2}}
- why: active
  status: Current
  object: {apiVersion: kro.run/v1alpha1, kind: ResourceGraphDefinition, metadata: {name: a, generation: 2}, status: {state: Active, conditions: [{type: Ready, status: "True", observedGeneration: 2}, {type: ResourceGraphAccepted, status: "True", observedGeneration: 1}]}}
- why: edited, not yet seen
  status: InProgress
  available: true
  object: {apiVersion: kro.run/v1alpha1, kind: ResourceGraphDefinition, metadata: {name: a, generation: 2}, status: {state: Active, conditions: [{type: Ready, status: "True", observedGeneration: 1}]}}
- why: a new revision is compiled
  status: InProgress
  available: true
  object: {apiVersion: kro.run/v1alpha1, kind: ResourceGraphDefinition, metadata: {name: a, generation: 2}, status: {state: Active, conditions: [{type: Ready, status: Unknown}, {type: GraphRevisionsResolved, status: Unknown}]}}
- why: an invalid graph is retried
  status: InProgress
  available: false
  object: {apiVersion: kro.run/v1alpha1, kind: ResourceGraphDefinition, metadata: {name: a, generation: 2}, status: {state: Inactive, conditions: [{type: Ready, status: "False", reason: InvalidResourceGraph}]}}
- why: an early release
  status: Current
  object: {apiVersion: kro.run/v1alpha1, kind: ResourceGraphDefinition, metadata: {name: a, generation: 2}, status: {state: Active, conditions: [{type: GraphVerified, status: "True"}, {type: ReconcilerReady, status: "True"}]}}
- why: just created
  status: InProgress
  object: {apiVersion: kro.run/v1alpha1, kind: WebApp, metadata: {name: a, generation: 2}}
- why: ready
  status: Current
  object: {apiVersion: kro.run/v1alpha1, kind: WebApp, metadata: {name: a, generation: 2}, status: {state: ACTIVE, conditions: [{type: Ready, status: "True"}]}}
- why: an error is retried
  status: InProgress
  object: {apiVersion: kro.run/v1alpha1, kind: WebApp, metadata: {name: a, generation: 2}, status: {state: ERROR, conditions: [{type: Ready, status: "False"}]}}
- why: an early release, with a field of the author
  status: Current
  object: {apiVersion: kro.run/v1alpha1, kind: WebApp, metadata: {name: a, generation: 2}, status: {state: ACTIVE, dbStatus: backing-up, conditions: [{type: InstanceSynced, status: "True"}]}}
- why: conditions of the author
  status: Current
  object: {apiVersion: kro.run/v1alpha1, kind: WebApp, metadata: {name: a, generation: 2}, status: {state: ACTIVE, conditions: [{type: Serving, status: "True", observedGeneration: 2}]}}
- why: stale conditions of the author
  status: InProgress
  object: {apiVersion: kro.run/v1alpha1, kind: WebApp, metadata: {name: a, generation: 2}, status: {state: ACTIVE, conditions: [{type: Serving, status: "True", observedGeneration: 1}]}}
- why: suspended
  status: InProgress
  suspended: true
  object: {apiVersion: kro.run/v1alpha1, kind: WebApp, metadata: {name: a, generation: 2, annotations: {kro.run/reconcile: suspended}}, status: {state: IN_PROGRESS, conditions: [{type: Ready, status: "False"}]}}
- why: compiled
  status: Current
  object: {apiVersion: internal.kro.run/v1alpha1, kind: GraphRevision, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: "True"}]}}
- why: not compiled
  status: InProgress
  object: {apiVersion: internal.kro.run/v1alpha1, kind: GraphRevision, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: "False", reason: InvalidGraph}]}}
- why: an invalid edit leaves the last graph running
  status: InProgress
  available: true
  object: {apiVersion: kro.run/v1alpha1, kind: ResourceGraphDefinition, metadata: {name: a, generation: 2},
    status: {state: Inactive, conditions: [{type: Ready, status: "False"}, {type: GraphAccepted, status: "False"}, {type: KindReady, status: "True", observedGeneration: 1}, {type: ControllerReady, status: "True", observedGeneration: 1}]}}
