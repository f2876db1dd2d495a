# Kubeflow's Katib. As with a Job, an experiment or trial that runs is not done, and is no outage.
# Checked against the source of kubeflow/katib v0.19.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: katib
spec:
  rules:
    # Some trials may fail without failing the experiment.
    - apiVersion: kubeflow.org/*
      kind: Experiment
      failed: &failed condition('Failed').status == 'True'
      current: condition('Succeeded').status == 'True'
      message: &latest status.conditions.filter(c, c.status == 'True').last().value().message
      available: condition('Failed').status != 'True'
      owns: [suggestions.kubeflow.org, trials.kubeflow.org]

    # Stopping early is the algorithm's choice, and no fault.
    - apiVersion: kubeflow.org/*
      kind: Trial
      failed: "['Failed', 'Killed', 'MetricsUnavailable'].exists(t, condition(t).status == 'True')"
      current: "['Succeeded', 'EarlyStopped'].exists(t, condition(t).status == 'True')"
      message: *latest
      available: "['Failed', 'Killed', 'MetricsUnavailable'].all(t, condition(t).status != 'True')"
      owns: [jobs.batch]

    # A server, which is taken down when its experiment ends.
    - apiVersion: kubeflow.org/*
      kind: Suggestion
      failed: *failed
      current: >-
        condition('Succeeded').status == 'True' ||
        condition('Running').status == 'True' && condition('DeploymentReady').status != 'False'
      owns: [deployments.apps]
