# Elastic Cloud on Kubernetes. Health is a colour, and only green is Current. A one-node
# Elasticsearch stays yellow while any index asks for a replica.
# Checked against the source of elastic/cloud-on-k8s v3.5.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: elastic
spec:
  rules:
    # Health stays green through a rolling change, which the phase reports, and once the shards of a
    # lost node have moved, which the node count reports. CEL has no sum, so that count is compared
    # with the first six node sets. The phase Stalled is a shutdown that waits for shards to move.
    - apiVersion: elasticsearch.k8s.elastic.co/*
      kind: Elasticsearch
      failed: status.phase == 'Invalid'
      current: >-
        status.phase == 'Ready' && status.health == 'green' &&
        [spec.nodeSets.map(s, s.?count.orValue(0)) + [0, 0, 0, 0, 0, 0]].all(n,
        status.availableNodes >= n[0] + n[1] + n[2] + n[3] + n[4] + n[5])
      message: >-
        'phase %s, health %s, %d nodes available'.format(
        [status.phase, status.?health.orValue('unknown'), status.?availableNodes.orValue(0)])
      suspended: &unmanaged >-
        metadata.?annotations[?'eck.k8s.elastic.co/managed'].orValue('') == 'false' ||
        metadata.?annotations[?'eck.k8s.elastic.co/pause-orchestration'].orValue('') == 'true'
      # A reconcile that fails early resets the health to unknown, and leaves the last finding on whether the cluster answers.
      available: >-
        status.health in ['green', 'yellow'] ||
        status.health == 'unknown' && status.availableNodes > 0 && condition('ElasticsearchIsReachable').status == 'True'
      owns: [statefulsets.apps]

    # These turn green with their first pods. status.version is the lowest version that still runs,
    # and status.count includes the new pods of a rollout. The old pods stay green while an edit is held
    # back by a pause or by a reference that does not resolve. A removed reference leaves its status behind.
    - apiVersion: kibana.k8s.elastic.co/*
      current: &green >-
        status.health == 'green' && status.?availableNodes.orValue(0) >= self.?spec.?count.orValue(0) &&
        (!has(status.version) || status.version == self.?spec.?version.orValue(status.version)) &&
        status.?count.orValue(0) <= status.?availableNodes.orValue(0) &&
        !condition('OrchestrationPaused').message.contains('changes are pending') &&
        ['elasticsearch', 'kibana', 'enterpriseSearch', 'packageRegistry'].all(to,
          self.?spec[?to + 'Ref'].orValue({}).size() == 0 ||
          status[?to + 'AssociationStatus'].or(status.?associationStatus).orValue('Established') == 'Established')
      message: &health >-
        'health %s, %d nodes available, running version %s'.format(
        [status.health, status.?availableNodes.orValue(0), status.?version.orValue('unknown')]) +
        (status.?count.orValue(0) > status.?availableNodes.orValue(0) ? '; %d pods exist'.format([status.count]) : '') +
        (status.exists(field, status[field] in ['Pending', 'Failed']) ? '; an association is not established' : '') +
        (condition('OrchestrationPaused').status == 'True' ? '; ' + condition('OrchestrationPaused').message : '')
      suspended: *unmanaged
      # Health is red as soon as a Deployment lacks more pods than its strategy allows.
      available: &some-pod status.health in ['green', 'yellow'] || status.availableNodes > 0 || spec.count == 0
      owns: [deployments.apps]
    - apiVersion: agent.k8s.elastic.co/*
      current: *green
      message: *health
      suspended: *unmanaged
      # Health is yellow with some pods, and red with none or with a broken association.
      available: &not-red >-
        status.health in ['green', 'yellow'] || spec.deployment.replicas == 0 || spec.statefulSet.replicas == 0
      owns: [daemonsets.apps, deployments.apps, statefulsets.apps]
    - apiVersion: apm.k8s.elastic.co/*
      current: *green
      message: *health
      suspended: *unmanaged
      available: *some-pod
      owns: [deployments.apps]
    - apiVersion: beat.k8s.elastic.co/*
      current: *green
      message: *health
      suspended: *unmanaged
      available: *not-red
      owns: [daemonsets.apps, deployments.apps]
    - apiVersion: enterprisesearch.k8s.elastic.co/*
      current: *green
      message: *health
      suspended: *unmanaged
      available: *some-pod
      owns: [deployments.apps]
    - apiVersion: logstash.k8s.elastic.co/*
      current: *green
      message: *health
      suspended: *unmanaged
      available: *some-pod
      owns: [statefulsets.apps]
    - apiVersion: maps.k8s.elastic.co/*
      current: *green
      message: *health
      suspended: *unmanaged
      available: *some-pod
      owns: [deployments.apps]

    # Error and Conflict depend on other objects, and clear when those change.
    - apiVersion: stackconfigpolicy.k8s.elastic.co/*
      kind: StackConfigPolicy
      failed: status.phase == 'Invalid'
      current: status.phase == 'Ready'
