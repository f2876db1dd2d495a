# Cilium. Except on policies, its conditions name faults, so False is good.
# The API types were read at the commit below, and single files of the controllers at others.
# Checked against the source of cilium/cilium 2efb257.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: cilium
spec:
  rules:
    # Older releases write no status to a policy, or one for each node. Newer ones set Valid, which
    # names no generation: a corrected policy is Failed until Cilium has seen it.
    - apiVersion: cilium.io/*
      kind: CiliumNetworkPolicy
      failed: &invalid condition('Valid').status == 'False'
      current: &valid >-
        (!condition('Valid').present || condition('Valid').status == 'True') &&
        ['nodes', 'derivativePolicies'].all(f, self.?status[?f].orValue({}).all(k, status[f][k].?error.orValue('') == ''))
      message: &why >-
        condition('Valid').status == 'False' ? condition('Valid').message :
        ['nodes', 'derivativePolicies'].map(f, status[?f].orValue({}).map(k, has(status[f][k].error),
          k + ': ' + status[f][k].error)[?0].orValue('')).join(' ').trim()
    - {apiVersion: cilium.io/*, kind: CiliumClusterwideNetworkPolicy, failed: *invalid, current: *valid, message: *why}

    # It gets a condition only once a selector or a pattern does not parse.
    - apiVersion: cilium.io/*
      kind: CiliumL2AnnouncementPolicy
      failed: self.?status.?conditions.orValue([]).exists(c, condition(c.type).status == 'True')
      current: self.?status.?conditions.orValue([]).all(c, condition(c.type).status == 'False')
      message: &faults status.conditions.map(c, c.status == 'True', c.message).join('; ')

    # The counts of addresses are conditions that are always Unknown, and only they follow the generation.
    # A conflict ends when the other pool goes.
    - apiVersion: cilium.io/*
      kind: CiliumLoadBalancerIPPool
      current: >-
        status.conditions.all(c, c.status != 'True') &&
        status.conditions.exists(c, !has(c.observedGeneration) || c.observedGeneration == metadata.generation)
      message: *faults

    # The first releases with v2alpha1 report nothing.
    - apiVersion: cilium.io/*
      kind: CiliumBGPClusterConfig
      current: >-
        self.?status.?conditions.orValue([]).size() == 0 ? apiVersion == 'cilium.io/v2alpha1' :
        status.conditions.all(c, condition(c.type).status == 'False')
      message: *faults

    # Only its Secret is checked, and only if Cilium has a namespace for such Secrets.
    - apiVersion: cilium.io/*
      kind: CiliumBGPPeerConfig
      current: >-
        self.?status.?conditions.orValue([]).size() == 0
          ? apiVersion == 'cilium.io/v2alpha1' || !self.?spec.?authSecretRef.hasValue()
          : status.conditions.all(c, condition(c.type).status == 'False')
      message: *faults

    # In BGP, a session that is "active" is still trying to connect.
    - apiVersion: cilium.io/*
      kind: CiliumBGPNodeConfig
      current: >-
        size(status) > 0 && status.?conditions.orValue([]).all(c, c.status != 'True') &&
        size(status.?bgpInstances.orValue([])) >= size(self.?spec.?bgpInstances.orValue([])) &&
        status.?bgpInstances.orValue([]).all(i, i.?peers.orValue([]).all(p, p.peeringState == 'established'))
      message: >-
        (status.?conditions.orValue([]).map(c, c.status == 'True', c.message) +
         status.?bgpInstances.orValue([]).map(i, i.?peers.orValue([]).map(p, p.peeringState != 'established',
           'the session with ' + p.name + ' is ' + p.peeringState).join('; ')).filter(m, m != '')).join('; ')

    - {apiVersion: cilium.io/*, kind: CiliumEndpoint, current: status.state == 'ready'}

    # Its status is empty in most ways of assigning addresses.
    - apiVersion: cilium.io/*
      kind: CiliumNode
      current: self.?status.?ipam[?'operator-status'].?error.orValue('') == ''
      message: status.ipam['operator-status'].error

    # These get no status.
    - {apiVersion: cilium.io/*, kind: CiliumIdentity, use: Exists}
    - {apiVersion: cilium.io/*, kind: CiliumLocalRedirectPolicy, use: Exists}
    - {apiVersion: cilium.io/*, kind: CiliumCIDRGroup, use: Exists}
    - {apiVersion: cilium.io/*, kind: CiliumEgressGatewayPolicy, use: Exists}
    - {apiVersion: cilium.io/*, kind: CiliumEnvoyConfig, use: Exists}
    - {apiVersion: cilium.io/*, kind: CiliumClusterwideEnvoyConfig, use: Exists}
    - {apiVersion: cilium.io/*, kind: CiliumBGPAdvertisement, use: Exists}
