- why: the default of the CRD
  status: InProgress
  object: {apiVersion: projectcontour.io/v1, kind: HTTPProxy, metadata: {name: a, generation: 2}, status: {currentStatus: NotReconciled}}
- why: valid
  status: Current
  object: {apiVersion: projectcontour.io/v1, kind: HTTPProxy, metadata: {name: a, generation: 2}, status: {conditions: [{type: Valid, status: 'True', observedGeneration: 2}], currentStatus: valid}}
- why: valid, by an old release
  status: Current
  object: {apiVersion: projectcontour.io/v1, kind: HTTPProxy, metadata: {name: a, generation: 2}, status: {currentStatus: valid}}
- why: edited, not yet seen
  status: InProgress
  object: {apiVersion: projectcontour.io/v1, kind: HTTPProxy, metadata: {name: a, generation: 2}, status: {conditions: [{type: Valid, status: 'True', observedGeneration: 1}], currentStatus: valid}}
- why: its Service may still arrive
  status: InProgress
  message: the detail
  object: {apiVersion: projectcontour.io/v1, kind: HTTPProxy, metadata: {name: a, generation: 2}, status: {conditions: [{type: Valid, status: 'False', reason: ErrorPresent, observedGeneration: 2, errors: [{reason: ServiceUnresolvedReference, message: the detail}]}], currentStatus: invalid}}
- why: its certificate is being issued
  status: InProgress
  object: {apiVersion: projectcontour.io/v1, kind: HTTPProxy, metadata: {name: a, generation: 2}, status: {conditions: [{type: Valid, status: 'False', reason: ErrorPresent, observedGeneration: 2, errors: [{reason: SecretNotValid, message: the detail}]}], currentStatus: invalid}}
- why: its root may still arrive
  status: InProgress
  object: {apiVersion: projectcontour.io/v1, kind: HTTPProxy, metadata: {name: a, generation: 2}, status: {conditions: [{type: Valid, status: 'False', reason: ErrorPresent, observedGeneration: 2, errors: [{reason: Orphaned, message: the detail}]}], currentStatus: orphaned}}
- why: a bad timeout
  status: Failed
  object: {apiVersion: projectcontour.io/v1, kind: HTTPProxy, metadata: {name: a, generation: 2}, status: {conditions: [{type: Valid, status: 'False', reason: ErrorPresent, observedGeneration: 2, errors: [{reason: TimeoutPolicyNotValid, message: the detail}]}], currentStatus: invalid}}
- why: another proxy has the host
  status: Failed
  object: {apiVersion: projectcontour.io/v1, kind: HTTPProxy, metadata: {name: a, generation: 2}, status: {conditions: [{type: Valid, status: 'False', reason: ErrorPresent, observedGeneration: 2, errors: [{reason: DuplicateVhost, message: the detail}]}], currentStatus: invalid}}
- why: the error is from the previous spec
  status: InProgress
  object: {apiVersion: projectcontour.io/v1, kind: HTTPProxy, metadata: {name: a, generation: 2}, status: {conditions: [{type: Valid, status: 'False', reason: ErrorPresent, observedGeneration: 1, errors: [{reason: DuplicateVhost, message: the detail}]}], currentStatus: invalid}}
- why: just created
  status: InProgress
  object: {apiVersion: projectcontour.io/v1alpha1, kind: ExtensionService, metadata: {name: a, generation: 2}}
- why: valid
  status: Current
  object: {apiVersion: projectcontour.io/v1alpha1, kind: ExtensionService, metadata: {name: a, generation: 2}, status: {conditions: [{type: Valid, status: 'True', observedGeneration: 2}]}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: projectcontour.io/v1, kind: TLSCertificateDelegation, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: projectcontour.io/v1alpha1, kind: ContourConfiguration, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: projectcontour.io/v1alpha1, kind: ContourDeployment, metadata: {name: a, generation: 2}}
