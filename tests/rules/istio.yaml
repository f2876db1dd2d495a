- why: nothing reports on it
  status: Current
  object: {apiVersion: networking.istio.io/v1, kind: VirtualService, metadata: {name: a, generation: 2}}
- why: a warning
  status: Current
  object: {apiVersion: networking.istio.io/v1, kind: VirtualService, metadata: {name: a, generation: 2},
    status: {validationMessages: [{level: WARNING}], conditions: [{type: PassedAnalysis, status: "False"}]}}
- why: an error
  status: InProgress
  message: IST0101
  object: {apiVersion: networking.istio.io/v1, kind: VirtualService, metadata: {name: a, generation: 2},
    status: {validationMessages: [{level: ERROR, type: {code: IST0101}}]}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: security.istio.io/v1, kind: AuthorizationPolicy, metadata: {name: a, generation: 2}}
- why: no waypoint takes it
  status: InProgress
  object: {apiVersion: security.istio.io/v1, kind: AuthorizationPolicy, metadata: {name: a, generation: 2},
    status: {conditions: [{type: WaypointAccepted, status: "False", reason: TargetNotFound}]}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: telemetry.istio.io/v1, kind: Telemetry, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: extensions.istio.io/v1alpha1, kind: WasmPlugin, metadata: {name: a, generation: 2}}
- why: just created
  status: InProgress
  object: {apiVersion: install.istio.io/v1alpha1, kind: IstioOperator, metadata: {name: a, generation: 2}}
- why: healthy
  status: Current
  object: {apiVersion: install.istio.io/v1alpha1, kind: IstioOperator, metadata: {name: a, generation: 2},
    status: {status: HEALTHY}}
- why: the error may be for an earlier spec
  status: InProgress
  object: {apiVersion: install.istio.io/v1alpha1, kind: IstioOperator, metadata: {name: a, generation: 2},
    status: {status: ERROR}}
- why: accepted
  status: Current
  object: {apiVersion: security.istio.io/v1, kind: AuthorizationPolicy, metadata: {name: a, generation: 2},
    status: {conditions: [{type: ZtunnelAccepted, status: "True", reason: Accepted, observedGeneration: "2"}]}}
- why: accepted before the edit
  status: InProgress
  object: {apiVersion: security.istio.io/v1, kind: AuthorizationPolicy, metadata: {name: a, generation: 2},
    status: {conditions: [{type: ZtunnelAccepted, status: "True", reason: Accepted, observedGeneration: "1"}]}}
- why: moved from ztunnel to a waypoint
  status: Current
  object: {apiVersion: security.istio.io/v1, kind: AuthorizationPolicy, metadata: {name: a, generation: 2},
    status: {conditions: [{type: ZtunnelAccepted, status: "True", reason: UnsupportedValue, observedGeneration: "1"}, {type: WaypointAccepted, status: "True", reason: Accepted, observedGeneration: "2"}]}}
- why: ztunnel leaves out its HTTP rules
  status: InProgress
  message: no methods
  object: {apiVersion: security.istio.io/v1, kind: AuthorizationPolicy, metadata: {name: a, generation: 2},
    status: {conditions: [{type: ZtunnelAccepted, status: "True", reason: UnsupportedValue, message: no methods, observedGeneration: "2"}]}}
- why: one target of two is missing
  status: InProgress
  message: PartiallyInvalid
  object: {apiVersion: security.istio.io/v1, kind: AuthorizationPolicy, metadata: {name: a, generation: 2},
    status: {conditions: [{type: WaypointAccepted, status: "True", reason: PartiallyInvalid, observedGeneration: "2"}]}}
- why: a wildcard host needs a waypoint
  status: InProgress
  message: NoWaypointForWildcardService
  object: {apiVersion: networking.istio.io/v1, kind: ServiceEntry, metadata: {name: a, generation: 2},
    status: {conditions: [{type: istio.io/WaypointMissing, status: "True", reason: NoWaypointForWildcardService}]}}
- why: analysis has had nothing to say since an earlier edit
  status: Current
  object: {apiVersion: networking.istio.io/v1, kind: VirtualService, metadata: {name: a, generation: 2}, status: {observedGeneration: '1'}}
- why: a warning for this generation
  status: Current
  object: {apiVersion: networking.istio.io/v1, kind: VirtualService, metadata: {name: a, generation: 2}, status: {observedGeneration: '2', validationMessages: [{level: WARNING}]}}
- why: it has no health check
  status: Current
  object: {apiVersion: networking.istio.io/v1, kind: WorkloadEntry, metadata: {name: a, generation: 2}}
- why: its first health check is awaited
  status: InProgress
  object: {apiVersion: networking.istio.io/v1, kind: WorkloadEntry, metadata: {name: a, generation: 2, annotations: {proxy.istio.io/health-checks-enabled: 'true'}}}
- why: healthy
  status: Current
  object: {apiVersion: networking.istio.io/v1, kind: WorkloadEntry, metadata: {name: a, generation: 2, annotations: {proxy.istio.io/health-checks-enabled: 'true'}}, status: {conditions: [{type: Healthy, status: 'True'}]}}
- why: unhealthy
  status: InProgress
  object: {apiVersion: networking.istio.io/v1, kind: WorkloadEntry, metadata: {name: a, generation: 2, annotations: {proxy.istio.io/health-checks-enabled: 'true'}}, status: {conditions: [{type: Healthy, status: 'False'}]}}
