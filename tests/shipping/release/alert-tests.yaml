# promtool's unit tests. prometheus.sh renders rules.yaml with shards=[a] and prometheusJob=operator.
rule_files: [rules.yaml]
evaluation_interval: 1m
tests:
  - name: Stalled fires after 3m and resolves at once; a short failure and another job are quiet
    interval: 1m
    input_series:
      - series: statusaggregate_phase{job="operator", kind="StatusAggregate", namespace="shop", name="web", phase="Failed"}
        values: 0 1x5 0x5
      - series: statusaggregate_phase{job="operator", kind="StatusAggregate", namespace="shop", name="web", phase="Current"}
        values: 1 0x5 1x5
      - series: statusaggregate_phase{job="operator", kind="StatusAggregate", namespace="shop", name="blip", phase="Failed"}
        values: 0 1 1 0x9
      - series: statusaggregate_phase{job="other", kind="StatusAggregate", namespace="shop", name="theirs", phase="Failed"}
        values: 1x12
    alert_rule_test:
      - {eval_time: 3m, alertname: StatusAggregateStalled}
      - eval_time: 4m
        alertname: StatusAggregateStalled
        exp_alerts: &stalled
          - exp_labels: &web {severity: warning, kind: StatusAggregate, namespace: shop, name: web}
            exp_annotations:
              summary: An aggregate has failed, and waiting will not help.
              description: StatusAggregate shop/web is Stalled. Its Ready condition names the cause.
      - {eval_time: 7m, alertname: StatusAggregateStalled}

  - name: Stalled outlasts a handover with a gap, and ends when the aggregate is deleted
    interval: 1m
    input_series:
      - series: statusaggregate_phase{job="operator", instance="old", kind="StatusAggregate", namespace="shop", name="web", phase="Failed"}
        values: 1x4 stale
      - series: statusaggregate_phase{job="operator", instance="new", kind="StatusAggregate", namespace="shop", name="web", phase="Failed"}
        values: _x6 1x2 stale
    alert_rule_test:
      - {eval_time: 5m, alertname: StatusAggregateStalled, exp_alerts: *stalled}
      - {eval_time: 6m, alertname: StatusAggregateStalled, exp_alerts: *stalled}
      - {eval_time: 8m, alertname: StatusAggregateStalled, exp_alerts: *stalled}
      - {eval_time: 11m, alertname: StatusAggregateStalled}

  - name: Regressed fires after 5m, and not for a rollout
    interval: 1m
    input_series:
      - series: statusaggregate_regressed{job="operator", kind="StatusAggregate", namespace="shop", name="web"}
        values: 0 1x6 0x3
      - series: statusaggregate_regressed{job="operator", kind="StatusAggregate", namespace="shop", name="rollout"}
        values: 0x10
      - series: statusaggregate_ready{job="operator", kind="StatusAggregate", namespace="shop", name="rollout"}
        values: 1 0x9
    alert_rule_test:
      - {eval_time: 5m, alertname: StatusAggregateRegressed}
      - eval_time: 6m
        alertname: StatusAggregateRegressed
        exp_alerts:
          - exp_labels: *web
            exp_annotations:
              summary: An aggregate lost Ready with no change to its spec.
              description: StatusAggregate shop/web was Ready in this generation and no longer is.
      - {eval_time: 8m, alertname: StatusAggregateRegressed}

  - name: Unknown fires after 10m, here for the cluster kind, which has no namespace
    interval: 1m
    input_series:
      - series: statusaggregate_phase{job="operator", kind="ClusterStatusAggregate", name="platform", phase="Unknown"}
        values: 1x11 0x3
    alert_rule_test:
      - {eval_time: 9m, alertname: StatusAggregateUnknown}
      - eval_time: 10m
        alertname: StatusAggregateUnknown
        exp_alerts:
          - exp_labels: {severity: warning, kind: ClusterStatusAggregate, name: platform}
            exp_annotations:
              summary: The operator cannot judge an aggregate.
              description: "ClusterStatusAggregate platform is Unknown: a permission is missing, a watch is down, or a rule gives an error."
      - {eval_time: 12m, alertname: StatusAggregateUnknown}

  - name: NotReady fires after 30m, and a spell of Ready restarts its clock
    interval: 1m
    input_series:
      - series: statusaggregate_ready{job="operator", kind="StatusAggregate", namespace="shop", name="web"}
        values: 0x31 1x3
      - series: statusaggregate_ready{job="operator", kind="StatusAggregate", namespace="shop", name="busy"}
        values: 0x15 1 0x20
    alert_rule_test:
      - {eval_time: 29m, alertname: StatusAggregateNotReady}
      - eval_time: 30m
        alertname: StatusAggregateNotReady
        exp_alerts:
          - exp_labels: *web
            exp_annotations:
              summary: An aggregate has not been Ready for a long time.
              description: StatusAggregate shop/web is not Ready. Its status lists what it waits for.
      - {eval_time: 32m, alertname: StatusAggregateNotReady}

  - name: Absent names the one shard that is gone
    interval: 1m
    input_series:
      - series: status_aggregator_leader{job="operator", lease="status-aggregator"}
        values: 1x12
      - series: status_aggregator_leader{job="operator", lease="status-aggregator-a"}
        values: 1 stale _x6 0x4
    alert_rule_test:
      - {eval_time: 5m, alertname: StatusAggregatorAbsent}
      - eval_time: 6m
        alertname: StatusAggregatorAbsent
        exp_alerts:
          - exp_labels: &shard {severity: critical, namespace: status-aggregator, job: operator, lease: status-aggregator-a}
            exp_annotations:
              summary: The operator is down or is not scraped.
              description: >-
                No replica reports for Lease status-aggregator-a.
                Its aggregates may be showing an outdated Ready, and their alerts cannot fire.
      - {eval_time: 8m, alertname: StatusAggregatorAbsent}

  - name: Leaderless names the one shard without a leader; a standby is no cause
    interval: 1m
    input_series:
      - series: status_aggregator_leader{job="operator", instance="1", lease="status-aggregator"}
        values: 1x8
      - series: status_aggregator_leader{job="operator", instance="2", lease="status-aggregator"}
        values: 0x8
      - series: status_aggregator_leader{job="operator", instance="3", lease="status-aggregator-a"}
        values: 1 0x7
      - series: status_aggregator_leader{job="operator", instance="4", lease="status-aggregator-a"}
        values: 0x5 1x2
    alert_rule_test:
      - {eval_time: 3m, alertname: StatusAggregatorLeaderless}
      - eval_time: 4m
        alertname: StatusAggregatorLeaderless
        exp_alerts:
          - exp_labels: *shard
            exp_annotations:
              summary: The operator runs, but no replica leads.
              description: >-
                No replica holds Lease status-aggregator-a.
                Its aggregates may be showing an outdated Ready, and their alerts cannot fire.
      - {eval_time: 6m, alertname: StatusAggregatorLeaderless}

  - name: Blind names the one shard of two that cannot see, after 5m, and resolves at once
    interval: 1m
    input_series:
      - series: status_aggregator_leader{job="operator", instance="1", lease="status-aggregator"}
        values: 1x10
      - series: status_aggregator_aggregates_synced{job="operator", instance="1"}
        values: 1x10
      - series: status_aggregator_leader{job="operator", instance="2", lease="status-aggregator-a"}
        values: 1x10
      - series: status_aggregator_aggregates_synced{job="operator", instance="2"}
        values: 1 0x6 1x2
    alert_rule_test:
      - {eval_time: 5m, alertname: StatusAggregatorBlind}
      - eval_time: 6m
        alertname: StatusAggregatorBlind
        exp_alerts: &blind
          - exp_labels: *shard
            exp_annotations:
              summary: The operator cannot list or watch the aggregates.
              description: >-
                The holder of Lease status-aggregator-a cannot see its aggregates. New and edited ones
                get no status, and alerts cannot fire for those that it has never seen.
      - {eval_time: 8m, alertname: StatusAggregatorBlind}

  - name: Blind is quiet for a start-up, short relists, a standby and another job
    interval: 1m
    input_series:
      - series: status_aggregator_leader{job="operator", instance="1", lease="status-aggregator"}
        values: 1x12
      - series: status_aggregator_aggregates_synced{job="operator", instance="1"}
        values: 0 1 0x3 1 0x1 1x3
      - series: status_aggregator_leader{job="operator", instance="2", lease="status-aggregator"}
        values: 0x12
      - series: status_aggregator_leader{job="operator", instance="3", lease="status-aggregator-a"}
        values: 0x12
      - series: status_aggregator_leader{job="other", instance="4", lease="status-aggregator"}
        values: 1x12
      - series: status_aggregator_aggregates_synced{job="other", instance="4"}
        values: 0x12
    alert_rule_test:
      - {eval_time: 5m, alertname: StatusAggregatorBlind}
      - {eval_time: 8m, alertname: StatusAggregatorBlind}
      - {eval_time: 12m, alertname: StatusAggregatorBlind}

  - name: Blind keeps its clock while leaders take turns with gaps, and ends with one that sees
    interval: 1m
    input_series:
      - series: status_aggregator_leader{job="operator", instance="1", lease="status-aggregator-a"}
        values: 1x2 0x4 1x1 0x2
      - series: status_aggregator_aggregates_synced{job="operator", instance="1"}
        values: 0x2 stale _x4 0x1 stale
      - series: status_aggregator_leader{job="operator", instance="2", lease="status-aggregator-a"}
        values: 0x3 1x2 stale _x2 1x2
      - series: status_aggregator_aggregates_synced{job="operator", instance="2"}
        values: _x4 0x2 stale _x2 1x2
    alert_rule_test:
      - {eval_time: 4m, alertname: StatusAggregatorBlind}
      - {eval_time: 5m, alertname: StatusAggregatorBlind, exp_alerts: *blind}
      - {eval_time: 7m, alertname: StatusAggregatorBlind, exp_alerts: *blind}
      - {eval_time: 9m, alertname: StatusAggregatorBlind, exp_alerts: *blind}
      - {eval_time: 10m, alertname: StatusAggregatorBlind}

  - name: WritesFailing needs lasting errors; conflicts and one error are routine
    interval: 1m
    input_series:
      - series: status_aggregator_writes_total{job="operator", outcome="conflict"}
        values: 0+5x50
      - series: status_aggregator_writes_total{job="operator", outcome="error"}
        values: 0 1x18 2+1x14 16x15
    alert_rule_test:
      - {eval_time: 11m, alertname: StatusAggregatorWritesFailing}
      - {eval_time: 29m, alertname: StatusAggregatorWritesFailing}
      - eval_time: 30m
        alertname: StatusAggregatorWritesFailing
        exp_alerts:
          - exp_labels: {severity: critical, namespace: status-aggregator, job: operator}
            exp_annotations:
              summary: The operator cannot write statuses.
              description: Status writes of operator keep failing, so an aggregate may be showing an outdated Ready.
      - {eval_time: 40m, alertname: StatusAggregatorWritesFailing}
