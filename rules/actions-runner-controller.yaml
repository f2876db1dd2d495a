# Actions Runner Controller. Having no runners is its resting state. Outdated means that GitHub refuses the runner's
# version. A runner that has failed keeps its place in the set.
# Checked against the source of actions/actions-runner-controller gha-runner-scale-set-0.14.2.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: actions-runner-controller
spec:
  rules:
    # Releases such as 0.12 have no phase, and no status until the first runner. There, the annotation shows that GitHub
    # has registered the set. The counts are refreshed only when their total changes, so the pending one can linger.
    - apiVersion: actions.github.com/*
      kind: AutoscalingRunnerSet
      failed: &outdated self.?status.?phase.orValue('') == 'Outdated'
      current: >-
        self.?status.?failedEphemeralRunners.orValue(0) == 0 &&
        (self.?status.?phase.orValue('') != '' ? status.phase == 'Running' :
         self.?status.orValue({}).size() > 0 || 'runner-scale-set-id' in metadata.?annotations.orValue({}))
      message: &trouble >-
        status.?phase.orValue('') == 'Outdated' ? 'GitHub no longer accepts this version of the runner' :
        status.failedEphemeralRunners > 0 ? 'failed runners: ' + string(status.failedEphemeralRunners) : ''
      # A set that GitHub has registered needs no runner to serve.
      available: >-
        status.?phase.orValue('') != 'Outdated' &&
        (status.?runningEphemeralRunners.orValue(0) > 0 ||
         status.?failedEphemeralRunners.orValue(0) == 0 && 'runner-scale-set-id' in metadata.annotations)
      owns: [ephemeralrunnersets.actions.github.com]

    - apiVersion: actions.github.com/*
      kind: EphemeralRunnerSet
      failed: *outdated
      current: >-
        self.?status.?failedEphemeralRunners.orValue(0) == 0 &&
        (self.?status.?runningEphemeralRunners.orValue(0) > 0 ||
         self.?status.?pendingEphemeralRunners.orValue(0) == 0 && (has(self.status) || self.?spec.?replicas.orValue(0) == 0))
      message: *trouble
      available: >-
        status.?phase.orValue('') != 'Outdated' &&
        (status.?failedEphemeralRunners.orValue(0) == 0 || status.runningEphemeralRunners > 0)
      owns: [ephemeralrunners.actions.github.com]

    # status.failures lists earlier Pods, which were replaced.
    - apiVersion: actions.github.com/*
      kind: EphemeralRunner
      failed: status.phase in ['Failed', 'Outdated']
      current: status.phase == 'Succeeded' || status.phase == 'Running' && status.?ready.orValue(true)
      message: status.message
      owns: [pods]

    - {apiVersion: actions.github.com/*, kind: AutoscalingListener, use: Exists}

    # With the status hook the runner writes its own phase, with a message during a job, and ready stays false.
    - apiVersion: actions.summerwind.dev/*
      kind: Runner
      failed: status.phase == 'Failed'
      current: >-
        status.phase in ['Idle', 'Succeeded'] ||
        status.phase == 'Running' && (status.?ready.orValue(true) || status.?message.orValue('').startsWith('Run '))
      owns: [pods]

    - apiVersion: actions.summerwind.dev/*
      kind: RunnerDeployment
      available: &serving status.readyReplicas > 0 || spec.replicas == 0
      owns: [runnerreplicasets.actions.summerwind.dev]
    - {apiVersion: actions.summerwind.dev/*, kind: RunnerReplicaSet, available: *serving, owns: [runners.actions.summerwind.dev]}
    - {apiVersion: actions.summerwind.dev/*, kind: RunnerSet, available: *serving, owns: [statefulsets.apps]}
