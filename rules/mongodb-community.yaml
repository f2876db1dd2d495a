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
      # Pending does not tell a rollout from pods that are all down.
      available: status.phase == 'Running'
      owns: [statefulsets.apps]
