# Argo Rollouts.
# Checked against the source of argoproj/argo-rollouts v1.9.1.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: argo-rollouts
spec:
  rules:
    # Degraded means an invalid spec, an abort or a missed progress deadline. Releases before 1.0 write
    # no phase: there the conditions, the counts and the promoted hash decide.
    - apiVersion: argoproj.io/v1alpha1
      kind: Rollout
      # An edit to a referenced workload does not change the Rollout's own generation.
      inProgress: >-
        has(status.workloadObservedGeneration) &&
        metadata.?annotations[?'rollout.argoproj.io/workload-generation']
          .orValue(status.workloadObservedGeneration) != status.workloadObservedGeneration
      # A spec is also invalid while a Service, template or workload that it names is missing. That is retried.
      failed: >-
        condition('InvalidSpec').status == 'True' ? !condition('InvalidSpec').message.contains('not found') :
        has(status.phase) ? status.phase == 'Degraded' :
        condition('Progressing').reason in ['RolloutAborted', 'ProgressDeadlineExceeded']
      current: >-
        has(status.phase) ? status.phase == 'Healthy' :
        condition('Available').status == 'True' && condition('InvalidSpec').status != 'True' &&
        !spec.?paused.orValue(false) && status.?pauseConditions.orValue([]).size() == 0 &&
        ['replicas', 'updatedReplicas', 'availableReplicas'].all(count,
          status[?count].orValue(0) == spec.?replicas.orValue(1)) &&
        status.currentPodHash == status.?stableRS.or(status.?canary.?stableRS)
          .or(status.?blueGreen.?activeSelector).orValue('')
      message: >-
        has(status.message) ? status.message :
        metadata.annotations['rollout.argoproj.io/workload-generation'] != status.workloadObservedGeneration
          ? 'the change to its workload is not observed yet' : ''
      suspended: self.?spec.?paused.orValue(false) || self.?status.?pauseConditions.orValue([]).size() > 0
      # The Available condition asks for every replica, so it is False during routine work.
      available: status.?availableReplicas.orValue(0) > 0 || spec.replicas == 0
      owns: [replicasets.apps]

    # Inconclusive is final too: it waits for a person.
    - apiVersion: argoproj.io/v1alpha1
      kind: AnalysisRun
      jsonPath: &run
        path: "{.status.phase}"
        current: [Successful]
        failed: [Failed, Error, Inconclusive]
        message: "{.status.message}"
      available: &running status.phase in ['Pending', 'Running']
      owns: [jobs.batch]
    - apiVersion: argoproj.io/v1alpha1
      kind: Experiment
      jsonPath: *run
      available: *running
      owns: [replicasets.apps, analysisruns.argoproj.io]

    - {apiVersion: argoproj.io/v1alpha1, kind: AnalysisTemplate, use: Exists}
    - {apiVersion: argoproj.io/v1alpha1, kind: ClusterAnalysisTemplate, use: Exists}
