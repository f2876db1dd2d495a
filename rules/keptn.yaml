# Keptn's metrics operator.
# Checked against the source of keptn/lifecycle-toolkit metrics-operator-v2.1.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: keptn
spec:
  rules:
    # An analysis runs once. A warning lies between the pass and fail scores and lets a rollout go on.
    - apiVersion: metrics.keptn.sh/*
      kind: Analysis
      inProgress: status.state != 'Completed'
      failed: "!status.?pass.orValue(false) && !status.?warning.orValue(false)"
      current: status.?pass.orValue(false) || status.?warning.orValue(false)
      message: >-
        status.state == 'Completed' && !status.?pass.orValue(false) ? 'the score is below the pass mark' : ''

    # A metric is fetched again at each interval. One that stores its results writes only to that list.
    - apiVersion: metrics.keptn.sh/*
      kind: KeptnMetric
      current: >-
        [self.?spec.?range.?storedResults.orValue(0) > 0 ? status.intervalResults.last().orValue({}) : status]
        .all(result, result.?errMsg.orValue('') == '' && result.value != '')
      message: >-
        (self.?spec.?range.?storedResults.orValue(0) > 0 ? status.intervalResults.last().orValue({}) : status).errMsg

    - {apiVersion: metrics.keptn.sh/*, kind: AnalysisDefinition, use: Exists}
    - {apiVersion: metrics.keptn.sh/*, kind: AnalysisValueTemplate, use: Exists}
    - {apiVersion: metrics.keptn.sh/*, kind: KeptnMetricsProvider, use: Exists}
