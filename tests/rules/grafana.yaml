- why: synchronized
  status: Current
  object: {apiVersion: grafana.integreatly.org/v1beta1, kind: GrafanaDashboard, metadata: {generation: 2}, status: {conditions: [{type: DashboardSynchronized, status: "True", observedGeneration: 2}]}}
- why: synchronized at an older generation
  status: InProgress
  object: {apiVersion: grafana.integreatly.org/v1beta1, kind: GrafanaDashboard, metadata: {generation: 3}, status: {conditions: [{type: DashboardSynchronized, status: "True", observedGeneration: 2}]}}
- why: applying failed
  status: InProgress
  message: bad panel
  object: {apiVersion: grafana.integreatly.org/v1beta1, kind: GrafanaDashboard, status: {conditions: [{type: DashboardSynchronized, status: "False", reason: ApplyFailed, message: bad panel}]}}
- why: its instance has gone
  status: InProgress
  message: no instance matches
  object: {apiVersion: grafana.integreatly.org/v1beta1, kind: GrafanaDashboard, status: {conditions: [{type: DashboardSynchronized, status: "True"}, {type: NoMatchingInstance, status: "True", reason: EmptyAPIReply, message: no instance matches}]}}
- why: applied by an old release
  status: Current
  object: {apiVersion: grafana.integreatly.org/v1beta1, kind: GrafanaDatasource, status: {hash: 9f2c}}
- why: an old release found no instance
  status: InProgress
  message: no Grafana instance
  object: {apiVersion: grafana.integreatly.org/v1beta1, kind: GrafanaDatasource, status: {hash: 9f2c, NoMatchingInstances: true}}
- why: an old release met an error
  status: InProgress
  message: status 401
  object: {apiVersion: grafana.integreatly.org/v1beta1, kind: GrafanaDatasource, status: {hash: 9f2c, lastMessage: status 401}}
- why: complete
  status: Current
  object: {apiVersion: grafana.integreatly.org/v1beta1, kind: Grafana, status: {stage: complete, stageStatus: success}}
- why: an early stage succeeded
  status: InProgress
  message: stage service
  object: {apiVersion: grafana.integreatly.org/v1beta1, kind: Grafana, status: {stage: service, stageStatus: success}}
- why: complete at an older generation
  status: InProgress
  object: {apiVersion: grafana.integreatly.org/v1beta1, kind: Grafana, metadata: {generation: 2}, status: {stage: complete, stageStatus: success, conditions: [{type: GrafanaReady, status: "True", observedGeneration: 1}]}}
- why: a valid route gets no condition
  status: Current
  object: {apiVersion: grafana.integreatly.org/v1beta1, kind: GrafanaNotificationPolicyRoute}
- why: an invalid route
  status: InProgress
  message: mutually exclusive
  object: {apiVersion: grafana.integreatly.org/v1beta1, kind: GrafanaNotificationPolicyRoute, status: {conditions: [{type: InvalidSpec, status: "True", message: mutually exclusive}]}}
- why: a mended manifest keeps its old InvalidSpec
  status: Current
  object: {apiVersion: grafana.integreatly.org/v1beta1, kind: GrafanaManifest, metadata: {name: a, generation: 2},
    status: {conditions: [{type: InvalidSpec, status: "True", message: bad patch, observedGeneration: 1}, {type: ManifestSynchronized, status: "True", observedGeneration: 2}]}}
