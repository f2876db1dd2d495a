# Rook. It retries every failure, the phases Failure and ReconcileFailed included.
# Checked against the source of rook/rook v1.20.6 and rook/cassandra v1.7.3 and kube-object-storage/lib-bucket-provisioner 5164e37.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: rook
spec:
  rules:
    # Pools, file systems, object stores and their users. Older releases say Connected of a store in
    # an external cluster.
    - apiVersion: ceph.rook.io/*
      current: status.phase in ['Ready', 'Connected']

    # In older releases the health check sets the phase back to Ready in the middle of a reconcile, so
    # Progressing is read too: False is an error, and True counts until this generation has been applied once.
    # HEALTH_WARN is not Current. Mute a warning that you accept with `ceph health mute`.
    # With the health check disabled, nothing writes status.ceph.
    - apiVersion: ceph.rook.io/*
      kind: CephCluster
      inProgress: >-
        condition('Progressing').status == 'False' && condition('Progressing').reason != 'ProgressingCompleted' ||
        condition('Progressing').status == 'True' &&
        status.?observedGeneration.orValue(0) != metadata.?generation.orValue(0)
      current: >-
        status.phase in ['Ready', 'Connected'] &&
        (self.?spec.?healthCheck.?daemonHealth.?status.?disabled.orValue(false) || status.ceph.health == 'HEALTH_OK')
      message: >-
        status.?ceph.?health.orValue('HEALTH_OK') != 'HEALTH_OK' ?
        ([status.ceph.health] + status.ceph.?details.orValue({}).map(k, status.ceph.details[k].message)).join('; ') :
        condition('Progressing').present ? condition('Progressing').message : status.message
      available: >-
        self.?spec.?healthCheck.?daemonHealth.?status.?disabled.orValue(false)
          ? status.conditions.exists(c, c.type in ['Ready', 'Connected'] && c.status == 'True')
          : status.ceph.health in ['HEALTH_OK', 'HEALTH_WARN']
      owns: [deployments.apps]

    - {apiVersion: ceph.rook.io/*, kind: CephCOSIDriver, use: Exists}

    - apiVersion: objectbucket.io/*
      kind: ObjectBucketClaim
      current: status.phase == 'Bound'

    - apiVersion: cassandra.rook.io/*
      kind: Cluster
      current: >-
        size(status.racks) > 0 &&
        status.racks.all(r, status.racks[r].readyMembers == status.racks[r].members) &&
        self.?spec.?datacenter.?racks.orValue([]).all(r, status.racks[r.name].members == r.members)
      message: >-
        status.racks.map(r, 'rack %s has %d ready members'.format([r, status.racks[r].readyMembers])).join('; ')
