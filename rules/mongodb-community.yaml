# MongoDB's Community operator. The phase Failed is retried at once, and can mean a Secret that has yet to arrive, so
# only a refused spec is Failed. There is no observedGeneration, so the version and the counts stand in for it.
# Checked against the source of mongodb/mongodb-kubernetes-operator v0.13.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: mongodb-community
spec:
  rules:
    - apiVersion: mongodbcommunity.mongodb.com/*
      kind: MongoDBCommunity
      failed: status.phase == 'Failed' && status.?message.orValue('').startsWith('error validating new Spec')
      current: >-
        status.phase == 'Running' &&
        (!has(spec.version) || status.?version.orValue(spec.version) == spec.version) &&
        (!has(spec.members) || status.?currentMongoDBMembers.orValue(spec.members) == spec.members) &&
        (!has(spec.arbiters) || status.?currentMongoDBArbiters.orValue(0) == spec.arbiters)
      message: "status.phase == 'Running' ? 'the version or the members are not yet those of the spec' : status.message"
      # The URI is written when it first runs, and Failed leaves the pods as they were. Pending does not tell a
      # rollout or one lost member from pods that are all down, so only its StatefulSet shows an outage.
      available: status.phase == 'Running' || status.mongoUri != ''
      owns: [statefulsets.apps]
