- why: configuration only
  status: Current
  object: {apiVersion: projectcalico.org/v3, kind: NetworkPolicy}
- why: configuration only
  status: Current
  object: {apiVersion: projectcalico.org/v3, kind: GlobalNetworkPolicy}
- why: configuration only
  status: Current
  object: {apiVersion: projectcalico.org/v3, kind: NetworkSet}
- why: configuration only
  status: Current
  object: {apiVersion: projectcalico.org/v3, kind: GlobalNetworkSet}
- why: configuration only
  status: Current
  object: {apiVersion: projectcalico.org/v3, kind: BGPConfiguration}
- why: configuration only
  status: Current
  object: {apiVersion: projectcalico.org/v3, kind: BGPPeer}
- why: configuration only
  status: Current
  object: {apiVersion: projectcalico.org/v3, kind: FelixConfiguration}
- why: configuration only
  status: Current
  object: {apiVersion: crd.projectcalico.org/v1, kind: NetworkPolicy}
- why: configuration only
  status: Current
  object: {apiVersion: crd.projectcalico.org/v1, kind: GlobalNetworkPolicy}
- why: configuration only
  status: Current
  object: {apiVersion: crd.projectcalico.org/v1, kind: NetworkSet}
- why: configuration only
  status: Current
  object: {apiVersion: crd.projectcalico.org/v1, kind: GlobalNetworkSet}
- why: configuration only
  status: Current
  object: {apiVersion: crd.projectcalico.org/v1, kind: BGPConfiguration}
- why: configuration only
  status: Current
  object: {apiVersion: crd.projectcalico.org/v1, kind: BGPPeer}
- why: configuration only
  status: Current
  object: {apiVersion: crd.projectcalico.org/v1, kind: FelixConfiguration}
- why: served by the API server, with no status
  status: Current
  object: {apiVersion: projectcalico.org/v3, kind: IPPool, metadata: {name: a, generation: 2}}
- why: allocatable
  status: Current
  object: {apiVersion: projectcalico.org/v3, kind: IPPool, metadata: {name: a, generation: 2}, status: {conditions: [{type: Allocatable, status: "True"}]}}
- why: it overlaps another
  status: InProgress
  message: "overlaps"
  object: {apiVersion: projectcalico.org/v3, kind: IPPool, metadata: {name: a, generation: 2}, status: {conditions: [{type: Allocatable, status: "False", message: overlaps, reason: CIDROverlap}]}}
- why: disabled on purpose
  status: Current
  object: {apiVersion: projectcalico.org/v3, kind: IPPool, metadata: {name: a, generation: 2}, spec: {disabled: true}, status: {conditions: [{type: Allocatable, status: "False", reason: PoolDisabled}]}}
- why: enabled but not yet seen
  status: InProgress
  object: {apiVersion: projectcalico.org/v3, kind: IPPool, metadata: {name: a, generation: 2}, spec: {disabled: false}, status: {conditions: [{type: Allocatable, status: "False", reason: PoolDisabled}]}}
- why: no status while it lives
  status: Current
  object: {apiVersion: projectcalico.org/v3, kind: Tier, metadata: {name: a, generation: 2}}
- why: configuration only
  status: Current
  object: {apiVersion: projectcalico.org/v3, kind: KubeControllersConfiguration, metadata: {name: a, generation: 2}}
- why: configuration only
  status: Current
  object: {apiVersion: crd.projectcalico.org/v1, kind: KubeControllersConfiguration, metadata: {name: a, generation: 2}}
