- why: just created
  status: InProgress
  object: {apiVersion: k8up.io/v1, kind: Backup, metadata: {name: a, generation: 2}}
- why: running
  status: InProgress
  object: {apiVersion: k8up.io/v1, kind: Backup, metadata: {name: a, generation: 2}, status: {started: true, conditions: [{type: Ready, status: "True", reason: Ready}, {type: Progressing, status: "True", reason: Started}]}}
- why: waits for its pre-backup Pod
  status: InProgress
  message: waiting for 1
  object: {apiVersion: k8up.io/v1, kind: Backup, metadata: {name: a, generation: 2}, status: {conditions: [{type: PreBackupPodReady, status: Unknown, reason: Waiting, message: waiting for 1}]}}
- why: the pre-backup Pod missed its deadline
  status: Failed
  message: too late
  object: {apiVersion: k8up.io/v1, kind: Backup, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: "True", reason: Failed}, {type: PreBackupPodReady, status: "False", reason: Failed, message: too late}]}}
- why: nothing to back up
  status: Current
  object: {apiVersion: k8up.io/v1, kind: Backup, metadata: {name: a, generation: 2}, status: {conditions: [{type: Completed, status: "True", reason: Succeeded}]}}
- why: making the Job is retried
  status: InProgress
  message: quota
  object: {apiVersion: k8up.io/v1, kind: Archive, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: "False", reason: CreationFailed, message: quota}]}}
- why: the Job failed
  status: Failed
  object: {apiVersion: k8up.io/v1, kind: Check, metadata: {name: a, generation: 2}, status: {finished: true, conditions: [{type: Completed, status: "True", reason: Failed}]}}
- why: done, though earlier runs were not cleared away
  status: Current
  object: {apiVersion: k8up.io/v1, kind: Prune, metadata: {name: a, generation: 2}, status: {conditions: [{type: Completed, status: "True", reason: Succeeded}, {type: Scrubbed, status: "False", reason: DeletionFailed}]}}
- why: done
  status: Current
  object: {apiVersion: k8up.io/v1, kind: Restore, metadata: {name: a, generation: 2}, status: {finished: true, conditions: [{type: Completed, status: "True", reason: Succeeded}]}}
- why: just created
  status: InProgress
  object: {apiVersion: k8up.io/v1, kind: Schedule, metadata: {name: a, generation: 2}}
- why: scheduled
  status: Current
  object: {apiVersion: k8up.io/v1, kind: Schedule, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: "True", reason: Ready}]}}
- why: an error that is retried
  status: InProgress
  object: {apiVersion: k8up.io/v1, kind: Schedule, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: "False", reason: Failed}]}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: k8up.io/v1, kind: PodConfig, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: k8up.io/v1, kind: PreBackupPod, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: k8up.io/v1, kind: Snapshot, metadata: {name: a, generation: 2}}
