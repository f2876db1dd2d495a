- why: just created
  status: InProgress
  object: {apiVersion: dbforpostgresql.azure.com/v1api20221201, kind: FlexibleServer, metadata: {name: a, generation: 2}}
- why: the state is that of Azure
  status: Current
  object: {apiVersion: dbforpostgresql.azure.com/v1api20221201, kind: FlexibleServer, metadata: {name: a, generation: 2}, status: {state: Stopped, conditions: [{type: Ready, status: "True", observedGeneration: 2}]}}
- why: edited, not yet seen
  status: InProgress
  available: true
  object: {apiVersion: dbforpostgresql.azure.com/v1api20221201, kind: FlexibleServer, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: "True", observedGeneration: 1}]}}
- why: being created
  status: InProgress
  available: false
  object: {apiVersion: dbforpostgresql.azure.com/v1api20221201, kind: FlexibleServer, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: "False", reason: Reconciling, severity: Info, observedGeneration: 2}]}}
- why: being updated
  status: InProgress
  available: true
  object: {apiVersion: dbforpostgresql.azure.com/v1api20221201, kind: FlexibleServer, metadata: {name: a, generation: 2}, status: {id: b, conditions: [{type: Ready, status: "False", reason: Reconciling, severity: Info, observedGeneration: 2}]}}
- why: a warning is retried, whatever Azure says
  status: InProgress
  object: {apiVersion: dbforpostgresql.azure.com/v1api20221201, kind: FlexibleServer, metadata: {name: a, generation: 2}, status: {state: Failed, conditions: [{type: Ready, status: "False", reason: Conflict, severity: Warning, observedGeneration: 2}]}}
- why: an error is final
  status: Failed
  object: {apiVersion: dbforpostgresql.azure.com/v1api20221201, kind: FlexibleServer, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: "False", reason: BadRequest, severity: Error, observedGeneration: 2}]}}
- why: the error belongs to the previous spec
  status: InProgress
  object: {apiVersion: dbforpostgresql.azure.com/v1api20221201, kind: FlexibleServer, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: "False", reason: BadRequest, severity: Error, observedGeneration: 1}]}}
- why: a version with no date
  status: Failed
  object: {apiVersion: sql.azure.com/v1, kind: User, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: "False", reason: Failed, severity: Error, observedGeneration: 2}]}}
- why: a version that is only a date
  status: InProgress
  object: {apiVersion: storage.azure.com/v20230101, kind: StorageAccount, metadata: {name: a, generation: 2}}
- why: another project gets the default
  status: Current
  object: {apiVersion: other.azure.com/v1, kind: Widget, metadata: {name: a, generation: 2}, status: {phase: Running}}
- why: and its failures
  status: Failed
  object: {apiVersion: other.azure.com/v1, kind: Widget, metadata: {name: a, generation: 2}, status: {phase: Failed}}
- why: a refused update leaves the server
  status: Failed
  available: true
  object: {apiVersion: dbforpostgresql.azure.com/v1api20221201, kind: FlexibleServer, metadata: {name: a, generation: 2},
    status: {id: b, conditions: [{type: Ready, status: "False", reason: InvalidParameterValue, severity: Error, observedGeneration: 2}]}}
- why: it has gone from Azure
  status: InProgress
  available: false
  object: {apiVersion: dbforpostgresql.azure.com/v1api20221201, kind: FlexibleServer, metadata: {name: a, generation: 2},
    status: {id: b, conditions: [{type: Ready, status: "False", reason: AzureResourceNotFound, observedGeneration: 2}]}}
