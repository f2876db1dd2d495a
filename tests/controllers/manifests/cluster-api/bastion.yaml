# A merge patch that gives the OpenStackCluster a bastion.
spec:
  bastion:
    spec:
      flavorID: small
      image: {id: 00000000-0000-4000-8000-000000000002}
