{{- define "status-aggregator.fullname" -}}
{{- $derived := contains .Chart.Name .Release.Name | ternary .Release.Name (printf "%s-%s" .Release.Name .Chart.Name) -}}
{{- .Values.fullnameOverride | default $derived | trunc 63 | trimSuffix "-" -}}
{{- end }}

{{- define "status-aggregator.serviceAccountName" -}}
{{- .Values.serviceAccount.name | default (include "status-aggregator.fullname" .) -}}
{{- end }}

{{- define "status-aggregator.job" -}}
{{- .Values.prometheusJob | default (printf "%s/%s" .Release.Namespace (include "status-aggregator.fullname" .)) -}}
{{- end }}

{{/* The image of a container, as YAML. */}}
{{- define "status-aggregator.image" -}}
{{- with .Values.image -}}
image: "{{ .repository }}{{ if .digest }}@{{ .digest }}{{ else }}:{{ .tag | default $.Chart.AppVersion }}{{ end }}"
imagePullPolicy: {{ .pullPolicy }}
{{- end }}
{{- end }}

{{/* The fields of a Pod's spec that are copied from values of the same name. */}}
{{- define "status-aggregator.placement" -}}
{{- range $field := list "imagePullSecrets" "priorityClassName" "nodeSelector" "tolerations" "affinity" }}
{{- with get $.Values $field }}
{{ dict $field . | toYaml }}
{{- end }}
{{- end }}
{{- end }}

{{/*
The value `metrics` as YAML, with `port` set to the one that serves /metrics. The defaults are
repeated here because `helm upgrade --reuse-values` skips values.yaml.
*/}}
{{- define "status-aggregator.metrics" -}}
{{- $given := .Values.metrics | default dict -}}
{{- if dig "secure" true $given -}}
{{- $port := dig "port" 8443 $given -}}
{{- if eq (int $port) (int .Values.listen.port) }}{{ fail "metrics.port and listen.port must differ" }}{{ end -}}
secure: true
port: {{ $port }}
certSecret: {{ dig "certSecret" "" $given | quote }}
{{- else -}}
secure: false
port: {{ .Values.listen.port }}
{{- end }}
{{- end }}

{{/*
Takes (list $ KIND). Not empty if the cluster has that CRD of the Prometheus Operator. A list with the
group and none of its kinds, as from `helm template --api-versions`, stands for them all.
*/}}
{{- define "status-aggregator.servesMonitoring" -}}
{{- $served := (first .).Capabilities.APIVersions -}}
{{- $group := "monitoring.coreos.com/v1" -}}
{{- $namesKinds := contains (printf "%s/" $group) (toJson $served) -}}
{{- if $served.Has ($namesKinds | ternary (printf "%s/%s" $group (last .)) $group) }}true{{ end -}}
{{- end }}

{{/* Not empty if there is a monitor. "auto" never adds a ClusterRole to an install with `namespaces`. */}}
{{- define "status-aggregator.hasMonitor" -}}
{{- $enabled := dig "enabled" "auto" .Values.monitor -}}
{{- if kindIs "bool" $enabled -}}
{{- if $enabled }}true{{ end -}}
{{- else if include "status-aggregator.servesMonitoring" (list . .Values.monitor.kind) -}}
{{- if not (and .Values.namespaces .Values.rbac.create (eq (include "status-aggregator.tokenChoice" .) "chart")) }}true{{ end -}}
{{- end -}}
{{- end }}

{{/* Not empty if there are alerts. "auto" needs a scrape, or StatusAggregatorAbsent would page for ever. */}}
{{- define "status-aggregator.hasRule" -}}
{{- $enabled := dig "enabled" "auto" .Values.prometheusRule -}}
{{- if kindIs "bool" $enabled -}}
{{- if $enabled }}true{{ end -}}
{{- else if or (include "status-aggregator.hasMonitor" .) .Values.prometheusJob -}}
{{- include "status-aggregator.servesMonitoring" (list . "PrometheusRule") -}}
{{- end -}}
{{- end }}

{{/* Whose token the monitor sends, or "" if there is no monitor. */}}
{{- define "status-aggregator.monitorToken" -}}
{{- if include "status-aggregator.hasMonitor" . }}{{ include "status-aggregator.tokenChoice" . }}{{ end -}}
{{- end }}

{{/*
Whose token a monitor would send: "chart", "prometheus", or "" if none is needed. The chart's is
preferred, because a Prometheus may deny monitors its files, and its own token can read far more
than metrics. But only a ClusterRole can grant a URL.
*/}}
{{- define "status-aggregator.tokenChoice" -}}
{{- if (include "status-aggregator.metrics" . | fromYaml).secure -}}
{{- $token := .Values.monitor.token | default "auto" -}}
{{- $canSendFile := eq .Values.monitor.kind "ServiceMonitor" -}}
{{- if eq $token "auto" -}}
{{- $token = and $canSendFile (or (not (empty .Values.namespaces)) (not .Values.rbac.create)) | ternary "prometheus" "chart" -}}
{{- else if and (eq $token "prometheus") (not $canSendFile) -}}
{{- fail "a PodMonitor cannot send Prometheus' own token: change monitor.kind or monitor.token" -}}
{{- end -}}
{{- $token -}}
{{- end -}}
{{- end }}

{{/* Selects the Pods of every shard. */}}
{{- define "status-aggregator.selectorLabels" -}}
app.kubernetes.io/name: {{ .Chart.Name }}
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{/* Takes (list $ extra...). The chart's own labels win, so no value can break a selector. */}}
{{- define "status-aggregator.labels" -}}
{{- $root := first . -}}
{{- $labels := include "status-aggregator.selectorLabels" $root | fromYaml -}}
{{- $_ := set $labels "app.kubernetes.io/version" $root.Chart.AppVersion -}}
{{- $_ = set $labels "app.kubernetes.io/managed-by" $root.Release.Service -}}
{{- range append (rest .) $root.Values.commonLabels -}}
{{- $labels = merge $labels . -}}
{{- end -}}
{{- toYaml $labels -}}
{{- end }}

{{/* The metadata of an object that a release has one of. Takes what "labels" takes. */}}
{{- define "status-aggregator.metadata" -}}
name: {{ include "status-aggregator.fullname" (first .) | quote }}
namespace: {{ (first .).Release.Namespace | quote }}
labels:
  {{- include "status-aggregator.labels" . | nindent 2 }}
{{- end }}

{{/*
A YAML list of the shards, the default one first.
  name:        of its Deployment, its disruption budget and its Lease
  matchLabels: selects its Pods
  aggregates:  selects its aggregates; empty when it is the only shard
The default shard takes what no other does, so every aggregate has exactly one, even with a mistyped label.
*/}}
{{- define "status-aggregator.shards" -}}
{{- $key := "status-aggregator.io/shard" -}}
{{- $fullname := include "status-aggregator.fullname" . -}}
{{- range prepend .Values.shards "default" }}
- matchLabels:
    {{- include "status-aggregator.selectorLabels" $ | nindent 4 }}
    {{ $key }}: {{ quote . }}
  {{- if ne . "default" }}
  name: {{ printf "%s-%s" $fullname . | quote }}
  aggregates: {{ $key }}={{ . }}
  {{- else }}
  name: {{ quote $fullname }}
  {{- with $.Values.shards }}
  aggregates: {{ $key }} notin ({{ sortAlpha . | join "," }})
  {{- end }}
  {{- end }}
{{- end }}
{{- end }}
