- why: passed
  status: Current
  object: {apiVersion: metrics.keptn.sh/v1, kind: Analysis, status: {state: Completed, pass: true}}
- why: passed with a warning
  status: Current
  object: {apiVersion: metrics.keptn.sh/v1, kind: Analysis, status: {state: Completed, warning: true}}
- why: still measuring
  status: InProgress
  object: {apiVersion: metrics.keptn.sh/v1, kind: Analysis, status: {state: Progressing}}
- why: a false pass is left out
  status: Failed
  message: below the pass mark
  object: {apiVersion: metrics.keptn.sh/v1, kind: Analysis, status: {state: Completed}}
- why: fetched
  status: Current
  object: {apiVersion: metrics.keptn.sh/v1, kind: KeptnMetric, status: {value: "0.2"}}
- why: the provider is down
  status: InProgress
  message: connection refused
  object: {apiVersion: metrics.keptn.sh/v1, kind: KeptnMetric, status: {value: "0.2", errMsg: connection refused}}
- why: no value yet
  status: InProgress
  object: {apiVersion: metrics.keptn.sh/v1, kind: KeptnMetric, status: {value: ""}}
- why: configuration only
  status: Current
  object: {apiVersion: metrics.keptn.sh/v1, kind: AnalysisDefinition}
- why: configuration only
  status: Current
  object: {apiVersion: metrics.keptn.sh/v1, kind: AnalysisValueTemplate}
- why: configuration only
  status: Current
  object: {apiVersion: metrics.keptn.sh/v1, kind: KeptnMetricsProvider}
- why: the latest stored result is good
  status: Current
  object: {apiVersion: metrics.keptn.sh/v1, kind: KeptnMetric, spec: {range: {storedResults: 3}}, status: {intervalResults: [{value: "", errMsg: timeout}, {value: "4"}]}}
- why: the latest stored result is an error, beside a value from before it stored any
  status: InProgress
  message: timeout
  object: {apiVersion: metrics.keptn.sh/v1, kind: KeptnMetric, spec: {range: {storedResults: 3}}, status: {value: "3", intervalResults: [{value: "4"}, {value: "", errMsg: timeout}]}}
