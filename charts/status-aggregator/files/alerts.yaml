# templates/prometheusrule.yaml fills in the upper-case names, and adds `for` and the severity from
# the values. Each alert has an entry in docs/monitoring.md and a test in tests/shipping.
#
# Only the leader exports an aggregate's series, so a handover leaves a gap and changes the
# instance label. last_over_time bridges the gap and `by` drops the label: the alert keeps its clock.

- alert: StatusAggregateStalled
  expr: max by (kind, namespace, name) (last_over_time(statusaggregate_phase{$JOB, phase="Failed"}[2m])) == 1
  annotations:
    summary: An aggregate has failed, and waiting will not help.
    description: >-
      {{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }}
      is Stalled. Its Ready condition names the cause.

- alert: StatusAggregateRegressed
  expr: max by (kind, namespace, name) (last_over_time(statusaggregate_regressed{$JOB}[2m])) == 1
  annotations:
    summary: An aggregate lost Ready with no change to its spec.
    description: >-
      {{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }}
      was Ready in this generation and no longer is.

- alert: StatusAggregateUnknown
  expr: max by (kind, namespace, name) (last_over_time(statusaggregate_phase{$JOB, phase="Unknown"}[2m])) == 1
  annotations:
    summary: The operator cannot judge an aggregate.
    description: >-
      {{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }}
      is Unknown: a permission is missing, a watch is down, or a rule gives an error.

- alert: StatusAggregateNotReady
  expr: min by (kind, namespace, name) (last_over_time(statusaggregate_ready{$JOB}[2m])) == 0
  annotations:
    summary: An aggregate has not been Ready for a long time.
    description: >-
      {{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }}
      is not Ready. Its status lists what it waits for.

- alert: StatusAggregatorAbsent
  expr: $ANY_SHARD_ABSENT
  labels:
    namespace: "$NAMESPACE"
  annotations:
    summary: The operator is down or is not scraped.
    description: >-
      No replica reports for Lease {{ $labels.lease }}. Its aggregates may be showing
      an outdated Ready, and their alerts cannot fire.

- alert: StatusAggregatorLeaderless
  expr: max by (job, lease) (status_aggregator_leader{$JOB}) == 0
  labels:
    namespace: "$NAMESPACE"
  annotations:
    summary: The operator runs, but no replica leads.
    description: >-
      No replica holds Lease {{ $labels.lease }}. Its aggregates may be showing
      an outdated Ready, and their alerts cannot fire.

# The first factor is 1 for a replica that has just led, and lends its `lease` label.
- alert: StatusAggregatorBlind
  expr: >-
    max by (job, lease) (max_over_time(status_aggregator_leader{$JOB}[2m])
    * ignoring (lease) group_left last_over_time(status_aggregator_aggregates_synced{$JOB}[2m])) == 0
  labels:
    namespace: "$NAMESPACE"
  annotations:
    summary: The operator cannot list or watch the aggregates.
    description: >-
      The holder of Lease {{ $labels.lease }} cannot see its aggregates. New and edited ones
      get no status, and alerts cannot fire for those that it has never seen.

- alert: StatusAggregatorWritesFailing
  expr: sum by (job) (rate(status_aggregator_writes_total{$JOB, outcome="error"}[5m])) > 0
  labels:
    namespace: "$NAMESPACE"
  annotations:
    summary: The operator cannot write statuses.
    description: >-
      Status writes of {{ $labels.job }} keep failing, so an aggregate may be showing
      an outdated Ready.
