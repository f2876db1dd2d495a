- why: ready
  status: Current
  object: {apiVersion: k8s.mariadb.com/v1alpha1, kind: MariaDB, status: {conditions: [{type: Ready, status: "True", reason: StatefulSetReady}]}}
- why: a status with no Ready
  status: InProgress
  object: {apiVersion: k8s.mariadb.com/v1alpha1, kind: MariaDB, status: {currentPrimary: db-0}}
- why: an error is retried
  status: InProgress
  message: cannot create the Service
  object: {apiVersion: k8s.mariadb.com/v1alpha1, kind: MariaDB, status: {conditions: [{type: Ready, status: "False", reason: Failed, message: cannot create the Service}]}}
- why: ready
  status: Current
  object: {apiVersion: mariadb.mmontes.io/v1alpha1, kind: MariaDB, status: {conditions: [{type: Ready, status: "True"}]}}
- why: restoring
  status: InProgress
  object: {apiVersion: mariadb.mmontes.io/v1alpha1, kind: MariaDB, status: {conditions: [{type: Ready, status: "False", reason: RestoreNotComplete}]}}
- why: an update has yet to replace a pod
  status: InProgress
  object: {apiVersion: k8s.mariadb.com/v1alpha1, kind: MariaDB, status: {conditions: [{type: Ready, status: "True", reason: PendingUpdate, message: Pending update}, {type: Updated, status: "False", reason: PendingUpdate}]}}
- why: old pods are left alone
  status: Current
  object: {apiVersion: k8s.mariadb.com/v1alpha1, kind: MariaDB, spec: {updateStrategy: {type: OnDelete}}, status: {conditions: [{type: Ready, status: "True", reason: PendingUpdate, message: Pending update}, {type: Updated, status: "False", reason: PendingUpdate}]}}
- why: it serves while it is updated
  status: InProgress
  available: true
  object: {apiVersion: k8s.mariadb.com/v1alpha1, kind: MariaDB, metadata: {name: a, generation: 2},
    status: {replicas: 2, conditions: [{type: Ready, status: "False", reason: Updating}]}}
- why: a backup is being restored
  status: InProgress
  available: false
  object: {apiVersion: k8s.mariadb.com/v1alpha1, kind: MariaDB, metadata: {name: a, generation: 2},
    status: {replicas: 1, conditions: [{type: Ready, status: "False", reason: RestoreBackup}]}}
- why: no pod is ready
  status: InProgress
  available: false
  object: {apiVersion: k8s.mariadb.com/v1alpha1, kind: MariaDB, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: StatefulSetNotReady}]}}
- why: scaled to zero
  status: InProgress
  available: true
  object: {apiVersion: k8s.mariadb.com/v1alpha1, kind: MariaDB, metadata: {name: a, generation: 2},
    spec: {replicas: 0}, status: {conditions: [{type: Ready, status: "False", reason: StatefulSetNotReady}]}}
- why: cordoned on purpose
  status: InProgress
  available: true
  object: {apiVersion: k8s.mariadb.com/v1alpha1, kind: MariaDB, metadata: {name: a, generation: 2},
    spec: {replicas: 1}, status: {replicas: 1, conditions: [{type: Ready, status: "False", reason: Cordoned}]}}
