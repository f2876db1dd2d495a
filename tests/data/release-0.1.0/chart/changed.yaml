# Every key of values.yaml, none at its default.
image:
  repository: registry.example.com/status-aggregator
  tag: custom
  digest: sha256:0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef
  pullPolicy: Always
imagePullSecrets: [{name: registry}]
fullnameOverride: health
commonLabels: {team: platform}
crds: {install: false}
replicas: 3
namespaces: [shop]
shards: [big]
watchTimeout: 1m
blindGrace: 0s
log: {format: text, level: debug}
listen: {address: "::", port: 9090}
extraArgs: [--lease-namespace=leases]
extraEnv: [{name: TZ, value: UTC}]
serviceAccount: {create: false, name: reader, annotations: {example.com/role: reader}}
rbac:
  create: false
  read: {kubernetes: false, library: false, everything: true}
  extraRules: [{apiGroups: [example.com], resources: ["*"], verbs: [list, watch]}]
  clusterStatusRules: true
  userRoles: false
resources: {requests: {cpu: 20m, memory: 96Mi}, limits: {memory: 512Mi}}
podSecurityContext: {runAsNonRoot: false, seccompProfile: {type: Unconfined}}
securityContext:
  allowPrivilegeEscalation: true
  readOnlyRootFilesystem: false
  capabilities: {drop: [NET_RAW]}
podAnnotations: {example.com/note: kept}
podLabels: {tier: control}
priorityClassName: important
nodeSelector: {kubernetes.io/os: other}
tolerations: [{key: dedicated, operator: Exists}]
affinity:
  nodeAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
      nodeSelectorTerms: [{matchExpressions: [{key: pool, operator: Exists}]}]
topologySpreadConstraints: [{topologyKey: zone, maxSkew: 2, whenUnsatisfiable: DoNotSchedule}]
podDisruptionBudget: {enabled: false, maxUnavailable: 50%}
networkPolicy:
  enabled: true
  metricsFrom: [{podSelector: {matchLabels: {app: prometheus}}}]
  egress: [{ports: [{protocol: TCP, port: 8443}]}]
prometheusJob: health/operator
monitor:
  enabled: true
  kind: PodMonitor
  labels: {release: monitors}
  interval: 15s
  relabelings: [{action: labeldrop, regex: pod}]
  metricRelabelings: [{action: labeldrop, regex: container}]
prometheusRule:
  enabled: true
  labels: {release: rules}
  alertLabels: {route: platform}
  runbookUrl: https://example.com/runbook
  alerts:
    StatusAggregateStalled: {enabled: false, for: 1h, severity: page}
    StatusAggregateRegressed: {enabled: false, for: 2h, severity: page}
    StatusAggregateUnknown: {enabled: false, for: 3h, severity: page}
    StatusAggregateNotReady: {enabled: false, for: 4h, severity: page}
    StatusAggregatorAbsent: {enabled: false, for: 5h, severity: page}
    StatusAggregatorLeaderless: {enabled: false, for: 6h, severity: page}
    StatusAggregatorWritesFailing: {enabled: false, for: 7h, severity: page}
dashboard:
  enabled: true
  namespace: grafana
  labels: {grafana_dashboard: "2"}
  annotations: {folder: platform}
