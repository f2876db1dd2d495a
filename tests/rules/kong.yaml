- why: the default of the CRD
  status: InProgress
  object: {apiVersion: configuration.konghq.com/v1, kind: KongConsumer, metadata: {name: a, generation: 2}, status: {conditions: [{type: Programmed, status: Unknown, reason: Pending}]}}
- why: programmed
  status: Current
  object: {apiVersion: configuration.konghq.com/v1, kind: KongConsumer, metadata: {name: a, generation: 2}, status: {conditions: [{type: Programmed, status: 'True', observedGeneration: 2}]}}
- why: edited, not yet seen
  status: InProgress
  object: {apiVersion: configuration.konghq.com/v1, kind: KongConsumer, metadata: {name: a, generation: 2}, status: {conditions: [{type: Programmed, status: 'True', observedGeneration: 1}]}}
- why: its Secret may still arrive
  status: InProgress
  object: {apiVersion: configuration.konghq.com/v1, kind: KongConsumer, metadata: {name: a, generation: 2}, status: {conditions: [{type: Programmed, status: 'False', reason: Invalid, observedGeneration: 2}]}}
- why: its control plane has gone
  status: InProgress
  object: {apiVersion: configuration.konghq.com/v1alpha1, kind: KongService, metadata: {name: a, generation: 2}, status: {conditions: [{type: Programmed, status: 'True', observedGeneration: 2}, {type: ControlPlaneRefValid, status: 'False', reason: Invalid, observedGeneration: 2}]}}
- why: ordered
  status: InProgress
  object: {apiVersion: konnect.konghq.com/v1alpha1, kind: KonnectCloudGatewayNetwork, metadata: {name: a, generation: 2}, status: {conditions: [{type: Programmed, status: 'True', observedGeneration: 2}], state: initializing}}
- why: ready
  status: Current
  object: {apiVersion: konnect.konghq.com/v1alpha1, kind: KonnectCloudGatewayNetwork, metadata: {name: a, generation: 2}, status: {conditions: [{type: Programmed, status: 'True', observedGeneration: 2}], state: ready}}
- why: a group is starting
  status: InProgress
  object: {apiVersion: konnect.konghq.com/v1alpha1, kind: KonnectCloudGatewayDataPlaneGroupConfiguration, metadata: {name: a, generation: 2}, status: {conditions: [{type: Programmed, status: 'True', observedGeneration: 2}], dataplane_groups: [{state: initializing}]}}
- why: programmed
  status: Current
  object: {apiVersion: incubator.ingress-controller.konghq.com/v1alpha1, kind: KongServiceFacade, metadata: {name: a, generation: 2}, status: {conditions: [{type: Programmed, status: 'True', observedGeneration: 2}]}}
- why: the token works
  status: Current
  object: {apiVersion: konnect.konghq.com/v1alpha1, kind: KonnectAPIAuthConfiguration, metadata: {name: a, generation: 2}, status: {conditions: [{type: Valid, status: Unknown, reason: Pending}, {type: APIAuthValid, status: 'True', observedGeneration: 2}]}}
- why: the token is refused
  status: InProgress
  object: {apiVersion: konnect.konghq.com/v1alpha1, kind: KonnectAPIAuthConfiguration, metadata: {name: a, generation: 2}, status: {conditions: [{type: APIAuthValid, status: 'False', reason: Invalid, observedGeneration: 2}]}}
- why: ready
  status: Current
  object: {apiVersion: konnect.konghq.com/v1alpha2, kind: KonnectExtension, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: 'True', observedGeneration: 2}]}}
- why: the default of the CRD stays
  status: Current
  object: {apiVersion: configuration.konghq.com/v1, kind: KongPlugin, metadata: {name: a, generation: 2}, status: {conditions: [{type: Programmed, status: Unknown, reason: Pending}]}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: configuration.konghq.com/v1, kind: KongClusterPlugin, metadata: {name: a, generation: 2}}
- why: no address yet
  status: InProgress
  object: {apiVersion: configuration.konghq.com/v1beta1, kind: TCPIngress, metadata: {name: a, generation: 2}, status: {loadBalancer: {}}}
- why: it has an address
  status: Current
  object: {apiVersion: configuration.konghq.com/v1beta1, kind: UDPIngress, metadata: {name: a, generation: 2}, status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}}
- why: no Service names it
  status: Current
  object: {apiVersion: configuration.konghq.com/v1beta1, kind: KongUpstreamPolicy, metadata: {name: a, generation: 2}}
- why: programmed
  status: Current
  object: {apiVersion: configuration.konghq.com/v1beta1, kind: KongUpstreamPolicy, metadata: {name: a, generation: 2}, status: {ancestors: [{ancestorRef: {name: gw}, conditions: [{type: Accepted, status: 'True'}, {type: Programmed, status: 'True'}]}]}}
- why: not programmed yet
  status: InProgress
  object: {apiVersion: configuration.konghq.com/v1beta1, kind: KongUpstreamPolicy, metadata: {name: a, generation: 2}, status: {ancestors: [{ancestorRef: {name: gw}, conditions: [{type: Accepted, status: 'True'}, {type: Programmed, status: 'False', reason: Pending}]}]}}
