- why: ready and up to date
  status: Current
  object: {apiVersion: solr.apache.org/v1beta1, kind: SolrCloud, spec: {replicas: 2}, status: {replicas: 2, readyReplicas: 2, upToDateNodes: 2}}
- why: ready on old pods
  status: InProgress
  message: 1 up to date
  object: {apiVersion: solr.apache.org/v1beta1, kind: SolrCloud, spec: {replicas: 2}, status: {replicas: 2, readyReplicas: 2, upToDateNodes: 1}}
- why: a node is not ready
  status: InProgress
  object: {apiVersion: solr.apache.org/v1beta1, kind: SolrCloud, spec: {}, status: {replicas: 3, readyReplicas: 2, upToDateNodes: 3}}
- why: one node of three is lost
  status: InProgress
  available: true
  object: {apiVersion: solr.apache.org/v1beta1, kind: SolrCloud, metadata: {name: a, generation: 2},
    spec: {replicas: 3}, status: {replicas: 3, readyReplicas: 2, upToDateNodes: 3}}
- why: no node is ready
  status: InProgress
  available: false
  object: {apiVersion: solr.apache.org/v1beta1, kind: SolrCloud, metadata: {name: a, generation: 2},
    spec: {replicas: 3}, status: {replicas: 3, readyReplicas: 0, upToDateNodes: 3}}
