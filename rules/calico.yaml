# Calico's policies and settings get no status. Each is served under two groups.
# Checked against the source of projectcalico/calico v3.32.1.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: calico
spec:
  rules:
    - {apiVersion: projectcalico.org/*, kind: NetworkPolicy, use: Exists}
    - {apiVersion: projectcalico.org/*, kind: GlobalNetworkPolicy, use: Exists}
    - {apiVersion: projectcalico.org/*, kind: NetworkSet, use: Exists}
    - {apiVersion: projectcalico.org/*, kind: GlobalNetworkSet, use: Exists}
    - {apiVersion: projectcalico.org/*, kind: BGPConfiguration, use: Exists}
    - {apiVersion: projectcalico.org/*, kind: BGPPeer, use: Exists}
    - {apiVersion: projectcalico.org/*, kind: FelixConfiguration, use: Exists}
    - {apiVersion: crd.projectcalico.org/*, kind: NetworkPolicy, use: Exists}
    - {apiVersion: crd.projectcalico.org/*, kind: GlobalNetworkPolicy, use: Exists}
    - {apiVersion: crd.projectcalico.org/*, kind: NetworkSet, use: Exists}
    - {apiVersion: crd.projectcalico.org/*, kind: GlobalNetworkSet, use: Exists}
    - {apiVersion: crd.projectcalico.org/*, kind: BGPConfiguration, use: Exists}
    - {apiVersion: crd.projectcalico.org/*, kind: BGPPeer, use: Exists}
    - {apiVersion: crd.projectcalico.org/*, kind: FelixConfiguration, use: Exists}

    # A pool gets its condition only where projectcalico.org is served by CRDs. An overlap ends when the other pool goes.
    - apiVersion: projectcalico.org/*
      kind: IPPool
      current: >-
        !condition('Allocatable').present || condition('Allocatable').status == 'True' || self.?spec.?disabled.orValue(false)
      message: "condition('Allocatable').status == 'False' ? condition('Allocatable').message : ''"

    # A tier gets a status only while it is being deleted.
    - {apiVersion: projectcalico.org/*, kind: Tier, use: Exists}

    # Its status is a copy of the settings in use, from a component that is optional.
    - {apiVersion: projectcalico.org/*, kind: KubeControllersConfiguration, use: Exists}
    - {apiVersion: crd.projectcalico.org/*, kind: KubeControllersConfiguration, use: Exists}
