- why: ready
  status: Current
  object: {apiVersion: limitador.kuadrant.io/v1alpha1, kind: Limitador, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: 'True'}]}}
- why: starting
  status: InProgress
  object: {apiVersion: limitador.kuadrant.io/v1alpha1, kind: Limitador, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: 'False', reason: LimitadorNotAvailable}]}}
