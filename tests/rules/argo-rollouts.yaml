- why: just created
  status: InProgress
  object: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: a, generation: 2}}
- why: healthy
  status: Current
  object: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: a, generation: 2},
    status: {phase: Healthy, observedGeneration: "2"}}
- why: an edit not yet seen
  status: InProgress
  object: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: a, generation: 2},
    status: {phase: Healthy, observedGeneration: "1"}}
- why: at a pause step
  status: InProgress
  suspended: true
  object: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: a, generation: 2},
    status: {phase: Paused, pauseConditions: [{reason: CanaryPauseStep}]}}
- why: aborted
  status: Failed
  message: RolloutAborted
  object: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: a, generation: 2},
    status: {phase: Degraded, message: RolloutAborted}}
- why: the referenced workload has changed
  status: InProgress
  object: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: a, generation: 2, annotations: {rollout.argoproj.io/workload-generation: "5"}},
    status: {phase: Healthy, workloadObservedGeneration: "4"}}
- why: before 1.0, promoted
  status: Current
  object: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: a, generation: 2},
    spec: {replicas: 2},
    status: {replicas: 2, updatedReplicas: 2, availableReplicas: 2, currentPodHash: b, stableRS: b, conditions: [{type: Available, status: "True"}]}}
- why: before 1.0, not promoted
  status: InProgress
  object: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: a, generation: 2},
    spec: {replicas: 2},
    status: {replicas: 2, updatedReplicas: 2, availableReplicas: 2, currentPodHash: b, stableRS: a, conditions: [{type: Available, status: "True"}]}}
- why: before 1.0, timed out
  status: Failed
  object: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: a, generation: 2},
    spec: {replicas: 2},
    status: {replicas: 2, updatedReplicas: 2, availableReplicas: 2, currentPodHash: b, stableRS: a, conditions: [{type: Available, status: "True"}, {type: Progressing, status: "False", reason: ProgressDeadlineExceeded}]}}
- why: running
  status: InProgress
  object: {apiVersion: argoproj.io/v1alpha1, kind: AnalysisRun, metadata: {name: a, generation: 2},
    status: {phase: Running}}
- why: successful
  status: Current
  object: {apiVersion: argoproj.io/v1alpha1, kind: AnalysisRun, metadata: {name: a, generation: 2},
    status: {phase: Successful}}
- why: inconclusive
  status: Failed
  object: {apiVersion: argoproj.io/v1alpha1, kind: AnalysisRun, metadata: {name: a, generation: 2},
    status: {phase: Inconclusive}}
- why: running
  status: InProgress
  object: {apiVersion: argoproj.io/v1alpha1, kind: Experiment, metadata: {name: a, generation: 2},
    status: {phase: Running}}
- why: successful
  status: Current
  object: {apiVersion: argoproj.io/v1alpha1, kind: Experiment, metadata: {name: a, generation: 2},
    status: {phase: Successful}}
- why: inconclusive
  status: Failed
  object: {apiVersion: argoproj.io/v1alpha1, kind: Experiment, metadata: {name: a, generation: 2},
    status: {phase: Inconclusive}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: argoproj.io/v1alpha1, kind: AnalysisTemplate, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: argoproj.io/v1alpha1, kind: ClusterAnalysisTemplate, metadata: {name: a, generation: 2}}
- why: its Service may yet arrive
  status: InProgress
  object: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: a, generation: 2},
    status: {phase: Degraded, conditions: [{type: InvalidSpec, status: "True", message: 'service "web" not found'}]}}
- why: an invalid spec
  status: Failed
  object: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: a, generation: 2},
    status: {phase: Degraded, conditions: [{type: InvalidSpec, status: "True", message: "spec.selector: Required value"}]}}
- why: before 1.0, promoted but its Service is gone
  status: InProgress
  object: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: a, generation: 2},
    spec: {replicas: 1},
    status: {replicas: 1, updatedReplicas: 1, availableReplicas: 1, currentPodHash: b, stableRS: b, conditions: [{type: Available, status: "True"}, {type: InvalidSpec, status: "True", message: 'service "web" not found'}]}}
- why: a paused canary serves
  status: InProgress
  available: true
  object: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: a, generation: 2},
    status: {phase: Paused, availableReplicas: 3}}
- why: an aborted update leaves the stable pods
  status: Failed
  available: true
  object: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: a, generation: 2},
    status: {phase: Degraded, availableReplicas: 3}}
- why: no pod is available
  status: InProgress
  available: false
  object: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: a, generation: 2}, spec: {replicas: 3},
    status: {phase: Progressing}}
- why: running is no outage
  status: InProgress
  available: true
  object: {apiVersion: argoproj.io/v1alpha1, kind: AnalysisRun, metadata: {name: a, generation: 2},
    status: {phase: Running}}
- why: it ended badly
  status: Failed
  available: false
  object: {apiVersion: argoproj.io/v1alpha1, kind: AnalysisRun, metadata: {name: a, generation: 2},
    status: {phase: Failed}}
- why: running is no outage
  status: InProgress
  available: true
  object: {apiVersion: argoproj.io/v1alpha1, kind: Experiment, metadata: {name: a, generation: 2},
    status: {phase: Running}}
- why: it ended badly
  status: Failed
  available: false
  object: {apiVersion: argoproj.io/v1alpha1, kind: Experiment, metadata: {name: a, generation: 2},
    status: {phase: Failed}}
