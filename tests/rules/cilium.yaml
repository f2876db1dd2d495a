- why: no status
  status: Current
  object: {apiVersion: cilium.io/v2, kind: CiliumNetworkPolicy}
- why: valid
  status: Current
  object: {apiVersion: cilium.io/v2, kind: CiliumNetworkPolicy, status: {conditions: [{type: Valid, status: "True"}]}}
- why: invalid
  status: Failed
  message: bad port range
  object: {apiVersion: cilium.io/v2, kind: CiliumNetworkPolicy, status: {conditions: [{type: Valid, status: "False", message: bad port range}]}}
- why: no status
  status: Current
  object: {apiVersion: cilium.io/v2, kind: CiliumClusterwideNetworkPolicy}
- why: invalid
  status: Failed
  object: {apiVersion: cilium.io/v2, kind: CiliumClusterwideNetworkPolicy, status: {conditions: [{type: Valid, status: "False"}]}}
- why: configuration only
  status: Current
  object: {apiVersion: cilium.io/v2, kind: CiliumCIDRGroup}
- why: configuration only
  status: Current
  object: {apiVersion: cilium.io/v2, kind: CiliumEgressGatewayPolicy}
- why: configuration only
  status: Current
  object: {apiVersion: cilium.io/v2, kind: CiliumEnvoyConfig}
- why: configuration only
  status: Current
  object: {apiVersion: cilium.io/v2, kind: CiliumClusterwideEnvoyConfig}
- why: configuration only
  status: Current
  object: {apiVersion: cilium.io/v2, kind: CiliumBGPAdvertisement}
- why: an older release enforces it on every node
  status: Current
  object: {apiVersion: cilium.io/v2, kind: CiliumNetworkPolicy, metadata: {name: a, generation: 2}, status: {nodes: {n1: {ok: true, enforcing: true}}}}
- why: an older release cannot import it on one node
  status: InProgress
  message: "n2: no proxy"
  object: {apiVersion: cilium.io/v2, kind: CiliumNetworkPolicy, metadata: {name: a, generation: 2}, status: {nodes: {n1: {ok: true}, n2: {error: no proxy}}}}
- why: its cloud groups cannot be looked up
  status: InProgress
  message: "denied"
  object: {apiVersion: cilium.io/v2, kind: CiliumNetworkPolicy, metadata: {name: a, generation: 2}, status: {derivativePolicies: {d: {error: denied}}, conditions: [{type: Valid, status: "True"}]}}
- why: a good policy gets no status
  status: Current
  object: {apiVersion: cilium.io/v2alpha1, kind: CiliumL2AnnouncementPolicy, metadata: {name: a, generation: 2}}
- why: a pattern does not parse
  status: Failed
  message: "bad pattern"
  object: {apiVersion: cilium.io/v2alpha1, kind: CiliumL2AnnouncementPolicy, metadata: {name: a, generation: 2}, status: {conditions: [{type: io.cilium/bad-interface-regex, status: "True", observedGeneration: 2, message: bad pattern}]}}
- why: corrected but not yet seen
  status: InProgress
  object: {apiVersion: cilium.io/v2alpha1, kind: CiliumL2AnnouncementPolicy, metadata: {name: a, generation: 2}, status: {conditions: [{type: io.cilium/bad-interface-regex, status: "True", observedGeneration: 1}]}}
- why: corrected
  status: Current
  object: {apiVersion: cilium.io/v2alpha1, kind: CiliumL2AnnouncementPolicy, metadata: {name: a, generation: 2}, status: {conditions: [{type: io.cilium/bad-interface-regex, status: "False", observedGeneration: 2, reason: error}]}}
- why: just created
  status: InProgress
  object: {apiVersion: cilium.io/v2, kind: CiliumLoadBalancerIPPool, metadata: {name: a, generation: 2}}
- why: only the counts follow an edit
  status: Current
  object: {apiVersion: cilium.io/v2, kind: CiliumLoadBalancerIPPool, metadata: {name: a, generation: 2}, status: {conditions: [{type: cilium.io/PoolConflict, status: "False", observedGeneration: 1}, {type: cilium.io/IPsTotal, status: Unknown, observedGeneration: 2, message: "8"}]}}
- why: edited but not yet seen
  status: InProgress
  object: {apiVersion: cilium.io/v2, kind: CiliumLoadBalancerIPPool, metadata: {name: a, generation: 2}, status: {conditions: [{type: cilium.io/PoolConflict, status: "False", observedGeneration: 1}, {type: cilium.io/IPsTotal, status: Unknown, observedGeneration: 1, message: "8"}]}}
- why: a conflict outlasts an edit
  status: InProgress
  message: "overlaps blue"
  object: {apiVersion: cilium.io/v2, kind: CiliumLoadBalancerIPPool, metadata: {name: a, generation: 2}, status: {conditions: [{type: cilium.io/PoolConflict, status: "True", observedGeneration: 1, message: overlaps blue}, {type: cilium.io/IPsTotal, status: Unknown, observedGeneration: 2, message: "8"}]}}
- why: an older release reports only counts
  status: Current
  object: {apiVersion: cilium.io/v2alpha1, kind: CiliumLoadBalancerIPPool, metadata: {name: a, generation: 2}, status: {conditions: [{type: io.cilium/ips-total, status: Unknown, observedGeneration: 2, message: "8"}]}}
- why: an older release reports a conflict
  status: InProgress
  object: {apiVersion: cilium.io/v2alpha1, kind: CiliumLoadBalancerIPPool, metadata: {name: a, generation: 2}, status: {conditions: [{type: io.cilium/conflict, status: "True", observedGeneration: 2}]}}
