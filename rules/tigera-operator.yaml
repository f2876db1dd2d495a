# The Tigera operator, which installs Calico. It retries every error.
# Checked against the source of tigera/operator v1.43.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: tigera-operator
spec:
  rules:
    # Degraded=False arrives before the other conditions. An EgressGateway says Available for Ready.
    # Without conditions there is only a state, or an Installation's variant, written once it is up.
    - apiVersion: operator.tigera.io/*
      current: >-
        status.?conditions.orValue([]).size() == 0 ? status.?state.orValue('') == 'Ready' || has(status.variant) :
        ['Ready', 'Available'].exists(t, condition(t).status == 'True') &&
        !status.conditions.exists(c, c.type in ['Degraded', 'Progressing'] && c.status == 'True')
      message: >-
        ['Degraded', 'Progressing'].map(t, condition(t).status == 'True', condition(t).message).join('; ')

    # Ready is False throughout a rollout. Degraded is also an error of the operator's own, which leaves the pods
    # running. PodFailure does not say how many pods fail.
    - apiVersion: operator.tigera.io/*
      kind: Installation
      available: &was-up >-
        (has(status.variant) || status.state == 'Ready') &&
        !status.?conditions.orValue([]).exists(c,
          c.type == 'Degraded' && c.status == 'True' && c.?reason.orValue('') == 'PodFailure')
    - {apiVersion: operator.tigera.io/*, kind: APIServer, available: *was-up}

    # The generation in its conditions is that of the resource that it reports on, so condition() would call them stale.
    - apiVersion: operator.tigera.io/*
      kind: TigeraStatus
      current: >-
        status.conditions.exists(c, c.type == 'Available' && c.status == 'True') &&
        !status.conditions.exists(c, c.type in ['Degraded', 'Progressing'] && c.status == 'True')
      message: >-
        status.conditions.exists(c, c.status == 'True')
          ? status.conditions.map(c, c.status == 'True', c.type + ': ' + c.?message.orValue(c.?reason.orValue('True'))).join('; ')
          : 'it is not available yet'

    # These get no status. The first three are reported on by a TigeraStatus.
    - {apiVersion: operator.tigera.io/*, kind: Goldmane, use: Exists}
    - {apiVersion: operator.tigera.io/*, kind: Whisker, use: Exists}
    - {apiVersion: operator.tigera.io/*, kind: GatewayAPI, use: Exists}
    - {apiVersion: operator.tigera.io/*, kind: ImageSet, use: Exists}
    - {apiVersion: operator.tigera.io/*, kind: ManagementCluster, use: Exists}
    - {apiVersion: operator.tigera.io/*, kind: NonClusterHost, use: Exists}
    - {apiVersion: operator.tigera.io/*, kind: Tenant, use: Exists}
    - {apiVersion: operator.tigera.io/*, kind: TLSPassThroughRoute, use: Exists}
    - {apiVersion: operator.tigera.io/*, kind: TLSTerminatedRoute, use: Exists}
