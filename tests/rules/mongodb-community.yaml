- why: no status yet
  status: InProgress
  object: {apiVersion: mongodbcommunity.mongodb.com/v1, kind: MongoDBCommunity, metadata: {name: a, generation: 2}, spec: {members: 3, version: 7.0.1}}
- why: running
  status: Current
  object: {apiVersion: mongodbcommunity.mongodb.com/v1, kind: MongoDBCommunity, metadata: {name: a, generation: 2}, spec: {members: 3, version: 7.0.1, arbiters: 0}, status: {phase: Running, currentMongoDBMembers: 3, version: 7.0.1}}
- why: starting
  status: InProgress
  available: false
  object: {apiVersion: mongodbcommunity.mongodb.com/v1, kind: MongoDBCommunity, metadata: {name: a, generation: 2}, spec: {members: 3, version: 7.0.1}, status: {phase: Pending}}
- why: a version that has not been seen
  status: InProgress
  available: true
  object: {apiVersion: mongodbcommunity.mongodb.com/v1, kind: MongoDBCommunity, metadata: {name: a, generation: 2}, spec: {members: 3, version: 8.0.1}, status: {phase: Running, currentMongoDBMembers: 3, version: 7.0.1}}
- why: members that have not been seen
  status: InProgress
  object: {apiVersion: mongodbcommunity.mongodb.com/v1, kind: MongoDBCommunity, metadata: {name: a, generation: 2}, spec: {members: 5}, status: {phase: Running, currentMongoDBMembers: 3, version: 7.0.1}}
- why: an arbiter that has not been seen
  status: InProgress
  object: {apiVersion: mongodbcommunity.mongodb.com/v1, kind: MongoDBCommunity, metadata: {name: a, generation: 2}, spec: {members: 3, version: 7.0.1, arbiters: 1}, status: {phase: Running, currentMongoDBMembers: 3, version: 7.0.1}}
- why: a Secret may yet arrive
  status: InProgress
  message: "no Secret"
  object: {apiVersion: mongodbcommunity.mongodb.com/v1, kind: MongoDBCommunity, metadata: {name: a, generation: 2}, spec: {members: 3, version: 7.0.1}, status: {phase: Failed, message: "Error ensuring User config: no Secret"}}
- why: a refused spec
  status: Failed
  message: "arbiters"
  object: {apiVersion: mongodbcommunity.mongodb.com/v1, kind: MongoDBCommunity, metadata: {name: a, generation: 2}, spec: {members: 3, version: 7.0.1}, status: {phase: Failed, message: "error validating new Spec: arbiters"}}
- why: a rollout
  status: InProgress
  available: true
  object: {apiVersion: mongodbcommunity.mongodb.com/v1, kind: MongoDBCommunity, metadata: {name: a, generation: 2},
    spec: {members: 3, version: 8.0.1}, status: {phase: Pending, mongoUri: "mongodb://a", message: ReplicaSet is not yet ready}}
- why: a refused edit leaves it running
  status: Failed
  available: true
  object: {apiVersion: mongodbcommunity.mongodb.com/v1, kind: MongoDBCommunity, metadata: {name: a, generation: 2},
    spec: {members: 3, version: 8.0.1}, status: {phase: Failed, mongoUri: "mongodb://a", message: "error validating new Spec: x"}}
- why: it has never run
  status: InProgress
  available: false
  object: {apiVersion: mongodbcommunity.mongodb.com/v1, kind: MongoDBCommunity, metadata: {name: a, generation: 2},
    spec: {members: 3, version: 8.0.1}, status: {phase: Pending, mongoUri: "", message: ReplicaSet is not yet ready}}
