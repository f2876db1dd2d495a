# Zalando's Postgres operator. Its periodic sync repairs CreateFailed, UpdateFailed and SyncFailed.
# Checked against the source of zalando/postgres-operator v2.0.1.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: zalando-postgres
spec:
  rules:
    - apiVersion: acid.zalan.do/*
      kind: postgresql
      failed: status.PostgresClusterStatus == 'Invalid'
      current: status.PostgresClusterStatus == 'Running'
      reason: status.PostgresClusterStatus
      message: "'the cluster is in the state ' + status.PostgresClusterStatus"

    - {apiVersion: acid.zalan.do/*, kind: OperatorConfiguration, use: Exists}
    - {apiVersion: acid.zalan.do/*, kind: PostgresTeam, use: Exists}
