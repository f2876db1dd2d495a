- why: just created
  status: InProgress
  object: {apiVersion: kubeflow.org/v1, kind: PyTorchJob, metadata: {name: a, generation: 2}}
- why: no Pod runs yet
  status: InProgress
  object: {apiVersion: kubeflow.org/v1, kind: PyTorchJob, metadata: {name: a, generation: 2}, status: {conditions: [{type: Created, status: "True"}]}}
- why: running is not done
  status: InProgress
  available: true
  object: {apiVersion: kubeflow.org/v1, kind: PyTorchJob, metadata: {name: a, generation: 2}, status: {conditions: [{type: Created, status: "True"}, {type: Running, status: "True"}]}}
- why: running is not done
  status: InProgress
  available: true
  object: {apiVersion: kubeflow.org/v1, kind: TFJob, metadata: {name: a, generation: 2}, status: {conditions: [{type: Created, status: "True"}, {type: Running, status: "True"}]}}
- why: running is not done
  status: InProgress
  available: true
  object: {apiVersion: kubeflow.org/v1, kind: XGBoostJob, metadata: {name: a, generation: 2}, status: {conditions: [{type: Created, status: "True"}, {type: Running, status: "True"}]}}
- why: running is not done
  status: InProgress
  available: true
  object: {apiVersion: kubeflow.org/v1, kind: PaddleJob, metadata: {name: a, generation: 2}, status: {conditions: [{type: Created, status: "True"}, {type: Running, status: "True"}]}}
- why: running is not done
  status: InProgress
  available: true
  object: {apiVersion: kubeflow.org/v1, kind: JAXJob, metadata: {name: a, generation: 2}, status: {conditions: [{type: Created, status: "True"}, {type: Running, status: "True"}]}}
- why: running is not done
  status: InProgress
  available: true
  object: {apiVersion: kubeflow.org/v1, kind: MXJob, metadata: {name: a, generation: 2}, status: {conditions: [{type: Created, status: "True"}, {type: Running, status: "True"}]}}
- why: running is not done
  status: InProgress
  available: true
  object: {apiVersion: kubeflow.org/v1, kind: MPIJob, metadata: {name: a, generation: 2}, status: {conditions: [{type: Created, status: "True"}, {type: Running, status: "True"}]}}
- why: a Pod is restarted
  status: InProgress
  object: {apiVersion: kubeflow.org/v1, kind: PyTorchJob, metadata: {name: a, generation: 2}, status: {replicaStatuses: {Worker: {failed: 1}}, conditions: [{type: Created, status: "True"}, {type: Restarting, status: "True"}]}}
- why: done
  status: Current
  object: {apiVersion: kubeflow.org/v1, kind: PyTorchJob, metadata: {name: a, generation: 2}, status: {conditions: [{type: Created, status: "True"}, {type: Running, status: "False"}, {type: Succeeded, status: "True"}]}}
- why: out of retries
  status: Failed
  message: backoff limit
  available: false
  object: {apiVersion: kubeflow.org/v1, kind: PyTorchJob, metadata: {name: a, generation: 2}, status: {conditions: [{type: Created, status: "True"}, {type: Running, status: "False"}, {type: Failed, status: "True", message: backoff limit}]}}
- why: suspended
  status: InProgress
  suspended: true
  available: true
  object: {apiVersion: kubeflow.org/v1, kind: PyTorchJob, metadata: {name: a, generation: 2}, spec: {runPolicy: {suspend: true}}, status: {conditions: [{type: Created, status: "True"}, {type: Suspended, status: "True"}]}}
- why: done after an eviction
  status: Current
  object: {apiVersion: kubeflow.org/v2beta1, kind: MPIJob, metadata: {name: a, generation: 2}, status: {conditions: [{type: Created, status: "True"}, {type: Failed, status: "False"}, {type: Succeeded, status: "True"}]}}
- why: just created
  status: InProgress
  object: {apiVersion: trainer.kubeflow.org/v1alpha1, kind: TrainJob, metadata: {name: a, generation: 2}}
- why: running
  status: InProgress
  available: true
  object: {apiVersion: trainer.kubeflow.org/v1alpha1, kind: TrainJob, metadata: {name: a, generation: 2}, status: {jobsStatus: [{name: node, active: 1, ready: 1}]}}
- why: resumed
  status: InProgress
  object: {apiVersion: trainer.kubeflow.org/v1alpha1, kind: TrainJob, metadata: {name: a, generation: 2}, status: {conditions: [{type: Suspended, status: "False", reason: Resumed}]}}
- why: suspended
  status: InProgress
  suspended: true
  object: {apiVersion: trainer.kubeflow.org/v1alpha1, kind: TrainJob, metadata: {name: a, generation: 2}, status: {conditions: [{type: Suspended, status: "True"}]}}
- why: done
  status: Current
  object: {apiVersion: trainer.kubeflow.org/v1alpha1, kind: TrainJob, metadata: {name: a, generation: 2}, status: {conditions: [{type: Suspended, status: "False"}, {type: Complete, status: "True"}]}}
- why: past its deadline
  status: Failed
  object: {apiVersion: trainer.kubeflow.org/v1alpha1, kind: TrainJob, metadata: {name: a, generation: 2}, status: {conditions: [{type: Failed, status: "True", reason: DeadlineExceeded}]}}
