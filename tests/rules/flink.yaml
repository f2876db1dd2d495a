- why: a running job
  status: Current
  object: {apiVersion: flink.apache.org/v1beta1, kind: FlinkDeployment, spec: {job: {}}, status: {jobManagerDeploymentStatus: READY, jobStatus: {state: RUNNING}, reconciliationStatus: {state: DEPLOYED}}}
- why: a session cluster
  status: Current
  object: {apiVersion: flink.apache.org/v1beta1, kind: FlinkDeployment, spec: {}, status: {jobManagerDeploymentStatus: READY, reconciliationStatus: {state: DEPLOYED}}}
- why: a session cluster is starting
  status: InProgress
  object: {apiVersion: flink.apache.org/v1beta1, kind: FlinkDeployment, spec: {}, status: {jobManagerDeploymentStatus: DEPLOYING}}
- why: stopped for an upgrade
  status: InProgress
  object: {apiVersion: flink.apache.org/v1beta1, kind: FlinkDeployment, spec: {job: {}}, status: {jobStatus: {state: FINISHED}, reconciliationStatus: {state: UPGRADING}}}
- why: the old job runs beside an error
  status: InProgress
  message: bad parallelism
  object: {apiVersion: flink.apache.org/v1beta1, kind: FlinkDeployment, spec: {job: {}}, status: {error: bad parallelism, jobManagerDeploymentStatus: READY, jobStatus: {state: RUNNING}}}
- why: suspended with a savepoint
  status: Current
  suspended: true
  object: {apiVersion: flink.apache.org/v1beta1, kind: FlinkDeployment, spec: {job: {state: suspended}}, status: {jobManagerDeploymentStatus: MISSING, jobStatus: {state: FINISHED}, reconciliationStatus: {state: DEPLOYED}}}
- why: rolled back
  status: Failed
  message: ROLLED_BACK
  object: {apiVersion: flink.apache.org/v1beta1, kind: FlinkDeployment, spec: {job: {}}, status: {lifecycleState: ROLLED_BACK, jobStatus: {state: RUNNING}, reconciliationStatus: {state: ROLLED_BACK}}}
- why: a failed job
  status: Failed
  object: {apiVersion: flink.apache.org/v1beta1, kind: FlinkDeployment, spec: {job: {}}, status: {jobStatus: {state: FAILED}}}
- why: a failed job that will be restarted
  status: InProgress
  object: {apiVersion: flink.apache.org/v1beta1, kind: FlinkDeployment, spec: {job: {}, flinkConfiguration: {kubernetes.operator.job.restart.failed: "true"}}, status: {jobStatus: {state: FAILED}}}
- why: running
  status: Current
  object: {apiVersion: flink.apache.org/v1beta1, kind: FlinkSessionJob, spec: {job: {}}, status: {jobStatus: {state: RUNNING}, reconciliationStatus: {state: DEPLOYED}}}
- why: restarting
  status: InProgress
  message: RESTARTING
  object: {apiVersion: flink.apache.org/v1beta1, kind: FlinkSessionJob, spec: {job: {}}, status: {jobStatus: {state: RESTARTING}}}
- why: created suspended
  status: Current
  suspended: true
  object: {apiVersion: flink.apache.org/v1beta1, kind: FlinkDeployment, spec: {job: {state: suspended}}}
- why: just created
  status: InProgress
  object: {apiVersion: flink.apache.org/v1beta1, kind: FlinkSessionJob, spec: {job: {state: running}}}
- why: restarts asked for in nested configuration
  status: InProgress
  object: {apiVersion: flink.apache.org/v1beta1, kind: FlinkDeployment, spec: {job: {}, flinkConfiguration: {kubernetes: {operator: {job: {restart: {failed: true}}}}}}, status: {jobStatus: {state: FAILED}}}
- why: the earlier spec runs after a rollback
  status: Failed
  available: true
  object: {apiVersion: flink.apache.org/v1beta1, kind: FlinkDeployment, metadata: {name: a, generation: 2}, spec: {job: {}},
    status: {jobManagerDeploymentStatus: READY, jobStatus: {state: RUNNING}, reconciliationStatus: {state: ROLLED_BACK}}}
- why: the job runs beside a refused spec
  status: InProgress
  available: true
  object: {apiVersion: flink.apache.org/v1beta1, kind: FlinkSessionJob, metadata: {name: a, generation: 2}, spec: {job: {}},
    status: {error: bad, jobStatus: {state: RUNNING}}}
- why: an upgrade is no outage
  status: InProgress
  available: true
  object: {apiVersion: flink.apache.org/v1beta1, kind: FlinkDeployment, metadata: {name: a, generation: 2}, spec: {job: {}},
    status: {lifecycleState: UPGRADING, jobManagerDeploymentStatus: MISSING, jobStatus: {state: FINISHED}, reconciliationStatus: {state: UPGRADING, lastStableSpec: a}}}
- why: the upgraded job keeps restarting
  status: InProgress
  available: false
  object: {apiVersion: flink.apache.org/v1beta1, kind: FlinkDeployment, metadata: {name: a, generation: 2}, spec: {job: {}},
    status: {lifecycleState: DEPLOYED, jobManagerDeploymentStatus: READY, jobStatus: {state: RESTARTING}, reconciliationStatus: {state: DEPLOYED, lastStableSpec: a}}}
- why: the first deployment
  status: InProgress
  available: false
  object: {apiVersion: flink.apache.org/v1beta1, kind: FlinkDeployment, metadata: {name: a, generation: 2}, spec: {job: {}},
    status: {lifecycleState: DEPLOYED, jobManagerDeploymentStatus: DEPLOYING, jobStatus: {state: RECONCILING}, reconciliationStatus: {state: DEPLOYED}}}
- why: being suspended
  status: InProgress
  available: true
  object: {apiVersion: flink.apache.org/v1beta1, kind: FlinkDeployment, metadata: {name: a, generation: 2}, spec: {job: {state: suspended}},
    status: {jobStatus: {state: CANCELLING}}}
