- why: ready after an error
  status: Current
  object: {apiVersion: psmdb.percona.com/v1, kind: PerconaServerMongoDB, status: {state: ready, conditions: [{type: error, status: "True"}, {type: ready, status: "True"}]}}
- why: an error is retried
  status: InProgress
  object: {apiVersion: psmdb.percona.com/v1, kind: PerconaServerMongoDB, status: {state: error}}
- why: no state yet
  status: InProgress
  object: {apiVersion: psmdb.percona.com/v1, kind: PerconaServerMongoDB, status: {state: "", ready: 0, size: 0}}
- why: paused as asked
  status: Current
  suspended: true
  object: {apiVersion: psmdb.percona.com/v1, kind: PerconaServerMongoDB, spec: {pause: true}, status: {state: paused}}
- why: ready
  status: Current
  object: {apiVersion: pxc.percona.com/v1, kind: PerconaXtraDBCluster, status: {state: ready}}
- why: initializing
  status: InProgress
  object: {apiVersion: pxc.percona.com/v1, kind: PerconaXtraDBCluster, status: {state: initializing}}
- why: a majority is ready
  status: InProgress
  available: true
  object: {apiVersion: psmdb.percona.com/v1, kind: PerconaServerMongoDB, metadata: {name: a, generation: 2},
    status: {state: initializing, replsets: {rs0: {initialized: true, size: 3, ready: 2}}}}
- why: a minority is ready
  status: InProgress
  available: false
  object: {apiVersion: psmdb.percona.com/v1, kind: PerconaServerMongoDB, metadata: {name: a, generation: 2},
    status: {state: initializing, replsets: {rs0: {initialized: true, size: 3, ready: 1}}}}
- why: no router is ready
  status: InProgress
  available: false
  object: {apiVersion: psmdb.percona.com/v1, kind: PerconaServerMongoDB, metadata: {name: a, generation: 2},
    status: {state: initializing, replsets: {rs0: {initialized: true, size: 3, ready: 3}}, mongos: {size: 2, ready: 0}}}
- why: it serves while a node restarts
  status: InProgress
  available: true
  object: {apiVersion: pxc.percona.com/v1, kind: PerconaXtraDBCluster, metadata: {name: a, generation: 2},
    status: {state: initializing, pxc: {size: 3, ready: 2}, proxysql: {}, haproxy: {size: 2, ready: 2}}}
- why: no proxy is ready
  status: InProgress
  available: false
  object: {apiVersion: pxc.percona.com/v1, kind: PerconaXtraDBCluster, metadata: {name: a, generation: 2},
    status: {state: initializing, pxc: {size: 3, ready: 2}, proxysql: {}, haproxy: {size: 2}}}
- why: it is being paused
  status: InProgress
  available: true
  object: {apiVersion: psmdb.percona.com/v1, kind: PerconaServerMongoDB, metadata: {name: a, generation: 2},
    spec: {pause: true}, status: {state: stopping, replsets: {rs0: {initialized: true, size: 3, ready: 1}}}}
- why: a shard is added
  status: InProgress
  available: true
  object: {apiVersion: psmdb.percona.com/v1, kind: PerconaServerMongoDB, metadata: {name: a, generation: 2},
    status: {state: initializing, replsets: {rs0: {initialized: true, size: 3, ready: 3}, rs1: {size: 3, ready: 0}}, mongos: {size: 2, ready: 2}}}
- why: its volumes are resized
  status: InProgress
  available: true
  object: {apiVersion: psmdb.percona.com/v1, kind: PerconaServerMongoDB, metadata: {name: a, generation: 2},
    status: {state: initializing, replsets: {rs0: {initialized: true, size: 0, ready: 0, status: initializing}}}}
- why: no set is initialized
  status: InProgress
  available: false
  object: {apiVersion: psmdb.percona.com/v1, kind: PerconaServerMongoDB, metadata: {name: a, generation: 2},
    status: {state: initializing, replsets: {rs0: {size: 3, ready: 3}}}}
- why: it is being paused
  status: InProgress
  available: true
  object: {apiVersion: pxc.percona.com/v1, kind: PerconaXtraDBCluster, metadata: {name: a, generation: 2},
    spec: {pause: true}, status: {state: stopping, pxc: {size: 3, ready: 1}, haproxy: {size: 2}}}
- why: the end of a pause has not been seen
  status: InProgress
  available: true
  object: {apiVersion: pxc.percona.com/v1, kind: PerconaXtraDBCluster, metadata: {name: a, generation: 2},
    spec: {pause: false}, status: {state: paused, pxc: {}}}
