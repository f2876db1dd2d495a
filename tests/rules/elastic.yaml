- why: green with every node
  status: Current
  object: {apiVersion: elasticsearch.k8s.elastic.co/v1, kind: Elasticsearch, spec: {nodeSets: [{count: 3}, {count: 1}]}, status: {phase: Ready, health: green, availableNodes: 4}}
- why: green with a node missing
  status: InProgress
  message: 3 nodes available
  object: {apiVersion: elasticsearch.k8s.elastic.co/v1, kind: Elasticsearch, spec: {nodeSets: [{count: 3}, {count: 1}]}, status: {phase: Ready, health: green, availableNodes: 3}}
- why: green in a rolling change
  status: InProgress
  object: {apiVersion: elasticsearch.k8s.elastic.co/v1, kind: Elasticsearch, spec: {nodeSets: [{count: 1}]}, status: {phase: ApplyingChanges, health: green, availableNodes: 1}}
- why: replicas are unassigned
  status: InProgress
  message: health yellow
  object: {apiVersion: elasticsearch.k8s.elastic.co/v1, kind: Elasticsearch, spec: {nodeSets: [{count: 1}]}, status: {phase: Ready, health: yellow, availableNodes: 1}}
- why: a stalled shutdown can resume
  status: InProgress
  object: {apiVersion: elasticsearch.k8s.elastic.co/v1, kind: Elasticsearch, spec: {nodeSets: [{count: 1}]}, status: {phase: Stalled, health: green, availableNodes: 2}}
- why: an invalid spec
  status: Failed
  object: {apiVersion: elasticsearch.k8s.elastic.co/v1, kind: Elasticsearch, status: {phase: Invalid}}
- why: unmanaged and never reconciled
  status: InProgress
  suspended: true
  object: {apiVersion: elasticsearch.k8s.elastic.co/v1, kind: Elasticsearch, metadata: {annotations: {eck.k8s.elastic.co/managed: "false"}}}
- why: green with every pod
  status: Current
  object: {apiVersion: kibana.k8s.elastic.co/v1, kind: Kibana, spec: {count: 2, version: 9.1.0}, status: {health: green, availableNodes: 2, version: 9.1.0}}
- why: green with one pod of two
  status: InProgress
  object: {apiVersion: kibana.k8s.elastic.co/v1, kind: Kibana, spec: {count: 2}, status: {health: green, availableNodes: 1}}
- why: the upgrade waits for Elasticsearch
  status: InProgress
  message: running version 9.0.3
  object: {apiVersion: kibana.k8s.elastic.co/v1, kind: Kibana, spec: {count: 1, version: 9.1.0}, status: {health: green, availableNodes: 1, version: 9.0.3}}
- why: green
  status: Current
  object: {apiVersion: agent.k8s.elastic.co/v1alpha1, kind: Agent, status: {health: green, availableNodes: 4, expectedNodes: 4}}
- why: red
  status: InProgress
  message: health red
  object: {apiVersion: apm.k8s.elastic.co/v1, kind: ApmServer, status: {health: red}}
- why: yellow
  status: InProgress
  object: {apiVersion: beat.k8s.elastic.co/v1beta1, kind: Beat, status: {health: yellow, availableNodes: 3, expectedNodes: 4}}
- why: green
  status: Current
  object: {apiVersion: enterprisesearch.k8s.elastic.co/v1, kind: EnterpriseSearch, spec: {count: 1}, status: {health: green, availableNodes: 1}}
- why: no health yet
  status: InProgress
  object: {apiVersion: logstash.k8s.elastic.co/v1alpha1, kind: Logstash, status: {observedGeneration: 1}}
- why: green
  status: Current
  object: {apiVersion: maps.k8s.elastic.co/v1alpha1, kind: ElasticMapsServer, spec: {count: 1}, status: {health: green, availableNodes: 1}}
- why: applied everywhere
  status: Current
  object: {apiVersion: stackconfigpolicy.k8s.elastic.co/v1alpha1, kind: StackConfigPolicy, status: {phase: Ready, ready: 2, resources: 2}}
- why: another policy may go away
  status: InProgress
  object: {apiVersion: stackconfigpolicy.k8s.elastic.co/v1alpha1, kind: StackConfigPolicy, status: {phase: Conflict}}
- why: an invalid policy
  status: Failed
  object: {apiVersion: stackconfigpolicy.k8s.elastic.co/v1alpha1, kind: StackConfigPolicy, status: {phase: Invalid}}
- why: the old pod is green while the new one starts
  status: InProgress
  message: 2 pods exist
  object: {apiVersion: kibana.k8s.elastic.co/v1, kind: Kibana, spec: {count: 1}, status: {health: green, count: 2, availableNodes: 1}}
