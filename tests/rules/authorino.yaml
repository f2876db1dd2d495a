- why: just created
  status: InProgress
  object: {apiVersion: authorino.kuadrant.io/v1beta3, kind: AuthConfig, metadata: {name: a, generation: 2}}
- why: ready
  status: Current
  object: {apiVersion: authorino.kuadrant.io/v1beta3, kind: AuthConfig, metadata: {name: a, generation: 2}, status: {conditions: [{type: Available, status: 'True'}, {type: Ready, status: 'True'}]}}
- why: its Secret may still arrive
  status: InProgress
  available: false
  object: {apiVersion: authorino.kuadrant.io/v1beta3, kind: AuthConfig, metadata: {name: a, generation: 2}, status: {conditions: [{type: Available, status: 'False'}, {type: Ready, status: 'False', reason: Invalid}]}}
- why: one host of two is taken
  status: InProgress
  available: true
  object: {apiVersion: authorino.kuadrant.io/v1beta3, kind: AuthConfig, metadata: {name: a, generation: 2}, status: {conditions: [{type: Available, status: 'True'}, {type: Ready, status: 'False', reason: HostsNotLinked}]}}
- why: an edit is being read
  status: InProgress
  available: true
  object: {apiVersion: authorino.kuadrant.io/v1beta3, kind: AuthConfig, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Available, status: "False"}, {type: Ready, status: "False", reason: Reconciling}]}}
- why: the first spec is being read
  status: InProgress
  available: false
  object: {apiVersion: authorino.kuadrant.io/v1beta3, kind: AuthConfig, metadata: {name: a, generation: 1},
    status: {conditions: [{type: Available, status: "False"}, {type: Ready, status: "False", reason: Reconciling}]}}
