# Kubeflow's training jobs. As with a Job, running is not done, and is no outage.
# Checked against the source of kubeflow/trainer v1.9.3 and kubeflow/trainer v2.3.0 and kubeflow/mpi-operator v0.8.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: kubeflow-trainer
spec:
  rules:
    - &job
      apiVersion: kubeflow.org/*
      kind: PyTorchJob
      failed: &failed condition('Failed').status == 'True'
      current: condition('Succeeded').status == 'True'
      message: &latest status.conditions.filter(c, c.status == 'True').last().value().message
      suspended: self.?spec.?runPolicy.?suspend.orValue(false) || condition('Suspended').status == 'True'
      available: &alive condition('Failed').status != 'True'
      owns: [pods]
    - {<<: *job, kind: TFJob}
    - {<<: *job, kind: XGBoostJob}
    - {<<: *job, kind: PaddleJob}
    - {<<: *job, kind: JAXJob}
    - {<<: *job, kind: MXJob}
    - {<<: *job, kind: MPIJob, owns: [pods, jobs.batch]}

    - apiVersion: trainer.kubeflow.org/*
      kind: TrainJob
      failed: *failed
      current: condition('Complete').status == 'True'
      message: *latest
      available: *alive
      owns: [jobsets.jobset.x-k8s.io]
