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
