- why: completed
  status: Current
  object: {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, spec: {}, status: {applicationState: {state: COMPLETED}}}
- why: running, with one executor replaced
  status: Current
  object: {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, status: {applicationState: {state: RUNNING}, executorState: {e1: FAILED, e2: RUNNING}}}
- why: a driver with no executor
  status: InProgress
  object: {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, status: {applicationState: {state: RUNNING}, executorState: {e1: PENDING}}}
- why: a submission may be retried
  status: InProgress
  object: {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, spec: {}, status: {applicationState: {state: SUBMISSION_FAILED}}}
- why: out of retries
  status: Failed
  message: driver exited with 1
  object: {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, spec: {}, status: {applicationState: {state: FAILED, errorMessage: driver exited with 1}}}
- why: scheduled
  status: Current
  object: {apiVersion: sparkoperator.k8s.io/v1beta2, kind: ScheduledSparkApplication, status: {scheduleState: Scheduled}}
- why: a bad schedule
  status: Failed
  message: expected 5 fields
  object: {apiVersion: sparkoperator.k8s.io/v1beta2, kind: ScheduledSparkApplication, status: {scheduleState: FailedValidation, reason: expected 5 fields}}
- why: just created
  status: InProgress
  object: {apiVersion: sparkoperator.k8s.io/v1beta2, kind: ScheduledSparkApplication, metadata: {name: a, generation: 2}}
- why: created suspended
  status: Current
  suspended: true
  object: {apiVersion: sparkoperator.k8s.io/v1beta2, kind: ScheduledSparkApplication, metadata: {name: a, generation: 2}, spec: {suspend: true}}
- why: a past run failed
  status: Current
  object: {apiVersion: sparkoperator.k8s.io/v1beta2, kind: ScheduledSparkApplication, metadata: {name: a, generation: 2}, status: {scheduleState: Scheduled, pastFailedRunNames: [a-1]}}
