# Kueue.
# Checked against the source of kubernetes-sigs/kueue v0.19.2.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: kueue
spec:
  rules:
    # Workloads that wait are no fault of a queue. A flavor, check or topology that is missing may yet arrive.
    - &queue
      apiVersion: kueue.x-k8s.io/*
      kind: LocalQueue
      current: condition('Active').status == 'True'
      message: condition('Active').message
      suspended: self.?spec.?stopPolicy.orValue('None') != 'None' || condition('Active').reason == 'Stopped'
      available: status.conditions.exists(c, c.type == 'Active' && (c.status == 'True' || c.reason == 'Stopped'))
    - <<: *queue
      kind: ClusterQueue
      failed: >-
        condition('Active').reason in
        ['MultipleMultiKueueAdmissionChecks', 'MultiKueueAdmissionCheckAppliedPerFlavor', 'MultiKueueWithProvisioningRequest']

    # Active is rewritten only when its outcome changes, so after an edit it may name an old generation for good.
    - &check
      apiVersion: kueue.x-k8s.io/*
      kind: AdmissionCheck
      current: status.conditions.exists(c, c.type == 'Active' && c.status == 'True')
      message: status.conditions.filter(c, c.type == 'Active')[0].message
    - {<<: *check, kind: MultiKueueCluster}

    # A claim on quota, for a server as well as a batch, so it is Current once admitted. Its conditions keep the
    # generation at which they were set. An evicted one queues again, unless Kueue has deactivated it for a cause.
    # Old releases finish with JobFinished whatever the outcome.
    - apiVersion: kueue.x-k8s.io/*
      kind: Workload
      failed: >-
        status.conditions.exists(c, c.status == 'True' && (
          c.type == 'Evicted' && c.?reason.orValue('').startsWith('DeactivatedDueTo') && !self.?spec.?active.orValue(false) ||
          c.type == 'Finished' && (c.?message.orValue('') == 'Job failed' ||
            !(c.?reason.orValue('Succeeded') in ['Succeeded', 'JobFinished', 'WorkloadSliceReplaced']))))
      current: >-
        status.conditions.exists(c, c.type == 'Finished' && c.status == 'True') ||
        self.?spec.?active.orValue(true) && status.conditions.exists(c, c.type == 'Admitted' && c.status == 'True') &&
        !status.conditions.exists(c, c.type == 'Evicted' && c.status == 'True' || c.type == 'PodsReady' && c.status == 'False')
      message: >-
        (status.conditions.filter(c, c.type == 'Finished' && c.status == 'True') +
         status.conditions.filter(c, c.type == 'Evicted' && c.status == 'True') +
         status.conditions.filter(c, c.type == 'QuotaReserved' && c.status == 'False'))[0].message
      suspended: "!self.?spec.?active.orValue(true)"

    # It gets a status only with fair sharing.
    - {apiVersion: kueue.x-k8s.io/*, kind: Cohort, use: Exists}
