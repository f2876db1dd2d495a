# JobSet. As with a Job, running is not done, and is no outage. Failed Jobs are restarted until the set itself fails.
# Checked against the source of kubernetes-sigs/jobset v0.12.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: jobset
spec:
  rules:
    - apiVersion: jobset.x-k8s.io/*
      kind: JobSet
      failed: condition('Failed').status == 'True' || status.?terminalState.orValue('') == 'Failed'
      current: condition('Completed').status == 'True' || status.?terminalState.orValue('') == 'Completed'
      message: "condition('Failed').status == 'True' ? condition('Failed').message : ''"
      available: condition('Failed').status != 'True'
      owns: [jobs.batch]
