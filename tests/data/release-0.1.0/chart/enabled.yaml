# Goes on top of changed.yaml, and undoes the settings there that hide the effect of others.
image: {digest: ""}
serviceAccount: {create: true}
rbac: {create: true, userRoles: true, read: {everything: false}}
podDisruptionBudget: {enabled: true}
monitor: {kind: ServiceMonitor}
prometheusRule:
  alerts:
    StatusAggregateStalled: {enabled: true}
    StatusAggregateRegressed: {enabled: true}
    StatusAggregateUnknown: {enabled: true}
    StatusAggregateNotReady: {enabled: true}
    StatusAggregatorAbsent: {enabled: true}
    StatusAggregatorLeaderless: {enabled: true}
    StatusAggregatorWritesFailing: {enabled: true}
