- why: just created
  status: InProgress
  object: {apiVersion: serving.knative.dev/v1, kind: Service, metadata: {name: a, generation: 2}}
- why: ready
  status: Current
  object: {apiVersion: serving.knative.dev/v1, kind: Service, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True"}]}}
- why: waiting for a node
  status: InProgress
  object: {apiVersion: serving.knative.dev/v1, kind: Service, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: RevisionFailed, message: "0/3 nodes are available"}]}}
- why: its revision missed the deadline
  status: Failed
  object: {apiVersion: serving.knative.dev/v1, kind: Service, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: RevisionMissing}, {type: ConfigurationsReady, status: "False", reason: RevisionFailed, message: Initial scale was never achieved}]}}
- why: scaled to zero
  status: Current
  object: {apiVersion: serving.knative.dev/v1, kind: Revision, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True"}, {type: Active, status: "False", reason: NoTraffic}]}}
- why: missed the deadline
  status: Failed
  object: {apiVersion: serving.knative.dev/v1, kind: Revision, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: ProgressDeadlineExceeded}]}}
- why: ready
  status: Current
  object: {apiVersion: eventing.knative.dev/v1, kind: Broker, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True"}]}}
- why: an error that is retried
  status: InProgress
  object: {apiVersion: eventing.knative.dev/v1, kind: Broker, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: Error}]}}
- why: ready
  status: Current
  object: {apiVersion: messaging.knative.dev/v1, kind: Channel, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True"}]}}
- why: an error that is retried
  status: InProgress
  object: {apiVersion: messaging.knative.dev/v1, kind: Channel, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: Error}]}}
- why: ready
  status: Current
  object: {apiVersion: sources.knative.dev/v1, kind: PingSource, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True"}]}}
- why: an error that is retried
  status: InProgress
  object: {apiVersion: sources.knative.dev/v1, kind: PingSource, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: Error}]}}
- why: ready
  status: Current
  object: {apiVersion: sinks.knative.dev/v1alpha1, kind: JobSink, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True"}]}}
- why: an error that is retried
  status: InProgress
  object: {apiVersion: sinks.knative.dev/v1alpha1, kind: JobSink, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: Error}]}}
- why: ready
  status: Current
  object: {apiVersion: flows.knative.dev/v1, kind: Sequence, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True"}]}}
- why: an error that is retried
  status: InProgress
  object: {apiVersion: flows.knative.dev/v1, kind: Sequence, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: Error}]}}
- why: ready
  status: Current
  object: {apiVersion: operator.knative.dev/v1beta1, kind: KnativeServing, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True"}]}}
- why: an error that is retried
  status: InProgress
  object: {apiVersion: operator.knative.dev/v1beta1, kind: KnativeServing, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: Error}]}}
- why: a new revision fails and the old one serves
  status: InProgress
  available: true
  object: {apiVersion: serving.knative.dev/v1, kind: Service, metadata: {name: a, generation: 2},
    status: {traffic: [{revisionName: a-1, percent: 100}], conditions: [{type: Ready, status: "False", reason: RevisionFailed}, {type: RoutesReady, status: "True"}]}}
- why: the routed revision fails
  status: InProgress
  available: false
  object: {apiVersion: serving.knative.dev/v1, kind: Service, metadata: {name: a, generation: 2},
    status: {traffic: [{revisionName: a-1, percent: 100}], conditions: [{type: Ready, status: "False"}, {type: RoutesReady, status: "False", reason: RevisionMissing}]}}
- why: nothing is routed yet
  status: InProgress
  available: false
  object: {apiVersion: serving.knative.dev/v1, kind: Service, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "Unknown"}, {type: RoutesReady, status: "Unknown"}]}}
- why: traffic is moving
  status: InProgress
  available: true
  object: {apiVersion: serving.knative.dev/v1, kind: Route, metadata: {name: a, generation: 2},
    status: {traffic: [{revisionName: a-1, percent: 100}], conditions: [{type: Ready, status: "Unknown", reason: RolloutInProgress}]}}
- why: the routed revision fails
  status: InProgress
  available: false
  object: {apiVersion: serving.knative.dev/v1, kind: Route, metadata: {name: a, generation: 2},
    status: {traffic: [{revisionName: a-1, percent: 100}], conditions: [{type: Ready, status: "False", reason: RevisionMissing}]}}
- why: an earlier revision is ready
  status: InProgress
  available: true
  object: {apiVersion: serving.knative.dev/v1, kind: Configuration, metadata: {name: a, generation: 2},
    status: {latestReadyRevisionName: a-1, conditions: [{type: Ready, status: "Unknown"}]}}
- why: no revision was ever ready
  status: InProgress
  available: false
  object: {apiVersion: serving.knative.dev/v1, kind: Configuration, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "Unknown"}]}}
- why: an edit names a revision that does not exist
  status: InProgress
  available: true
  object: {apiVersion: serving.knative.dev/v1, kind: Service, metadata: {name: a, generation: 2},
    status: {traffic: [{revisionName: a-1, percent: 100}], conditions: [{type: RoutesReady, status: "False", reason: RevisionMissing, message: 'Revision "a-9" referenced in traffic not found.'}]}}
- why: the revision that has the traffic is gone
  status: InProgress
  available: false
  object: {apiVersion: serving.knative.dev/v1, kind: Service, metadata: {name: a, generation: 2},
    status: {traffic: [{revisionName: a-1, percent: 100}], conditions: [{type: RoutesReady, status: "False", reason: RevisionMissing, message: 'Revision "a-1" referenced in traffic not found.'}]}}
- why: an edit names a revision that does not exist
  status: InProgress
  available: true
  object: {apiVersion: serving.knative.dev/v1, kind: Route, metadata: {name: a, generation: 2},
    status: {traffic: [{revisionName: a-1, percent: 100}], conditions: [{type: Ready, status: "False", reason: RevisionMissing, message: 'Revision "a-9" referenced in traffic not found.'}]}}
- why: the revision that has the traffic is gone
  status: InProgress
  available: false
  object: {apiVersion: serving.knative.dev/v1, kind: Route, metadata: {name: a, generation: 2},
    status: {traffic: [{revisionName: a-1, percent: 100}], conditions: [{type: Ready, status: "False", reason: RevisionMissing, message: 'Revision "a-1" referenced in traffic not found.'}]}}
