- why: just created
  status: InProgress
  object: {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, metadata: {name: a, generation: 2}}
- why: running after a restart
  status: InProgress
  available: true
  object: {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, metadata: {name: a, generation: 2}, status: {restarts: 1, replicatedJobsStatus: [{name: w, active: 1, failed: 1}]}}
- why: every Job has started
  status: InProgress
  object: {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, metadata: {name: a, generation: 2}, status: {conditions: [{type: StartupPolicyCompleted, status: "True"}]}}
- why: suspended
  status: InProgress
  suspended: true
  available: true
  object: {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, metadata: {name: a, generation: 2}, status: {conditions: [{type: Suspended, status: "True"}]}}
- why: done
  status: Current
  object: {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, metadata: {name: a, generation: 2}, status: {terminalState: Completed, conditions: [{type: StartupPolicyInProgress, status: "False"}, {type: Completed, status: "True"}]}}
- why: out of restarts
  status: Failed
  message: no restarts left
  object: {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, metadata: {name: a, generation: 2}, status: {conditions: [{type: Failed, status: "True", reason: ReachedMaxRestarts, message: no restarts left}]}}
