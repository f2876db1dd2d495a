- why: just created
  status: InProgress
  object: {apiVersion: tekton.dev/v1, kind: TaskRun, metadata: {name: a, generation: 2}}
- why: a second attempt runs
  status: InProgress
  available: true
  object: {apiVersion: tekton.dev/v1, kind: TaskRun, metadata: {name: a, generation: 2}, status: {retriesStatus: [{conditions: [{type: Succeeded, status: "False"}]}], conditions: [{type: Succeeded, status: Unknown, reason: Running}]}}
- why: done
  status: Current
  object: {apiVersion: tekton.dev/v1, kind: TaskRun, metadata: {name: a, generation: 2}, status: {conditions: [{type: Succeeded, status: "True"}]}}
- why: a step failed
  status: Failed
  message: exit 1
  available: false
  object: {apiVersion: tekton.dev/v1, kind: TaskRun, metadata: {name: a, generation: 2}, status: {conditions: [{type: Succeeded, status: "False", reason: Failed, message: exit 1}]}}
- why: held
  status: InProgress
  suspended: true
  available: true
  object: {apiVersion: tekton.dev/v1, kind: PipelineRun, metadata: {name: a, generation: 2}, spec: {status: PipelineRunPending}, status: {conditions: [{type: Succeeded, status: Unknown, reason: PipelineRunPending}]}}
- why: done, with a task skipped
  status: Current
  object: {apiVersion: tekton.dev/v1, kind: PipelineRun, metadata: {name: a, generation: 2}, status: {conditions: [{type: Succeeded, status: "True", reason: Completed}]}}
- why: a missing Pipeline is not waited for
  status: Failed
  reason: CouldntGetPipeline
  object: {apiVersion: tekton.dev/v1, kind: PipelineRun, metadata: {name: a, generation: 2}, status: {conditions: [{type: Succeeded, status: "False", reason: CouldntGetPipeline}]}}
- why: running
  status: InProgress
  object: {apiVersion: tekton.dev/v1beta1, kind: CustomRun, metadata: {name: a, generation: 2}, status: {conditions: [{type: Succeeded, status: Unknown}]}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: tekton.dev/v1beta1, kind: Pipeline, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: tekton.dev/v1beta1, kind: Task, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: tekton.dev/v1beta1, kind: ClusterTask, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: tekton.dev/v1beta1, kind: StepAction, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: triggers.tekton.dev/v1beta1, kind: Trigger, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: triggers.tekton.dev/v1beta1, kind: TriggerBinding, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: triggers.tekton.dev/v1beta1, kind: ClusterTriggerBinding, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: triggers.tekton.dev/v1beta1, kind: TriggerTemplate, metadata: {name: a, generation: 2}}
- why: just created
  status: InProgress
  object: {apiVersion: triggers.tekton.dev/v1beta1, kind: EventListener, metadata: {name: a, generation: 2}}
- why: its Deployment has not reported
  status: InProgress
  object: {apiVersion: triggers.tekton.dev/v1beta1, kind: EventListener, metadata: {name: a, generation: 2}, status: {conditions: [{type: Deployment, status: "True"}, {type: Service, status: "True"}, {type: Ready, status: "True"}]}}
- why: serving
  status: Current
  object: {apiVersion: triggers.tekton.dev/v1beta1, kind: EventListener, metadata: {name: a, generation: 2}, status: {conditions: [{type: Deployment, status: "True"}, {type: Service, status: "True"}, {type: Ready, status: "True"}, {type: Available, status: "True"}, {type: Progressing, status: "True", reason: NewReplicaSetAvailable}]}}
- why: rolling out
  status: InProgress
  available: true
  object: {apiVersion: triggers.tekton.dev/v1beta1, kind: EventListener, metadata: {name: a, generation: 2}, status: {conditions: [{type: Deployment, status: "True"}, {type: Service, status: "True"}, {type: Ready, status: "True"}, {type: Available, status: "True"}, {type: Progressing, status: "True", reason: ReplicaSetUpdated}]}}
- why: its rollout timed out
  status: Failed
  object: {apiVersion: triggers.tekton.dev/v1beta1, kind: EventListener, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: "False"}, {type: Progressing, status: "False", reason: ProgressDeadlineExceeded}]}}
- why: serving on Knative
  status: Current
  object: {apiVersion: triggers.tekton.dev/v1beta1, kind: EventListener, metadata: {name: a, generation: 2}, status: {conditions: [{type: Deployment, status: "False"}, {type: Service, status: "False"}, {type: Ready, status: "True"}, {type: ConfigurationsReady, status: "True"}, {type: RoutesReady, status: "True"}]}}
- why: starting on Knative
  status: InProgress
  object: {apiVersion: triggers.tekton.dev/v1beta1, kind: EventListener, metadata: {name: a, generation: 2}, status: {conditions: [{type: Deployment, status: "False"}, {type: Service, status: "False"}, {type: Ready, status: "True"}, {type: ConfigurationsReady, status: Unknown}]}}
- why: has its address
  status: Current
  object: {apiVersion: triggers.tekton.dev/v1alpha1, kind: ClusterInterceptor, metadata: {name: a, generation: 2}, status: {address: {url: "https://a.b.svc"}}}
- why: installed
  status: Current
  object: {apiVersion: operator.tekton.dev/v1alpha1, kind: TektonConfig, metadata: {name: a, generation: 2}, status: {conditions: [{type: ComponentsReady, status: "True"}, {type: PreUpgrade, status: "True"}, {type: PostUpgrade, status: "True"}, {type: Ready, status: "True"}]}}
- why: installing reads as an error
  status: InProgress
  object: {apiVersion: operator.tekton.dev/v1alpha1, kind: TektonConfig, metadata: {name: a, generation: 2}, status: {conditions: [{type: ComponentsReady, status: "False", reason: Error}, {type: Ready, status: "False", reason: Error}]}}
