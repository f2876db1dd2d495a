#!/usr/bin/env bash
# Checks the metrics, the alerts and the dashboard with promtool and a real Prometheus.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "${BASH_SOURCE[0]}")/lib.sh"
source "$ROOT/tests/shipping/release/lib.sh"

for program in prometheus promtool; do
  command -v "$program" >/dev/null || fail "needs $program (Debian's package: prometheus)"
done

MANUAL=docs/monitoring.md

test_alerts_offline() {
  local alert
  rule_file --set 'shards={a},prometheusJob=operator' \
    --set-json 'monitor.relabelings=[{"targetLabel": "zone"}, {"targetLabel": "namespace"}, {"action": "labeldrop"}]' \
    >"$WORK/rules.yaml"
  cp "$FIXTURES/alert-tests.yaml" "$WORK"
  check "promtool check rules" promtool check rules --lint-fatal "$WORK/rules.yaml"
  check "promtool test rules" promtool test rules "$WORK/alert-tests.yaml"
  for alert in $(jq -r '.groups[].rules[].alert // empty' "$WORK/rules.yaml"); do
    check "$alert has a unit test" grep -w "alertname: $alert" "$FIXTURES/alert-tests.yaml"
    check "$alert has a runbook entry" grep -x "### $alert" "$MANUAL"
  done
}

# monitoring [HELM_ARG...]: the kinds of the objects that the chart has for monitoring.
monitoring() {
  render "$@" | jq -r '[.[] | select((.kind | test("Monitor$|^PrometheusRule$|^Service$")) or (.metadata.name | endswith("-scraper"))).kind]
    | sort | join(" ")'
}

test_automatic_monitoring() {
  local group=monitoring.coreos.com/v1 scraper="ClusterRoleBinding PrometheusRule Secret Service ServiceAccount ServiceMonitor"
  local crds=(--api-versions "$group,$group/ServiceMonitor,$group/PodMonitor,$group/PrometheusRule")
  check "no monitoring without the CRDs" prints "" monitoring
  check "a monitor and alerts with them" prints "$scraper" monitoring "${crds[@]}"
  check "or with just their group" prints "$scraper" monitoring --api-versions "$group"
  check "but not with another CRD of that group" prints "" monitoring --api-versions "$group,$group/Probe"
  check "true needs no CRDs" prints "$scraper" monitoring --set monitor.enabled=true,prometheusRule.enabled=true
  check "no alerts without a scrape" prints "" monitoring "${crds[@]}" --set monitor.enabled=false
  check "a job of the user's is a scrape" prints PrometheusRule monitoring "${crds[@]}" --set monitor.enabled=false,prometheusJob=mine
  check "false turns the alerts off" prints "${scraper/PrometheusRule /}" monitoring "${crds[@]}" --set prometheusRule.enabled=false
  check "Roles only needs no scraper" prints "PrometheusRule Service ServiceMonitor" monitoring "${crds[@]}" --set 'namespaces={shop}'
  check "and gets no monitor that does" prints "" monitoring "${crds[@]}" --set 'namespaces={shop},monitor.kind=PodMonitor'
  check "reused values get StatusAggregateDegraded" \
    prints "$(rule_file)" rule_file --set prometheusRule.alerts.StatusAggregateDegraded=null
}

