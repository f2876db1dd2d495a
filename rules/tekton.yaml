# Tekton Pipelines and Triggers. The operator's kinds report a plain Ready, and interceptors an address, so they need no rule.
# Checked against the source of tektoncd/pipeline v1.15.0 and tektoncd/triggers v0.37.0 and tektoncd/operator v0.81.1.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: tekton
spec:
  rules:
    # A run that is retried keeps its failed attempts in the status. One whose Task or Pipeline is missing ends for good.
    - &run
      apiVersion: tekton.dev/*
      kind: TaskRun
      failed: condition('Succeeded').status == 'False'
      current: condition('Succeeded').status == 'True'
      message: condition('Succeeded').message
      reason: condition('Succeeded').reason
      suspended: self.?spec.?status.orValue('').endsWith('Pending')
      available: condition('Succeeded').status != 'False'
      owns: [pods]
    - {<<: *run, kind: PipelineRun, owns: [taskruns.tekton.dev, customruns.tekton.dev]}
    - {<<: *run, kind: CustomRun}

    # Ready is True before the Deployment has reported, and always for a Knative Service. The other conditions
    # are copied from those. For a Knative Service, Deployment and Service stay False.
    - apiVersion: triggers.tekton.dev/*
      kind: EventListener
      failed: condition('Progressing').reason == 'ProgressDeadlineExceeded'
      current: >-
        condition('Ready').status == 'True' && condition('ReplicaFailure').status != 'True' &&
        (condition('Deployment').status != 'True' || condition('Available').present) &&
        ['Available', 'ConfigurationsReady', 'RoutesReady'].map(t, condition(t)).all(c, !c.present || c.status == 'True') &&
        condition('Progressing').reason in ['', 'NewReplicaSetAvailable']
      available: condition('Available').status == 'True' || condition('RoutesReady').status == 'True'
      owns: [deployments.apps, services.serving.knative.dev]

    # These declare a status that nothing writes.
    - {apiVersion: tekton.dev/*, kind: Pipeline, use: Exists}
    - {apiVersion: tekton.dev/*, kind: Task, use: Exists}
    - {apiVersion: tekton.dev/*, kind: ClusterTask, use: Exists}
    - {apiVersion: tekton.dev/*, kind: StepAction, use: Exists}
    - {apiVersion: triggers.tekton.dev/*, kind: Trigger, use: Exists}
    - {apiVersion: triggers.tekton.dev/*, kind: TriggerBinding, use: Exists}
    - {apiVersion: triggers.tekton.dev/*, kind: ClusterTriggerBinding, use: Exists}
    - {apiVersion: triggers.tekton.dev/*, kind: TriggerTemplate, use: Exists}
