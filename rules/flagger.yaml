# Flagger.
# Checked against the source of fluxcd/flagger v1.44.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: flagger
spec:
  rules:
    # A failed analysis is rolled back and not repeated until the workload changes.
    - apiVersion: flagger.app/v1beta1
      kind: Canary
      failed: status.phase == 'Failed'
      current: status.phase in ['Initialized', 'Succeeded']
      reason: status.phase
      message: condition('Promoted').message
      # The primary serves through an analysis and after a rollback. The status does not show its pods.
      available: >-
        status.phase in ['Initialized', 'Waiting', 'Progressing', 'WaitingPromotion', 'Promoting',
                         'Finalising', 'Succeeded', 'Failed']
      owns: [deployments.apps]

    - {apiVersion: flagger.app/v1beta1, kind: MetricTemplate, use: Exists}
    - {apiVersion: flagger.app/v1beta1, kind: AlertProvider, use: Exists}
