# The MinIO operator.
# Checked against the source of minio/operator v7.1.1 and minio/operator v6.0.4.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: minio
spec:
  rules:
    # currentState is a sentence or an error's text, and stays Initialized when drives are lost. Yellow still has a
    # write quorum. There is no observedGeneration, so the number of pools stands in for it.
    - apiVersion: minio.min.io/*
      kind: Tenant
      failed: >-
        status.currentState in ['Another MinIO Tenant already exists in the namespace',
        'Statefulset not controlled by operator', 'Pool Decommissioning Not Allowed']
      current: >-
        status.currentState == 'Initialized' && status.healthStatus == 'green' &&
        (!has(status.pools) || !self.?spec.?pools.hasValue() || size(status.pools) == size(spec.pools))
      message: >-
        [status.currentState, ?status.?healthStatus.optMap(h, 'health is ' + h), ?status.?healthMessage].join('; ')
      available: status.healthStatus in ['green', 'yellow']
      owns: [statefulsets.apps]

    # Only version 6 has this kind. Error is retried.
    - apiVersion: job.min.io/*
      kind: MinIOJob
      failed: status.phase == 'Failed'
      current: status.phase == 'Success'
      message: status.message

    # It declares a status that nothing writes.
    - {apiVersion: sts.min.io/*, kind: PolicyBinding, use: Exists}
