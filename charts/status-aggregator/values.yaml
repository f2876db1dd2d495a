image:
  # No image is published: build the Dockerfile, push it, and name it here.
  repository: status-aggregator
  # Empty means the chart's appVersion.
  tag: ""
  # sha256:...; wins over the tag.
  digest: ""
  pullPolicy: IfNotPresent
imagePullSecrets: []

# Replaces the name that is derived from the release's.
fullnameOverride: ""
# Added to every object.
commonLabels: {}

crds:
  # Install and upgrade the CRDs with the chart. Uninstalling always leaves them.
  install: true

# Pods per shard. One leads and the others stand by.
replicas: 2

# Serve only the StatusAggregates of these namespaces, with Roles in place of ClusterRoles.
namespaces: []

# Each name adds a Deployment and a Lease for the aggregates labelled
# status-aggregator.io/shard=<name>. The default shard serves all the others.
shards: []

# How long a watch may last before it is reopened, which is how a silent connection is noticed.
watchTimeout: 30s
# How long an operator that cannot see holds its last verdict before it says Unknown.
blindGrace: 30s

# Kinds that '*' and categories neither read nor miss, as KIND.GROUP or '*.GROUP'.
ignoreKinds: []
# Let '*' be Ready beside kinds that the operator may not read, and only name them in the condition
# KindsNotRead. Their failures then go unseen. For installs with narrow rights.
skipUnreadable: false
# Kinds, as KIND.GROUP, whose every field a StatusAggregate's own rules may read, although
# Kubernetes' view role cannot. Whoever may create a StatusAggregate can then read them.
viewableKinds: []

fluxPolicy:
  # Where the cluster serves MutatingAdmissionPolicy, add one that writes the commit that Flux is
  # applying into each aggregate. A gate then holds even while the operator is stopped. It is
  # cluster-scoped, so an install with `namespaces` has none.
  enabled: true
  # Where Kustomizations are, besides flux-system.
  namespaces: []

wakeFlux:
  # When an aggregate fails or recovers, wake the Kustomization or HelmRelease that applied it.
  # This lets the operator patch those objects, and so change whatever Flux may change.
  enabled: false
  # Grant that only in these namespaces, such as flux-system. Empty means wherever it serves.
  namespaces: []

log:
  format: json
  level: info

listen:
  # Use "::" in an IPv6 cluster.
  address: 0.0.0.0
  # Serves /healthz and /readyz in plain HTTP.
  port: 8080

metrics:
  # Serve /metrics over TLS, and only to a bearer token that may get that URL. When false, anyone
  # can read it at listen.port, and it names the aggregates of every namespace.
  secure: true
  port: 8443
  # A Secret with tls.crt and tls.key. Empty means that each Pod signs a certificate of its own.
  certSecret: ""

signOff:
  # After `helm uninstall`, run a Job that sets every aggregate to Unknown, so that none stays Ready.
  enabled: true

extraArgs: []
extraEnv: []

serviceAccount:
  create: true
  # Empty means the release's full name. Required when create is false.
  name: ""
  annotations: {}

rbac:
  # Create the operator's roles and their bindings.
  create: true
  # What the operator may list and watch.
  read:
    # Kubernetes' own kinds, other than Secrets.
    kubernetes: true
    # The API groups that the built-in rules name.
    library: true
    # Every other API group that the cluster has at install or upgrade, and all that the view role
    # reads. It leaves out files/credential-groups.txt and each '*.GROUP' of ignoreKinds.
    # Turning off either of the two above turns this off too.
    installed: true
    # Every kind of every group. This includes Secrets, because RBAC cannot leave one kind out.
    everything: false
  # More rules, such as {apiGroups: [example.com], resources: ["*"], verbs: [list, watch]}.
  extraRules: []
  # With `namespaces`: add one ClusterRole, which only reads ClusterStatusRules and the view role.
  clusterStatusRules: false
  # Extend Kubernetes' view, edit and admin roles to StatusAggregates.
  userRoles: true

