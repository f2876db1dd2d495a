{{/*
A role, and its binding to the operator.
  root:      $
  suffix:    follows the release's full name
  namespace: gives a Role; without it, a ClusterRole
  body:      the role's `rules` or `aggregationRule`, as YAML
*/}}
{{- define "status-aggregator.grant" -}}
{{- $name := printf "%s%s" (include "status-aggregator.fullname" .root) (.suffix | default "") -}}
{{- $kind := empty .namespace | ternary "ClusterRole" "Role" -}}
{{- $metadata := dict "name" $name "labels" (include "status-aggregator.labels" (list .root) | fromYaml) -}}
{{- with .namespace }}{{ $_ := set $metadata "namespace" . }}{{ end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}
metadata:
  {{- toYaml $metadata | nindent 2 }}
{{ trim .body }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}Binding
metadata:
  {{- toYaml $metadata | nindent 2 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: {{ $kind }}
  name: {{ quote $name }}
subjects:
  - kind: ServiceAccount
    name: {{ include "status-aggregator.serviceAccountName" .root | quote }}
    namespace: {{ .root.Release.Namespace | quote }}
{{- end }}

{{/* The operator's main role. It never gets a single object, so reading is list and watch. */}}
{{- define "status-aggregator.operatorRules" -}}
rules:
  {{- if .Values.namespaces }}
  - apiGroups: [status-aggregator.io]
    resources: [statusaggregates]
    verbs: [list, watch]
  - apiGroups: [status-aggregator.io]
    resources: [statusaggregates/status]
    verbs: [update]
  {{- else }}
  - apiGroups: [status-aggregator.io]
    resources: [statusaggregates, clusterstatusaggregates, clusterstatusrules]
    verbs: [list, watch]
  - apiGroups: [status-aggregator.io]
    resources: [statusaggregates/status, clusterstatusaggregates/status, clusterstatusrules/status]
    verbs: [update]
  # For namespaceSelector.
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [list, watch]
  {{- end }}
  - apiGroups: [events.k8s.io]
    resources: [events]
    verbs: [create]
  {{- if .Values.rbac.read.everything }}
  - apiGroups: ["*"]
    resources: ["*"]
    verbs: [list, watch]
  {{- else }}
  {{- if .Values.rbac.read.kubernetes }}
  {{- .Files.Get "files/kubernetes-read-rules.yaml" | trim | nindent 2 }}
  {{- end }}
  {{- if .Values.rbac.read.library }}
  # The API groups that the built-in rules name.
  - apiGroups:
      {{- .Files.Get "files/library-groups.yaml" | fromYamlArray | toYaml | nindent 6 }}
    resources: ["*"]
    verbs: [list, watch]
  {{- end }}
  {{- end }}
  {{- with .Values.rbac.extraRules }}
  {{- toYaml . | nindent 2 }}
  {{- end }}
{{- end }}

{{- define "status-aggregator.leaseRules" -}}
rules:
  # RBAC cannot limit create by name.
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [create]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    resourceNames:
      {{- range include "status-aggregator.shards" . | fromYamlArray }}
      - {{ quote .name }}
      {{- end }}
    verbs: [get, update]
{{- end }}

{{/* No `rules` key: kube-controller-manager owns it, and an upgrade must not empty it. */}}
{{- define "status-aggregator.aggregationRule" -}}
aggregationRule:
  clusterRoleSelectors:
    - matchLabels:
        status-aggregator.io/aggregate-to-operator: "true"
{{- end }}

{{- define "status-aggregator.clusterStatusRuleRules" -}}
rules:
  - apiGroups: [status-aggregator.io]
    resources: [clusterstatusrules]
    verbs: [list, watch]
{{- end }}

{{- define "status-aggregator.wakeFluxRules" -}}
rules:
  - apiGroups: [kustomize.toolkit.fluxcd.io]
    resources: [kustomizations]
    verbs: [get, patch]
  - apiGroups: [helm.toolkit.fluxcd.io]
    resources: [helmreleases]
    verbs: [get, patch]
  - apiGroups: [events.k8s.io]
    resources: [events]
    verbs: [create]
{{- end }}
