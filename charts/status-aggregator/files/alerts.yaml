# templates/prometheusrule.yaml fills in the upper-case names, and adds `for` and the severity from
# the values. Each alert has an entry in docs/monitoring.md and a test in tests/shipping.
#
# Only the leader exports an aggregate's series, so a handover leaves a gap and changes the
# instance label. last_over_time bridges the gap and `by` drops the label: the alert keeps its clock.
#
# Where the news is in a label (a reason, a team), last_over_time would keep the old series beside
# the new one. $NEWEST(selector) bridges the gap too, but gives each aggregate's latest series only.
# $SEEN(selector) is the time of each series' last sample, for three minutes after the series ends.

# The aggregates that are Unknown because the operator may not read a kind. StatusAggregatorForbidden
# stands for them all, so while it is enabled, $UNLESS_FORBIDDEN leaves them out of an alert.
forbidden: |-
  last_over_time(statusaggregate_condition{$JOB, type="Ready", reason="Forbidden"}[2m])
  and on (kind, namespace, name, reason) $NEWEST(statusaggregate_condition{$JOB, type="Ready"})

# What every alert of `perAggregate` is wrapped in.
wrapper:
  # Adds the labels of statusaggregate_labels, where there is such a series.
  expr: |-
    ($EXPR)
    * on (kind, namespace, name) group_right ()
    group without ($TARGET_LABELS) ($NEWEST(statusaggregate_labels{$JOB}))
    or on (kind, namespace, name)
    ($EXPR)
  command: "{{ $aggregate := $labels }}$COMMAND"
  # The cause is looked up here, because as a label it would restart the alert whenever it changed.
  description: >-
    {{ $aggregate := $labels }}{{ $labels.kind }} {{ with $labels.namespace }}{{ . }}/{{ end }}{{ $labels.name }} $DESCRIPTION
    {{ range printf `$NEWEST(statusaggregate_cause{$JOB, kind=%[1]q, namespace=%[2]q, name=%[3]q})`
    $labels.kind $labels.namespace $labels.name | query }}{{ $cause := .Labels -}}
    Cause: {{ $cause.reason | reReplaceAll "[[:cntrl:]]+" " " }}
    {{- with $cause.member_kind }} ({{ . }}
    {{- if $cause.member_name }} {{ with $cause.member_namespace }}{{ . }}/{{ end }}
    {{- $cause.member_name | reReplaceAll "[[:cntrl:]]+" " " }}
    {{- else if $cause.member_namespace }} in {{ $cause.member_namespace }}{{ end }}){{ end }}.
    {{- else }}Its status names the cause.{{ end }} Run `$COMMAND`.

# The command for the aggregate whose labels are in $aggregate.
command: >-
  status-aggregator tree {{ if $aggregate.namespace }}{{ $aggregate.name }} -n {{ $aggregate.namespace }}
  {{- else }}csagg/{{ $aggregate.name }}{{ end }}

perAggregate:
  - alert: StatusAggregateStalled
    expr: max by (kind, namespace, name) (last_over_time(statusaggregate_phase{$JOB, phase="Failed"}[2m])) == 1
    annotations:
      summary: An aggregate has failed, and waiting will not help.
      description: is Stalled.

  # Available and InProgress is routine: scaling, a rolling update, a drain.
  - alert: StatusAggregateRegressed
    expr: |-
      max by (kind, namespace, name) (
        last_over_time(statusaggregate_regressed{$JOB}[2m]) unless (
          last_over_time(statusaggregate_available{$JOB}[2m]) == 1
          and ignoring (phase) last_over_time(statusaggregate_phase{$JOB, phase="InProgress"}[2m]) == 1
        )
      ) == 1 $UNLESS_FORBIDDEN
    annotations:
      summary: An aggregate lost Ready with no change to its spec.
      description: was Ready in this generation and no longer is.

  - alert: StatusAggregateUnknown
    expr: max by (kind, namespace, name) (last_over_time(statusaggregate_phase{$JOB, phase="Unknown"}[2m])) == 1 $UNLESS_FORBIDDEN
    annotations:
      summary: The operator cannot judge an aggregate.
      description: "is Unknown: a permission is missing, a watch is down, or a rule gives an error."

  - alert: StatusAggregateNotReady
    expr: min by (kind, namespace, name) (last_over_time(statusaggregate_ready{$JOB}[2m])) == 0 $UNLESS_FORBIDDEN
    annotations:
      summary: An aggregate has not been Ready for a long time.
      description: is not Ready.

  - alert: StatusAggregateDegraded
    expr: max by (kind, namespace, name) (last_over_time(statusaggregate_degraded{$JOB}[2m])) == 1
    annotations:
      summary: An aggregate has a member in trouble that is not an outage.
      description: is Degraded.

