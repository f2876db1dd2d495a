{{- with .Values.monitor }}
{{- if include "status-aggregator.hasMonitor" $ }}
apiVersion: monitoring.coreos.com/v1
kind: {{ .kind }}
metadata:
  {{- include "status-aggregator.metadata" (list $ .labels) | nindent 2 }}
spec:
  selector:
    matchLabels:
      {{- include "status-aggregator.selectorLabels" $ | nindent 6 }}
  {{ eq .kind "PodMonitor" | ternary "podMetricsEndpoints" "endpoints" }}:
    - port: metrics
      path: /metrics
      interval: {{ .interval }}
      {{- $token := include "status-aggregator.monitorToken" $ }}
      {{- if $token }}
      scheme: https
      tlsConfig:
        {{- .tlsConfig | default (dict "insecureSkipVerify" true) | toYaml | nindent 8 }}
      {{- end }}
      {{- if eq $token "chart" }}
      authorization:
        credentials:
          name: {{ include "status-aggregator.fullname" $ }}-scraper
          key: token
      {{- else if eq $token "prometheus" }}
      bearerTokenFile: /var/run/secrets/kubernetes.io/serviceaccount/token
      {{- end }}
      # Keeps an aggregate's namespace from being replaced by the operator's.
      honorLabels: true
      relabelings:
        - action: replace
          targetLabel: job
          replacement: {{ include "status-aggregator.job" $ | quote }}
        {{- with .relabelings }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
      {{- with .metricRelabelings }}
      metricRelabelings:
        {{- toYaml . | nindent 8 }}
      {{- end }}
{{- end }}
{{- end }}
