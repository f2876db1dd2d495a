# Authorino. Neither kind names a generation.
# Checked against the source of Kuadrant/authorino v0.27.0 and Kuadrant/authorino-operator v0.26.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: authorino
spec:
  rules:
    # Invalid also covers a Secret that is absent, and is retried. Available means that one host at least is served.
    - apiVersion: authorino.kuadrant.io/v1beta3
      kind: AuthConfig
      current: condition('Ready').status == 'True'
      available: condition('Available').status == 'True'
    - {apiVersion: operator.authorino.kuadrant.io/v1beta1, kind: Authorino, owns: [deployments.apps]}
