# Ready until prometheus.sh adds a Job that fails, which makes it degraded and not down.
apiVersion: status-aggregator.io/v1alpha1
kind: StatusAggregate
metadata: {name: reports}
spec:
  resources:
    - {apiVersion: batch/v1, kind: Job, all: true, minCount: 0}
