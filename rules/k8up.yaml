# K8up.
# Checked against the source of k8up-io/k8up v2.15.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: k8up
spec:
  rules:
    # Ready=True only says that the Job was made, and Completed is True after a failure too. A backup whose pre-backup
    # Pod misses its deadline ends with no Completed at all. Scrubbed is about clearing away earlier runs.
    - &run
      apiVersion: k8up.io/*
      kind: Backup
      failed: >-
        (condition('Completed').status == 'True' && condition('Completed').reason != 'Succeeded') ||
        (condition('PreBackupPodReady').status == 'False' && condition('PreBackupPodReady').reason == 'Failed')
      current: condition('Completed').status == 'True'
      message: >-
        condition('Completed').present ? condition('Completed').message :
        condition('PreBackupPodReady').present && condition('PreBackupPodReady').status != 'True' ?
        condition('PreBackupPodReady').message : condition('Ready').message
      owns: [jobs.batch, deployments.apps]
    - {<<: *run, kind: Archive, owns: [jobs.batch]}
    - {<<: *run, kind: Check, owns: [jobs.batch]}
    - {<<: *run, kind: Prune, owns: [jobs.batch]}
    - {<<: *run, kind: Restore, owns: [jobs.batch]}

    # Ready says that the runs are scheduled, not how they went.
    - {apiVersion: k8up.io/*, kind: Schedule, current: condition('Ready').status == 'True'}

    # They declare a status that nothing writes.
    - {apiVersion: k8up.io/*, kind: PodConfig, use: Exists}
    - {apiVersion: k8up.io/*, kind: PreBackupPod, use: Exists}
    - {apiVersion: k8up.io/*, kind: Snapshot, use: Exists}
