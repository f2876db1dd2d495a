{{- /* Only a ServiceMonitor needs a Service. */}}
{{- if and (include "status-aggregator.hasMonitor" .) (eq .Values.monitor.kind "ServiceMonitor") }}
apiVersion: v1
kind: Service
metadata:
  {{- include "status-aggregator.metadata" (list .) | nindent 2 }}
spec:
  clusterIP: None
  selector:
    {{- include "status-aggregator.selectorLabels" . | nindent 4 }}
  ports:
    - name: metrics
      port: {{ (include "status-aggregator.metrics" . | fromYaml).port }}
      targetPort: metrics
{{- end }}
