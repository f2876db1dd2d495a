- why: just created
  status: InProgress
  object: {apiVersion: actions.github.com/v1alpha1, kind: AutoscalingRunnerSet, metadata: {name: a, generation: 2}}
- why: registered, with no listener yet
  status: InProgress
  object: {apiVersion: actions.github.com/v1alpha1, kind: AutoscalingRunnerSet, metadata: {name: a, generation: 2, annotations: {runner-scale-set-id: "7"}}, status: {phase: Pending}}
- why: idle
  status: Current
  object: {apiVersion: actions.github.com/v1alpha1, kind: AutoscalingRunnerSet, metadata: {name: a, generation: 2}, status: {phase: Running, currentRunners: 0}}
- why: an old release, registered and never used
  status: Current
  object: {apiVersion: actions.github.com/v1alpha1, kind: AutoscalingRunnerSet, metadata: {name: a, generation: 2, annotations: {runner-scale-set-id: "7"}}}
- why: an old release, busy
  status: Current
  object: {apiVersion: actions.github.com/v1alpha1, kind: AutoscalingRunnerSet, metadata: {name: a, generation: 2}, status: {currentRunners: 2, pendingEphemeralRunners: 1}}
- why: a runner has failed
  status: InProgress
  available: true
  message: "failed runners: 1"
  object: {apiVersion: actions.github.com/v1alpha1, kind: AutoscalingRunnerSet, metadata: {name: a, generation: 2}, status: {phase: Running, failedEphemeralRunners: 1, runningEphemeralRunners: 1}}
- why: the runner is too old
  status: Failed
  object: {apiVersion: actions.github.com/v1alpha1, kind: AutoscalingRunnerSet, metadata: {name: a, generation: 2}, status: {phase: Outdated}}
- why: wants none
  status: Current
  object: {apiVersion: actions.github.com/v1alpha1, kind: EphemeralRunnerSet, metadata: {name: a, generation: 2}}
- why: wants some, and has no status
  status: InProgress
  object: {apiVersion: actions.github.com/v1alpha1, kind: EphemeralRunnerSet, metadata: {name: a, generation: 2}, spec: {replicas: 2}}
- why: its first runners start
  status: InProgress
  available: true
  object: {apiVersion: actions.github.com/v1alpha1, kind: EphemeralRunnerSet, metadata: {name: a, generation: 2}, status: {phase: Running, pendingEphemeralRunners: 2}}
- why: busy
  status: Current
  object: {apiVersion: actions.github.com/v1alpha1, kind: EphemeralRunnerSet, metadata: {name: a, generation: 2}, status: {phase: Running, runningEphemeralRunners: 1, pendingEphemeralRunners: 1}}
- why: the runner is too old
  status: Failed
  object: {apiVersion: actions.github.com/v1alpha1, kind: EphemeralRunnerSet, metadata: {name: a, generation: 2}, status: {phase: Outdated}}
- why: starting
  status: InProgress
  object: {apiVersion: actions.github.com/v1alpha1, kind: EphemeralRunner, metadata: {name: a, generation: 2}, status: {phase: Pending}}
- why: running after a failed Pod
  status: Current
  object: {apiVersion: actions.github.com/v1alpha1, kind: EphemeralRunner, metadata: {name: a, generation: 2}, status: {phase: Running, ready: true, failures: {u: true}}}
- why: its Pod is being replaced
  status: InProgress
  object: {apiVersion: actions.github.com/v1alpha1, kind: EphemeralRunner, metadata: {name: a, generation: 2}, status: {phase: Running, ready: false}}
- why: done
  status: Current
  object: {apiVersion: actions.github.com/v1alpha1, kind: EphemeralRunner, metadata: {name: a, generation: 2}, status: {phase: Succeeded, ready: false}}
- why: its Pod is invalid
  status: Failed
  object: {apiVersion: actions.github.com/v1alpha1, kind: EphemeralRunner, metadata: {name: a, generation: 2}, status: {phase: Failed}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: actions.github.com/v1alpha1, kind: AutoscalingListener, metadata: {name: a, generation: 2}}
- why: its Pod has no phase yet
  status: InProgress
  object: {apiVersion: actions.summerwind.dev/v1alpha1, kind: Runner, metadata: {name: a, generation: 2}, status: {phase: Created}}
- why: ready
  status: Current
  object: {apiVersion: actions.summerwind.dev/v1alpha1, kind: Runner, metadata: {name: a, generation: 2}, status: {phase: Running, ready: true}}
- why: not ready
  status: InProgress
  object: {apiVersion: actions.summerwind.dev/v1alpha1, kind: Runner, metadata: {name: a, generation: 2}, status: {phase: Running, ready: false}}
- why: idle, by the hook
  status: Current
  object: {apiVersion: actions.summerwind.dev/v1alpha1, kind: Runner, metadata: {name: a, generation: 2}, status: {phase: Idle, ready: false}}
- why: busy, by the hook
  status: Current
  object: {apiVersion: actions.summerwind.dev/v1alpha1, kind: Runner, metadata: {name: a, generation: 2}, status: {phase: Running, ready: false, message: Run 1 from a/b}}
- why: its Pod failed
  status: Failed
  object: {apiVersion: actions.summerwind.dev/v1alpha1, kind: Runner, metadata: {name: a, generation: 2}, status: {phase: Failed}}
- why: scaled to none
  status: Current
  object: {apiVersion: actions.summerwind.dev/v1alpha1, kind: RunnerDeployment, metadata: {name: a, generation: 2}, spec: {replicas: 0}, status: {desiredReplicas: 0, readyReplicas: 0, replicas: 0}}
- why: one runner is being replaced
  status: InProgress
  available: true
  object: {apiVersion: actions.summerwind.dev/v1alpha1, kind: RunnerDeployment, metadata: {name: a, generation: 2}, spec: {replicas: 2}, status: {desiredReplicas: 2, readyReplicas: 1}}
- why: has chosen a size
  status: Current
  object: {apiVersion: actions.summerwind.dev/v1alpha1, kind: HorizontalRunnerAutoscaler, metadata: {name: a, generation: 2}, status: {desiredReplicas: 0}}
- why: an idle set whose listener is replaced after an edit
  status: InProgress
  available: true
  object: {apiVersion: actions.github.com/v1alpha1, kind: AutoscalingRunnerSet, metadata: {name: a, generation: 2, annotations: {runner-scale-set-id: "1"}},
    status: {phase: Pending, runningEphemeralRunners: 0}}
- why: every runner has failed
  status: InProgress
  available: false
  object: {apiVersion: actions.github.com/v1alpha1, kind: AutoscalingRunnerSet, metadata: {name: a, generation: 2, annotations: {runner-scale-set-id: "1"}},
    status: {phase: Running, failedEphemeralRunners: 2}}
- why: not registered yet
  status: InProgress
  available: false
  object: {apiVersion: actions.github.com/v1alpha1, kind: AutoscalingRunnerSet, metadata: {name: a, generation: 2},
    status: {phase: Pending}}
- why: scaled to zero
  status: InProgress
  available: true
  object: {apiVersion: actions.summerwind.dev/v1alpha1, kind: RunnerDeployment, metadata: {name: a, generation: 2}, spec: {replicas: 0},
    status: {replicas: 1, desiredReplicas: 0, readyReplicas: 0, observedGeneration: 1}}
