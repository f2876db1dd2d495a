- why: just created
  status: InProgress
  object: {apiVersion: kubeflow.org/v1, kind: Notebook, metadata: {name: a, generation: 2}}
- why: no Pod yet
  status: InProgress
  object: {apiVersion: kubeflow.org/v1, kind: Notebook, metadata: {name: a, generation: 2}, status: {readyReplicas: 0, conditions: [], containerState: {}}}
- why: serving
  status: Current
  suspended: false
  object: {apiVersion: kubeflow.org/v1, kind: Notebook, metadata: {name: a, generation: 2}, status: {readyReplicas: 1, conditions: [{type: Ready, status: "True"}]}}
- why: no image
  status: InProgress
  message: ImagePullBackOff
  object: {apiVersion: kubeflow.org/v1, kind: Notebook, metadata: {name: a, generation: 2}, status: {readyReplicas: 0, containerState: {waiting: {reason: ImagePullBackOff}}, conditions: [{type: Ready, status: "False"}]}}
- why: culled
  status: Current
  suspended: true
  object: {apiVersion: kubeflow.org/v1, kind: Notebook, metadata: {name: a, generation: 2, annotations: {kubeflow-resource-stopped: x}}, status: {readyReplicas: 0, conditions: []}}
- why: still stopping
  status: InProgress
  object: {apiVersion: kubeflow.org/v1, kind: Notebook, metadata: {name: a, generation: 2, annotations: {kubeflow-resource-stopped: x}}, status: {readyReplicas: 1, conditions: [{type: Ready, status: "True"}]}}
- why: an old release logs container states
  status: Current
  object: {apiVersion: kubeflow.org/v1, kind: Notebook, metadata: {name: a, generation: 2}, status: {readyReplicas: 1, conditions: [{type: Running}, {type: Waiting}]}}
- why: success is not reported
  status: Current
  object: {apiVersion: kubeflow.org/v1, kind: Profile, metadata: {name: a, generation: 2}}
- why: the namespace has another owner
  status: Failed
  message: not owned
  object: {apiVersion: kubeflow.org/v1, kind: Profile, metadata: {name: a, generation: 2}, status: {conditions: [{type: Failed, message: not owned}]}}
- why: starting
  status: InProgress
  object: {apiVersion: kubeflow.org/v1alpha1, kind: PVCViewer, metadata: {name: a, generation: 2}, status: {ready: false}}
- why: ready, with a past failure
  status: Current
  object: {apiVersion: kubeflow.org/v1alpha1, kind: PVCViewer, metadata: {name: a, generation: 2}, status: {ready: true, conditions: [{type: Available, status: "False"}, {type: Available, status: "True"}]}}
- why: no Pod is ready
  status: InProgress
  object: {apiVersion: tensorboard.kubeflow.org/v1alpha1, kind: Tensorboard, metadata: {name: a, generation: 2}, status: {readyReplicas: 0, conditions: [{deploymentState: Available}]}}
- why: serving
  status: Current
  object: {apiVersion: tensorboard.kubeflow.org/v1alpha1, kind: Tensorboard, metadata: {name: a, generation: 2}, status: {readyReplicas: 1, conditions: [{deploymentState: Progressing}]}}
