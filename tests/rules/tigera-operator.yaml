- why: just created
  status: InProgress
  available: false
  object: {apiVersion: operator.tigera.io/v1, kind: Installation, metadata: {name: a, generation: 2}}
- why: only the first condition has arrived
  status: InProgress
  object: {apiVersion: operator.tigera.io/v1, kind: Installation, metadata: {name: a, generation: 2}, status: {conditions: [{type: Degraded, status: "False", observedGeneration: 2}]}}
- why: installed
  status: Current
  object: {apiVersion: operator.tigera.io/v1, kind: Installation, metadata: {name: a, generation: 2}, status: {variant: Calico, conditions: [{type: Ready, status: "True", observedGeneration: 2}, {type: Degraded, status: "False", observedGeneration: 2}, {type: Progressing, status: "False", observedGeneration: 2}]}}
- why: edited but not yet seen
  status: InProgress
  available: true
  object: {apiVersion: operator.tigera.io/v1, kind: Installation, metadata: {name: a, generation: 2}, status: {variant: Calico, conditions: [{type: Ready, status: "True", observedGeneration: 1}]}}
- why: a rollout
  status: InProgress
  available: true
  message: "2 of 3"
  object: {apiVersion: operator.tigera.io/v1, kind: Installation, metadata: {name: a, generation: 2}, status: {variant: Calico, conditions: [{type: Ready, status: "False", observedGeneration: 2}, {type: Progressing, status: "True", observedGeneration: 2, message: 2 of 3 updated}]}}
- why: degraded beside Ready
  status: InProgress
  available: true
  message: "bad pool"
  object: {apiVersion: operator.tigera.io/v1, kind: Installation, metadata: {name: a, generation: 2}, status: {variant: Calico, conditions: [{type: Ready, status: "True", observedGeneration: 2}, {type: Degraded, status: "True", observedGeneration: 2, message: bad pool}]}}
- why: an older release with no conditions
  status: Current
  object: {apiVersion: operator.tigera.io/v1, kind: Installation, metadata: {name: a, generation: 2}, status: {variant: Calico}}
- why: only a state
  status: Current
  object: {apiVersion: operator.tigera.io/v1, kind: PolicyRecommendation, metadata: {name: a, generation: 2}, status: {state: Ready}}
- why: a rollout leaves the state behind
  status: InProgress
  available: true
  object: {apiVersion: operator.tigera.io/v1, kind: APIServer, metadata: {name: a, generation: 2}, status: {state: Ready, conditions: [{type: Ready, status: "False", observedGeneration: 2}, {type: Progressing, status: "True", observedGeneration: 2}]}}
- why: it says Available
  status: Current
  object: {apiVersion: operator.tigera.io/v1, kind: EgressGateway, metadata: {name: a, generation: 2}, status: {state: Ready, conditions: [{type: Available, status: "True"}, {type: Degraded, status: "False"}]}}
- why: just created
  status: InProgress
  object: {apiVersion: operator.tigera.io/v1, kind: TigeraStatus, metadata: {name: a, generation: 2}}
- why: the generation is that of the Installation
  status: Current
  object: {apiVersion: operator.tigera.io/v1, kind: TigeraStatus, metadata: {name: a, generation: 2}, status: {conditions: [{type: Available, status: "True", observedGeneration: 7}, {type: Degraded, status: "False", observedGeneration: 7}]}}
- why: degraded
  status: InProgress
  message: "a Pod crashes"
  object: {apiVersion: operator.tigera.io/v1, kind: TigeraStatus, metadata: {name: a, generation: 2}, status: {conditions: [{type: Available, status: "False", observedGeneration: 7}, {type: Degraded, status: "True", observedGeneration: 7, message: a Pod crashes}]}}
- why: it gets no status
  status: Current
  object: {apiVersion: operator.tigera.io/v1, kind: Goldmane, metadata: {name: a, generation: 2}}
- why: it gets no status
  status: Current
  object: {apiVersion: operator.tigera.io/v1, kind: Whisker, metadata: {name: a, generation: 2}}
- why: it gets no status
  status: Current
  object: {apiVersion: operator.tigera.io/v1, kind: GatewayAPI, metadata: {name: a, generation: 2}}
- why: it gets no status
  status: Current
  object: {apiVersion: operator.tigera.io/v1, kind: ImageSet, metadata: {name: a, generation: 2}}
- why: it gets no status
  status: Current
  object: {apiVersion: operator.tigera.io/v1, kind: ManagementCluster, metadata: {name: a, generation: 2}}
- why: it gets no status
  status: Current
  object: {apiVersion: operator.tigera.io/v1, kind: NonClusterHost, metadata: {name: a, generation: 2}}
- why: it gets no status
  status: Current
  object: {apiVersion: operator.tigera.io/v1, kind: Tenant, metadata: {name: a, generation: 2}}
- why: it gets no status
  status: Current
  object: {apiVersion: operator.tigera.io/v1, kind: TLSPassThroughRoute, metadata: {name: a, generation: 2}}
- why: it gets no status
  status: Current
  object: {apiVersion: operator.tigera.io/v1, kind: TLSTerminatedRoute, metadata: {name: a, generation: 2}}
- why: pods crash
  status: InProgress
  available: false
  object: {apiVersion: operator.tigera.io/v1, kind: Installation, metadata: {name: a, generation: 2},
    status: {variant: Calico, conditions: [{type: Ready, status: "False"}, {type: Degraded, status: "True", reason: PodFailure, message: crash looping}]}}
