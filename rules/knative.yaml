# Knative. Ready sums up every condition that matters; the others, such as Active=False on a
# revision scaled to zero, are for information.
# Checked against the source of knative/serving v0.50.0 and knative/eventing v0.49.2 and knative/operator v0.50.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: knative
spec:
  rules:
    # RevisionFailed also covers crashes, image pulls and scheduling, which are retried. A missed
    # deadline is final, and a revision's owners repeat it only in their message.
    - apiVersion: serving.knative.dev/*
      failed: >-
        ['Ready', 'ConfigurationsReady'].exists(t, condition(t).status == 'False' &&
          (condition(t).reason == 'ProgressDeadlineExceeded' ||
           condition(t).message.contains('Initial scale was never achieved')))
      current: &ready condition('Ready').status == 'True'

    - apiVersion: serving.knative.dev/v1
      kind: Service
      # Traffic stays on the last ready revision while a new one starts or fails.
      # It also stays where it was when an edit names a revision that is missing or has failed.
      available: >-
        status.traffic.size() > 0 && [condition('RoutesReady')].all(c, c.status != 'False' ||
          c.message.startsWith('Revision "') && !status.traffic.exists(t, c.message.contains('"' + t.revisionName + '"')))
    - apiVersion: serving.knative.dev/v1
      kind: Route
      available: >-
        status.traffic.size() > 0 && [condition('Ready')].all(c, c.status != 'False' ||
          c.message.startsWith('Revision "') && !status.traffic.exists(t, c.message.contains('"' + t.revisionName + '"')))
    - apiVersion: serving.knative.dev/v1
      kind: Configuration
      available: has(status.latestReadyRevisionName)
    # Only a Revision leads on. A Configuration still owns its old ones, which may have failed.
    - {apiVersion: serving.knative.dev/v1, kind: Revision, owns: [deployments.apps]}

    - {apiVersion: eventing.knative.dev/*, current: *ready}
    - {apiVersion: messaging.knative.dev/*, current: *ready}
    - {apiVersion: sources.knative.dev/*, current: *ready}
    - {apiVersion: sinks.knative.dev/*, current: *ready}
    - {apiVersion: flows.knative.dev/*, current: *ready}
    - {apiVersion: operator.knative.dev/*, current: *ready}
