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
      # A replica set needs a majority to have a primary. A new shard holds no data until it is initialized, and
      # a set reports no pods at all while its volumes are resized.
      available: >-
        self.?spec.?pause.orValue(false) || status.state == 'paused' ||
        status.?mongos.?ready.orValue(1) > 0 &&
        [status.replsets.map(name, status.replsets[name]).filter(set, set.?initialized.orValue(false))].all(sets,
          size(sets) > 0 && sets.all(set,
            set.ready * 2 > set['size'] || set['size'] == 0 && set.status == 'initializing'))
      owns: [statefulsets.apps]
    - apiVersion: pxc.percona.com/*
      kind: PerconaXtraDBCluster
      current: *settled
      suspended: *paused
      available: >-
        self.?spec.?pause.orValue(false) || status.state == 'paused' ||
        status.pxc.ready > 0 &&
        ['haproxy', 'proxysql'].all(proxy, status[?proxy][?'size'].orValue(0) == 0 || status[proxy].ready > 0)
      owns: [statefulsets.apps]
