# Opstree's Redis operator (OT-CONTAINER-KIT). No status names a generation, and those of Redis and RedisSentinel
# have no fields. Releases that serve only v1beta1 write no status for any kind.
# Checked against the source of OT-CONTAINER-KIT/redis-operator v0.26.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: opstree-redis
spec:
  rules:
    # The state Failed means unhealthy nodes, which the operator goes on to repair. It is Initializing whenever a pod
    # is not ready, and then followers stand in for leaders.
    - apiVersion: redis.redis.opstreelabs.in/*
      kind: RedisCluster
      current: >-
        apiVersion.endsWith('/v1beta1') && !self.?status.?state.hasValue() || status.state == 'Ready' &&
        [?spec.?redisLeader.?replicas.or(spec.?clusterSize)].all(n, status.?readyLeaderReplicas.orValue(n) == n) &&
        [?spec.?redisFollower.?replicas.or(spec.?clusterSize)].all(n, status.?readyFollowerReplicas.orValue(n) == n)
      message: >-
        '%s (%d leaders and %d followers ready)'.format(
        [status.?reason.orValue(status.state), status.?readyLeaderReplicas.orValue(0), status.?readyFollowerReplicas.orValue(0)])
      suspended: metadata.?annotations[?'rediscluster.opstreelabs.in/skip-reconcile'].orValue('') == 'true'
      # Every rollout ends in Bootstrap, with all pods ready.
      available: >-
        status.state in ['Ready', 'Bootstrap'] || status.state == 'Initializing' &&
        (status.?readyFollowerReplicas.orValue(0) > 0 ||
         spec.?redisFollower.?replicas.orValue(spec.?clusterSize.orValue(3)) == 0) &&
        status.?readyLeaderReplicas.orValue(0) + status.?readyFollowerReplicas.orValue(0) >=
        spec.?redisLeader.?replicas.orValue(spec.?clusterSize.orValue(3))
      owns: [statefulsets.apps]

    - apiVersion: redis.redis.opstreelabs.in/*
      kind: RedisReplication
      current: self.?status.?masterNode.orValue('') != '' || apiVersion.endsWith('/v1beta1') && !has(self.status)
      message: "'it has no master'"
      suspended: metadata.?annotations[?'redisreplication.opstreelabs.in/skip-reconcile'].orValue('') == 'true'
      owns: [statefulsets.apps]

    - {apiVersion: redis.redis.opstreelabs.in/*, kind: Redis, use: Exists}
    - {apiVersion: redis.redis.opstreelabs.in/*, kind: RedisSentinel, use: Exists}