# Saves the token that the ServiceMonitor refers to. Its CRD is absent, so only what it needs is applied.
save_monitor_token() {
  local objects secret key
  objects=$(render --set monitor.enabled=true)
  jq '.[] | select(.metadata.name | endswith("-scraper"))' <<<"$objects" | kubectl apply --filename - || return
  read -r secret key < <(jq -r '.[] | select(.kind == "ServiceMonitor").spec.endpoints[0].authorization.credentials
    | "\(.name) \(.key)"' <<<"$objects")
  field ".data.$key" "secret/$secret" --namespace status-aggregator | base64 --decode >"$WORK/monitor-token"
  test -s "$WORK/monitor-token"
}

# metrics NAME
metrics() { read_metrics "$(<"$WORK/$1/metrics-address")" "$WORK/monitor-token"; }

# The targets are as the Prometheus Operator would make them from the chart's ServiceMonitor.
start_prometheus() {
  rule_file --set prometheusRule.alerts.StatusAggregateStalled.for=2s \
    --set prometheusRule.alerts.StatusAggregateUnavailable.for=2s \
    --set prometheusRule.alerts.StatusAggregateDegraded.for=2s \
    --set prometheusRule.alerts.StatusAggregatorAbsent.for=2s >"$WORK/rules.yaml"
  render --set monitor.enabled=true |
    jq --arg first "$(<"$WORK/first/metrics-address")" --arg second "$(<"$WORK/second/metrics-address")" '
    .[] | select(.kind == "ServiceMonitor") | .metadata.namespace as $namespace | .spec.endpoints[0] | {
      global: {scrape_interval: "1s", evaluation_interval: "1s"},
      rule_files: ["rules.yaml"],
      scrape_configs: [{
        job_name: "serviceMonitor",
        metrics_path: .path,
        scheme,
        tls_config: {insecure_skip_verify: .tlsConfig.insecureSkipVerify},
        authorization: {credentials_file: "monitor-token"},
        honor_labels: .honorLabels,
        relabel_configs: [.relabelings[] | {action, replacement, target_label: .targetLabel}],
        static_configs: [{targets: [$first, $second], labels: {$namespace}}]
      }]
    }' >"$WORK/prometheus.yaml"
  run_prometheus
}

stalled() { firing StatusAggregateStalled '.labels | "\(.kind):\(.namespace // "")/\(.name)"'; }

# page JQ_FILTER: the filter's output for the StatusAggregateUnavailable of shop's team.
page() { firing StatusAggregateUnavailable "select(.labels.label_team == \"checkout\") | $1"; }

# The member and the command of every StatusAggregateUnavailable.
pages() { firing StatusAggregateUnavailable '"\(.labels.member_name): \(.annotations.command);"'; }

lint_metrics() { metrics "$1" | promtool check metrics; }

metrics_are_documented() {
  diff <(metrics first | awk '$2 == "TYPE" && $3 !~ /_process_/ {print $3}' | sort) \
    <(sed -n 's/^| .\(status[a-z_]*\). |.*/\1/p' "$MANUAL" | sort)
}

test_metrics() {
  eventually 60 "Prometheus scrapes a leader and a standby" has_data \
    'count(status_aggregator_leader) == 2 and sum(status_aggregator_leader) == 1'
  check "a token with no right to /metrics is refused" \
    refused 403 read_metrics "$(<"$WORK/first/metrics-address")" "$WORK/first/token"
  check "the port of the probes has no metrics" refused 404 scrape first /metrics
  check "promtool check metrics, on the leader" lint_metrics first
  check "promtool check metrics, on the standby" lint_metrics second
  check "the manual lists exactly the exported metrics" metrics_are_documented
}

test_alert_fires_and_resolves() {
  check "nothing is Stalled" prints "" stalled
  set_migration shop failed
  eventually 30 "StatusAggregateStalled fires, with each aggregate's own namespace" \
    prints "$BOTH_STALLED" stalled
  eventually 30 "StatusAggregateUnavailable fires for the Namespace's team, and for the parent, which has none" \
    prints "$BOTH_PAGES" pages
  check "it has no label of the target or the aggregate" \
    prints "alertname label_team member_kind member_name member_namespace namespace severity" page '.labels | keys[]'
  check "it says since when, and why" prints true \
    page '.annotations.description | test("down since 2.+ UTC[.] Cause: .+ [(]ConfigMap shop/migration[)]")'
  set_migration shop complete
  eventually 30 "StatusAggregateStalled resolves" prints "" stalled
  eventually 30 "StatusAggregateUnavailable resolves" prints "" pages
}

# Leaves a member down and an aggregate degraded, which the tests after it need.
test_down_and_degraded() {
  set_migration shop failed
  eventually 30 "the alert fires again" prints "$BOTH_STALLED" stalled
  kubectl apply --namespace shop --filename "$FIXTURES/reports.yaml" >/dev/null
  eventually 30 "an aggregate of Jobs turns Ready" says ResourcesReady sagg/reports --namespace shop
  kubectl apply --namespace shop --filename "$FIXTURES/late-job.yaml" >/dev/null
  eventually 60 "StatusAggregateDegraded names a failed Job" prints true firing StatusAggregateDegraded \
    'select(.labels.name == "reports").annotations.description | contains("(Job shop/report)")'
  eventually 30 "its aggregate is Stalled" prints "${BOTH_STALLED/ / StatusAggregate:shop/reports }" stalled
  eventually 30 "and the Job pages nobody" prints "$BOTH_PAGES" pages
}

# A unit test cannot notice that the operator exports another name or label than an alert selects.
test_alert_selectors() {
  local selector selectors
  kubectl apply --namespace shop --filename "$FIXTURES/forbidden.yaml" >/dev/null
  selectors=$(jq -r '.groups[].rules[].expr' "$WORK/rules.yaml" | grep -oE '[a-z_:]+\{[^}]*\}' | sort -u)
  while read -r selector; do eventually 30 "an alert's $selector exists" has_data "$selector"; done <<<"$selectors"
  kubectl delete --namespace shop --filename "$FIXTURES/forbidden.yaml" >/dev/null
}

# Grafana's label_values(SELECTOR, LABEL) is asked as a query, and each variable stands for All.
# This Prometheus is not an hour old, so that offset is a second.
test_dashboard() {
  local query queries
  queries=$(render --set dashboard.enabled=true | jq -r '
    .[] | select(.kind == "ConfigMap").data[] | fromjson |
    .panels[].targets[]?.expr,
    (.templating.list[] | select(.type == "query").query |
      capture("label_values\\((?<selector>.*), (?<by>\\w+)\\)") | "count by (\(.by)) (\(.selector))") |
    gsub("\\$(job|namespace)"; ".*") | gsub("\\$__(rate_)?interval"; "1m") | gsub("offset 1h"; "offset 1s")')
  while read -r query; do eventually 10 "dashboard: $query" has_data "$query"; done <<<"${queries:?}"
}

test_handover_and_outage() {
  local since paged
  eventually 30 "StatusAggregateUnavailable fires again" prints firing page .state
  # The alerts look back for an aggregate's labels in steps of ten seconds.
  eventually 30 "the newest labels are a step old" has_data 'statusaggregate_labels{name="reports"} offset 10s'
  since=$(firing StatusAggregateStalled .activeAt)
  paged=$(page .activeAt)
  stop first
  eventually 30 "the standby takes over" has_data \
    "statusaggregate_ready{instance=\"$(<"$WORK/second/metrics-address")\"} offset 3s"
  check "the alert kept firing through the handover" prints "$since" firing StatusAggregateStalled .activeAt
  check "so did StatusAggregateUnavailable" prints "$paged" page .activeAt
  check "the operator is not absent" prints "" firing StatusAggregatorAbsent .labels.lease
  stop second
  eventually 30 "StatusAggregatorAbsent fires" prints status-aggregator firing StatusAggregatorAbsent .labels.lease
}

BOTH_STALLED="ClusterStatusAggregate:/platform StatusAggregate:shop/shop"
BOTH_PAGES="migration: status-aggregator tree csagg/platform; migration: status-aggregator tree shop -n shop;"

test_alerts_offline
test_automatic_monitoring
start_control_plane --controllers
check "helm install" install_chart --set 'metricLabels={team}'
run_pod first status-aggregator default 0
kubectl create namespace shop >/dev/null
kubectl label namespace shop team=checkout >/dev/null
main_job shop
kubectl apply --filename "$FIXTURES/platform.yaml" >/dev/null
eventually 30 "a ClusterStatusAggregate turns Ready" says ResourcesReady csagg/platform
run_pod second status-aggregator default 1
eventually 30 "the monitor's Secret gets a token" save_monitor_token
start_prometheus

test_metrics
test_alert_fires_and_resolves
test_down_and_degraded
test_alert_selectors
test_dashboard
test_handover_and_outage
