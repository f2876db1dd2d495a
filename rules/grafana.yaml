# The Grafana operator. It retries every error, and InvalidSpec covers a URL that it cannot fetch.
# Checked against the source of grafana/grafana-operator v5.24.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: grafana
spec:
  rules:
    # Dashboards, data sources, folders and alerting. Each kind has its own <Kind>Synchronized
    # condition; the others (NoMatchingInstance, InvalidSpec, ...) are trouble when True, unless left
    # from an older generation. Releases from before the conditions record a hash of what they applied.
    - apiVersion: grafana.integreatly.org/*
      current: >-
        has(status.conditions) ?
        status.conditions.exists(c, c.type.endsWith('Synchronized')) && status.conditions.all(c,
        c.type == 'Suspended' || c.type.endsWith('Synchronized') == (condition(c.type).status == 'True')) :
        status.hash != '' && !status.?NoMatchingInstances.orValue(false) && status.?lastMessage.orValue('') == ''
      message: >-
        has(status.conditions) ?
        status.conditions.filter(c, c.type.endsWith('Synchronized') ? c.status != 'True' : condition(c.type).status == 'True')
        .map(c, c.message).join('; ') :
        status.?NoMatchingInstances.orValue(false) ? 'no Grafana instance matches' : status.lastMessage

    # A route is applied as part of its policy, and reports only an invalid spec.
    - apiVersion: grafana.integreatly.org/*
      kind: GrafanaNotificationPolicyRoute
      current: "!condition('InvalidSpec').present"
      message: condition('InvalidSpec').message

    # An instance is set up in stages, and stageStatus speaks only of the latest one.
    - apiVersion: grafana.integreatly.org/*
      kind: Grafana
      current: >-
        status.stage == 'complete' && status.stageStatus == 'success' &&
        (!condition('GrafanaReady').present || condition('GrafanaReady').status == 'True')
      message: >-
        'stage %s: %s'.format([status.stage, status.?lastMessage.orValue(status.stageStatus)])
