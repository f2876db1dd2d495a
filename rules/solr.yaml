# The Apache Solr operator.
# Checked against the source of apache/solr-operator v0.9.1.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: solr
spec:
  rules:
    # Pods stay ready through an update, which upToDateNodes reports.
    - apiVersion: solr.apache.org/*
      kind: SolrCloud
      current: >-
        [status.replicas, status.readyReplicas, status.upToDateNodes].all(n, n == spec.?replicas.orValue(3))
      message: >-
        'of %d nodes, %d are ready and %d up to date'.format(
        [spec.?replicas.orValue(3), status.readyReplicas, status.upToDateNodes])
      available: status.readyReplicas > 0 || spec.replicas == 0
