# Altinity's operator for ClickHouse. The status tells how the last change went, not how the pods are now, and
# errors of earlier changes stay in it. It names no generation, so only a spec.taskID shows that an edit was seen.
# Checked against the source of Altinity/clickhouse-operator release-0.25.6.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: altinity-clickhouse
spec:
  rules:
    # An aborted change is not tried again until the spec changes. Hosts are changed in turn, so the others serve.
    - apiVersion: clickhouse.altinity.com/*
      kind: ClickHouseInstallation
      inProgress: &unseen spec.?taskID.orValue('') != '' && status.?taskID.orValue(spec.taskID) != spec.taskID
      failed: status.status == 'Aborted'
      current: &completed status.status == 'Completed'
      message: &message >-
        spec.?taskID.orValue('') != '' && status.?taskID.orValue(spec.taskID) != spec.taskID ?
        'task ' + spec.taskID + ' has not started' :
        status.status == 'Aborted' ? status.?error.or(status.?errors[?0]).orValue('') : 'status.status is ' + status.status
      suspended: &stopped >-
        [?spec.?suspend, ?spec.?stop].exists(v, string(v).lowerAscii() in ['1', 'true', 'yes', 'on', 'enable', 'enabled'])
      # An aborted task is listed as completed too. It may have taken down the host that it was changing.
      available: &changing >-
        [?spec.?suspend, ?spec.?stop].exists(v, string(v).lowerAscii() in ['1', 'true', 'yes', 'on', 'enable', 'enabled']) ||
        status.status == 'Completed' || status.status == 'InProgress' && size(status.taskIDsCompleted) > 0 ||
        status.status == 'Aborted' && size(status.taskIDsCompleted) > 1 && status.hosts > 1
      owns: [statefulsets.apps]

    # A Keeper's aborted change is tried again whenever one of its StatefulSets changes.
    - apiVersion: clickhouse-keeper.altinity.com/*
      kind: ClickHouseKeeperInstallation
      inProgress: *unseen
      current: *completed
      message: *message
      suspended: *stopped
      available: *changing
      owns: [statefulsets.apps]

    - {apiVersion: clickhouse.altinity.com/*, kind: ClickHouseInstallationTemplate, use: Exists}