- why: just created
  status: InProgress
  object: {apiVersion: cilium.io/v2, kind: CiliumBGPClusterConfig, metadata: {name: a, generation: 2}}
- why: an older release reports nothing
  status: Current
  object: {apiVersion: cilium.io/v2alpha1, kind: CiliumBGPClusterConfig, metadata: {name: a, generation: 2}}
- why: no fault
  status: Current
  object: {apiVersion: cilium.io/v2, kind: CiliumBGPClusterConfig, metadata: {name: a, generation: 2}, status: {conditions: [{type: cilium.io/NoMatchingNode, status: "False", observedGeneration: 2}, {type: cilium.io/MissingPeerConfigs, status: "False", observedGeneration: 2}]}}
- why: edited but not yet seen
  status: InProgress
  object: {apiVersion: cilium.io/v2, kind: CiliumBGPClusterConfig, metadata: {name: a, generation: 2}, status: {conditions: [{type: cilium.io/NoMatchingNode, status: "False", observedGeneration: 1}]}}
- why: no node matches yet
  status: InProgress
  message: "no node"
  object: {apiVersion: cilium.io/v2, kind: CiliumBGPClusterConfig, metadata: {name: a, generation: 2}, status: {conditions: [{type: cilium.io/NoMatchingNode, status: "True", observedGeneration: 2, message: no node}]}}
- why: nothing to check
  status: Current
  object: {apiVersion: cilium.io/v2, kind: CiliumBGPPeerConfig, metadata: {name: a, generation: 2}}
- why: its Secret is not checked yet
  status: InProgress
  object: {apiVersion: cilium.io/v2, kind: CiliumBGPPeerConfig, metadata: {name: a, generation: 2}, spec: {authSecretRef: s}}
- why: its Secret is there
  status: Current
  object: {apiVersion: cilium.io/v2, kind: CiliumBGPPeerConfig, metadata: {name: a, generation: 2}, status: {conditions: [{type: cilium.io/MissingAuthSecret, status: "False", observedGeneration: 2, reason: MissingAuthSecret}]}}
- why: its Secret is missing
  status: InProgress
  object: {apiVersion: cilium.io/v2, kind: CiliumBGPPeerConfig, metadata: {name: a, generation: 2}, status: {conditions: [{type: cilium.io/MissingAuthSecret, status: "True", observedGeneration: 2}]}}
- why: just created
  status: InProgress
  object: {apiVersion: cilium.io/v2, kind: CiliumBGPNodeConfig, metadata: {name: a, generation: 2}}
- why: peered
  status: Current
  object: {apiVersion: cilium.io/v2, kind: CiliumBGPNodeConfig, metadata: {name: a, generation: 2}, status: {bgpInstances: [{name: i, peers: [{name: tor, peeringState: established}]}], conditions: [{type: cilium.io/BGPReconcileError, status: "False", observedGeneration: 1}]}}
- why: still connecting
  status: InProgress
  message: "tor is active"
  object: {apiVersion: cilium.io/v2, kind: CiliumBGPNodeConfig, metadata: {name: a, generation: 2}, status: {bgpInstances: [{name: i, peers: [{name: tor, peeringState: active}]}]}}
- why: an error that is retried
  status: InProgress
  message: "port in use"
  object: {apiVersion: cilium.io/v2, kind: CiliumBGPNodeConfig, metadata: {name: a, generation: 2}, status: {bgpInstances: [{name: i, peers: [{name: tor, peeringState: established}]}], conditions: [{type: cilium.io/BGPReconcileError, status: "True", observedGeneration: 2, message: port in use}]}}
- why: its instance has not started
  status: InProgress
  object: {apiVersion: cilium.io/v2, kind: CiliumBGPNodeConfig, metadata: {name: a, generation: 2}, spec: {bgpInstances: [{name: i}]}, status: {conditions: [{type: cilium.io/BGPReconcileError, status: "False", observedGeneration: 2}]}}
- why: just created
  status: InProgress
  object: {apiVersion: cilium.io/v2, kind: CiliumEndpoint, metadata: {name: a, generation: 2}}
- why: ready
  status: Current
  object: {apiVersion: cilium.io/v2, kind: CiliumEndpoint, metadata: {name: a, generation: 2}, status: {state: ready}}
- why: it has no identity yet
  status: InProgress
  object: {apiVersion: cilium.io/v2, kind: CiliumEndpoint, metadata: {name: a, generation: 2}, status: {state: waiting-for-identity}}
- why: an empty status
  status: Current
  object: {apiVersion: cilium.io/v2, kind: CiliumNode, metadata: {name: a, generation: 2}, status: {ipam: {operator-status: {}}}}
- why: no status
  status: Current
  object: {apiVersion: cilium.io/v2, kind: CiliumNode, metadata: {name: a, generation: 2}}
- why: no addresses are left
  status: InProgress
  message: "pool is full"
  object: {apiVersion: cilium.io/v2, kind: CiliumNode, metadata: {name: a, generation: 2}, status: {ipam: {operator-status: {error: pool is full}}}}
- why: it gets no status
  status: Current
  object: {apiVersion: cilium.io/v2, kind: CiliumIdentity, metadata: {name: a, generation: 2}}
- why: it gets no status
  status: Current
  object: {apiVersion: cilium.io/v2, kind: CiliumLocalRedirectPolicy, metadata: {name: a, generation: 2}}
