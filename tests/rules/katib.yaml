- why: running, with a failed trial
  status: InProgress
  object: {apiVersion: kubeflow.org/v1beta1, kind: Experiment, metadata: {name: a, generation: 2}, status: {trialsFailed: 1, conditions: [{type: Created, status: "True"}, {type: Running, status: "True"}]}}
- why: done, with a failed trial
  status: Current
  object: {apiVersion: kubeflow.org/v1beta1, kind: Experiment, metadata: {name: a, generation: 2}, status: {trialsFailed: 1, conditions: [{type: Created, status: "True"}, {type: Running, status: "False"}, {type: Succeeded, status: "True"}]}}
- why: too many trials failed
  status: Failed
  object: {apiVersion: kubeflow.org/v1beta1, kind: Experiment, metadata: {name: a, generation: 2}, status: {conditions: [{type: Created, status: "True"}, {type: Failed, status: "True"}]}}
- why: running
  status: InProgress
  object: {apiVersion: kubeflow.org/v1beta1, kind: Trial, metadata: {name: a, generation: 2}, status: {conditions: [{type: Created, status: "True"}, {type: Running, status: "True"}]}}
- why: done
  status: Current
  object: {apiVersion: kubeflow.org/v1beta1, kind: Trial, metadata: {name: a, generation: 2}, status: {conditions: [{type: Running, status: "False"}, {type: Succeeded, status: "True"}]}}
- why: stopped early
  status: Current
  object: {apiVersion: kubeflow.org/v1beta1, kind: Trial, metadata: {name: a, generation: 2}, status: {conditions: [{type: Created, status: "True"}, {type: Running, status: "True"}, {type: EarlyStopped, status: "True"}]}}
- why: ended with no metrics
  status: Failed
  object: {apiVersion: kubeflow.org/v1beta1, kind: Trial, metadata: {name: a, generation: 2}, status: {conditions: [{type: Running, status: "False"}, {type: MetricsUnavailable, status: "True"}]}}
- why: killed
  status: Failed
  object: {apiVersion: kubeflow.org/v1beta1, kind: Trial, metadata: {name: a, generation: 2}, status: {conditions: [{type: Killed, status: "True"}]}}
- why: starting
  status: InProgress
  object: {apiVersion: kubeflow.org/v1beta1, kind: Suggestion, metadata: {name: a, generation: 2}, status: {conditions: [{type: Created, status: "True"}, {type: DeploymentReady, status: "False"}]}}
- why: serving
  status: Current
  object: {apiVersion: kubeflow.org/v1beta1, kind: Suggestion, metadata: {name: a, generation: 2}, status: {conditions: [{type: Created, status: "True"}, {type: DeploymentReady, status: "True"}, {type: Running, status: "True"}]}}
- why: its Pod is lost
  status: InProgress
  object: {apiVersion: kubeflow.org/v1beta1, kind: Suggestion, metadata: {name: a, generation: 2}, status: {conditions: [{type: DeploymentReady, status: "False"}, {type: Running, status: "True"}]}}
- why: its experiment has ended
  status: Current
  object: {apiVersion: kubeflow.org/v1beta1, kind: Suggestion, metadata: {name: a, generation: 2}, status: {conditions: [{type: DeploymentReady, status: "False"}, {type: Running, status: "False"}, {type: Succeeded, status: "True"}]}}
- why: bad settings
  status: Failed
  object: {apiVersion: kubeflow.org/v1beta1, kind: Suggestion, metadata: {name: a, generation: 2}, status: {conditions: [{type: Failed, status: "True"}]}}
