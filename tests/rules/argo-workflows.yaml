- why: just created
  status: InProgress
  object: {apiVersion: argoproj.io/v1alpha1, kind: Workflow, metadata: {name: a, generation: 2}}
- why: running
  status: InProgress
  object: {apiVersion: argoproj.io/v1alpha1, kind: Workflow, metadata: {name: a, generation: 2},
    status: {phase: Running}}
- why: done
  status: Current
  object: {apiVersion: argoproj.io/v1alpha1, kind: Workflow, metadata: {name: a, generation: 2},
    status: {phase: Succeeded}}
- why: failed
  status: Failed
  message: step failed
  object: {apiVersion: argoproj.io/v1alpha1, kind: Workflow, metadata: {name: a, generation: 2},
    status: {phase: Failed, message: step failed}}
- why: has not run yet
  status: Current
  object: {apiVersion: argoproj.io/v1alpha1, kind: CronWorkflow, metadata: {name: a, generation: 2}}
- why: bad spec
  status: Failed
  object: {apiVersion: argoproj.io/v1alpha1, kind: CronWorkflow, metadata: {name: a, generation: 2},
    status: {conditions: [{type: SpecError, status: "True"}]}}
- why: submitted again next time
  status: InProgress
  object: {apiVersion: argoproj.io/v1alpha1, kind: CronWorkflow, metadata: {name: a, generation: 2},
    status: {conditions: [{type: SubmissionError, status: "True"}]}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: argoproj.io/v1alpha1, kind: WorkflowTemplate, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: argoproj.io/v1alpha1, kind: ClusterWorkflowTemplate, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: argoproj.io/v1alpha1, kind: WorkflowEventBinding, metadata: {name: a, generation: 2}}
- why: its template may yet arrive
  status: InProgress
  message: not found
  object: {apiVersion: argoproj.io/v1alpha1, kind: CronWorkflow, metadata: {name: a, generation: 2},
    status: {conditions: [{type: SpecError, status: "True", message: workflow template report not found}]}}
- why: has run, and its empty lists are null
  status: Current
  object: {apiVersion: argoproj.io/v1alpha1, kind: CronWorkflow, metadata: {name: a, generation: 2},
    status: {phase: Active, active: null, conditions: null}}
- why: running is no outage
  status: InProgress
  available: true
  object: {apiVersion: argoproj.io/v1alpha1, kind: Workflow, metadata: {name: a, generation: 2},
    status: {phase: Running}}
- why: it ended badly
  status: Failed
  available: false
  object: {apiVersion: argoproj.io/v1alpha1, kind: Workflow, metadata: {name: a, generation: 2},
    status: {phase: Failed}}
- why: its schedule has ended
  status: Current
  object: {apiVersion: argoproj.io/v1alpha1, kind: CronWorkflow, metadata: {name: a, generation: 2}, status: {phase: Stopped}}
- why: the last submission failed, and none follows
  status: Failed
  object: {apiVersion: argoproj.io/v1alpha1, kind: CronWorkflow, metadata: {name: a, generation: 2}, status: {phase: Stopped, conditions: [{type: SubmissionError, status: "True"}]}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: argoproj.io/v1alpha1, kind: WorkflowTaskSet, metadata: {name: a, generation: 2}}