# StatusAggregateUnavailable stands for a member and a team, so it has no label of an aggregate. These
# rules run before it and keep the aggregates, so that each alert finds its own without a search.
outages:
  records:
    # The members that were down when each aggregate last gave a verdict, with the time of that verdict.
    # Unknown is no verdict, and nor is a gap. The millisecond lets "available" win a tie.
    # After `unless`: an aggregate that is gone cannot report a recovery, so another's report counts for it.
    - record: aggregate:statusaggregate_member_down:last_seen
      expr: |-
        max by (job, kind, namespace, name, $MEMBER, reason) ($SEEN(statusaggregate_member_down{$JOB}))
        >= on (kind, namespace, name) group_left ()
        max by (kind, namespace, name) (
          $SEEN(statusaggregate_member_down{$JOB})
          or $SEEN(statusaggregate_condition{$JOB, type="Available", reason=~"ResourcesUnavailable|NotYetAvailable"})
          or 0.001 + (
            timestamp(statusaggregate_available{$JOB}) and statusaggregate_available{$JOB} == 1
            or max_over_time((timestamp(statusaggregate_available{$JOB}) and statusaggregate_available{$JOB} == 1)[3m:10s])
          )
        )
        unless on (kind, namespace, name, $MEMBER) (
          last_over_time(statusaggregate_member_down{$JOB}[4m])
          unless on (kind, namespace, name) statusaggregate_available{$JOB}
          and on ($MEMBER) (
            last_over_time(statusaggregate_member_down{$JOB}[3m])
            and on (kind, namespace, name) (statusaggregate_available{$JOB} == 1 or statusaggregate_member_down{$JOB})
            unless on ($MEMBER) statusaggregate_member_down{$JOB}
          )
        )

    # The teams of those aggregates.
    - record: aggregate:statusaggregate_labels:down
      expr: |-
        group without ($TARGET_LABELS) ($NEWEST(statusaggregate_labels{$JOB}))
        * on (kind, namespace, name) group_left (job)
        group by (job, kind, namespace, name) (aggregate:statusaggregate_member_down:last_seen{$JOB})

    # The first rule's series, each with its team if it has one.
    - record: team:statusaggregate_member_down:last_seen
      expr: |-
        $EACH_MEMBER
        or on (kind, namespace, name, $MEMBER) aggregate:statusaggregate_member_down:last_seen{$JOB}

  # A join keeps labels that it cannot name, as a team's are, only if the other side has one series to
  # match. So $EACH_MEMBER repeats this for each of the ten members that an aggregate may export.
  # An aggregate's values are equal, and among equals topk takes the first.
  nthMember: |-
    aggregate:statusaggregate_labels:down{$JOB}
    * on (kind, namespace, name) group_left ($MEMBER, reason) topk by (kind, namespace, name) (1,
      topk by (kind, namespace, name) ($NTH, aggregate:statusaggregate_member_down:last_seen{$JOB})
      unless topk by (kind, namespace, name) ($NTH - 1, aggregate:statusaggregate_member_down:last_seen{$JOB})
    )

  # Sets $aggregate to the labels of the team's aggregate that last reported the member, and prints
  # nothing. The selector also matches a team with more labels, which the comparison leaves out.
  findAggregate: >-
    {{- $team := "" }}{{ range $key, $text := $labels }}
    {{- if match "^label_" $key }}{{ $team = printf "%s, %s=%q" $team $key $text }}{{ end }}{{ end }}
    {{- $aggregate := $labels }}{{ $seen := -1.0 }}
    {{- range printf `team:statusaggregate_member_down:last_seen{$JOB, member_kind=%q, member_namespace=%q, member_name=%q%s}`
    $labels.member_kind $labels.member_namespace $labels.member_name $team | query | sortByLabel "name" | sortByLabel "namespace" }}
    {{- $its := "" }}{{ range $key, $text := .Labels }}
    {{- if match "^label_" $key }}{{ $its = printf "%s, %s=%q" $its $key $text }}{{ end }}{{ end }}
    {{- $isCloser := and (eq .Value $seen) (eq .Labels.namespace $labels.member_namespace) (ne .Labels.namespace $aggregate.namespace) }}
    {{- if and (eq $its $team) (or (gt .Value $seen) $isCloser) }}{{ $aggregate = .Labels }}{{ $seen = .Value }}{{ end }}
    {{- end -}}

  # Its value is the earliest start time, or 0 if that metric is dropped.
  alert:
    alert: StatusAggregateUnavailable
    expr: |-
      label_replace(
        min without (job, kind, namespace, name, reason) (
          0 * team:statusaggregate_member_down:last_seen{$JOB}
          + on (kind, namespace, name, $MEMBER) group_left ()
          max by (kind, namespace, name, $MEMBER) (last_over_time(statusaggregate_member_down_start_time_seconds{$JOB}[5m]))
        )
        or min without (job, kind, namespace, name, reason) (0 * team:statusaggregate_member_down:last_seen{$JOB}),
        "namespace", "$1", "member_namespace", "(.+)"
      )
    annotations:
      summary: A member has stopped serving.
      command: $FIND_AGGREGATE $COMMAND
      description: >-
        $FIND_AGGREGATE
        {{- $member := $labels.member_kind }}
        {{- if and $labels.member_name $labels.member_namespace }}{{ $member = printf "%s %s/%s" $member $labels.member_namespace $labels.member_name }}
        {{- else if $labels.member_name }}{{ $member = printf "%s %s" $member $labels.member_name }}
        {{- else if $labels.member_namespace }}{{ $member = printf "%s in %s" $member $labels.member_namespace }}{{ end }}
        {{- $member = reReplaceAll "[[:cntrl:]]+" " " $member }}{{ $member }}
        {{ if $value }}has been down since {{ $value | humanizeTimestamp | reReplaceAll `([.][0-9]+)? [+]0000` "" }}{{ else }}is down{{ end }}.
        Cause: {{ $aggregate.reason | reReplaceAll "[[:cntrl:]]+" " " }} ({{ $member }}). Run `$COMMAND`.

operator:
  - alert: StatusAggregatorForbidden
    expr: count by (job) (group by (job, kind, namespace, name) ($FORBIDDEN))
    labels:
      namespace: "$NAMESPACE"
    annotations:
      summary: The operator lacks a permission.
      description: >-
        {{ $value }} {{ if eq $value 1.0 }}aggregate is{{ else }}aggregates are{{ end }} Unknown
        because the operator may not read a kind. $GRANT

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
