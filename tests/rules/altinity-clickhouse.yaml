- why: no status yet
  status: InProgress
  object: {apiVersion: clickhouse.altinity.com/v1, kind: ClickHouseInstallation, metadata: {name: a, generation: 2}, spec: {}}
- why: the first install
  status: InProgress
  available: false
  object: {apiVersion: clickhouse.altinity.com/v1, kind: ClickHouseInstallation, metadata: {name: a, generation: 2}, spec: {}, status: {status: InProgress}}
- why: a later change
  status: InProgress
  available: true
  object: {apiVersion: clickhouse.altinity.com/v1, kind: ClickHouseInstallation, metadata: {name: a, generation: 2}, spec: {}, status: {status: InProgress, taskIDsCompleted: [one]}}
- why: completed after an earlier error
  status: Current
  object: {apiVersion: clickhouse.altinity.com/v1, kind: ClickHouseInstallation, metadata: {name: a, generation: 2}, spec: {}, status: {status: Completed, error: old, errors: [old]}}
- why: a task that has not been seen
  status: InProgress
  message: "task two"
  object: {apiVersion: clickhouse.altinity.com/v1, kind: ClickHouseInstallation, metadata: {name: a, generation: 2}, spec: {taskID: two}, status: {status: Completed, taskID: one}}
- why: a new task after an aborted one
  status: InProgress
  object: {apiVersion: clickhouse.altinity.com/v1, kind: ClickHouseInstallation, metadata: {name: a, generation: 2}, spec: {taskID: two}, status: {status: Aborted, taskID: one}}
- why: aborted
  status: Failed
  message: "timed out"
  object: {apiVersion: clickhouse.altinity.com/v1, kind: ClickHouseInstallation, metadata: {name: a, generation: 2}, spec: {}, status: {status: Aborted, errors: [timed out]}}
- why: stopped as asked
  status: Current
  suspended: true
  object: {apiVersion: clickhouse.altinity.com/v1, kind: ClickHouseInstallation, metadata: {name: a, generation: 2}, spec: {stop: "yes"}, status: {status: Completed}}
- why: a template gets no status
  status: Current
  object: {apiVersion: clickhouse.altinity.com/v1, kind: ClickHouseInstallationTemplate, metadata: {name: a, generation: 2}, spec: {}}
- why: no status yet
  status: InProgress
  object: {apiVersion: clickhouse-keeper.altinity.com/v1, kind: ClickHouseKeeperInstallation, metadata: {name: a, generation: 2}, spec: {}}
- why: completed
  status: Current
  object: {apiVersion: clickhouse-keeper.altinity.com/v1, kind: ClickHouseKeeperInstallation, metadata: {name: a, generation: 2}, spec: {}, status: {status: Completed}}
- why: aborted until its pods change
  status: InProgress
  message: "timed out"
  object: {apiVersion: clickhouse-keeper.altinity.com/v1, kind: ClickHouseKeeperInstallation, metadata: {name: a, generation: 2}, spec: {}, status: {status: Aborted, error: timed out}}
- why: an aborted change leaves the other hosts
  status: Failed
  available: true
  object: {apiVersion: clickhouse.altinity.com/v1, kind: ClickHouseInstallation, metadata: {name: a, generation: 2}, spec: {taskID: ""},
    status: {status: Aborted, hosts: 3, taskIDsCompleted: [two, one]}}
- why: an aborted change of the only host
  status: Failed
  available: false
  object: {apiVersion: clickhouse.altinity.com/v1, kind: ClickHouseInstallation, metadata: {name: a, generation: 2}, spec: {taskID: ""},
    status: {status: Aborted, hosts: 1, taskIDsCompleted: [two, one]}}
- why: an aborted first install
  status: Failed
  available: false
  object: {apiVersion: clickhouse.altinity.com/v1, kind: ClickHouseInstallation, metadata: {name: a, generation: 2}, spec: {taskID: ""},
    status: {status: Aborted, hosts: 3, taskIDsCompleted: [one]}}
- why: stopped on purpose
  status: InProgress
  available: true
  object: {apiVersion: clickhouse.altinity.com/v1, kind: ClickHouseInstallation, metadata: {name: a, generation: 2}, spec: {stop: "yes"},
    status: {status: InProgress}}