resources:
  requests:
    cpu: 10m
    memory: 64Mi
  limits:
    memory: 256Mi

# Together these meet the restricted Pod Security profile.
podSecurityContext:
  runAsNonRoot: true
  seccompProfile:
    type: RuntimeDefault
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities:
    drop: [ALL]

podAnnotations: {}
podLabels: {}
priorityClassName: ""
nodeSelector:
  kubernetes.io/os: linux
tolerations: []
affinity: {}
# Empty means that a shard's Pods prefer different nodes.
topologySpreadConstraints: []

podDisruptionBudget:
  # One per shard, when it has more than one replica.
  enabled: true
  maxUnavailable: 1

networkPolicy:
  enabled: false
  # The peers that may reach /metrics. Empty means any.
  metricsFrom: []
  # The operator talks only to the API server, which some clusters give by name.
  egress:
    - ports:
        - {protocol: TCP, port: 443}
        - {protocol: TCP, port: 6443}
        - {protocol: UDP, port: 53}
        - {protocol: TCP, port: 53}

# Up to 16 label keys, such as [team], whose values go from each aggregate, or else from its
# Namespace, to statusaggregate_labels and to the aggregate's alerts, as label_team.
metricLabels: []

# The job label that the monitor sets and the alerts select. Empty means <namespace>/<full name>.
prometheusJob: ""

# A scrape target for the Prometheus Operator.
monitor:
  # true, false, or auto: where the cluster has the CRD, unless that would add a ClusterRole to an
  # install with `namespaces`.
  enabled: auto
  # ServiceMonitor, which also adds a Service, or PodMonitor.
  kind: ServiceMonitor
  # What your Prometheus selects monitors by, such as {release: kube-prometheus-stack}.
  labels: {}
  # At most 1m: the alerts look back 2m.
  interval: 30s
  # Whose token reads secure metrics.
  #   chart:      that of an account which the chart adds, and which may read nothing else
  #   prometheus: Prometheus' own; only for a ServiceMonitor, and needs no ClusterRole of the chart's
  #   auto:       prometheus for a ServiceMonitor with `namespaces` or without rbac.create, else chart
  token: auto
  # How to verify metrics.certSecret, such as {ca: ..., serverName: ...}. Empty means not at all.
  tlsConfig: {}
  relabelings: []
  metricRelabelings: []

prometheusRule:
  # true, false, or auto: where the cluster has the CRD, if there is a monitor or a prometheusJob.
  enabled: auto
  # What your Prometheus selects rules by.
  labels: {}
  # Added to every alert, for routing.
  alertLabels: {}
  # Where you serve docs/monitoring.md. Each alert then links to its entry.
  runbookUrl: ""
  alerts:
    StatusAggregateStalled: {enabled: true, for: 3m, severity: warning}
    StatusAggregateRegressed: {enabled: true, for: 5m, severity: warning}
    StatusAggregateUnknown: {enabled: true, for: 10m, severity: warning}
    StatusAggregateNotReady: {enabled: true, for: 30m, severity: warning}
    StatusAggregateDegraded: {enabled: true, for: 10m, severity: warning}
    StatusAggregateUnavailable: {enabled: true, for: 5m, severity: critical}
    StatusAggregatorForbidden: {enabled: true, for: 10m, severity: warning}
    StatusAggregatorAbsent: {enabled: true, for: 5m, severity: critical}
    StatusAggregatorLeaderless: {enabled: true, for: 3m, severity: critical}
    StatusAggregatorBlind: {enabled: true, for: 5m, severity: critical}
    StatusAggregatorWritesFailing: {enabled: true, for: 10m, severity: critical}

# A ConfigMap for Grafana's dashboard sidecar.
dashboard:
  enabled: false
  # Empty means the release's namespace.
  namespace: ""
  labels:
    grafana_dashboard: "1"
  annotations: {}
