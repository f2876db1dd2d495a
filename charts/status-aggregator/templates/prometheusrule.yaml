{{- with .Values.prometheusRule }}
{{- if include "status-aggregator.hasRule" $ }}
{{- $settings := . }}
{{- $job := printf "job=%q" (include "status-aggregator.job" $) }}
{{- $absent := list }}
{{- range include "status-aggregator.shards" $ | fromYamlArray }}
{{- $absent = append $absent (printf "absent(status_aggregator_leader{%s, lease=%q})" $job .name) }}
{{- end }}
{{- /* What a scrape adds. PromQL cannot keep labels by prefix, so these are dropped by name. */}}
{{- $targetLabels := list "job" "instance" "pod" "container" "endpoint" "service" "node" "pod_template_hash" "kubernetes_namespace" "kubernetes_pod_name" "kubernetes_node" "prometheus" "prometheus_replica" }}
{{- range ($.Values.monitor).relabelings }}
{{- $label := .targetLabel | default "" }}
{{- if and (regexMatch `^[a-zA-Z]\w*$` $label) (not (regexMatch `^(kind|namespace|name|label_.*)$` $label)) }}
{{- $targetLabels = append $targetLabels $label }}
{{- end }}
{{- end }}
{{- $grant := empty $.Values.namespaces | ternary "To grant what is missing, run `status-aggregator rbac | kubectl apply -f -`." "Run `status-aggregator rbac` to see what is missing, and add it to the chart's rbac.extraRules." }}
{{- /* Plain replacement, because tpl would also expand Prometheus' own templates. */}}
{{- $text := $.Files.Get "files/alerts.yaml" | replace "$JOB" $job | replace "$GRANT" $grant | replace "$NAMESPACE" $.Release.Namespace | replace "$ANY_SHARD_ABSENT" (join " or " $absent) | replace "$TARGET_LABELS" (uniq $targetLabels | join ", ") | replace "$MEMBER" "member_kind, member_namespace, member_name" }}
{{- /* No alert looks back further than this, so none outlasts its labels. */}}
{{- $seen := "timestamp(${1}) or max_over_time(timestamp(${1})[3m:10s])" }}
{{- $text = regexReplaceAll `\$SEEN\(([^()]*)\)` $text $seen }}
{{- $alerts := regexReplaceAll `\$NEWEST\(([^()]*)\)` $text (printf "topk by (kind, namespace, name) (1, %s)" $seen) | fromYaml }}
{{- /* `helm upgrade --reuse-values` skips values.yaml, so an older release's values lack these. */}}
{{- $critical := dict "enabled" true "for" "5m" "severity" "critical" }}
{{- $warning := dict "enabled" true "for" "10m" "severity" "warning" }}
{{- $defaults := dict "StatusAggregateUnavailable" $critical "StatusAggregateDegraded" $warning "StatusAggregatorBlind" $critical "StatusAggregatorForbidden" $warning }}
{{- $unlessForbidden := "" }}
{{- if (get $settings.alerts "StatusAggregatorForbidden" | default $defaults.StatusAggregatorForbidden).enabled }}
{{- $unlessForbidden = printf "\nunless on (kind, namespace, name) (%s)" $alerts.forbidden }}
{{- end }}
{{- range $alerts.operator }}
{{- $_ := set . "expr" (replace "$FORBIDDEN" $alerts.forbidden .expr) }}
{{- end }}
{{- range $alerts.perAggregate }}
{{- $_ := set . "expr" (replace "$EXPR" .expr $alerts.wrapper.expr | replace " $UNLESS_FORBIDDEN" $unlessForbidden) }}
{{- $_ := set .annotations "description" (replace "$DESCRIPTION" .annotations.description $alerts.wrapper.description) }}
{{- $_ := set .annotations "command" $alerts.wrapper.command }}
{{- end }}
{{- $outages := $alerts.outages }}
{{- $aboutAggregates := append $alerts.perAggregate $outages.alert }}
{{- range $rule := $aboutAggregates }}
{{- range $key := list "description" "command" }}
{{- $_ := set $rule.annotations $key (get $rule.annotations $key | replace "$FIND_AGGREGATE" $outages.findAggregate | replace "$COMMAND" $alerts.command) }}
{{- end }}
{{- end }}
{{- $rules := list }}
{{- if (get $settings.alerts $outages.alert.alert | default $critical).enabled }}
{{- $members := list }}
{{- range untilStep 1 11 1 }}
{{- $members = append $members (replace "$NTH" (toString .) $outages.nthMember) }}
{{- end }}
{{- range $outages.records }}
{{- $rules = append $rules (set . "expr" (replace "$EACH_MEMBER" (join "\nor " $members) .expr)) }}
{{- end }}
{{- end }}
{{- range concat $aboutAggregates $alerts.operator }}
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