- why: a pause holds an edit back
  status: InProgress
  suspended: true
  message: changes are pending
  object: {apiVersion: kibana.k8s.elastic.co/v1, kind: Kibana, metadata: {annotations: {eck.k8s.elastic.co/pause-orchestration: "true"}}, spec: {count: 1}, status: {health: green, availableNodes: 1, conditions: [{type: OrchestrationPaused, status: "True", message: spec changes are pending}]}}
- why: paused with nothing to apply
  status: Current
  suspended: true
  object: {apiVersion: kibana.k8s.elastic.co/v1, kind: Kibana, metadata: {annotations: {eck.k8s.elastic.co/pause-orchestration: "true"}}, spec: {count: 1}, status: {health: green, availableNodes: 1, conditions: [{type: OrchestrationPaused, status: "True", message: no pending spec changes detected}]}}
- why: its Elasticsearch is missing
  status: InProgress
  message: association
  object: {apiVersion: kibana.k8s.elastic.co/v1, kind: Kibana, spec: {count: 1, elasticsearchRef: {name: es}}, status: {health: green, availableNodes: 1, monitoringAssociationStatus: {a/b: Established}, elasticsearchAssociationStatus: Pending}}
- why: its Elasticsearch is missing
  status: InProgress
  object: {apiVersion: maps.k8s.elastic.co/v1alpha1, kind: ElasticMapsServer, spec: {count: 1, elasticsearchRef: {name: es}}, status: {health: green, availableNodes: 1, associationStatus: Pending}}
- why: a removed reference left its status behind
  status: Current
  object: {apiVersion: apm.k8s.elastic.co/v1, kind: ApmServer, spec: {count: 1, elasticsearchRef: {name: es}, kibanaRef: {}}, status: {health: green, count: 1, availableNodes: 1, elasticsearchAssociationStatus: Established, kibanaAssociationStatus: Pending}}
- why: yellow serves
  status: InProgress
  available: true
  object: {apiVersion: elasticsearch.k8s.elastic.co/v1, kind: Elasticsearch, metadata: {name: a, generation: 2},
    status: {phase: ApplyingChanges, health: yellow}}
- why: red does not serve
  status: InProgress
  available: false
  object: {apiVersion: elasticsearch.k8s.elastic.co/v1, kind: Elasticsearch, metadata: {name: a, generation: 2},
    status: {phase: Ready, health: red}}
- why: it serves while it rolls
  status: InProgress
  available: true
  object: {apiVersion: kibana.k8s.elastic.co/v1, kind: Kibana, metadata: {name: a, generation: 2},
    status: {health: green, count: 2, availableNodes: 1}}
- why: red does not serve
  status: InProgress
  available: false
  object: {apiVersion: kibana.k8s.elastic.co/v1, kind: Kibana, metadata: {name: a, generation: 2},
    status: {health: red}}
- why: a refused spec leaves the cluster running
  status: Failed
  available: true
  object: {apiVersion: elasticsearch.k8s.elastic.co/v1, kind: Elasticsearch, metadata: {name: a, generation: 2},
    status: {phase: Invalid, health: unknown, availableNodes: 3, conditions: [{type: ElasticsearchIsReachable, status: "True"}]}}
- why: its pods run, but it does not answer
  status: InProgress
  available: false
  object: {apiVersion: elasticsearch.k8s.elastic.co/v1, kind: Elasticsearch, metadata: {name: a, generation: 2},
    status: {phase: Ready, health: unknown, availableNodes: 3, conditions: [{type: ElasticsearchIsReachable, status: "False"}]}}
- why: one pod of three is lost
  status: InProgress
  available: true
  object: {apiVersion: kibana.k8s.elastic.co/v1, kind: Kibana, metadata: {name: a, generation: 2}, spec: {count: 3},
    status: {health: red, count: 3, availableNodes: 2}}
- why: scaled to zero
  status: InProgress
  available: true
  object: {apiVersion: logstash.k8s.elastic.co/v1alpha1, kind: Logstash, metadata: {name: a, generation: 2}, spec: {count: 0},
    status: {health: red}}
- why: scaled to zero
  status: InProgress
  available: true
  object: {apiVersion: agent.k8s.elastic.co/v1alpha1, kind: Agent, metadata: {name: a, generation: 2}, spec: {deployment: {replicas: 0}},
    status: {health: red}}
- why: its pods run, but an association is broken
  status: InProgress
  available: false
  object: {apiVersion: beat.k8s.elastic.co/v1beta1, kind: Beat, metadata: {name: a, generation: 2}, spec: {daemonSet: {}},
    status: {health: red, availableNodes: 2}}
