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
      # A replica set needs a majority to have a primary.
      available: >-
        size(status.replsets) > 0 && status.?mongos.?ready.orValue(1) > 0 &&
        status.replsets.all(name, [status.replsets[name]].all(set, set.initialized && set.ready * 2 > set['size']))
      owns: [statefulsets.apps]
    - apiVersion: pxc.percona.com/*
      kind: PerconaXtraDBCluster
      current: *settled
      suspended: *paused
      available: >-
        status.pxc.ready > 0 &&
        ['haproxy', 'proxysql'].all(proxy, status[?proxy][?'size'].orValue(0) == 0 || status[proxy].ready > 0)
      owns: [statefulsets.apps]
