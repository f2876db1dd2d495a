# MetalLB's configuration has no health, though its CRDs declare a status. A pool's holds only
# counts of addresses.
# Checked against the source of metallb/metallb v0.16.1.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: metallb
spec:
  rules:
    - {apiVersion: metallb.io/*, kind: IPAddressPool, use: Exists}
    - {apiVersion: metallb.io/*, kind: L2Advertisement, use: Exists}
    - {apiVersion: metallb.io/*, kind: BGPAdvertisement, use: Exists}
    - {apiVersion: metallb.io/*, kind: BGPPeer, use: Exists}
    - {apiVersion: metallb.io/*, kind: BFDProfile, use: Exists}
    - {apiVersion: metallb.io/*, kind: Community, use: Exists}
