# Cilium.
# Only the policy validator was read at the commit below, and the API types at others.
# Checked against the source of cilium/cilium a970037.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: cilium
spec:
  rules:
    # Older releases write no status to a policy. Newer ones set Valid, which depends on the policy
    # alone but names no generation: a corrected policy is Failed until Cilium has seen it.
    - apiVersion: cilium.io/*
      kind: CiliumNetworkPolicy
      failed: &invalid condition('Valid').status == 'False'
      current: &valid "!condition('Valid').present || condition('Valid').status == 'True'"
      message: &why condition('Valid').message
    - {apiVersion: cilium.io/*, kind: CiliumClusterwideNetworkPolicy, failed: *invalid, current: *valid, message: *why}

    # Configuration only.
    - {apiVersion: cilium.io/*, kind: CiliumCIDRGroup, use: Exists}
    - {apiVersion: cilium.io/*, kind: CiliumEgressGatewayPolicy, use: Exists}
    - {apiVersion: cilium.io/*, kind: CiliumEnvoyConfig, use: Exists}
    - {apiVersion: cilium.io/*, kind: CiliumClusterwideEnvoyConfig, use: Exists}
    - {apiVersion: cilium.io/*, kind: CiliumBGPAdvertisement, use: Exists}
