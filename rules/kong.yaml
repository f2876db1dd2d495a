# Kong's ingress controller and operator. Generations are on the conditions only.
# Checked against the source of Kong/kubernetes-ingress-controller v3.5.13 and Kong/kong-operator v2.2.3.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: kong
spec:
  rules:
    # Invalid also covers a Secret or a parent that is absent, and errors of the Konnect API are retried.
    # A cloud network or gateway is Programmed as soon as Konnect takes the order, so its state counts too.
    - apiVersion: configuration.konghq.com/*
      current: &programmed >-
        condition('Programmed').status == 'True' && !status.conditions.exists(c, condition(c.type).status == 'False') &&
        status.?state.orValue('ready') == 'ready' && status.?dataplane_groups.orValue([]).all(g, g.state == 'ready')
    - {apiVersion: konnect.konghq.com/*, current: *programmed}
    - {apiVersion: incubator.ingress-controller.konghq.com/v1alpha1, kind: KongServiceFacade, current: *programmed}
    - apiVersion: konnect.konghq.com/v1alpha1
      kind: KonnectAPIAuthConfiguration
      current: condition('APIAuthValid').status == 'True'
    - apiVersion: konnect.konghq.com/v1alpha2
      kind: KonnectExtension
      current: condition('Ready').status == 'True'

    # Status updates are switched off for plugins, so at most they have the CRD's Programmed=Unknown.
    - apiVersion: configuration.konghq.com/v1
      kind: KongPlugin
      current: &not-refused condition('Programmed').status != 'False'
    - {apiVersion: configuration.konghq.com/v1, kind: KongClusterPlugin, current: *not-refused}

    # The address is written once Kong has the configuration.
    - apiVersion: configuration.konghq.com/v1beta1
      kind: TCPIngress
      current: &has-address status.loadBalancer.ingress.size() > 0
    - {apiVersion: configuration.konghq.com/v1beta1, kind: UDPIngress, current: *has-address}

    # It has no status until a route reaches a Service that names it. Conflicted lasts until every backend of
    # the route names it, which may be a matter of Services that have not arrived.
    - apiVersion: configuration.konghq.com/v1beta1
      kind: KongUpstreamPolicy
      current: >-
        self.?status.?ancestors.orValue([]).all(a, a.conditions.all(c, c.status == 'True' &&
          (!has(metadata.generation) || c.?observedGeneration.orValue(0) in [0, metadata.generation])))

    # Only the newest enabled licence is used, and the others rest. Programmed is not rewritten after an edit.
    - apiVersion: configuration.konghq.com/v1alpha1
      kind: KongLicense
      failed: >-
        self.?enabled.orValue(true) && self.?status.?controllers.orValue([]).exists(k,
          k.conditions.exists(c, c.type == 'LicenseValid' && c.status == 'False') &&
          !k.conditions.exists(c, c.?reason.orValue('') == 'ReplacedByNewer'))
      current: >-
        !self.?enabled.orValue(true) || (status.controllers.size() > 0 && status.controllers.all(k, k.conditions.exists(c,
          c.type == 'Programmed' && (c.status == 'True' || c.?reason.orValue('') == 'ReplacedByNewer'))))

    # Between blue-green rollouts RolledOut rests at False. A rollout that says Failed is retried.
    - apiVersion: gateway-operator.konghq.com/v1beta1
      kind: DataPlane
      current: >-
        condition('Ready').status == 'True' && status.?rollout.?conditions.orValue([]).all(c,
          c.type != 'RolledOut' || c.status == 'True' || c.?reason.orValue('') == 'WaitingForChange' ||
          (has(metadata.generation) && !(c.?observedGeneration.orValue(0) in [0, metadata.generation])))
      message: >-
        status.rollout.conditions.filter(c, c.status == 'False' && c.reason != 'WaitingForChange')
          .map(c, ('rollout: ' + c.reason + ' ' + c.?message.orValue('')).trim()).join('; ')
      available: status.readyReplicas > 0 || spec.deployment.replicas == 0
      owns: [deployments.apps, services]
    - {apiVersion: gateway-operator.konghq.com/v1beta1, kind: ControlPlane, owns: [deployments.apps]}

    # The reason Failed also covers a Secret or a grant that is absent.
    - apiVersion: gateway-operator.konghq.com/v1alpha1
      kind: KongPluginInstallation
      current: condition('Accepted').status == 'True'

    - {apiVersion: configuration.konghq.com/v1, kind: KongIngress, use: Exists}
    - {apiVersion: configuration.konghq.com/v1alpha1, kind: IngressClassParameters, use: Exists}
    - {apiVersion: configuration.konghq.com/v1alpha1, kind: KongReferenceGrant, use: Exists}
    - {apiVersion: gateway-operator.konghq.com/v1beta1, kind: GatewayConfiguration, use: Exists}
    - {apiVersion: gateway-operator.konghq.com/v1alpha1, kind: DataPlaneMetricsExtension, use: Exists}
    - {apiVersion: gateway-operator.konghq.com/v1alpha1, kind: WatchNamespaceGrant, use: Exists}
