# promtool's unit tests. prometheus.sh renders rules.yaml with shards=[a], prometheusJob=operator
# and a relabeling that sets `zone`.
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
              description: StatusAggregate shop/web is Stalled. Its status names the cause. Run `status-aggregator tree web -n shop`.
              command: status-aggregator tree web -n shop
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

  - name: Regressed fires after 5m, and not for a rollout, with an operator that has no available series
    interval: 1m
    input_series:
      - series: statusaggregate_regressed{job="operator", kind="StatusAggregate", namespace="shop", name="web"}
        values: 0 1x6 0x3
      - series: statusaggregate_phase{job="operator", kind="StatusAggregate", namespace="shop", name="web", phase="InProgress"}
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
              description: StatusAggregate shop/web was Ready in this generation and no longer is. Its status names the cause. Run `status-aggregator tree web -n shop`.
              command: status-aggregator tree web -n shop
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
              description: "ClusterStatusAggregate platform is Unknown: a permission is missing, a watch is down, or a rule gives an error. Its status names the cause. Run `status-aggregator tree csagg/platform`."
              command: status-aggregator tree csagg/platform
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
              description: StatusAggregate shop/web is not Ready. Its status names the cause. Run `status-aggregator tree web -n shop`.
              command: status-aggregator tree web -n shop
      - {eval_time: 32m, alertname: StatusAggregateNotReady}

  - name: Unavailable fires 5m after the loss and resolves at once; a short loss and another job are quiet
    interval: 1m
    input_series:
      - series: statusaggregate_available{job="operator", kind="StatusAggregate", namespace="shop", name="web"}
        values: 1 0x6 1x3
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="api", reason="OOMKilled"}
        values: _ 1x6 stale
      - series: statusaggregate_member_down_start_time_seconds{job="operator", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="api"}
        values: _ 45x6 stale
      - series: statusaggregate_available{job="operator", kind="StatusAggregate", namespace="shop", name="blip"}
        values: 1 0x3 1x6
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="shop", name="blip", member_kind="StatefulSet", member_namespace="shop", member_name="db", reason="OOMKilled"}
        values: _ 1x3 stale
      - series: statusaggregate_member_down{job="other", kind="StatusAggregate", namespace="shop", name="theirs", member_kind="StatefulSet", member_namespace="shop", member_name="db", reason="OOMKilled"}
        values: 1x11
    alert_rule_test:
      - {eval_time: 5m, alertname: StatusAggregateUnavailable}
      - eval_time: 6m
        alertname: StatusAggregateUnavailable
        exp_alerts: &since
          - exp_labels: {severity: critical, namespace: shop, member_kind: Deployment, member_namespace: shop, member_name: api}
            exp_annotations:
              summary: A member has stopped serving.
              description: 'Deployment shop/api has been down since 1970-01-01 00:00:45 UTC. Cause: OOMKilled (Deployment shop/api). Run `status-aggregator tree web -n shop`.'
              command: status-aggregator tree web -n shop
      - {eval_time: 7m, alertname: StatusAggregateUnavailable, exp_alerts: *since}
      - {eval_time: 8m, alertname: StatusAggregateUnavailable}

  - name: Nine aggregates of three teams give three alerts, each with its own aggregate and earliest start
    interval: 1m
    input_series:
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="shop", name="a", member_kind="Deployment", member_namespace="shop", member_name="api", reason="OOMKilled"}
        values: 1x5
      - series: statusaggregate_member_down_start_time_seconds{job="operator", kind="StatusAggregate", namespace="shop", name="a", member_kind="Deployment", member_namespace="shop", member_name="api"}
        values: 30x5
      - series: statusaggregate_labels{job="operator", kind="StatusAggregate", namespace="shop", name="a", label_team="checkout"}
        values: 1x5
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="shop", name="b", member_kind="Deployment", member_namespace="shop", member_name="api", reason="OOMKilled"}
        values: 1x5
      - series: statusaggregate_member_down_start_time_seconds{job="operator", kind="StatusAggregate", namespace="shop", name="b", member_kind="Deployment", member_namespace="shop", member_name="api"}
        values: 29x5
      - series: statusaggregate_labels{job="operator", kind="StatusAggregate", namespace="shop", name="b", label_team="checkout"}
        values: 1x5
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="shop", name="c", member_kind="Deployment", member_namespace="shop", member_name="api", reason="OOMKilled"}
        values: 1x5
      - series: statusaggregate_member_down_start_time_seconds{job="operator", kind="StatusAggregate", namespace="shop", name="c", member_kind="Deployment", member_namespace="shop", member_name="api"}
        values: 28x5
      - series: statusaggregate_labels{job="operator", kind="StatusAggregate", namespace="shop", name="c", label_team="checkout"}
        values: 1x5
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="find", name="a", member_kind="Deployment", member_namespace="shop", member_name="api", reason="OOMKilled"}
        values: 1x5
      - series: statusaggregate_member_down_start_time_seconds{job="operator", kind="StatusAggregate", namespace="find", name="a", member_kind="Deployment", member_namespace="shop", member_name="api"}
        values: 20x5
      - series: statusaggregate_labels{job="operator", kind="StatusAggregate", namespace="find", name="a", label_team="search"}
        values: 1x5
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="find", name="b", member_kind="Deployment", member_namespace="shop", member_name="api", reason="OOMKilled"}
        values: 1x5
      - series: statusaggregate_member_down_start_time_seconds{job="operator", kind="StatusAggregate", namespace="find", name="b", member_kind="Deployment", member_namespace="shop", member_name="api"}
        values: 19x5
      - series: statusaggregate_labels{job="operator", kind="StatusAggregate", namespace="find", name="b", label_team="search"}
        values: 1x5
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="find", name="c", member_kind="Deployment", member_namespace="shop", member_name="api", reason="OOMKilled"}
        values: 1x5
      - series: statusaggregate_member_down_start_time_seconds{job="operator", kind="StatusAggregate", namespace="find", name="c", member_kind="Deployment", member_namespace="shop", member_name="api"}
        values: 18x5
      - series: statusaggregate_labels{job="operator", kind="StatusAggregate", namespace="find", name="c", label_team="search"}
        values: 1x5
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="pay", name="a", member_kind="Deployment", member_namespace="shop", member_name="api", reason="OOMKilled"}
        values: 1x5
      - series: statusaggregate_member_down_start_time_seconds{job="operator", kind="StatusAggregate", namespace="pay", name="a", member_kind="Deployment", member_namespace="shop", member_name="api"}
        values: 50x5
      - series: statusaggregate_labels{job="operator", kind="StatusAggregate", namespace="pay", name="a", label_team="billing"}
        values: 1x5
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="pay", name="b", member_kind="Deployment", member_namespace="shop", member_name="api", reason="OOMKilled"}
        values: 1x5
      - series: statusaggregate_member_down_start_time_seconds{job="operator", kind="StatusAggregate", namespace="pay", name="b", member_kind="Deployment", member_namespace="shop", member_name="api"}
        values: 49x5
      - series: statusaggregate_labels{job="operator", kind="StatusAggregate", namespace="pay", name="b", label_team="billing"}
        values: 1x5
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="pay", name="c", member_kind="Deployment", member_namespace="shop", member_name="api", reason="OOMKilled"}
        values: 1x5
      - series: statusaggregate_member_down_start_time_seconds{job="operator", kind="StatusAggregate", namespace="pay", name="c", member_kind="Deployment", member_namespace="shop", member_name="api"}
        values: 48x5
      - series: statusaggregate_labels{job="operator", kind="StatusAggregate", namespace="pay", name="c", label_team="billing"}
        values: 1x5
    alert_rule_test:
      - eval_time: 5m
        alertname: StatusAggregateUnavailable
        exp_alerts:
          - exp_labels: {severity: critical, namespace: shop, member_kind: Deployment, member_namespace: shop, member_name: api, label_team: checkout}
            exp_annotations:
              summary: A member has stopped serving.
              description: 'Deployment shop/api has been down since 1970-01-01 00:00:28 UTC. Cause: OOMKilled (Deployment shop/api). Run `status-aggregator tree a -n shop`.'
              command: status-aggregator tree a -n shop
          - exp_labels: {severity: critical, namespace: shop, member_kind: Deployment, member_namespace: shop, member_name: api, label_team: search}
            exp_annotations:
              summary: A member has stopped serving.
              description: 'Deployment shop/api has been down since 1970-01-01 00:00:18 UTC. Cause: OOMKilled (Deployment shop/api). Run `status-aggregator tree a -n find`.'
              command: status-aggregator tree a -n find
          - exp_labels: {severity: critical, namespace: shop, member_kind: Deployment, member_namespace: shop, member_name: api, label_team: billing}
            exp_annotations:
              summary: A member has stopped serving.
              description: 'Deployment shop/api has been down since 1970-01-01 00:00:48 UTC. Cause: OOMKilled (Deployment shop/api). Run `status-aggregator tree a -n pay`.'
              command: status-aggregator tree a -n pay

  - name: Aggregates with no team are one group, a further label makes another, and the member's namespace is preferred
    interval: 1m
    input_series:
      - series: statusaggregate_member_down{job="operator", kind="ClusterStatusAggregate", name="platform", member_kind="Deployment", member_namespace="shop", member_name="api", reason="OOMKilled"}
        values: 1x5
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="other", name="all", member_kind="Deployment", member_namespace="shop", member_name="api", reason="OOMKilled"}
        values: 1x5
      - series: statusaggregate_labels{job="operator", kind="StatusAggregate", namespace="other", name="all"}
        values: 1x5
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="api", reason="OOMKilled"}
        values: 1x5
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="shop", name="a", member_kind="Deployment", member_namespace="shop", member_name="api", reason="OOMKilled"}
        values: 1x5
      - series: statusaggregate_labels{job="operator", kind="StatusAggregate", namespace="shop", name="a", label_tier="front", label_team="checkout"}
        values: 1x5
      - series: statusaggregate_member_down{job="operator", kind="ClusterStatusAggregate", name="store", member_kind="Deployment", member_namespace="shop", member_name="api", reason="OOMKilled"}
        values: 1x5
      - series: statusaggregate_labels{job="operator", kind="ClusterStatusAggregate", name="store", label_team="checkout"}
        values: 1x5
    alert_rule_test:
      - eval_time: 5m
        alertname: StatusAggregateUnavailable
        exp_alerts:
          - exp_labels: {severity: critical, namespace: shop, member_kind: Deployment, member_namespace: shop, member_name: api}
            exp_annotations:
              summary: A member has stopped serving.
              description: 'Deployment shop/api is down. Cause: OOMKilled (Deployment shop/api). Run `status-aggregator tree web -n shop`.'
              command: status-aggregator tree web -n shop
          - exp_labels: {severity: critical, namespace: shop, member_kind: Deployment, member_namespace: shop, member_name: api, label_team: checkout, label_tier: front}
            exp_annotations:
              summary: A member has stopped serving.
              description: 'Deployment shop/api is down. Cause: OOMKilled (Deployment shop/api). Run `status-aggregator tree a -n shop`.'
              command: status-aggregator tree a -n shop
          - exp_labels: {severity: critical, namespace: shop, member_kind: Deployment, member_namespace: shop, member_name: api, label_team: checkout}
            exp_annotations:
              summary: A member has stopped serving.
              description: 'Deployment shop/api is down. Cause: OOMKilled (Deployment shop/api). Run `status-aggregator tree csagg/store`.'
              command: status-aggregator tree csagg/store

  - name: A second outage during the first has its own alert, and each resolves on its own
    interval: 1m
    input_series:
      - series: statusaggregate_available{job="operator", kind="StatusAggregate", namespace="shop", name="web"}
        values: 0x11 1x1
      - series: statusaggregate_labels{job="operator", kind="StatusAggregate", namespace="shop", name="web", label_team="checkout"}
        values: 1x13
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="api", reason="OOMKilled"}
        values: 1x9 stale
      - series: statusaggregate_member_down_start_time_seconds{job="operator", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="api"}
        values: 10x9 stale
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="shop", name="web", member_kind="StatefulSet", member_namespace="shop", member_name="db", reason="Unschedulable"}
        values: _x3 1x8 stale
      - series: statusaggregate_member_down_start_time_seconds{job="operator", kind="StatusAggregate", namespace="shop", name="web", member_kind="StatefulSet", member_namespace="shop", member_name="db"}
        values: _x3 170x8 stale
    alert_rule_test:
      - eval_time: 7m
        alertname: StatusAggregateUnavailable
        exp_alerts: &paged
          - exp_labels: {severity: critical, namespace: shop, member_kind: Deployment, member_namespace: shop, member_name: api, label_team: checkout}
            exp_annotations:
              summary: A member has stopped serving.
              description: 'Deployment shop/api has been down since 1970-01-01 00:00:10 UTC. Cause: OOMKilled (Deployment shop/api). Run `status-aggregator tree web -n shop`.'
              command: status-aggregator tree web -n shop
      - eval_time: 8m
        alertname: StatusAggregateUnavailable
        exp_alerts:
          - exp_labels: {severity: critical, namespace: shop, member_kind: Deployment, member_namespace: shop, member_name: api, label_team: checkout}
            exp_annotations:
              summary: A member has stopped serving.
              description: 'Deployment shop/api has been down since 1970-01-01 00:00:10 UTC. Cause: OOMKilled (Deployment shop/api). Run `status-aggregator tree web -n shop`.'
              command: status-aggregator tree web -n shop
          - exp_labels: {severity: critical, namespace: shop, member_kind: StatefulSet, member_namespace: shop, member_name: db, label_team: checkout}
            exp_annotations:
              summary: A member has stopped serving.
              description: 'StatefulSet shop/db has been down since 1970-01-01 00:02:50 UTC. Cause: Unschedulable (StatefulSet shop/db). Run `status-aggregator tree web -n shop`.'
              command: status-aggregator tree web -n shop
      - eval_time: 10m
        alertname: StatusAggregateUnavailable
        exp_alerts:
          - exp_labels: {severity: critical, namespace: shop, member_kind: StatefulSet, member_namespace: shop, member_name: db, label_team: checkout}
            exp_annotations:
              summary: A member has stopped serving.
              description: 'StatefulSet shop/db has been down since 1970-01-01 00:02:50 UTC. Cause: Unschedulable (StatefulSet shop/db). Run `status-aggregator tree web -n shop`.'
              command: status-aggregator tree web -n shop
      - {eval_time: 12m, alertname: StatusAggregateUnavailable}

  - name: Each of ten members has the team
    interval: 1m
    input_series:
      - series: statusaggregate_labels{job="operator", kind="StatusAggregate", namespace="shop", name="web", label_team="checkout"}
        values: 1x5
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="m0", reason="OOMKilled"}
        values: 1x5
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="m1", reason="OOMKilled"}
        values: 1x5
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="m2", reason="OOMKilled"}
        values: 1x5
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="m3", reason="OOMKilled"}
        values: 1x5
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="m4", reason="OOMKilled"}
        values: 1x5
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="m5", reason="OOMKilled"}
        values: 1x5
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="m6", reason="OOMKilled"}
        values: 1x5
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="m7", reason="OOMKilled"}
        values: 1x5
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="m8", reason="OOMKilled"}
        values: 1x5
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="m9", reason="OOMKilled"}
        values: 1x5
    promql_expr_test:
      - {eval_time: 5m, expr: 'count(ALERTS{alertname="StatusAggregateUnavailable"})', exp_samples: [{labels: "{}", value: 10}]}
      - {eval_time: 5m, expr: 'count(ALERTS{alertstate="firing", label_team="checkout"})', exp_samples: [{labels: "{}", value: 10}]}

  - name: Unavailable keeps its clock and text through handovers with a gap or an overlap, and ends when the aggregate is deleted
    interval: 1m
    input_series:
      - series: statusaggregate_available{job="operator", instance="first", kind="StatusAggregate", namespace="shop", name="web"}
        values: 0x1 stale
      - series: statusaggregate_member_down{job="operator", instance="first", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="api", reason="OOMKilled"}
        values: 1x1 stale
      - series: statusaggregate_member_down_start_time_seconds{job="operator", instance="first", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="api"}
        values: 10x1 stale
      - series: statusaggregate_labels{job="operator", instance="first", kind="StatusAggregate", namespace="shop", name="web", pod="first", node="first", zone="first", container="operator", endpoint="metrics", service="operator", label_team="checkout"}
        values: 1x1 stale
      - series: statusaggregate_available{job="operator", instance="second", kind="StatusAggregate", namespace="shop", name="web"}
        values: _x4 0x2 stale
      - series: statusaggregate_member_down{job="operator", instance="second", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="api", reason="OOMKilled"}
        values: _x4 1x2 stale
      - series: statusaggregate_member_down_start_time_seconds{job="operator", instance="second", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="api"}
        values: _x4 10x2 stale
      - series: statusaggregate_labels{job="operator", instance="second", kind="StatusAggregate", namespace="shop", name="web", pod="second", node="second", zone="second", container="operator", endpoint="metrics", service="operator", label_team="checkout"}
        values: _x4 1x2 stale
      - series: statusaggregate_available{job="operator", instance="third", kind="StatusAggregate", namespace="shop", name="web"}
        values: _x9 0x2 stale
      - series: statusaggregate_member_down{job="operator", instance="third", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="api", reason="OOMKilled"}
        values: _x9 1x2 stale
      - series: statusaggregate_member_down_start_time_seconds{job="operator", instance="third", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="api"}
        values: _x9 10x2 stale
      - series: statusaggregate_labels{job="operator", instance="third", kind="StatusAggregate", namespace="shop", name="web", pod="third", node="third", zone="third", container="operator", endpoint="metrics", service="operator", label_team="checkout"}
        values: _x9 1x2 stale
      - series: statusaggregate_available{job="operator", instance="fourth", kind="StatusAggregate", namespace="shop", name="web"}
        values: _x11 0x1 stale
      - series: statusaggregate_member_down{job="operator", instance="fourth", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="api", reason="OOMKilled"}
        values: _x11 1x1 stale
      - series: statusaggregate_member_down_start_time_seconds{job="operator", instance="fourth", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="api"}
        values: _x11 10x1 stale
      - series: statusaggregate_labels{job="operator", instance="fourth", kind="StatusAggregate", namespace="shop", name="web", pod="fourth", node="fourth", zone="fourth", container="operator", endpoint="metrics", service="operator", label_team="checkout"}
        values: _x11 1x1 stale
    alert_rule_test:
      - {eval_time: 4m, alertname: StatusAggregateUnavailable}
      - {eval_time: 5m, alertname: StatusAggregateUnavailable, exp_alerts: *paged}
      - {eval_time: 7m, alertname: StatusAggregateUnavailable, exp_alerts: *paged}
      - {eval_time: 8m, alertname: StatusAggregateUnavailable, exp_alerts: *paged}
      - {eval_time: 9m, alertname: StatusAggregateUnavailable, exp_alerts: *paged}
      - {eval_time: 11m, alertname: StatusAggregateUnavailable, exp_alerts: *paged}
      - {eval_time: 15m, alertname: StatusAggregateUnavailable, exp_alerts: *paged}
      - {eval_time: 16m, alertname: StatusAggregateUnavailable}

  - name: Unavailable starts and ends with the first word of a new leader, even if the old series never go stale
    interval: 1m
    input_series:
      - series: statusaggregate_available{job="operator", instance="first", kind="StatusAggregate", namespace="shop", name="web"}
        values: 1
      - series: statusaggregate_available{job="operator", instance="second", kind="StatusAggregate", namespace="shop", name="web"}
        values: _ 0x5
      - series: statusaggregate_member_down{job="operator", instance="second", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="api", reason="OOMKilled"}
        values: _ 1x5
      - series: statusaggregate_available{job="operator", instance="third", kind="StatusAggregate", namespace="shop", name="web"}
        values: _x7 1x2
    alert_rule_test:
      - {eval_time: 5m, alertname: StatusAggregateUnavailable}
      - eval_time: 6m
        alertname: StatusAggregateUnavailable
        exp_alerts: &down
          - exp_labels: {severity: critical, namespace: shop, member_kind: Deployment, member_namespace: shop, member_name: api}
            exp_annotations:
              summary: A member has stopped serving.
              description: 'Deployment shop/api is down. Cause: OOMKilled (Deployment shop/api). Run `status-aggregator tree web -n shop`.'
              command: status-aggregator tree web -n shop
      - {eval_time: 7m, alertname: StatusAggregateUnavailable}
      - {eval_time: 9m, alertname: StatusAggregateUnavailable}

  - name: Unavailable outlasts two minutes of Unknown, pending or firing, and ends in a long spell
    interval: 1m
    input_series:
      - series: statusaggregate_available{job="operator", kind="StatusAggregate", namespace="shop", name="web"}
        values: 0x16
      - series: statusaggregate_condition{job="operator", kind="StatusAggregate", namespace="shop", name="web", type="Available", reason="ResourcesUnavailable"}
        values: 0x1 stale _ 0x2 stale _ 0x1 stale
      - series: statusaggregate_condition{job="operator", kind="StatusAggregate", namespace="shop", name="web", type="Available", reason="WatchUnavailable"}
        values: _x2 0x1 stale _x2 0x1 stale _ 0x5
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="api", reason="OOMKilled"}
        values: 1x1 stale _ 1x2 stale _ 1x1 stale
      - series: statusaggregate_member_down_start_time_seconds{job="operator", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="api"}
        values: 10x1 stale _ 10x2 stale _ 10x1 stale
      - series: statusaggregate_labels{job="operator", kind="StatusAggregate", namespace="shop", name="web", label_team="checkout"}
        values: 1x16
    alert_rule_test:
      - {eval_time: 4m, alertname: StatusAggregateUnavailable}
      - {eval_time: 5m, alertname: StatusAggregateUnavailable, exp_alerts: *paged}
      - {eval_time: 7m, alertname: StatusAggregateUnavailable, exp_alerts: *paged}
      - {eval_time: 8m, alertname: StatusAggregateUnavailable, exp_alerts: *paged}
      - {eval_time: 9m, alertname: StatusAggregateUnavailable, exp_alerts: *paged}
      - {eval_time: 13m, alertname: StatusAggregateUnavailable, exp_alerts: *paged}
      - {eval_time: 14m, alertname: StatusAggregateUnavailable}

  - name: With scrapes between the evaluations, a gap and a spell of Unknown of two minutes each change nothing
    interval: 15s
    input_series:
      - series: statusaggregate_available{job="operator", instance="old", kind="StatusAggregate", namespace="shop", name="web"}
        values: 0x24 stale
      - series: statusaggregate_member_down{job="operator", instance="old", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="api", reason="OOMKilled"}
        values: 1x24 stale
      - series: statusaggregate_available{job="operator", instance="new", kind="StatusAggregate", namespace="shop", name="web"}
        values: _x33 0x20 1x4
      - series: statusaggregate_member_down{job="operator", instance="new", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="api", reason="OOMKilled"}
        values: _x33 1x3 stale _x7 1x8 stale
    alert_rule_test:
      - {eval_time: 7m, alertname: StatusAggregateUnavailable, exp_alerts: *down}
      - {eval_time: 8m, alertname: StatusAggregateUnavailable, exp_alerts: *down}
      - {eval_time: 10m, alertname: StatusAggregateUnavailable, exp_alerts: *down}
      - {eval_time: 11m, alertname: StatusAggregateUnavailable, exp_alerts: *down}
      - {eval_time: 13m, alertname: StatusAggregateUnavailable, exp_alerts: *down}
      - {eval_time: 14m, alertname: StatusAggregateUnavailable}

  - name: A recovery is not undone by a spell of Unknown or a gap just after it
    interval: 1m
    input_series:
      - series: statusaggregate_available{job="operator", kind="StatusAggregate", namespace="shop", name="web"}
        values: 0x5 1 0x2
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="api", reason="OOMKilled"}
        values: 1x5 stale
      - series: statusaggregate_available{job="operator", kind="StatusAggregate", namespace="shop", name="two"}
        values: 0x6 stale
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="shop", name="two", member_kind="Deployment", member_namespace="shop", member_name="api", reason="OOMKilled"}
        values: 1x5 stale
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="shop", name="two", member_kind="StatefulSet", member_namespace="shop", member_name="db", reason="OOMKilled"}
        values: _x6 1 stale
    alert_rule_test:
      - eval_time: 5m
        alertname: StatusAggregateUnavailable
        exp_alerts:
          - exp_labels: {severity: critical, namespace: shop, member_kind: Deployment, member_namespace: shop, member_name: api}
            exp_annotations:
              summary: A member has stopped serving.
              description: 'Deployment shop/api is down. Cause: OOMKilled (Deployment shop/api). Run `status-aggregator tree two -n shop`.'
              command: status-aggregator tree two -n shop
      - {eval_time: 6m, alertname: StatusAggregateUnavailable}
    promql_expr_test:
      - {eval_time: 8m, expr: 'count_over_time(ALERTS{member_name="api"}[150s])', exp_samples: []}

  - name: A change of reason changes the text and not the clock, and a gap shows the latest
    interval: 1m
    input_series:
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="api", reason="OOMKilled"}
        values: 1x2 stale _ 1 stale 1 stale
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="api", reason="CrashLoopBackOff"}
        values: _x3 1x1 stale 1 stale
    alert_rule_test:
      - {eval_time: 5m, alertname: StatusAggregateUnavailable, exp_alerts: *down}
      - eval_time: 6m
        alertname: StatusAggregateUnavailable
        exp_alerts:
          - exp_labels: {severity: critical, namespace: shop, member_kind: Deployment, member_namespace: shop, member_name: api}
            exp_annotations:
              summary: A member has stopped serving.
              description: 'Deployment shop/api is down. Cause: CrashLoopBackOff (Deployment shop/api). Run `status-aggregator tree web -n shop`.'
              command: status-aggregator tree web -n shop
      - {eval_time: 7m, alertname: StatusAggregateUnavailable, exp_alerts: *down}
      - {eval_time: 8m, alertname: StatusAggregateUnavailable, exp_alerts: *down}

  - name: Aggregates come and go without a restart, the command names one that exists, and a deleted one does not delay the end
    interval: 1m
    input_series:
      - series: statusaggregate_available{job="operator", kind="StatusAggregate", namespace="shop", name="a"}
        values: 0x3 stale
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="shop", name="a", member_kind="Deployment", member_namespace="shop", member_name="api", reason="OOMKilled"}
        values: 1x3 stale
      - series: statusaggregate_available{job="operator", kind="StatusAggregate", namespace="shop", name="b"}
        values: _x2 0x4 stale
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="shop", name="b", member_kind="Deployment", member_namespace="shop", member_name="api", reason="OOMKilled"}
        values: _x2 1x4 stale
      - series: statusaggregate_available{job="operator", kind="StatusAggregate", namespace="shop", name="web"}
        values: _x6 0x1 1x3
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="api", reason="OOMKilled"}
        values: _x6 1x1 stale
    alert_rule_test:
      - eval_time: 5m
        alertname: StatusAggregateUnavailable
        exp_alerts:
          - exp_labels: {severity: critical, namespace: shop, member_kind: Deployment, member_namespace: shop, member_name: api}
            exp_annotations:
              summary: A member has stopped serving.
              description: 'Deployment shop/api is down. Cause: OOMKilled (Deployment shop/api). Run `status-aggregator tree b -n shop`.'
              command: status-aggregator tree b -n shop
      - {eval_time: 7m, alertname: StatusAggregateUnavailable, exp_alerts: *down}
      - {eval_time: 8m, alertname: StatusAggregateUnavailable}
      - {eval_time: 9m, alertname: StatusAggregateUnavailable}

  - name: Unavailable resolves at once when a rule has its own condition named Available, or the member is left out
    interval: 1m
    input_series:
      - series: statusaggregate_available{job="operator", kind="StatusAggregate", namespace="shop", name="web"}
        values: 0x5 1x2
      - series: statusaggregate_condition{job="operator", kind="StatusAggregate", namespace="shop", name="web", type="Available", reason="ResourcesUnavailable"}
        values: 0x8
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="api", reason="OOMKilled"}
        values: 1x8
      - series: statusaggregate_available{job="operator", kind="StatusAggregate", namespace="shop", name="z"}
        values: 0x5 1x2
      - series: statusaggregate_condition{job="operator", kind="StatusAggregate", namespace="shop", name="z", type="Available", reason="ReplicaDown"}
        values: 1x8
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="shop", name="z", member_kind="Deployment", member_namespace="shop", member_name="api", reason="OOMKilled"}
        values: 1x5 stale
      - series: statusaggregate_available{job="operator", kind="StatusAggregate", namespace="shop", name="zz"}
        values: 0x8
      - series: statusaggregate_condition{job="operator", kind="StatusAggregate", namespace="shop", name="zz", type="Available", reason="NotYetAvailable"}
        values: _x6 0x2
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="shop", name="zz", member_kind="Deployment", member_namespace="shop", member_name="api", reason="OOMKilled"}
        values: 1x5 stale
    alert_rule_test:
      - {eval_time: 5m, alertname: StatusAggregateUnavailable, exp_alerts: *down}
      - {eval_time: 6m, alertname: StatusAggregateUnavailable}

  - name: Unavailable is quiet for what has never served, cannot be judged or is only degraded
    interval: 1m
    input_series:
      - series: statusaggregate_available{job="operator", kind="StatusAggregate", namespace="shop", name="web"}
        values: 0x6
      - series: statusaggregate_condition{job="operator", kind="StatusAggregate", namespace="shop", name="web", type="Available", reason="NotYetAvailable"}
        values: 0x6
      - series: statusaggregate_available{job="operator", kind="StatusAggregate", namespace="shop", name="blind"}
        values: 0x6
      - series: statusaggregate_condition{job="operator", kind="StatusAggregate", namespace="shop", name="blind", type="Available", reason="WatchUnavailable"}
        values: 0x6
      - series: statusaggregate_available{job="operator", kind="StatusAggregate", namespace="shop", name="jobs"}
        values: 1x6
      - series: statusaggregate_degraded{job="operator", kind="StatusAggregate", namespace="shop", name="jobs"}
        values: 1x6
    promql_expr_test:
      - {eval_time: 6m, expr: 'count_over_time(ALERTS{alertname="StatusAggregateUnavailable"}[6m])', exp_samples: []}

  - name: Unavailable reads well with no member name and no namespace, and has the member's namespace
    interval: 1m
    input_series:
      - series: statusaggregate_member_down{job="operator", kind="ClusterStatusAggregate", name="platform", member_kind="Pod", member_namespace="shop", reason="NotFound"}
        values: 1x5
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="shop", name="web", member_kind="Node", member_name="n1", reason="KubeletNotReady"}
        values: 1x5
      - series: statusaggregate_member_down{job="operator", kind="ClusterStatusAggregate", name="platform", member_kind="Node", reason="NotFound"}
        values: 1x5
    alert_rule_test:
      - eval_time: 5m
        alertname: StatusAggregateUnavailable
        exp_alerts:
          - exp_labels: {severity: critical, namespace: shop, member_kind: Pod, member_namespace: shop}
            exp_annotations:
              summary: A member has stopped serving.
              description: 'Pod in shop is down. Cause: NotFound (Pod in shop). Run `status-aggregator tree csagg/platform`.'
              command: status-aggregator tree csagg/platform
          - exp_labels: {severity: critical, member_kind: Node, member_name: n1}
            exp_annotations:
              summary: A member has stopped serving.
              description: 'Node n1 is down. Cause: KubeletNotReady (Node n1). Run `status-aggregator tree web -n shop`.'
              command: status-aggregator tree web -n shop
          - exp_labels: {severity: critical, member_kind: Node}
            exp_annotations:
              summary: A member has stopped serving.
              description: 'Node is down. Cause: NotFound (Node). Run `status-aggregator tree csagg/platform`.'
              command: status-aggregator tree csagg/platform

  - name: A changed team ends the page and starts the new team's, and there are never two
    interval: 1m
    input_series:
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="api", reason="OOMKilled"}
        values: 1x12
      - series: statusaggregate_member_down_start_time_seconds{job="operator", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="api"}
        values: 10x12
      - series: statusaggregate_labels{job="operator", kind="StatusAggregate", namespace="shop", name="web", label_team="checkout"}
        values: 1x5 stale
      - series: statusaggregate_labels{job="operator", kind="StatusAggregate", namespace="shop", name="web", label_team="payments"}
        values: _x6 1x6
    alert_rule_test:
      - {eval_time: 5m, alertname: StatusAggregateUnavailable, exp_alerts: *paged}
      - {eval_time: 6m, alertname: StatusAggregateUnavailable}
      - {eval_time: 10m, alertname: StatusAggregateUnavailable}
      - eval_time: 11m
        alertname: StatusAggregateUnavailable
        exp_alerts:
          - exp_labels: {severity: critical, namespace: shop, member_kind: Deployment, member_namespace: shop, member_name: api, label_team: payments}
            exp_annotations:
              summary: A member has stopped serving.
              description: 'Deployment shop/api has been down since 1970-01-01 00:00:10 UTC. Cause: OOMKilled (Deployment shop/api). Run `status-aggregator tree web -n shop`.'
              command: status-aggregator tree web -n shop
    promql_expr_test:
      - {eval_time: 12m, expr: 'max_over_time(count(ALERTS{alertname="StatusAggregateUnavailable"})[12m:1m])', exp_samples: [{labels: "{}", value: 1}]}

  - name: Text in a member's labels is neither a query nor a template, and the description stays on one line
    interval: 1m
    input_series:
      - series: statusaggregate_member_down{job="operator", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="a\"} or vector(1) \\ `%s\r\n{{ end }}", reason="{{ $value }}\n\"%d\""}
        values: 1x5
      - series: statusaggregate_labels{job="operator", kind="StatusAggregate", namespace="shop", name="web", label_team="{{ .Value }}\"%s"}
        values: 1x5
    alert_rule_test:
      - eval_time: 5m
        alertname: StatusAggregateUnavailable
        exp_alerts:
          - exp_labels: {severity: critical, namespace: shop, member_kind: Deployment, member_namespace: shop, member_name: "a\"} or vector(1) \\ `%s\r\n{{ end }}", label_team: '{{ .Value }}"%s'}
            exp_annotations:
              summary: A member has stopped serving.
              description: 'Deployment shop/a"} or vector(1) \ `%s {{ end }} is down. Cause: {{ $value }} "%d" (Deployment shop/a"} or vector(1) \ `%s {{ end }}). Run `status-aggregator tree web -n shop`.'
              command: status-aggregator tree web -n shop

  - name: Degraded fires after 10m, keeps its clock through a handover, and resolves at once; a short spell is quiet
    interval: 1m
    input_series:
      - series: statusaggregate_degraded{job="operator", instance="old", kind="StatusAggregate", namespace="shop", name="web"}
        values: 0 1x4 stale
      - series: statusaggregate_degraded{job="operator", instance="new", kind="StatusAggregate", namespace="shop", name="web"}
        values: _x7 1x4 0x1
      - series: statusaggregate_degraded{job="operator", kind="StatusAggregate", namespace="shop", name="blip"}
        values: 1x8 0x4
    alert_rule_test:
      - {eval_time: 10m, alertname: StatusAggregateDegraded}
      - eval_time: 11m
        alertname: StatusAggregateDegraded
        exp_alerts:
          - exp_labels: *web
            exp_annotations:
              summary: An aggregate has a member in trouble that is not an outage.
              description: StatusAggregate shop/web is Degraded. Its status names the cause. Run `status-aggregator tree web -n shop`.
              command: status-aggregator tree web -n shop
      - {eval_time: 12m, alertname: StatusAggregateDegraded}

  - name: A changing cause changes the text and not the clock, and a gap shows the latest
    interval: 1m
    input_series:
      - series: statusaggregate_degraded{job="operator", kind="StatusAggregate", namespace="shop", name="web"}
        values: 1x12 stale
      - series: statusaggregate_cause{job="operator", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="db", reason="Unschedulable"}
        values: 1x7 stale
      - series: statusaggregate_cause{job="operator", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="api", reason="OOMKilled"}
        values: _x8 1x2 stale 1 stale
      - series: statusaggregate_cause{job="operator", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="api", reason="CrashLoopBackOff"}
        values: _x11 1 stale
    alert_rule_test:
      - eval_time: 10m
        alertname: StatusAggregateDegraded
        exp_alerts: &oom
          - exp_labels: {severity: warning, kind: StatusAggregate, namespace: shop, name: web}
            exp_annotations:
              summary: An aggregate has a member in trouble that is not an outage.
              description: 'StatusAggregate shop/web is Degraded. Cause: OOMKilled (Deployment shop/api). Run `status-aggregator tree web -n shop`.'
              command: status-aggregator tree web -n shop
      - eval_time: 11m
        alertname: StatusAggregateDegraded
        exp_alerts:
          - exp_labels: {severity: warning, kind: StatusAggregate, namespace: shop, name: web}
            exp_annotations:
              summary: An aggregate has a member in trouble that is not an outage.
              description: 'StatusAggregate shop/web is Degraded. Cause: CrashLoopBackOff (Deployment shop/api). Run `status-aggregator tree web -n shop`.'
              command: status-aggregator tree web -n shop
      - {eval_time: 12m, alertname: StatusAggregateDegraded, exp_alerts: *oom}
      - {eval_time: 13m, alertname: StatusAggregateDegraded, exp_alerts: *oom}

  - name: A cause reads well with no member, no member name and no namespace
    interval: 1m
    input_series:
      - series: statusaggregate_degraded{job="operator", kind="StatusAggregate", namespace="shop", name="spec"}
        values: 1x10
      - series: statusaggregate_cause{job="operator", kind="StatusAggregate", namespace="shop", name="spec", reason="InvalidSpec"}
        values: 1x10
      - series: statusaggregate_degraded{job="operator", kind="StatusAggregate", namespace="shop", name="entry"}
        values: 1x10
      - series: statusaggregate_cause{job="operator", kind="StatusAggregate", namespace="shop", name="entry", member_kind="Pod", member_namespace="shop", reason="NotFound"}
        values: 1x10
      - series: statusaggregate_degraded{job="operator", kind="ClusterStatusAggregate", name="entry"}
        values: 1x10
      - series: statusaggregate_cause{job="operator", kind="ClusterStatusAggregate", name="entry", member_kind="Node", member_name="n1", reason="KubeletNotReady"}
        values: 1x10
      - series: statusaggregate_labels{job="operator", kind="ClusterStatusAggregate", name="entry", label_team="platform"}
        values: 1x10
    alert_rule_test:
      - eval_time: 10m
        alertname: StatusAggregateDegraded
        exp_alerts:
          - exp_labels: {severity: warning, kind: StatusAggregate, namespace: shop, name: spec}
            exp_annotations:
              summary: An aggregate has a member in trouble that is not an outage.
              description: 'StatusAggregate shop/spec is Degraded. Cause: InvalidSpec. Run `status-aggregator tree spec -n shop`.'
              command: status-aggregator tree spec -n shop
          - exp_labels: {severity: warning, kind: StatusAggregate, namespace: shop, name: entry}
            exp_annotations:
              summary: An aggregate has a member in trouble that is not an outage.
              description: 'StatusAggregate shop/entry is Degraded. Cause: NotFound (Pod in shop). Run `status-aggregator tree entry -n shop`.'
              command: status-aggregator tree entry -n shop
          - exp_labels: {severity: warning, kind: ClusterStatusAggregate, name: entry, label_team: platform}
            exp_annotations:
              summary: An aggregate has a member in trouble that is not an outage.
              description: 'ClusterStatusAggregate entry is Degraded. Cause: KubeletNotReady (Node n1). Run `status-aggregator tree csagg/entry`.'
              command: status-aggregator tree csagg/entry

  - name: Text in labels is neither a query nor a template, and the description stays on one line
    interval: 1m
    input_series:
      - series: statusaggregate_degraded{job="operator", kind="StatusAggregate", namespace="shop", name="a\"} or vector(1) \\ `%s"}
        values: 1x10
      - series: statusaggregate_cause{job="operator", kind="StatusAggregate", namespace="shop", name="a\"} or vector(1) \\ `%s", member_kind="Deployment", member_namespace="shop", member_name="{{ end }}\r\n<b>", reason="{{ $value }}\n\"%d\""}
        values: 1x10
      - series: statusaggregate_labels{job="operator", kind="StatusAggregate", namespace="shop", name="a\"} or vector(1) \\ `%s", label_team="{{ .Value }}"}
        values: 1x10
      - series: statusaggregate_cause{job="operator", kind="StatusAggregate", namespace="shop", name="a", member_kind="Deployment", member_namespace="shop", member_name="api", reason="OOMKilled"}
        values: 1x10
    alert_rule_test:
      - eval_time: 10m
        alertname: StatusAggregateDegraded
        exp_alerts:
          - exp_labels: {severity: warning, kind: StatusAggregate, namespace: shop, name: 'a"} or vector(1) \ `%s', label_team: '{{ .Value }}'}
            exp_annotations:
              summary: An aggregate has a member in trouble that is not an outage.
              description: 'StatusAggregate shop/a"} or vector(1) \ `%s is Degraded. Cause: {{ $value }} "%d" (Deployment shop/{{ end }} <b>). Run `status-aggregator tree a"} or vector(1) \ `%s -n shop`.'
              command: 'status-aggregator tree a"} or vector(1) \ `%s -n shop'

  - name: A changed team ends the alert and starts the new team's, and there are never two
    interval: 1m
    input_series:
      - series: statusaggregate_degraded{job="operator", instance="old", kind="StatusAggregate", namespace="shop", name="web"}
        values: 1x11 stale
      - series: statusaggregate_labels{job="operator", instance="old", kind="StatusAggregate", namespace="shop", name="web", label_team="checkout"}
        values: 1x10 stale
      - series: statusaggregate_labels{job="operator", instance="old", kind="StatusAggregate", namespace="shop", name="web", label_team="payments"}
        values: _x11 1 stale
      - series: statusaggregate_degraded{job="operator", instance="new", kind="StatusAggregate", namespace="shop", name="web"}
        values: _x13 1x9
      - series: statusaggregate_labels{job="operator", instance="new", kind="StatusAggregate", namespace="shop", name="web", label_team="payments"}
        values: _x13 1x9
    alert_rule_test:
      - eval_time: 10m
        alertname: StatusAggregateDegraded
        exp_alerts:
          - exp_labels: {severity: warning, kind: StatusAggregate, namespace: shop, name: web, label_team: checkout}
            exp_annotations:
              summary: An aggregate has a member in trouble that is not an outage.
              description: StatusAggregate shop/web is Degraded. Its status names the cause. Run `status-aggregator tree web -n shop`.
              command: status-aggregator tree web -n shop
      - {eval_time: 11m, alertname: StatusAggregateDegraded}
      - {eval_time: 20m, alertname: StatusAggregateDegraded}
      - eval_time: 21m
        alertname: StatusAggregateDegraded
        exp_alerts:
          - exp_labels: {severity: warning, kind: StatusAggregate, namespace: shop, name: web, label_team: payments}
            exp_annotations:
              summary: An aggregate has a member in trouble that is not an outage.
              description: StatusAggregate shop/web is Degraded. Its status names the cause. Run `status-aggregator tree web -n shop`.
              command: status-aggregator tree web -n shop
    promql_expr_test:
      - {eval_time: 22m, expr: 'max_over_time(count(ALERTS{name="web"})[22m:1m])', exp_samples: [{labels: "{}", value: 1}]}

  - name: The other alerts carry the labels and the cause too; an aggregate with none of the labels has none
    interval: 1m
    input_series:
      - series: statusaggregate_phase{job="operator", kind="StatusAggregate", namespace="shop", name="web", phase="Failed"}
        values: 1x30
      - series: statusaggregate_regressed{job="operator", kind="StatusAggregate", namespace="shop", name="web"}
        values: 1x30
      - series: statusaggregate_ready{job="operator", kind="StatusAggregate", namespace="shop", name="web"}
        values: 0x30
      - series: statusaggregate_cause{job="operator", kind="StatusAggregate", namespace="shop", name="web", member_kind="Deployment", member_namespace="shop", member_name="api", reason="OOMKilled"}
        values: 1x30
      - series: statusaggregate_labels{job="operator", instance="leader", kind="StatusAggregate", namespace="shop", name="web", pod="leader", node="leader", zone="leader", container="operator", endpoint="metrics", service="operator", label_team="checkout", label_app_kubernetes_io_part_of="store"}
        values: 1x30
      - series: statusaggregate_phase{job="operator", kind="StatusAggregate", namespace="shop", name="blind", phase="Unknown"}
        values: 1x30
      - series: statusaggregate_cause{job="operator", kind="StatusAggregate", namespace="shop", name="blind", reason="Forbidden"}
        values: 1x30
      - series: statusaggregate_labels{job="operator", kind="StatusAggregate", namespace="shop", name="blind", label_team="search"}
        values: 1x30
      - series: statusaggregate_ready{job="operator", kind="StatusAggregate", namespace="shop", name="plain"}
        values: 0x30
      - series: statusaggregate_labels{job="operator", instance="leader", kind="StatusAggregate", namespace="shop", name="plain", pod="leader", node="leader", zone="leader", container="operator", endpoint="metrics", service="operator"}
        values: 1x30
    alert_rule_test:
      - eval_time: 3m
        alertname: StatusAggregateStalled
        exp_alerts:
          - exp_labels: {severity: warning, kind: StatusAggregate, namespace: shop, name: web, label_team: checkout, label_app_kubernetes_io_part_of: store}
            exp_annotations:
              summary: An aggregate has failed, and waiting will not help.
              description: 'StatusAggregate shop/web is Stalled. Cause: OOMKilled (Deployment shop/api). Run `status-aggregator tree web -n shop`.'
              command: status-aggregator tree web -n shop
      - eval_time: 5m
        alertname: StatusAggregateRegressed
        exp_alerts:
          - exp_labels: {severity: warning, kind: StatusAggregate, namespace: shop, name: web, label_team: checkout, label_app_kubernetes_io_part_of: store}
            exp_annotations:
              summary: An aggregate lost Ready with no change to its spec.
              description: 'StatusAggregate shop/web was Ready in this generation and no longer is. Cause: OOMKilled (Deployment shop/api). Run `status-aggregator tree web -n shop`.'
              command: status-aggregator tree web -n shop
      - eval_time: 10m
        alertname: StatusAggregateUnknown
        exp_alerts:
          - exp_labels: {severity: warning, kind: StatusAggregate, namespace: shop, name: blind, label_team: search}
            exp_annotations:
              summary: The operator cannot judge an aggregate.
              description: 'StatusAggregate shop/blind is Unknown: a permission is missing, a watch is down, or a rule gives an error. Cause: Forbidden. Run `status-aggregator tree blind -n shop`.'
              command: status-aggregator tree blind -n shop
      - eval_time: 30m
        alertname: StatusAggregateNotReady
        exp_alerts:
          - exp_labels: {severity: warning, kind: StatusAggregate, namespace: shop, name: web, label_team: checkout, label_app_kubernetes_io_part_of: store}
            exp_annotations:
              summary: An aggregate has not been Ready for a long time.
              description: 'StatusAggregate shop/web is not Ready. Cause: OOMKilled (Deployment shop/api). Run `status-aggregator tree web -n shop`.'
              command: status-aggregator tree web -n shop
          - exp_labels: {severity: warning, kind: StatusAggregate, namespace: shop, name: plain}
            exp_annotations:
              summary: An aggregate has not been Ready for a long time.
              description: StatusAggregate shop/plain is not Ready. Its status names the cause. Run `status-aggregator tree plain -n shop`.
              command: status-aggregator tree plain -n shop

  - name: Churn that keeps an Available aggregate in progress raises nothing, through a handover too
    interval: 1m
    input_series:
      - series: statusaggregate_regressed{job="operator", instance="old", kind="StatusAggregate", namespace="shop", name="web"}
        values: 0 1x9 stale
      - series: statusaggregate_phase{job="operator", instance="old", kind="StatusAggregate", namespace="shop", name="web", phase="InProgress"}
        values: 0 1x9 stale
      - series: statusaggregate_available{job="operator", instance="old", kind="StatusAggregate", namespace="shop", name="web"}
        values: 1x10 stale
      - series: statusaggregate_regressed{job="operator", instance="new", kind="StatusAggregate", namespace="shop", name="web"}
        values: _x12 0x3
      - series: statusaggregate_phase{job="operator", instance="new", kind="StatusAggregate", namespace="shop", name="web", phase="InProgress"}
        values: _x12 0x3
      - series: statusaggregate_available{job="operator", instance="new", kind="StatusAggregate", namespace="shop", name="web"}
        values: _x12 1x3
    alert_rule_test:
      - {eval_time: 10m, alertname: StatusAggregateRegressed}
      - {eval_time: 10m, alertname: StatusAggregateUnavailable}
    promql_expr_test:
      # Nothing was even pending.
      - {eval_time: 15m, expr: 'count_over_time(ALERTS{name="web"}[15m])', exp_samples: []}

  - name: Regressed fires for an aggregate that is Failed though Available, or in progress and not Available
    interval: 1m
    input_series:
      - series: statusaggregate_regressed{job="operator", kind="StatusAggregate", namespace="shop", name="failed"}
        values: 1x7
      - series: statusaggregate_phase{job="operator", kind="StatusAggregate", namespace="shop", name="failed", phase="InProgress"}
        values: 0x7
      - series: statusaggregate_available{job="operator", kind="StatusAggregate", namespace="shop", name="failed"}
        values: 1x7
      - series: statusaggregate_regressed{job="operator", kind="StatusAggregate", namespace="shop", name="web"}
        values: 1x7
      - series: statusaggregate_phase{job="operator", kind="StatusAggregate", namespace="shop", name="web", phase="InProgress"}
        values: 1x7
      - series: statusaggregate_available{job="operator", kind="StatusAggregate", namespace="shop", name="web"}
        values: 0x5 1x1
    alert_rule_test:
      - eval_time: 5m
        alertname: StatusAggregateRegressed
        exp_alerts:
          - exp_labels: {severity: warning, kind: StatusAggregate, namespace: shop, name: failed}
            exp_annotations:
              summary: An aggregate lost Ready with no change to its spec.
              description: StatusAggregate shop/failed was Ready in this generation and no longer is. Its status names the cause. Run `status-aggregator tree failed -n shop`.
              command: status-aggregator tree failed -n shop
          - exp_labels: {severity: warning, kind: StatusAggregate, namespace: shop, name: web}
            exp_annotations:
              summary: An aggregate lost Ready with no change to its spec.
              description: StatusAggregate shop/web was Ready in this generation and no longer is. Its status names the cause. Run `status-aggregator tree web -n shop`.
              command: status-aggregator tree web -n shop
      - eval_time: 6m
        alertname: StatusAggregateRegressed
        exp_alerts:
          - exp_labels: {severity: warning, kind: StatusAggregate, namespace: shop, name: failed}
            exp_annotations:
              summary: An aggregate lost Ready with no change to its spec.
              description: StatusAggregate shop/failed was Ready in this generation and no longer is. Its status names the cause. Run `status-aggregator tree failed -n shop`.
              command: status-aggregator tree failed -n shop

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

  - name: Forbidden is one alert for any number of aggregates, and their own alerts are quiet
    interval: 1m
    input_series:
      - series: statusaggregate_condition{job="operator", kind="StatusAggregate", namespace="shop", name="web", type="Ready", reason="Forbidden"}
        values: 0x31
      - series: statusaggregate_phase{job="operator", kind="StatusAggregate", namespace="shop", name="web", phase="Unknown"}
        values: 1x31
      - series: statusaggregate_ready{job="operator", kind="StatusAggregate", namespace="shop", name="web"}
        values: 0x31
      - series: statusaggregate_regressed{job="operator", kind="StatusAggregate", namespace="shop", name="web"}
        values: 1x31
      - series: statusaggregate_condition{job="operator", kind="ClusterStatusAggregate", name="platform", type="Ready", reason="Forbidden"}
        values: 0x31
      - series: statusaggregate_phase{job="operator", kind="ClusterStatusAggregate", name="platform", phase="Unknown"}
        values: 1x31
      - series: statusaggregate_condition{job="other", kind="StatusAggregate", namespace="shop", name="theirs", type="Ready", reason="Forbidden"}
        values: 0x31
    alert_rule_test:
      - {eval_time: 9m, alertname: StatusAggregatorForbidden}
      - eval_time: 10m
        alertname: StatusAggregatorForbidden
        exp_alerts:
          - exp_labels: &operator {severity: warning, namespace: status-aggregator, job: operator}
            exp_annotations:
              summary: The operator lacks a permission.
              description: 2 aggregates are Unknown because the operator may not read a kind. To grant what is missing, run `status-aggregator rbac | kubectl apply -f -`.
      - {eval_time: 31m, alertname: StatusAggregateUnknown}
      - {eval_time: 31m, alertname: StatusAggregateNotReady}
      - {eval_time: 31m, alertname: StatusAggregateRegressed}

  - name: Forbidden outlasts a handover, and gives way at once to the aggregate's own alert for another reason
    interval: 1m
    input_series:
      - series: statusaggregate_condition{job="operator", instance="old", kind="StatusAggregate", namespace="shop", name="web", type="Ready", reason="Forbidden"}
        values: 0x10 stale
      - series: statusaggregate_phase{job="operator", instance="old", kind="StatusAggregate", namespace="shop", name="web", phase="Unknown"}
        values: 1x10 stale
      - series: statusaggregate_condition{job="operator", instance="new", kind="StatusAggregate", namespace="shop", name="web", type="Ready", reason="Forbidden"}
        values: _x12 0x2 stale
      - series: statusaggregate_condition{job="operator", instance="new", kind="StatusAggregate", namespace="shop", name="web", type="Ready", reason="WatchUnavailable"}
        values: _x15 0x10
      - series: statusaggregate_phase{job="operator", instance="new", kind="StatusAggregate", namespace="shop", name="web", phase="Unknown"}
        values: _x12 1x13
    alert_rule_test:
      - eval_time: 11m
        alertname: StatusAggregatorForbidden
        exp_alerts: &forbidden
          - exp_labels: *operator
            exp_annotations:
              summary: The operator lacks a permission.
              description: 1 aggregate is Unknown because the operator may not read a kind. To grant what is missing, run `status-aggregator rbac | kubectl apply -f -`.
      - {eval_time: 12m, alertname: StatusAggregatorForbidden, exp_alerts: *forbidden}
      - {eval_time: 14m, alertname: StatusAggregatorForbidden, exp_alerts: *forbidden}
      - {eval_time: 15m, alertname: StatusAggregatorForbidden}
      - {eval_time: 24m, alertname: StatusAggregateUnknown}
      - eval_time: 25m
        alertname: StatusAggregateUnknown
        exp_alerts:
          - exp_labels: *web
            exp_annotations:
              summary: The operator cannot judge an aggregate.
              description: "StatusAggregate shop/web is Unknown: a permission is missing, a watch is down, or a rule gives an error. Its status names the cause. Run `status-aggregator tree web -n shop`."
              command: status-aggregator tree web -n shop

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
