- why: just created
  status: InProgress
  object: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: a, generation: 2}}
- why: initialized
  status: Current
  object: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: a, generation: 2},
    status: {phase: Initialized, conditions: [{type: Promoted, status: "True"}]}}
- why: promoted
  status: Current
  object: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: a, generation: 2},
    status: {phase: Succeeded, conditions: [{type: Promoted, status: "True"}]}}
- why: waiting for approval
  status: InProgress
  reason: WaitingPromotion
  object: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: a, generation: 2},
    status: {phase: WaitingPromotion, conditions: [{type: Promoted, status: Unknown}]}}
- why: rolled back
  status: Failed
  message: too many errors
  object: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: a, generation: 2},
    status: {phase: Failed, conditions: [{type: Promoted, status: "False", reason: Failed, message: too many errors}]}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: flagger.app/v1beta1, kind: MetricTemplate, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: flagger.app/v1beta1, kind: AlertProvider, metadata: {name: a, generation: 2}}
- why: the primary serves during an analysis
  status: InProgress
  available: true
  object: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: a, generation: 2},
    status: {phase: Progressing}}
- why: the primary serves after a rollback
  status: Failed
  available: true
  object: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: a, generation: 2},
    status: {phase: Failed}}
- why: no primary yet
  status: InProgress
  available: false
  object: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: a, generation: 2},
    status: {phase: Initializing}}
