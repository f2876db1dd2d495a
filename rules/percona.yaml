# Percona's operators for MongoDB and XtraDB Cluster.
# Checked against the source of percona/percona-server-mongodb-operator v1.22.0 and percona/percona-xtradb-cluster-operator v1.19.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: percona
spec:
  rules:
    # The conditions are a history of states, so only status.state is read. "error" is retried.
    - apiVersion: psmdb.percona.com/*
      kind: PerconaServerMongoDB
      current: &settled "status.state == (self.?spec.?pause.orValue(false) ? 'paused' : 'ready')"
      suspended: &paused self.?spec.?pause.orValue(false)
    - {apiVersion: pxc.percona.com/*, kind: PerconaXtraDBCluster, current: *settled, suspended: *paused}