- why: just created
  status: InProgress
  object: {apiVersion: configuration.konghq.com/v1alpha1, kind: KongLicense, metadata: {name: a, generation: 2}}
- why: disabled
  status: Current
  object: {apiVersion: configuration.konghq.com/v1alpha1, kind: KongLicense, metadata: {name: a, generation: 2}, enabled: false}
- why: renewed in place
  status: Current
  object: {apiVersion: configuration.konghq.com/v1alpha1, kind: KongLicense, metadata: {name: a, generation: 2}, status: {controllers: [{conditions: [{type: Programmed, status: 'True', observedGeneration: 1}]}]}}
- why: replaced
  status: Current
  object: {apiVersion: configuration.konghq.com/v1alpha1, kind: KongLicense, metadata: {name: a, generation: 2}, status: {controllers: [{conditions: [{type: Programmed, status: 'False', reason: ReplacedByNewer}]}]}}
- why: not a licence
  status: Failed
  object: {apiVersion: configuration.konghq.com/v1alpha1, kind: KongLicense, metadata: {name: a, generation: 2}, status: {controllers: [{conditions: [{type: LicenseValid, status: 'False'}, {type: Programmed, status: 'True'}]}]}}
- why: just created
  status: InProgress
  object: {apiVersion: gateway-operator.konghq.com/v1beta1, kind: DataPlane, metadata: {name: a, generation: 2}}
- why: ready
  status: Current
  object: {apiVersion: gateway-operator.konghq.com/v1beta1, kind: DataPlane, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: 'True', observedGeneration: 2}]}}
- why: between rollouts
  status: Current
  object: {apiVersion: gateway-operator.konghq.com/v1beta1, kind: DataPlane, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: 'True', observedGeneration: 2}], rollout: {conditions: [{type: RolledOut, status: 'False', reason: WaitingForChange, observedGeneration: 2}]}}}
- why: it awaits promotion
  status: InProgress
  message: AwaitingPromotion
  available: true
  object: {apiVersion: gateway-operator.konghq.com/v1beta1, kind: DataPlane, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: 'True', observedGeneration: 1}], readyReplicas: 1, rollout: {conditions: [{type: RolledOut, status: 'False', reason: AwaitingPromotion, observedGeneration: 2}]}}}
- why: a rollout is retried
  status: InProgress
  object: {apiVersion: gateway-operator.konghq.com/v1beta1, kind: DataPlane, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: 'True', observedGeneration: 2}], rollout: {conditions: [{type: RolledOut, status: 'False', reason: Failed, observedGeneration: 2}]}}}
- why: installed
  status: Current
  object: {apiVersion: gateway-operator.konghq.com/v1alpha1, kind: KongPluginInstallation, metadata: {name: a, generation: 2}, status: {conditions: [{type: Accepted, status: 'True', observedGeneration: 2}]}}
- why: its Secret may still arrive
  status: InProgress
  object: {apiVersion: gateway-operator.konghq.com/v1alpha1, kind: KongPluginInstallation, metadata: {name: a, generation: 2}, status: {conditions: [{type: Accepted, status: 'False', reason: Failed, observedGeneration: 2}]}}
- why: configuration only
  status: Current
  object: {apiVersion: configuration.konghq.com/v1, kind: KongIngress, metadata: {name: a, generation: 2}}
- why: configuration only
  status: Current
  object: {apiVersion: configuration.konghq.com/v1alpha1, kind: IngressClassParameters, metadata: {name: a, generation: 2}}
- why: configuration only
  status: Current
  object: {apiVersion: configuration.konghq.com/v1alpha1, kind: KongReferenceGrant, metadata: {name: a, generation: 2}}
- why: configuration only
  status: Current
  object: {apiVersion: gateway-operator.konghq.com/v2beta1, kind: GatewayConfiguration, metadata: {name: a, generation: 2}}
- why: configuration only
  status: Current
  object: {apiVersion: gateway-operator.konghq.com/v1alpha1, kind: DataPlaneMetricsExtension, metadata: {name: a, generation: 2}}
- why: configuration only
  status: Current
  object: {apiVersion: gateway-operator.konghq.com/v1alpha1, kind: WatchNamespaceGrant, metadata: {name: a}}
- why: scaled to zero
  status: InProgress
  available: true
  object: {apiVersion: gateway-operator.konghq.com/v1beta1, kind: DataPlane, metadata: {name: a, generation: 2},
    spec: {deployment: {replicas: 0}}, status: {readyReplicas: 0, conditions: [{type: Ready, status: "False"}]}}
- why: no pod serves
  status: InProgress
  available: false
  object: {apiVersion: gateway-operator.konghq.com/v1beta1, kind: DataPlane, metadata: {name: a, generation: 2},
    spec: {deployment: {replicas: 2}}, status: {readyReplicas: 0, conditions: [{type: Ready, status: "False"}]}}
