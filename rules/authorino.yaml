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
      # While an edit is read, Available is False though the earlier hosts are still served.
      available: >-
        condition('Available').status == 'True' || condition('Ready').reason == 'Reconciling' && metadata.generation > 1
    - {apiVersion: operator.authorino.kuadrant.io/v1beta1, kind: Authorino, owns: [deployments.apps]}
