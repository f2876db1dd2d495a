# Argo Workflows.
# Checked against the source of argoproj/argo-workflows v4.1.2.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: argo-workflows
spec:
  rules:
    # Running is not done.
    - apiVersion: argoproj.io/v1alpha1
      kind: Workflow
      jsonPath:
        path: "{.status.phase}"
        current: [Succeeded]
        failed: [Failed, Error]
        message: "{.status.message}"
      available: status.phase in ['Pending', 'Running']
      owns: [pods]

    # There is no status before the first run. A submission, or a template that is missing, is tried
    # again at the next one, unless the stop strategy has ended the schedule.
    - apiVersion: argoproj.io/v1alpha1
      kind: CronWorkflow
      failed: >-
        condition('SpecError').status == 'True' && !condition('SpecError').message.contains('not found') ||
        condition('SubmissionError').status == 'True' && status.?phase.orValue('') == 'Stopped'
      current: condition('SpecError').status != 'True' && condition('SubmissionError').status != 'True'
      message: "condition(condition('SpecError').status == 'True' ? 'SpecError' : 'SubmissionError').message"

    - {apiVersion: argoproj.io/v1alpha1, kind: WorkflowTemplate, use: Exists}
    - {apiVersion: argoproj.io/v1alpha1, kind: ClusterWorkflowTemplate, use: Exists}
    - {apiVersion: argoproj.io/v1alpha1, kind: WorkflowEventBinding, use: Exists}

    # A channel to the agent, which may never write to it. The Workflow has the outcome.
    - {apiVersion: argoproj.io/v1alpha1, kind: WorkflowTaskSet, use: Exists}
