# Kubeflow's Spark operator.
# Checked against the source of kubeflow/spark-operator v2.5.2.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: spark
spec:
  rules:
    # Nothing in the API tells a stream from a batch, so an application is Current, like a Pod, once
    # it runs with an executor. To wait for a batch to end, give it a rule that accepts only COMPLETED.
    # FAILING and SUBMISSION_FAILED lead to a retry or to FAILED.
    - apiVersion: sparkoperator.k8s.io/*
      kind: SparkApplication
      failed: status.applicationState.state == 'FAILED'
      current: >-
        status.applicationState.state == 'COMPLETED' ||
        status.applicationState.state == 'RUNNING' &&
        status.executorState.exists(e, status.executorState[e] == 'RUNNING')
      message: >-
        status.applicationState.?errorMessage.orValue('the application is ' + status.applicationState.state)

    # One that is created suspended gets no status. FailedValidation stays even after the schedule is corrected.
    - apiVersion: sparkoperator.k8s.io/*
      kind: ScheduledSparkApplication
      failed: self.?status.?scheduleState.orValue('') == 'FailedValidation'
      current: self.?spec.?suspend.orValue(false) || status.scheduleState == 'Scheduled'
      message: status.reason
