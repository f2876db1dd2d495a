# The VictoriaMetrics operator. The state "failed" is retried, unless the spec cannot be parsed. Older releases keep
# the state in clusterStatus, singleStatus or status.
# Checked against the source of VictoriaMetrics/operator v0.74.1 and VictoriaMetrics/operator v0.49.1.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: victoriametrics
spec:
  rules:
    # The kinds that run pods. "expanding" does not tell a rollout from pods that never became ready.
    - apiVersion: operator.victoriametrics.com/*
      failed: &unparsed self.?status.?reason.orValue('').startsWith('parsing object error')
      current: >-
        status.?updateStatus.or(status.?clusterStatus).or(status.?singleStatus).or(status.?status).orValue('') == 'operational'
      message: status.reason
      # After an edit, the last version's pods run on during a rollout, and after an error that is not about pods.
      # This covers the configuration below too, which is left out once it is refused.
      available: >-
        [status.?updateStatus.or(status.?clusterStatus).or(status.?singleStatus).or(status.?status).orValue('')].all(state,
          state in ['operational', 'paused', 'ignored'] || metadata.generation > 1 && (state == 'expanding' ||
            state == 'failed' && !kind.matches('(Scrape|Config|Probe|User|Rule)$') &&
            !status.reason.matches('pod phase=|any pod|deadline|cannot wait')))
      owns: [deployments.apps, statefulsets.apps, daemonsets.apps]

    # Configuration gets a status only from the workloads that select it, and is "ignored" once the last lets go.
    # It is operational if just one of them accepts it, so their conditions are read too. That of a workload that
    # is gone can stay for hours, with its old generation. A refusal can be for a Secret that has yet to arrive.
    - apiVersion: operator.victoriametrics.com/*
      kind: VMServiceScrape
      failed: *unparsed
      current: &accepted >-
        !has(self.status) || status.?updateStatus.or(status.?status).orValue('ignored') in ['operational', 'ignored'] &&
        status.?lastSyncError.orValue('') == '' && [status.?conditions.orValue([])].all(listed, size(listed) == 0 ||
        listed.exists(c, condition(c.type).status == 'True') && listed.all(c, condition(c.type).status != 'False'))
      message: &refusal >-
        status.?conditions.orValue([]).filter(c, c.status == 'False')[?0].?message
        .or(status.?lastSyncError).or(status.?reason).orValue('')
    - {apiVersion: operator.victoriametrics.com/*, kind: VMPodScrape, failed: *unparsed, current: *accepted, message: *refusal}
    - {apiVersion: operator.victoriametrics.com/*, kind: VMNodeScrape, failed: *unparsed, current: *accepted, message: *refusal}
    - {apiVersion: operator.victoriametrics.com/*, kind: VMStaticScrape, failed: *unparsed, current: *accepted, message: *refusal}
    - {apiVersion: operator.victoriametrics.com/*, kind: VMProbe, failed: *unparsed, current: *accepted, message: *refusal}
    - {apiVersion: operator.victoriametrics.com/*, kind: VMScrapeConfig, failed: *unparsed, current: *accepted, message: *refusal}
    - {apiVersion: operator.victoriametrics.com/*, kind: VMUser, failed: *unparsed, current: *accepted, message: *refusal}
    - {apiVersion: operator.victoriametrics.com/*, kind: VMAnomalyConfig,
        failed: *unparsed, current: *accepted, message: *refusal}
    - {apiVersion: operator.victoriametrics.com/*, kind: VMAlertmanagerConfig,
        failed: *unparsed, current: *accepted, message: *refusal}

    # A rule refers to nothing, so it is refused only for what it says.
    - apiVersion: operator.victoriametrics.com/*
      kind: VMRule
      failed: self.?status.?updateStatus.or(self.?status.?status).orValue('') == 'failed'
      current: *accepted
      message: *refusal
