{{- with .Values.prometheusRule }}
{{- if .enabled }}
{{- $settings := . }}
{{- $job := printf "job=%q" (include "status-aggregator.job" $) }}
{{- $absent := list }}
{{- range include "status-aggregator.shards" $ | fromYamlArray }}
{{- $absent = append $absent (printf "absent(status_aggregator_leader{%s, lease=%q})" $job .name) }}
{{- end }}
{{- /* Plain replacement, because tpl would also expand Prometheus' own templates. */}}
{{- $alerts := $.Files.Get "files/alerts.yaml" | replace "$JOB" $job | replace "$NAMESPACE" $.Release.Namespace | replace "$ANY_SHARD_ABSENT" (join " or " $absent) }}
{{- /* `helm upgrade --reuse-values` skips values.yaml, so an older release's values lack these. */}}
{{- $defaults := dict "StatusAggregatorBlind" (dict "enabled" true "for" "5m" "severity" "critical") }}
{{- $rules := list }}
{{- range fromYamlArray $alerts }}
{{- $alert := get $settings.alerts .alert | default (get $defaults .alert) | default dict }}
{{- if $alert.enabled }}
{{- $rule := merge . (dict "for" $alert.for "labels" (merge (dict "severity" $alert.severity) $settings.alertLabels)) }}
{{- with $settings.runbookUrl }}
{{- $_ := set $rule.annotations "runbook_url" (printf "%s#%s" . (lower $rule.alert)) }}
{{- end }}
{{- $rules = append $rules $rule }}
{{- end }}
{{- end }}
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- include "status-aggregator.metadata" (list $ .labels) | nindent 2 }}
spec:
  groups:
    - name: status-aggregator
      rules:
        {{- toYaml $rules | nindent 8 }}
{{- end }}
{{- end }}
