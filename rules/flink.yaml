# The Apache Flink operator.
# Checked against the source of apache/flink-kubernetes-operator release-1.15.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: flink
spec:
  rules:
    # A rollback leaves the previous spec running, so the one asked for has failed. A failed job stays
    # down unless the operator is told to restart it. status.error can stand beside a running job, as
    # when a new spec is refused. A deployment with no job is a session cluster. A job created
    # suspended never gets a status.
    - apiVersion: flink.apache.org/*
      kind: FlinkDeployment
      inProgress: &changing self.?status.?reconciliationStatus.?state.orValue('') in ['UPGRADING', 'ROLLING_BACK']
      failed: &failed >-
        self.?status.?reconciliationStatus.?state.orValue('') == 'ROLLED_BACK' ||
        self.?status.?jobStatus.?state.orValue('') == 'FAILED' &&
        !(spec.?flinkConfiguration[?'kubernetes.operator.job.restart.failed']
          .or(spec.?flinkConfiguration.?kubernetes.?operator.?job.?restart.?failed).orValue('') in ['true', true])
      current: &settled >-
        !has(self.status) && spec.?job.?state.orValue('') == 'suspended' ||
        status.?error.orValue('') == '' && (
        !has(spec.job) ? status.jobManagerDeploymentStatus == 'READY' :
        spec.job.?state.orValue('') == 'suspended' ? status.jobStatus.state in ['SUSPENDED', 'FINISHED', 'CANCELED'] :
        status.jobStatus.state == 'FINISHED' ||
        status.jobStatus.state == 'RUNNING' && status.?jobManagerDeploymentStatus.orValue('READY') == 'READY')
      message: &message >-
        status.?error.orValue('') != '' ? status.error : 'lifecycle %s, job %s'.format(
        [status.?lifecycleState.orValue('unknown'), status.?jobStatus.?state.orValue('not started')])
      suspended: &suspended spec.?job.?state.orValue('') == 'suspended'
      # A job runs on after a refused spec or a rollback. An upgrade stops it, which is no outage unless something goes wrong.
      available: &running >-
        spec.?job.?state.orValue('') == 'suspended' || status.?lifecycleState.orValue('') == 'SUSPENDED' ||
        (has(spec.job)
          ? status.jobStatus.state in ['RUNNING', 'FINISHED'] && status.?jobManagerDeploymentStatus.orValue('READY') == 'READY'
          : status.jobManagerDeploymentStatus == 'READY') ||
        status.lifecycleState in ['UPGRADING', 'DEPLOYED'] && has(status.reconciliationStatus.lastStableSpec) &&
          status.?error.orValue('') == '' && !(status.?jobStatus.?state.orValue('') in ['RESTARTING', 'FAILING', 'FAILED'])

    - apiVersion: flink.apache.org/*
      kind: FlinkSessionJob
      inProgress: *changing
      failed: *failed
      current: *settled
      message: *message
      suspended: *suspended
      available: *running
