# Numaflow. It has no Ready: a resource is healthy when it is Running and every condition is True.
# Checked against the source of numaproj/numaflow v1.8.3 and numaproj/numaplane v0.32.7.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: numaflow
spec:
  rules:
    # The phase Failed is also set for errors that are retried. A spec that does not validate makes
    # Configured False or, in a MonoVertex, Deployed. Numaplane labels a new version that failed its
    # assessment and is not promoted. PodsHealthy is True of pods that are pending, unready or old, so
    # a vertex's counts are read too. A Pipeline has no such counts.
    - apiVersion: numaflow.numaproj.io/*
      failed: >-
        condition('Configured').status == 'False' || condition('Deployed').reason == 'InvalidSpec' ||
        metadata.?labels[?'numaplane.numaproj.io/progressive-result-state'].orValue('') == 'failed'
      current: >-
        status.phase == self.?spec.?lifecycle.?desiredPhase.orValue('Running') &&
        (status.phase == 'Paused' || status.conditions.all(c, c.status == 'True') &&
        [status.?readyReplicas, status.?updatedReadyReplicas].all(n,
        n.orValue(0) >= status.?desiredReplicas.orValue(0)))
      message: >-
        metadata.?labels[?'numaplane.numaproj.io/progressive-result-state'].orValue('') == 'failed' ?
        'Numaplane assessed this version as failed' :
        status.conditions.all(c, c.status == 'True') ?
        'of %d replicas, %d are ready, and %d of those are updated'.format([status.desiredReplicas,
        status.?readyReplicas.orValue(0), status.?updatedReadyReplicas.orValue(0)]) :
        status.conditions.filter(c, c.status != 'True').map(c, c.type + ': ' + c.message).join('; ')
      suspended: self.?spec.?lifecycle.?desiredPhase.orValue('') == 'Paused'
