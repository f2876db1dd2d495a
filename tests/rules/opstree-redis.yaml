- why: no status yet
  status: InProgress
  object: {apiVersion: redis.redis.opstreelabs.in/v1beta2, kind: RedisCluster, metadata: {name: a, generation: 2}, spec: {clusterSize: 3}}
- why: ready
  status: Current
  object: {apiVersion: redis.redis.opstreelabs.in/v1beta2, kind: RedisCluster, metadata: {name: a, generation: 2}, spec: {clusterSize: 3}, status: {state: Ready, readyLeaderReplicas: 3, readyFollowerReplicas: 3}}
- why: ready with no followers
  status: Current
  object: {apiVersion: redis.redis.opstreelabs.in/v1beta2, kind: RedisCluster, metadata: {name: a, generation: 2}, spec: {clusterSize: 3, redisFollower: {replicas: 0}}, status: {state: Ready, readyLeaderReplicas: 3, readyFollowerReplicas: 0}}
- why: a scale-up that has not been seen
  status: InProgress
  available: true
  object: {apiVersion: redis.redis.opstreelabs.in/v1beta2, kind: RedisCluster, metadata: {name: a, generation: 2}, spec: {clusterSize: 4}, status: {state: Ready, readyLeaderReplicas: 3, readyFollowerReplicas: 3}}
- why: starting
  status: InProgress
  available: false
  object: {apiVersion: redis.redis.opstreelabs.in/v1beta2, kind: RedisCluster, metadata: {name: a, generation: 2}, spec: {clusterSize: 3}, status: {state: Initializing, readyLeaderReplicas: 3, readyFollowerReplicas: 0}}
- why: a leader restarts
  status: InProgress
  available: true
  object: {apiVersion: redis.redis.opstreelabs.in/v1beta2, kind: RedisCluster, metadata: {name: a, generation: 2}, spec: {clusterSize: 3}, status: {state: Initializing, readyLeaderReplicas: 2, readyFollowerReplicas: 3}}
- why: unhealthy nodes are repaired
  status: InProgress
  message: "unhealthy nodes"
  object: {apiVersion: redis.redis.opstreelabs.in/v1beta2, kind: RedisCluster, metadata: {name: a, generation: 2}, spec: {clusterSize: 3}, status: {state: Failed, readyLeaderReplicas: 3, readyFollowerReplicas: 3, reason: unhealthy nodes}}
- why: no status yet
  status: InProgress
  object: {apiVersion: redis.redis.opstreelabs.in/v1beta2, kind: RedisReplication, metadata: {name: a, generation: 2}, spec: {}}
- why: it has a master
  status: Current
  object: {apiVersion: redis.redis.opstreelabs.in/v1beta2, kind: RedisReplication, metadata: {name: a, generation: 2}, spec: {}, status: {masterNode: a-0}}
- why: it has lost its master
  status: InProgress
  message: "no master"
  object: {apiVersion: redis.redis.opstreelabs.in/v1beta2, kind: RedisReplication, metadata: {name: a, generation: 2}, spec: {}, status: {connectionInfo: {host: a, port: 6379}}}
- why: its status has no fields
  status: Current
  object: {apiVersion: redis.redis.opstreelabs.in/v1beta2, kind: Redis, metadata: {name: a, generation: 2}, spec: {}}
- why: its status has no fields
  status: Current
  object: {apiVersion: redis.redis.opstreelabs.in/v1beta2, kind: RedisSentinel, metadata: {name: a, generation: 2}, spec: {}}
- why: an old release writes no status
  status: Current
  object: {apiVersion: redis.redis.opstreelabs.in/v1beta1, kind: RedisCluster, metadata: {name: a, generation: 2}, spec: {}}
- why: an old release writes no status
  status: Current
  object: {apiVersion: redis.redis.opstreelabs.in/v1beta1, kind: RedisReplication, metadata: {name: a, generation: 2}, spec: {}}
- why: the end of a rollout
  status: InProgress
  available: true
  object: {apiVersion: redis.redis.opstreelabs.in/v1beta2, kind: RedisCluster, metadata: {name: a, generation: 2},
    spec: {clusterSize: 3}, status: {state: Bootstrap, readyLeaderReplicas: 3, readyFollowerReplicas: 3}}
- why: a rollout with no followers, while every leader is ready
  status: InProgress
  available: true
  object: {apiVersion: redis.redis.opstreelabs.in/v1beta2, kind: RedisCluster, metadata: {name: a, generation: 2},
    spec: {clusterSize: 3, redisFollower: {replicas: 0}}, status: {state: Initializing, readyLeaderReplicas: 3}}
- why: a leader that has no follower is lost
  status: InProgress
  available: false
  object: {apiVersion: redis.redis.opstreelabs.in/v1beta2, kind: RedisCluster, metadata: {name: a, generation: 2},
    spec: {clusterSize: 3, redisFollower: {replicas: 0}}, status: {state: Initializing, readyLeaderReplicas: 2}}
